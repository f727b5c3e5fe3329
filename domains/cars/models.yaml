# Models by make, without trims. A model sold under several names has an entry for each.
Abarth: [124 Spider, "500", 500e, "595", 600e, "695", Grande Punto, Punto Evo]
Acura: [ADX, CL, ILX, Integra, Legend, MDX, NSX, RDX, RL, RLX, RSX, TL, TLX, TSX, ZDX]
Aion: [Aion ES, Aion LX, Aion RT, Aion S, Aion UT, Aion V, Aion Y]
Aito: [M5, M7, M8, M9]
Aiways: [U5, U6]
Aixam: [City, Crossline, Minauto]
Alfa Romeo: ["33", "75", "145", "146", "147", "155", "156", "159", "164", "166", 4C, Alfetta, Brera, Giulia, Giulietta,
  GT, GTV, Junior, MiTo, Spider, Stelvio, Tonale]
Alpina: [B3, B4, B5, B7, D3, D5, XB7, XD3]
Alpine: [A110, A290, A310, A390]
AMC: [AMX, Gremlin, Hornet, Javelin, Pacer, Rambler]
Arcfox: [Alpha S, Alpha S5, Alpha T, Alpha T5, Kaola]
Aston Martin: [DB5, DB7, DB9, DB11, DB12, DBS, DBX, Rapide, Vanquish, Vantage, Virage]
Audi: ["80", "90", "100", "200", A1, A2, A3, A4, A5, A6, A7, A8, e-tron, e-tron GT, Q2, Q3, Q4 e-tron, Q5, Q6,
  Q6 e-tron, Q7, Q8, Q8 e-tron, R8, RS3, RS4, RS5, RS6, RS7, RS Q3, RS Q8, S1, S3, S4, S5, S6, S7, S8, SQ2, SQ5, SQ7,
  SQ8, TT, TT RS, TTS]
Austin: [Allegro, Maestro, Metro, Montego]
Austin-Healey: ["3000", Sprite]
Autobianchi: [A112, Bianchina, Y10]
Avatr: ["06", "07", "11", "12"]
BAIC: [BJ30, BJ40, BJ60, BJ80, EU5, U5 Plus, X35, X55, X7]
Baojun: ["310", "510", "530", "560", "730", Yep, Yunduo]
Belgee: [S50, X50, X70]
Bentley: [Arnage, Azure, Bentayga, Brooklands, Continental, Flying Spur, Mulsanne, Turbo R]
Bestune: [B50, B70, T55, T77, T90, T99, Xiaoma]
BMW: [{1 Series: ["114", "116", "118", "120", "123", "125", "128", "130", "135"]}, {2 Series: ["214", "216", "218",
  "220", "223", "225", "228", "230"]}, {3 Series: ["315", "316", "318", "320", "323", "324", "325", "328", "330",
  "335", "340"]}, {4 Series: ["418", "420", "425", "428", "430", "435", "440"]}, {5 Series: ["518", "520", "523",
  "524", "525", "528", "530", "535", "540", "545", "550"]}, {6 Series: ["620", "630", "635", "640", "645", "650"]},
  {7 Series: ["725", "728", "730", "735", "740", "745", "750", "760"]}, {8 Series: ["840", "850"]}, i3, i4, i5, i7,
  i8, iX, iX1, iX2, iX3, M2, M3, M4, M5, M6, M8, X1, X2, X3, X4, X5, X6, X7, XM, Z1, Z3, Z4, Z8]
Borgward: [BX5, BX7, Isabella]
Brilliance: [H230, H320, H330, H530, V3, V5]
Bugatti: [Chiron, Veyron]
Buick: [Cascada, Century, Electra, Enclave, Encore, Encore GX, Envision, Envista, Excelle, GL6, GL8, LaCrosse, LeSabre,
  Lucerne, Park Avenue, Rainier, Regal, Rendezvous, Riviera, Roadmaster, Skylark, Velite 6, Verano]
BYD: [Atto 2, Atto 3, Destroyer 05, Dolphin, Dolphin Mini, Dolphin Surf, e2, e6, F0, F3, Han, King, M6, Qin, Qin L,
  Qin Plus, Seagull, Seal, Seal 06, Seal U, Sealion 5, Sealion 6, Sealion 7, Shark, Song, Song L, Song Max, Song Plus,
  Song Pro, Tang, Yuan, Yuan Plus, Yuan Pro, Yuan Up]
