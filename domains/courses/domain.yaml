name: courses
schemaTypes: [Course, CourseInstance]
attributes:
  title: { like: common.title }
  code:
    type: text
    cardinality: { min: 0, average: 0.8, max: 1 }
    markup: [course code, code, course number]
  credits:
    type: number
    range: [0, 60]
    step: 0.25
    cardinality: { min: 0, average: 0.7, max: 1 }
    markup: [credits, credit, units, ects, hours]
  prerequisites:
    type: text
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [prerequisites, prerequisite, prereq, requisites]
  instructor:
    type: text
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [instructor, instructors, teacher, lecturer, professor]
  description: { like: common.description }
