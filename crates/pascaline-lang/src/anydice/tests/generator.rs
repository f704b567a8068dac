//! Random programs, from a grammar that mostly keeps to the right types.
//!
//! `A` and `B` hold numbers, `R` and `S` sequences, and `P` dice, as globals or as parameters.

use rand::Rng;
use rand::seq::IndexedRandom;

/// In a template, `%` and a letter stand for a pick from these. The first `simple` templates of a
/// list do not nest.
#[rustfmt::skip]
fn templates(kind: char) -> (usize, &'static [&'static str]) {
    match kind {
        'k' => (8, &["-1", "0", "1", "1", "2", "2", "3", "4"]),
        'c' => (6, &["=", "!=", "<", "<=", ">", ">="]),
        'o' => (9, &["+", "+", "+", "-", "-", "*", "/", "&", "|"]),
        'r' => (3, &["R", "R", "S"]),
        'e' => (2, &["highest", "lowest"]),
        'n' => (7, &[
            "%k", "A", "B", "(%k@%r)", "(%r %c %k)", "(%k %c %r)", "((#%r)@%r)",
            "(%n %o %n)", "(%n %c %n)", "(%s %o %n)", "(%s %c %n)", "(%s %c %s)", "(%n@%s)",
            "(%s@%s)", "(%n@(%n * 37))", "(#%v)", "(!%n)", "(-%s)", "(%n ^ %k)", "(%r %c %k@%r)",
            "[count %s in %s]", "[count %n in %r]", "[%s contains %n]", "[%e of %n and %s]",
            "[absolute %n]", "[maximum of %d]", "[help %n]",
        ]),
        's' => (6, &[
            "%r", "%r", "%r", "{%k..%k}", "{%k, %k, %k}", "{}",
            "{%n..%n}", "{%s, %n}", "{%v:%k, %k..%n:%k}", "[sort %s]", "[reverse %s]", "{%d}",
        ]),
        'p' => (9, &[
            "d4", "2d3", "3d4", "4d3", "5d4", "2d6", "3d{-1, 0, 0, 3}", "4d{1, 2, 2, 5, 9}", "P",
            "(%k d %k)", "(3d %d)",
        ]),
        'd' => (4, &[
            "%p", "d2", "d3", "P",
            "(%v d %v)", "(d %s)", "(%d %o %v)", "(%v %o %d)", "(%d %c %v)", "(%v %c %d)", "(-%d)",
            "(!%d)", "(%n@%p)", "(%s@%p)", "(%d ^ %k)", "[%e %v of %p]", "[middle %n of %p]",
            "[%e %n of %d and %d]", "[%e %k of d2 and %d and d3]", "[explode %d]", "[absolute %d]",
            "[count %v in %d]", "[%d contains %v]", "[%e of %d and %v]", "[sort %d]", "(d{} %o %v)",
            "(%v %o d{})", "%f", "%f", "%f",
        ]),
        'v' => (4, &["%n", "%n", "%s", "%d"]),
        'f' => (4, &[
            "[one %v]", "[roll %p]", "[roll %r]", "[two d2 and %r]", "[two %v and %v]", "[any %v]",
        ]),
        'x' => (5, &[
            "A: %n", "B: %n", "B: B + %n", "S: %s", "P: %d",
            "C: %n if %n { C: C + A } B: C", "R: %s", "if %n { %b }", "if %n %c %n { %b } else { %b }",
            "if %n { %b } else if %n { %b } else { %b }", "loop A over %s { %b }",
            "loop B over {1..#%r} { A: A + (B@%r %c %n) }",
        ]),
        'b' => (5, &["%x", "%x %x", "%x result: %n", "result: %v", "result: %f"]),
        'B' => (6, &[
            "result: %n", "%x result: %n", "%x %x result: %n + B", "%x result: %v", "%b",
            "%x result: %n + %f",
        ]),
        'z' => (8, &[
            r#"set "position order" to "lowest first""#, r#"set "position order" to "highest first""#,
            r#"set "explode depth" to 1"#, r#"set "maximum function depth" to 3"#,
            "A: %n", "S: %s", "function: one A:n { %B }", "function: help A:n { result: A %o %n }",
        ]),
        _ => unreachable!("{kind}"),
    }
}

fn fill(template: &str, depth: u32, random: &mut impl Rng) -> String {
    let mut pieces = template.split('%');
    let mut text = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (simple, all) = templates(piece.chars().next().unwrap());
        let choices = if depth == 0 || random.random_bool(0.3) { &all[..simple] } else { all };
        text += &fill(choices.choose(random).unwrap(), depth.saturating_sub(1), random);
        text += &piece[1..];
    }
    text
}

pub fn program(random: &mut impl Rng) -> String {
    let outputs = [
        "output %d output %v",
        "output [roll %p]",
        "output [roll %p]",
        "output [two %d and %p]",
        "output [both %p and %p]",
        "output [both 3d4 and 3d5]",
        "loop B over {1, 2} { output [one d3] %z output [roll 3d3] }",
    ];
    let template = format!(
        r#"set "maximum function depth" to 2
        A: 1  B: 2  R: {{3, 1}}  S: {{2, 2, 4}}  P: 2d2
        function: help A:n {{ result: A + %k@%r + B }}
        function: one A:n {{ %B }}
        function: roll R:s {{ %B }}
        function: two B:n and S:s {{ %B }}
        function: both R:s and S:s {{ %B }}
        function: any P:d {{ %B }}
        %z %z {}"#,
        outputs.choose(random).unwrap()
    );
    fill(&template, random.random_range(2..5), random)
}
