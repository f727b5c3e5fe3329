name: Nekrologi
keywords: [nekrolog*, zmarł, zmarła, śp., ś.p., z głębokim żalem, z żalem zawiadamiamy, pogrążeni w smutku,
  pogrążona w żałobie, kondolencje, wyrazy współczucia, pogrzeb*, msza żałobna, cmentarz*, ostatnie pożegnanie]
actions: [złóż kondolencje, dodaj kondolencje, zapal znicz, zapal świeczkę, zamów kwiaty]
against: [cennik usług pogrzebowych, nagrobki, zasiłek pogrzebowy, biografia]
attributes:
  name:
    name: Imię i nazwisko
    keywords: [imię i nazwisko, śp.]
  age:
    name: Wiek
    keywords: [wiek, w wieku, przeżywszy, przeżywszy lat, lat, żył lat, żyła lat]
    counters: [lat, lata]
  born:
    name: Data urodzenia
    keywords: [data urodzenia, ur., urodzony, urodzona, urodził się, urodziła się]
  died:
    name: Data śmierci
    keywords: [data śmierci, data zgonu, zm., zmarł, zmarła, odszedł, odeszła]
    rivals: [data publikacji, opublikowano]
  funeral:
    name: Pogrzeb
    keywords: [pogrzeb, data pogrzebu, msza żałobna, nabożeństwo żałobne, ceremonia pogrzebowa, uroczystości pogrzebowe]
