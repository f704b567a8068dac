//! Real throws for people: a line each, and a legend.

use super::Throws;
use crate::dice::reading;
use crate::say;
use crate::terminal::{BOLD, Console, DIM, printable, shortened};
use pascaline_lang::{Die, Roll, Throw};
use std::io::{self, Write};

const MARKS: [(char, &str); 3] =
    [('(', "dice-legend-dropped"), ('→', "dice-legend-replaced"), ('!', "dice-legend-exploded")];

pub fn write(out: &mut dyn Write, throws: &Throws<'_>, console: &Console) -> io::Result<()> {
    let (arguments, language, mut marks) = (throws.arguments, console.language, String::new());
    for (number, (roll, text, throw)) in throws.all().enumerate() {
        if number % arguments.times == 0 {
            write!(out, "{}", if number > 0 { "\n" } else { "" })?;
            console.heading(out, &printable(text))?;
            let reading = reading::of(roll, arguments.table_rules.explode_depth, language);
            console.paragraph(out, &shortened(&reading, 2000), DIM)?;
            writeln!(out)?;
        }
        write_throw(out, roll, text, &throw, &mut marks, console)?;
    }
    let used = MARKS.into_iter().filter(|(mark, _)| marks.contains(*mark));
    let legend: Vec<_> = used.map(|(_, key)| say!(language, key)).collect();
    if !legend.is_empty() {
        writeln!(out, "\n{}", console.paint(&legend.join("   "), DIM))?;
    }
    Ok(())
}

fn die_text(die: &Die) -> String {
    let replaced: String = die.replaced.iter().map(|face| format!("{face}→")).collect();
    let shown = match &die.compounded[..] {
        [] => format!("{replaced}{}{}", die.value, if die.exploded { "!" } else { "" }),
        rolls => replaced + &rolls.iter().map(i64::to_string).collect::<Vec<_>>().join("!+"),
    };
    if die.dropped { format!("({shown})") } else { shown }
}

/// `marks` gathers the signs that the legend must explain.
fn write_throw(
    out: &mut dyn Write,
    roll: &Roll,
    text: &str,
    throw: &Throw,
    marks: &mut String,
    console: &Console,
) -> io::Result<()> {
    let total = match (roll.expression().is_question(), throw.total) {
        (true, 0) => say!(console.language, "dice-no"),
        (true, _) => say!(console.language, "dice-yes"),
        (false, total) => total.to_string(),
    };
    write!(out, "{}", console.paint(&format!("{total:>5}"), BOLD))?;
    for handful in &throw.handfuls {
        let paint = |die: &Die| {
            let shown = die_text(die);
            let fresh: String = MARKS
                .map(|(mark, _)| mark)
                .into_iter()
                .filter(|&mark| shown.contains(mark) && !marks.contains(mark))
                .collect();
            *marks += &fresh;
            if die.dropped { console.paint(&shown, DIM) } else { shown }
        };
        let dice: Vec<_> = handful.dice.iter().map(paint).collect();
        write!(
            out,
            "   {} [{}]",
            console.paint(&shortened(&text[handful.span.clone()], 30), DIM),
            dice.join(" ")
        )?;
    }
    writeln!(out)
}
