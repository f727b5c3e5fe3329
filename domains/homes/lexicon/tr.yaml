name: Emlak
keywords: [emlak*, gayrimenkul*, konut*, satılık daire, kiralık daire, daire, oda sayısı, bina yaşı, bulunduğu kat,
  kat sayısı, ısıtma, kombi, aidat, tapu durumu, kat mülkiyeti, kat irtifakı, krediye uygun, site içerisinde, eşyalı,
  ebeveyn banyosu, ara kat, cephe, iskan*, banyo sayısı, rezidans]
actions: [danışmanı ara, danışmana ulaş, ilan sahibini ara, ilan sahibine mesaj, mesaj gönder, telefonu göster,
  numarayı göster, randevu al, bilgi talep et, sizi arayalım, hatalı ilan bildir]
against: [otel, oteli, oteller*, pansiyon*, günlük kiralık, tatil villası, villa kiralama, gecelik, gecelik fiyat,
  misafir sayısı, kişi başı, her şey dahil, oda kahvaltı, erken rezervasyon, giriş çıkış, ücretsiz iptal,
  konut fiyat endeksi, piyasa raporu, emlak haberleri, konut kredisi faiz*, dekorasyon fikirleri, tatil, konaklama,
  yazlık kiralama, apart otel, konut fiyatları, metrekare fiyatları, fiyat endeksi, emlak endeksi, istatistik*,
  emlak ofisleri, emlakçılar, konut kredisi]
attributes:
  title:
    markers: [satılık, kiralık, daire, dairesi, villa, dubleks, müstakil, manzaralı, lüks, geniş, ferah, fırsat,
      masrafsız, ara kat, site içinde, eşyalı, sıfır]
  offer:
    name: İlan tipi
    keywords: [İlan tipi, ilan türü, ilan durumu, işlem türü]
    terms:
      rent: [kiralık, kiralik, kira bedeli, aylık kira, kiraya verilecek]
      sale: [satılık, satilik, satılıktır, satış fiyatı]
  price:
    keywords: [kira, kira bedeli, aylık kira, kira ücreti, satış bedeli]
    rivals: [aidat*, depozito*, komisyon*, kira getirisi, tahmini kira, m² fiyatı, m2 fiyatı, metrekare fiyatı,
      birim fiyat*, tapu harcı, emlak vergisi, konut kredisi, devir ücreti]
  area:
    name: Alan
    keywords: [Alan, brüt, net, brüt alan, net alan, m² (brüt), m² (net), brüt m², net m², brüt metrekare,
      net metrekare, metrekare, kullanım alanı, kapalı alan, yüzölçümü]
    rivals: [arsa alanı, arsa m², arsa payı, açık alan, bahçe, bahçe alanı, teras, balkon, mutfak, proje alanı,
      yeşil alan]
  rooms:
    name: Oda sayısı
    keywords: [Oda sayısı, oda, oda + salon, oda + salon sayısı]
    counters: [oda, odalı]
    frames:
      - extract: "\\b[1-8] ?\\+ ?[0-2]\\b"
        context: "(?:^|[^\\d.,])[1-8] ?\\+ ?[0-2]\\b"
        substitute: {" ":"","\\+0":"","^1\\+1$":"2","^(?:2\\+1|1\\+2)$":"3","^(?:3\\+1|2\\+2)$":"4","^(?:4\\+1|3\\+2)$":"5","^(?:5\\+1|4\\+2)$":"6","^(?:6\\+1|5\\+2)$":"7","^(?:7\\+1|6\\+2)$":"8","^(?:8\\+1|7\\+2)$":"9","^8\\+2$":"10"}
  bedrooms:
    name: Yatak odası
    keywords: [Yatak odası, yatak odası sayısı, oda sayısı, oda + salon]
    counters: [yatak odası, yatak odalı, oda 1 salon, oda bir salon]
    terms:
      0: [stüdyo]
    frames:
      - extract: "\\b([1-9](?:[.,]5)?) ?\\+ ?[1-3]\\b"
        substitute: {",":"."}
  bathrooms:
    name: Banyo sayısı
    keywords: [Banyo sayısı, banyo]
    counters: [banyo, banyolu, banyosu]
  type:
    name: Emlak tipi
    keywords: [Emlak tipi, konut tipi, konut şekli, gayrimenkul tipi, mülk tipi]
    terms:
      apartment: [daire, dairesi, daireler, apartman dairesi, rezidans]
      studio: [stüdyo, stüdyo daire]
      penthouse: [çatı katı, çatı dubleksi]
      maisonette: [dubleks daire, dubleks, dublex, bahçe dubleksi, ters dubleks]
      house: [ev, köy evi, çiftlik evi, yazlık, köşk, yalı]
      detached: [müstakil ev, müstakil]
      semi-detached: [ikiz villa, ikiz ev]
      terraced: [sıra ev, sıralı villa]
      villa: [villa, villalar, villası]
      bungalow: [bungalov]
      room: [kiralık oda, paylaşımlı oda]
      land: [arsa, arsası, tarla, arazi]
  floor:
    name: Bulunduğu kat
    keywords: [Bulunduğu kat, kat, katı]
    counters: [kat, katta, katında]
    rivals: [kat sayısı, binadaki kat sayısı, toplam kat, katlı]
    terms:
      0: [zemin kat, giriş katı, giriş kat, yüksek giriş, bahçe katı]
      1: [birinci kat]
      2: [ikinci kat]
      3: [üçüncü kat]
      4: [dördüncü kat]
      5: [beşinci kat]
  features:
    name: Özellikler
    labels: { outdoors: dış mekân, building: bina, interior: iç mekân }
    keywords: [Özellikler, iç özellikler, dış özellikler, olanaklar]
    terms:
      balcony: [balkon, balkonlu]
      terrace: [teras, teraslı]
      garden: [bahçe, bahçeli]
      pool: [yüzme havuzu, havuz, havuzlu]
      sea-view: [deniz manzarası, deniz manzaralı, boğaz manzaralı]
      parking: [otopark, otoparklı, açık otopark]
      garage: [garaj, garajlı, kapalı otopark]
      lift: [asansör, asansörlü]
      cellar: [kiler, mahzen]
      step-free: [engelliye uygun, engelli erişimi]
      new-build: [yeni bina, sıfır bina, sıfır daire]
      furnished: [eşyalı, mobilyalı]
      fitted-kitchen: [ankastre mutfak, hazır mutfak, mutfak (ankastre)]
      air-conditioning: [klima, klimalı]
      fireplace: [şömine, şömineli]
      underfloor-heating: [yerden ısıtma, yerden ısıtmalı]
      pets-allowed: [evcil hayvan kabul edilir, evcil hayvan dostu, evcil hayvana uygun]
