name: Čeština
numbers:
  1: [jeden, jedna, jedno, jednou, jedním]
  2: [dva, dvě, dvou, dvěma]
  3: [tři, třech, třemi]
  4: [čtyři, čtyř, čtyřech, čtyřmi]
  5: [pět, pěti]
  6: [šest, šesti]
  7: [sedm, sedmi]
  8: [osm, osmi]
  9: [devět, devíti]
  10: [deset, deseti]
multipliers:
  1000: [tis., tisíc, tisíce]
  1000000: [mil., milion, miliony, milionu, milionů]
  1000000000: [mld., miliarda, miliardy, miliard]
currencies:
  CZK: [Kč, korun, koruny, koruna, korun českých]
  EUR: [euro, eur, eura]
  USD: [dolar, dolary, dolarů]
  GBP: [liber]
units:
  km: [kilometr, kilometry, kilometrů]
  m: [metr, metry, metrů]
  cm: [centimetr*]
  in: [palců, palce, palec, palcov*]
  m2: [metrů čtverečních, metry čtvereční, metr čtvereční, čtverečních metrů]
  ha: [hektar*]
  GB: [gigabajt*]
  kW: [kilowatt*]
  PS: [koní, koně, koňských sil]
  kg: [kilogram*]
  g: [gram, gramy, gramů]
  l: [litr, litru, litry, litrů]
  cc: [ccm, cm3, cm³]
  percent: [procent, procenta]
  kmh: [km/hod.]
periods:
  hour: [za hodinu, na hodinu, hodinová mzda, hodinová sazba]
  day: [denně, za den, na den, za noc, za směnu]
  week: [týdně, za týden]
  month: [měsíčně, za měsíc, na měsíc, měs., měsíční nájem, měsíční nájemné, měsíční mzda]
  year: [ročně, za rok, roční plat]
durations:
  minute: [minuta, minutou, minuty, minut, minutami, min]
  hour: [hodina, hodinu, hodinou, hodiny, hodin, hodinami, hod., h]
  day: [den, dnem, dny, dní, dnů]
  week: [týden, týdnem, týdny, týdnů]
  month: [měsíc, měsícem, měsíce, měsíci, měsíců, měs.]
  year: [rok, rokem, roky, roků, let, lety]
cues:
  next: [další, další strana, další stránka, následující, načíst další, zobrazit další]
  previous: [předchozí, předchozí strana, předchozí stránka, zpět]
  results: [řadit, seřadit, řazení, řadit podle, filtr, filtry, filtrovat, nalezeno, našli jsme, výsledky hledání,
    výsledky vyhledávání, výsledků, inzerátů, nejlevnější, nejdražší, nejnovější, nejprodávanější, od nejlevnějšího,
    zrušit filtry, uložit hledání, upravit hledání, podrobné hledání, na stránku]
  related: [podobné inzeráty, podobné nabídky, podobné produkty, podobné zboží, podobné nemovitosti, podobné vozy,
    podobná auta, podobné pozice, mohlo by vás zajímat, mohlo by se vám líbit, naposledy prohlížené,
    naposledy navštívené, naposledy zobrazené, související produkty, související zboží, doporučujeme, další nabídky,
    další inzeráty, zákazníci také kupují, alternativy]
  sponsored: [reklama, sponzorováno, topováno, top nabídka, tip, zvýrazněno, placená pozice]
  article: [komentáře, komentářů, přidat komentář, diskuse, diskuze, autor, odpovědět, reagovat, citovat, příspěvků,
    napsal, přečtěte si také, čtěte také, související články, doba čtení, zdroj, štítky, redakce, sdílet článek]
  chrome: [přihlásit, přihlásit se, přihlášení, registrace, registrovat, můj účet, úvod, hlavní stránka, o nás, kontakt,
    kontakty, nápověda, obchodní podmínky, smluvní podmínky, ochrana osobních údajů, nastavení cookies, mapa webu,
    mapa stránek, všechna práva vyhrazena, vložit inzerát, přidat inzerát, košík, doprava a platba, reklamace]
  more: [detail, více, více informací, podrobnosti, zobrazit, zobrazit detail, zobrazit více, číst dál, číst více,
    prohlédnout, uložit, do oblíbených, přidat do oblíbených, porovnat, přidat k porovnání, sdílet, nahlásit,
    rychlý náhled]
  range: [až, do]
  from: [od, již od, už od, nad]
  upTo: [do, až, nejvýše]
  per: [za, na]
  negation: [ne, bez, není, nemá]
  today: [dnes, právě teď]
  yesterday: [včera]
  ago: [před]
query:
  operators:
    and: [A]
    or: [NEBO]
    xor: [VÝLUČNÉ NEBO, XNEBO]
    not: [NE]
    "=": [je, rovná se]
    "!=": [není]
    "<": [méně než, pod, před]
    "<=": [nejvýše, do, maximálně]
    ">": [více než, nad, po]
    ">=": [nejméně, alespoň, od]
    between: [mezi]
    in: [je jedno z]
    contains: [obsahuje]
    has: [má]
  linkers: [s, se, na, pro, k]
  placeWords: [v, ve, u]
  timeWords: [před, po]
  attributes:
    site: [Web]
    url: [Odkaz]
    country: [Země]
    language: [Jazyk]
    firstSeen: [První výskyt]
    lastSeen: [Poslední výskyt]
    status: [Platnost]
    group: [Skupina duplicit]
  terms: { active: [aktivní], gone: [odstraněný] }
  units:
    in: [palce]
    PS: [k]
  messages:
    noDomain: Oblast „{text}“ neexistuje.
    noAttribute: Atribut „{text}“ neexistuje.
    noValue: „{text}“ není hodnotou atributu {attribute}.
    unknownName: "{attribute}: „{text}“ není známý název."
    didYouMean: Měli jste na mysli „{name}“?
    chooseFrom: "Na výběr je: {names}."
    noRate: Pro „{text}“ není směnný kurz.
    tooLong: Dotaz může mít nejvýše {limit} znaků.
    tooDeep: Dotaz může mít nejvýše {limit} úrovní.
    tooMany: Dotaz má příliš mnoho slov a hodnot. Některé vynechte.
    notClosed: Tento znak {text} není uzavřen.
    notOpened: Tento znak {text} nebyl otevřen.
    misplaced: „{text}“ zde nemůže být. Text se znaky dejte do uvozovek a seznam do závorek.
    missingCondition: Zde chybí podmínka.
    missingAttribute: Zde chybí atribut.
    missingValue: Zde chybí hodnota.
    missingWord: Zde chybí „{text}“.
    wrongOperator: „{text}“ nelze použít pro atribut {attribute}.
    expected: "{attribute} vyžaduje hodnotu jako {example}, ne „{text}“."
    ambiguous: „{text}“ lze číst dvěma způsoby. Napište {first} nebo {second}.
    listOrNumber: Je to jedno číslo, nebo více? V seznamu pište za každou čárkou mezeru.
    backwardRange: Tento rozsah končí dříve, než začíná.
    assumed: "{attribute}: „{text}“ se chápe jako {value}."
    matches: "Inzeráty: {count}"
    converted: ≈ označuje přepočtené hodnoty. Kurzy ze dne {date}.
    otherFormats: ostatní formáty obsahují také {names}
