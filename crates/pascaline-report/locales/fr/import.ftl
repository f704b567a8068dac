import-the-table = le tableau
import-at = le tableau de la ligne {$line}
import-too-large = il dépasse la limite de {$limit} Mo
import-unpacks = décompressé, il dépasse la limite de {$limit} Mo
import-too-many = il dépasse la limite de {$rows} lignes ou {$cells} cellules
import-too-deep = il dépasse la limite de {$limit} niveaux d’imbrication
import-old-excel = c’est un fichier Excel ancien ou chiffré ; enregistrez-le en xlsx ou en CSV
import-not-text = ce n’est ni du texte ni un classeur
import-bad-workbook = ce n’est pas un classeur xlsx ou ods valide
import-unknown-format = son format est inconnu
import-formats-hint = un tableau peut être en CSV, TSV, Markdown, HTML, JSON, YAML, TOML, xlsx ou ods, être l’object.txt d’Angband, ou avoir un `Nom : dégâts` par ligne ; `{FIELD("file_format")}` indique son format
import-syntax = son {$format} est incorrect à la ligne {$line}, colonne {$column}
import-empty = {$file} est vide : il n’y a aucune ligne à comparer
import-no-such-sheet = il n’a pas de feuille `{$name}`
import-no-such-line = aucune ligne de titres suivie de données ne commence à la ligne {$line}
import-none-hint = si une colonne a été confondue, choisissez-la avec `{FIELD("damage_column")}` ou `{FIELD("column")}`
import-several-names = {$place} a plusieurs colonnes qui pourraient être les noms
import-several-damages = {$place} a plusieurs colonnes qui pourraient être les dégâts
import-no-such-column = {$place} n’a pas de colonne `{$name}`
import-columns-hint = ses colonnes sont {$columns}
import-no-damage-column = {$place} n’a pas de colonne qui ressemble à des dégâts
import-pair-hint = si les dés occupent deux colonnes, nommez-les avec `{FIELD("column")} nombre=…` et `{FIELD("column")} faces=…`
import-half-a-pair = `{FIELD("column")}` donne les dégâts d’une seule façon : `dégâts`, ou `faces` avec un éventuel `nombre`, ou `min` avec `max`
import-untitled = {$place} contient des dés, mais aucun titre ne dit que ce sont des dégâts
import-date = cette cellule est une date, peut-être créée par un tableur
import-date-hint = écrivez l’intervalle en dés, comme 1d8, ou mettez la cellule au format texte
import-backwards = cet intervalle est à l’envers
import-backwards-hint = écrivez d’abord sa plus petite valeur, comme dans `2-12`
import-not-the-mean = le nombre placé devant la parenthèse n’est pas la moyenne du jet qu’elle contient
import-not-the-mean-hint = écrivez le jet seul ou, pour le multiplier, mettez `*` devant la parenthèse
import-several-amounts = plusieurs valeurs se suivent, et rien ne dit si elles s’ajoutent
import-several-amounts-hint = reliez-les par `+`, ou par `ou` si ce sont des variantes
import-bonus-alone = c’est un bonus, et le tableau ne dit pas à quoi il s’ajoute
import-factor = ce facteur peut multiplier les dégâts, ou seulement un coup critique
import-factor-hint = écrivez `1d8*3` dans le premier cas, `1d8/x3` dans le second
import-unset-name = `{$text}` n’a pas de valeur
import-unset-name-hint = donnez-lui-en une, comme dans `{FIELD("set")} {$name}=3`
import-unexpected = `{$text}` n’a pas de sens ici
import-unknown-words = `{$text}` n’est pas un type de dégâts connu
import-write-it-out-hint = écrivez ce que cela veut dire sous forme de jet, comme `2*(2d6)` ou `1d6!`
import-ignore-hint = si cela ne change pas les dégâts, écartez-le avec `{FIELD("ignore")} {$words}`
import-formula = une formule n’a pas de valeur enregistrée
import-formula-hint = ouvrez le fichier dans un tableur et enregistrez-le de nouveau
import-struck = le texte est barré
import-long-cell = une cellule est trop longue pour des dégâts
import-runs-on = un guillemet s’ouvre ici et englobe les lignes suivantes
import-runs-on-hint = fermez-le, ou retirez-le
import-not-a-weapon = d’après le fichier, ce n’est pas une arme
import-total = c’est un total d’autres lignes
import-shifted = il y a plus de cellules que de titres
import-shifted-hint = mettez entre guillemets un texte qui contient le séparateur
import-half-filled = une seule des deux colonnes de dégâts est remplie
import-range = {$name} : l’intervalle {$text} est lu comme {$dice}
import-distance = {$name} : `{$text}` est pris pour une distance, et les dégâts sont {$dice}
import-arithmetic = {$name} : `{$text}` est lu comme une opération dans {$dice}
import-mean = {$name} : {$text} est pris pour la moyenne de {$dice}, et ne le multiplie pas
import-lines = {$name} : chaque ligne de la cellule est prise pour une variante
import-piercing = {$name} : `p` est pris pour des dégâts perforants ; pour des dés pénétrants, écrivez `!p`
import-capital = {$name} : `{$text}` est pris pour un type de dégâts ; pour un modificateur des dés, écrivez-le en minuscule
import-hidden-sheets = {$count ->
        [1] la feuille masquée {$names} a été laissée
       *[other] les feuilles masquées {$names} ont été laissées
    } de côté ; `{FIELD("sheet")}` en lit une
