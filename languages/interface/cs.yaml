# The app's text in Czech. Model-written.

common:
  add: Přidat
  back: Zpět
  cancel: Zrušit
  close: Zavřít
  copy: Kopírovat
  copied: Zkopírováno
  delete: Smazat
  edit: Upravit
  remove: Odebrat
  save: Uložit
  saved: Uloženo
  retry: Zkusit znovu
  loading: Načítání…
  actions: Akce
  name: Název
  domain: Oblast
  attribute: Atribut
  value: Hodnota
  site: Web
  search: Hledat
  menu: Menu
  skip: Přejít na obsah
  language: Jazyk
  currency: Měna
  units: Jednotky
  automatic: Automaticky
  darkMode: Tmavý režim
  signIn: Přihlásit se
  token: Přístupový token
  tokenHint: Tento server vyžaduje token, se kterým byl spuštěn.

errors:
  title: Něco se nepovedlo
  offline: Server neodpovídá. Zkontrolujte, zda Polyglean stále běží.
  notFound: Tato stránka neexistuje
  wrongToken: Toto není token tohoto serveru.

search:
  title: Prohledejte všechny weby ve svém jazyce
  query: Dotaz
  placeholder: "Například: {example}"
  useSuggestion: Použít „{suggestion}“
  reset: Vymazat
  syntax: Jak napsat dotaz
  syntaxText: Porovnávejte atributy s hodnotami, spojujte podmínky slovy {and}, {or}, {xor} a {not} a seskupujte je do závorek. Použít můžete jakýkoli jazyk, měnu i jednotku.
  builder: Průvodce dotazem
  condition: Podmínka {number}
  comparison: Porovnání
  connective: Spojka
  anyText: Libovolný text
  hasValue: má hodnotu
  addCondition: Přidat podmínku
  group: Dát do závorek
  regroup: Přesunout závorky
  about: O atributu {attribute}
  calledOnPages: "Názvy na stránkách: {words}"
  help:
    text: Text tak, jak je uveden na stránce.
    term: Rozpozná se v každém jazyce.
    number: Číslo.
    money: Částka. Jiné měny a období se přepočítají.
    quantity: Veličina. Jiné jednotky se přepočítají.
    date: Rok, měsíc nebo den, například 2025-03-31.
    phone: Telefonní číslo.
    place: Název obce nebo regionu v libovolném jazyce.
    image: Obrázek.
  prefers: "{stereotype} upřednostňuje: {preference}"
  low: málo
  high: hodně
  shun: ne {value}
  near: kolem {value}
  filters: Filtry
  moreFilters: Další filtry
  min: Od
  max: Do
  period: Období
  anyPeriod: Libovolné období
  per: { hour: za hodinu, day: za den, week: za týden, month: za měsíc, year: za rok }
  showMore: Zobrazit více
  showLess: Zobrazit méně
  includeGone: Včetně odstraněných inzerátů
  count: "{count, plural, one {# inzerát} few {# inzeráty} many {# inzerátu} other {# inzerátů}}"
  removeCondition: Odebrat podmínku {condition}
  sort: Seřadit
  sortDefault: Výchozí řazení
  sortBest: Nejlepší pro mě
  sortNewest: Od nejnovějších
  ascending: "{attribute}: vzestupně"
  descending: "{attribute}: sestupně"
  needsProfile: Vyberte profil s preferencemi a uvidíte, co se pro vás hodí nejvíc.
  why: Proč se pro vás hodí
  view: Zobrazení
  cards: Dlaždice
  table: Tabulka
  charts: Grafy
  export: Exportovat
  includeDuplicates: Včetně duplicit
  select: "Vybrat: {title}"
  selected: "Vybráno: {count, number}"
  showSelected: Zobrazit vybrané
  differences: Jen rozdíly
  pages: Stránky
  previous: Předchozí stránka
  next: Další stránka
  noMatches: Žádné výsledky
  noMatchesText: Odeberte podmínku nebo rozšiřte rozsah.
  noListings: Zatím žádné inzeráty
  noListingsText: Přidejte web a Polyglean z něj inzeráty posbírá.
  addSite: Přidat web
  converted: ≈ označuje hodnotu přepočtenou z měny nebo jednotky inzerátu.
  rates: Kurzy ze dne {date}.

