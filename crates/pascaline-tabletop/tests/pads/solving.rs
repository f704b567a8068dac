use crate::plain::{Plain, counted};
use crate::{pad, throw};
use pascaline_dice::{Budget, Error};
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Chances, Coach, Game, Means, Pad, Play, Prizes, Throw};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

/// Every rule of version 2 is in some of these, beside those of version 1.
fn random_pad(random: &mut ChaCha8Rng) -> String {
    let faces = [random.random_range(1..=3), random.random_range(4..=6)];
    let threshold = random.random_range(1..=4 * (faces[0] + faces[1]));
    let mut text = format!(
        "bonus = {{ threshold = {threshold}, points = 20, excess = {} }}\n",
        random.random::<bool>()
    );
    let mut boxes = Vec::from(faces.map(|face| format!("name = 'f{face}'\nface = {face}")));
    match random.random_range(0..4) {
        0 => {
            let joker = ["forced", "free", "bonus-only"].choose(random).unwrap();
            text += &format!("repeat = {{ box = 'five', points = 60, joker = '{joker}' }}\n");
            boxes.push("name = 'five'\nalike = [5]\npoints = 30".to_owned());
            boxes.push("name = 'run'\nrun = 4\npoints = 9".to_owned());
        }
        1 => {
            boxes.push("name = 'plus'\ndice = 'all'\nabove = 'minus'".to_owned());
            boxes.push("name = 'minus'\ndice = 'all'".to_owned());
        }
        2 => {
            boxes[1] += "\nabove = 'pair'";
            let above = format!("above = 'f{}'", faces[0]);
            boxes.push(format!("name = 'pair'\nalike = [2]\ndice = 'matching'\n{above}"));
        }
        _ => boxes.push("name = 'full'\nalike = [3, 2]\npoints = 25".to_owned()),
    }
    boxes.shuffle(random);
    text.extend(boxes.iter().map(|keys| format!("[[box]]\n{keys}\n")));
    for column in 0..random.random_range(1..=3) {
        let order = ["free", "free", "down", "up"].choose(random).unwrap();
        let dry = random.random_bool(0.3);
        text += &format!("[[column]]\nname = 'c{column}'\norder = '{order}'\ndry = {dry}\n");
    }
    text
}

fn random_throw(random: &mut ChaCha8Rng) -> Throw {
    let alike = random.random_range(1..=6).to_string().repeat(random.random_range(0..=5));
    let dice = alike.parse::<Dice>().unwrap().thrown_up_to(5, &mut || random.random());
    Throw { dice, is_dry: random.random_bool(0.8) }
}

/// Fills boxes at random until so many are left.
fn random_cards(pad: &Pad, left: usize, random: &mut ChaCha8Rng) -> Vec<Card> {
    let mut cards = pad.empty_cards();
    for _ in left..pad.slots().count() {
        let entry = pad.entries(&cards, random_throw(random)).choose(random).unwrap();
        cards = entry.after(&cards);
    }
    cards
}

#[test]
fn the_means_of_small_random_pads_are_those_of_a_plain_solver_and_of_their_spread() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let budget = Budget::new(u64::MAX, 1 << 30);
    for _ in 0..24 {
        let text = random_pad(&mut random);
        let pad = pad(&text);
        let root = random_cards(&pad, 4, &mut random);
        let coach = Coach::new(&pad, &root, 2, &budget).unwrap();
        let mut plain = Plain::new(&pad, None);
        let mean = plain.before_turn(&root, 0);
        for ((cards, _), value) in &plain.known {
            assert!((coach.outlook(cards).mean() - value).abs() < 1e-10, "{text}{cards:?}");
        }
        let throw = random_throw(&mut random);
        let dice = counted(throw.dice);
        let best = plain.in_turn(&(root.clone(), 0), (dice, 2, throw.is_dry), &mut HashMap::new());
        assert!((coach.outlook(&root).options(throw, 2)[0].1 - best).abs() < 1e-10, "{text}");

        let chances = Means::solve(&pad, &root, 1, &budget).unwrap().final_scores(&root, &budget);
        let chances = chances.unwrap();
        let weighted: f64 = chances.iter().zip(0..).map(|(it, score)| it * f64::from(score)).sum();
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-10, "{text}");
        assert!((weighted - mean).abs() < 1e-8, "{text}");
    }
}

#[test]
fn a_whole_pad_has_the_same_means_as_its_endings() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let small = std::iter::repeat_with(|| random_pad(&mut random))
        .filter(|text| Means::cost(&pad(text), &pad(text).empty_cards()).work < 1e8);
    for text in small.take(12).collect::<Vec<_>>() {
        let pad = pad(&text);
        let whole = Means::solve(&pad, &pad.empty_cards(), 2, &Budget::default()).unwrap();
        for left in 0..pad.slots().count() {
            let root = random_cards(&pad, left, &mut random);
            let ending = Means::solve(&pad, &root, 1, &Budget::default()).unwrap();
            assert!((whole.mean(&root) - ending.mean(&root)).abs() < 1e-10, "{text}{root:?}");
        }
    }
}

