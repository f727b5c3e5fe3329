name: Auto's
keywords: [occasion, occasions, tweedehands auto*, tweedehandswagen*, auto's, auto kopen, personenauto*, wagens,
  voertuig*, autobedrijf, kilometerstand, tellerstand, bouwjaar, brandstof, transmissie, versnellingsbak, carrosserie,
  kenteken, APK, NAP, Car-Pass, cilinderinhoud, wegenbelasting, bijtelling, dealeronderhouden, onderhoudsboekje*,
  eerste eigenaar, inruil, rijklaar, euronorm]
actions: [proefrit aanvragen, proefrit maken, plan een proefrit, testrit aanvragen, contact met verkoper,
  contacteer verkoper, bel verkoper, mail verkoper, toon nummer, stuur bericht, inruilvoorstel, offerte aanvragen,
  bod plaatsen, plaats bod, bereken maandbedrag, reserveer deze auto]
against: [motorfiets*, scooter*, brommer*, bromfiets*, boot, boten, caravan*, camper*, vrachtwagen*, aanhangwagen*,
  tractor*, onderdelen, auto-onderdelen, geschikt voor, autobanden, bandenmaat, autoverhuur, auto huren, huurauto*,
  rijtest*, autotest*, rij-impressie, autonieuws, aankoopadvies, terugroepactie, modelauto*, test, getest, vergelijking,
  ranglijst, beste auto's, nieuws, technische gegevens, forum, huren, verhuur, deelauto, per dag, motoren,
  motorscooter*]
