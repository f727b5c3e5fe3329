name: Cars
keywords: [used cars, used car, cars for sale, car for sale, new cars, second hand cars, used vehicles,
  pre-owned vehicles, cars, vehicle, vehicles, autos, automobile*, mileage, odometer, transmission, gearbox,
  drivetrain, engine size, fuel type, body type, body style, dealership, car dealer, VIN, MOT, service history, FSH,
  previous owners, one owner, clean title, vehicle history, rego, roadworthy, logbook, exterior color, exterior colour,
  hatchback, sedan, saloon, SUV, bakkie, GCC specs, kms driven, mpg]
actions: [contact seller, contact dealer, email dealer, email seller, call dealer, call seller, message seller,
  book a test drive, book test drive, schedule test drive, schedule a test drive, request a test drive,
  check availability, confirm availability, enquire now, make an enquiry, make an offer, make offer, reserve now,
  reserve this car, get seller details, show phone number, value your trade, part exchange, apply for finance,
  get pre-approved, get ePrice]
against: [motorcycle*, motorbike*, scooter*, moped*, ATV, quad bike, boat, boats, yacht*, jet ski, caravan, caravans,
  motorhome*, RVs, trailers, tractor*, lorry, lorries, semi truck*, HGV, excavator*, forklift*, spare parts,
  auto parts, car parts, part number, fits, fitment, tyres, tires, car hire, car rental, rent a car, pick-up date,
  road test, first drive, car review*, expert review*, owner reviews, car news, spy shots, recall, buying guide,
  diecast, scale model, repair manual, review, test, tested, test drive report, test drive review, long-term test,
  comparison, vs, versus, ranking*, best cars, best used, best SUVs, top 10, news, revealed, unveiled, technical data,
  technical specs, spec sheet, forum, forums, owners club, rentals, rental, hire, car sharing, carsharing, per day,
  self drive, bike, bikes, motor cycle*, dirt bike*, two wheeler*, valuation]