#[test]
fn the_chances_of_random_aims_are_those_of_a_plain_solver() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let budget = Budget::default();
    for _ in 0..40 {
        let text = random_pad(&mut random);
        let pad = pad(&text);
        let root = random_cards(&pad, 3, &mut random);
        let coach = Coach::new(&pad, &root, 1, &budget).unwrap();
        let aim = random.random_range(0.0..2.5 * coach.outlook(&root).mean() + 1.0) as u32;
        let prize = |points| f64::from(points >= aim);
        let mut plain = Plain::new(&pad, Some(&prize));
        let chances = Chances::solve(&pad, &root, Prizes::aim(aim as usize), 2, &budget).unwrap();
        let expected = plain.before_turn(&root, 0);
        assert!((chances.chance() - expected).abs() <= 1e-12 * expected, "{text}{root:?} {aim}");
        let throw = random_throw(&mut random);
        for (play, chance) in coach.outlook(&root).options_for(&chances, throw, 1) {
            let expected = match play {
                Play::Score(it) => plain.before_turn(&it.after(&root), it.placement.gain()),
                Play::Keep(kept) => {
                    let dice = (counted(kept), 0, kept.is_empty());
                    plain.in_turn(&(root.clone(), 0), dice, &mut HashMap::new())
                }
            };
            assert!((chance - expected).abs() < 1e-12, "{text}{root:?} {aim} {play:?}");
        }
    }
}

#[test]
fn the_chance_of_winning_is_that_of_a_plain_solver_against_the_rivals_spreads() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..10 {
        let text = random_pad(&mut random);
        let pad = pad(&text);
        let mut game = Game::new(pad.clone(), 3);
        for _ in 0..3 * (pad.slots().count() - 2) + 1 {
            game.keep(Dice::NONE, random_throw(&mut random).dice);
            game.score(game.offers().choose(&mut random).unwrap().slot()).unwrap();
        }
        game.keep(Dice::NONE, random_throw(&mut random).dice);
        let budget = Budget::default();
        let [first, last] = [0, 2].map(|seat| {
            let cards = game.cards_of(seat);
            let rest = Means::solve(&pad, cards, 1, &budget).unwrap().final_scores(cards, &budget);
            Vec::from_iter((game.total(seat)..).zip(rest.unwrap()))
        });
        let prize = |points: u32| -> f64 {
            let own = game.total(1) + points;
            let pairs = first.iter().flat_map(|a| last.iter().map(|b| (a.0.max(b.0), a.1 * b.1)));
            pairs.map(|(best, chance)| chance * f64::from(own.cmp(&best) as i8 + 1) / 2.0).sum()
        };
        let dice = counted(game.throw().dice);
        let prizes: Vec<_> = (0..300).map(prize).collect();
        let expected = Plain::new(&pad, Some(&|points| prizes[points as usize])).in_turn(
            &(game.cards().to_vec(), 0),
            (dice, 2, true),
            &mut HashMap::new(),
        );
        let coach = Coach::apart(&pad, &pad.empty_cards(), 1, &budget).unwrap();
        assert!((coach.options_to_win(&game).unwrap()[0].1 - expected).abs() < 1e-10, "{text}");
    }
}

#[test]
fn a_pad_too_large_is_refused_before_any_work_and_estimated_from_its_columns() {
    let boxes = |count| (0..count).map(|it| format!("[[box]]\nname = 'b{it}'\ndice = 'all'\n"));
    let columns = (0..4).map(|column| format!("[[column]]\nname = 'c{column}'\n"));
    let pad = pad(&String::from_iter(boxes(6).chain(columns)));
    let (budget, empty) = (Budget::default(), pad.empty_cards());
    assert_eq!(Means::solve(&pad, &empty, 1, &budget).err(), Some(Error::TooMuchWork));
    let aim = Chances::solve(&pad, &empty, Prizes::aim(500), 1, &budget);
    assert_eq!((aim.err(), budget.spent()), (Some(Error::TooMuchWork), 0));

    // Each box is a chance box, which is worth 70/3 wherever it is.
    let coach = Coach::new(&pad, &empty, 1, &budget).unwrap();
    let outlook = coach.outlook(&empty);
    assert!(!outlook.is_exact() && (outlook.mean() - 24.0 * 70.0 / 3.0).abs() < 1e-9);
    assert_eq!(outlook.options(throw("65421", true), 2)[0].0, Play::Keep("65".parse().unwrap()));
    let late = random_cards(&pad, 5, &mut ChaCha8Rng::seed_from_u64(5));
    assert!(coach.outlook(&late).is_exact());
}

#[test]
fn a_column_too_large_on_its_own_is_estimated_without_its_bounds() {
    let box_of = |index: usize| {
        let above = if index < 4 { format!("above = 'b{}'", index + 4) } else { String::new() };
        format!("[[box]]\nname = 'b{index}'\ndice = 'all'\n{above}\n")
    };
    let pad = pad(&String::from_iter((0..8).map(box_of)));
    let coach = Coach::new(&pad, &[Card::EMPTY], 1, &Budget::default()).unwrap();
    let entry = pad.entries(&[Card::EMPTY], throw("66654", true)).next().unwrap();
    assert!(!coach.is_whole());
    assert!((coach.outlook(&[Card::EMPTY]).mean_after(&entry) - 7.0 * 70.0 / 3.0).abs() < 1e-9);
}
