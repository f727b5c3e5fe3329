name: Laptops
keywords: [Laptop, Laptops, Notebook, Notebooks, Ultrabook*, Netbook*, Subnotebook*, Gaming-Notebook*,
  Business-Notebook*, Convertible]
against: [Smartphone*, Handy, Handys, Tablet, Tablets, Desktop-PC*, Gaming-PC*, Komplett-PC*, Mini-PC*, Monitor,
  Monitore, Grafikkarten, Mainboard*, Drucker, Notebooktasche*, Laptoptasche*, Laptophülle*, Notebook-Rucksack,
  Notebook-Akku*, Ersatzakku*, Ersatznetzteil*, Dockingstation*, Laptopständer, passend für, kompatibel mit,
  Testbericht*, im Test, Bestenliste, Test, getestet, Vergleichstest, die besten, Testsieger, Kaufberatung, Forum]
attributes:
  cpu:
    name: Prozessor
    keywords: [Prozessor, Prozessortyp, Prozessormodell, Prozessorfamilie, Prozessorbezeichnung]
  ram:
    name: Arbeitsspeicher
    keywords: [Arbeitsspeicher, Hauptspeicher, RAM-Speicher, RAM-Größe, Arbeitsspeichergröße,
      gemeinsamer Arbeitsspeicher]
    rivals: [Grafikspeicher, Videospeicher, Grafik, maximal*, max., erweiterbar, aufrüstbar, bis zu, Cache,
      Festplatte*, Massenspeicher, Speicherplatz]
  storage:
    name: Speicher
    keywords: [Festplatte, Festplatten*, Speicherkapazität, Gesamtspeicher*, Speicherplatz, Massenspeicher,
      Datenspeicher, SSD-Speicher, SSD-Kapazität, interner Speicher, Flash-Speicher]
    rivals: [Arbeitsspeicher, Hauptspeicher, Grafikspeicher, Cloud-Speicher, Onlinespeicher, Speicherkarte*]
  screen:
    name: Bildschirmgröße
    keywords: [Bildschirmgröße, Bildschirmdiagonale, Displaygröße, Displaydiagonale, Bildschirm, Display, Diagonale]
    rivals: [Breite, Höhe, Tiefe, Abmessungen, Maße]
  cpuSpeed:
    name: Taktfrequenz
    keywords: [Taktfrequenz, Prozessortakt*, Prozessorgeschwindigkeit, Basistakt, Grundtakt, Taktrate, Takt]
    rivals: [Speichertakt*, WLAN, Bildwiederhol*]
  gpu:
    name: Grafikkarte
    keywords: [Grafikkarte, Grafik, Grafikchip, Grafikprozessor, Grafikadapter]
  os:
    name: Betriebssystem
    keywords: [Betriebssystem, installiertes Betriebssystem]
    terms:
      none: [Ohne Betriebssystem, kein Betriebssystem, ohne Windows, ohne OS]
  weight:
    name: Gewicht
    keywords: [Gewicht, Artikelgewicht, Produktgewicht, Nettogewicht, wiegt]
    rivals: [Versandgewicht, Paketgewicht, Bruttogewicht, Gewicht mit Verpackung]
