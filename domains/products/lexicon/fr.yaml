name: Produits
keywords: [boutique en ligne, panier, mon panier, produits, fiche produit, description du produit,
  caractéristiques techniques, en stock, rupture de stock, livraison gratuite, livraison offerte, frais de port,
  expédié, retrait en magasin, paiement sécurisé, retours gratuits, satisfait ou remboursé, quantité, avis clients,
  soldes, meilleures ventes, nouveautés, guide des tailles, éco-participation, vendu par]
actions: [ajouter au panier, ajout au panier, au panier, acheter, acheter maintenant, achat immédiat, j'achète,
  commander, précommander, choisir une taille, choix des options, retirer en magasin, prévenez-moi, m'avertir]
against: [notre test, test complet, guide d'achat, comparatif, forum, recette, recettes, temps de cuisson, hôtel,
  hôtels, par nuit, vols, aller-retour, billets, billetterie, à louer, codes promo, communiqué de presse, actualités,
  test du, test de la, on a testé, classement, meilleurs, carte du restaurant, menu du jour, restaurant*,
  billet d'avion, vol pas cher, nos forfaits, nos formules, moto occasion, moto d'occasion, motos d'occasion,
  bateau occasion, bateaux d'occasion, camping-car occasion, caravane occasion, tracteur occasion, tracteurs d'occasion]
attributes:
  brand:
    name: Marque
    keywords: [marque, fabricant, constructeur]
  sku:
    name: Référence
    keywords: [référence, réf., référence produit, référence fabricant, code article, code produit, numéro d'article,
      "n° d'article", UGS, numéro de modèle]
  gtin:
    name: EAN
    keywords: [EAN, code EAN, EAN13, code-barres, code barre, gencod, CUP]
  availability:
    name: Disponibilité
    keywords: [disponibilité, stock, état du stock]
    terms:
      in-stock: [En stock, disponible, dispo, disponible immédiatement, stock limité, derniers articles, expédié sous]
      out-of-stock: [Rupture de stock, en rupture, rupture, épuisé, épuisée, indisponible, non disponible,
        plus disponible, hors stock, en réapprovisionnement, bientôt disponible]
  seller:
    name: Vendeur
    keywords: [vendeur, vendu par, vendu et expédié par, marchand]
  shipping:
    name: Livraison
    keywords: [livraison, frais de livraison, frais de port, frais d'envoi, frais d'expédition, expédition]
    rivals: [offerte dès, gratuite dès, offerte à partir de, gratuite à partir de, d'achat, d'achats,
      minimum de commande]
