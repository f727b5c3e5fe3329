attributes:
  description:
    name: Опис
    keywords: [опис]
  price:
    name: Цена
    keywords: [цена, са ПДВ-ом]
    rivals: [стара цена, попуст, уштеда, рата, депозит, без ПДВ-а, достава]
  location:
    name: Локација
    keywords: [локација, адреса, место, град, општина]
    markers: [улица, ул., булевар, трг, насеље, општина]
  contact:
    name: Телефон
    keywords: [телефон, тел.]