Cadillac: [Allante, ATS, BLS, Catera, CT4, CT5, CT6, CTS, DeVille, DTS, Eldorado, Escalade, Fleetwood, Lyriq, Optiq,
  Seville, SRX, STS, XLR, XT4, XT5, XT6, XTS]
Caterham: [Seven]
Changan: [Alsvin, Benni, CS15, CS35, CS35 Plus, CS55, CS55 Plus, CS75, CS75 Plus, CS85, CS95, Eado, Hunter, Karvaan,
  Lumin, Oshan X5, Oshan X7, UNI-K, UNI-S, UNI-T, UNI-V]
Chery: [Amulet, Arrizo 5, Arrizo 6, Arrizo 8, eQ1, Fulwin, QQ, Tiggo, Tiggo 2, Tiggo 3, Tiggo 4, Tiggo 5, Tiggo 5X,
  Tiggo 7, Tiggo 8, Tiggo 9]
Chevrolet: [Agile, Astra, Astro, Avalanche, Aveo, Beat, Bel Air, Beretta, Blazer, Bolt, C10, Camaro, Caprice, Captiva,
  Cavalier, Celebrity, Celta, Chevelle, Chevette, Classic, Cobalt, Colorado, Corsa, Corsica, Corvair, Corvette, Cruze,
  D-Max, Damas, El Camino, Epica, Equinox, Express, Groove, HHR, Impala, Kalos, Lacetti, Lanos, Lumina, LUV, Malibu,
  Matiz, Meriva, Montana, Monte Carlo, Monza, Nexia, Niva, Nova, Nubira, Onix, Opala, Optra, Orlando, Prisma, Rezzo,
  S10, Sail, Silverado, Sonic, Spark, Spin, Suburban, Tahoe, Tavera, Tracker, Trailblazer, Traverse, Trax, Uplander,
  Vectra, Venture, Volt, Zafira]
Chrysler: ["200", "300", 300C, 300M, Aspen, Cirrus, Concorde, Crossfire, Grand Voyager, LeBaron, LHS, Neon, New Yorker,
  Pacifica, PT Cruiser, Sebring, Stratus, Town & Country, Voyager]
Citroen: [2CV, Ami, AX, Basalt, Berlingo, BX, C-Crosser, C-Elysee, C1, C2, C3, C3 Aircross, C3 Picasso, C4,
  C4 Aircross, C4 Cactus, C4 Picasso, C4 SpaceTourer, C4 X, C5, C5 Aircross, C5 X, C6, C8, C15, CX, DS3, DS4, DS5,
  Dyane, Grand C4 Picasso, Grand C4 SpaceTourer, Jumper, Jumpy, Mehari, Nemo, Saxo, SpaceTourer, Xantia, XM, Xsara,
  Xsara Picasso, ZX]
Cupra: [Ateca, Born, Formentor, Leon, Tavascan, Terramar]
Dacia: ["1300", "1310", Bigster, Dokker, Duster, Jogger, Lodgy, Logan, Sandero, Solenza, Spring]
Daewoo: [Cielo, Damas, Espero, Gentra, Kalos, Lacetti, Lanos, Leganza, Matiz, Nexia, Nubira, Sens, Tacuma, Tico, Tosca,
  Winstorm]
Daihatsu: [Atrai, Ayla, Boon, Cast, Charade, Copen, Cuore, Esse, Feroza, Gran Max, Hijet, Luxio, Materia, Mira,
  Mira Cocoa, "Mira e:S", Mira Gino, Mira Tocot, Move, Move Canbus, Move Conte, Rocky, Sigra, Sirion, Taft, Tanto,
  Terios, Thor, Wake, Xenia, YRV]
Datsun: [240Z, 260Z, 280Z, 280ZX, Go, mi-Do, on-Do, redi-Go]
Deepal: [G318, L07, S05, S07, SL03]
DeLorean: [DMC-12]
Denza: [D9, N7, N9, Z9]
De Tomaso: [Pantera]
DFSK: [Glory 500, Glory 560, Glory 580, Fengon 5]
Dodge: [Attitude, Avenger, Caliber, Caravan, Challenger, Charger, Coronet, Dakota, Dart, Durango, Grand Caravan,
  Hornet, Intrepid, Journey, Magnum, Neon, Nitro, Ram, Stealth, Stratus, Viper]
