name: Azioni
keywords: [azioni, borsa, quotazione, quotazioni, azionari*, capitalizzazione, dividend*, indici, titoli,
  listino azionario, chiusura precedente, volumi, controvalore, azionist*]
actions: [compra azioni, aggiungi al portafoglio, aggiungi alla watchlist, vedi grafico]
against: [criptovalut*, valute, tasso di cambio, fondi comuni, obbligazioni, materie prime, come investire]
attributes:
  name:
    name: Nome
    keywords: [nome, titolo, società, azione]
  symbol:
    name: Simbolo
    keywords: [simbolo, ticker, codice alfanumerico, sigla]
  price:
    name: Quotazione
    keywords: [quotazione, ultimo, ultimo prezzo, prezzo, prezzo ultimo contratto, valore]
    rivals: [apertura, massimo, max., minimo, min., chiusura precedente, prezzo di riferimento, capitalizzazione,
      prezzo obiettivo, denaro, lettera, dividendo, controvalore]
  change:
    name: Variazione
    keywords: [variazione, var., variazione giornaliera]
    rivals: [variazione annuale, da inizio anno, performance, rendimento]
  volume:
    name: Volume
    keywords: [volume, volumi, vol., quantità totale, pezzi scambiati]
    rivals: [volume medio, controvalore, numero contratti]
