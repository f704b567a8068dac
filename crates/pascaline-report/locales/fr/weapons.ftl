weapons-ask-intro = Tapez chaque arme, comme `Épée : 2D6`. Une ligne vide lance la comparaison.
weapons-ask = Arme {$number} :
weapons-none = il n’y a aucune arme à comparer
weapons-none-hint = nommez-en, comme dans `pascaline armes "Épée : 2D6" "Hache : 1D12+1"`, ou donnez un tableau avec `--fichier`
weapons-no-damage = les dégâts ne sont pas indiqués
weapons-not-damage = `{$text}` n’est pas une valeur de dégâts
weapons-unknown-setting = `{$text}` n’est pas un réglage
weapons-setting-without-value = il manque à `{$text}` un `=` et une valeur
weapons-setting-twice = `{$text}` est réglé deux fois
weapons-in-setting = dans {$key}, {$message}
weapons-set-hint = donnez-lui une valeur, comme dans `{FIELD("set")} {$name}=1d4`
weapons-want-crit = réglez critique sur dés, total, x3, aucun, +1d6, ou un jet qui remplace les dégâts
weapons-want-one-roll = donnez un seul jet, sans variantes
weapons-want-chance = donnez une probabilité de 0% à 100%, comme 65%, 0,65, 13/20, ou 3+ sur un d6
weapons-want-attacks = donnez un nombre de 0 à {$most}, comme 2 ou 2,5, ou un jet comme 2d6
weapons-want-crit-range = donnez le plus bas jet critique, comme 19
weapons-want-depth = un dé qui explose demande ici `{FIELD("explode_depth")}`
weapons-want-yes-or-no = écrivez oui ou non
weapons-want-hit-points = donnez un nombre entier de 1 à {$most}
weapons-cannot-double = on ne sait pas quels dés de ce jet un critique lance deux fois
weapons-no-hit-points = {$name} n’a pas de points de vie
weapons-no-hit-points-hint = ajoutez `; pv=20` à chaque combattant, ou `{FIELD("hp")} 20` pour les deux
weapons-verdict = {$name} l’emporte, avec en moyenne {$mean} par tour : environ {$gain} % de plus que la suivante, {$next} ({$other})
weapons-verdict-tie = {$names} sont à égalité, avec en moyenne {$mean} par tour
weapons-verdict-alone = {$name} inflige en moyenne {$mean} par tour
weapons-verdict-only = Une seule arme peut blesser : {$name}, avec en moyenne {$mean} par tour
weapons-verdict-harmless = Rien ici ne peut blesser cette cible
weapons-verdict-against = Contre une classe d’armure de {$class} : {$verdict}.
weapons-others = {$count} de plus
weapons-weapon = Arme
weapons-damage = Dégâts
weapons-mean = Espérance
weapons-spread = Écart type
weapons-per-round = Par tour
weapons-kill-chance = Tue en un tour
weapons-rounds = Tours pour tuer
weapons-never-kills = ne tue jamais
weapons-formula = L’espérance de {$dice} est {$sum}.
weapons-head-to-head = Sur un tour, face à {$second}, {$first} fait plus dans {$win} des cas, autant dans {$tie}, et moins dans {$lose}.
weapons-same-chances = Leurs chances d’atteindre n’importe quel total sont les mêmes.
weapons-dominates = {$name} l’emporte à tous les seuils : quel que soit le total à atteindre, ses chances sont au moins aussi bonnes.
weapons-crosses = Aucune ne l’emporte à tous les seuils. La plus sûre pour atteindre un total : {$leads}.
weapons-lead = {$name} pour {$amounts}
weapons-kills-in = Avec {$name}, il faut en moyenne {COUNT($rounds, "tour", "tours")} pour tuer.
weapons-kills-sooner = C’est pourtant {$name} qui tue le plus vite : {COUNT($rounds, "tour", "tours")} en moyenne.
weapons-by-round = Probabilité d’avoir retiré {COUNT($points, "point", "points")} de vie, à la fin de chaque tour
weapons-round = Tour
weapons-by-class = Dégâts selon la classe d’armure
weapons-armor-class = Classe d’armure
weapons-mean-per-round = Dégâts moyens par tour
weapons-one-round = Dégâts en un tour
weapons-only-best = {$title} (les {$count} meilleures)
weapons-best = Meilleure arme
weapons-skipped =
    {$count ->
        [1] 1 ligne a été ignorée
       *[other] {$count} lignes ont été ignorées
    } :
