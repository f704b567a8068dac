fault-work = this takes more than the limit of {$limit} billion steps of work
fault-memory = this takes more than the limit of {$limit} MB of memory
fault-raise-limit = `{$flag}` raises the limit fourfold; a very large request needs far more
fault-need = the step that was refused needs {$needed}; `{$flag}` leaves as much again for the later ones
fault-need-too-much = the step that was refused needs more than any limit allows
fault-overflow = a result can be too large
fault-overflow-limit = results are 64-bit integers, up to about 9.2e18 either way; use smaller numbers
fault-division = this divisor can be zero
fault-division-hint = keep it from zero, as in `max(1, …)`
fault-no-faces = a die needs at least one face
fault-negative-count = a number of dice cannot be negative
fault-negative-count-hint = keep it from going under zero, as in `(max(0, …))d6`
fault-cancelled = stopped
fault-expected = expected {$wanted} here
fault-missing = the roll ends too soon: it needs {$wanted}
fault-want-text = `{$text}`
fault-want-operator = an operator such as + or >=
fault-want-sides = the number of sides
fault-want-number = a whole number
fault-want-name = a name
fault-want-value = a number or dice
fault-empty = the roll is empty
fault-empty-hint = try `2d6`
fault-too-long = the roll is longer than the limit of {$limit} bytes
fault-too-deep = the roll goes past the limit of {$limit} levels of brackets or modifiers
fault-too-deep-hint = this limit is fixed; write the roll flatter
fault-too-many-dice = one throw takes more than the limit of {$limit} dice
fault-too-many-rolls = that is more than the limit of {$limit} rolls at once
fault-with-setting = this is with {$setting}
fault-number-too-large = {$text} is too large
fault-not-whole = {$text} is not a whole number
fault-not-whole-hint = write a quotient, as in `2d6 * 3 / 2`; it rounds down
fault-unknown-name = `{$text}` has no meaning here
fault-unknown-name-hint = give it a value, as in `let {$text} = 1d4 in …` or `{FIELD("for")} {$text}=1..10`
fault-reserved-name = `{$text}` cannot be a name
fault-unknown-modifier = `{$text}` is not a modifier that Pascaline has in this dialect
fault-dice-only = `{$text}` goes on dice; a pool takes only keeps, drops and counts
fault-order = Pascaline cannot apply `{$text}` in this order
fault-order-hint = the order is: rerolls and clamps, then keeps and explosions, then counts
fault-second-explosion = `{$text}` is a second explosion, and dice can have only one
fault-explosion-or-comparison = `{$text}` could be an explosion or a comparison
fault-chained = `{$text}` compares the result of another comparison
fault-chained-hint = a chain such as `8 < 3d6 < 13` needs dice or a name, and Pascaline's own notation
fault-not-a-pool = `{$text}` is a number, and only dice joined by + make a pool without commas
fault-not-a-quotient = `{$text}` is not a quotient, so there is nothing to round
fault-too-few-values = `{$text}` needs two values or more
fault-backwards = the range {$text} is backwards
fault-no-face-meets = no face of this die meets `{$text}`
fault-never-ends = every face meets `{$text}`, so this roll never ends
fault-other-dialect = it can be read with {$flags}
fault-compares-total = `{$text}` compares the total of the dice, not each die
fault-to-count = to count dice, write `{$text}`; brackets around the dice confirm the total
fault-idle = no face of this die meets `{$text}`, which therefore never applies
fault-drops-all = `{$text}` drops every die, which leaves 0
fault-name-is-roll = what comes before `{$text}` is taken as a name, not rolled
fault-sweep-twice = `{FIELD("for")}` gives values to `{$name}` twice
fault-sweep-unused = no roll uses `{$name}`, so its values change nothing
fault-unset = `{$text}` has no value here
fault-unset-hint = give it one, as in `{FIELD("for")} {$name}=3`; for weapons, `{FIELD("set")} {$name}=3` does too
fault-fraction = `{$text}` can be a fraction, and a whole number is needed here
fault-fraction-too-fine = the fractions of `{$text}` have no common denominator that fits in 64 bits
fault-fraction-too-fine-hint = round the quotient where it is made, with `floor(…)`, or with `//` for Avrae
fault-bad-power = the exponent of `{$text}` must be a whole number, 0 or more
fault-several-rolls = this message holds several rolls; give them one at a time
fault-mixed-successes = `{$text}` mixes a count of successes with other terms, which Roll20 leaves undefined
fault-glued = Foundry reads the letters of `{$text}` as bare modifiers, and ignores the number
fault-glued-hint = give the first modifier its own number, as in `4d6x6kh3`
fault-rank-selector = `{$text}` picks dice by their rank, which Pascaline does only to keep or drop them
fault-rank-selector-hint = pick them by their face, as in `4d6ro<3`
fault-needs-the-table = what `{$text}` does depends on something that only its table knows
fault-needs-the-table-hint = list a rollable table’s faces, as in `d{"{1,1,2}"}`, and write a drop as a keep
fault-two-rolls = to compare them, give two rolls: `"{$first}" "{$second}"`
fault-is-anydice = this is AnyDice’s language: run `{$text}` as a program
fault-rounded-total = `{$text}` can be a fraction; it is rounded down here, once, at the end
fault-dice-as-digits = `{$text}` is one die with that many faces, but many games mean one d6 for each digit
fault-for-digits = for a die for each digit, write `{$text}`
fault-tied-ends = with `{$text}`, the highest and the lowest are different dice here; when all dice are equal, Avrae can pick the same one for both
fault-bare-count = `{$text}` has no condition; it is read as Foundry describes it, but Foundry’s code may count nothing
fault-ignored = `{$text}` does nothing here, as at its table
fault-default-answer = `{$text}` takes its default answer; `{FIELD("for")}` can give another
fault-skipped = `{$text}` is skipped as a comment or a label, though it looks like part of the roll
fault-unknown-name-hint-on-page = give it a value, as in `let {$text} = 1d4 in …`; where there is a box “{FIELD("for")}”, `{$text}=1..10` tries several
fault-unset-hint-on-page = write its value in its place; where there is a box “{FIELD("for")}”, `{$name}=3` does too
fault-two-rolls-on-page = to compare them, put `{$first}` and `{$second}` on two lines
fault-is-anydice-on-page = this is AnyDice’s language: put `{$text}` in the AnyDice tab
fault-dialect-menu = {$names} as its “{FIELD("dialect")}”, under “More options”
fault-want-symbol = a symbol
fault-unknown-symbol = `{$text}` is neither a name nor a symbol of this roll
fault-unknown-symbol-hint = a symbol is a word that a die or a deck lists; any other label needs quotes
fault-open-label = this quote is not closed on its line, within {$limit} characters
fault-named-twice = `{$text}` is given twice
fault-named-too-late = `{$text}` needs a name that has no value yet
fault-named-too-late-hint = in a `let`, put the names that a function uses before its first call
fault-too-many-functions = the roll goes past the limit of {$limit} functions
fault-arguments =
    {$count ->
        [0] in `{$text}`, the function takes no argument
        [1] in `{$text}`, the function takes 1 argument
       *[other] in `{$text}`, the function takes {$count} arguments
    }
