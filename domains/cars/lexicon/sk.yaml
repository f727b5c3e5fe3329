name: Autá
keywords: [vozidiel, jazdené, najazdené, prevodovka, karoséria, servisná knižka, prvý majiteľ, kúpené v SR, nebúrané,
  odpočet DPH, počet dverí]
actions: [kontaktovať predajcu, napísať predajcovi, mám záujem, zobraziť číslo, testovacia jazda]
against: [štvorkolk*, nákladné, ťahač*, prívesy, náhradné diely, autodiely, autopožičovňa, prenájom vozidiel, recenzia,
  test, porovnanie, správy, fórum, požičovňa, prenájom, motork*, skúter]
attributes:
  year:
    name: Rok výroby
    keywords: [vyrobené, prvá registrácia, prvá evidencia, v prevádzke od]
    rivals: [platnosť STK, EK do, pridané, aktualizované, dovezené]
  price:
    name: Cena
    rivals: [lízing, registračný poplatok, poistenie, cena na splátky]
  mileage:
    name: Najazdené
    keywords: [najazdené, najazdené km, najazdených, stav tachometra, počet kilometrov]
    rivals: [dojazd, vzdialenosť, spotreba]
  fuel:
    name: Palivo
    terms:
      electric: [elektromotor, elektrina]
      hybrid: [hybrid, hybridný]
      lpg: [LPG, benzín + plyn]
  transmission:
    name: Prevodovka
    keywords: [prevodovka]
    terms:
      manual: [manuálna, manuál]
      automatic: [automatická, automat]
    rivals: [automatická klimatizácia, manuálna klimatizácia, mechanická klimatizácia, automatická dvojzónová,
      automatická trojzónová]
  body:
    name: Karoséria
    keywords: [karoséria]
  colour:
    name: Farba
    keywords: [farba]
  seller:
    name: Predajca
    keywords: [predajca]
    terms:
      private: [súkromný predajca, súkromná osoba]
