connect4-title = Connect Four
connect4-no-table = the system refuses {$size} MB for the table; lower {FIELD("table_mb")}
connect4-searching = Searching: {$nodes} positions
connect4-waiting = Waiting for positions, one a line, such as 4453 (- is the empty board). Ctrl-D ends.
connect4-not-a-column = move {$number}: `{$text}` is not a column from 1 to 7
connect4-column-full = move {$number}: column {$text} is full
connect4-game-over = move {$number}: column {$text} is played after the game has ended
connect4-to-move = Player {$player} {$symbol} to move
connect4-won = Player {$player} wins
connect4-draw = Draw
connect4-wins-in =
    wins in {$moves ->
        [1] 1 move
       *[other] {$moves} moves
    }
connect4-loses-in =
    loses in {$moves ->
        [1] 1 move
       *[other] {$moves} moves
    }
connect4-draws = draws
connect4-headline = Player {$player} {$symbol} is to move and, with perfect play, {$verdict}.
connect4-column = Column
connect4-position = Position
connect4-score = Score
connect4-outcome = Outcome
connect4-full = full
connect4-best = ← best
connect4-line = A perfect game from here: {$moves}
connect4-counting = Moves are the winner's own, the winning one included. A higher score is better.
connect4-hint = Best: column {$columns}, which {$verdict}.
connect4-level-beginner = beginner
connect4-level-easy = easy
connect4-level-medium = medium
connect4-level-hard = hard
connect4-level-perfect = perfect
connect4-computer = Computer ({$level})
connect4-computer-plays = The computer plays column {$column}.
connect4-plain-help = Line up four tokens to win. Type a column, or hint, best, undo, redo or quit.
connect4-ask = {$name}{$symbol}, which column?
connect4-type-a-column = Type a column from 1 to 7.
connect4-choose-another = Column {$column} is full: choose another.
connect4-moves = Moves: {$moves}
connect4-mistake = Move {$number} {$symbol}: {$mistake}
connect4-mistake-win-to-draw = column {$column} turned a win into a draw. Better: {$better}.
connect4-mistake-win-to-loss = column {$column} turned a win into a loss. Better: {$better}.
connect4-mistake-draw-to-loss = column {$column} turned a draw into a loss. Better: {$better}.
connect4-no-mistake = No move threw away a win or a draw, or overlooked a line of four.
connect4-short-win = W{$moves}
connect4-short-loss = L{$moves}
connect4-short-draw = {"="}
connect4-short-legend = W7 wins in 7 moves, L7 loses in 7, = draws.
connect4-thinking = thinking
connect4-more = ↑ ↓ more
connect4-too-small = The window is too small: make it 28 by 12 at least. Esc quits.
connect4-keys = ← → Enter, 1-7 or click: play  Tab hint  O outcomes  U undo  R redo  L opponent and level  S swap sides  N new game  Esc quit
connect4-keys-few = 1-7  Tab hint  Esc quit
connect4-keys-review = N new game  Esc review, quit
connect4-named-to-move = {$name} {$symbol} to move
connect4-named-won = {$name} wins
connect4-no-computer = `{FIELD("level")}` and `{FIELD("first")} computer` are for a game against the computer
connect4-two-players = this game is for two, of whom one at least is a person
connect4-confirm-opponent = Change the opponent in mid-game? Enter confirms.
connect4-confirm-swap = Swap sides in mid-game? Enter confirms.
connect4-confirm-new = A new game? This one stays saved. Enter confirms.
connect4-hint-lost = Every column loses against perfect play. Try column {$column}.
connect4-why-makes-four = That makes four in a line.
connect4-why-blocks = That blocks the opponent, who was about to make four.
connect4-why-double-threat = The opponent cannot then block everything.
connect4-why-keeps-win = Any other column lets the win go.
connect4-why-fastest = Other columns that win take longer.
connect4-why-keeps-draw = Any other column loses.
connect4-why-all-alike = No column does better or worse.
connect4-why-holds-out = None holds out longer: the opponent needs {COUNT($moves, "move", "moves")}, and may go wrong.
connect4-why-too-late = The opponent can make four at the next move, whatever you do.
connect4-traps = Avoid column {$columns}: the opponent would win on top of your token.
connect4-cost-none = Column {$column} is a perfect move: it {$verdict}.
connect4-cost-slower = Column {$column} still {$verdict}, but column {$better} {$best}.
connect4-cost-lost = Column {$column} {$verdict} against perfect play, and no column could save the game.
connect4-level-child = child
connect4-level-careless = careless
connect4-computer-to-move = The computer {$symbol} is to move
connect4-computer-won = The computer wins
connect4-mistake-missed-win = column {$column} missed a win: column {$better} made four at once.
connect4-mistake-missed-block = column {$column} failed to block: the opponent was about to make four in column {$better}.
connect4-mistake-under-threat = column {$column} let the opponent make four on top of it. Better: {$better}.
connect4-task =
    Player {$player} {$symbol} plays, and wins in {$moves ->
        [1] 1 move
       *[other] {$moves} moves
    }.
connect4-solution = The solution starts with column {$column}.
connect4-puzzle-note = Only one first move does it. With {FIELD("seed")} {$seed} this puzzle comes again: add {FIELD("play")} to try it, or {FIELD("solution")} to see its answer.
connect4-puzzle-right = Column {$column} is right.
connect4-puzzle-wrong = Column {$column} does not win in time. Try another.
connect4-no-puzzle = no position of this game is won by one column alone, in {$most} moves or fewer
connect4-no-such-puzzle =
    no position of this game is won by one column alone in {$moves ->
        [1] 1 move
       *[other] exactly {$moves} moves
    }
connect4-keys-fair = ← → Enter, 1-7 or click: play  N new game  Esc quit
connect4-cost-makes-four = Column {$column} makes four in a line.
connect4-cost-blocks = Column {$column} blocks the opponent, and was the only move.