Dongfeng: [Aeolus, AX7, Box, H30 Cross, Rich, S30, Shine]
DR Automobiles: [DR 3, DR 4, DR 5, DR 6, DR 7]
DS: [DS 3, DS 4, DS 5, DS 7, DS 9]
Exeed: [LX, RX, TXL, VX]
Fangchengbao: [Bao 5, Bao 8, Tai 3, Tai 7]
FAW: [Besturn, Oley, V2, V5]
Ferrari: ["296", "308", "328", "348", "360", "458", "488", "599", "612", "812", California, F12, F355, F40, F430, F8,
  FF, GTC4Lusso, Mondial, Portofino, Purosangue, Roma, SF90, Testarossa]
Fiat: [124 Spider, "126", "127", "128", "131", "147", "500", 500C, 500e, 500L, 500X, "600", Albea, Argo, Barchetta,
  Brava, Bravo, Cinquecento, Croma, Cronos, Doblo, Ducato, Egea, Fastback, Fiorino, Freemont, Fullback, Grand Siena,
  Grande Panda, Grande Punto, Idea, Linea, Marea, Mobi, Multipla, Palio, Panda, Pulse, Punto, Punto Evo, Qubo, Regata,
  Ritmo, Scudo, Sedici, Seicento, Siena, Stilo, Strada, Talento, Tempra, Tipo, Titano, Topolino, Toro, Ulysse, Uno]
Fisker: [Karma, Ocean]
Ford: [Aerostar, Aspire, B-Max, Bronco, Bronco Sport, C-Max, Capri, Contour, Cortina, Courier, Crown Victoria, E-150,
  E-250, E-350, Econoline, EcoSport, Edge, Endeavour, Escape, Escort, Everest, Excursion, Expedition, Explorer, F-100,
  F-150, F-250, F-350, F-450, Fairlane, Falcon, Fiesta, Figo, Five Hundred, Flex, Focus, Freestar, Freestyle, Fusion,
  Galaxie, Galaxy, Granada, Grand C-Max, Ikon, Ka, Kuga, Laser, Lobo, Maverick, Model A, Model T, Mondeo, Mustang,
  Mustang Mach-E, Orion, Probe, Puma, Ranger, S-Max, Scorpio, Sierra, Taunus, Taurus, Tempo, Territory, Thunderbird,
  Torino, Tourneo Connect, Tourneo Courier, Tourneo Custom, Transit, Transit Connect, Transit Courier, Transit Custom,
  Windstar]
Forthing: [Friday, T5, T5 Evo, U-Tour]
Foton: [Sauvana, Tunland]
FSO: [125p, Polonez, Syrena, Warszawa]
GAC: [E8, E9, Emkoo, Empow, Emzoom, GA4, GA6, GS3, GS4, GS5, GS8, M6, M8]
GAZ: ["21", "24", "69", "3102", "3110", "31105", Gazelle, Sobol, Volga]
Geely: [Atlas, Azkarra, Binrui, Boyue, Cityray, CK, Coolray, Emgrand, EX2, EX5, Galaxy E5, Galaxy L6, Galaxy L7,
  Geometry C, GX3, MK, Monjaro, Okavango, Preface, Starray, Tugella, Xingyuan]
Genesis: [EQ900, G70, G80, G90, GV60, GV70, GV80]
Geo: [Metro, Prizm, Tracker]
GMC: [Acadia, Canyon, Envoy, Hummer EV, Jimmy, Safari, Savana, Sierra, Sonoma, Suburban, Terrain, Yukon, Yukon XL]
Great Wall: [Hover, Poer, Steed, Voleex, Wingle]
Haima: [7X, 8S, S5, S7]
Haval: [Dargo, F7, F7x, H2, H3, H5, H6, H7, H9, Jolion, M6]
Hindustan Motors: [Ambassador, Contessa]
Holden: [Astra, Barina, Calais, Captiva, Colorado, Commodore, Cruze, Monaro, Rodeo, Statesman, Torana, Trax]
Honda: [Accord, Acty, Airwave, Amaze, Avancier, Ballade, Beat, BR-V, Breeze, Brio, City, Civic, CR-V, CR-X, CR-Z,
  Crider, Crossroad, Crosstour, "e:Ny1", Element, Elevate, Elysion, Fit, FR-V, Freed, Grace, HR-V, Insight, Inspire,
  Integra, Jade, Jazz, Legend, Life, Mobilio, N-Box, N-One, N-Van, N-WGN, NSX, Odyssey, Passport, Pilot, Prelude,
  Prologue, Ridgeline, S2000, S660, Shuttle, Stepwgn, Stream, UR-V, Vamos, Vezel, WR-V, XR-V, Zest, ZR-V]
