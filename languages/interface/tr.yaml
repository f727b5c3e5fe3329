# The app's text in Turkish. Model-written.

common:
  add: Ekle
  back: Geri
  cancel: İptal
  close: Kapat
  copy: Kopyala
  copied: Kopyalandı
  delete: Sil
  edit: Düzenle
  remove: Kaldır
  save: Kaydet
  saved: Kaydedildi
  retry: Tekrar dene
  loading: Yükleniyor…
  actions: İşlemler
  name: Ad
  domain: Alan
  attribute: Özellik
  value: Değer
  site: Site
  search: Ara
  menu: Menü
  skip: İçeriğe geç
  language: Dil
  currency: Para birimi
  units: Birimler
  automatic: Otomatik
  darkMode: Koyu tema
  signIn: Giriş yap
  token: Erişim anahtarı
  tokenHint: Bu sunucu, başlatılırken verilen anahtarı istiyor.

errors:
  title: Bir sorun oluştu
  offline: Sunucu yanıt vermiyor. Polyglean’in hâlâ çalıştığını kontrol edin.
  notFound: Böyle bir sayfa yok
  wrongToken: Bu anahtar bu sunucuya ait değil.

search:
  title: Tüm sitelerde kendi dilinizde arayın
  query: Sorgu
  placeholder: "Örneğin: {example}"
  useSuggestion: “{suggestion}” önerisini kullan
  reset: Sıfırla
  syntax: Sorgu nasıl yazılır?
  syntaxText: Özellikleri değerlerle karşılaştırın, koşulları {and}, {or}, {xor} ve {not} ile bağlayın, parantezle gruplayın. Her dili, para birimini ve ölçü birimini kullanabilirsiniz.
  builder: Sorgu oluşturucu
  condition: Koşul {number}
  comparison: Karşılaştırma
  connective: Bağlaç
  anyText: Herhangi bir metin
  hasValue: belirtilmiş
  addCondition: Koşul ekle
  group: Paranteze al
  regroup: Parantezleri taşı
  about: "{attribute} hakkında"
  calledOnPages: "Sayfalardaki adları: {words}"
  help:
    text: Sayfada yazıldığı haliyle metin.
    term: Her dilde eşleşir.
    number: Bir sayı.
    money: Bir tutar. Diğer para birimleri ve dönemler dönüştürülür.
    quantity: Bir ölçü. Diğer birimler dönüştürülür.
    date: Yıl, ay veya gün; örneğin 2025-03-31.
    phone: Bir telefon numarası.
    place: Bir şehrin veya bölgenin herhangi bir dildeki adı.
    image: Bir görsel.
  prefers: "{stereotype} tercihi: {preference}"
  low: düşük
  high: yüksek
  shun: "{value} değil"
  near: "{value} civarı"
  filters: Filtreler
  moreFilters: Diğer filtreler
  min: Min.
  max: Maks.
  period: Dönem
  anyPeriod: Tüm dönemler
  per: { hour: saatlik, day: günlük, week: haftalık, month: aylık, year: yıllık }
  showMore: Daha fazla göster
  showLess: Daha az göster
  includeGone: Kaldırılan ilanları da göster
  count: "{count, plural, one {# ilan} other {# ilan}}"
  removeCondition: "{condition} koşulunu kaldır"
  sort: Sırala
  sortDefault: Varsayılan sıralama
  sortBest: Bana en uygun
  sortNewest: Önce en yeni
  ascending: "{attribute}: artan"
  descending: "{attribute}: azalan"
  needsProfile: Size en uygun olanları görmek için tercihleri olan bir profil seçin.
  why: Neden size uygun?
  view: Görünüm
  cards: Kartlar
  table: Tablo
  charts: Grafikler
  export: Dışa aktar
  includeDuplicates: Yinelenenleri dahil et
  select: "Seç: {title}"
  selected: "{count, number} ilan seçildi"
  showSelected: Seçilenleri göster
  differences: Yalnızca farklar
  pages: Sayfalar
  previous: Önceki sayfa
  next: Sonraki sayfa
  noMatches: Sonuç bulunamadı
  noMatchesText: Bir koşulu kaldırın veya bir aralığı genişletin.
  noListings: Henüz ilan yok
  noListingsText: Bir site ekleyin, Polyglean ilanlarını toplasın.
  addSite: Site ekle
  converted: ≈ işareti, ilandaki para veya ölçü biriminden dönüştürülen değeri gösterir.
  rates: "Kurların tarihi: {date}."

