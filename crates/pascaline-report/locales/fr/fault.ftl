fault-work = ce calcul dépasse la limite de {$limit} { $limit ->
        [1] milliard
       *[other] milliards
    } d’étapes
fault-memory = ce calcul dépasse la limite de {$limit} Mo de mémoire
fault-raise-limit = `{$flag}` quadruple la limite ; une très grosse demande exige bien plus
fault-need = l’étape refusée en demande {$needed} ; `{$flag}` en laisse autant pour les suivantes
fault-need-too-much = l’étape refusée dépasse même la plus haute limite
fault-overflow = un résultat peut être trop grand
fault-overflow-limit = les résultats sont des entiers de 64 bits, jusqu’à environ ±9,2e18 ; prenez des nombres plus petits
fault-division = ce diviseur peut valoir zéro
fault-division-hint = empêchez-le de s’annuler, comme dans `max(1, …)`
fault-no-faces = un dé doit avoir au moins une face
fault-negative-count = un nombre de dés ne peut pas être négatif
fault-negative-count-hint = empêchez-le de passer sous zéro, comme dans `(max(0, …))d6`
fault-cancelled = interrompu
fault-expected = on attend ici {$wanted}
fault-missing = le jet s’arrête trop tôt : il manque {$wanted}
fault-want-text = `{$text}`
fault-want-operator = un opérateur comme + ou >=
fault-want-sides = le nombre de faces
fault-want-number = un nombre entier
fault-want-name = un nom
fault-want-value = un nombre ou des dés
fault-empty = le jet est vide
fault-empty-hint = essayez `2d6`
fault-too-long = le jet dépasse la limite de {$limit} octets
fault-too-deep = le jet dépasse la limite de {$limit} niveaux de parenthèses ou de modificateurs
fault-too-deep-hint = cette limite est fixe ; écrivez le jet plus à plat
fault-too-many-dice = un lancer dépasse la limite de {$limit} dés
fault-too-many-rolls = cela dépasse la limite de {$limit} jets à la fois
fault-with-setting = c’est avec {$setting}
fault-number-too-large = {$text} est trop grand
fault-not-whole = {$text} n’est pas un nombre entier
fault-not-whole-hint = écrivez un quotient, comme `2d6 * 3 / 2` ; il est arrondi vers le bas
fault-unknown-name = `{$text}` n’a pas de sens ici
fault-unknown-name-hint = donnez-lui une valeur, comme dans `let {$text} = 1d4 in …` ou `{FIELD("for")} {$text}=1..10`
fault-reserved-name = `{$text}` ne peut pas servir de nom
fault-unknown-modifier = Pascaline n’a pas de modificateur `{$text}` dans ce dialecte
fault-dice-only = `{$text}` s’applique à des dés ; une réserve ne peut que garder, écarter et compter
fault-order = Pascaline ne sait pas appliquer `{$text}` dans cet ordre
fault-order-hint = l’ordre est : relances et bornes, puis dés gardés et explosions, puis comptes
fault-second-explosion = `{$text}` est une seconde explosion, or des dés n’en ont qu’une
fault-explosion-or-comparison = `{$text}` peut être une explosion ou une comparaison
fault-chained = `{$text}` compare le résultat d’une autre comparaison
fault-chained-hint = une chaîne comme `8 < 3d6 < 13` demande des dés ou un nom, et la notation de Pascaline
fault-not-a-pool = `{$text}` est un nombre, or seuls des dés reliés par + forment une réserve sans virgule
fault-not-a-quotient = `{$text}` n’est pas un quotient : il n’y a rien à arrondir
fault-too-few-values = `{$text}` demande au moins deux valeurs
fault-backwards = l’intervalle {$text} est à l’envers
fault-no-face-meets = aucune face de ce dé ne vérifie `{$text}`
fault-never-ends = toutes les faces vérifient `{$text}` : ce jet ne finit jamais
fault-other-dialect = il peut être lu avec {$flags}
fault-compares-total = `{$text}` compare le total des dés, et non chaque dé
fault-to-count = pour compter les dés, écrivez `{$text}` ; des parenthèses autour des dés confirment le total
fault-idle = aucune face de ce dé ne vérifie `{$text}`, qui ne s’applique donc jamais
fault-drops-all = `{$text}` écarte tous les dés, ce qui laisse 0
fault-name-is-roll = ce qui précède `{$text}` est pris pour un nom, et n’est pas lancé
fault-sweep-twice = `{FIELD("for")}` donne deux fois des valeurs à `{$name}`
fault-sweep-unused = aucun jet n’emploie `{$name}` : ses valeurs ne changent rien
fault-unset = `{$text}` n’a pas de valeur ici
fault-unset-hint = donnez-lui-en une, comme dans `{FIELD("for")} {$name}=3` ; pour des armes, `{FIELD("set")} {$name}=3` convient aussi
fault-fraction = `{$text}` peut être une fraction, or il faut ici un nombre entier
fault-fraction-too-fine = les fractions de `{$text}` n’ont pas de dénominateur commun qui tienne sur 64 bits
fault-fraction-too-fine-hint = arrondissez le quotient sur place, avec `floor(…)`, ou avec `//` pour Avrae
fault-bad-power = l’exposant de `{$text}` doit être un nombre entier, positif ou nul
fault-several-rolls = ce message contient plusieurs jets ; donnez-les un par un
fault-mixed-successes = `{$text}` mêle un compte de succès à d’autres termes, ce que Roll20 ne définit pas
fault-glued = Foundry lit les lettres de `{$text}` comme des modificateurs seuls, et ignore le nombre
fault-glued-hint = donnez son propre nombre au premier modificateur, comme dans `4d6x6kh3`
fault-rank-selector = `{$text}` choisit des dés selon leur rang, ce que Pascaline ne fait que pour les garder ou les écarter
fault-rank-selector-hint = choisissez-les selon leur face, comme dans `4d6ro<3`
fault-needs-the-table = l’effet de `{$text}` dépend d’une chose que seul son logiciel d’origine connaît
fault-needs-the-table-hint = listez les faces d’une table aléatoire, comme dans `d{"{1,1,2}"}`, et dites quels dés garder plutôt que lesquels écarter
fault-two-rolls = pour les comparer, donnez deux jets : `"{$first}" "{$second}"`
fault-is-anydice = c’est le langage d’AnyDice : exécutez `{$text}` comme un programme
fault-rounded-total = `{$text}` peut être une fraction ; il est ici arrondi vers le bas, une seule fois, à la fin
fault-dice-as-digits = `{$text}` est un seul dé d’autant de faces, mais bien des jeux entendent par là un d6 par chiffre
fault-for-digits = pour un dé par chiffre, écrivez `{$text}`
fault-tied-ends = avec `{$text}`, le plus haut et le plus bas sont ici des dés différents ; quand tous les dés sont égaux, Avrae peut prendre le même pour les deux
fault-bare-count = `{$text}` n’a pas de condition ; il est lu comme Foundry le décrit, mais le code de Foundry peut ne rien compter
fault-ignored = `{$text}` est sans effet ici, comme dans son logiciel d’origine
fault-default-answer = `{$text}` prend sa réponse par défaut ; `{FIELD("for")}` peut en donner une autre
fault-skipped = `{$text}` est ignoré comme un commentaire ou une étiquette, bien qu’il ressemble à une partie du jet
fault-unknown-name-hint-on-page = donnez-lui une valeur, comme dans `let {$text} = 1d4 in …` ; là où il y a une case « {FIELD("for")} », `{$text}=1..10` en essaie plusieurs
fault-unset-hint-on-page = écrivez sa valeur à sa place ; là où il y a une case « {FIELD("for")} », `{$name}=3` convient aussi
fault-two-rolls-on-page = pour les comparer, mettez `{$first}` et `{$second}` sur deux lignes
fault-is-anydice-on-page = c’est le langage d’AnyDice : mettez `{$text}` dans l’onglet AnyDice
fault-dialect-menu = {$names} pour « {FIELD("dialect")} », sous « Plus d’options »
fault-want-symbol = un symbole
fault-unknown-symbol = `{$text}` n’est ni un nom ni un symbole de ce jet
fault-unknown-symbol-hint = un symbole est un mot listé par un dé ou un paquet ; toute autre étiquette se met entre guillemets
fault-open-label = ce guillemet n’est pas refermé sur sa ligne, en {$limit} caractères au plus
fault-named-twice = `{$text}` est défini deux fois
fault-named-too-late = `{$text}` a besoin d’un nom qui n’a pas encore de valeur
fault-named-too-late-hint = dans un `soit`, placez les noms qu’utilise une fonction avant son premier appel
fault-too-many-functions = le jet dépasse la limite de {$limit} fonctions
fault-arguments =
    {$count ->
        [0] dans `{$text}`, la fonction ne prend aucun argument
        [1] dans `{$text}`, la fonction prend 1 argument
       *[other] dans `{$text}`, la fonction prend {$count} arguments
    }
