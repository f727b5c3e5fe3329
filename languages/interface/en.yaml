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

# One listing's page
listing:

# Prices across many listings
market:

# Sites and their crawls
sources:

# Saved searches and their alerts
saved:

# Profiles and stereotypes
profiles:

# The domain editor
editor:

# Labelling pages
label:
