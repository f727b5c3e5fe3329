name: Homes
keywords: [real estate, property for sale, properties for sale, property to rent, properties to rent, homes for sale,
  houses for sale, apartments for rent, flats to rent, flats for sale, property, properties, apartment*, bedroom*,
  bathroom*, condo, condos, townhouse*, estate agent*, letting agent*, realtor*, realty, MLS, floor plan, floorplan,
  freehold, leasehold, tenure, EPC, council tax, HOA, year built, lot size, open house, unfurnished, BHK, carpet area,
  RERA, HDB, en suite, ensuite, landlord, tenancy, chain free]
actions: [contact agent, email agent, call agent, contact owner, contact landlord, contact builder, contact property,
  request a viewing, book a viewing, arrange a viewing, arrange viewing, request viewing, request details,
  request info, request a tour, schedule a tour, schedule a showing, take a tour, book an inspection,
  request an inspection, enquire now, check availability, make an offer, get owner details, view phone number,
  save property, save home]
against: [hotel, hotels, hostel*, motel*, bed and breakfast, holiday let*, holiday cottage*, holiday rental*,
  vacation rental*, per night, nightly, guests, sleeps, check-in, check-out, book your stay, free cancellation,
  breakfast included, guest reviews, market report, market trends, housing market, house price index, sold prices,
  mortgage guide, mortgage rates, buying guide, office space, office for rent, retail space, warehouse, coworking,
  commercial property, house plans, interior design, find an agent, holiday, holidays, vacation, vacations, stays,
  short stay*, places to stay, accommodation in, self catering, guest house, guesthouse*, B&B, aparthotel*,
  house prices, property prices, home values, price trends, property rates, average rent, rent trends, statistics,
  price index, agent directory, agents directory, agency directory, find estate agents, real estate agents in,
  realtors in, our agents, agent profile, mortgages, home loans]