import-hidden-rows = {$count ->
        [1] la ligne masquée {$numbers} a été laissée
       *[other] les lignes masquées {$numbers} ont été laissées
    } de côté
import-hidden-columns = {$count ->
        [1] la colonne masquée {$numbers} a été laissée
       *[other] les colonnes masquées {$numbers} ont été laissées
    } de côté
import-too-wide = les colonnes au-delà de la limite de {$limit} ont été laissées de côté
import-stray-rows = {$count ->
        [1] la ligne {$numbers} a des dés entre des barres, mais n’est
       *[other] les lignes {$numbers} ont des dés entre des barres, mais ne sont
    } dans aucun tableau qu’affiche Markdown
import-passed-over = {$reason} : il a été laissé de côté
import-guessed = aucun titre ne désigne les dégâts : ils ont été pris dans la colonne `{$title}`
import-unused = {$count ->
        [1] la colonne {$names} peut influer sur les dégâts, et n’a pas été utilisée
       *[other] les colonnes {$names} peuvent influer sur les dégâts, et n’ont pas été utilisées
    }
import-unused-hint = `{FIELD("column")}` donne son rôle à une colonne
import-unused-bonus = la colonne `{$title}` n’est pas utilisée : elle peut s’ajouter à l’attaque comme aux dégâts
import-unused-bonus-hint = choisissez `{FIELD("column")} "toucher={$title}"` ou `{FIELD("column")} "bonus={$title}"`
import-plain-critical = la colonne `{$title}` n’est pas utilisée : un simple nombre ne dit pas ce que fait un critique
import-plain-critical-hint = pour le plus bas jet critique, choisissez `{FIELD("column")} "seuil-critique={$title}"` ; un facteur s’écrit `x2`
import-idle = {$count ->
        [1] la colonne {$names} ne compte
       *[other] les colonnes {$names} ne comptent
    } que contre une classe d’armure, que donne `{FIELD("ac")}`
import-more-cautions = {$count} autres remarques de ce genre ne sont pas affichées
import-column-read = Colonnes lues : les dégâts dans {$damage}.
import-columns-read = Colonnes lues : les dégâts dans {$damage} ; et aussi {$others}.
import-columns-unused = Colonnes non utilisées : {$columns}.
import-titles = Pris pour des titres : {$titles}.
import-title = `{$text}` à la ligne {$line}
import-column-number = nº {$number}
import-unfinished = le jet est incomplet
import-critical = {$name} : `({$text})` est pris pour le facteur d’un coup critique, et non pour un nombre d’attaques
import-others = Faute de dégâts, rien n’a été lu dans {$tables}.
import-preview = Le tableau de la ligne {$line} a {$count ->
        [1] une ligne
       *[other] {$count} lignes
    }.
import-choose-column = choisissez parmi {$names}, avec les menus au-dessus des colonnes du tableau
import-choose-sheet = ses feuilles sont {$names}
import-pair-hint-on-page = si les dés occupent deux colonnes, choisissez « Nombre de dés » et « Faces » dans leurs menus
import-half-a-pair-on-page = choisissez une seule façon de donner les dégâts : « Dégâts » ; ou « Faces », avec un éventuel « Nombre de dés » ; ou « Minimum » avec « Maximum »
import-unset-name-hint-on-page = donnez sa valeur à `{$name}` dans la case qui porte son nom
import-ignore-hint-on-page = si cela ne change pas les dégâts, tapez `{$words}` sous « {FIELD("ignore")} »
import-unused-hint-on-page = le menu au-dessus d’une colonne lui donne son rôle
import-unused-bonus-hint-on-page = choisissez « Bonus au toucher » ou « Bonus aux dégâts » dans le menu au-dessus de `{$title}`
import-plain-critical-hint-on-page = pour le plus bas jet critique, choisissez « {FIELD("crit_range")} » dans le menu au-dessus de `{$title}` ; un facteur s’écrit `x2`
