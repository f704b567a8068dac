connect4-title = Puissance 4
connect4-no-table = le système refuse {$size} Mo pour la table ; baissez {FIELD("table_mb")}
connect4-searching = Recherche : {$nodes} positions
connect4-waiting = En attente de positions, une par ligne, comme 4453 (- est la grille vide). Ctrl-D termine.
connect4-not-a-column = coup {$number} : `{$text}` n’est pas une colonne de 1 à 7
connect4-column-full = coup {$number} : la colonne {$text} est pleine
connect4-game-over = coup {$number} : la colonne {$text} est jouée après la fin de la partie
connect4-to-move = Au joueur {$player} {$symbol} de jouer
connect4-won = Le joueur {$player} a gagné
connect4-draw = Match nul
connect4-wins-in =
    gagne en {$moves ->
        [1] 1 coup
       *[other] {$moves} coups
    }
connect4-loses-in =
    perd en {$moves ->
        [1] 1 coup
       *[other] {$moves} coups
    }
connect4-draws = fait match nul
connect4-headline = Le joueur {$player} {$symbol} a le trait et, si le jeu est parfait, {$verdict}.
connect4-column = Colonne
connect4-position = Position
connect4-score = Score
connect4-outcome = Issue
connect4-full = pleine
connect4-best = ← meilleur coup
connect4-line = Une suite parfaite : {$moves}
connect4-counting = On compte les coups du gagnant, coup gagnant compris. Plus le score est haut, mieux c’est.
connect4-hint = Meilleur coup : colonne {$columns}. En jouant parfaitement, on {$verdict}.
connect4-level-beginner = débutant
connect4-level-easy = facile
connect4-level-medium = moyen
connect4-level-hard = difficile
connect4-level-perfect = parfait
connect4-computer = Ordinateur ({$level})
connect4-computer-plays = L’ordinateur joue la colonne {$column}.
connect4-plain-help = Alignez quatre jetons pour gagner. Tapez une colonne, ou conseil, meilleur, annuler, refaire ou quitter.
connect4-ask = {$name}{$symbol}, quelle colonne ?
connect4-type-a-column = Tapez une colonne de 1 à 7.
connect4-choose-another = La colonne {$column} est pleine : choisissez-en une autre.
connect4-moves = Colonnes jouées : {$moves}
connect4-mistake = Coup {$number} {$symbol} : {$mistake}
connect4-mistake-win-to-draw = la colonne {$column} transforme une victoire en match nul. Mieux : {$better}.
connect4-mistake-win-to-loss = la colonne {$column} transforme une victoire en défaite. Mieux : {$better}.
connect4-mistake-draw-to-loss = la colonne {$column} transforme un match nul en défaite. Mieux : {$better}.
connect4-no-mistake = Aucun coup n’a laissé échapper la victoire ou le match nul, ni oublié un alignement.
connect4-short-win = G{$moves}
connect4-short-loss = P{$moves}
connect4-short-draw = {"="}
connect4-short-legend = G7 : gagné en 7 coups. P7 : perdu en 7 coups. = : match nul.
connect4-thinking = réflexion
connect4-more = ↑ ↓ suite
connect4-too-small = La fenêtre est trop petite : il faut 28 sur 12 au moins. Échap quitte.
connect4-keys = ← → Entrée, 1-7 ou clic : jouer  Tab conseil  V voir les issues  A annuler  R refaire  D difficulté  I inverser  N nouvelle partie  Échap quitter
connect4-keys-few = 1-7  Tab conseil  Échap
connect4-keys-review = N rejouer  Échap bilan
connect4-named-to-move = {$name} {$symbol}, à vous de jouer
connect4-named-won = {NAMED($name, "Le")} a gagné
connect4-no-computer = `{FIELD("level")}` et `{FIELD("first")} ordinateur` servent à jouer contre l’ordinateur
connect4-two-players = ce jeu se joue à deux, dont une personne au moins
connect4-confirm-opponent = Changer d’adversaire en cours de partie ? Entrée confirme.
connect4-confirm-swap = Inverser les camps en cours de partie ? Entrée confirme.
connect4-confirm-new = Nouvelle partie ? Celle-ci reste enregistrée. Entrée confirme.
connect4-hint-lost = Toutes les colonnes perdent face à un jeu parfait. Essayez la colonne {$column}.
connect4-why-makes-four = Cela aligne quatre jetons.
connect4-why-blocks = Cela bloque l’adversaire, qui allait aligner quatre jetons.
connect4-why-double-threat = L’adversaire ne pourra pas tout bloquer.
connect4-why-keeps-win = Toute autre colonne laisse échapper la victoire.
connect4-why-fastest = Les autres colonnes gagnantes sont plus lentes.
connect4-why-keeps-draw = Toute autre colonne perd.
connect4-why-all-alike = Aucune colonne ne fait mieux ni moins bien.
connect4-why-holds-out = Aucune ne résiste plus longtemps : il faut {COUNT($moves, "coup", "coups")} à l’adversaire, qui peut se tromper.
connect4-why-too-late = Quoi que vous fassiez, l’adversaire peut aligner quatre jetons au coup suivant.
connect4-traps = Évitez la colonne {$columns} : l’adversaire gagnerait en jouant par-dessus.
connect4-cost-none = La colonne {$column} est un coup parfait : elle {$verdict}.
connect4-cost-slower = La colonne {$column} {$verdict}, mais la colonne {$better} {$best}.
connect4-cost-lost = La colonne {$column} {$verdict} face à un jeu parfait, et aucune ne pouvait sauver la partie.
connect4-level-child = enfant
connect4-level-careless = étourdi
connect4-computer-to-move = À l’ordinateur {$symbol} de jouer
connect4-computer-won = L’ordinateur a gagné
connect4-mistake-missed-win = la colonne {$column} manque la victoire : la colonne {$better} alignait quatre jetons.
connect4-mistake-missed-block = la colonne {$column} ne bloque pas : l’adversaire allait aligner quatre jetons dans la colonne {$better}.
connect4-mistake-under-threat = la colonne {$column} laisse l’adversaire gagner en jouant par-dessus. Mieux : {$better}.
connect4-task =
    Le joueur {$player} {$symbol} joue, et gagne en {$moves ->
        [1] 1 coup
       *[other] {$moves} coups
    }.
connect4-solution = La solution commence par la colonne {$column}.
connect4-puzzle-note = Un seul premier coup y parvient. {FIELD("seed")} {$seed} redonne ce problème : ajoutez {FIELD("play")} pour l’essayer, ou {FIELD("solution")} pour voir sa réponse.
connect4-puzzle-right = La colonne {$column} est la bonne.
connect4-puzzle-wrong = La colonne {$column} ne gagne pas à temps. Essayez-en une autre.
connect4-no-puzzle = aucune position de cette partie ne se gagne par une seule colonne, en {$most} coups au plus
connect4-no-such-puzzle =
    aucune position de cette partie ne se gagne par une seule colonne en {$moves ->
        [1] 1 coup
       *[other] {$moves} coups exactement
    }
connect4-keys-fair = ← → Entrée, 1-7 ou clic : jouer  N nouvelle partie  Échap quitter
connect4-cost-makes-four = La colonne {$column} aligne quatre jetons.
connect4-cost-blocks = La colonne {$column} bloque l’adversaire : c’était le seul coup.
