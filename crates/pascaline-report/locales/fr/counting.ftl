counting-ways = Façons
counting-two-dice = Le tableau des deux dés
counting-two-dice-how = Le premier dé choisit la ligne, et le second la colonne. Les {$rows} × {$columns} = {$cells} cases sont équiprobables : il suffit de compter celles qui donnent un résultat.
counting-convolution = Un dé après l’autre
counting-convolution-how = Chaque nouveau dé ajoute l’une de ses faces à un total des dés précédents. Pour compter les façons d’obtenir un total, on additionne celles des totaux qui y mènent. Ce calcul s’appelle une convolution.
counting-dice = {COUNT($dice, "dé", "dés")}
counting-first-step = Avec {$dice} dés, {$total} s’obtient par {$additions} : {COUNT($ways, "façon", "façons")}.
counting-step = Avec {$dice} dés, {$total} s’obtient par {$additions}. Chaque premier nombre est un total des dés précédents, dont la colonne d’avant donne les façons : {$terms} = {$ways} façons.
counting-and-so-on = On répète la même étape jusqu’à avoir ajouté les {$dice} dés.
counting-constant = Enfin, on ajoute {$constant} à chaque total, ce qui ne change pas son nombre de façons.
counting-mean = Le calcul de l’espérance
counting-mean-how = C’est la somme des produits pᵢ × xᵢ, où pᵢ est la probabilité du résultat xᵢ.
