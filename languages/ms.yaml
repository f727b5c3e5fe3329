name: Bahasa Melayu
borrows: [id]
numbers:
  8: [lapan]
multipliers:
  1000000: [juta, M]
  1000000000: [bilion]
currencies:
  MYR: [ringgit, ringgit Malaysia]
  BND: [dolar Brunei]
units:
  sqft: [kaki persegi, kps, kp]
  acre: [ekar]
  PS: [kuasa kuda]
  kmh: [km/j, kmsj]
  percent: [peratus]
durations:
  minute: [minit]
cues:
  next: [seterusnya, halaman seterusnya]
  previous: [sebelum]
  range: [sehingga]
  from: [bermula, bermula dari, serendah, sekurang-kurangnya]
  upTo: [sehingga, maksimum]
  negation: [tiada]
  today: [sebentar tadi]
  yesterday: [semalam]
  ago: [lepas, yang lepas]
  results: [hasil carian, keputusan carian, susun mengikut, susun ikut, isih, tapis, penapis, simpan carian, dijumpai,
    memaparkan]
  related: [iklan berkaitan, produk berkaitan, kereta serupa, hartanah serupa, jawatan berkaitan, anda mungkin suka,
    anda mungkin berminat, disyorkan untuk anda]
  sponsored: [ditaja, tajaan, iklan pilihan]
  article: [komen, tinggalkan komen, artikel berkaitan, berita berkaitan, disiarkan oleh, kongsi artikel]
  chrome: [log masuk, log keluar, akaun saya, laman utama, dasar privasi, terma dan syarat, soalan lazim, peta laman,
    hak cipta terpelihara, muat turun aplikasi]
  more: [butiran, lihat butiran, maklumat lanjut, baca lagi, lihat lagi, kongsi, kegemaran]
