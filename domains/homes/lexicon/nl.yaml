name: Woningen
keywords: [woning, woningen, koopwoning*, huurwoning*, huizen, huis te koop, appartement*, woningaanbod, vastgoed,
  immo, makelaar*, woonoppervlak*, bewoonbare oppervlakte, perceel*, slaapkamer*, badkamer*, woonkamer, kosten koper,
  k.k., v.o.n., energielabel, EPC, VvE, servicekosten, aanvaarding, plattegrond*, bezichtiging, kadastraal inkomen,
  eigen grond, erfpacht, gestoffeerd]
actions: [bezichtiging aanvragen, plan bezichtiging, plan een bezichtiging, bezoek aanvragen, plan een bezoek,
  contact met makelaar, neem contact op met de makelaar, contacteer de makelaar, bel makelaar, reageer op deze woning,
  brochure downloaden, download brochure, bod uitbrengen, ik heb interesse]
against: [vakantiehuis*, vakantiehuizen, vakantiepark*, hotel, hotels, camping, per nacht, overnachting*, gasten,
  aankomst, eindschoonmaak, toeristenbelasting, ontbijt, boek nu, woningmarkt, huizenprijzen, marktrapport,
  hypotheekrente, kantoorruimte*, bedrijfsruimte*, winkelruimte*, handelspand*, woning gezocht, woningruil, vakantie*,
  overnachten, accommodatie*, weekendje weg, prijsontwikkeling, gemiddelde huurprijs, statistieken, makelaars in,
  makelaar zoeken, makelaarsgids, hypotheken]
