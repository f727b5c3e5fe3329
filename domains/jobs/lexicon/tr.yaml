name: İş ilanları
keywords: [iş ilanı, iş ilanları, iş tanımı, genel nitelikler, aranan nitelikler, aday kriterleri, pozisyon*,
  açık pozisyonlar, kariyer, insan kaynakları, özgeçmiş*, çalışma şekli, tam zamanlı, yarı zamanlı, askerlik durumu,
  tecrübeli, deneyimli, yan haklar, görevlendirilmek üzere, takım arkadaşı, çalışma arkadaşları, eleman aranıyor,
  personel alımı, işveren, yol yemek, departman]
actions: [başvur, hemen başvur, şimdi başvur, ilana başvur, başvuru yap, kolay başvuru, hızlı başvur, CV gönder,
  özgeçmiş gönder, ilanı kaydet, başvuru formu]
against: [maaşları, ne kadar maaş alır, ortalama maaş, maaş hesaplama, maaş araştırması, CV örnekleri, CV örneği,
  özgeçmiş örneği, CV nasıl hazırlanır, iş arıyorum, kariyer rehberi, kariyer tavsiyeleri, mülakat soruları,
  çalışan yorumları, şirket değerlendirmeleri, nasıl olunur, ne iş yapar, kıdem tazminatı, iş kanunu,
  sertifika programı, özgeçmişler, CV havuzu, aday profili, iş arayanlar, maaşı ne kadar, maaşlar, istihdam büroları,
  danışmanlık firmaları, işveren yorumları, tavsiyeler, ipuçları]
attributes:
  title:
    name: Pozisyon
    keywords: [Pozisyon, pozisyon adı, unvan, görev, meslek]
    markers: [uzman*, müdür*, yönetici*, yönetmen*, direktör*, sorumlu, sorumlusu, eleman*, personel, personeli,
      temsilci*, danışman*, mühendis*, teknisyen*, tekniker*, operatör*, asistan*, yardımcı*, görevli*, yetkilisi, şef,
      şefi, amiri, lideri, koordinatör*, süpervizör*, stajyer*, çırak, çırağı, kalfa*, usta, ustası, işçi*, memur*,
      analist*, geliştirici*, yazılımcı*, programcı*, tasarımcı*, grafiker*, mimar, mimarı, muhasebe*, mali müşavir,
      denetçi*, avukat*, sekreter*, resepsiyonist, kasiyer*, tezgahtar*, satıcı, pazarlamacı*, plasiyer*, şoför*,
      sürücü, sürücüsü, kurye*, depocu*, paketleme, aşçı*, garson*, komi, barista, barmen, bulaşıkçı*, pastacı*,
      fırıncı*, kasap, hostes*, temizlikçi*, bekçi*, bakıcı*, hemşire*, doktor, doktoru, hekim*, eczacı*, ebe,
      laborant*, fizyoterapist*, psikolog*, diyetisyen*, veteriner, öğretmen*, eğitmen*, antrenör*, öğretim üyesi,
      tercüman*, çevirmen*, editör*, muhabir*, kaynakçı*, tornacı*, elektrikçi*, tesisatçı*, boyacı*, marangoz*,
      montajcı*, makineci*, ütücü*, terzi, modelist*, kuaför*, berber, estetisyen*, formen, kimyager*, biyolog,
      teknik ressam, bahçıvan*, vale, anketör*, aranıyor, alınacaktır, bay/bayan, K/E]
  company:
    name: Firma
    keywords: [Firma, firma adı, şirket, şirket adı, işveren, kurum]
    markers: [A.Ş., AŞ, Ltd. Şti., Şti., anonim şirketi, limited şirketi, San. ve Tic., San. Tic., sanayi, ticaret,
      holding, grup, grubu, bankası, hastanesi, üniversitesi, okulları, koleji, belediyesi, vakfı, danışmanlık,
      mağazacılık, lojistik, inşaat, turizm, gıda, tekstil]
  location:
    keywords: [çalışma yeri, iş yeri, görev yeri, çalışma adresi]
    markers: [uzaktan, tüm Türkiye, Türkiye geneli, yurt dışı, yurtdışı, (Avr.), (Asya)]
  salary:
    name: Maaş
    keywords: [Maaş, maaşı, ücret, net maaş, brüt maaş, net ücret, brüt ücret, maaş aralığı, aylık kazanç]
    rivals: [ortalama maaş, prim, ikramiye, yemek kartı, yemek ücreti, yol ücreti, yol yardımı, sermaye, ciro]
  employment:
    name: Çalışma şekli
    keywords: [Çalışma şekli, çalışma türü, çalışma tipi, istihdam türü, iş türü]
    terms:
      full-time: [tam zamanlı, tam gün]
      part-time: [yarı zamanlı, kısmi zamanlı, yarım gün]
      permanent: [sürekli, daimi, kadrolu, belirsiz süreli]
      temporary: [geçici, dönemsel, sezonluk, mevsimlik, belirli süreli, proje bazlı]
      freelance: [serbest zamanlı, serbest çalışan]
      internship: [staj, stajyer]
      apprenticeship: [çıraklık, çırak]
  workplace:
    name: Çalışma modeli
    keywords: [Çalışma modeli, çalışma tercihi, çalışma biçimi]
    terms:
      remote: [uzaktan, uzaktan çalışma, evden çalışma]
      hybrid: [hibrit, hibrit çalışma]
      on-site: [iş yerinde, işyerinde, ofisten, ofiste]
  posted:
    name: İlan tarihi
    keywords: [İlan tarihi, yayın tarihi, yayınlanma tarihi, yayınlandı, eklenme tarihi, güncellendi]
    rivals: [son başvuru, son başvuru tarihi, bitiş tarihi, başlama tarihi, işe başlama, sınav tarihi, kuruluş]
  education:
    name: Eğitim seviyesi
    keywords: [Eğitim seviyesi, eğitim durumu, öğrenim durumu, eğitim]
    terms:
      secondary: [lise, ortaöğretim]
      vocational: [meslek lisesi, ön lisans, önlisans, meslek yüksekokulu, MYO]
      bachelor: [lisans, üniversite mezunu, üniversite (mezun)]
      master: [yüksek lisans]
      doctorate: [doktora]
  experience:
    name: Deneyim
    keywords: [Deneyim, tecrübe, pozisyon seviyesi, deneyim düzeyi]
    terms:
      entry: [yeni mezun, deneyimsiz, tecrübesiz, yeni başlayan, yetiştirilmek üzere]
      junior: [uzman yardımcısı]
      mid: [orta düzey, orta seviye]
      senior: [kıdemli]
      lead: [takım lideri, ekip lideri, üst düzey yönetici]
  skills:
    name: Yetkinlikler
    keywords: [Yetkinlikler, beceriler, yetenekler, aranan nitelikler]
  description:
    keywords: [iş tanımı, görev tanımı, genel nitelikler ve iş tanımı]
