# The app's text in Italian. Model-written.

common:
  add: Aggiungi
  back: Indietro
  cancel: Annulla
  close: Chiudi
  copy: Copia
  copied: Copiato
  delete: Elimina
  edit: Modifica
  remove: Rimuovi
  save: Salva
  saved: Salvato
  retry: Riprova
  loading: Caricamento…
  actions: Azioni
  name: Nome
  domain: Dominio
  attribute: Attributo
  value: Valore
  site: Sito
  search: Cerca
  menu: Menu
  skip: Vai al contenuto
  language: Lingua
  currency: Valuta
  units: Unità
  automatic: Automatico
  darkMode: Tema scuro
  signIn: Accedi
  token: Token di accesso
  tokenHint: Questo server richiede il token con cui è stato avviato.

errors:
  title: Qualcosa è andato storto
  offline: Il server non risponde. Controlla che Polyglean sia ancora in esecuzione.
  notFound: Questa pagina non esiste
  wrongToken: Non è il token di questo server.

search:
  title: Cerca in tutti i siti nella tua lingua
  query: Ricerca
  placeholder: "Ad esempio: {example}"
  useSuggestion: Usa «{suggestion}»
  reset: Azzera
  syntax: Come scrivere una ricerca
  syntaxText: Confronta attributi e valori, unisci le condizioni con {and}, {or}, {xor} e {not} e raggruppale tra parentesi. Puoi usare qualsiasi lingua, valuta e unità.
  builder: Ricerca guidata
  condition: Condizione {number}
  comparison: Confronto
  connective: Connettivo
  anyText: Qualsiasi testo
  hasValue: ha un valore
  addCondition: Aggiungi condizione
  group: Raggruppa tra parentesi
  regroup: Sposta le parentesi
  about: Informazioni su {attribute}
  calledOnPages: "Nelle pagine compare come: {words}"
  help:
    text: Testo così come appare nella pagina.
    term: Riconosciuto in tutte le lingue.
    number: Un numero.
    money: Un importo. Le altre valute e gli altri periodi vengono convertiti.
    quantity: Una misura. Le altre unità vengono convertite.
    date: Un anno, un mese o un giorno, ad esempio 2025-03-31.
    phone: Un numero di telefono.
    place: Una città o una regione, con il suo nome in qualsiasi lingua.
    image: Un’immagine.
  prefers: "{stereotype} preferisce: {preference}"
  low: valore basso
  high: valore alto
  shun: non {value}
  near: circa {value}
  filters: Filtri
  moreFilters: Altri filtri
  min: Min
  max: Max
  period: Periodo
  anyPeriod: Qualsiasi periodo
  per: { hour: all’ora, day: al giorno, week: a settimana, month: al mese, year: all’anno }
  showMore: Mostra di più
  showLess: Mostra meno
  includeGone: Includi gli annunci rimossi
  count: "{count, plural, one {# annuncio} many {# di annunci} other {# annunci}}"
  removeCondition: Rimuovi {condition}
  sort: Ordina
  sortDefault: Ordine predefinito
  sortBest: Più adatti a me
  sortNewest: Più recenti
  ascending: "{attribute}: crescente"
  descending: "{attribute}: decrescente"
  needsProfile: Scegli un profilo con delle preferenze per vedere cosa fa per te.
  why: Perché fa per te
  view: Vista
  cards: Schede
  table: Tabella
  charts: Grafici
  export: Esporta
  includeDuplicates: Includi i duplicati
  select: Seleziona {title}
  selected: "{count, plural, one {# selezionato} many {# selezionati} other {# selezionati}}"
  showSelected: Mostra selezionati
  differences: Solo differenze
  pages: Pagine
  previous: Pagina precedente
  next: Pagina successiva
  noMatches: Nessun risultato
  noMatchesText: Rimuovi una condizione o amplia un intervallo.
  noListings: Ancora nessun annuncio
  noListingsText: Aggiungi un sito e Polyglean ne raccoglierà gli annunci.
  addSite: Aggiungi sito
  converted: ≈ indica un valore convertito dalla valuta o dall’unità dell’annuncio.
  rates: Tassi di cambio del {date}.

