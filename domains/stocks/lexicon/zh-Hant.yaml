name: 股票
keywords: [股票, 股價, 台股, 港股, 個股, 漲跌幅, 成交量, 本益比, 市盈率, 殖利率, 市值, 開盤, 昨收, 漲停, 跌停,
  加權指數, 恒生指數, 三大法人]
actions: [加入自選股, 加入自選, 下單, 買進, 賣出]
against: [基金淨值, 加密貨幣, 牌告匯率, 期貨, 定存]
attributes:
  name:
    name: 名稱
    keywords: [股票名稱, 股名, 股份名稱, 名稱]
  symbol:
    name: 代號
    keywords: [股票代號, 證券代號, 股份代號, 代號, 代碼]
    frames:
      - context: "\\(\\d{4,5}(?:\\.(?:TWO?|HK))?\\)"
        extract: "\\d{4,5}"
  price:
    name: 股價
    keywords: [股價, 成交價, 現價, 收盤價, 按盤價, 最新價]
    rivals: [開盤, 開市, 最高, 最低, 昨收, 前收市, 市值, 成交金額, 成交額, 目標價, 買價, 賣價, 均價]
  change:
    name: 漲跌幅
    keywords: [漲跌幅, 漲幅, 跌幅, 升跌, 升幅]
    rivals: [殖利率, 振幅, 周轉率, 息率]
  volume:
    name: 成交量
    keywords: [成交量, 總量, 成交張數, 成交股數]
    counters: [張, 股]
    rivals: [成交金額, 昨量, 單量, 均量, 股本, 每手股數]
  description:
    name: 公司簡介
    keywords: [公司簡介, 主要業務]
