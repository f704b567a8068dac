//! Whole games. Each expected value is worked out from the rules, or is a known result.

use pascaline_dice::Budget;
use pascaline_lang::{Error, ErrorKind, Odds, Roll, Rules, WarningKind};

fn odds(text: &str) -> Result<Odds, Error> {
    Roll::parse(text, &Rules::default())?.odds(&Budget::default())
}

fn mean(odds: &Odds) -> String {
    let mean = odds.estimate.mean();
    if mean.is_exact {
        mean.value.to_string()
    } else {
        format!("{:.9}", mean.value.to_f64().value())
    }
}

const COUPONS: &str = "let left(n) = if n == 0 then 0 else 1 + left(n - (d6 <= n)) in";

#[test]
fn means_are_exact_where_they_can_be() {
    let cases = [
        ("let deck = 3, best = 2, si = 1, round = 4 in deck + best + si + round", "10"),
        ("let max(a, b) = a * b in max(2, 3)", "6"),
        ("let first() = draw(2), draw(n) = 3 * n in first()", "6"),
        ("soit a = d6, b = d6 dans a + b >= 8 sachant que a == 4", "1/2"),
        ("si non d2 == 1 et 1 ou 0 alors taille(3d6) sinon 0", "3/2"),
        ("-7 % 3 + 10 * (7 mod -3)", "-18"),
        ("5 <= 2d6 <= 9", "2/3"),
        ("chance(12.5 %) + chance(1 - 1/4) + binomial(4, if d2 == 1 then 1/2 else 0)", "15/8"),
        ("chance(floor(7/2)/6)", "1/2"),
        ("d{0:70%, 2:30 %}", "3/5"),
        ("d{0:0.75, 4:0.2, 1:0.05}", "17/20"),
        ("let f(n) = count(draw(1, deck{a:(n), b:(4 - n)}), a) in f(1)", "1/4"),
        ("count({'Hit', \"hit\"}, 'HIT')", "2"),
        ("let f() = if d6 == 6 then 0 else not f() in f()", "5/11"),
        (&format!("{COUPONS} left(6) + 2 * left(3)"), "367/10"),
        (&format!("{COUPONS} left(6) == 6"), "5/324"),
        ("let f(n) = if n == 0 then 0 else d6! + f(n - 1) in f(2)", "42/5"),
        ("let f(n) = if n == 0 then 0 else 1 + f(n - 1) in f(100000)", "100000"),
        // A tie goes to the first option under which the game ends.
        ("let f() = let r = d6 in best(f(), r) in f()", "6"),
        ("let f() = worst(1 + f(), 10) in f()", "10"),
        // Floating point cannot tell these options apart.
        ("best(1 - chance(1/1000000000000000000), 1)", "1"),
        // The next have endless arguments, and then two calls at once.
        ("let f(n) = if n == 0 then 0 else n + f(binomial(2 * n, 0.1)) in f(1)", "1.250000000"),
        ("let f(n) = if d5 <= 3 then n else f(2 * n) in f(1) >= 4", "0.160000000"),
        ("let wait(n) = if d6 == 6 then n else wait(n + 1) in wait(1)", "6.000000000"),
        ("let f(n) = if d2 == 1 then n else abs(f(n + 1)) in f(1)", "2.000000000"),
        ("let f() = if d6 <= 2 then f() + f() else 1 in f()", "2.000000000"),
    ];
    for (text, expected) in cases {
        assert_eq!(
            mean(&odds(text).unwrap_or_else(|error| panic!("{text}: {error}"))),
            expected,
            "{text}"
        );
    }
}

#[test]
fn the_smaller_games_of_the_benchmark_have_their_known_means() {
    let games = [
        (include_str!("games/attrition.roll"), "1718071452659096719/2244741412001587200"),
        (include_str!("games/cancelling.roll"), "1300338837448345/257073640316928"),
        (include_str!("games/face-to-face-large.roll"), "5304038504479/10240000000000"),
        (include_str!("games/two-sets.roll"), "944324829/1000000000"),
        (include_str!("games/wildcards.roll"), "313425688167624075526/3237154832635047406115"),
    ];
    for (text, expected) in games {
        assert_eq!(mean(&odds(text).unwrap()), expected, "{text}");
    }
}

