name: Termékek
keywords: [termék, termékek, webáruház, webshop, kosár, ingyenes szállítás, házhozszállítás, személyes átvétel,
  garancia, jótállás, raktáron, készleten, mennyiség, cikkszám, utánvét, termékleírás]
actions: [kosárba, kosárba teszem, kosárba rakom, megveszem, megrendelem, előrendelés, irány a bolt, értesítést kérek]
against: [teszt, kipróbáltuk, vásárlási útmutató, fórum, recept, receptek, hozzávalók, szálloda, szállás, repülőjegy*,
  jegyvásárlás, kölcsönzés, hírek, toplista, étlap, jegyek, használt motor*, eladó hajó*, lakókocsi*, traktorok]
attributes:
  brand:
    name: Márka
    keywords: [márka, gyártó]
  sku:
    name: Cikkszám
    keywords: [cikkszám, termékkód, gyártói cikkszám]
  gtin:
    name: Vonalkód
    keywords: [vonalkód, EAN kód]
  availability:
    name: Elérhetőség
    keywords: [elérhetőség, készlet, készletinformáció]
    terms:
      in-stock: [raktáron, készleten, azonnal átvehető, azonnal szállítható]
      out-of-stock: [elfogyott, nincs raktáron, nincs készleten, készlethiány, nem elérhető, nem rendelhető, kifutott]
  seller:
    name: Eladó
    keywords: [eladó, forgalmazza, forgalmazó]
  shipping:
    name: Szállítási díj
    keywords: [szállítási díj, szállítási költség, szállítás, postaköltség]
    rivals: [feletti vásárlás, feletti rendelés, felett ingyenes]
