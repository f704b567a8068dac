help-about = Pascaline : des réponses exactes pour les jeux
help-examples =
    Exemples :
      pascaline 2d6 --cible 7         les chances d’un jet ; `dés` est facultatif
      pascaline 2d6 1d12+1            deux jets côte à côte
      pascaline lancer 4d6kh3 -n 6    six caractéristiques
      pascaline armes 2D6 1D12+1      quelle arme est la meilleure
      pascaline 421 jouer             une partie de 421 ; aussi yams et puissance4
      pascaline                       une invite, pour essayer un jet après l’autre
help-value-roll = JET
help-value-file = FICHIER
help-value-view = VUE
help-value-dialect = DIALECTE
help-value-needed = MANCHES
help-value-moves = COUPS
help-value-level = NIVEAU
help-value-who = QUI
help-value-mb = Mo
help-any-help = Afficher cette aide
help-any-version = Afficher la version
help-any-lang = Langue ; par défaut, celle du système
help-any-json = Écrire un document JSON, pour les programmes
help-any-seed = Rendre le hasard reproductible
help-any-rolls = Par exemple 3d6+2, 4d6kh3 ou "Espadon : 2d6"
help-any-exact = Tout afficher, avec les fractions écrites en entier
help-any-explode-depth = Limiter un dé à N lancers de plus ; par défaut, pas de limite
help-any-dialect = Lire les jets comme un autre logiciel : roll20, foundry ou avrae
help-any-csv = Écrire du CSV international, avec des points décimaux
help-any-plot = Tracer aussi un graphique, dans un fichier .svg ou .png
help-any-max-work = Limite de calcul, en milliards d’étapes (à peu près des secondes)
help-any-max-memory = Limite de mémoire
help-any-no-book = Ne pas utiliser la bibliothèque d’ouvertures
help-any-threads = Calculs menés en parallèle ; par défaut un par cœur, jusqu’à 8
help-any-table-mb = Mégaoctets pour retenir les positions
help-run = Exécuter un programme AnyDice
help-run-file = Le programme, ou - pour l’entrée standard
help-run-examples =
    Exemples :
      pascaline exécuter programme.dice --vue au-moins
      echo "output [highest 3 of 4d6]" | pascaline exécuter -
help-dice = Les probabilités exactes de jets de dés
help-any-target = Donner les chances d’obtenir exactement, au moins et au plus N
help-any-view = Ce que montre le tableau : normale, au-moins, au-plus ou résumé
help-any-all = Lister tous les résultats, sans les regrouper
help-dice-exact = Tout afficher, avec les fractions écrites en entier, et refuser un jet trop grand pour elles
help-dice-for = Calculer le jet pour chaque valeur d’un nom
help-dice-examples =
    Notation :
      3d6+2  d%  4dF  d{"{"}1..5,6:3{"}"}   dés ; dés de 100, Fudge et pipés
      4d6kh3  2d20kl1  4d6dl1       garder ou écarter les plus hauts ou bas
      2d6r1  2d6ro<=2  2d6min2      relancer, relancer une fois, borner
      3d6!  5d10!!kh2  1d6!p        exploser, cumuler, pénétrer
      6d10cs>=8f1                   compter les succès, moins les échecs
    {"  {"}2d6+2d8{"}"}kh3  {"{"}2d6,d12{"}"}kh1    réserves de dés, et de totaux
      d20+5 >= 15                   une question : une seule probabilité
      soit r = d20 dans si r > 10 alors r sinon 0
      compter(piocher(7, paquet{"{"}terrain:24, sort:36{"}"}), terrain)
      soit f() = si d6 == 6 alors 1 sinon 1 + f() dans f()
      soit r = d6 dans meilleur(r, d6)   le meilleur choix, voir --conseils

    Mettez entre guillemets un jet avec des espaces, parenthèses, ! < > ou *.
