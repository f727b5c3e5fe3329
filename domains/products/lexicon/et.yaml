name: Tooted
keywords: [toode, tooted, e-pood, veebipood, ostukorv, tasuta tarne, tasuta transport, tarneaeg, pakiautomaa*,
  tagastusõigus, garantii, laos, laoseis, kogus, tootekood, tooteinfo]
actions: [lisa ostukorvi, lisa korvi, ostukorvi, osta, osta kohe, telli kohe, eeltelli, vormista tellimus]
against: [testisime, ostujuhend, foorum, retsept*, valmistusaeg, hotell*, majutus, lennupilet*, piletid, laenutus,
  uudised, restoran, kasutatud mootorrattad, haagissuvilad, traktorid]
attributes:
  brand:
    name: Kaubamärk
    keywords: [kaubamärk, tootja, bränd]
  sku:
    name: Tootekood
    keywords: [tootekood, kood, artikkel, artikli number, tootja kood]
  gtin:
    name: Ribakood
    keywords: [ribakood, triipkood, EAN-kood]
  availability:
    name: Saadavus
    keywords: [saadavus, laoseis]
    terms:
      in-stock: [laos, laos olemas, saadaval, kohe saadaval]
      out-of-stock: [läbi müüdud, otsas, laost otsas, pole saadaval, ei ole saadaval, ei ole laos, pole laos]
  seller:
    name: Müüja
    keywords: [müüja]
  shipping:
    name: Tarne
    keywords: [tarne, transport, tarnetasu, saatmiskulu, postikulu, kohaletoimetamine]
    rivals: [tasuta tarne alates, tasuta transport alates, tellimustele alates]