Hongqi: [E-HS9, E-QM5, H5, H6, H7, H9, HQ9, HS3, HS5, HS7]
Hummer: [H1, H2, H3]
Hyundai: [Accent, Alcazar, Atos, Aura, Avante, Azera, Bayon, Casper, Creta, Custin, Elantra, Eon, Equus, Excel, Exter,
  Galloper, Genesis Coupe, Getz, Grand i10, Grand Santa Fe, Grand Starex, Grandeur, H-1, H100, HB20, HB20S, i10, i20,
  i30, i40, Inster, Ioniq, Ioniq 5, Ioniq 6, Ioniq 9, ix20, ix25, ix35, ix55, Kona, Lantra, Matrix, Maxcruz, Nexo,
  Palisade, Porter, Santa Cruz, Santa Fe, Santro, Solaris, Sonata, Starex, Stargazer, Staria, Terracan, Tiburon,
  Trajet, Tucson, Veloster, Venue, Veracruz, Verna, Xcent]
IM Motors: [L6, L7, LS6, LS7]
Ineos: [Grenadier]
Infiniti: [EX35, FX35, FX37, FX45, FX50, G20, G25, G35, G37, I30, JX35, M35, M37, Q30, Q45, Q50, Q60, Q70, QX4, QX30,
  QX50, QX55, QX56, QX60, QX70, QX80]
Iran Khodro: [Arisun, Dena, Paykan, Runna, Samand, Soren, Tara]
Isuzu: [Amigo, Bighorn, Crosswind, D-Max, Gemini, MU-7, MU-X, Panther, Rodeo, Trooper]
Iveco: [Daily, Massif]
Izh: ["2125", "2126", "2715"]
JAC: [J4, J5, J7, JS2, JS3, JS4, JS6, S3, S5, T6, T8, T9]
Jaecoo: [J5, J6, J7, J8]
Jaguar: [E-Pace, E-Type, F-Pace, F-Type, I-Pace, S-Type, X-Type, XE, XF, XJ, XJS, XK, XK8, XKR]
Jeep: [Avenger, Cherokee, CJ, Comanche, Commander, Compass, Gladiator, Grand Cherokee, Grand Wagoneer, Liberty,
  Meridian, Patriot, Renegade, Wagoneer, Wrangler]
Jetour: [Dashing, T1, T2, X50, X70, X90]
JMC: [Vigus, Yuhu]
Kaiyi: [E5, X3, X7]
KG Mobility: [Actyon, Korando, Musso, Rexton, Rexton Sports, Tivoli, Torres]
Kia: [Bongo, Cadenza, Carens, Carnival, Ceed, Cerato, EV3, EV4, EV5, EV6, EV9, Forte, K2, K3, K4, K5, K7, K8, K9, KX3,
  Magentis, Mohave, Morning, Niro, Opirus, Optima, Pegas, Picanto, Pride, ProCeed, Quoris, Ray, Rio, Rondo, Sedona,
  Seltos, Sephia, Shuma, Soluto, Sonet, Sorento, Soul, Spectra, Sportage, Stinger, Stonic, Syros, Tasman, Telluride,
  Venga, XCeed]
Koenigsegg: [Agera, Jesko, Regera]
Lada: ["2101", "2102", "2103", "2104", "2105", "2106", "2107", "2108", "2109", "21099", "2110", "2111", "2112", "2113",
  "2114", "2115", Granta, Iskra, Kalina, Largus, Niva, Oka, Priora, Samara, Vesta, XRAY]
Lamborghini: [Aventador, Countach, Diablo, Gallardo, Huracan, Murcielago, Revuelto, Temerario, Urus]
Lancia: [Beta, Dedra, Delta, Fulvia, Kappa, Lybra, Musa, Phedra, Thema, Thesis, Voyager, Ypsilon]
Land Rover: [Defender, Discovery, Discovery Sport, Freelander, LR2, LR3, LR4, Range Rover, Range Rover Evoque,
  Range Rover Sport, Range Rover Velar]
