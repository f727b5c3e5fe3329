name: Ürünler
keywords: [ürün, ürünler*, sepet, sepetim, alışveriş, kargo bedava, ücretsiz kargo, hızlı teslimat, aynı gün kargo,
  stok, stokta, taksit seçenekleri, ürün özellikleri, ürün açıklaması, ürün kodu, iade koşulları, garanti süresi,
  kapıda ödeme, KDV dahil, adet, çok satanlar, mağaza, tahmini teslimat]
actions: [sepete ekle, sepete at, hemen al, şimdi al, satın al, hemen satın al, sipariş ver, ön sipariş,
  gelince haber ver, stoğa gelince haber ver, satıcıya sor, mağazaya git, satıcıya git]
against: [incelemesi, inceleme yazısı, artıları ve eksileri, forum, forumu, tarifi, yemek tarifleri, yapılışı, otel,
  oteller*, uçak bileti, otobüs bileti, konser bileti, bilet al, rezervasyon, kiralık, kiralama, gecelik, tanıtıldı,
  iş ilanları, karşılaştırması, en iyi 10, menü fiyatları, menüsü, restoran*, biletleri, uçuşlar, fiyatlandırma,
  ikinci el motosiklet*, satılık motosiklet*, satılık tekne*, satılık karavan*, satılık traktör*, ikinci el traktör*]
attributes:
  brand:
    name: Marka
    keywords: [Marka, markası, üretici]
  sku:
    name: Ürün kodu
    keywords: [Ürün kodu, stok kodu, ürün no, model kodu, üretici kodu, parça no]
  gtin:
    name: Barkod
    keywords: [Barkod, barkod no, barkodu]
  availability:
    name: Stok durumu
    keywords: [Stok durumu, stok]
    terms:
      in-stock: [stokta, stokta var, stokta mevcut, stoktan teslim, mevcut]
      out-of-stock: [tükendi, stokta yok, stoklarda yok, mevcut değil, stokta kalmadı, temin edilemiyor, satışta değil]
  seller:
    name: Satıcı
    keywords: [Satıcı, mağaza, satıcı adı]
  shipping:
    name: Kargo
    keywords: [Kargo, kargo ücreti, kargo bedeli, teslimat ücreti, gönderim ücreti]
    rivals: [ve üzeri, üzeri alışveriş*, üzeri sipariş*]
