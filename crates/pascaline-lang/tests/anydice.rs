//! AnyDice programs through the public interface: what the plain interpreter cannot witness, since
//! it shares the parser and knows nothing of names, warnings, places or limits.

use pascaline_dice::{Budget, Error as Engine, RBig};
use pascaline_lang::anydice::{Error, ErrorKind, Expected, Program, Run, WarningKind};

fn try_run(source: &str, budget: &Budget) -> Result<Run, Error> {
    Program::parse(source)?.run(budget, 2)
}

fn run(source: &str) -> Run {
    try_run(source, &Budget::default()).unwrap_or_else(|error| panic!("{error}: {source}"))
}

fn mean(source: &str) -> RBig {
    run(source).outputs[0].distribution.as_ref().unwrap().mean()
}

#[test]
fn the_grammar_is_that_of_anydice() {
    for (expression, expected) in [
        ("-3^2", "9"),
        ("#5d8", "9/2"),
        ("2^3^2", "64"),
        ("1 | 0 & 0", "0"),
        ("1 + 2@345 * 2", "9"),
        ("2d2d2", "9/2"),
        ("3 > 2 > 1", "0"),
        ("#{7. .8:2, 0}", "5"),
        ("NdN", "3"),
        ("[highest\\ a comment \\of 1 +1and 0]", "2"),
        ("[if N then 5 {1}]", "7"),
        ("0^d{-1} / 2^62", "-2"),
    ] {
        let source = format!("N:2function:if A then B C:s{{result:A+B}}output {expression}");
        assert_eq!(mean(&source).to_string(), expected, "{expression}");
    }
}

