yams-unknown-box = there is no box `{$text}`; choose {$boxes}
yams-ambiguous-box = `{$text}` could be {$boxes}
yams-box-filled = {$category} is already filled.
yams-joker-forbids = By the forced joker these dice must go in {$boxes}, not in {$category}.
yams-built-in = the built-in rules are yams, yahtzee, yatzy, pad and pad4
yams-no-joker = `{FIELD("joker")}` needs rules with a repeated five alike, such as `{FIELD("rules")} yahtzee`
yams-file-too-large = a rule file holds {$limit} kB at most
yams-file-hint = `pascaline yams rules` prints a rule file to start from
yams-file-unknown = {$word} is unknown here; choose {$choices}
yams-file-missing = {$word} is missing
yams-file-value = this value does not suit its key: points go from 0 to 255, names and faces take quotes, `alike` is a list, and a switch is `true` or `false`
yams-file-twice = this key is given twice
yams-file-syntax = this is not valid TOML: a line is `key = value`, a text takes quotes, and a switch is `true` or `false`
yams-file-version = this Pascaline reads rule files of version 1 or 2
yams-file-box-count = a sheet has from 1 to {$most} boxes, since each one doubles the work of solving it
yams-file-name = a box needs a name of its own: a letter, then letters, digits, spaces, apostrophes, `-` or `_`, 40 at most
yams-file-needs = this box needs at most one of `face`, `alike`, `run` and `faces`, and five dice must be able to meet it
yams-file-pays = an upper box has a `face` of its own and pays nothing else; any other box needs `points` or `dice`
yams-file-threshold = the threshold must be from 1 to what the upper boxes can add up to
yams-file-repeat = this must name a box with `alike = [5]`
yams-odds-title = The chance of each combination
yams-odds-title-held = The chance of each combination, from {$dice}
yams-after-throws =
    {$throws ->
        [1] 1 throw
       *[other] {$throws} throws
    }
yams-nothing-open = no box is open, so the game is over
yams-five-box-open = {FIELD("five_box")}: that box is open, so it holds nothing yet
yams-impossible-upper = {FIELD("upper")}: the filled upper boxes cannot add up to {$upper}
yams-meaning = The mean is that of all points still to come, this turn and bonuses included.
yams-house-rules = House rules
yams-mean = {$name}: the best play scores {$mean} on average.
yams-spread = The standard deviation is {$deviation} and the median {$median}. Nine games in ten end from {$low} to {$high}.
yams-target = That play reaches {$target} or more with a chance of {$chance}.
yams-final-score = Final score
yams-spread-note = The rarest paths are dropped: no chance is off by more than {$bound}.
yams-scores = → {$name} scores {$points} in {$category}.
yams-earns-bonus = → {$name} earns the upper bonus of {$points}!
yams-earns-repeat = → {$name} earns {$points} for five alike again!
yams-subtotal = Subtotal /{$threshold}
yams-total = Total
yams-rules = {$name}: throw up to three times, keeping the dice that you like, then fill an empty box. The highest total wins.
yams-rules-bonus = {$threshold} in the upper boxes earns {$points} more.
yams-rules-forced = Five alike again earns {$points} if its box holds points; it goes in the upper box of its face, or else as a joker in a lower box.
yams-rules-free = Five alike again earns {$points} if its box holds points; it goes anywhere, and is a joker once the upper box of its face is filled.
yams-rules-bonus-only = Five alike again earns {$points} if its box holds points, and is no joker.
yams-aim = The coach plays for the best mean score. In the last turns, `win` gives the best chance of winning instead.
yams-how-to-end = a box
yams-ends-alone = The game ends with {COUNT($points, "point", "points")}.
yams-won = {$names} wins with {COUNT($points, "point", "points")}.
yams-drawn = {$names} draw with {COUNT($points, "point", "points")}.
yams-account-lucky = {$name} scored {$total}. The best play averages {$mean}; luck added {$luck}, and choices cost {$cost}.
yams-account-unlucky = {$name} scored {$total}. The best play averages {$mean}; luck took {$luck}, and choices cost {$cost}.
yams-five-box-idle = {FIELD("five_box")} only matters with a bonus for five alike again, as in `{FIELD("rules")} yahtzee`
yams-bonus = Bonus
yams-repeats = Five again
yams-described = · {$category} ({$needs}): {$pays}
yams-needs-alike = {$groups} alike
yams-needs-run = {$length} faces in a row
yams-needs-nothing = any dice
yams-needs-or-five = {$needs} or five alike
yams-pays-matching = the sum of those dice
yams-pays-all = the sum of all five dice
yams-pays-points = {COUNT($points, "point", "points")}
yams-file-guide =
    # [bonus] gives `points` once the upper boxes reach `threshold`.
    # Each [[box]] has a `name`, and at most one need:
    #   face = 6          an upper box, which pays its sixes
    #   alike = [3, 2]    three dice alike, and two others alike
    #   run = 4           four faces in a row
    #   faces = "12345"   these very faces
    # A lower box pays `points`, the sum of some `dice`, or both:
    #   dice = "matching" those that meet the need
    #   dice = "all"      all five
    # With `version = 2`:
    #   excess = true     in [bonus]: it also pays what is over the threshold
    #   above = "minus"   in a [[box]]: it must be higher than that box
    # and each [[column]] has a `name`, and may have:
    #   order = "down"    it is filled from the top; or "up", or "free"
    #   dry = true        it only pays after a throw of all five dice