attributes:
  title:
    markers: [apartment, flat, house, home, condo, villa, studio, bungalow, cottage, townhouse, duplex, penthouse,
      maisonette, bedroom, bed, BHK, for sale, for rent, to rent, to let, spacious, stunning, charming, luxury, cozy,
      cosy, renovated, detached, family home]
  offer:
    name: Offer
    keywords: [listing type, offer type, transaction type, purpose, property for]
    terms:
      rent: [For rent, to rent, to let, rent, rental, rentals, for lease, lettings, letting, on rent, renting, sublet,
        sublease, let agreed, long let, monthly rent, torent, forrent, tolet]
      sale: [For sale, sale, buy, to buy, resale, on sale, forsale, FSBO, purchase price, sale price, guide price,
        offers over, offers in excess of, offers in the region of, OIRO, OIEO, under offer, sold STC, sale agreed,
        auction]
    rivals: [ground rent, rent estimate, estimated rent, rental estimate, rental yield, rental income,
      rental potential, buy to let, last sale, sale history]
  price:
    keywords: [rent, monthly rent, weekly rent, annual rent, rental price, base rent, asking rent, purchase price,
      guide price, price guide, list price, listing price, listed at, listed for, offers over, offers from,
      offers in excess of, offers in the region of, offers around, OIRO, OIEO, expected price]
    rivals: [security deposit, holding deposit, bond, service charge*, ground rent, council tax, property tax*, taxes,
      stamp duty, transfer duty, transfer costs, HOA, HOA fee*, HOA dues, condo fee*, strata, body corporate, levy,
      levies, rates and taxes, council rates, maintenance, maintenance fee*, management fee*, application fee,
      agency fee, commission, brokerage, booking amount, utilities, bills, pet fee, pet rent, parking fee, mortgage,
      closing costs, home insurance, price per sq ft, price/sqft, per sq ft, per sqft, per sqm, per m²,
      per square foot, per square metre, per square meter, psf, psm, estimate, estimated value, assessed value,
      last sold, sold for, rental income]
  area:
    name: Floor area
    keywords: [floor area, area, size, living area, living space, floor size, floor space, internal area,
      internal size, interior, total area, home size, house size, unit size, property size, building size,
      building area, square footage, square feet, sqft, built-up area, built-up, BUA, super built-up area, super area,
      carpet area, covered area, finished area, usable area, livable area]
    rivals: [lot, lot size, lot area, plot, plot size, plot area, land, land size, land area, erf, erf size,
      stand size, block size, site area, acreage, grounds, garden, yard, balcony, terrace, patio, deck, kitchen,
      garage, basement, living room]
  rooms:
    name: Rooms
    keywords: [rooms, total rooms, number of rooms, no. of rooms, room count]
    counters: [rooms, room, rms, roomed]
    rivals: [reception rooms, reception room, receptions, living rooms, living room, dining room, utility room]
  bedrooms:
    name: Bedrooms
    keywords: [bedrooms, bedroom, beds, bed, bedroom(s), bed rooms, number of bedrooms, no. of bedrooms,
      total bedrooms, bdrms, BHK]
    counters: [bedrooms, bedroom, bedroomed, bedroom(s), beds, bed, bed room, bed rooms, double bedrooms,
      double bedroom, double bed, dbl beds, spacious bedrooms, large bedrooms, bedrm, bedrms, bdrm, bdrms, bdr, bdrs,
      bd, bds, br, brs, B/R, BHK]
    terms:
      0: [Studio apartment, studio flat, bedsit, bachelor apartment, bachelor flat, 1 RK]
    rivals: [sleeps, guests, receptions, parking, car spaces, garages]
    frames:
      # Bedrooms, bathrooms and parking spaces, as in 3/2/2 home.
      - extract: '\b([1-6])/[1-5](?:\.5)?(?:/[1-4])? (?:home|house|condo|townhome|duplex|apt)\b'
  location:
    keywords: [property address, property location, community, subdivision]
  bathrooms:
    name: Bathrooms
    keywords: [bathrooms, bathroom, baths, bath, bathroom(s), number of bathrooms, no. of bathrooms, total bathrooms,
      full bathrooms, full baths, washrooms]
    counters: [bathrooms, bathroom, bathroom(s), baths, bath, full baths, full bath, full bathrooms, full bathroom, ba,
      bth, bths, bthrm, bthrms, washrooms, washroom]
    rivals: [half bath, half baths, half bathrooms, partial baths, powder room]
  type:
    name: Property type
    keywords: [property type, home type, house type, type of property, dwelling type, building type, housing type]
    terms:
      apartment: [Apartment, apartments, flat, flats, apt., apts, condo, condos, condominium, condominiums, co-op,
        builder floor, HDB flat]
      studio: [Studio, studio apartment, studio flat, bedsit, bachelor apartment, bachelor flat]
      penthouse: [Penthouse, penthouses]
      maisonette: [Maisonette, maisonettes, duplex apartment]
      house: [House, houses, cottage, farmhouse, hse, mansion, family home]
      detached: [Detached house, detached, single family, single-family home, single family residence,
        independent house, freestanding house, link detached]
      semi-detached: [Semi-detached house, semi-detached, semi-det, half duplex]
      terraced: [Terraced house, terraced, terrace house, mid-terrace, end of terrace, end terrace, townhouse,
        townhouses, town house, townhome, townhomes, row house, rowhouse]
      villa: [Villa, villas]
      bungalow: [Bungalow, bungalows, detached bungalow, semi-detached bungalow]
      room: [Room, room for rent, room to rent, room to let, private room, double room, single room, shared room,
        house share, houseshare, flat share, flatshare, paying guest]
      land: [Land, vacant land, vacant lot, building plot, residential plot, plot for sale, lot for sale,
        residential land]
    rivals: [open house, house prices, club house, living room, dining room, family room, utility room, laundry room,
      shower room, reception room, sitting room, land size, land area, flat fee, detached garage]
  floor:
    name: Floor
    keywords: [floor, floor level, floor number, floor no., level, storey, on floor]
    counters: [st floor, nd floor, rd floor, th floor]
    rivals: [floors, total floors, storeys, stories, floor area, floor size, floor plan, floor plans, floor space]
    terms:
      0: [Ground floor]
      1: [First floor]
      2: [Second floor]
      3: [Third floor]
      4: [Fourth floor]
      5: [Fifth floor]
      6: [Sixth floor]
    frames:
      - extract: '\b(\d{1,3})(?:st|nd|rd|th)[ -](?:floor|flr|fl)\b'
  features:
    name: Features
    labels: { outdoors: Outdoors, building: Building, interior: Interior }
    keywords: [features, key features, amenities, facilities, property features, highlights]
    terms:
      balcony: [Balcony, balconies, balc.]
      terrace: [Terrace, roof terrace, patio, deck, veranda, verandah]
      garden: [Garden, backyard, back yard, fenced yard, private garden, rear garden, gdn]
      pool: [Swimming pool, pool]
      sea-view: [Sea view, sea views, ocean view, ocean views, oceanview, sea facing]
      parking: [Parking, off-street parking, parking space, car space, car spaces, driveway, carport, OSP, pkng]
      garage: [Garage, garages, gge, LUG, DLUG]
      lift: [Lift, elevator, elevators]
      cellar: [Cellar, basement, bsmt]
      step-free: [Step-free access, step-free, wheelchair access*, disabled access, barrier-free]
      new-build: [New build, newly built, new construction, new development, off-plan]
      furnished: [Furnished, fully furnished, part furnished, semi-furnished, furn.]
      fitted-kitchen: [Fitted kitchen, built-in kitchen, modular kitchen, equipped kitchen]
      air-conditioning: [Air conditioning, air-conditioned, air con, aircon, central air, A/C]
      fireplace: [Fireplace, fireplaces, open fire, log burner, wood burner, frplc, fplc]
      underfloor-heating: [Underfloor heating, under-floor heating, radiant floor*, heated floors]
      pets-allowed: [Pets allowed, pet friendly, pets OK, pets welcome, pets considered, cats OK, dogs OK]
