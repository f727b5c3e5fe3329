against: [
  # Makers and lines of motorcycles
  Yamaha, Kawasaki, Ducati, Harley-Davidson, Aprilia, KTM, Vespa, Piaggio, Moto Guzzi, MV Agusta, Royal Enfield, Benelli,
  Kymco, CFMoto, Bajaj, Husqvarna, GasGas, Keeway, Zontes, Voge, Gilera, Derbi, Cagiva, Lambretta, Motorrad, CBR, GSX-R,
  GSX-S, Hayabusa, V-Strom, Burgman, Africa Twin, Gold Wing, Goldwing, Transalp, PCX, NMAX, XMAX, YZF, Sportster, Softail,
  Fireblade, CB125*, CB300*, CB400*, CB500*, CB600*, CB650*, CB750*, CB1000*, CB1300*, CB 125, CB 500, CB 600, CB 650,
  CB 750, CB 1000, CBR1*, CBR2*, CBR3*, CBR5*, CBR6*, CBR9*, CBF, CRF, CRF1*, CRF2*, CRF3*, CRF4*, VFR, NC700*, NC750*,
  X-ADV, Varadero 125, Varadero 1000, Deauville 650, Pan European, Honda Hornet, Honda Shadow, Honda Rebel, Honda Forza,
  Honda SH, SH125*, SH150*, SH300*, Super Cub, Scoopy, Activa 6G, Honda Activa, Air Blade, CG 125, CG 150, CG 160,
  Honda Biz, XRE, GSX, GSXR, GSR 600, GSR 750, SV650*, SV 650, DR-Z, RM-Z, DL650, Suzuki Bandit, Suzuki Intruder,
  Gixxer, BMW R1100*, BMW R1150*, BMW R1200*, BMW R1250*, BMW R1300*, BMW R 1100, BMW R 1150, BMW R 1200, BMW R 1250,
  BMW R 1300, R1200GS, R1250GS, R 1200 GS, R 1250 GS, R nineT, S1000R*, S 1000 RR, S 1000 XR, F650GS, F750GS, F800GS,
  F850GS, F 650 GS, F 700 GS, F 750 GS, F 800 GS, F 850 GS, F 900 R, F 900 XR, G 310, K1600*, K 1600, C 400 X, C 400 GT,
  Street Triple, Speed Triple, Speed Twin, Street Twin, Thruxton, Triumph Bonneville, Triumph Tiger, Tiger 800,
  Tiger 900, Tiger 1200, Trident 660, Rocket III, Daytona 675, Speedfight, Kisbee, Vivacity, Satelis, Citystar, Ludix,
  Peugeot Django, Peugeot Tweet, Peugeot Metropolis, TMAX, T-Max, MT-07, MT-09, Versys, Multistrada, Panigale, Harley,
  Indian Motorcycle, Moto Morini, Bimota, Buell, Husaberg, Sherco, Fantic, Malaguti, Rieju, Hyosung, Daelim, SYM,
  QJMotor, Italika, Motomel, Zanella, Hero MotoCorp, Hero Honda, TVS, Jawa Moto, Simson, Zündapp, Gogoro, Can-Am,
  ヤマハ, カワサキ, ハーレーダビッドソン, 야마하, 雅马哈, 山葉, 光陽, Ямаха, Кавасаки,
  # of boats, caravans, lorries and farm machines
  Bayliner, Beneteau, Jeanneau, Sea Ray, Sea-Doo, Boston Whaler, Sunseeker, Azimut, Evinrude, MerCruiser, Hymer, Knaus,
  Dethleffs, Winnebago, Jayco, Scania, Kenworth, Peterbilt, Freightliner, Actros, KamAZ, John Deere, Massey Ferguson,
  Kubota, Komatsu, Fendt
]
attributes:
  make:
    terms: make-spellings.yaml
    # Longer words that hold a make's spelling and name no make.
    rivals: [Smart Key, Smart Entry, Mini Van, Mini Bus, Mini SUV, ミニバン, ミニカー, スマートキー, スマートフォン, スマートアシスト,
      미니밴, 스마트키, 스마트폰, 스마트 크루즈, 스마트스트림, มินิแวน]
  model: { terms: model-spellings.yaml }
  year:
    frames:
      # Classifieds shorten the year: '98, '04.
      - context: '(?:^|[\s(])[''’‘]\d\d(?:[\s,.;)]|$)'
        extract: '\d\d'
        substitute: { '^([0-3]\d)$': '20$1', '^([4-9]\d)$': '19$1' }
  fuel:
    terms:
      petrol: [TSI, TFSI, FSI, GDI, T-GDI, TGDI, MPI, TCe, SCe, PureTech, VTi, THP, EcoBoost, VVT-i, VTEC, i-VTEC, VTVT,
        Skyactiv-G, DIG-T, T-Jet, MultiAir, TwinAir, BoosterJet, Kompressor, CGI]
      diesel: [TDI, SDI, CDI, BlueTEC, dCi, Blue dCi, HDi, BlueHDi, e-HDi, CRDi, CRD, TDCi, TDDi, EcoBlue, CDTI, DTI, JTD,
        JTDm, MultiJet, MJT, MJet, D-4D, D-CAT, i-DTEC, i-CTDi, DI-D, DDiS, Skyactiv-D, TDV6, TDV8, SDV6, TiD, VCDi,
        Duramax, Power Stroke, EcoDiesel]
      electric: [EV, BEV]
      hybrid: [HEV, PHEV, MHEV, EREV, REEV, "e:HEV", e-Power, eHybrid, e-Hybrid, TFSI e, TFSIe, eTSI, DM-i, DM-p, 4xe, HSD,
        SHVS]
      lpg: [LPG, GPL, GLP, LPi, LPe, Eco-G]
      cng: [CNG, GNC, GNV, NGV, TGI, g-tron, G-TEC]
      flex: [E85, TotalFlex, Total Flex, FlexPower]
      hydrogen: [FCEV]
  transmission:
    terms:
      manual: [M/T, iMT]
      automatic: [A/T, CVT, e-CVT, eCVT, IVT, DSG, DCT, EDC, AMT, PDK, S tronic, Stronic, Tiptronic, Multitronic,
        Steptronic, Geartronic, G-Tronic, Xtronic, X-Tronic, Lineartronic, Multidrive, PowerShift, Easytronic, Dualogic,
        Selespeed, Speedshift, EAT6, EAT8, e-DCS6]
    frames:
      # AT and MT are gearboxes only in capitals beside a number: "1.6 AT", "6MT".
      - context: '\d ?[AM]T\b'
        extract: '[AM]T'
        substitute: { '^AT$': automatic, '^MT$': manual }
        ignoreCase: false
  features:
    terms:
      air-conditioning: [A/C]
      climate-control: [Climatronic, Thermotronic]
      keyless-entry: [Keyless Go, Kessy]
      cruise-control: [Tempomat, Distronic]
      abs: [ABS]
      airbags: [Airbag, Airbags]
      stability-control: [ESP, ESC, VSC, DSC]
      lane-assist: [LKAS, LDWS]
      blind-spot-monitor: [BLIS, BSM]
      parking-sensors: [PDC, Parktronic, ParkPilot]
      navigation: [GPS]
      bluetooth: [Bluetooth]
      radio: [AM/FM, DAB+]
      smartphone-mirroring: [CarPlay, Apple CarPlay, Android Auto, MirrorLink]
      four-wheel-drive: ["4x4", 4×4, 4WD, AWD, quattro, xDrive, 4MATIC, 4Motion, ALL4, AllGrip, HTRAC]
      led-headlights: [Full LED, Matrix LED]
      xenon-headlights: [Xenon, Bi-Xenon, Bixenon]
  body:
    terms:
      suv: [SUV]
      minivan: [MPV]
      estate: [Sportwagon, Sportbrake, Sports Tourer, Shooting Brake]
      convertible: [Cabrio, Cabriolet]
  vin:
    keywords: [VIN]
    frames:
      # 17 characters without I, O or Q. The serial number ends in digits, and a run of digits alone is no VIN.
      - context: '\b[A-HJ-NPR-Z\d]{13}\d{4}\b'
        extract: '^\d{0,7}[A-Z][A-Z\d]{9,16}$'
        ignoreCase: false
