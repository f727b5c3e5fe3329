name: Italiano
numbers:
  1: [un, una, uno]
  2: [due]
  3: [tre]
  4: [quattro]
  5: [cinque]
  6: [sei]
  7: [sette]
  8: [otto]
  9: [nove]
  10: [dieci]
multipliers:
  1000: [mila]
  1000000: [milioni, milione, mln, mio., milioni di, milione di]
  1000000000: [miliardi, miliardo, mld, miliardi di]
currencies:
  EUR: [euro, eur.]
  ITL: [lire, Lit., lire italiane]
  CHF: [franchi, franchi svizzeri, Fr.]
  USD: [dollari, dollaro]
  GBP: [sterline]
units:
  km: [chilometri, chilometro, kilometri]
  mi: [miglia]
  m: [metri, metro, mt.]
  cm: [centimetri]
  in: [pollici, poll.]
  m2: [mq, m.q., metri quadri, metri quadrati, metro quadro, metro quadrato, mtq]
  sqft: [piedi quadrati]
  ha: [ettari, ettaro]
  acre: [acri]
  MB: [megabyte]
  GB: [giga, gigabyte]
  TB: [tera, terabyte]
  kW: [chilowatt]
  PS: [CV, cavalli, cavalli vapore]
  kg: [chili, chilo, chilogrammi]
  g: [grammi, gr.]
  lb: [libbre]
  l: [litri, litro, lt.]
  cc: [centimetri cubi, cmc, c.c.]
  percent: [per cento, percento]
  kmh: [chilometri orari, km orari]
periods:
  hour: [all'ora, l'ora, lordi orari, netti orari, paga oraria, retribuzione oraria, lordi/ora]
  day: [al giorno, giornalieri, giornaliero, giornaliera, a giornata, a notte]
  week: [a settimana, alla settimana, settimanale, settimanali]
  month: [al mese, mensile, mensili, mensilmente, canone mensile, affitto mensile, stipendio mensile, lordi/mese,
    netti/mese]
  year: [all'anno, l'anno, annuo, annui, annua, annue, annuale, annuali, RAL, retribuzione annua lorda, lordi/anno]
durations:
  minute: [minuto, minuti, min.]
  hour: [ora, ore, h]
  day: [giorno, giorni, gg.]
  week: [settimana, settimane, sett.]
  month: [mese, mesi]
  year: [anno, anni]