listing:
  untitled: Annuncio senza titolo
  gone: Rimosso
  goneSince: Questo annuncio non è più sul suo sito dal giorno {date}.
  offers: "{count, plural, one {# offerta} many {# di offerte} other {# offerte}}"
  thisOffer: Questa offerta
  notSame: Non è la stessa
  separated: Ora le due offerte sono mostrate separatamente.
  source: Vedi su {site}
  details: Dettagli
  original: Nella pagina
  showOnPage: Mostra nella pagina archiviata
  storedPage: Pagina archiviata
  storedPageText: Come è stata letta in data {date}, con ogni valore evidenziato dove è stato trovato.
  firstSeen: Prima comparsa
  lastSeen: Ultima comparsa
  history: Cronologia
  back: Ripubblicato
  priceHistory: Storico dei prezzi

market:
  title: Mercato
  by: Raggruppa per
  listings: Annunci
  median: Mediana
  lowerQuartile: Primo quartile
  upperQuartile: Terzo quartile
  rest: Altro o non indicato
  middleHalf: Metà centrale
  distribution: "{attribute}: distribuzione"
  against: "{y} rispetto a {x}"
  horizontal: Asse orizzontale
  recurring: Al mese
  once: Una tantum
  noFigures: Questi annunci non hanno cifre da mostrare.
  outliers: "Fuori dal grafico: {count, number}"
  standing: Valutazione del prezzo
  low: Sotto il mercato
  typical: Prezzo nella media
  high: Sopra il mercato
  cheaperThan: "Annunci simili con un prezzo più alto: {share} (su {count, number} confrontati)."
  dearerThan: "Annunci simili con un prezzo più basso: {share} (su {count, number} confrontati)."
  comparedBy: Criteri di confronto

sources:
  title: Fonti
  lead: I siti da cui provengono i tuoi annunci.
  files: File salvati
  addresses: Indirizzi
  addressesHint: Uno per riga. Una home page vale per l’intero sito, una ricerca per i suoi risultati.
  options: Altre opzioni
  delay: Secondi tra le richieste
  maxPages: Numero massimo di pagine
  details: Apri la pagina di ogni annuncio
  start: Avvia
  stop: Interrompi
  resume: Riprendi
  refresh: Aggiorna
  state:
    waiting: In attesa
    running: Scansione in corso
    imported: Importato
    complete: Completato
    partial: Errori in alcune pagine
    unfinished: Interrotto
    blocked: Bloccato
    unreachable: Irraggiungibile
  progress: "Pagine: {pages, number} · Nuovi annunci: {added, number}"
  recordsFell: Gli annunci trovati sono scesi da {usual, number} a {now, number} in data {date}.
  fieldFell: Gli annunci con «{attribute}» sono scesi da {usual, number, percent} a {now, number, percent} in data {date}.
  fallText: Il sito potrebbe essere cambiato. Nulla viene segnato come rimosso finché non torna alla normalità o non accetti il calo.
  accept: Accetta
  prune: Elimina gli annunci rimossi
  deleteTitle: Eliminare {site}?
  deleteText: "{count, plural, one {# annuncio e la sua cronologia} many {# di annunci e la loro cronologia} other {# annunci e la loro cronologia}} saranno eliminati definitivamente."
  discover: Scopri siti
  directory: Una pagina con un elenco di siti
  like: Siti simili a questa pagina
  useSearch: Usa un motore di ricerca
  noSearch: Per farlo, avvia il server impostando {one} o {other}.
  discovered: Siti scoperti
  checked: "Controllati: {checked, number} su {candidates, number} · Adatti: {fit, number}"
  crawlAll: Scansiona tutti

