name: Vacatures
keywords: [vacature*, banen, werken bij, sollicitatie*, functieomschrijving, functie-eisen, functieprofiel,
  werkzaamheden, arbeidsvoorwaarden, dienstverband, salaris, werkgever, werkervaring, uur per week, fulltime, parttime,
  voltijds, deeltijds, wat ga je doen, wat wij bieden, wij bieden, wij zoeken, wie ben jij, jouw profiel,
  werk- en denkniveau, cao, vakantiedagen, uitzendbureau, standplaats, motivatiebrief]
actions: [solliciteer, solliciteren, solliciteer nu, solliciteer direct, direct solliciteren, nu solliciteren,
  snel solliciteren, reageer op deze vacature, vacature opslaan, bewaar vacature, stuur je cv]
against: [gemiddeld salaris, salariswijzer, salarischeck, wat verdient, bruto-netto, loonwijzer, sollicitatietips,
  carrièretips, loopbaanadvies, cv voorbeeld*, voorbeeld cv, cv maken, voorbeeldbrief, hoe word je, beroepengids,
  werk gezocht, zoekt werk, cv-database, werkgeversreviews, arbeidsrecht, arbeidsmarktcijfers, cv's, kandidaten zoeken,
  profielen, salarissen, uitzendbureaus, wervingsbureaus, ervaringen van medewerkers]
