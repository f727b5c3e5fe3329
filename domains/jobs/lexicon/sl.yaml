name: Delovna mesta
keywords: [delovno mesto, delovna mesta, zaposlitev, zaposlimo, delodajal*, opis del, pričakujemo, nudimo, ponujamo,
  iščemo, delovne izkušnje, rok prijave, poskusno delo, delovni čas]
actions: [prijavi se na delovno mesto, prijavi se na oglas, oddaj prijavo, pošlji prijavo, pošlji življenjepis]
against: [iščem delo, iščem zaposlitev, primer življenjepisa, kako napisati, povprečna plača, izračun plače,
  primerjava plač, karierni nasveti, mnenja zaposlenih, življenjepisi, nasveti]
attributes:
  title:
    name: Delovno mesto
    keywords: [delovno mesto, naziv delovnega mesta, poklic]
    markers: [vodja, direktor*, specialist*, sodelavec, sodelavka, referent*, asistent*, koordinator*, inženir*,
      razvijalec, programer*, analitik, tehnik, tehnolog, skrbnik, računovodja, knjigovodja, pravnik, svetovalec,
      svetovalka, komercialist*, zastopnik, prodajalec, prodajalka, blagajni*, delavec, delavka, operater*, voznik,
      dostavljavec, skladiščnik, električar, elektrikar, mehanik, avtomehanik, monter, serviser, vzdrževalec,
      ključavničar, varilec, mizar, zidar, kuhar*, natakar*, pek, mesar, čistilec, čistilka, sobarica, receptor*,
      varnostnik, zdravni*, medicinska sestra, farmacevt*, učitelj*, vzgojitelj*, frizer*, m/ž]
  company:
    name: Podjetje
    keywords: [podjetje, delodajalec]
    markers: [d.o.o., d.d., s.p., d.n.o., skupina, zavod, banka, bolnišnica, univerza]
  location:
    name: Kraj dela
    keywords: [kraj dela, lokacija dela]
    markers: [delo od doma, na daljavo, vsa Slovenija, tujina]
  salary:
    name: Plača
    keywords: [plača, plačilo, osnovna plača, urna postavka, bruto, neto]
    rivals: [povprečna plača, regres, božičnica, dodatek, nagrada, malica, osnovni kapital]
  employment:
    name: Vrsta zaposlitve
    keywords: [vrsta zaposlitve, delovni čas]
    terms:
      full-time: [polni delovni čas]
      part-time: [krajši delovni čas, skrajšani delovni čas, polovični delovni čas]
      permanent: [nedoločen čas]
      temporary: [določen čas, sezonsko delo, študentsko delo]
      freelance: [pogodbeno delo, honorarno delo]
      internship: [pripravništvo, praksa]
      apprenticeship: [vajeništvo]
  workplace:
    name: Način dela
    terms:
      remote: [delo od doma, na daljavo]
      hybrid: [hibridno]
      on-site: [na lokaciji delodajalca]
  posted:
    name: Datum objave
    keywords: [objavljeno, datum objave]
    rivals: [rok prijave, rok za prijavo, prijave do, velja do, začetek dela]
  education:
    name: Izobrazba
    keywords: [izobrazba, stopnja izobrazbe]
  experience:
    name: Izkušnje
    keywords: [delovne izkušnje]
    terms:
      entry: [brez izkušenj]
  skills:
    name: Znanja
    keywords: [znanja, veščine]
