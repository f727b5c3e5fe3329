name: Products
keywords: [shop, shop now, online store, products, product details, product description, specifications, in stock,
  out of stock, free shipping, free delivery, shopping cart, shopping bag, basket, checkout, wishlist, SKU, brand,
  quantity, qty, warranty, returns, return policy, customer reviews, best sellers, new arrivals, clearance, size guide,
  click & collect, click and collect, cash on delivery, ships from, sold by]
actions: [add to cart, add to basket, add to bag, add to trolley, add to shopping cart, add to shopping bag, buy now,
  buy it now, buy online, order now, pre-order, pre-order now, select options, choose options, select size, notify me,
  notify me when available, go to shop, go to store, view deal, place bid]
against: [hands-on review, our verdict, we tested, buying guide, forum, thread, recipe, recipes, prep time, cook time,
  hotel, hotels, per night, check-in, flight, flights, round trip, tickets, box office, rental, for rent, for hire,
  coupon codes, promo codes, user manual, driver download*, press release, free trial, tested, hands-on,
  in-depth review, review of, vs, ranking*, top 10, 10 best, forums, restaurant*, dinner menu, lunch menu, food menu,
  takeaway, ticket, airfare*, pricing plans, plans and pricing, plans & pricing, pricing, used motorcycle*,
  used motorbike*, used bikes, motorcycles for sale, motorbikes for sale, boats for sale, used boats, yachts for sale,
  caravans for sale, used caravans, motorhome*, RVs for sale, tractors for sale, used tractors]
attributes:
  brand:
    name: Brand
    keywords: [brand, brand name, manufacturer, made by, make, vendor, designer, mfr.]
  sku:
    name: SKU
    keywords: [SKU, item number, item no., "item #", item code, product code, product number, product no., product ID,
      article number, art. no., part number, part no., "part #", MPN, model number, model no., catalogue number,
      catalog number, cat. no., stock code, style code, reference, ref.]
  gtin:
    name: GTIN
    keywords: [GTIN, EAN, UPC, ISBN, ISBN-13, barcode, bar code, EAN code, UPC code]
  availability:
    name: Availability
    keywords: [availability, stock, stock status, stock level]
    terms:
      in-stock: [In stock, instock, available, available now, available online, ready to ship, ships today, low stock,
        limited stock, left in stock, few left]
      out-of-stock: [Out of stock, sold out, unavailable, currently unavailable, not available, no longer available,
        not in stock, no stock, temporarily out of stock, discontinued, backorder, back-ordered]
    rivals: [available in, available colours, available colors, available sizes, when available, back in stock,
      finance available, financing available]
  seller:
    name: Seller
    keywords: [seller, sold by, sold and shipped by, ships from and sold by, dispatched from and sold by, merchant,
      retailer, supplier, offered by]
  shipping:
    name: Shipping
    keywords: [shipping, shipping cost, shipping fee, shipping and handling, delivery, delivery charge*, delivery fee,
      delivery cost, standard delivery, postage, postage and packing, P&P, S&H, freight]
    rivals: [orders over, orders above, orders of, when you spend, minimum order, free shipping over,
      free delivery over]
