attributes:
  title:
    name: Titel
    keywords: [titel, benaming]
  description:
    name: Beschrijving
    keywords: [beschrijving, omschrijving, toelichting, opmerkingen, bijzonderheden, extra informatie]
  image:
    name: Foto
    keywords: [foto, foto's, afbeelding, afbeeldingen]
  price:
    name: Prijs
    keywords: [prijs, vraagprijs, verkoopprijs, actieprijs, aanbiedingsprijs, onze prijs, huidige prijs, vaste prijs,
      totaalprijs, nu, nu voor, voor slechts, incl. btw, inclusief btw, btw inbegrepen, bieden vanaf, o.t.k., bruto,
      brutoprijs]
    rivals: [adviesprijs, oude prijs, van-prijs, normale prijs, oorspronkelijke prijs, meestal, normaal, nieuwprijs,
      winkelwaarde, laagste prijs, korting, bespaar, je bespaart, voordeel, termijnen, maandbedrag, financiering,
      afbetaling, aanbetaling, voorschot, borg, waarborg, administratiekosten, servicekosten, excl. btw, ex. btw,
      exclusief btw, verzendkosten, bezorgkosten, gratis verzending vanaf, cadeaubon, kortingscode, punten, statiegeld,
      gemiddelde prijs, marktwaarde, subtotaal, t.w.v., netto, nettoprijs, zonder btw]
  location:
    name: Locatie
    keywords: [locatie, plaats, woonplaats, adres, ligging, postcode, stad, gemeente, wijk, buurt, regio, provincie,
      gelegen te]
    markers: [straat, laan, weg, plein, gracht, kade, singel, dijk, dreef, hof, steenweg, Kerkstraat, Dorpsstraat,
      Hoofdstraat, Stationsstraat, Stationsweg, Molenstraat, Schoolstraat, Nieuwstraat, centrum, binnenstad, Noord,
      Zuid, Oost, West, gemeente, provincie, regio, omgeving, aan den, aan de, aan Zee, Sint]
  contact:
    name: Telefoon
    keywords: [telefoon, telefoonnummer, tel., mobiel, gsm, bel, bellen, bel ons, contact]
    rivals: [fax, KvK, KvK-nummer, btw-nummer, ondernemingsnummer, advertentienummer, IBAN]
  condition:
    name: Staat
    keywords: [conditie, staat, toestand]
    terms:
      new: [Nieuw, gloednieuw, ongebruikt, nieuw in doos, nieuw met kaartje]
      used: [Gebruikt, tweedehands, 2dehands, "2e hands", zo goed als nieuw, z.g.a.n., zgan, als nieuw, tweedekans]
      refurbished: [Refurbished, gereviseerd, opgeknapt]
      damaged: [Beschadigd, defect, niet werkend, voor onderdelen]
    rivals: [nieuw binnen, APK nieuw, wordt gebruikt, worden gebruikt]