attributes:
  title:
    markers: [airco, navi, trekhaak, NAP, "1e eigenaar", nieuwe APK, 5-drs, 3-drs]
  make:
    name: Merk
    keywords: [merk, automerk, fabrikant, merk & model]
  model:
    name: Model
    keywords: [model, merk & model]
  year:
    name: Bouwjaar
    keywords: [bouwjaar, bj., bwj., jaar, modeljaar, eerste toelating, datum eerste toelating, eerste inschrijving,
      "1e inschrijving", eerste registratie, datum deel 1]
    rivals: [APK, APK tot, vervaldatum APK, keuring, gekeurd tot, geldig tot, garantie, laatste beurt, tenaamstelling,
      geplaatst, sinds, actief sinds, lid sinds]
  price:
    keywords: [rijklaarprijs, rijklaar, meeneemprijs, internetprijs]
    rivals: [catalogusprijs, cataloguswaarde, fiscale waarde, lease, leaseprijs, private lease, financial lease,
      slottermijn, kredietbedrag, bijtelling, wegenbelasting, motorrijtuigenbelasting, BPM, BIV, verkeersbelasting,
      afleverkosten, afleverpakket, inruilprijs, verzekering, exportprijs]
  mileage:
    name: Kilometerstand
    keywords: [kilometerstand, km-stand, tellerstand, kilometers, kilometrage, gereden, gelopen, op de teller]
    rivals: [actieradius, rijbereik, bereik, afstand, straal, garantie, per jaar, jaarkilometrage, verbruik,
      brandstofverbruik, beurt bij, vervangen bij, topsnelheid]
  fuel:
    name: Brandstof
    keywords: [brandstof, brandstofsoort, brandstoftype, soort brandstof]
    terms:
      petrol: [Benzine, loodvrij, Euro 95]
      diesel: [Diesel]
      electric: [Elektrisch, volledig elektrisch, elektriciteit, elektrische auto]
      hybrid: [Hybride, plug-in hybride, mild hybride, hybride benzine, hybride diesel, elektro/benzine,
        elektro/diesel, elektrisch/benzine, benzine/elektrisch, hybride elektrisch/benzine, hybride elektrisch/diesel]
      lpg: [LPG, LPG G3, autogas]
      cng: [Aardgas, CNG]
      flex: [Ethanol, bio-ethanol]
      hydrogen: [Waterstof]
    rivals: [elektrisch verstelba*, elektrisch inklapba*, elektrisch bedienba*, elektrisch verwarm*,
      elektrisch schuif*, elektrisch glazen, elektrisch pakket, elektrische ramen, ramen elektrisch,
      buitenspiegels elektrisch]
  transmission:
    name: Transmissie
    keywords: [transmissie, versnellingsbak, schakeling, versnelling]
    terms:
      manual: [Handgeschakeld, handmatig, manueel, manuele versnellingsbak, handbak, handschakeling, schakel]
      automatic: [Automaat, automatisch, aut., automatische transmissie, automatische versnellingsbak, semi-automaat,
        halfautomaat, semi-automatisch, halfautomatisch]
    rivals: [automatisch dimmend*, airco automatisch, airco (automatisch), dimlichten automatisch,
      automatisch inparkeren, automatisch noodrem*, handmatig verstelba*, airco handmatig]
  features:
    name: Uitrusting
    labels: { comfort: Comfort, safety: Veiligheid, media: Multimedia, equipment: Accessoires }
    keywords: [uitrusting, opties, accessoires, extra's]
    terms:
      air-conditioning: [Airconditioning, airco]
      climate-control: [Klimaatregeling, climate control, clima, ECC, automatische airco]
      heated-seats: [Stoelverwarming, zetelverwarming, verwarmde stoelen, verwarmde voorstoelen, voorstoelen verwarmd]
      leather-seats: [Lederen bekleding, leder, leren bekleding, lederen zetels, lederen interieur]
      sunroof: [Schuifdak, panoramadak, open dak, schuif-/kanteldak, panodak]
      power-windows: [Elektrische ramen, elektrische ruiten, elektr. ramen]
      power-steering: [Stuurbekrachtiging, servostuur, stuurbekr.]
      keyless-entry: [Sleutelloze toegang, sleutelloos]
      cruise-control: [Cruisecontrol, snelheidsregelaar]
      abs: [ABS, antiblokkeersysteem]
      airbags: [Airbags, zijairbags]
      stability-control: [Stabiliteitscontrole, stabiliteitsprogramma]
      lane-assist: [Rijstrookassistent, rijstrooksensor, rijstrookhulp]
      blind-spot-monitor: [Dodehoekdetectie, dodehoek*, dode hoek]
      parking-sensors: [Parkeersensoren, parkeersensor, parkeerhulp]
      rear-camera: [Achteruitrijcamera, parkeercamera]
      alarm: [Alarmsysteem, alarm]
      navigation: [Navigatiesysteem, navigatie, navi]
      bluetooth: [Bluetooth, carkit]
      radio: [Radio, autoradio]
      cd-player: [Cd-speler, cd-wisselaar]
      smartphone-mirroring: [Smartphone-integratie]
      alloy-wheels: [Lichtmetalen velgen, LM-velgen, LMV, aluminium velgen, aluvelgen, sportvelgen]
      tow-bar: [Trekhaak]
      four-wheel-drive: [Vierwielaandrijving]
      led-headlights: [Led-koplampen, led-verlichting]
      xenon-headlights: [Xenonkoplampen, xenonverlichting]
  body:
    name: Carrosserie
    keywords: [carrosserie, carrosserievorm, carrosserietype, koetswerk]
    terms:
      sedan: [Sedan, berline]
      hatchback: [Hatchback, stadswagen]
      estate: [Stationwagen, stationwagon, stationcar, break]
      suv: [SUV, terreinwagen]
      coupe: [Coupé]
      convertible: [Cabriolet, cabrio]
      minivan: [MPV, monovolume, personenbus]
      pickup: [Pick-up]
      van: [Bestelwagen, bestelauto, bestelbus, bedrijfswagen, lichte vracht]
  colour:
    name: Kleur
    keywords: [kleur, kleur exterieur, carrosseriekleur, lakkleur, basiskleur]
    rivals: [kleur interieur, interieurkleur, interieur, bekleding]
    terms:
      black: [Zwart, zwarte]
      white: [Wit, witte]
      grey: [Grijs, grijze, antraciet, donkergrijs]
      silver: [Zilver, zilvergrijs]
      blue: [Blauw, blauwe, donkerblauw]
      red: [Rood, rode]
      green: [Groen, groene]
      yellow: [Geel]
      orange: [Oranje]
      brown: [Bruin]
      beige: [Beige]
      gold: [Goud]
      purple: [Paars]
  power:
    name: Vermogen
    keywords: [vermogen, motorvermogen, systeemvermogen]
    rivals: [laadvermogen, snelladen, accucapaciteit, fiscale pk, koppel]
  condition:
    terms:
      used: [Occasion, tweedehandswagen]
      damaged: [Schadeauto, schadewagen, ongevalwagen, motorschade]
  seller:
    name: Verkoper
    keywords: [verkoper, aanbieder, adverteerder]
    terms:
      dealer: [Autobedrijf, merkdealer, handelaar, professionele verkoper]
      private: [Particulier, particuliere verkoper]
  vin:
    name: Chassisnummer
    keywords: [chassisnummer, voertuigidentificatienummer]