yams-file-hint-on-page = empty the rule file, and a button offers the rules of Yams to start from
yams-no-joker-on-page = a joker needs rules with a repeated five alike, such as Yahtzee’s
yams-five-box-idle-on-page = “{FIELD("five_box")}” only matters with a bonus for five alike again, as in Yahtzee
yams-why-likely = Why: with the best play, this turn most often scores in {$boxes}.
yams-why-scores = Why: no box pays more than its {$points} now, and the rest of the sheet is then worth {$later} on average.
yams-why-saves = Why: {$category} would pay more now ({$points}), but the rest of the sheet would then be worth {$loss} less on average.
yams-lone-digit = `{$digit}` alone could be a die or a box. Type all five dice, or type {$category} to fill that box
yams-lone-digit-last = No die shows {$digit}. To score 0 in that box, type {$category}
yams-why-likely-or-zero = Why: with the best play, this turn can score in {$boxes}. The chance of writing a zero is {$zero}.
yams-file-newer-key = this needs `version = 2` at the top of the file
yams-file-above = this must name another box, and not one that is itself above this one
yams-file-bound-count = at most {$most} boxes may have to be above another
yams-file-column-count = a pad has {$most} columns at most
yams-file-column-name = a column needs a name of its own: a letter, then letters, digits, spaces, apostrophes, `-` or `_`, 40 at most
yams-title-pad = Pad
yams-title-pad4 = Four-column pad
yams-unknown-column = there is no column `{$text}`; choose {$boxes}
yams-which-box = `{$text}` could be many boxes; name one with its column, such as {$boxes}
yams-out-of-order = {$category} cannot be filled yet: that column is at {$boxes}.
yams-wrong-points = {$category} cannot hold {$points}, only {$possible}
yams-which-points = type the points after {$category}: {$possible}
yams-or-repeat = {$message}. For five alike again: {$repeats}
yams-points-span = {$low} to {$high}
yams-points-open = {$category} is open, so it holds no points yet
yams-points-twice = {$category} is given two different scores
yams-points-needed = the rest of the game depends on what {$category} holds; give it as in `{FIELD("filled")} "{$typed}=20"`
yams-points-needed-on-page = the rest of the game depends on what {$category} holds: give its points
yams-subtotal-needed = the bonus depends on the upper boxes filled in the column “{$column}”; give their sum as in `{FIELD("upper")} "{$column}=20"`, or the points of each
yams-subtotal-needed-on-page = the bonus depends on the upper boxes filled in the column “{$column}”: give the points of each
yams-subtotal-partial = only some of the filled upper boxes have their points; give those of all, or their sum with {FIELD("upper")}
yams-no-dry-column = {FIELD("dry")} only matters on a pad that has a dry column
yams-not-dry = The last throw is taken to have kept some dice, so a dry box takes 0 now; {FIELD("dry")} says otherwise.
yams-too-large = this pad has too many positions to be solved
yams-too-large-hint = it can still be played and advised on: the coach then estimates from its columns solved apart
yams-aim-too-large = too many boxes are open to solve for an aim; it can be done near the end of the game
yams-computer-without-dice = a score sheet with no dice is for people only: the computer cannot play on it
yams-meaning-aim = The chance is that the points still to come, this turn and bonuses included, reach {$aim} when every later choice aims at that too.
yams-meaning-estimate = This pad is too large to solve, so the means are estimates. They add up the columns as if each were played alone, which is less than the best play scores.
yams-probably-best = Probably best: {$choices}.
yams-hint-estimate = Probably best, with an estimate of the points to come:
yams-cost-estimate = about {COUNT($amount, "point", "points")}, by an estimate
yams-aim-chance = The best chance of reaching {$aim} or more, by playing for just that, is {$chance}.
yams-bonus-grows = → The bonus of {$name} grows by {$points}.
yams-grand-total = Grand total
yams-blank-name = Name
yams-rules-excess = {$threshold} in the upper boxes earns {$points} more, and each point over {$threshold} adds one to that bonus.
yams-rules-above = {$higher} must be higher than {$lower}, or else the one that is filled second takes 0.
yams-rules-columns = A turn fills one box of one column, and each column counts as a whole sheet.
yams-column = · The column “{$column}” is filled {$order}.
yams-column-dry = · The column “{$column}” is filled {$order}, and only pays if the last throw was of all five dice.
yams-order-free = in any order
yams-order-down = from the top down
yams-order-up = from the bottom up
yams-aim-alone = The coach plays for the best mean score.
yams-aim-on-page = The coach plays for the best mean score. In the last turns, “To win” gives the best chance of winning instead.
yams-aim-estimated = This pad is too large to solve, so the coach estimates from its columns solved apart. It is exact only in the last turns.
yams-rules-no-dice = This is a score sheet alone: throw your own dice, and write down the points. There is no coach and no review.
yams-rules-sheet-alone = To keep only the score, start a game with `{FIELD("no_dice")}`.
yams-rules-sheet-alone-on-page = To keep only the score, start a game with a score sheet alone.
yams-level-champion = The computer plays at the champion level: in the last turns, it plays for the best chance of beating the other sheets.
yams-how-to-end-columns = a box and its column
yams-ask-points = {$name}: type {$end}, then its points, or x to cross it out.
yams-ask-real-dry = {$name}: type all five dice after another throw, and add “dry” if you kept none. Or type {$end}.
yams-choose-box = choose a box
yams-no-coach = With no dice, there is nothing to advise on.
yams-help = At any time you can type hint, win (a hint for winning), best (to play the coach's choice), undo, redo, rules, new or quit.
yams-help-no-dice = Type a box and its points, as in `sixes 18`, or `sixes x` to cross it out. At any time you can type undo, redo, rules, new or quit.
yams-keys-no-dice = ↑ ↓ or click: a box  “undo”  “help”  Esc quit
yams-win-alone = There is nobody to beat, so this is for the mean.
yams-win-too-early = The chance of winning is only worked out in the last turns, so this is for the mean.
yams-win-differs = The best mean is with “{$chosen}”, which only wins {$chance} of the time.
yams-win-agrees = Playing for the mean does as well here.
yams-win-supposes = The others are taken to play for their best mean, and a tie counts half.
yams-comment-to-win = “{$chosen}” gave up {$cost}, but was the best choice for winning.
yams-played-to-win =
    {$count ->
        [1] Once, {$name}
       *[other] {$count} times, {$name}
    } gave up points for the best chance of winning, which is no mistake.
yams-unjudged =
    The coach only had estimates for {$count ->
        [1] one choice by {$name}, which is
       *[other] {$count} choices by {$name}, which are
    } not judged.
yams-judged =
    {$count ->
        [1] The last choice, which was solved exactly, was no mistake.
       *[other] The last {$count} choices, which were solved exactly, had no mistake.
    }
