usage-usage = Utilisation{" "}
usage-commands = Commandes{" "}
usage-command = COMMANDE
usage-arguments = Arguments{" "}
usage-options = Options{" "}
usage-common-options = Options de toutes les commandes{" "}
usage-default = {$help} [par défaut : {$value}]
usage-unknown-argument = argument inattendu : `{$argument}`
usage-unknown-command = la commande `{$command}` n’existe pas
usage-missing-command = il manque une commande
usage-missing-argument = il manque un argument : {$argument}
usage-missing-value = il manque une valeur à `{$argument}`
usage-bad-value = `{$value}` ne convient pas pour `{$argument}`
usage-conflict = `{$argument}` est incompatible avec `{$other}`
usage-not-text = un argument n’est pas un texte UTF-8 valide
usage-wrong = ces arguments ne sont pas valides
usage-choices = choisissez {$choices}
usage-see-help = `--aide` donne la liste de ce qui est possible
usage-want-integer = donnez un nombre entier
usage-want-whole = donnez un nombre entier de {$least} à {$most}
usage-want-sweep = écrivez un nom et ses valeurs, comme `n=1..10` ou `n=4,6,8` ; de {$least} à {$most} valeurs
usage-want-picture = le nom du fichier doit finir par .svg ou .png
usage-want-range = donnez un nombre, ou un intervalle comme `10..25`, de {$least} à {$most} valeurs
usage-want-named-roll = écrivez un nom et un jet, comme `IMP=1d4`
usage-want-address = donnez une adresse IP, comme 127.0.0.1, ou 0.0.0.0 pour tous les réseaux
usage-no-json = cette commande n’a pas de forme JSON
usage-name = NOM
usage-more = EXEMPLES
usage-want-column = écrivez un rôle et une colonne, comme `attaques=Coups` ; un rôle est nom, dégâts, nombre, faces, bonus, min, max ou un réglage d’arme
usage-want-separator = donnez un seul signe, comme `;`, ou `tab`
usage-overridden = `{$flag}` a plusieurs valeurs, et seule la dernière compte : {$value}
usage-two-targets = `{$flag}` a plusieurs valeurs, mais n’en prend qu’une
usage-two-targets-hint = `--vue au-moins` donne la probabilité d’atteindre chaque cible
usage-want-url = donnez une adresse comme `https://des.example.org`
usage-want-subtotals = nommez chaque colonne une fois avec sa somme, comme `descente=12,libre=40`
