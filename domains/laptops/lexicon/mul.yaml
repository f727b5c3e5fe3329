keywords: [MacBook, iBook, PowerBook, ThinkPad, ThinkBook, IdeaPad, Lenovo Yoga, Yoga Slim, Lenovo LOQ, Legion Slim,
  Legion Pro, VivoBook, ZenBook, ExpertBook, StudioBook, Zephyrus, ROG Flow, Eee PC, EliteBook, ProBook, ZBook, OmniBook,
  Victus, HP Envy, HP Spectre, HP Pavilion, Presario, Inspiron, Dell Latitude, Vostro, Dell XPS, Acer Aspire, Acer Swift,
  Acer Nitro, TravelMate, Extensa, Predator Helios, MSI Katana, MSI Modern, MSI Cyborg, MSI Prestige, Razer Blade,
  MateBook, MagicBook, RedmiBook, Redmi Book, Galaxy Book, LG gram, Surface Laptop, Surface Book, Chromebook, Pixelbook,
  LifeBook, Toughbook, "Let's note", Dynabook, Portégé, Tecra, Toshiba Satellite, LAVIE, VersaPro, Vaio, Megabook, InBook]
against: [iPhone, iPad, iPod, Apple Watch, AirPods, Galaxy Tab, Galaxy Note, Galaxy Z, Galaxy Watch, Redmi Note, Redmi Pad,
  Xiaomi Pad, Google Pixel, Xperia, MatePad, Lenovo Tab, Kindle, iMac, Mac mini, Mac Studio, OptiPlex, ThinkCentre,
  ThinkStation, ThinkVision, IdeaCentre, Legion Tower, EliteDesk, ProDesk, EliteOne, Veriton, Esprimo, NUC, PowerEdge,
  ProLiant, UltraSharp, UltraGear, LaserJet, DeskJet, PlayStation, Nintendo Switch, Steam Deck, ROG Ally]
