attributes:
  title:
    name: Název
    keywords: [název, titulek, nadpis]
  description:
    name: Popis
    keywords: [popis, podrobný popis, poznámka, další informace, doplňující údaje, text inzerátu]
  image:
    name: Fotografie
    keywords: [fotografie, foto, fotogalerie, obrázek]
  price:
    name: Cena
    keywords: [cena, cena s DPH, s DPH, vč. DPH, včetně DPH, naše cena, vaše cena, akční cena, cena po slevě,
      prodejní cena, celková cena, aktuální cena, cena vč. DPH, cena včetně DPH]
    rivals: [původní cena, původně, běžná cena, doporučená cena, ceníková cena, cena před slevou, nejnižší cena za,
      ušetříte, úspora, sleva, splátka, splátky, na splátky, měsíční splátka, úvěr, financování, akontace, záloha,
      kauce, provize, poplatek, bez DPH, cena bez DPH, doprava, poštovné, kupón, s kódem, bodů, průměrná cena,
      tržní cena, netto]
  location:
    name: Lokalita
    keywords: [lokalita, adresa, místo, město, obec, okres, kraj, umístění, poloha]
    markers: [ulice, ul., náměstí, nám., třída, tř., nábřeží, sídliště, okres, okr., kraj, obec, část obce,
      městská část, č.p., nad Labem, nad Vltavou, Staré Město, Nové Město]
  contact:
    name: Telefon
    keywords: [telefon, tel., mobil, mob., telefonní číslo, volejte, kontakt]
    rivals: [fax, IČ, IČO, DIČ, infolinka, číslo účtu]
  condition:
    name: Stav
    keywords: [stav]
    terms:
      new: [nový, nová, nové]
      used: [použitý, použitá, použité, ojetý, ojeté, bazarový, zánovní]
      refurbished: [repasovaný, repasované, repas]
      damaged: [poškozený, poškozené, havarovan*, nepojízdn*, nefunkční, na náhradní díly]