help-roll = Lancer les dés pour de bon
help-roll-times = Combien de fois
help-classics = Les problèmes qui ont donné naissance aux probabilités
help-classics-mere = Les deux paris du chevalier de Méré
help-classics-points = Le problème des partis : partager la mise d’un jeu interrompu
help-classics-points-needs = Pour chaque joueur, les manches qui lui manquent pour gagner, comme 2 3
help-connect4 = Le Puissance 4, avec un conseiller qui ne se trompe jamais
help-connect4-analyze = Ce que donne chaque colonne, en jeu parfait
help-connect4-analyze-moves = Les colonnes jouées, comme 4453 ; rien pour la grille vide
help-connect4-analyze-line = Donner aussi une suite parfaite jusqu’à la fin
help-connect4-solve = Le score exact de chaque position d’un fichier
help-connect4-solve-file = Une position par ligne, comme 4453 ; - est l’entrée standard
help-connect4-play = Jouer, à deux ou contre l’ordinateur
help-connect4-play-opponent = Soit humain (par défaut), soit ordinateur
help-connect4-play-level = Affronter l’ordinateur : enfant, étourdi, débutant, facile, moyen, difficile ou parfait
help-connect4-play-first = Qui joue le prochain coup : humain (par défaut) ou ordinateur
help-connect4-play-from = Commencer après ces coups, comme 4453
help-connect4-play-digits = Jouer ligne par ligne, avec des cases notées 0, 1 et 2
help-connect4-play-review = Terminer une partie ligne par ligne par son bilan
help-value-weapon = ARME
help-value-fighter = COMBATTANT
help-value-column = COLONNE
help-value-rule = RÈGLE
help-weapons = Quelle arme est la meilleure, et de combien
help-weapons-weapons = Par exemple "Épée : 2D6" ou "Hache : 1D12+1 ; toucher=3"
help-weapons-file = Un tableau d’armes : CSV, TSV, Markdown, HTML, JSON, YAML, TOML, xlsx, ods, des objets de Foundry ou l’object.txt d’Angband
help-weapons-name-column = La colonne des noms, par son titre ou son numéro
help-weapons-damage-column = La colonne des dégâts, par son titre ou son numéro
help-weapons-column = Donner un rôle à une colonne : nom, dégâts, nombre, faces, bonus, min, max ou un réglage. `critique=` ne le donne à aucune
help-weapons-header-line = La ligne des titres du tableau
help-weapons-sheet = Ne lire que cette feuille d’un classeur, par son nom ou son numéro
help-weapons-file-format = Le format du fichier : csv, liste, markdown, html, json, yaml, toml ou angband
help-weapons-separator = Le signe qui sépare les cellules d’un fichier CSV, ou tab
help-weapons-models = La cible compte N figurines de --pv chacune, et les dégâts en trop sur une figurine sont perdus
help-weapons-ac = La classe d’armure de la cible, ou un intervalle comme 10..25
help-weapons-rounds = Donner la probabilité d’avoir tué à chaque tour, jusqu’à N
help-weapons-examples =
    Les options de --toucher à --une-fois se règlent aussi arme par arme :
      pascaline armes "2d6+4 ; toucher=6" "2d6+14 ; toucher=1" --ca 10..25
      pascaline armes "Arc : 1d8 ; avantage" "Hache : 1d12" --ca 15 --pv 20
