name: 商品
keywords: [購物, 網購, 商城, 商品介紹, 商品規格, 商品特色, 商品編號, 購物車, 免運, 現貨, 庫存, 已售出, 數量, 宅配,
  超商取貨, 貨到付款, 付款方式, 運送方式, 鑑賞期, 退換貨, 保固, 公司貨, 行貨, 水貨, 折價券, 加價購, 送貨, 門市自取]
actions: [加入購物車, 放入購物車, 加入購物袋, 加入購物籃, 立即購買, 直接購買, 馬上購買, 我要購買, 立即結帳, 立即訂購,
  貨到通知, 到貨通知, 立即搶購, 我要出價]
against: [評測, 開箱文, 使用心得, 懶人包, 討論區, 論壇, 食譜, 作法, 訂房, 機票, 航班, 門票, 演唱會, 旅遊行程, 租借,
  新聞稿, 徵才, 租屋, 中古車, 驅動程式下載, 選購指南, 菜單, 餐廳, 資費方案, 中古機車, 二手機車, 二手遊艇, 露營車, 中古曳引機]
attributes:
  title:
    name: 商品名稱
    keywords: [商品名稱, 產品名稱, 品名, 貨品名稱]
  price:
    name: 價格
    keywords: [商品價格, 零售價]
  brand:
    name: 品牌
    keywords: [品牌, 廠牌, 品牌名稱, 製造商, 牌子]
  sku:
    name: 商品編號
    keywords: [商品編號, 產品編號, 貨號, 料號, 品號, 型號, 貨品編號]
  gtin:
    name: 條碼
    keywords: [條碼, 國際條碼, 商品條碼]
  availability:
    name: 庫存
    keywords: [庫存, 庫存狀態, 供貨狀況, 存貨]
    terms:
      in-stock: [有現貨, 現貨, 有貨, 尚有庫存, 庫存充足, 有存貨]
      out-of-stock: [缺貨, 售完, 售罄, 完售, 補貨中, 無庫存, 已下架, 沒有貨, 暫無存貨]
  condition:
    name: 狀況
    keywords: [商品新舊]
  seller:
    name: 賣家
    keywords: [賣家, 商店名稱, 店家, 商戶, 供應商]
  shipping:
    name: 運費
    keywords: [運費, 郵資, 送貨費, 配送費]
    rivals: [免運門檻, 退貨運費]
  image:
    name: 圖片
    keywords: [商品圖片]
  description:
    name: 商品介紹
    keywords: [商品介紹, 商品描述, 商品說明, 產品介紹]
