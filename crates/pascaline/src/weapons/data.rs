//! The comparison as JSON and as CSV.

use super::report::{Place, Rated, Report};
use crate::dice;
use crate::output::json::{self, Lazy, Quantity};
use crate::output::{Cell, Csv};
use crate::terminal::Note;
use pascaline_dice::Figure;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(Serialize)]
struct Document<T> {
    weapons: T,
    skipped: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_to_head: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_ac: Vec<Value>,
}

#[derive(Serialize)]
struct Weapon<'a, T> {
    name: &'a str,
    damage: T,
    per_round: Quantity,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_chance: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds_to_kill: Option<Option<Quantity>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_by_round: Option<Vec<Quantity>>,
}

fn weapon(rated: &Rated, by_round: bool) -> impl Serialize {
    let kill = rated.kill.as_ref();
    Weapon {
        name: &rated.forged.name,
        damage: dice::json::roll(
            rated.forged.notation.clone(),
            &rated.forged.damage,
            Default::default(),
            true,
        ),
        per_round: (&rated.per_round).into(),
        kill_chance: kill.map(|kill| (&kill.in_one_round).into()),
        rounds_to_kill: kill.map(|kill| kill.rounds.as_ref().map(Quantity::from)),
        kill_by_round: kill
            .filter(|_| by_round)
            .map(|kill| kill.by_round.iter().map(Quantity::from).collect()),
    }
}

pub fn write_json(
    out: &mut dyn Write,
    report: &Report,
    by_round: bool,
    warnings: &[Note],
) -> io::Result<()> {
    let skipped = |(place, note): &(Place, Note)| json!({ "line": place.line, "sheet": place.sheet, "name": place.name, "reason": note.sentence() });
    let leaders = |(class, mean, best): (i64, &Figure, Vec<&Rated>)| {
        let names: Vec<_> = best.iter().map(|weapon| &weapon.forged.name).collect();
        json!({ "ac": class, "best": names, "per_round": Quantity::from(mean) })
    };
    let head_to_head = report.head_to_head.as_ref().map(|(_, rolls)| {
        let [win, tie, lose] = [&rolls.win, &rolls.tie, &rolls.lose].map(Quantity::from);
        json!({ "win": win, "tie": tie, "lose": lose })
    });
    let document = Document {
        weapons: Lazy(|| report.weapons.iter().map(|rated| weapon(rated, by_round))),
        skipped: report.skipped.iter().map(skipped).collect(),
        head_to_head,
        by_ac: report.leaders().into_iter().map(leaders).collect(),
    };
    json::write(out, &document, warnings)
}

pub fn write_csv(csv: &mut Csv<'_>, report: &Report, by_round: bool) -> io::Result<()> {
    let first_kill = report.weapons[0].kill.as_ref();
    let rounds = first_kill.filter(|_| by_round).map_or(0, |kill| kill.by_round.len());
    let kills =
        first_kill.into_iter().flat_map(|_| ["kill_chance", "rounds_to_kill"].map(str::to_owned));
    let more = kills
        .chain((1..=rounds).map(|round| format!("kill_by_round_{round}")))
        .chain(report.sweep.iter().map(|class| format!("per_round_ac_{class}")));
    csv.header("name damage min max mean std_dev median per_round", more)?;
    for Rated { forged, per_round, kill, by_armor_class, .. } in &report.weapons {
        let damage = &forged.damage.estimate;
        let mut cells = vec![
            Cell::Text(&forged.name),
            Cell::Text(&forged.notation),
            damage.min().into(),
            damage.max().into(),
            (&damage.mean()).into(),
            damage.distribution().standard_deviation().into(),
            damage.distribution().median().into(),
            per_round.into(),
        ];
        if let Some(kill) = kill {
            cells.push((&kill.in_one_round).into());
            cells.push(kill.rounds.as_ref().map_or(Cell::Empty, Cell::from));
            cells.extend(kill.by_round.iter().take(rounds).map(Cell::from));
        }
        csv.row(cells.into_iter().chain(by_armor_class.iter().map(Cell::from)))?;
    }
    Ok(())
}
