name: Immobilien
keywords: [Immobilie*, Wohnung, Wohnungen, Mietwohnung*, Eigentumswohnung*, Einfamilienhaus, Häuser, Exposé,
  Wohnfläche, Zimmer, Kaltmiete, Warmmiete, Nebenkosten, Kaution, Provision, provisionsfrei, Hausgeld, Makler,
  Grundriss*, Energieausweis, Energieeffizienzklasse, Heizungsart, bezugsfrei, Erstbezug, Objektbeschreibung,
  Objektnummer, Lagebeschreibung, Grundstücksfläche, Einbauküche, Betriebskosten, HWB, Liegenschaft*]
actions: [Besichtigung vereinbaren, Besichtigung anfragen, Besichtigungstermin, Anbieter kontaktieren,
  Makler kontaktieren, Vermieter kontaktieren, Exposé anfordern, Exposé herunterladen, Kontakt aufnehmen,
  Anfrage senden, Objekt anfragen, Objekt merken, Finanzierung anfragen, Nachricht senden]
against: [Ferienwohnung*, Fewo, Ferienhaus mieten, Ferienunterk*, Hotel, Hotels, pro Nacht, Übernachtung*, Gäste,
  Anreise, Abreise, Endreinigung, Kurtaxe, Frühstück, Belegungsplan, jetzt buchen, Mietspiegel, Immobilienpreise,
  Marktbericht*, Preisentwicklung, Bauzinsen, Ratgeber, Bürofläche*, Gewerbefläche*, Lagerhalle*, Ladenlokal*,
  Musterhaus, Wohnung gesucht, Urlaub, Ferien, Ferienhaus, Ferienhäuser, Unterkunft, Unterkünfte, Gästehaus,
  Monteurzimmer, Quadratmeterpreise, Mietpreise, Wohnungspreise, Hauspreise, Preisspiegel, Preisatlas, Bodenrichtwert*,
  Statistik*, Maklersuche, Maklerverzeichnis, Makler finden, Maklerprofil, Baufinanzierung, Hypotheken]
