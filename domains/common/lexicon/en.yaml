attributes:
  title:
    name: Title
    keywords: [title, ad title, headline]
  description:
    name: Description
    keywords: [description, full description, overview, summary, additional information, more information, remarks,
      seller's notes, seller notes, seller comments, seller's description]
  image:
    name: Image
    keywords: [photo, photos, image, images, picture, pictures, pics, gallery]
  price:
    name: Price
    keywords: [price, prices, asking price, asking, our price, your price, sale price, selling price, current price,
      special price, offer price, deal price, final price, cash price, total price, online price, now, now only, only,
      priced at, reduced to, buy it now, fixed price, incl. VAT, inc. VAT, including VAT, incl. GST, inc. GST,
      incl. tax, inclusive of all taxes, OBO, o.b.o., ONO, o.n.o., OVNO, or best offer, or nearest offer,
      or near offer, negotiable, neg., firm, gross, gross price, VAT included, VAT incl., with VAT, tax included]
    rivals: [was, old price, list price, regular price, reg., reg. price, original price, originally, previous price,
      previously, normal price, usual price, typical price, retail price, recommended retail price,
      suggested retail price, RRP, MSRP, MRP, M.R.P., SRP, compare at, comp. value, reduced from, reduced by,
      price drop, price cut, save, you save, saving, savings, discount, "off", rebate, cashback, cash back,
      instalment*, installment*, monthly payment*, est. payment, estimated payment, payments of, repayment*, EMI,
      finance, financing, APR, loan, interest, down payment, down, deposit, fee, fees, ex. VAT, excl. VAT,
      excluding VAT, ex. GST, excl. GST, ex. tax, excl. tax, net price, shipping, delivery, postage, orders over,
      coupon, voucher, gift card, points, rewards, average price, avg. price, market price, market value,
      market average, below market, above market, median price, lowest price in, unit price, min price, max price,
      price range, subtotal, worth, net, VAT excluded, VAT excl., plus VAT, without VAT, before VAT, before tax,
      plus GST]
  location:
    name: Location
    keywords: [location, located in, located at, address, city, town, suburb, locality, neighbourhood, neighborhood,
      region, district, county, province, postcode, postal code, zip code, pincode, item location, based in]
    markers: [Street, St., Road, Rd., Avenue, Ave., Boulevard, Blvd., Drive, Lane, Ln., Court, Ct., Crescent, Cres.,
      Close, Place, Terrace, Way, Square, Circle, Cir., Parkway, Pkwy., Highway, Hwy., Trail, Trl., Parade, Pde.,
      Grove, Gardens, Mews, Wharf, Quay, Heights, Hills, Hill, Park, Beach, Springs, Valley, Village, City, Town,
      Township, County, Borough, District, Province, Downtown, CBD, North, South, East, West, Central, Greater, Apt.,
      Suite, Sector, Phase, Block, Nagar, Colony, Vihar, Marg, Enclave, Layout, Society, Cantt, Towers, Marina, Island]
  contact:
    name: Phone
    keywords: [phone, telephone, tel., phone number, ph., call, call us, call now, contact, contact number, mobile,
      mob., cell, cellphone, WhatsApp, toll free, freephone, landline, eves, evenings]
    rivals: [fax, facsimile, ref., reference, ad ID, listing ID, licence number, license number, company number,
      VAT number, ABN, ISBN]
  condition:
    name: Condition
    keywords: [condition, item condition, cond., new/used, new or used]
    terms:
      new: [New, brand new, new with tags, new in box, BNIB, BNWT, unused, factory sealed, unopened]
      used: [Used, pre-owned, preowned, second-hand, secondhand, 2nd hand, pre-loved, preloved, like new, as new,
        nearly new, open box, certified pre-owned, approved used, ex-demo, ex-display, foreign used, locally used,
        tokunbo]
      refurbished: [Refurbished, refurb, renewed, reconditioned, remanufactured, recertified]
      damaged: [Damaged, for parts, not working, spares or repair, spares or repairs, salvage, salvage title,
        non-runner, accident damaged, faulty, written off]
    rivals: [new window, new tab, new tyre*, new tire*, new battery, new brake*, new clutch, new cambelt, new timing,
      new MOT, new paint, new arrival*, new listing*, new price, new search, new owner*, new model, new generation,
      all-new, from new, since new, when new, New York, New Jersey, New Mexico, New Hampshire, New Zealand, New Delhi,
      New South Wales, be used, is used, used for, used to, used by,
      air condition, terms and conditions, new arrivals, new listing, new price, new search, new York,
      new Jersey, new Mexico, new Hampshire, new Orleans, new Delhi, new Zealand, new South Wales, new Brunswick,
      new tyres, new tires, new brakes, new battery, new clutch, new MOT, what's new, used to, used for, used by,
      be used]
