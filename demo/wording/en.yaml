language: en
locale: en-GB
ui: { home: Home, next: Next, previous: Previous, results: "# results", sort: Sort by, upTo: "Up to #", details: Details,
  related: You may also like, featured: Featured, print: Print this page, news: News and advice, forum: Forum,
  calendar: Events, partners: Our partners, comments: comments, by: Posted by, reply: Reply, search: Search, send: Send,
  missing: Page not found, more: Load more, cookies: We use cookies to improve this site., script: Please enable JavaScript.,
  month: per month, year: per year }
sorts: [Lowest first, Highest first, Oldest first]
legal: [About us, Contact, Privacy policy, Terms and conditions, Log in, Help]
filler: [We never pass your details on without asking you first., Our team answers questions on every working day.,
  It pays to take your time and read the small print., Readers tell us that things have changed a good deal since last spring.]
topics:
  cars:
    section: Used cars
    tagline: Used cars for sale from dealers and private sellers
    action: Contact seller
    title: "{make} {model} {variant}"
    labels: { price: Price, finance: Finance from, make: Make, model: Model, year: Year, mileage: Mileage, fuel: Fuel type,
      transmission: Gearbox, colour: Colour, vin: VIN, location: Location }
    terms: { petrol: Petrol, diesel: Diesel, hybrid: Hybrid, manual: Manual, automatic: Automatic, black: Black,
      white: White, blue: Blue, red: Red }
    blurbs: [Full service history., One owner from new., Long MOT and two keys., Drives very well., Part exchange welcome.]
    headlines: ["{subject} ({year}) review", "Is a used {subject} worth {amount}?", "Used cars: what goes wrong with the {subject}",
      "{year} {subject} prices and running costs"]
    prose: ["The {subject} was revised in {year}, and the later cars are the ones our testers prefer.",
      "Expect to pay about {amount} for a tidy one, and less once it has passed 90,000 miles.",
      "The diesel suits long journeys, while the petrol is quieter in town.", Our verdict is that its rivals ride better but cost more to insure.]
  motorcycles:
    section: Used motorcycles
    tagline: Used motorcycles and scooters for sale
    action: Book a test ride
    title: "{make} {model} motorcycle"
    labels: { price: Price, make: Make, model: Model, year: Year, mileage: Mileage, engine: Engine size, location: Location }
    blurbs: [New chain and sprockets., Heated grips and panniers., A2 licence friendly., A garaged bike with one rider.]
    headlines: ["{subject} ({year}) first ride", "Touring on a {subject} for {amount}"]
    prose: ["The {subject} has been a favourite with riders since {year}.", "Set aside {amount}, and more for a helmet and leathers."]
  homes:
    section: Properties
    tagline: Apartments and houses for sale and for rent
    action: Book a viewing
    title: "{variant} {bedrooms} bedroom {type} {offer}"
    variants: [Bright, Spacious, Modern, Quiet, Refurbished, Charming, Elegant]
    labels: { price: Price, offer: Purpose, type: Property type, area: Floor area, bedrooms: Bedrooms, bathrooms: Bathrooms, floor: Floor, location: Location }
    brief: { bedrooms: "# beds" }
    terms: { rent: for rent, sale: for sale, apartment: apartment, house: house }
    blurbs: [Close to schools and shops., Freshly painted throughout., Available at once., The living room faces south.]
    headlines: ["Property prices in {subject}: the {year} report", "What {amount} gets you in {subject}", "Apartments for rent in {subject}: a tenant's guide"]
    prose: ["The average asking price in {subject} reached {amount} in {year}.", Analysts expect two bedroom apartments to stay scarce.,
      Mortgage rates decide more than the season does.]
  jobs:
    section: Jobs
    tagline: Jobs and vacancies from employers near you
    action: Apply now
    title: "{variant}"
    variants: [Software Engineer, Warehouse Supervisor, Staff Nurse, Management Accountant, Sales Manager, Data Analyst,
      Maintenance Electrician, Customer Service Adviser, Project Manager, Payroll Officer, Head Chef]
    labels: { price: Salary, company: Company, employment: Job type, workplace: Workplace, location: Location }
    terms: { full-time: Full-time, part-time: Part-time, temporary: Temporary, remote: Remote, hybrid: Hybrid, on-site: On-site }
    blurbs: [We are looking for a colleague to join a growing team., Benefits include a pension and paid training.,
      Your responsibilities will grow with your experience., Applicants need the right to work here.]
    headlines: ["Jobs in {subject}: who was hiring in {year}", "How to ask for a salary of {amount}", "Working in {subject}: interview tips"]
    prose: ["The average salary in {subject} was {amount} in {year}.", Recruiters spend less than a minute on a CV., Part-time work is growing fastest.]
  laptops:
    section: Laptops
    tagline: Laptops and notebooks with free delivery
    action: Add to basket
    title: "{brand} {variant} Laptop"
    labels: { price: Price, brand: Brand, cpu: Processor, ram: Memory, storage: Storage, screen: Screen size, gtin: EAN }
    brief: { ram: "# RAM", storage: "# SSD" }
    blurbs: [In stock and ready to ship., Backlit keyboard and a fingerprint reader., The battery lasts a working day., Two years of warranty.]
    headlines: ["{subject} review", "The best laptops under {amount}", "{subject} against the {year} model"]
    prose: ["At {amount} the {subject} did well in our benchmarks.", We would not buy a laptop with less than 16 GB of memory., Our verdict is that the fan is too loud.]
