name: 繁體中文
numbers:
  1: [一, 單]
  2: [二, 兩, 雙]
  3: [三]
  4: [四]
  5: [五]
  6: [六]
  7: [七]
  8: [八]
  9: [九]
  10: [十]
multipliers:
  1000: [千, 仟]
  10000: [萬, 万]
  1000000: [百萬]
  10000000: [千萬]
  100000000: [億]
  1000000000000: [兆]
currencies:
  TWD: [元, 新台幣, 新臺幣, 台幣, 臺幣, 塊, NTD]
  HKD: [港幣, 港元, 元, 蚊, 港紙]
  CNY: [人民幣, 元]
  USD: [美元, 美金]
  EUR: [歐元]
  GBP: [英鎊]
  JPY: [日圓, 日幣, 日元]
  KRW: [韓元, 韓圜]
  SGD: [新加坡幣, 坡幣]
  MYR: [馬幣]
  AUD: [澳幣, 澳元]
  CAD: [加幣, 加元]
  THB: [泰銖]
units:
  km: [公里, 千米]
  mi: [英里, 英哩, 哩]
  m: [公尺, 米]
  cm: [公分, 厘米]
  in: [吋, 英吋, 寸, 英寸]
  m2: [平方公尺, 平方米, 平米]
  sqft: [呎, 平方呎, 平方英呎, 平方尺, 尺]
  ping: [坪]
  ha: [公頃]
  acre: [英畝]
  GB: [G]
  TB: [T]
  kW: [千瓦, 瓩]
  PS: [馬力, 匹]
  GHz: [吉赫]
  MHz: [兆赫]
  kg: [公斤, 千克]
  g: [公克, 克]
  lb: [磅]
  l: [公升, 升]
  cc: [毫升, c.c.]
  kmh: [公里/小時, 公里/時]
  mph: [英里/小時]
periods:
  hour: [時薪, 每小時]
  day: [日薪, 每日, 每天, 日租]
  week: [週薪, 周薪, 每週, 每周]
  month: [月薪, 每月, 月租, 月租金, 月付, 月入, 月繳, 月領]
  year: [年薪, 每年, 年租, 年收入]
durations:
  minute: [分鐘]
  hour: [小時, 個小時, 時]
  day: [天, 日]
  week: [週, 周, 星期, 個星期]
  month: [個月, 月]
  year: [年]
cues:
  next: [下一頁, 下頁, 後一頁]
  previous: [上一頁, 上頁, 前一頁]
  results: [搜尋結果, 搜索結果, 查詢結果, 篩選, 篩選條件, 排序, 預設排序, 綜合排名, 最新刊登, 最新上架, 最近更新,
    由低到高, 由高到低, 低至高, 高至低, 共找到, 筆資料, 筆結果, 項結果, 個結果, 個樓盤, 清除條件, 進階搜尋, 更多條件,
    每頁顯示, 符合條件, 最末頁, 最後一頁]
  related: [猜你喜歡, 為您推薦, 為你推薦, 你可能也喜歡, 您可能也喜歡, 你可能有興趣, 您可能有興趣, 你可能感興趣,
    相關商品, 相似商品, 推薦商品, 別人也看, 別人也買, 看了此商品的人, 最近瀏覽, 瀏覽紀錄, 瀏覽記錄, 相似物件, 推薦物件,
    附近物件, 同社區物件, 類似樓盤, 相似樓盤, 同區樓盤, 相似工作, 類似職缺, 推薦職缺, 其他職缺, 類似職位, 相似車款,
    推薦車輛, 其他車輛]
  sponsored: [廣告, 贊助, 置頂, 精選, 推廣, 焦點, 黃金曝光, 優選, 急徵]
  article: [留言, 發表留言, 回覆, 回應, 作者, 責任編輯, 記者, 報導, 報道, 發表於, 樓主, 引言, 發文, 討論區, 上一篇,
    下一篇, 延伸閱讀, 相關文章, 相關新聞, 熱門文章, 文章分類, 本文, 轉載, 部落格, 撰文]
  chrome: [登入, 登出, 註冊, 加入會員, 會員中心, 首頁, 主頁, 關於我們, 聯絡我們, 隱私權政策, 隱私權聲明, 私隱政策,
    服務條款, 使用條款, 條款及細則, 免責聲明, 常見問題, 客服中心, 網站地圖, 網站導覽, 版權所有, 回到頂端, 回頁首,
    下載APP, 意見反映, 訂閱電子報, 廣告刊登]
  more: [查看詳情, 詳情, 詳細資料, 詳細資訊, 詳細內容, 了解更多, 瞭解更多, 看更多, 查看更多, 繼續閱讀, 閱讀更多, 收藏,
    加入收藏, 加入追蹤, 加入最愛, 儲存, 比較, 加入比較, 分享]
  range: [至, 到, "~"]
  from: [起, 以上, 最低, 低至]
  upTo: [以下, 以內, 最高, 高達, 上看]
  per: [每]
  negation: [無, 沒有, 不含, 不可, 不設, 不連, 不支援, 冇]
  today: [今天, 今日, 剛剛]
  yesterday: [昨天, 昨日, 尋日]
  ago: [前, 以前, 之前]
