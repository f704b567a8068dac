weapons-ask-intro = Type each weapon, such as `Sword: 2D6`. An empty line compares them.
weapons-ask = Weapon {$number}:
weapons-none = there is no weapon to compare
weapons-none-hint = name some, as in `pascaline weapons "Sword: 2D6" "Axe: 1D12+1"`, or give a table with `--file`
weapons-no-damage = no damage is given
weapons-not-damage = `{$text}` is not an amount of damage
weapons-unknown-setting = `{$text}` is not a setting
weapons-setting-without-value = `{$text}` needs `=` and a value
weapons-setting-twice = `{$text}` is set twice
weapons-in-setting = in {$key}, {$message}
weapons-set-hint = give it a value, as in `{FIELD("set")} {$name}=1d4`
weapons-want-crit = set crit to dice, total, x3, none, +1d6, or a roll that replaces the damage
weapons-want-one-roll = give one roll, without alternatives
weapons-want-chance = give a chance from 0% to 100%, such as 65%, 0.65, 13/20, or 3+ on a d6
weapons-want-attacks = give a number from 0 to {$most}, such as 2 or 2.5, or a roll such as 2d6
weapons-want-crit-range = give the lowest critical roll, such as 19
weapons-want-depth = a die that explodes here needs `{FIELD("explode_depth")}`
weapons-want-yes-or-no = write yes or no
weapons-want-hit-points = give a whole number from 1 to {$most}
weapons-cannot-double = it is not clear which dice of this roll a critical hit rolls twice
weapons-no-hit-points = {$name} has no hit points
weapons-no-hit-points-hint = add `; hp=20` to each fighter, or `{FIELD("hp")} 20` for both
weapons-verdict = {$name} is best, with a mean of {$mean} a round: about {$gain} % more than the {$other} of {$next}
weapons-verdict-tie = {$names} are level, with a mean of {$mean} a round
weapons-verdict-alone = {$name} deals a mean of {$mean} a round
weapons-verdict-only = Only {$name} can hurt, with a mean of {$mean} a round
weapons-verdict-harmless = Nothing here can hurt this target
weapons-verdict-against = Against armour class {$class}: {$verdict}.
weapons-others = {$count} more
weapons-weapon = Weapon
weapons-damage = Damage
weapons-mean = Mean
weapons-spread = Spread
weapons-per-round = Per round
weapons-kill-chance = Kills in one
weapons-rounds = Rounds to kill
weapons-never-kills = never kills
weapons-formula = The mean of {$dice} is {$sum}.
weapons-head-to-head = In one round, {$first} deals more than {$second} {$win} of the time, as much {$tie}, and less {$lose}.
weapons-same-chances = They have the same chance to reach any amount.
weapons-dominates = {$name} is better at every threshold: whatever amount is needed, it is at least as likely to reach it.
weapons-crosses = Neither is better at every threshold. The likelier to reach an amount: {$leads}.
weapons-lead = {$name} for {$amounts}
weapons-kills-in = {$name} kills in {COUNT($rounds, "round", "rounds")} on average.
weapons-kills-sooner = Yet {$name} kills soonest: in {COUNT($rounds, "round", "rounds")} on average.
weapons-by-round = Chance to have taken {$points} hit points, by round
weapons-round = Round
weapons-by-class = Damage by armour class
weapons-armor-class = Armour class
weapons-mean-per-round = Mean damage a round
weapons-one-round = Damage in one round
weapons-only-best = {$title} (best {$count})
weapons-best = Best
weapons-skipped =
    {$count ->
        [1] 1 row was
       *[other] {$count} rows were
    } skipped:
