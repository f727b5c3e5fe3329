# Attributes that other domains take with `like`. No page belongs to this one.
name: common
abstract: true
attributes:
  title:
    type: text
    role: title
    cardinality: { min: 1, max: 1 }
    markup: [title, name, headline, heading, subject, ttl, tit, titre, titel, titulo]
    markupRivals: [subtitle, seller, dealer, agency, agent, author, user, category, badge, label, tag, site, breadcrumb]
  description:
    type: text
    role: description
    cardinality: { min: 0, average: 0.5, max: 1 }
    markup: [description, desc, summary, snippet, excerpt, teaser, body text, remarks]
  image:
    type: image
    cardinality: { min: 0, average: 0.8, max: 1 }
    markup: [image, photo, picture, thumbnail, thumb, gallery, cover]
    markupRivals: [logo, icon, avatar, badge, sprite, flag, placeholder]
  price:
    type: money
    cardinality: { min: 0, average: 0.9, max: 1 }
    markup: [price, prices, amount, cost, preis, prix, precio, preco, prezzo, prijs, cena, fiyat, pris]
    markupRivals: [old, was, original, previous, before, regular, strike, strikethrough, crossed, through, list price, msrp, rrp, compare, discount, saving, savings, save, monthly, installment, instalment, finance, financing, credit, loan, lease, leasing, emi, deposit, fee, fees, tax, vat, net, shipping, delivery, unit price, per, average, coupon, point, points]
  location:
    type: place
    cardinality: { min: 0, average: 0.7, max: 1 }
    markup: [location, locations, address, addr, locality, city, town, place, region, district, geo, suburb, neighborhood, neighbourhood, street, loc, pin, marker, adresse, ort, ubicacion, ville]
    markupRivals: [seller, dealer, agency, agent, office, footer, station, metro, distance, contact]
  contact:
    type: phone
    many: true
    cardinality: { min: 0, average: 0.3, max: "*" }
    markup: [phone, telephone, tel, contact, call]
  condition:
    type: term
    cardinality: { min: 0, average: 0.3, max: 1 }
    terms: [new, used, refurbished, damaged]
    markup: [condition, item condition]
