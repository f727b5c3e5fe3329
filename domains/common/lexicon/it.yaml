attributes:
  title:
    name: Titolo
    keywords: [titolo, titolo annuncio]
  description:
    name: Descrizione
    keywords: [descrizione, descrizione dettagliata, testo dell'annuncio, note, note del venditore,
      informazioni aggiuntive]
  image:
    name: Immagine
    keywords: [immagine, immagini, foto, galleria]
  price:
    name: Prezzo
    keywords: [prezzo, prezzo di vendita, prezzo finale, prezzo attuale, prezzo scontato, prezzo speciale,
      prezzo in offerta, prezzo web, prezzo online, prezzo richiesto, richiesta, nostro prezzo, a soli, IVA inclusa,
      IVA incl., IVA compresa, ivato, trattabili, trattabile, tratt., lordo, prezzo lordo]
    rivals: [prezzo di listino, listino, prezzo consigliato, prezzo originale, prezzo precedente, prezzo iniziale,
      prezzo pieno, prezzo più basso, anziché, invece di, risparmi, risparmio, risparmia, sconto, ribasso, rata, rate,
      rata mensile, a rate, finanziamento, con finanziamento, anticipo, acconto, caparra, cauzione, maxirata, spese,
      commissioni, IVA esclusa, IVA escl., senza IVA, più IVA, imponibile, spedizione, spese di spedizione,
      buono sconto, coupon, punti, prezzo medio, prezzo di mercato, prezzo al kg, totale dovuto, eco-contributo, netto,
      prezzo netto, oltre IVA]
  location:
    name: Località
    keywords: [località, luogo, indirizzo, comune, città, provincia, regione, zona, quartiere, ubicazione, posizione,
      dove si trova, sito in, situato a]
    markers: [via, viale, v.le, piazza, p.zza, p.za, piazzale, corso, c.so, largo, vicolo, strada, strada provinciale,
      contrada, c.da, località, loc., frazione, fraz., borgo, lungomare, traversa, salita, rione, quartiere,
      centro storico, provincia di, prov., comune di, CAP, snc]
  contact:
    name: Telefono
    keywords: [telefono, tel., cellulare, cell., chiama, telefonare, recapito, recapito telefonico, contatto, WhatsApp]
    rivals: [fax, P.IVA, partita IVA, codice fiscale, C.F., REA, rif.]
  condition:
    name: Condizione
    keywords: [condizione, condizioni, stato]
    terms:
      new: [nuovo, nuova, mai usato, sigillato, nuovo con etichetta]
      used: [usato, usata, seconda mano, come nuovo, come nuova, pari al nuovo, seminuovo, seminuova, d'occasione]
      refurbished: [ricondizionato, ricondizionata, rigenerato, rigenerata]
      damaged: [danneggiato, danneggiata, incidentato, incidentata, sinistrata, non funzionante, non marciante, guasto,
        per ricambi]
