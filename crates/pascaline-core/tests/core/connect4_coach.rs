//! Threats, hints, reviews and puzzles, held against what the solver and the rules say.

use crate::{answer, within};
use pascaline_connect4::{Column, Outcome, Position, Status};
use pascaline_core::connect4::threats::{threats, winning_columns};
use pascaline_core::connect4::{
    Action, Answer, Fault, Hint, MistakeKind, Question, Reason, Session, Strength, moves,
};
use pascaline_core::{Command, Engine, Refusal, Report};
use pascaline_dice::Budget;
use serde_json::json;

fn numbers(columns: &[Column]) -> Vec<usize> {
    columns.iter().map(|column| column.number()).collect()
}

fn hint(moves: &str) -> Hint {
    let position: Position = moves.parse().unwrap();
    Hint::new(position, &Engine::default().columns(position, &Budget::default()).unwrap()).unwrap()
}

fn computers_move(engine: &mut Engine, position: Position, level: Strength, seed: u64) -> Column {
    let random = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17);
    let answer = engine.think(&Question::Move { position, level, random }, &Budget::default());
    let Ok(Answer::Move(Some(column))) = answer else { panic!() };
    column
}

#[test]
fn the_open_threats_of_the_mover_are_the_moves_that_win() {
    let mut engine = Engine::default();
    let mut wins_seen = 0;
    for game in 0..100 {
        let mut position = Position::EMPTY;
        while let Status::ToMove(player) = position.status() {
            let wins = |column: &Column| {
                position.play(*column).is_ok_and(|next| next.status() == Status::Won(player))
            };
            let by_the_rules: Vec<_> = Column::ALL.into_iter().filter(wins).collect();
            assert_eq!(winning_columns(position, player), by_the_rules);
            wins_seen += by_the_rules.len();
            let seed = game * 64 + position.tokens() as u64;
            let column = computers_move(&mut engine, position, Strength::Child, seed);
            position = position.play(column).unwrap();
        }
        assert_eq!(threats(position), []);
    }
    assert!(wins_seen > 100);
}

#[test]
fn the_weakest_levels_often_overlook_a_block_that_a_beginner_always_makes() {
    let mut engine = Engine::default();
    let blocks = [Strength::Child, Strength::Careless, Strength::Beginner].map(|level| {
        let chosen = |seed| computers_move(&mut engine, "12121".parse().unwrap(), level, seed);
        (0..400).map(chosen).filter(|column| column.number() == 1).count()
    });
    assert!(matches!(blocks, [100..=190, 280..=350, 400]), "{blocks:?}");
}

#[test]
fn a_review_names_what_a_beginner_overlooked() {
    let found = |moves: &str| {
        let Report::Connect4Review(report) =
            answer(Command::Connect4Review, json!({ "moves": moves }))
        else {
            panic!()
        };
        Vec::from_iter(report.mistakes.iter().map(|it| (it.number, it.kind, numbers(&it.better))))
    };
    use MistakeKind::*;
    assert_eq!(
        found("414147374"),
        [(6, MissedBlock, vec![4]), (7, MissedWin, vec![4]), (8, MissedBlock, vec![4])]
    );
    // The second row holds ○ in columns 1 to 3, so a token in column 4 lets ○ win on top of it.
    assert!(matches!(
        found("1122637347").as_slice(),
        [.., (9, UnderThreat, _), (10, MissedWin, _)]
    ));
    // Nothing stops three in a row that are open at both ends, so the last reply is no mistake.
    assert!(found("445537").iter().all(|(number, ..)| *number != 6));
}

#[test]
fn a_hint_says_why_and_names_one_column_when_all_lose() {
    for (moves, reason, columns) in [
        ("", Reason::KeepsTheWin, &[4][..]),
        ("414147", Reason::MakesFour, &[4]),
        ("12121", Reason::Blocks, &[1]),
        ("4455", Reason::DoubleThreat, &[3, 6]),
        ("44553", Reason::TooLate, &[2]),
        ("4", Reason::HoldsOut, &[4]),
    ] {
        let hint = hint(moves);
        assert_eq!((hint.reason, &numbers(&hint.columns)[..]), (reason, columns), "{moves}");
    }
    assert_eq!(numbers(&hint("11226373").traps), [4]);
}

#[test]
fn a_puzzle_has_one_winning_column_and_the_length_asked_for() {
    let mut engine = Engine::default();
    for (length, seed) in (1..=10).flat_map(|length| [(length, 1), (length, 2)]) {
        let keys = json!({ "moves": length, "seed": seed });
        let Report::Connect4Puzzle(report) = answer(Command::Connect4Puzzle, keys) else {
            panic!()
        };
        let puzzle = report.puzzle;
        let position: Position = moves::digits(&puzzle.moves).parse().unwrap();
        let scores = engine.columns(position, &Budget::default()).unwrap();
        let wins = |column: Column| {
            let score = scores.0[column.index()].filter(|score| score.outcome() == Outcome::Win)?;
            Some((column, score.moves_to_win(position)?))
        };
        assert_eq!(
            Vec::from_iter(Column::ALL.into_iter().filter_map(wins)),
            [(puzzle.solution, length)]
        );
    }
}

#[test]
fn a_puzzle_from_a_game_is_a_win_that_was_missed_and_cannot_be_undone_past_its_start() {
    let keys = |moves| json!({ "from": "414147374", "moves": moves });
    let Report::Connect4Puzzle(report) = answer(Command::Connect4Puzzle, keys(1)) else { panic!() };
    let puzzle = &report.puzzle;
    assert_eq!((moves::digits(&puzzle.moves), puzzle.solution.number()), ("414147".to_owned(), 4));
    let none = within(&Budget::default(), Command::Connect4Puzzle, json!({ "from": 44 }));
    assert!(matches!(
        none,
        Err(Refusal::Fault(pascaline_core::Fault::Connect4(Fault::NoPuzzle(None))))
    ));

    let mut session = Session::of_puzzle(puzzle, 0);
    assert!(!session.can_undo() && !session.is_worth_saving());
    session.play(Action::Drop(Column::ALL[2])).unwrap();
    let (position, played) = session.last_decision().unwrap();
    let scores = Engine::default().columns(position, &Budget::default()).unwrap();
    let goal = session.view().goal.unwrap();
    let is_kept = |column: Column| goal.is_kept(position, scores.0[column.index()].unwrap());
    assert!(!is_kept(played) && is_kept(puzzle.solution));
}
