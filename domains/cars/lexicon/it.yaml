name: Auto
keywords: [auto, automobil*, autovettur*, vettura, vetture, veicolo, veicoli, auto usate, usato garantito, km 0,
  aziendale, chilometraggio, immatricolazione, alimentazione, carburante, cambio, cilindrata, carrozzeria, porte,
  concessionari*, autosalone, unico proprietario, uniproprietario, tagliandi, tagliandata, revisione, neopatentati,
  classe emissioni, passaggio di proprietà, permuta, equipaggiamento, allestimento, trazione]
actions: [contatta il venditore, contatta venditore, contatta il concessionario, mostra numero, mostra telefono,
  richiedi informazioni, richiedi preventivo, richiedi un preventivo, prenota un test drive, prenota ora,
  blocca il prezzo, calcola la rata, valuta la tua permuta, fissa un appuntamento, invia messaggio, fai una proposta]
against: [moto, motocicl*, ciclomotor*, scooter, quad, barca, barche, gommone, gommoni, nautica, camion, trattore,
  trattori, camper, roulotte, rimorchi, ricambi, ricambio, autoricambi, pneumatici, gomme, autodemolizion*,
  autonoleggio, noleggio auto, prova su strada, recension*, notizie, foto spia, pregi e difetti, assicurazione auto,
  prova, provata, prove su strada, primo contatto, confronto, classifica, migliori auto, novità, scheda tecnica,
  schede tecniche, dati tecnici, forum, noleggio, al giorno, motorino, motorini, maxiscooter]
