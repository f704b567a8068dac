//! The classroom's functions against the solver's board, and the computer's levels.

use super::games;
use crate::classroom::{self, Tab};
use crate::{Column, Control, Level, Options, Player, Position, Solver, Status};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn the_classroom_grid_follows_the_solvers_board() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let mut endings = [0; 5];
    // Careful openings make draws and wins on the last cell common enough.
    for (opening, _) in (0..=41).flat_map(|tokens| games(9, tokens).take(40)) {
        let (mut tab, mut position): (Tab, _) = (Tab::default(), Position::EMPTY);
        while let Status::ToMove(player) = position.status() {
            let free: Vec<_> = Column::ALL
                .into_iter()
                .filter(|column| classroom::colonne_libre(&tab, column.index()))
                .collect();
            assert!(
                Column::ALL
                    .iter()
                    .all(|column| free.contains(column) == position.play(*column).is_ok())
            );
            let planned = opening.chars().nth(position.tokens()).and_then(Column::from_digit);
            let column = planned.or_else(|| free.into_iter().choose(&mut random)).unwrap();
            classroom::place_jeton(&mut tab, column.index(), player as u8 + 1);
            position = position.play(column).unwrap();
            let cell = |row: usize, column: Column| {
                position.token(column, 5 - row).map_or(0, |player| player as u8 + 1)
            };
            assert_eq!(tab, std::array::from_fn(|row| Column::ALL.map(|column| cell(row, column))));
            let verdicts =
                [classroom::gagne(&tab, 1), classroom::gagne(&tab, 2), classroom::egalite(&tab)];
            assert_eq!(
                verdicts,
                [Status::Won(Player::First), Status::Won(Player::Second), Status::Drawn]
                    .map(|end| position.status() == end)
            );
        }
        let winner = position.turn().opponent() as u8 + 1;
        let lines = [classroom::horizontale, classroom::verticale, classroom::diagonale]
            .map(|line| line(&tab, winner));
        let seen = [
            lines[0],
            lines[1],
            lines[2],
            classroom::egalite(&tab),
            position.tokens() == 42 && lines.contains(&true),
        ];
        endings.iter_mut().zip(seen).for_each(|(count, seen)| *count += usize::from(seen));
    }
    assert!(endings.iter().all(|&count| count > 5), "{endings:?}");
}

#[test]
fn every_level_takes_a_win_in_one_and_blocks_one() {
    let mut solver = Solver::new(&Options::default()).unwrap();
    for (&level, luck) in Level::ALL.iter().flat_map(|level| (0..20).map(move |luck| (level, luck)))
    {
        let mut choice = |moves: &str| {
            solver
                .choose(moves.parse().unwrap(), level, luck, &Control::new())
                .unwrap()
                .map(Column::number)
        };
        assert_eq!(
            [choice("171717"), choice("17171"), choice("1717171")],
            [Some(1), Some(1), None],
            "{level:?}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut solver = Solver::new(&Options::default()).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(10);
    for pair in Level::ALL.windows(2) {
        let mut lead = 0;
        for stronger in [Player::First, Player::Second].repeat(15) {
            let mut position = Position::EMPTY;
            while let Status::ToMove(player) = position.status() {
                let column = solver.choose(
                    position,
                    pair[usize::from(player == stronger)],
                    random.random(),
                    &Control::new(),
                );
                position = position.play(column.unwrap().unwrap()).unwrap();
            }
            lead += i32::from(position.status() == Status::Won(stronger))
                - i32::from(position.status() == Status::Won(stronger.opponent()));
        }
        assert!(lead >= 6, "{pair:?}: {lead}");
    }
}
