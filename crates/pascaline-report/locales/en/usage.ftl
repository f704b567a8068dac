usage-usage = Usage
usage-commands = Commands
usage-command = COMMAND
usage-arguments = Arguments
usage-options = Options
usage-common-options = Options of every command
usage-default = {$help} [default: {$value}]
usage-unknown-argument = unexpected argument `{$argument}`
usage-unknown-command = there is no command `{$command}`
usage-missing-command = a command is missing
usage-missing-argument = an argument is missing: {$argument}
usage-missing-value = `{$argument}` needs a value
usage-bad-value = `{$value}` will not do for `{$argument}`
usage-conflict = `{$argument}` cannot go with `{$other}`
usage-not-text = an argument is not valid UTF-8 text
usage-wrong = these arguments are not valid
usage-choices = choose {$choices}
usage-see-help = `--help` lists what can be given
usage-want-integer = give a whole number
usage-want-whole = give a whole number from {$least} to {$most}
usage-want-sweep = write a name and its values, as in `n=1..10` or `n=4,6,8`; from {$least} to {$most} values
usage-want-picture = the file's name must end in .svg or .png
usage-want-range = give a number, or a range such as `10..25` of {$least} to {$most} values
usage-want-named-roll = write a name and a roll, as in `IMP=1d4`
usage-want-address = give an IP address, such as 127.0.0.1, or 0.0.0.0 for every network
usage-no-json = this command has no JSON form
usage-name = NAME
usage-more = EXAMPLES
usage-want-column = write a role and a column, as in `attacks=Swings`; a role is name, damage, count, sides, bonus, min, max or a weapon's setting
usage-want-separator = give one sign, such as `;`, or `tab`
usage-overridden = `{$flag}` has several values, and only the last counts: {$value}
usage-two-targets = `{$flag}` has several values, and takes only one
usage-two-targets-hint = `--view at-least` gives the chance of reaching every target
usage-want-url = give an address such as `https://dice.example.org`
usage-want-subtotals = name each column once with its sum, as in `down=12,free=40`
