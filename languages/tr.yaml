name: Türkçe
numbers:
  1: [bir, tek]
  2: [iki, çift]
  3: [üç]
  4: [dört]
  5: [beş]
  6: [altı]
  7: [yedi]
  8: [sekiz]
  9: [dokuz]
  10: ["on"]
multipliers:
  1000: [bin]
  1000000: [milyon, mn]
  1000000000: [milyar, mlr, mr]
currencies:
  TRY: [TL, Türk Lirası, lira, liradan, liraya, YTL, Yeni Türk Lirası]
  USD: [dolar, Amerikan Doları, ABD Doları]
  EUR: [avro, euro]
  GBP: [sterlin, İngiliz Sterlini, stg]
  CHF: [İsviçre Frangı]
units:
  km: [kilometre, kilometrede, kmde]
  mi: [mil]
  m: [metre, mt]
  cm: [santimetre, santim]
  in: [inç]
  m2: [metrekare, metre kare, metrekarelik, mt2]
  ha: [hektar]
  MB: [megabayt]
  GB: [gigabayt]
  TB: [terabayt]
  kW: [kilovat]
  PS: [beygir, beygir gücü, BG]
  GHz: [gigahertz]
  MHz: [megahertz]
  kg: [kilogram, kilo]
  g: [gram, gr]
  l: [litre, lt]
  cc: [santimetreküp]
  kmh: [km/s, km/sa, km/saat]
periods:
  hour: [saatlik, saat başı, saatlik ücret]
  day: [günlük, günde, gecelik, yevmiye]
  week: [haftalık, haftada]
  month: [aylık, ayda, aylık kira, aylık maaş]
  year: [yıllık, senelik, yılda, yıllık kira]
durations:
  minute: [dakika, dk, dak]
  hour: [saat, sa]
  day: [gün]
  week: [hafta]
  month: [ay]
  year: [yıl, sene]
cues:
  next: [sonraki, sonraki sayfa, ileri, daha fazla yükle, daha fazla ürün göster]
  previous: [önceki, önceki sayfa, geri]
  range: [ile, ila]
  from: [başlayan, başlayan fiyatlarla, itibaren, en az, ve üzeri, asgari]
  upTo: [kadar, en fazla, en çok, ve altı, azami, varan]
  per: [başına, başı]
  negation: [yok, değil, hayır, olmadan, yoktur, hariç]
  today: [bugün, az önce, şimdi]
  yesterday: [dün]
  ago: [önce, evvel]
  results: [arama sonuçları, sonuç bulundu, ilan bulundu, ürün bulundu, sonuç listeleniyor, sırala, sıralama,
    gelişmiş sıralama, akıllı sıralama, filtrele, filtreler, filtreleri temizle, detaylı arama, aramayı kaydet,
    aramayı daralt, fiyata göre, tarihe göre, artan fiyat, azalan fiyat, en yeniler, sayfa başına, liste görünümü]
  related: [benzer ilanlar, benzer ürünler, benzer araçlar, benzer iş ilanları, benzer evler, ilgili ürünler,
    ilgili ilanlar, ilginizi çekebilir, ilginizi çekebilecek, ilgini çekebilecek, bunlar da ilginizi çekebilir,
    beğenebileceğiniz, son gezdikleriniz, son baktıklarınız, son görüntülenenler, önerilen ürünler, önerilen ilanlar,
    sizin için seçtiklerimiz, diğer ilanları, birlikte alınanlar, bu ürünü alanlar, bu ürüne bakanlar]
  sponsored: [sponsorlu, reklam, öne çıkan, öne çıkan ilan, vitrin, vitrin ilanı, üst sıradayım]
  article: [yorumlar, yorum yap, yorum yaz, bir yanıt yazın, yanıtla, cevapla, cevap yaz, alıntı, yazar, yazan, editör,
    okuma süresi, etiketler, ilgili haberler, ilgili yazılar, son dakika, köşe yazısı, mesaj sayısı, üyelik tarihi,
    konuyu başlatan]
  chrome: [giriş yap, üye girişi, üye ol, kayıt ol, hesap aç, hesabım, çıkış yap, ana sayfa, anasayfa, hakkımızda,
    bize ulaşın, gizlilik politikası, çerez politikası, kullanım koşulları, üyelik sözleşmesi, KVKK, aydınlatma metni,
    sıkça sorulan sorular, yardım, site haritası, tüm hakları saklıdır, bizi takip edin, ücretsiz ilan ver,
    şifremi unuttum]
  more: [detay, detaylar, detaylı bilgi, detayları gör, ayrıntılar, incele, ilanı incele, ürünü incele, ilana git,
    devamı, devamını oku, daha fazla, kaydet, karşılaştır, favorilere ekle, favorilerime ekle, hızlı bakış, paylaş]
