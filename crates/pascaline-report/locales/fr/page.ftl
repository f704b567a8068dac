# The page replaces each `%name%` itself.
page-other-language = English
page-groups = Rubriques
page-tabs = Calculateurs
page-learn = Apprendre
page-learn-for = Pour la classe : voir d’où viennent les probabilités.
page-design = Concevoir
page-design-for = Pour les auteurs et les rôlistes : peser un jet ou une arme.
page-play = Jouer
page-play-for = En famille ou en classe : trois jeux, et un conseiller qui explique.
page-tab-dice = Dés
page-tab-simulate = 421 simulé
page-tab-mere = Méré
page-tab-points = Partage des mises
page-tab-rolls = Comparer des jets
page-tab-weapons = Armes
page-tab-duel = Duel
page-tab-positions = Scores de Puissance 4
page-tab-roll = Lancer les dés
page-tab-421 = Chances au 421
page-tab-421-advice = Conseil au 421
page-tab-yams = Chances au Yams
page-tab-yams-advice = Conseil au Yams
page-tab-yams-solve = Scores au Yams
page-tab-connect4 = Puissance 4
page-footer-server = Chaque réponse est calculée par `pascaline servir`.
page-footer-site = Chaque réponse est calculée sur cet appareil, et rien n’est envoyé nulle part.

page-examples = Exemples
page-answer = Réponse
page-calculate = Calculer
page-throw-again = Relancer
page-more-options = Plus d’options
page-reference = Aide-mémoire
page-reference-use = Choisissez un modèle pour l’ajouter à l’éditeur.
page-copy-link = Copier le lien
page-link-copied = Le lien est copié. Il contient toute la question.
page-copy-by-hand = Le navigateur refuse de copier. Le lien se trouve dans sa barre d’adresse.
page-export-csv = Enregistrer en CSV
page-export-svg = Enregistrer le graphique en SVG
page-print = Imprimer
page-close = Fermer
page-chart = Graphique. Les flèches gauche et droite en lisent les valeurs.
page-scrolls = Faites défiler pour voir les autres colonnes →
page-at-line = Ligne %line%
page-computing = Calcul en cours : %seconds% s
page-computing-steps = Calcul en cours : %steps% millions d’étapes, %seconds% s
page-stop = Arrêter
page-stopped = Le calcul a été arrêté.
page-try-again = Réessayer
page-try-harder = Essayer avec des limites plus hautes

page-failed = La page n’a pas su traiter cette question : c’est un défaut de Pascaline.
page-no-server = Le serveur ne répond pas. `pascaline servir` tourne-t-il encore ?
page-no-words = L’autre langue n’a pas pu être chargée. Vérifiez la connexion.
page-no-engine = Le moteur n’a pas pu être téléchargé. Vérifiez la connexion, ou rechargez la page.
page-old-browser = Ce navigateur ne peut pas faire tourner le moteur. Il lui faut WebAssembly et ses instructions vectorielles, comme dans Chrome 114, Firefox 121 ou Safari 16.4.
page-worker-died = Le calcul s’est interrompu sans réponse. Cet appareil a peut-être manqué de mémoire.
page-no-storage = Le stockage du navigateur est plein ou refusé : ce que vous tapez ne sera pas retenu. L’adresse contient toujours cette question.
page-not-offline = Pascaline n’a pas pu être enregistrée pour fonctionner hors ligne. Le stockage du navigateur est peut-être plein ou refusé.
page-offline-ready = Pascaline fonctionne maintenant aussi hors ligne.
page-new-version = Une nouvelle version est prête. Ce que vous avez tapé est conservé.
page-update = Mettre à jour
page-cut-link = Ce lien est incomplet : sa fin s’est perdue en route.
page-damaged-link = Ce lien est abîmé : une partie de sa question est illisible. Vérifiez le formulaire avant de calculer.
page-unknown-in-link = Une partie de ce lien n’a pas de sens ici, et a été laissée de côté : %keys%
page-one-file = Déposez un seul fichier à la fois. Aucun de ceux-ci n’a été lu.
page-empty-file = Ce fichier est vide.
page-unreadable-file = Le navigateur n’a pas pu lire ce fichier.
page-file-too-large = Ce fichier est trop gros : la limite est de %limit% Mo.
page-table-not-linked = Ce tableau dépasse 1 Mo : le lien ne le contient donc pas.
page-drop-again = Ce tableau était trop gros pour tenir dans le lien. Déposez de nouveau son fichier, ou retirez-le.