saved:
  title: Ricerche salvate
  lead: Ricevi avvisi su nuovi annunci e ribassi.
  save: Salva ricerca
  none: Ancora nessuna ricerca salvata
  noneText: Cerca qualcosa, poi scegli «{button}».
  whenNews: Le novità arrivano quando una fonte viene aggiornata. Perché avvenga in automatico, avvia il server con {option}.
  nothingYet: Ancora nessuna novità
  match: Nuovo
  cut: Ribasso
  more: Mostra di più
  feed: Feed Atom
  webhook: Webhook
  webhookHint: Facoltativo. Ogni avviso viene inviato anche a questo indirizzo.
  secret: Chiave di firma
  secretOnce: Copiala ora. Non verrà più mostrata.
  newSecret: Crea una nuova chiave di firma
  undelivered: "{count, plural, one {# non recapitato} many {# non recapitati} other {# non recapitati}}"
  deleteText: Verranno eliminati la ricerca, il suo feed e i suoi avvisi.

profiles:
  title: Profili
  lead: Un profilo ricorda la tua lingua, la tua valuta e i tuoi gusti, e ordina i risultati su misura per te.
  profile: Profilo
  guest: Ospite
  guestHint: Come ospite, non viene appreso nulla su di te. Crea o scegli un profilo per avere risultati su misura.
  new: Nuovo profilo
  taken: Esiste già un profilo con questo nome.
  deleteWarning: Il profilo sarà eliminato con tutto ciò che ha appreso.
  units: Unità
  systems:
    usual: In base alla lingua
    metric: Sistema metrico
    imperial: Miglia, piedi e libbre
  learns: Impara dalle mie ricerche e dagli annunci che apro
  stereotypes: Tipi di utente
  stereotypesHint: Parti da ciò che preferiscono le persone come te. Un tipo di utente impara anche dai profili che lo scelgono.
  newStereotype: Nuovo tipo di utente
  restore: Ripristina l’originale
  preferences: Le mie preferenze
  preferencesHint: Contano più del tipo di utente e di ciò che viene appreso.
  addPreference: Aggiungi preferenza
  wish: Desiderio
  wishes:
    like: preferibilmente
    avoid: meglio di no
    low: meglio se basso
    high: meglio se alto
    near: vicino a
  importance: Importanza
  learned: Cosa è stato appreso
  nothingLearned: Qui non è stato ancora appreso nulla.
  erase: Cancella quanto appreso su {attribute}
  eraseAll: Cancella tutti i dati appresi

editor:
  title: Domini
  lead: Un dominio descrive cosa contiene un record e come lo chiamano le pagine in ogni lingua.
  new: Nuovo dominio
  create: Crea
  samples: Pagine di esempio
  samplesHint: Facoltativo. Gli attributi vengono proposti in base ai record di pagine web salvate.
  builtIn: Integrato
  own: Personale
  broken: Contiene errori
  attributeCount: "{count, plural, one {# attributo} many {# di attributi} other {# attributi}}"
  copyHint: Questo dominio è integrato. Salvando crei una tua copia, che lo sostituisce.
  readOnly: La cartella di questo dominio non è stata indicata al server, quindi le modifiche non si possono salvare.
  unsaved: Modifiche non salvate
  undo: Annulla
  discard: Scarta le modifiche
  conflict: "Modifiche su disco nel frattempo: {files}"
  keepMine: Mantieni la mia versione
  attributes: Attributi
  words: Parole
  diagram: Diagramma
  files: File
  addAttribute: Nuovo attributo
  apply: Applica
  type: Tipo
  types:
    text: Testo
    term: Termine
    number: Numero
    money: Importo
    quantity: Misura
    date: Data
    phone: Telefono
    place: Luogo
    image: Immagine
  like: Basato su
  likeHint: Riprende le impostazioni di un attributo integrato e le sue parole in tutte le lingue.
  terms: Termini
  newTerm: Nuovo termine
  termsHint: Uno per riga. Fai rientrare un termine per metterlo sotto uno più generale.
  names: I termini sono nomi propri
  many: Un record può averne più di uno
  shared: Una pagina può indicarlo una volta per tutti i suoi record
  range: Valori plausibili
  cardinality: Quante volte compare in un record
  frequency: Frequenza
  min: Minimo
  average: Media
  max: Massimo
  lists:
    topics: Parole chiave
    actions: Pulsanti
    against: Parole a sfavore
    keywords: Etichette
    rivals: Etichette di valori simili
    counters: Parole dopo un numero
    markers: Parole dentro un valore
  wordsHint: Separa le parole con virgole. Un * finale ammette qualsiasi desinenza. Le parole in grigio sono ereditate.
  everyLanguage: Tutte le lingue
  addLanguage: Aggiungi lingua
  machineMade: Automatico
  missing: Mancante
  onlyOpen: Solo mancanti e automatiche
  translate: Traduci
  translateHint: Completa automaticamente le altre lingue. Ciò che ha scritto una persona resta invariato.
  translated: "Tradotte: {made, number}. Non tradotte: {left, number}."
  has: ha
  legend: I numeri indicano quante volte un attributo compare in un record (minimo:media:massimo). Una linea doppia indica più valori.
  download: Scarica
  preview: Anteprima
  previewHint: Scegli una pagina per vedere cosa estrae questo dominio mentre lo modifichi.
  upload: Carica
  paste: Incolla HTML
  stored: Pagina archiviata
  recordCount: "{count, plural, one {# record} many {# di record} other {# record}}"
  recognized: Riconosciuta
  unrecognized: Questa pagina non è riconosciuta come parte del dominio. Aggiungi parole chiave nella sua lingua.
  suggestions: Parole sconosciute in questa pagina

