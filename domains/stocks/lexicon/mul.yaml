keywords: [NASDAQ, NYSE, Euronext, Xetra, TSX, ASX 200, HKEX, KOSPI, KOSDAQ, Nikkei, TOPIX, Hang Seng, Sensex, Nifty 50,
  FTSE, DAX, CAC 40, IBEX 35, Ibovespa, S&P 500, Dow Jones, Stoxx, MSCI, ISIN, WKN, CUSIP, P/E, P/B, EBITDA, ETF, YTD]
attributes:
  symbol:
    keywords: [Ticker]
    frames:
      # NYSE: KO, TYO: 7203
      - extract: '\b(?:NYSE(?:ARCA| American)?|NASDAQ|Nasdaq(?:G[SM]|CM)?|AMEX|OTC(?:MKTS)?|TSXV?|LSE|LON|ASX|NSE|BSE|HKG|HKEX|TYO|TSE|KRX|SGX|JSE|ETR|EPA|BVMF) ?: ?([A-Z\d]{1,10}(?:[.-][A-Z]{1,2})?)\b'
        ignoreCase: false
      # (KO), (BRK.B), (PETR4), (7203.T)
      - extract: '\(([A-Z]{1,5}\d{0,2}(?:[.-][A-Z]{1,2})?|\d{4,6}\.[A-Z]{1,2})\)'
        ignoreCase: false
