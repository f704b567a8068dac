//! Yams: the vector solver against a plain one, and against published values.

use pascaline_dice::Budget;
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Choice, Coach, Joker, Sheet, SheetFault, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

fn solve(sheet: Sheet) -> Solver {
    Solver::new(sheet, 2, &Budget::default()).unwrap()
}

#[test]
fn the_published_means_are_reproduced() {
    let sheet = |text| Sheet::from_toml(text).unwrap();
    let sheets = [
        sheet(Sheet::YAHTZEE),
        sheet(Sheet::YAHTZEE).with_joker(Joker::Free).unwrap(),
        sheet(Sheet::YATZY),
    ];
    assert_eq!(
        sheets.map(|sheet| format!("{:.4}", solve(sheet).mean(Card::EMPTY))),
        ["254.5877", "254.5896", "248.4400"]
    );
}

/// Plain recursion over sorted digits, remembering what it has worked out.
struct Plain<'a>(&'a Sheet, HashMap<(Card, Vec<u8>, usize), f64>);

impl Plain<'_> {
    /// With `dice` on the table and the others about to be thrown.
    fn value(&mut self, card: Card, mut dice: Vec<u8>, rerolls: usize) -> f64 {
        dice.sort_unstable();
        let key = (card, dice.clone(), rerolls);
        if let Some(&value) = self.1.get(&key) {
            return value;
        }
        let value = if dice.len() < 5 {
            (b'1'..=b'6')
                .map(|face| self.value(card, [&dice[..], &[face]].concat(), rerolls))
                .sum::<f64>()
                / 6.0
        } else if rerolls > 0 {
            let keep = |mask: usize| {
                (0..5).filter(|die| mask >> die & 1 == 1).map(|die| dice[die]).collect()
            };
            (0..32).map(|mask| self.value(card, keep(mask), rerolls - 1)).fold(0.0, f64::max)
        } else {
            let hand: Dice = std::str::from_utf8(&dice).unwrap().parse().unwrap();
            self.0
                .placements(card, hand)
                .map(|placement| {
                    f64::from(placement.gain()) + self.value(placement.next, Vec::new(), 2)
                })
                .fold(0.0, f64::max)
        };
        self.1.insert(key, value);
        value
    }
}

fn random_sheet(random: &mut ChaCha8Rng) -> String {
    let lower = [
        "alike=[3]\ndice='matching'",
        "alike=[3,2]\npoints=25\nor_five_alike=true",
        "run=4\npoints=9\ndice='all'",
        "faces='23456'\npoints=20",
        "dice='all'",
    ];
    let faces = [random.random_range(1..=3), random.random_range(4..=6)];
    let mut text = format!(
        "version=1\n[bonus]\nthreshold={}\npoints=35\n",
        random.random_range(1..=5 * (faces[0] + faces[1]))
    );
    text += &format!(
        "[repeat]\nbox='five'\npoints=250\njoker='{}'\n[[box]]\nname='five'\nalike=[5]\npoints=50\n",
        ["forced", "free", "bonus-only", "none"].choose(random).unwrap()
    );
    text + &format!(
        "[[box]]\nname='a'\nface={}\n[[box]]\nname='b'\nface={}\n[[box]]\nname='c'\n{}",
        faces[0],
        faces[1],
        lower.choose(random).unwrap()
    )
}

#[test]
fn small_random_sheets_agree_with_a_plain_solver_and_with_their_spread() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..8 {
        let text = random_sheet(&mut random);
        let solver = solve(Sheet::from_toml(&text).unwrap());
        let mut plain = Plain(solver.sheet(), HashMap::new());
        let mean = solver.mean(Card::EMPTY);
        assert!((mean - plain.value(Card::EMPTY, Vec::new(), 2)).abs() < 1e-10, "{text}");
        assert!(
            plain
                .1
                .iter()
                .filter(|((_, dice, rerolls), _)| dice.is_empty() && *rerolls == 2)
                .all(|((card, ..), value)| (solver.mean(*card) - value).abs() < 1e-10),
            "{text}"
        );
        assert!(
            (solver.options(Card::EMPTY, "66421".parse().unwrap(), 2)[0].1
                - plain.value(Card::EMPTY, b"66421".to_vec(), 2))
            .abs()
                < 1e-10,
            "{text}"
        );
        let chances = solver.final_scores(&Budget::default()).unwrap();
        let (all, weighted) =
            chances.iter().zip(0..).fold((0.0, 0.0), |(all, sum), (chance, score)| {
                (all + chance, sum + chance * f64::from(score))
            });
        assert!((all - 1.0_f64).abs() < 1e-10 && (weighted - mean).abs() < 1e-8, "{text}");
    }
}

