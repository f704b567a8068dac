help-about = Pascaline: exact answers for games
help-examples =
    Examples:
      pascaline 2d6 --target 7      the odds of a roll; `dice` can be left out
      pascaline 2d6 1d12+1          two rolls side by side
      pascaline roll 4d6kh3 -n 6    six ability scores
      pascaline weapons 2D6 1D12+1  which weapon is better
      pascaline 421 play            a game of 421; also yams and connect4
      pascaline                     a prompt, to try one roll after another
help-value-roll = ROLL
help-value-file = FILE
help-value-view = VIEW
help-value-dialect = DIALECT
help-value-needed = NEEDED
help-value-moves = MOVES
help-value-level = LEVEL
help-value-who = WHO
help-value-mb = MB
help-any-help = Show this help
help-any-version = Show the version
help-any-lang = Language; by default, that of the system
help-any-json = Write one JSON document, for programs
help-any-seed = Make anything random repeatable
help-any-rolls = Such as 3d6+2, 4d6kh3 or "Greatsword: 2d6"
help-any-exact = Show everything, with whole fractions
help-any-explode-depth = Allow a die at most N extra rolls; by default there is no limit
help-any-dialect = Read rolls as another table does: roll20, foundry or avrae
help-any-csv = Write CSV, for spreadsheets
help-any-plot = Also draw a chart, to a .svg or .png file
help-any-max-work = Limit on work, in billions of steps (about seconds)
help-any-max-memory = Limit on memory
help-any-no-book = Do not use the opening book
help-any-threads = Threads to use; by default one for each core, up to 8
help-any-table-mb = Megabytes for remembering positions
help-run = Run an AnyDice program
help-run-file = The program, or - for standard input
help-run-examples =
    Examples:
      pascaline run program.dice --view at-least
      echo "output [highest 3 of 4d6]" | pascaline run -
help-dice = The exact odds of rolls
help-any-target = Give the chances of exactly, at least and at most N
help-any-view = What the table shows: normal, at-least, at-most or summary
help-any-all = List every result, without grouping
help-dice-exact = Show everything, with whole fractions; refuse a roll that is too large for them
help-dice-for = Compute the roll for each value of a name
help-dice-examples =
    Notation:
      3d6+2  d%  4dF  d{"{"}1..5,6:3{"}"}   dice; percentile, Fudge and loaded dice
      4d6kh3  2d20kl1  4d6dl1       keep or drop the highest or lowest
      2d6r1  2d6ro<=2  2d6min2      reroll, reroll once, clamp
      3d6!  5d10!!kh2  1d6!p        explode, compound, penetrate
      6d10cs>=8f1                   count successes, minus failures
    {"  {"}2d6+2d8{"}"}kh3  {"{"}2d6,d12{"}"}kh1    pools of dice, and of totals
      d20+5 >= 15                   a question: one chance
      let r = d20 in if r > 10 then r else 0
      count(draw(7, deck{"{"}land:24, spell:36{"}"}), land)
      let wait() = if d6 == 6 then 1 else 1 + wait() in wait()
      let r = d6 in best(r, d6)     the best choice; see --advice

    Put quotes around a roll with spaces, brackets, ! < > or *.
help-roll = Really roll the dice
help-roll-times = How many times
help-classics = The problems from which probability theory grew
help-classics-mere = The chevalier de Méré's two bets
help-classics-points = The problem of points: sharing the stakes of an unfinished game
help-classics-points-needs = For each player, the rounds still needed to win, as in 2 3
help-connect4 = Connect Four, with a coach that is never wrong
help-connect4-analyze = What each column leads to, with perfect play
help-connect4-analyze-moves = The columns played so far, as in 4453; none for the empty board
help-connect4-analyze-line = Also give a perfect game from there to the end
help-connect4-solve = The exact score of each position of a file
help-connect4-solve-file = One position a line, as in 4453; - is standard input
help-connect4-play = Play, with two people or against the computer
help-connect4-play-opponent = Either human (the default) or computer
help-connect4-play-level = Play the computer: child, careless, beginner, easy, medium, hard or perfect
help-connect4-play-first = Who makes the next move: human (the default) or computer
help-connect4-play-from = Start after these moves, as in 4453
help-connect4-play-digits = Play line by line, with cells shown as 0, 1 and 2
help-connect4-play-review = End a line-by-line game with its review
help-value-weapon = WEAPON
help-value-fighter = FIGHTER
help-value-column = COLUMN
help-value-rule = RULE
help-weapons = Which weapon is better, and by how much
help-weapons-weapons = Such as "Sword: 2D6" or "Axe: 1D12+1; to-hit=3"
help-weapons-file = A table of weapons: CSV, TSV, Markdown, HTML, JSON, YAML, TOML, xlsx, ods, Foundry's items or Angband's object.txt
help-weapons-name-column = The table's column of names, by title or number
help-weapons-damage-column = The table's column of damage, by title or number
help-weapons-column = Give a column a role: name, damage, count, sides, bonus, min, max or a setting. `crit=` gives it none
help-weapons-header-line = The line of the table's titles
help-weapons-sheet = Read only this sheet of a workbook, by name or number
help-weapons-file-format = The file's format: csv, list, markdown, html, json, yaml, toml or angband
help-weapons-separator = The sign between the cells of a CSV file, or tab
help-weapons-models = The target is N models of --hp each, and damage beyond a model's is lost
help-weapons-ac = The target's armour class, or a range such as 10..25
help-weapons-rounds = Give the chance to kill by each round up to N
help-weapons-examples =
    The flags from --to-hit to --once can also be set on one weapon:
      pascaline weapons "2d6+4; to-hit=6" "2d6+14; to-hit=1" --ac 10..25
      pascaline weapons "Bow: 1d8; advantage" "Axe: 1d12" --ac 15 --hp 20
