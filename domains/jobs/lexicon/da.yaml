name: Ledige job
keywords: [ledige job, ledige stillinger, jobopslag, stillingsopslag, jobannonce*, stillingen, arbejdsopgaver,
  kvalifikationer, vi søger, vi tilbyder, din profil, ansøgning, ansøgningsfrist, ansættelse*, fuldtid, deltid,
  arbejdssted, overenskomst, tiltrædelse, jobagent]
actions: [ansøg, ansøg nu, søg jobbet, søg stillingen, send ansøgning, ansøg her, gem job]
against: [lønstatistik, gennemsnitsløn, hvad tjener, cv-skabelon*, karriereråd, gode råd til jobsamtalen, job søges,
  medarbejderanmeldelser, vikarbureauer, gode råd]
attributes:
  title:
    name: Stilling
    keywords: [stilling, stillingsbetegnelse, jobtitel]
    markers: [m/k, afdelingsleder*, analytiker, assistent*, bogholder*, butiksassistent*, butikschef*, chauffør*, chef,
      controller, direktør, elektriker*, elev, ergoterapeut*, fysioterapeut*, indkøber*, ingeniør*, jurist, kok,
      konsulent*, kontorassistent*, koordinator*, lagermedarbejder*, leder, læge, lærer, lærling, maler, maskinmester,
      medarbejder, mekaniker*, montør*, murer, operatør*, overlæge, produktionsmedarbejder*, projektleder*, psykolog,
      pædagog, pædagogmedhjælper*, receptionist, rengøringsassistent*, revisor, rådgiver*, sagsbehandler*,
      salgsassistent*, sekretær*, servicetekniker*, smed, socialrådgiver*, social- og sundhedsassistent*,
      softwareudvikler*, studentermedhjælper*, sygeplejerske*, sælger, teamleder*, tekniker*, tjener, tømrer*, udvikler]
  company:
    name: Virksomhed
    keywords: [virksomhed, firma, arbejdsgiver, arbejdsplads]
    markers: [A/S, ApS, I/S, P/S, K/S, a.m.b.a., Kommune, Region, Universitet, Hospital, Sygehus, Gruppen, Fonden]
  location:
    keywords: [arbejdssted, arbejdsadresse, geografi]
    markers: [hjemmearbejde, hele landet, hele Danmark, Storkøbenhavn]
  salary:
    name: Løn
    keywords: [løn, månedsløn, timeløn, årsløn, grundløn, lønniveau, lønramme]
    rivals: [gennemsnitsløn, bonus, tillæg, pension, omsætning]
  employment:
    name: Ansættelsestype
    keywords: [ansættelsestype, ansættelsesform, jobtype, stillingstype, arbejdstid]
    terms:
      full-time: [Fuldtid, fuld tid, fuldtidsstilling, fuldtidsjob]
      part-time: [Deltid, deltidsstilling, studiejob, fritidsjob]
      permanent: [Fastansættelse, fast stilling, fast job]
      temporary: [Tidsbegrænset, vikariat, barselsvikariat, vikar, midlertidig, sæsonarbejde]
      freelance: [Freelance]
      internship: [Praktik, praktikant, praktikplads]
      apprenticeship: [Elevplads, læreplads, lærling, elev]
  workplace:
    name: Arbejdsform
    keywords: [arbejdsform]
    terms:
      remote: [Hjemmearbejde, fjernarbejde, hjemmefra]
      hybrid: [Hybridarbejde, mulighed for hjemmearbejde, delvist hjemmearbejde]
      on-site: [På kontoret, fysisk fremmøde]
  posted:
    name: Indrykket
    keywords: [indrykket, oprettet, publiceret, offentliggjort, opslået]
    rivals: [ansøgningsfrist, frist, senest, udløber, tiltrædelse, startdato]
  education:
    name: Uddannelse
    keywords: [uddannelse, uddannelsesniveau]
  experience:
    name: Erfaring
    keywords: [erfaring, erhvervserfaring]
  skills:
    name: Kompetencer
    keywords: [kompetencer, færdigheder]