#[test]
fn a_number_beyond_32_bits_is_never_cut() {
    let functions = r#"function: pick P:n of R:s { result: P@R }
        function: count F:n of R:s { result: R + 0 - R + (R = F) }"#;
    for (program, expected) in [
        ("output 4294967297@{7}", "0"),
        ("output 4294967297@7", "0"),
        ("output -4294967295@{7}", "0"),
        ("output 4294967297@2d6", "0"),
        ("output 4294967297@4294967298d{7}", "7"),
        ("output [pick 4294967297 of 2d6]", "0"),
        (r#"set "position order" to "lowest first" output [pick 4294967297 of 2d6]"#, "0"),
        ("output [count 4294967297 of 2d6]", "0"),
    ] {
        assert_eq!(mean(&format!("{functions} {program}")).to_string(), expected, "{program}");
    }
    for source in ["output {1..4294967297}", "output {7:4294967297}"] {
        let error = try_run(source, &Budget::default()).unwrap_err();
        assert_eq!(error.kind, ErrorKind::SequenceTooLong, "{source}");
    }
}

#[test]
fn names_show_variables() {
    let source = r#"A: -3  B: {1}  C: 3d8  D: -3d8  E: d0  F: d{}  G: 3d(2d4)  H: 1d(2d4)
        output 1 named "[A] [B] [C] [D] [E] [F] [G] [H] [a] [] [[A]" output {}"#;
    let outputs = run(source).outputs;
    assert_eq!(outputs[0].name, "-3 {?} 3d8 -3d8 d{0..0} d{} 3d{?} 2d4 [a] [] [-3");
    assert_eq!((&*outputs[1].name, &outputs[1].distribution), ("output 2", &None));
}

#[test]
fn a_forum_post_runs_as_the_clean_program() {
    let clean = "set \"explode depth\" to 3\nN: 2\noutput [explode d4] - N named \"a [N]\"\n";
    for (opening, closing) in [("“", "”"), ("\"", "”"), ("«\u{a0}", "\u{202f}»")] {
        let quoted =
            clean.replace(" \"", &format!(" {opening}")).replace("h\"", &format!("h{closing}"));
        let post = quoted.replace("]\"", &format!("]{closing}")).replace(' ', "\u{a0}");
        let post = format!("\u{feff}{}", post.replace('\n', "\r\n").replace('-', "–"));
        assert_eq!(run(&post).outputs, run(clean).outputs, "{post}");
    }
    assert_eq!(run("output 1 named \"a “b” c\"").outputs[0].name, "a “b” c");
}

#[test]
fn errors_have_a_kind_a_place_and_a_mend() {
    use ErrorKind::*;
    let statement = Expected(self::Expected::Statement);
    for (source, kind, place, mend) in [
        ("d6 + 4", LoneExpression, "d6 + 4", Some("output d6 + 4")),
        ("function: f { 2d6 }", LoneExpression, "2d6", Some("result: 2d6")),
        ("X = 3", LoneExpression, "X = 3", Some("X: 3")),
        ("Output 3", statement, "Output", Some("output")),
        ("ouput 3", statement, "ouput", Some("output")),
        ("bonus: 3", statement, "bonus", Some("BONUS")),
        ("output 3D6", statement, "D", Some("d")),
        ("output 1 == 2", Expected(self::Expected::Value), "==", Some("=")),
        ("output (1", OpenBracket, "(", None),
        ("output [highest 3 of 4d6\noutput [absolute d6]", OpenBracket, "[", None),
        ("function: f { if [g 1 { result: 1 } }", OpenBracket, "[", None),
        ("output d{1, 2 named \"a\"", OpenBracket, "{", None),
        ("output 1 named “a\noutput 2 named \"b\"", OpenString, "“", None),
        ("output min(2d20)", BareWord, "min", None),
        ("X: 1 output x", Expected(self::Expected::Value), "x", Some("X")),
        ("output legacy \"4d6h3\"", Legacy, "legacy", None),
        ("loop N in {3..5} {}", Expected(self::Expected::Text("over")), "in", Some("over")),
        ("output [e 9999d9999d9999]", UnknownFunction, "[e 9999d9999d9999]", None),
        ("output 1 \\ open", OpenComment, "\\", None),
        ("output 9223372036854775808", NumberTooLarge, "9223372036854775808", None),
        ("legacy \"4d6h3\"", Legacy, "legacy", None),
        ("function: f { output 1 }", InsideFunction, "output", None),
        ("result: 1", OutsideFunction, "result", None),
        ("function: f { result: 1 X: 2 }", AfterResult, "X", None),
        (
            "set \"explode dept\" to 1",
            UnknownSetting,
            "\"explode dept\"",
            Some("\"explode depth\""),
        ),
        ("set \"explode depth\" to 1 - 1", BadDepth, "1 - 1", None),
        ("set \"position order\" to \"up\"", BadOrder, "\"up\"", None),
        ("BONUS: 1 output BONUS + BONSU * 2", UnknownVariable, "BONSU", Some("BONUS")),
        ("output 1 named \"a [X]\"", UnknownVariable, "X", None),
        (
            "output [higest 3 of 4d6]",
            UnknownFunction,
            "[higest 3 of 4d6]",
            Some("[highest NUMBER of DICE]"),
        ),
        ("output [f] function: f {}", NotYetDefined, "[f]", None),
        ("if d6 > 3 { output 1 }", DiceAsCondition, "d6 > 3", None),
        ("if {1} { output 1 }", SequenceAsCondition, "{1}", None),
        ("loop N over 3 {}", NotASequence, "3", None),
        ("output d2@3d6", DiceAsNumber, "d2@3d6", None),
        ("output 1 + 2^-1", NegativePower, "2^-1", None),
        ("output 2^63", Engine(self::Engine::Overflow), "2^63", None),
        ("X: 1", NoOutput, "", None),
    ] {
        let error = try_run(source, &Budget::default()).unwrap_err();
        assert_eq!((error.kind, &source[error.span], error.mend.as_deref()), (kind, place, mend));
    }
}

#[test]
fn an_error_comes_with_its_calls_from_any_thread() {
    let source = "function: inner R:s { if R + 0 = 9 { result: X } result: 1 }
        function: outer { result: [inner 9d12] }  output [outer]";
    let error = try_run(source, &Budget::default()).unwrap_err();
    let calls: Vec<_> = error.calls.into_iter().map(|span| &source[span]).collect();
    assert_eq!((&source[error.span], calls), ("X", vec!["[inner 9d12]", "[outer]"]));
}

#[test]
fn differences_and_cuts_are_warned_of() {
    use WarningKind::*;
    for (source, expected) in [
        ("function: f { result: 1 + [f] } output [f]", vec![(DepthLimit(10), "[f]")]),
        ("function: f N:n { if N > 1 { result: N } } output [f d3]", vec![(DroppedRuns, "f N:n")]),
        ("function: f N:n { if N > 1 { result: N } result: d{} } output [f d3]", vec![]),
        ("function: f {} output [f]", vec![(NoResult, "f")]),
        (
            "T: 0 function: f R:s { T: T + 1 result: T } output [f 2d3]",
            vec![(CarriedVariable, "T")],
        ),
        (
            "function: f N:n K:n { K: K + N result: K } output [f d3 1]",
            vec![(CarriedVariable, "K")],
        ),
        ("T: 0 function: f N:n { T: N N: T + 1 result: N } output [f d3]", vec![]),
        ("output d6 <= {1, 2}", vec![(DiceAtMostSequence, "d6 <= {1, 2}")]),
        ("function: f N:n { result: 1 } output [f d{}]", vec![(EmptyDieRolled, "[f d{}]")]),
    ] {
        let warnings = run(source).warnings.into_iter().map(|one| (one.kind, &source[one.span]));
        assert_eq!(warnings.collect::<Vec<_>>(), expected, "{source}");
    }
}

#[test]
fn fractions_that_keep_doubling_are_rounded_within_the_stated_bound() {
    let program = |times| {
        format!(
            "function: both A:n B:n {{ result: A & B }}
             function: given A:n B:n {{ if A | B {{ result: A }} result: d{{}} }}
             X: d1000 > 1  loop I over {{1..{times}}} {{ X: [both X X] }}
             output [given X (d3 = 1)]"
        )
    };
    for (times, is_rounded) in [(8, false), (12, true)] {
        let both = (RBig::from(999) / RBig::from(1000)).pow(1 << times);
        let exact = &both / (&both + (RBig::ONE - &both) / RBig::from(3));
        let Run { outputs, warnings, .. } = run(&program(times));
        let error = outputs[0].distribution.as_ref().unwrap().mean() - exact;
        assert!(error.sqr() <= RBig::try_from(outputs[0].error_bound).unwrap().sqr());
        assert!(outputs[0].error_bound < 1e-270);
        assert_eq!(warnings.iter().any(|one| one.kind == WarningKind::Rounded), is_rounded);
        assert_eq!(error.is_zero(), !is_rounded);
    }
    assert!(run(&program(200)).outputs[0].error_bound < 1e-200);
    let long = run("X: 0 loop I over {1..3000} { X: [lowest of X + d11 and 2] } output X * 9000d6");
    assert_eq!(long.outputs[0].error_bound, 0.0);
}

#[test]
fn calls_are_remembered() {
    let source = r#"set "maximum function depth" to 100
        function: fib N:n { if N < 2 { result: N } result: [fib N - 1] + [fib N - 2] }
        output [fib 90]"#;
    assert_eq!(mean(source).to_string(), "2880067194370816120");
}

/// On a stack a quarter the size of an ordinary thread's.
#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn what_has_no_end_meets_a_limit() {
    use ErrorKind::*;
    let deep = "set \"maximum function depth\" to 999999999 ";
    let work = Engine(self::Engine::TooMuchWork);
    let cases = [
        (format!("{deep}function: f {{ result: 1 + [f] }} output [f]"), Err(CallsTooDeep)),
        (format!("{deep}function: f N:n {{ result: [f d2] }} output [f 1]"), Err(CallsTooDeep)),
        ("output {1..999999999999}".into(), Err(SequenceTooLong)),
        ("X: {1} loop I over {1..99} { X: {X, X} }".into(), Err(SequenceTooLong)),
        ("output {1..9:999999999999999999}".into(), Err(SequenceTooLong)),
        ("output 999999999d999999".into(), Err(work)),
        (
            "function: f R:s { result: R } output [f 999999999999d1]".into(),
            Err(Engine(self::Engine::TooMuchMemory)),
        ),
        ("set \"explode depth\" to 999999999999 output [explode d6]".into(), Err(work)),
        ("loop A over {1..9999999} { loop B over {1..9999999} {} }".into(), Err(work)),
        ("loop A over {1..9999999} { output A }".into(), Err(TooManyOutputs)),
        (" ".repeat(Program::LONGEST + 1), Err(TooLong)),
        (format!("output {}1", "-".repeat(100_000)), Err(TooDeep)),
        (format!("output {}", "[f {(".repeat(10_000)), Err(TooDeep)),
        ("if 1 {".repeat(10_000), Err(TooDeep)),
        (format!("output {}1{}", "0|0=0+0*1^1@1d(".repeat(100), ")".repeat(100)), Ok(())),
        (format!("output 1{}", " + 1".repeat(100_000)), Ok(())),
        (format!("{} {{ output 1 }}", "if 0 {} else ".repeat(50_000)), Ok(())),
    ];
    let check = move || {
        for (source, expected) in cases {
            let run = try_run(&source, &Budget::new(1_000_000_000, Budget::DEFAULT_MEMORY));
            assert_eq!(run.map(drop).map_err(|error| error.kind), expected, "{source:.60}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn a_run_can_be_cancelled() {
    let budget = Budget::new(u64::MAX, Budget::DEFAULT_MEMORY);
    let source = "function: f R:s { result: R } output [f 60d10]";
    let error = std::thread::scope(|scope| {
        let running = scope.spawn(|| try_run(source, &budget));
        while budget.spent() < 10_000_000 && !running.is_finished() {
            std::thread::yield_now();
        }
        budget.cancel();
        running.join().unwrap().unwrap_err()
    });
    assert_eq!(error.kind, ErrorKind::Engine(Engine::Cancelled));
}
