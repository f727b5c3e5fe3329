name: Ingatlanok
keywords: [ingatlan*, lakás, lakások, családi ház, albérlet*, alapterület*, szobák száma, szobás, félszoba, emelet,
  közös költség, rezsi, fűtés, komfort, összkomfortos, társasház*, energetikai tanúsítvány, építés éve, tehermentes]
actions: [kapcsolatfelvétel, telefonszám felfedése, üzenet a hirdetőnek, visszahívást kérek, megtekintést kérek,
  időpontot kérek, érdekel az ingatlan]
against: [szálloda, szállodák, hotel, szállás, szállások, panzió, vendégház, éjszaka, fő/éj, reggelivel, félpanzió*,
  ingatlanpiac*, lakáspiac*, hírek, nyaralás, szállás*, ingatlanárak, négyzetméterárak, statisztika, ingatlanirodák,
  lakáshitel]
attributes:
  title:
    markers: [eladó, kiadó, lakás, téglalakás, panellakás, családi ház, ikerház, sorház, garzon, felújított, erkélyes,
      új építésű]
  offer:
    name: Ügylet típusa
    keywords: [ügylet típusa, hirdetés típusa]
    terms:
      rent: [kiadó, albérlet, albérletek, bérbeadó, bérlés, bérelhető, bérleti díj]
      sale: [eladó, eladás, megvételre, eladási ár, vételár]
  price:
    name: Ár
    keywords: [bérleti díj, havi bérleti díj, lakbér, ár havonta]
    rivals: [közös költség, rezsi, rezsiköltség, kaució, jutalék, illeték, hitel, négyzetméterár, nm ár,
      parkolóhely ára]
  area:
    name: Alapterület
    keywords: [alapterület, alapterülete, alapterületű, lakóterület, hasznos alapterület, méret]
    rivals: [telek, telekterület, telekméret, telek mérete, telken, kert, erkély, erkély mérete, terasz, konyha,
      garázs, pince]
  rooms:
    name: Szobák
    keywords: [szobák, szobák száma, szobaszám]
    rivals: [félszobák száma, félszoba]
    counters: [szoba, szobás]
    terms:
      1: [egyszobás, garzon]
      2: [kétszobás]
      3: [háromszobás]
      4: [négyszobás]
      5: [ötszobás]
      1.5: [másfél szobás, másfélszobás]
      2.5: [két és fél szobás]
  bedrooms:
    name: Hálószobák
    keywords: [hálószobák, hálószobák száma]
    counters: [hálószoba, hálószobás, hálószobával, háló, hálós]
  bathrooms:
    name: Fürdőszobák
    keywords: [fürdőszobák, fürdőszobák száma]
    counters: [fürdőszoba, fürdőszobás, fürdőszobával, fürdő]
  type:
    name: Ingatlan típusa
    keywords: [ingatlan típusa, típus, kategória]
    terms:
      apartment: [lakás, lakások, téglalakás, panellakás, társasházi lakás]
      studio: [garzon, garzonlakás]
      penthouse: [penthouse, tetőteraszos lakás]
      maisonette: [belső kétszintes]
      house: [ház, házak, házrész, nyaraló, tanya]
      detached: [családi ház]
      semi-detached: [ikerház, ikerházfél]
      terraced: [sorház]
      villa: [villa]
      room: [kiadó szoba]
      land: [telek, építési telek, termőföld]
  floor:
    name: Emelet
    keywords: [emelet, szint]
    rivals: [épület szintjei, emeletes, szintek száma]
    counters: [emelet, emeleti, emeleten, em.]
    terms:
      0: [földszint, földszinti, fszt.]
    frames:
      - extract: \b(\d{1,2})\. ?em(?:elet|\.)
