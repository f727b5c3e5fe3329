name: Lediga jobb
keywords: [lediga jobb, lediga tjänster, platsannons*, jobb, tjänsten, arbetsuppgifter, kvalifikationer, vi söker,
  vi erbjuder, din profil, ansökan, sista ansökningsdag, anställningsform, heltid, deltid, tillsvidare*, arbetsgivare,
  rekrytering, meriterande, tillträde]
actions: [ansök, ansök nu, ansök här, sök jobbet, sök tjänsten, skicka ansökan, spara jobb]
against: [lönestatistik, medellön, snittlön, vad tjänar, cv-mall*, karriärtips, intervjufrågor, söker jobb, yrkesguide,
  löner, bemanningsföretag i]
attributes:
  title:
    name: Tjänst
    keywords: [tjänst, befattning, yrke, yrkesroll]
    markers: [administratör*, analytiker, arbetsledare, assistent*, barnskötare, butikschef*, butikssäljare, chaufför*,
      chef, controller, ekonom, ekonomiassistent*, elektriker, enhetschef*, fysioterapeut*, förskollärare, handläggare,
      ingenjör*, inköpare, jurist, kock, konstruktör*, konsult, koordinator*, kundtjänstmedarbetare, lagerarbetare,
      lagermedarbetare, lastbilschaufför*, lokalvårdare, läkare, lärare, medarbetare, mekaniker, montör*, operatör*,
      projektledare, psykolog, receptionist, redovisningsekonom*, rektor, rådgivare, samordnare, servicetekniker,
      servitör*, sjuksköterska, sjuksköterskor, snickare, socialsekreterare, städare, svetsare, systemutvecklare,
      säljare, tandläkare, tekniker, truckförare, undersköterska, undersköterskor, utvecklare]
  company:
    name: Företag
    keywords: [företag, arbetsgivare, organisation, bolag]
    markers: [AB, Aktiebolag, HB, KB, publ, kommun, Region, universitet, högskola, sjukhus, Bemanning, Rekrytering,
      Gruppen, Stiftelsen]
  location:
    keywords: [arbetsort, placeringsort, arbetsplats, placering]
    markers: [distans, hela Sverige, flera orter]
  salary:
    name: Lön
    keywords: [lön, månadslön, timlön, årslön, grundlön, lönespann, ersättning]
    rivals: [medellön, snittlön, bonus, friskvårdsbidrag, omsättning, ob-tillägg]
  employment:
    name: Anställningsform
    keywords: [anställningsform, omfattning, varaktighet, sysselsättningsgrad]
    terms:
      full-time: [Heltid]
      part-time: [Deltid, extrajobb]
      permanent: [Tillsvidare, tillsvidareanställning, tills vidare, fast anställning]
      temporary: [Visstid, visstidsanställning, vikariat, tidsbegränsad, sommarjobb, behovsanställning,
        säsongsanställning]
      freelance: [Frilans, konsultuppdrag]
      internship: [Praktik, praktikplats, praktikant]
      apprenticeship: [Lärling]
  workplace:
    name: Arbetsform
    keywords: [arbetsform]
    terms:
      remote: [Distans, distansarbete, hemifrån]
      hybrid: [Hybridarbete, delvis på distans]
      on-site: [På plats]
  posted:
    name: Publicerad
    keywords: [publicerad, publicerat, publicerades, publiceringsdatum, inlagd]
    rivals: [sista ansökningsdag, sista ansökningsdatum, ansök senast, tillträde, startdatum]
  education:
    name: Utbildning
    keywords: [utbildning, utbildningsnivå]
  experience:
    name: Erfarenhet
    keywords: [erfarenhet, arbetslivserfarenhet]
  skills:
    name: Kompetenser
    keywords: [kompetenser, kunskaper, färdigheter]
