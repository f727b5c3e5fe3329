name: Avis de décès
keywords: [avis de décès, avis d'obsèques, nécrologie*, faire-part de décès, obsèques, funérailles, condoléances,
  défunt*, décédé*, survenu le, ont la douleur, ont la tristesse, laisse dans le deuil, inhumation, crémation,
  cérémonie religieuse, pompes funèbres, chambre funéraire, funérarium, cimetière, ni fleurs ni couronnes,
  petits-enfants,
  est mort, est morte, mort de, décès de, disparition de]
actions: [présenter ses condoléances, déposer des condoléances, envoyer des fleurs, faire livrer des fleurs,
  allumer une bougie, rendre hommage]
against: [assurance obsèques, devis obsèques, prix des obsèques, contrat obsèques, faire-part de naissance,
  faire-part de mariage, généalogie]
attributes:
  name:
    name: Nom
    keywords: [nom, défunt, défunte, décès de]
    markers: [Monsieur, Madame, Mme, née, veuve, veuf, épouse]
  age:
    name: Âge
    keywords: [âge, à l'âge de, âgé de, âgée de, dans sa]
    counters: [ans, e année, ème année]
    rivals: [ans de mariage, pendant, depuis]
  born:
    name: Naissance
    keywords: [né le, née le, né(e) le, naissance, date de naissance]
  died:
    name: Décès
    keywords: [décédé le, décédée le, décédé(e) le, est décédé*, décès, date du décès, date de décès, survenu le,
      nous a quittés, s'est éteint*]
    rivals: [publié le, paru le, parution]
  funeral:
    name: Obsèques
    keywords: [obsèques, funérailles, cérémonie, inhumation, crémation, enterrement, messe, sera célébrée, auront lieu]
    rivals: [visites, mise en bière, veillée]
  location:
    keywords: [domicilié à, domiciliée à, demeurant à, lieu de décès]
