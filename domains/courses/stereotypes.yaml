# What kinds of users prefer. Model-written; docs/app.md explains the keys.
full-time:
  name: { en: Full-time student, ar: طالب بدوام كامل, cs: Prezenční student, de: Vollzeitstudium,
    el: Φοιτητής πλήρους φοίτησης, es: Estudiante a tiempo completo, fr: Étudiant à temps plein,
    id: Mahasiswa penuh waktu, it: Studente a tempo pieno, ja: 全日制の学生, ko: 전일제 학생, nl: Voltijdstudent,
    pl: Student dzienny, pt: Estudante em tempo integral, ru: Студент-очник, tr: Tam zamanlı öğrenci,
    uk: Студент денної форми, vi: Sinh viên chính quy, zh-Hans: 全日制学生, zh-Hant: 全日制學生 }
  preferences:
    - { attribute: credits, direction: high, weight: 3 }
part-time:
  name: { en: Part-time student, ar: طالب بدوام جزئي, cs: Dálkový student, de: Teilzeitstudium,
    el: Φοιτητής μερικής φοίτησης, es: Estudiante a tiempo parcial, fr: Étudiant à temps partiel,
    id: Mahasiswa paruh waktu, it: Studente a tempo parziale, ja: 社会人学生, ko: 시간제 학생, nl: Deeltijdstudent,
    pl: Student zaoczny, pt: Estudante em tempo parcial, ru: Студент-заочник, tr: Yarı zamanlı öğrenci,
    uk: Студент заочної форми, vi: Sinh viên bán thời gian, zh-Hans: 非全日制学生, zh-Hant: 在職學生 }
  preferences:
    - { attribute: credits, direction: low, weight: 3 }
