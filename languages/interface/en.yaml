# The app's text, as ICU messages. Every language's file has the same keys and placeholders. All are model-written.

common:
  add: Add
  back: Back
  cancel: Cancel
  close: Close
  copy: Copy
  copied: Copied
  delete: Delete
  edit: Edit
  remove: Remove
  save: Save
  saved: Saved
  retry: Try again
  loading: Loading…
  actions: Actions
  name: Name
  # The kind of thing that is searched for: cars, homes, jobs
  domain: Domain
  attribute: Attribute
  value: Value
  site: Site
  search: Search
  menu: Menu
  skip: Skip to content
  language: Language
  currency: Currency
  units: Units
  automatic: Automatic
  darkMode: Dark mode
  signIn: Sign in
  token: Access token
  tokenHint: This server asks for the token that it was started with.

errors:
  title: That did not work
  offline: The server does not answer. Check that Polyglean is still running.
  notFound: There is no such page
  wrongToken: That is not this server’s token.

# The query panel and the answer panel
search:
  title: Search every site in your own language
  query: Query
  placeholder: "For example: {example}"
  useSuggestion: Use “{suggestion}”
  reset: Reset
  syntax: How to write a query
  syntaxText: Compare attributes with values, join conditions with {and}, {or}, {xor} and {not}, and group them in parentheses. Any language, currency and unit will do.
  # Shows the rows of menus that make a query
  builder: Query builder
  condition: Condition {number}
  comparison: Comparison
  # AND, OR or XOR
  connective: Connective
  anyText: Any text
  hasValue: has a value
  addCondition: Add a condition
  group: Group in parentheses
  regroup: Move the parentheses
  about: About {attribute}
  calledOnPages: "Pages call it: {words}"
  help:
    text: Text in the page’s own words.
    term: Matched in every language.
    number: A number.
    money: An amount. Other currencies and periods are converted.
    quantity: A measure. Other units are converted.
    date: A year, month or day, such as 2025-03-31.
    phone: A telephone number.
    place: A town or region, by its name in any language.
    image: A picture.
  # What a kind of user, such as Student, likes best
  prefers: "{stereotype} prefers: {preference}"
  low: low
  high: high
  shun: not {value}
  near: close to {value}
  filters: Filters
  moreFilters: More filters
  # Short: they stand in small fields
  min: Min
  max: Max
  period: Period
  anyPeriod: Any period
  per: { hour: per hour, day: per day, week: per week, month: per month, year: per year }
  showMore: Show more
  showLess: Show less
  includeGone: Include listings that are gone
  count: "{count, plural, one {# listing} other {# listings}}"
  removeCondition: Remove {condition}
  sort: Sort
  sortDefault: Default order
  sortBest: Best for me
  sortNewest: Newest first
  ascending: "{attribute}: low to high"
  descending: "{attribute}: high to low"
  needsProfile: Choose a profile with preferences to see what suits you best.
  why: Why it suits you
  view: View
  cards: Cards
  table: Table
  charts: Charts
  export: Export
  includeDuplicates: Include duplicates
  select: Select {title}
  selected: "{count, number} selected"
  showSelected: Show selected
  differences: Only differences
  pages: Pages
  previous: Previous page
  next: Next page
  noMatches: Nothing matches
  noMatchesText: Remove a condition or widen a range.
  noListings: No listings here yet
  noListingsText: Add a site, and Polyglean will gather its listings.
  addSite: Add a site
  converted: ≈ marks a value converted from the listing’s own currency or unit.
  rates: Other currencies are converted at the rates of {date}.

# One listing's page
listing:
  untitled: Untitled listing
  # No longer offered on its site
  gone: Gone
  goneSince: This listing has been gone from its site since {date}.
  offers: "{count, plural, one {# offer} other {# offers}}"
  thisOffer: This offer
  notSame: Not the same
  separated: The two are now shown apart.
  source: View on {site}
  details: Details
  original: On the page
  showOnPage: Show on the stored page
  storedPage: Stored page
  storedPageText: As it was read on {date}, with each value marked where it was found.
  firstSeen: First seen
  lastSeen: Last seen
  history: History
  back: Listed again
  priceHistory: Price history

