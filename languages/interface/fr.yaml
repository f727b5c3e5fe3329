# The app's text in French. Model-written.

common:
  add: Ajouter
  back: Retour
  cancel: Annuler
  close: Fermer
  copy: Copier
  copied: Copié
  delete: Supprimer
  edit: Modifier
  remove: Retirer
  save: Enregistrer
  saved: Enregistré
  retry: Réessayer
  loading: Chargement…
  actions: Actions
  name: Nom
  domain: Domaine
  attribute: Attribut
  value: Valeur
  site: Site
  search: Rechercher
  menu: Menu
  skip: Aller au contenu
  language: Langue
  currency: Devise
  units: Unités
  automatic: Automatique
  darkMode: Mode sombre
  signIn: Se connecter
  token: Jeton d’accès
  tokenHint: Ce serveur demande le jeton avec lequel il a été lancé.

errors:
  title: Cela n’a pas fonctionné
  offline: Le serveur ne répond pas. Vérifiez que Polyglean est toujours en marche.
  notFound: Cette page n’existe pas
  wrongToken: Ce n’est pas le jeton de ce serveur.

search:
  title: Cherchez sur tous les sites dans votre langue
  query: Requête
  placeholder: "Par exemple : {example}"
  useSuggestion: Utiliser « {suggestion} »
  reset: Réinitialiser
  syntax: Comment écrire une requête
  syntaxText: Comparez des attributs à des valeurs, reliez les conditions par {and}, {or}, {xor} et {not}, et groupez-les entre parenthèses. Toutes les langues, devises et unités sont acceptées.
  builder: Recherche guidée
  condition: Condition {number}
  comparison: Comparaison
  connective: Connecteur
  anyText: Tout le texte
  hasValue: a une valeur
  addCondition: Ajouter une condition
  group: Mettre entre parenthèses
  regroup: Déplacer les parenthèses
  about: À propos de « {attribute} »
  calledOnPages: "Appellations sur les pages : {words}"
  help:
    text: Du texte, tel qu’il figure sur la page.
    term: Reconnu dans toutes les langues.
    number: Un nombre.
    money: Un montant. Les autres devises et périodes sont converties.
    quantity: Une mesure. Les autres unités sont converties.
    date: Une année, un mois ou un jour, par exemple 2025-03-31.
    phone: Un numéro de téléphone.
    place: Une ville ou une région, dans n’importe quelle langue.
    image: Une image.
  prefers: "{stereotype} préfère : {preference}"
  low: valeur basse
  high: valeur élevée
  shun: éviter {value}
  near: autour de {value}
  filters: Filtres
  moreFilters: Plus de filtres
  min: Min.
  max: Max.
  period: Période
  anyPeriod: Toute période
  per: { hour: par heure, day: par jour, week: par semaine, month: par mois, year: par an }
  showMore: Voir plus
  showLess: Voir moins
  includeGone: Inclure les annonces retirées
  count: "{count, plural, one {# annonce} many {# d’annonces} other {# annonces}}"
  removeCondition: Retirer {condition}
  sort: Trier
  sortDefault: Tri par défaut
  sortBest: Le mieux pour moi
  sortNewest: Plus récentes
  ascending: "{attribute} : ordre croissant"
  descending: "{attribute} : ordre décroissant"
  needsProfile: Choisissez un profil avec des préférences pour voir ce qui vous convient le mieux.
  why: Pourquoi cela vous convient
  view: Affichage
  cards: Vignettes
  table: Tableau
  charts: Graphiques
  export: Exporter
  includeDuplicates: Inclure les doublons
  select: Sélectionner {title}
  selected: "{count, plural, one {# sélectionnée} many {# sélectionnées} other {# sélectionnées}}"
  showSelected: Voir la sélection
  differences: Différences seulement
  pages: Pages
  previous: Page précédente
  next: Page suivante
  noMatches: Aucun résultat
  noMatchesText: Retirez une condition ou élargissez une fourchette.
  noListings: Pas encore d’annonces
  noListingsText: Ajoutez un site et Polyglean en collectera les annonces.
  addSite: Ajouter un site
  converted: ≈ signale une valeur convertie depuis la devise ou l’unité de l’annonce.
  rates: Taux de change du {date}.

