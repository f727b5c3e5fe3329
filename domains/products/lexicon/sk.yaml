name: Tovar
keywords: [tovar, tovaru, produktov, skladom, doprava zadarmo, doručenie, výrobca, parametre, zľava, výpredaj,
  osobný odber]
actions: [do košíka, pridať do košíka, vložiť do košíka, kúpiť, strážiť cenu]
against: [ubytovanie, ingrediencie, požičovňa, prenájom, ako vybrať, rebríček, jedálny lístok, vstupenky, letenky,
  karavany, traktory]
attributes:
  brand:
    name: Značka
    keywords: [výrobca]
  sku:
    name: Kód produktu
    keywords: [kód tovaru, objednávacie číslo, kód výrobcu]
  gtin:
    name: EAN
    keywords: [čiarový kód]
  availability:
    name: Dostupnosť
    terms:
      in-stock: [skladom, na sklade, ihneď k odberu]
      out-of-stock: [vypredané, nie je skladom, nie je na sklade, predaj skončil]
  seller:
    name: Predajca
    keywords: [predajca, predáva]
  shipping:
    name: Doprava
    keywords: [doručenie]
    rivals: [doprava zadarmo od]