listing:
  untitled: Başlıksız ilan
  gone: Kaldırıldı
  goneSince: Bu ilan {date} tarihinden beri sitesinde yayında değil.
  offers: "{count, plural, one {# teklif} other {# teklif}}"
  thisOffer: Bu teklif
  notSame: Aynı değil
  separated: İkisi artık ayrı gösteriliyor.
  source: "{site} sitesinde gör"
  details: Ayrıntılar
  original: Sayfadaki hali
  showOnPage: Kayıtlı sayfada göster
  storedPage: Kayıtlı sayfa
  storedPageText: "{date} tarihinde okunduğu hali. Her değer, bulunduğu yerde işaretlidir."
  firstSeen: İlk görülme
  lastSeen: Son görülme
  history: Geçmiş
  back: Yeniden yayında
  priceHistory: Fiyat geçmişi

market:
  title: Piyasa
  by: Gruplama
  listings: İlanlar
  median: Medyan
  lowerQuartile: Alt çeyrek
  upperQuartile: Üst çeyrek
  rest: Diğer veya belirtilmemiş
  middleHalf: Ortadaki yarı
  distribution: "{attribute}: dağılım"
  against: "{y} ve {x} ilişkisi"
  horizontal: Yatay eksen
  recurring: Aylık
  once: Tek seferlik
  noFigures: Bu ilanlarda gösterilecek sayısal veri yok.
  outliers: "Grafiğin dışında: {count, number}"
  standing: Fiyat analizi
  low: Piyasanın altında
  typical: Piyasa fiyatında
  high: Piyasanın üstünde
  cheaperThan: Benzer ilanların {share} kadarından daha düşük ({count, number} ilan karşılaştırıldı).
  dearerThan: Benzer ilanların {share} kadarından daha yüksek ({count, number} ilan karşılaştırıldı).
  comparedBy: Karşılaştırma ölçütleri

sources:
  title: Kaynaklar
  lead: İlanlarınızın alındığı siteler.
  files: Kayıtlı dosyalar
  addresses: Adresler
  addressesHint: Her satıra bir adres. Ana sayfa tüm siteyi, arama sayfası ise sonuçlarını kapsar.
  options: Diğer seçenekler
  delay: İstekler arası süre (saniye)
  maxPages: En fazla sayfa sayısı
  details: Her ilanın kendi sayfasını aç
  start: Başlat
  stop: Durdur
  resume: Sürdür
  refresh: Yenile
  state:
    waiting: Bekliyor
    running: Taranıyor
    imported: İçe aktarıldı
    complete: Tamamlandı
    partial: Bazı sayfalar alınamadı
    unfinished: Durduruldu
    blocked: Engellendi
    unreachable: Ulaşılamıyor
  progress: "Sayfa: {pages, number} · Yeni ilan: {added, number}"
  recordsFell: "Bulunan ilan sayısı {date} tarihinde düştü: {usual, number} iken {now, number} oldu."
  fieldFell: "{attribute} bilgisi olan ilanların oranı {date} tarihinde düştü: {usual, number, percent} iken {now, number, percent} oldu."
  fallText: Site değişmiş olabilir. Durum düzelene veya siz kabul edene kadar hiçbir ilan kaldırıldı olarak işaretlenmez.
  accept: Kabul et
  prune: Kaldırılan ilanları sil
  deleteTitle: "{site} silinsin mi?"
  deleteText: "{count, plural, one {# ilan ve geçmişi} other {# ilan ve geçmişleri}} kalıcı olarak silinecek."
  discover: Site keşfet
  directory: Bir site rehberi sayfası
  like: Bu sayfaya benzeyen siteler
  useSearch: Arama motoruna sor
  noSearch: Bunun için sunucuyu {one} veya {other} tanımlı olarak başlatın.
  discovered: Keşfedilen siteler
  checked: "{candidates, number} siteden {checked, number} tanesi incelendi, {fit, number} tanesi uygun"
  crawlAll: Tümünü tara