listing:
  untitled: Inzerát bez názvu
  gone: Odstraněný
  goneSince: Tento inzerát už od {date} na původním webu není.
  offers: "{count, plural, one {# nabídka} few {# nabídky} many {# nabídky} other {# nabídek}}"
  thisOffer: Tato nabídka
  notSame: Není stejná
  separated: Obě nabídky se teď zobrazují zvlášť.
  source: Zobrazit na {site}
  details: Podrobnosti
  original: Na stránce
  showOnPage: Ukázat na uložené stránce
  storedPage: Uložená stránka
  storedPageText: Stav ze dne {date}. Každá hodnota je vyznačena tam, kde byla nalezena.
  firstSeen: První výskyt
  lastSeen: Poslední výskyt
  history: Historie
  back: Znovu v nabídce
  priceHistory: Vývoj ceny

market:
  title: Trh
  by: Seskupit podle
  listings: Inzeráty
  median: Medián
  lowerQuartile: Dolní kvartil
  upperQuartile: Horní kvartil
  rest: Jiné nebo neuvedeno
  middleHalf: Prostřední polovina
  distribution: "{attribute}: rozložení"
  against: "{y} vs. {x}"
  horizontal: Vodorovná osa
  recurring: Měsíčně
  once: Jednorázově
  noFigures: K těmto inzerátům nejsou žádné číselné údaje.
  outliers: "Mimo graf: {count, number}"
  standing: Hodnocení ceny
  low: Pod tržní cenou
  typical: Obvyklá cena
  high: Nad tržní cenou
  cheaperThan: "Nižší než u {share} srovnatelných inzerátů (porovnáno: {count, number})."
  dearerThan: "Vyšší než u {share} srovnatelných inzerátů (porovnáno: {count, number})."
  comparedBy: Kritéria srovnání

sources:
  title: Zdroje
  lead: Weby, ze kterých pocházejí vaše inzeráty.
  files: Uložené soubory
  addresses: Adresy
  addressesHint: Každá na vlastní řádek. Úvodní stránka zastupuje celý web, hledání své výsledky.
  options: Další možnosti
  delay: Sekundy mezi požadavky
  maxPages: Nejvyšší počet stránek
  details: Otevírat stránku každého inzerátu
  start: Spustit
  stop: Zastavit
  resume: Pokračovat
  refresh: Aktualizovat
  state:
    waiting: Čeká
    running: Prochází se
    imported: Importováno
    complete: Dokončeno
    partial: Některé stránky selhaly
    unfinished: Zastaveno
    blocked: Zablokováno
    unreachable: Nedostupné
  progress: "Stránky: {pages, number} · Nové inzeráty: {added, number}"
  recordsFell: Počet nalezených inzerátů klesl dne {date} z {usual, number} na {now, number}.
  fieldFell: Podíl inzerátů s atributem „{attribute}“ klesl dne {date} z {usual, number, percent} na {now, number, percent}.
  fallText: Web se možná změnil. Nic se neoznačí jako odstraněné, dokud se stav nevrátí k normálu nebo pokles nepřijmete.
  accept: Přijmout
  prune: Smazat odstraněné inzeráty
  deleteTitle: Smazat {site}?
  deleteText: "Trvale smažete {count, plural, one {# inzerát} few {# inzeráty} many {# inzerátu} other {# inzerátů}} včetně historie."
  discover: Najít weby
  directory: Stránka s katalogem webů
  like: Weby podobné této stránce
  useSearch: Použít vyhledávač
  noSearch: K tomu spusťte server s nastavenou proměnnou {one} nebo {other}.
  discovered: Nalezené weby
  checked: "Prověřeno: {checked, number} z {candidates, number} · Vhodné: {fit, number}"
  crawlAll: Projít všechny

