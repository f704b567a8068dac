yams-unknown-box = il n’y a pas de case `{$text}` ; choisissez {$boxes}
yams-ambiguous-box = `{$text}` peut désigner {$boxes}
yams-box-filled = La case {$category} est déjà remplie.
yams-joker-forbids = Avec le joker forcé, ces dés vont en {$boxes}, pas en {$category}.
yams-built-in = les règles fournies sont yams, yahtzee et yatzy
yams-no-joker = `{FIELD("joker")}` demande des règles qui prévoient un second yams, comme `{FIELD("rules")} yahtzee`
yams-file-too-large = un fichier de règles fait {$limit} ko au plus
yams-file-hint = `pascaline yams règles` écrit un fichier de règles qui peut servir de modèle
yams-file-unknown = {$word} est inconnu ici ; choisissez {$choices}
yams-file-missing = il manque {$word}
yams-file-value = cette valeur ne convient pas à sa clé : les points vont de 0 à 255, les noms et `faces` prennent des guillemets, et `alike` est une liste
yams-file-twice = cette clé est donnée deux fois
yams-file-syntax = ce n’est pas du TOML valide
yams-file-version = cette Pascaline ne lit que les fichiers de règles de version 1
yams-file-box-count = une feuille compte de 1 à {$most} cases, car chacune double le travail de résolution
yams-file-name = chaque case a son propre nom : une lettre, puis des lettres, des chiffres, des espaces ou `_`, 40 au plus
yams-file-needs = cette case prend au plus une clé parmi `face`, `alike`, `run` et `faces`, et cinq dés doivent pouvoir y répondre
yams-file-pays = une case du haut a sa propre `face` et rien d’autre ; toute autre case demande `points` ou `dice`
yams-file-threshold = le seuil doit aller de 1 au total que peuvent atteindre les cases du haut
yams-file-repeat = il faut nommer ici une case qui a `alike = [5]`
yams-odds-title = La probabilité de chaque combinaison
yams-odds-title-held = La probabilité de chaque combinaison, à partir de {$dice}
yams-after-throws =
    {$throws ->
        [1] 1 lancer
       *[other] {$throws} lancers
    }
yams-nothing-open = aucune case n’est libre : la partie est finie
yams-five-box-open = {FIELD("five_box")} : cette case est libre, elle ne contient donc rien
yams-five-box-value = {FIELD("five_box")} : cette case contient 0 ou {$points}
yams-impossible-upper = {FIELD("upper")} : les cases du haut déjà remplies ne peuvent pas totaliser {$upper}
yams-meaning = L’espérance est celle de tous les points à venir, ce tour et les primes compris.
yams-house-rules = Règles maison
yams-mean = {$name} : en jouant au mieux, on marque {$mean} points en moyenne.
yams-spread = L’écart type vaut {$deviation} et la médiane {$median}. Neuf parties sur dix finissent entre {$low} et {$high}.
yams-target = On atteint alors {$target} ou plus avec une probabilité de {$chance}.
yams-final-score = Score final
yams-spread-note = Les chemins les plus rares sont écartés : aucune probabilité n’est faussée de plus de {$bound}.
yams-scores = → {$name} marque {$points} en {$category}.
yams-earns-bonus = → {$name} gagne la prime de {$points} points !
yams-earns-repeat = → {$name} gagne {$points} points pour ce nouveau yams !
yams-subtotal = Sous-total /{$threshold}
yams-total = Total
yams-rules = {$name} : lancez jusqu’à trois fois en gardant les dés de votre choix, puis remplissez une case libre. Le plus gros total gagne.
yams-rules-bonus = Atteindre {$threshold} dans les cases du haut rapporte {$points} points de plus.
yams-rules-forced = Un nouveau yams rapporte {$points} points si la case Yams a déjà marqué ; il va dans la case du haut de sa face, ou à défaut en joker dans une case du bas.
yams-rules-free = Un nouveau yams rapporte {$points} points si la case Yams a déjà marqué ; il va n’importe où, et sert de joker si la case du haut de sa face est remplie.
yams-rules-bonus-only = Un nouveau yams rapporte {$points} points si la case Yams a déjà marqué, sans servir de joker.
yams-aim = Le conseiller vise le meilleur score moyen, ce qui n’est pas tout à fait la meilleure chance de gagner.
yams-how-to-end = une case
yams-ends-alone = La partie se termine avec {$points} points.
yams-won = {$names} gagne avec {$points} points.
yams-drawn = {$names} sont à égalité avec {$points} points.
yams-account-lucky = {$name} a marqué {$total}. Le jeu parfait donne {$mean} en moyenne ; le hasard a ajouté {$luck}, et les choix ont coûté {$cost}.
yams-account-unlucky = {$name} a marqué {$total}. Le jeu parfait donne {$mean} en moyenne ; le hasard a retiré {$luck}, et les choix ont coûté {$cost}.
yams-five-box-idle = {FIELD("five_box")} ne compte qu’avec une prime pour un nouveau yams, comme dans `{FIELD("rules")} yahtzee`
yams-bonus = Prime
yams-repeats = Autres yams
yams-described = · {$category} ({$needs}) : {$pays}
yams-needs-alike = {$groups} dés identiques
yams-needs-run = {$length} faces qui se suivent
yams-needs-nothing = n’importe quels dés
yams-needs-or-five = {$needs} ou un yams
yams-pays-matching = la somme de ces dés
yams-pays-all = la somme des cinq dés
yams-pays-points = {$points} points
yams-file-guide =
    # [bonus] donne `points` quand les cases du haut atteignent `threshold`.
    # Chaque case, [[box]], a un nom, `name`, et au plus une condition :
    #   face = 6          une case du haut, qui rapporte ses six
    #   alike = [3, 2]    trois dés identiques, et deux autres identiques
    #   run = 4           quatre faces qui se suivent
    #   faces = "12345"   ces faces précises
    # Une case du bas rapporte `points`, la somme de dés, `dice`, ou les deux :
    #   dice = "matching" ceux qui remplissent la condition
    #   dice = "all"      les cinq
    # Les noms anglais ci-dessous s’affichent en français ; tout autre nom convient.
yams-file-hint-on-page = videz le fichier de règles, et un bouton propose de partir de celles du Yams
yams-no-joker-on-page = un joker demande des règles qui prévoient un second yams, comme celles du Yahtzee
yams-five-box-idle-on-page = « {FIELD("five_box")} » ne compte qu’avec une prime pour un nouveau yams, comme au Yahtzee
yams-why-likely = Pourquoi : en jouant au mieux, ce tour marque le plus souvent en {$boxes}.
yams-why-scores = Pourquoi : aucune case ne rapporte plus ({$points}), et le reste de la feuille vaut ensuite {$later} en moyenne.
yams-why-saves = Pourquoi : la case {$category} rapporterait plus ({$points}), mais le reste de la feuille vaudrait ensuite {$loss} de moins en moyenne.
yams-lone-digit = `{$digit}` seul peut désigner un dé ou une case. Tapez les cinq dés, ou tapez {$category} pour remplir cette case
yams-lone-digit-last = Aucun dé ne montre {$digit}. Pour marquer 0 dans cette case, tapez {$category}
yams-why-likely-or-zero = Pourquoi : en jouant au mieux, ce tour peut marquer en {$boxes}. Le risque d’inscrire un zéro est de {$zero}.
