//! `pascaline duel`: two fighters, a round each in turn.

use super::arguments::Shared;
use super::assumptions;
use super::forge::{Forge, Forged};
use super::settings::{Key, Settings, Written};
use super::text::percent;
use crate::cli::Common;
use crate::failure::Outcome;
use crate::output::json::{self, Quantity};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM, Note, printable, shortened, tell};
use pascaline_dice::{Budget, Countdown, Figure};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FIGHTER")]
    first: String,
    #[arg(value_name = "FIGHTER")]
    second: String,
    #[arg(long, value_name = "N")]
    ac: Option<String>,
    #[command(flatten)]
    shared: Shared,
}

/// One fighter's side of the duel.
struct Side {
    forged: Forged,
    /// Its attacks, and the rival's defences against them.
    rules: [String; 2],
    per_round: Figure,
    rounds_to_kill: Option<Figure>,
    countdown: Countdown,
}

fn side(fighter: &Written, rival: &Written, forge: &Forge, budget: &Budget) -> Result<Side, Note> {
    let (language, engine) = (forge.language, |error| forge.engine(error));
    let defences: Settings =
        forge.defaults.clone().into_iter().chain(rival.settings.clone()).collect();
    let (class, target) = (forge.armor_class(&defences)?, forge.target(&defences, budget)?);
    let no_points = || {
        Note::new(say!(language, "weapons-no-hit-points", name = shortened(&rival.name, 40)))
            .hint(say!(language, "weapons-no-hit-points-hint"))
    };
    let hit_points = forge.hit_points(&defences)?.ok_or_else(no_points)?;
    let forged = forge.forge(fighter, class.is_some(), budget)?;
    let attacks = forged.weapon.against(&target, budget).map_err(engine)?;
    let countdown = attacks
        .round(class, budget)
        .and_then(|round| Countdown::new(&round, hit_points, budget))
        .map_err(engine)?;
    Ok(Side {
        rules: [
            assumptions::of_weapon(&forged, class.is_some(), language),
            assumptions::of_target(&defences, class, target.resists, language),
        ],
        per_round: attacks.mean(class, budget).map_err(engine)?,
        rounds_to_kill: countdown.mean_rolls(&budget.half()).map_err(engine)?,
        forged,
        countdown,
    })
}

fn fight(
    arguments: &Arguments,
    forge: &Forge,
    budget: &Budget,
) -> Result<([Side; 2], [Figure; 2]), Note> {
    let read = |text: &str| match &Written::parse(text, true, &forge.values, forge.language)?[..] {
        [only] => Ok(only.clone()),
        _ => Err(Note::new(say!(forge.language, "weapons-want-one-roll")).at(text, 0..text.len())),
    };
    let (first, second) = (read(&arguments.first)?, read(&arguments.second)?);
    let sides = [side(&first, &second, forge, budget)?, side(&second, &first, forge, budget)?];
    let chances = sides[0]
        .countdown
        .against(&sides[1].countdown, budget)
        .map_err(|error| forge.engine(error))?;
    Ok((sides, chances))
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let mut forge = arguments.shared.forge(console);
    forge
        .defaults
        .extend(arguments.ac.as_ref().map(|class| (Key::ArmorClass, class.trim().to_owned())));
    let budget = forge.limits.budget();
    let (sides, chances) = console.computing(&budget, || fight(arguments, &forge, &budget))?;
    let warnings: Vec<_> = sides
        .iter()
        .flat_map(|side| &side.forged.warnings)
        .inspect(|warning| tell(&console.warning(warning)))
        .cloned()
        .collect();
    if common.json {
        let [first_wins, second_wins] = chances.each_ref().map(Quantity::from);
        return Ok(json::write(
            out,
            &std::collections::BTreeMap::from([
                ("first_wins", first_wins),
                ("second_wins", second_wins),
            ]),
            &warnings,
        )?);
    }
    Ok(write(out, &sides, &chances, console)?)
}

fn write(
    out: &mut dyn Write,
    sides: &[Side; 2],
    chances: &[Figure; 2],
    console: &Console,
) -> io::Result<()> {
    let (language, names) =
        (console.language, sides.each_ref().map(|side| shortened(&side.forged.name, 32)));
    let favourite = usize::from(chances[1].value > chances[0].value);
    let verdict = match chances[0].value == chances[1].value {
        true if chances[0].value.is_zero() => say!(language, "weapons-duel-endless"),
        true => say!(language, "weapons-duel-even"),
        false => say!(
            language,
            "weapons-duel-verdict",
            name = &names[favourite],
            chance = percent(&chances[favourite], language),
            rival = &names[1 - favourite]
        ),
    };
    console.paragraph(out, &verdict, BOLD)?;
    writeln!(out)?;
    let rounds = |side: &Side| {
        side.rounds_to_kill.as_ref().map_or_else(
            || say!(language, "weapons-never-kills"),
            |rounds| language.rounded(rounds),
        )
    };
    console.fitted(
        out,
        vec![
            Column::left(String::new(), names.clone()),
            Column::right(
                say!(language, "weapons-duel-wins"),
                chances.iter().map(|chance| percent(chance, language)),
            ),
            Column::right(
                say!(language, "weapons-per-round"),
                sides.iter().map(|side| language.rounded(&side.per_round)),
            ),
            Column::right(say!(language, "weapons-rounds"), sides.iter().map(rounds)),
        ],
    )?;
    writeln!(out)?;
    let mut notes = vec![say!(language, "weapons-duel-order", name = &names[0])];
    for (index, name) in names.iter().enumerate() {
        notes.push(say!(
            language,
            "weapons-rules-of",
            whose = name,
            rules =
                [&*sides[index].rules[0], &sides[1 - index].rules[1]].join(language.semicolon())
        ));
    }
    notes.push(say!(
        language,
        if chances[0].is_exact { "weapons-rounded" } else { "weapons-duel-not-exact" }
    ));
    notes.iter().try_for_each(|note| console.paragraph(out, &printable(note), DIM))
}
