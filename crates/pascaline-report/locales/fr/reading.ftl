reading-statement = Lecture : {$words}.
reading-question = Événement : {$words}.
reading-and = et {$right}
reading-or = ou {$right}
reading-plus = plus {$right}
reading-minus = moins {$right}
reading-times = fois {$right}
reading-over-down = divisé par {$right} (arrondi vers le bas)
reading-over-up = divisé par {$right} (arrondi vers le haut)
reading-over-nearest = divisé par {$right} (arrondi au plus proche)
reading-is = vaut {$right}
reading-is-not = ne vaut pas {$right}
reading-is-less = vaut moins que {$right}
reading-is-at-most = vaut au plus {$right}
reading-is-greater = vaut plus que {$right}
reading-is-at-least = vaut au moins {$right}
reading-negative = moins {$of}
reading-not = il est faux que {$of}
reading-abs = la valeur absolue de {$of}
reading-min = le plus bas parmi {$of}
reading-max = le plus haut parmi {$of}
reading-if = si {$test}, alors {$yes}, sinon {$no}
reading-let = {$name} désigne {$value}, en un seul jet ; puis {$body}
reading-sum = la somme de {$of}
reading-count = {$of}, en comptant {$points}
reading-success = 1 par dé qui montre {$faces}
reading-failure = -1 par dé qui montre {$faces}
reading-matching = la taille du plus grand groupe de faces égales parmi {$of}
reading-straight = la longueur de la plus longue suite parmi {$of}
reading-totals = ces totaux [{$of}]
reading-repeat =
    {$count ->
        [one] {$count} jet
       *[other] {$count} jets
    } de {$of}
reading-dice =
    {$count ->
        [one] {$count} dé
       *[other] {$count} dés
    } à {$sides ->
        [one] {$sides} face
       *[other] {$sides} faces
    }
reading-listed =
    {$count ->
        [one] {$count} dé
       *[other] {$count} dés
    } de faces {$faces}
reading-fudge =
    {$count ->
        [one] {$count} dé
       *[other] {$count} dés
    } Fudge (-1/0/1)
reading-range = {$low} à {$high}
reading-weight = {$faces} (poids {$weight})
reading-face-not = tout sauf {$face}
reading-face-less = moins de {$face}
reading-face-at-most = {$face} ou moins
reading-face-greater = plus de {$face}
reading-face-at-least = {$face} ou plus
reading-face-lowest = la plus basse face
reading-face-highest = la plus haute face
reading-reroll = en relançant tant qu’on obtient {$faces}
reading-reroll-once = en relançant une fois si l’on obtient {$faces}
reading-raise = en relevant chaque dé à {$face} au moins
reading-lower = en ramenant chaque dé à {$face} au plus
reading-keep-highest =
    en gardant {$count ->
        [1] le plus haut
       *[other] les {$count} plus hauts
    }
reading-keep-lowest =
    en gardant {$count ->
        [1] le plus bas
       *[other] les {$count} plus bas
    }
reading-drop-highest =
    en écartant {$count ->
        [1] le plus haut
       *[other] les {$count} plus hauts
    }
reading-drop-lowest =
    en écartant {$count ->
        [1] le plus bas
       *[other] les {$count} plus bas
    }
reading-keep-if = en gardant ceux qui montrent {$faces}
reading-drop-if = en écartant ceux qui montrent {$faces}
reading-explode = en ajoutant un dé quand on obtient {$faces}
reading-compound = en cumulant un nouveau lancer dans le dé quand on obtient {$faces}
reading-penetrate = en ajoutant un dé quand on obtient {$faces} (ce dé compte 1 de moins)
reading-depth = {$words} ({$depth} fois au plus par dé)
reading-decimal = {$whole},{$part}
reading-over = divisé par {$right}
reading-modulo = modulo {$right}
reading-power = à la puissance {$right}
reading-rounded-down = {$of} arrondi vers le bas
reading-rounded-up = {$of} arrondi vers le haut
reading-rounded-nearest = {$of} arrondi au plus proche
reading-truncated = {$of} tronqué vers zéro
reading-explode-first = en ajoutant un dé quand on obtient {$faces} parmi les premiers dés
reading-capped = {$words} ({$most} fois au plus pour tous les dés)
reading-union = la somme de {$of}, {$kept}
reading-sets = le nombre de faces qui sortent {$size} fois ou plus parmi {$of}
reading-sets-of = le nombre de faces, de {$faces}, qui sortent {$size} fois ou plus parmi {$of}
reading-score-successes = en comptant 1 pour un succès sur {$faces} et 0 sinon
reading-score-failures = en comptant 1 pour un échec sur {$faces} et 0 sinon
reading-score-even = en comptant 1 pour une face paire et 0 sinon
reading-score-odd = en comptant 1 pour une face impaire et 0 sinon
reading-deduct = chaque échec valant -1
reading-deduct-on = avec un échec sur {$faces} et chaque échec valant -1
reading-subtract = chaque échec retranchant sa face
reading-subtract-on = avec un échec sur {$faces} et chaque échec retranchant sa face
reading-label = « {$label} »
reading-tuple = {$parts}, ensemble
reading-size = la taille de {$first}
reading-count-of = le nombre de {$second} parmi {$first}
reading-nth = l’élément nº {$second} en partant du haut parmi {$first}
reading-unique = un exemplaire de chaque valeur parmi {$first}
reading-set-sizes = les tailles des groupes de valeurs égales parmi {$first}
reading-without = {$first} sans {$second}
reading-common = ce que {$first} et {$second} ont en commun
reading-beats = le nombre de paires où {$first} bat {$second}
reading-draw = un tirage de {$first} dans {$second}
reading-each = pour chaque {$name} parmi {$pool}, {$body}
reading-which = {$left}, qui {$right}
reading-binomial =
    {$count ->
        [1] un succès de probabilité {$chance}
       *[other] les succès en {$count} essais, chacun avec une probabilité de {$chance}
    }
reading-given = {$result}, sachant que {$condition}
reading-aim-high = la plus forte moyenne
reading-aim-low = la plus faible moyenne
reading-choice = {$options}, selon ce qui a {$aim}
reading-choice-of-number = {$body}, en choisissant {$name} de {$low} à {$high} pour {$aim}
reading-choice-of-part = {$body}, en choisissant la partie {$name} de {$pool} qui donne {$aim}
reading-empty = la réserve vide
reading-deck = un paquet contenant {$cards}
reading-copies = {$faces} ({$weight} fois)
reading-rolled-modifier = {$text}, dont les nombres entre parenthèses sont lancés d’abord
reading-between = {$value} est compris entre {$low} et {$high}
reading-percent = {$number} %
