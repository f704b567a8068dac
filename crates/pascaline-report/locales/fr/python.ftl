python-raise-limits = `pascaline.configure` permet de relever `max_work` et `max_memory`
python-not-a-result = {$text} ne peut pas être le résultat d’un dé, qui est un nombre entier, un texte ou un n-uplet de ceux-ci
python-not-a-weight = le poids d’une face est un nombre entier ou une `Fraction`, positif ou nul
python-not-numbers = ce dé donne des étiquettes ou des n-uplets, or il faut ici des nombres ; `map` permet de les convertir
python-not-a-question = ce dé n’est pas une question, comme `die >= 15` : il n’a pas une probabilité unique
python-no-truth = un dé n’est ni vrai ni faux tant qu’il n’est pas lancé
python-no-truth-hint = utilisez `(die >= 4).chance` pour une probabilité, `die.map(…)` pour une règle, `&` et `|` entre des questions, et `pascaline.highest` au lieu de `max`
python-one-roll = ce texte contient plusieurs jets ; `pascaline.compare` les prend tous
python-die = Dé
python-not-faces = `d` attend un nombre de faces qui tienne sur 64 bits, une `list` de faces ou un `dict` de leurs poids ; pour un texte comme `2d6`, utilisez `odds`
python-unknown-label = ce dé ne donne jamais `{$label}` : rien ne lui est donc égal
