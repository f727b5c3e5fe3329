name: Smuteční oznámení
keywords: [parte, smuteční, nekrolog*, zemřel, zemřela, zesnul*, poslední rozloučení, zarmoucená rodina, pozůstal*,
  kondolence, upřímnou soustrast, pohřeb, hřbitov*, krematori*]
actions: [zapálit svíčku, napsat kondolenci, kondolovat]
against: [ceník pohřbu, kamenictví, pohřebné, životopis]
attributes:
  name:
    name: Jméno
    keywords: [jméno, jméno a příjmení]
  age:
    name: Věk
    keywords: [věk, ve věku, nedožitých]
    counters: [let, roků]
  born:
    name: Datum narození
    keywords: [datum narození, narozen, narozena, nar., narodil se, narodila se]
  died:
    name: Datum úmrtí
    keywords: [datum úmrtí, zemřel, zemřela, zesnul, zesnula, opustil, opustila]
    rivals: [zveřejněno, vloženo]
  funeral:
    name: Pohřeb
    keywords: [pohřeb, poslední rozloučení, rozloučení, smuteční obřad, zádušní mše]
