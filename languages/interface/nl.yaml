# The app's text in Dutch. Model-written.

common:
  add: Toevoegen
  back: Terug
  cancel: Annuleren
  close: Sluiten
  copy: Kopiëren
  copied: Gekopieerd
  delete: Verwijderen
  edit: Bewerken
  remove: Weghalen
  save: Opslaan
  saved: Opgeslagen
  retry: Opnieuw proberen
  loading: Laden…
  actions: Acties
  name: Naam
  domain: Domein
  attribute: Kenmerk
  value: Waarde
  site: Website
  search: Zoeken
  menu: Menu
  skip: Naar de inhoud
  language: Taal
  currency: Valuta
  units: Eenheden
  automatic: Automatisch
  darkMode: Donkere modus
  signIn: Inloggen
  token: Toegangstoken
  tokenHint: Deze server vraagt om het token waarmee hij is gestart.

errors:
  title: Dat is niet gelukt
  offline: De server reageert niet. Controleer of Polyglean nog draait.
  notFound: Deze pagina bestaat niet
  wrongToken: Dat is niet het token van deze server.

search:
  title: Doorzoek alle websites in je eigen taal
  query: Zoekopdracht
  placeholder: "Bijvoorbeeld: {example}"
  useSuggestion: ‘{suggestion}’ gebruiken
  reset: Wissen
  syntax: Zo schrijf je een zoekopdracht
  syntaxText: Vergelijk kenmerken met waarden, verbind voorwaarden met {and}, {or}, {xor} en {not} en groepeer ze tussen haakjes. Elke taal, valuta en eenheid kan.
  builder: Zoekhulp
  condition: Voorwaarde {number}
  comparison: Vergelijking
  connective: Verbindingswoord
  anyText: Alle tekst
  hasValue: is vermeld
  addCondition: Voorwaarde toevoegen
  group: Tussen haakjes zetten
  regroup: Haakjes verplaatsen
  about: Over {attribute}
  calledOnPages: "Op pagina’s heet dit: {words}"
  help:
    text: Tekst zoals die op de pagina staat.
    term: Wordt in elke taal gevonden.
    number: Een getal.
    money: Een bedrag. Andere valuta’s en perioden worden omgerekend.
    quantity: Een maat. Andere eenheden worden omgerekend.
    date: Een jaar, maand of dag, zoals 2025-03-31.
    phone: Een telefoonnummer.
    place: Een plaats of regio, in welke taal dan ook.
    image: Een afbeelding.
  prefers: "{stereotype} heeft liever: {preference}"
  low: laag
  high: hoog
  shun: niet {value}
  near: rond {value}
  filters: Filters
  moreFilters: Meer filters
  min: Min.
  max: Max.
  period: Periode
  anyPeriod: Elke periode
  per: { hour: per uur, day: per dag, week: per week, month: per maand, year: per jaar }
  showMore: Meer tonen
  showLess: Minder tonen
  includeGone: Ook verwijderde advertenties
  count: "{count, plural, one {# advertentie} other {# advertenties}}"
  removeCondition: "{condition} weghalen"
  sort: Sorteren
  sortDefault: Standaardvolgorde
  sortBest: Beste voor mij
  sortNewest: Nieuwste eerst
  ascending: "{attribute}: laag naar hoog"
  descending: "{attribute}: hoog naar laag"
  needsProfile: Kies een profiel met voorkeuren om te zien wat het best bij je past.
  why: Waarom dit bij je past
  view: Weergave
  cards: Tegels
  table: Tabel
  charts: Grafieken
  export: Exporteren
  includeDuplicates: Inclusief duplicaten
  select: "{title} selecteren"
  selected: "{count, number} geselecteerd"
  showSelected: Selectie tonen
  differences: Alleen verschillen
  pages: Pagina’s
  previous: Vorige pagina
  next: Volgende pagina
  noMatches: Geen resultaten
  noMatchesText: Haal een voorwaarde weg of verruim een bereik.
  noListings: Nog geen advertenties
  noListingsText: Voeg een website toe en Polyglean verzamelt de advertenties.
  addSite: Website toevoegen
  converted: ≈ staat bij een waarde die is omgerekend uit de valuta of eenheid van de advertentie.
  rates: Wisselkoersen van {date}.