attributes:
  title:
    markers: [appartement, woning, huis, studio, villa, te koop, te huur, slaapkamers, ruime, instapklaar, instapklare,
      gerenoveerd*, sfeervol*, charmant*, met tuin, met terras]
  offer:
    name: Aanbod
    keywords: [soort aanbod, type aanbod, transactie]
    terms:
      rent: [Te huur, huur, huren, verhuur, huurwoning*, huurhuis, huurhuizen, huurappartement*, huurprijs, kale huur,
        huuraanbod, verhuurd]
      sale: [Te koop, koop, kopen, verkoop, koopwoning*, koophuis, koophuizen, koopappartement*, koopprijs, koopsom,
        koopaanbod, kosten koper, k.k., v.o.n., vrij op naam, verkocht]
  price:
    keywords: [huurprijs, huur, kale huur, netto huur, basishuur, maandhuur, koopprijs, koopsom, k.k., kosten koper,
      v.o.n., vrij op naam]
    rivals: [waarborgsom, huurwaarborg, bijdrage VvE, VvE, gemeenschappelijke kosten, lasten, maandlasten, stookkosten,
      g/w/e, courtage, bemiddelingskosten, notariskosten, overdrachtsbelasting, registratierechten,
      onroerende voorheffing, kadastraal inkomen, KI, WOZ, WOZ-waarde, erfpacht*, canon, hypotheek, vraagprijs per m²,
      prijs per m², per m², inkomenseis]
  area:
    name: Woonoppervlakte
    keywords: [woonoppervlakte, woonoppervlak, woonopp., wonen, oppervlakte, opp., bewoonbare oppervlakte,
      bewoonbare opp., gebruiksoppervlakte, woonruimte, leefruimte]
    rivals: [perceel*, kavel*, grondoppervlakte, grondopp., oppervlakte grond, terrein*, tuin, achtertuin, balkon,
      terras, buitenruimte, bergruimte, overige inpandige ruimte, keuken, woonkamer, garage, inhoud]
  rooms:
    name: Kamers
    keywords: [kamers, aantal kamers, vertrekken]
    counters: [kamers, kamer, kamerappartement, kamerwoning, kamerflat, kmr, kmrs]
    terms:
      1: [Eenkamerappartement, eenkamerwoning]
      2: [Tweekamerappartement, tweekamerwoning]
      3: [Driekamerappartement, driekamerwoning]
      4: [Vierkamerappartement, vierkamerwoning]
      5: [Vijfkamerappartement, vijfkamerwoning]
    rivals: [woonlagen, gevels]
  bedrooms:
    name: Slaapkamers
    keywords: [slaapkamers, aantal slaapkamers, slaapkamer(s), slpk.]
    counters: [slaapkamers, slaapkamer, slaapkamer(s), ruime slaapkamers, slaapkamerappartement, slpk., slpks, slk.,
      slaapk., slpkmrs]
    rivals: [personen, slaapplaatsen, bedden]
  bathrooms:
    name: Badkamers
    keywords: [badkamers, aantal badkamers, badkamer(s)]
    counters: [badkamers, badkamer, badkamer(s), badk., bdk.]
    rivals: [toiletten, apart toilet, aparte toiletten]
  type:
    name: Soort woning
    keywords: [soort woning, soort woonhuis, soort appartement, type woning, woningtype, soort object, type pand]
    terms:
      apartment: [Appartement, appartementen, flat, portiekflat, galerijflat, bovenwoning, benedenwoning,
        portiekwoning, app.]
      studio: [Studio]
      penthouse: [Penthouse, dakappartement]
      maisonette: [Maisonnette, duplex, duplexappartement]
      house: [Huis, huizen, woonhuis, eengezinswoning, herenhuis, woonboerderij, grachtenpand, hoeve, landhuis]
      detached: [Vrijstaande woning, vrijstaand, vrijstaand huis, open bebouwing]
      semi-detached: [Twee-onder-een-kapwoning, twee-onder-een-kap, "2-onder-1-kap*", halfvrijstaand*,
        halfopen bebouwing, half open bebouwing]
      terraced: [Tussenwoning, rijtjeshuis, rijwoning, rijhuis, hoekwoning, eindwoning, gesloten bebouwing]
      villa: [Villa]
      bungalow: [Bungalow, semi-bungalow]
      room: [Studentenkamer, kamer te huur, kamers te huur, kot]
      land: [Bouwgrond, bouwkavel, bouwperceel, grond te koop]
  floor:
    name: Verdieping
    keywords: [verdieping, etage, gelegen op, woonlaag]
    counters: [verdieping, e verdieping, e etage, e woonlaag]
    rivals: [verdiepingen, aantal verdiepingen, woonlagen, aantal woonlagen]
    terms:
      0: [Begane grond, gelijkvloers, parterre]
      1: [Eerste verdieping]
      2: [Tweede verdieping]
      3: [Derde verdieping]
      4: [Vierde verdieping]
    frames:
      - extract: '\b(\d{1,2})(?:e|de|ste) (?:verdieping|etage)\b'
  features:
    name: Kenmerken
    labels: { outdoors: Buitenruimte, building: Gebouw, interior: Interieur }
    keywords: [kenmerken, voorzieningen, comfort]
    terms:
      balcony: [Balkon, balkons, loggia]
      terrace: [Terras, dakterras, zonneterras]
      garden: [Tuin, achtertuin, voortuin, stadstuin]
      pool: [Zwembad]
      sea-view: [Zeezicht, uitzicht op zee]
      parking: [Parkeerplaats, parkeerplek, staanplaats, autostaanplaats, oprit, carport]
      garage: [Garage, garagebox, parkeergarage]
      lift: [Lift]
      cellar: [Kelder, kelderberging, souterrain]
      step-free: [Rolstoeltoegankelijk, drempelloos, toegankelijk voor minder validen]
      new-build: [Nieuwbouw, nieuwbouw*]
      furnished: [Gemeubileerd, gemeubileerde, gemeubeld, bemeubeld]
      fitted-kitchen: [Inbouwkeuken, ingerichte keuken, inbouwapparatuur, geïnstalleerde keuken]
      air-conditioning: [Airconditioning, airco]
      fireplace: [Open haard, houtkachel, gashaard]
      underfloor-heating: [Vloerverwarming]
      pets-allowed: [Huisdieren toegestaan, huisdieren toegelaten, huisdieren welkom]