help-duel = Each fighter's chance to win a duel
help-duel-first = Strikes first; such as "Knight: 1d8+3; to-hit=5; hp=20; ac=15"
help-duel-second = The other fighter
help-duel-ac = The armour class of a fighter who has none
help-any-hp = The hit points to take away
help-any-armor = Taken from each attack's damage
help-any-resist = Halve each attack's damage, rounding down
help-any-to-hit = Added to the attack roll; 9,4 gives two attacks their own
help-any-roll = The attack die; by default d20
help-any-advantage = Attack with the higher of two d20
help-any-disadvantage = Attack with the lower of two d20
help-any-hit-chance = A chance such as 65% or 10/27, in place of the attack roll
help-any-crit-range = The lowest natural roll that is critical; by default 20
help-any-crit = What a critical hit does: dice (the default), total, x3, none, or a roll
help-any-miss = Damage on a miss
help-any-attacks = Attacks a round, or a roll such as 2d6; 2.2 is two, and a third one time in five
help-any-once = Extra damage on the first hit of a round
help-any-crit-margin = Degrees of success: reaching the armour class plus N is critical
help-any-ignore = Words beside the damage that do not change it, such as gloom,rending
help-any-for = Compare for each value of a name
help-value-use = ROLE=COLUMN
help-value-sheet = SHEET
help-value-format = FORMAT
help-value-sign = SIGN
help-value-words = WORDS
help-any-set = Give a value to a name that weapons use
help-value-names = NAMES
help-value-hand = HAND
help-value-dice = DICE
help-value-rules = RULES
help-value-boxes = BOXES
help-any-resume = Go on with the latest unfinished game, one that `pascaline games` names, or a file
help-any-plain = Play line by line, not full screen
help-any-players = How many people play, or their names, as in Anne,Louis,computer
help-any-computers = How many computers join; by default one, unless players are given
help-any-dice = The dice on the table, in any order
help-any-rerolls = How many more throws are allowed
help-any-beat = Aim to beat this hand
help-any-pot = The tokens in the pot
help-any-value-421 = The tokens that 421 is worth
help-any-nenette = Losing with 221: penalty (2 more), none, flat (always 2); or strong (221 is worth 4)
help-any-charge-throws = The most throws in a turn of the charge
help-any-rules = yams (the default), yahtzee, yatzy, pad, pad4, or a rule file
help-any-joker = For a repeated five alike: forced, free, bonus-only or none
help-421 = 421, the dice game of French cafés
help-421-odds = The exact chance of making a hand, or of beating one
help-421-odds-throws = The most throws allowed
help-421-odds-target = The hand to make; by default 421
help-421-simulate = Throw for 421 many times, beside the exact law
help-421-simulate-games = How many games; by default a million
help-421-simulate-throws = The most throws allowed; by default there is no limit
help-421-simulate-trace = Show one game, throw by throw
help-421-advise = Every choice for the dice on the table, best first
help-421-advise-target = The hand to make; by default 421
help-421-advise-tokens = Aim to win a match of two, holding so many tokens in the décharge; with --beat, as the follower
help-421-play = Play the café game, for 2 to 6; or alone, with --players 1
help-421-play-throws = Play alone, with so many throws to make 421; by default 3
help-yams = Yams, Yahtzee and Yatzy, with a perfect coach
help-yams-odds = The exact chance of each combination
help-yams-odds-dice = Start from dice already held, or from a whole hand
help-yams-solve = The best mean score, and how the final score is spread
help-yams-solve-distribution = Give the distribution of the final score
help-yams-solve-target = Give the chance that the play for the mean scores at least N
help-yams-advise = Every keep and every box, best first
help-yams-advise-open = The empty boxes, as in sixes,full,chance or sixes/down; by default all
help-yams-advise-filled = Or the boxes that are filled, with their points if they matter, as in full,plus=24
help-yams-advise-upper = The sum of the upper boxes so far; by column, as in down=12,free=40
help-yams-advise-five-box = What the filled box for five alike holds
help-yams-play = Play, with 1 to 6 people or computers
help-yams-rules = Print a rule file, as a start for house rules
help-yams-rules-sheet = yams, yahtzee, yatzy, pad or pad4
help-value-address = ADDRESS
help-value-folder = FOLDER
help-serve = The calculator as a web page, and its JSON routes
help-serve-port = The port; 0 takes any free one
help-serve-public-address = The address at which a reverse proxy shows this server
help-value-url = URL
help-serve-host = The address to listen on; 0.0.0.0 lets other machines in
help-completions = Print the script that completes commands in a shell
help-completions-shell = bash, elvish, fish, powershell or zsh
help-man = Write the man pages
help-man-folder = Where to put them, such as ~/.local/share/man/man1
help-any-opponent = One opponent: human or computer
help-any-decimal-comma = Write CSV with semicolons and decimal commas
help-any-transposed = A row for each roll and a column for each result
help-connect4-play-players = The two names, the first to move first, as in Anne,Louis or computer,Anne
help-yams-odds-rules = yams, yahtzee, yatzy, pad, pad4, or a rule file
help-421-odds-nenette = Where 221 ranks: lowest (penalty, none, flat), or under the runs (strong)
help-classics-examples =
    Examples:
      pascaline classics mere --plot bets.png
      pascaline classics points 2 3
