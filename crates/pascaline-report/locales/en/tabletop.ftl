tabletop-in-flag = {$flag}: {$message}
tabletop-wrong-count = {$wanted} dice are needed, not {$found}
tabletop-too-many = there are {$wanted} dice at most, not {$found}
tabletop-not-a-face = `{$text}` is not a face of a die, from 1 to 6
tabletop-keep = keep {$dice}
tabletop-keep-none = throw them all
tabletop-stop = stop
tabletop-score = score {$category}
tabletop-hint-chance = Best, with the chance of winning:
tabletop-hint-points = Best, with the mean of points to come:
tabletop-hint-tokens = Probably best, with a guess at the tokens shed in this round:
tabletop-all-equal = Every choice is as good as the others.
tabletop-best = Best: {$choices}.
tabletop-choice = Choice
tabletop-cost = Gives up
tabletop-floating = Worked out in floating point, without simulation, and rounded.
tabletop-best-keeps = Each chance supposes the best keeps for that one aim.
tabletop-player-count = a game is for 1 to {$most} players, computers included
tabletop-rules-are-saved = a saved game has its own rules, so `--resume` takes none
tabletop-computer-plays = {$name} is playing. Enter skips the wait.
tabletop-throws = {$name} throws {$dice}.
tabletop-keeps-and-throws = {$name} keeps {$kept}, gets {$dice}.
tabletop-throws-left =
    {$throws ->
        [0] no throw left
        [1] 1 throw left
       *[other] {$throws} throws left
    }
tabletop-mistakes =
    {$count ->
        [0] {$name} made no choice that cost anything.
        [1] One choice cost {$name} something:
       *[other] {$count} choices cost {$name} something. The costliest:
    }
tabletop-mistake =
    · With {$dice} and {$throws ->
        [0] no throw
        [1] 1 throw
       *[other] {$throws} throws
    } left, “{$chosen}” gave up {$cost}. Better: {$better}.
tabletop-no-throw-left = There is no throw left.
tabletop-not-on-table = {$kept} cannot be kept from {$dice}.
tabletop-ask-throw = {$name}: press Enter to throw.
tabletop-ask-keep = {$name}: type the dice to keep (0 for none), or {$end}.
tabletop-ask-end = {$name}: type {$end}.
tabletop-ask-real = {$name}: throw, and type your {$count} dice.
tabletop-ask-real-again =
    {$name}: type all {$count ->
        [3] three
       *[other] five
    } dice after another throw, or {$end}.
tabletop-ask-another = The game is over. Type new for another; Esc quits.
tabletop-help = At any time you can type hint, best (to play the coach's choice), undo, redo, rules, new or quit.
tabletop-keys = ← → Space or click: keep  ↑ ↓ a box  Tab hint  “help”  Esc quit
tabletop-keys-real = ↑ ↓ or click: a box  Tab hint  “undo”  “help”  Esc quit
tabletop-button-throw = Throw
tabletop-button-stop = Stop
tabletop-button-hint = Hint
tabletop-more = PgDn: more
tabletop-too-small = The window is too small: make it {$width} by {$height} at least, or use --plain. Esc quits.
tabletop-throw-first = The dice are not thrown yet.
tabletop-keys-421 = ← → Space or click: keep  ↓ stop  Tab hint  “help”  Esc quit
tabletop-keys-over = ↑ ↓ scroll  “undo”  “new”  Esc quit
tabletop-keys-throw = Enter or click: throw  “undo”  “help”  Esc quit
tabletop-last-throw = (the last throw)
tabletop-cost-chance = {$amount} of the chance to win
tabletop-cost-points = {COUNT($amount, "point", "points")} on average
tabletop-ask-keep-again = {$name}: Enter keeps {$held} again. Or type the dice to keep (0 for none), or {$end}.
tabletop-cost-tokens = about {COUNT($amount, "token", "tokens")}, at a guess
tabletop-comment-cost = “{$chosen}” gave up {$cost}. Better: {$better}.
tabletop-comment-best = “{$chosen}” was the best choice.
tabletop-comment-probably-best = “{$chosen}” was probably the best choice.
tabletop-no-choice = {$name} had no choice to make.
tabletop-idle-level = `{FIELD("level")}` is for a game against the computer
tabletop-level-child = The computer plays at the child level: it often makes a poor choice.
tabletop-level-beginner = The computer plays at the beginner level: it only avoids the worst choices.
tabletop-level-medium = The computer plays at the medium level: it makes small mistakes.
tabletop-level-expert = The computer plays at the expert level: it follows the coach.
tabletop-rules-real = Type every throw for a fair review. The dice kept are taken to be the best that fit the next hand.
tabletop-keys-real-421 = ↓ stop  Tab hint  “undo”  “help”  Esc quit
tabletop-rules-real-on-page = For a fair review, enter every throw, and hold the dice that you keep.
