language: nl
locale: nl-NL
ui: { home: Begin, next: Volgende, previous: Vorige, results: "# gevonden", sort: Sorteer op, upTo: "Tot #", details: Bekijk,
  related: Ook interessant, featured: Uitgelicht, print: Afdrukken, news: Woningmarkt, forum: Vraag en antwoord, calendar: Open huizen,
  partners: Partners, comments: reacties, by: Geplaatst door, reply: Reageer, search: Zoek, send: Verstuur, missing: Deze pagina bestaat niet,
  more: Toon meer, cookies: Wij gebruiken cookies., script: Zet JavaScript aan., month: per maand, year: per jaar }
sorts: [Laagste prijs, Hoogste prijs, Oudste eerst]
legal: [Over ons, Contact, Privacyverklaring, Voorwaarden, Inloggen, Veelgestelde vragen]
filler: [Wij delen uw gegevens nooit zonder toestemming., Op werkdagen staan wij voor u klaar., Lees altijd ook de kleine lettertjes., Sinds vorig voorjaar is er veel veranderd.]
topics:
  homes:
    section: Ons aanbod
    tagline: Koopwoningen en huurwoningen van uw makelaar
    action: Plan een bezichtiging
    title: "{type} {offer} {variant}"
    variants: [aan het water, in het centrum, bij het park, met vrij uitzicht, in een rustige straat, nabij het station, op het zuiden]
    labels: { price: Prijs, offer: Status, type: Soort woning, area: Woonoppervlakte, rooms: Aantal kamers, bathrooms: Badkamers, location: Plaats }
    brief: { rooms: "# kamers" }
    terms: { rent: te huur, sale: te koop, apartment: Appartement, house: Woonhuis }
    blurbs: [Scholen en winkels op loopafstand., Instapklaar., Oplevering in overleg., Goed geïsoleerd.]
    headlines: ["Huis te koop in {subject}: de cijfers van {year}", "Wonen in {subject} voor {amount}", "Appartement te huur in {subject}? Let hierop"]
    prose: ["Het gemiddelde in {subject} kwam in {year} uit op {amount}.", Woningen met 3 kamers blijven schaars., De hypotheekrente bepaalt het tempo.]
