attributes:
  title:
    name: Názov
    keywords: [názov]
  description:
    name: Popis
    keywords: [ďalšie informácie, doplňujúce údaje]
  image:
    name: Fotografia
    keywords: [fotografia, fotogaléria, obrázok]
  price:
    name: Cena
    keywords: [akciová cena, cena po zľave, predajná cena, vrátane DPH, aktuálna cena, s DPH, cena s DPH]
    rivals: [pôvodná cena, pôvodne, odporúčaná cena, cenníková cena, najnižšia cena, ušetríte, zľava, mesačná splátka,
      financovanie, akontácia, kaucia, provízia, poplatok, priemerná cena, bez DPH, cena bez DPH]
  location:
    name: Lokalita
    keywords: [miesto, mesto]
    markers: [ulica, námestie, trieda, nábrežie, sídlisko, mestská časť, nad Váhom, nad Hronom]
  contact:
    name: Telefón
    keywords: [telefónne číslo, volajte]
    rivals: [IČ DPH]
  condition:
    name: Stav
    terms:
      used: [použitý, jazdené, jazdený, používaný]
      damaged: [poškodený, poškodené, búrané, nepojazdné, na náhradné diely]
