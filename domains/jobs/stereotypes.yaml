# What kinds of users prefer. Model-written; docs/app.md explains the keys.
graduate:
  name: { en: Graduate, ar: خريج, cs: Absolvent, de: Berufseinstieg, el: Απόφοιτος, es: Recién titulado,
    fr: Jeune diplômé, id: Lulusan baru, it: Neolaureato, ja: 新卒, ko: 신입, nl: Starter, pl: Absolwent,
    pt: Recém-formado, ru: Выпускник, tr: Yeni mezun, uk: Випускник, vi: Mới tốt nghiệp, zh-Hans: 应届毕业生,
    zh-Hant: 應屆畢業生 }
  preferences:
    - { attribute: experience, value: entry, weight: 4 }
    - { attribute: experience, value: junior, weight: 3 }
    - { attribute: employment, value: full-time, weight: 2 }
    - { attribute: posted, direction: high, weight: 2 }
    - { attribute: salary, direction: high, weight: 1 }
professional:
  name: { en: Experienced professional, ar: محترف متمرس, cs: Zkušený odborník, de: Erfahrene Fachkraft,
    el: Έμπειρος επαγγελματίας, es: Profesional con experiencia, fr: Professionnel confirmé,
    id: Profesional berpengalaman, it: Professionista esperto, ja: 経験者, ko: 경력직, nl: Ervaren professional,
    pl: Doświadczony specjalista, pt: Profissional experiente, ru: Опытный специалист, tr: Deneyimli profesyonel,
    uk: Досвідчений фахівець, vi: Chuyên gia giàu kinh nghiệm, zh-Hans: 资深人士, zh-Hant: 資深人士 }
  preferences:
    - { attribute: salary, direction: high, weight: 5 }
    - { attribute: experience, value: senior, weight: 3 }
    - { attribute: experience, value: lead, weight: 2 }
    - { attribute: employment, value: permanent, weight: 2 }
    - { attribute: posted, direction: high, weight: 1 }
remote-worker:
  name: { en: Remote worker, ar: عامل عن بُعد, cs: Práce na dálku, de: Homeoffice, el: Τηλεργαζόμενος,
    es: Teletrabajador, fr: Télétravailleur, id: Pekerja jarak jauh, it: Lavoratore da remoto, ja: リモートワーカー,
    ko: 원격 근무자, nl: Thuiswerker, pl: Pracownik zdalny, pt: Trabalhador remoto, ru: Удалённый сотрудник,
    tr: Uzaktan çalışan, uk: Віддалений працівник, vi: Người làm từ xa, zh-Hans: 远程工作者, zh-Hant: 遠距工作者 }
  preferences:
    - { attribute: workplace, value: remote, weight: 5 }
    - { attribute: workplace, value: hybrid, weight: 2 }
    - { attribute: salary, direction: high, weight: 2 }
    - { attribute: posted, direction: high, weight: 1 }