help-421-examples =
    Examples:
      pascaline 421 play --players Anne,Louis,computer
      pascaline 421 odds --beat 654 --throws 2
      pascaline 421 advise --dice 651 --rerolls 2
      pascaline 421 simulate --games 100 --plot games.png
help-yams-examples =
    Examples:
      pascaline yams play --players Anne,Louis --real-dice
      pascaline yams play --rules pad4 --players Anne,Louis --no-dice
      pascaline yams odds --dice 666
      pascaline yams advise --dice 66421 --rerolls 1 --open sixes,chance
      pascaline yams solve --rules yahtzee --target 300
      pascaline yams advise --dice 66421 --rerolls 1 --open sixes,chance --aim 50
help-connect4-examples =
    Examples:
      pascaline connect4 play --players Anne,Louis
      pascaline connect4 play --level medium
      pascaline connect4 analyze 4453
      pascaline connect4 review 414147374
      pascaline connect4 puzzle --moves 3 --play
help-any-level = How well the computer plays: child, beginner, medium or expert (the default)
help-any-fair = Play a fair game, with no hints and no undo
help-any-costs = Say what each choice cost, as soon as it is made
help-any-real-dice = Type in real dice, to keep the score and be coached at a table
help-connect4-review = The mistakes of a game, and what was better
help-connect4-review-moves = The columns played, as in 414147374
help-connect4-puzzle = A position to win in so many moves, with one right first move
help-connect4-puzzle-moves = Win in N moves, from 1 to 10; by default 2
help-connect4-puzzle-from = Take it from this game, as in 414147374; a missed win comes first
help-connect4-puzzle-solution = Show the first move
help-connect4-puzzle-play = Play it out against the computer
help-games = List, copy or delete the saved games
help-games-export = Copy a saved game to a file, which the page can open
help-games-export-name = Its name in the list, such as yams-1
help-games-export-file = The file to write, such as game.json
help-games-delete = Delete saved games
help-games-delete-names = Their names in the list, such as yams-1
help-value-game = GAME
help-value-name = NAME
help-dice-file = A file of rolls, which may take several lines each; - is standard input
help-roll-file = A file of rolls; - is standard input
help-dice-advice = Also give the best play, for a roll with `best` or `worst`
help-any-list = Rolls in one text, as a file would hold them
help-yams-blank-rules = yams, yahtzee, yatzy, pad, pad4, or a rule file
help-yams-blank = Print a blank pad, to fill in by hand
help-yams-solve-aim = Give the best chance of reaching N, by playing for just that
help-yams-advise-aim = Play for the best chance that the points still to come reach N
help-yams-advise-dry = The last throw was of all five dice, as a dry column needs
help-yams-play-no-dice = Keep only the score of a real table: type a box and its points
help-yams-play-level = The computer's level: child, beginner, medium, expert (the default), or champion, which plays to win
help-any-counts = Count the ways over one denominator, as in 6/36, and show how
help-simulate = Throw a roll many times, beside its exact law
help-simulate-rolls = One roll, such as 2d6 or "4d6kh3 >= 15"
help-simulate-file = A file that holds the roll; - is standard input
help-simulate-times = How many throws; 1000 by default
help-simulate-target = Follow the frequency of this result; by default, of the likeliest
help-simulate-running = Put the running frequency in the plot and the CSV, in place of the tally
help-simulate-examples =
    Examples:
      pascaline simulate 2d6 --times 10000 --plot tally.png
      pascaline simulate d6 --target 6 --running --plot six.png
help-classics-tuscany = The Duke of Tuscany's question: 9 or 10 with three dice
help-classics-mere-times = Also play each bet N times
help-classics-tuscany-times = Also throw the dice N times
help-any-french-titles = Write CSV whose columns have French titles
help-value-result = RESULT
