quatre21-making = faire {$hand}
quatre21-beating = battre {$hand}
quatre21-chance =
    La probabilité de {$goal} en {$throws ->
        [1] 1 lancer
       *[other] {$throws} lancers
    } est de {$chance}.
quatre21-within = Au plus
quatre21-exactly = Exactement
quatre21-law = « Exactement » vaut pour un joueur sans limite, qui met de côté chaque dé voulu. Il lui faut {COUNT($mean, "lancer", "lancers")} en moyenne, avec une variance de {$variance}.
quatre21-meaning-goal = La probabilité est celle de {$goal}, en gardant ensuite les meilleurs dés.
quatre21-meaning-leader = La probabilité est celle de gagner la partie, en jouant en premier avec {$tokens} des {$pot} jetons face à un adversaire parfait.
quatre21-meaning-follower = La probabilité est celle de gagner la partie, en jouant en second avec {$tokens} des {$pot} jetons face à un adversaire parfait.
quatre21-too-many-rerolls = {FIELD("rerolls")} : dans une partie, il en reste 2 au plus
quatre21-wrong-tokens = {FIELD("tokens")} : tant que la partie dure, chaque joueur en a de 1 à {$most}
quatre21-wrong-options = le jeu simple se joue seul, avec `{FIELD("throws")}` ; les règles du café valent à partir de deux joueurs, ce que donne `{FIELD("computers")} 1`
quatre21-rules = Le pot contient {$pot} jetons ; qui finit avec tous a perdu. Charge : à chaque tour, la pire main prend au pot la valeur de la meilleure ({$throws ->
        [1] un lancer chacun
       *[other] jusqu’à {$throws} lancers
    }). Décharge : la meilleure main passe sa valeur à la pire. Le premier joueur lance jusqu’à 3 fois, et les autres pas plus que lui. Le perdant commence le tour suivant. Une égalité (rampo) se règle en un lancer.
quatre21-hands = Les mains, de la plus forte à la plus faible, avec leurs jetons : 421 ({$best}), 111 (7), la fiche 611 et le brelan 666 (6) et ainsi de suite jusqu’à 211 et 222 (2), les suites (2), puis de 665 à 322 (1).
quatre21-nenette-penalty = 221, la nénette, est la pire, et perdre avec elle coûte 2 jetons de plus.
quatre21-nenette-none = 221, la nénette, est la pire, sans pénalité.
quatre21-nenette-flat = 221, la nénette, est la pire, et perdre avec elle coûte toujours 2 jetons.
quatre21-nenette-strong = 221, la nénette, vient juste après les suites et vaut 4.
quatre21-aim-duel = Le conseiller est parfait : il donne les meilleures chances de gagner la partie.
quatre21-aim-table = Le conseiller cherche à rendre le plus de jetons dans le tour, en estimant les mains à venir. À deux joueurs restants, il est parfait, et seuls ces choix-là entrent dans le bilan.
quatre21-nenette = nénette
quatre21-triple = brelan
quatre21-two-aces = fiche
quatre21-run = suite
quatre21-charge = Charge
quatre21-decharge = Décharge
quatre21-pot = Pot
quatre21-is-safe = à l’abri
quatre21-how-to-end = stop
quatre21-not-a-move = Tapez les dés à garder, comme 41 ; ou 0, stop ou aide.
quatre21-stops = {NAMED($name, "Le")} s’arrête sur {$hand}.
quatre21-rampo = Rampo ! {$throws}.
quatre21-takes =
    → {NAMED($winner, "Le")} gagne le tour ; {NAMED($loser, "le")} prend {$tokens ->
        [1] 1 jeton
       *[other] {$tokens} jetons
    }.
quatre21-gives =
    → {NAMED($winner, "Le")} passe {$tokens ->
        [1] 1 jeton
       *[other] {$tokens} jetons
    } {NAMED($loser, "au")}.
quatre21-safe = {NAMED($name, "Le")} n’a aucun jeton et ne peut plus perdre.
quatre21-pot-empty = Le pot est vide : la décharge commence.
quatre21-won = {NAMED($winner, "Le")} gagne la partie ; {NAMED($loser, "le")} a tous les jetons.
quatre21-lost = {NAMED($loser, "Le")} a tous les jetons et perd la partie.
quatre21-simple-title =
    421 en {$throws ->
        [1] 1 lancer
       *[other] {$throws} lancers
    }
