name: Boliger
keywords: [bolig, boliger, eiendom, leilighet*, enebolig*, rekkehus, prisantydning, fellesgjeld, felleskost*,
  bruksareal, primærrom, soverom, eieform, selveier, borettslag, eiendomsmegler*, visning, salgsoppgave, plantegning*,
  energimerking, byggeår, månedsleie]
actions: [kontakt megler, meld deg på visning, visningspåmelding, gi bud, legg inn bud, se komplett salgsoppgave,
  last ned salgsoppgave, kontakt utleier, meld interesse]
against: [hotell, vandrerhjem, per natt, gjester, innsjekk*, hytteutleie, feriehus, boligmarkedet, boligpriser,
  prisutvikling, boliglånsrente, næringslokale*, kontorlokale*, ferieleilighet*, overnatting, statistikk, finn megler]
attributes:
  title:
    markers: [leilighet, enebolig, rekkehus, roms, lys, romslig, innholdsrik, nyoppusset, med balkong]
  offer:
    name: Annonsetype
    keywords: [annonsetype]
    terms:
      rent: [Til leie, leie, utleie, leies ut, utleiebolig*, leiebolig*, månedsleie, husleie]
      sale: [Til salgs, salg, selges, kjøp, kjøpe, tilsalgs, prisantydning]
  price:
    keywords: [prisantydning, månedsleie, husleie, leie, leiepris]
    rivals: [totalpris, fellesgjeld, felleskost*, fellesutg*, fellesformue, omkostninger, dokumentavgift,
      kommunale avg*, eiendomsskatt, formuesverdi, ligningsverdi, verditakst, lånetakst, festeavgift, kvadratmeterpris,
      pris per m², per m²]
  area:
    name: Bruksareal
    keywords: [bruksareal, internt bruksareal, BRA, BRA-i, primærrom, P-rom, boligareal, boareal, areal, størrelse]
    rivals: [tomt, tomteareal, tomtestørrelse, eksternt bruksareal, BRA-e, BRA-b, bruttoareal, BTA, TBA, balkong,
      terrasse, bod, garasje]
  rooms:
    name: Rom
    keywords: [rom, antall rom]
    counters: [rom, roms, romsleilighet]
    terms:
      1: [Ettroms]
      2: [Toroms]
      3: [Treroms]
      4: [Fireroms]
  bedrooms:
    name: Soverom
    keywords: [soverom, antall soverom]
    counters: [soverom, sov]
    rivals: [sengeplasser]
  bathrooms:
    name: Bad
    keywords: [bad, baderom, antall bad]
    counters: [bad, baderom]
  type:
    name: Boligtype
    keywords: [boligtype, eiendomstype, type]
    terms:
      apartment: [Leilighet, leiligheter, selveierleilighet, andelsleilighet, aksjeleilighet, leil.]
      studio: [Hybelleilighet, ettroms]
      penthouse: [Toppleilighet]
      house: [Hus, hytte, fritidsbolig, småbruk]
      detached: [Enebolig, eneboliger, villa]
      semi-detached: [Tomannsbolig]
      terraced: [Rekkehus, kjedet enebolig]
      room: [Hybel, rom i bofellesskap, rom i kollektiv]
      land: [Boligtomt, tomter, hyttetomt, fritidstomt]
  floor:
    name: Etasje
    keywords: [etasje, etg.]
    counters: [etasje, etg.]
    rivals: [etasjer, antall etasjer]
