language: tr
locale: tr-TR
ui: { home: Ana sayfa, next: İleri, previous: Geri, results: "# sonuç", sort: Sırala, upTo: "En çok #", details: İncele,
  related: Bunlara da bakın, featured: Öne çıkanlar, print: Yazdır, news: İş ilanları rehberi, forum: Meydan, calendar: Etkinlikler,
  partners: İş ortakları, comments: yanıt, by: Yazan, reply: Yanıtla, search: Ara, send: Gönder, missing: Aradığınız sayfa yok,
  more: Daha fazla, cookies: Bu site çerez kullanır., script: JavaScript'i açın., month: aylık, year: yıllık }
sorts: [Artan, Azalan, En eski]
legal: [Hakkımızda, İletişim, Gizlilik, Kullanım koşulları, Giriş yap, Yardım]
filler: [Bilgilerinizi kimseyle paylaşmayız., Hafta içi her gün yanınızdayız., İmzalamadan önce dikkatle okuyun., Geçen yıldan beri çok şey değişti.]
topics:
  jobs:
    section: Açık pozisyonlar
    tagline: Her şehirden güncel iş ilanları
    action: Hemen başvur
    title: "{variant}"
    variants: [Yazılım Geliştirici, Muhasebe Uzmanı, Depo Sorumlusu, Şoför, Satış Temsilcisi, Elektrik Teknisyeni, Hemşire, Proje Yöneticisi, Aşçı]
    labels: { price: Maaş, company: Firma, employment: Çalışma şekli, workplace: Çalışma yeri, location: Şehir }
    terms: { full-time: Tam zamanlı, part-time: Yarı zamanlı, temporary: Dönemsel, remote: Uzaktan, hybrid: Hibrit, on-site: İş yerinde }
    blurbs: [Ekibimize çalışma arkadaşı arıyoruz., Yemek ve servis sağlanır., Benzer görevde deneyim beklenir., Eğitim firmamızca verilir.]
    headlines: ["{subject} iş ilanları: {year} görünümü", "{amount} maaş nasıl istenir", "{subject} için başvuru ipuçları"]
    prose: ["{subject}: {year} yılında ortalama maaş {amount} oldu.", Kısa bir özgeçmiş daha çok okunur., Uzaktan çalışma ilanları artıyor.]
