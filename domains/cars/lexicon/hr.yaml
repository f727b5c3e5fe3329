name: Automobili
keywords: [automobil*, auto, auti, vozilo, vozila, osobni automobili, kilometraža, godište, mjenjač, menjač, gorivo,
  kubikaža, radni obujam, karoserija, registriran do, registrovan do, prvi vlasnik, servisna knjiga, garažiran,
  broj vrata, emisiona klasa]
actions: [prikaži broj, pošalji poruku, pošalji upit, kontaktiraj prodavatelja, kontaktiraj prodavca, probna vožnja,
  rezerviraj]
against: [motocikl*, skuter*, moped*, plovila, čamac, kamion*, traktor*, prikolic*, autodijelovi, auto delovi,
  rezervni dijelovi, rezervni delovi, gume, najam vozila, iznajmljivanje vozila, test, recenzija, vijesti, vesti,
  usporedba, tehnički podaci, forum, najam, iznajmljivanje]
attributes:
  make:
    name: Marka
    keywords: [marka, marka automobila, proizvođač]
  model:
    name: Model
    keywords: [model, model automobila]
  year:
    name: Godina proizvodnje
    keywords: [godina proizvodnje, godište, godina, god., godina modela, prva registracija, u prometu od]
    counters: [god., godište, godina, g.]
    rivals: [registriran do, registrovan do, reg. do, registracija do, tehnički, objavljen, objavljeno, obnovljen,
      član od, jamstvo do, garancija do]
  price:
    name: Cijena
    rivals: [leasing, lizing, cijena novog, trošarina, carina, porez, u zamjenu, u zameni]
  mileage:
    name: Kilometraža
    keywords: [kilometraža, prijeđeni kilometri, prijeđeno, pređeno, prešao, kilometri]
    rivals: [doseg, domet, autonomija, udaljenost, jamstvo, garancija, godišnje, potrošnja, servis na]
  fuel:
    name: Gorivo
    keywords: [gorivo, vrsta goriva, motor]
    terms:
      petrol: [benzin, benzinac, benzinski]
      diesel: [dizel, dizelaš, dizelski, eurodizel]
      electric: [električni, elektro, električni pogon]
      hybrid: [hibrid, hibridni]
      lpg: [plin, benzin + plin, benzin + LPG, benzin + gas, TNG, autoplin]
      cng: [metan, benzin + metan]
      hydrogen: [vodik, vodonik]
    rivals: [električni podizači, električni prozori, električni retrovizori, električni prtljažnik, elektro podesiv*,
      elektro otvaranje]
  transmission:
    name: Mjenjač
    keywords: [mjenjač, menjač, vrsta mjenjača, transmisija]
    terms:
      manual: [ručni, mehanički, manuelni, manualni]
      automatic: [automatski, automatik, poluautomatski, sekvencijski]
    rivals: [automatski klima, automatik klima, ručni klima, automatski parking]
  body:
    name: Karoserija
    keywords: [karoserija, oblik karoserije]
    terms:
      sedan: [limuzina]
      hatchback: [hečbek]
      estate: [karavan]
      suv: [terenac, džip]
      coupe: [kupe]
      convertible: [kabriolet]
      minivan: [monovolumen, jednovolumen]
      van: [kombi, furgon]
  power:
    name: Snaga
    keywords: [snaga, snaga motora]
  seller:
    name: Prodavatelj
    keywords: [prodavatelj, prodavac]
    terms:
      dealer: [autokuća, auto kuća, auto plac, autosalon]
      private: [privatna osoba, fizičko lice]
  vin:
    name: VIN
    keywords: [broj šasije]