weapons-skipped-more = - and {$count} more, which {FIELD("json")} lists
weapons-assumed = Assumed
weapons-target = Target
weapons-rules-of = {$whose}: {$rules}.
weapons-rounded = Percentages, spreads (standard deviations) and figures with ≈ are rounded.
weapons-rule-attacks = {COUNT($count, "attack", "attacks")} a round
weapons-rule-chance = each hits with chance {$chance}, and none is critical
weapons-rule-roll = {$die} with a bonus of {$bonus} must reach the armour class
weapons-rule-natural-one = a natural 1 misses
weapons-rule-crit = a natural {$from} or more hits and {$effect}
weapons-rule-crit-dice = rolls the dice twice
weapons-rule-crit-none = deals nothing more
weapons-rule-crit-times = multiplies the damage by {$times}
weapons-rule-crit-roll = deals {$roll}
weapons-rule-no-crit = nothing is critical
weapons-rule-always = every attack hits, and none is critical
weapons-rule-always-for-want = with no armour class given, every attack hits and none is critical
weapons-rule-miss = a miss deals {$roll}
weapons-rule-once = the first hit of a round adds {$roll}
weapons-rule-class = armour class {$class}
weapons-rule-points = {COUNT($points, "hit point", "hit points")}
weapons-rule-armor = armour takes {$roll} from each attack
weapons-rule-floor = damage stops at 0
weapons-rule-resist = resistance then halves it, rounding down
weapons-duel-verdict = {$name} beats {$rival} {$chance} of the time.
weapons-duel-even = The duel is even.
weapons-duel-endless = Neither can hurt the other, so the duel never ends.
weapons-duel-wins = Wins
weapons-duel-order = They take a round each in turn, and {$name} starts.
weapons-duel-not-exact = These chances are not exact: exact fractions would pass the budget, or an explosion was cut.
weapons-quote-hint = a name and its damage go together between quotes, as in `"Sword: 2d6"`
weapons-file-hint = `{$file}` is a file; to read it as a table, put --file before it
weapons-crit-number = a crit of `{$number}` is taken as the damage that a critical hit deals
weapons-crit-number-hint = for the lowest critical roll, use `crit-range` or write `19-20`; for a multiplier, write `x2`
weapons-rule-crit-top = a natural {$from} hits and {$effect}
weapons-idle-without-class = with no `{FIELD("ac")}` every attack hits and none is critical, so the flags of the attack roll change nothing
weapons-idle-with-chance = a chance to hit replaces the attack roll, so its settings and the armour class change nothing
weapons-leaders = By armour class, the best is {$leads}.
weapons-mean-hit = Mean hit
weapons-want-margin = give the margin over the armour class that is critical, such as 10
weapons-too-many = there are more weapons than the limit of {$limit}, counting each alternative and each value of `{FIELD("for")}`
weapons-too-unlikely = this weapon only hurts after an explosion too unlikely to be worked out
weapons-unit-too-large = the unit has more hit points in all than the limit of {$most}
weapons-stopped-at = the ranking stopped at line {$line}, {$name}, and no weapon is named best without it
weapons-mean-damage = {$mean} damage
weapons-mean-slain = {COUNT($mean, "model", "models")} slain
weapons-verdict-only-slays = Only {$name} can slay a model in one round, with a mean of {$mean}
weapons-verdict-always = {$names} {$count ->
        [1] is
       *[other] are
    } best for every value.
weapons-verdict-depends = Which weapon is best depends on the values.
weapons-some-skipped = {$count ->
        [1] 1 row was skipped, and is
       *[other] {$count} rows were skipped, and are
    } not in the ranking
weapons-some-without-rounds = the budget ran out before the rounds to kill of the last {$count ->
        [1] weapon
       *[other] {$count} weapons
    }, whose rank stands
weapons-no-soonest = the budget does not allow finding which weapon kills soonest at each armour class
weapons-skipped-lines = - {$count ->
        [1] line
       *[other] lines
    } {$lines}: {$reason}
weapons-for = For
weapons-soonest = Kills soonest
weapons-models = Models
weapons-slain = Models slain
weapons-slays-all = Slays all in one
weapons-slain-in-a-round = Chance to slay so many models in one round
weapons-slain-by-class = Models slain by armour class
weapons-unit-by-round = Chance to have slain every model, by round
weapons-rule-models = {$models ->
        [1] 1 model
       *[other] {$models} models
    } of {$points}, and what an attack deals beyond those of one model is lost
weapons-rule-margin = reaching the armour class plus {$margin} is critical and {$effect}
weapons-rule-degrees = a natural 20 moves one degree up, and a natural 1 one down
weapons-rule-keen = a hit with a natural {$from} or more is critical
weapons-duel-chances = Each fighter's chance to win
weapons-rule-crit-added = adds {$roll}
weapons-want-bonus = give only what is added to the attack roll; `roll` sets its dice
weapons-verdict-at = Against armour class {$class}:
weapons-own-setting = {$count ->
        [1] {$names} has its own
       *[other] {$names} have their own
    } `{$field}`, which replaces the one given for all: the two are not added
weapons-set-hint-on-page = give `{$name}` its value in the box that has its name
weapons-quote-hint-on-page = a name and its damage go on one line, as in `Sword: 2d6`
weapons-no-hit-points-hint-on-page = add `; hp=20` to each fighter, or fill in “{FIELD("hp")}” for both
weapons-skipped-more-on-page = - and {$count} more, in the list of skipped rows
weapons-subtraction = `{$text}` is read as a subtraction, not as a range; for a random amount write a die, such as `1d4`
weapons-idle-without-class-on-page = with no armour class every attack hits and none is critical, so the settings of the attack roll change nothing
weapons-cannot-double-hint = set crit to total, to a multiplier such as x2, or to the damage of a critical hit
