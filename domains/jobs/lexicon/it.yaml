name: Lavoro
keywords: [offerta di lavoro, offerte di lavoro, annunci di lavoro, posizioni aperte, posizione aperta, candidat*,
  requisiti, mansioni, responsabilità, si offre, si richiede, cosa offriamo, cerchiamo, cercasi, ricerchiamo,
  selezioniamo, la risorsa, azienda cliente, assunzione, inquadramento, CCNL, retribuzione, RAL, sede di lavoro,
  orario di lavoro, tempo indeterminato, tempo determinato, titolo di studio, ambosessi, entrambi i sessi,
  agenzia per il lavoro, automunito, categorie protette]
actions: [candidati, candidati ora, candidati subito, candidati adesso, invia candidatura, invia la tua candidatura,
  invia CV, invia il tuo CV, inviare curriculum, rispondi all'annuncio, rispondi all'offerta, candidatura semplice,
  candidatura facile, salva offerta, salva lavoro]
against: [quanto guadagna, stipendio medio, stipendi medi, guida agli stipendi, calcolo stipendio netto,
  modelli di curriculum, modello di CV, esempio di curriculum, come scrivere, come diventare, cerco lavoro, mi offro,
  offresi, consigli di carriera, domande di colloquio, recensioni dei dipendenti, recensioni aziende, com'è lavorare,
  tasso di disoccupazione, notizie, curriculum di, banca dati CV, profili, cerca candidati, stipendi,
  agenzie per il lavoro, agenzie interinali, lavorare in, recensioni, opinioni, consigli]
attributes:
  title:
    name: Posizione
    keywords: [posizione, ruolo, mansione, figura professionale, qualifica, figura ricercata]
    markers: [m/f, f/m, m/f/x, ambosessi, addett*, agente, agenti, aiuto cuoco, amministrativ*, analista, animator*,
      apprendist*, architett*, assemblator*, assistent*, attrezzist*, autist*, avvocat*, baby sitter, badante, bagnino,
      banconist*, barista, baristi, cablator*, camerier*, capo, capocantiere, caporeparto, capoturno, carpentier*,
      carrellist*, carrozziere, cassier*, centralinist*, chef, collaborator*, collaudator*, colf, commerciale,
      commercialista, commesso, commessa, commessi, conducente, consulent*, contabil*, coordinator*, coordinatric*,
      corriere, cuoco, cuoca, cuochi, custode, dentista, direttor*, direttric*, dirigente, disegnator*, docente,
      docenti, educator*, educatric*, elettricist*, elettrauto, escavatorist*, estetista, fabbro, facchin*, falegnam*,
      farmacist*, fattorin*, fisioterapist*, formator*, fresator*, frigorist*, geometra, gestore, giardinier*,
      gommista, governante, grafico, gruista, guardia giurata, idraulico, igienista, imbianchino, impiegat*,
      infermier*, informatore, ingegner*, insegnant*, installator*, ispettor*, istruttor*, lavapiatti, logopedista,
      macellai*, magazzinier*, manovale, manutentor*, meccanico, medico, medici, montator*, mulettist*, murator*,
      neolaureat*, operaio, operaia, operai, operator*, operatric*, OSS, ottico, panettier*, parrucchier*, pasticcer*,
      perito, pizzaiol*, portiere, praticante, progettist*, programmator*, promotor*, psicolog*, ragionier*,
      rappresentante, receptionist, redattor*, responsabile, revisore, ricercator*, saldator*, sarta, sarto,
      scaffalist*, segretari*, sistemist*, specialist*, stagist*, supervisore, sviluppator*, tecnico, tecnici,
      tirocinant*, tornitor*, traduttor*, tubista, venditor*, venditric*, verniciator*, veterinari*]
  company:
    name: Azienda
    keywords: [azienda, società, datore di lavoro, nome azienda, ragione sociale, ente, inserzionista, pubblicato da]
    markers: [S.p.A., SpA, S.r.l., Srl, Srls, S.n.c., Snc, S.a.s., Sas, Scarl, Soc. Coop., Sagl, cooperativa, onlus,
      gruppo, banca, ospedale, clinica, fondazione, università, istituto, studio, consorzio, agenzia per il lavoro,
      filiale di, servizi, industrie, officine, F.lli, azienda riservata]
  location:
    name: Sede di lavoro
    keywords: [sede di lavoro, luogo di lavoro, sede, zona di lavoro]
    markers: [da remoto, remoto, da casa, telelavoro, tutta Italia, territorio nazionale, più sedi, estero]
  salary:
    name: Retribuzione
    keywords: [retribuzione, stipendio, salario, RAL, compenso, paga, retribuzione annua lorda, fascia retributiva,
      range retributivo, trattamento economico, fisso mensile, lordo, lordi, netto, netti]
    rivals: [stipendio medio, retribuzione media, stipendio stimato, bonus, premio, premi, provvigioni, incentivi,
      indennità, buoni pasto, ticket, welfare, capitale sociale, fatturato]
  employment:
    name: Contratto
    keywords: [contratto, tipo di contratto, tipologia contrattuale, tipo di impiego, orario, orario di lavoro,
      disponibilità oraria]
    terms:
      full-time: [tempo pieno]
      part-time: [tempo parziale, part-time, mezza giornata]
      permanent: [tempo indeterminato, indeterminato, posto fisso]
      temporary: [tempo determinato, determinato, somministrazione, interinale, temporaneo, stagionale, a chiamata,
        sostituzione maternità]
      freelance: [libero professionista, partita IVA, lavoro autonomo, libera professione, a progetto, co.co.co.]
      internship: [tirocinio, stage, stagista, praticantato]
      apprenticeship: [apprendistato, apprendista]
  workplace:
    name: Modalità di lavoro
    keywords: [modalità di lavoro, modalità]
    terms:
      remote: [da remoto, remoto, telelavoro, lavoro da casa, a distanza]
      hybrid: [ibrido, ibrida, lavoro ibrido, smart working parziale, parzialmente da remoto]
      on-site: [in sede, in presenza, in ufficio]
  posted:
    name: Data di pubblicazione
    keywords: [data di pubblicazione, data pubblicazione, pubblicato, pubblicato il, pubblicata il, inserito il,
      data inserimento, data, aggiornato il]
    rivals: [scadenza, data di scadenza, scade il, entro il, valido fino al, data di inizio, data inizio, inizio lavoro]
  education:
    name: Titolo di studio
    keywords: [titolo di studio, istruzione, formazione, livello di studi]
    terms:
      secondary: [diploma, diploma di maturità, scuola superiore, licenza media, diplomato]
      vocational: [qualifica professionale, diploma professionale, diploma tecnico, istituto professionale]
      bachelor: [laurea, laurea triennale, laurea breve, laureato]
      master: [laurea magistrale, laurea specialistica, laurea vecchio ordinamento]
      doctorate: [dottorato, dottorato di ricerca]
  experience:
    name: Esperienza
    keywords: [esperienza, esperienza richiesta, anni di esperienza, livello di esperienza, anzianità]
    terms:
      entry: [prima esperienza, senza esperienza, primo impiego, neolaureato, neodiplomato]
      junior: [junior, minima esperienza]
      mid: [livello intermedio, livello medio]
      senior: [senior, esperienza pluriennale]
      lead: [responsabile del team, caposquadra, quadro direttivo]
  skills:
    name: Competenze
    keywords: [competenze, competenze richieste, conoscenze, capacità, tecnologie]
