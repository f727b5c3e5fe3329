name: Necrologi
keywords: [necrologi, necrologio, necrologie, annunci funebri, è mancato, è mancata, all'affetto dei suoi cari,
  si è spento, si è spenta, ne danno il triste annuncio, lo annunciano, la annunciano, parenti tutti, funerali,
  esequie, onoranze funebri, camera ardente, casa funeraria, la salma, cimitero, santo rosario, trigesimo, cordoglio,
  condoglianze, non fiori,
  è morto, è morta, addio a]
actions: [invia condoglianze, lascia un messaggio di cordoglio, lascia un pensiero, invia fiori, accendi una candela,
  partecipa al lutto]
against: [nascite, matrimoni, biografia, costo del funerale, cronaca nera]
attributes:
  name:
    name: Nome
    keywords: [nome, defunto, defunta]
    markers: [ved., vedova, sig., sig.ra, cav., dott., nata]
  age:
    name: Età
    keywords: [età, di anni, all'età di, anni]
    counters: [anni]
  born:
    name: Nascita
    keywords: [nascita, data di nascita, nato il, nata il, nato a, nata a]
  died:
    name: Decesso
    keywords: [decesso, data del decesso, data di morte, deceduto il, deceduta il, morto il, morta il, è mancato,
      è mancata, si è spento, si è spenta]
    rivals: [pubblicato il, data di pubblicazione]
  funeral:
    name: Funerale
    keywords: [funerale, funerali, esequie, rito funebre, cerimonia funebre, avranno luogo, tumulazione, sepoltura]