page-try = Essayez un jet
page-count = Dés
page-faces = Faces
page-target = Cible
page-beat = Cible
page-view = Vue
page-view-normal = Exactement
page-view-at-least = Au moins
page-view-at-most = Au plus
page-view-summary = Résumé
page-all = Lister chaque résultat
page-exact = Écrire chaque fraction en entier
page-transposed = Une ligne par jet
page-rolls = Jets, un par ligne
page-for = Pour chaque
page-dialect = Dialecte
page-explode-depth = Explosions au plus
page-program = Programme
page-drop-program = Déposez un programme ici, ou choisissez son fichier
page-times = Nombre de fois
page-seed = Graine
page-needs = Manches qui manquent à chaque joueur
page-games = Parties
page-no-limit = sans limite
page-trace = Montrer une partie, lancer par lancer
page-positions = Positions, une par ligne
page-weapons = Armes, une par ligne
page-table = Tableau
page-drop-table = Déposez un tableau ici, ou choisissez son fichier
page-remove = Retirer
page-first = Premier à frapper
page-second = L’autre combattant
page-ac = Classe d’armure
page-ac-hint = 15, ou 10 à 25
page-hp = Points de vie
page-to-hit = Bonus au toucher
page-armor = Dégâts absorbés
page-models = Figurines de l’unité
page-rounds = Tours à lister
page-attacks = Attaques par tour
page-hit-chance = Chance de toucher
page-crit-range = Critique à partir de
page-crit = Effet du critique
page-crit-margin = Marge du critique
page-roll = Dé d’attaque
page-miss = Dégâts sur un raté
page-once = Dégâts une fois par tour
page-set = Valeurs des noms
page-ignore = Mots à ignorer
page-advantage = Avantage
page-disadvantage = Désavantage
page-resist = La cible résiste : dégâts divisés par deux
page-sheet = Feuille
page-header-line = Ligne des titres
page-separator = Séparateur
page-file-format = Format du fichier
page-automatic = Automatique
page-format-list = Liste
page-as-read = Le tableau tel qu’il a été lu
page-role-of = Rôle de la colonne %column%
page-role-none = Non utilisée
page-role-name = Nom
page-role-damage = Dégâts
page-role-count = Nombre de dés
page-role-bonus = Bonus aux dégâts
page-role-min = Minimum
page-role-max = Maximum
page-forget-choices = Revenir à la lecture automatique
page-skipped = Lignes ignorées (%count%)
page-first-skipped = Lignes ignorées (les %shown% premières sur %count%)
page-line-number = Ligne
page-reason = Raison
page-aim = But
page-aim-make = Faire
page-aim-beat = Battre
page-throws = Lancers
page-dice = Dés sur la table
page-rerolls = Lancers restants
page-tokens = Vos jetons, dans une partie à deux
page-pot = Jetons du pot
page-value-421 = Valeur du 421
page-charge-throws = Lancers de la charge
page-nenette = La nénette, 221
page-nenette-penalty = La plus basse ; perdre avec elle coûte 2 jetons de plus
page-nenette-none = La plus basse, sans pénalité
page-nenette-flat = La plus basse ; perdre avec elle coûte 2 jetons en tout
page-nenette-strong = Juste sous les suites
page-rules = Règles
page-house-rules = Règles maison
page-rule-file = Fichier de règles
page-start-from-yams = Partir des règles du Yams
page-held = Dés gardés
page-filled = Cases déjà remplies
page-upper = Total du haut
page-five-box = Points de la case Yams
page-joker = Joker
page-joker-usual = Selon les règles
page-joker-forced = Forcé
page-joker-free = Libre
page-joker-bonus = Prime seule
page-joker-none = Aucun
page-distribution = Montrer la répartition du score final
page-moves = Colonnes déjà jouées

