//! A program written against the first release of this library.
//!
//! This file must never be edited to suit a change: if it no longer compiles or passes, the change
//! breaks the programs of those who depend on the library, and it is the change that must be fixed.
//! Test a later addition in another file. Expected values are worked out from the rules, or known.

use pascaline_dice::{Budget, RBig};
use pascaline_tabletop::quatre21::classroom::{TooManyDice, tester_421, tester_421_en, tirage};
use pascaline_tabletop::quatre21::{
    Duel, Event, Goal, Hand, Law, Match, Nenette, Rules, Seat, Tally, simulate,
};
use pascaline_tabletop::yams::{
    BadSheet, Card, Category, Choice, Joker, Placement, Sheet, SheetFault, Solver,
};
use pascaline_tabletop::{BadDice, Dice, fair_die};
use std::fmt::{Debug, Display};
use std::hash::Hash;

type Checked = Result<(), Box<dyn std::error::Error>>;

fn ratio(numerator: i64, denominator: u64) -> RBig {
    RBig::from_parts(numerator.into(), denominator.into())
}

fn hand(faces: &str) -> Hand {
    Hand::new(faces.parse().unwrap()).unwrap()
}

/// Gives the bits that make these faces: a face is the top three bits of a word.
fn bits_of(faces: &[u64]) -> impl FnMut() -> u64 {
    let mut faces = faces.iter();
    move || faces.next().unwrap() << 61
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn sent<T: Send + Sync + 'static>() {}
    fn copied<T: Copy + Debug>() {}
    fn plain<T: Copy + Debug + Eq>() {}
    fn compared<T: Clone + Debug + Eq>() {}
    fn shown<T: Copy + Display + Eq + Hash>() {}
    fn sorted<T: Copy + Ord + Hash>() {}
    fn error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}
    shared::<(Match, Law, Sheet, Category)>();
    sent::<(Duel, Solver)>();
    copied::<(Goal, Seat)>();
    plain::<(Rules, Nenette, Choice, Placement, Joker)>();
    compared::<(Event, Tally, SheetFault)>();
    shown::<Dice>();
    shown::<Hand>();
    sorted::<Card>();
    error::<BadDice>();
    error::<BadSheet>();
    error::<TooManyDice>();
}

#[test]
fn dice_are_read_and_thrown() -> Checked {
    let dice: Dice = "1, 4, 2".parse()?;
    assert_eq!((dice.to_string(), dice.len()), ("421".to_owned(), 3));
    assert_eq!(dice.faces().collect::<Vec<u8>>(), [4, 2, 1]);
    assert!(dice.contains("41".parse()?) && Dice::NONE.is_empty() && Dice::default().is_empty());
    let BadDice { offset, character, .. } = "127".parse::<Dice>().unwrap_err();
    assert_eq!((offset, character), (2_usize, '7'));
    assert_eq!(fair_die(&mut bits_of(&[0, 7, 5])), 5_u8);
    assert_eq!(dice.thrown_up_to(5, &mut bits_of(&[6, 3])).to_string(), "64321");
    Ok(())
}

#[test]
fn the_classroom_game_sets_dice_aside() {
    let mut faces = [2, 5, 3, 4, 6, 6, 2, 1, 6, 6, 6].into_iter();
    let mut de = || faces.next().unwrap();
    assert_eq!(tirage(3, &mut de), Ok((5_u8, 3, 2)));
    assert_eq!(tirage(4, &mut de), Err(TooManyDice(4)));
    assert_eq!(tester_421(&mut de), 2_u64);
    assert_eq!(tester_421_en(1, &mut de, |_, missing| assert_eq!(missing, [4, 2, 1])), None);
}

#[test]
fn the_odds_of_421_are_the_known_ones() -> Checked {
    // Six of the 216 throws make 421, and three throws make it 22.81% of the time.
    let goal = Goal::Make(Hand::BEST);
    assert_eq!(goal.chances_by_throw(1), [ratio(6, 216)]);
    assert_eq!(goal.chance_within(3), ratio(42571, 186624));
    assert_eq!(goal.options(hand("642"), 1)[0], (Some("42".parse()?), ratio(1, 6)));
    // Only 421 beats 111.
    assert_eq!(Goal::Beat(hand("111"), Rules::default()).chance_within(1), ratio(6, 216));
    // The last of three dice to show a 6 takes 3/p - 3/(1 - q²) + 1/(1 - q³) throws on average.
    let law = Law::of(hand("666"));
    assert_eq!((law.on_each_throw(1), law.mean), (vec![ratio(1, 216)], ratio(10566, 1001)));
    assert!(law.variance > RBig::ZERO);

    let Tally { won_on, lost, dice, .. } = simulate(36_000, Some(1), 7, 1, &Budget::default())?;
    assert_eq!((won_on[0] + lost, dice), (36_000_u64, 108_000_u64));
    // The count has a mean of 1000 and a standard deviation of 31.
    assert!(won_on[0].abs_diff(1000) < 150);
    Ok(())
}

