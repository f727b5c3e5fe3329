name: Ordinateurs portables
keywords: [ordinateur portable, ordinateurs portables, PC portable, PC portables, ordi portable, ultraportable*,
  portable gamer, PC hybride]
against: [smartphone*, téléphone portable, tablette, tablettes, PC de bureau, ordinateur de bureau, unité centrale,
  tout-en-un, moniteur*, écran PC, cartes graphiques, carte mère, imprimante*, sacoche*, housse*, sac à dos,
  batterie pour, chargeur pour, dalle pour, station d'accueil, support pour, compatible avec, notre test, comparatif,
  guide d'achat, test, testé, meilleurs, classement, prise en main, forum, actualités]
attributes:
  cpu:
    name: Processeur
    keywords: [processeur, type de processeur, modèle du processeur, référence du processeur, puce]
  ram:
    name: Mémoire vive
    keywords: [mémoire vive, mémoire, mémoire RAM, taille de la mémoire, mémoire installée, mémoire unifiée, de RAM]
    rivals: [mémoire vidéo, mémoire graphique, dédiée, dédiés, mémoire maximale, maximum, extensible, jusqu'à,
      mémoire cache, stockage, disque dur]
  storage:
    name: Stockage
    keywords: [stockage, capacité de stockage, disque dur, disque, capacité du disque, capacité SSD,
      espace de stockage, DD]
    rivals: [mémoire vive, mémoire vidéo, mémoire graphique, stockage en ligne, carte mémoire]
  screen:
    name: Taille de l'écran
    keywords: [taille de l'écran, taille d'écran, taille écran, écran, diagonale, dalle, affichage]
    rivals: [largeur, hauteur, profondeur, épaisseur, dimensions]
  cpuSpeed:
    name: Fréquence du processeur
    keywords: [fréquence du processeur, fréquence, fréquence CPU, vitesse du processeur, cadencé à]
    rivals: [fréquence mémoire, fréquence de la mémoire, rafraîchissement]
  gpu:
    name: Carte graphique
    keywords: [carte graphique, processeur graphique, chipset graphique, contrôleur graphique, puce graphique,
      carte vidéo]
  os:
    name: Système d'exploitation
    keywords: [système d'exploitation, système]
    terms:
      none: [Sans système d'exploitation, sans OS, sans Windows]
  weight:
    name: Poids
    keywords: [poids, poids net, poids du produit, pèse]
    rivals: [poids du colis, poids brut, poids emballé, poids d'expédition]
