# What kinds of users prefer. Model-written; docs/app.md explains the keys.
neighbour:
  name: { en: Friend or neighbour, ar: صديق أو جار, cs: Přítel nebo soused, de: Freund oder Nachbar,
    el: Φίλος ή γείτονας, es: Amigo o vecino, fr: Ami ou voisin, id: Teman atau tetangga, it: Amico o vicino,
    ja: 友人・知人, ko: 친구 또는 이웃, nl: Vriend of buur, pl: Znajomy lub sąsiad, pt: Amigo ou vizinho, ru: Друг или сосед,
    tr: Dost veya komşu, uk: Друг або сусід, vi: Bạn bè hoặc hàng xóm, zh-Hans: 亲友邻里, zh-Hant: 親友鄰里 }
  preferences:
    - { attribute: died, direction: high, weight: 4 }
    - { attribute: funeral, direction: high, weight: 3 }
genealogist:
  name: { en: Family historian, ar: باحث في الأنساب, cs: Rodopisec, de: Ahnenforscher, el: Γενεαλόγος,
    es: Genealogista, fr: Généalogiste, id: Peneliti silsilah, it: Genealogista, ja: 家系研究者, ko: 가계 연구자,
    nl: Stamboomonderzoeker, pl: Genealog, pt: Genealogista, ru: Исследователь родословной, tr: Soy araştırmacısı,
    uk: Дослідник родоводу, vi: Người nghiên cứu gia phả, zh-Hans: 家谱研究者, zh-Hant: 族譜研究者 }
  preferences:
    - { attribute: born, direction: low, weight: 3 }
    - { attribute: age, direction: high, weight: 1 }
