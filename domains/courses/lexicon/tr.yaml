name: Dersler
keywords: [ders kodu, ders içeriği, ders içerikleri, ders kataloğu, ders planı, müfredat, AKTS, ön koşul*, yarıyıl*,
  seçmeli, zorunlu ders*, öğrenme çıktıları, dersin amacı]
actions: [derse kaydol, ders ekle]
against: [öğrenim ücretleri, taban puanları, özel ders]
attributes:
  title:
    name: Ders adı
    keywords: [Ders adı, dersin adı]
  code:
    name: Ders kodu
    keywords: [Ders kodu, dersin kodu, kodu]
  credits:
    name: Kredi
    keywords: [Kredi, kredisi, AKTS, AKTS kredisi, yerel kredi]
    counters: [kredi, kredilik, AKTS]
  prerequisites:
    name: Ön koşullar
    keywords: [Ön koşullar, ön koşul, önkoşul*, ön şart*]
  instructor:
    name: Öğretim üyesi
    keywords: [Öğretim üyesi, öğretim elemanı, öğretim görevlisi, dersi veren, dersi verenler, ders koordinatörü]
