attributes:
  title:
    name: Megnevezés
    keywords: [megnevezés, hirdetés címe]
  description:
    name: Leírás
    keywords: [leírás, részletes leírás, megjegyzés, egyéb információ]
  image:
    name: Kép
    keywords: [kép, képek, fotó, fotók]
  price:
    name: Ár
    keywords: [ár, ára, vételár, irányár, eladási ár, bruttó ár, akciós ár, kedvezményes ár, fogyasztói ár, online ár,
      áfával, alkuképes, bruttó]
    rivals: [eredeti ár, régi ár, korábbi ár, listaár, ajánlott fogyasztói ár, helyett, megtakarítás, kedvezmény,
      törlesztő*, havi részlet, finanszírozás, önerő, kezdőrészlet, előleg, foglaló, kaució, nettó, nettó ár,
      áfa nélkül, szállítási díj, kupon, hűségpont, átlagár, egységár]
  location:
    name: Hely
    keywords: [hely, helyszín, cím, település, város, megye, vármegye, kerület, városrész, elhelyezkedés]
    markers: [utca, u., út, útja, tér, körút, krt., köz, sétány, fasor, dűlő, lakótelep, lakópark, kerület, ker.,
      megye, vármegye, belváros]
  contact:
    name: Telefon
    keywords: [telefon, telefonszám, tel., mobil, elérhetőség, érdeklődni]
    rivals: [fax, adószám, cégjegyzékszám]
  condition:
    name: Állapot
    keywords: [állapot, állapota]
    terms:
      new: [új, bontatlan, vadonatúj]
      used: [használt, újszerű, megkímélt]
      refurbished: [felújított]
      damaged: [sérült, hibás, törött, motorhibás, alkatrésznek]
