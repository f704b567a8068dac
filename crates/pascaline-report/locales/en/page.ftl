# The page replaces each `%name%` itself.
page-other-language = Français
page-groups = Sections
page-tabs = Calculators
page-learn = Learn
page-learn-for = For pupils and teachers: see where the odds come from.
page-design = Design
page-design-for = For designers and role-players: weigh any roll or weapon.
page-play = Play
page-play-for = For the family and the class: three games, and a coach that teaches.
page-tab-dice = Dice
page-tab-simulate = 421 simulated
page-tab-mere = De Méré
page-tab-points = Sharing the stakes
page-tab-rolls = Compare rolls
page-tab-weapons = Weapons
page-tab-duel = Duel
page-tab-positions = Connect Four scores
page-tab-roll = Throw dice
page-tab-421 = 421 odds
page-tab-421-advice = 421 advice
page-tab-yams = Yams odds
page-tab-yams-advice = Yams advice
page-tab-yams-solve = Yams scores
page-tab-connect4 = Connect Four
page-footer-server = Every answer is computed by `pascaline serve`.
page-footer-site = Every answer is computed on this device, and nothing is sent anywhere.

page-examples = Examples
page-answer = Answer
page-calculate = Calculate
page-throw-again = Throw again
page-more-options = More options
page-reference = Short reference
page-reference-use = Choose a sample to add it to the editor.
page-copy-link = Copy the link
page-link-copied = The link is copied. It holds the whole question.
page-copy-by-hand = The browser would not copy. The address in its bar is the link.
page-export-csv = Save as CSV
page-export-svg = Save the chart as SVG
page-print = Print
page-close = Close
page-chart = Chart. The left and right arrows read its values.
page-scrolls = Scroll sideways for more columns →
page-at-line = Line %line%
page-computing = Computing: %seconds% s
page-computing-steps = Computing: %steps% million steps, %seconds% s
page-stop = Stop
page-stopped = The calculation was stopped.
page-try-again = Try again
page-try-harder = Try with higher limits

page-failed = The page failed on this question, which is a fault of its own.
page-no-server = The server does not answer. Is `pascaline serve` still running?
page-no-words = The other language could not be loaded. Check the connection.
page-no-engine = The engine could not be downloaded. Check the connection, or reload the page.
page-old-browser = This browser cannot run the engine. It needs WebAssembly with vector instructions, as in Chrome 114, Firefox 121 or Safari 16.4.
page-worker-died = The calculation ended without an answer. This device may have run out of memory.
page-no-storage = The browser’s storage is full or refused, so what you type will not be remembered. The address still holds this question.
page-not-offline = Pascaline could not be stored for use offline. The browser’s storage may be full or refused.
page-offline-ready = Pascaline now works offline too.
page-new-version = A new version is ready. What you have typed is kept.
page-update = Update
page-cut-link = This link is incomplete: its end was lost on the way.
page-damaged-link = This link is damaged: part of its question cannot be read. Check the form before you calculate.
page-unknown-in-link = Part of this link means nothing here, and was left out: %keys%
page-one-file = Drop one file at a time. None of these was read.
page-empty-file = This file is empty.
page-unreadable-file = The browser could not read this file.
page-file-too-large = This file is too large: the limit is %limit% MB.
page-table-not-linked = This table is over 1 MB, so the link does not hold it.
page-drop-again = This table was too large to be kept in the link. Drop its file again, or remove it.

