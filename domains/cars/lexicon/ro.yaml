name: Mașini
keywords: [autoturism*, mașină, mașini, automobil*, auto rulate, rulaj, kilometraj, combustibil, cutie de viteze,
  capacitate cilindrică, caroserie, înmatriculat*, primul proprietar, carte service, normă de poluare, ITP, parc auto,
  dotări]
actions: [contactează vânzătorul, sună vânzătorul, arată telefon, afișează numărul, trimite mesaj, cere ofertă,
  programează test drive, calculează rata]
against: [motociclet*, scuter*, ATV, bărci, camion, camioane, tractor, rulote, piese auto, dezmembr*, anvelope,
  închirieri auto, recenzie, știri, test, comparativ, date tehnice, fișă tehnică, forum, închiriere]
attributes:
  make:
    name: Marcă
    keywords: [marcă, producător]
  model:
    name: Model
    keywords: [model]
    rivals: [versiune, generație]
  year:
    name: An de fabricație
    keywords: [an, anul, an de fabricație, an fabricație, anul fabricației, an fab., anul producției,
      prima înmatriculare, data primei înmatriculări]
    rivals: [ITP, ITP valabil, RCA, rovinietă, revizie, garanție, publicat, postat, reactualizat, membru din]
  mileage:
    name: Kilometraj
    keywords: [kilometraj, rulaj, kilometri, km, parcurs, km reali]
    rivals: [autonomie, distanță, rază, garanție, pe an, consum, revizie la, distribuție]
  fuel:
    name: Combustibil
    keywords: [combustibil, carburant, tip combustibil, alimentare]
    rivals: [geamuri electrice, oglinzi electrice, scaune electrice, reglabil electric, reglabile electric,
      rabatabile electric, reglaj electric, portbagaj electric, hayon electric, trapă electrică, autonomie electrică,
      scaun electric]
    terms:
      petrol: [benzină]
      diesel: [motorină, diesel]
      electric: [electric, electrică]
      hybrid: [hibrid, hibridă, hibrid plug-in, hibrid benzină, hibrid diesel, benzină/electric]
      lpg: [GPL, benzină + GPL, benzină/GPL, gaz/benzină (propan)]
      cng: [GNC, metan, benzină + CNG, gaz/benzină (metan)]
      hydrogen: [hidrogen]
  transmission:
    name: Cutie de viteze
    keywords: [cutie de viteze, cutia de viteze, cutie viteze, cutie, transmisie]
    rivals: [climă automată, climatizare automată, aer condiționat automat, aer condiționat manual, climă manuală,
      pilot automat, frânare automată, parcare automată, reglaj manual, manual de utilizare]
    terms:
      manual: [manuală, manual, mecanică]
      automatic: [automată, automat, semiautomată, robotizată, variator, secvențială]
  body:
    name: Caroserie
    keywords: [caroserie, tip caroserie]
  power:
    name: Putere
    keywords: [putere, putere motor]
  seller:
    name: Vânzător
    keywords: [vânzător, oferit de]
    terms:
      dealer: [dealer, firmă, parc auto]
      private: [persoană fizică, privat]
  vin:
    name: Serie de șasiu
    keywords: [serie de șasiu, serie șasiu]
