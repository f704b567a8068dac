classics-mere-title = Les deux paris du chevalier de Méré
classics-mere-story = Parier sur un six en 4 lancers d’un dé est gagnant à la longue. Un double six est six fois plus rare : la règle des joueurs voulait donc que 24 lancers de deux dés soient tout aussi gagnants. En 1654, le chevalier de Méré demanda à Pascal pourquoi ce n’est pas le cas.
classics-one-six = Un six en 4 lancers
classics-double-six = Un double six en {$throws} lancers
classics-good-bet = pari gagnant
classics-bad-bet = pari perdant
classics-mere-why = Les chances ne s’additionnent pas d’un lancer à l’autre : ce sont les risques d’échouer qui se multiplient. Un dé échoue 5 fois sur 6, donc quatre lancers échouent tous avec la probabilité (5/6)^4, ce qui laisse {$first} pour un six. Deux dés échouent 35 fois sur 36, et il faut {$enough} lancers pour que ce produit passe sous un demi.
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
classics-a-six = Un six, avec un dé
classics-a-double-six = Un double six, avec deux
classics-two-players-on-page = donnez un nombre pour chacun d’au moins deux joueurs, comme dans `2 3`
