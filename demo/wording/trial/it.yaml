language: it
locale: it-IT
ui: { home: Pagina iniziale, next: Avanti, previous: Indietro, results: "# veicoli trovati", sort: Ordina per, upTo: "Fino a #", details: Scheda,
  related: Potrebbero interessarti, featured: In evidenza, print: Stampa, news: Mondo auto, forum: Comunità, calendar: Appuntamenti,
  partners: Siti amici, comments: commenti, by: Scritto da, reply: Rispondi, search: Cerca, send: Invia, missing: Contenuto non disponibile,
  more: Mostra altri, cookies: Questo sito usa i cookie., script: Attiva JavaScript., month: al mese, year: all’anno }
sorts: [Meno cari, Più cari, Meno recenti]
legal: [Chi siamo, Dove siamo, Informativa privacy, Note legali, Accedi, Assistenza]
filler: [Non cediamo i tuoi dati senza consenso., Rispondiamo in tutti i giorni lavorativi., Conviene leggere con calma ogni clausola., Dalla scorsa primavera molte cose sono cambiate.]
topics:
  cars:
    section: Il nostro parco
    tagline: Auto usate garantite in pronta consegna
    action: Richiedi informazioni
    title: "{make} {model} {variant}"
    labels: { price: Prezzo, finance: Rata da, make: Marca, model: Modello, year: Anno, mileage: Chilometraggio, fuel: Alimentazione,
      transmission: Cambio, colour: Colore, vin: Telaio, location: Sede }
    terms: { petrol: Benzina, diesel: Diesel, hybrid: Ibrida, manual: Manuale, automatic: Automatico, black: Nero, white: Bianco, blue: Blu, red: Rosso }
    blurbs: [Unico proprietario., Tagliandi certificati., Mai incidentata., Valutiamo permute.]
    headlines: ["{subject} {year}: la prova su strada", "{subject} usata a {amount}", "Auto usate: pregi e difetti della {subject}"]
    prose: ["La {subject} è stata aggiornata nel {year}.", "Le quotazioni partono da circa {amount}.", Il diesel conviene a chi fa molta strada.]
