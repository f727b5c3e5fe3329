attributes:
  title:
    name: Judul
    keywords: [Judul, judul iklan]
  description:
    name: Deskripsi
    keywords: [Deskripsi, keterangan, deskripsi iklan, informasi tambahan, catatan penjual, ringkasan]
  image:
    name: Foto
    keywords: [Foto, gambar, galeri]
  price:
    name: Harga
    keywords: [Harga, hrg, harga jual, harga tunai, harga cash, harga sekarang, harga promo, harga spesial,
      harga diskon, harga nett, nego, bisa nego, termasuk PPN, sudah termasuk PPN, termasuk pajak]
    rivals: [harga normal, harga awal, harga asli, harga lama, harga coret, harga sebelumnya, harga pasaran,
      harga rata-rata, hemat, diskon, potongan, cicilan, cicil, angsuran, kredit, harga kredit, uang muka, DP, TDP,
      tanda jadi, biaya admin, sebelum pajak, belum termasuk PPN, ongkir, ongkos kirim, kupon, voucher, poin, koin,
      min. belanja, tanpa PPN, sebelum PPN, belum termasuk pajak]
  location:
    name: Lokasi
    keywords: [Lokasi, alamat, kota, wilayah, daerah, provinsi, kecamatan]
    markers: [jalan, Jl., Jln., gang, Gg., raya, blok, Kav., RT, RW, kelurahan, Kel., kecamatan, Kec., kabupaten, Kab.,
      kota, desa, provinsi, komplek, kompleks, perumahan, Perum, DKI, barat, timur, utara, selatan, pusat]
  contact:
    name: Telepon
    keywords: [Telepon, telp, tlp, no. telp, no. HP, nomor HP, WA, hubungi, hub., kontak]
  condition:
    name: Kondisi
    keywords: [Kondisi, kondisi barang]
    terms:
      new: [baru, masih segel, BNIB]
      used: [bekas, seken, seperti baru, pernah dipakai]
      refurbished: [rekondisi]
      damaged: [rusak, mati total, bekas tabrakan]
