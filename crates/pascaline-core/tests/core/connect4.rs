use crate::{answer, within};
use pascaline_connect4::{Column, Outcome, Player};
use pascaline_core::connect4::{
    Action, Answer, Event, IllegalMove, NAME, Question, Session, Setup, Strength,
};
use pascaline_core::games::save::{self, SaveError};
use pascaline_core::{Command, Engine, Refusal, Report, SearchOptions};
use pascaline_dice::{Budget, Error};
use serde_json::json;

fn drop_in(number: usize) -> Action {
    Action::Drop(Column::ALL[number - 1])
}

fn moves(session: &Session) -> String {
    session.view().moves.iter().map(Column::to_string).collect()
}

fn from(moves: &str, level: Option<Strength>) -> Session {
    Session::begin(&Setup { from: Some(moves.to_owned()), level, seed: 7, ..Setup::default() })
        .unwrap()
}

#[test]
fn good_lines_are_scored_and_bad_ones_placed() {
    let keys = json!({ "positions": ["4453 note", "", "48", "4, 4, 5, 3"] });
    let Report::Connect4Solve(report) = answer(Command::Connect4Solve, keys) else { panic!() };
    let solved: Vec<_> =
        report.solved.iter().map(|one| (one.line, one.moves.as_str(), one.score.value())).collect();
    assert_eq!(solved, [(1, "4453", -2), (4, "4453", -2)]);
    let [(3, bad)] = &report.skipped[..] else { panic!() };
    assert_eq!((bad.number, bad.span.clone()), (2, 1..2));
}

#[test]
fn a_finished_game_can_be_analysed() {
    let Ok(Report::Connect4Analyze(report)) =
        within(&Budget::default(), Command::Connect4Analyze, json!({ "moves": 1_122_334 }))
    else {
        panic!()
    };
    assert_eq!((report.score.value(), report.columns.0), (-18, [None; 7]));
}

#[test]
fn a_search_stops_when_its_budget_is_spent_or_cancelled() {
    let mut engine = Engine::default().with_search(SearchOptions { uses_book: false, table_mb: 1 });
    let question = Question::Columns(Default::default());
    let spent = engine.think(&question, &Budget::new(1_000_000, 0));
    assert!(matches!(spent, Err(Refusal::Engine(Error::TooMuchWork))));
    let cancelled = Budget::default();
    cancelled.cancel();
    assert!(matches!(engine.think(&question, &cancelled), Err(Refusal::Engine(Error::Cancelled))));
}

#[test]
fn a_move_gives_its_events_and_an_illegal_one_changes_nothing() {
    let mut session = from("111111232323", None);
    let before = session.record();
    assert_eq!(session.play(drop_in(1)), Err(IllegalMove::ColumnFull(Column::ALL[0])));
    assert_eq!(session.play(Action::Redo), Err(IllegalMove::NothingToRedo));
    assert_eq!(session.record(), before);
    assert_eq!(
        session.play(drop_in(2)),
        Ok(vec![Event::Dropped(Player::First, Column::ALL[1]), Event::Won(Player::First)])
    );
    assert_eq!(session.play(drop_in(4)), Err(IllegalMove::GameOver));
    assert!(!session.is_worth_saving());
}

#[test]
fn undo_and_redo_pass_over_the_computers_moves() {
    let mut session = from("4453", Some(Strength::Easy));
    for (action, expected) in
        [(Action::Undo, "44"), (Action::Undo, ""), (Action::Redo, "44"), (Action::Redo, "4453")]
    {
        session.play(action).unwrap();
        assert_eq!(moves(&session), expected);
    }
    assert_eq!(from("", None).play(Action::Undo), Err(IllegalMove::NothingToUndo));
}

#[test]
fn a_resumed_game_asks_the_computer_the_same_question() {
    let mut session = from("", Some(Strength::Easy));
    session.play(drop_in(4)).unwrap();
    let text = save::write(&session.record(), NAME);
    let resumed = Session::read(&text).unwrap();
    assert_eq!(resumed.computers_question().unwrap(), session.computers_question().unwrap());
    let read = |text: &str, game| save::read::<serde_json::Value>(text, game).err();
    assert_eq!(read(&text, "yams"), Some(SaveError::OtherGame));
    assert_eq!(
        read(&text.replace("\"version\": 2", "\"version\": 3"), NAME),
        Some(SaveError::Newer)
    );
}

/// The first player wins only by starting in the middle, and loses by starting at an edge.
#[test]
fn a_review_finds_the_move_that_gave_the_game_away() {
    let review =
        Engine::default().think(&Question::Review(vec![Column::ALL[0]]), &Budget::default());
    let Ok(Answer::Review(mistakes)) = review else { panic!() };
    let [mistake] = &mistakes[..] else { panic!() };
    assert_eq!((mistake.number, mistake.had, mistake.left), (1, Outcome::Win, Outcome::Loss));
    assert_eq!(mistake.better, [Column::ALL[3]]);
}

#[test]
fn a_fair_game_keeps_its_moves_and_the_score_follows_players_who_change_sides() {
    let setup = Setup { from: Some("121212".to_owned()), fair: true, ..Setup::default() };
    let mut session = Session::begin(&setup).unwrap();
    for action in [Action::Undo, Action::SwapSides, Action::NextOpponent] {
        assert_eq!(session.play(action), Err(IllegalMove::FairGame));
    }
    for action in [drop_in(1), Action::SwapSides] {
        session.play(action).unwrap();
    }
    let series = Session::read(&save::write(&session.record(), NAME)).unwrap().series();
    assert_eq!((series.games, series.wins_of(0), series.wins_of(1)), (1, 0, 1));
}
