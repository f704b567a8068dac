//! Games of 421 and Yams.

use pascaline_core::Engine;
use pascaline_core::games::save;
use pascaline_core::input::Language;
use pascaline_core::tabletop::Move;
use pascaline_core::tabletop::play::{
    Action, Board, Coaches, Command, Event, IllegalMove, Misread, Record, RulesRequest, Seating,
    Session,
};
use pascaline_core::tabletop::yams::SheetRequest;
use pascaline_dice::Budget;
use pascaline_tabletop::Dice;
use std::sync::LazyLock;

pub fn begin(rules: &RulesRequest, players: &str, seed: u64) -> Session {
    let seating = Seating { players: Some(players.to_owned()), ..Seating::default() };
    seated(rules, &seating, seed)
}

/// The tests share what is solved, as the routes do.
fn engine() -> Engine {
    static COACHES: LazyLock<Coaches> = LazyLock::new(Coaches::default);
    let mut engine = Engine::default();
    engine.coaches = COACHES.clone();
    engine
}

pub fn seated(rules: &RulesRequest, seating: &Seating, seed: u64) -> Session {
    Session::begin(Record::new(rules, seating, seed).unwrap(), &engine(), &Budget::default())
        .unwrap()
}

pub fn quatre21(throws: Option<i64>) -> RulesRequest {
    RulesRequest::Quatre21 { throws, cafe: Default::default(), real_dice: false }
}

pub fn yams(name: &str, real_dice: bool) -> RulesRequest {
    RulesRequest::Yams {
        no_dice: false,
        sheet: SheetRequest { rules: Some(name.to_owned()), rule_file: None },
        joker: None,
        real_dice,
    }
}

pub fn typed(session: &mut Session, words: &str) -> Result<Vec<Event>, Misread> {
    let Command::Act(action) = session.read(words, Language::French)? else { panic!("{words}") };
    Ok(session.play(action).unwrap())
}

pub fn play_best(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        if !session.view().is_over() {
            session.play(Action::Play(session.best_move())).unwrap();
        }
    }
}

pub fn reopened(text: &str, game: &str) -> Option<Session> {
    Session::open(save::read(text, game).unwrap(), &engine(), &Budget::default()).unwrap()
}

pub fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

#[test]
fn a_saved_game_goes_on_as_an_unbroken_one() {
    for (rules, players) in [
        (quatre21(Some(9)), "1"),
        (quatre21(None), "Anne,computer,Louis"),
        (yams("yams", false), "Anne,computer"),
    ] {
        let mut unbroken = begin(&rules, players, 9);
        play_best(&mut unbroken, 3);
        let name = unbroken.record().kind().name();
        let mut resumed = reopened(&save::write(unbroken.record(), name), name).unwrap();
        play_best(&mut unbroken, 2000);
        play_best(&mut resumed, 2000);
        assert!(resumed.view().is_over() && !resumed.is_worth_saving());
        assert_eq!(resumed.view().journal, unbroken.view().journal);
        assert_eq!(resumed.review(0).mistakes.len(), 0);
    }
}

#[test]
fn a_record_with_an_illegal_move_does_not_open() {
    let mut session = begin(&quatre21(None), "2", 9);
    play_best(&mut session, 3);
    let text = save::write(session.record(), "421");
    assert!(reopened(&text.replacen("keep none", "keep 66", 1), "421").is_none());
}

#[test]
fn no_token_is_lost_in_a_match() {
    let mut session = begin(&quatre21(None), "4", 3);
    play_best(&mut session, 5000);
    let Board::Cafe(cafe) = session.view().board else { panic!() };
    let game = &cafe.game;
    assert_eq!(game.tokens()[game.loser().unwrap()], 21);
    assert_eq!(
        session.view().journal.iter().filter(|event| **event == Event::PotEmptied).count(),
        1
    );
}

#[test]
fn undo_takes_back_a_persons_move_with_the_computers_and_redo_restores_them() {
    let mut session = begin(&yams("yams", false), "Anne,computer", 1);
    assert_eq!(session.play(Action::Undo), Err(IllegalMove::NothingToUndo));
    typed(&mut session, "").unwrap();
    let thrown = session.record().clone();
    typed(&mut session, "chance").unwrap();
    while session.view().is_computers_turn() {
        play_best(&mut session, 1);
    }
    let journal = session.view().journal.to_vec();
    session.play(Action::Undo).unwrap();
    assert_eq!(session.record(), &thrown);
    assert_eq!(session.play(Action::Redo).unwrap(), journal[1..]);
    assert_eq!(session.play(Action::Redo), Err(IllegalMove::NothingToRedo));
}

#[test]
fn an_illegal_move_changes_nothing() {
    for rules in [quatre21(Some(3)), yams("yams", false)] {
        let mut session = begin(&rules, "1", 1);
        let before = session.record().clone();
        for chosen in [Move::Stop, Move::Keep(dice("6")), Move::Score("chance".to_owned())] {
            assert_eq!(session.play(Action::Play(chosen)), Err(IllegalMove::AgainstTheRules));
        }
        assert_eq!((session.record(), session.view().journal), (&before, &[][..]));
    }
}

#[test]
fn real_dice_are_scored_by_the_joker_rule() {
    let mut session = begin(&yams("yahtzee", true), "Anne", 1);
    let scored = |category: &str, points, repeat_bonus| {
        Ok(vec![Event::Scored {
            had_bonus: false,
            player: 0,
            category: category.to_owned(),
            points,
            upper_bonus: 0,
            repeat_bonus,
        }])
    };
    assert!(matches!(typed(&mut session, "1234"), Err(Misread::Dice(_))));
    typed(&mut session, "66621").unwrap();
    assert_eq!(
        typed(&mut session, "66666"),
        Ok(vec![Event::Threw { player: 0, kept: dice("666"), hand: dice("66666") }])
    );
    assert_eq!(typed(&mut session, "yahtzee"), scored("five_of_a_kind", 50, 0));
    typed(&mut session, "66666").unwrap();
    let forbidden =
        Misread::JokerForbids { category: "chance".to_owned(), allowed: vec!["sixes".to_owned()] };
    assert_eq!(typed(&mut session, "chance"), Err(forbidden));
    assert_eq!(typed(&mut session, "marquer six"), scored("sixes", 30, 100));
    typed(&mut session, "11234").unwrap();
    assert_eq!(typed(&mut session, "sixes"), Err(Misread::BoxFilled("sixes".to_owned())));
}

/// Giving up loses all of the chance that the best keep had.
#[test]
fn a_review_holds_the_cost_of_a_choice() {
    let mut session = begin(&quatre21(Some(100)), "1", 1);
    typed(&mut session, "lancer").unwrap();
    let chance = session.advice().options[0].1;
    typed(&mut session, "arrêter").unwrap();
    let [mistake] = session.review(0).mistakes[..] else { panic!() };
    assert_eq!((&mistake.chosen, mistake.cost), (&Move::Stop, chance));
    assert!(chance > 0.99 && session.view().is_over());
}
