name: Kurzy
keywords: [předmětu, sylabus, semestr*, přednáška, cvičení, zápočet, zkouška, anotace, osnova, výstupy z učení,
  studijní program]
actions: [přihlásit se na kurz, zapsat předmět]
against: [kurzy měn, kurzovní lístek, kurzy sázek]
attributes:
  code:
    name: Kód předmětu
    keywords: [kód předmětu, kód kurzu, zkratka předmětu]
  credits:
    name: Kredity
    keywords: [kredity, počet kreditů]
    counters: [kreditů, kredity, kredit, kr.]
  prerequisites:
    name: Předpoklady
    keywords: [předpoklady, prerekvizity, vstupní požadavky]
  instructor:
    name: Vyučující
    keywords: [vyučující, přednášející, garant, lektor]