label:
  title: Annotazione
  lead: Controlla cosa è stato letto da una pagina. Le correzioni valgono subito per quel sito e addestrano il dominio.
  empty: Ancora nessuna pagina da annotare
  emptyHint: Lascia che Polyglean scelga tra le pagine archiviate, oppure caricane una che hai salvato.
  choose: Scegli pagine archiviate
  added: "{count, plural, =0 {Non ci sono altre pagine archiviate} one {# pagina aggiunta} many {# di pagine aggiunte} other {# pagine aggiunte}}"
  correct: Correggi questa pagina
  upload: Carica una pagina
  address: Indirizzo
  addressHint: Da dove è stata salvata la pagina. Indica il sito e il paese.
  page: Pagina
  doubt: Incertezza
  labelled: Annotata
  progress: "Annotate: {done, number} su {count, number}"
  styles: Stili della pagina
  verdict: La pagina contiene annunci?
  fit: Contiene annunci
  unfit: Nessun annuncio
  kind: Tipo di pagina
  kinds:
    list: Un elenco
    detail: Un solo annuncio
  attributes: Attributi
  record: Record {number, number} di {count, number}
  previous: Record precedente
  next: Record successivo
  addRecord: Aggiungi record
  removeRecord: Rimuovi questo record
  corrected: Corretto
  selectFirst: Seleziona un valore nella pagina, poi fai clic sul suo attributo.
  take: Usa il testo selezionato per {attribute}
  type: Digita {attribute}
  typeHint: Scrivilo come apparirebbe nella pagina, con l’unità o la valuta.
  clear: Cancella {attribute}
  absent: non indicato
  noValue: Questo testo non contiene un valore per {attribute}.
  apply: Correggi così anche gli altri record
  applied: Gli altri record sono stati riletti.
  teach: Applica le mie correzioni alle altre pagine di questo sito
  save: Salva e continua
  savedAndUpdated: "{count, plural, one {Salvato. # annuncio archiviato è stato aggiornato.} many {Salvato. # di annunci archiviati sono stati aggiornati.} other {Salvato. # annunci archiviati sono stati aggiornati.}}"
  guidelines: Linee guida
  rules:
    fit: Una pagina contiene annunci se il suo contenuto principale è una o più offerte. Articoli, forum e home page non ne contengono.
    records: In un elenco, ogni offerta è un record. Nella pagina di un’offerta, tralascia le offerte simili.
    stated: Annota solo ciò che la pagina indica, anche in un titolo sopra l’elenco. Non tirare mai a indovinare.
    selection: Seleziona il valore con l’unità o la valuta, ma senza l’etichetta.
    price: Il prezzo è quello richiesto ora, non un vecchio prezzo, una rata o un prezzo al metro quadro.
    complete: Controlla ogni record prima di salvare. Disattiva gli attributi che non controllerai.
    teach: Correggi due record diversi tra loro e lascia che Polyglean corregga gli altri allo stesso modo.
