name: Otomobiller
keywords: [otomobil*, araba, arabalar, vasıta, ikinci el araç, satılık araç, oto galeri, galeriden, vites, yakıt,
  motor hacmi, motor gücü, kasa tipi, çekiş, tramer, hasar kaydı, ağır hasar kayıtlı, değişensiz, boyasız, hatasız,
  lokal boyalı, ekspertiz, plaka, takas*, muayene*, önden çekiş, model yılı]
actions: [satıcıyı ara, satıcıya mesaj gönder, mesaj gönder, telefonu göster, numarayı göster, teklif ver,
  ekspertiz raporu, test sürüşü randevusu, rezerve et, ilanı şikayet et, fiyatı düşünce haber ver]
against: [motosiklet*, motorsiklet*, scooter, ATV, bisiklet*, tekne, tekneler, deniz araçları, kamyon, çekici, traktör*,
  iş makinesi, karavan*, yedek parça*, çıkma parça, oto aksesuar*, kış lastiği, yaz lastiği, jant lastik, araç kiralama,
  oto kiralama, kiralık araç*, sürüş izlenimi, incelemesi, otomobil haberleri, tanıtıldı, fiyat listesi, test, testi,
  inceleme, karşılaştırması, sıralama, en iyi arabalar, haber, haberler, haberleri, teknik özellikleri, teknik veriler,
  forum, forumu, kiralık, kiralama, günlük, moped]
attributes:
  make:
    name: Marka
    keywords: [Marka, markası, üretici]
  model:
    name: Model
    keywords: [Model, modeli, seri]
  year:
    name: Yıl
    keywords: [Yıl, yılı, model yılı, üretim yılı, imal yılı, trafiğe çıkış, tescil tarihi]
    counters: [model]
    rivals: [ilan tarihi, muayene*, vize, üyelik tarihi, garanti*, sigorta, güncelleme tarihi]
  price:
    rivals: [sıfır fiyatı, tramer*, hasar kaydı, kasko*, MTV, ÖTV, vergi*, sigorta, kiralama, takas fiyatı]
  mileage:
    name: Kilometre
    keywords: [Kilometre, km, kilometresi]
    rivals: [menzil*, uzaklık, mesafe, garanti*, tüketim*, bakım*, maksimum hız, azami hız, yılda]
  fuel:
    name: Yakıt
    keywords: [Yakıt, yakıt tipi, yakıt türü, yakıt cinsi, yakıtı]
    terms:
      petrol: [benzin, benzinli, kurşunsuz]
      diesel: [dizel, motorin, mazot, mazotlu]
      electric: [elektrik, elektrikli]
      hybrid: [hibrit, hibrid, hafif hibrit, şarj edilebilir hibrit, benzin/elektrik]
      lpg: [LPG, benzin & LPG, benzin + LPG, benzin/LPG, LPG & benzin, LPG'li, otogaz, tüplü]
      cng: [doğalgaz, doğalgazlı]
      flex: [etanol]
      hydrogen: [hidrojen]
    rivals: [elektrikli cam*, elektrikli ön cam*, elektrikli arka cam*, elektrikli ayna*, elektrikli yan ayna*,
      elektrikli koltuk*, elektrikli bagaj*, elektrikli park freni, elektrikli el freni, elektrikli direksiyon,
      elektrikli katlan*, elektrik aksamı]
  transmission:
    name: Vites
    keywords: [Vites, vites tipi, vites türü, şanzıman, şanzıman tipi]
    terms:
      manual: [manuel, düz vites, düz, manuel vites]
      automatic: [otomatik, otomatik vites, yarı otomatik, tam otomatik, triptonik, tiptronik, otm]
    rivals: [otomatik klima, manuel klima, otomatik cam*, otomatik far*, otomatik park, otomatik bagaj,
      otomatik kararan, otomatik katlan*, otomatik kapı, otomatik fren*]
  features:
    name: Donanım
    labels: { comfort: konfor, safety: güvenlik, media: multimedya, equipment: aksesuar }
    keywords: [Donanım, özellikler, iç donanım, dış donanım, güvenlik, multimedya]
    terms:
      air-conditioning: [klima, klimalı, manuel klima]
      climate-control: [otomatik klima, dijital klima, klima (dijital)]
      heated-seats: [koltuk ısıtma, ısıtmalı koltuk*]
      leather-seats: [deri koltuk, deri koltuklar, deri döşeme]
      sunroof: [açılır tavan, cam tavan, panoramik tavan, sanruf]
      power-windows: [elektrikli camlar, elektrikli cam, elektrikli ön camlar, otomatik cam*]
      power-steering: [hidrolik direksiyon, elektrikli direksiyon]
      keyless-entry: [anahtarsız giriş, anahtarsız çalıştırma]
      cruise-control: [hız sabitleyici, hız sabitleme]
      abs: [ABS]
      airbags: [hava yastığı, hava yastıkları]
      stability-control: [elektronik denge kontrolü, denge kontrol*]
      lane-assist: [şerit takip, şeritten ayrılma]
      blind-spot-monitor: [kör nokta uyarısı, kör nokta]
      parking-sensors: [park sensörü, park sensörleri]
      rear-camera: [geri görüş kamerası, arka kamera]
      alarm: [alarm]
      navigation: [navigasyon]
      bluetooth: [Bluetooth]
      radio: [radyo, teyp]
      cd-player: [CD çalar]
      smartphone-mirroring: [ekran yansıtma]
      alloy-wheels: [alaşım jant, alaşımlı jant*, çelik jant]
      tow-bar: [çeki demiri]
      four-wheel-drive: [dört çeker, "4 çeker", dört tekerlekten çekiş]
      led-headlights: [LED far, LED farlar]
      xenon-headlights: [xenon far, zenon far*]
  body:
    name: Kasa tipi
    keywords: [Kasa tipi, kasa, gövde tipi]
    terms:
      sedan: [sedan]
      hatchback: [hatchback, HB]
      estate: [station wagon, steyşın]
      suv: [SUV, arazi aracı]
      coupe: [kupe]
      convertible: [üstü açık, cabrio, kabriyo]
      minivan: [minivan]
      pickup: [pikap]
      van: [panelvan, panel van, camlı van]
  colour:
    name: Renk
    keywords: [Renk, rengi, dış renk]
    rivals: [döşeme rengi, iç renk]
    terms:
      black: [siyah]
      white: [beyaz]
      grey: [gri, füme, antrasit]
      silver: [gümüş, gümüş gri]
      blue: [mavi, lacivert]
      red: [kırmızı, bordo]
      green: [yeşil]
      yellow: [sarı]
      orange: [turuncu]
      brown: [kahverengi]
      beige: [bej]
      gold: [altın, şampanya]
      purple: [mor]
  power:
    name: Motor gücü
    keywords: [Motor gücü, güç, beygir gücü, maksimum güç]
    rivals: [şarj gücü, batarya kapasitesi]
  condition:
    keywords: [araç durumu]
  seller:
    name: Kimden
    keywords: [Kimden, satıcı tipi, satıcı]
    terms:
      dealer: [galeriden, yetkili bayiden, bayiden, yetkili bayi]
      private: [sahibinden, bireysel]
  vin:
    name: Şasi numarası
    keywords: [Şasi numarası, şasi no, şase no, şase numarası]
