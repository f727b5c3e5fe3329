# What kinds of users prefer. Model-written; docs/app.md explains the keys.
student:
  name: { en: Student, ar: طالب, cs: Student, de: Studierende, el: Φοιτητής, es: Estudiante, fr: Étudiant,
    id: Mahasiswa, it: Studente, ja: 学生, ko: 학생, nl: Student, pl: Student, pt: Estudante, ru: Студент, tr: Öğrenci,
    uk: Студент, vi: Sinh viên, zh-Hans: 学生, zh-Hant: 學生 }
  preferences:
    - { attribute: offer, value: rent, weight: 5 }
    - { attribute: price, direction: low, weight: 5 }
    - { attribute: type, value: studio, weight: 2 }
    - { attribute: type, value: room, weight: 2 }
    - { attribute: features, value: furnished, weight: 2 }
family:
  name: { en: Family, ar: عائلة, cs: Rodina, de: Familie, el: Οικογένεια, es: Familia, fr: Famille, id: Keluarga,
    it: Famiglia, ja: ファミリー, ko: 가족, nl: Gezin, pl: Rodzina, pt: Família, ru: Семья, tr: Aile, uk: Родина,
    vi: Gia đình, zh-Hans: 家庭, zh-Hant: 家庭 }
  preferences:
    - { attribute: bedrooms, target: 3, weight: 4 }
    - { attribute: area, direction: high, weight: 3 }
    - { attribute: type, value: house, weight: 2 }
    - { attribute: features, value: garden, weight: 2 }
    - { attribute: price, direction: low, weight: 2 }
retiree:
  name: { en: Retiree, ar: متقاعد, cs: Důchodce, de: Ruhestand, el: Συνταξιούχος, es: Jubilado, fr: Retraité,
    id: Pensiunan, it: Pensionato, ja: シニア, ko: 은퇴자, nl: Gepensioneerde, pl: Emeryt, pt: Aposentado, ru: Пенсионер,
    tr: Emekli, uk: Пенсіонер, vi: Người về hưu, zh-Hans: 退休人士, zh-Hant: 退休人士 }
  preferences:
    - { attribute: features, value: step-free, weight: 3 }
    - { attribute: features, value: lift, weight: 3 }
    - { attribute: floor, direction: low, weight: 2 }
    - { attribute: bedrooms, target: 2, weight: 2 }
    - { attribute: type, value: bungalow, weight: 2 }
    - { attribute: price, direction: low, weight: 1 }