page-need-numbers = Donnez le nombre de dés et de faces, en nombres entiers à partir de 1.
page-need-two-boxes = Chaque case attend un nombre : pour `2d6`, tapez 2 sous « Dés » et 6 sous « Faces ».
page-need-roll = Tapez un jet, comme `3d6+2`.
page-need-program = Tapez un programme, comme `output 3d6`.
page-need-weapon = Tapez une arme, comme `Épée: 2d6`, ou déposez un tableau.
page-need-fighter = Tapez les deux combattants, comme `Chevalier: 1d8+3; pv=20`.
page-need-needs = Tapez un nombre par joueur, comme `2 3`.
page-need-position = Tapez les colonnes jouées, comme `4453`.
page-need-dice = Tapez les faces des dés, à la suite.
page-need-rerolls = Dites combien de lancers il reste : 0, 1 ou 2.
page-need-rule-file = Collez un fichier de règles, ou déposez-le sur la page.

page-example-scores = Caractéristiques
page-example-advantage = Avantage
page-example-exploding = Dés explosifs
page-example-pool = Compter les succès
page-example-death-saves = Jets contre la mort
page-example-class = Un test médical
page-best-play = Montrer la meilleure stratégie
page-example-opposed = Jets opposés
page-example-two-weapons = Épée ou hache
page-example-kill = Tours pour tuer
page-example-power = Attaque en puissance
page-example-knight = Chevalier et ogre
page-example-twenty = 421 en 20 lancers
page-example-beat = Battre une suite
page-example-no-dice = Dès le départ
page-example-hundred = Cent parties
page-example-million = Un million de parties
page-example-three-throws = En trois lancers
page-example-one-game = Une partie
page-example-openings = Ouvertures
page-example-for-421 = Viser 421
page-example-match = Gagner une partie
page-example-first-turn = Premier tour
page-example-later = Plus tard dans la partie
page-example-250 = 250 points ou plus

page-about-home =
    Des réponses exactes pour les jeux
    Les probabilités exactes de n’importe quel jet de dés, la meilleure arme, et le meilleur coup au 421, au Yams et au Puissance 4.
page-about-dice =
    La loi d’une somme de dés
    Choisissez vos dés, et voyez la probabilité de chaque total et comment on la calcule.
    Les dés sont supposés équilibrés et indépendants, aux faces numérotées à partir de 1. Tout est dénombré en nombres entiers, sans simulation. L’espérance est ce que donnent en moyenne de très nombreux lancers.
page-about-simulate =
    Une simulation à côté de la loi exacte
    Lancez trois dés jusqu’à faire 421, un grand nombre de fois, et comparez avec la théorie.
    Cent parties s’écartent des probabilités exactes, et un million en restent très proches. C’est la loi des grands nombres.
page-about-mere =
    Aux origines des probabilités
    Pascal et Fermat ont répondu par lettres aux questions du chevalier de Méré, en 1654.
page-about-points =
    Le partage des mises
    Une partie s’arrête avant la fin. La juste part de chacun est sa probabilité de la gagner.
page-about-rolls =
    Comparer des jets
    Gardez, relancez, faites exploser ou comptez des dés, et voyez les jets côte à côte.
    Avec `n=1..10` sous « Pour chaque », `(n)d6` est calculé pour chaque valeur. Pour des jets écrits pour Roll20, Foundry ou Avrae, choisissez leur dialecte sous « Plus d’options ».
page-about-anydice =
    Les programmes AnyDice
    Les programmes écrits pour AnyDice tournent ici tels quels, en fractions exactes.
    Là où AnyDice a un défaut connu, vous obtenez la réponse voulue et un avertissement.
page-about-weapons =
    Quelle arme est la meilleure
    Tapez des armes ou déposez un tableau. Donnez une classe d’armure ou des points de vie pour la réponse complète.
    Les réglages propres à une arme suivent un point-virgule, et remplacent ceux du formulaire. Un tableau peut être en CSV, Markdown, HTML, JSON, YAML, TOML, xlsx ou ods.