help-duel = Les chances de victoire de chaque combattant dans un duel
help-duel-first = Frappe en premier ; par exemple "Chevalier : 1d8+3 ; toucher=5 ; pv=20 ; ca=15"
help-duel-second = L’autre combattant
help-duel-ac = La classe d’armure d’un combattant qui n’en a pas
help-any-hp = Les points de vie à retirer
help-any-armor = Retranchée des dégâts de chaque attaque
help-any-resist = Diviser par deux les dégâts de chaque attaque, en arrondissant vers le bas
help-any-to-hit = Ajouté au jet d’attaque ; 9,4 donne le sien à chacune de deux attaques
help-any-roll = Le dé d’attaque ; par défaut d20
help-any-advantage = Attaquer avec le meilleur de deux d20
help-any-disadvantage = Attaquer avec le moins bon de deux d20
help-any-hit-chance = Une probabilité comme 65% ou 10/27, à la place du jet d’attaque
help-any-crit-range = Le plus bas jet naturel qui soit critique ; par défaut 20
help-any-crit = L’effet d’un critique : dés (par défaut), total, x3, aucun, ou un jet
help-any-miss = Les dégâts d’une attaque ratée
help-any-attacks = Attaques par tour, ou un jet comme 2d6 ; 2,2 en fait deux, et une troisième une fois sur cinq
help-any-once = Des dégâts en plus sur le premier coup porté du tour
help-any-crit-margin = Degrés de réussite : atteindre la classe d’armure plus N est critique
help-any-ignore = Des mots qui accompagnent les dégâts sans les changer, comme ténèbres,sacré
help-any-for = Comparer pour chaque valeur d’un nom
help-value-use = RÔLE=COLONNE
help-value-sheet = FEUILLE
help-value-format = FORMAT
help-value-sign = SIGNE
help-value-words = MOTS
help-any-set = Donner une valeur à un nom employé par les armes
help-value-names = NOMS
help-value-hand = MAIN
help-value-dice = DÉS
help-value-rules = RÈGLES
help-value-boxes = CASES
help-any-resume = Poursuivre la dernière partie inachevée, une de celles que nomme `pascaline parties`, ou un fichier
help-any-plain = Jouer ligne par ligne, sans plein écran
help-any-players = Le nombre de personnes, ou leurs noms, comme Anne,Louis,ordinateur
help-any-computers = Le nombre d’ordinateurs ; un par défaut, sauf si les joueurs sont donnés
help-any-dice = Les dés sur la table, dans n’importe quel ordre
help-any-rerolls = Le nombre de lancers encore permis
help-any-beat = Chercher à battre cette main
help-any-pot = Les jetons du pot
help-any-value-421 = Les jetons que vaut le 421
help-any-nenette = Perdre avec 221 : pénalité (2 de plus), aucune, fixe (toujours 2) ; ou forte (221 vaut 4)
help-any-charge-throws = Le nombre de lancers permis pendant la charge
help-any-rules = yams (par défaut), yahtzee, yatzy, grille, grille4, ou un fichier de règles
help-any-joker = Pour un nouveau yams : forcé, libre, prime-seule ou aucun
help-421 = Le 421, jeu de dés des cafés
help-421-odds = La probabilité exacte de faire une main, ou d’en battre une
help-421-odds-throws = Le nombre de lancers permis
help-421-odds-target = La main à faire ; 421 par défaut
help-421-simulate = Tenter le 421 de nombreuses fois, face à la loi exacte
help-421-simulate-games = Le nombre de parties ; un million par défaut
help-421-simulate-throws = Le nombre de lancers permis ; sans limite par défaut
help-421-simulate-trace = Montrer une seule partie, lancer par lancer
help-421-advise = Tous les choix pour les dés sur la table, du meilleur au pire
help-421-advise-target = La main à faire ; 421 par défaut
help-421-advise-tokens = Chercher à gagner une partie à deux, avec ce nombre de jetons à la décharge ; avec --battre, en jouant en second
help-421-play = Jouer au 421 des cafés, de 2 à 6 joueurs ; ou seul, avec --joueurs 1
help-421-play-throws = Jouer seul, avec ce nombre de lancers pour faire 421 ; 3 par défaut
help-yams = Yams, Yahtzee et Yatzy, avec un conseiller parfait
help-yams-odds = La probabilité exacte de chaque combinaison
help-yams-odds-dice = Partir de dés déjà gardés, ou d’une main entière
help-yams-solve = Le meilleur score moyen, et la répartition du score final
help-yams-solve-distribution = Donner la répartition du score final
help-yams-solve-target = Donner la probabilité de marquer au moins N en visant la moyenne
help-yams-advise = Tous les dés à garder et toutes les cases, du meilleur choix au pire
help-yams-advise-open = Les cases libres, comme six,full,chance ou six/descente ; toutes par défaut
help-yams-advise-filled = Ou bien les cases remplies, avec leurs points s’ils comptent, comme full,plus=24
help-yams-advise-upper = Le total actuel des cases du haut ; par colonne, comme descente=12,libre=40
help-yams-advise-five-box = Ce que contient la case Yams, si elle est remplie
help-yams-play = Jouer une partie de 1 à 6 joueurs, personnes ou ordinateurs
help-yams-rules = Écrire un fichier de règles, point de départ de règles maison
help-yams-rules-sheet = yams, yahtzee, yatzy, grille ou grille4
help-value-address = ADRESSE
help-value-folder = DOSSIER
help-serve = Le calculateur en page web, et ses routes JSON
help-serve-port = Le port ; 0 en prend un libre
help-serve-public-address = L’adresse sous laquelle un proxy inverse présente ce serveur
help-value-url = URL
help-serve-host = L’adresse d’écoute ; 0.0.0.0 ouvre aux autres machines
help-completions = Écrire le script qui complète les commandes dans un shell
help-completions-shell = bash, elvish, fish, powershell ou zsh
help-man = Écrire les pages de manuel
help-man-folder = Où les mettre, par exemple ~/.local/share/man/fr/man1
help-any-opponent = Un seul adversaire : humain ou ordinateur
help-any-decimal-comma = Écrire du CSV pour un tableur français, avec points-virgules et virgules
help-any-transposed = Une ligne par jet et une colonne par résultat
help-connect4-play-players = Les deux noms, dans l’ordre de jeu, comme Anne,Louis ou ordinateur,Anne
help-yams-odds-rules = yams, yahtzee, yatzy, grille, grille4, ou un fichier de règles
help-421-odds-nenette = La place de 221 : en dernier (pénalité, aucune, fixe), ou sous les suites (forte)
help-classics-examples =
    Exemples :
      pascaline classiques méré --graphique paris.png
      pascaline classiques partis 2 3
