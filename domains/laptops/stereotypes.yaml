# What kinds of users prefer. Model-written; docs/app.md explains the keys.
power-user:
  name: { en: Power user, ar: مستخدم متقدم, cs: Náročný uživatel, de: Power-User, el: Απαιτητικός χρήστης,
    es: Usuario avanzado, fr: Utilisateur exigeant, id: Pengguna mahir, it: Utente esperto, ja: パワーユーザー, ko: 파워 유저,
    nl: Veeleisende gebruiker, pl: Wymagający użytkownik, pt: Usuário avançado, ru: Опытный пользователь,
    tr: İleri düzey kullanıcı, uk: Досвідчений користувач, vi: Người dùng chuyên sâu, zh-Hans: 高级用户,
    zh-Hant: 進階使用者 }
  preferences:
    - { attribute: ram, direction: high, weight: 4 }
    - { attribute: cpuSpeed, direction: high, weight: 3 }
    - { attribute: storage, direction: high, weight: 3 }
    - { attribute: screen, target: 16, weight: 2 }
    - { attribute: availability, value: in-stock, weight: 1 }
student:
  name: { en: Student, ar: طالب, cs: Student, de: Studierende, el: Φοιτητής, es: Estudiante, fr: Étudiant,
    id: Mahasiswa, it: Studente, ja: 学生, ko: 학생, nl: Student, pl: Student, pt: Estudante, ru: Студент, tr: Öğrenci,
    uk: Студент, vi: Sinh viên, zh-Hans: 学生, zh-Hant: 學生 }
  preferences:
    - { attribute: price, direction: low, weight: 5 }
    - { attribute: ram, target: 16, weight: 2 }
    - { attribute: screen, target: 14, weight: 2 }
    - { attribute: weight, direction: low, weight: 2 }
    - { attribute: availability, value: in-stock, weight: 1 }
traveller:
  name: { en: Traveller, ar: كثير السفر, cs: Cestovatel, de: Vielreisende, el: Ταξιδιώτης, es: Viajero,
    fr: Voyageur, id: Pelancong, it: Viaggiatore, ja: モバイル派, ko: 여행자, nl: Reiziger, pl: Podróżnik, pt: Viajante,
    ru: Путешественник, tr: Gezgin, uk: Мандрівник, vi: Người hay di chuyển, zh-Hans: 差旅人士, zh-Hant: 差旅人士 }
  preferences:
    - { attribute: weight, direction: low, weight: 5 }
    - { attribute: screen, target: 13.3, weight: 3 }
    - { attribute: ram, target: 16, weight: 1 }
    - { attribute: price, direction: low, weight: 1 }
