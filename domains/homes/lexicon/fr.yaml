name: Immobilier
keywords: [immobilier, immobilière*, appartement*, maison à vendre, maisons, pièces, chambres, surface habitable,
  loyer, charges comprises, dépôt de garantie, honoraires, copropriété, DPE, GES, classe énergie, PEB, taxe foncière,
  loi Carrez, séjour, salle de bains, salle d'eau, cuisine équipée, rez-de-chaussée, exclusivité, mandat, FAI,
  revenu cadastral, logement*, courtier immobilier]
actions: [contacter l'agence, contacter l'annonceur, contacter le propriétaire, contacter le conseiller,
  contacter le courtier, demander une visite, planifier une visite, organiser une visite, visiter ce bien,
  ce bien m'intéresse, voir le numéro, afficher le téléphone, déposer mon dossier, être rappelé, faire une offre]
against: [location de vacances, locations de vacances, location saisonnière, location vacances, hôtel, hôtels, gîte,
  gîtes, chambre d'hôtes, chambres d'hôtes, camping, par nuit, nuitée*, voyageurs, couchages, taxe de séjour,
  petit-déjeuner, prix de l'immobilier, marché immobilier, évolution des prix, taux immobilier*, guide de l'acheteur,
  bureaux à louer, local commercial, fonds de commerce, entrepôt*, vacances, séjours, hébergement*, week-end, prix m2,
  prix immobilier, prix du m2, prix moyen au m2, statistiques, agences immobilières, annuaire, agents immobiliers,
  crédit immobilier, prêt immobilier]
attributes:
  title:
    markers: [appartement, appart, maison, villa, studio, duplex, pavillon, pièces, chambres, à vendre, à louer,
      lumineux, spacieux, rénové*, charmant*, exclusivité, plain-pied, meublé]
  offer:
    name: Transaction
    keywords: [type de transaction, transaction, type d'offre, type d'annonce]
    terms:
      rent: [À louer, location, locations, louer, en location, loue, loyer, loyer mensuel, colocation, sous-location]
      sale: [À vendre, vente, ventes, vendre, achat, acheter, en vente, vends, prix de vente, viager, FAI]
    rivals: [loyer estimé, loyer potentiel, revenus locatifs, point de vente, conditions générales de vente]
  price:
    keywords: [loyer, loyer mensuel, loyer hors charges, loyer charges comprises, loyer net, loyer CC, loyer HC, CC,
      HC, charges comprises, hors charges, FAI, HAI, honoraires inclus, frais d'agence inclus, prix du bien,
      faire offre à partir de]
    rivals: [charges, dont charges, provision*, charges de copropriété, charges annuelles, frais de condo,
      dépôt de garantie, garantie locative, honoraires, hors honoraires, net vendeur, frais d'agence, frais de notaire,
      état des lieux, taxe foncière, taxe d'habitation, taxes municipales, taxes scolaires, évaluation municipale,
      précompte, revenu cadastral, prêt, hypothèque, prix au m², prix/m², le m², du m², par m², loyer de référence,
      complément de loyer, dépenses annuelles, coûts annuels, rente]
  area:
    name: Surface
    keywords: [surface, surface habitable, superficie, superficie habitable, surface Carrez, loi Carrez, surf.,
      surf. hab., habitable, habitables, SH, surface totale, aire habitable]
    rivals: [terrain, surface du terrain, surface terrain, superficie du terrain, parcelle, jardin, balcon, terrasse,
      cave, garage, cuisine, séjour, surface séjour, salon, dépendance*, grenier]
  rooms:
    name: Pièces
    keywords: [pièces, nombre de pièces, nb de pièces, nb. pièces, pièce(s)]
    counters: [pièces, pièce, pièce(s), pces, pce, pcs, p.]
    terms:
      1: [Studio, studette]
    rivals: [pièces d'eau, lots, niveaux]
    frames:
      # T3 and F3 have three main rooms.
      - extract: '\b(?:[TF]|[Tt]ype )([1-9])(?: ?bis)?\b'
        ignoreCase: false
      # Switzerland and Quebec count half rooms: 4½.
      - extract: '\b([1-9]) ?(?:½|1[/⁄]2)'
        substitute: { '$': '.5' }
  bedrooms:
    name: Chambres
    keywords: [chambres, chambre(s), nombre de chambres, nb de chambres, chambres à coucher]
    counters: [chambres, chambre, chambre(s), chambres à coucher, belles chambres, grandes chambres, ch., chb, chbs,
      chbre, chbres, chamb., càc]
    rivals: [couchages, lits, personnes]
    frames:
      # Tunisian S+2 is a living room and two bedrooms.
      - extract: '\bS ?\+ ?([0-6])\b'
  bathrooms:
    name: Salles de bains
    keywords: [salles de bains, salle de bains, salles de bain, salle de bain, salle(s) de bain*, salle d'eau,
      salles d'eau, SDB]
    counters: [salles de bains, salle de bains, salles de bain, salle de bain, salle(s) de bain*, salle d'eau,
      salles d'eau, SDB, SDE, salle de douche, salles de douche]
    rivals: [WC, toilettes]
  type:
    name: Type de bien
    keywords: [type de bien, type de propriété, type de logement, genre de propriété, nature du bien]
    terms:
      apartment: [Appartement, appartements, appart, appt, condo, loft]
      studio: [Studio, studette, kot]
      penthouse: [Penthouse, attique]
      maisonette: [Duplex, triplex]
      house: [Maison, maisons, longère, mas, fermette, chalet, demeure, maison de village, riad]
      detached: [Maison individuelle, pavillon, 4 façades, maison unifamiliale]
      semi-detached: [Maison jumelée, jumelé, semi-mitoyenne, 3 façades, villa jumelle]
      terraced: [Maison mitoyenne, maison de ville, maison en rangée, 2 façades]
      villa: [Villa, villas]
      bungalow: [Plain-pied, maison de plain-pied, bungalow]
      room: [Chambre à louer, colocation, chambre meublée, chambre chez l'habitant, chambre de bonne]
      land: [Terrain à bâtir, terrain constructible, terrains, terrain à vendre, vente terrain, terrain viabilisé]
  floor:
    name: Étage
    keywords: [étage, niveau]
    counters: [étage, er étage, e étage, ème étage, ét.]
    rivals: [étages, nombre d'étages, niveaux]
    terms:
      0: [Rez-de-chaussée, RDC, rez-de-jardin]
      1: [Premier étage]
      2: [Deuxième étage, second étage]
      3: [Troisième étage]
      4: [Quatrième étage]
    frames:
      - extract: '\b(\d{1,2}) ?(?:er|e|[èe]me|i[èe]me) (?:et dernier )?[ée]tage\b'
  features:
    name: Caractéristiques
    labels: { outdoors: Extérieur, building: Immeuble, interior: Intérieur }
    keywords: [caractéristiques, équipements, prestations, commodités, les plus, atouts]
    terms:
      balcony: [Balcon, balcons, loggia]
      terrace: [Terrasse, terrasses]
      garden: [Jardin, jardinet]
      pool: [Piscine]
      sea-view: [Vue mer, vue sur mer, vue sur la mer]
      parking: [Parking, stationnement, place de parc]
      garage: [Garage, box fermé]
      lift: [Ascenseur, asc.]
      cellar: [Cave, sous-sol]
      step-free: [Accès PMR, accès handicapé*, mobilité réduite]
      new-build: [Construction neuve, programme neuf, immobilier neuf, VEFA, nouvelle construction]
      furnished: [Meublé, meublée]
      fitted-kitchen: [Cuisine équipée, cuisine aménagée, cuisine agencée]
      air-conditioning: [Climatisation, climatisé, climatisée, clim]
      fireplace: [Cheminée, feu ouvert, poêle à bois]
      underfloor-heating: [Chauffage au sol, plancher chauffant]
      pets-allowed: [Animaux acceptés, animaux admis, animaux autorisés, animaux permis]
