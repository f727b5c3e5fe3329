name: Berita duka
keywords: [berita duka, duka cita, dukacita, obituari, meninggal dunia, wafat, almarhum*, mendiang, telah berpulang,
  rumah duka, dimakamkan, disemayamkan, dikremasi, jenazah, belasungkawa, innalillahi]
actions: [kirim ucapan duka, kirim karangan bunga]
against: [angka kematian, korban tewas, akta kematian]
attributes:
  name:
    name: Nama
    keywords: [Nama, almarhum, almarhumah]
  age:
    name: Usia
    keywords: [Usia, umur, dalam usia, tutup usia]
    counters: [tahun, thn]
  born:
    name: Tanggal lahir
    keywords: [Tanggal lahir, lahir]
  died:
    name: Tanggal wafat
    keywords: [Tanggal wafat, wafat, meninggal, meninggal dunia, berpulang]
  funeral:
    name: Pemakaman
    keywords: [Pemakaman, dimakamkan, dikebumikan, kremasi, dikremasi]
