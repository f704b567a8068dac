use crate::{pad, throw};
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Game, Pad, Sheet, Slot};

/// Plays each throw of five dice into a box of a column, and gives what each earned.
fn gains(pad: Pad, turns: &[(&str, usize, usize)]) -> Vec<u32> {
    let mut game = Game::new(pad, 1);
    let play = |&(dice, column, category): &(&str, usize, usize)| {
        assert!(game.keep(Dice::NONE, dice.parse().unwrap()));
        game.score(Slot { column, category }).unwrap().placement.gain()
    };
    turns.iter().map(play).collect()
}

fn french() -> Pad {
    Pad::from_toml(Pad::ONE_COLUMN).unwrap()
}

#[test]
fn the_second_of_plus_and_minus_takes_a_zero_unless_plus_is_strictly_higher() {
    let (plus, minus) = (6, 7);
    assert_eq!(gains(french(), &[("66421", 0, plus), ("65421", 0, minus)]), [19, 18]);
    assert_eq!(gains(french(), &[("66421", 0, plus), ("65521", 0, minus)]), [19, 0]);
    assert_eq!(gains(french(), &[("66421", 0, minus), ("65521", 0, plus)]), [19, 0]);
    assert_eq!(gains(french(), &[("66421", 0, minus), ("66521", 0, plus)]), [19, 20]);

    let mut game = Game::new(french(), 1);
    game.write(Slot { column: 0, category: plus }, 0, false).unwrap();
    assert!(game.write(Slot { column: 0, category: minus }, 30, false).is_some());
}

#[test]
fn the_bonus_grows_with_each_point_over_the_threshold() {
    let turns = [("66666", 0, 5), ("55555", 0, 4), ("44421", 0, 3), ("33421", 0, 2)];
    assert_eq!(gains(french(), &turns), [30, 25, 12 + 30 + 7, 6 + 6]);
}

#[test]
fn the_combinations_of_the_french_pad_pay_their_dice_too() {
    let turns =
        [("44421", 0, 8), ("44422", 0, 9), ("23456", 0, 10), ("55551", 0, 11), ("22222", 0, 12)];
    assert_eq!(gains(french(), &turns), [22, 36, 50, 60, 60]);
}

#[test]
fn columns_have_their_order_and_a_dry_one_only_pays_for_five_dice_thrown() {
    let pad = Pad::from_toml(Pad::FOUR_COLUMNS).unwrap();
    let offers = |column, is_dry| {
        let cards = pad.empty_cards();
        let all = pad.entries(&cards, throw("11111", is_dry));
        Vec::from_iter(all.filter(|it| it.column == column).map(|it| it.placement.points))
    };
    assert_eq!((offers(0, false), offers(2, false)), (vec![5], vec![55]));
    assert_eq!((offers(3, true), offers(3, false)), (offers(1, false), vec![0; 13]));

    let mut game = Game::new(pad, 1);
    let dry_plus = |game: &Game| {
        let offer = game.offers().find(|it| it.slot() == Slot { column: 3, category: 6 });
        offer.unwrap().placement.points
    };
    let mut points = Vec::new();
    for kept in ["", "6", ""] {
        assert!(game.keep(kept.parse().unwrap(), "66421".parse().unwrap()));
        points.push(dry_plus(&game));
    }
    assert_eq!(points, [19, 0, 19]);
}

#[test]
fn a_box_can_only_hold_what_some_dice_would_write_in_it() {
    let points = |game: &Game, category| {
        let entries = game.pad().possible_entries(game.cards(), Slot { column: 0, category });
        Vec::from_iter(entries.iter().map(|entry| entry.placement.gain()))
    };
    let mut game = Game::new(french(), 1);
    assert_eq!((points(&game, 2), points(&game, 10)), (vec![0, 3, 6, 9, 12, 15], vec![0, 45, 50]));
    assert!(game.write(Slot { column: 0, category: 6 }, 31, false).is_none());
    game.write(Slot { column: 0, category: 6 }, 8, false).unwrap();
    assert_eq!((points(&game, 6), points(&game, 7)), (vec![], vec![0, 5, 6, 7]));

    let mut game = Game::new(Pad::from_toml(Sheet::YAHTZEE).unwrap(), 1);
    game.write(Slot { column: 0, category: 11 }, 50, false).unwrap();
    assert_eq!(points(&game, 0), [0, 1, 2, 3, 4, 105]);
}

#[test]
fn the_order_of_a_column_comes_before_a_forced_joker() {
    let pad = pad("repeat = { box = 'five', points = 100, joker = 'forced' }
        box = [{ name = 'five', alike = [5], points = 50 }, { name = 'ones', face = 1 }, \
               { name = 'sixes', face = 6 }]
        column = [{ name = 'down', order = 'down' }]");
    assert_eq!(gains(pad, &[("66666", 0, 0), ("66666", 0, 1)]), [50, 100]);
}
