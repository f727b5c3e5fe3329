language: sv
locale: sv-SE
ui: { home: Hem, next: Nästa sida, previous: Föregående sida, results: "# träffar", sort: Sortera, upTo: "Högst #", details: Läs mer,
  related: Fler att titta på, featured: Veckans urval, print: Skriv ut, news: Begagnade bilar i test, forum: Garaget, calendar: Bilträffar,
  partners: Samarbeten, comments: svar, by: Skrivet av, reply: Svara, search: Sök, send: Skicka, missing: Sidan finns inte längre,
  more: Visa fler, cookies: Vi använder kakor., script: Slå på JavaScript., month: /mån, year: /år }
sorts: [Billigast först, Dyrast först, Äldst först]
legal: [Om företaget, Hitta hit, Personuppgifter, Köpvillkor, Mina sidor, Vanliga frågor]
filler: [Dina uppgifter stannar hos oss., Vi svarar i telefon alla vardagar., Jämför gärna innan du bestämmer dig., Mycket har hänt sedan i höstas.]
topics:
  cars:
    section: I lager just nu
    tagline: Begagnade bilar med garanti
    action: Boka provkörning
    title: "{make} {model} {variant} {year}"
    labels: { price: Kontantpris, finance: Månadskostnad, make: Märke, model: Modell, year: Årsmodell, mileage: Mätarställning, fuel: Drivmedel,
      transmission: Växellåda, colour: Färg, vin: Chassinummer, location: Anläggning }
    terms: { petrol: Bensin, diesel: Diesel, hybrid: Hybrid, manual: Manuell, automatic: Automat, black: Svart, white: Vit, blue: Blå, red: Röd }
    blurbs: [Nybesiktigad., Vinterhjul ingår., Fullständig servicebok., Vi tar din bil i inbyte.]
    headlines: ["Begagnad {subject} {year} i test", "{subject} till salu för {amount}: ett fynd?", "Köpa {subject}: felen att leta efter"]
    prose: ["En {subject} från {year} kostar omkring {amount}.", Rosten syns först i hjulhusen., Automat håller värdet bättre än manuell.]