page-about-duel =
    Qui gagne le duel
    Deux combattants frappent à tour de rôle, jusqu’à ce que l’un tombe.
    Un combattant est une arme avec des points de vie, comme `Chevalier: 1d8+3; toucher=5; pv=28; ca=18`. Les réglages du formulaire servent à celui qui n’a pas les siens.
page-about-positions =
    Les scores exacts de positions de Puissance 4
    Comparez un programme au jeu parfait. Une position est la liste des colonnes jouées, de 1 à 7.
    Un score est celui du joueur qui a le trait. Il vaut 0 pour un match nul. Si le vainqueur gagne à son k-ième jeton, il vaut 22 − k pour une victoire et k − 22 pour une défaite.
page-about-roll =
    Lancer les dés
    De vrais lancers de n’importe quel jet, avec chaque dé sous les yeux.
    Le lien contient la graine : qui l’ouvre voit les mêmes dés.
page-about-421 =
    Les chances au 421
    La probabilité de faire une main, ou d’en battre une, au jeu de dés des cafés.
    Lancez trois dés jusqu’à trois fois, en gardant ceux de votre choix. 421 est la meilleure main ; viennent ensuite 111, les fiches et les brelans, les suites, puis le reste.
page-about-421-advice =
    Que garder au 421
    Tapez les trois dés sur la table, et voyez chaque choix, du meilleur au moins bon.
    Donnez vos jetons, et le conseil vise à gagner une partie à deux pendant la décharge. Si vous jouez en second, choisissez « Battre » et donnez pour cible la main du premier.
page-about-yams =
    Les chances au Yams
    La probabilité de chaque combinaison, avec cinq dés et trois lancers.
    Avec des dés gardés, le premier lancer est passé et il en reste deux. Donnez cinq dés, et les meilleurs sont gardés.
page-about-yams-advice =
    Que garder au Yams
    Tapez vos cinq dés et cochez les cases déjà remplies. Le conseil vise le meilleur score moyen.
page-about-yams-solve =
    Ce que marque le jeu parfait au Yams
    Le meilleur score moyen selon chaque règle, ou selon la vôtre.
page-about-connect4 =
    Puissance 4
    Alignez quatre jetons avant votre adversaire.
page-reference-rolls =
    `3d6+2` additionne des dés et des nombres
    `4d6kh3` garde les trois meilleurs ; aussi `kl`, `dh` et `dl`
    `2d6ro1` relance une fois les 1 ; `r` relance tant qu’il en reste
    `3d6!` explose : un six ajoute un dé
    `6d10cs>=8` compte les dés qui atteignent 8
    `4dF` lance des dés Fate
    `2d{"{"}1,1,2,3{"}"}` lance des dés aux faces choisies
    `max(d8, d6)` prend le meilleur de deux jets
    `d20+5 >= 15` pose une question
    `if d20 >= 11 then 2d6 else 0` dépend d’un premier jet
    `let x = d6 in x * x` utilise deux fois le même jet
    `Espadon: 2d6` nomme un jet
    `binomiale(10, 30%)` compte des succès ; `chance(1/3)` est un seul essai
    `si d6 >= 5 alors "touché" sinon "raté"` donne une étiquette
    `soit a = d6, b = d6 dans (a + b, a == b)` donne deux résultats à la fois
    `compter(3d{"{"}touche:3, vide:5{"}"}, touche)` lance des dés à symboles
    `piocher(2, paquet{"{"}1..13:4{"}"})kh1` pioche des cartes
    `bat(3d6, 2d6)` oppose deux réserves, en partant du plus haut dé
    `soit r = 2d6 dans r sachant r >= 7` pose une condition
    `soit f() = si d6 == 6 alors 1 sinon 1 + f() dans f()` enchaîne les tours
    `soit r = d6 dans meilleur(r, d6)` fait le meilleur choix
