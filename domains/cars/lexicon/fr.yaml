name: Voitures
keywords: [voiture, voitures, voiture d'occasion, voitures d'occasion, véhicule, véhicules, auto occasion, automobile*,
  concession*, mandataire, kilométrage, mise en circulation, boîte de vitesse*, carburant, puissance fiscale,
  puissance DIN, Crit'Air, contrôle technique, carte grise, première main, 1ère main, carnet d'entretien,
  nombre de portes, berline, citadine, monospace, cylindrée, motorisation, Car-Pass, expertisée, dédouanée]
actions: [contacter le vendeur, contacter le garage, contacter la concession, contacter le concessionnaire,
  voir le numéro, afficher le numéro, envoyer un message, demander un essai, réserver un essai, réserver ce véhicule,
  faire une offre, simuler mon financement, estimer ma reprise, être rappelé, vérifier la disponibilité]
against: [moto, motos, scooter*, quad, motoneige*, bateau*, camping-car*, caravane*, camion, camions, poids lourd*,
  tracteur*, pièces détachées, pièces auto, compatible avec, pneumatiques, location de voiture*, louer une voiture,
  essai auto, essais, comparatif, avis des propriétaires, actualité auto, guide d'achat, fiabilité, miniature*,
  revue technique, essai, à l'essai, comparaison, classement, meilleures voitures, palmarès, actualités, actu,
  fiche technique, fiches techniques, forum, location voiture*, location auto, location utilitaire*, autopartage,
  par jour, motocyclette*, deux-roues, cyclomoteur*]
