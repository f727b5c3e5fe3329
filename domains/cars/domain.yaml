name: cars
schemaTypes: [Car, Vehicle]
schemaRivals: [Motorcycle, BusOrCoach, RentalCarReservation, AutoRental]
attributes:
  title: { like: common.title }
  make:
    type: term
    names: true
    shared: true
    terms: makes.yaml
    cardinality: { min: 0, average: 0.95, max: 1 }
    markup: [make, brand, manufacturer, marque, marca]
  model:
    type: term
    names: true
    within: make
    shared: true
    terms: models.yaml
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [model, modele, modelo]
    markupRivals: [year, date, trim, version]
  year:
    type: number
    range: [1900, 2035]
    step: 1
    cardinality: { min: 0, average: 0.95, max: 1 }
    markup: [year, registration, first registration, date vehicle first registered, model date, production date, regdate, calendar]
    markupRivals: [posted, published, updated, created, inspection, copyright, since, warranty]
  price: { like: common.price, range: [150, 3000000] }
  mileage:
    type: quantity
    units: [km, mi]
    range: [0, 1500000]
    cardinality: { min: 0, average: 0.8, max: 1 }
    markup: [mileage, milage, odometer, mileage from odometer, kilometers, kilometres, km, kms, miles]
    markupRivals: [distance, range, radius, warranty, proximity, consumption]
  fuel:
    type: term
    terms: [petrol, diesel, electric, hybrid, lpg, cng, flex, hydrogen]
    cardinality: { min: 0, average: 0.7, max: 1 }
    markup: [fuel, fuel type, energy, engine type]
  transmission:
    type: term
    terms: [manual, automatic]
    cardinality: { min: 0, average: 0.6, max: 1 }
    markup: [transmission, gearbox, gear]
  features:
    type: term
    many: true
    cardinality: { min: 0, average: 0.6, max: "*" }
    terms:
      comfort: [air-conditioning, climate-control, heated-seats, leather-seats, sunroof, power-windows, power-steering, keyless-entry, cruise-control]
      safety: [abs, airbags, stability-control, lane-assist, blind-spot-monitor, parking-sensors, rear-camera, alarm]
      media: [navigation, bluetooth, radio, cd-player, smartphone-mirroring]
      equipment: [alloy-wheels, tow-bar, four-wheel-drive, led-headlights, xenon-headlights]
  contact: { like: common.contact }
  location: { like: common.location, cardinality: { min: 0, average: 0.5, max: 1 } }
  body:
    type: term
    terms: [sedan, hatchback, estate, suv, coupe, convertible, minivan, pickup, van]
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [body, body type, body style]
  colour:
    type: term
    terms: [black, white, grey, silver, blue, red, green, yellow, orange, brown, beige, gold, purple]
    cardinality: { min: 0, average: 0.2, max: 1 }
    markup: [color, colour, exterior, paint]
    markupRivals: [interior, upholstery]
  power:
    type: quantity
    units: [kW, hp, PS]
    range: [10, 1500]
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [power, horsepower, engine power, hp, kw]
    markupRivals: [charging, battery, fiscal]
  condition: { like: common.condition }
  seller:
    type: term
    terms: [dealer, private]
    cardinality: { min: 0, average: 0.2, max: 1 }
    markup: [seller type, seller]
  vin:
    type: text
    identifies: true
    cardinality: { min: 0, average: 0.05, max: 1 }
    markup: [vin, vehicle identification number]
  image: { like: common.image }
  description: { like: common.description }
