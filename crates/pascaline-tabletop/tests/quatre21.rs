//! 421: the solved chances against games really played.

use pascaline_dice::{Approx, Budget, RBig};
use pascaline_tabletop::quatre21::{
    Duel, Event, Goal, Hand, Law, Match, Nenette, Rules, classroom, simulate,
};
use pascaline_tabletop::{Dice, fair_die};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn hand(digits: &str) -> Hand {
    Hand::new(digits.parse().unwrap()).unwrap()
}

fn decimal(fraction: &RBig) -> f64 {
    Approx::from(fraction).to_f64()
}

#[test]
fn hands_rank_and_pay_as_the_rules_say() {
    let rules = Rules::default();
    let order = "421 111 611 666 511 555 411 444 311 333 211 222 654 543 432 321 665 322 221"
        .split(' ')
        .map(hand);
    assert!(order.clone().is_sorted_by(|a, b| rules.strength(*a) > rules.strength(*b)));
    assert!(
        order
            .map(|winner| rules.stake(winner, hand("322")))
            .eq([10, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1])
    );
    assert_eq!(rules.stake(hand("421"), hand("221")), 12);
}

#[test]
fn the_law_of_throws_has_its_mean_and_variance_and_never_beats_the_best_keeps() {
    for (target, is_best) in [("421", true), ("111", true), ("611", false)] {
        let law = Law::of(hand(target));
        let chances = law.on_each_throw(200);
        let moment = |power| {
            chances
                .iter()
                .zip(1..)
                .map(|(chance, throws)| decimal(chance) * f64::powi(throws.into(), power))
                .sum::<f64>()
        };
        assert!((moment(1) - decimal(&law.mean)).abs() < 1e-9, "{target}");
        assert!((moment(2) - moment(1).powi(2) - decimal(&law.variance)).abs() < 1e-9, "{target}");
        let (within, best) = (
            chances[..20].iter().fold(RBig::ZERO, |sum, chance| sum + chance),
            Goal::Make(hand(target)).chance_within(20),
        );
        assert!(within <= best && (within == best) == is_best, "{target}");
    }
}

#[test]
fn both_simulations_follow_the_law_on_any_number_of_threads() {
    const GAMES: u64 = 9_000_000;
    let [alone, together] =
        [1, 3].map(|threads| simulate(GAMES, Some(20), 5, threads, &Budget::default()).unwrap());
    assert_eq!(alone, together);
    for (throws, chance) in (1..).zip(Goal::Make(Hand::BEST).chances_by_throw(20)) {
        assert!(
            (alone.won_on[..throws].iter().sum::<u64>() as f64 / GAMES as f64 - decimal(&chance))
                .abs()
                < 0.001,
            "{throws}"
        );
    }
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let throws: u64 = (0..20_000)
        .map(|_| classroom::tester_421(&mut || fair_die(&mut || random.next_u64())))
        .sum();
    assert!((throws as f64 / 20_000.0 - 268.0 / 35.0).abs() < 0.2);
}

#[test]
fn the_classroom_functions_agree_with_sorting_and_with_each_other() {
    for throw in 0..216_u8 {
        let faces = [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1];
        for count in 0..=3 {
            let mut sorted = [0; 3];
            sorted[..count].copy_from_slice(&faces[..count]);
            sorted.sort_by(|a, b| b.cmp(a));
            let mut next = faces.into_iter();
            assert_eq!(classroom::tirage(count, &mut || next.next().unwrap()), Ok(sorted.into()));
        }
        let die = || {
            let mut random = ChaCha8Rng::seed_from_u64(throw.into());
            move || fair_die(&mut || random.next_u64())
        };
        let watched = classroom::tester_421_en(u64::MAX, &mut die(), |_, _| {});
        assert_eq!(Some(classroom::tester_421(&mut die())), watched);
    }
}

/// The first leader, the loser, and the number of rampos.
fn play(rules: Rules, players: u8, duel: &Duel, random: &mut ChaCha8Rng) -> (usize, usize, usize) {
    let mut game = Match::new(rules, players, &mut || random.next_u64());
    let leader = game.player();
    let mut rampos = 0;
    while game.loser().is_none() {
        let choice = game.options(duel).first().map_or(Some(Dice::NONE), |best| best.0);
        rampos += game
            .choose(choice, &mut || random.next_u64())
            .unwrap()
            .iter()
            .filter(|event| matches!(event, Event::Rampo { .. }))
            .count();
        assert_eq!(game.pot() + game.tokens().iter().sum::<usize>(), rules.pot.into());
    }
    assert_eq!(game.tokens()[game.loser().unwrap()], rules.pot.into());
    (leader, game.loser().unwrap(), rampos)
}

#[test]
fn self_play_wins_as_often_as_was_solved() {
    const MATCHES: usize = 4000;
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (pot, nenette, charge_throws) in
        [(2, Nenette::Penalty, 3), (5, Nenette::Strong, 2), (9, Nenette::Flat, 1)]
    {
        let mut rules = Rules::default();
        (rules.pot, rules.nenette, rules.charge_throws) = (pot, nenette, charge_throws);
        let duel = Duel::solve(rules);
        // Each match is filed by the first chance that the solver gives: under or over a half.
        let mut by_opinion = [(0.0, 0.0, 0.0); 2];
        for _ in 0..MATCHES {
            let mut game = Match::new(rules, 2, &mut || random.next_u64());
            let mut opinion = None;
            while game.loser().is_none() {
                let best = game.options(&duel).first().copied();
                opinion = opinion.or(best.map(|(_, chance)| (game.player(), chance)));
                game.choose(best.map_or(Some(Dice::NONE), |best| best.0), &mut || {
                    random.next_u64()
                })
                .unwrap();
            }
            let Some((player, chance)) = opinion else { continue };
            let (count, expected, won) = &mut by_opinion[usize::from(chance > 0.5)];
            (*count, *expected, *won) =
                (*count + 1.0, *expected + chance, *won + f64::from(game.loser() != Some(player)));
        }
        for (count, expected, won) in by_opinion {
            assert!(
                count > 500.0 && f64::abs(won - expected) < 2.0 * f64::sqrt(count),
                "{rules:?}: {won} for {expected}"
            );
        }
    }
}

#[test]
fn larger_tables_end_with_one_player_holding_every_token() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let duel = Duel::solve(Rules::default());
    let ends: Vec<_> = (3..=6)
        .cycle()
        .take(24)
        .map(|players| play(Rules::default(), players, &duel, &mut random))
        .collect();
    assert!(
        ends.iter().any(|&(leader, ..)| leader >= 3)
            && ends.iter().map(|end| end.2).sum::<usize>() > 5
    );
}
