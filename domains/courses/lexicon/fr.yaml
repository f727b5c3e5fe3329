name: Cours
keywords: [catalogue des cours, répertoire des cours, plan de cours, unité d'enseignement, unités d'enseignement,
  crédits, ECTS, semestre, trimestre, prérequis, préalables, enseignant*, cours magistral, travaux dirigés,
  travaux pratiques, volume horaire, objectifs pédagogiques, modalités d'évaluation, premier cycle, faculté, syllabus]
actions: [s'inscrire au cours, s'inscrire à ce cours, ajouter à mon horaire, voir l'horaire, télécharger le syllabus]
against: [cours de bourse, cours de l'action, crédit immobilier, classement des universités, vie étudiante,
  manuels scolaires]
attributes:
  title:
    name: Intitulé
    keywords: [intitulé du cours, titre du cours, intitulé de l'UE]
    markers: [introduction à, initiation à, fondements, principes de, séminaire, atelier, méthodologie, théorie]
  code:
    name: Code du cours
    keywords: [code du cours, code UE, code de l'UE, sigle, code]
  credits:
    name: Crédits
    keywords: [crédits, crédits ECTS, nombre de crédits]
    counters: [crédits, crédit, crédits ECTS, cr.]
    rivals: [volume horaire, heures, coefficient, places]
  prerequisites:
    name: Prérequis
    keywords: [prérequis, pré-requis, préalable, préalables, préalable(s), connaissances requises]
  instructor:
    name: Enseignant
    keywords: [enseignant, enseignante, enseignants, enseignant(s), professeur, titulaire, intervenant*,
      responsable du cours, chargé de cours]
    markers: [Prof., Pr, Dr, Mme]