fault-misplaced-condition = `{$text}` can only end a roll, once
fault-misplaced-condition-hint = to roll again until something holds, write a function that calls itself
fault-never-holds = the condition `{$text}` never holds
fault-too-rare = the condition holds too rarely to be worked with, if it ever does
fault-card = `{$text}` is several symbols, and a card has one
fault-too-few-cards = {$drawn} cannot be drawn from a pool of {$held}
fault-not-a-number = `{$text}` needs a number, and can get a label, a tuple or symbols
fault-not-a-number-hint = test a label with `==`, count symbols with `count`, and take a tuple apart with `let (a, b) = …`
fault-not-one-value = `{$text}` needs one number or one label, and can get a tuple or several symbols
fault-not-one-value-hint = `count(p, hit)` says how many of a symbol a pool holds
fault-not-a-tuple = `{$text}` is not always a tuple of {$count} parts
fault-unlike-results = some results are tuples, and others are not tuples of the same length
fault-not-a-chance = the chance in `{$text}` can be under 0 or over 1
fault-not-a-chance-hint = write it as `30%`, `0.3` or `3/10`
fault-one-option = `{$text}` has nothing to choose between
fault-one-option-hint = write `best(a, b)`, `best(k in 1..6, …)` or `best(k of p, …)`; the highest die of a pool is `nth(p, 1)`
fault-no-option = the range of `{$text}` can be empty
fault-option-has-no-mean = an option of `{$text}` has no mean, since it can give something that is not a number
fault-option-has-no-mean-hint = to aim at a label, put the comparison inside the choice
fault-may-never-end = `{$text}` may go on for ever
fault-may-never-end-hint = from every call there must be a way to a result, and going on must not always pay
fault-in-call = in the call {$call}
fault-endless-calls-hint = check that these calls come to an end
fault-adds-pools = `{$text}` is one total here, since + joins pools only inside braces
fault-quotient-is-zero = `{$text}` is 0, since a quotient is exact only where it is written inside `chance` or `binomial`
fault-list-too-long = the file goes past the limit of {$limit} bytes
fault-heavy-tail = the rare results that were cut are so large that the true mean or variance may be far from the one shown, or infinite
fault-pool-is-its-sum = `{$text}` stands for its sum here; to compare members, use `count`, `nth` or `common`
fault-pool-comes-first = the pool comes first, and in `{$text}` it seems to come second
fault-idle-condition = `{$text}` rolls dice of its own, so it cannot change the result; name the roll, as in `let r = 2d6 in r given r > 7`
fault-decimal-comma = `{$text}` is a weight of 0 and then another face; a decimal takes a point, as in `0.7`
fault-lone-label = {$text} is written nowhere else, so nothing can equal it
fault-unknown-function-hint = define it, as in `let {$text}(n) = 2 * n in …`; functions that call each other share one `let`
fault-only-functions-hint = a `let` with no `in` only gives functions to the rolls after it
fault-decimal-hint = a decimal can stand inside `chance(…)`, second in `binomial(…)`, and as the weight of a face
fault-want-word =
    {$word ->
        [then] `then`
        [else] `else`
       *[in] `in`
    }
