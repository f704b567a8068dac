tabletop-in-flag = {$flag} : {$message}
tabletop-wrong-count = il faut {$wanted} dés, et non {$found}
tabletop-too-many = il y a {$wanted} dés au plus, et non {$found}
tabletop-not-a-face = `{$text}` n’est pas une face de dé, de 1 à 6
tabletop-keep = garder {$dice}
tabletop-keep-none = tout relancer
tabletop-stop = s’arrêter
tabletop-score = marquer {$category}
tabletop-hint-chance = Meilleurs choix (probabilité de gagner) :
tabletop-hint-points = Meilleurs choix (points à venir, en moyenne) :
tabletop-hint-tokens = Meilleurs choix probables (estimation des jetons rendus à ce tour) :
tabletop-all-equal = Tous les choix se valent.
tabletop-best = Le mieux : {$choices}.
tabletop-choice = Choix
tabletop-cost = Perte
tabletop-floating = Calculé en virgule flottante, sans simulation, puis arrondi.
tabletop-best-keeps = Chaque probabilité suppose que l’on garde les meilleurs dés pour ce seul but.
tabletop-player-count = une partie réunit de 1 à {$most} joueurs, ordinateurs compris
tabletop-rules-are-saved = une partie enregistrée a ses propres règles : `--reprendre` n’en accepte pas
tabletop-computer-plays = {NAMED($name, "Le")} joue. Entrée abrège l’attente.
tabletop-throws = {NAMED($name, "Le")} lance {$dice}.
tabletop-keeps-and-throws = {NAMED($name, "Le")} garde {$kept} et obtient {$dice}.
tabletop-throws-left =
    {$throws ->
        [0] aucun lancer restant
        [1] encore 1 lancer
       *[other] encore {$throws} lancers
    }
tabletop-mistakes =
    {$count ->
        [0] Aucune erreur relevée chez {NAMED($name, "le")}.
        [1] Une erreur relevée chez {NAMED($name, "le")} :
       *[other] {$count} erreurs relevées chez {NAMED($name, "le")}. Les plus coûteuses :
    }
tabletop-mistake =
    · Avec {$dice} et {$throws ->
        [0] aucun lancer restant
        [1] encore 1 lancer
       *[other] encore {$throws} lancers
    }, « {$chosen} » a coûté {$cost}. Mieux : {$better}.
tabletop-no-throw-left = Il ne reste aucun lancer.
tabletop-not-on-table = Impossible de garder {$kept} parmi {$dice}.
tabletop-ask-throw = {$name} : Entrée pour lancer.
tabletop-ask-keep = {$name} : tapez les dés à garder (0 pour aucun), ou {$end}.
tabletop-ask-end = {$name} : tapez {$end}.
tabletop-ask-real = {$name} : lancez, puis tapez vos {$count} dés.
tabletop-ask-real-again =
    {$name} : tapez les {$count ->
        [3] trois
       *[other] cinq
    } dés après un autre lancer, ou {$end}.
tabletop-ask-another = La partie est finie. Tapez nouvelle pour rejouer ; Échap quitte.
tabletop-help = À tout moment, vous pouvez taper conseil, meilleur (pour jouer le coup conseillé), annuler, refaire, règles, nouvelle ou quitter.
tabletop-keys = ← → Espace ou clic : garder  ↑ ↓ case  Tab conseil  « aide »  Échap quitter
tabletop-keys-real = ↑ ↓ ou clic : une case  Tab conseil  « annuler »  « aide »  Échap quitter
tabletop-button-throw = Lancer
tabletop-button-stop = S’arrêter
tabletop-button-hint = Conseil
tabletop-more = Page suivante : la suite
tabletop-too-small = La fenêtre est trop petite : il faut au moins {$width} sur {$height}, ou l’option --simple. Échap quitte.
tabletop-throw-first = Les dés ne sont pas encore lancés.
tabletop-keys-421 = ← → Espace ou clic : garder  ↓ stop  Tab conseil  « aide »  Échap quitter
tabletop-keys-over = ↑ ↓ défiler  « annuler »  « nouvelle »  Échap quitter
tabletop-keys-throw = Entrée ou clic : lancer  « annuler »  « aide »  Échap quitter
tabletop-last-throw = (le lancer précédent)
tabletop-cost-chance = {$amount} de chances de gagner
tabletop-cost-points = {COUNT($amount, "point", "points")} en moyenne
tabletop-ask-keep-again = {$name} : Entrée garde encore {$held}. Sinon, tapez les dés à garder (0 pour aucun), ou {$end}.
tabletop-cost-tokens = environ {COUNT($amount, "jeton", "jetons")}, selon une estimation
tabletop-comment-cost = « {$chosen} » a coûté {$cost}. Mieux : {$better}.
tabletop-comment-best = « {$chosen} » était le meilleur choix.
tabletop-comment-probably-best = « {$chosen} » était sans doute le meilleur choix.
tabletop-no-choice = {NAMED($name, "Le")} n’a eu aucun choix à faire.
tabletop-idle-level = `{FIELD("level")}` sert à jouer contre l’ordinateur
tabletop-level-child = L’ordinateur joue au niveau enfant : il fait souvent un mauvais choix.
tabletop-level-beginner = L’ordinateur joue au niveau débutant : il n’évite que les pires choix.
tabletop-level-medium = L’ordinateur joue au niveau moyen : il fait de petites erreurs.
tabletop-level-expert = L’ordinateur joue au niveau expert : il suit le conseiller.
tabletop-rules-real = Tapez chaque lancer pour que le bilan soit juste. Les dés gardés sont supposés être les meilleurs qui s’accordent avec la main suivante.
tabletop-keys-real-421 = ↓ stop  Tab conseil  « annuler »  « aide »  Échap quitter
tabletop-rules-real-on-page = Pour que le bilan soit juste, saisissez chaque lancer, et touchez les dés que vous gardez.