saved:
  title: Kayıtlı aramalar
  lead: Yeni ilanlardan ve fiyat düşüşlerinden haberdar olun.
  save: Aramayı kaydet
  none: Henüz kayıtlı arama yok
  noneText: Bir arama yapın, ardından “{button}” düğmesini seçin.
  whenNews: Yenilikler bir kaynak yenilendiğinde gelir. Bunun kendiliğinden olması için sunucuyu {option} ile başlatın.
  nothingYet: Henüz yeni bir şey yok
  match: Yeni
  cut: Fiyatı düştü
  more: Daha fazla göster
  feed: Atom akışı
  webhook: Webhook
  webhookHint: İsteğe bağlı. Her bildirim bu adrese de gönderilir.
  secret: İmza anahtarı
  secretOnce: Şimdi kopyalayın. Bir daha gösterilmez.
  newSecret: Yeni imza anahtarı oluştur
  undelivered: "{count, number} bildirim iletilmedi"
  deleteText: Arama, akışı ve bildirimleriyle birlikte silinir.

profiles:
  title: Profiller
  lead: Profil; dilinizi, para biriminizi ve zevkinizi saklar, sonuçların size göre sıralanmasını sağlar.
  profile: Profil
  guest: Misafir
  guestHint: Misafirken hakkınızda hiçbir şey öğrenilmez. Size uygun sonuçlar için bir profil oluşturun veya seçin.
  new: Yeni profil
  taken: Bu adda bir profil zaten var.
  deleteWarning: Profil, öğrendiği her şeyle birlikte silinecek.
  units: Birimler
  systems:
    usual: Dile göre
    metric: Metrik
    imperial: Mil, fit ve libre
  learns: Aramalarımdan ve açtığım ilanlardan öğren
  stereotypes: Kullanıcı tipleri
  stereotypesHint: Size benzeyen kişilerin tercihleriyle başlayın. Kullanıcı tipi, onu seçen profillerden de öğrenir.
  newStereotype: Yeni kullanıcı tipi
  restore: Özgün haline döndür
  preferences: Tercihlerim
  preferencesHint: Bunlar, kullanıcı tipinden ve öğrenilenlerden daha ağır basar.
  addPreference: Tercih ekle
  wish: İstek
  wishes:
    like: tercihen
    avoid: mümkünse olmasın
    low: düşük olsun
    high: yüksek olsun
    near: yaklaşık
  importance: Önem
  learned: Öğrenilenler
  nothingLearned: Burada henüz bir şey öğrenilmedi.
  erase: "{attribute} hakkında öğrenilenleri sil"
  eraseAll: Tüm öğrenilenleri sil

editor:
  title: Alanlar
  lead: Alan, bir kaydın neler içerdiğini ve sayfaların bunları her dilde nasıl adlandırdığını tanımlar.
  new: Yeni alan
  create: Oluştur
  samples: Örnek sayfalar
  samplesHint: İsteğe bağlı. Kaydedilmiş web sayfalarındaki kayıtlara göre özellikler önerilir.
  builtIn: Yerleşik
  own: Size ait
  broken: Hatalı
  attributeCount: "{count, plural, one {# özellik} other {# özellik}}"
  copyHint: Bu alan yerleşiktir. Kaydettiğinizde onun yerini alan, size ait bir kopya oluşturulur.
  readOnly: Bu alanın klasörü sunucuya verilmediği için değişiklikler kaydedilemiyor.
  unsaved: Kaydedilmemiş değişiklikler
  undo: Geri al
  discard: Değişikliklerden vazgeç
  conflict: "Bu sırada diskte değişenler: {files}"
  keepMine: Benim sürümümü koru
  attributes: Özellikler
  words: Kelimeler
  diagram: Şema
  files: Dosyalar
  addAttribute: Yeni özellik
  apply: Uygula
  type: Tür
  types:
    text: Metin
    term: Terim
    number: Sayı
    money: Tutar
    quantity: Ölçü
    date: Tarih
    phone: Telefon
    place: Yer
    image: Görsel
  like: Temel alınan
  likeHint: Yerleşik bir özelliğin ayarlarını ve tüm dillerdeki kelimelerini alır.
  terms: Terimler
  newTerm: Yeni terim
  termsHint: Her satıra bir terim. Bir terimi daha genel bir terimin altına almak için girintili yazın.
  names: Terimler özel addır
  many: Bir kayıtta birden fazla olabilir
  shared: Sayfa bunu tüm kayıtları için bir kez belirtebilir
  range: Makul değerler
  cardinality: Bir kayıtta kaç kez geçtiği
  frequency: Sıklık
  min: En az
  average: Ortalama
  max: En çok
  lists:
    topics: Anahtar kelimeler
    actions: Düğmeler
    against: Aleyhte kelimeler
    keywords: Etiketler
    rivals: Benzer değerlerin etiketleri
    counters: Sayıdan sonraki kelimeler
    markers: Değerin içindeki kelimeler
  wordsHint: Kelimeleri virgülle ayırın. Sondaki * her eke izin verir. Gri kelimeler devralınmıştır.
  everyLanguage: Tüm diller
  addLanguage: Dil ekle
  machineMade: Otomatik
  missing: Eksik
  onlyOpen: Yalnızca eksik ve otomatik olanlar
  translate: Çevir
  translateHint: Diğer dilleri otomatik olarak doldurur. İnsanların yazdıkları korunur.
  translated: "Çevrilen: {made, number}. Çevrilmeyen: {left, number}."
  has: içerir
  legend: Sayılar, bir özelliğin bir kayıtta kaç kez geçtiğini gösterir (en az:ortalama:en çok). Çift çizgi birden fazla değer demektir.
  download: İndir
  preview: Önizleme
  previewHint: Düzenlerken bu alanın neler çıkardığını görmek için bir sayfa seçin.
  upload: Yükle
  paste: HTML yapıştır
  stored: Kayıtlı sayfa
  recordCount: "{count, plural, one {# kayıt} other {# kayıt}}"
  recognized: Tanındı
  unrecognized: Bu sayfa alana ait olarak tanınmadı. Sayfanın dilinde anahtar kelimeler ekleyin.
  suggestions: Bu sayfadaki bilinmeyen kelimeler

