name: Autók
keywords: [autó, autók, használtautó*, személyautó*, személygépkocsi*, gépjármű*, évjárat, üzemanyag, sebességváltó,
  hengerűrtartalom, futásteljesítmény, kivitel, szervizkönyv*, első tulajdonos*, műszaki vizsga, okmányok,
  autókereskedés, felszereltség, autóbeszámítás]
actions: [kapcsolatfelvétel, telefonszám felfedése, telefonszám megjelenítése, üzenet a hirdetőnek, üzenet küldése,
  ajánlatot kérek, tesztvezetés, hitelkalkulátor]
against: [motorkerékpár*, robogó*, hajó, teherautó*, kamion*, traktor*, lakókocsi*, alkatrész*, autóalkatrész*,
  gumiabroncs*, autóbontó, autókölcsönz*, autóbérlés, teszt, menetpróba, hírek, tesztek, műszaki adatok, fórum]
attributes:
  make:
    name: Márka
    keywords: [márka, gyártmány, gyártó]
  model:
    name: Modell
    keywords: [modell, típus]
  year:
    name: Évjárat
    keywords: [évjárat, gyártási év, gyártás éve, első forgalomba helyezés, forgalomba helyezés]
    counters: [évjárat, évjáratú, es évjárat*, as évjárat*, os évjárat*]
    rivals: [műszaki, műszaki vizsga érvényes, műszaki érvényes, garancia, feladva, feladás dátuma, módosítva,
      regisztrált]
  mileage:
    name: Futásteljesítmény
    keywords: [futásteljesítmény, kilométeróra állása, km. óra állás, kilométeróra, km-állás, futott, futott km]
    rivals: [hatótáv, hatótávolság, távolság, tőlem, körzet, garancia, évente, fogyasztás, vezérlés csere, végsebesség]
  fuel:
    name: Üzemanyag
    keywords: [üzemanyag, üzemanyag típusa, hajtóanyag]
    rivals: [elektromos ablak*, elektromos tükör, elektromos tükrök, elektromos ülés*, elektromos csomagtér*,
      elektromos tolótető, elektromos napfénytető, elektromos rögzítőfék, elektromos hatótáv]
    terms:
      petrol: [benzin, benzines]
      diesel: [dízel, dízeles, gázolaj]
      electric: [elektromos, villanyautó]
      hybrid: [hibrid, hibrid (benzin), hibrid (dízel), plug-in hibrid, benzin/elektromos, dízel/elektromos]
      lpg: [autógáz, benzin/gáz, LPG/benzin, benzin/LPG]
      cng: [földgáz, CNG/benzin, benzin/CNG]
      flex: [benzin/etanol]
      hydrogen: [hidrogén, hidrogén/elektromos]
  transmission:
    name: Sebességváltó
    keywords: [sebességváltó, sebességváltó fajtája, váltó]
    rivals: [automata klíma, manuális klíma, automata fényszóró*, automata távfény, automata parkol*]
    terms:
      manual: [manuális, kézi váltó, kézi váltós, kéziváltós, kézi]
      automatic: [automata, automataváltó*, félautomata, fokozatmentes, szekvenciális, robotizált]
  body:
    name: Kivitel
    keywords: [kivitel, karosszéria]
  power:
    name: Teljesítmény
    keywords: [teljesítmény]
  price:
    rivals: [újkori ár, átírás, regisztrációs adó, lízingdíj]
  vin:
    name: Alvázszám
    keywords: [alvázszám]