listing:
  untitled: Advertentie zonder titel
  gone: Verwijderd
  goneSince: Deze advertentie staat sinds {date} niet meer op de website.
  offers: "{count, plural, one {# aanbieding} other {# aanbiedingen}}"
  thisOffer: Deze aanbieding
  notSame: Niet dezelfde
  separated: De twee worden nu apart getoond.
  source: Bekijken op {site}
  details: Details
  original: Op de pagina
  showOnPage: Tonen op de opgeslagen pagina
  storedPage: Opgeslagen pagina
  storedPageText: Zoals gelezen op {date}, met elke waarde gemarkeerd waar die is gevonden.
  firstSeen: Eerst gezien
  lastSeen: Laatst gezien
  history: Geschiedenis
  back: Opnieuw geplaatst
  priceHistory: Prijsverloop

market:
  title: Markt
  by: Groeperen op
  listings: Advertenties
  median: Mediaan
  lowerQuartile: Eerste kwartiel
  upperQuartile: Derde kwartiel
  rest: Overig of niet vermeld
  middleHalf: Middelste helft
  distribution: "{attribute}: verdeling"
  against: "{y} tegenover {x}"
  horizontal: Horizontale as
  recurring: Per maand
  once: Eenmalig
  noFigures: Er zijn geen cijfers voor deze advertenties.
  outliers: "Buiten de grafiek: {count, number}"
  standing: Prijsbeoordeling
  low: Onder de marktprijs
  typical: Gangbare prijs
  high: Boven de marktprijs
  cheaperThan: Lager dan bij {share} van de vergelijkbare advertenties ({count, number} vergeleken).
  dearerThan: Hoger dan bij {share} van de vergelijkbare advertenties ({count, number} vergeleken).
  comparedBy: Vergeleken op

sources:
  title: Bronnen
  lead: De websites waar je advertenties vandaan komen.
  files: Opgeslagen bestanden
  addresses: Adressen
  addressesHint: Eén per regel. Een homepage staat voor de hele website, een zoekopdracht voor de resultaten ervan.
  options: Meer opties
  delay: Seconden tussen verzoeken
  maxPages: Maximumaantal pagina’s
  details: De pagina van elke advertentie openen
  start: Starten
  stop: Stoppen
  resume: Hervatten
  refresh: Vernieuwen
  state:
    waiting: In wachtrij
    running: Wordt gecrawld
    imported: Geïmporteerd
    complete: Voltooid
    partial: Deels mislukt
    unfinished: Gestopt
    blocked: Geblokkeerd
    unreachable: Onbereikbaar
  progress: "Pagina’s: {pages, number} · Nieuwe advertenties: {added, number}"
  recordsFell: Het aantal gevonden advertenties daalde op {date} van {usual, number} naar {now, number}.
  fieldFell: Het aandeel advertenties met ‘{attribute}’ daalde op {date} van {usual, number, percent} naar {now, number, percent}.
  fallText: De website is misschien veranderd. Niets wordt als verwijderd gemarkeerd totdat dit herstelt of je het accepteert.
  accept: Accepteren
  prune: Verwijderde advertenties wissen
  deleteTitle: "{site} verwijderen?"
  deleteText: "{count, plural, one {# advertentie wordt} other {# advertenties worden}} met geschiedenis en al definitief verwijderd."
  discover: Websites ontdekken
  directory: Een pagina met links naar websites
  like: Websites zoals deze pagina
  useSearch: Een zoekmachine raadplegen
  noSearch: Stel hiervoor {one} of {other} in bij het starten van de server.
  discovered: Ontdekte websites
  checked: "{checked, number} van {candidates, number} gecontroleerd, {fit, number} geschikt"
  crawlAll: Alle crawlen

saved:
  title: Mijn zoekopdrachten
  lead: Blijf op de hoogte van nieuwe resultaten en prijsverlagingen.
  save: Zoekopdracht opslaan
  none: Nog geen opgeslagen zoekopdrachten
  noneText: Zoek iets en kies dan ‘{button}’.
  whenNews: Nieuws komt binnen als een bron wordt vernieuwd. Start de server met {option} om dat vanzelf te laten gebeuren.
  nothingYet: Nog niets nieuws
  match: Nieuw
  cut: In prijs verlaagd
  more: Meer tonen
  feed: Atom-feed
  webhook: Webhook
  webhookHint: Optioneel. Elke melding gaat ook naar dit adres.
  secret: Ondertekeningssleutel
  secretOnce: Kopieer hem nu. Hij wordt niet opnieuw getoond.
  newSecret: Nieuwe ondertekeningssleutel maken
  undelivered: "{count, number} niet afgeleverd"
  deleteText: Hiermee verwijder je de zoekopdracht, de feed en de meldingen.

