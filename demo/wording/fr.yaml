language: fr
locale: fr-FR
ui: { home: Accueil, next: Suivant, previous: Précédent, results: "# résultats", sort: Trier par, upTo: "Jusqu’à #", details: Détails,
  related: Annonces similaires, featured: À la une, print: Imprimer, news: Actualités, forum: Forum, calendar: Agenda,
  partners: Nos partenaires, comments: commentaires, by: Publié par, reply: Répondre, search: Rechercher, send: Envoyer,
  missing: Page introuvable, more: Voir plus d’annonces, cookies: Ce site utilise des cookies., script: Veuillez activer JavaScript.,
  month: par mois, year: par an }
sorts: [Ordre croissant, Ordre décroissant, Plus anciennes]
legal: [Qui sommes-nous, Contact, Confidentialité, Mentions légales, Se connecter, Aide]
filler: [Nous ne transmettons jamais vos données sans votre accord., Notre équipe vous répond tous les jours ouvrés.,
  Mieux vaut prendre son temps et tout lire., Bien des choses ont changé depuis le printemps dernier.]
topics:
  cars:
    section: Voitures d’occasion
    tagline: Voitures d’occasion révisées et garanties
    action: Contacter le vendeur
    title: "{make} {model} {variant}"
    labels: { price: Prix, finance: Financement dès, make: Marque, model: Modèle, year: Année, mileage: Kilométrage,
      fuel: Carburant, transmission: Boîte de vitesses, colour: Couleur, vin: VIN, location: Ville }
    terms: { petrol: Essence, diesel: Diesel, hybrid: Hybride, manual: Manuelle, automatic: Automatique, black: Noir,
      white: Blanc, blue: Bleu, red: Rouge }
    blurbs: [Carnet d’entretien à jour., Première main., Contrôle technique vierge., Reprise possible.]
    headlines: ["Essai : {subject} ({year})", "Une {subject} d’occasion à {amount}, bonne affaire ?"]
    prose: ["La {subject} a été restylée en {year}.", "Comptez environ {amount} pour un bel exemplaire.", Le diesel reste le choix des gros rouleurs.]
  jobs:
    section: Offres d’emploi
    tagline: Offres d’emploi et recrutement dans votre région
    action: Postuler
    title: "{variant} H/F"
    variants: [Développeur web, Comptable, Infirmier, Chef de chantier, Technicien de maintenance, Assistant commercial,
      Responsable logistique, Cuisinier, Chargé de clientèle]
    labels: { price: Salaire, company: Entreprise, employment: Contrat, workplace: Mode de travail, location: Lieu }
    terms: { full-time: Temps plein, part-time: Temps partiel, temporary: CDD, remote: Télétravail, hybrid: Hybride, on-site: Sur site }
    blurbs: [Vous rejoindrez une équipe en pleine croissance., Vos missions évolueront avec votre expérience.,
      Le poste est à pourvoir dès que possible., Profil recherché rigoureux et autonome.]
    headlines: ["Emploi à {subject} : le bilan {year}", "Comment négocier un salaire de {amount}", "Travailler à {subject} : nos conseils"]
    prose: ["Le salaire moyen à {subject} atteignait {amount} en {year}.", Un recruteur lit un CV en moins d’une minute., Le temps partiel progresse.]