weapons-skipped-more = - et {$count} de plus, dont {FIELD("json")} donne la liste
weapons-assumed = Hypothèses
weapons-target = Cible
weapons-rules-of = {$whose} : {$rules}.
weapons-rounded = Les pourcentages, les écarts types et les nombres précédés de ≈ sont arrondis.
weapons-rule-attacks = {COUNT($count, "attaque", "attaques")} par tour
weapons-rule-chance = chacune touche avec la probabilité {$chance}, sans critique
weapons-rule-roll = {$die} avec un bonus de {$bonus} doit atteindre la classe d’armure
weapons-rule-natural-one = un 1 naturel rate
weapons-rule-crit = un {$from} naturel ou plus touche et {$effect}
weapons-rule-crit-dice = double les dés de dégâts
weapons-rule-crit-none = n’inflige rien de plus
weapons-rule-crit-times = multiplie les dégâts par {$times}
weapons-rule-crit-roll = inflige {$roll}
weapons-rule-no-crit = rien n’est critique
weapons-rule-always = chaque attaque touche, sans critique
weapons-rule-always-for-want = faute de classe d’armure, chaque attaque touche, sans critique
weapons-rule-miss = une attaque ratée inflige {$roll}
weapons-rule-once = le premier coup porté du tour ajoute {$roll}
weapons-rule-class = classe d’armure {$class}
weapons-rule-points = {COUNT($points, "point", "points")} de vie
weapons-rule-armor = l’armure retire {$roll} à chaque attaque
weapons-rule-floor = les dégâts ne descendent pas sous 0
weapons-rule-resist = la résistance les divise ensuite par deux, en arrondissant vers le bas
weapons-duel-verdict = {$name} bat {$rival} dans {$chance} des cas.
weapons-duel-even = Le duel est équilibré.
weapons-duel-endless = Aucun ne peut blesser l’autre : le duel ne finit jamais.
weapons-duel-wins = Victoire
weapons-duel-order = Ils jouent un tour chacun, et {$name} commence.
weapons-duel-not-exact = Ces probabilités ne sont pas exactes : des fractions exactes dépasseraient le budget, ou une explosion a été tronquée.
weapons-quote-hint = un nom et ses dégâts vont ensemble entre guillemets, comme `"Épée : 2d6"`
weapons-file-hint = `{$file}` est un fichier ; pour le lire comme un tableau, mettez --fichier devant
weapons-crit-number = un critique de `{$number}` est pris pour les dégâts qu’inflige un coup critique
weapons-crit-number-hint = pour le plus bas jet critique, utilisez `seuil-critique` ou écrivez `19-20` ; pour un multiplicateur, écrivez `x2`
weapons-rule-crit-top = un {$from} naturel touche et {$effect}
weapons-idle-without-class = sans `{FIELD("ac")}`, chaque attaque touche, sans critique : les options du jet d’attaque ne changent rien
weapons-idle-with-chance = une chance de toucher remplace le jet d’attaque : ses options et la classe d’armure ne changent rien
weapons-leaders = Selon la classe d’armure, la meilleure arme est {$leads}.
weapons-mean-hit = Par coup
weapons-want-margin = donnez la marge au-dessus de la classe d’armure qui fait un critique, comme 10
weapons-too-many = le nombre d’armes dépasse la limite de {$limit}, en comptant chaque variante et chaque valeur de `{FIELD("for")}`
weapons-too-unlikely = cette arme ne blesse qu’après une explosion trop improbable pour être calculée
weapons-unit-too-large = le total des points de vie de l’unité dépasse la limite de {$most}
weapons-stopped-at = le classement s’est arrêté à la ligne {$line}, {$name}, et sans elle aucune arme n’est déclarée meilleure
weapons-mean-damage = {COUNT($mean, "point", "points")} de dégâts
weapons-mean-slain = {COUNT($mean, "figurine éliminée", "figurines éliminées")}
weapons-verdict-only-slays = Une seule arme peut éliminer une figurine en un tour : {$name}, avec en moyenne {$mean}
weapons-verdict-always = {$names} {$count ->
        [1] l’emporte
       *[other] l’emportent
    } pour toutes les valeurs.
