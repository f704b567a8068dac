yams-unknown-box = il n’y a pas de case `{$text}` ; choisissez {$boxes}
yams-ambiguous-box = `{$text}` peut désigner {$boxes}
yams-box-filled = La case {$category} est déjà remplie.
yams-joker-forbids = Avec le joker forcé, ces dés vont en {$boxes}, pas en {$category}.
yams-built-in = les règles fournies sont yams, yahtzee, yatzy, grille et grille4
yams-no-joker = `{FIELD("joker")}` demande des règles qui prévoient un second yams, comme `{FIELD("rules")} yahtzee`
yams-file-too-large = un fichier de règles fait {$limit} ko au plus
yams-file-hint = `pascaline yams règles` écrit un fichier de règles qui peut servir de modèle
yams-file-unknown = {$word} est inconnu ici ; choisissez {$choices}
yams-file-missing = il manque {$word}
yams-file-value = cette valeur ne convient pas à sa clé : les points vont de 0 à 255, les noms et `faces` prennent des guillemets, `identiques` est une liste, et oui ou non s’écrit `true` ou `false`
yams-file-twice = cette clé est donnée deux fois
yams-file-syntax = ce n’est pas du TOML valide : une ligne s’écrit `clé = valeur`, un texte prend des guillemets, et oui ou non s’écrit `true` ou `false`
yams-file-version = cette version de Pascaline lit les fichiers de règles de version 1 ou 2
yams-file-box-count = une feuille compte de 1 à {$most} cases, car chacune double le travail de résolution
yams-file-name = chaque case a son propre nom : une lettre, puis des lettres, des chiffres, des espaces, des apostrophes, `-` ou `_`, 40 au plus
yams-file-needs = cette case prend au plus une clé parmi `face`, `identiques`, `suite` et `faces`, et cinq dés doivent pouvoir y répondre
yams-file-pays = une case du haut a sa propre `face` et ne rapporte rien d’autre ; toute autre case demande `points` ou `dés`
yams-file-threshold = le seuil doit aller de 1 au total que peuvent atteindre les cases du haut
yams-file-repeat = il faut nommer ici une case qui a `identiques = [5]`
yams-odds-title = La probabilité de chaque combinaison
yams-odds-title-held = La probabilité de chaque combinaison, à partir de {$dice}
yams-after-throws =
    {$throws ->
        [1] 1 lancer
       *[other] {$throws} lancers
    }
yams-nothing-open = aucune case n’est libre : la partie est finie
yams-five-box-open = {FIELD("five_box")} : cette case est libre, elle ne contient donc rien
yams-impossible-upper = {FIELD("upper")} : les cases du haut déjà remplies ne peuvent pas totaliser {$upper}
yams-meaning = L’espérance est celle de tous les points à venir, ce tour et les primes compris.
yams-house-rules = Règles maison
yams-mean = {$name} : en jouant au mieux, on marque {COUNT($mean, "point", "points")} en moyenne.
yams-spread = L’écart type vaut {$deviation} et la médiane {$median}. Neuf parties sur dix finissent entre {$low} et {$high}.
yams-target = On atteint alors {$target} ou plus avec une probabilité de {$chance}.
yams-final-score = Score final
yams-spread-note = Les chemins les plus rares sont écartés : l’erreur sur chaque probabilité ne dépasse pas {$bound}.
yams-scores = → {NAMED($name, "Le")} marque {$points} en {$category}.
yams-earns-bonus = → {NAMED($name, "Le")} gagne la prime de {COUNT($points, "point", "points")} !
yams-earns-repeat = → {NAMED($name, "Le")} gagne {COUNT($points, "point", "points")} pour ce nouveau yams !
yams-subtotal = Sous-total /{$threshold}
yams-total = Total
yams-rules = {$name} : lancez jusqu’à trois fois en gardant les dés de votre choix, puis remplissez une case libre. Le plus gros total gagne.
yams-rules-bonus = Atteindre {$threshold} dans les cases du haut rapporte {COUNT($points, "point", "points")} de plus.
yams-rules-forced = Un nouveau yams rapporte {COUNT($points, "point", "points")} si la case Yams contient déjà des points ; il s’inscrit dans la case du haut qui correspond à sa face ou, à défaut, sert de joker dans une case du bas.
yams-rules-free = Un nouveau yams rapporte {COUNT($points, "point", "points")} si la case Yams contient déjà des points ; il s’inscrit n’importe où, et sert de joker si la case du haut qui correspond à sa face est remplie.
yams-rules-bonus-only = Un nouveau yams rapporte {COUNT($points, "point", "points")} si la case Yams contient déjà des points, sans servir de joker.
yams-aim = Le conseiller vise le meilleur score moyen. Dans les derniers tours, `gagner` donne plutôt les meilleures chances de gagner.
yams-how-to-end = une case
yams-ends-alone = La partie se termine avec {COUNT($points, "point", "points")}.
yams-won = {NAMED($names, "Le")} gagne avec {COUNT($points, "point", "points")}.
yams-drawn = Égalité à {COUNT($points, "point", "points")} : {$names}.
yams-account-lucky = {NAMED($name, "Le")} a marqué {$total}. Le jeu parfait donne {$mean} en moyenne ; le hasard a ajouté {$luck}, et ses choix lui ont coûté {$cost}.
yams-account-unlucky = {NAMED($name, "Le")} a marqué {$total}. Le jeu parfait donne {$mean} en moyenne ; le hasard a retiré {$luck}, et ses choix lui ont coûté {$cost}.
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
yams-pays-points = {COUNT($points, "point", "points")}
yams-file-guide =
    # [prime] donne `points` quand les cases du haut atteignent `seuil`.
    #   excédent = true        elle paie aussi ce qui dépasse le seuil
    # Chaque [[case]] a un `nom`, et au plus une condition :
    #   face = 6               une case du haut, qui rapporte ses six
    #   identiques = [3, 2]    trois dés identiques, et deux autres identiques
    #   suite = 4              quatre faces qui se suivent
    #   faces = "12345"        ces faces précises
    # Une case du bas rapporte des `points`, la somme de `dés`, ou les deux :
    #   dés = "retenus"        ceux qui remplissent la condition
    #   dés = "tous"           les cinq
    #   supérieur_à = "Moins"  elle doit dépasser cette autre case
    # Chaque [[colonne]], s’il y en a, a un `nom`, et peut avoir :
    #   ordre = "descendant"   de haut en bas ; ou "montant", ou "libre"
    #   sec = true             il faut avoir lancé les cinq dés à la fois
