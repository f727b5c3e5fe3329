name: Prodotti
keywords: [prodotto, prodotti, negozio, negozio online, carrello, spedizione gratuita, spedizione gratis,
  spese di spedizione, consegna, tempi di consegna, ritiro in negozio, reso, reso gratuito, diritto di recesso,
  garanzia, disponibilità, quantità, pezzi, taglia, IVA inclusa, metodi di pagamento, pagamenti sicuri, contrassegno,
  scheda tecnica, specifiche tecniche, più venduti, codice articolo, saldi]
actions: [aggiungi al carrello, metti nel carrello, nel carrello, acquista, acquista ora, acquista subito, compra ora,
  compra subito, compralo subito, ordina ora, preordina, aggiungi alla lista dei desideri, aggiungi alla wishlist,
  vai al negozio, vai all'offerta, avvisami quando disponibile, vai alla cassa, fai un'offerta]
against: [la nostra recensione, recensione completa, la nostra prova, guida all'acquisto, pro e contro, verdetto,
  forum, discussione, ricetta, ricette, tempo di preparazione, hotel, alberghi, a notte, volo, voli, andata e ritorno,
  biglietti, noleggio, notizie, tutorial, recensione, abbiamo provato, classifica, i 10 migliori, ristorante, pizzeria,
  menù del giorno, biglietto aereo, piani e prezzi, piani tariffari, moto usate, moto usata, barche usate, camper usati,
  roulotte usate, trattori usati]
attributes:
  brand:
    name: Marca
    keywords: [marca, marchio, produttore]
  sku:
    name: Codice articolo
    keywords: [codice articolo, codice prodotto, codice, cod., cod. art., art., riferimento, rif., codice produttore,
      numero articolo]
  gtin:
    name: Codice a barre
    keywords: [codice a barre, codice EAN]
  availability:
    name: Disponibilità
    keywords: [disponibilità, giacenza]
    terms:
      in-stock: [disponibile, disponibili, in magazzino, a magazzino, pronta consegna, disponibilità immediata,
        ultimi pezzi, ultimo pezzo]
      out-of-stock: [esaurito, esaurita, non disponibile, non più disponibile, non è disponibile, terminato,
        fuori produzione, fuori catalogo]
  seller:
    name: Venditore
    keywords: [venditore, venduto da, venduto e spedito da]
  shipping:
    name: Spedizione
    keywords: [spedizione, spese di spedizione, costi di spedizione, costo di spedizione, sped., consegna,
      spese di trasporto]
    rivals: [spedizione gratuita sopra, spedizione gratuita da, ordini superiori a, ordine minimo]