#[test]
fn a_game_too_large_for_fractions_is_rounded_and_keeps_an_exact_mean_of_turns() {
    let small = Budget::new(400_000_000, 1 << 28);
    let within = |text: &str| Roll::parse(text, &Rules::default()).unwrap().odds(&small).unwrap();
    let walk = within("let f(n) = if n == 0 or n == 20 then 0 else 1 + f(n + d{-1, 1}) in f(10)");
    assert!(walk.is_rounded && walk.error_bound > 0.0 && !walk.estimate.variance().is_exact);
    assert_eq!(mean(&walk), "100");
    let sum =
        Roll::parse("let f(n) = if n == 0 then 0 else d6 + f(n - 1) in f(150)", &Rules::default());
    let sum = sum.unwrap().odds(&Budget::new(1 << 32, 10 << 20)).unwrap();
    assert!((sum.estimate.mean().value.to_f64().value() - 525.0).abs() < 1e-9);
}

#[test]
fn a_large_duel_has_the_same_chance_in_floating_point_as_a_part_of_a_sum() {
    let pig = include_str!("games/pig.roll").replace("100", "56");
    let [alone, shifted] = [pig.clone(), pig + " + 5"].map(|text| {
        let roll = Roll::parse(&text, &Rules::default()).unwrap();
        roll.odds(&Budget::new(1_000_000_000, 1 << 28)).unwrap()
    });
    assert!(alone.is_rounded && shifted.is_rounded);
    let gap = shifted.estimate.mean().value - alone.estimate.mean().value;
    assert!((gap.to_f64().value() - 5.0).abs() < 1e-11);
}

#[test]
fn labels_tuples_and_symbols_are_listed_in_order() {
    let cases = [
        (
            "if d2 == 1 then 'Late: #1' else if d2 == 1 then \"early\" else 'late: #1'",
            "Late: #1|early",
            "",
        ),
        ("if d2 == 1 then « l'épée » else d2", "1|2|l'épée", ""),
        ("d{oui, non}", "oui|non", ""),
        ("d{hit+surge, 2*hit, blank}", "(0, 0, 1)|(1, 1, 0)|(2, 0, 0)", "hit|surge|blank"),
        ("let a = d2 in (a, a == 1)", "(1, 1)|(2, 0)", "a|a == 1"),
    ];
    for (text, values, parts) in cases {
        let odds = odds(text).unwrap();
        let found: Vec<_> = odds.values.iter().map(ToString::to_string).collect();
        assert_eq!((&*found.join("|"), &*odds.parts.join("|")), (values, parts), "{text}");
    }
}

#[test]
fn a_fault_has_its_place_and_its_calls() {
    use ErrorKind::*;
    let cases = [
        ("let f(n) = f(n) in f(1)", MayNeverEnd, "f(n)", "f(1)"),
        ("let f() = best(1 + f(), 0) in f()", MayNeverEnd, "f()", "f()"),
        ("let f() = if d6 <= 4 then f() and f() else 1 in f()", MayNeverEnd, "f()", "f()"),
        ("d6 given d6 > 6", NeverHolds, "d6 > 6", ""),
        (
            "let f(p) = draw(3, p), g(n) = if n then g(n - 1) else f({1, 2}) in g(1)",
            TooFewCards { drawn: 3, held: 2 },
            "draw(3, p)",
            "f({2, 1}) g(0) g(1)",
        ),
        ("count(2d{land, spell}, lnad)", UnknownSymbol, "lnad", ""),
        ("let f() = if d6 == 6 then 'a' else 1 + f() in f()", NotANumber, "1 + f()", "f()"),
        ("2d{a, b} == a", NotOneValue, "2d{a, b} == a", ""),
        ("best('a', 1)", OptionHasNoMean, "best('a', 1)", ""),
        ("best(k in 3..1, k)", NoOption, "best(k in 3..1, k)", ""),
        ("best(3d6)", OneOption, "best(3d6)", ""),
        ("chance(30)", NotAChance, "chance(30)", ""),
        ("let f(a) = a in f(1, 2)", Arguments(1), "f(1, 2)", ""),
        ("let f() = 1, f() = 2 in f()", NamedTwice, "f", ""),
        ("let f() = g(), x = f(), g() = x in x", NamedTooLate, "f()", ""),
        ("1 + (d6 given d6 > 2)", MisplacedCondition, "given", ""),
        ("let (a, b) = d6 in a", NotATuple(2), "d6", ""),
        ("if d2 == 1 then (1, 2) else 3", UnlikeResults, "if d2 == 1 then (1, 2) else 3", ""),
        ("deck{a+b}", CardOfSeveralSymbols, "a+b", ""),
        ("if d2 == 1 then \"a else 2", OpenLabel, "\"", ""),
    ];
    for (text, kind, place, calls) in cases {
        let error = odds(text).unwrap_err();
        assert_eq!(
            (error.kind, &text[error.span], &*error.calls.join(" ")),
            (kind, place, calls),
            "{text}"
        );
    }
}

