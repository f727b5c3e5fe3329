attributes:
  title:
    name: Titlu
    keywords: [titlu]
  description:
    name: Descriere
    keywords: [descriere, observații, informații suplimentare]
  image:
    name: Imagine
    keywords: [imagine, imagini, poze, fotografii]
  price:
    name: Preț
    keywords: [preț, prețul, preț de vânzare, preț final, preț redus, preț special, preț nou, prețul nostru,
      TVA inclus, cu TVA, negociabil, brut, preț brut, inclusiv TVA]
    rivals: [preț vechi, preț inițial, preț de listă, preț recomandat, PRP, economisești, reducere, rată, rate,
      rata lunară, finanțare, avans, garanție, comision, taxă, fără TVA, preț net, transport, livrare, voucher, puncte,
      preț mediu, taxa verde, plus TVA, exclusiv TVA]
  location:
    name: Localitate
    keywords: [localitate, locație, localizare, adresă, oraș, județ, zonă, cartier, regiune]
    markers: [strada, str., bulevardul, bd., b-dul, calea, șoseaua, șos., aleea, piața, splaiul, sector, sectorul,
      județul, jud., comuna, com., satul, municipiul, mun., cartier, zona, raionul]
  contact:
    name: Telefon
    keywords: [telefon, tel., mobil, sună, contact]
    rivals: [fax, CUI, CIF]
  condition:
    name: Stare
    keywords: [stare]
    terms:
      new: [nou, nouă, sigilat]
      used: [folosit, utilizat, second hand, rulat, rulată, ca nou, ca nouă]
      refurbished: [recondiționat, recondiționată]
      damaged: [avariat, avariată, defect, pentru piese]
