name: homes
schemaTypes: [RealEstateListing, Residence, Apartment, House, SingleFamilyResidence, Accommodation, ApartmentComplex]
schemaRivals: [Hotel, LodgingBusiness, HotelRoom, VacationRental, BedAndBreakfast]
attributes:
  title: { like: common.title }
  offer:
    type: term
    shared: true
    terms: [rent, sale]
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [transaction, operation, offer type, business function, contract]
  price:
    like: common.price
    range: [40, 100000000]
    recurs: { attribute: offer, value: rent }
    usualPeriod: { default: month, AU: week, NZ: week, AE: year, SA: year, NG: year }
    markup: [price, prices, amount, rent, preis, prix, precio, preco, prezzo, prijs, cena, fiyat, pris]
  area:
    type: quantity
    units: [m2, sqft, ping, pyeong]
    range: [6, 5000]
    cardinality: { min: 0, average: 0.85, max: 1 }
    markup: [area, floor size, size, surface, living area, living space, sqft, square, sqm, m2]
    markupRivals: [lot, land, plot, ground, garden, terrace, balcony, kitchen, erf]
  rooms:
    type: number
    range: [1, 60]
    step: 0.5
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [rooms, room, number of rooms]
    markupRivals: [bed, bath, bedrooms, bathrooms, floor, photo, photos, parking]
  bedrooms:
    type: number
    range: [0, 30]
    step: 0.5
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [bedrooms, bedroom, beds, bed, number of bedrooms]
    markupRivals: [bath, baths, bathroom, bathrooms, floor, photo, photos, parking, garage, car]
  location: { like: common.location, cardinality: { min: 0, average: 0.95, max: 1 } }
  bathrooms:
    type: number
    range: [1, 20]
    step: 0.5
    cardinality: { min: 0, average: 0.3, max: 1 }
    markup: [bathrooms, bathroom, baths, bath, number of bathrooms total]
  type:
    type: term
    shared: true
    cardinality: { min: 0, average: 0.7, max: 1 }
    terms:
      apartment: [studio, penthouse, maisonette]
      house: [detached, semi-detached, terraced, villa, bungalow]
      room: []
      land: []
    markup: [property type, estate type, accommodation category]
  floor:
    type: number
    range: [0, 120]
    step: 1
    cardinality: { min: 0, average: 0.25, max: 1 }
    markup: [floor, floor level, storey]
    markupRivals: [size, area, plan, total]
  features:
    type: term
    many: true
    cardinality: { min: 0, average: 0.6, max: "*" }
    terms:
      outdoors: [balcony, terrace, garden, pool, sea-view]
      parking: [garage]
      building: [lift, cellar, step-free, new-build]
      interior: [furnished, fitted-kitchen, air-conditioning, fireplace, underfloor-heating]
      pets-allowed: []
  contact: { like: common.contact }
  image: { like: common.image }
  description: { like: common.description }
