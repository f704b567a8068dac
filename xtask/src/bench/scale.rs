//! The whole program at ten times the usual size, and on each side of its stated limits.

use super::dice::built_program;
use super::duration;
use super::peers::Peers;
use anyhow::ensure;
use std::path::Path;

/// A command line, in which `FILE` holds the text.
type Run = (String, String);
type Sized = fn(usize) -> Run;

fn line(words: String) -> Run {
    (words, String::new())
}

fn program(text: String) -> Run {
    ("run FILE --view summary".to_owned(), text)
}

fn table(rows: usize, columns: usize) -> Run {
    let row = |number: usize| {
        format!("w{number},{}d{}{}\n", 1 + number % 4, 4 + number % 9, ",".repeat(columns - 2))
    };
    (
        "weapons --file FILE --csv".to_owned(),
        format!("Name,Damage{}\n", ",".repeat(columns - 2))
            + &(0..rows).map(row).collect::<String>(),
    )
}

const ONE_BOX: &str = "[[box]]\nname='b'\ndice='all'\n";

fn sheet(boxes: usize) -> Run {
    let needs = |index: usize| {
        if index < 6 {
            format!("face={}", index + 1)
        } else {
            format!("alike=[{}]\ndice='all'", 1 + index % 5)
        }
    };
    let boxes: String =
        (0..boxes).map(|index| format!("[[box]]\nname='b{index}'\n{}\n", needs(index))).collect();
    (
        "yams solve --rules FILE".to_owned(),
        "version=1\n[bonus]\nthreshold=63\npoints=35\n".to_owned() + &boxes,
    )
}

/// With so many bytes in all.
fn padded((words, text): Run, bytes: usize) -> Run {
    (words, text.clone() + &"\n".repeat(bytes - text.len()))
}

const LIMITS: [(&str, usize, Sized); 31] = [
    ("Bytes of a roll", 100_000, |n| line(format!("{}1", "0".repeat(n - 1)))),
    ("Nesting of a roll", 100, |n| line(format!("{}d6{}", "(".repeat(n), ")".repeat(n)))),
    ("Modifiers on a term", 100, |n| line(format!("d6{}", "min1".repeat(n)))),
    ("Rolls in a request", 1000, |n| line(format!("d(n) --for n=1..{n} --view summary"))),
    ("Dice in a real throw", 1_000_000, |n| line(format!("roll {n}d6"))),
    ("Real throws", 10_000_000, |n| line(format!("roll d6 --times {n}"))),
    ("Lines in a plot", 24, |n| line(format!("(n)d6 --for n=1..{n} --plot FILE.svg"))),
    ("Bytes of a program", 1_000_000, |n| padded(program("output 1".to_owned()), n)),
    ("Nesting of a program", 100, |n| {
        program(format!("output {}1{}", "(".repeat(n), ")".repeat(n)))
    }),
    ("Calls under way", 100_000, |n| {
        program(format!(
            "set \"maximum function depth\" to 999999 function: f N:n {{ if N {{ result: 1 + [f N-1] }} result: 0 }} output [f {}]",
            n - 1
        ))
    }),
    ("A sequence", 10_000_000, |n| program(format!("output #{{1..{n}}}"))),
    ("Outputs", 10_000, |n| program(format!("loop N over {{1..{n}}} {{ output N }}"))),
    ("Bytes of a table", 20 << 20, |n| padded(table(1, 2), n)),
    ("Rows of a table", 100_000, |n| table(n, 2)),
    ("Cells of a table", 3_000_000, |n| table(n.div_ceil(500) - 1, 500)),
    ("Nesting of a table", 100, |n| {
        let groups = n - 2;
        let text = "{\"all\":".repeat(groups) + r#"{"damage":"d6"}"# + &"}".repeat(groups);
        ("weapons --file FILE".to_owned(), text)
    }),
    ("Models", 10_000, |n| line(format!("weapons 2d6 --hp 3 --models {n}"))),
    ("Hit points", 10_000_000, |n| line(format!("weapons 2d6 --hp {n}"))),
    ("Attacks a round", 1000, |n| line(format!("weapons d6 --attacks {n}"))),
    ("Armour classes", 200, |n| line(format!("weapons d6 d8 --ac 1..{n}"))),
    ("Rounds listed", 1000, |n| line(format!("weapons d6 --hp 50 --rounds {n}"))),
    ("Throws of 421", 100, |n| line(format!("421 odds --throws {n}"))),
    ("The pot", 61, |n| {
        line(format!(
            "421 advise --dice 654 --rerolls 2 --tokens 9 --value-421 1 --charge-throws 3 --pot {n}"
        ))
    }),
    ("Players", 6, |n| line(format!("yams play --players {n}"))),
    ("Points for a box", 255, |n| {
        ("yams solve --rules FILE".to_owned(), format!("version=1\n[[box]]\nname='b'\npoints={n}"))
    }),
    ("Whole numbers, in bits", 63, |n| line(format!("{}", (1_u128 << n) - 1))),
    ("Boxes of a sheet", 18, sheet),
    ("Columns of a pad", 8, |n| {
        let columns = String::from_iter((0..n).map(|at| format!("[[column]]\nname='c{at}'\n")));
        ("yams blank --rules FILE".to_owned(), format!("version=2\n{ONE_BOX}{columns}"))
    }),
    ("Boxes above another", 4, |n| {
        let above = |at| format!("[[box]]\nname='b{at}'\ndice='all'\nabove='b'\n");
        let boxes = String::from_iter((0..n).map(above));
        ("yams blank --rules FILE".to_owned(), format!("version=2\n{ONE_BOX}{boxes}"))
    }),
    ("An aim", 100_000, |n| line(format!("yams solve --aim {n}"))),
    ("Bytes of a rule file", 64 << 10, |n| padded(sheet(6), n)),
];