attributes:
  title:
    name: Functie
    keywords: [functie, functietitel, functienaam, beroep]
    markers: [m/v, v/m, m/v/x, accountmanager*, administratief, adviseur*, advocaat, afwasser*, analist*, apotheker*,
      arbeider, architect, arts, assistent*, automonteur*, bakker, barmedewerker, bediende, bedrijfsleider,
      begeleider*, beheerder*, beleidsadviseur*, beleidsmedewerker*, beveiliger*, bezorger*, bijrijder, boekhouder*,
      buschauffeur*, calculator, chauffeur*, consulent*, constructeur*, coördinator*, directeur, docent*,
      doktersassistent*, dossierbeheerder*, elektricien*, elektromonteur*, expert, filiaalmanager, fysiotherapeut*,
      gastheer, gastvrouw, heftruckchauffeur*, helpende, hoofd, hovenier*, huisarts, huishoudhulp, huishoudelijke hulp,
      ingenieur*, inkoper*, inpakker*, inspecteur*, installateur*, instructeur*, jurist, kapper, kapster,
      kassamedewerker*, kassier*, keukenhulp, klantadviseur*, kok, kraanmachinist*, kwaliteitscontroleur*, laborant*,
      lasser*, leerkracht*, leerling, leidinggevende, leraar, loodgieter*, maatschappelijk werker, machinist*,
      magazijnier*, magazijnmedewerker*, makelaar, mecanicien*, medewerker, medewerkster, metselaar*, monteur*,
      onderhoudsmonteur*, onderzoeker*, ontwerper*, ontwikkelaar*, opvoeder*, orderpicker*, pedagogisch medewerker,
      ploegbaas, ploegleider, poetshulp, postbezorger*, productiemedewerker*, productieoperator*, programmeur*,
      projectleider*, projectmanager*, psycholoog, receptionist*, redacteur*, rijinstructeur, salarisadministrateur*,
      schilder, schoonmaker*, schoonmaakmedewerker*, schrijnwerker*, secretaresse, servicemonteur*, slager,
      softwareontwikkelaar*, stagiair*, stukadoor, systeembeheerder*, tandarts*, teamleider*, technicus, technieker*,
      tekenaar*, telefonist*, therapeut*, timmerman, uitvoerder*, vakkenvuller*, verantwoordelijke, verkoopmedewerker*,
      verkoopster, verkoper*, verpleegkundige*, vertegenwoordiger*, verzorgende*, voorman, vrachtwagenchauffeur*,
      werfleider*, werkvoorbereider*, wijkverpleegkundige*, winkelbediende, winkelmedewerker*, zorgkundige*]
  company:
    name: Bedrijf
    keywords: [bedrijf, bedrijfsnaam, werkgever, organisatie, opdrachtgever, onderneming]
    rivals: [bedrijfsgrootte, branche, sector]
    markers: [B.V., BV, N.V., NV, BVBA, VOF, V.O.F., vzw, Groep, Holding, Stichting, Vereniging, Coöperatie, Gemeente,
      Provincie, Ministerie, Ziekenhuis, UMC, Zorggroep, Universiteit, Hogeschool, Bank, Uitzendbureau, Uitzendgroep,
      Detachering, Techniek, "& Zonen"]
  location:
    keywords: [standplaats, werklocatie, werkplaats, plaats van tewerkstelling, vestiging, vestigingsplaats]
    markers: [thuiswerk*, op afstand, landelijk, heel Nederland, heel België, meerdere locaties]
  salary:
    name: Salaris
    keywords: [salaris, salarisindicatie, loon, brutoloon, brutosalaris, maandsalaris, jaarsalaris, startsalaris,
      uurloon, uurtarief, verloning, beloning, salarisschaal, stagevergoeding, bruto, netto]
    rivals: [gemiddeld salaris, geschat*, bonus, tekenbonus, toeslag*, reiskosten*, thuiswerkvergoeding, vakantiegeld,
      eindejaarsuitkering, maaltijdcheques, ecocheques, opleidingsbudget, omzet, kapitaal]
  employment:
    name: Dienstverband
    keywords: [dienstverband, soort dienstverband, contract, contracttype, type contract, contractvorm, arbeidsregime,
      uren]
    terms:
      full-time: [Fulltime, voltijds, voltijd, voltijdse]
      part-time: [Parttime, deeltijds, deeltijd, deeltijdse, halftijds, bijbaan]
      permanent: [Vast contract, vast, vaste baan, vast dienstverband, vaste aanstelling, vaste job, onbepaalde tijd,
        onbepaalde duur]
      temporary: [Tijdelijk, tijdelijke, bepaalde tijd, bepaalde duur, jaarcontract, uitzendwerk, interim,
        vakantiewerk, seizoenswerk, uitzicht op vast, optie vast]
      freelance: [Freelance, zzp, zzp'er, zelfstandige]
      internship: [Stage, stagiair*, afstudeerstage, meewerkstage, stageplaats]
      apprenticeship: [Leerbaan, leerwerkplek, leer-werktraject, BBL, leercontract]
  workplace:
    name: Werkplek
    keywords: [werkplek, werkvorm]
    terms:
      remote: [Thuiswerk, thuiswerken, op afstand, vanuit huis, telewerk]
      hybrid: [Hybride, hybride werken, deels thuiswerken, gedeeltelijk thuiswerken, thuiswerken mogelijk]
      on-site: [Op locatie, op kantoor, ter plaatse]
  posted:
    name: Geplaatst
    keywords: [geplaatst, geplaatst op, plaatsingsdatum, publicatiedatum, gepubliceerd, online sinds, bijgewerkt, datum]
    rivals: [sluitingsdatum, reageren tot, reageer voor, solliciteren tot, uiterlijk, verloopt, startdatum,
      ingangsdatum, einddatum, indiensttreding]
  education:
    name: Opleiding
    keywords: [opleiding, opleidingsniveau, werk- en denkniveau, diploma, niveau]
    terms:
      secondary: [Middelbare school, vmbo, mavo, havo, vwo, secundair onderwijs]
      vocational: [Mbo, beroepsopleiding, lbo, graduaat]
      bachelor: [Hbo, bachelor, bachelordiploma]
      master: [Master, wo, universitair, academisch, masterdiploma]
      doctorate: [Doctoraat, gepromoveerd]
  experience:
    name: Ervaring
    keywords: [ervaring, werkervaring, ervaringsniveau, carrièreniveau]
    terms:
      entry: [Starter, geen ervaring, zonder ervaring, schoolverlater*, pas afgestudeerd]
      junior: [Junior]
      mid: [Medior]
      senior: [Senior]
      lead: [Leidinggevend, leidinggevende, teamleider, directie]
  skills:
    name: Vaardigheden
    keywords: [vaardigheden, competenties, kennis]
