language: en
locale: en-US
ui: { home: Start, next: Keep going, previous: Go back, results: "# matches", sort: Order, upTo: "Under #", details: See it,
  related: Shoppers also viewed, featured: Staff picks, print: Window sticker, news: Research, forum: Owner talk, calendar: Happenings,
  partners: Friends, comments: responses, by: Written by, reply: Respond, search: Go, send: Submit, missing: We can't find that,
  more: Show more, cookies: By browsing you accept our cookies., script: Turn on JavaScript., month: /mo, year: /yr }
sorts: [Cheapest, Priciest, Longest listed]
legal: [Our story, Careers, Your privacy choices, Visitor agreement, My account, Accessibility]
filler: [Your information stays with us., Real people pick up the phone seven days a week., Do your homework before you sign., A lot can change in one season.]
topics:
  cars:
    section: Shop inventory
    tagline: Pre-owned vehicles at no-haggle prices
    action: Check availability
    title: "{year} {make} {model} {variant}"
    labels: { price: Our price, finance: Est., make: Make, model: Model, year: Year, mileage: Odometer, fuel: Fuel,
      transmission: Transmission, colour: Exterior color, vin: VIN, location: Store }
    terms: { petrol: Gasoline, diesel: Diesel, hybrid: Hybrid, manual: Manual, automatic: Automatic, black: Black, white: White, blue: Blue, red: Red }
    blurbs: [Clean title., No accidents reported., Passed our dealership inspection., Trade-ins accepted.]
    headlines: ["{year} {subject}", "Used {subject} for sale near {amount}: should you bite?", "{year} {subject} specs, mileage and value"]
    prose: ["Our editors drove the {year} {subject} for a week.", "A fair trade-in value is close to {amount}.", Owners praise the gas mileage and fault the road noise.]
  laptops:
    section: Portable PCs
    tagline: Notebook computers at outlet prices
    action: Ask about this item
    title: "{brand} {variant} Notebook"
    labels: { price: Sale price, brand: Manufacturer, cpu: CPU, ram: RAM, storage: SSD capacity, screen: Display }
    brief: { ram: "# Memory", storage: "# SSD" }
    blurbs: [Ships today., Free returns for a month., Charger included., Factory sealed.]
    headlines: ["{subject} laptop, {year} edition", "Laptop deals: {subject} at {amount}", "{subject} with 16 GB RAM: hands on"]
    prose: ["We tested the {subject}, which listed at {amount} in {year}.", Battery life fell short of the maker's claim., A faster SSD is the cheapest upgrade.]
