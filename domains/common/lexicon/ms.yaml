attributes:
  title:
    name: Tajuk
    keywords: [Tajuk]
  description:
    name: Penerangan
    keywords: [Penerangan, huraian, butiran, perihal]
  price:
    name: Harga
    keywords: [Harga, harga jualan, harga tawaran, harga promosi, boleh runding, termasuk SST, termasuk cukai]
    rivals: [harga asal, harga biasa, harga pasaran, jimat, diskaun, rebat, ansuran, bayaran bulanan, wang pendahuluan,
      bayaran muka, pinjaman, yuran, cukai, penghantaran, baucar, tidak termasuk SST, tidak termasuk cukai,
      sebelum cukai]
  location:
    name: Lokasi
    keywords: [Lokasi, negeri, bandar, kawasan]
    markers: [lorong, taman, kampung, bandar, seksyen, persiaran, lebuh, mukim, presint, Wilayah Persekutuan]
  contact:
    name: Telefon
    keywords: [Telefon, no. telefon, nombor telefon, telefon bimbit]
  condition:
    name: Keadaan
    keywords: [Keadaan]
    terms:
      new: [baharu]
      used: [terpakai]
      refurbished: [diperbaharui, baik pulih]
      damaged: [rosak]
