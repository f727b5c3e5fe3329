name: Nederlands
numbers:
  1: [één]
  2: [twee]
  3: [drie]
  4: [vier]
  5: [vijf]
  6: [zes]
  7: [zeven]
  8: [acht]
  9: [negen]
  10: [tien]
multipliers:
  1000: [duizend, dzd., mille]
  1000000: [miljoen, mln., milj.]
  1000000000: [miljard, mld.]
currencies:
  EUR: [euro, euro's]
  NLG: [gulden, Hfl., fl., ƒ]
  BEF: [Belgische frank, Bfr., frank]
  USD: [dollar, Amerikaanse dollar]
  GBP: [Britse pond, pond sterling]
units:
  km: [kilometer, kilometers]
  mi: [mijl, mijlen]
  m: [meter, meters, mtr.]
  cm: [centimeter]
  in: [inch, duim]
  m2: [vierkante meter, vierkante meters]
  ha: [hectare]
  MB: [megabyte]
  GB: [gigabyte]
  TB: [terabyte]
  kW: [kilowatt]
  PS: [pk, paardenkracht]
  GHz: [gigahertz]
  MHz: [megahertz]
  kg: [kilogram, kilo]
  g: [gram, gr.]
  l: [liter, ltr.]
  cc: [kubieke centimeter]
  percent: [procent]
  kmh: [km/u, km/uur, kilometer per uur]
periods:
  hour: [per uur, p/u, p.u., uurloon, uurtarief]
  day: [per dag, p/d, dagelijks, dagtarief, per nacht]
  week: [per week, p/w, wekelijks, weekloon]
  month: [per maand, p/m, p.m., p/mnd, per mnd, maandelijks*, maandsalaris, maandloon, maandhuur, maandbedrag,
    brutomaandsalaris]
  year: [per jaar, p/j, p.j., jaarlijks*, op jaarbasis, jaarsalaris, jaarloon, jaarhuur, brutojaarsalaris]
durations:
  minute: [minuut, minuten, min.]
  hour: [uur, uren]
  day: [dag, dagen, nacht, nachten]
  week: [week, weken, wk]
  month: [maand, maanden, mnd]
  year: [jaar, jaren, jr.]
cues:
  next: [volgende, volgende pagina, verder, meer resultaten, meer laden, oudere berichten]
  previous: [vorige, vorige pagina, terug, nieuwere berichten]
  results: [sorteer op, sorteren, sorteren op, sortering, filteren, filters, wis filters, filters wissen, resultaten,
    zoekresultaten, gevonden, verfijn, verfijnen, verfijn resultaten, zoekopdracht opslaan, bewaar zoekopdracht,
    zoekopdracht bewaren, per pagina, prijs oplopend, prijs aflopend, prijs laag-hoog, prijs hoog-laag, nieuwste eerst,
    relevantie, lijstweergave, kaartweergave]
  related: [vergelijkbare advertenties, vergelijkbare producten, vergelijkbare auto's, vergelijkbare occasions,
    vergelijkbare woningen, vergelijkbare vacatures, soortgelijke, gelijkaardige, gerelateerde producten,
    gerelateerde vacatures, ook interessant, misschien ook interessant, anderen bekeken ook, anderen kochten ook,
    klanten kochten ook, vaak samen gekocht, recent bekeken, laatst bekeken, eerder bekeken, meer van deze verkoper,
    andere advertenties, aanbevolen voor jou, dit vind je misschien ook leuk]
  sponsored: [gesponsord, topadvertentie, topzoekertje, dagtopper, uitgelicht, blikvanger, in de kijker, topvacature]
  article: [reacties, reactie plaatsen, geef een reactie, beantwoorden, geschreven door, geplaatst door, auteur,
    leestijd, deel dit artikel, lees ook, gerelateerde artikelen, redactie, inhoudsopgave, forum, citeer, berichten,
    laatst bewerkt, conclusie, persbericht]
  chrome: [inloggen, aanmelden, uitloggen, registreren, mijn account, privacybeleid, privacyverklaring,
    algemene voorwaarden, gebruiksvoorwaarden, cookiebeleid, cookie-instellingen, over ons, klantenservice,
    klantendienst, veelgestelde vragen, alle rechten voorbehouden, nieuwsbrief, volg ons, plaats advertentie,
    plaats zoekertje, adverteren, toegankelijkheid, naar boven]
  more: [bekijk, bekijken, meer info, meer informatie, lees meer, lees verder, meer details, bekijk details,
    bekijk vacature, bekijk woning, bekijk auto, bekijk product, toon meer, snel bekijken, bewaar, bewaren, opslaan,
    vergelijk, vergelijken, favoriet, verlanglijst*, delen]
  range: [tot, t/m, tot en met, à]
  from: [vanaf, v.a., minimaal, minstens, ten minste]
  upTo: [tot, maximaal, max., hoogstens, minder dan]
  per: [per]
  negation: [geen, niet, zonder, nee, neen]
  today: [vandaag, zojuist, net geplaatst]
  yesterday: [gisteren]
  ago: [geleden]
query:
  operators:
    and: [EN]
    or: [OF]
    xor: [EXCLUSIEF OF]
    not: [NIET]
    "=": [is, gelijk aan]
    "!=": [is niet, ongelijk aan]
    "<": [minder dan, onder, voor]
    "<=": [hoogstens, tot, maximaal]
    ">": [meer dan, boven, na]
    ">=": [minstens, vanaf, sinds, minimaal]
    between: [tussen]
    in: [in, is een van]
    contains: [bevat]
    has: [heeft]
  linkers: [met, de, het, een, te]
  placeWords: [in, bij, uit]
  timeWords: [na, sinds]
  attributes:
    site: [Website]
    url: [Link]
    country: [Land]
    language: [Taal]
    firstSeen: [Eerst gezien]
    lastSeen: [Laatst gezien]
    status: [Status]
    group: [Duplicaatgroep]
  terms: { active: [actief], gone: [verwijderd] }
  units:
    in: [inch]
    PS: [pk]
  messages:
    noDomain: Het domein ‘{text}’ bestaat niet.
    noAttribute: Het kenmerk ‘{text}’ bestaat niet.
    noValue: ‘{text}’ is geen waarde van {attribute}.
    unknownName: "{attribute}: ‘{text}’ is geen bekende naam."
    didYouMean: Bedoelde je ‘{name}’?
    chooseFrom: "Kies uit: {names}."
    noRate: Er is geen wisselkoers voor ‘{text}’.
    tooLong: Een zoekopdracht mag hoogstens {limit} tekens hebben.
    tooDeep: Een zoekopdracht mag hoogstens {limit} niveaus diep zijn.
    tooMany: De zoekopdracht heeft te veel woorden en waarden. Laat er enkele weg.
    notClosed: Deze {text} wordt niet gesloten.
    notOpened: Deze {text} is niet geopend.
    misplaced: ‘{text}’ kan hier niet staan. Zet tekst met tekens tussen aanhalingstekens en een lijst tussen haakjes.
    missingCondition: Hier ontbreekt een voorwaarde.
    missingAttribute: Hier ontbreekt een kenmerk.
    missingValue: Hier ontbreekt een waarde.
    missingWord: Hier ontbreekt ‘{text}’.
    wrongOperator: ‘{text}’ past niet bij {attribute}.
    expected: "{attribute} vraagt een waarde zoals {example}, niet ‘{text}’."
    ambiguous: ‘{text}’ is op twee manieren te lezen. Schrijf {first} of {second}.
    listOrNumber: Is dit één getal of zijn het er meer? Zet in een lijst een spatie na elke komma.
    backwardRange: Dit bereik eindigt voor het begint.
    assumed: "{attribute}: ‘{text}’ wordt gelezen als {value}."
    matches: "Advertenties: {count}"
    converted: ≈ staat bij omgerekende waarden. Wisselkoersen van {date}.
    otherFormats: andere formaten bevatten ook {names}
