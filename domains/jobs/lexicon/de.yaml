name: Stellenangebote
keywords: [Stellenangebot*, Stellenanzeige*, Stellenmarkt, Stellenbeschreibung, offene Stellen, Jobbörse, Jobs,
  Karriere, Bewerbung, Bewerbungsunterlagen, Arbeitgeber, Ihre Aufgaben, deine Aufgaben, Ihr Profil, dein Profil,
  wir bieten, wir suchen, Anforderungen, Qualifikation*, Berufserfahrung, Vollzeit, Teilzeit, Festanstellung,
  unbefristet, Gehalt, Vergütung, Arbeitsort, Eintrittstermin, Pensum, Kollektivvertrag, m/w/d,
  zum nächstmöglichen Zeitpunkt]
actions: [jetzt bewerben, bewerben, online bewerben, hier bewerben, direkt bewerben, Schnellbewerbung, zur Bewerbung,
  Bewerbung senden, bewerben Sie sich, bewirb dich, auf diese Stelle bewerben, Job merken, Job speichern,
  ich bin interessiert]
against: [Gehaltsvergleich, Gehaltsreport, Gehaltsrechner, Durchschnittsgehalt, Brutto-Netto-Rechner, was verdient,
  wie viel verdient, Gehälter, Berufsbild, Karrieretipps, Bewerbungstipps, Karriere-Ratgeber, Lebenslauf Vorlage*,
  Lebenslauf Muster, Anschreiben Muster, Stellengesuch*, suche Arbeit, Bewerberprofil*, Arbeitgeberbewertung*,
  Mitarbeiterbewertung*, Erfahrungsberichte, Arbeitsrecht, Arbeitsmarktbericht, Lebensläufe, Lebenslauf von,
  Kandidatenprofil*, Kandidatensuche, Freelancer-Profil*, Gehalt als, Gehaltsspiegel, Gehaltscheck, Personalvermittler,
  Zeitarbeitsfirmen, Personalberatungen, als Arbeitgeber, Bewertungen, Ratgeber, Tipps]
