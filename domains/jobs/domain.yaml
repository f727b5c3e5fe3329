name: jobs
schemaTypes: [JobPosting]
schemaRivals: [Occupation, OccupationAggregationByEmployer, ProfilePage]
attributes:
  title:
    like: common.title
    markup: [title, name, headline, heading, position, job title, job name, role, ttl, tit, titre, titel, titulo]
    markupRivals: [subtitle, company, employer, organization, corp, author, user, category, badge, label, tag, site, breadcrumb]
  company:
    type: text
    shared: true
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [company, companies, employer, organization, organisation, hiring organization, corp, firm, org, advertiser, recruiter, empresa, entreprise, logo]
    markupRivals: [location, size, industry, rating, type, description, review, reviews]
  location:
    like: common.location
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [location, locations, job location, address, addr, locality, city, town, place, region, district, area, workplace, geo, loc, pin, marker, adresse, ort, ubicacion, ville]
  salary:
    type: money
    recurs: true
    range: [2, 2000000]
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [salary, base salary, pay, wage, compensation, remuneration, salaire, salario, gehalt]
    markupRivals: [average, estimated, estimate, bonus, revenue]
  employment:
    type: term
    terms: [full-time, part-time, permanent, temporary, freelance, internship, apprenticeship]
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [employment type, employment, contract, job type]
  workplace:
    type: term
    terms: [remote, hybrid, on-site]
    cardinality: { min: 0, average: 0.25, max: 1 }
    markup: [remote, workplace type, job location type]
  posted:
    type: date
    past: true
    identifies: false
    cardinality: { min: 0, average: 0.6, max: 1 }
    markup: [date posted, posted, published, date, time, created]
    markupRivals: [deadline, expires, valid through, closing, start]
  education:
    type: term
    terms: [secondary, vocational, bachelor, master, doctorate]
    cardinality: { min: 0, average: 0.2, max: 1 }
    markup: [education, degree, edu]
  experience:
    type: term
    terms: [entry, junior, mid, senior, lead]
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [experience, seniority, level]
  skills:
    type: term
    names: true
    many: true
    terms: skills.yaml
    cardinality: { min: 0, average: 0.5, max: "*" }
  contact: { like: common.contact, cardinality: { min: 0, average: 0.1, max: "*" } }
  description: { like: common.description }
