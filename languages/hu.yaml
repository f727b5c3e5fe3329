name: Magyar
numbers:
  1: [egy]
  2: [két, kettő]
  3: [három]
  4: [négy]
  5: [öt]
  6: [hat]
  7: [hét]
  8: [nyolc]
  9: [kilenc]
  10: [tíz]
multipliers:
  1000: [ezer, e, eFt]
  1000000: [millió, M, mill., MFt]
  1000000000: [milliárd, mrd.]
currencies:
  HUF: [Ft, forint, forintért, forinttól, Ft-ért, Ft-tól, eFt, MFt]
  EUR: [euró, euróért]
  USD: [dollár]
  CHF: [svájci frank]
  GBP: [angol font]
units:
  km: [kilométer, kilométerrel]
  m: [méter]
  cm: [centiméter]
  in: [hüvelyk, hüvelykes, col, colos, coll]
  m2: [nm, négyzetméter, négyzetméteres, nm2]
  ha: [hektár]
  PS: [LE, lóerő, lóerős]
  kg: [kilogramm, kiló]
  g: [gramm]
  l: [liter, literes]
  cc: [köbcenti, köbcentiméter, ccm]
  percent: [százalék]
  kmh: [km/óra]
periods:
  hour: [óránként, órabér, órabérrel]
  day: [naponta, napi, napidíj, éjszakánként]
  week: [hetente, heti]
  month: [havonta, havi, havidíj, havibér, havi bérleti díj]
  year: [évente, éves fizetés, éves bér, évi]
durations:
  minute: [perc, perce, perccel]
  hour: [óra, órája, órával]
  day: [nap, napja, nappal]
  week: [hét, hete, héttel]
  month: [hónap, hó, hónapja, hónappal]
  year: [év, éve, évvel]
cues:
  next: [következő, következő oldal, további találatok, előre]
  previous: [előző, előző oldal]
  results: [rendezés, sorrend, szűrés, szűrők, találat, találatok, keresési eredmények, találat oldalanként,
    legújabb elöl, legolcsóbb elöl, ár szerint növekvő, ár szerint csökkenő, keresés mentése, szűrők törlése,
    részletes keresés]
  related: [hasonló hirdetések, hasonló termékek, kapcsolódó termékek, hasonló ingatlanok, hasonló állások,
    hasonló járművek, hasonló autók, hasonló ajánlatok, ez is érdekelhet, ezek is érdekelhetnek, neked ajánljuk,
    ajánlott termékek, utoljára megtekintett, nemrég megtekintett, további hirdetései, mások ezt is]
  sponsored: [kiemelt, kiemelt hirdetés, szponzorált, fizetett hirdetés, reklám]
  article: [hozzászólás, hozzászólások, szólj hozzá, szerző, írta, válasz, idézet, olvasási idő, címkék,
    kapcsolódó cikkek, fórum, új téma, utolsó hozzászólás, kommentek, szerkesztőség]
  chrome: [bejelentkezés, belépés, regisztráció, fiókom, adatvédelem, adatkezelési tájékoztató, ÁSZF,
    felhasználási feltételek, impresszum, rólunk, súgó, GYIK, oldaltérkép, minden jog fenntartva, hirdetésfeladás,
    főoldal, médiaajánlat]
  more: [részletek, bővebben, tovább, megnézem, megtekintés, további információ, tovább olvasom, mentés,
    összehasonlítás, megosztás, kedvencekhez, parkolóba, gyorsnézet]
  range: [tól]
  from: [tól, legalább, minimum]
  upTo: [ig, akár, legfeljebb, maximum]
  per: [per]
  negation: [nem, nincs, nincsen, nélkül]
  today: [ma]
  yesterday: [tegnap]
  ago: [ezelőtt, perce, órája, napja, hete, hónapja]