LDV: [D90, Deliver 9, G10, T60, V80]
Leapmotor: [B10, C01, C10, C11, C16, T03]
Lexus: [CT, ES, GS, GX, IS, LBX, LC, LM, LS, LX, NX, RC, RX, RZ, SC, TX, UX]
Li Auto: [i6, i8, L6, L7, L8, L9, Li One, Mega]
Lifan: ["320", "520", "620", Smily, Solano, X50, X60]
Ligier: [JS50, JS60]
Lincoln: [Aviator, Continental, Corsair, LS, Mark VIII, MKC, MKS, MKT, MKX, MKZ, Nautilus, Navigator, Town Car, Zephyr]
Livan: [S6 Pro, X3 Pro, X6 Pro]
Lotus: [Eletre, Elan, Elise, Emeya, Emira, Esprit, Evora, Exige]
Lucid: [Air, Gravity]
Luxeed: [R7, S7]
Luxgen: [M7, n7, S3, S5, U6, U7, URX]
Lynk & Co: ["01", "02", "03", "05", "06", "07", "08", "09", "900"]
Mahindra: [BE 6, Bolero, KUV100, Marazzo, Pik Up, Scorpio, Scorpio N, Thar, Thar Roxx, TUV300, XEV 9e, XUV 3XO, XUV300,
  XUV400, XUV500, XUV700, Xylo]
Maruti Suzuki: ["800", A-Star, Alto, Alto 800, Alto K10, Baleno, Brezza, Celerio, Ciaz, Dzire, Eeco, Ertiga, Esteem,
  Fronx, Grand Vitara, Gypsy, Ignis, Invicto, Jimny, Omni, Ritz, S-Cross, S-Presso, Swift, SX4, Victoris, Wagon R, XL6,
  Zen]
Maserati: [Ghibli, GranCabrio, GranTurismo, Grecale, Levante, MC20, Quattroporte]
Maxus: [D60, D90, eDeliver 3, Euniq, G10, G50, Mifa 9, T60, T90, V80]
Maybach: ["57", "62"]
Mazda: ["121", "323", "626", "929", Atenza, Axela, AZ-Wagon, B2500, Biante, Bongo, BT-50, Carol, CX-3, CX-30, CX-4,
  CX-5, CX-50, CX-60, CX-7, CX-70, CX-8, CX-80, CX-9, CX-90, Demio, Familia, Flair, Flair Wagon, Mazda2, Mazda3,
  Mazda5, Mazda6, Millenia, MPV, MX-3, MX-30, MX-5, MX-6, Premacy, Protege, RX-7, RX-8, Scrum, Tribute, Verisa, Xedos]
McLaren: [540C, 570S, 600LT, 650S, 720S, 750S, 765LT, Artura, GT, MP4-12C]
Mercedes-Benz: ["190", {A-Class: [A 140, A 150, A 160, A 170, A 180, A 190, A 200, A 220, A 250, A 35, A 45]}, AMG GT,
  {B-Class: [B 150, B 160, B 170, B 180, B 200, B 220, B 250]}, {C-Class: [C 160, C 180, C 200, C 220, C 230, C 240,
  C 250, C 260, C 270, C 280, C 300, C 320, C 350, C 400, C 43, C 63, W 202, W 203, W 204, W 205, W 206]}, Citan, CL,
  CLA, CLC, CLE, CLK, CLS, {E-Class: [E 200, E 220, E 230, E 240, E 250, E 260, E 270, E 280, E 300, E 320, E 350,
  E 400, E 420, E 430, E 450, E 500, E 550, E 43, E 53, E 55, E 63, W 124, W 210, W 211, W 212, W 213]}, EQA, EQB,
  EQC, EQE, EQS, EQV, {G-Class: [G 300, G 320, G 350, G 400, G 450, G 500, G 550, G 580, G 55, G 63]}, GL, GLA, GLB,
  GLC, GLE, GLK, GLS, {M-Class: [ML 250, ML 270, ML 280, ML 300, ML 320, ML 350, ML 400, ML 500, ML 63]}, Marco Polo,
  {R-Class: [R 280, R 300, R 320, R 350, R 500]}, {S-Class: [S 280, S 300, S 320, S 350, S 400, S 420, S 430, S 450,
  S 500, S 550, S 560, S 580, S 600, S 680, S 55, S 63, S 65, W 140, W 220, W 221, W 222, W 223]}, SL, SLC, SLK, SLS,
  Sprinter, T-Class, {V-Class: [V 220, V 250, V 260, V 300]}, Vaneo, Viano, Vito, {X-Class: [X 220, X 250, X 350]}]
