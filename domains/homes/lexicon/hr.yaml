name: Nekretnine
keywords: [nekretnin*, stan, stana, stanovi, stanova, kuća, kuće, stambena površina, kvadratura, sobnost, novogradnja,
  starogradnja, uknjižen*, vlasnički list, energetski razred, godina izgradnje, grijanje, grejanje, režije, namješten*,
  namešten*]
actions: [pošalji upit, prikaži broj, kontaktiraj agenta, dogovori razgledavanje, zakaži gledanje, zakaži obilazak]
against: [hotel*, hostel*, noćenje, noćenja, po noći, stan na dan, gostiju, odmor, privatni smještaj, privatni smeštaj,
  doručak, analiza tržišta, stambeni krediti, poslovni prostor, smještaj, smeštaj, cijene nekretnina, cene nekretnina,
  statistika, agencije za nekretnine]
attributes:
  title:
    name: Naslov
    markers: [stan, stana, kuća, kuće, apartman, garsonijera, garsonjera, zemljište, prodaja, najam, izdavanje,
      novogradnja]
  offer:
    name: Vrsta ponude
    keywords: [vrsta ponude, vrsta oglasa, tip oglasa]
    terms:
      rent: [najam, iznajmljivanje, iznajmljuje se, iznajmljujem, izdavanje, izdaje se, izdajem, zakup, najamnina,
        kirija]
      sale: [prodaja, prodaje se, prodajem, na prodaju, prodaju, prodajemo, kupnja]
  price:
    name: Cijena
    keywords: [najamnina, kirija, zakupnina, stanarina]
    rivals: [režije, pričuva, troškovi, jamčevina, cijena po m², cena po m², po kvadratu, po m², porez,
      agencijska provizija]
  area:
    name: Površina
    keywords: [površina, stambena površina, kvadratura, neto površina, korisna površina, površine]
    rivals: [okućnica, okućnice, površina okućnice, zemljište, površina zemljišta, plac, placa, površina placa, parcela,
      dvorište, vrt, bašta, balkon, terasa, lođa, garaža]
  rooms:
    name: Sobe
    keywords: [broj soba, sobnost, sobe, struktura]
    counters: [sobe, soba, sobni, sobna, soban]
    terms:
      1: [jednosob*, garsonijera, garsonjera]
      1.5: [jednoiposob*]
      2: [dvosob*]
      2.5: [dvoiposob*]
      3: [trosob*]
      3.5: [troiposob*]
      4: [četverosob*, četvorosob*]
      4.5: [četvoroiposob*]
      5: [peterosob*, petosob*]
  bedrooms:
    name: Spavaće sobe
    keywords: [spavaće sobe, broj spavaćih soba]
    counters: [spavaće sobe, spavaća soba, spavaćih soba, spavaćom sobom]
  bathrooms:
    name: Kupaonice
    keywords: [broj kupaonica, broj kupatila]
    counters: [kupaonice, kupaonica, kupatila, kupatilo]
  type:
    name: Vrsta nekretnine
    keywords: [vrsta nekretnine, tip nekretnine, tip stana, tip kuće]
    terms:
      apartment: [stan, stana, stanovi, stanova, apartman]
      studio: [garsonijera, garsonjera]
      maisonette: [dvoetažni stan, dupleks]
      house: [kuća, kuće, kuću, vikendica]
      detached: [samostojeća]
      semi-detached: [dvojni objekt, dvojna kuća]
      terraced: [kuća u nizu]
      villa: [vila]
      bungalow: [prizemnica]
      room: [soba]
      land: [zemljište, zemljišta, plac, parcela]
  floor:
    name: Kat
    keywords: [kat, sprat]
    counters: [kat, katu, sprat, spratu]
    rivals: [broj katova, ukupni broj katova, spratnost, broj etaža]
    terms:
      0: [prizemlje, prizemlju]
