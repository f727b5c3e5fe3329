attributes:
  title:
    name: Pealkiri
    keywords: [pealkiri]
  description:
    name: Kirjeldus
    keywords: [kirjeldus, lisainfo, muu info, tootekirjeldus]
  image:
    name: Pilt
    keywords: [pilt, pildid, fotod]
  price:
    name: Hind
    keywords: [hind, müügihind, soodushind, kampaaniahind, e-poe hind, käibemaksuga, sisaldab KM, sis. KM, koos KM,
      KM-ga]
    rivals: [tavahind, vana hind, alghind, endine hind, soovituslik hind, sääst, säästad, allahindlus, soodustus,
      kuumakse, järelmaks, liising, sissemakse, tagatisraha, lepingutasu, käibemaksuta, ilma käibemaksuta, KM-ta,
      transport, kupong, boonuspunktid, keskmine hind, ühikuhind, ilma KM]
  location:
    name: Asukoht
    keywords: [asukoht, aadress, linn, maakond, vald, linnaosa, piirkond, asula]
    markers: [tänav, tn, tee, puiestee, pst, maantee, mnt, põik, küla, alevik, alev, vald, linn, linnaosa, maakond,
      kesklinn, Harjumaa, Tartumaa, Pärnumaa]
  contact:
    name: Telefon
    keywords: [telefon, tel., mobiil, mob., helista, kontakt]
    rivals: [faks, registrikood, KMKR]
  condition:
    name: Seisukord
    keywords: [seisukord]
    terms:
      new: [uus, kasutamata, avamata]
      used: [kasutatud, vähekasutatud, nagu uus, uueväärne]
      refurbished: [taastatud, uuendatud]
      damaged: [avariiline, katki, defektiga, varuosadeks]
