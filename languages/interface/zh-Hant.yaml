# The app's text in Traditional Chinese, as used in Taiwan. Model-written.

common:
  add: 新增
  back: 返回
  cancel: 取消
  close: 關閉
  copy: 複製
  copied: 已複製
  delete: 刪除
  edit: 編輯
  remove: 移除
  save: 儲存
  saved: 已儲存
  retry: 再試一次
  loading: 載入中…
  actions: 動作
  name: 名稱
  domain: 類別
  attribute: 屬性
  value: 值
  site: 網站
  search: 搜尋
  menu: 選單
  skip: 跳至主要內容
  language: 語言
  currency: 幣別
  units: 單位
  automatic: 自動
  darkMode: 深色模式
  signIn: 登入
  token: 存取權杖
  tokenHint: 請輸入啟動這部伺服器時設定的權杖。

errors:
  title: 發生錯誤
  offline: 伺服器沒有回應，請確認 Polyglean 仍在執行。
  notFound: 找不到這個頁面
  wrongToken: 權杖與這部伺服器不符。

search:
  title: 用你的語言，搜尋每個網站
  query: 查詢
  placeholder: 例如：{example}
  useSuggestion: 改用「{suggestion}」
  reset: 重設
  syntax: 查詢語法說明
  syntaxText: 比較屬性與值，以「{and}」、「{or}」、「{xor}」、「{not}」串連條件，並用括號分組。任何語言、幣別和單位都能使用。
  builder: 查詢產生器
  condition: 條件 {number}
  comparison: 比較方式
  connective: 邏輯運算
  anyText: 任何文字
  hasValue: 有資料
  addCondition: 新增條件
  group: 用括號分組
  regroup: 移動括號
  about: 關於{attribute}
  calledOnPages: 網頁上的說法：{words}
  help:
    text: 網頁上的原文。
    term: 可跨語言比對。
    number: 數字。
    money: 金額。不同幣別與週期會自動換算。
    quantity: 度量值。不同單位會自動換算。
    date: 年、月或日，例如 2025-03-31。
    phone: 電話號碼。
    place: 城鎮或地區，任何語言的地名皆可。
    image: 圖片。
  prefers: "{stereotype}偏好：{preference}"
  low: 較低
  high: 較高
  shun: 不要{value}
  near: "{value} 左右"
  filters: 篩選
  moreFilters: 更多條件
  min: 最低
  max: 最高
  period: 週期
  anyPeriod: 不限週期
  per: { hour: 每小時, day: 每日, week: 每週, month: 每月, year: 每年 }
  showMore: 顯示更多
  showLess: 收合
  includeGone: 包含已下架的刊登
  count: "{count, plural, other {# 筆刊登}}"
  removeCondition: 移除{condition}
  sort: 排序
  sortDefault: 預設排序
  sortBest: 最適合我
  sortNewest: 由新到舊
  ascending: "{attribute}由低到高"
  descending: "{attribute}由高到低"
  needsProfile: 選擇設有偏好的設定檔，就能看到最適合你的結果。
  why: 推薦原因
  view: 檢視方式
  cards: 卡片
  table: 表格
  charts: 圖表
  export: 匯出
  includeDuplicates: 包含重複項目
  select: 選取{title}
  selected: 已選取 {count, number} 筆
  showSelected: 顯示已選項目
  differences: 只看差異
  pages: 頁次
  previous: 上一頁
  next: 下一頁
  noMatches: 沒有符合的結果
  noMatchesText: 請減少條件或放寬範圍。
  noListings: 目前沒有刊登
  noListingsText: 新增網站後，Polyglean 就會蒐集站上的刊登。
  addSite: 新增網站
  converted: ≈ 代表由原始幣別或單位換算的數值。
  rates: 匯率日期：{date}。

listing:
  untitled: 未命名的刊登
  gone: 已下架
  goneSince: 這筆刊登已於 {date}從原網站下架。
  offers: "{count, plural, other {# 筆報價}}"
  thisOffer: 這筆報價
  notSame: 不是同一個
  separated: 兩筆已分開顯示。
  source: 前往 {site} 查看
  details: 詳細資料
  original: 網頁原文
  showOnPage: 在庫存頁面中查看
  storedPage: 庫存頁面
  storedPageText: 這是 {date}讀取的內容，各項值已標示在原處。
  firstSeen: 首次發現
  lastSeen: 最近發現
  history: 歷史紀錄
  back: 重新上架
  priceHistory: 歷史價格

