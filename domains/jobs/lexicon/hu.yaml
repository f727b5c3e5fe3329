name: Állások
keywords: [állás, állások, állásajánlat*, álláshirdetés*, munkakör*, feladatok, elvárások, amit kínálunk,
  előnyt jelent, munkavégzés helye, munkatársat keresünk, keresünk, munkaidő, fizetés, juttatások, cafeteria,
  önéletrajz*, jelentkezés módja]
actions: [jelentkezem, jelentkezés, jelentkezz, jelentkezés az állásra, megpályázom, önéletrajz küldése, állás mentése]
against: [átlagfizetés*, átlagbér, bérkalkulátor, mennyit keres, önéletrajz minta, állást keresek, munkát keresek,
  karriertanács*, interjúkérdések, munkahelyi vélemények, hírek, önéletrajzok, fizetések, tippek]
attributes:
  title:
    name: Munkakör
    keywords: [munkakör, pozíció, beosztás]
    markers: [adminisztrátor*, ápoló*, árufeltöltő, asszisztens*, autószerelő, biztonsági őr, bérszámfejtő, cukrász,
      csomagoló, csoportvezető, diszpécser, dolgozó, eladó, elemző, előadó, értékesítő*, fejlesztő*, felszolgáló,
      festő, futár, gépészmérnök, gépkezelő, gépkocsivezető, gyakornok, gyógyszerész, hegesztő, igazgató, jogász,
      karbantartó, képviselő, kisegítő, koordinátor, kőműves, könyvelő, lakatos, menedzser, mérnök, munkatárs*,
      műszakvezető, operátor, orvos, összeszerelő, pedagógus, pék, pénztáros, pincér, programozó, projektvezető,
      pultos, raktáros, recepciós, referens, rendszergazda, segédmunkás, sofőr, specialista, szakács, szakértő,
      szerelő, szoftverfejlesztő, takarító*, tanácsadó, tanár, targoncavezető, targoncás, technikus, ügyintéző,
      üzletkötő, üzletvezető, vagyonőr, vezető, villamosmérnök, villanyszerelő]
  company:
    name: Cég
    keywords: [cég, cégnév, cég neve, munkáltató, munkaadó, hirdető]
    markers: [Kft., Zrt., Nyrt., Bt., Kkt., Rt., e.v., csoport, bank, kórház, egyetem, alapítvány, szövetkezet,
      iskolaszövetkezet, hivatal, Hungária, Magyarország]
  location:
    name: Munkavégzés helye
    keywords: [munkavégzés helye, munkahely]
    markers: [távmunka, otthonról, országos, külföld]
  salary:
    name: Fizetés
    keywords: [fizetés, bér, bérezés, munkabér, alapbér, órabér, bérsáv, jövedelem, kereset, bruttó, nettó]
    rivals: [átlagfizetés, átlagbér, bónusz, prémium, jutalék, pótlék, cafeteria, árbevétel, jegyzett tőke]
  employment:
    name: Foglalkoztatás
    keywords: [foglalkoztatás, foglalkoztatás jellege, munkaidő, állás típusa]
    terms:
      full-time: [teljes munkaidő, teljes munkaidős, főállás]
      part-time: [részmunkaidő, részmunkaidős]
      permanent: [határozatlan idejű]
      temporary: [határozott idejű, alkalmi munka, idénymunka]
      freelance: [vállalkozói, szabadúszó]
      internship: [szakmai gyakorlat, gyakornok, gyakornoki]
  workplace:
    name: Munkavégzés módja
    keywords: [munkavégzés módja]
    terms:
      remote: [távmunka, otthonról végezhető]
      hybrid: [hibrid]
      on-site: [helyszíni, irodai munkavégzés]
  posted:
    name: Feladás dátuma
    keywords: [feladás dátuma, feladva, közzétéve, megjelent, frissítve]
    rivals: [jelentkezési határidő, határidő, lejárat, munkakezdés]
  education:
    name: Végzettség
    keywords: [végzettség, iskolai végzettség]
  experience:
    name: Tapasztalat
    keywords: [tapasztalat, szakmai tapasztalat]
  skills:
    name: Készségek
    keywords: [készségek, ismeretek, kompetenciák]
