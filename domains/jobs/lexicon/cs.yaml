name: Nabídky práce
keywords: [práce, nabídka práce, nabídky práce, volná místa, volné místo, pozice, pozici, zaměstnavatel*, náplň práce,
  požadujeme, požadavky, nabízíme, benefity, mzda, úvazek, pracovní poměr, nástup, brigád*, hledáme, přijmeme,
  stravenky, týdnů dovolené, směnný provoz, výběrové řízení]
actions: [odpovědět, odpovědět na nabídku, odpovědět na inzerát, mám zájem, mám zájem o pozici, poslat životopis,
  přiložit životopis, reagovat na nabídku, uložit nabídku]
against: [hledám práci, vzor životopisu, jak napsat, databáze životopisů, profil uchazeče, průměrná mzda, průměrný plat,
  přehled platů, průzkum platů, kolik vydělává, mzdová kalkulačka, výpočet čisté mzdy, hodnocení zaměstnavatel*,
  recenze zaměstnanců, kariérní poradenství, popis povolání, zákoník práce, otázky u pohovoru, životopisy,
  databáze uchazečů, platy, personální agentury, rady, tipy, poradna]
attributes:
  title:
    name: Pozice
    keywords: [pozice, název pozice, pracovní pozice, profese]
    markers: [manažer*, specialist*, vedoucí, ředitel*, asistent*, koordinátor*, referent*, inženýr*, vývojář*,
      programátor*, analytik, analytička, tester, správce, administrátor*, architekt, projektant*, konstruktér*,
      technolog, technik, grafik, účetní, ekonom, ekonomka, kontrolor*, auditor, právník, personalist*, sekretářka,
      recepční, poradce, poradkyně, konzultant*, obchodník, obchodní zástupce, zástupce, prodejce, prodavač*, pokladní,
      nákupčí, bankéř*, makléř*, pracovník, pracovnice, dělník, dělnice, operátor*, obsluha, montér, montážník,
      mechanik, automechanik, elektromechanik, elektrikář*, elektrotechnik, instalatér, svářeč*, zámečník, soustružník,
      frézař, obráběč, seřizovač, nástrojař, brusič, lakýrník, klempíř, truhlář, tesař, zedník, pokrývač, malíř,
      strojník, údržbář, mistr, stavbyvedoucí, rozpočtář*, přípravář*, řidič, řidička, kurýr*, doručovatel*, dispečer*,
      disponent*, logistik, skladník, skladnice, manipulant*, balič*, plánovač*, kuchař, kuchařka, číšník, servírka,
      barman*, barist*, pekař*, cukrář*, řezník, pomocná síla, uklízeč*, pokojská, strážný, vrátný, ostraha, lékař,
      lékařka, zdravotní sestra, všeobecná sestra, sanitář*, ošetřovatel*, pečovatel*, fyzioterapeut*, farmaceut*,
      lékárník, laborant*, psycholog, učitel*, lektor*, pedagog, vychovatel*, trenér*, instruktor*, chůva, kadeřn*,
      kosmetička, masér*, švadlena, šička, překladatel*, redaktor*, náborář*, expert, stážist*, brigádník, geodet,
      zahradník, m/ž, ž/m]
  company:
    name: Společnost
    keywords: [společnost, firma, zaměstnavatel, zadavatel, název firmy]
    markers: [s.r.o., s. r. o., spol. s r.o., a.s., v.o.s., k.s., z.s., o.p.s., z.ú., s.p., příspěvková organizace,
      družstvo, skupina, banka, pojišťovna, nemocnice, úřad, univerzita, agentura]
  location:
    name: Místo výkonu práce
    keywords: [místo výkonu práce, místo práce, pracoviště, místo pracoviště]
    markers: [celá ČR, práce z domova, na dálku, zahraničí]
  salary:
    name: Mzda
    keywords: [mzda, plat, mzdové ohodnocení, platové ohodnocení, finanční ohodnocení, odměna, výdělek, hrubá mzda,
      hrubého, čistého, mzdové rozpětí, základní mzda]
    rivals: [průměrná mzda, průměrný plat, náborový příspěvek, náborový bonus, příspěvek, příplatek, bonus, prémie,
      stravenky, stravenkový paušál, diety, základní kapitál, obrat]
  employment:
    name: Typ úvazku
    keywords: [typ úvazku, úvazek, pracovní poměr, typ pracovního poměru, typ smluvního vztahu, forma spolupráce]
    terms:
      full-time: [plný úvazek, hlavní pracovní poměr, HPP]
      part-time: [zkrácený úvazek, částečný úvazek, poloviční úvazek, DPČ]
      permanent: [na dobu neurčitou, doba neurčitá]
      temporary: [na dobu určitou, doba určitá, brigáda, sezónní práce, DPP]
      freelance: [na IČO, OSVČ, živnostenský list, na živnost]
      internship: [stáž, odborná praxe]
      apprenticeship: [učňovská praxe]
  workplace:
    name: Režim práce
    keywords: [režim práce]
    terms:
      remote: [práce z domova, z domova, na dálku, vzdáleně]
      hybrid: [hybridní, částečně z domova, občasná práce z domova, možnost občasné práce z domova]
      on-site: [na pracovišti, v kanceláři]
  posted:
    name: Datum zveřejnění
    keywords: [zveřejněno, datum zveřejnění, vloženo, přidáno, aktualizováno, datum vložení, poslední změna]
    rivals: [nástup, termín nástupu, datum nástupu, platnost do, platí do, uzávěrka, končí]
  education:
    name: Vzdělání
    keywords: [vzdělání, požadované vzdělání]
    terms:
      secondary: [středoškolské, s maturitou, maturita, SŠ]
      vocational: [vyučen, vyučení, výuční list, odborné vyučení]
      bachelor: [vysokoškolské, bakalářské, VŠ]
      master: [magisterské]
      doctorate: [doktorské, doktorát]
  experience:
    name: Praxe
    keywords: [praxe, zkušenosti, délka praxe]
    terms:
      entry: [bez praxe, absolvent*, vhodné pro absolventy]
      junior: [juniorní]
      mid: [medior]
      senior: [seniorní]
      lead: [vedoucí týmu]
  skills:
    name: Dovednosti
    keywords: [dovednosti, znalosti, technologie]
