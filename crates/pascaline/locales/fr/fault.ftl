fault-work = ce calcul dépasse la limite de {$limit} { $limit ->
        [1] milliard
       *[other] milliards
    } d’étapes
fault-memory = ce calcul dépasse la limite de {$limit} Mo de mémoire
fault-raise-limit = `{$flag}` quadruple la limite ; une très grosse demande exige bien plus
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
fault-unknown-name-hint = donnez-lui une valeur, comme dans `let {$text} = 1d4 in …` ou `--pour {$text}=1..10`
fault-reserved-name = `{$text}` ne peut pas servir de nom
fault-unknown-modifier = Pascaline n’a pas de modificateur `{$text}` dans ce dialecte
fault-dice-only = `{$text}` s’applique à des dés ; une réserve ne peut que garder, écarter et compter
fault-order = `{$text}` ne peut pas suivre les modificateurs qui le précèdent
fault-order-hint = l’ordre est : relances et bornes, puis dés gardés et explosions, puis comptes
fault-second-explosion = `{$text}` est une seconde explosion, or des dés n’en ont qu’une
fault-explosion-or-comparison = `{$text}` peut être une explosion ou une comparaison
fault-chained = `{$text}` compare le résultat d’une autre comparaison
fault-chained-hint = nommez le jet, comme dans `let r = 3d6 in 8 < r and r < 13`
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
fault-new-dice-shaped = les dés lancés par `{$text}` suivent aussi les relances et bornes qui le précèdent, ce que votre table ne fait peut-être pas
fault-drops-all = `{$text}` écarte tous les dés, ce qui laisse 0
fault-name-is-roll = ce qui précède `{$text}` est pris pour un nom, et n’est pas lancé
fault-sweep-twice = `--pour` donne deux fois des valeurs à `{$name}`
fault-sweep-unused = aucun jet n’emploie `{$name}` : ses valeurs ne changent rien