# Prices across many listings
market:
  title: Market
  by: Group by
  listings: Listings
  median: Median
  lowerQuartile: Lower quartile
  upperQuartile: Upper quartile
  rest: Other or not stated
  middleHalf: Middle half
  distribution: "{attribute}: distribution"
  against: "{y} against {x}"
  horizontal: Horizontal axis
  # Rents and salaries, as against sale prices
  recurring: By the month
  once: One-time
  noFigures: These listings have no figures to show.
  outliers: "Beyond the chart: {count, number}"
  standing: How the price stands
  low: Below the market
  typical: Typical price
  high: Above the market
  cheaperThan: "Lower than {share} of comparable listings ({count, number} compared)."
  dearerThan: "Higher than {share} of comparable listings ({count, number} compared)."
  comparedBy: Compared by

# Sites and their crawls
sources:
  title: Sources
  lead: The sites that your listings come from.
  # The source of imported pages that have no address
  files: Saved files
  addresses: Addresses
  addressesHint: One a line. A home page stands for its whole site, and a search for its results.
  options: More options
  delay: Seconds between requests
  maxPages: Most pages to fetch
  details: Open each listing’s own page
  start: Start
  stop: Stop
  resume: Resume
  refresh: Refresh
  # Of a crawl
  state:
    waiting: Waiting
    running: Crawling
    imported: Imported
    complete: Complete
    partial: Some pages failed
    unfinished: Stopped
    blocked: Blocked
    unreachable: Unreachable
  progress: "Pages: {pages, number} · New listings: {added, number}"
  recordsFell: Listings found fell from {usual, number} to {now, number} on {date}.
  fieldFell: Listings with {attribute} fell from {usual, number, percent} to {now, number, percent} on {date}.
  fallText: The site may have changed. Nothing is marked as gone until it recovers or you accept this.
  accept: Accept
  prune: Delete gone listings
  deleteTitle: Delete {site}?
  deleteText: "{count, plural, one {# listing and its history} other {# listings and their history}} will be deleted for good."
  discover: Discover sites
  directory: A directory page
  like: Sites like this page
  useSearch: Ask a search engine
  noSearch: For this, start the server with {one} or {other} set.
  discovered: Discovered sites
  # Of sites. One fits if it has listings of the domain
  checked: "{checked, number} of {candidates, number} checked, {fit, number} fit"
  crawlAll: Crawl all

# Saved searches and their alerts
saved:
  title: Saved searches
  lead: Hear of new matches and price cuts.
  save: Save this search
  none: No saved searches yet
  noneText: Search for something, then choose “{button}”.
  whenNews: News comes when a source is refreshed. For that to happen by itself, start the server with {option}.
  nothingYet: Nothing new yet
  # A listing that newly matches the search
  match: New
  cut: Price cut
  more: Show more
  feed: Atom feed
  webhook: Webhook
  webhookHint: Optional. Each alert is also sent to this address.
  # The key with which a webhook's requests are signed
  secret: Signing secret
  secretOnce: Copy it now. It is not shown again.
  newSecret: Make a new signing secret
  # Alerts that have not reached the webhook
  undelivered: "{count, number} not delivered"
  deleteText: This deletes the search, its feed and its alerts.

# Profiles and stereotypes
profiles:
  title: Profiles
  lead: A profile keeps your language, currency and taste, and lets results be ordered best for you.
  profile: Profile
  # Someone who uses no profile
  guest: Guest
  guestHint: As a guest, nothing is learned about you. Make or choose a profile for results that suit you.
  new: New profile
  taken: There is a profile of that name already.
  deleteWarning: The profile will be deleted, with everything that it has learned.
  units: Units
  systems:
    usual: As usual for the language
    metric: Metric
    imperial: Miles, feet and pounds
  learns: Learn from my searches and the listings that I open
  # Kinds of users, such as student or family
  stereotypes: Stereotypes
  stereotypesHint: Start from what people like you prefer. A stereotype also learns from the profiles that choose it.
  newStereotype: New stereotype
  restore: Restore the original
  preferences: My preferences
  preferencesHint: These count for more than the stereotype and than what is learned.
  addPreference: Add a preference
  # What is wanted of an attribute
  wish: Wish
  wishes:
    like: preferably
    avoid: rather not
    low: low is best
    high: high is best
    near: close to
  importance: Importance
  learned: What was learned
  nothingLearned: Nothing has been learned here yet.
  erase: Erase what was learned about {attribute}
  eraseAll: Erase everything learned