fault-misplaced-condition = `{$text}` ne peut que terminer un jet, une seule fois
fault-misplaced-condition-hint = pour relancer jusqu’à ce qu’une condition soit vraie, écrivez une fonction qui s’appelle elle-même
fault-never-holds = la condition `{$text}` n’est jamais vraie
fault-too-rare = la condition est trop rarement vraie pour être traitée, si elle l’est jamais
fault-card = `{$text}` donne plusieurs symboles, or une carte n’en a qu’un
fault-too-few-cards = impossible d’en piocher {$drawn} dans une réserve de {$held}
fault-not-a-number = `{$text}` demande un nombre, et peut recevoir une étiquette, un n-uplet ou des symboles
fault-not-a-number-hint = testez une étiquette avec `==`, comptez les symboles avec `compter`, et décomposez un n-uplet avec `soit (a, b) = …`
fault-not-one-value = `{$text}` demande un seul nombre ou une seule étiquette, et peut recevoir un n-uplet ou plusieurs symboles
fault-not-one-value-hint = `compter(p, touche)` dit combien de fois une réserve contient un symbole
fault-not-a-tuple = `{$text}` n’est pas toujours un n-uplet de {$count} éléments
fault-unlike-results = certains résultats sont des n-uplets, et d’autres n’en sont pas ou n’ont pas la même longueur
fault-not-a-chance = la probabilité dans `{$text}` peut être inférieure à 0 ou supérieure à 1
fault-not-a-chance-hint = écrivez-la `30%`, `0.3` ou `3/10`
fault-one-option = `{$text}` n’offre aucun choix
fault-one-option-hint = écrivez `meilleur(a, b)`, `meilleur(k dans 1..6, …)` ou `meilleur(k de p, …)` ; le plus haut dé d’une réserve est `rang(p, 1)`
fault-no-option = l’intervalle de `{$text}` peut être vide
fault-option-has-no-mean = une option de `{$text}` n’a pas de moyenne, car elle peut donner autre chose qu’un nombre
fault-option-has-no-mean-hint = pour viser une étiquette, mettez la comparaison à l’intérieur du choix
fault-may-never-end = `{$text}` peut ne jamais finir
fault-may-never-end-hint = depuis chaque appel, un résultat doit rester accessible, et continuer ne doit pas toujours rapporter
fault-in-call = dans l’appel {$call}
fault-endless-calls-hint = vérifiez que ces appels ont une fin
fault-adds-pools = `{$text}` est ici un seul total, car + ne réunit des réserves qu’entre accolades
fault-quotient-is-zero = `{$text}` vaut 0, car un quotient n’est exact que s’il est écrit dans `chance` ou `binomiale`
fault-list-too-long = le fichier dépasse la limite de {$limit} octets
fault-heavy-tail = les résultats rares laissés de côté sont si grands que l’espérance ou la variance réelle peut être loin de celle affichée, ou infinie
fault-pool-is-its-sum = `{$text}` vaut ici sa somme ; pour comparer des éléments, utilisez `compter`, `rang` ou `communs`
fault-pool-comes-first = la réserve vient en premier, or dans `{$text}` elle semble venir en second
fault-idle-condition = `{$text}` lance ses propres dés et ne change donc pas le résultat ; nommez le jet, comme dans `soit r = 2d6 dans r sachant r > 7`
fault-decimal-comma = `{$text}` est un poids de 0 suivi d’une autre face ; un décimal s’écrit avec un point, comme `0.7`
fault-lone-label = {$text} n’est écrit nulle part ailleurs, donc rien ne peut lui être égal
fault-unknown-function-hint = définissez-la, comme dans `soit {$text}(n) = 2 * n dans …` ; des fonctions qui s’appellent entre elles partagent un même `soit`
fault-only-functions-hint = un `soit` sans `dans` ne donne que des fonctions aux jets qui le suivent
fault-decimal-hint = un décimal peut figurer dans `chance(…)`, en second dans `binomiale(…)`, et comme poids d’une face
fault-want-word =
    {$word ->
        [then] `alors` (ou `then`)
        [else] `sinon` (ou `else`)
       *[in] `dans` (ou `in`)
    }