label:
  title: Etiketleme
  lead: Sayfadan okunanları kontrol edin. Düzeltmeler o siteye hemen uygulanır ve alanı eğitir.
  empty: Henüz etiketlenecek sayfa yok
  emptyHint: Kayıtlı sayfalar arasından Polyglean seçsin ya da kaydettiğiniz bir sayfayı yükleyin.
  choose: Kayıtlı sayfalardan seç
  added: "{count, plural, =0 {Başka kayıtlı sayfa yok} one {# sayfa eklendi} other {# sayfa eklendi}}"
  correct: Bu sayfayı düzelt
  upload: Sayfa yükle
  address: Adres
  addressHint: Sayfanın alındığı adres. Siteyi ve ülkeyi belirler.
  page: Sayfa
  doubt: Belirsizlik
  labelled: Etiketlendi
  progress: "{done, number}/{count, number} etiketlendi"
  styles: Sayfanın kendi stilleri
  verdict: Sayfada ilan var mı?
  fit: İlan var
  unfit: İlan yok
  kind: Sayfa türü
  kinds:
    list: Liste
    detail: Tek ilan
  attributes: Özellikler
  record: Kayıt {number, number}/{count, number}
  previous: Önceki kayıt
  next: Sonraki kayıt
  addRecord: Kayıt ekle
  removeRecord: Bu kaydı kaldır
  corrected: Düzeltildi
  selectFirst: Sayfada bir değer seçin, ardından ilgili özelliğe tıklayın.
  take: Seçili metni {attribute} için kullan
  type: "{attribute} değerini yaz"
  typeHint: Sayfada olacağı gibi, ölçü veya para birimiyle yazın.
  clear: "{attribute} değerini temizle"
  absent: belirtilmemiş
  noValue: Bu metinde {attribute} için bir değer yok.
  apply: Diğer kayıtları da böyle düzelt
  applied: Diğer kayıtlar yeniden okundu.
  teach: Düzeltmelerimi bu sitenin diğer sayfalarında da kullan
  save: Kaydet ve devam et
  savedAndUpdated: "{count, plural, one {Kaydedildi. # kayıtlı ilan güncellendi.} other {Kaydedildi. # kayıtlı ilan güncellendi.}}"
  guidelines: Yönergeler
  rules:
    fit: Ana içeriği bir veya daha fazla teklif olan sayfada ilan vardır. Makalelerde, forumlarda ve ana sayfalarda ilan yoktur.
    records: Listede her teklif bir kayıttır. Bir teklifin kendi sayfasında benzer teklifleri dahil etmeyin.
    stated: Listenin üstündeki başlık dahil, yalnızca sayfada yazanı etiketleyin. Asla tahmin etmeyin.
    selection: Değeri ölçü veya para birimiyle birlikte, etiketi olmadan seçin.
    price: Fiyat, şu anda istenen tutardır; eski fiyat, taksit veya metrekare fiyatı değildir.
    complete: Kaydetmeden önce her kaydı kontrol edin. Kontrol etmeyeceğiniz özellikleri kapatın.
    teach: Birbirinden farklı iki kaydı düzeltin, diğerlerini Polyglean aynı şekilde düzeltsin.