help-421-examples =
    Exemples :
      pascaline 421 jouer --joueurs Anne,Louis,ordinateur
      pascaline 421 chances --battre 654 --lancers 2
      pascaline 421 conseil --dés 651 --relances 2
      pascaline 421 simuler --parties 100 --graphique parties.png
help-yams-examples =
    Exemples :
      pascaline yams jouer --joueurs Anne,Louis --vrais-dés
      pascaline yams jouer --règles grille4 --joueurs Anne,Louis --sans-dés
      pascaline yams chances --dés 666
      pascaline yams conseil --dés 66421 --relances 1 --libres six,chance
      pascaline yams résoudre --règles yahtzee --cible 300
      pascaline yams conseil --dés 66421 --relances 1 --libres six,chance --viser 50
help-connect4-examples =
    Exemples :
      pascaline puissance4 jouer --joueurs Anne,Louis
      pascaline puissance4 jouer --niveau moyen
      pascaline puissance4 analyser 4453
      pascaline puissance4 bilan 414147374
      pascaline puissance4 problème --coups 3 --jouer
help-any-level = Le niveau de l’ordinateur : enfant, débutant, moyen ou expert (par défaut)
help-any-fair = Jouer sans conseil ni retour en arrière
help-any-costs = Dire aussitôt ce que chaque choix a coûté
help-any-real-dice = Saisir de vrais dés, pour tenir le score et être conseillé à table
help-connect4-review = Les erreurs d’une partie, et ce qui valait mieux
help-connect4-review-moves = Les colonnes jouées, comme 414147374
help-connect4-puzzle = Une position à gagner en quelques coups, avec un seul bon premier coup
help-connect4-puzzle-moves = Gagner en N coups, de 1 à 10 ; 2 par défaut
help-connect4-puzzle-from = La tirer de cette partie, comme 414147374 ; une victoire manquée passe en premier
help-connect4-puzzle-solution = Montrer le premier coup
help-connect4-puzzle-play = La jouer contre l’ordinateur
help-games = Lister, copier ou supprimer les parties enregistrées
help-games-export = Copier une partie dans un fichier, que la page sait ouvrir
help-games-export-name = Son nom dans la liste, comme yams-1
help-games-export-file = Le fichier à écrire, comme partie.json
help-games-delete = Supprimer des parties enregistrées
help-games-delete-names = Leurs noms dans la liste, comme yams-1
help-value-game = PARTIE
help-value-name = NOM
help-dice-file = Un fichier de jets, qui peuvent tenir sur plusieurs lignes ; - est l’entrée standard
help-roll-file = Un fichier de jets ; - est l’entrée standard
help-dice-advice = Donner aussi la meilleure stratégie, pour un jet avec `meilleur` ou `pire`
help-any-list = Des jets en un seul texte, comme dans un fichier
help-yams-blank-rules = yams, yahtzee, yatzy, grille, grille4, ou un fichier de règles
help-yams-blank = Écrire une grille vierge, à imprimer et à remplir à la main
help-yams-solve-aim = Donner la meilleure probabilité d’atteindre N, en ne visant que cela
help-yams-advise-aim = Jouer pour que les points à venir aient le plus de chances d’atteindre N
help-yams-advise-dry = Le dernier lancer portait sur les cinq dés, comme l’exige une colonne « sec »
help-yams-play-no-dice = Tenir seulement le score d’une vraie table : taper une case et ses points
help-yams-play-level = Le niveau de l’ordinateur : enfant, débutant, moyen, expert (par défaut), ou champion, qui joue pour gagner
help-any-counts = Compter les façons sur un même dénominateur, comme 6/36, et montrer comment
help-simulate = Lancer un jet de nombreuses fois, face à sa loi exacte
help-simulate-rolls = Un seul jet, comme 2d6 ou "4d6kh3 >= 15"
help-simulate-file = Un fichier qui contient le jet ; - est l’entrée standard
help-simulate-times = Le nombre de lancers ; 1000 par défaut
help-simulate-target = Suivre la fréquence de ce résultat ; par défaut, celle du plus probable
help-simulate-running = Mettre l’évolution de la fréquence dans le graphique et le CSV, à la place des effectifs
help-simulate-examples =
    Exemples :
      pascaline simuler 2d6 --fois 10000 --graphique effectifs.png
      pascaline simuler d6 --cible 6 --évolution --graphique six.png
help-classics-tuscany = La question du duc de Toscane : 9 ou 10 avec trois dés
help-classics-mere-times = Jouer aussi chaque pari N fois
help-classics-tuscany-times = Lancer aussi les dés N fois
help-any-french-titles = Écrire du CSV dont les colonnes ont des titres en français
help-value-result = RÉSULTAT
