name: English
numbers:
  1: [one]
  2: [two]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
multipliers:
  1000: [thousand, thousands, thou]
  100000: [lakh, lakhs, lac, lacs, LPA, L]
  1000000: [million, millions, mln]
  10000000: [crore, crores, Cr]
  1000000000: [billion, billions, bn, bln]
  1000000000000: [trillion, trn]
currencies:
  USD: [dollars, dollar, US dollars, US dollar]
  CAD: [Canadian dollars, Canadian dollar, CDN, "CDN$", dollars, dollar]
  AUD: [Australian dollars, Australian dollar, dollars, dollar]
  NZD: [New Zealand dollars, dollars, dollar]
  SGD: [Singapore dollars, dollars, dollar]
  HKD: [Hong Kong dollars, dollars, dollar]
  GBP: [pounds, pound, pounds sterling, sterling, stg]
  EUR: [euros, euro]
  INR: [rupees, rupee, Indian rupees, Rs., LPA]
  PKR: [Pakistani rupees, rupees, rupee, Rs.]
  LKR: [Sri Lankan rupees, rupees, rupee, Rs.]
  NPR: [Nepalese rupees, rupees, Rs., NRs.]
  BDT: [taka, Tk.]
  ZAR: [rand, rands]
  AED: [dirhams, dirham, UAE dirhams, Dhs., Dh.]
  SAR: [Saudi riyals, riyals, riyal]
  QAR: [Qatari riyals, riyals, riyal, QR]
  KWD: [Kuwaiti dinars, KD]
  NGN: [naira]
  KES: [Kenyan shillings, shillings, KSh, KShs]
  GHS: [cedis, cedi]
  MYR: [ringgit]
  PHP: [Philippine pesos]
  THB: [baht]
  JPY: [yen]
  CNY: [yuan, renminbi]
  CHF: [Swiss francs]
units:
  km: [kilometres, kilometers, kilometre, kilometer, kms]
  mi: [miles, mile, mls, mi]
  m: [metres, meters, metre, meter, mtrs, mtr]
  cm: [centimetres, centimeters, centimetre, centimeter, cms]
  mm: [millimetres, millimeters]
  in: [inches, inch]
  ft: [feet, foot]
  m2: [square metres, square meters, square metre, square meter, sq m, sqm, sq mt, sqmt, sq mtr, sq mtrs, sq metres,
    sq meters, sq meter, sq metre, metres squared]
  sqft: [square feet, square foot, square ft, sq ft, sqft, sq feet, sq foot, sft, sf]
  ping: [ping]
  pyeong: [pyeong, pyung]
  ha: [hectares, hectare]
  acre: [acres, acre]
  MB: [megabytes, megabyte, megs, meg]
  GB: [gigabytes, gigabyte, gigs, gig]
  TB: [terabytes, terabyte]
  kW: [kilowatts, kilowatt]
  hp: [horsepower, horse power, bhp, whp]
  PS: [metric horsepower]
  GHz: [gigahertz]
  MHz: [megahertz]
  kg: [kilograms, kilogram, kilos, kgs]
  g: [grams, gram, grammes, gms]
  lb: [pounds, pound, lbs]
  l: [litres, liters, litre, liter, ltr, ltrs]
  cc: [cubic centimetres, cubic centimeters]
  percent: [percent, per cent, pct]
  kmh: [kilometres per hour, kilometers per hour, kph, kmph]
  mph: [miles per hour]
periods:
  hour: [per hour, hourly, an hour, p/h, p/hr, per hr, phr, hourly rate, hourly pay, hourly wage]
  day: [per day, daily, a day, p/d, per diem, day rate, daily rate, per night, nightly, a night]
  week: [per week, weekly, a week, pw, p/w, p.w., p/wk, per wk, pppw, wkly, weekly rent, weekly pay]
  month: [per month, monthly, a month, pcm, p.c.m., p/m, p/mth, per mo, per mth, per calendar month, pppm, mthly,
    monthly rent, monthly salary, monthly pay, monthly payment]
  year: [per year, yearly, annually, annual, a year, per annum, p.a., p/a, per yr, LPA, annual salary, annual rent,
    yearly rent, annual CTC]
durations:
  minute: [minute, minutes, min, mins]
  hour: [hour, hours, hr, hrs]
  day: [day, days, night, nights]
  week: [week, weeks, wk, wks]
  month: [month, months, mo, mos, mth, mths, mnth, calendar month]
  year: [year, years, yr, yrs, annum]
