//! The whole solver.

use super::plain::{Grid, Minimax};
use super::{bookless, games};
use crate::search::InstructionSet;
use crate::{Cancelled, Control, Options, Position, Score, Solver, Status};

#[test]
fn every_answer_agrees_with_the_plain_minimax() {
    let mut solver = bookless(0);
    let control = Control::new();
    for (moves, position) in
        (27..=42).flat_map(|tokens| games(4, tokens).take(if tokens < 30 { 4 } else { 30 }))
    {
        let mut minimax = Minimax::default();
        let grid = Grid::after(&moves);
        let score = Score(minimax.score(grid));
        assert_eq!(solver.outcome(position, &control), Ok(score.outcome()), "{moves}");
        assert_eq!(solver.score(position, &control), Ok(score), "{moves}");
        assert_eq!(
            solver.columns(position, &control),
            Ok(minimax.columns(grid).map(|score| score.map(Score))),
            "{moves}"
        );

        let mut played = moves.clone();
        let mut end = position;
        for column in solver.best_line(position, &control).unwrap() {
            let grid = Grid::after(&played);
            assert_eq!(
                minimax.columns(grid)[column.index()],
                Some(minimax.score(grid)),
                "{played}"
            );
            (played, end) = (format!("{played}{column}"), end.play(column).unwrap());
        }
        assert!(!matches!(end.status(), Status::ToMove(_)), "{moves}");
        assert_eq!(
            score.moves_to_win(position),
            (score.0 != 0).then(|| (played.len() - moves.len()).div_ceil(2)),
            "{moves}"
        );
    }
}

/// A refactoring keeps this number. A change to the search declares its new one.
const SIGNATURE: u64 = 65_208;

#[test]
fn the_search_has_one_signature_on_every_instruction_set() {
    for instructions in InstructionSet::available() {
        let mut solver = Solver { instructions, ..bookless(4 << 20) };
        let control = Control::new();
        let workload = (14..=21).flat_map(|tokens| games(5, tokens).take(4));
        let sum: i32 =
            workload.map(|(_, position)| solver.score(position, &control).unwrap().value()).sum();
        assert_eq!((control.nodes(), sum), (SIGNATURE, 76));
    }
}

#[test]
fn threads_give_the_scores_of_one() {
    let mut threaded =
        Solver::new(&Options::default().book(false).threads(3).table_bytes(1 << 16)).unwrap();
    let mut alone = bookless(4 << 20);
    let control = Control::new();
    let mut long_searches = 0;
    for (moves, position) in games(6, 10).take(6) {
        let before = control.nodes();
        assert_eq!(
            threaded.score(position, &control),
            alone.score(position, &Control::new()),
            "{moves}"
        );
        long_searches += usize::from(control.nodes() - before > 100_000);
    }
    assert!(long_searches >= 2, "threads only join long searches");
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn a_cancelled_search_leaves_nothing_false_behind() {
    let position: Position = "7516662743275".parse().unwrap();
    let mut solver = Solver::new(&Options::default().book(false).threads(2)).unwrap();
    let control = Control::new();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while control.nodes() < 100_000 {
                std::thread::yield_now();
            }
            control.cancel();
        });
        assert_eq!(solver.score(Position::EMPTY, &control), Err(Cancelled));
    });
    assert_eq!(solver.score(position, &Control::new()), Ok(Score(2)));
}