#[test]
fn a_throw_that_notes_too_much_meets_the_limit_on_memory() {
    let text = "let f(n) = if n == 0 then best(1, 2) else f(n - 1) + f(n - 1) in f(40)";
    let roll = Roll::parse(text, &Rules::default()).unwrap();
    let error = roll.throw(&mut || 0, &Budget::new(1 << 40, 1 << 24)).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Engine(pascaline_dice::Error::TooMuchMemory));
}

#[test]
fn what_may_not_be_meant_gets_a_warning() {
    let cases = [
        ("beats(2d6 + d8, 3d6)", WarningKind::AddsPools),
        ("sets(5d6) == {3, 2}", WarningKind::PoolIsItsSum),
        ("count(6, 3d6)", WarningKind::PoolComesFirst),
        ("2d6 given d6 > 3", WarningKind::IdleCondition),
        ("d{0:0,7, 1:0,3}", WarningKind::DecimalComma),
        ("count(3d{hit, miss}, 'hti')", WarningKind::LoneLabel),
        ("let f() = if d3 <= 2 then 1 else 2 * f() in f()", WarningKind::HeavyTail),
        ("let p = 1/3 in chance(p)", WarningKind::QuotientIsZero),
        ("let f() = if d2 == 1 then 2 * f() else 1 in f()", WarningKind::HeavyTail),
    ];
    for (text, kind) in cases {
        let kinds: Vec<_> =
            odds(text).unwrap().warnings.iter().map(|warning| warning.kind).collect();
        assert_eq!(kinds, [kind], "{text}");
    }
}

#[test]
fn a_list_ends_each_roll_at_the_line_that_completes_it() {
    let cases = [
        ("A: 2d6\n\nlet twice(n) = 2 * n\nB: twice(d6)\n-1", "A=7 B=7 =-1"),
        (
            "# Note: one\nd6 # DC: 15\n  + 1 # more: 2\nSword #2: 3 +\n4\n5 # DC: 15",
            "=9/2 Sword #2=7 =5",
        ),
        ("let f(n) = # why: so\n  n + 1\nin f(1)\nif 0 then 1\nelse 2\nd6\ngiven 1", "=2 =2 =7/2"),
        (
            "  d4\n  d6\nL'épée d'or: 1\n6\" blade: 2\nIn melee: 3",
            "=5/2 =7/2 L'épée d'or=1 6\" blade=2 In melee=3",
        ),
        ("Axe(+1) #2: 1\n2 #3: 4\nlet f(n) = n\nf(5) # like: d6", "Axe(+1) #2=1 2 #3=4 =5"),
        ("let f() = 1\nf()\nlet f() = 2\nf()", "=1 =2"),
    ];
    for (text, expected) in cases {
        for ending in ["\n", "\r\n", "\r"] {
            let rolls = Roll::parse_list(&text.replace('\n', ending), &Rules::default()).unwrap();
            let shown = |roll: &Roll| {
                format!(
                    "{}={}",
                    roll.name().unwrap_or(""),
                    mean(&roll.odds(&Budget::default()).unwrap())
                )
            };
            assert_eq!(rolls.iter().map(shown).collect::<Vec<_>>().join(" "), expected, "{text}");
        }
    }
}
