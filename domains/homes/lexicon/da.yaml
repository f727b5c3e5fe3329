name: Boliger
keywords: [bolig, boliger, lejlighed*, ejerlejlighed*, lejebolig*, andelsbolig*, rækkehus*, boligareal, grundareal,
  værelser, husleje, ejerudgift*, aconto, indflytningspris, ejendomsmægler*, åbent hus, fremvisning, plantegning*,
  energimærke, byggeår, liggetid, lejeperiode]
actions: [bestil fremvisning, book fremvisning, kontakt mægler, kontakt udlejer, skriv til udlejer,
  hent salgsopstilling, bestil salgsmateriale, tilmeld åbent hus, giv et bud]
against: [hotel, hoteller, vandrerhjem, pr. nat, gæster, ankomst, slutrengøring, sommerhusudlejning, boligmarkedet,
  boligpriser, prisudvikling, erhvervslokale*, kontorlokale*, ferie*, overnatning, statistik, find ejendomsmægler]
attributes:
  title:
    markers: [lejlighed, villa, rækkehus, værelses, vær., lys, rummelig, nyistandsat, med altan]
  offer:
    name: Annoncetype
    keywords: [annoncetype]
    terms:
      rent: [Til leje, leje, udlejes, udlejning, lejebolig*, lejelejlighed*, husleje, månedlig leje, fremleje]
      sale: [Til salg, salg, sælges, køb, tilsalg, kontantpris, udbudspris, ejerlejlighed*, ejerbolig*]
  price:
    keywords: [udbudspris, kontant, husleje, leje, månedlig leje, månedlig husleje, månedsleje]
    rivals: [ejerudgift*, boligydelse, boligafgift, fællesudgift*, aconto, a conto, forudbetalt leje, indflytningspris,
      indskud, brutto, netto, brutto/netto, m²-pris, kvadratmeterpris, pris pr. m², pr. m², ejendomsværdi, grundværdi,
      grundskyld, ejendomsskat, offentlig vurdering]
  area:
    name: Boligareal
    keywords: [boligareal, areal, størrelse, bolig, boligstørrelse]
    rivals: [grund, grundareal, grundstørrelse, kælder, kælderareal, vægtet areal, altan, terrasse, garage, udhus]
  rooms:
    name: Værelser
    keywords: [værelser, antal værelser, rum, antal rum, vær.]
    counters: [værelser, værelse, værelses, vær., værs., rum]
    terms:
      1: [Etværelses]
      2: [Toværelses]
      3: [Treværelses]
      4: [Fireværelses]
  bedrooms:
    name: Soveværelser
    keywords: [soveværelser, antal soveværelser]
    counters: [soveværelser, soveværelse, soverum]
    rivals: [sovepladser]
  bathrooms:
    name: Badeværelser
    keywords: [badeværelser, antal badeværelser]
    counters: [badeværelser, badeværelse]
  type:
    name: Boligtype
    keywords: [boligtype, ejendomstype, type]
    terms:
      apartment: [Lejlighed, lejligheder, ejerlejlighed*, andelslejlighed*, villalejlighed, lejl.]
      penthouse: [Penthouse, penthouselejlighed]
      house: [Hus, huse, fritidshus, sommerhus, landejendom, byhus]
      detached: [Villa, villaer, parcelhus, enfamiliehus]
      semi-detached: [Dobbelthus]
      terraced: [Rækkehus, rækkehuse, raekkehus, kædehus]
      room: [Værelse til leje, værelse udlejes, kollegieværelse, delebolig]
      land: [Byggegrund, helårsgrund, fritidsgrund, sommerhusgrund]
  floor:
    name: Etage
    keywords: [etage]
    counters: [sal, etage]
    rivals: [etager, antal etager, antal plan]
    terms:
      0: [Stueetage, stueetagen, stueplan]
