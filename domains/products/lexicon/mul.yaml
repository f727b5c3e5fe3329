attributes:
  brand:
    terms:
      Acer: [エイサー, 宏碁, 에이서, Асер, أيسر, ایسر]
      Alienware: [エイリアンウェア, 外星人]
      Apple: [アップル, 苹果, 蘋果, 애플, Эппл, آبل, اپل, אפל]
      Asus: [エイスース, 华硕, 華碩, 에이수스, 아수스, Асус, أسوس, ایسوس, אסוס]
      Dell: [デル, 戴尔, 戴爾, Делл, ديل]
      Dynabook: [ダイナブック]
      Fujitsu: [Fujitsu Siemens, 富士通, 후지쯔]
      Gigabyte: [技嘉, 기가바이트]
      Haier: [海尔, 海爾, ハイアール]
      Hansung: [한성컴퓨터]
      Hasee: [神舟]
      Honor: [荣耀, 榮耀]
      HP: [Hewlett-Packard, ヒューレット・パッカード, 惠普, إتش بي, اچ پی]
      Huawei: [ファーウェイ, 华为, 華為, 화웨이, Хуавей, هواوي]
      Lenovo: [レノボ, 联想, 聯想, 레노버, Леново, لينوفو, لنوو, לנובו]
      LG: [엘지, إل جي, ال جی]
      Machenike: [机械师]
      Mechrevo: [机械革命]
      Microsoft: [マイクロソフト, 微软, 微軟, 마이크로소프트, مايكروسوفت]
      Mouse Computer: [マウスコンピューター]
      MSI: [微星, ام اس آی]
      Panasonic: [パナソニック, 松下, 國際牌, 파나소닉]
      Philips: [フィリップス, 飞利浦, 飛利浦, 필립스, فيليبس]
      Razer: [雷蛇]
      Samsung: [サムスン, 三星, 삼성, Самсунг, سامسونج, سامسونگ, סמסונג]
      Sony: [ソニー, 索尼, 소니, Сони, سوني]
      Thunderobot: [雷神]
      Toshiba: [東芝, 东芝, 도시바, Тошиба, توشيبا]
      Xiaomi: [シャオミ, 小米, 샤오미, Сяоми, شاومي, شیائومی]
  sku:
    keywords: [SKU, MPN, P/N]
  gtin:
    keywords: [GTIN, EAN, UPC, ISBN]
    frames:
      # Only after its label: a bare run of digits may be a phone or order number.
      - extract: '\b(?:GTIN|EAN|UPC|JAN|ISBN)(?:-?(?:8|1[234]))?(?:[ -]?(?:[Cc]ode|コード))?[ :#]{1,3}(\d{12,14}|\d{8}|97[89](?:-?\d){10})\b'
        substitute: { '-': '' }
        ignoreCase: false
  availability:
    # schema.org's ItemAvailability
    terms:
      in-stock: [InStock, LimitedAvailability, InStoreOnly, OnlineOnly]
      out-of-stock: [OutOfStock, SoldOut]