weapons-verdict-depends = La meilleure arme dépend des valeurs.
weapons-some-skipped = {$count ->
        [1] 1 ligne a été ignorée, et ne figure
       *[other] {$count} lignes ont été ignorées, et ne figurent
    } pas au classement
weapons-some-without-rounds = le budget n’a pas suffi pour les tours pour tuer {$count ->
        [1] de la dernière arme
       *[other] des {$count} dernières armes
    }, dont le rang reste juste
weapons-no-soonest = le budget ne permet pas de trouver l’arme qui tue le plus vite à chaque classe d’armure
weapons-skipped-lines = - {$count ->
        [1] ligne
       *[other] lignes
    } {$lines} : {$reason}
weapons-for = Pour
weapons-soonest = Tue le plus vite
weapons-models = Figurines
weapons-slain = Figurines éliminées
weapons-slays-all = Toutes en un tour
weapons-slain-in-a-round = Probabilité d’éliminer ce nombre de figurines en un tour
weapons-slain-by-class = Figurines éliminées selon la classe d’armure
weapons-unit-by-round = Probabilité d’avoir éliminé toutes les figurines, à la fin de chaque tour
weapons-rule-models = {$models ->
        [1] 1 figurine
       *[other] {$models} figurines
    } de {$points}, et ce qu’une attaque inflige au-delà de ceux d’une figurine est perdu
weapons-rule-margin = atteindre la classe d’armure plus {$margin} est critique et {$effect}
weapons-rule-degrees = un 20 naturel monte d’un degré, un 1 naturel descend d’un degré
weapons-rule-keen = un coup porté avec un {$from} naturel ou plus est critique
weapons-duel-chances = Les chances de victoire de chaque combattant
weapons-rule-crit-added = ajoute {$roll}
weapons-want-bonus = donnez seulement ce qui s’ajoute au jet d’attaque ; `jet` règle ses dés
weapons-verdict-at = Contre une classe d’armure de {$class} :
weapons-own-setting = le réglage `{$field}` propre à {$count ->
        [1] l’arme
       *[other] chacune des armes
    } {$names} remplace celui donné pour toutes : les deux ne s’ajoutent pas
weapons-set-hint-on-page = donnez sa valeur à `{$name}` dans la case qui porte son nom
weapons-quote-hint-on-page = un nom et ses dégâts vont sur une même ligne, comme dans `Épée: 2d6`
weapons-no-hit-points-hint-on-page = ajoutez `; pv=20` à chaque combattant, ou remplissez « {FIELD("hp")} » pour les deux
weapons-skipped-more-on-page = - et {$count} de plus, dans la liste des lignes ignorées
weapons-subtraction = `{$text}` est lu comme une soustraction, pas comme un intervalle ; pour une valeur au hasard, écrivez un dé, comme `1d4`
weapons-idle-without-class-on-page = sans classe d’armure, chaque attaque touche, sans critique : les réglages du jet d’attaque ne changent rien
weapons-cannot-double-hint = réglez critique sur total, sur un multiplicateur comme x2, ou sur les dégâts d’un coup critique
