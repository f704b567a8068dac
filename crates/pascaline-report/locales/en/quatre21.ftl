quatre21-making = making {$hand}
quatre21-beating = beating {$hand}
quatre21-chance =
    The chance of {$goal} in {$throws ->
        [1] 1 throw
       *[other] {$throws} throws
    } is {$chance}.
quatre21-within = At most
quatre21-exactly = Exactly
quatre21-law = “Exactly” is for a player with no limit, who sets each wanted die aside. That takes {COUNT($mean, "throw", "throws")} on average, with a variance of {$variance}.
quatre21-meaning-goal = The chance is that of {$goal}, with the best keeps afterwards.
quatre21-meaning-leader = The chance is that of winning the match, leading with {$tokens} of the {$pot} tokens against a perfect opponent.
quatre21-meaning-follower = The chance is that of winning the match, following with {$tokens} of the {$pot} tokens against a perfect opponent.
quatre21-too-many-rerolls = {FIELD("rerolls")}: a turn of a match has 2 at most
quatre21-wrong-tokens = {FIELD("tokens")}: while the match lasts, each player holds from 1 to {$most}
quatre21-wrong-options = the simple game is for one player and takes `{FIELD("throws")}`; the café's rules are for two or more, which `{FIELD("computers")} 1` makes
quatre21-rules = The pot holds {$pot} tokens; whoever ends up with them all loses. Charge: the worst hand of each round takes the best hand's value from the pot ({$throws ->
        [1] one throw each
       *[other] up to {$throws} throws
    }). Décharge: the best hand passes its value to the worst. The leader takes up to 3 throws, and the others no more than the leader. The loser leads next. A tie (rampo) is settled by one throw.
quatre21-hands = Hands, strongest first, with their tokens: 421 ({$best}), 111 (7), the fiche 611 and the brelan 666 (6) and so on down to 211 and 222 (2), runs (2), then 665 down to 322 (1).
quatre21-nenette-penalty = 221, the nénette, is the worst, and losing with it costs 2 more.
quatre21-nenette-none = 221, the nénette, is the worst, with no penalty.
quatre21-nenette-flat = 221, the nénette, is the worst, and losing with it always costs 2.
quatre21-nenette-strong = 221, the nénette, comes just under the runs and is worth 4.
quatre21-aim-duel = The coach is perfect: it gives the best chance of winning the match.
quatre21-aim-table = The coach aims to shed the most tokens in the round, on a guess at the hands to come. Once two players are left it is perfect, and only then are choices reviewed.
quatre21-nenette = nénette
quatre21-triple = brelan
quatre21-two-aces = fiche
quatre21-run = run
quatre21-charge = Charge
quatre21-decharge = Décharge
quatre21-pot = Pot
quatre21-is-safe = safe
quatre21-how-to-end = stop
quatre21-not-a-move = Type the dice to keep, as in 41; or 0, stop or help.
quatre21-stops = {$name} stops on {$hand}.
quatre21-rampo = Rampo! {$throws}.
quatre21-takes =
    → {$winner} wins the round; {$loser} takes {$tokens ->
        [1] 1 token
       *[other] {$tokens} tokens
    }.
quatre21-gives =
    → {$winner} passes {$tokens ->
        [1] 1 token
       *[other] {$tokens} tokens
    } to {$loser}.
quatre21-safe = {$name} has no token, and is safe.
quatre21-pot-empty = The pot is empty: the décharge begins.
quatre21-won = {$winner} wins the match; {$loser} holds every token.
quatre21-lost = {$loser} holds every token and loses the match.
quatre21-simple-title =
    421 in {$throws ->
        [1] 1 throw
       *[other] {$throws} throws
    }
quatre21-simple-rules = Make 4, 2 and 1 by throw {$throws}, keeping the dice that you like. With the best keeps, the chance is {$chance}.
quatre21-made = 421 on throw {$throws}!
quatre21-missed = No 421 by throw {$throws}.
quatre21-trace = Throw {$number}: {$dice}, still to get {$missing}
quatre21-trace-last = Throw {$number}: {$dice}
quatre21-trace-one = `{FIELD("trace")}` shows one game; leave `{FIELD("games")}` out
quatre21-simulating = Simulating: {$done}
quatre21-seen-mean = Games simulated: {$games}. Mean throws to make 421: {$seen}, against {$exact} in theory.
quatre21-seen-successes = Games simulated: {$games}. Won by throw {$throws}: {$seen}, against {$exact} in theory.
quatre21-interval = The 95 % confidence interval goes from {$low} to {$high}.
quatre21-games = Games
quatre21-lost-games = lost
quatre21-simulated = Simulated
quatre21-exact = Exact law
quatre21-share = Share of games
quatre21-chart = Throws to make 421, in {COUNT($games, "game", "games")}
quatre21-simulation-note = {$dice} dice were thrown; {FIELD("seed")} {$seed} throws them again. Figures are rounded.
quatre21-odds-chart = The chance of {$goal} within so many throws
quatre21-idle-options = `{FIELD("pot")}`, `{FIELD("value_421")}` and `{FIELD("charge_throws")}` only bear on a match: `play`, or `advise {FIELD("tokens")}`
quatre21-trace-legend = A 0 is a die that is set aside, and not thrown again.
quatre21-idle-options-on-page = these options only bear on a match: fill in “{FIELD("tokens")}”, or empty them
quatre21-simulation-note-on-page = {$dice} dice were thrown, from the seed {$seed}. Figures are rounded.
quatre21-tied = A tie! Each tied player throws once more.
quatre21-ranking = Hands, best first (tokens)
quatre21-unjudged =
    {$name} made {$count ->
        [1] 1 choice that was
       *[other] {$count} choices that were
    } not judged: with three players or more, the coach only guesses.
quatre21-judged =
    {$count ->
        [1] The 1 choice that was judged cost nothing.
       *[other] The {$count} choices that were judged cost nothing.
    }
quatre21-why-beats = Why: {$hand} is the hand to beat, and this gives a chance of up to {$chance}.
quatre21-why-improves = Why: this gives a chance of up to {$chance} of a hand stronger than {$hand}.
quatre21-why-ahead = Why: these dice already beat {$hand}, and another throw could spoil them.
quatre21-why-not-last = Why: these dice beat {$hand}, so they will not be the worst of the round.
quatre21-why-hard-to-beat =
    Why: stopping leaves the others {$throws ->
        [1] 1 throw
       *[other] {$throws} throws
    }, in which each beats this hand with a chance of {$chance} at most.
quatre21-why-risk = Why: another throw would not gain more than it risks.
quatre21-why-part =
    Why: {$count ->
        [0] none of these dice belongs to 421.
        [1] that die belongs to 421, and the others do not help.
       *[other] those dice belong to 421, and the third does not help.
    }
