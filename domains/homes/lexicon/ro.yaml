name: Locuințe
keywords: [imobiliar*, apartament*, garsonier*, locuinț*, camere, dormitoare, suprafață utilă, suprafață construită,
  compartimentare, decomandat, semidecomandat, etaj, an construcție, centrală proprie, ansamblu rezidențial, comision,
  intabulare]
actions: [programează o vizionare, programează vizionare, solicită vizionare, contactează agentul, cere detalii,
  arată telefon, trimite mesaj]
against: [hotel, hoteluri, pensiun*, cazare, regim hotelier, pe noapte, nopți, oaspeți, mic dejun inclus,
  piața imobiliară, evoluția prețurilor, știri, vacanță, prețuri imobiliare, statistici, agenții imobiliare,
  credit ipotecar]
attributes:
  title:
    markers: [apartament, garsonieră, casă, vilă, de vânzare, de închiriat, vând, închiriez, decomandat, renovat,
      spațios]
  offer:
    name: Tranzacție
    keywords: [tranzacție, tip tranzacție, tip ofertă]
    terms:
      rent: [de închiriat, închiriere, închirieri, închiriez, închiriat, se închiriază, chirie, chirii, în chirie]
      sale: [de vânzare, vânzare, vânzări, vând, se vinde, cumpără, preț de vânzare]
  price:
    name: Preț
    keywords: [chirie, chirie lunară, preț chirie, preț vânzare]
    rivals: [întreținere, utilități, garanție, comision, impozit, credit, preț/mp, preț pe mp, preț pe metru pătrat,
      loc de parcare]
  area:
    name: Suprafață utilă
    keywords: [suprafață, suprafață utilă, sup. utilă, S.U., utili, suprafață locuibilă, suprafață totală,
      suprafață construită]
    rivals: [teren, suprafață teren, suprafața terenului, curte, grădină, balcon, suprafață balcon, terasă, bucătărie,
      amprentă, deschidere]
  rooms:
    name: Camere
    keywords: [camere, nr. camere, număr camere, număr de camere, numărul de camere]
    counters: [camere, cameră, cam., odăi, odaie]
    terms:
      1: [garsonieră]
  bedrooms:
    name: Dormitoare
    keywords: [dormitoare, nr. dormitoare, număr dormitoare]
    counters: [dormitoare, dormitor]
  bathrooms:
    name: Băi
    keywords: [băi, nr. băi, număr băi, grupuri sanitare]
    counters: [băi, baie, grupuri sanitare]
  type:
    name: Tip de proprietate
    keywords: [tip proprietate, tip locuință, tip imobil]
    terms:
      apartment: [apartament, apartamente]
      studio: [garsonieră, garsoniere]
      penthouse: [penthouse]
      house: [casă, casă la curte]
      detached: [casă individuală]
      semi-detached: [duplex, casă cuplată]
      terraced: [casă înșiruită]
      villa: [vilă, vile]
      room: [cameră de închiriat]
      land: [teren, terenuri]
  floor:
    name: Etaj
    keywords: [etaj, etajul, et., nivel]
    rivals: [etaje, regim de înălțime, număr etaje]
    terms:
      0: [parter]