cues:
  next: [successiva, successivo, successivi, pagina successiva, succ., avanti, prossima, prossima pagina, seguente,
    carica altri, mostra altri risultati]
  previous: [precedente, precedenti, pagina precedente, prec., indietro]
  results: [ordina per, ordina, ordinamento, filtra, filtri, filtra per, risultati, risultati della ricerca,
    risultati per pagina, annunci trovati, prodotti trovati, abbiamo trovato, più recenti, più rilevanti, meno cari,
    prezzo crescente, prezzo decrescente, salva ricerca, salva la ricerca, azzera filtri, rimuovi filtri,
    affina la ricerca, ricerca avanzata]
  related: [annunci simili, annunci correlati, prodotti correlati, prodotti simili, articoli correlati,
    immobili simili, veicoli simili, auto simili, offerte simili, offerte correlate, lavori simili,
    potrebbe interessarti, potrebbero interessarti, ti potrebbe interessare, ti potrebbero interessare,
    potrebbe piacerti, visti di recente, ultimi visti, hanno acquistato anche, hanno visto anche,
    spesso comprati insieme, consigliati per te, scelti per te, ti consigliamo, altri annunci]
  sponsored: [sponsorizzato, sponsorizzata, in evidenza, in vetrina, vetrina, in primo piano, annuncio top, pubblicità,
    promosso]
  article: [commenti, lascia un commento, scritto da, pubblicato da, postato da, inviato da, rispondi, cita, autore,
    redazione, tempo di lettura, minuti di lettura, leggi anche, riproduzione riservata, discussione, nuovo argomento,
    ultimo messaggio, ha scritto, iscritto dal, articolo precedente]
  chrome: [accedi, registrati, il mio account, area riservata, informativa sulla privacy, informativa privacy,
    gestisci cookie, note legali, termini e condizioni, condizioni generali, chi siamo, dove siamo, contatti,
    assistenza, aiuto, domande frequenti, mappa del sito, tutti i diritti riservati, seguici su,
    iscriviti alla newsletter, inserisci annuncio, pubblica annuncio, lavora con noi, P.IVA]
  more: [dettagli, vedi dettagli, più dettagli, maggiori dettagli, maggiori informazioni, più info, scopri di più,
    scopri, leggi tutto, leggi di più, continua a leggere, vai alla scheda, scheda, vedi annuncio, vedi offerta,
    visualizza, salva, confronta, condividi, aggiungi ai preferiti, anteprima]
  range: [a, fino a, e]
  from: [da, a partire da, oltre, minimo]
  upTo: [fino a, massimo, max., meno di]
  per: [al, a, per, all', alla, ogni]
  negation: ["no", non, senza, privo di, assente]
  today: [oggi, appena pubblicato]
  yesterday: [ieri]
  ago: [fa]
query:
  operators:
    and: [E, ED]
    or: [O, OPPURE]
    xor: [O ESCLUSIVO]
    not: [NON]
    "=": [è, uguale a]
    "!=": [non è, diverso da]
    "<": [meno di, minore di, sotto, prima del]
    "<=": [al massimo, fino a]
    ">": [più di, maggiore di, oltre, dopo il]
    ">=": [almeno, da, dal]
    between: [tra, fra]
    in: [in, è uno di]
    contains: [contiene]
    has: [possiede]
  linkers: [con, per, di, il, la, un, una]
  placeWords: [in, a]
  timeWords: [prima del, dopo il]
  attributes:
    site: [Sito]
    url: [Link]
    country: [Paese]
    language: [Lingua]
    firstSeen: [Prima comparsa]
    lastSeen: [Ultima comparsa]
    status: [Validità]
    group: [Gruppo di duplicati]
  terms: { active: [attivo], gone: [rimosso] }
  units:
    in: [pollici]
    PS: [CV]
  messages:
    noDomain: Il dominio «{text}» non esiste.
    noAttribute: L'attributo «{text}» non esiste.
    noValue: «{text}» non è un valore di {attribute}.
    unknownName: "{attribute}: «{text}» non è un nome noto."
    didYouMean: Intendevi «{name}»?
    chooseFrom: "Scegli tra: {names}."
    noRate: Non c'è un tasso di cambio per «{text}».
    tooLong: Una ricerca può avere al massimo {limit} caratteri.
    tooDeep: Una ricerca può avere al massimo {limit} livelli.
    tooMany: La ricerca ha troppe parole e troppi valori. Togline qualcuno.
    notClosed: Questo {text} non viene chiuso.
    notOpened: Questo {text} non è stato aperto.
    misplaced: «{text}» non può stare qui. Metti il testo con simboli tra virgolette e gli elenchi tra parentesi.
    missingCondition: Qui manca una condizione.
    missingAttribute: Qui manca un attributo.
    missingValue: Qui manca un valore.
    missingWord: Qui manca «{text}».
    wrongOperator: «{text}» non si applica a {attribute}.
    expected: "{attribute} richiede un valore come {example}, non «{text}»."
    ambiguous: «{text}» si può leggere in due modi. Scrivi {first} o {second}.
    listOrNumber: È un numero solo o sono più numeri? Metti uno spazio dopo ogni virgola di un elenco.
    backwardRange: Questo intervallo finisce prima di iniziare.
    assumed: "{attribute}: «{text}» è inteso come {value}."
    matches: "Annunci: {count}"
    converted: ≈ indica i valori convertiti. Tassi di cambio del {date}.
    otherFormats: gli altri formati aggiungono {names}