# The domain editor
editor:
  title: Domains
  lead: A domain says what a record holds, and what pages call it in each language.
  new: New domain
  create: Create
  samples: Sample pages
  samplesHint: Optional. Attributes are proposed from the records on saved web pages.
  builtIn: Built-in
  own: Yours
  broken: Has errors
  attributeCount: "{count, plural, one {# attribute} other {# attributes}}"
  copyHint: This domain is built in. Saving makes a copy of your own, which takes its place.
  readOnly: The server was not given this domain’s folder, so changes cannot be saved.
  unsaved: Unsaved changes
  undo: Undo
  discard: Discard changes
  conflict: "Changed on disk meanwhile: {files}"
  keepMine: Keep my version
  # The tabs
  attributes: Attributes
  words: Words
  diagram: Diagram
  files: Files
  # The form of one attribute
  addAttribute: New attribute
  apply: Apply
  type: Type
  types:
    text: Text
    # One of a fixed list of values, such as petrol or diesel
    term: Term
    number: Number
    money: Money
    quantity: Quantity
    date: Date
    phone: Phone
    place: Place
    image: Image
  like: Based on
  likeHint: Takes the settings of a built-in attribute, and its words in every language.
  terms: Terms
  newTerm: New term
  termsHint: One a line. Indent a term to put it under a broader one.
  names: The terms are proper names
  many: A record may have several
  shared: A page may state it once for all its records
  range: Plausible values
  cardinality: How often a record states it
  frequency: How often
  min: Minimum
  average: Average
  max: Maximum
  # The rows of a lexicon
  lists:
    # Words that speak for the domain anywhere on a page
    topics: Keywords
    actions: Buttons
    # Words that speak for pages that only look like the domain
    against: Words against
    # Words that stand beside a value, as "Price" does
    keywords: Labels
    rivals: Labels of look-alikes
    counters: Words after a number
    markers: Words inside a value
  wordsHint: Separate words with commas. A final * allows any ending. Grey words are inherited.
  everyLanguage: Every language
  addLanguage: Add a language
  machineMade: Machine-made
  missing: Missing
  onlyOpen: Only missing and machine-made
  translate: Translate
  translateHint: Fills in other languages by machine. What a person wrote is kept.
  translated: "Translated: {made, number}. Left untranslated: {left, number}."
  # Joins a domain to an attribute in the diagram: "Car has Price"
  has: has
  legend: Numbers say how often a record states an attribute (minimum:average:maximum). A double line means several values.
  download: Download
  preview: Preview
  previewHint: Choose a page to see what this domain extracts, as you edit.
  upload: Upload
  paste: Paste HTML
  stored: Stored page
  recordCount: "{count, plural, one {# record} other {# records}}"
  recognized: Recognized
  unrecognized: This page is not recognized as belonging to the domain. Add keywords in its language.
  suggestions: Unknown words on this page

# Labelling pages
label:
  # The page where a user checks and corrects what was extracted
  title: Labelling
  lead: Check what was read from a page. Corrections mend that site at once, and train the domain.
  empty: No pages to label yet
  emptyHint: Let Polyglean choose among the stored pages, or upload one that you saved.
  choose: Choose stored pages
  added: "{count, plural, =0 {No further pages are stored} one {# page added} other {# pages added}}"
  correct: Correct this page
  upload: Upload a page
  address: Address
  addressHint: Where the page was saved from. It tells the site and the country.
  page: Page
  # How unsure the extractor is
  doubt: Uncertainty
  labelled: Labelled
  progress: "{done, number} of {count, number} labelled"
  styles: Page’s own styles
  verdict: Does the page hold listings?
  fit: Holds listings
  unfit: No listings
  kind: Kind of page
  kinds:
    list: A list
    detail: One listing
  attributes: Attributes
  record: Record {number, number} of {count, number}
  previous: Previous record
  next: Next record
  addRecord: Add a record
  removeRecord: Remove this record
  corrected: Corrected
  selectFirst: Select a value in the page, then click its attribute.
  take: Use the selected text for {attribute}
  type: Type {attribute}
  typeHint: Write it as the page would, with its unit or currency.
  clear: Clear {attribute}
  absent: not stated
  noValue: That text holds no value for {attribute}.
  apply: Correct the other records likewise
  applied: The other records were read again.
  teach: Use my corrections on this site’s other pages
  save: Save and go on
  savedAndUpdated: "{count, plural, one {Saved. # stored listing was updated.} other {Saved. # stored listings were updated.}}"
  guidelines: Guidelines
  rules:
    fit: A page holds listings if its main content is one or more offers. Articles, forums and home pages hold none.
    records: On a list, each offer is one record. On an offer’s own page, leave out the similar offers.
    stated: Label only what the page states, also in a heading over the list. Never guess.
    selection: Select the value with its unit or currency, and without its label.
    price: A price is what is asked now, not an old price, an instalment or a price per square metre.
    complete: Check every record before you save. Turn off an attribute that you will not check.
    teach: Correct two records that differ, and let Polyglean correct the others likewise.
