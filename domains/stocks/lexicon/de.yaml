name: Aktien
keywords: [Aktie, Aktien, Aktienkurs*, Börsenkurs*, Kursliste, Börse, Börsenplatz, WKN, ISIN, Valor,
  Marktkapitalisierung, Dividendenrendite, KGV, Vortag, Tageshoch, Tagestief, Realtime-Kurs*, DAX, ATX, SMI]
actions: [zur Watchlist, ins Depot, ins Musterdepot, Aktie kaufen, jetzt handeln, Kursalarm]
against: [Kryptowährung*, Wechselkurs*, Währungsrechner, Devisen, Rohstoffe, Anleihen, Zertifikate, Tagesgeld]
attributes:
  name:
    name: Name
    keywords: [Name, Unternehmen, Wertpapier, Aktie, Titel]
    markers: [AG, SE, KGaA, Vz., Holding]
  symbol:
    name: Symbol
    keywords: [Symbol, Kürzel, Börsenkürzel, Tickersymbol, Valorensymbol]
  price:
    name: Kurs
    keywords: [Kurs, letzter Kurs, aktueller Kurs, Letzter, aktuell, Schlusskurs]
    rivals: [Eröffnung*, Hoch, Tief, Tageshoch, Tagestief, Vortag, Schlusskurs Vortag, Geld, Brief, 52-Wochen-Hoch,
      52-Wochen-Tief, Marktkapitalisierung, Börsenwert, Kursziel, Dividende]
  change:
    name: Veränderung
    keywords: [Veränderung, Änderung, Diff., Differenz, Veränd., Tagesperformance]
    rivals: [Dividendenrendite, seit Jahresbeginn, lfd. Jahr, 1 Jahr]
  volume:
    name: Volumen
    keywords: [Volumen, Handelsvolumen, Stück, Stückzahl, gehandelte Stücke]
    rivals: [Durchschnittsvolumen, Anzahl Aktien, Umsatz in EUR, Streubesitz]
