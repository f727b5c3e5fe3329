name: Hisse senetleri
keywords: [hisse*, borsa*, BIST, endeks*, işlem hacmi, piyasa değeri, temettü, F/K, PD/DD, seans, en çok artanlar,
  en çok azalanlar]
actions: [portföye ekle, takip listeme ekle, alarm kur]
against: [kripto para*, döviz kurları, altın fiyatları, yatırım fonları]
attributes:
  name:
    name: Şirket
    keywords: [Şirket, hisse adı, şirket adı]
  symbol:
    name: Sembol
    keywords: [Sembol, hisse kodu, kod]
  price:
    name: Son fiyat
    keywords: [Son fiyat, son, fiyat, kapanış]
    rivals: [açılış, en yüksek, en düşük, yüksek, düşük, önceki kapanış, dünkü kapanış, piyasa değeri, tavan, taban,
      alış, satış, hedef fiyat, AOF]
  change:
    name: Değişim
    keywords: [Değişim, fark, günlük değişim]
  volume:
    name: Hacim
    keywords: [Hacim, hacim (lot), işlem adedi, işlem miktarı, lot]
    rivals: [ortalama hacim, hacim (TL)]
