yams-unknown-box = there is no box `{$text}`; choose {$boxes}
yams-ambiguous-box = `{$text}` could be {$boxes}
yams-box-filled = {$category} is already filled.
yams-joker-forbids = By the forced joker these dice must go in {$boxes}, not in {$category}.
yams-built-in = the built-in rules are yams, yahtzee and yatzy
yams-no-joker = `{FIELD("joker")}` needs rules with a repeated five alike, such as `{FIELD("rules")} yahtzee`
yams-file-too-large = a rule file holds {$limit} kB at most
yams-file-hint = `pascaline yams rules` prints a rule file to start from
yams-file-unknown = {$word} is unknown here; choose {$choices}
yams-file-missing = {$word} is missing
yams-file-value = this value does not suit its key: points go from 0 to 255, names and faces take quotes, and `alike` is a list
yams-file-twice = this key is given twice
yams-file-syntax = this is not valid TOML
yams-file-version = this Pascaline only reads rule files of version 1
yams-file-box-count = a sheet has from 1 to {$most} boxes, since each one doubles the work of solving it
yams-file-name = a box needs a name of its own: a letter, then letters, digits, spaces or `_`, 40 at most
yams-file-needs = this box needs at most one of `face`, `alike`, `run` and `faces`, and five dice must be able to meet it
yams-file-pays = an upper box has a `face` of its own and nothing else; any other box needs `points` or `dice`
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
yams-five-box-value = {FIELD("five_box")}: that box holds 0 or {$points}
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
yams-aim = The coach plays for the best mean score, which is not quite the best chance of winning.
yams-how-to-end = a box
yams-ends-alone = The game ends with {$points} points.
yams-won = {$names} wins with {$points} points.
yams-drawn = {$names} draw with {$points} points.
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
yams-pays-points = {$points} points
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
yams-file-hint-on-page = empty the rule file, and a button offers the rules of Yams to start from
yams-no-joker-on-page = a joker needs rules with a repeated five alike, such as Yahtzee’s
yams-five-box-idle-on-page = “{FIELD("five_box")}” only matters with a bonus for five alike again, as in Yahtzee
yams-why-likely = Why: with the best play, this turn most often scores in {$boxes}.
yams-why-scores = Why: no box pays more than its {$points} now, and the rest of the sheet is then worth {$later} on average.
yams-why-saves = Why: {$category} would pay more now ({$points}), but the rest of the sheet would then be worth {$loss} less on average.
yams-lone-digit = `{$digit}` alone could be a die or a box. Type all five dice, or type {$category} to fill that box
yams-lone-digit-last = No die shows {$digit}. To score 0 in that box, type {$category}
yams-why-likely-or-zero = Why: with the best play, this turn can score in {$boxes}. The chance of writing a zero is {$zero}.
