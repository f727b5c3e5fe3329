name: Cursos
keywords: [disciplina, disciplinas, unidade curricular, unidades curriculares, curso, cursos, ementa, plano de estudos,
  grade curricular, matriz curricular, créditos, carga horária, semestre, pré-requisitos, obrigatória, optativa,
  docente, bibliografia, conteúdo programático]
actions: [matricule-se, inscreva-se no curso, ver ementa, ficha da unidade curricular]
against: [vaga de emprego, notícias, ranking de universidades, apontamentos, empréstimo]
attributes:
  title:
    name: Disciplina
    keywords: [disciplina, nome da disciplina, unidade curricular, nome do curso]
  code:
    name: Código
    keywords: [código, cód., sigla, código da disciplina]
  credits:
    name: Créditos
    keywords: [créditos, créditos ECTS, créditos aula, créd.]
    rivals: [carga horária]
    counters: [créditos, crédito, créd.]
  prerequisites:
    name: Pré-requisitos
    keywords: [pré-requisitos, pré-requisito, requisitos, precedências, conhecimentos prévios]
  instructor:
    name: Docente
    keywords: [docente, docentes, professor, professora, docente responsável, regente, ministrante, formador]