Mercury: [Cougar, Grand Marquis, Mariner, Milan, Montego, Mountaineer, Mystique, Sable, Topaz, Tracer, Villager]
MG: [Astor, Comet, Cyberster, Gloster, GT, Hector, HS, Marvel R, MG3, MG4, MG5, MG6, MG7, MGA, MGB, MGF, Midget, RX5,
  RX8, TF, Windsor, ZR, ZS, ZT]
Microcar: [M.Go, MC1]
Mini: [Aceman, Clubman, Cooper, Countryman, One, Paceman]
Mitsubishi: [3000GT, Adventure, Airtrek, ASX, Attrage, Carisma, Colt, Delica, "Delica D:2", "Delica D:5", Delica Mini,
  Diamante, Eclipse, Eclipse Cross, eK Space, eK Wagon, eK X, Endeavor, Galant, Grandis, i-MiEV, L200, L300, Lancer,
  Lancer Evolution, Magna, Minica, Minicab, Mirage, Montero, Montero Sport, Outlander, Outlander Sport, Pajero,
  Pajero Mini, Pajero Pinin, Pajero Sport, Pajero TR4, RVR, Shogun, Space Star, Space Wagon, Strada, Triton, Xforce,
  Xpander, Zinger]
Mitsuoka: [Galue, Himiko, Viewt]
Morgan: [Aero 8, Plus 4, Plus 8, Plus Six]
Morris: [Marina, Minor]
Moskvich: ["3", "6", "408", "412", "2140", "2141"]
MVM: ["110", "315", X22, X33, X55]
Neta: [Neta GT, Neta L, Neta S, Neta U, Neta V, Neta X]
Nio: [EC6, EC7, EL6, EL7, ES6, ES7, ES8, ET5, ET7, ET9]
Nissan: [180SX, 200SX, 240SX, 300ZX, 350Z, 370Z, Almera, Altima, Ariya, Armada, Bluebird, Caravan, Cedric, Cefiro,
  Cima, Clipper, Cube, Dayz, Dualis, Elgrand, Fairlady Z, Frontier, Fuga, Grand Livina, GT-R, Interstar, Juke, Kicks,
  Lafesta, Latio, Laurel, Leaf, Livina, Magnite, March, Maxima, Micra, Moco, Murano, Navara, Note, NP200, NP300, NV200,
  NV300, NV350, NV400, Pathfinder, Patrol, Pixo, Primastar, Primera, Pulsar, Qashqai, Quest, Rogue, Rogue Sport, Roox,
  Sakura, Sentra, Serena, Silvia, Skyline, Stagea, Sunny, Sylphy, Teana, Terra, Terrano, Tiida, Titan, Townstar, Tsuru,
  Urvan, Versa, Wingroad, X-Trail, Xterra]
NSU: [Prinz, Ro 80]
Oldsmobile: ["88", "98", "442", Achieva, Alero, Aurora, Bravada, Cutlass, Delta 88, Intrigue, Silhouette, Toronado]
Omoda: [C5, C7, C9, E5, S5]
Onvo: [L60, L90]
Opel: [Adam, Agila, Ampera, Antara, Ascona, Astra, Calibra, Cascada, Combo, Corsa, Crossland, Frontera, Grandland,
  Insignia, Kadett, Karl, Manta, Meriva, Mokka, Movano, Omega, Rekord, Signum, Tigra, Vectra, Vivaro, Zafira]
Ora: [Funky Cat, Good Cat, Ora 03, Ora 07]
Packard: [Clipper]
Pagani: [Huayra, Zonda]
Perodua: [Alza, Aruz, Ativa, Axia, Bezza, Kancil, Kelisa, Kembara, Kenari, Myvi, Viva]
Peugeot: ["106", "107", "108", "205", "206", "207", "208", "301", "305", "306", "307", "308", "309", "405", "406",
  "407", "408", "504", "505", "508", "605", "607", "806", "807", "1007", "2008", "3008", "4007", "4008", "5008",
  Bipper, Boxer, Expert, Landtrek, Pars, Partner, RCZ, Rifter, Traveller]
Plymouth: [Acclaim, Barracuda, Breeze, Duster, Fury, Grand Voyager, Neon, Prowler, Road Runner, Satellite, Sundance,
  Valiant, Voyager]
Polestar: [Polestar 1, Polestar 2, Polestar 3, Polestar 4]
Pontiac: [Aztek, Bonneville, Catalina, Fiero, Firebird, G5, G6, G8, Grand Am, Grand Prix, GTO, LeMans, Montana,
  Solstice, Sunbird, Sunfire, Torrent, Trans Am, Vibe]
