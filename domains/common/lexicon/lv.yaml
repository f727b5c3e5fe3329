attributes:
  title:
    name: Nosaukums
    keywords: [Nosaukums]
  description:
    name: Apraksts
    keywords: [Apraksts, papildu informācija]
  image:
    name: Attēls
    keywords: [Attēls, attēli, foto]
  price:
    name: Cena
    keywords: [Cena, pārdošanas cena, akcijas cena, cena ar PVN, ar PVN]
    rivals: [vecā cena, iepriekšējā cena, parastā cena, standarta cena, ieteicamā cena, atlaide, ietaupi*,
      mēneša maksājums, ikmēneša maksājums, pirmā iemaksa, līzing*, nomaksa, kredīts, bez PVN, piegāde, vidējā cena,
      cena bez PVN]
  location:
    name: Atrašanās vieta
    keywords: [Atrašanās vieta, vieta, adrese, pilsēta, rajons, novads]
    markers: [iela, ielā, gatve, bulvāris, prospekts, šoseja, novads, nov., pagasts, pag., rajons, raj.]
  contact:
    name: Tālrunis
    keywords: [Tālrunis, tālr., tel., telefons, mob.]
  condition:
    name: Stāvoklis
    keywords: [Stāvoklis]
    terms:
      new: [jauns, jauna]
      used: [lietots, lietota, lietoti, mazlietots]
      refurbished: [atjaunots, atjaunota]
      damaged: [bojāts, pēc avārijas]
