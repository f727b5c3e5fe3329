# What kinds of users prefer. Model-written; docs/app.md explains the keys.
bargain-hunter:
  name: { en: Bargain hunter, ar: صائد الصفقات, cs: Lovec slev, de: Schnäppchenjäger, el: Κυνηγός ευκαιριών,
    es: Cazador de ofertas, fr: Chasseur de bonnes affaires, id: Pemburu diskon, it: Cacciatore di affari,
    ja: お買い得重視, ko: 알뜰 구매자, nl: Koopjesjager, pl: Łowca okazji, pt: Caçador de ofertas, ru: Охотник за скидками,
    tr: Fırsat avcısı, uk: Мисливець за знижками, vi: Người săn hàng rẻ, zh-Hans: 精打细算, zh-Hant: 精打細算 }
  preferences:
    - { attribute: price, direction: low, weight: 5 }
    - { attribute: shipping, direction: low, weight: 2 }
    - { attribute: condition, value: refurbished, weight: 1 }
    - { attribute: availability, value: in-stock, weight: 2 }
careful-buyer:
  name: { en: Careful buyer, ar: مشترٍ حريص, cs: Opatrný kupující, de: Vorsichtiger Käufer,
    el: Προσεκτικός αγοραστής, es: Comprador prudente, fr: Acheteur prudent, id: Pembeli cermat,
    it: Acquirente prudente, ja: 安心重視, ko: 신중한 구매자, nl: Voorzichtige koper, pl: Ostrożny kupujący,
    pt: Comprador cauteloso, ru: Осторожный покупатель, tr: Temkinli alıcı, uk: Обережний покупець,
    vi: Người mua cẩn thận, zh-Hans: 稳妥买家, zh-Hant: 謹慎買家 }
  preferences:
    - { attribute: condition, value: new, weight: 4 }
    - { attribute: availability, value: in-stock, weight: 4 }
    - { attribute: price, direction: low, weight: 1 }
