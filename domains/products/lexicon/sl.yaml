name: Izdelki
keywords: [izdelek, izdelki, izdelka, izdelkov, artikel, spletna trgovina, na zalogi, dostava, brezplačna dostava,
  garancija, tehnične lastnosti, akcija, popust]
actions: [v košarico, dodaj v košarico, kupi, kupi zdaj, naroči, hitri nakup]
against: [forum, recept, sestavine, hotel*, nočitev, letalske karte, vstopnice, najem, izposoja, kako izbrati, jedilnik,
  rabljeni motorji, plovila, avtodomi, traktorji]
attributes:
  brand:
    name: Znamka
    keywords: [znamka, blagovna znamka, proizvajalec]
  sku:
    name: Šifra
    keywords: [šifra, šifra izdelka, šifra artikla, koda izdelka, kataloška številka]
  gtin:
    name: Črtna koda
    keywords: [črtna koda]
  availability:
    name: Zaloga
    keywords: [zaloga, dobavljivost, razpoložljivost]
    terms:
      in-stock: [na zalogi, dobavljivo, na voljo]
      out-of-stock: [ni na zalogi, razprodano, ni na voljo, ni dobavljivo]
  seller:
    name: Prodajalec
    keywords: [prodajalec, ponudnik]
  shipping:
    name: Dostava
    keywords: [dostava, poštnina, stroški dostave]
    rivals: [brezplačna dostava nad]
