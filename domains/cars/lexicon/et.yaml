name: Autod
keywords: [auto, autod, sõiduauto*, sõiduk*, kasutatud autod, läbisõit, kütus, käigukast, esmane reg, keretüüp,
  vedav sild, ülevaatus, hooldusraamat, automüük, varustus, reg. number, esivedu, nelikvedu]
actions: [võta müüjaga ühendust, saada müüjale kiri, näita numbrit, broneeri proovisõit, küsi pakkumist, tee pakkumine,
  taotle liisingut]
against: [mootorrat*, mototehnika, roller, mopeed*, paat, paadid, veoauto*, traktor*, haagis*, varuosad, lammutus,
  autorent, rendiauto*, autotest, uudised, proovisõit, test, tehnilised andmed, foorum]
attributes:
  make:
    name: Mark
    keywords: [mark, tootja]
  model:
    name: Mudel
    keywords: [mudel]
  year:
    name: Aasta
    keywords: [aasta, esmane reg, esmane registreerimine, esmaregistreerimine, väljalaskeaasta, tootmisaasta,
      ehitusaasta]
    rivals: [ülevaatus, ülevaatus kuni, tehnoülevaatus, kindlustus, garantii, lisatud, muudetud, kasutaja alates]
  mileage:
    name: Läbisõit
    keywords: [läbisõit, läbisõidumõõdiku näit, odomeetri näit, läbitud]
    rivals: [sõiduulatus, kaugus, garantii, aastas, kütusekulu, hooldus tehtud, tippkiirus]
  fuel:
    name: Kütus
    keywords: [kütus, kütuse liik, kütuseliik]
    rivals: [elektrilised aknad, elektrilised peeglid, elektriline pagasiluuk, elektriline katuseluuk,
      elektriline seisupidur]
    terms:
      petrol: [bensiin, bensiinimootor]
      diesel: [diisel, diiselmootor]
      electric: [elekter, elektriauto, täiselektriline]
      hybrid: [hübriid, pistikhübriid, kerghübriid, laetav hübriid, bensiin/elekter, diisel/elekter, bensiin + elekter,
        hübriid (bensiin/elekter)]
      lpg: [vedelgaas, bensiin + gaas (LPG), bensiin/LPG]
      cng: [surugaas, maagaas, bensiin + gaas (CNG), bensiin/CNG]
      flex: [etanool]
      hydrogen: [vesinik]
  transmission:
    name: Käigukast
    keywords: [käigukast, käigukasti tüüp]
    rivals: [automaatne kliimaseade, automaat kliima, manuaalne kliimaseade, automaatne parkimine, automaatne pidurdus*]
    terms:
      manual: [manuaal, manuaalne, manuaalkäigukast, manuaalkast, käsitsi lülitatav]
      automatic: [automaat, automaatkäigukast, automaatkast, poolautomaat, variaator]
  body:
    name: Keretüüp
    keywords: [keretüüp, kere]
  power:
    name: Võimsus
    keywords: [võimsus, mootori võimsus]
  price:
    rivals: [ekspordihind, registreerimistasu, aastamaks, automaks, jääkväärtus]
  vin:
    name: VIN-kood
    keywords: [VIN-kood, tehasetähis]
