name: Nepremičnine
keywords: [nepremičnin*, stanovanj*, hiša, hiše, nadstropje, novogradnja, leto gradnje, adaptiran*,
  energetska izkaznica, energijski razred, zemljiška knjiga, ogrevanje, vseljivo, posredovanje, najemnina]
actions: [pošlji povpraševanje, dogovori se za ogled, naroči ogled, kontaktiraj ponudnika, prikaži številko]
against: [hotel*, nočitev, nočitve, na noč, počitnice, nastanitev, gostov, zajtrk, analiza trga, stanovanjski kredit,
  poslovni prostor, nastanit*, prenočišč*, cene nepremičnin, statistika, nepremičninske agencije]
attributes:
  title:
    name: Naziv
    markers: [stanovanje, hiša, garsonjera, sobno, parcela, vikend, prodamo, oddamo, prodaja, oddaja]
  offer:
    name: Posredovanje
    keywords: [posredovanje, vrsta ponudbe]
    terms:
      rent: [oddaja, oddam, oddamo, najem, v najem, se odda, najemnina]
      sale: [prodaja, prodam, prodamo, naprodaj, nakup, kupnina]
  price:
    name: Cena
    keywords: [najemnina, kupnina]
    rivals: [stroški, obratovalni stroški, rezervni sklad, cena na m², na m², davek]
  area:
    name: Velikost
    keywords: [velikost, površina, bivalna površina, uporabna površina, neto površina, kvadratura, v izmeri]
    rivals: [zemljišče, zemljišča, parcela, parcele, velikost parcele, vrt, atrij, balkon, terasa, klet]
  rooms:
    name: Sobe
    keywords: [število sob, št. sob]
    counters: [sobno, sobna, sobe, sobi, sob, soba]
    terms:
      1: [enosobn*, garsonjera]
      1.5: [enoinpolsobn*]
      2: [dvosobn*]
      2.5: [dvoinpolsobn*]
      3: [trisobn*, trosobn*]
      3.5: [triinpolsobn*]
      4: [štirisobn*]
      5: [petsobn*]
  bedrooms:
    name: Spalnice
    keywords: [število spalnic, št. spalnic]
    counters: [spalnice, spalnici, spalnica, spalnic, spalnicama, spalnicami]
  bathrooms:
    name: Kopalnice
    keywords: [število kopalnic, št. kopalnic]
    counters: [kopalnici, kopalnice, kopalnica, kopalnic]
  type:
    name: Vrsta nepremičnine
    keywords: [vrsta nepremičnine, tip nepremičnine]
    terms:
      apartment: [stanovanje, stanovanja, apartma]
      studio: [garsonjera]
      house: [hiša, hišo, hiše, vikend]
      detached: [samostojna]
      semi-detached: [dvojček]
      terraced: [vrstna]
      villa: [vila]
      room: [soba]
      land: [zemljišče, parcela, posest]
  floor:
    name: Nadstropje
    keywords: [nadstropje]
    counters: [nadstropje, nadstropju, nad.]
    rivals: [število nadstropij]
    terms:
      0: [pritličje, pritličju]
