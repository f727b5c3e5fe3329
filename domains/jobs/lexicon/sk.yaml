name: Ponuky práce
keywords: [práca, ponuka práce, ponuky práce, voľné miesta, pozícia, zamestnávateľ*, požiadavky, ponúkame,
  zamestnanecké výhody, pracovný pomer, úväzok, hľadáme, prijmeme, výberové konanie]
actions: [reagovať na ponuku, mám záujem, poslať životopis, odoslať životopis]
against: [hľadám prácu, priemerná mzda, priemerný plat, prieskum platov, koľko zarába, ako napísať, zákonník práce,
  hodnotenia zamestnancov, životopisy, platy, personálne agentúry]
attributes:
  title:
    name: Pozícia
    keywords: [pozícia, názov pozície, pracovná pozícia]
    markers: [špecialist*, vedúci, vedúca, riaditeľ*, inžinier*, účtovní*, poradca, obchodný zástupca, predajca,
      predavač*, pokladní*, nákupca, pracovníčka, robotní*, zvárač, sústružník, nastavovač, stolár, murár, inštalatér,
      majster, stavbyvedúci, vodič, vodička, kuriér, skladníčka, kuchárka, čašní*, mäsiar, upratovač*, chyžná, strážnik,
      lekár, lekárka, zdravotná sestra, opatrovateľ*, kaderní*, správca, recepčná, konštruktér*]
  company:
    name: Spoločnosť
    keywords: [spoločnosť, zamestnávateľ, názov spoločnosti]
    markers: [š.p., n.o., o.z., poisťovňa, nemocnica, úrad]
  location:
    name: Miesto práce
    keywords: [miesto práce, miesto výkonu práce, pracovisko]
    markers: [celé Slovensko, práca z domu, zahraničie]
  salary:
    name: Mzda
    keywords: [mzdové podmienky, základná zložka mzdy, ponúkaný plat, základná mzda, brutto, v hrubom, v čistom]
    rivals: [priemerná mzda, príspevok, príplatok, náborový príspevok, stravné, základné imanie]
  employment:
    name: Druh pracovného pomeru
    keywords: [druh pracovného pomeru, úväzok]
    terms:
      full-time: [plný úväzok, TPP, trvalý pracovný pomer]
      part-time: [skrátený úväzok, polovičný úväzok]
      permanent: [na dobu neurčitú, na neurčitý čas]
      temporary: [na dobu určitú, na dohodu]
      freelance: [živnosť, SZČO]
  workplace:
    name: Spôsob práce
    terms:
      remote: [práca z domu, na diaľku]
      hybrid: [hybridná práca, občasnú prácu z domu]
      on-site: [na pracovisku]
  posted:
    name: Dátum zverejnenia
    keywords: [dátum zverejnenia, zverejnené, pridané, aktualizované]
    rivals: [uzávierka, ukončenia výberového konania]
  education:
    name: Vzdelanie
    keywords: [vzdelanie]
  experience:
    name: Prax
    keywords: [prax, skúsenosti]
  skills:
    name: Zručnosti
    keywords: [zručnosti]
