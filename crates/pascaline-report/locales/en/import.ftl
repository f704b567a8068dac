import-the-table = the table
import-at = the table at line {$line}
import-too-large = it is over the limit of {$limit} MB
import-unpacks = it unpacks to more than the limit of {$limit} MB
import-too-many = it is over the limit of {$rows} rows or {$cells} cells
import-too-deep = it is nested more deeply than the limit of {$limit} levels
import-old-excel = it is an old or encrypted Excel file; save it as xlsx or CSV
import-not-text = it is neither text nor a workbook
import-bad-workbook = it is not a sound xlsx or ods workbook
import-unknown-format = it is in no known format
import-formats-hint = a table can be CSV, TSV, Markdown, HTML, JSON, YAML, TOML, xlsx, ods, Angband's object.txt, or one `Name: damage` a line; `{FIELD("file_format")}` names its format
import-syntax = its {$format} is broken at line {$line}, column {$column}
import-empty = {$file} is empty: it has no row to compare
import-no-such-sheet = it has no sheet `{$name}`
import-no-such-line = no header with rows under it starts at line {$line}
import-none-hint = if a column was mistaken, choose it with `{FIELD("damage_column")}` or `{FIELD("column")}`
import-several-names = {$place} has several columns that could be the names
import-several-damages = {$place} has several columns that could be the damage
import-no-such-column = {$place} has no column `{$name}`
import-columns-hint = its columns are {$columns}
import-no-damage-column = {$place} has no column that looks like damage
import-pair-hint = if the dice take two columns, name them with `{FIELD("column")} count=…` and `{FIELD("column")} sides=…`
import-half-a-pair = `{FIELD("column")}` gives the damage in one way only: `damage`, or `sides` with any `count`, or `min` with `max`
import-untitled = {$place} has dice, but no title says that they are damage
import-date = this cell is a date, perhaps made by a spreadsheet
import-date-hint = write a range as dice, such as 1d8, or format the cell as text
import-backwards = this range runs backwards
import-backwards-hint = write its lowest amount first, as in `2-12`
import-not-the-mean = the number before the bracket is not the mean of the roll inside
import-not-the-mean-hint = write the roll alone or, to multiply it, put `*` before the bracket
import-several-amounts = several amounts stand together, and nothing says whether they add up
import-several-amounts-hint = join them with `+`, or with `or` if they are alternatives
import-bonus-alone = this is a bonus, and the table does not say what it is added to
import-factor = this factor could multiply the damage, or only a critical hit
import-factor-hint = write `1d8*3` for the first, or `1d8/x3` for the second
import-unset-name = `{$text}` has no value
import-unset-name-hint = give it one, as in `{FIELD("set")} {$name}=3`
import-unexpected = `{$text}` has no meaning here
import-unknown-words = `{$text}` is not a known type of damage
import-write-it-out-hint = write what it means as a roll, such as `2*(2d6)` or `1d6!`
import-ignore-hint = if it does not change the damage, leave it out with `{FIELD("ignore")} {$words}`
import-formula = a formula has no saved value
import-formula-hint = open the file in a spreadsheet and save it again
import-struck = it is struck through
import-long-cell = a cell is too long to be damage
import-runs-on = a quote opens here and swallows the rows after it
import-runs-on-hint = close the quote, or remove it
import-not-a-weapon = the file says that it is not a weapon
import-total = it sums up other rows
import-shifted = it has more cells than the header
import-shifted-hint = put a text that holds the separator between quotes
import-half-filled = only one of its two columns of damage is filled
import-range = {$name}: the range {$text} is read as {$dice}
import-distance = {$name}: `{$text}` is taken for a distance, and the damage is {$dice}
import-arithmetic = {$name}: `{$text}` is read as arithmetic in {$dice}
import-mean = {$name}: {$text} is taken for the mean of {$dice}, and does not multiply it
import-lines = {$name}: each line of the cell is taken for an alternative
import-piercing = {$name}: `p` is taken for piercing damage; for penetrating dice, write `!p`
import-capital = {$name}: `{$text}` is taken for a type of damage; for a modifier of the dice, write it in lower case
import-hidden-sheets = {$count ->
        [1] the hidden sheet {$names} was
       *[other] the hidden sheets {$names} were
    } left out; `{FIELD("sheet")}` reads one
import-hidden-rows = {$count ->
        [1] the hidden line {$numbers} was
       *[other] the hidden lines {$numbers} were
    } left out
import-hidden-columns = {$count ->
        [1] the hidden column {$numbers} was
       *[other] the hidden columns {$numbers} were
    } left out
import-too-wide = the columns past the limit of {$limit} were left out
import-stray-rows = {$count ->
        [1] line {$numbers} has dice between bars, but is
       *[other] lines {$numbers} have dice between bars, but are
    } in no table that Markdown shows
import-passed-over = {$reason}, so it was passed over
import-guessed = no title names the damage, so it was taken from the column `{$title}`
import-unused = {$count ->
        [1] the column {$names} may bear on the damage, and was
       *[other] the columns {$names} may bear on the damage, and were
    } not used
import-unused-hint = `{FIELD("column")}` gives a column its role
import-unused-bonus = the column `{$title}` is not used, since it could add to the attack or to the damage
import-unused-bonus-hint = choose `{FIELD("column")} "to-hit={$title}"` or `{FIELD("column")} "bonus={$title}"`
import-plain-critical = the column `{$title}` is not used, since a plain number does not say what a critical hit does
import-plain-critical-hint = for the lowest critical roll, choose `{FIELD("column")} "crit-range={$title}"`; write a factor as `x2`
import-idle = {$count ->
        [1] the column {$names} only counts
       *[other] the columns {$names} only count
    } against an armour class, which `{FIELD("ac")}` gives
import-more-cautions = {$count} more such things are not listed
import-column-read = Columns read: damage from {$damage}.
import-columns-read = Columns read: damage from {$damage}; also {$others}.
import-columns-unused = Columns not used: {$columns}.
import-titles = Taken as titles: {$titles}.
import-title = `{$text}` at line {$line}
import-column-number = no. {$number}
import-unfinished = the roll is not finished
import-critical = {$name}: `({$text})` is taken for the factor of a critical hit, and not for a number of attacks
import-others = Passed over, with no damage: {$tables}.
import-preview = The table at line {$line} has {$count ->
        [1] one row
       *[other] {$count} rows
    }.
import-choose-column = choose among {$names}, with the menus above the table’s columns
import-choose-sheet = its sheets are {$names}
import-pair-hint-on-page = if the dice take two columns, choose “Number of dice” and “Faces” in their menus
import-half-a-pair-on-page = choose one way to give the damage: “Damage”; or “Faces”, with any “Number of dice”; or “Minimum” with “Maximum”
import-unset-name-hint-on-page = give `{$name}` its value in the box that has its name
import-ignore-hint-on-page = if it does not change the damage, type `{$words}` under “{FIELD("ignore")}”
import-unused-hint-on-page = the menu above a column gives it its role
import-unused-bonus-hint-on-page = choose “Bonus to hit” or “Bonus to damage” in the menu above `{$title}`
import-plain-critical-hint-on-page = for the lowest critical roll, choose “{FIELD("crit_range")}” in the menu above `{$title}`; write a factor as `x2`
