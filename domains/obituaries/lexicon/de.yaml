name: Traueranzeigen
keywords: [Traueranzeige*, Todesanzeige*, Nachruf*, Parte, Trauerfall, Trauerfälle, verstorben, entschlafen,
  in stiller Trauer, in Liebe und Dankbarkeit, wir trauern um, wir nehmen Abschied, Trauerfeier, Beerdigung,
  Beisetzung, Urnenbeisetzung, Friedhof, Kondolenz*, Gedenkseite, im Namen aller Angehörigen, Abdankung,
  ist tot, gestorben, starb, im Alter von]
actions: [Kerze anzünden, Kerze entzünden, Gedenkkerze anzünden, kondolieren, Kondolenz schreiben, Blumen bestellen]
against: [Bestattungskosten, Bestattungsvorsorge, Sterbegeldversicherung, Trauersprüche, Geburtsanzeige*,
  Hochzeitsanzeige*, Ahnenforschung]
attributes:
  name:
    name: Name
    keywords: [Name, Verstorbene, Verstorbener, wir trauern um, Abschied von]
    markers: [geb., geborene, verw., Herr, Frau]
  age:
    name: Alter
    keywords: [Alter, im Alter von]
    counters: [Jahre alt, Jahren, Lebensjahr, Lebensjahres]
    rivals: [Ehejahre*, verheiratet, Mitglied]
  born:
    name: Geboren
    keywords: [geboren, geboren am, geb. am, Geburtsdatum, Geburtstag]
  died:
    name: Gestorben
    keywords: [gestorben, gestorben am, gest., verstorben, verstorben am, verstarb, entschlafen, Sterbedatum, Todestag]
    rivals: [veröffentlicht, erschienen, Erscheinungsdatum]
  funeral:
    name: Trauerfeier
    keywords: [Trauerfeier, Beerdigung, Beisetzung, Urnenbeisetzung, Bestattung, Begräbnis, Trauergottesdienst,
      Requiem, Abdankung, Verabschiedung]
    rivals: [Rosenkranz, Aufbahrung, Sechswochenamt]
  location:
    keywords: [Wohnort, wohnhaft in, Sterbeort]
