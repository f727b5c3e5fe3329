name: Tuotteet
keywords: [tuote, tuotteet, verkkokaup*, ostoskori, ilmainen toimitus, toimitusaika, toimitustavat, maksutavat,
  palautusoikeus, takuu, varastossa, saatavuus, tuotetiedot, tuotenumero, tekniset tiedot]
actions: [lisää ostoskoriin, lisää koriin, ostoskoriin, osta, osta nyt, osta heti, tilaa nyt, ennakkotilaa,
  siirry kauppaan]
against: [testissä, testasimme, osto-opas, keskustelu, foorumi, resepti*, valmistusaika, hotelli*, lennot, liput,
  vuokraus, uutiset, ruokalista, lounaslista, vaihtomoottoripyörät, myytävät veneet, asuntovaunut, traktorit]
attributes:
  brand:
    name: Merkki
    keywords: [merkki, tuotemerkki, valmistaja, brändi]
  sku:
    name: Tuotenumero
    keywords: [tuotenumero, tuotekoodi, tuotenro, tuotetunnus, valmistajan tuotekoodi]
  gtin:
    name: Viivakoodi
    keywords: [viivakoodi, EAN-koodi]
  availability:
    name: Saatavuus
    keywords: [saatavuus, varastotilanne, varastosaldo]
    terms:
      in-stock: [varastossa, saatavilla, heti saatavilla, heti toimitettavissa]
      out-of-stock: [loppuunmyyty, loppu varastosta, ei varastossa, ei saatavilla, tilapäisesti loppu,
        poistunut valikoimasta]
  seller:
    name: Myyjä
    keywords: [myyjä]
  shipping:
    name: Toimituskulut
    keywords: [toimituskulut, toimitusmaksu, toimitus, postikulut]
    rivals: [ilmainen toimitus yli, tilauksiin, tilauksille]
