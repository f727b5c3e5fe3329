name: Bostäder
keywords: [bostad, bostäder, lägenhet*, bostadsrätt*, hyresrätt*, villor, radhus, boarea, biarea, tomtarea,
  utgångspris, månadsavgift, driftkostnad, mäklare, fastighetsmäklare, visning, budgivning, planritning,
  upplåtelseform, byggår, inflyttning, energiklass]
actions: [kontakta mäklaren, boka visning, anmäl dig till visning, anmäl intresse, intresseanmälan,
  kontakta hyresvärden, lägg bud]
against: [hotell, vandrarhem, per natt, gäster, incheckning, stuguthyrning, semesterboende, slutpriser,
  bostadsmarknaden, prisutveckling, bolåneräntor, lediga lokaler, kontorslokal*, semester*, bostadspriser, statistik,
  hitta mäklare]
attributes:
  title:
    markers: [lägenhet, villa, radhus, rum, rok, tvåa, trea, ljus, rymlig, välplanerad, med balkong]
  offer:
    name: Annonstyp
    keywords: [annonstyp]
    terms:
      rent: [Uthyres, att hyra, hyra, hyr, hyres, hyresrätt*, hyreslägenhet*, lediga lägenheter, månadshyra, andrahand*]
      sale: [Till salu, säljes, köpa, köp, salu, tillsalu, utgångspris, accepterat pris, begärt pris]
  price:
    keywords: [utgångspris, accepterat pris, begärt pris, hyra, månadshyra, kallhyra]
    rivals: [månadsavgift, årsavgift, driftkostnad*, driftskostnad*, boendekostnad, pris/m², pris/kvm,
      kvadratmeterpris, taxeringsvärde, pantbrev, lagfart, fastighetsavgift, tomträttsavgäld, bolån, överlåtelseavgift]
  area:
    name: Boarea
    keywords: [boarea, boyta, storlek, yta, bostadsyta, area]
    rivals: [biarea, biyta, tomt, tomtarea, tomtyta, tomtstorlek, areal, balkong, altan, förråd]
  rooms:
    name: Rum
    keywords: [rum, antal rum]
    counters: [rum, rok, r o k, rum och kök, rkv, rummare]
    terms:
      1: [Etta, "1:a"]
      2: [Tvåa, "2:a"]
      3: [Trea, "3:a"]
      4: ["4:a"]
  bedrooms:
    name: Sovrum
    keywords: [sovrum, antal sovrum]
    counters: [sovrum]
    rivals: [bäddar]
  bathrooms:
    name: Badrum
    keywords: [badrum, antal badrum]
    counters: [badrum]
  type:
    name: Bostadstyp
    keywords: [bostadstyp, boendetyp, objekttyp, typ]
    terms:
      apartment: [Lägenhet, lägenheter, lgh, bostadsrättslägenhet, hyreslägenhet, ägarlägenhet]
      penthouse: [Takvåning]
      maisonette: [Etagelägenhet, etagevåning]
      house: [Hus, fritidshus, stuga]
      detached: [Villa, villor, friliggande villa, enplansvilla]
      semi-detached: [Parhus]
      terraced: [Radhus, kedjehus]
      room: [Rum uthyres, inneboende, korridorsrum]
      land: [Tomter, tomt till salu, villatomt, fritidstomt]
  floor:
    name: Våning
    keywords: [våning, våningsplan, vån]
    counters: [tr, trappor]
    rivals: [våningar, antal våningar]
    terms:
      0: [Bottenvåning, bottenplan, markplan]
