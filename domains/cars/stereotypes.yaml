# What kinds of users prefer. Model-written; docs/app.md explains the keys.
student:
  name: { en: Student, ar: طالب, cs: Student, de: Studierende, el: Φοιτητής, es: Estudiante, fr: Étudiant,
    id: Mahasiswa, it: Studente, ja: 学生, ko: 학생, nl: Student, pl: Student, pt: Estudante, ru: Студент, tr: Öğrenci,
    uk: Студент, vi: Sinh viên, zh-Hans: 学生, zh-Hant: 學生 }
  preferences:
    - { attribute: price, direction: low, weight: 5 }
    - { attribute: mileage, direction: low, weight: 2 }
    - { attribute: body, value: hatchback, weight: 2 }
    - { attribute: fuel, value: petrol, weight: 1 }
    - { attribute: year, direction: high, weight: 1 }
family:
  name: { en: Family, ar: عائلة, cs: Rodina, de: Familie, el: Οικογένεια, es: Familia, fr: Famille, id: Keluarga,
    it: Famiglia, ja: ファミリー, ko: 가족, nl: Gezin, pl: Rodzina, pt: Família, ru: Семья, tr: Aile, uk: Родина,
    vi: Gia đình, zh-Hans: 家庭, zh-Hant: 家庭 }
  preferences:
    - { attribute: body, value: estate, weight: 3 }
    - { attribute: body, value: minivan, weight: 2 }
    - { attribute: body, value: suv, weight: 2 }
    - { attribute: features, value: safety, weight: 2 }
    - { attribute: year, direction: high, weight: 2 }
    - { attribute: mileage, direction: low, weight: 2 }
    - { attribute: price, direction: low, weight: 2 }
commuter:
  name: { en: Commuter, ar: متنقل يومي, cs: Dojíždějící, de: Pendler, el: Καθημερινές μετακινήσεις, es: Uso diario,
    fr: Trajets quotidiens, id: Komuter, it: Pendolare, ja: 通勤, ko: 출퇴근, nl: Forens, pl: Dojeżdżający,
    pt: Uso diário, ru: Ежедневные поездки, tr: İşe gidip gelen, uk: Щоденні поїздки, vi: Đi làm hằng ngày,
    zh-Hans: 通勤族, zh-Hant: 通勤族 }
  preferences:
    - { attribute: fuel, value: hybrid, weight: 3 }
    - { attribute: fuel, value: electric, weight: 2 }
    - { attribute: transmission, value: automatic, weight: 3 }
    - { attribute: mileage, direction: low, weight: 2 }
    - { attribute: price, direction: low, weight: 2 }
    - { attribute: features, value: cruise-control, weight: 1 }
enthusiast:
  name: { en: Enthusiast, ar: هاوٍ, cs: Nadšenec, de: Liebhaber, el: Λάτρης, es: Aficionado, fr: Passionné,
    id: Penggemar, it: Appassionato, ja: 愛好家, ko: 마니아, nl: Liefhebber, pl: Pasjonat, pt: Entusiasta, ru: Энтузиаст,
    tr: Meraklı, uk: Ентузіаст, vi: Người đam mê, zh-Hans: 发烧友, zh-Hant: 玩家 }
  preferences:
    - { attribute: power, direction: high, weight: 5 }
    - { attribute: body, value: coupe, weight: 3 }
    - { attribute: body, value: convertible, weight: 2 }
    - { attribute: transmission, value: manual, weight: 2 }
    - { attribute: fuel, value: petrol, weight: 1 }
    - { attribute: mileage, direction: low, weight: 1 }