attributes:
  title:
    markers: [for sale, 2dr, 3dr, 4dr, 5dr, low miles, low mileage, one owner]
  make:
    name: Make
    keywords: [make, manufacturer, brand, marque, make and model, make & model, make/model]
  model:
    name: Model
    keywords: [model, model name, make and model, make & model, make/model]
  year:
    name: Year
    keywords: [year, model year, yr., year of manufacture, manufacturing year, manufactured, mfg. year, make year,
      year of make, year model, build year, build date, built, first registration, first registered, registration year,
      registration date, reg. year, reg. date, registered, year of registration, date of registration, compliance date]
    counters: [model, reg, plate, CR-V, CR-Z, CR-X]
    rivals: [MOT, MOT until, MOT expiry, NCT, WOF, inspection, inspected, rego expiry, registration expiry, rego until,
      tax until, taxed until, COE expiry, valid until, valid till, expires, insurance, posted, listed, updated,
      published, member since, established, since, warranty, last service, serviced, copyright]
  # A new car's page may give only its MSRP, so that is a label here, besides being a rival of any other price.
  price:
    keywords: [internet price, dealer price, e-price, ePrice, drive away, driveaway, drive away price,
      excl. govt. charges, EGC, advertised price, no-haggle price, vehicle price, on the road, OTR, demand,
      MSRP, base MSRP, starting MSRP, base price, starting at]
    rivals: [price when new, new price, new car price, original MSRP, invoice, book value, trade-in, lease, leasing,
      PCP, hire purchase, due at signing, total amount payable, total payable, amount of credit, final payment,
      balloon, initial rental, road tax, annual tax, vehicle tax, doc fee, documentation fee, admin fee, dealer fee,
      destination charge, insurance, depreciation, OMV, ARF, COE, running costs, fuel cost,
      national average, average paid, fair purchase price, target price, below, above]
  mileage:
    name: Mileage
    keywords: [mileage, milage, odometer, odo, odometer reading, kilometres, kilometers, kms, miles, km driven,
      kms driven, kilometers driven, kilometres driven, driven, on the clock, clocked, travelled, low miles, low mi,
      orig. miles, original miles, actual miles, hwy miles, genuine miles]
    rivals: [range, electric range, battery range, away, distance, within, radius, miles from, km from, warranty,
      powertrain warranty, per year, per annum, annual mileage, mileage allowance, excess mileage, mileage limit,
      consumption, fuel economy, gas mileage, ARAI mileage, mpg, kmpl, per gallon, top speed, last service,
      serviced at, service interval, replaced at, changed at]
  fuel:
    name: Fuel
    keywords: [fuel, fuel type, engine type, fuel source, powertrain, energy source]
    terms:
      petrol: [Petrol, gasoline, gas, unleaded, premium unleaded, regular unleaded, ULP, PULP]
      diesel: [Diesel, turbo diesel, turbodiesel, biodiesel, dsl]
      electric: [Electric, fully electric, all-electric, battery electric, pure electric, EV, BEV]
      hybrid: [Hybrid, plug-in hybrid, plugin hybrid, mild hybrid, full hybrid, self-charging hybrid, petrol hybrid,
        diesel hybrid, hybrid electric, petrol/electric, diesel/electric, gas/electric, gasoline/electric,
        petrol electric, gas/electric hybrid, petrol/electric hybrid, petrol plug-in hybrid, diesel plug-in hybrid,
        PHEV, MHEV, HEV]
      lpg: [LPG, autogas, propane, petrol/LPG, petrol + LPG, dual fuel, bi-fuel]
      cng: [CNG, natural gas, compressed natural gas, petrol/CNG, petrol + CNG]
      flex: [Flex fuel, flexfuel, flexible fuel, E85, ethanol]
      hydrogen: [Hydrogen, fuel cell, FCEV]
    rivals: [electric window*, electric front window*, electric rear window*, electric mirror*, electric door mirror*,
      electric folding, electric seat*, electric front seats, electric sunroof, electric roof, electric tailgate,
      electric boot, electric handbrake, electric parking brake, electric power steering, electric steering,
      electric blue, electric pack, gas mileage, gas saver, gas tank, on gas, gas shocks, gas-pressurized,
      petrol station, diesel particulate filter]
  transmission:
    name: Transmission
    keywords: [transmission, transmission type, gearbox, gear box, trans., gear type]
    terms:
      manual: [Manual, stick shift, stickshift, standard transmission, M/T, man. trans, 5-speed manual, 6-speed manual,
        5MT, 6MT]
      automatic: [Automatic, semi-automatic, semi-auto, auto trans, auto transmission, auto gearbox, A/T, CVT, e-CVT,
        AMT, DCT, dual clutch, automated manual, continuously variable, sports automatic, speed auto, spd auto,
        2dr auto, 3dr auto, 4dr auto, 5dr auto, petrol auto, diesel auto]
    rivals: [automatic climate control, automatic air conditioning, automatic temperature control,
      automatic headlight*, automatic headlamp*, automatic lights, automatic wipers, automatic emergency braking,
      automatic high beam*, automatic door lock*, automatic tailgate, automatic parking, owner's manual, owners manual,
      service manual, workshop manual, user manual, manual air conditioning, manual windows, manual seats,
      manual mirrors, manual adjust*, manual mode, manual shift mode, manual tilt]
    frames:
      # Alone, auto means a car in many languages, so it counts only inside a comma-separated run.
      - context: ',\s?auto\.?,'
        extract: 'auto'
        substitute: { '(?i)^auto$': 'automatic' }
      # A classified that gives only the number of gears means a manual.
      - context: ',\s?[456][ -]?(?:spd|speed)\.?,'
        extract: '[456]'
        substitute: { '^\d$': 'manual' }
  features:
    name: Features
    labels: { comfort: Comfort, safety: Safety, media: Media, equipment: Equipment }
    keywords: [features, equipment, options, extras, key features, standard equipment, optional extras]
    terms:
      air-conditioning: [Air conditioning, air conditioner, air con, aircon, air cond, A/C, cold air]
      climate-control: [Climate control, automatic climate control, dual-zone climate, automatic air conditioning,
        automatic temperature control]
      heated-seats: [Heated seats, heated front seats, heated seat, seat heating, seat heaters, htd seats]
      leather-seats: [Leather seats, leather, leather interior, leather upholstery, full leather, lthr]
      sunroof: [Sunroof, sun roof, moonroof, moon roof, panoramic roof, pan roof, electric sunroof, snrf, mnrf, ESR]
      power-windows: [Power windows, electric windows, electric front windows, pwr windows, E/W]
      power-steering: [Power steering, power-assisted steering, electric power steering, pwr steering, P/S]
      keyless-entry: [Keyless entry, keyless, keyless go, keyless start, smart key, proximity key, push button start]
      cruise-control: [Cruise control, adaptive cruise, cruise]
      abs: [ABS, anti-lock brakes, antilock brakes, anti-lock braking]
      airbags: [Airbags, airbag, air bags, air bag]
      stability-control: [Stability control, electronic stability, ESP, ESC, VSC]
      lane-assist: [Lane assist, lane keep*, lane departure]
      blind-spot-monitor: [Blind spot monitor, blind spot, blindspot]
      parking-sensors: [Parking sensors, parking sensor, park assist, park distance control, reverse sensors,
        parking aid, PDC]
      rear-camera: [Rear camera, reversing camera, reverse camera, backup camera, back-up camera, rear view camera,
        rearview camera, parking camera, 360 camera]
      alarm: [Alarm, security system, anti-theft system]
      navigation: [Navigation, navigation system, sat nav, satnav, satellite navigation, GPS]
      bluetooth: [Bluetooth, hands-free]
      radio: [Radio, AM/FM, DAB, stereo]
      cd-player: [CD player, CD changer, CD, multi-CD]
      smartphone-mirroring: [Smartphone mirroring, Apple CarPlay, CarPlay, Android Auto, MirrorLink]
      alloy-wheels: [Alloy wheels, alloys, alloy rims, aluminum wheels, aluminium wheels, mag wheels, mags]
      tow-bar: [Tow bar, towbar, tow hitch, trailer hitch, tow package, towing package, tow pkg]
      four-wheel-drive: [Four-wheel drive, all-wheel drive, 4-wheel drive, 4WD, AWD, "4x4"]
      led-headlights: [LED headlights, LED headlamps, LED lights, matrix LED]
      xenon-headlights: [Xenon headlights, xenon, xenons, bi-xenon, HID headlights]
  location:
    keywords: [vehicle location, car location, dealer location]
  body:
    name: Body type
    keywords: [body, body type, body style, bodystyle, vehicle type, car type]
    terms:
      sedan: [Sedan, saloon, sdn]
      hatchback: [Hatchback, hatch, liftback, hbk, H/B]
      estate: [Estate, wagon, station wagon, sportwagon, shooting brake, tourer, wgn]
      suv: [SUV, crossover, sport utility, off-road vehicle]
      coupe: [Coupe, cpe]
      convertible: [Convertible, cabriolet, roadster, soft top, conv.]
      minivan: [Minivan, mini-van, MPV, MUV, people carrier, people mover, passenger van]
      pickup: [Pickup, pick-up, pickup truck, ute, bakkie, crew cab, double cab, dual cab, extended cab, single cab,
        regular cab, quad cab]
      van: [Panel van, cargo van, commercial van, box van, crew van]
    rivals: [real estate, trading estate, industrial estate, pick-up location, pickup location]
  colour:
    name: Colour
    keywords: [colour, color, exterior colour, exterior color, ext. color, ext. colour, exterior, body colour,
      body color, paint, paint color]
    rivals: [interior, interior colour, interior color, int. color, upholstery, trim colour, seat color, blue book]
    terms:
      black: [Black, blk, ebony]
      white: [White, wht, pearl white]
      grey: [Grey, gray, charcoal, graphite, gunmetal]
      silver: [Silver, slvr]
      blue: [Blue, navy]
      red: [Red, burgundy, maroon, crimson]
      green: [Green, grn]
      yellow: [Yellow]
      orange: [Orange]
      brown: [Brown, bronze]
      beige: [Beige, cream, champagne]
      gold: [Gold, golden]
      purple: [Purple, violet]
  power:
    name: Power
    keywords: [power, engine power, horsepower, max power, maximum power, power output, output]
    rivals: [charging, charger, charging power, battery, battery capacity, torque]
  seller:
    name: Seller
    keywords: [seller, seller type, sold by, listed by, for sale by]
    terms:
      dealer: [Dealer, dealership, trade seller, trader, franchise dealer, independent dealer, by dealer]
      private: [Private seller, private, private sale, private party, by owner, direct owner, individual seller]
  vin:
    name: VIN
    keywords: [VIN, VIN number, vehicle identification number, chassis number, chassis no.]