listing:
  untitled: Annonce sans titre
  gone: Retirée
  goneSince: Cette annonce n’est plus sur son site depuis le {date}.
  offers: "{count, plural, one {# offre} many {# d’offres} other {# offres}}"
  thisOffer: Cette offre
  notSame: Pas la même
  separated: Les deux sont désormais affichées séparément.
  source: Voir sur {site}
  details: Détails
  original: Sur la page
  showOnPage: Voir sur la page archivée
  storedPage: Page archivée
  storedPageText: Telle que lue le {date}, avec chaque valeur surlignée là où elle a été trouvée.
  firstSeen: Première apparition
  lastSeen: Dernière apparition
  history: Historique
  back: Remise en ligne
  priceHistory: Historique des prix

market:
  title: Marché
  by: Grouper par
  listings: Annonces
  median: Médiane
  lowerQuartile: Premier quartile
  upperQuartile: Troisième quartile
  rest: Autre ou non précisé
  middleHalf: Moitié centrale
  distribution: "{attribute} : répartition"
  against: "{y} selon {x}"
  horizontal: Axe horizontal
  recurring: Par mois
  once: En une fois
  noFigures: Aucun chiffre à afficher pour ces annonces.
  outliers: "Hors graphique : {count, number}"
  standing: Position du prix
  low: Sous le marché
  typical: Prix du marché
  high: Au-dessus du marché
  cheaperThan: Plus bas que {share} des annonces comparables (sur {count, number}).
  dearerThan: Plus élevé que {share} des annonces comparables (sur {count, number}).
  comparedBy: Critères de comparaison

sources:
  title: Sources
  lead: Les sites d’où proviennent vos annonces.
  files: Fichiers enregistrés
  addresses: Adresses
  addressesHint: Une par ligne. Une page d’accueil vaut pour tout son site, et une recherche pour ses résultats.
  options: Plus d’options
  delay: Secondes entre les requêtes
  maxPages: Nombre maximal de pages
  details: Ouvrir la page de chaque annonce
  start: Lancer
  stop: Arrêter
  resume: Reprendre
  refresh: Actualiser
  state:
    waiting: En attente
    running: Exploration en cours
    imported: Importé
    complete: Terminé
    partial: Échec de certaines pages
    unfinished: Arrêté
    blocked: Bloqué
    unreachable: Injoignable
  progress: "Pages : {pages, number} · Nouvelles annonces : {added, number}"
  recordsFell: Le nombre d’annonces trouvées est tombé de {usual, number} à {now, number} le {date}.
  fieldFell: La part des annonces avec « {attribute} » est tombée de {usual, number, percent} à {now, number, percent} le {date}.
  fallText: Le site a peut-être changé. Aucune annonce ne sera marquée comme retirée avant un retour à la normale ou votre accord.
  accept: Accepter
  prune: Supprimer les annonces retirées
  deleteTitle: Supprimer {site} ?
  deleteText: "{count, plural, one {# annonce et son historique} many {# d’annonces et leur historique} other {# annonces et leur historique}} seront définitivement supprimés."
  discover: Découvrir des sites
  directory: Une page d’annuaire
  like: Des sites semblables à cette page
  useSearch: Interroger un moteur de recherche
  noSearch: Pour cela, lancez le serveur en définissant {one} ou {other}.
  discovered: Sites découverts
  checked: "Vérifiés : {checked, number} sur {candidates, number} · Pertinents : {fit, number}"
  crawlAll: Tout explorer

saved:
  title: Mes recherches
  lead: Recevez les nouvelles annonces et les baisses de prix.
  save: Enregistrer la recherche
  none: Aucune recherche enregistrée
  noneText: Lancez une recherche, puis choisissez « {button} ».
  whenNews: Les nouveautés arrivent quand une source est actualisée. Pour que ce soit automatique, lancez le serveur avec {option}.
  nothingYet: Rien de nouveau pour l’instant
  match: Nouveau
  cut: Baisse de prix
  more: Voir plus
  feed: Flux Atom
  webhook: Webhook
  webhookHint: Facultatif. Chaque alerte est aussi envoyée à cette adresse.
  secret: Clé de signature
  secretOnce: Copiez-la maintenant. Elle ne sera plus affichée.
  newSecret: Créer une nouvelle clé de signature
  undelivered: "{count, plural, one {# non remise} many {# non remises} other {# non remises}}"
  deleteText: La recherche, son flux et ses alertes seront supprimés.