quatre21-simple-rules = Faites 4, 2 et 1 au plus tard au lancer {$throws}, en gardant les dés de votre choix. Avec les meilleurs choix, la probabilité est de {$chance}.
quatre21-made = 421 au lancer {$throws} !
quatre21-missed = Pas de 421 cette fois. Lancers effectués : {$throws}.
quatre21-trace = Lancer {$number} : {$dice}, il manque {$missing}
quatre21-trace-last = Lancer {$number} : {$dice}
quatre21-trace-one = `{FIELD("trace")}` montre une seule partie ; retirez `{FIELD("games")}`
quatre21-simulating = Simulation : {$done}
quatre21-seen-mean = Parties simulées : {$games}. Lancers pour faire 421, en moyenne : {$seen}, contre {$exact} en théorie.
quatre21-seen-successes = Parties simulées : {$games}. Gagnées au plus tard au lancer {$throws} : {$seen}, contre {$exact} en théorie.
quatre21-interval = L’intervalle de confiance à 95 % va de {$low} à {$high}.
quatre21-games = Parties
quatre21-lost-games = perdues
quatre21-simulated = Simulé
quatre21-exact = Loi exacte
quatre21-share = Fréquence
quatre21-chart = Lancers pour faire 421, sur {COUNT($games, "partie", "parties")}
quatre21-simulation-note = {$dice} dés ont été lancés ; {FIELD("seed")} {$seed} les relance à l’identique. Les valeurs sont arrondies.
quatre21-odds-chart = La probabilité de {$goal}, selon le nombre de lancers
quatre21-idle-options = `{FIELD("pot")}`, `{FIELD("value_421")}` et `{FIELD("charge_throws")}` ne comptent que dans une partie : `jouer`, ou `conseil {FIELD("tokens")}`
quatre21-trace-legend = Un 0 est un dé mis de côté, qui n’est pas relancé.
quatre21-idle-options-on-page = ces options ne comptent que dans une partie : remplissez « {FIELD("tokens")} », ou videz-les
quatre21-simulation-note-on-page = {$dice} dés ont été lancés, à partir de la graine {$seed}. Les valeurs sont arrondies.
quatre21-tied = Égalité ! Chaque joueur à égalité relance une fois.
quatre21-ranking = Ordre des mains (jetons)
quatre21-unjudged =
    {NAMED($name, "Le")} a fait {$count ->
        [1] 1 choix qui n’a pas été jugé
       *[other] {$count} choix qui n’ont pas été jugés
    } : à trois joueurs ou plus, le conseiller ne fait qu’estimer.
quatre21-judged =
    {$count ->
        [1] Le seul choix jugé n’a rien coûté.
       *[other] Les {$count} choix jugés n’ont rien coûté.
    }
quatre21-why-beats = Pourquoi : il faut battre {$hand}, et ce choix donne jusqu’à {$chance} de chances d’y arriver.
quatre21-why-improves = Pourquoi : ce choix donne jusqu’à {$chance} de chances de faire mieux que {$hand}.
quatre21-why-ahead = Pourquoi : ces dés battent déjà {$hand}, et un autre lancer pourrait tout gâcher.
quatre21-why-not-last = Pourquoi : ces dés battent {$hand} ; ils ne seront donc pas les pires du tour.
quatre21-why-hard-to-beat =
    Pourquoi : s’arrêter ne laisse aux autres {$throws ->
        [1] qu’un lancer
       *[other] que {$throws} lancers
    }, et chacun a alors au plus {$chance} de chances de battre cette main.
quatre21-why-risk = Pourquoi : un autre lancer ne rapporterait pas plus qu’il ne risque.
quatre21-why-part =
    Pourquoi : {$count ->
        [0] aucun de ces dés ne fait partie du 421.
        [1] ce dé fait partie du 421, et les autres n’y servent pas.
       *[other] ces dés font partie du 421, et le troisième n’y sert pas.
    }