query:
  operators:
    and: [和, 且, 並且, 而且, 與]
    or: [或, 或者]
    xor: [異或]
    not: [非]
    "=": [等於, 是, 為]
    "!=": [不等於, 不是]
    "<": [小於, 低於, 少於, 早於]
    "<=": [不超過, 小於等於, 至多, 不大於, 不高於]
    ">": [大於, 高於, 超過, 多於, 晚於]
    ">=": [不低於, 大於等於, 至少, 不小於, 不少於]
    between: [介於]
    in: [屬於]
    contains: [包含, 含有]
    has: [具有]
  afterValue:
    "!=": [以外, 除外]
    "<=": [以下, 以內, 以前]
    ">=": [以上, 以後]
    between: [之間]
  particles: [在]
  linkers: [的]
  timeWords: [早於, 晚於, 以前, 以後]
  attributes:
    site: [網站]
    url: [連結]
    country: [國家]
    language: [語言]
    firstSeen: [首次發現]
    lastSeen: [最近發現]
    status: [刊登狀態]
    group: [重複群組]
  terms: { active: [刊登中], gone: [已下架] }
  units:
    km: [公里]
    mi: [英里]
    m: [公尺]
    cm: [公分]
    in: [吋]
    m2: [平方公尺]
    sqft: [平方英尺]
    ping: [坪]
    kW: [千瓦]
    PS: [馬力]
    kg: [公斤]
    g: [公克]
    lb: [磅]
  multipliers: { 100: [百] }
  messages:
    noDomain: 沒有「{text}」這個領域。
    noAttribute: 沒有「{text}」這個屬性。
    noValue: 「{text}」不是{attribute}的值。
    unknownName: "{attribute}：「{text}」不是已知的名稱。"
    didYouMean: 您是指「{name}」嗎？
    chooseFrom: 可選：{names}。
    noRate: 沒有「{text}」的匯率。
    tooLong: 查詢最多 {limit} 個字元。
    tooDeep: 查詢最多巢狀 {limit} 層。
    tooMany: 查詢中的詞和值太多，請刪去一些。
    notClosed: 這個 {text} 沒有閉合。
    notOpened: 這個 {text} 沒有對應的左括號。
    misplaced: 「{text}」不能放在這裡。含符號的文字請加引號，清單請加括號。
    missingCondition: 這裡缺少條件。
    missingAttribute: 這裡缺少屬性。
    missingValue: 這裡缺少值。
    missingWord: 這裡缺少「{text}」。
    wrongOperator: 「{text}」不適用於{attribute}。
    expected: "{attribute}需要 {example} 這樣的值，而不是「{text}」。"
    ambiguous: 「{text}」有兩種讀法。請寫成 {first} 或 {second}。
    listOrNumber: 這是一個數還是幾個數？請在清單的每個逗號後加空格。
    backwardRange: 這個範圍的終點在起點之前。
    assumed: "{attribute}：「{text}」視為 {value}。"
    matches: 筆數：{count}
    converted: ≈ 表示換算後的值。匯率日期：{date}。
    otherFormats: 其他格式還包含 {names}
