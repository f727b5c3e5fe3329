name: Offres d'emploi
keywords: [offre d'emploi, offres d'emploi, emploi, emplois, recrute, recrutement, candidature*, candidat,
  poste à pourvoir, description du poste, descriptif du poste, vos missions, profil recherché, votre profil,
  nous recherchons, nous offrons, CDI, CDD, intérim, alternance, temps plein, temps partiel, type de contrat, salaire,
  rémunération, expérience, compétences, lettre de motivation, employeur, prise de poste, H/F]
actions: [postuler, postulez, je postule, postuler maintenant, postuler à cette offre, postuler en ligne, candidater,
  candidature simplifiée, envoyer ma candidature, envoyer mon CV, envoyez votre CV, répondre à l'offre,
  sauvegarder l'offre]
against: [salaire moyen, salaire médian, grille des salaires, grille indiciaire, combien gagne, simulateur de salaire,
  fiche métier, comment devenir, conseils carrière, modèle de CV, modèles de CV, exemple de CV, modèle de lettre,
  entretien d'embauche, demande d'emploi, demandes d'emploi, cherche emploi, CVthèque, avis des employés,
  avis des salariés, droit du travail, marché de l'emploi, CV de, CV en ligne, profils, banque de CV, salaires,
  quel salaire, cabinets de recrutement, agences d'intérim, annuaire, travailler chez, avis employeur*, conseils,
  lettre de motivation pour]
attributes:
  title:
    name: Poste
    keywords: [poste, intitulé du poste, titre du poste, fonction, métier]
    markers: [H/F, F/H, H/F/X, F/H/X, M/F, acheteur*, adjoint*, administrateur*, agent, agente, aide-soignant*,
      aide à domicile, alternant*, ambulancier*, analyste, animateur*, animatrice, apprenti, apprentie, architecte,
      assistant*, attaché, auditeur*, auxiliaire, avocat*, barman, boucher, boulanger, cadre, caissier*, cariste,
      carreleur*, carrossier*, chargé, chargée, charpentier*, chaudronnier*, chauffagiste, chauffeur*, chef, cheffe,
      coiffeur*, coiffeuse, collaborateur*, collaboratrice, commercial, commerciale, commis, comptable, concepteur*,
      conducteur*, conductrice, conseiller*, consultant*, contremaître, contrôleur*, coordinateur*, coordinatrice,
      coordonnateur*, couvreur*, cuisinier*, délégué*, dessinateur*, développeur*, développeuse, directeur*,
      directrice, éducateur*, éducatrice, électricien*, électromécanicien*, employé, employée, enseignant*, équipier*,
      esthéticien*, expert, façadier, facteur, femme de chambre, femme de ménage, formateur*, formatrice, fraiseur*,
      frigoriste, gardien*, gérant*, gestionnaire, graphiste, grutier*, hôte, hôtesse, infirmier*, informaticien*,
      ingénieur*, inspecteur*, installateur*, jardinier*, journalier, juriste, kinésithérapeute, livreur*,
      logisticien*, maçon, magasinier*, manager, manœuvre, manutentionnaire, mécanicien*, médecin, menuisier*,
      métreur*, moniteur*, monteur*, négociateur*, opérateur*, opératrice, opticien*, ouvrier*, pâtissier*, paysagiste,
      peintre, pharmacien*, plaquiste, plombier*, plongeur*, préparateur*, préparatrice, préposé*, professeur*,
      programmeur*, projeteur*, psychologue, réceptionniste, rédacteur*, régleur*, représentant*, responsable,
      sage-femme, secrétaire, serveur, serveuse, soudeur*, spécialiste, stagiaire, superviseur*, technicien*,
      technico-commercial*, téléconseiller*, tourneur*, traducteur*, tuyauteur*, usineur*, vendeur*, vendeuse,
      vétérinaire]
  company:
    name: Entreprise
    keywords: [entreprise, société, employeur, recruteur, établissement, nom de l'entreprise, raison sociale, organisme]
    rivals: [taille de l'entreprise, secteur d'activité, comité d'entreprise, voiture de société]
    markers: [SA, S.A., SAS, SASU, SARL, Sàrl, EURL, SNC, SCOP, SPRL, SRL, ASBL, Ltée, Cie, Groupe, Société, Cabinet,
      Agence, Association, Fondation, Banque, Assurances, Mutuelle, Hôpital, Centre hospitalier, CHU, Clinique, EHPAD,
      Université, Institut, Mairie, Ville de, Intérim, Recrutement, Conseil, Ets, "& Fils", "& Associés"]
  location:
    keywords: [lieu de travail, lieu du poste, localisation du poste, poste basé à, basé à, zone géographique]
    markers: [télétravail, à distance, toute la France, France entière, tout le Maroc, plusieurs lieux]
  salary:
    name: Salaire
    keywords: [salaire, rémunération, salaire brut, salaire net, salaire de base, fourchette de salaire,
      échelle salariale, taux horaire, TJM, gratification, brut, bruts, net, nets, fixe, selon profil, selon expérience]
    rivals: [salaire moyen, salaire médian, estimation, prime, primes, indemnité*, tickets restaurant,
      titres-restaurant, chèques-repas, panier repas, variable, chiffre d'affaires, CA, capital, levée de fonds, budget]
  employment:
    name: Type de contrat
    keywords: [type de contrat, contrat, nature du contrat, type d'emploi, type de poste, temps de travail,
      durée du travail, taux d'activité, statut]
    terms:
      full-time: [Temps plein, plein temps, temps complet]
      part-time: [Temps partiel, mi-temps]
      permanent: [CDI, durée indéterminée, permanent, poste fixe]
      temporary: [CDD, durée déterminée, intérim, intérimaire, temporaire, saisonnier, vacataire]
      freelance: [Indépendant, freelance, auto-entrepreneur, profession libérale, pigiste, travailleur autonome]
      internship: [Stage, stagiaire, stages]
      apprenticeship: [Alternance, apprentissage, alternant*, apprenti, contrat de professionnalisation, contrat pro]
  workplace:
    name: Mode de travail
    keywords: [mode de travail, organisation du travail]
    terms:
      remote: [Télétravail, télétravail total, télétravail complet, "100% télétravail", à distance, travail à domicile]
      hybrid: [Hybride, télétravail partiel, télétravail occasionnel, télétravail possible, télétravail ponctuel,
        télétravail fréquent, jours de télétravail]
      on-site: [Sur site, présentiel, sur place, pas de télétravail, télétravail non autorisé]
  posted:
    name: Date de publication
    keywords: [publié le, publiée le, publié, publiée, date de publication, date de parution, mise en ligne,
      mis en ligne, postée le, parue le, actualisé le, actualisée le, date d'affichage]
    rivals: [date limite, date de clôture, expire le, date d'expiration, avant le, date de début, début,
      prise de poste, prise de fonction, entrée en fonction, à pourvoir, création]
  education:
    name: Formation
    keywords: [formation, niveau d'études, niveau d'étude, diplôme, niveau de formation, scolarité]
    terms:
      secondary: [Baccalauréat, bac, niveau bac, CESS, études secondaires]
      vocational: [Formation professionnelle, CAP, BEP, bac pro, BTS, DUT, bac+2, bac + 2, CFC, DEP]
      bachelor: [Licence, bac+3, bac + 3, bac+4, bachelier, bachelor]
      master: [Master, bac+5, bac + 5, mastère, diplôme d'ingénieur, école d'ingénieur*, DESS]
      doctorate: [Doctorat, bac+8]
  experience:
    name: Expérience
    keywords: [expérience, niveau d'expérience, expérience requise, expérience souhaitée, années d'expérience]
    terms:
      entry: [Débutant, débutante, débutant accepté, débutants acceptés, jeune diplômé*, sans expérience]
      junior: [Junior, première expérience]
      mid: [Confirmé, confirmée, intermédiaire]
      senior: [Senior, expérimenté, expérimentée]
      lead: [Chef d'équipe, responsable d'équipe, cadre dirigeant, cadre supérieur]
  skills:
    name: Compétences
    keywords: [compétences, compétences requises, compétences techniques, savoir-faire, connaissances]
