name: Cursos
keywords: [asignatura*, curso, cursos, materia, plan de estudios, guía docente, créditos, semestre, cuatrimestre,
  temario, prerrequisitos, correlativas, obligatoria, optativa, profesorado, facultad, bibliografía, malla curricular]
actions: [matricularse, matricúlate, inscribirse al curso, ver guía docente, descargar programa]
against: [oferta de empleo, noticias, ranking de universidades, apuntes, préstamos]
attributes:
  title:
    name: Asignatura
    keywords: [asignatura, nombre de la asignatura, nombre del curso, materia, denominación]
  code:
    name: Código
    keywords: [código, cód., clave, sigla, código de asignatura]
  credits:
    name: Créditos
    keywords: [créditos, créditos ECTS, número de créditos, créd.]
    counters: [créditos, crédito, créd., cr., créditos ECTS]
  prerequisites:
    name: Requisitos previos
    keywords: [requisitos previos, prerrequisitos, prerequisitos, requisitos, correlativas, seriación,
      conocimientos previos]
  instructor:
    name: Profesor
    keywords: [profesor, profesora, profesores, profesorado, docente, coordinador, impartido por, catedrático]
