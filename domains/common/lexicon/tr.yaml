attributes:
  title:
    name: Başlık
    keywords: [Başlık, ilan başlığı]
  description:
    name: Açıklama
    keywords: [Açıklama, açıklamalar, açıklaması, ilan açıklaması, ilan detayı, genel bilgi, genel bakış]
  image:
    name: Fotoğraf
    keywords: [Fotoğraf, fotoğraflar, resim, resimler, görsel]
  price:
    name: Fiyat
    keywords: [Fiyat, fiyatı, satış fiyatı, peşin fiyat, peşin fiyatı, nakit fiyatı, indirimli fiyat, güncel fiyat,
      internet fiyatı, KDV dahil, bedeli, KDV dahil fiyat*, vergiler dahil]
    rivals: [eski fiyat, önceki fiyat, liste fiyatı, piyasa fiyatı, piyasa değeri, ortalama fiyat, tavsiye edilen,
      yerine, indirim, kazancınız, tasarruf, taksit*, aylık ödeme, kredi, kredisi, finansman, peşinat*, kapora,
      depozito, hizmet bedeli, KDV hariç, kargo, kupon*, puan, havale ile, havale fiyatı, ve üzeri,
      son 30 günün en düşük, KDV'siz, KDV hariç fiyat*, vergiler hariç]
  location:
    name: Konum
    keywords: [Konum, adres, adresi, il, ilçe, il / ilçe, şehir, semt, mahalle, lokasyon, bölge, bulunduğu yer]
    markers: [mahallesi, mah., mh., caddesi, cadde, cad., cd., sokak, sokağı, sok., sk., bulvarı, bulv., blv., sitesi,
      köyü, ilçesi, mevkii, meydanı, merkez, beldesi, OSB, Anadolu Yakası, Avrupa Yakası]
  contact:
    name: Telefon
    keywords: [Telefon, tel, cep, cep telefonu, iş telefonu, sabit telefon, GSM, irtibat, iletişim]
  condition:
    name: Durum
    keywords: [Durum, durumu, ürün durumu, kullanım durumu]
    terms:
      new: [sıfır, yeni, kullanılmamış, kapalı kutu]
      used: [ikinci el, "2. el", "2el", kullanılmış, az kullanılmış, sıfır gibi, sıfır ayarında, yeni gibi]
      refurbished: [yenilenmiş]
      damaged: [hasarlı, kazalı, arızalı, pert]
