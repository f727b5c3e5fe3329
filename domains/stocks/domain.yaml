name: stocks
attributes:
  name:
    like: common.title
    markup: [name, company, title, security, instrument]
  symbol:
    type: text
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [symbol, ticker, ticker symbol]
  price:
    type: money
    identifies: false
    range: [0.0001, 1000000]
    cardinality: { min: 1, max: 1 }
    markup: [price, last, last price, quote]
    markupRivals: [change, high, low, open, previous, target, cap, volume, bid, ask]
  change:
    type: quantity
    identifies: false
    units: [percent]
    range: [-100, 2000]
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [change, percent, chg]
  volume:
    type: number
    identifies: false
    range: [0, 100000000000]
    step: 1
    cardinality: { min: 0, average: 0.6, max: 1 }
    markup: [volume, vol]
    markupRivals: [average, avg]
  description: { like: common.description, cardinality: { min: 0, average: 0.1, max: 1 } }
