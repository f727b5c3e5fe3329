name: Prekės
keywords: [prekė, prekės, prekių, krepšelis, parduotuvė, nemokamas pristatymas, garantija, grąžinimas, prekės kodas,
  kiekis, paštomat*]
actions: [į krepšelį, įdėti į krepšelį, pirkti, pirkti dabar, užsakyti]
against: [apžvalga, forumas, receptas, receptai, viešbut*, skrydžiai, bilietai, nuoma, valgiaraštis, naudoti motociklai,
  kemperiai, traktoriai]
attributes:
  brand:
    name: Prekės ženklas
    keywords: [Prekės ženklas, gamintojas]
  sku:
    name: Prekės kodas
    keywords: [Prekės kodas, produkto kodas, kodas]
  gtin:
    name: Brūkšninis kodas
    keywords: [Brūkšninis kodas, barkodas]
  availability:
    name: Likutis
    keywords: [Likutis, prieinamumas]
    terms:
      in-stock: [yra sandėlyje, turime, sandėlyje]
      out-of-stock: [išparduota, neturime, nėra sandėlyje, laikinai neturime]
  seller:
    name: Pardavėjas
    keywords: [Pardavėjas]
  shipping:
    name: Pristatymas
    keywords: [Pristatymas, pristatymo kaina, siuntimas]