attributes:
  # A product line tells its maker.
  brand:
    terms:
      Apple: [MacBook, iBook, PowerBook]
      Lenovo: [ThinkPad, ThinkBook, IdeaPad]
      Asus: [VivoBook, ZenBook, ExpertBook]
      HP: [EliteBook, ProBook, ZBook, OmniBook]
      Dell: [Inspiron, Vostro]
      Acer: [TravelMate, Extensa]
      Huawei: [MateBook]
  cpu:
    keywords: [CPU]
    frames:
      # Intel Core i5-1235U, i7 12700H, Core i5
      - extract: '\b(?:Intel[ ®]{1,3})?(?:Core[ ™®-]{0,3})?i[3579](?:[ -]{1,3}(?:N?\d{3}|\d{4,5})(?:G[147]|[HUPMQKTY][QKXSM]?)|[ -]N3\d\d|-\d{4,5})?\b'
      # Core Ultra 7 155H, Ultra5, Core 5 120U, Core m3, Core 2 Duo T7300
      - extract: '\b(?:Intel[ ®]{1,3})?(?:(?:Core[ ™®]{1,3})?Ultra[ -]?X?[579](?:(?: Processor)?[ -]\d{3}(?:HX|[HUV]))?|Core[ ™®]{1,3}[3579](?: Processor)?[ -](?:\d{3}[HU]|N3\d\d)|Core[ ™®]{1,3}(?:m[357](?:-\dY\d\d|-\d{4}Y)?|(?:2 ?)?(?:Duo|Solo)(?: S?[TPUL]\d{4})?))\b|\bIntel[ ®]{1,3}Core[ ™®]{1,3}[3579]\b'
      # Intel 5 210H
      - extract: '\bIntel[ ®]{1,3}[3579][ -]\d{3}[HU]\b'
      # Celeron N4020, Pentium III, Xeon E-2176M, Intel N100
      - extract: '\b(?:(?:Intel[ ®]{1,3})?(?:Celeron|Pentium|Xeon|Centrino)(?:[ ®™]{1,3}(?:Silver|Gold|Dual[ -]Core|III|II|IV|MMX|M|4)\b)?(?:[ ®™]{1,3}(?:[NJTBPEW]-?\d{3,5}M?|\d{4}[UY]))?|Intel[ ®]{1,3}Atom(?:[ ®™]{1,3}(?:x[57]-)?[NZ]\d{3,4})?|(?:Intel[ ®]{1,3}(?:Processor )?)?N(?:9[57]|[12][05]0|[3-6]\d[0-5]0))\b'
      # Ryzen 7 7840HS, Ryzen AI 9 HX 370, R5-5500U
      - extract: '\b(?:AMD )?(?:Ryzen[ ™®-]{0,3}(?:AI (?:Max\+?|[579])(?: HX)?(?: PRO)?(?:[ -]H?\d{3})?|[3579](?: PRO)?(?:[ -]{1,3}(?:\d{4}(?:HX3D|H[SX]?|[UC])|2[2-7]0))?)|R[3579][ -]\d{4}(?:H[SX]?|U))\b'
      # Athlon Silver 3050U, AMD A6-9225, Snapdragon X Elite, MediaTek Kompanio 520
      - extract: '\b(?:(?:AMD )?(?:Athlon|Turion|Sempron)(?:[ ™]{1,2}(?:Silver|Gold|II|64|XP|X2)){0,2}(?: \d{3,4}[Ue])?|AMD (?:[AE]\d{1,2}(?:[ -]\d{4}[A-Z]?)?|30\d\de)|(?:Qualcomm[ ®]{1,3})?Snapdragon[ ®™]{1,3}(?:X2?(?: Elite| Plus)?(?: X[12][EP]?-\d\d-\d{3})?|[78]cx?(?: Gen \d)?)|MediaTek(?: Kompanio(?: Ultra)? \d{3,4}| MT\d{4}C?)?)\b'
      # Apple's chips. The context takes in a drive's name, so that "SSD M2" and "M2 NVMe" fail the extract.
      - context: '\b(?:(?:Air|Pro|AIR|PRO) M[1-5](?: (?:Pro|PRO|Max|MAX))?|(?:(?:SSD|NVMe|\d{1,5}) )?(?:(?:Apple|APPLE) )?(?:M[1-5](?: (?:Pro|PRO|Max|MAX|Ultra|SSD|NVMe|PCIe|SATA|2280))?|A1[89] (?:Pro|PRO)))\b'
        extract: '^(?:(?:Air|Pro|AIR|PRO|1[3-6]|20[23]\d) )?((?:(?:Apple|APPLE) )?(?:M[1-5]|A1[89])(?: (?:Pro|PRO|Max|MAX|Ultra))?)$'
        ignoreCase: false
  gpu:
    keywords: [GPU, VGA]
    frames:
      # GeForce RTX 4060, GTX 1650 Ti, RTX A2000, MX450, Quadro T1000
      - extract: '\b(?:NVIDIA[ ®]{1,3})?(?:(?:(?:GeForce|Quadro)[ ®™]{1,3})?(?:[RG]TX[ ®™-]{0,3}(?:PRO |A)?\d{3,4}(?:MX?| ?Ti| Super| Ada)?|MX ?[1-5][1-7]0)|(?:GeForce|Quadro)[ ®™]{1,3}(?:GT ?|[KMPT])?\d{3,4}(?:MX?)?)\b'
      # Radeon 780M, Radeon RX 7600S, Iris Xe Graphics, Intel UHD Graphics 620, Intel Arc 140V, Adreno
      - extract: '\b(?:(?:AMD |ATI )?Radeon(?:[ ®™]{1,3}(?:(?:RX )?Vega(?: \d{1,2})?|(?:RX ?|HD ?|Pro |R[2-9] M)\d{3,4}[MSX]?(?: XT)?|\d{3,4}[MS]|R[2-7]))?(?:[ ™]{1,2}Graphics)?|(?:Intel[ ®]{1,3})?(?:Iris[ ®]{1,3}(?:Xe|Plus|Pro)(?: Graphics)?|U?HD Graphics(?: [56][0-3][05]| [2-6]\d00)?)|Intel[ ®]{1,3}(?:Arc(?:[ ™]{1,2}(?:A\d{3}M|1[34]0[VT]|Graphics))?|UHD(?: 6[0-3][05])?|Graphics)|(?:Qualcomm[ ®]{1,3})?Adreno)\b'
  ram:
    keywords: [RAM, DDR, DDR2, DDR3, DDR3L, DDR4, DDR5, LPDDR3, LPDDR4, LPDDR4X, LPDDR5, LPDDR5X, SDRAM, SO-DIMM, SODIMM]
    rivals: [GDDR5, GDDR6, GDDR6X, GDDR7, VRAM, RTX, GTX, GeForce, SSD, HDD, NVMe, eMMC, UFS, ROM, microSD]
    frames:
      # Memory and storage as a pair: 8/512, 16+1TB
      - extract: '\b(4|6|8|12|16|18|24|32|36|48|64) ?[/+] ?(?:(?:128|240|256|480|500|512|1000|1024)(?:GB?|SSD)?|[124] ?TB?)\b'
      # 16G, 8RAM. 4G alone is a mobile network.
      - extract: '\b(8|12|16|24|32|64)(?:G|RAM)\b'
      - extract: '\b(4)G ?(?:RAM|DDR|[/+] ?\d{3})'
  storage:
    keywords: [SSD, HDD, SSHD, NVMe, eMMC, UFS, PCIe, SATA, ROM]
    rivals: [RAM, DDR3, DDR4, DDR5, LPDDR4, LPDDR4X, LPDDR5, LPDDR5X, GDDR5, GDDR6, GDDR7, VRAM, RTX, GTX, microSD,
      OneDrive, iCloud]
    frames:
      # The second of a pair: 8/512, 16GB/256
      - extract: '\b(?:4|6|8|12|16|18|24|32|36|48|64)(?:GB?)? ?[/+] ?(128|240|256|480|500|512|1000|1024)\b'
      # 512G, 512SSD, SSD 256
      - context: '\b(?:(?:120|128|240|250|256|320|480|500|512|1000|1024)(?:G| ?G?(?:SSD|HDD|NVMe))|(?:SSD|HDD) ?(?:120|128|240|250|256|320|480|500|512))\b'
        extract: '\d{3,4}'
      # 1T
      - extract: '\b([124])T(?:SSD)?\b'
        substitute: { '$': '000' }
        ignoreCase: false
  screen:
    keywords: [FHD, FHD+, Full HD, FullHD, HD+, QHD, QHD+, WQHD, WXGA, WUXGA, WQXGA, WQUXGA, XGA, SXGA, IPS, OLED, AMOLED,
      TFT, LCD, Mini LED, Retina, Liquid Retina, PixelSense, 1366x768, 1920x1080, 1920x1200, 2560x1440, 2560x1600]
    frames:
      # A common diagonal without its unit. The context takes in a sign or unit that makes it something else.
      - context: '(?:^|[\s(/|])1(?:0[.,]1|1[.,]6|2[.,]5|3[.,][3-6]|4[.,][0125]|5[.,][346]|6[.,][012]|7[.,]3)(?:[\d%]|[.,]\d| ?(?:[%€$]|[cmk][mg]|[xV×] ?\d|[VW]h?\b))?'
        extract: '^\D?(\d\d[.,]\d)$'
        substitute: { ',': '.' }
        ignoreCase: false
  os:
    labels:
      windows: Windows
      windows-11: Windows 11
      windows-10: Windows 10
      windows-8: Windows 8
      windows-7: Windows 7
      windows-xp: Windows XP
      macos: macOS
      chromeos: ChromeOS
      linux: Linux
    terms:
      windows: [Windows]
      windows-11: [Windows 11, Win 11, W11, W11H, W11P, Win11H, Win11P]
      windows-10: [Windows 10, Win 10, W10, W10H, W10P, Win10H, Win10P]
      windows-8: [Windows 8, Windows 8.1, Win 8]
      windows-7: [Windows 7, Win 7, W7P]
      windows-xp: [Windows XP, Win XP, WinXP]
      macos: [macOS, Mac OS, OS X, OSX]
      chromeos: [ChromeOS, Chrome OS]
      linux: [Linux, Ubuntu, Endless OS, KeepOS, Keep OS, Pop!_OS]
      none: [FreeDOS, Free DOS, NoOS, No OS]
