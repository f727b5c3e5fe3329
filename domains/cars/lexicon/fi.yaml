name: Autot
keywords: [auto, autot, vaihtoauto*, henkilöauto*, käytetyt autot, vuosimalli, mittarilukema, käyttövoima, vaihteisto,
  vetotapa, katsastettu, huoltokirja, rekisterinumero, autoliike, korimalli, kahdet renkaat, lohkolämmitin, Suomi-auto]
actions: [ota yhteyttä myyjään, näytä numero, varaa koeajo, varaa auto, tee tarjous, pyydä tarjous, laske rahoitus,
  jätä soittopyyntö]
against: [moottoripyör*, mopo, mopot, skootteri*, mönkijä*, moottorikelk*, vene, veneet, kuorma-auto*, traktori*,
  asuntovaunu*, varaosa*, purkuosat, autonvuokraus, vuokra-auto*, koeajossa, uutiset, testi, vertailu, tekniset tiedot,
  foorumi, autovuokraamo, vuokraus]
attributes:
  make:
    name: Merkki
    keywords: [merkki, valmistaja]
  model:
    name: Malli
    keywords: [malli]
  year:
    name: Vuosimalli
    keywords: [vuosimalli, vm., vuosi, käyttöönottovuosi, käyttöönotto, käyttöönottopäivä, ensirekisteröinti,
      ensirekisteröity, valmistusvuosi]
    rivals: [katsastettu, katsastus, seuraava katsastus, huollettu, takuu, ilmoitus jätetty, päivitetty,
      rekisteröitynyt]
  mileage:
    name: Mittarilukema
    keywords: [mittarilukema, ajettu, aj., kilometrit, ajokilometrit, ajomäärä]
    rivals: [toimintamatka, toimintasäde, etäisyys, takuu, vuodessa, kulutus, huollettu, jakohihna vaihdettu,
      huoltoväli]
    frames:
      - extract: \b(\d{1,3}) ?tkm\b
        substitute:
          $: "000"
  fuel:
    name: Käyttövoima
    keywords: [käyttövoima, polttoaine]
    rivals: [sähkö ikkunat, sähkö peilit, sähkö penkit, sähkö takaluukku]
    terms:
      petrol: [bensiini, bensa]
      diesel: [diesel]
      electric: [sähkö, täyssähkö, sähköauto, täyssähköauto]
      hybrid: [hybridi, lataushybridi, ladattava hybridi, pistokehybridi, kevythybridi, täyshybridi, bensiini/sähkö,
        diesel/sähkö, hybridi (bensiini/sähkö), hybridi (diesel/sähkö)]
      lpg: [nestekaasu]
      cng: [kaasu, maakaasu, biokaasu, bensiini/kaasu]
      flex: [flexfuel, E85/bensiini, etanoli]
      hydrogen: [vety]
  transmission:
    name: Vaihteisto
    keywords: [vaihteisto, vaihteistotyyppi, vaihdelaatikko]
    rivals: [automaattinen ilmastointi, manuaalinen ilmastointi, ilmastointi automaattinen,
      "ilmastointi: automaattinen", "ilmastointi: manuaalinen", automaatti ilmastointi, automaattinen hätäjarrutus]
    terms:
      manual: [manuaali, manuaalinen, käsivalintainen, manuaalivaihteisto, käsivaihteinen]
      automatic: [automaatti, automaattinen, automaattivaihteisto, automaattivaihteinen, aut., portaaton,
        puoliautomaatti]
  body:
    name: Korimalli
    keywords: [korimalli, korityyppi]
  power:
    name: Teho
    keywords: [teho]
  price:
    rivals: [ajoneuvovero, autovero, hinta uutena, viimeinen erä, leasing]
  vin:
    name: Valmistenumero
    keywords: [valmistenumero, VIN-numero]
