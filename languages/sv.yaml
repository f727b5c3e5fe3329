name: Svenska
numbers:
  1: [ett, en]
  2: [två]
  3: [tre]
  4: [fyra]
  5: [fem]
  6: [sex]
  7: [sju]
  8: [åtta]
  9: [nio]
  10: [tio]
multipliers:
  1000: [tusen, tkr]
  1000000: [miljoner, miljon, milj., mkr, mn]
  1000000000: [miljarder, miljard, mdr]
currencies:
  SEK: [kronor, krona, kr, svenska kronor, ":-", tkr, mkr]
  EUR: [euro]
  USD: [dollar]
units:
  km: [kilometer]
  m: [meter]
  cm: [centimeter]
  in: [tum]
  m2: [kvadratmeter, kvm]
  ha: [hektar]
  kW: [kilowatt]
  PS: [hk, hästkrafter]
  kg: [kilo, kilogram]
  g: [gram]
  l: [liter]
  cc: [kubik, kubikcentimeter]
  percent: [procent]
  kmh: [km/tim, kilometer i timmen]
periods:
  hour: [per timme, i timmen, timlön]
  day: [per dag, per dygn, om dagen, per natt]
  week: [per vecka, i veckan, veckohyra]
  month: [per månad, i månaden, månadsvis, månadslön, månadshyra, månadskostnad]
  year: [per år, om året, årligen, årslön, årshyra]
durations:
  minute: [minut, minuter, min]
  hour: [timme, timmar, tim]
  day: [dag, dagar, dygn, natt]
  week: [vecka, veckor]
  month: [månad, månader, mån]
  year: [år]
cues:
  next: [nästa, nästa sida, visa fler, ladda fler]
  previous: [föregående, föregående sida, förra sidan]
  results: [sortera, sortera efter, sortering, filtrera, rensa filter, träffar, sökresultat, resultat, spara sökning,
    bevaka sökning, skapa bevakning, per sida, lägsta pris, högsta pris, nyast först, billigast först, relevans]
  related: [liknande annonser, liknande produkter, liknande bilar, liknande bostäder, liknande jobb,
    relaterade produkter, du kanske också gillar, andra köpte också, andra tittade också på, senast visade,
    nyligen visade, fler annonser från, rekommenderat för dig, vi rekommenderar, passar bra med]
  sponsored: [sponsrad, sponsrat, betald placering, toppannons, utvald, reklam]
  article: [kommentarer, kommentera, lämna ett svar, svara, skriven av, skribent, författare, lästid, dela artikeln,
    läs också, läs även, inlägg, tråd, citera, redaktionen]
  chrome: [logga in, logga ut, skapa konto, mina sidor, mitt konto, om oss, kontakta oss, kundservice, kundtjänst,
    integritetspolicy, personuppgifter, användarvillkor, köpvillkor, vanliga frågor, nyhetsbrev, följ oss,
    lägg in annons]
  more: [läs mer, visa mer, mer info, mer information, visa annons, se detaljer, till annonsen, till produkten,
    visa bostad, visa jobb, snabbtitt, spara, jämför, bevaka, dela]
  range: [till]
  from: [från, fr., minst]
  upTo: [upp till, högst, max]
  per: [per]
  negation: [ej, inte, ingen, inget, inga, utan, nej]
  today: [idag, i dag, nyss]
  yesterday: [igår, i går]
  ago: [sedan, sen]