Porsche: ["356", "718", "911", "912", "914", "924", "928", "944", "968", Boxster, Cayenne, Cayman, Macan, Panamera,
  Taycan]
Proton: [Exora, Gen-2, Inspira, Iriz, Iswara, Perdana, Persona, Preve, S70, Saga, Satria, Waja, Wira, X50, X70, X90]
Ram: ["700", "1500", "2500", "3500", ProMaster, Rampage]
Ravon: [Gentra, Nexia R3, R2, R4]
Renault: ["4", "5", "9", "11", "12", "19", "21", Alaskan, Arkana, Austral, Captur, Clio, Duster, Espace, Express,
  Fluence, Grand Koleos, Grand Scenic, Kadjar, Kangoo, Kaptur, Kardian, Kiger, Koleos, Kwid, Laguna, Latitude, Logan,
  Master, Megane, Modus, Oroch, QM6, Rafale, Safrane, Sandero, Scenic, SM6, Symbioz, Symbol, Taliant, Talisman, Thalia,
  Tondar 90, Trafic, Triber, Twingo, Twizy, Vel Satis, XM3, Zoe]
Renault Samsung: [QM3, QM5, QM6, SM3, SM5, SM6, SM7, XM3]
Rivian: [R1S, R1T]
Roewe: ["350", "550", D7, Ei5, i5, i6, RX3, RX5, RX8]
Rolls-Royce: [Corniche, Cullinan, Dawn, Ghost, Phantom, Silver Cloud, Silver Shadow, Silver Spirit, Silver Spur,
  Spectre, Wraith]
Rover: ["25", "45", "75", "200", "214", "400", "416", "600", "620", "800", Streetwise]
Saab: [9-3, 9-5, "96", "99", "900", "9000"]
Saipa: [Atlas, Pride, Quick, Sahand, Saina, Shahin, Tiba]
Saturn: [Aura, Ion, Outlook, SC2, Sky, SL1, SL2, Vue]
Scion: [FR-S, iQ, tC, xA, xB, xD]
Seat: [Alhambra, Altea, Arona, Arosa, Ateca, Cordoba, Exeo, Ibiza, Leon, Marbella, Mii, Tarraco, Toledo]
Seres: [Seres 3, Seres 5, SF5]
Simca: ["1000", "1100", Aronde]
Skoda: [Citigo, Elroq, Enyaq, Fabia, Favorit, Felicia, Kamiq, Karoq, Kodiaq, Kushaq, Kylaq, Octavia, Rapid, Roomster,
  Scala, Slavia, Superb, Yeti]
Skywell: [ET5]
Smart: ["#1", "#3", "#5", Forfour, Fortwo]
Soueast: [DX3, DX7, S06, S07, S09]
SsangYong: [Actyon, Chairman, Korando, Kyron, Musso, Rexton, Rexton Sports, Rodius, Stavic, Tivoli, Torres, XLV]
Studebaker: [Avanti, Champion, Lark]
Subaru: [Ascent, Baja, BRZ, Chiffon, Crosstrek, Exiga, Forester, Impreza, Justy, Legacy, Levorg, Liberty, Outback,
  Pleo, Sambar, Solterra, Stella, Tribeca, WRX, XV]
Suzuki: [Across, Alto, APV, Baleno, Bolan, Cappuccino, Carry, Celerio, Ciaz, Cultus, Dzire, Ertiga, Escudo, Every,
  Forenza, Fronx, Grand Vitara, Hustler, Ignis, Jimny, Jimny Sierra, Kizashi, Lapin, Liana, Mehran, MR Wagon, Palette,
  S-Cross, S-Presso, Samurai, Sidekick, Solio, Spacia, Splash, Swace, Swift, SX4, Vitara, Wagon R, Xbee, XL7]
SWM: [G01, G03, G05]
Talbot: [Horizon, Samba]
Tank: ["300", "400", "500", "700"]
Tata: [Altroz, Curvv, Harrier, Hexa, Indica, Indigo, Nano, Nexon, Punch, Safari, Sierra, Sumo, Tiago, Tigor, Xenon,
  Zest]
