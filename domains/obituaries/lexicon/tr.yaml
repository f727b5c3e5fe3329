name: Vefat ilanları
keywords: [vefat*, vefat etmiştir, hakkın rahmetine, merhum, merhume, cenaze*, defnedil*, mezarlığı*, taziye*,
  başsağlığı, acı kaybımız, toprağa veril*, namazına müteakip, mekanı cennet olsun]
actions: [taziye mesajı gönder, başsağlığı dile, çelenk gönder]
against: [can kaybı, ölüm oranı, kimdir, veraset ilamı]
attributes:
  name:
    name: Adı soyadı
    keywords: [Adı soyadı, ad soyad, merhum, merhume]
  age:
    name: Yaş
    keywords: [Yaş, yaşı]
    counters: [yaşında, yaşındaki]
  born:
    name: Doğum tarihi
    keywords: [Doğum tarihi, doğum, doğumlu]
  died:
    name: Vefat tarihi
    keywords: [Vefat tarihi, ölüm tarihi, vefat etti, vefat etmiştir, hayatını kaybetti]
  funeral:
    name: Cenaze
    keywords: [Cenaze, cenazesi, defin tarihi, cenaze namazı, cenaze töreni, defnedilecektir]
