name: Nehnuteľnosti
keywords: [nehnuteľnos*, realitná, bytov, izbový, rodinný dom, úžitková plocha, poschodie, vlastníctvo,
  kompletná rekonštrukcia, pôvodný stav, energetický certifikát, pivnica, obhliadk*]
actions: [kontaktovať makléra, dohodnúť obhliadku, mám záujem, mám záujem o obhliadku]
against: [ubytovanie, dovolenka, penzión, raňajky, polpenzia, vývoj cien, kancelárske priestory, obchodné priestory,
  dovolenk*, ceny nehnuteľností, štatistiky, realitné kancelárie]
attributes:
  title:
    name: Názov
    markers: [predaj, prenájom, izbový, izb., dom, pozemok, garsónka, priestranný, slnečný]
  offer:
    name: Typ ponuky
    keywords: [typ ponuky]
    terms:
      rent: [prenájom, na prenájom, prenajmem, prenajmeme, podnájom, nájom, nájomné]
      sale: [predaj, na predaj, predám, predáme, kúpna cena, predajná cena]
  price:
    name: Cena
    keywords: [nájom, nájomné, kúpna cena]
    rivals: [energie, depozit, mesačné náklady, fond opráv, správcovi]
  area:
    name: Plocha
    keywords: [úžitková plocha, výmera, s výmerou, o výmere, o rozlohe]
    rivals: [pozemok, pozemkom, zastavaná plocha, pivnica, loggia, predzáhradka]
  rooms:
    name: Izby
    keywords: [počet izieb, izby]
    counters: [izbový, izbov*, izby, izba, izieb, izb., iz., i byt]
    terms:
      1: [jednoizbov*, garsónka]
      2: [dvojizbov*, dvojgarsónka]
      3: [trojizbov*]
      4: [štvorizbov*]
      5: [päťizbov*]
  bedrooms:
    name: Spálne
    keywords: [počet spální]
    counters: [spálne, spálňa, spální, spálňami]
  bathrooms:
    name: Kúpeľne
    keywords: [počet kúpeľní]
    counters: [kúpeľne, kúpeľňa, kúpeľní]
  type:
    name: Typ nehnuteľnosti
    keywords: [typ nehnuteľnosti, druh nehnuteľnosti]
    terms:
      house: [dom, rodinný dom]
      semi-detached: [dvojdom]
      terraced: [radový dom]
      room: [izba]
      land: [pozemok]
  floor:
    name: Poschodie
    keywords: [poschodie, podlažie]
    counters: [poschodie, poschodí, posch., podlažie]
    rivals: [počet poschodí]
    terms:
      0: [prízemie, prízemí]
