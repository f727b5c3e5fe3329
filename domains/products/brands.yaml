# Makers of whole products. Chip makers are left out: in a title they name a part.
[
  # Laptops
  Acer, Advan, Alienware, Aorus, Apple, Ardor Gaming, Asus, Avell, Avita, Axioo, Blackview, Bmax, Casper, Chuwi, Clevo,
  Compaq, Dell, DEXP, Digma, Dynabook, Eluktronics, eMachines, Exo, Fujitsu, Gateway, Gigabyte, Google, GPD, Haier,
  Hansung, Hasee, Hiper, Honor, HP, Huawei, IBM, Infinix, Irbis, iRU, Lanix, Lenovo, LG, Machenike, Maibenben, Mechrevo,
  Medion, Microsoft, Monster, Mouse Computer, MSI, Multilaser, NEC, Noblex, Packard Bell, Panasonic, Positivo,
  Prestigio, Razer, Realme, Samsung, Schenker, Slimbook, Sony, System76, Teclast, Tecno, Thomson, Thunderobot, Toshiba,
  Tuxedo, Vaio, Walton, Wortmann, Xiaomi, XMG, Zebronics, Zyrex, Getac, Framework, Banghó,
  # Phones, computing and electronics
  Adata, Alcatel, Amazfit, Anker, AOC, ASRock, Audio-Technica, Bang & Olufsen, Baseus, Belkin, BenQ, Beyerdynamic,
  Blaupunkt, Bose, Canon, Casio, Corsair, D-Link, Denon, DJI, Doogee, Eizo, Epson, Fitbit, Fujifilm, Garmin, GoPro,
  Grundig, Harman Kardon, Hisense, Hitachi, HTC, HyperX, iiyama, Jabra, JBL, JVC, Kenwood, Kingston, Kodak, Kyocera,
  Leica, Lexar, Lexmark, Logitech, Marantz, Meizu, Motorola, Netgear, Nikon, Nintendo, Nokia, Olympus, OnePlus, Onkyo,
  Oppo, Pentax, Philips, Polaroid, Ricoh, SanDisk, Seagate, Sennheiser, Shure, Skullcandy, Sonos, SteelSeries, Synology,
  Tamron, TCL, TomTom, TP-Link, Ugreen, Ulefone, Vestel, ViewSonic, Vizio, Wacom, Western Digital, Xerox, Yamaha, ZTE,
  # Home and tools
  AEG, Arçelik, Bauknecht, Beko, Bialetti, Bissell, Black+Decker, Bosch, Brastemp, Breville, Cecotec, Cuisinart, Daikin,
  De'Longhi, DeWalt, Dreame, Dremel, Dyson, Ecovacs, Einhell, Electrolux, Festool, Fiskars, Frigidaire, Gardena,
  Gorenje, Grohe, Hansgrohe, Hilti, Hotpoint, Husqvarna, IKEA, Indesit, iRobot, Kärcher, KitchenAid, Krups, Le Creuset,
  Liebherr, Makita, Metabo, Midea, Miele, Moulinex, Nespresso, Osram, Roborock, Rowenta, Russell Hobbs, Ryobi, Siemens,
  Smeg, Stihl, Tefal, Tramontina, Tupperware, Villeroy & Boch, Vorwerk, Whirlpool, WMF, Zanussi, Zojirushi, Zwilling,
  # Clothes, sport and watches
  Adidas, Arc'teryx, Armani, Asics, Balenciaga, Birkenstock, Burberry, Calvin Klein, Carhartt, Chanel, Crocs, Dior,
  Dolce & Gabbana, Dr. Martens, Fjällräven, Geox, Gucci, H&M, Havaianas, Hoka, Hugo Boss, Jack & Jones, Jack Wolfskin,
  Lacoste, Levi's, Louis Vuitton, Lululemon, Michael Kors, Mizuno, New Balance, Nike, Oakley, Prada, Puma, Ralph Lauren,
  Ray-Ban, Reebok, Rolex, Salomon, Samsonite, Saucony, Seiko, Shimano, Skechers, Swarovski, Swatch, The North Face,
  Timberland, Tissot, Tommy Hilfiger, Under Armour, Uniqlo, Versace, Victorinox, Yonex, Zara,
  # Care, food, toys and stationery
  BaByliss, Bandai, Barilla, Bioderma, CeraVe, Clinique, Coca-Cola, Colgate, Cybex, Danone, Duracell, Estée Lauder,
  Eucerin, Faber-Castell, Ferrero, Fisher-Price, Funko, Garnier, Gillette, Haribo, Hasbro, Huggies, Kellogg's,
  Kérastase, L'Oréal, La Roche-Posay, Lancôme, Lavazza, Lego, Lindt, Mattel, Maxi-Cosi, Maybelline, Moleskine, Nescafé,
  Nestlé, Neutrogena, Nivea, Oral-B, Pampers, Pantene, Pepsi, Persil, Playmobil, Purina, Ravensburger, Revlon,
  Royal Canin, Schwarzkopf, Shiseido, Stabilo, Staedtler, Varta, Wella, Whiskas
]