page-try = Try a roll
page-count = Dice
page-faces = Faces
page-target = Target
page-beat = Target
page-view = View
page-view-normal = Exactly
page-view-at-least = At least
page-view-at-most = At most
page-view-summary = Summary
page-all = List every result
page-exact = Show every fraction whole
page-transposed = One row for each roll
page-rolls = Rolls, one a line
page-for = For each
page-dialect = Dialect
page-explode-depth = Most explosions
page-program = Program
page-drop-program = Drop a program here, or choose its file
page-times = Times
page-seed = Seed
page-needs = Rounds that each player still needs
page-games = Games
page-no-limit = no limit
page-trace = Show one game, throw by throw
page-positions = Positions, one a line
page-weapons = Weapons, one a line
page-table = Table
page-drop-table = Drop a table here, or choose its file
page-remove = Remove
page-first = First to strike
page-second = The other fighter
page-ac = Armour class
page-ac-hint = 15, or 10-25
page-hp = Hit points
page-to-hit = Bonus to hit
page-armor = Damage absorbed
page-models = Models in the unit
page-rounds = Rounds to list
page-attacks = Attacks a round
page-hit-chance = Chance to hit
page-crit-range = Critical from
page-crit = Critical effect
page-crit-margin = Critical margin
page-roll = Attack die
page-miss = Damage on a miss
page-once = Damage once a round
page-set = Values of names
page-ignore = Words to ignore
page-advantage = Advantage
page-disadvantage = Disadvantage
page-resist = The target resists: half damage
page-sheet = Sheet
page-header-line = Line of the titles
page-separator = Separator
page-file-format = File format
page-automatic = Automatic
page-format-list = List
page-as-read = The table as it was read
page-role-of = Role of the column %column%
page-role-none = Not used
page-role-name = Name
page-role-damage = Damage
page-role-count = Number of dice
page-role-bonus = Bonus to damage
page-role-min = Minimum
page-role-max = Maximum
page-forget-choices = Go back to the automatic reading
page-skipped = Skipped rows (%count%)
page-first-skipped = Skipped rows (the first %shown% of %count%)
page-line-number = Line
page-reason = Reason
page-aim = Aim
page-aim-make = Make
page-aim-beat = Beat
page-throws = Throws
page-dice = Dice on the table
page-rerolls = Throws left
page-tokens = Your tokens, in a match of two
page-pot = Tokens in the pot
page-value-421 = Value of 421
page-charge-throws = Throws in the charge
page-nenette = The nénette, 221
page-nenette-penalty = Lowest; losing with it costs 2 more
page-nenette-none = Lowest, with no penalty
page-nenette-flat = Lowest; losing with it costs just 2
page-nenette-strong = Just under the runs
page-rules = Rules
page-house-rules = House rules
page-rule-file = Rule file
page-start-from-yams = Start from the rules of Yams
page-held = Dice held
page-filled = Boxes already filled
page-upper = Upper boxes’ total
page-five-box = Points for five alike
page-joker = Joker
page-joker-usual = As in the rules
page-joker-forced = Forced
page-joker-free = Free
page-joker-bonus = Bonus only
page-joker-none = None
page-distribution = Show how the final score is spread
page-moves = Columns played so far

page-need-numbers = Give the number of dice and of faces, as whole numbers from 1 up.
page-need-two-boxes = Each box takes one number: for `2d6`, type 2 under “Dice” and 6 under “Faces”.
page-need-roll = Type a roll, such as `3d6+2`.
page-need-program = Type a program, such as `output 3d6`.
page-need-weapon = Type a weapon, such as `Sword: 2d6`, or drop a table.
page-need-fighter = Type both fighters, such as `Knight: 1d8+3; hp=20`.
page-need-needs = Type a number for each player, such as `2 3`.
page-need-position = Type the columns that were played, such as `4453`.
page-need-dice = Type the faces of the dice, one after the other.
page-need-rerolls = Say how many throws are left: 0, 1 or 2.
page-need-rule-file = Paste a rule file, or drop it on the page.

page-example-scores = Ability scores
page-example-advantage = Advantage
page-example-exploding = Exploding dice
page-example-pool = Counting successes
page-example-death-saves = Death saves
page-example-class = A medical test
page-best-play = Show the best play
page-example-opposed = Opposed pools
page-example-two-weapons = Sword or axe
page-example-kill = Rounds to kill
page-example-power = Power attack
page-example-knight = Knight and ogre
page-example-twenty = 421 in 20 throws
page-example-beat = Beating a run
page-example-no-dice = From the start
page-example-hundred = A hundred games
page-example-million = A million games
page-example-three-throws = In three throws
page-example-one-game = One game
page-example-openings = Openings
page-example-for-421 = Aiming for 421
page-example-match = Winning a match
page-example-first-turn = First turn
page-example-later = Later in the game
page-example-250 = 250 points or more