profiles:
  title: Profils
  lead: Un profil retient votre langue, votre devise et vos goûts, pour classer les résultats selon ce qui vous convient.
  profile: Profil
  guest: Invité
  guestHint: En mode invité, rien n’est appris sur vous. Créez ou choisissez un profil pour des résultats personnalisés.
  new: Nouveau profil
  taken: Un profil porte déjà ce nom.
  deleteWarning: Le profil sera supprimé, avec tout ce qu’il a appris.
  units: Unités
  systems:
    usual: Selon la langue
    metric: Système métrique
    imperial: Miles, pieds et livres
  learns: Apprendre de mes recherches et des annonces que je consulte
  stereotypes: Profils types
  stereotypesHint: Partez de ce que préfèrent les personnes comme vous. Un profil type apprend aussi des profils qui le choisissent.
  newStereotype: Nouveau profil type
  restore: Rétablir l’original
  preferences: Mes préférences
  preferencesHint: Elles comptent plus que le profil type et que ce qui est appris.
  addPreference: Ajouter une préférence
  wish: Souhait
  wishes:
    like: de préférence
    avoid: plutôt pas
    low: le plus bas possible
    high: le plus haut possible
    near: proche de
  importance: Importance
  learned: Ce qui a été appris
  nothingLearned: Rien n’a encore été appris ici.
  erase: Effacer ce qui a été appris sur « {attribute} »
  eraseAll: Effacer tout l’apprentissage

editor:
  title: Domaines
  lead: Un domaine décrit ce que contient une fiche, et comment les pages le nomment dans chaque langue.
  new: Nouveau domaine
  create: Créer
  samples: Pages d’exemple
  samplesHint: Facultatif. Des attributs sont proposés d’après les fiches de pages web enregistrées.
  builtIn: Intégré
  own: Personnel
  broken: Contient des erreurs
  attributeCount: "{count, plural, one {# attribut} many {# d’attributs} other {# attributs}}"
  copyHint: Ce domaine est intégré. L’enregistrer crée votre propre copie, qui le remplace.
  readOnly: Le dossier de ce domaine n’a pas été indiqué au serveur. Les modifications ne peuvent donc pas être enregistrées.
  unsaved: Modifications non enregistrées
  undo: Annuler
  discard: Abandonner les modifications
  conflict: "Modifications sur le disque entre-temps : {files}"
  keepMine: Garder ma version
  attributes: Attributs
  words: Mots
  diagram: Schéma
  files: Fichiers
  addAttribute: Nouvel attribut
  apply: Appliquer
  type: Type
  types:
    text: Texte
    term: Terme
    number: Nombre
    money: Montant
    quantity: Mesure
    date: Date
    phone: Téléphone
    place: Lieu
    image: Image
  like: Basé sur
  likeHint: Reprend les réglages d’un attribut intégré et ses mots dans toutes les langues.
  terms: Termes
  newTerm: Nouveau terme
  termsHint: Un par ligne. Mettez un terme en retrait pour le ranger sous un terme plus général.
  names: Les termes sont des noms propres
  many: Une fiche peut en avoir plusieurs
  shared: Une page peut l’indiquer une fois pour toutes ses fiches
  range: Valeurs plausibles
  cardinality: Nombre de mentions par fiche
  frequency: Fréquence
  min: Minimum
  average: Moyenne
  max: Maximum
  lists:
    topics: Mots-clés
    actions: Boutons
    against: Mots défavorables
    keywords: Libellés
    rivals: Libellés de valeurs ressemblantes
    counters: Mots après un nombre
    markers: Mots dans une valeur
  wordsHint: Séparez les mots par des virgules. Un * final accepte toute terminaison. Les mots en gris sont hérités.
  everyLanguage: Toutes les langues
  addLanguage: Ajouter une langue
  machineMade: Automatique
  missing: Manquant
  onlyOpen: Manquants et automatiques seulement
  translate: Traduire
  translateHint: Complète automatiquement les autres langues. Ce qu’une personne a écrit est conservé.
  translated: "Traduits : {made, number}. Non traduits : {left, number}."
  has: a
  legend: Les nombres indiquent combien de fois une fiche mentionne un attribut (minimum:moyenne:maximum). Un trait double signale plusieurs valeurs.
  download: Télécharger
  preview: Aperçu
  previewHint: Choisissez une page pour voir ce que ce domaine en extrait, au fil de vos modifications.
  upload: Importer
  paste: Coller du HTML
  stored: Page archivée
  recordCount: "{count, plural, one {# fiche} many {# de fiches} other {# fiches}}"
  recognized: Reconnue
  unrecognized: Cette page n’est pas reconnue comme relevant du domaine. Ajoutez des mots-clés dans sa langue.
  suggestions: Mots inconnus sur cette page

