name: 股票
keywords: [股票, 股价, 行情, 涨跌幅, 成交量, 成交额, 换手率, 市盈率, 总市值, 今开, 昨收, 涨停, 跌停, 沪深, A股, 港股,
  上证指数]
actions: [加自选, 加入自选, 买入, 卖出]
against: [基金净值, 加密货币, 外汇牌价, 期货, 理财产品]
attributes:
  name:
    name: 名称
    keywords: [股票名称, 股票简称, 证券简称, 名称]
  symbol:
    name: 代码
    keywords: [股票代码, 证券代码, 代码]
    frames:
      - extract: "\\b(?:00|30|60|68)\\d{4}\\b"
  price:
    name: 最新价
    keywords: [最新价, 现价, 股价, 当前价, 收盘价]
    rivals: [今开, 开盘, 最高, 最低, 昨收, 总市值, 流通市值, 成交额, 涨跌额, 涨停价, 跌停价, 目标价, 买入价, 卖出价]
  change:
    name: 涨跌幅
    keywords: [涨跌幅, 涨幅, 跌幅]
    rivals: [换手率, 振幅, 股息率, 委比]
  volume:
    name: 成交量
    keywords: [成交量, 总手]
    counters: [手, 股]
    rivals: [成交额, 总股本, 流通股, 内盘, 外盘]
  description:
    name: 公司简介
    keywords: [公司简介, 主营业务]