page-about-home =
    Exact answers for games
    The true odds of any dice roll, which weapon is better, and the best move at 421, Yams and Connect Four.
page-about-dice =
    The odds of a sum of dice
    Choose your dice, and see the chance of each total and how it is counted.
    The dice are taken to be fair and independent, with faces numbered from 1. Everything is counted in whole numbers, with no simulation. The mean is the expected value: what many throws give on average.
page-about-simulate =
    A simulation beside the exact law
    Throw three dice until they make 421, many times over, and compare with the theory.
    A hundred games stray from the exact chances, and a million stay very close to them. This is the law of large numbers.
page-about-mere =
    Where probability began
    Pascal and Fermat answered the questions of the chevalier de Méré by letter, in 1654.
page-about-points =
    Sharing the stakes
    A game is stopped before its end. Each player’s fair share is their chance of having won it.
page-about-rolls =
    Compare rolls
    Keep, reroll, explode or count dice, and see the rolls side by side.
    With `n=1..10` under “For each”, `(n)d6` is computed for each value. For rolls written for Roll20, Foundry or Avrae, choose their dialect under “More options”.
page-about-anydice =
    AnyDice programs
    Programs written for AnyDice run here unchanged, on exact fractions.
    Where AnyDice has a known fault, you get the intended answer and a warning.
page-about-weapons =
    Which weapon is better
    Type weapons or drop a table of them. Give an armour class or hit points for the full answer.
    A weapon’s own settings follow a semicolon, and replace those of the form. A table can be CSV, Markdown, HTML, JSON, YAML, TOML, xlsx or ods.
page-about-duel =
    Who wins the duel
    Two fighters strike in turn until one falls.
    A fighter is a weapon with hit points, as in `Knight: 1d8+3; to-hit=5; hp=28; ac=18`. The form’s settings serve for a fighter who has none.
page-about-positions =
    The exact scores of Connect Four positions
    Check a bot against perfect play. A position is the list of the columns played, from 1 to 7.
    A score is for the side to move. It is 0 for a draw. If the winner wins with their k-th token, it is 22 − k for a win and k − 22 for a loss.
page-about-roll =
    Throw dice
    Real throws of any roll, with every die in view.
    The link holds the seed, so whoever opens it sees the same dice.
page-about-421 =
    The odds at 421
    The chance of making a hand, or of beating one, in the dice game of French cafés.
    Throw three dice up to three times, keeping those that you like. 421 is the best hand; then come 111, pairs of aces and triples, runs, and the rest.
page-about-421-advice =
    What to keep at 421
    Type the three dice on the table, and see every choice, the best first.
    Give your tokens, and the advice is for winning a match of two in its décharge. If you follow, choose “Beat” and give the leader’s hand as the target.
page-about-yams =
    The odds at Yams
    The chance of each combination, with five dice and three throws.
    With dice held, the first throw is behind you and two are left. Give five dice, and the best of them are kept.
page-about-yams-advice =
    What to keep at Yams
    Type your five dice and tick the boxes that you have filled. The advice is for the best mean score.
page-about-yams-solve =
    What perfect play scores at Yams
    The best mean score under each set of rules, or under your own.
page-about-connect4 =
    Connect Four
    Line up four discs before your opponent does.
page-reference-rolls =
    `3d6+2` adds dice and numbers
    `4d6kh3` keeps the highest three; also `kl`, `dh` and `dl`
    `2d6ro1` rerolls ones once; `r` rerolls until they go
    `3d6!` explodes: a six adds a die
    `6d10cs>=8` counts the dice that reach 8
    `4dF` has Fate dice
    `2d{"{"}1,1,2,3{"}"}` has dice with their own faces
    `max(d8, d6)` takes the better of two rolls
    `d20+5 >= 15` asks a question
    `if d20 >= 11 then 2d6 else 0` depends on a first roll
    `let x = d6 in x * x` uses one roll twice
    `Greatsword: 2d6` names a roll
    `binomial(10, 30%)` counts successes; `chance(1/3)` is one try
    `if d6 >= 5 then "hit" else "miss"` gives a label
    `let a = d6, b = d6 in (a + b, a == b)` gives two results at once
    `count(3d{"{"}hit:3, blank:5{"}"}, hit)` has dice with symbols
    `draw(2, deck{"{"}1..13:4{"}"})kh1` draws cards
    `beats(3d6, 2d6)` pairs two pools from the highest
    `let r = 2d6 in r given r >= 7` has a condition
    `let f() = if d6 == 6 then 1 else 1 + f() in f()` takes turns
    `let r = d6 in best(r, d6)` makes the best choice