attributes:
  title:
    markers: [1ère main, CT OK, BVA, BVM, "3p", "5p", phase 2]
  make:
    name: Marque
    keywords: [marque, constructeur, fabricant]
  model:
    name: Modèle
    keywords: [modèle, gamme]
  year:
    name: Année
    keywords: [année, année modèle, année-modèle, millésime, mise en circulation, date de mise en circulation,
      première mise en circulation, 1ère mise en circulation, MEC, 1ère MEC, première immatriculation,
      1ère immatriculation, 1re immatriculation, immatriculation, année de fabrication, année de construction, mod.]
    rivals: [contrôle technique, CT, expertise, dernière expertise, révision, dernier entretien, distribution,
      garantie, valable jusqu'*, publiée le, mise en ligne, mise à jour, membre depuis, inscrit depuis, dédouanement]
  price:
    rivals: [prix neuf, prix du neuf, valeur à neuf, cote, LOA, LLD, leasing, premier loyer, 1er loyer, loyer,
      option d'achat, montant total dû, coût du crédit, reprise, bonus écologique, malus, prime à la conversion,
      carte grise, frais de mise à la route, assurance, taxe de circulation, taxe de mise en circulation]
  mileage:
    name: Kilométrage
    keywords: [kilométrage, kilomètres, kilométrage compteur, compteur, au compteur, odomètre, km réels, km garantis,
      km d'origine, parcourus]
    rivals: [autonomie, distance, rayon, autour de, de chez vous, garantie, par an, kilométrage annuel, forfait,
      consommation, conso, mixte, révision à, distribution faite à, changée à, vitesse max*]
  fuel:
    name: Carburant
    keywords: [carburant, énergie, type de carburant, motorisation, alimentation]
    terms:
      petrol: [Essence, ess., sans plomb, SP95, SP98]
      diesel: [Diesel, gazole, gasoil, gas-oil, mazout]
      electric: [Électrique, "100% électrique", électricité]
      hybrid: [Hybride, hybride rechargeable, hybride léger, micro-hybride, hybride essence, hybride diesel,
        essence/électrique, diesel/électrique, électrique/essence, électrique/diesel, essence électrique,
        hybride essence électrique]
      lpg: [GPL, essence/GPL, bicarburation essence GPL]
      cng: [GNV, gaz naturel, GNC]
      flex: [Éthanol, bioéthanol, superéthanol]
      hydrogen: [Hydrogène, pile à combustible]
    rivals: [vitre électrique, vitres électriques, lève-vitre électrique, toit ouvrant électrique, toit électrique,
      hayon électrique, coffre électrique, siège électrique, réglage électrique, frein de parking électrique,
      frein à main électrique, frein de stationnement électrique, direction assistée électrique, pack électrique,
      groupe électrique, consommation d'essence]
  transmission:
    name: Boîte de vitesses
    keywords: [boîte de vitesses, boîte de vitesse, boîte, type de boîte, transmission, BV]
    terms:
      manual: [Manuelle, manuel, mécanique, boîte manuelle, boîte mécanique, BVM, BVM5, BVM6, BV5, BV6]
      automatic: [Automatique, boîte auto, boîte automatique, BVA, BVA6, BVA7, BVA8, semi-automatique, séquentielle,
        robotisée, double embrayage]
    rivals: [climatisation automatique, clim automatique, climatisation manuelle, clim manuelle, allumage automatique,
      essuie-glaces automatique*, freinage automatique, freinage d'urgence automatique, verrouillage automatique,
      fermeture automatique, commutation automatique, réglage manuel, manuel d'utilisation, manuel du propriétaire,
      garantie mécanique, état mécanique, inspection mécanique]
  features:
    name: Équipements
    labels: { comfort: Confort, safety: Sécurité, media: Multimédia, equipment: Accessoires }
    keywords: [équipements, équipement, options, équipements de série]
    terms:
      air-conditioning: [Climatisation, clim, air conditionné, air climatisé, climatiseur]
      climate-control: [Climatisation automatique, clim auto, clim automatique, climatisation bi-zone,
        climatisation régulée]
      heated-seats: [Sièges chauffants, sièges avant chauffants]
      leather-seats: [Sièges en cuir, cuir, sellerie cuir, intérieur cuir]
      sunroof: [Toit ouvrant, toit panoramique, toit pano]
      power-windows: [Vitres électriques, lève-vitres électriques, vitres élec.]
      power-steering: [Direction assistée, servodirection]
      keyless-entry: [Accès sans clé, démarrage sans clé, carte mains libres, accès mains libres]
      cruise-control: [Régulateur de vitesse, régulateur]
      abs: [ABS, antiblocage]
      airbags: [Airbags, coussins gonflables]
      stability-control: [ESP, contrôle de stabilité, contrôle de trajectoire]
      lane-assist: [Aide au maintien dans la voie, maintien de voie, franchissement de ligne]
      blind-spot-monitor: [Détecteur d'angle mort, angle mort, angles morts]
      parking-sensors: [Radar de recul, radars de recul, aide au stationnement, radar de stationnement,
        capteurs de stationnement]
      rear-camera: [Caméra de recul, caméra arrière]
      alarm: [Alarme]
      navigation: [GPS, système de navigation]
      bluetooth: [Bluetooth, kit mains libres]
      radio: [Autoradio, radio]
      cd-player: [Lecteur CD, chargeur CD]
      smartphone-mirroring: [Réplication smartphone, Mirror Screen]
      alloy-wheels: [Jantes alliage, jantes alu, jantes en alliage, jantes aluminium]
      tow-bar: [Attelage, attache-remorque, crochet d'attelage]
      four-wheel-drive: [Transmission intégrale, 4 roues motrices, quatre roues motrices, traction intégrale]
      led-headlights: [Phares LED, feux LED, projecteurs LED, full LED, phares à DEL]
      xenon-headlights: [Phares xénon, xénon]
  body:
    name: Carrosserie
    keywords: [carrosserie, type de carrosserie, type de véhicule, catégorie]
    terms:
      sedan: [Berline]
      hatchback: [Citadine, compacte, à hayon]
      estate: [Break, familiale]
      suv: [SUV, VUS, tout-terrain]
      coupe: [Coupé]
      convertible: [Cabriolet, décapotable]
      minivan: [Monospace, monovolume, ludospace, minifourgonnette]
      pickup: [Pick-up]
      van: [Utilitaire, fourgon, fourgonnette, camionnette]
  colour:
    name: Couleur
    keywords: [couleur, couleur extérieure, teinte, coloris, peinture]
    rivals: [couleur intérieure, intérieur, sellerie, carte grise]
    terms:
      black: [Noir, noire]
      white: [Blanc, blanche]
      grey: [Gris, grise, anthracite]
      silver: [Argent, argenté, gris argent]
      blue: [Bleu, bleue]
      red: [Rouge]
      green: [Vert, verte]
      yellow: [Jaune]
      orange: [Orange]
      brown: [Marron, brun]
      beige: [Beige]
      gold: [Doré, dorée]
      purple: [Violet, mauve]
  power:
    name: Puissance
    keywords: [puissance, puissance DIN, puissance réelle, puissance moteur]
    rivals: [puissance fiscale, chevaux fiscaux, CV fiscaux, fiscaux, puissance administrative, puissance de charge,
      recharge, couple]
  seller:
    name: Vendeur
    keywords: [vendeur, type de vendeur, vendu par]
    terms:
      dealer: [Professionnel, vendeur professionnel, vendeur pro, concessionnaire, marchand]
      private: [Particulier, vendeur particulier]
  vin:
    name: Numéro de châssis
    keywords: [numéro de châssis, "n° de châssis", numéro de série, NIV]