saved:
  title: Uložená hledání
  lead: Mějte přehled o nových inzerátech a slevách.
  save: Uložit hledání
  none: Zatím žádná uložená hledání
  noneText: Něco vyhledejte a pak zvolte „{button}“.
  whenNews: Novinky přicházejí po obnovení zdroje. Aby se to dělo samo, spusťte server s volbou {option}.
  nothingYet: Zatím nic nového
  match: Nový
  cut: Zlevněno
  more: Zobrazit více
  feed: Kanál Atom
  webhook: Webhook
  webhookHint: Nepovinné. Každé upozornění se odešle i na tuto adresu.
  secret: Podpisový klíč
  secretOnce: Zkopírujte si ho hned. Znovu se nezobrazí.
  newSecret: Vytvořit nový podpisový klíč
  undelivered: "Nedoručeno: {count, number}"
  deleteText: Smažete hledání, jeho kanál i upozornění.

profiles:
  title: Profily
  lead: Profil si pamatuje váš jazyk, měnu a vkus a umožňuje řadit výsledky vám na míru.
  profile: Profil
  guest: Host
  guestHint: V režimu hosta se o vás Polyglean nic neučí. Pro výsledky na míru si vytvořte nebo vyberte profil.
  new: Nový profil
  taken: Profil s tímto názvem už existuje.
  deleteWarning: Profil bude smazán se vším, co se naučil.
  units: Jednotky
  systems:
    usual: Podle jazyka
    metric: Metrické
    imperial: Míle, stopy a libry
  learns: Učit se z mých hledání a inzerátů, které otevřu
  stereotypes: Typy uživatelů
  stereotypesHint: Začněte tím, čemu dávají přednost lidé jako vy. Typ uživatele se také učí z profilů, které si ho zvolí.
  newStereotype: Nový typ uživatele
  restore: Obnovit původní
  preferences: Moje preference
  preferencesHint: Mají větší váhu než typ uživatele i naučené preference.
  addPreference: Přidat preferenci
  wish: Přání
  wishes:
    like: nejraději
    avoid: raději ne
    low: čím méně, tím lépe
    high: čím více, tím lépe
    near: kolem
  importance: Důležitost
  learned: Naučené preference
  nothingLearned: Zatím tu není nic naučeného.
  erase: Vymazat naučené o atributu {attribute}
  eraseAll: Vymazat vše naučené

editor:
  title: Oblasti
  lead: Oblast určuje, co záznam obsahuje a jak to stránky v jednotlivých jazycích nazývají.
  new: Nová oblast
  create: Vytvořit
  samples: Ukázkové stránky
  samplesHint: Nepovinné. Atributy se navrhnou podle záznamů na uložených webových stránkách.
  builtIn: Vestavěná
  own: Vlastní
  broken: Obsahuje chyby
  attributeCount: "{count, plural, one {# atribut} few {# atributy} many {# atributu} other {# atributů}}"
  copyHint: Tato oblast je vestavěná. Uložením vznikne vaše vlastní kopie, která ji nahradí.
  readOnly: Serveru nebyla zadána složka této oblasti, změny proto nelze uložit.
  unsaved: Neuložené změny
  undo: Vrátit zpět
  discard: Zahodit změny
  conflict: "Mezitím změněno na disku: {files}"
  keepMine: Ponechat moji verzi
  attributes: Atributy
  words: Slova
  diagram: Diagram
  files: Soubory
  addAttribute: Nový atribut
  apply: Použít
  type: Typ
  types:
    text: Text
    term: Pojem
    number: Číslo
    money: Částka
    quantity: Veličina
    date: Datum
    phone: Telefon
    place: Místo
    image: Obrázek
  like: Podle vzoru
  likeHint: Převezme nastavení vestavěného atributu a jeho slova ve všech jazycích.
  terms: Pojmy
  newTerm: Nový pojem
  termsHint: Každý na vlastní řádek. Odsazením zařadíte pojem pod obecnější.
  names: Pojmy jsou vlastní jména
  many: Záznam jich může mít více
  shared: Stránka ho může uvést jednou pro všechny záznamy
  range: Věrohodné hodnoty
  cardinality: Kolikrát ho záznam uvádí
  frequency: Četnost
  min: Minimum
  average: Průměr
  max: Maximum
  lists:
    topics: Klíčová slova
    actions: Tlačítka
    against: Slova proti
    keywords: Popisky
    rivals: Popisky podobných hodnot
    counters: Slova za číslem
    markers: Slova uvnitř hodnoty
  wordsHint: Slova oddělujte čárkami. Znak * na konci povolí libovolnou koncovku. Šedá slova jsou zděděná.
  everyLanguage: Všechny jazyky
  addLanguage: Přidat jazyk
  machineMade: Strojové
  missing: Chybí
  onlyOpen: Jen chybějící a strojová
  translate: Přeložit
  translateHint: Strojově doplní další jazyky. Co napsal člověk, zůstane zachováno.
  translated: "Přeloženo: {made, number}. Nepřeloženo: {left, number}."
  has: má
  legend: Čísla říkají, kolikrát záznam atribut uvádí (minimum:průměr:maximum). Dvojitá čára znamená více hodnot.
  download: Stáhnout
  preview: Náhled
  previewHint: Vyberte stránku a během úprav uvidíte, co z ní tato oblast vyčte.
  upload: Nahrát
  paste: Vložit HTML
  stored: Uložená stránka
  recordCount: "{count, plural, one {# záznam} few {# záznamy} many {# záznamu} other {# záznamů}}"
  recognized: Rozpoznáno
  unrecognized: Tato stránka nebyla rozpoznána jako součást oblasti. Přidejte klíčová slova v jejím jazyce.
  suggestions: Neznámá slova na této stránce

