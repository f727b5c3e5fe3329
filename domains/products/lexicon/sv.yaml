name: Produkter
keywords: [varukorg*, kundvagn*, till kassan, webbutik, i lager, lagerstatus, fri frakt, leveranstid, öppet köp,
  fri retur, produktbeskrivning, produktinformation, specifikationer, artikelnummer, inkl. moms, prisgaranti,
  storleksguide]
actions: [lägg i varukorg*, lägg i kundvagn*, lägg till i varukorg*, köp, köp nu, beställ, välj storlek, hämta i butik,
  till butik]
against: [bäst i test, köpguide, forum, recept, hotell, per natt, flyg, biljetter, uthyrning, rabattkoder, lunchmeny,
  begagnade motorcyklar, begagnade båtar, husvagnar, traktorer]
attributes:
  brand:
    name: Varumärke
    keywords: [varumärke, märke, tillverkare, fabrikat]
  sku:
    name: Artikelnummer
    keywords: [artikelnummer, art.nr, artikelnr, artnr, varunummer, produktkod]
  gtin:
    name: EAN
    keywords: [EAN, EAN-kod, streckkod]
  availability:
    name: Lagerstatus
    keywords: [lagerstatus, tillgänglighet, lagersaldo]
    terms:
      in-stock: [I lager, finns i lager, på lager, i webblager, få kvar]
      out-of-stock: [Slut i lager, slutsåld, ej i lager, inte i lager, tillfälligt slut, utgått, restnoterad]
  seller:
    name: Säljare
    keywords: [säljare, säljs av]
  shipping:
    name: Frakt
    keywords: [frakt, fraktkostnad, fraktavgift, leverans, porto]
    rivals: [fri frakt över, fri frakt från, vid köp över]
