name: Immobili
keywords: [immobile, immobili, immobiliar*, appartament*, case in vendita, case in affitto, abitazion*, monolocal*,
  bilocal*, trilocal*, quadrilocal*, locali, vani, camere da letto, bagni, superficie, classe energetica,
  spese condominiali, riscaldamento autonomo, riscaldamento centralizzato, ascensore, cantina, posto auto,
  cucina abitabile, angolo cottura, soggiorno, ripostiglio, planimetria, ristrutturato, da ristrutturare,
  libero al rogito, anno di costruzione, villetta]
actions: [contatta l'agenzia, contatta l'inserzionista, contatta agenzia, richiedi visita, richiedi una visita,
  prenota una visita, fissa un appuntamento, richiedi informazioni, richiedi info, mostra telefono, mostra numero,
  invia messaggio, invia richiesta, proponi un prezzo, calcola mutuo, salva annuncio]
against: [hotel, albergo, alberghi, agriturism*, ostello, bed and breakfast, casa vacanze, case vacanze, case vacanza,
  affitti brevi, a notte, per notte, notti, ospiti, colazione inclusa, mezza pensione, pensione completa,
  cancellazione gratuita, tassa di soggiorno, data di arrivo, quotazioni immobiliari, andamento dei prezzi,
  mercato immobiliare, guida al mutuo, migliori mutui, notizie, idee di arredo, vacanza, vacanze, soggiorni,
  dove dormire, affittacamere, alloggi turistici, prezzi al mq, prezzi delle case, prezzi case, valori immobiliari,
  borsino, statistiche, agenzie immobiliari, elenco agenzie, mutui]
attributes:
  title:
    markers: [appartamento, monolocale, bilocale, trilocale, quadrilocale, plurilocale, attico, mansarda, villa,
      villetta, casa indipendente, terratetto, rustico, casale, in vendita, in affitto, vendesi, affittasi, luminoso,
      ristrutturato, ampio, elegante, signorile, panoramico, con terrazzo, con giardino]
  offer:
    name: Contratto
    keywords: [contratto, tipo di contratto, tipo di offerta, tipo annuncio]
    rivals: [punto vendita, punti vendita]
    terms:
      rent: [affitto, affitti, in affitto, affittasi, affittiamo, affittare, si affitta, locazione, in locazione,
        canone, canone mensile, canone di locazione, pigione]
      sale: [vendita, vendite, in vendita, vendesi, vendo, vendiamo, si vende, comprare, compra, acquisto,
        prezzo di vendita]
  price:
    name: Prezzo
    keywords: [canone, canone mensile, canone di locazione, affitto, affitto mensile, pigione, pigione netta,
      prezzo d'acquisto, prezzo base, base d'asta]
    rivals: [spese condominiali, spese condominio, spese di condominio, condominio, spese accessorie,
      spese riscaldamento, utenze, cauzione, deposito cauzionale, provvigione, mutuo, rata mutuo, IMU,
      rendita catastale, prezzo al mq, prezzo al m², prezzo/mq, al metro quadro, rilancio minimo, box a parte]
  area:
    name: Superficie
    keywords: [superficie, sup., superficie commerciale, superficie abitabile, superficie calpestabile,
      superficie utile, metratura, metri quadri, mq, dimensione, commerciali, calpestabili]
    rivals: [terreno, superficie terreno, lotto, giardino, superficie giardino, terrazzo, terrazza, balcone, cucina,
      soggiorno, box, garage, cantina, cortile, corte, parco, scoperto]
  rooms:
    name: Locali
    keywords: [locali, vani, stanze, numero locali, numero di locali, n. locali, numero vani, n. vani]
    counters: [locali, locale, loc., vani, vano, stanze]
    terms:
      1: [monolocale, monolocali, monovano]
      2: [bilocale, bilocali, bivani, bivano]
      3: [trilocale, trilocali, trivani, trivano]
      4: [quadrilocale, quadrilocali, quadrivani, quadrivano]
      5: [pentalocale, pentavani, cinquelocali]
      6: [esalocale, esavani]
  bedrooms:
    name: Camere da letto
    keywords: [camere da letto, camere, camere letto, numero camere, n. camere, stanze da letto]
    rivals: [posti letto]
    counters: [camere da letto, camera da letto, camere, camera, cam., camere letto, stanze da letto, stanza da letto]
    terms:
      2: [bicamere]
      3: [tricamere]
  bathrooms:
    name: Bagni
    keywords: [bagni, bagno, numero bagni, n. bagni, servizi igienici]
    counters: [bagni, bagno, servizi]
    terms:
      2: [doppi servizi, doppio servizio, biservizi]
      3: [tripli servizi]
  type:
    name: Tipologia
    keywords: [tipologia, tipo di immobile, tipo immobile, tipologia immobile]
    rivals: [piano terreno, pian terreno, superficie terreno]
    terms:
      apartment: [appartamento, appartamenti, app.to, alloggio, bilocale, trilocale, quadrilocale, plurilocale,
        mansarda]
      studio: [monolocale, monolocali, monovano, loft]
      penthouse: [attico, attici, superattico]
      maisonette: [duplex, appartamento su due livelli]
      house: [casa, villetta, villino, rustico, casale, cascina, terratetto, casolare]
      detached: [casa indipendente, casa singola, unifamiliare, villa singola, villa unifamiliare]
      semi-detached: [bifamiliare, villa bifamiliare, casa semindipendente, porzione di bifamiliare]
      terraced: [villetta a schiera, villa a schiera, casa a schiera, villette a schiera]
      villa: [villa, ville]
      bungalow: [bungalow]
      room: [stanza singola, stanza in affitto, camera singola, posto letto]
      land: [terreno, terreni, terreno edificabile, terreno agricolo]
  floor:
    name: Piano
    keywords: [piano]
    rivals: [piani, totale piani, piani edificio, piano cottura, livelli]
    counters: [piano, "° piano", º piano]
    terms:
      0: [piano terra, pianterreno, pian terreno, piano terreno, piano rialzato, piano T]
      1: [primo piano, piano primo]
      2: [secondo piano, piano secondo]
      3: [terzo piano, piano terzo]
      4: [quarto piano, piano quarto]
      5: [quinto piano, piano quinto]
  features:
    name: Caratteristiche
    labels: { outdoors: spazi esterni, building: edificio, interior: interni }
    keywords: [caratteristiche, altre caratteristiche, dotazioni, accessori]
    terms:
      balcony: [balcone, balconi, poggiolo]
      terrace: [terrazzo, terrazza, terrazzi]
      garden: [giardino, giardino privato]
      pool: [piscina]
      sea-view: [vista mare, vista sul mare]
      parking: [posto auto, posti auto, parcheggio]
      garage: [garage, box auto, box, autorimessa]
      lift: [ascensore]
      cellar: [cantina, cantinola]
      step-free: [accesso per disabili, accesso disabili, senza barriere architettoniche]
      new-build: [nuova costruzione, in costruzione]
      furnished: [arredato, arredata, ammobiliato, ammobiliata]
      fitted-kitchen: [cucina arredata, cucina attrezzata]
      air-conditioning: [aria condizionata, climatizzato, climatizzatore, condizionatore]
      fireplace: [camino, caminetto]
      underfloor-heating: [riscaldamento a pavimento]
      pets-allowed: [animali ammessi, si accettano animali, animali consentiti]