yams-file-hint-on-page = videz le fichier de règles, et un bouton propose de partir de celles du Yams
yams-no-joker-on-page = un joker demande des règles qui prévoient un second yams, comme celles du Yahtzee
yams-five-box-idle-on-page = « {FIELD("five_box")} » ne compte qu’avec une prime pour un nouveau yams, comme au Yahtzee
yams-why-likely = Pourquoi : en jouant au mieux, ce tour marque le plus souvent en {$boxes}.
yams-why-scores = Pourquoi : aucune case ne rapporte plus ({$points}), et le reste de la feuille vaut ensuite {$later} en moyenne.
yams-why-saves = Pourquoi : la case {$category} rapporterait plus ({$points}), mais le reste de la feuille vaudrait ensuite {$loss} de moins en moyenne.
yams-lone-digit = `{$digit}` seul peut désigner un dé ou une case. Tapez les cinq dés, ou tapez {$category} pour remplir cette case
yams-lone-digit-last = Aucun dé ne montre {$digit}. Pour marquer 0 dans cette case, tapez {$category}
yams-why-likely-or-zero = Pourquoi : en jouant au mieux, ce tour peut marquer en {$boxes}. Le risque d’inscrire un zéro est de {$zero}.
yams-file-newer-key = il faut pour cela `version = 2` en tête du fichier
yams-file-above = il faut nommer ici une autre case, qui ne soit pas elle-même supérieure à celle-ci
yams-file-bound-count = au plus {$most} cases peuvent devoir être supérieures à une autre
yams-file-column-count = une grille compte {$most} colonnes au plus
yams-file-column-name = chaque colonne a son propre nom : une lettre, puis des lettres, des chiffres, des espaces, des apostrophes, `-` ou `_`, 40 au plus
yams-title-pad = Grille
yams-title-pad4 = Grande grille
yams-unknown-column = il n’y a pas de colonne `{$text}` ; choisissez {$boxes}
yams-which-box = `{$text}` peut désigner bien des cases ; nommez-en une avec sa colonne, comme {$boxes}
yams-out-of-order = La case {$category} doit attendre : cette colonne en est à {$boxes}.
yams-wrong-points = la case {$category} ne peut pas contenir {$points}, seulement {$possible}
yams-which-points = tapez les points après {$category} : {$possible}
yams-or-repeat = {$message}. Pour un nouveau yams : {$repeats}
yams-points-span = de {$low} à {$high}
yams-points-open = la case {$category} est libre : elle ne contient pas encore de points
yams-points-twice = la case {$category} reçoit deux scores différents
yams-points-needed = la suite dépend de ce que contient la case {$category} ; donnez-le comme dans `{FIELD("filled")} "{$typed}=20"`
yams-points-needed-on-page = la suite dépend de ce que contient la case {$category} : donnez ses points
yams-subtotal-needed = la prime dépend des cases du haut remplies dans la colonne « {$column} » ; donnez leur somme comme dans `{FIELD("upper")} "{$column}=20"`, ou les points de chacune
yams-subtotal-needed-on-page = la prime dépend des cases du haut remplies dans la colonne « {$column} » : donnez les points de chacune
yams-subtotal-partial = seules certaines cases du haut remplies ont leurs points ; donnez ceux de toutes, ou leur somme avec {FIELD("upper")}
yams-no-dry-column = {FIELD("dry")} ne compte que sur une grille qui a une colonne « sec »
yams-not-dry = On suppose que le dernier lancer gardait des dés : une case « sec » vaut donc 0. Sinon, indiquez {FIELD("dry")}.
yams-too-large = cette grille compte trop de positions pour être résolue
yams-too-large-hint = on peut tout de même y jouer et demander conseil : le conseiller estime alors d’après les colonnes résolues séparément
yams-aim-too-large = il reste trop de cases libres pour viser un score ; c’est possible en fin de partie
yams-computer-without-dice = une feuille de marque sans dés est réservée aux personnes : l’ordinateur ne peut pas y jouer
yams-meaning-aim = La probabilité est celle que les points à venir, ce tour et les primes compris, atteignent {$aim} quand tous les choix suivants visent aussi ce score.
yams-meaning-estimate = Cette grille est trop grande pour être résolue : les espérances sont des estimations. Elles additionnent les colonnes comme si chacune était jouée seule, ce qui donne moins que le jeu parfait.
yams-probably-best = Sans doute le mieux : {$choices}.
yams-hint-estimate = Meilleurs choix probables (points à venir, estimés) :
yams-cost-estimate = environ {COUNT($amount, "point", "points")}, selon une estimation
yams-aim-chance = En ne visant que cela, on atteint {$aim} ou plus avec une probabilité de {$chance}.
yams-bonus-grows = → {NAMED($name, "Le")} augmente sa prime de {$points}.
yams-grand-total = Total général
yams-blank-name = Nom
yams-rules-excess = Atteindre {$threshold} dans les cases du haut rapporte une prime de {COUNT($points, "point", "points")}, plus ce qui dépasse {$threshold}.
yams-rules-above = La case {$higher} doit dépasser la case {$lower}, sans quoi celle que l’on remplit en second vaut 0.
yams-rules-columns = Chaque tour remplit une case d’une colonne, et chaque colonne compte comme une feuille entière.
yams-column = · La colonne « {$column} » se remplit {$order}.
yams-column-dry = · La colonne « {$column} » se remplit {$order}, et ne rapporte que si le dernier lancer portait sur les cinq dés.
yams-order-free = dans n’importe quel ordre
yams-order-down = de haut en bas
yams-order-up = de bas en haut
yams-aim-alone = Le conseiller vise le meilleur score moyen.
yams-aim-on-page = Le conseiller vise le meilleur score moyen. Dans les derniers tours, « Pour gagner » donne plutôt les meilleures chances de gagner.
yams-aim-estimated = Cette grille est trop grande pour être résolue : le conseiller estime d’après les colonnes résolues séparément. Il n’est exact que dans les derniers tours.
yams-rules-no-dice = Ceci est une simple feuille de marque : lancez vos propres dés, et notez les points. Il n’y a ni conseil ni bilan.
yams-rules-sheet-alone = Pour ne tenir que le score, commencez une partie avec `{FIELD("no_dice")}`.
yams-rules-sheet-alone-on-page = Pour ne tenir que le score, commencez une partie avec la feuille de marque seule.
yams-level-champion = L’ordinateur joue au niveau champion : dans les derniers tours, il vise les meilleures chances de battre les autres feuilles.
yams-how-to-end-columns = une case et sa colonne
yams-ask-points = {$name} : tapez {$end}, puis ses points, ou x pour la barrer.
yams-ask-real-dry = {$name} : tapez les cinq dés après un autre lancer, suivis de « sec » si vous n’en gardiez aucun. Ou tapez {$end}.
yams-choose-box = choisissez une case
yams-no-coach = Sans dés, il n’y a pas de conseil à donner.
yams-help = À tout moment, vous pouvez taper conseil, gagner (un conseil pour gagner), meilleur (pour jouer le coup conseillé), annuler, refaire, règles, nouvelle ou quitter.
yams-help-no-dice = Tapez une case et ses points, comme `six 18`, ou `six x` pour la barrer. À tout moment, vous pouvez taper annuler, refaire, règles, nouvelle ou quitter.
yams-keys-no-dice = ↑ ↓ ou clic : une case  « annuler »  « aide »  Échap quitter
yams-win-alone = Il n’y a personne à battre : ce conseil vise la moyenne.
yams-win-too-early = La probabilité de gagner n’est calculée que dans les derniers tours : ce conseil vise la moyenne.
yams-win-differs = La meilleure moyenne s’obtient avec « {$chosen} », qui ne gagne que dans {$chance} des cas.
yams-win-agrees = Viser la moyenne fait ici aussi bien.
yams-win-supposes = On suppose que les autres visent leur meilleure moyenne, et une égalité compte pour moitié.
yams-comment-to-win = « {$chosen} » a coûté {$cost}, mais c’était le meilleur choix pour gagner.
yams-played-to-win =
    {$count ->
        [1] Une fois, {NAMED($name, "le")}
       *[other] À {$count} reprises, {NAMED($name, "le")}
    } a cédé des points pour avoir les meilleures chances de gagner, ce qui n’est pas une erreur.
yams-unjudged =
    {$name} : le conseiller n’avait que des estimations pour {$count ->
        [1] un choix, qui n’est pas jugé
       *[other] {$count} choix, qui ne sont pas jugés
    }.
yams-judged =
    {$count ->
        [1] Le dernier choix, résolu exactement, était le bon.
       *[other] Les {$count} derniers choix, résolus exactement, étaient les bons.
    }
