name: Corsi
keywords: [insegnamento, insegnamenti, corso di laurea, corsi, piano di studi, offerta formativa, crediti, CFU,
  semestre, anno accademico, obiettivi formativi, prerequisiti, propedeuticità, docente, modalità d'esame,
  testi di riferimento]
actions: [iscriviti al corso, scarica il programma, scheda insegnamento, orario delle lezioni]
against: [offerta di lavoro, notizie, classifica università, appunti, prestiti]
attributes:
  title:
    name: Insegnamento
    keywords: [insegnamento, denominazione, nome del corso, attività formativa]
  code:
    name: Codice
    keywords: [codice, cod., codice insegnamento, codice corso]
  credits:
    name: Crediti
    keywords: [crediti, CFU, crediti formativi]
    counters: [crediti, credito, CFU, crediti formativi]
  prerequisites:
    name: Prerequisiti
    keywords: [prerequisiti, propedeuticità, conoscenze richieste, conoscenze preliminari]
  instructor:
    name: Docente
    keywords: [docente, docenti, titolare, professore, docente responsabile, tenuto da]
