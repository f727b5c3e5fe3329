name: Akcie
keywords: [akcie, akcií, burz*, tržní kapitalizace, dividend*, objem obchodů, emitent*, cenné papíry]
actions: [koupit akcie, přidat do portfolia]
against: [kryptoměn*, kurzy měn, dluhopis*, podílové fondy]
attributes:
  name:
    name: Název
    keywords: [název, titul, společnost]
  symbol:
    name: Symbol
    keywords: [symbol, ticker]
  price:
    name: Kurz
    keywords: [kurz, poslední, poslední cena, aktuální kurz]
    rivals: [otevření, otevírací, předchozí závěr, maximum, minimum, tržní kapitalizace, cílová cena, nákup, prodej]
  change:
    name: Změna
    keywords: [změna, denní změna]
    rivals: [roční změna, dividendový výnos]
  volume:
    name: Objem
    keywords: [objem, objem obchodů, počet kusů]
    rivals: [průměrný objem]
