name: Produkter
keywords: [handlekurv*, handlevogn*, til kassen, nettbutikk, på lager, lagerstatus, fri frakt, gratis frakt,
  leveringstid, åpent kjøp, angrerett, produktbeskrivelse, produktinformasjon, spesifikasjoner, varenummer, inkl. mva,
  klikk og hent, størrelsesguide]
actions: [legg i handlekurv*, legg i handlevogn*, legg til i handlekurv*, kjøp, kjøp nå, bestill nå, velg størrelse,
  til butikk]
against: [best i test, kjøpeguide, forum, oppskrift*, hotell, per natt, flybillett*, billetter, utleie, rabattkoder,
  lunsjmeny, brukte motorsykler, båter til salgs, campingvogner, traktorer]
attributes:
  brand:
    name: Merke
    keywords: [merke, varemerke, merkevare, produsent]
  sku:
    name: Varenummer
    keywords: [varenummer, varenr., artikkelnummer, art.nr., produktnummer, produktnr.]
  gtin:
    name: EAN
    keywords: [EAN, EAN-kode, strekkode]
  availability:
    name: Lagerstatus
    keywords: [lagerstatus, tilgjengelighet]
    terms:
      in-stock: [På lager, på nettlager, få igjen, tilgjengelig]
      out-of-stock: [Utsolgt, ikke på lager, tomt på lager, ikke tilgjengelig, utgått, midlertidig utsolgt]
  seller:
    name: Selger
    keywords: [selger, selges av, forhandler]
  shipping:
    name: Frakt
    keywords: [frakt, fraktkostnad, fraktpris, levering, porto]
    rivals: [fri frakt over, fri frakt fra, gratis frakt over, ved kjøp over]