cues:
  next: [next, next page, next results, more results, load more, show more results, older, older posts, older entries,
    older ads]
  previous: [previous, previous page, prev, previous results, newer, newer posts, newer entries]
  results: [sort by, sorted by, order by, filter, filters, filter by, results, search results, results found,
    results for, showing, refine search, refine your search, refine by, narrow your search, per page, clear all,
    clear filters, reset filters, save search, save this search, create alert, price low to high, price high to low,
    lowest price, highest price, newest first, most recent, best match, relevance, list view, grid view, map view,
    matches, listings found, ads found, items found]
  related: [similar ads, similar listings, similar items, similar products, similar cars, similar vehicles,
    similar homes, similar properties, similar jobs, related ads, related products, related items, related jobs,
    related listings, you may also like, you might also like, you may be interested in, you might be interested in,
    recently viewed, recommended for you, recommended jobs, we also recommend, customers also bought,
    customers also viewed, customers who bought, customers who viewed, people also viewed, frequently bought together,
    more from this seller, more from this dealer, other ads, more like this, nearby homes, nearby properties,
    more jobs from, other jobs, goes well with, recently sold]
  sponsored: [sponsored, featured, promoted, top ad, advertisement, premium listing, featured listing, featured ad,
    spotlight, paid ad, boosted, bumped]
  article: [comments, leave a comment, leave a reply, add a comment, posted by, written by, reply, replies, min read,
    minute read, author, about the author, share this article, related articles, related posts, filed under, posted in,
    tagged, thread, threads, forum, originally posted by, join date, posts, last edited, table of contents, editor,
    verdict, pros and cons, continue reading, press release]
  chrome: [log in, login, sign in, sign up, register, log out, my account, privacy policy, privacy, terms of use,
    terms of service, terms and conditions, terms & conditions, cookie policy, cookie settings, cookies, about us,
    contact us, help centre, help center, FAQ, sitemap, site map, all rights reserved, copyright, newsletter,
    follow us, advertise with us, post an ad, skip to content, skip to main content, back to top, accessibility,
    customer service, download the app]
  more: [details, view details, more details, full details, see details, more info, more information, read more,
    learn more, find out more, see more, view more, show more, view ad, view listing, view job, view property,
    view vehicle, view product, quick view, save, save ad, save job, compare, add to compare, shortlist, favourite,
    favorite, add to favourites, add to favorites, add to wishlist, add to wish list, add to watchlist, share]
  range: [to, through, thru]
  from: [from, starting at, starting from, starts at, starts from, as low as, at least, minimum, onwards, and up,
    offers over, in excess of]
  upTo: [up to, upto, under, maximum, max, at most, less than, or less]
  per: [per, each, every]
  negation: ["no", not, without, non, w/o, never, excluding, excl.]
  today: [today, just now, just posted, just added, moments ago]
  yesterday: [yesterday]
  ago: [ago]
query:
  operators:
    and: [AND]
    or: [OR]
    xor: [XOR]
    not: [NOT]
    "=": [is, equals]
    "!=": [is not]
    "<": [less than, under, below, before, cheaper than]
    "<=": [at most, up to]
    ">": [more than, over, above, after, greater than]
    ">=": [at least, since, from]
    between: [between]
    in: [in, is one of]
    contains: [contains]
    has: [has]
  linkers: [with, for, the, an]
  placeWords: [in, near, around, at, from]
  timeWords: [before, after, since]
  attributes:
    site: [Site, website]
    url: [Link]
    country: [Country]
    language: [Language]
    firstSeen: [First seen]
    lastSeen: [Last seen]
    status: [Status]
    group: [Duplicate group]
  terms: { active: [active], gone: [gone] }
  units: { in: [in] }
  messages:
    noDomain: There is no domain "{text}".
    noAttribute: There is no attribute "{text}".
    noValue: '"{text}" is not a value of {attribute}.'
    unknownName: '{attribute}: "{text}" is not a known name.'
    didYouMean: Did you mean "{name}"?
    chooseFrom: Choose from {names}.
    noRate: There is no exchange rate for "{text}".
    tooLong: A query may have {limit} characters at most.
    tooDeep: A query may nest {limit} levels deep at most.
    tooMany: The query has too many words and values. Leave some out.
    notClosed: This {text} is never closed.
    notOpened: This {text} was never opened.
    misplaced: '"{text}" cannot stand here. Put text with signs in quotes, and a list in parentheses.'
    missingCondition: A condition is missing here.
    missingAttribute: An attribute is missing here.
    missingValue: A value is missing here.
    missingWord: '"{text}" is missing here.'
    wrongOperator: '"{text}" does not apply to {attribute}.'
    expected: '{attribute} needs a value such as {example}, not "{text}".'
    ambiguous: '"{text}" can be read in two ways. Write {first} or {second}.'
    listOrNumber: Is this one number or several? Put a space after each comma of a list.
    backwardRange: This range ends before it starts.
    assumed: '{attribute}: "{text}" is taken as {value}.'
    matches: "Listings: {count}"
    converted: ≈ marks converted values. The exchange rates are of {date}.
    otherFormats: other formats add {names}