attributes:
  title:
    markers: [Wohnung, Whg., Haus, Zimmer, Zi., Apartment, Einfamilienhaus, Doppelhaushälfte, Reihenhaus,
      Eigentumswohnung, Altbau*, Neubau*, Erstbezug, Dachgeschoss*, helle, gemütliche*, großzügige*, charmante*,
      sanierte*, ruhige*, mit Balkon, mit Garten, provisionsfrei, Kapitalanlage]
  offer:
    name: Angebotsart
    keywords: [Angebotsart, Vermarktungsart, Angebotstyp]
    terms:
      rent: [Miete, mieten, zu vermieten, zur Miete, Vermietung, Mietwohnung*, Miethaus, Mietobjekt*, Mietangebot*,
        Kaltmiete, Warmmiete, Nettomiete, Bruttomiete, Gesamtmiete, Nettokaltmiete, Mietpreis, Mietzins, Untermiete,
        Zwischenmiete, Nachmieter]
      sale: [Kauf, kaufen, zu verkaufen, zum Kauf, zum Verkauf, Verkauf, Kaufpreis, Verkaufspreis, Kaufobjekt*,
        Kaufangebot*, Eigentumswohnung*, ETW, Hauskauf, Wohnungskauf, Zwangsversteigerung*]
    rivals: [Mieteinnahmen, Stellplatz Miete, Stellplatz Kaufpreis, Miete Stellplatz]
  price:
    keywords: [Miete, Kaltmiete, KM, Nettokaltmiete, NKM, Nettomiete, Grundmiete, Monatsmiete, Mietpreis, Mietzins,
      Hauptmietzins, Miete zzgl. NK, kalt, Kaufpreis, KP]
    rivals: [Warmmiete, WM, warm, Gesamtmiete, Nebenkosten, NK, Betriebskosten, BK, Heizkosten, HK, Hausgeld, Wohngeld,
      Rücklage, Mietkaution, Genossenschaftsanteile, Ablöse, Provision, Maklerprovision, Käuferprovision, Courtage,
      Grunderwerbsteuer, Grundsteuer, Notarkosten, Grundbucheintrag, Kaufnebenkosten, Gesamtkosten, Eigenkapital,
      Darlehen, Stellplatzmiete, Stellplatz, Mieteinnahmen, Erbpacht, Erbbauzins, Quadratmeterpreis, Preis/m²,
      Preis pro m², pro m², pro qm, je m²]
  area:
    name: Wohnfläche
    keywords: [Wohnfläche, Wohnflaeche, Wfl., Wohnfl., WF, Wohnnutzfläche, WNF, Nettowohnfläche, Fläche, Größe, Grösse,
      Wohnungsgröße, Zimmergröße, Gesamtfläche]
    rivals: [Grundstück*, Grundst., Grdst., Grund, Grundfläche, Landfläche, Nutzfläche, Nfl., Gartenfläche, Garten,
      Balkon, Balkonfläche, Terrasse, Terrassenfläche, Loggia, Freifläche, Keller, Kellerfläche, Küche, Wohnzimmer,
      Gewerbefläche]
  rooms:
    name: Zimmer
    keywords: [Zimmer, Zi., Zimmeranzahl, Zimmerzahl, Anzahl Zimmer, Anzahl der Zimmer, Räume, Anzahl Räume]
    counters: [Zimmer, Zimmern, Zi., Zim., Zimmerwohnung*, Raum, Räume, Räumen, Raumwohnung, ZKB, ZKBB, ZKDB, ZW,
      Zi.-Whg., RW]
    terms:
      1: [Einzimmerwohnung, Einraumwohnung, Einzimmerapartment, Garçonnière]
      2: [Zweizimmerwohnung, Zweiraumwohnung]
      3: [Dreizimmerwohnung, Dreiraumwohnung]
      4: [Vierzimmerwohnung, Vierraumwohnung]
      5: [Fünfzimmerwohnung]
    rivals: [Wohneinheiten, Stellplätze, Etagen]
    frames:
      # Half rooms: 3½ Zimmer, 3 1/2-Zimmer-Wohnung.
      - extract: '\b(\d{1,2}) ?(?:½|1[/⁄]2)[ -]?Zi'
        substitute: { '$': '.5' }
  bedrooms:
    name: Schlafzimmer
    keywords: [Schlafzimmer, Anzahl Schlafzimmer, Schlafräume, Schlafz.]
    counters: [Schlafzimmer, Schlafzimmern, Schlafräume, Schlafz., SZ]
    rivals: [Betten, Personen, Schlafplätze]
  location:
    keywords: [Objektadresse, Objektanschrift, Objektstandort]
  bathrooms:
    name: Badezimmer
    keywords: [Badezimmer, Bäder, Anzahl Badezimmer, Anzahl Bäder, Nasszellen]
    counters: [Badezimmer, Badezimmern, Bad, Bäder, Bädern, Nasszellen]
    rivals: [Gäste-WC, separate WC]
  type:
    name: Objektart
    keywords: [Objektart, Objekttyp, Immobilienart, Immobilientyp, Wohnungstyp, Haustyp, Typ]
    terms:
      apartment: [Wohnung, Wohnungen, Whg., Apartment, Appartement, Etagenwohnung, Eigentumswohnung*, ETW,
        Mietwohnung*, Erdgeschosswohnung, Dachgeschosswohnung, Dachwohnung, Altbauwohnung, Neubauwohnung,
        Gartenwohnung, Terrassenwohnung, Souterrainwohnung, Einliegerwohnung, Zimmerwohnung, Loft]
      studio: [Einzimmerwohnung, Studio, Einraumwohnung, Garçonnière, Mikroapartment]
      penthouse: [Penthouse, Penthousewohnung, Penthaus, Attikawohnung]
      maisonette: [Maisonette, Maisonettewohnung, Maisonettenwohnung]
      house: [Haus, Häuser, Haeuser, Wohnhaus, Zweifamilienhaus, ZFH, Mehrfamilienhaus, MFH, Bauernhaus, Landhaus,
        Stadthaus, Chalet]
      detached: [Einfamilienhaus, Einfamilienhäuser, EFH, freistehendes Haus]
      semi-detached: [Doppelhaushälfte, DHH, Doppelhaus, Doppeleinfamilienhaus]
      terraced: [Reihenhaus, Reihenhäuser, Reihenmittelhaus, Reihenendhaus, Reiheneckhaus, Reiheneinfamilienhaus, RMH]
      villa: [Villa, Villen, Stadtvilla]
      bungalow: [Bungalow, Winkelbungalow]
      room: [WG-Zimmer, Wohngemeinschaft, möbliertes Zimmer, Zimmer in WG]
      land: [Baugrundstück, Baugrundstücke, Grundstücke, Grundstuecke, Grundstück kaufen, Bauland, Bauplatz, Baugrund]
  floor:
    name: Etage
    keywords: [Etage, Geschoss, Geschoß, Stockwerk, Stock]
    counters: [Etage, OG, Obergeschoss, Obergeschoß, Stock, Stockwerk, Geschoss]
    rivals: [Etagen, Etagenzahl, Etagenanzahl, Anzahl Etagen, Geschosse, Stockwerke]
    terms:
      0: [Erdgeschoss, Erdgeschoß, EG, Parterre, Hochparterre]
  features:
    name: Ausstattung
    labels: { outdoors: Außenbereich, building: Gebäude, interior: Innenausstattung }
    keywords: [Ausstattung, Merkmale, Eigenschaften]
    terms:
      balcony: [Balkon, Balkone, Südbalkon, Loggia, Blk.]
      terrace: [Terrasse, Dachterrasse, Sonnenterrasse, Gartensitzplatz]
      garden: [Garten, Gartenanteil, Gartennutzung, Gartenmitbenutzung, Eigengarten]
      pool: [Pool, Schwimmbad, Swimmingpool]
      sea-view: [Meerblick, Meersicht]
      parking: [Stellplatz, Stellplätze, Parkplatz, Außenstellplatz, Carport, Abstellplatz]
      garage: [Garage, Tiefgarage*, Doppelgarage, TG-Stellplatz, Einstellhalle*]
      lift: [Aufzug, Personenaufzug, Fahrstuhl, Lift]
      cellar: [Keller, Kellerabteil, Kellerraum, unterkellert]
      step-free: [Barrierefrei, stufenloser Zugang, rollstuhlgerecht, rollstuhlgängig]
      new-build: [Neubau, Neubauwohnung, Neubauprojekt]
      furnished: [Möbliert, möblierte*, teilmöbliert, vollmöbliert, möbl.]
      fitted-kitchen: [Einbauküche, EBK]
      air-conditioning: [Klimaanlage, klimatisiert]
      fireplace: [Kamin, Kaminofen, Kachelofen, Cheminée]
      underfloor-heating: [Fußbodenheizung, Fussbodenheizung, Bodenheizung, FBH]
      pets-allowed: [Haustiere erlaubt, Tierhaltung erlaubt, Haustiere willkommen]
