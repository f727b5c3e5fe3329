name: 房屋
keywords: [房屋, 租屋, 買屋, 售屋, 中古屋, 新成屋, 預售屋, 物件, 坪數, 權狀, 格局, 屋齡, 樓層, 管理費, 車位, 社區,
  公設比, 主建物, 捷運, 房東, 屋主, 仲介, 最短租期, 可開伙, 樓盤, 放盤, 租盤, 實用面積, 建築面積, 屋苑, 呎價, 樓齡,
  座向, 間隔, 校網, 地產代理]
actions: [預約看屋, 預約賞屋, 我要看屋, 預約睇樓, 聯絡房東, 聯絡屋主, 聯絡代理, 聯絡業主, 聯絡經紀人, 線上詢問,
  降價通知, 查詢樓盤]
against: [飯店, 酒店, 旅館, 民宿, 每晚, 訂房, 入住日期, 退房, 含早餐, 雙人房, 日租套房, 房市新聞, 樓市新聞, 房價走勢,
  成交行情, 成交紀錄, 房貸利率, 按揭指南, 購屋指南, 室內設計, 裝潢案例, 搬家公司, 辦公室出租, 店面頂讓, 寫字樓, 工商舖, 住宿, 旅遊, 度假, 渡假, 房價行情, 實價登錄, 統計, 房仲名錄, 找經紀人]
attributes:
  title:
    name: 標題
    keywords: [物件名稱, 案名, 樓盤名稱]
    markers: [套房, 雅房, 美寓, 美廈, 華廈, 透天, 電梯, 捷運, 採光, 邊間, 景觀, 兩房, 三房, 四房, 平車, 大樓, 大廈,
      花園, 屋苑, 筍盤, 海景, 高層, 中層, 低層, 連車位, 裝潢, 裝修, 出租, 出售, 急售]
  offer:
    name: 租售
    keywords: [租售, 租售類別, 交易類型]
    terms:
      rent: [出租, 租屋, 租盤, 放租, 招租, 租金, 月租, 分租, 租樓, 叫租]
      sale: [出售, 買屋, 售屋, 買房, 買樓, 售盤, 放售, 賣盤, 中古屋, 新成屋, 預售屋, 二手樓, 售價, 總價]
  price:
    name: 價格
    keywords: [總價, 售價, 租金, 月租, 月租金, 叫租, 放盤價]
    rivals: [單價, 每坪, 呎價, 呎租, 實呎, 建呎, 管理費, 押金, 按金, 車位價, 車位租金, 仲介費, 佣金, 差餉, 地租,
      印花稅, 釐印費, 房貸, 按揭, 每月供款, 自備款, 實價登錄, 成交價, 估價, 水費, 電費, 清潔費]
  area:
    name: 面積
    keywords: [坪數, 權狀坪數, 建坪, 建物坪數, 總坪數, 登記坪數, 使用坪數, 權狀, 實用面積, 實用, 面積]
    rivals: [建築面積, 地坪, 土地坪數, 土地面積, 基地面積, 主建物, 附屬建物, 共有部分, 共同使用, 公設, 車位坪數,
      車位面積, 陽台, 露台, 天台, 花園面積, 平台, 主+陽]
  rooms:
    name: 房間總數
    keywords: [房間總數]
    counters: [個房間]
    rivals: [總戶數, 單位總數]
  bedrooms:
    name: 房數
    keywords: [格局, 間隔, 房數, 睡房, 臥室, 房型]
    counters: [房, 睡房, 間睡房, 間臥室, 臥]
    terms:
      1: [開放式單位, 獨立套房]
    frames:
      - context: "\\b[1-9] ?[房室](?:\\(室\\))? ?\\d ?廳"
        extract: "^\\d"
  location:
    name: 地址
    keywords: [社區, 社區名稱, 屋苑, 物業地址, 座落]
    rivals: [分店, 門市, 分行, 生活機能]
    markers: [花園, 大廈, 苑, 邨, 座, 期]
  bathrooms:
    name: 衛浴
    keywords: [衛浴, 浴室, 洗手間, 廁所]
    counters: [衛, 衛浴, 浴, 浴室, 廁]
  type:
    name: 型態
    keywords: [型態, 房屋類型, 建物型態, 物業類型, 類型]
    rivals: [土地坪數, 土地面積, 土地持分, 含套房, 連套房]
    terms:
      apartment: [公寓, 電梯大樓, 華廈, 整層住家, 私人屋苑, 居屋, 唐樓, 洋樓, 單幢]
      studio: [套房, 獨立套房, 開放式單位]
      penthouse: [頂層特色戶, 頂層單位]
      maisonette: [樓中樓, 複式]
      house: [透天厝, 透天, 村屋, 洋房, 農舍]
      detached: [獨棟, 獨立屋]
      semi-detached: [雙併, 半獨立屋]
      terraced: [連棟, 排屋]
      villa: [別墅]
      bungalow: [平房]
      room: [雅房, 分租套房, 劏房, 床位]
      land: [土地, 建地, 農地, 地皮]
  floor:
    name: 樓層
    keywords: [樓層, 所在樓層, 出租樓層, 出售樓層]
    counters: [樓, 層, F]
    rivals: [總樓層, 樓高, 總樓高, 地上, 地下, 層高]
    frames:
      # 5F/12F, 5/12樓: the fifth floor of twelve
      - context: "\\b\\d{1,2} ?[F樓]? ?/ ?\\d{1,2} ?[F樓層]"
        extract: "^\\d+"
  features:
    name: 設備
    labels: { outdoors: 戶外, building: 大樓設施, interior: 室內 }
    keywords: [設備, 提供設備, 設施, 物業特色, 房屋特色]
    terms:
      balcony: [陽台, 露台]
      terrace: [露臺, 天台, 平台花園]
      garden: [庭院, 連花園, 私人花園]
      pool: [游泳池, 泳池]
      sea-view: [海景]
      parking: [車位, 停車位]
      garage: [車庫, 車房]
      lift: [電梯, 升降機]
      cellar: [地下室]
      step-free: [無障礙]
      new-build: [新成屋, 新建案, 一手樓, 新盤]
      furnished: [附家具, 附傢俱, 連傢俬, 包傢電, 連傢電, 全傢俬]
      fitted-kitchen: [系統廚具]
      air-conditioning: [冷氣]
      fireplace: [壁爐]
      underfloor-heating: [地暖]
      pets-allowed: [可養寵物, 可寵, 可養貓狗]
  contact:
    name: 聯絡電話
    keywords: [房東電話, 代理電話]
  image:
    name: 圖片
    keywords: [格局圖, 平面圖]
  description:
    name: 屋況介紹
    keywords: [屋況介紹, 屋況特色, 物件特色, 樓盤描述, 物業簡介]
