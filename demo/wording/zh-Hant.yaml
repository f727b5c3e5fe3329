language: zh-Hant
locale: zh-TW
ui: { home: 首頁, next: 下一頁, previous: 上一頁, results: "共 # 筆結果", sort: 排序, upTo: "#以下", details: 詳細資料, related: 相似物件,
  featured: 精選, print: 列印, news: 房市新聞, forum: 討論區, calendar: 活動, partners: 友站連結, comments: 則留言, by: 作者,
  reply: 回覆, search: 搜尋, send: 送出, missing: 找不到網頁, more: 載入更多, cookies: 本網站使用 Cookie。,
  script: 請啟用 JavaScript。, month: /月, year: /年 }
sorts: [價格由低到高, 價格由高到低, 由舊到新]
legal: [關於我們, 聯絡我們, 隱私權政策, 服務條款, 會員登入, 常見問題]
filler: [未經您的同意，我們不會將資料提供給他人。, 我們的團隊會在上班時間回覆您的問題。, 簽約之前請仔細閱讀每一項條款。, 從去年春天以來，情況已經有很大的變化。]
units: { ping: 坪 }
topics:
  homes:
    section: 買屋租屋
    tagline: 全台房屋出售與出租物件，買屋租屋都方便
    action: 預約看屋
    title: "{variant}{bedrooms}房{type}{offer}"
    variants: [近捷運, 公園第一排, 採光佳, 全新裝潢, 明星學區, 靜巷, 高樓層景觀]
    labels: { price: 價格, offer: 類別, type: 型態, area: 坪數, bedrooms: 格局, bathrooms: 衛浴, location: 地址 }
    brief: { bedrooms: "#房" }
    terms: { rent: 出租, sale: 出售, apartment: 公寓, house: 透天厝 }
    blurbs: [生活機能完善。, 屋況良好，可立即入住。, 鄰近學校與市場。, 格局方正，通風良好。]
    headlines: ["{year}年{subject}房價走勢", "{amount}在{subject}能住什麼房子", "{subject}租屋注意事項"]
    prose: ["{subject}在{year}年的平均行情約為{amount}。", 專家認為兩房產品仍然供不應求。, 房貸利率是影響買氣的關鍵。]