attributes:
  make:
    name: Marca
    keywords: [marca, costruttore, casa automobilistica]
  model:
    name: Modello
    keywords: [modello]
    rivals: [versione, allestimento]
  year:
    name: Anno
    keywords: [anno, immatricolazione, prima immatricolazione, anno di immatricolazione, anno immatricolazione,
      data di immatricolazione, immatricolata, immatricolato, imm., immatr., anno di produzione, anno di costruzione]
    rivals: [revisione, prossima revisione, ultima revisione, revisionata, collaudo, ultimo tagliando, bollo, scadenza,
      garanzia, pubblicato, inserito il, aggiornato, iscritto dal, pubblica da, utente dal]
  mileage:
    name: Chilometraggio
    keywords: [chilometraggio, chilometri, km, km percorsi, chilometri percorsi, percorrenza, km certificati,
      km originali]
    rivals: [autonomia, distanza, raggio, nel raggio di, da te, garanzia, all'anno, annui, km/anno, km inclusi,
      consumo, consumi, ogni, velocità massima, tagliando a, distribuzione, emissioni]
  fuel:
    name: Alimentazione
    keywords: [alimentazione, carburante, tipo di carburante, combustibile, motore]
    rivals: [alzacristalli elettrici, vetri elettrici, specchietti elettrici, specchietti laterali elettrici,
      retrovisori elettrici, sedili elettrici, sedile elettrico, regolazione elettrica, tetto elettrico,
      tetto apribile elettrico, portellone elettrico, portellone posteriore elettrico, servosterzo elettrico,
      freno a mano elettrico, freno di stazionamento elettrico, capote elettrica, autonomia elettrica,
      impianto elettrico, blu elettrico]
    terms:
      petrol: [benzina, benz., benzina verde]
      diesel: [diesel, gasolio, turbodiesel]
      electric: [elettrica, elettrico, "100% elettrica"]
      hybrid: [ibrida, ibrido, ibrida plug-in, ibrida leggera, elettrica/benzina, elettrica/diesel, benzina/elettrica,
        diesel/elettrica, elettrica-benzina, ibrida benzina, ibrida diesel, ibrido benzina, ibrido diesel]
      lpg: [GPL, benzina/GPL, benzina-GPL, benzina e GPL, benzina + GPL, GPL/benzina]
      cng: [metano, benzina/metano, benzina-metano, benzina e metano, benzina + metano, metano/benzina, gas naturale]
      flex: [flex fuel, benzina/etanolo]
      hydrogen: [idrogeno]
  transmission:
    name: Cambio
    keywords: [cambio, tipo di cambio, trasmissione]
    rivals: [climatizzatore automatico, climatizzatore manuale, clima automatico, clima manuale,
      climatizzazione automatica, aria condizionata automatica, aria condizionata manuale, accensione automatica,
      frenata automatica, parcheggio automatico, controllo automatico, chiusura automatica, portellone automatico,
      start/stop automatico, regolazione manuale, manuale d'uso, manuale di istruzioni, garanzia meccanica]
    terms:
      manual: [manuale, cambio manuale, cambio meccanico, meccanico]
      automatic: [automatico, automatica, aut., autom., cambio automatico, semiautomatico, sequenziale, robotizzato,
        manuale robotizzato, automatizzato, doppia frizione, variazione continua]
  features:
    name: Equipaggiamento
    labels: { comfort: comfort, media: multimedia, equipment: accessori }
    keywords: [equipaggiamento, optional, dotazioni, dotazione di serie, accessori]
    terms:
      safety: [sicurezza]
      air-conditioning: [aria condizionata, climatizzatore, clima, climatizzatore manuale]
      climate-control: [climatizzatore automatico, clima automatico, clima bizona, climatizzatore bizona,
        controllo automatico clima]
      heated-seats: [sedili riscaldati, sedili riscaldabili]
      leather-seats: [interni in pelle, sedili in pelle, pelle totale]
      sunroof: [tetto apribile, tettuccio apribile, tetto panoramico]
      power-windows: [alzacristalli elettrici, vetri elettrici]
      power-steering: [servosterzo]
      keyless-entry: [accesso senza chiave, avviamento senza chiave, chiusura centralizzata senza chiave]
      cruise-control: [regolatore di velocità, controllo della velocità]
      abs: [ABS]
      airbags: [airbag]
      stability-control: [controllo di stabilità, controllo elettronico della stabilità]
      lane-assist: [mantenimento della corsia, mantenimento corsia, controllo elettronico della corsia]
      blind-spot-monitor: [monitoraggio angolo cieco, angolo cieco, angolo morto]
      parking-sensors: [sensori di parcheggio, sensori parcheggio, sensori posteriori]
      rear-camera: [retrocamera, telecamera posteriore, telecamera di parcheggio, telecamera per parcheggio assistito]
      alarm: [antifurto, allarme]
      navigation: [navigatore, navigatore satellitare, sistema di navigazione]
      bluetooth: [Bluetooth, vivavoce]
      radio: [autoradio, radio]
      cd-player: [lettore CD, caricatore CD]
      smartphone-mirroring: [integrazione smartphone]
      alloy-wheels: [cerchi in lega, cerchi lega]
      tow-bar: [gancio traino, gancio di traino]
      four-wheel-drive: [trazione integrale, quattro ruote motrici]
      led-headlights: [fari LED, fari a LED, fari full LED]
      xenon-headlights: [fari allo xeno, fari xenon, fari bi-xeno]
  body:
    name: Carrozzeria
    keywords: [carrozzeria, tipo di carrozzeria, tipologia]
    terms:
      sedan: [berlina, tre volumi, berlina 3 volumi]
      hatchback: [utilitaria, city car, due volumi, berlina 2 volumi]
      estate: [station wagon, familiare, giardinetta]
      suv: [fuoristrada, SUV/fuoristrada]
      coupe: [coupé]
      convertible: [cabrio, cabriolet, decappottabile, spider]
      minivan: [monovolume, multispazio]
      pickup: [pick-up]
      van: [furgone, furgonato, veicolo commerciale]
  colour:
    name: Colore
    keywords: [colore, colore esterno, vernice]
    rivals: [colore interni, colore interno, interni, tappezzeria]
    terms:
      black: [nero, nera]
      white: [bianco, bianca]
      grey: [grigio, grigia, antracite]
      silver: [argento, grigio argento]
      blue: [blu, azzurro, azzurra, celeste]
      red: [rosso, rossa, bordeaux, amaranto]
      green: [verde]
      yellow: [giallo, gialla]
      orange: [arancione, arancio]
      brown: [marrone, bronzo]
      beige: [beige, avorio]
      gold: [oro, dorato]
      purple: [viola, lilla]
  power:
    name: Potenza
    keywords: [potenza, potenza massima, potenza motore]
    rivals: [cavalli fiscali, potenza fiscale, potenza di ricarica, batteria]
  seller:
    name: Venditore
    keywords: [venditore, tipo di venditore, inserzionista]
    terms:
      dealer: [concessionario, concessionaria, rivenditore, autosalone]
      private: [privato, da privato]
  vin:
    name: Numero di telaio
    keywords: [numero di telaio, numero telaio, telaio]