profiles:
  title: Profielen
  lead: Een profiel onthoudt je taal, valuta en smaak, en zet bovenaan wat het best bij je past.
  profile: Profiel
  guest: Gast
  guestHint: Als gast wordt er niets over je geleerd. Maak of kies een profiel voor resultaten die bij je passen.
  new: Nieuw profiel
  taken: Er is al een profiel met die naam.
  deleteWarning: Het profiel wordt verwijderd, met alles wat het heeft geleerd.
  units: Eenheden
  systems:
    usual: Zoals gebruikelijk in de taal
    metric: Metrisch
    imperial: Mijlen, voeten en ponden
  learns: Leren van mijn zoekopdrachten en de advertenties die ik open
  stereotypes: Gebruikerstypen
  stereotypesHint: Begin met de voorkeuren van mensen zoals jij. Een gebruikerstype leert ook van de profielen die het kiezen.
  newStereotype: Nieuw gebruikerstype
  restore: Origineel herstellen
  preferences: Mijn voorkeuren
  preferencesHint: Deze wegen zwaarder dan het gebruikerstype en wat er is geleerd.
  addPreference: Voorkeur toevoegen
  wish: Wens
  wishes:
    like: bij voorkeur
    avoid: liever niet
    low: liefst laag
    high: liefst hoog
    near: dicht bij
  importance: Belang
  learned: Wat er is geleerd
  nothingLearned: Hier is nog niets geleerd.
  erase: Wissen wat over {attribute} is geleerd
  eraseAll: Al het geleerde wissen

editor:
  title: Domeinen
  lead: Een domein beschrijft wat een record bevat en hoe pagina’s dat in elke taal noemen.
  new: Nieuw domein
  create: Aanmaken
  samples: Voorbeeldpagina’s
  samplesHint: Optioneel. Kenmerken worden voorgesteld op basis van de records op opgeslagen webpagina’s.
  builtIn: Ingebouwd
  own: Eigen
  broken: Bevat fouten
  attributeCount: "{count, plural, one {# kenmerk} other {# kenmerken}}"
  copyHint: Dit domein is ingebouwd. Bij het opslaan maak je een eigen kopie, die het vervangt.
  readOnly: De map van dit domein is niet aan de server opgegeven, dus wijzigingen kunnen niet worden opgeslagen.
  unsaved: Niet-opgeslagen wijzigingen
  undo: Ongedaan maken
  discard: Wijzigingen verwerpen
  conflict: "Intussen op schijf gewijzigd: {files}"
  keepMine: Mijn versie behouden
  attributes: Kenmerken
  words: Woorden
  diagram: Diagram
  files: Bestanden
  addAttribute: Nieuw kenmerk
  apply: Toepassen
  type: Type
  types:
    text: Tekst
    term: Term
    number: Getal
    money: Bedrag
    quantity: Maat
    date: Datum
    phone: Telefoon
    place: Plaats
    image: Afbeelding
  like: Gebaseerd op
  likeHint: Neemt de instellingen van een ingebouwd kenmerk over, met de woorden in elke taal.
  terms: Termen
  newTerm: Nieuwe term
  termsHint: Eén per regel. Laat een term inspringen om die onder een bredere term te zetten.
  names: De termen zijn eigennamen
  many: Een record kan er meerdere hebben
  shared: Een pagina kan het één keer voor alle records vermelden
  range: Aannemelijke waarden
  cardinality: Hoe vaak een record het vermeldt
  frequency: Hoe vaak
  min: Minimum
  average: Gemiddelde
  max: Maximum
  lists:
    topics: Trefwoorden
    actions: Knoppen
    against: Woorden ertegen
    keywords: Labels
    rivals: Labels van gelijkende waarden
    counters: Woorden na een getal
    markers: Woorden in een waarde
  wordsHint: Scheid woorden met komma’s. Een * aan het eind staat elke uitgang toe. Grijze woorden zijn overgenomen.
  everyLanguage: Alle talen
  addLanguage: Taal toevoegen
  machineMade: Automatisch
  missing: Ontbreekt
  onlyOpen: Alleen ontbrekend en automatisch
  translate: Vertalen
  translateHint: Vult andere talen automatisch aan. Wat een mens heeft geschreven, blijft staan.
  translated: "Vertaald: {made, number}. Niet vertaald: {left, number}."
  has: heeft
  legend: De getallen geven aan hoe vaak een record een kenmerk vermeldt (minimum:gemiddelde:maximum). Een dubbele lijn betekent meerdere waarden.
  download: Downloaden
  preview: Voorbeeld
  previewHint: Kies een pagina om tijdens het bewerken te zien wat dit domein eruit haalt.
  upload: Uploaden
  paste: HTML plakken
  stored: Opgeslagen pagina
  recordCount: "{count, plural, one {# record} other {# records}}"
  recognized: Herkend
  unrecognized: Deze pagina wordt niet herkend als deel van het domein. Voeg trefwoorden toe in de taal van de pagina.
  suggestions: Onbekende woorden op deze pagina

