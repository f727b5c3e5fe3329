name: Nederlands
numbers:
  1: [één]
  2: [twee]
  3: [drie]
  4: [vier]
  5: [vijf]
  6: [zes]
  7: [zeven]
  8: [acht]
  9: [negen]
  10: [tien]
multipliers:
  1000: [duizend, dzd., mille]
  1000000: [miljoen, mln., milj.]
  1000000000: [miljard, mld.]
currencies:
  EUR: [euro, euro's]
  NLG: [gulden, Hfl., fl., ƒ]
  BEF: [Belgische frank, Bfr., frank]
  USD: [dollar, Amerikaanse dollar]
  GBP: [Britse pond, pond sterling]
units:
  km: [kilometer, kilometers]
  mi: [mijl, mijlen]
  m: [meter, meters, mtr.]
  cm: [centimeter]
  in: [inch, duim]
  m2: [vierkante meter, vierkante meters]
  ha: [hectare]
  MB: [megabyte]
  GB: [gigabyte]
  TB: [terabyte]
  kW: [kilowatt]
  PS: [pk, paardenkracht]
  GHz: [gigahertz]
  MHz: [megahertz]
  kg: [kilogram, kilo]
  g: [gram, gr.]
  l: [liter, ltr.]
  cc: [kubieke centimeter]
  percent: [procent]
  kmh: [km/u, km/uur, kilometer per uur]
periods:
  hour: [per uur, p/u, p.u., uurloon, uurtarief]
  day: [per dag, p/d, dagelijks, dagtarief, per nacht]
  week: [per week, p/w, wekelijks, weekloon]
  month: [per maand, p/m, p.m., p/mnd, per mnd, maandelijks*, maandsalaris, maandloon, maandhuur, maandbedrag,
    brutomaandsalaris]
  year: [per jaar, p/j, p.j., jaarlijks*, op jaarbasis, jaarsalaris, jaarloon, jaarhuur, brutojaarsalaris]
durations:
  minute: [minuut, minuten, min.]
  hour: [uur, uren]
  day: [dag, dagen, nacht, nachten]
  week: [week, weken, wk]
  month: [maand, maanden, mnd]
  year: [jaar, jaren, jr.]
cues:
  next: [volgende, volgende pagina, verder, meer resultaten, meer laden, oudere berichten]
  previous: [vorige, vorige pagina, terug, nieuwere berichten]
  results: [sorteer op, sorteren, sorteren op, sortering, filteren, filters, wis filters, filters wissen, resultaten,
    zoekresultaten, gevonden, verfijn, verfijnen, verfijn resultaten, zoekopdracht opslaan, bewaar zoekopdracht,
    zoekopdracht bewaren, per pagina, prijs oplopend, prijs aflopend, prijs laag-hoog, prijs hoog-laag, nieuwste eerst,
    relevantie, lijstweergave, kaartweergave]
  related: [vergelijkbare advertenties, vergelijkbare producten, vergelijkbare auto's, vergelijkbare occasions,
    vergelijkbare woningen, vergelijkbare vacatures, soortgelijke, gelijkaardige, gerelateerde producten,
    gerelateerde vacatures, ook interessant, misschien ook interessant, anderen bekeken ook, anderen kochten ook,
    klanten kochten ook, vaak samen gekocht, recent bekeken, laatst bekeken, eerder bekeken, meer van deze verkoper,
    andere advertenties, aanbevolen voor jou, dit vind je misschien ook leuk]
  sponsored: [gesponsord, topadvertentie, topzoekertje, dagtopper, uitgelicht, blikvanger, in de kijker, topvacature]
  article: [reacties, reactie plaatsen, geef een reactie, beantwoorden, geschreven door, geplaatst door, auteur,
    leestijd, deel dit artikel, lees ook, gerelateerde artikelen, redactie, inhoudsopgave, forum, citeer, berichten,
    laatst bewerkt, conclusie, persbericht]
  chrome: [inloggen, aanmelden, uitloggen, registreren, mijn account, privacybeleid, privacyverklaring,
    algemene voorwaarden, gebruiksvoorwaarden, cookiebeleid, cookie-instellingen, over ons, klantenservice,
    klantendienst, veelgestelde vragen, alle rechten voorbehouden, nieuwsbrief, volg ons, plaats advertentie,
    plaats zoekertje, adverteren, toegankelijkheid, naar boven]
  more: [bekijk, bekijken, meer info, meer informatie, lees meer, lees verder, meer details, bekijk details,
    bekijk vacature, bekijk woning, bekijk auto, bekijk product, toon meer, snel bekijken, bewaar, bewaren, opslaan,
    vergelijk, vergelijken, favoriet, verlanglijst*, delen]
  range: [tot, t/m, tot en met, à]
  from: [vanaf, v.a., minimaal, minstens, ten minste]
  upTo: [tot, maximaal, max., hoogstens, minder dan]
  per: [per]
  negation: [geen, niet, zonder, nee, neen]
  today: [vandaag, zojuist, net geplaatst]
  yesterday: [gisteren]
  ago: [geleden]
