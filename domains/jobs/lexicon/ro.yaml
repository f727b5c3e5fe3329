name: Locuri de muncă
keywords: [loc de muncă, locuri de muncă, joburi, angajăm, angajez, angajare, angajează, candidatul ideal, cerințe,
  responsabilități, beneficii, oferim, descrierea jobului, salariu, tichete de masă, program de lucru, recrutare]
actions: [aplică, aplică acum, aplică rapid, trimite CV, trimite CV-ul, salvează jobul]
against: [salariul mediu, cât câștigă, calculator salariu, model de CV, caut loc de muncă, caut de lucru,
  sfaturi de carieră, întrebări de interviu, recenzii angajați, știri, CV-uri, model CV, salarii, agenții de recrutare,
  sfaturi]
attributes:
  title:
    name: Post
    keywords: [post, funcție, poziție, denumirea postului]
    markers: [m/f, administrator, agent, ajutor, ambalator, analist, arhitect, asistent*, avocat, barman, brutar,
      bucătar, cameristă, casier*, cofetar, confecționer*, consilier, consultant, contabil*, coordonator, curier,
      director, dispecer, dulgher, economist, educatoare, electrician, farmacist*, gestionar, infirmier*, inginer*,
      inspector, instalator, îngrijitor, jurist, lăcătuș, livrator, lucrător*, magaziner, manipulant, mecanic, medic,
      montator, muncitor*, operator*, ospătar*, paznic, profesor, programator, proiectant, recepționer*, referent,
      reprezentant, responsabil, secretară, specialist, stivuitorist, sudor, șef, șofer*, tâmplar, tehnician, vânzător,
      vânzătoare, zidar, zugrav]
  company:
    name: Companie
    keywords: [companie, compania, angajator, firmă, despre companie]
    markers: [S.R.L., SRL, S.A., S.C., PFA, grup, banca, spitalul, clinica, fundația, asociația, universitatea]
  location:
    name: Localitate
    keywords: [locul de muncă, oraș de lucru]
    markers: [de acasă, la distanță, toată țara, toate orașele, străinătate]
  salary:
    name: Salariu
    keywords: [salariu, salariul, salariu net, salariu brut, remunerație, venit, pachet salarial, net, brut]
    rivals: [salariu mediu, salariu estimat, bonus, bonusuri, primă, tichete de masă, diurnă, capital social,
      cifră de afaceri]
  employment:
    name: Tip de job
    keywords: [tip job, tipul jobului, tip contract, normă, program de lucru]
    terms:
      full-time: [normă întreagă]
      part-time: [jumătate de normă, normă parțială, timp parțial]
      permanent: [perioadă nedeterminată]
      temporary: [perioadă determinată, sezonier, temporar]
      freelance: [colaborare]
      internship: [stagiu, practică]
      apprenticeship: [ucenicie]
  workplace:
    name: Mod de lucru
    keywords: [mod de lucru]
    terms:
      remote: [la distanță, de acasă, telemuncă]
      hybrid: [hibrid]
      on-site: [la birou, la sediu]
  posted:
    name: Data publicării
    keywords: [data publicării, publicat, postat, adăugat, actualizat]
    rivals: [expiră, valabil până, termen limită, data limită, data începerii]
  education:
    name: Studii
    keywords: [studii, educație, nivel de studii]
  experience:
    name: Experiență
    keywords: [experiență, nivel carieră]
  skills:
    name: Competențe
    keywords: [competențe, abilități, cunoștințe]
