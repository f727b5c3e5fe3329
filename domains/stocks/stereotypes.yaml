# What kinds of users prefer. Model-written; docs/app.md explains the keys.
trader:
  name: { en: Trader, ar: متداول, cs: Obchodník, de: Trader, el: Επενδυτής ημέρας, es: Operador, fr: Trader,
    id: Trader, it: Trader, ja: トレーダー, ko: 트레이더, nl: Handelaar, pl: Trader, pt: Operador, ru: Трейдер, tr: Al-satçı,
    uk: Трейдер, vi: Nhà giao dịch, zh-Hans: 交易者, zh-Hant: 交易者 }
  preferences:
    - { attribute: volume, direction: high, weight: 4 }
    - { attribute: change, direction: high, weight: 3 }
contrarian:
  name: { en: Contrarian investor, ar: مستثمر معاكس للسوق, cs: Kontrariánský investor, de: Antizyklischer Anleger,
    el: Αντισυμβατικός επενδυτής, es: Inversor a contracorriente, fr: Investisseur à contre-courant,
    id: Investor kontrarian, it: Investitore contrarian, ja: 逆張り投資家, ko: 역발상 투자자, nl: Contraire belegger,
    pl: Inwestor kontrariański, pt: Investidor do contra, ru: Контртрендовый инвестор, tr: Ters yönlü yatırımcı,
    uk: Контртрендовий інвестор, vi: Nhà đầu tư ngược dòng, zh-Hans: 逆向投资者, zh-Hant: 逆向投資人 }
  preferences:
    - { attribute: change, direction: low, weight: 4 }
    - { attribute: volume, direction: high, weight: 1 }