Tatra: ["603", "613"]
Tenet: [T4, T7, T8]
Tesla: [Cybertruck, Model 3, Model S, Model X, Model Y]
Tofas: [Dogan, Kartal, Murat, Sahin]
Togg: [T10F, T10X]
Toyota: [4Runner, "86", Agya, Allion, Alphard, Altezza, Aqua, Aurion, Auris, Avalon, Avanza, Avensis, Aygo, Aygo X, bB,
  Belta, bZ3, bZ4X, C-HR, Caldina, Calya, Camry, Carina, Celica, Celsior, Century, Chaser, Corolla, Corolla Altis,
  Corolla Axio, Corolla Cross, Corolla Fielder, Corolla Verso, Corona, Cressida, Cresta, Crown, Echo, Esquire, Estima,
  Etios, FJ Cruiser, Fortuner, Frontlander, Glanza, GR86, GR Yaris, Grand Highlander, Granvia, GT86, Harrier, HiAce,
  Highlander, Hilux, Innova, Ipsum, iQ, Isis, Ist, Kijang, Kluger, Land Cruiser, Land Cruiser Prado, Levin, Mark II,
  Mark X, Matrix, Mirai, MR2, Noah, Passo, Pixis, Platz, Porte, Premio, Previa, Prius, Prius Alpha, Proace,
  Proace City, Probox, Ractis, Raize, RAV4, Reiz, Roomy, Rumion, Rush, Sequoia, Sienna, Sienta, Soarer, Solara, Spade,
  Starlet, Succeed, Supra, SW4, Tacoma, Tank, Tercel, TownAce, Tundra, Urban Cruiser, Vanguard, Vellfire, Veloz, Venza,
  Verso, Vios, Vitz, Voxy, Wigo, Wildlander, Wish, Yaris, Yaris Ativ, Yaris Cross]
Trabant: ["601"]
Triumph: [Herald, Spitfire, Stag, TR3, TR4, TR6, TR7]
TVR: [Cerbera, Chimaera, Griffith, Tuscan]
UAZ: ["452", "469", "3151", Hunter, Patriot]
Vauxhall: [Adam, Agila, Antara, Astra, Cavalier, Combo, Corsa, Crossland, Frontera, Grandland, Insignia, Meriva, Mokka,
  Movano, Nova, Tigra, Vectra, Viva, Vivaro, Zafira]
Venucia: [D60, T60, T70]
VinFast: [Fadil, Limo Green, Lux A2.0, Lux SA2.0, VF 3, VF 5, VF 6, VF 7, VF 8, VF 9, VF e34]
Volkswagen: [Amarok, Ameo, Arteon, Atlas, Atlas Cross Sport, Beetle, Bora, Brasilia, Caddy, California, Caravelle, CC,
  Corrado, Crafter, CrossFox, Eos, Fox, Fusca, Gol, Golf, Golf Plus, Golf Sportsvan, ID.3, ID.4, ID.5, ID.6, ID.7,
  ID. Buzz, Jetta, Karmann Ghia, Lamando, Lavida, LT, Lupo, Magotan, Multivan, Nivus, Parati, Passat, Passat CC,
  Phaeton, Pointer, Polo, Polo Vivo, Rabbit, Routan, Sagitar, Santana, Saveiro, Scirocco, Sharan, SpaceFox, Suran,
  T-Cross, T-Roc, Taigo, Taigun, Taos, Tayron, Tera, Teramont, Tharu, Tiguan, Tiguan Allspace, Touareg, Touran,
  Transporter, Up, Vento, Viloran, Virtus, Voyage]
Volvo: ["240", "740", "760", "850", "940", "960", Amazon, C30, C40, C70, EC40, ES90, EX30, EX40, EX90, P1800, S40, S60,
  S70, S80, S90, V40, V50, V60, V70, V90, XC40, XC60, XC70, XC90]
Voyah: [Courage, Dream, Free, Passion]
Wartburg: ["311", "353"]
Wey: [Coffee 01, Gaoshan, Lanshan, VV5, VV6, VV7]
Willys: [MB, Rural]
Wuling: [Air EV, Almaz, Alvez, Bingo, Cloud EV, Confero, Cortez, Hongguang, Hongguang Mini EV, Starlight]
Xiaomi: [SU7, YU7]
Xpeng: [G3, G6, G7, G9, Mona M03, P5, P7, X9]
Yangwang: [U7, U8, U9]
Yugo: [Koral]
Zastava: ["101", "128", "750"]
ZAZ: ["965", "968", Chance, Forza, Lanos, Sens, Slavuta, Tavria, Vida]
Zeekr: ["001", "007", "009", 7X, 9X, Zeekr X]
Zotye: [T600, Z300]