market:
  title: 行情
  by: 分組依據
  listings: 刊登數
  median: 中位數
  lowerQuartile: 第一四分位數
  upperQuartile: 第三四分位數
  rest: 其他或未註明
  middleHalf: 中間 50%
  distribution: "{attribute}分布"
  against: "{y}與{x}的關係"
  horizontal: 橫軸
  recurring: 按月
  once: 單次
  noFigures: 這些刊登沒有可顯示的數據。
  outliers: 超出圖表範圍：{count, number}
  standing: 價格落點
  low: 低於行情
  typical: 符合行情
  high: 高於行情
  cheaperThan: 低於 {share} 的同類刊登（共比較 {count, number} 筆）。
  dearerThan: 高於 {share} 的同類刊登（共比較 {count, number} 筆）。
  comparedBy: 比較依據

sources:
  title: 來源
  lead: 你的刊登資料來自這些網站。
  files: 已儲存的檔案
  addresses: 網址
  addressesHint: 一行一個。首頁代表整個網站，搜尋頁代表其搜尋結果。
  options: 更多選項
  delay: 請求間隔（秒）
  maxPages: 擷取頁數上限
  details: 開啟每筆刊登的內頁
  start: 開始
  stop: 停止
  resume: 繼續
  refresh: 更新
  state:
    waiting: 等候中
    running: 爬取中
    imported: 已匯入
    complete: 已完成
    partial: 部分頁面失敗
    unfinished: 已停止
    blocked: 遭封鎖
    unreachable: 無法連線
  progress: 頁數：{pages, number} · 新刊登：{added, number}
  recordsFell: "{date}找到的刊登從 {usual, number} 筆降為 {now, number} 筆。"
  fieldFell: "{date}含{attribute}的刊登從 {usual, number, percent} 降為 {now, number, percent}。"
  fallText: 網站可能已改版。在恢復正常或你接受之前，不會將任何刊登標為已下架。
  accept: 接受
  prune: 刪除已下架的刊登
  deleteTitle: 要刪除 {site} 嗎？
  deleteText: 將永久刪除 {count, plural, other {# 筆刊登及其歷史紀錄}}。
  discover: 探索網站
  directory: 網站目錄頁
  like: 與這個頁面類似的網站
  useSearch: 使用搜尋引擎
  noSearch: 若要使用，請在啟動伺服器時設定 {one} 或 {other}。
  discovered: 找到的網站
  checked: 已檢查 {checked, number}/{candidates, number} 個，{fit, number} 個符合
  crawlAll: 全部爬取

saved:
  title: 搜尋訂閱
  lead: 有新刊登或降價時通知你。
  save: 訂閱這項搜尋
  none: 還沒有訂閱
  noneText: 先搜尋，再按「{button}」。
  whenNews: 重新整理來源後才會有新消息。如需自動進行，請以 {option} 啟動伺服器。
  nothingYet: 目前沒有新消息
  match: 新上架
  cut: 降價
  more: 顯示更多
  feed: Atom 摘要
  webhook: Webhook
  webhookHint: 選填。每則通知也會傳送到這個網址。
  secret: 簽章金鑰
  secretOnce: 請立即複製，之後不會再顯示。
  newSecret: 產生新的簽章金鑰
  undelivered: "{count, number} 則未送達"
  deleteText: 這會刪除這項搜尋及其摘要與通知。

profiles:
  title: 設定檔
  lead: 設定檔會記住你的語言、幣別和喜好，把最適合你的結果排在前面。
  profile: 設定檔
  guest: 訪客
  guestHint: 以訪客身分使用時，不會學習你的喜好。建立或選擇設定檔，即可取得個人化結果。
  new: 新增設定檔
  taken: 已有同名的設定檔。
  deleteWarning: 這個設定檔及其學到的所有偏好都會刪除。
  units: 單位
  systems:
    usual: 依語言慣例
    metric: 公制
    imperial: 英里、英尺和磅
  learns: 從我的搜尋和瀏覽紀錄學習偏好
  stereotypes: 族群
  stereotypesHint: 以相似族群的偏好為起點。族群也會從選用它的設定檔學習。
  newStereotype: 新增族群
  restore: 還原預設值
  preferences: 我的偏好
  preferencesHint: 這些設定的權重高於族群和學到的偏好。
  addPreference: 新增偏好
  wish: 期望
  wishes:
    like: 最好是
    avoid: 盡量不要
    low: 越低越好
    high: 越高越好
    near: 接近
  importance: 重要性
  learned: 學到的偏好
  nothingLearned: 目前還沒學到任何偏好。
  erase: 清除學到的{attribute}偏好
  eraseAll: 清除所有學習結果

editor:
  title: 類別
  lead: 類別定義一筆資料包含哪些內容，以及各語言網頁上的說法。
  new: 新增類別
  create: 建立
  samples: 範例網頁
  samplesHint: 選填。會依已儲存網頁中的資料建議屬性。
  builtIn: 內建
  own: 自訂
  broken: 有錯誤
  attributeCount: "{count, plural, other {# 個屬性}}"
  copyHint: 這是內建類別。儲存後會建立你自己的副本來取代它。
  readOnly: 伺服器未指定這個類別的資料夾，因此無法儲存變更。
  unsaved: 變更尚未儲存
  undo: 復原
  discard: 捨棄變更
  conflict: 磁碟上的檔案已有變更：{files}
  keepMine: 保留我的版本
  attributes: 屬性
  words: 詞彙
  diagram: 結構圖
  files: 檔案
  addAttribute: 新增屬性
  apply: 套用
  type: 類型
  types:
    text: 文字
    term: 選項
    number: 數字
    money: 金額
    quantity: 度量
    date: 日期
    phone: 電話
    place: 地點
    image: 圖片
  like: 沿用自
  likeHint: 沿用內建屬性的設定及其各語言詞彙。
  terms: 選項
  newTerm: 新增選項
  termsHint: 一行一個。縮排即可歸入上層選項。
  names: 選項是專有名詞
  many: 一筆資料可有多個值
  shared: 網頁可只寫一次，適用所有資料
  range: 合理範圍
  cardinality: 每筆資料中的出現次數
  frequency: 出現次數
  min: 最小值
  average: 平均值
  max: 最大值
  lists:
    topics: 關鍵字
    actions: 按鈕
    against: 排除字詞
    keywords: 標籤
    rivals: 易混淆的標籤
    counters: 數字後的字詞
    markers: 值當中的字詞
  wordsHint: 請以逗號分隔。結尾加 * 可比對任何字尾。灰色字詞是繼承而來。
  everyLanguage: 所有語言
  addLanguage: 新增語言
  machineMade: 機器產生
  missing: 缺漏
  onlyOpen: 只看缺漏和機器產生的
  translate: 翻譯
  translateHint: 以機器翻譯補齊其他語言，人工填寫的內容會保留。
  translated: 已翻譯：{made, number}。未翻譯：{left, number}。
  has: 具有
  legend: 數字代表屬性在一筆資料中的出現次數（最小:平均:最大）。雙線代表多個值。
  download: 下載
  preview: 預覽
  previewHint: 選擇網頁，就能邊編輯邊查看擷取結果。
  upload: 上傳
  paste: 貼上 HTML
  stored: 庫存頁面
  recordCount: "{count, plural, other {# 筆資料}}"
  recognized: 已辨識
  unrecognized: 這個網頁未被辨識為此類別。請新增該網頁語言的關鍵字。
  suggestions: 這個網頁上的未知字詞

label:
  title: 標註
  lead: 檢查從網頁讀到的內容。修正會立即套用到該網站，也會用來訓練這個類別。
  empty: 目前沒有待標註的網頁
  emptyHint: 讓 Polyglean 從庫存頁面中挑選，或上傳你儲存的網頁。
  choose: 挑選庫存頁面
  added: "{count, plural, =0 {沒有其他庫存頁面} other {已新增 # 個網頁}}"
  correct: 修正這個網頁
  upload: 上傳網頁
  address: 網址
  addressHint: 網頁原本的位址，用來判斷網站和國家。
  page: 網頁
  doubt: 不確定性
  labelled: 已標註
  progress: 已標註 {done, number}/{count, number}
  styles: 頁面原有樣式
  verdict: 這個網頁有刊登嗎？
  fit: 有刊登
  unfit: 沒有刊登
  kind: 網頁類型
  kinds:
    list: 列表
    detail: 單筆刊登
  attributes: 屬性
  record: 第 {number, number} 筆，共 {count, number} 筆
  previous: 上一筆
  next: 下一筆
  addRecord: 新增資料
  removeRecord: 移除這筆資料
  corrected: 已修正
  selectFirst: 先在網頁中選取一個值，再按對應的屬性。
  take: 將選取的文字設為{attribute}
  type: 輸入{attribute}
  typeHint: 請照網頁的寫法輸入，並附上單位或幣別。
  clear: 清除{attribute}
  absent: 未註明
  noValue: 這段文字沒有{attribute}的值。
  apply: 比照修正其他資料
  applied: 已重新讀取其他資料。
  teach: 將我的修正套用到這個網站的其他網頁
  save: 儲存並繼續
  savedAndUpdated: "{count, plural, other {已儲存，並更新了 # 筆現有刊登。}}"
  guidelines: 標註準則
  rules:
    fit: 主要內容是一筆或多筆刊登的網頁才算有刊登。文章、論壇和首頁都不算。
    records: 在列表中，每筆刊登就是一筆資料。在刊登內頁，請略過相似推薦。
    stated: 只標註網頁寫明的內容，包括列表上方的標題。請勿猜測。
    selection: 選取值時請包含單位或幣別，但不含標籤。
    price: 價格是指目前的開價，不是原價、分期金額或每坪、每平方公尺單價。
    complete: 儲存前請檢查每筆資料。不打算檢查的屬性請關閉。
    teach: 修正兩筆不同的資料，再讓 Polyglean 比照修正其餘資料。
