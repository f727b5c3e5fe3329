name: Hartanah
keywords: [hartanah, rumah untuk dijual, rumah sewa, bilik tidur, bilik air, pangsapuri, pegangan bebas, pajakan,
  lot bumi, keluasan]
actions: [hubungi ejen, hubungi tuan rumah]
against: [inap desa, tetamu, daftar masuk, tempah bilik, laporan pasaran, percutian, penginapan, trend harga,
  direktori ejen]
attributes:
  offer:
    terms:
      rent: [untuk disewa, sewaan, sewa bulanan]
      sale: [untuk dijual, jualan, lelong]
  price:
    keywords: [kadar sewa, sewa bulanan]
    rivals: [yuran penyelenggaraan, cagaran, cukai pintu, cukai tanah, yuran guaman, komisen, sekaki persegi]
  area:
    name: Keluasan
    keywords: [Keluasan, saiz, keluasan binaan, luas binaan, saiz binaan, keluasan lantai]
    rivals: [keluasan tanah, saiz tanah, saiz lot]
  bedrooms:
    name: Bilik tidur
    keywords: [Bilik tidur, bilangan bilik]
    counters: [bilik tidur, bilik]
  bathrooms:
    name: Bilik air
    keywords: [Bilik air, bilik mandi, tandas]
    counters: [bilik air, bilik mandi, tandas]
  type:
    name: Jenis hartanah
    keywords: [Jenis hartanah]
    terms:
      apartment: [pangsapuri, apartmen, rumah pangsa, kondo]
      detached: [rumah sesebuah, banglo]
      semi-detached: [rumah berkembar, semi-D]
      terraced: [rumah teres, teres]
      room: [bilik sewa, bilik untuk disewa]
      land: [tanah lot, lot tanah]
  floor:
    name: Tingkat
    keywords: [Tingkat, aras]
    terms:
      0: [tingkat bawah]