const GROWTH: [(&str, usize, Sized); 12] = [
    ("A duel at N hit points", 2000, |n| line(format!("duel 1d8+3 2d6+1 --ac 14 --hp {n}"))),
    ("`Nd6`", 1000, |n| line(format!("{n}d6"))),
    ("`Nd6`, rounded", 1_000_000, |n| line(format!("{n}d6"))),
    ("`Nd6dl1`, rounded", 5000, |n| line(format!("{n}d6dl1"))),
    ("N attacks a round", 100, |n| line(format!("weapons 2d6+3 --ac 15 --attacks {n}"))),
    ("`Nd100`", 100, |n| line(format!("{n}d100"))),
    ("`Nd20`, keeping half", 100, |n| line(format!("{n}d20kh{}", n / 2))),
    ("`Nd6!`", 20, |n| line(format!("{n}d6!"))),
    ("An AnyDice function that counts in `Nd10`", 20, |n| {
        program(format!("function: f R:s {{ result: (R >= 7) - (R = 1) }} output [f {n}d10]"))
    }),
    ("A table of N weapons", 1000, |n| table(n, 2)),
    ("Rounds to kill N hit points", 1000, |n| {
        line(format!("weapons 2d6+3 --hit-chance 65% --hp {n}"))
    }),
    ("N games of 421", 100_000_000, |n| line(format!("421 simulate --threads 1 --games {n}"))),
];

/// The exit status, and the time and peak memory in words, under caps of 2 GB and 20 s.
fn capped(peers: &Peers, program: &Path, (words, text): Run) -> anyhow::Result<(String, String)> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("input").to_string_lossy().into_owned();
    std::fs::write(&file, text)?;
    let (program, words) = (program.to_string_lossy(), words.replace("FILE", &file));
    let shell = [
        "memory",
        "sh",
        "-c",
        "ulimit -v 2000000; ulimit -t 20; exec \"$@\" 2>/dev/null",
        "sh",
        &program,
    ];
    let (seconds, answers) =
        peers.run(&shell.into_iter().chain(words.split(' ')).collect::<Vec<_>>(), "")?;
    Ok((answers[1].clone(), format!("{}, {} MB", duration(seconds), answers[0])))
}

pub fn limits() -> anyhow::Result<()> {
    let (peers, program, mut all_hold) = (Peers::install()?, built_program()?, true);
    println!("| Limit | Size | At it | One over |\n|---|--:|--:|--:|");
    for (name, limit, run) in LIMITS {
        let (under, over) =
            (capped(&peers, &program, run(limit))?, capped(&peers, &program, run(limit + 1))?);
        println!(
            "| {name} | {limit} | status {}, {} | status {}, {} |",
            under.0, under.1, over.0, over.1
        );
        all_hold &= under.0 == "0" && over.0 == "2";
    }
    ensure!(all_hold, "a limit is not where it is stated to be");
    Ok(())
}

pub fn growth() -> anyhow::Result<()> {
    let (peers, program) = (Peers::install()?, built_program()?);
    println!("| Job | N | At N | At 10 N |\n|---|--:|--:|--:|");
    for (name, usual, run) in GROWTH {
        let (small, large) =
            (capped(&peers, &program, run(usual))?, capped(&peers, &program, run(10 * usual))?);
        ensure!(small.0 == "0" && large.0 == "0", "{name} failed");
        println!("| {name} | {usual} | {} | {} |", small.1, large.1);
    }
    Ok(())
}
