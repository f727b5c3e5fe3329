name: Vakances
keywords: [vakanc*, darba sludinājumi, darba piedāvājum*, darba pienākumi, prasības, mēs piedāvājam, atalgojums, alga,
  aicina darbā, darba devējs, kandidāt*, pretendent*]
actions: [pieteikties, pieteikties vakancei, sūtīt CV, nosūtīt CV]
against: [algu kalkulators, algu pētījums, CV paraugs, meklēju darbu, karjeras padomi, darba likums, algas, CV paraug*,
  padomi]
attributes:
  title:
    name: Amats
    keywords: [Amats, profesija]
    markers: [vadītāj*, direktor*, speciālist*, inženier*, konsultant*, pārdevēj*, kasier*, šofer*, autovadītāj*,
      darbiniek*, strādniek*, palīgstrādniek*, operator*, administrator*, grāmatved*, analītiķ*, programmētāj*,
      izstrādātāj*, testētāj*, dizainer*, asistent*, palīgs, koordinator*, menedžer*, tehniķ*, meistar*, mehāniķ*,
      elektriķ*, metinātāj*, montētāj*, atslēdzniek*, galdniek*, krāvēj*, komplektētāj*, kurjer*, pavār*, viesmīl*,
      bārmen*, apkopēj*, ārsts, ārste, medmāsa, farmaceit*, skolotāj*, jurist*, šuvēj*, praktikant*, apsargs, eksperts,
      pārstāv*]
  company:
    name: Uzņēmums
    keywords: [Uzņēmums, darba devējs]
    markers: [SIA, A/S, VAS, VSIA, grupa, banka, filiāle, slimnīca, pašvaldība]
  location:
    keywords: [darba vieta, darba vietas adrese]
    markers: [visa Latvija, attālināti, ārzemes]
  salary:
    name: Alga
    keywords: [Alga, atalgojums, darba samaksa, mēnešalga, bruto, neto, pirms nodokļu nomaksas, uz rokas]
    rivals: [vidējā alga, prēmija, piemaksa, apgrozījums]
  employment:
    name: Darba laiks
    keywords: [Darba laiks, slodze, darba veids]
    terms:
      full-time: [pilna slodze, pilna laika, pilns darba laiks]
      part-time: [nepilna slodze, pusslodze, nepilns darba laiks]
      permanent: [uz nenoteiktu laiku, pastāvīgs]
      temporary: [uz noteiktu laiku, sezonas darbs]
      freelance: [ārštata]
      internship: [prakse]
  workplace:
    terms:
      remote: [attālināti, attālināts darbs]
      hybrid: [hibrīddarbs, daļēji attālināti]
      on-site: [klātienē]
  posted:
    name: Publicēts
    keywords: [Publicēts, pievienots, datums]
    rivals: [termiņš, pieteikties līdz, beidzas, aktuāla līdz]
  education:
    name: Izglītība
    keywords: [Izglītība]
  experience:
    name: Pieredze
    keywords: [Pieredze, darba pieredze]
  skills:
    name: Prasmes
    keywords: [Prasmes]
