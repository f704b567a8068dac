//! Seeded tables, dressed up and written in every format, against plain arithmetic.

use super::report;
use super::writers::{Cell, FORMATS, Table};
use pascaline_dice::RBig;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

const NAMES: [&str; 8] = [
    "Épée longue",
    "Axe, great",
    "Fléau d'armes",
    "Bow & arrow",
    "Dague +1",
    "The \"Biter\"",
    "Bâton",
    "D20 blaster",
];
const PROSE: [&str; 4] =
    ["D20 Moderne - armes", "Prices are in gold, and damage is for one hand", "Mêlée", "Table 3"];
const TITLES: [&[&str]; 6] = [
    &["Name", "Nom", "Weapon", "Nom de l’arme"],
    &["Damage", "DÉGÂTS", "dmg", "Dés de dégâts"],
    &["Attacks", "Nb attaques", "attacksPerRound"],
    &["Range", "Portée"],
    &["Weight", "Poids (kg)"],
    &["Notes", "Type de dégâts"],
];
const UNREADABLE: [&str; 6] = ["9d12 doubled", "02/12/2026", "9d12+IMP", "3(9d12)", "90/99", "—"];

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn cell(&mut self, text: String) -> Cell {
        Cell { text, is_bold: self.below(4) == 0, ..Cell::default() }
    }

    /// A way to write the damage, and twice its mean.
    fn damage(&mut self) -> (Cell, usize) {
        let [count, sides, bonus] = [1 + self.below(3), self.pick(&[4, 6, 8, 12]), self.below(5)];
        let twice = count * (sides + 1) + 2 * bonus;
        let roll = match self.below(4) {
            0 => format!("{count}D{sides} + {bonus}"),
            1 => format!("{} ({count}d{sides} + {bonus})", twice / 2),
            _ => format!("{count}d{sides}+{bonus}"),
        };
        let after = self.pick(&["", "", " slashing", " contondants", " + stun", "/19-20", " B/P"]);
        let struck = (self.below(5) == 0).then_some("9d8");
        (Cell { struck, has_footnote: self.below(4) == 0, ..self.cell(roll + after) }, twice)
    }
}

/// The table, its weapons from the best with their means, and the names that must be skipped.
fn case(seed: u64) -> (Table, Vec<(String, String)>, Vec<&'static str>) {
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let mut order: Vec<_> = (0..3 + random.below(4)).collect();
    for index in 1..order.len() {
        order.swap(index, random.below(index + 1));
    }
    let header = order.iter().map(|&column| random.pick(TITLES[column])).collect();
    let preamble = (0..random.below(3)).map(|_| random.pick(&PROSE)).collect();
    let mut table = Table { preamble, header, rows: Vec::new() };
    let mut weapons = Vec::new();
    let mut skipped = Vec::new();
    for (index, name) in NAMES.into_iter().enumerate().skip(random.below(5)) {
        if random.below(5) == 0 {
            let title = random.pick(&["Heavy weapons", "Armes de jet"]).to_owned();
            table.rows.push(vec![random.cell(title)]);
        }
        let (mut damage, twice) = random.damage();
        let attacks = 1 + random.below(3);
        if index % 3 == 0 && random.below(2) == 0 {
            damage = Cell { text: random.pick(&UNREADABLE).to_owned(), ..Cell::default() };
            skipped.push(name);
        } else {
            weapons.push((name.to_owned(), twice * attacks));
        }
        let sides = [&["20-60", "5", "-"][..], &["1,5", "3"], &["feu", "Adds 1d4 in sunlight", ""]];
        let [range, weight, notes] = sides.map(|texts| random.pick(texts).to_owned());
        let texts = [name.to_owned(), String::new(), attacks.to_string(), range, weight, notes];
        let mut cells = texts.map(|text| random.cell(text));
        cells[1] = damage;
        table.rows.push(order.iter().map(|&column| cells[column].clone()).collect());
    }
    weapons.sort_by_key(|&(_, twice)| std::cmp::Reverse(twice));
    let mean = |(name, twice)| (name, (RBig::from(twice) / RBig::from(2)).to_string());
    (table, weapons.into_iter().map(mean).collect(), skipped)
}

#[test]
fn a_table_ranks_the_same_in_every_format_and_names_what_it_skips() {
    for seed in 0..40 {
        let (table, weapons, skipped) = case(seed);
        for (format, write) in FORMATS {
            let file = write(&table);
            let context = format!("seed {seed}, {format}:\n{}", String::from_utf8_lossy(&file));
            println!("{context}");
            let report = report(&file, &[]);
            let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
            let ranked = report["weapons"].as_array().unwrap().iter();
            let ranked =
                ranked.map(|weapon| (text(&weapon["name"]), text(&weapon["per_round"]["exact"])));
            assert_eq!(ranked.collect::<Vec<_>>(), weapons, "{context}");
            let listed = report["skipped"].as_array().unwrap().iter().map(|row| text(&row["name"]));
            assert_eq!(listed.collect::<Vec<_>>(), skipped, "{context}");
            let is_warned = report["warnings"].to_string().contains("skipped");
            assert_eq!(is_warned, !skipped.is_empty(), "{context}");
        }
    }
}
