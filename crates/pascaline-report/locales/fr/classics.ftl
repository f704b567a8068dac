classics-mere-title = Les deux paris du chevalier de Méré
classics-mere-story = Parier sur au moins un six en 4 lancers d’un dé est avantageux à la longue. Un double six est six fois plus rare : selon la règle des joueurs, parier sur au moins un double six en 24 lancers de deux dés devait donc l’être tout autant. En 1654, le chevalier de Méré demanda à Pascal pourquoi ce n’était pas le cas.
classics-one-six = Au moins un six en 4 lancers
classics-double-six = Au moins un double six en {$throws} lancers
classics-good-bet = favorable
classics-bad-bet = défavorable
classics-mere-why = D’un lancer à l’autre, les probabilités de réussir ne s’additionnent pas : ce sont celles d’échouer qui se multiplient. Un dé échoue 5 fois sur 6, donc quatre lancers échouent tous avec la probabilité (5/6)^4, ce qui laisse {$first} pour l’événement contraire, « au moins un six ». Deux dés échouent 35 fois sur 36, et il faut {$enough} lancers pour que ce produit passe sous un demi.
classics-points-title = Le problème des partis
classics-points-story = Un jeu en manches équitables est interrompu avant que quiconque en ait gagné assez. Comment partager la mise ? Pascal et Fermat ont répondu dans leurs lettres de 1654 : selon la chance qu’aurait chaque joueur de gagner si le jeu continuait.
classics-player = Joueur
classics-needs = Manches manquantes
classics-share = Part
classics-points-why =
    Fermat vit que tout serait joué en {$rounds ->
        [1] 1 manche
       *[other] {$rounds} manches
    } au plus, dressa la liste des {$futures} suites également probables, et compta celles où chaque joueur finit le premier. Pascal partit de la fin : une part est la moyenne des parts après la manche suivante. Ils trouvèrent le même résultat.
classics-two-players = donnez les manches manquantes d’au moins deux joueurs, comme dans `classiques partis 2 3`
classics-one-winner = un seul joueur peut avoir besoin de 0 manche, puisqu’il a déjà gagné
classics-a-six = Au moins un six
classics-a-double-six = Au moins un double six
classics-two-players-on-page = donnez un nombre pour chacun d’au moins deux joueurs, comme dans `2 3`
classics-bet = Pari
classics-won = Gagnés
classics-played = Chaque pari a été joué {$times} fois.
classics-thrown = Les trois dés ont été lancés {$times} fois.
classics-tuscany-title = Le 9 et le 10 du duc de Toscane
classics-tuscany-story = Avec trois dés, 9 et 10 s’écrivent chacun comme six sommes différentes. Les joueurs voyaient pourtant le 10 sortir un peu plus souvent. Vers 1620, dit-on, le grand-duc de Toscane demanda à Galilée pourquoi.
classics-tuscany-why = Les six sommes ne sont pas équiprobables. Imaginez des dés de trois couleurs : trois faces différentes peuvent sortir dans 6 ordres, une paire et une autre face dans 3, et trois faces identiques dans un seul. Ce sont les 6 × 6 × 6 = 216 lancers ordonnés qui sont équiprobables : {$nine} d’entre eux font 9, et {$ten} font 10.
classics-three-dice = La somme de trois dés
classics-sums-to = Pour faire {$total}
classics-orders = Ordres
