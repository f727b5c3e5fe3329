name: Zboží
keywords: [zboží, produkt, produkty, produktu, e-shop, skladem, dostupnost, doprava zdarma, doručení, záruka, výrobce,
  kód produktu, parametry, specifikace, sleva, výprodej, akce, osobní odběr, ks, vrácení zboží, výdejní místa]
actions: [do košíku, přidat do košíku, vložit do košíku, koupit, objednat, předobjednat, koupit na splátky, hlídat cenu,
  hlídat dostupnost, hlídací pes, do obchodu]
against: [test, fórum, vlákno, recept, ingredience, postup přípravy, hotel*, ubytování, za noc, letenk*, odlet,
  vstupenk*, zájezd*, půjčovna, pronájem, nabídka práce, jak vybrat, žebříček, otestovali jsme, srovnávací test,
  jídelní lístek, denní menu, restaurace, tarify, motobazar, ojeté motorky, lodě na prodej, karavany, obytné vozy,
  traktory]
attributes:
  brand:
    name: Značka
    keywords: [značka, výrobce]
  sku:
    name: Kód produktu
    keywords: [kód produktu, kód zboží, kód, katalogové číslo, kat. číslo, objednací číslo, produktové číslo,
      kód výrobce]
  gtin:
    name: EAN
    keywords: [EAN kód, čárový kód]
  availability:
    name: Dostupnost
    keywords: [dostupnost]
    terms:
      in-stock: [skladem, na skladě, ihned k odeslání, ihned k odběru, poslední kus]
      out-of-stock: [vyprodáno, není skladem, nedostupné, momentálně nedostupné, prodej skončil, prodej ukončen]
  seller:
    name: Prodejce
    keywords: [prodejce, prodává, dodavatel]
  shipping:
    name: Doprava
    keywords: [doprava, doprava od, cena dopravy, poštovné, dopravné, doručení]
    rivals: [doprava zdarma od, při nákupu nad]
