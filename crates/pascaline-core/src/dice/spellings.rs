//! Spellings that people bring from elsewhere, and AnyDice's for them.

use crate::input::rewritten;
use pascaline_lang::anydice::Program;

const LONGEST_LINE: usize = 200;
const REWRITES: &[(&str, &str)] = &[
    (r"^(\s*)(?:#|//) +(.*)", r"$1\ $2 \"),
    (r"'([^']*)'", "\"$1\""),
    (r#"^(\s*output [^"]*[^"\s]) +(named +)?(".*")"#, "$1 named $3"),
    (r"named +named", "named"),
    (r"\b(\d*d\d+)kh?(\d+)", "[highest $2 of $1]"),
    (r"\b(\d*d\d+)kl(\d+)", "[lowest $2 of $1]"),
    (r"\b(\d*)(d\d+)!($|[^=])", "${1}d[explode $2]$3"),
    (r"\bmax\(([^(),]+), *([^(),]+)\)", "[highest of $1 and $2]"),
    (r"\bmin\(([^(),]+), *([^(),]+)\)", "[lowest of $1 and $2]"),
    (r"\bmax\((\d+d\d+)\)", "[highest 1 of $1]"),
    (r"\bmin\((\d+d\d+)\)", "[lowest 1 of $1]"),
    (r"\babs\(([^()]+)\)", "[absolute $1]"),
    (r"(output|:) +((?:highest|lowest|middle|explode|count) [^\[\]]*?)( named .*)?$", "$1 [$2]$3"),
    (r"d%", "d100"),
    (r"(\d|\b)dF\b", "${1}d{-1..1}"),
    (r"(\d)\(", "$1*("),
    (r"\breturn\b:?", "result:"),
    (r"\b(elif|elseif)\b", "else if"),
    (r"\b(loop +[A-Z_]+) +(?:in|from|=) ", "$1 over "),
    (r"\bover +(\w+\.\.\w+)", "over {$1}"),
];

/// Rewrites the line that holds the byte `at`, if the program can then be read beyond it.
pub fn respelled(source: &str, at: usize) -> Option<String> {
    let start = source.get(..at)?.rfind('\n').map_or(0, |before| before + 1);
    let line = source[start..].lines().next().filter(|line| line.len() <= LONGEST_LINE)?;
    let ours = rewritten(line, REWRITES, false)?;
    let corrected = [&source[..start], &ours, &source[start + line.len()..]].concat();
    let is_sound =
        Program::parse(&corrected).err().is_none_or(|error| error.span.start > start + ours.len());
    (is_sound && !ours.split_whitespace().eq(line.split_whitespace())).then_some(ours)
}

#[test]
fn spellings_are_recognised() {
    for (theirs, ours) in [
        ("output highest 3 of 4d6", "output [highest 3 of 4d6]"),
        ("output max(d6,d8) 'best'", "output [highest of d6 and d8] named \"best\""),
        ("output 4d6kh3 + 2d6! + 4dF", "output [highest 3 of 4d6] + 2d[explode d6] + 4d{-1..1}"),
        ("loop N over 1..3 { output 2(d%+N) }", "loop N over {1..3} { output 2*(d100+N) }"),
        (
            "function: f { if 0 { return 1 } elif 1 { return 2 } }",
            "function: f { if 0 { result: 1 } else if 1 { result: 2 } }",
        ),
    ] {
        assert_eq!(respelled(&format!("output 1\n{theirs}"), 10).as_deref(), Some(ours));
    }
    assert_eq!(respelled("output X  named \"a\"", 7), None);
}
