//! How a roll's chances are counted: the table of two dice, the convolution, and the mean as a sum.

use crate::blocks::{Column, Document, TableRole};
use crate::say;
use pascaline_core::dice::RollReport;
use pascaline_core::dice::convolution::{Addition, Convolution};
use pascaline_dice::Outcome;
use pascaline_lang::TwoDice;
use std::collections::BTreeSet;
use std::io;

const MOST_FACES_IN_A_TABLE: usize = 20;
/// The mean is written out if it has at most so many terms, over at most so many ways.
const MOST_TERMS: usize = 21;
const MOST_WAYS: u32 = 100_000;

pub fn write(roll: &RollReport, target: Option<i64>, doc: &mut Document<'_>) -> io::Result<()> {
    if let Some(written) = &roll.roll {
        if let Some(dice) = written.two_dice(MOST_FACES_IN_A_TABLE) {
            two_dice(&dice, roll.is_question(), target, doc)?;
        }
        if let Some(steps) = written.plain_sum().as_ref().and_then(Convolution::of) {
            convolution(&steps, target, doc)?;
        }
    }
    mean(roll, doc)
}

/// A negative number after a sign takes brackets.
fn operand(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

fn two_dice(
    TwoDice { faces: [first, second], results }: &TwoDice,
    is_question: bool,
    target: Option<i64>,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let locale = doc.locale;
    let marked = target.or(is_question.then_some(1));
    let cell = |result: i64| {
        let text = match result {
            0 if is_question => say!(locale, "dice-no"),
            _ if is_question => say!(locale, "dice-yes"),
            _ => result.to_string(),
        };
        if Some(result) == marked { format!("[{text}]") } else { text + " " }
    };
    let mut columns = vec![Column::right(String::new(), first.iter().map(i64::to_string))];
    columns.extend(second.iter().enumerate().map(|(index, face)| {
        Column::right(format!("{face} "), results.iter().map(|row| cell(row[index])))
    }));
    doc.heading(&say!(locale, "counting-two-dice"))?;
    doc.body(&say!(
        locale,
        "counting-two-dice-how",
        rows = first.len(),
        columns = second.len(),
        cells = first.len() * second.len()
    ))?;
    doc.table(TableRole::Figures, columns)?;
    doc.gap()
}

fn convolution(sum: &Convolution, target: Option<i64>, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let totals = BTreeSet::from_iter(sum.steps.iter().flat_map(|step| step.ways.keys()));
    let mut columns =
        vec![Column::right(say!(locale, "dice-total"), totals.iter().map(|it| it.to_string()))];
    for (dice, step) in (1_usize..).zip(&sum.steps) {
        let ways = |total: &&i64| step.ways.get(total).map(u64::to_string).unwrap_or_default();
        let title = say!(locale, "counting-dice", dice = dice);
        columns.push(Column::right(title, totals.iter().map(ways)));
    }
    doc.heading(&say!(locale, "counting-convolution"))?;
    doc.body(&say!(locale, "counting-convolution-how"))?;
    for step in 1..sum.steps.len() {
        let total = sum.example(step, target);
        let additions = sum.additions(step, total);
        let written = |it: &Addition| format!("{}+{}", it.earlier, operand(it.face));
        let terms = Vec::from_iter(additions.iter().map(|it| it.ways.to_string()));
        let is_plain = additions.iter().all(|addition| addition.ways == 1);
        doc.body(&say!(
            locale,
            if is_plain { "counting-first-step" } else { "counting-step" },
            dice = step + 1,
            total = total.to_string(),
            additions = locale.alternatives(&Vec::from_iter(additions.iter().map(written))),
            terms = terms.join(" + "),
            ways = sum.steps[step].ways[&total]
        ))?;
    }
    if sum.dice > sum.steps.len() as u64 {
        doc.body(&say!(locale, "counting-and-so-on", dice = locale.count(sum.dice)))?;
    }
    if sum.constant != 0 {
        doc.body(&say!(locale, "counting-constant", constant = sum.constant.to_string()))?;
    }
    doc.table(TableRole::Figures, columns)?;
    doc.gap()
}

fn mean(roll: &RollReport, doc: &mut Document<'_>) -> io::Result<()> {
    let (law, locale) = (roll.distribution(), doc.locale);
    let all = law.denominator();
    let is_small = law.outcomes().nth(MOST_TERMS).is_none() && *all <= MOST_WAYS.into();
    if !is_small || !roll.odds.estimate.is_exact() || !roll.gives_numbers() || roll.is_question() {
        return Ok(());
    }
    // The spaces do not break, so that no line ends inside a product.
    let term =
        |it: Outcome<'_>| format!("{}/{all}\u{a0}×\u{a0}{}", it.weight(), operand(it.value()));
    let terms = Vec::from_iter(law.outcomes().map(term)).join(" + ");
    let mean = locale.figure(&roll.odds.estimate.mean(), false);
    doc.heading(&say!(locale, "counting-mean"))?;
    doc.body(&say!(locale, "counting-mean-how"))?;
    doc.body(&format!("{terms} = {mean}"))?;
    doc.gap()
}