attributes:
  title:
    name: Stellentitel
    keywords: [Stellentitel, Stellenbezeichnung, Jobtitel, Position, Berufsbezeichnung, Beruf, Funktion, Tätigkeit]
    markers: [m/w/d, w/m/d, m/w, w/m, m/w/x, w/m/x, d/m/w, m/w/div, gn, alle Geschlechter, Abteilungsleit*,
      Altenpfleger*, Analyst*, Anlagenführer*, Anlagenmechaniker*, Apotheker*, Architekt, Architektin, Arzt, Ärztin,
      Assistent*, Assistenz*, Aushilfe*, Außendienst*, Auszubildende*, Azubi, Bäcker, Bankkauf*, Bauingenieur*,
      Bauleiter*, Berater*, Bereichsleit*, Berufskraftfahrer*, Betreuer*, Betriebsleit*, Bilanzbuchhalter*,
      Buchhalter*, Bürokauf*, Bürokraft, Busfahrer*, Chefarzt, Controller*, Dachdecker*, Disponent*, Dozent*,
      Einkäufer*, Elektriker*, Elektroinstallateur*, Elektroniker*, Entwickler*, Ergotherapeut*, Erzieher*,
      Facharbeiter*, Facharzt, Fachärztin, Fachangestellte*, Fachberater*, Fachinformatiker*, Fachkraft, Fachlagerist*,
      Fachmann, Fachfrau, Fachverkäufer*, Fahrer, Fahrerin, Filialleit*, Finanzbuchhalter*, Friseur*, Gärtner,
      Gebäudereiniger*, Geschäftsführer*, Gruppenleit*, Hausmeister*, Hauswart*, Hebamme, Helfer*, Hilfskraft,
      Hotelfach*, Industriekauf*, Industriemechaniker*, Informatiker*, Ingenieur, Ingenieurin, Installateur*, Jurist,
      Juristin, Kassierer*, Kaufmann, Kauffrau, Kellner*, Koch, Köchin, Kommissionierer*, Konstrukteur*, Koordinator*,
      Kraftfahrer*, Krankenpfleger*, Krankenschwester, Küchenhilfe, Kundenberater*, Kundenbetreuer*, Laborant*,
      Lackierer*, Lagerhelfer*, Lagerist*, Lagermitarbeiter*, Lehrer, Lehrerin, Lehrkraft, Lehrling, Leiter, Leiterin,
      Leitung, Logopäd*, Maler, Managerin, Maschinenbediener*, Maurer, Mechaniker*, Mechatroniker*, Meister,
      Metallbauer*, Metzger, Mitarbeiter, Mitarbeiterin, Mitarbeitende*, Monteur*, Oberarzt, Oberärztin,
      Personalreferent*, Pflegefach*, Pflegehelfer*, Pflegekraft, Physiotherapeut*, Polier, Polymechaniker*,
      Praktikant*, Produktionshelfer*, Produktionsmitarbeiter*, Produktmanager*, Programmierer*, Projektleit*,
      Projektmanager*, Psycholog*, Quereinsteiger*, Rechtsanwalt*, Redakteur*, Referent*, Reinigungskraft,
      Rezeptionist*, Sachbearbeit*, Schichtleit*, Schlosser, Schreiner, Schweißer*, Sekretär*, Servicekraft,
      Servicemitarbeiter*, Servicetechniker*, Softwareentwickler*, Sozialarbeiter*, Sozialpädagog*, Spezialist*,
      Staplerfahrer*, Steuerberater*, Steuerfach*, Systemadministrator*, Teamleit*, Techniker*, Tischler, Verkäufer*,
      Verkaufsberater*, Vertriebsmitarbeiter*, Vorarbeiter*, Werkstudent*, Zahnarzt, Zeichner*, Zerspanungsmechaniker*,
      Zimmerer, Zusteller*]
  company:
    name: Unternehmen
    keywords: [Unternehmen, Firma, Firmenname, Arbeitgeber, Dienstgeber, Einrichtung, Auftraggeber]
    rivals: [Unternehmensgröße, Firmenwagen, Branche]
    markers: [GmbH, mbH, gGmbH, GesmbH, Ges.m.b.H., GmbH & Co. KG, AG, KG, KGaA, OHG, OG, GbR, UG, SE, e.V., e.K., eG,
      AöR, Gruppe, Holding, Stiftung, Verband, Genossenschaft, Bank, Sparkasse, Volksbank, Versicherung, Klinik*,
      Krankenhaus, Spital, Universität*, Hochschule, Institut, Stadtwerke, Stadtverwaltung, Landratsamt, Kanzlei,
      Praxis, Personalservice, Personaldienstleist*, Personalberatung, "& Partner"]
  location:
    keywords: [Arbeitsort, Einsatzort, Dienstort, Dienstsitz, Arbeitsplatz, Standorte, Einsatzgebiet]
    markers: [Homeoffice, Home-Office, bundesweit, deutschlandweit, österreichweit, schweizweit, ortsunabhängig,
      mehrere Standorte]
  salary:
    name: Gehalt
    keywords: [Gehalt, Lohn, Vergütung, Verdienst, Entgelt, Bezahlung, Entlohnung, Salär, Gehaltsspanne, Gehaltsrahmen,
      Jahresgehalt, Monatsgehalt, Stundenlohn, Bruttogehalt, Bruttojahres*, Bruttomonats*, Jahresbrutto*,
      Monatsbrutto*, Mindestgehalt, Mindestentgelt, Grundgehalt, Fixum, Einstiegsgehalt, Ausbildungsvergütung, brutto,
      netto]
    rivals: [Durchschnittsgehalt, durchschnittlich*, geschätzt*, Gehaltsprognose, Bonus, Prämie, Wechselprämie,
      Willkommensprämie, Zulage*, Zuschlag, Zuschuss, Urlaubsgeld, Weihnachtsgeld, Spesen, Sachbezug, Umsatz,
      Jahresumsatz, Stammkapital, Bilanzsumme, Budget]
  employment:
    name: Anstellungsart
    keywords: [Anstellungsart, Beschäftigungsart, Vertragsart, Arbeitszeit, Anstellung, Anstellungsverhältnis,
      Befristung, Pensum, Beschäftigungsumfang]
    terms:
      full-time: [Vollzeit, Vollzeitstelle, ganztags, VZ]
      part-time: [Teilzeit, Teilzeitstelle, halbtags, TZ, Minijob, geringfügig*, Nebenjob, Werkstudent*]
      permanent: [Festanstellung, feste Anstellung, unbefristet*, Dauerstelle, Feststelle]
      temporary: [Befristet, befristete*, Zeitarbeit, Arbeitnehmerüberlassung, temporär, Saisonarbeit, Ferienjob,
        Elternzeitvertretung, Karenzvertretung]
      freelance: [Freiberuflich, freie Mitarbeit, Freelancer, Honorarbasis, freier Mitarbeiter, Selbstständigkeit]
      internship: [Praktikum, Praktika, Praktikant*, Pflichtpraktikum, Volontariat]
      apprenticeship: [Ausbildungsplatz, Ausbildung zum, Ausbildung zur, Ausbildungsstelle, Lehrstelle, Lehrling,
        Azubi, Auszubildende*, duales Studium]
  workplace:
    name: Arbeitsmodell
    keywords: [Arbeitsmodell, Arbeitsform]
    terms:
      remote: [Homeoffice, Home-Office, Telearbeit, Heimarbeit, ortsunabhängig, von zu Hause]
      hybrid: [Hybrid, hybrides Arbeiten, Homeoffice möglich, Home-Office möglich, teilweise Homeoffice,
        teilweise Home-Office, teilweise remote, mobiles Arbeiten]
      on-site: [Vor Ort, in Präsenz, kein Homeoffice]
  posted:
    name: Veröffentlicht
    keywords: [veröffentlicht, veröffentlicht am, Veröffentlichungsdatum, online seit, erschienen, eingestellt am,
      inseriert am, publiziert, aktualisiert, Datum]
    rivals: [Bewerbungsfrist, Bewerbungsschluss, bewerben bis, bis zum, gültig bis, befristet bis, Eintritt*, Beginn,
      Arbeitsbeginn, Ausbildungsbeginn, Startdatum, Stellenantritt, gegründet]
  education:
    name: Abschluss
    keywords: [Abschluss, Bildungsabschluss, Schulabschluss, Ausbildung, Qualifikation]
    terms:
      secondary: [Schulabschluss, Abitur, Matura, Fachabitur, Hochschulreife, Fachhochschulreife, mittlere Reife,
        Realschulabschluss, Hauptschulabschluss]
      vocational: [Berufsausbildung, abgeschlossene Ausbildung, kaufmännische Ausbildung, technische Ausbildung,
        abgeschlossene Lehre, Lehrabschluss, EFZ, Meisterbrief, HTL]
      bachelor: [Bachelor, Bachelorabschluss, abgeschlossenes Studium, Hochschulabschluss, Hochschulstudium,
        Fachhochschulstudium]
      master: [Master, Masterabschluss, Masterstudium, Staatsexamen, Magister]
      doctorate: [Promotion, promoviert, Doktorat]
  experience:
    name: Berufserfahrung
    keywords: [Berufserfahrung, Erfahrung, Karrierestufe, Karrierelevel, Einstiegslevel]
    terms:
      entry: [Berufseinsteiger, Berufseinstieg, Berufsanfänger*, ohne Berufserfahrung, Absolvent*]
      junior: [Junior, erste Berufserfahrung]
      mid: [Mit Berufserfahrung, Berufserfahrene, mehrjährige Berufserfahrung]
      senior: [Senior, langjährige Berufserfahrung]
      lead: [Führungskraft, Führungsposition, mit Personalverantwortung, Teamleit*, Abteilungsleit*, Kaderposition]
  skills:
    name: Kenntnisse
    keywords: [Kenntnisse, Fähigkeiten, Kompetenzen, Fachkenntnisse, IT-Kenntnisse]
