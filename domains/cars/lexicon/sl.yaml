name: Avtomobili
keywords: [avto, avtomobil*, vozilo, vozila, prevoženih, prevoženi, menjalnik, gorivo, letnik, prva registracija,
  servisna knjiga, prvi lastnik, tehnični pregled, garažirano, slovensko poreklo, avtohiša]
actions: [pošlji povpraševanje, kontaktiraj prodajalca, pošlji sporočilo, prikaži številko, testna vožnja,
  izračun financiranja]
against: [motorno kolo, motorna kolesa, skuter*, plovila, tovorna vozila, traktor*, prikolic*, avtodom*, rezervni deli,
  avtodeli, pnevmatike, najem vozil, test, novice, primerjava, tehnični podatki, forum, najem]
attributes:
  make:
    name: Znamka
    keywords: [znamka]
  model:
    name: Model
    keywords: [model]
  year:
    name: Letnik
    keywords: [letnik, leto izdelave, leto proizvodnje, prva registracija, 1. registracija, modelno leto, l.]
    rivals: [tehnični pregled, registriran do, registrirano do, velja do, objavljeno, garancija do, uporabnik od]
  price:
    name: Cena
    rivals: [cena novega, lizing, leasing, cena s financiranjem, cena z financiranjem, davek]
  mileage:
    name: Prevoženi kilometri
    keywords: [prevoženi km, prevoženi kilometri, prevoženih, prevoženo, kilometrina, kilometri]
    rivals: [doseg, oddaljenost, garancija, jamstvo, letno, poraba, servis pri]
  fuel:
    name: Gorivo
    keywords: [gorivo, vrsta goriva, motor]
    terms:
      petrol: [bencin, bencinski]
      diesel: [dizel, dizelski]
      electric: [električni pogon, elektro pogon, elektrika, e-pogon]
      hybrid: [hibrid, hibridni]
      lpg: [avtoplin, plin]
      cng: [zemeljski plin]
      hydrogen: [vodik]
  transmission:
    name: Menjalnik
    keywords: [menjalnik]
    terms:
      manual: [ročni, ročni menjalnik]
      automatic: [avtomatski, samodejni, avtomatik, polavtomatski]
    rivals: [avtomatski parkirni, samodejni vklop, ročni pomik]
  body:
    name: Karoserija
    keywords: [karoserija, oblika karoserije]
    terms:
      sedan: [limuzina]
      hatchback: [kombilimuzina]
      estate: [karavan]
      suv: [terensko vozilo, terenec]
      coupe: [kupe]
      convertible: [kabriolet]
      minivan: [enoprostorec]
      van: [kombi, furgon]
  power:
    name: Moč
    keywords: [moč, moč motorja]
  vin:
    name: VIN
    keywords: [številka šasije]
