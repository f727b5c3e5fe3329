name: Tööpakkumised
keywords: [tööpakkumi*, töökuulutus*, vabad töökohad, tööülesanded, töö kirjeldus, ootused kandidaadile,
  nõuded kandidaadile, omalt poolt pakume, ettevõte pakub, otsime, pakume tööd, kasuks tuleb, töötasu, tööaeg,
  kandideeri*, tööle asumise aeg]
actions: [kandideeri, kandideeri kohe, kandideeri siin, kandideerin, saada CV, salvesta tööpakkumine]
against: [keskmine palk, palgauuring, palgakalkulaator, palgastatistika, CV näidis, otsin tööd, karjäärinõu*,
  tööintervjuu küsimused, uudised, palgad, nõuanded]
attributes:
  title:
    name: Ametikoht
    keywords: [ametikoht, ametinimetus, amet]
    markers: [abitööline, administraator*, analüütik*, arendaja*, arst, assistent*, autojuht, bussijuht, direktor*,
      ehitaja*, ehitustööline, ekspert, elektrik, ettekandja, finantsjuht, haldur*, hooldaja*, insener*, jurist,
      juhataja*, juht, kassapidaja*, keevitaja*, kelner, klienditeenindaja*, kliendihaldur*, kokk, koka,
      komplekteerija*, konsultant*, koordinaator*, koristaja*, kuller, laotöötaja*, logistik, lukksepp, meister,
      mehaanik*, müüja*, müügiesindaja*, müügijuht, müügikonsultant*, nõunik, objektijuht, operaator*, paigaldaja*,
      pagar, peaspetsialist*, projektijuht, projektijuhi, puhastusteenindaja*, raamatupidaja*, sekretär*, spetsialist*,
      tarkvaraarendaja*, teenindaja*, tehnik, tootmistööline, turvatöötaja*, töötaja*, vahetusevanem, õde, õpetaja*]
  company:
    name: Tööandja
    keywords: [tööandja, ettevõte, ettevõtte nimi, firma, asutus]
    markers: [OÜ, AS, MTÜ, FIE, osaühing, aktsiaselts, sihtasutus, grupp, pank, haigla, ülikool, vallavalitsus,
      linnavalitsus, Eesti filiaal]
  location:
    name: Asukoht
    keywords: [töö asukoht, töökoha asukoht, töökoht]
    markers: [kaugtöö, kodukontor, üle Eesti, kogu Eesti, välismaa]
  salary:
    name: Töötasu
    keywords: [töötasu, palk, brutopalk, netopalk, kuupalk, tunnitasu, põhipalk, palgavahemik, bruto, neto]
    rivals: [keskmine palk, boonus, lisatasu, tulemustasu, päevaraha, käive, osakapital]
  employment:
    name: Tööaeg
    keywords: [tööaeg, töö tüüp, töösuhte liik, koormus]
    terms:
      full-time: [täistööaeg, täistööajaga, täiskoht, täiskohaga]
      part-time: [osaline tööaeg, osalise tööajaga, osakoormus]
      permanent: [tähtajatu]
      temporary: [tähtajaline, hooajatöö, ajutine]
      freelance: [vabakutseline, töövõtuleping]
      internship: [praktika, praktikant]
      apprenticeship: [õpipoiss]
  workplace:
    name: Töövorm
    keywords: [töövorm]
    terms:
      remote: [kaugtöö, kodukontor]
      hybrid: [hübriidtöö, hübriid]
      on-site: [kohapeal]
  posted:
    name: Avaldatud
    keywords: [avaldatud, lisatud, sisestatud, kuulutus lisatud]
    rivals: [tähtaeg, kandideerimise tähtaeg, aegub, kehtib kuni, tööle asumise aeg]
  education:
    name: Haridus
    keywords: [haridus, haridustase]
  experience:
    name: Kogemus
    keywords: [kogemus, töökogemus]
  skills:
    name: Oskused
    keywords: [oskused, teadmised]
