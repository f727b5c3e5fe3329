name: Asunnot
keywords: [asunto, asunnot, vuokra-asun*, myytävät asunnot, kerrostalo*, rivitalo*, omakotitalo*, asuinpinta-ala,
  huoneistoselitelmä, huoneita, velaton hinta, hoitovastike, taloyhtiö*, rakennusvuosi, energialuokka,
  kiinteistönvälit*, LKV, kohdenumero]
actions: [ota yhteyttä välittäjään, varaa esittely, sovi esittely, tilaa esite, jätä hakemus, hae asuntoa,
  vuokraa heti, tee tarjous, jätä yhteydenottopyyntö]
against: [hotelli*, majoitus, vuokramök*, loma-asunnon vuokraus, yöltä, yötä, vierasta, aamiainen, asuntomarkkin*,
  hintakehitys, uutiset, loma, asuntojen hinnat, tilastot, kiinteistönvälittäjät]
attributes:
  title:
    markers: [kerrostalo, rivitalo, omakotitalo, paritalo, yksiö, kaksio, kolmio, myydään, vuokrataan, valoisa, tilava,
      remontoitu]
  offer:
    name: Ilmoitustyyppi
    keywords: [ilmoitustyyppi, ilmoituksen tyyppi]
    terms:
      rent: [vuokrataan, vuokra, vuokralle, vuokrattavana, vuokrattavat, vuokra-asunto, vuokra-asunnot, vuokraus,
        kuukausivuokra]
      sale: [myydään, myytävänä, myytävät, myytävät asunnot, myynnissä, myyntihinta, velaton hinta]
  price:
    name: Hinta
    keywords: [velaton hinta, velaton myyntihinta, vh., vuokra, kuukausivuokra]
    rivals: [hoitovastike, rahoitusvastike, yhtiövastike, pääomavastike, vastike, velkaosuus, lainaosuus, vesimaksu,
      saunamaksu, autopaikka, vuokravakuus, takuuvuokra, välityspalkkio, kiinteistövero, varainsiirtovero,
      tontin vuokra, neliöhinta]
  area:
    name: Asuinpinta-ala
    keywords: [asuinpinta-ala, pinta-ala, asuintilojen pinta-ala, huoneistoala, asuinala, koko]
    rivals: [tontti, tontin pinta-ala, tontin koko, kokonaispinta-ala, muut tilat, muiden tilojen pinta-ala, parveke,
      terassi, piha, autotalli]
  rooms:
    name: Huoneet
    keywords: [huoneet, huoneita, huoneluku, huoneiden lukumäärä, huoneistoselitelmä]
    counters: [huonetta, huone, huoneen]
    terms:
      1: [yksiö]
      2: [kaksio]
      3: [kolmio]
    frames:
      - extract: \b([1-9]) ?h ?[+,] ?(?:k|kk|kt|avok|tupak|keitti|kph|s\b)
  bedrooms:
    name: Makuuhuoneet
    keywords: [makuuhuoneet, makuuhuoneita, makuuhuoneiden lukumäärä]
    counters: [makuuhuonetta, makuuhuone, makuuhuoneen, mh]
  bathrooms:
    name: Kylpyhuoneet
    keywords: [kylpyhuoneet, kylpyhuoneita]
    counters: [kylpyhuonetta, kylpyhuone, kph]
  type:
    name: Talotyyppi
    keywords: [talotyyppi, rakennuksen tyyppi, asuntotyyppi, kohdetyyppi]
    terms:
      apartment: [kerrostalo, kerrostaloasunto, huoneisto, luhtitalo, kaksio, kolmio]
      studio: [yksiö]
      penthouse: [kattohuoneisto]
      house: [talo, puutalo, mökki]
      detached: [omakotitalo, erillistalo, okt]
      semi-detached: [paritalo]
      terraced: [rivitalo, rivitaloasunto]
      villa: [huvila]
      room: [soluasunto, kimppakämppä]
      land: [tontti, tontit, omakotitontti]
  floor:
    name: Kerros
    keywords: [kerros, krs, asuinkerros]
    rivals: [kerroksia, kerrosten lukumäärä]
    counters: [kerros, krs, kerroksessa, kerroksen]
    frames:
      - extract: \b(\d{1,2})\. ?(?:krs|kerros|kerrokse)
