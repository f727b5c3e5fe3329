name: Actions
keywords: [bourse, cours de bourse, cours de l'action, cotation*, capitalisation, dividende*, ISIN, mnémo, CAC 40,
  SBF 120, BEL 20, palmarès, plus fortes hausses, plus fortes baisses, séance, clôture veille, carnet d'ordres,
  éligible PEA, SRD, valorisation]
actions: [ajouter à ma liste, ajouter au portefeuille, passer un ordre, voir le graphique]
against: [cryptomonnaie*, taux de change, convertisseur de devises, matières premières, obligations, OPCVM,
  bourse d'études, assurance vie]
attributes:
  name:
    name: Nom
    keywords: [nom, libellé, valeur, société, titre]
    markers: [SA, SE, SCA, Groupe]
  symbol:
    name: Symbole
    keywords: [symbole, mnémo, mnémonique, code]
  price:
    name: Cours
    keywords: [cours, dernier, dernier cours, cours actuel, clôture]
    rivals: [ouverture, ouv., plus haut, plus bas, "+ haut", "+ bas", veille, clôture veille, clôture précédente,
      capitalisation, valorisation, objectif de cours, dividende]
  change:
    name: Variation
    keywords: [variation, var., var. jour, écart]
    rivals: [rendement, 1er janvier, "1er janv.", 1 an, capital échangé]
  volume:
    name: Volume
    keywords: [volume, vol., titres échangés, quantité échangée]
    rivals: [volume moyen, capitaux, nombre de titres]
