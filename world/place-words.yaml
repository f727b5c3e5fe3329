# Model-written additions to the public place data. scripts/build-places.ts builds them into places.bin.

# A city's name after or before one of these is a street's name.
beforeStreet: [rue, avenue de, avenue du, avenue d, av, avda, avenida, avinguda, boulevard de, boulevard du, bd, route de, route d, chemin de, place de, place d, quai, impasse, allée de, cours de, faubourg, porte de, chaussée de,
  calle, carrer, carretera, ctra, paseo, passeig, plaza de, plaça, camino, ronda de, rua, praça, estrada, rodovia, travessa, alameda de, via, viale, corso, piazza, piazzale, vicolo, strada, bulevardul, calea,
  ul, ulica, aleja, třída, náměstí, jalan, jl, đường, ул, улица, вул, вулиця, проспект, просп, пр-т, бульвар, бул, переулок, шоссе, м, метро, οδός, λεωφόρος, شارع, طريق, خیابان, ถนน]
afterStreet: [street, st, road, rd, avenue, ave, boulevard, blvd, drive, dr, lane, ln, way, court, place, pl, square, sq, terrace, crescent, close, highway, hwy, parkway, pkwy, circle, trail, pike, mews, row,
  straße, strasse, str, weg, platz, allee, ring, gasse, straat, laan, plein, gatan, vägen, vej, utca, út, caddesi, cad, cd, sokak, sk, bulvarı, yolu,
  路, 街, 大道, 大街, 通り, 街道, 線, 로, 길]

# Everyday words in locations, which some place also has as a name.
common: [center, centre, central, centro, centrum, zentrum, central region, city, downtown, old town, town, village, capital, district, region, university, college, airport, industrial, port, park, lake, valley, plateau, coast, bay, islands,
  north, south, east, west, northern, southern, eastern, western, north east, north west, south east, south west, northeast, northwest, southeast, southwest,
  nord, sud, süd, est, ouest, ost, norte, sur, sul, este, oeste, leste, noord, zuid, oost, mitte, altstadt, innenstadt, stadtmitte, stadt, land, ville, ciudad, cidade, città,
  home, office, remote, hybrid, global, all, any, the, and, new, for, sale, rent, price, best, man, may, much, more, not, one, san, santa, saint, des, les, del, los, las, der, die, das, und, von, van, bad,
  центр, центральный, центральний, город, район, область, северный, южный, западный, восточный, κέντρο, 中央, 中心, 市中心, 東, 西, 南, 北, 東区, 西区, 南区, 北区, 中区, 중구, 동구, 서구, 남구, 북구, المركز, الشمال, الجنوب]

# By country: the English name of a city that the source lists under another.
english:
  BE: { Antwerpen: Antwerp, Gent: Ghent, Brugge: Bruges }
  CA: { Montréal: Montreal, Québec: Quebec City }
  CH: { Zürich: Zurich, Genève: Geneva, Luzern: Lucerne }
  DE: { Köln: Cologne, Nürnberg: Nuremberg, Hannover: Hanover, Frankfurt am Main: Frankfurt }
  DK: { Århus: Aarhus }
  ES: { Sevilla: Seville, Gasteiz / Vitoria: Vitoria-Gasteiz, Donostia / San Sebastián: San Sebastián }
  GR: { Thessaloníki: Thessaloniki, Pátra: Patras, Irákleion: Heraklion, Ródos: Rhodes }
  IT: { Padova: Padua }
  JP: { Honchō: Funabashi }
  MX: { León de los Aldama: León, Santiago de Querétaro: Querétaro }
  RU: { Rostov-na-Donu: Rostov-on-Don, Nizhniy Novgorod: Nizhny Novgorod }
  SE: { Göteborg: Gothenburg }
  TR: { İzmir: Izmir }
  TW: { Taoyuan City: Taoyuan, Hualien City: Hualien }
  US: { New York City: New York }

# By country: more spellings of a country (by its code), a region or a city (by English name).
spellings:
  AE: { AE: [UAE, Emirates, الإمارات] }
  CN: { CN: [中國] }
  CZ: { CZ: [Czech Republic, Česká republika, ČR] }
  DE: { North Rhine-Westphalia: [NRW], Frankfurt: [Frankfurt a. M., Frankfurt Main] }
  GB: { GB: [UK, U.K., Great Britain, Britain] }
  GR: { Athens: [Αθηνών], Thessaloniki: [Θεσσαλονίκης, Θεσ/νίκη], Attica: [Αττική, Αττικής] }
  HK: { Hong Kong: [香港] }
  IN: { Gurugram: [Gurgaon], Delhi: [Delhi NCR] }
  KR:
    KR: [Korea, 한국]
    North Chungcheong: [충북]
    South Chungcheong: [충남]
    North Jeolla: [전북, 전북특별자치도]
    South Jeolla: [전남]
    North Gyeongsang: [경북]
    South Gyeongsang: [경남]
    Gangwon: [강원특별자치도]
  NL: { NL: [The Netherlands, Holland] }
  RU: { RU: [РФ, Russian Federation], Moscow: [Мск], Saint Petersburg: [СПб, Петербург] }
  SA: { SA: [KSA, السعودية] }
  TR: { TR: [Turkey, Türkiye] }
  US: { US: [USA, U.S., U.S.A., United States of America], New York: [NYC], District of Columbia: [DC, D.C.] }
  VN: { VN: [Viet Nam], Ho Chi Minh City: [Hồ Chí Minh, TP HCM, TPHCM, HCM, Sài Gòn] }

# Cities that the source lacks: name, country, latitude, longitude, population, spellings.
cities:
  - [New Taipei, TW, 25.012, 121.465, 4000000, [新北市, New Taipei City]]
  - [Taoyuan, TW, 24.994, 121.301, 2200000, [桃園市]]
  - [Changhua, TW, 24.073, 120.563, 230000, [彰化市]]
  - [Chiayi, TW, 23.479, 120.449, 265000, [嘉義市]]
  - [Pingtung, TW, 22.671, 120.488, 195000, [屏東市]]
  - [Miaoli, TW, 24.564, 120.824, 87000, [苗栗市]]
  - [Zhubei, TW, 24.839, 121.004, 210000, [竹北市]]

# Regions in place of the source's, where those are not the ones in use.
regions:
  TW:
    Changhua County: [彰化縣]
    Chiayi County: [嘉義縣]
    Hsinchu County: [新竹縣]
    Hualien County: [花蓮縣]
    Kinmen County: [金門縣]
    Miaoli County: [苗栗縣]
    Nantou County: [南投縣]
    Penghu County: [澎湖縣]
    Pingtung County: [屏東縣]
    Taitung County: [台東縣]
    Yilan County: [宜蘭縣]
    Yunlin County: [雲林縣]