#[test]
fn a_faulty_rule_file_is_refused_at_its_place() {
    let faults = [
        ("version = 1", "version = 2", SheetFault::Version, "2"),
        ("\"twos\"", "\"ones\"", SheetFault::Name, "\"ones\""),
        ("alike = [3, 2]", "alike = [3, 3]", SheetFault::Needs, "\"full_house\""),
        ("points = 40", "", SheetFault::Pays, "\"large_straight\""),
        ("threshold = 63", "threshold = 106", SheetFault::Threshold, "106"),
        ("box = \"five_of_a_kind\"", "box = \"chance\"", SheetFault::Repeat, "\"chance\""),
    ];
    for (good, bad, fault, place) in faults {
        let text = Sheet::YAHTZEE.replace(good, bad);
        let error = Sheet::from_toml(&text).unwrap_err();
        assert_eq!((error.fault, &text[error.span]), (fault, place));
    }
    let many: String =
        (0..6).map(|index| format!("\n[[box]]\nname = 'extra{index}'\npoints = 1")).collect();
    assert_eq!(
        Sheet::from_toml(&(Sheet::YAMS.to_owned() + &many)).unwrap_err().fault,
        SheetFault::BoxCount
    );
}

/// The same ties are not broken alike, so the two agree closely and not to the last digit.
#[test]
fn games_played_by_the_advice_end_as_the_spread_says() {
    const GAMES: usize = 3000;
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let solver = solve(Sheet::from_toml(&random_sheet(&mut random)).unwrap());
    let mut play = || {
        let mut card = Card::EMPTY;
        let mut total = 0;
        let mut kept = Dice::NONE;
        let mut rerolls = 2;
        loop {
            match solver
                .options(card, kept.thrown_up_to(5, &mut || random.random()), rerolls)
                .first()
            {
                Some(&(Choice::Keep(dice), _)) => (kept, rerolls) = (dice, rerolls - 1),
                Some(&(Choice::Score(placed), _)) => {
                    (card, total, kept, rerolls) =
                        (placed.next, total + placed.gain(), Dice::NONE, 2)
                }
                None => return total as usize,
            }
        }
    };
    let totals: Vec<_> = (0..GAMES).map(|_| play()).collect();
    let chances = solver.final_scores(&Budget::default()).unwrap();
    for score in 0..chances.len() {
        let seen = totals.iter().filter(|&&total| total <= score).count() as f64 / GAMES as f64;
        assert!((seen - chances[..=score].iter().sum::<f64>()).abs() < 0.03, "{score}");
    }
}

#[test]
fn a_bad_sheet_displays_as_a_sentence() {
    let sentence = |text| Sheet::from_toml(text).unwrap_err().to_string();
    assert_eq!(sentence(""), "the file cannot be read (missing field `version`), at byte 0");
    assert_eq!(sentence("version = 2"), "the file is of an unknown version, at bytes 10..11");
    assert_eq!(sentence("version = 1"), "a sheet must have from 1 to 18 boxes, at bytes 10..11");
    assert_eq!(
        sentence("version = 1\n[[box]]\nname = 'long'\nrun = 6"),
        "the box has several needs, or one that five dice cannot meet, at bytes 27..33"
    );
}

/// The twin follows the best option after every possible throw.
#[test]
fn the_chances_of_the_boxes_are_those_of_following_the_best_options() {
    fn endings(solver: &Solver, kept: String, throws: usize, chance: f64, sums: &mut [f64]) {
        if kept.len() < 5 {
            for face in 1..=6 {
                endings(solver, format!("{kept}{face}"), throws, chance / 6.0, sums);
            }
            return;
        }
        match solver.options(Card::EMPTY, kept.parse().unwrap(), throws - 1)[0].0 {
            Choice::Keep(next) => endings(solver, next.to_string(), throws - 1, chance, sums),
            Choice::Score(placement) if placement.points == 0 => {}
            Choice::Score(placement) => sums[placement.category] += chance,
        }
    }
    let solver = solve(Sheet::from_toml(Sheet::YAMS).unwrap());
    let pad = solver.sheet().clone().into();
    let coach = Coach::new(&pad, &[Card::EMPTY], 1, &Budget::default()).unwrap();
    for (kept, throws) in [("666", 2), ("2345", 2), ("3344", 2), ("11", 1)] {
        let mut sums = [0.0; 13];
        endings(&solver, kept.to_owned(), throws, 1.0, &mut sums);
        let found = coach.outlook(&[Card::EMPTY]).endings(kept.parse().unwrap(), throws);
        assert_eq!(found.len(), sums.len());
        assert!(found.iter().zip(sums).all(|(a, b)| (a.1 - b).abs() < 1e-12), "{kept}: {found:?}");
    }
}
