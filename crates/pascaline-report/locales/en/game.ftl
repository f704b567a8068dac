game-throws = Throws
game-player = Player {$player}
game-computer = Computer
game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-review = Review
game-review-heading = Review:
game-last-is-kept = A new game begins. The last one stays saved.
game-fair = This is a fair game: there are no hints, and no move is taken back.
game-is-over = The game is over.
game-series =
    Wins in {$games ->
        [1] 1 game
       *[other] {$games} games
    }: {$wins}
game-summary =
    {$names}, {$moves ->
        [0] no move yet
        [1] 1 move
       *[other] {$moves} moves
    }
game-this-save = this file
game-save-damaged = {$file} is damaged, or is not a saved game
game-save-newer = {$file} comes from a newer Pascaline
game-save-other-game = {$file} is a save of another game
game-save-too-large = {$file} is too large: a saved game has {$limit} MB at most
game-none-saved = No game is saved.
game-being-played = being played
game-minutes-ago =
    {$count ->
        [0] just now
        [1] 1 minute ago
       *[other] {$count} minutes ago
    }
game-hours-ago =
    {$count ->
        [1] 1 hour ago
       *[other] {$count} hours ago
    }
game-days-ago =
    {$count ->
        [1] 1 day ago
       *[other] {$count} days ago
    }
game-list-note = To go on with one, give its name to its game, as in `pascaline yams play --resume yams-1`. They are files in {$folder}
game-unknown-save = no saved game is named `{$name}`
game-deleted = {$name} is deleted.
game-exported = The game is copied to {$file}. Drop that file on the page to play it there.
game-save-damaged-at = {$file} is damaged at line {$line}, or is not a saved game
game-wins = {$wins} for {$name}
