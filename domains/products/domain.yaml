name: products
schemaTypes: [Product, ProductGroup, IndividualProduct]
attributes:
  title: { like: common.title }
  price: { like: common.price, range: [0.05, 200000], cardinality: { min: 0, average: 1, max: 1 } }
  brand:
    type: term
    names: true
    shared: true
    terms: brands.yaml
    cardinality: { min: 0, average: 0.4, max: 1 }
    markup: [brand, manufacturer, vendor, marque, marca]
  sku:
    type: text
    identifies: false
    cardinality: { min: 0, average: 0.2, max: 1 }
    markup: [sku, product code, item number, article number, reference]
  gtin:
    type: text
    identifies: true
    cardinality: { min: 0, average: 0.05, max: 1 }
    markup: [gtin, gtin8, gtin12, gtin13, gtin14, ean, upc, isbn, barcode]
  availability:
    type: term
    identifies: false
    terms: [in-stock, out-of-stock]
    cardinality: { min: 0, average: 0.4, max: 1 }
    markup: [availability, stock]
  condition: { like: common.condition, cardinality: { min: 0, average: 0.15, max: 1 } }
  seller:
    type: text
    identifies: false
    cardinality: { min: 0, average: 0.1, max: 1 }
    markup: [seller, merchant, sold by]
  shipping:
    type: money
    identifies: false
    range: [0, 500]
    cardinality: { min: 0, average: 0.1, max: 1 }
    markup: [shipping, delivery, shipping rate, postage]
  image: { like: common.image }
  description: { like: common.description, cardinality: { min: 0, average: 0.3, max: 1 } }