label:
  title: Annotation
  lead: Vérifiez ce qui a été lu sur une page. Vos corrections s’appliquent aussitôt à ce site et entraînent le domaine.
  empty: Pas encore de pages à annoter
  emptyHint: Laissez Polyglean choisir parmi les pages archivées, ou importez une page que vous avez enregistrée.
  choose: Choisir des pages archivées
  added: "{count, plural, =0 {Aucune autre page archivée} one {# page ajoutée} many {# de pages ajoutées} other {# pages ajoutées}}"
  correct: Corriger cette page
  upload: Importer une page
  address: Adresse
  addressHint: L’adresse d’origine de la page. Elle indique le site et le pays.
  page: Page
  doubt: Incertitude
  labelled: Annotée
  progress: "Annotées : {done, number} sur {count, number}"
  styles: Styles de la page
  verdict: La page contient-elle des annonces ?
  fit: Contient des annonces
  unfit: Aucune annonce
  kind: Type de page
  kinds:
    list: Une liste
    detail: Une seule annonce
  attributes: Attributs
  record: Fiche {number, number} sur {count, number}
  previous: Fiche précédente
  next: Fiche suivante
  addRecord: Ajouter une fiche
  removeRecord: Retirer cette fiche
  corrected: Corrigé
  selectFirst: Sélectionnez une valeur dans la page, puis cliquez sur son attribut.
  take: Utiliser le texte sélectionné pour « {attribute} »
  type: Saisir « {attribute} »
  typeHint: Écrivez la valeur comme sur la page, avec son unité ou sa devise.
  clear: Effacer « {attribute} »
  absent: non précisé
  noValue: Ce texte ne contient aucune valeur pour « {attribute} ».
  apply: Corriger de même les autres fiches
  applied: Les autres fiches ont été relues.
  teach: Appliquer mes corrections aux autres pages de ce site
  save: Enregistrer et continuer
  savedAndUpdated: "{count, plural, one {Enregistré. # annonce existante a été mise à jour.} many {Enregistré. # d’annonces existantes ont été mises à jour.} other {Enregistré. # annonces existantes ont été mises à jour.}}"
  guidelines: Consignes
  rules:
    fit: Une page contient des annonces si son contenu principal est une ou plusieurs offres. Les articles, forums et pages d’accueil n’en contiennent pas.
    records: Dans une liste, chaque offre est une fiche. Sur la page d’une offre, ignorez les offres similaires.
    stated: N’annotez que ce que la page indique, y compris dans un titre au-dessus de la liste. Ne devinez jamais.
    selection: Sélectionnez la valeur avec son unité ou sa devise, mais sans son libellé.
    price: Le prix est celui demandé aujourd’hui, et non un ancien prix, une mensualité ou un prix au mètre carré.
    complete: Vérifiez chaque fiche avant d’enregistrer. Désactivez les attributs que vous ne vérifiez pas.
    teach: Corrigez deux fiches différentes, puis laissez Polyglean corriger les autres de même.
