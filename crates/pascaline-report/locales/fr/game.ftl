game-throws = Lancers
game-player = Joueur {$player}
game-computer = Ordinateur
game-nothing-to-undo = Il n’y a rien à annuler.
game-nothing-to-redo = Il n’y a rien à refaire.
game-review = Bilan
game-review-heading = Bilan :
game-last-is-kept = Une nouvelle partie commence. La précédente reste enregistrée.
game-fair = Cette partie se joue sans aide : ni conseil, ni retour en arrière.
game-is-over = La partie est finie.
game-series =
    Victoires en {$games ->
        [1] 1 partie
       *[other] {$games} parties
    } : {$wins}
game-summary =
    {$names}, {$moves ->
        [0] aucun coup
        [1] 1 coup
       *[other] {$moves} coups
    }
game-this-save = ce fichier
game-save-damaged = {$file} est endommagé, ou n’est pas une partie enregistrée
game-save-newer = {$file} vient d’une version plus récente de Pascaline
game-save-other-game = {$file} contient une partie d’un autre jeu
game-save-too-large = {$file} est trop gros : une partie enregistrée fait {$limit} Mo au plus
game-none-saved = Aucune partie n’est enregistrée.
game-being-played = en cours
game-minutes-ago =
    {$count ->
        [0] à l’instant
        [1] il y a 1 minute
       *[other] il y a {$count} minutes
    }
game-hours-ago =
    {$count ->
        [1] il y a 1 heure
       *[other] il y a {$count} heures
    }
game-days-ago =
    {$count ->
        [1] il y a 1 jour
       *[other] il y a {$count} jours
    }
game-list-note = Pour en poursuivre une, donnez son nom à son jeu, comme dans `pascaline yams jouer --reprendre yams-1`. Ce sont des fichiers de {$folder}
game-unknown-save = aucune partie enregistrée ne s’appelle `{$name}`
game-deleted = {$name} est supprimée.
game-exported = La partie est copiée dans {$file}. Déposez ce fichier sur la page pour l’y poursuivre.
game-save-damaged-at = {$file} est endommagé à la ligne {$line}, ou n’est pas une partie enregistrée
game-wins = {$wins} pour {NAMED($name, "le")}