#[test]
fn a_match_follows_the_rules_of_the_cafe() {
    let mut rules = Rules::default();
    let Rules { pot, best_hand_tokens, nenette, charge_throws, .. } = rules;
    assert_eq!(
        ([pot, best_hand_tokens, charge_throws], nenette),
        ([21_u8, 10, 1], Nenette::Penalty)
    );
    assert_eq!((Hand::BEST, Hand::NENETTE.dice()), (hand("421"), hand("221").dice()));
    let ascending = ["221", "665", "321", "222", "211", "611", "111", "421"];
    assert!(ascending.map(|faces| rules.strength(hand(faces))).is_sorted());
    let stakes =
        [(Nenette::Penalty, 12), (Nenette::Flat, 2), (Nenette::Strong, 10), (Nenette::Plain, 10)];
    for (nenette, stake) in stakes {
        rules.nenette = nenette;
        assert_eq!(rules.stake(Hand::BEST, Hand::NENETTE), stake);
    }

    // With one token, the loser of the only round loses the match.
    rules.pot = 1;
    let duel = Duel::solve(rules);
    let seat = Seat { pot: 1, tokens: 0, to_beat: Some(hand("111")) };
    assert_eq!(duel.options(seat, Hand::BEST, 0), Some(vec![(None, 1.0_f64)]));
    let mut game = Match::new(rules, 2, &mut || 0);
    assert_eq!((game.pot(), game.player(), game.throws_left(), game.hand()), (1, 0, 1, None));
    assert!(game.is_duel() && game.options(&duel).is_empty());
    let events = game.choose(Some(Dice::NONE), &mut bits_of(&[4, 2, 1])).unwrap();
    assert_eq!(events, [Event::Threw { player: 0, hand: Hand::BEST }]);
    assert_eq!(game.played().collect::<Vec<_>>(), [(0, Hand::BEST)]);
    let events = game.choose(Some(Dice::NONE), &mut bits_of(&[6, 5, 3])).unwrap();
    let settled = Event::Settled { winner: 0, loser: 1, tokens: 1, from_pot: true };
    assert_eq!(events[1..], [settled, Event::Safe { player: 0 }]);
    assert_eq!((game.tokens(), game.loser()), (&[0, 1][..], Some(1)));
}

#[test]
fn sheets_score_dice() -> Checked {
    assert!(Sheet::from_toml(Sheet::YAMS).is_ok() && Sheet::MOST_CATEGORIES == 18);
    assert_eq!(Sheet::from_toml(Sheet::YATZY)?.categories().len(), 15);
    let BadSheet { fault, span, .. } = Sheet::from_toml("version = 2").unwrap_err();
    assert_eq!((fault, span), (SheetFault::Version, 10..11));

    let sheet = Sheet::from_toml(Sheet::YAHTZEE)?;
    assert_eq!((sheet.name(), sheet.bonus()), ("Yahtzee", (63_usize, 35_u32)));
    let (sixes, five_alike) = (&sheet.categories()[5], &sheet.categories()[11]);
    assert_eq!((sixes.name(), sixes.face(), five_alike.face()), ("sixes", Some(6), None));
    // A Yahtzee comes within three throws 4.60% of the time.
    let [first, _, third] = five_alike.chances(Dice::NONE).unwrap();
    assert_eq!((first, third), (ratio(1, 1296), ratio(2_783_176, 60_466_176)));

    // A second Yahtzee goes in its upper box, where it earns both bonuses.
    let card = sheet.card(&[5], 45, true).unwrap();
    let placement = sheet.placements(card, "66666".parse()?).next().unwrap();
    let Placement { category, points, upper_bonus, repeat_bonus, next, .. } = placement;
    assert_eq!((category, points, upper_bonus, repeat_bonus), (5, 30, 35, 100));
    assert!(placement.gain() == 165 && card.is_open(5) && !next.is_open(5));
    for joker in [Joker::Forced, Joker::Free, Joker::BonusOnly, Joker::None] {
        assert!(sheet.clone().with_joker(joker).is_some());
    }
    Ok(())
}

#[test]
fn the_solver_finds_the_best_mean() -> Checked {
    let budget = Budget::default();
    // This is the published mean of the best solitaire play with the forced joker.
    let solver = Solver::new(Sheet::from_toml(Sheet::YAHTZEE)?, 1, &budget)?;
    assert_eq!(format!("{:.4}", solver.mean(Card::EMPTY)), "254.5877");
    assert_eq!(solver.sheet().name(), "Yahtzee");

    // Played for its face alone, a die is worth 3.5, 4.25 and 14/3 with 1, 2 and 3 throws.
    let chance = Sheet::from_toml("version = 1\n[[box]]\nname = 'chance'\ndice = 'all'")?;
    let solver = Solver::new(chance, 1, &budget)?;
    let (choice, value) = solver.options(Card::EMPTY, "65421".parse()?, 2)[0];
    match choice {
        Choice::Keep(kept) => assert_eq!(kept.to_string(), "65"),
        Choice::Score(_) => panic!("three of the dice are worth throwing again"),
    }
    assert!((value - (11.0 + 3.0 * 4.25)).abs() < 1e-9);
    let scores: Vec<f64> = solver.final_scores(&budget)?;
    let mean: f64 = scores.iter().enumerate().map(|(score, chance)| score as f64 * chance).sum();
    assert!((mean - 70.0 / 3.0).abs() < 1e-9);
    Ok(())
}