page-reference-anydice =
    `output 3d6 named "Somme"` affiche une loi
    `output [highest 3 of 4d6]` garde des dés ; aussi `lowest` et `middle`
    `output [count {"{"}5, 6{"}"} in 4d6]` compte des faces
    `output [explode d6]` explose, deux fois au plus sauf réglage contraire
    `output 1@3d6` prend le plus haut dé
    `output d{"{"}1, 1, 2, 3..5{"}"}` lance un dé aux faces choisies
    `X: 2d6 output X + X` nomme un jet, en majuscules
    `loop N over {"{"}1..3{"}"} {"{"} output Nd6 {"}"}` répète pour chaque valeur
    `function: double N:n {"{"} result: 2 * N {"}"} output [double d6]` appelle une fonction pour chaque résultat
page-reference-weapons =
    `Épée: 1d8+3` donne un nom et des dégâts
    `Arc: 1d8; toucher=7` a son propre bonus au toucher
    `Griffes: 1d4; attaques=2` frappe deux fois par tour
    `Rapière: 1d6; seuil-critique=18` fait un critique à partir de 18
    `Faux: 2d4; critique=x4` multiplie un coup critique
    `Dague: 1d4; une-fois=3d6` ajoute des dégâts une fois par tour
    `Fusil: 2; chance-de-toucher=65%` touche avec une chance fixe
    `Maillet: 2d6ro<=2` prend tout jet pour dégâts
page-need-hand = Tapez la main à faire ou à battre, comme `421`.
page-need-upper = Donnez le total des cases du haut déjà remplies, car la prime en dépend.
page-advice = Conseils
page-advice-for = Autour d’une vraie table : lancer les dés, trouver le meilleur coup.
page-tab-puzzles = Problèmes
page-tab-analysis = Analyse
page-tab-games = Mes parties
page-no-screen = Les jeux n’ont pas pu être chargés : rechargez la page.
page-not-a-game = Ce fichier n’est pas une partie enregistrée.
page-about-play-yams =
    Yams
    Lancez cinq dés, et remplissez votre feuille avec le plus de points.
page-about-play-421 =
    421
    Le jeu des cafés : débarrassez-vous de vos jetons.
page-about-puzzles =
    Problèmes de Puissance 4
    Trouvez le seul coup qui gagne.
page-about-analysis =
    Le Puissance 4, résolu
    Voyez ce que donne chaque coup en jeu parfait.
page-about-games =
    Mes parties
    Chaque coup est enregistré dans ce navigateur.
page-pad = Grille française
page-pad4 = Grille à quatre colonnes
page-tab-blank-pad = Grille vierge
page-about-house-rules =
    Vos propres règles du Yams
    Partez d’une grille connue, puis changez ses cases, sa prime et ses colonnes.
page-about-blank-pad =
    Une grille de Yams vierge
    Imprimez-la, et remplissez-la à la main.
page-dry = Les cinq dés viennent d’être lancés
page-aim-to-come = Points à viser d’ici la fin (facultatif)
page-aim-score = Ne viser que ce score (facultatif, long)
page-points = points
page-points-in = Points en %box%
page-example-behind = Il manque 70 points
page-tab-frequencies = Fréquences
page-tab-tuscany = Toscane
page-counts = Dénombrer les façons
page-one-roll = Jet
page-followed = Résultat à suivre
page-likeliest = le plus probable
page-more-throws = +%count%
page-need-times = Tapez un nombre de lancers, ou ajoutez-en avec les boutons.
page-running = Montrer et enregistrer d’abord l’évolution de la fréquence
page-bets-to-play = Parties à simuler
page-french-titles = Titres en français dans le CSV
page-example-two-dice = Deux dés
page-example-one-die = Un dé
page-example-coin = Pile ou face
page-example-hundred-throws = Cent lancers
page-example-million-throws = Un million de lancers
page-about-frequencies =
    Des fréquences aux probabilités
    Lancez les dés, ajoutez des lancers, et regardez les fréquences se stabiliser.
    La fréquence d’un résultat est la proportion des lancers qui l’ont donné. Elle fluctue d’un échantillon à l’autre, mais de moins en moins quand leur taille augmente : c’est la loi des grands nombres.
    Les boutons conservent les lancers déjà faits, et en ajoutent. Avec le même lien, toute la classe voit les mêmes dés.
page-about-tuscany =
    Neuf ou dix ?
    Avec trois dés, l’un de ces totaux sort un peu plus souvent que l’autre.
