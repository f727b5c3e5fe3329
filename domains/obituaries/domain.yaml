name: obituaries
attributes:
  name: { like: common.title }
  age:
    type: number
    range: [0, 122]
    step: 1
    cardinality: { min: 0, average: 0.7, max: 1 }
    markup: [age]
  born:
    type: date
    past: true
    cardinality: { min: 0, average: 0.6, max: 1 }
    markup: [birth date, birth, born, dob]
  died:
    type: date
    past: true
    cardinality: { min: 0, average: 0.85, max: 1 }
    markup: [death date, death, died, dod]
    markupRivals: [published, posted, modified]
  funeral:
    type: date
    cardinality: { min: 0, average: 0.4, max: 1 }
    markup: [funeral, service, ceremony]
  location: { like: common.location, cardinality: { min: 0, average: 0.5, max: 1 } }
  description: { like: common.description }
