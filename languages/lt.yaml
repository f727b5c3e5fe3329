name: Lietuvių
numbers:
  1: [vienas, vieno]
  2: [du, dviejų]
  3: [trys, trijų]
  4: [keturi, keturių]
  5: [penki, penkių]
  6: [šeši, šešių]
  7: [septyni, septynių]
  8: [aštuoni, aštuonių]
  9: [devyni, devynių]
  10: [dešimt, dešimties]
multipliers:
  1000: [tūkst., tūkstančių, tūkstančiai]
  1000000: [mln., milijon*]
  1000000000: [mlrd.]
currencies:
  EUR: [eurų, eurai, euras, eurus]
  LTL: [Lt, litų, litai]
  USD: [dolerių, doleriai]
  GBP: [svarų]
units:
  km: [kilometrų, kilometrai]
  mi: [mylių]
  m: [metrų, metrai]
  in: [colių, coliai, col.]
  m2: [kv. m, kvm, kvadratinių metrų, kv. metrų]
  ha: [hektarų]
  PS: [AG, arklio galių]
  l: [litrų, ltr.]
  cc: [kub. cm]
  percent: [proc.]
  kmh: [km/val.]
periods:
  hour: [per valandą, valandinis]
  day: [per dieną, parai, už parą]
  week: [per savaitę, savaitei]
  month: [per mėnesį, per mėn., mėnesiui, mėnesinis, kas mėnesį]
  year: [per metus, metams, metinis]
durations:
  minute: [min., minutę, minutes, minučių]
  hour: [val., valanda, valandas, valandų]
  day: [d., diena, dienas, dienų]
  week: [sav., savaitė, savaites, savaičių]
  month: [mėn., mėnuo, mėnesį, mėnesius, mėnesių]
  year: [metai, metus, metų]
cues:
  next: [kitas, kitas puslapis, pirmyn, toliau, sekantis]
  previous: [ankstesnis, atgal]
  range: [iki]
  from: [nuo]
  upTo: [iki]
  per: [per, už]
  negation: [be, ne, nėra]
  today: [šiandien]
  yesterday: [vakar]
  ago: [prieš]
  results: [paieškos rezultatai, rasta, rasta skelbimų, rikiuoti, rikiavimas, rūšiuoti, rūšiavimas, filtrai, filtruoti,
    išvalyti filtrus, detali paieška, išsaugoti paiešką, pigiausi viršuje, naujausi viršuje, rodyti po]
  related: [panašūs skelbimai, panašios prekės, panašūs produktai, susijusios prekės, panašūs automobiliai,
    panašūs objektai, panašūs darbo pasiūlymai, kiti skelbimai, kiti pardavėjo skelbimai, jus gali sudominti,
    jums gali patikti, rekomenduojame, peržiūrėtos prekės, neseniai žiūrėti, kartu perka]
  sponsored: [reklama, remiamas, iškeltas skelbimas]
  article: [komentarai, komentuoti, rašyti komentarą, atsakyti, cituoti, autorius, susiję straipsniai,
    taip pat skaitykite, žymos, forumas, parašė, šaltinis]
  chrome: [prisijungti, registruotis, registracija, mano paskyra, pagrindinis, apie mus, kontaktai, privatumo politika,
    slapukų politika, taisyklės, pagalba, DUK, visos teisės saugomos, įdėti skelbimą, naujienlaiškis]
  more: [plačiau, daugiau, skaityti daugiau, išsamiau, peržiūrėti, žiūrėti, daugiau informacijos, įsiminti, išsaugoti,
    palyginti, dalintis, greita peržiūra]