label:
  title: Anotace
  lead: Zkontrolujte, co se ze stránky vyčetlo. Opravy se na daném webu projeví ihned a trénují oblast.
  empty: Zatím žádné stránky k anotaci
  emptyHint: Nechte Polyglean vybrat z uložených stránek, nebo nahrajte vlastní.
  choose: Vybrat uložené stránky
  added: "{count, plural, =0 {Žádné další stránky nejsou uloženy} one {Přidána # stránka} few {Přidány # stránky} many {Přidáno # stránky} other {Přidáno # stránek}}"
  correct: Opravit tuto stránku
  upload: Nahrát stránku
  address: Adresa
  addressHint: Odkud byla stránka uložena. Určuje web a zemi.
  page: Stránka
  doubt: Nejistota
  labelled: Anotováno
  progress: Anotováno {done, number} z {count, number}
  styles: Vlastní styly stránky
  verdict: Obsahuje stránka inzeráty?
  fit: Obsahuje inzeráty
  unfit: Bez inzerátů
  kind: Druh stránky
  kinds:
    list: Seznam
    detail: Jeden inzerát
  attributes: Atributy
  record: Záznam {number, number} z {count, number}
  previous: Předchozí záznam
  next: Další záznam
  addRecord: Přidat záznam
  removeRecord: Odebrat tento záznam
  corrected: Opraveno
  selectFirst: Označte hodnotu na stránce a pak klikněte na její atribut.
  take: Použít označený text pro atribut {attribute}
  type: "Zadat: {attribute}"
  typeHint: Zapište hodnotu jako na stránce, s jednotkou nebo měnou.
  clear: "Vymazat: {attribute}"
  absent: neuvedeno
  noValue: Tento text neobsahuje hodnotu atributu {attribute}.
  apply: Stejně opravit ostatní záznamy
  applied: Ostatní záznamy byly načteny znovu.
  teach: Použít moje opravy na dalších stránkách tohoto webu
  save: Uložit a pokračovat
  savedAndUpdated: "Uloženo. {count, plural, one {Byl aktualizován # uložený inzerát} few {Byly aktualizovány # uložené inzeráty} many {Bylo aktualizováno # uloženého inzerátu} other {Bylo aktualizováno # uložených inzerátů}}."
  guidelines: Pokyny
  rules:
    fit: Stránka obsahuje inzeráty, pokud je jejím hlavním obsahem jedna nebo více nabídek. Články, fóra a úvodní stránky žádné neobsahují.
    records: V seznamu je každá nabídka jeden záznam. Na stránce nabídky vynechte podobné nabídky.
    stated: Anotujte jen to, co stránka uvádí, třeba i v nadpisu nad seznamem. Nikdy nehádejte.
    selection: Označte hodnotu s jednotkou nebo měnou, ale bez popisku.
    price: Cena je aktuálně požadovaná částka, ne stará cena, splátka ani cena za metr čtvereční.
    complete: Před uložením zkontrolujte každý záznam. Atributy, které kontrolovat nebudete, vypněte.
    teach: Opravte dva odlišné záznamy a nechte Polyglean stejně opravit ostatní.