query:
  operators:
    and: [VE]
    or: [VEYA, YA DA]
    xor: [ÖZEL VEYA, ÖZELVEYA]
    not: [DEĞİL]
    "=": [eşittir]
    "!=": [eşit değildir]
    "<": [küçüktür]
    "<=": [en fazla, en çok]
    ">": [büyüktür]
    ">=": [en az]
    between: [arasında]
    in: [şunlardan biri]
    contains: [içerir]
    has: [mevcut]
  afterValue:
    "!=": [değil]
    "<": [altı, altında, öncesi]
    "<=": [ve altı]
    ">": [üzeri, üstü, üzerinde, sonrası]
    ">=": [ve üzeri, ve üstü]
    between: [arası, arasında]
    contains: [içeren]
  plainWords: [not, has]
  linkers: [için, bir]
  timeWords: [öncesi, sonrası]
  attributes:
    site: [Site]
    url: [Bağlantı]
    country: [Ülke]
    language: [Dil]
    firstSeen: [İlk görülme]
    lastSeen: [Son görülme]
    status: [İlan durumu]
    group: [Kopya grubu]
  terms: { active: [yayında], gone: [kaldırıldı] }
  units:
    in: [inç]
    mi: [mil]
    PS: [BG]
  messages:
    noDomain: “{text}” diye bir alan yok.
    noAttribute: “{text}” diye bir özellik yok.
    noValue: “{text}”, {attribute} için bir değer değil.
    unknownName: "{attribute}: “{text}” bilinen bir ad değil."
    didYouMean: "Şunu mu demek istediniz: “{name}”?"
    chooseFrom: "Seçenekler: {names}."
    noRate: “{text}” için döviz kuru yok.
    tooLong: Bir sorgu en fazla {limit} karakter olabilir.
    tooDeep: Bir sorgu en fazla {limit} düzey iç içe olabilir.
    tooMany: Sorguda çok fazla sözcük ve değer var. Bazılarını çıkarın.
    notClosed: Bu {text} kapatılmamış.
    notOpened: Bu {text} açılmamış.
    misplaced: “{text}” burada olamaz. İşaret içeren metni tırnak, listeyi parantez içine alın.
    missingCondition: Burada bir koşul eksik.
    missingAttribute: Burada bir özellik eksik.
    missingValue: Burada bir değer eksik.
    missingWord: Burada “{text}” eksik.
    wrongOperator: “{text}”, {attribute} için kullanılamaz.
    expected: "{attribute} için “{text}” değil, {example} gibi bir değer gerekir."
    ambiguous: “{text}” iki türlü okunabilir. {first} veya {second} yazın.
    listOrNumber: Bu tek sayı mı, birkaç sayı mı? Listede her virgülden sonra boşluk bırakın.
    backwardRange: Bu aralık başlamadan bitiyor.
    assumed: "{attribute}: “{text}”, {value} olarak alındı."
    matches: "İlan sayısı: {count}"
    converted: "≈ dönüştürülmüş değerleri gösterir. Kurların tarihi: {date}."
    otherFormats: "diğer biçimlerde ayrıca: {names}"
