name: Poslovi
keywords: [posao, poslovi, poslova, radno mjesto, radno mesto, poslodav*, opis posla, uvjeti, uslovi, nudimo, očekujemo,
  tražimo, zapošljava*, natječaj, konkurs, radno iskustvo, radni odnos, rok prijave, stručna sprema]
actions: [prijavi se na oglas, prijavi se za posao, prijavite se, konkuriši, konkurišite, apliciraj, pošalji životopis,
  pošalji CV]
against: [tražim posao, primjer životopisa, kako napisati, prosječna plaća, prosečna plata, kalkulator plaće,
  kalkulator zarade, iskustva zaposlenih, recenzije poslodavaca, savjeti za karijeru, baza životopisa, životopisi, savjeti, saveti]
attributes:
  title:
    name: Radno mjesto
    keywords: [radno mjesto, radno mesto, pozicija, zanimanje]
    markers: [voditelj*, rukovodilac, menadžer*, direktor*, specijalist*, stručnjak, suradni*, saradni*, referent*,
      asistent*, administrator*, koordinator*, inženjer*, programer*, analitičar*, tehničar*, dizajner*, računovođa,
      knjigovođa, pravnik, savjetni*, savetni*, komercijalist*, predstavnik, prodavač*, prodavac, trgovac, blagajni*,
      kasir*, radnik, radnica, djelatni*, operater*, vozač, dostavljač*, skladištar*, magacioner*, električar,
      mehaničar, automehaničar, monter, serviser, bravar, zavarivač, varilac, stolar, zidar, vodoinstalater, kuhar*,
      kuvar*, konobar*, pekar, mesar, čistač*, spremač*, sobarica, recepcion*, zaštitar*, liječnik, lekar,
      medicinska sestra, farmaceut*, njegovatelj*, učitelj*, nastavni*, odgojitelj*, vaspitač*, frizer*, m/ž]
  company:
    name: Poslodavac
    keywords: [poslodavac, tvrtka, kompanija, firma, poduzeće, preduzeće]
    markers: [d.o.o., doo, j.d.o.o., d.d., a.d., obrt, SZR, grupa, banka, bolnica, zavod, ustanova]
  location:
    name: Mjesto rada
    keywords: [mjesto rada, mesto rada]
    markers: [rad od kuće, na daljinu, cijela Hrvatska, inozemstvo, inostranstvo]
  salary:
    name: Plaća
    keywords: [plaća, plata, zarada, primanja, satnica, bruto, neto]
    rivals: [prosječna plaća, prosečna plata, bonus, dodatak, regres, božićnica, topli obrok, temeljni kapital]
  employment:
    name: Vrsta zaposlenja
    keywords: [vrsta zaposlenja, radno vrijeme, radno vreme]
    terms:
      full-time: [puno radno vrijeme, puno radno vreme]
      part-time: [nepuno radno vrijeme, nepuno radno vreme, pola radnog vremena]
      permanent: [na neodređeno, stalni radni odnos]
      temporary: [na određeno, sezonski posao]
      freelance: [honorarno, honorarni posao, ugovor o djelu, ugovor o delu]
      internship: [praksa, pripravništvo]
  workplace:
    name: Način rada
    terms:
      remote: [rad od kuće, na daljinu]
      hybrid: [hibridno, hibridni rad]
      on-site: [u uredu, iz kancelarije]
  posted:
    name: Datum objave
    keywords: [objavljeno, objavljen, datum objave, postavljeno]
    rivals: [rok prijave, rok za prijavu, prijave do, vrijedi do, ističe, početak rada]
  education:
    name: Obrazovanje
    keywords: [obrazovanje, stručna sprema]
  experience:
    name: Iskustvo
    keywords: [radno iskustvo, iskustvo]
    terms:
      entry: [bez iskustva]
  skills:
    name: Vještine
    keywords: [vještine, veštine]