page-reference-anydice =
    `output 3d6 named "Sum"` shows a distribution
    `output [highest 3 of 4d6]` keeps dice; also `lowest` and `middle`
    `output [count {"{"}5, 6{"}"} in 4d6]` counts faces
    `output [explode d6]` explodes, twice at most unless it is set otherwise
    `output 1@3d6` takes the highest die
    `output d{"{"}1, 1, 2, 3..5{"}"}` has a die with its own faces
    `X: 2d6 output X + X` names a roll, in capitals
    `loop N over {"{"}1..3{"}"} {"{"} output Nd6 {"}"}` repeats for each value
    `function: twice N:n {"{"} result: 2 * N {"}"} output [twice d6]` calls a function for each result
page-reference-weapons =
    `Sword: 1d8+3` is a name and its damage
    `Bow: 1d8; to-hit=7` has its own bonus to hit
    `Claws: 1d4; attacks=2` strikes twice a round
    `Rapier: 1d6; crit-range=18` is critical from 18
    `Scythe: 2d4; crit=x4` multiplies a critical hit
    `Dagger: 1d4; once=3d6` adds damage once a round
    `Gun: 2; hit-chance=65%` hits with a plain chance
    `Maul: 2d6ro<=2` takes any roll as its damage
page-need-hand = Type the hand to make or to beat, such as `421`.
page-need-upper = Give the total of the upper boxes that you have filled, since the bonus depends on it.
page-advice = Advice
page-advice-for = For a real table: throw dice, and find the best move.
page-tab-puzzles = Puzzles
page-tab-analysis = Analysis
page-tab-games = My games
page-no-screen = The games could not be loaded: reload the page.
page-not-a-game = This file is not a saved game.
page-about-play-yams =
    Yams
    Throw five dice, and fill your sheet with the most points.
page-about-play-421 =
    421
    The café game: get rid of your tokens.
page-about-puzzles =
    Connect Four puzzles
    Find the one move that wins.
page-about-analysis =
    Connect Four, solved
    See what every move leads to with perfect play.
page-about-games =
    My games
    Every move is saved in this browser.
page-pad = French pad
page-pad4 = Four-column pad
page-tab-blank-pad = Blank pad
page-about-house-rules =
    Your own rules of Yams
    Start from a pad that you know, then change its boxes, its bonus and its columns.
page-about-blank-pad =
    A blank pad of Yams
    Print it, and fill it in by hand.
page-dry = All five dice were just thrown
page-aim-to-come = Aim for so many more points (optional)
page-aim-score = Play only to reach this score (optional, slow)
page-points = points
page-points-in = Points in %box%
page-example-behind = 70 more are needed
page-tab-frequencies = Frequencies
page-tab-tuscany = Tuscany
page-counts = Count the ways
page-one-roll = Roll
page-followed = Result to follow
page-likeliest = the likeliest
page-more-throws = +%count%
page-need-times = Type a number of throws, or add some with the buttons.
page-running = Show and save the running frequency first
page-bets-to-play = Games to simulate
page-french-titles = French titles in the CSV
page-example-two-dice = Two dice
page-example-one-die = One die
page-example-coin = Heads or tails
page-example-hundred-throws = A hundred throws
page-example-million-throws = A million throws
page-about-frequencies =
    From frequencies to probabilities
    Throw the dice, add more throws, and watch the frequencies settle.
    A frequency is the share of the throws that gave a result. It changes from one sample to another, but less and less as the samples grow. This is the law of large numbers.
    The buttons keep the throws that were made, and add to them. With the same link, the whole class sees the same dice.
page-about-tuscany =
    Nine or ten?
    With three dice, one of these totals comes up a little more often than the other.
