name: Vakken
keywords: [studiegids, onderwijscatalogus, vakbeschrijving, vakcode, cursuscode, opleidingsonderde*, studiepunten,
  ECTS, hoorcollege*, werkcollege*, tentamen*, leerdoelen, ingangseisen, voorkennis, docent*, collegejaar,
  academiejaar, semester, keuzevak*, toetsing]
actions: [inschrijven voor dit vak, inschrijven voor deze cursus, schrijf je in, bekijk rooster]
against: [studieboeken, studentenkamer*, studiefinanciering, universiteitsnieuws, open dag]
attributes:
  title:
    name: Vaknaam
    keywords: [vaknaam, cursusnaam, cursustitel]
    markers: [inleiding, introductie, grondslagen, beginselen, practicum, seminarie, capita selecta]
  code:
    name: Vakcode
    keywords: [vakcode, cursuscode, studiegidsnummer, modulecode]
  credits:
    name: Studiepunten
    keywords: [studiepunten, studielast, EC, ECTS]
    counters: [studiepunten, studiepunt, EC, stp., sp.]
    rivals: [contacturen, studie-uren, deelnemers]
  prerequisites:
    name: Voorkennis
    keywords: [voorkennis, vereiste voorkennis, ingangseisen, toegangseisen, begintermen, volgtijdelijkheid]
  instructor:
    name: Docent
    keywords: [docent, docenten, docent(en), lesgever*, titularis, coördinator]
    markers: [prof., dr., drs., ir.]
