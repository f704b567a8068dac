reading-statement = Read as: {$words}.
reading-question = Read as a question: {$words}?
reading-and = and {$right}
reading-or = or {$right}
reading-plus = plus {$right}
reading-minus = minus {$right}
reading-times = times {$right}
reading-over-down = divided by {$right} (rounded down)
reading-over-up = divided by {$right} (rounded up)
reading-over-nearest = divided by {$right} (rounded to the nearest)
reading-is = is {$right}
reading-is-not = is not {$right}
reading-is-less = is less than {$right}
reading-is-at-most = is at most {$right}
reading-is-greater = is more than {$right}
reading-is-at-least = is at least {$right}
reading-negative = minus {$of}
reading-not = it is false that {$of}
reading-abs = the absolute value of {$of}
reading-min = the lowest of {$of}
reading-max = the highest of {$of}
reading-if = if {$test}, then {$yes}, otherwise {$no}
reading-let = {$name} is {$value}, rolled once; then {$body}
reading-sum = the sum of {$of}
reading-count = {$of}, counting {$points}
reading-success = 1 for each die showing {$faces}
reading-failure = -1 for each die showing {$faces}
reading-matching = the size of the largest set of equal faces among {$of}
reading-straight = the length of the longest run among {$of}
reading-totals = the totals [{$of}]
reading-repeat =
    {$count ->
        [1] 1 roll
       *[other] {$count} rolls
    } of {$of}
reading-dice =
    {$count ->
        [1] 1 die
       *[other] {$count} dice
    } with {$sides ->
        [1] 1 side
       *[other] {$sides} sides
    }
reading-listed =
    {$count ->
        [1] 1 die
       *[other] {$count} dice
    } with the faces {$faces}
reading-fudge =
    {$count ->
        [1] 1 Fudge die
       *[other] {$count} Fudge dice
    } (-1/0/1)
reading-range = {$low} to {$high}
reading-weight = {$faces} (weight {$weight})
reading-face-not = anything but {$face}
reading-face-less = less than {$face}
reading-face-at-most = {$face} or less
reading-face-greater = more than {$face}
reading-face-at-least = {$face} or more
reading-face-lowest = the lowest face
reading-face-highest = the highest face
reading-reroll = rerolling {$faces} every time
reading-reroll-once = rerolling {$faces} once
reading-raise = raising each die to {$face} at least
reading-lower = lowering each die to {$face} at most
reading-keep-highest = keeping the highest {$count}
reading-keep-lowest = keeping the lowest {$count}
reading-drop-highest = dropping the highest {$count}
reading-drop-lowest = dropping the lowest {$count}
reading-keep-if = keeping those that show {$faces}
reading-drop-if = dropping those that show {$faces}
reading-explode = adding another die on {$faces}
reading-compound = adding another roll into a die on {$faces}
reading-penetrate = adding another die on {$faces} (which counts 1 less)
reading-depth =
    {$words} ({$depth ->
        [1] once
       *[other] {$depth} times
    } at most for each die)
reading-decimal = {$whole}.{$part}
reading-over = divided by {$right}
reading-modulo = modulo {$right}
reading-power = to the power {$right}
reading-rounded-down = {$of} rounded down
reading-rounded-up = {$of} rounded up
reading-rounded-nearest = {$of} rounded to the nearest
reading-truncated = {$of} cut towards zero
reading-explode-first = adding another die on {$faces} among the first dice
reading-capped =
    {$words} ({$most ->
        [1] once
       *[other] {$most} times
    } at most for all the dice)
reading-union = the sum of {$of}, {$kept}
reading-sets = the number of faces that show {$size} times or more among {$of}
reading-sets-of = the number of faces, of {$faces}, that show {$size} times or more among {$of}
reading-score-successes = counting 1 for a success on {$faces} and otherwise 0
reading-score-failures = counting 1 for a failure on {$faces} and otherwise 0
reading-score-even = counting 1 for an even face and otherwise 0
reading-score-odd = counting 1 for an odd face and otherwise 0
reading-deduct = with each failure worth -1
reading-deduct-on = with {$faces} failing and each failure worth -1
reading-subtract = with each failure worth minus its face
reading-subtract-on = with {$faces} failing and each failure worth minus its face
reading-label = “{$label}”
reading-tuple = {$parts}, together
reading-size = the size of {$first}
reading-count-of = the number of {$second} among {$first}
reading-nth = number {$second} from the top among {$first}
reading-unique = one of each among {$first}
reading-set-sizes = the sizes of the sets of equals among {$first}
reading-without = {$first} without {$second}
reading-common = what {$first} and {$second} have in common
reading-beats = the number of pairs in which {$first} beats {$second}
reading-draw = {$first} drawn from {$second}
reading-each = for each {$name} among {$pool}, {$body}
reading-which = {$left}, which {$right}
reading-binomial =
    {$count ->
        [1] a success at a chance of {$chance}
       *[other] the successes in {$count} tries, each with a chance of {$chance}
    }
reading-given = {$result}, given that {$condition}
reading-aim-high = the highest mean
reading-aim-low = the lowest mean
reading-choice = {$options}, whichever has {$aim}
reading-choice-of-number = {$body}, with {$name} chosen from {$low} to {$high} for {$aim}
reading-choice-of-part = {$body}, with {$name} a part of {$pool} chosen for {$aim}
reading-empty = the empty pool
reading-deck = a deck of {$cards}
reading-copies = {$faces} ({$weight} times)
reading-rolled-modifier = {$text}, whose numbers in brackets are rolled first
reading-between = {$value} is from {$low} to {$high}
reading-percent = {$number} %
