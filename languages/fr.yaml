name: Français
numbers:
  1: [un, une]
  2: [deux]
  3: [trois]
  4: [quatre]
  5: [cinq]
  6: [six]
  7: [sept]
  8: [huit]
  9: [neuf]
  10: [dix]
multipliers:
  1000: [mille, milliers]
  1000000: [millions, million, Mio]
  1000000000: [milliards, milliard, Md, Mds, Mrd]
currencies:
  EUR: [euros, euro]
  CHF: [francs suisses, francs, Fr., Frs]
  FRF: [francs français, francs, FF, Frs]
  BEF: [francs belges, FB]
  CAD: [dollars canadiens, dollars, "$ CA", "$ CAN"]
  USD: [dollars américains, dollars, "$ US"]
  GBP: [livres sterling]
  MAD: [dirhams, dirham, DH, Dhs]
  DZD: [dinars algériens, dinars, DA]
  TND: [dinars tunisiens, dinars, DT]
  XOF: [francs CFA, FCFA, F CFA, CFA]
  XAF: [francs CFA, FCFA, F CFA, CFA]
units:
  km: [kilomètres, kilomètre, kms]
  mi: [milles]
  m: [mètres, mètre]
  cm: [centimètres, centimètre]
  in: [pouces, pouce, po]
  m2: [mètres carrés, mètre carré, m. carrés]
  sqft: [pieds carrés, pied carré, pi², pi2, pi. ca., pc]
  ha: [hectares, hectare]
  acre: [acres]
  MB: [Mo, mégaoctets]
  GB: [Go, gigaoctets, giga, gigas]
  TB: [To, téraoctets, téraoctet]
  kW: [kilowatts]
  PS: [ch, chevaux, ch DIN, CV DIN, CV]
  GHz: [gigahertz]
  MHz: [mégahertz]
  kg: [kilogrammes, kilos, kilo]
  g: [grammes, gramme, gr]
  lb: [livres]
  l: [litres, litre]
  cc: [centimètres cubes, cm3]
  percent: [pour cent, pourcent]
  kmh: [kilomètres-heure, kilomètres par heure]
