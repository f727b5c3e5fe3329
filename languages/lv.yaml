name: Latviešu
numbers:
  1: [viens, viena, vienas]
  2: [divi, divas, divu]
  3: [trīs, triju]
  4: [četri, četras, četru]
  5: [pieci, piecas, piecu]
  6: [seši, sešas, sešu]
  7: [septiņas, septiņu]
  8: [astoņas, astoņu]
  9: [deviņas, deviņu]
  10: [desmit]
multipliers:
  1000: [tūkst., tūkstoši, tūkstošiem]
  1000000: [milj., miljon*]
  1000000000: [mljrd., miljard*]
currencies:
  EUR: [eiro]
  LVL: [Ls, LVL, lati, latu, latiem]
  USD: [dolāri, dolāru]
  GBP: [mārciņas]
units:
  km: [kilometri, kilometru]
  mi: [jūdzes]
  m: [metri, metru]
  in: [collas, collu]
  m2: [kv. m, kvm, kvadrātmetr*]
  ha: [hektāri]
  PS: [ZS, zirgspēki]
  l: [litri, litru]
  percent: [procenti]
  kmh: [km/st.]
periods:
  hour: [stundā, stundas likme]
  day: [dienā, diennaktī, par nakti]
  week: [nedēļā]
  month: [mēnesī, ikmēneša, mēnešalga]
  year: [gadā]
durations:
  minute: [min., minūtes, minūtēm]
  hour: [st., stunda, stundas, stundām]
  day: [diena, dienas, dienām]
  week: [ned., nedēļa, nedēļas, nedēļām]
  month: [mēn., mēnesis, mēneša, mēneši, mēnešiem]
  year: [gads, gada, gadi, gadiem]
cues:
  next: [nākamā, nākamais, nākamie, nākošie, tālāk]
  previous: [iepriekšējā, iepriekšējais, iepriekšējie, atpakaļ]
  range: [līdz]
  from: ["no", sākot no]
  upTo: [līdz]
  per: [par]
  negation: [bez, nav]
  today: [šodien]
  yesterday: [vakar]
  ago: [pirms]
  results: [meklēšanas rezultāti, rezultāti, atrasti, atrastas, kārtot, kārtot pēc, šķirot, filtrs, filtri, filtrēt,
    notīrīt filtrus, paplašinātā meklēšana, saglabāt meklējumu, lētākie, jaunākie]
  related: [līdzīgi sludinājumi, līdzīgas preces, līdzīgi produkti, saistītās preces, līdzīgi auto, līdzīgi īpašumi,
    līdzīgi piedāvājumi, līdzīgas vakances, citi sludinājumi, citas vakances, jūs varētu interesēt, jums varētu patikt,
    iesakām, nesen skatītās, pēdējās skatītās]
  sponsored: [reklāma, sponsorēts, izcelts]
  article: [komentāri, komentēt, pievienot komentāru, atbildēt, citēt, autors, saistītie raksti, lasi arī, lasiet arī,
    birkas, forums, avots]
  chrome: [ienākt, pieslēgties, reģistrēties, reģistrācija, mans konts, sākums, par mums, kontakti, privātuma politika,
    sīkdatņu politika, lietošanas noteikumi, palīdzība, visas tiesības aizsargātas, iesniegt sludinājumu, lapas karte]
  more: [vairāk, lasīt vairāk, uzzināt vairāk, sīkāk, skatīt, apskatīt, saglabāt, salīdzināt, pievienot izlasei,
    dalīties, ātrais skats]
