name: Stocks
keywords: [stocks, stock quote*, stock price*, share price*, shares, equities, ticker, market cap, dividend yield,
  P/E ratio, EPS, 52-week, previous close, top gainers, top losers, most active, stock exchange, stock market, NYSE,
  NASDAQ, FTSE, ASX, NSE, TSX, after hours, pre-market, delayed quotes]
actions: [add to watchlist, add to portfolio, trade now, buy shares, set price alert, view chart]
against: [cryptocurrenc*, exchange rates, currency converter, forex, mutual funds, commodities, bond yields,
  stock photo*, in stock, out of stock, how to invest]
attributes:
  name:
    name: Name
    keywords: [name, company, company name, security, issuer, instrument]
    markers: [Inc., Corp., Corporation, Ltd., Limited, PLC, Co., Group, Holdings, Bancorp, Class A, ADR, Ord]
  symbol:
    name: Symbol
    keywords: [symbol, ticker, ticker symbol, stock symbol, code, stock code, EPIC, TIDM]
  price:
    name: Price
    keywords: [price, last, last price, last trade, last sale, last traded price, LTP, CMP, current price, share price,
      close, quote]
    rivals: [open, high, low, day high, day low, day's range, previous close, prev. close, 52-week high, 52-week low,
      52-week range, 52 wk, bid, ask, market cap, mkt cap, target price, price target, EPS, dividend, turnover,
      net change]
  change:
    name: Change
    keywords: [change, "% change", "change %", chg, "% chg", "chg %", percent change, day change, "1D"]
    rivals: [yield, dividend yield, YTD, 1 year, 52-week change, margin, weight]
  volume:
    name: Volume
    keywords: [volume, vol., shares traded, share volume, traded quantity]
    rivals: [average volume, avg. volume, avg. vol., shares outstanding, float, market cap, turnover, trades]
