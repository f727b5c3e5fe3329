name: 株式
keywords: [株価, 銘柄, 出来高, 前日比, 時価総額, 始値, 終値, 東証, プライム, 日経平均, 配当利回り, 売買代金,
  値上がり率, 年初来高値, 単元株数]
actions: [買い注文, 売り注文, ポートフォリオに追加]
against: [暗号資産, 仮想通貨, 為替レート, 投資信託, 基準価額]
attributes:
  name:
    name: 銘柄名
    keywords: [銘柄名, 銘柄, 会社名]
  symbol:
    name: 銘柄コード
    keywords: [銘柄コード, 証券コード, コード, ティッカー]
    frames:
      - context: "[(<\\[【] ?[1-9]\\d{2}[0-9A-Z] ?[)>\\]】]"
        extract: "[0-9A-Z]{4}"
        ignoreCase: false
  price:
    name: 株価
    keywords: [株価, 現在値, 取引値, 終値]
    rivals: [始値, 高値, 安値, 前日終値, 時価総額, 売買代金, 目標株価, 配当, 気配, 最低購入代金]
  change:
    name: 騰落率
    keywords: [騰落率, 前日比, 変化率, 値上がり率, 値下がり率]
    rivals: [配当利回り, 自己資本比率]
  volume:
    name: 出来高
    keywords: [出来高, 売買高]
    counters: [株]
    rivals: [平均出来高, 発行済株式数, 単元株数, 売買代金, 信用買残]
  description:
    name: 事業内容
    keywords: [事業内容, 特色, 企業概要]