label:
  title: Labelen
  lead: Controleer wat er van een pagina is gelezen. Correcties gelden meteen voor die website en trainen het domein.
  empty: Nog geen pagina’s om te labelen
  emptyHint: Laat Polyglean uit de opgeslagen pagina’s kiezen of upload er zelf een.
  choose: Opgeslagen pagina’s kiezen
  added: "{count, plural, =0 {Er zijn geen andere pagina’s opgeslagen} one {# pagina toegevoegd} other {# pagina’s toegevoegd}}"
  correct: Deze pagina corrigeren
  upload: Pagina uploaden
  address: Adres
  addressHint: Waar de pagina vandaan komt. Daaruit blijken de website en het land.
  page: Pagina
  doubt: Onzekerheid
  labelled: Gelabeld
  progress: "{done, number} van {count, number} gelabeld"
  styles: Opmaak van de pagina
  verdict: Bevat de pagina advertenties?
  fit: Bevat advertenties
  unfit: Geen advertenties
  kind: Soort pagina
  kinds:
    list: Een lijst
    detail: Eén advertentie
  attributes: Kenmerken
  record: Record {number, number} van {count, number}
  previous: Vorig record
  next: Volgend record
  addRecord: Record toevoegen
  removeRecord: Dit record weghalen
  corrected: Gecorrigeerd
  selectFirst: Selecteer een waarde op de pagina en klik dan op het kenmerk.
  take: Geselecteerde tekst gebruiken voor {attribute}
  type: "{attribute} typen"
  typeHint: Schrijf het zoals op de pagina, met eenheid of valuta.
  clear: "{attribute} wissen"
  absent: niet vermeld
  noValue: Die tekst bevat geen waarde voor {attribute}.
  apply: Andere records ook zo corrigeren
  applied: De andere records zijn opnieuw gelezen.
  teach: Mijn correcties gebruiken op de andere pagina’s van deze website
  save: Opslaan en doorgaan
  savedAndUpdated: "{count, plural, one {Opgeslagen. # bestaande advertentie is bijgewerkt.} other {Opgeslagen. # bestaande advertenties zijn bijgewerkt.}}"
  guidelines: Richtlijnen
  rules:
    fit: Een pagina bevat advertenties als de hoofdinhoud uit een of meer aanbiedingen bestaat. Artikelen, forums en homepages bevatten er geen.
    records: In een lijst is elke aanbieding één record. Sla op de pagina van een aanbieding de vergelijkbare aanbiedingen over.
    stated: Label alleen wat de pagina vermeldt, ook in een kop boven de lijst. Gok nooit.
    selection: Selecteer de waarde met eenheid of valuta, maar zonder het label.
    price: De prijs is wat er nu wordt gevraagd, niet een oude prijs, een termijnbedrag of een prijs per vierkante meter.
    complete: Controleer elk record voordat je opslaat. Zet kenmerken die je niet controleert uit.
    teach: Corrigeer twee verschillende records en laat Polyglean de rest op dezelfde manier doen.
