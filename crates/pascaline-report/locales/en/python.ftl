python-raise-limits = `pascaline.configure` can raise `max_work` and `max_memory`
python-not-a-result = {$text} cannot be the result of a die, which is a whole number, a text or a tuple of those
python-not-a-weight = the weight of a face is a whole number or a `Fraction`, and is not negative
python-not-numbers = this die gives labels or tuples, and numbers are needed here; `map` can turn them into numbers
python-not-a-question = this die is not a question, such as `die >= 15`, so it has no single chance
python-no-truth = a die is neither true nor false until it is rolled
python-no-truth-hint = use `(die >= 4).chance` for a chance, `die.map(…)` for a rule, `&` and `|` between questions, and `pascaline.highest` for `max`
python-one-roll = this text holds several rolls; `pascaline.compare` takes them all
python-die = Die
python-not-faces = `d` takes a number of faces that 64 bits can hold, a `list` of faces, or a `dict` of their weights; for a text such as `2d6`, use `odds`
python-unknown-label = this die never gives `{$label}`, so nothing is equal to it
