attributes:
  title:
    name: Titre
    keywords: [titre, intitulé, désignation]
  description:
    name: Description
    keywords: [description, descriptif, présentation, informations complémentaires, commentaire du vendeur, remarques]
  image:
    name: Photo
    keywords: [photo, photos, image, images, galerie]
  price:
    name: Prix
    keywords: [prix, prix de vente, prix demandé, prix TTC, TTC, TVAC, TVA incluse, notre prix, prix actuel,
      prix promo, prix soldé, prix spécial, prix comptant, tarif, maintenant, seulement, à débattre, à déb.,
      négociable, prix ferme, brut, prix brut, TVA comprise, toutes taxes comprises]
    rivals: [ancien prix, prix barré, prix initial, prix d'origine, prix conseillé, prix public, prix de référence,
      prix habituel, prix normal, prix régulier, prix courant, prix catalogue, PVC, PDSF, au lieu de, avant, était,
      économisez, économie, remise, réduction, rabais, remboursé*, mensualité*, fois sans frais, "3x", "4x",
      financement, crédit, apport, acompte, caution, frais, HT, HTVA, hors taxe*, livraison, frais de port, éco-part*,
      écotaxe, bon d'achat, d'achat, coupon, code promo, points, cagnotte, prix moyen, prix du marché, prix au kilo,
      sous-total, prix HT, H.T., hors TVA]
  location:
    name: Lieu
    keywords: [lieu, localisation, localité, adresse, ville, commune, quartier, secteur, région, département,
      code postal, emplacement, situé à, située à, canton, wilaya, gouvernorat]
    markers: [rue, avenue, av., boulevard, bd, boul., chemin, route, place, allée, impasse, quai, cours, chaussée,
      faubourg, rang, lieu-dit, résidence, cité, quartier, arrondissement, arr., centre-ville, cedex, Saint, Sainte,
      St, Ste, sur-Mer, sur-Seine, sur-Marne, les-Bains, ZI, ZAC, Hay]
  contact:
    name: Téléphone
    keywords: [téléphone, tél., numéro de téléphone, portable, port., GSM, cellulaire, fixe, appeler, appelez, contact,
      contactez, joignable au]
    rivals: [fax, télécopie*, SIRET, SIREN, RCS, réf., référence, numéro de TVA]
  condition:
    name: État
    keywords: [état, état du produit, état général]
    terms:
      new: [Neuf, neuve, neufs, neuves, neuf avec étiquette, jamais utilisé, jamais servi, sous blister]
      used: [Occasion, d'occasion, usagé, usagée, seconde main, deuxième main, comme neuf, comme neuve, état neuf,
        très bon état, bon état, TBE]
      refurbished: [Reconditionné, reconditionnée, reconditionnés, remis à neuf]
      damaged: [Endommagé, pour pièces, en panne, accidenté, accidentée, hors service, non roulant]
    rivals: [pneus neufs, freins neufs, embrayage neuf, batterie neuve, distribution neuve, prix neuf, prix du neuf,
      pneus neufs, embrayage neuf, distribution neuve, batterie neuve, freins neufs, prix neuf, prix du neuf,
      valeur à neuf]
