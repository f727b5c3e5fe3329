name: Ledige stillinger
keywords: [ledige stillinger, ledig stilling, stillingsannonse*, jobb, stillingen, arbeidsoppgaver, kvalifikasjoner,
  personlige egenskaper, vi søker, vi tilbyr, søknad, søknadsfrist, ansettelsesform, heltid, deltid, arbeidsgiver,
  arbeidssted, stillingsprosent, tiltredelse]
actions: [søk på stillingen, søk stillingen, søk på jobben, søk her, søk nå, send søknad, enkel søknad]
against: [lønnsstatistikk, gjennomsnittslønn, hva tjener, cv-mal, karriereråd, intervjutips, jobb søkes,
  yrkesbeskrivelse, CV-mal*, bemanningsbyråer, karrieretips]
attributes:
  title:
    name: Stilling
    keywords: [stilling, stillingstittel, yrke]
    markers: [m/k, analytiker, assistent*, avdelingsleder*, barnehagelærer*, butikkmedarbeider*, butikksjef*,
      controller, daglig leder, direktør, elektriker*, fagarbeider*, fysioterapeut*, helsefagarbeider*, ingeniør*,
      innkjøper*, jurist, kokk, konsulent*, koordinator*, kundebehandler*, lagermedarbeider*, leder, lege, lærer,
      lærling, maskinfører*, medarbeider, mekaniker*, miljøarbeider*, miljøterapeut*, montør*, operatør*, overlege,
      prosjektleder*, psykolog, regnskapsfører*, regnskapsmedarbeider*, renholder*, resepsjonist*, revisor, rørlegger*,
      rådgiver*, saksbehandler*, sekretær*, selger, seniorrådgiver*, servicetekniker*, servitør*, sjåfør*, snekker,
      sveiser*, sykepleier*, systemutvikler*, teamleder*, tekniker*, tømrer*, utvikler, vernepleier*]
  company:
    name: Arbeidsgiver
    keywords: [arbeidsgiver, firma, bedrift, selskap, virksomhet]
    markers: [AS, ASA, ANS, HF, IKS, kommune, fylkeskommune, universitet, sykehus, Gruppen, Bemanning, Stiftelsen]
  location:
    keywords: [arbeidssted, arbeidsadresse]
    markers: [hjemmekontor, hele landet, hele Norge, flere steder]
  salary:
    name: Lønn
    keywords: [lønn, årslønn, månedslønn, timelønn, fastlønn, grunnlønn, lønnsspenn, lønnes]
    rivals: [gjennomsnittslønn, bonus, tillegg, rekrutteringstillegg, omsetning]
  employment:
    name: Ansettelsesform
    keywords: [ansettelsesform, stillingstype, omfang, stillingsprosent, varighet]
    terms:
      full-time: [Heltid, fulltid]
      part-time: [Deltid, ekstrahjelp]
      permanent: [Fast, fast stilling, fast ansettelse]
      temporary: [Vikariat, midlertidig, engasjement, sommerjobb, sesong, åremål, tilkallingsvikar]
      freelance: [Frilans, selvstendig næringsdrivende]
      internship: [Praksisplass, praktikant]
      apprenticeship: [Lærling, læreplass, lærlingplass]
  workplace:
    name: Arbeidsform
    keywords: [arbeidsform]
    terms:
      remote: [Hjemmekontor, kun hjemmekontor, fjernarbeid]
      hybrid: [Delvis hjemmekontor, mulighet for hjemmekontor, hybridkontor]
      on-site: [På kontoret]
  posted:
    name: Publisert
    keywords: [publisert, lagt ut, utlyst, sist endret]
    rivals: [søknadsfrist, frist, søk senest, tiltredelse, oppstart, startdato]
  education:
    name: Utdanning
    keywords: [utdanning, utdanningsnivå, utdannelse]
  experience:
    name: Erfaring
    keywords: [erfaring, arbeidserfaring]
  skills:
    name: Ferdigheter
    keywords: [ferdigheter, kompetanse, nøkkelord]