periods:
  hour: [par heure, de l'heure, horaire, taux horaire, salaire horaire]
  day: [par jour, journalier, la journée, TJM, par nuit, la nuit]
  week: [par semaine, hebdomadaire, hebdo, la semaine]
  month: [par mois, mensuel, mensuels, mensuelle, mensuelles, mensuellement, mens., le mois, loyer mensuel,
    salaire mensuel]
  year: [par an, par année, annuel, annuels, annuelle, annuellement, l'an, salaire annuel]
durations:
  minute: [minute, minutes, min, mn]
  hour: [heure, heures, h]
  day: [jour, jours, j, nuit, nuits]
  week: [semaine, semaines, sem.]
  month: [mois]
  year: [an, ans, année, années]
cues:
  next: [suivant, suivante, page suivante, suivants, suiv., résultats suivants, plus de résultats,
    voir plus d'annonces, charger plus]
  previous: [précédent, précédente, page précédente, précédents, préc.]
  results: [trier par, trier, tri, filtrer, filtres, filtrer par, résultats, résultats de recherche, annonces trouvées,
    offres trouvées, affiner, affiner la recherche, modifier la recherche, sauvegarder la recherche,
    enregistrer la recherche, créer une alerte, par page, prix croissant*, prix décroissant*, plus récentes,
    pertinence, réinitialiser, effacer les filtres, plus de critères, voir sur la carte]
  related: [annonces similaires, offres similaires, produits similaires, articles similaires, biens similaires,
    véhicules similaires, emplois similaires, propriétés similaires, produits associés, vous aimerez aussi,
    vous aimerez peut-être, vous pourriez aussi aimer, peuvent vous intéresser, pourraient vous intéresser,
    pourrait vous intéresser, récemment consulté*, vus récemment, derniers produits vus, ont également acheté,
    ont aussi acheté, souvent achetés ensemble, autres annonces, du même vendeur, dans la même catégorie,
    nous vous recommandons, nos suggestions, à voir aussi]
  sponsored: [sponsorisé, sponsorisée, à la une, publicité, en vedette, mise en avant, annonce premium, top annonce,
    commandité]
  article: [commentaires, laisser un commentaire, répondre, écrit par, posté par, rédigé par, auteur, temps de lecture,
    min de lecture, partager cet article, lire aussi, à lire aussi, sur le même sujet, la rédaction, sommaire, forum,
    citer, a écrit, inscrit le, dernier message, notre verdict, communiqué de presse]
  chrome: [se connecter, connexion, s'inscrire, créer un compte, mon compte, déconnexion, mentions légales,
    politique de confidentialité, données personnelles, conditions générales, CGU, CGV, gestion des cookies,
    qui sommes-nous, à propos, nous contacter, contactez-nous, aide, accueil, plan du site, tous droits réservés,
    suivez-nous, déposer une annonce, accessibilité, service client, haut de page, infolettre]
  more: [détails, voir le détail, plus de détails, en savoir plus, plus d'infos, lire la suite, voir plus,
    voir l'annonce, voir l'offre, voir le bien, voir le produit, voir le véhicule, voir la fiche, découvrir,
    aperçu rapide, sauvegarder, enregistrer, ajouter aux favoris, ajouter à ma sélection, comparer, partager]
  range: [à, au]
  from: [à partir de, dès, minimum, au moins, à compter de]
  upTo: [jusqu'à, maximum, moins de, au plus]
  per: [par, chaque]
  negation: [sans, pas de, pas d', pas, non, aucun, aucune, hors]
  today: [aujourd'hui, à l'instant, ce jour]
  yesterday: [hier]
  ago: [il y a, depuis]
query:
  operators:
    and: [ET]
    or: [OU]
    xor: [OU EXCLUSIF, XOU]
    not: [NON, PAS]
    "=": [est, égale]
    "!=": [n'est pas, différent de]
    "<": [moins de, inférieur à, avant]
    "<=": [au plus, jusqu'à, maximum]
    ">": [plus de, supérieur à, après]
    ">=": [au moins, depuis, à partir de, minimum]
    between: [entre]
    in: [parmi, dans]
    contains: [contient]
    has: [possède]
  plainWords: [or]
  linkers: [avec, pour, de, du, des, le, la, les, un, une]
  placeWords: [à, en, au, aux, dans]
  timeWords: [avant, après, depuis]
  attributes:
    site: [Site]
    url: [Lien]
    country: [Pays]
    language: [Langue]
    firstSeen: [Première apparition]
    lastSeen: [Dernière apparition]
    status: [Statut]
    group: [Groupe de doublons]
  terms: { active: [active, actif], gone: [retirée, retiré] }
  units:
    in: [pouces]
    MB: [Mo]
    GB: [Go]
    TB: [To]
    PS: [ch]
    sqft: [pi²]
  messages:
    noDomain: Le domaine « {text} » n'existe pas.
    noAttribute: L'attribut « {text} » n'existe pas.
    noValue: « {text} » n'est pas une valeur de {attribute}.
    unknownName: "{attribute} : « {text} » n'est pas un nom connu."
    didYouMean: Vouliez-vous dire « {name} » ?
    chooseFrom: "Choisissez parmi : {names}."
    noRate: Il n'y a pas de taux de change pour « {text} ».
    tooLong: Une requête compte au plus {limit} caractères.
    tooDeep: Une requête compte au plus {limit} niveaux d'imbrication.
    tooMany: La requête compte trop de mots et de valeurs. Retirez-en quelques-uns.
    notClosed: Ce {text} n'est jamais fermé.
    notOpened: Ce {text} n'a jamais été ouvert.
    misplaced: « {text} » ne peut pas figurer ici. Mettez un texte contenant des signes entre guillemets, et une liste entre parenthèses.
    missingCondition: Il manque une condition ici.
    missingAttribute: Il manque un attribut ici.
    missingValue: Il manque une valeur ici.
    missingWord: Il manque « {text} » ici.
    wrongOperator: « {text} » ne s'applique pas à {attribute}.
    expected: "{attribute} attend une valeur comme {example}, et non « {text} »."
    ambiguous: « {text} » se lit de deux façons. Écrivez {first} ou {second}.
    listOrNumber: Un nombre ou plusieurs ? Mettez une espace après chaque virgule d'une liste.
    backwardRange: Cet intervalle finit avant de commencer.
    assumed: "{attribute} : « {text} » est compris comme {value}."
    matches: "Annonces : {count}"
    converted: ≈ signale les valeurs converties. Taux de change du {date}.
    otherFormats: les autres formats ajoutent {names}
