name: Produkter
keywords: [indkøbskurv, kurv, til kassen, webshop, på lager, lagerstatus, fri fragt, gratis levering, leveringstid,
  returret, produktbeskrivelse, produktinformation, specifikationer, varenummer, inkl. moms, prismatch, størrelsesguide]
actions: [læg i kurv, læg i kurven, læg i indkøbskurv, tilføj til kurv, køb, køb nu, bestil nu, vælg størrelse,
  til butik]
against: [bedst i test, købsguide, forum, opskrift*, hotel, pr. nat, flybillet*, billetter, udlejning, rabatkoder,
  menukort, brugte motorcykler, brugte både, campingvogne, traktorer]
attributes:
  brand:
    name: Mærke
    keywords: [mærke, varemærke, producent, fabrikant]
  sku:
    name: Varenummer
    keywords: [varenummer, varenr., produktnummer, produktnr., artikelnummer, modelnummer]
  gtin:
    name: EAN
    keywords: [EAN, EAN-nr., stregkode]
  availability:
    name: Lagerstatus
    keywords: [lagerstatus, tilgængelighed]
    terms:
      in-stock: [På lager, få på lager, på fjernlager, klar til levering]
      out-of-stock: [Udsolgt, ikke på lager, udgået, restordre, midlertidigt udsolgt]
  seller:
    name: Sælger
    keywords: [sælger, sælges af, forhandler]
  shipping:
    name: Fragt
    keywords: [fragt, levering, forsendelse, porto, fragtpris]
    rivals: [fri fragt over, fri fragt fra, ved køb over, ved køb for]
