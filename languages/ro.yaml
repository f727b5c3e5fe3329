name: Română
numbers:
  1: [un, o, una, unu]
  2: [două, doi]
  3: [trei]
  4: [patru]
  5: [cinci]
  6: [șase]
  7: [șapte]
  8: [opt]
  9: [nouă]
  10: [zece]
multipliers:
  1000: [mii, mie, de mii]
  1000000: [milioane, milion, mil., de milioane]
  1000000000: [miliarde, miliard, mld.]
currencies:
  RON: [lei, leu, lei noi, de lei]
  MDL: [lei moldovenești, lei]
  ROL: [lei vechi]
  EUR: [euro, de euro]
  USD: [dolari, dolar, de dolari]
  GBP: [lire sterline]
  CHF: [franci elvețieni]
units:
  km: [kilometri, de km, de kilometri]
  m: [metri, metru]
  cm: [centimetri]
  in: [inci, țoli, inchi]
  m2: [mp, m.p., metri pătrați, metru pătrat, mpu, de mp]
  ha: [hectare, hectar]
  kW: [kilowați]
  PS: [CP, cai putere, cai]
  kg: [kilograme]
  g: [grame, gr.]
  l: [litri, litru]
  cc: [cmc, centimetri cubi]
  percent: [la sută]
  kmh: [km/oră]
periods:
  hour: [pe oră, tarif orar]
  day: [pe zi, zilnic, pe noapte]
  week: [pe săptămână, săptămânal]
  month: [pe lună, lunar, chirie lunară, salariu lunar, net/lună, brut/lună]
  year: [pe an, anual, anuală, salariu anual]
durations:
  minute: [minut, minute, min., de minute]
  hour: [oră, ore, de ore]
  day: [zi, zile, de zile]
  week: [săptămână, săptămâni]
  month: [lună, luni, de luni]
  year: [an, ani, de ani]
cues:
  next: [următoarea, următorul, următor, pagina următoare, înainte, încarcă mai multe]
  previous: [anterioara, anterior, pagina anterioară, precedenta, pagina precedentă, înapoi]
  results: [sortează după, sortare, ordonează, filtre, filtrează, rezultate, rezultatele căutării, am găsit,
    anunțuri găsite, cele mai noi, preț crescător, preț descrescător, salvează căutarea, șterge filtrele,
    căutare avansată]
  related: [anunțuri similare, anunțuri asemănătoare, produse similare, produse recomandate, oferte similare,
    proprietăți similare, joburi similare, mașini similare, te-ar putea interesa, s-ar putea să-ți placă,
    vizualizate recent, vezi și, alte anunțuri, au cumpărat și, îți recomandăm]
  sponsored: [promovat, sponsorizat, publicitate, anunț promovat]
  article: [comentarii, lasă un comentariu, lasă un răspuns, scris de, postat de, publicat de, răspunde, citează,
    autor, redacția, citește și, timp de citire, etichete, subiect nou, ultimul mesaj]
  chrome: [autentificare, intră în cont, contul meu, cont nou, înregistrare, politica de confidențialitate,
    politica de cookies, termeni și condiții, despre noi, ajutor, întrebări frecvente, harta site,
    toate drepturile rezervate, adaugă anunț, acasă, ANPC]
  more: [detalii, vezi detalii, mai multe detalii, vezi mai mult, află mai multe, citește mai mult, vezi anunțul,
    vezi oferta, vezi produsul, salvează, compară, distribuie, adaugă la favorite]
  range: [până la, și, la]
  from: [de la, începând de la, peste, minim]
  upTo: [până la, maxim, sub]
  per: [pe, per, la]
  negation: [nu, fără]
  today: [azi, astăzi]
  yesterday: [ieri]
  ago: [acum, în urmă, în urmă cu]
