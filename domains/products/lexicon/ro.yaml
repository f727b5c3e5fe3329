name: Produse
keywords: [produs, produse, magazin online, coșul meu, livrare gratuită, transport gratuit, retur, garanție, în stoc,
  cantitate, mărime, TVA inclus, specificații, cod produs, ramburs]
actions: [adaugă în coș, cumpără, cumpără acum, comandă acum, comandă rapidă, precomandă, alertă stoc]
against: [am testat, ghid de cumpărare, păreri și sfaturi, forum, rețetă, rețete, mod de preparare, hotel, cazare,
  zboruri, bilete, închiriere, știri, cele mai bune, meniul zilei, motociclete second hand, bărci de vânzare, rulote,
  tractoare]
attributes:
  brand:
    name: Marcă
    keywords: [marcă, producător]
  sku:
    name: Cod produs
    keywords: [cod produs, cod, cod articol, cod producător]
  gtin:
    name: Cod de bare
    keywords: [cod de bare, cod EAN]
  availability:
    name: Disponibilitate
    keywords: [disponibilitate, stoc]
    terms:
      in-stock: [în stoc, pe stoc, disponibil, stoc limitat, stoc furnizor]
      out-of-stock: [stoc epuizat, indisponibil, lipsă stoc, nu este în stoc, fără stoc]
  seller:
    name: Vânzător
    keywords: [vânzător, vândut de, vândut și livrat de]
  shipping:
    name: Livrare
    keywords: [livrare, transport, cost livrare, taxă de transport]
    rivals: [comenzi peste, comenzi de peste, comandă minimă]
