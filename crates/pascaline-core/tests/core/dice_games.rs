//! Held dice, real dice, levels and fair games of 421 and Yams.

use crate::sessions::{begin, dice, play_best, quatre21, reopened, seated, typed, yams};
use pascaline_core::games::save;
use pascaline_core::input::Language;
use pascaline_core::tabletop::Move;
use pascaline_core::tabletop::play::{
    Action, Board, Event, IllegalMove, Misread, Reason, RulesRequest, Seating, Session, Skill,
};
use pascaline_core::tabletop::quatre21::{CafeRequest, ranking};
use pascaline_core::tabletop::yams::SheetRequest;
use pascaline_tabletop::quatre21::Rules;

fn faces(session: &Session) -> Vec<u8> {
    session.view().tray.dice().iter().map(|die| die.face).collect()
}

fn real_421(throws: Option<i64>, charge_throws: Option<i64>) -> RulesRequest {
    let cafe = CafeRequest { charge_throws, ..CafeRequest::default() };
    RulesRequest::Quatre21 { throws, cafe, real_dice: true }
}

#[test]
fn held_dice_stay_held_and_in_their_place_even_across_a_save() {
    for seed in 0..40 {
        let mut session = begin(&yams("yams", false), "1", seed);
        typed(&mut session, "").unwrap();
        let first = faces(&session);
        session.hold(&[1, 4]);
        typed(&mut session, "").unwrap();
        let mut session = reopened(&save::write(session.record(), "yams"), "yams").unwrap();
        let held = session.view().tray.dice().iter().map(|die| die.held);
        assert!(held.eq([false, true, false, false, true]));
        typed(&mut session, "lancer").unwrap();
        let last = faces(&session);
        assert_eq!([last[1], last[4]], [first[1], first[4]]);
        let shown: String = last.iter().map(u8::to_string).collect();
        assert_eq!(dice(&shown), session.view().board.turn().unwrap().dice);
        typed(&mut session, "chance").unwrap();
        assert!(session.view().held().is_empty());
    }
}

#[test]
fn a_lone_digit_only_fills_a_box_when_it_can_mean_nothing_else() {
    let mut session = begin(&yams("yams", true), "1", 1);
    let asks = |session: &mut Session, digit| {
        matches!(typed(session, digit), Err(Misread::LoneDigit { .. }))
    };
    typed(&mut session, "66666").unwrap();
    assert!(asks(&mut session, "5") && asks(&mut session, "6"));
    typed(&mut session, "66666").unwrap();
    typed(&mut session, "66666").unwrap();
    assert!(asks(&mut session, "5"));
    assert_eq!(typed(&mut session, "garder 6"), Err(Misread::NoThrowLeft));
    assert!(matches!(typed(&mut session, "6").unwrap()[..], [Event::Scored { points: 30, .. }]));
    typed(&mut session, "66666").unwrap();
    assert!(matches!(
        typed(&mut session, "marquer 5").unwrap()[..],
        [Event::Scored { points: 0, .. }]
    ));
}

/// Whatever the seed throws, typing the same hands must give the same match, ties included.
#[test]
fn a_match_with_real_dice_goes_as_one_with_the_same_dice_from_the_seed() {
    let mut ties = 0;
    for (seed, players) in (0..30).zip(["2", "3", "6"].into_iter().cycle()) {
        let mut seeded = begin(&quatre21(None), players, seed);
        play_best(&mut seeded, 5000);
        let mut real = begin(&real_421(None, None), players, seed);
        for event in seeded.view().journal {
            let moves = match *event {
                Event::Threw { player, kept, hand } => vec![(player, Move::Real { kept, hand })],
                Event::Stopped { player, .. } => vec![(player, Move::Stop)],
                Event::Rampo(ref throws) => {
                    ties += 1;
                    let kept = Default::default();
                    throws.iter().map(|it| (it.0, Move::Real { kept, hand: it.1.dice() })).collect()
                }
                _ => Vec::new(),
            };
            for (player, chosen) in moves {
                assert_eq!(real.view().board.turn().unwrap().player, player);
                real.play(Action::Play(chosen)).unwrap();
            }
        }
        let outcome = |session: &Session| {
            let is_a_result = |event: &&Event| !matches!(event, Event::Threw { .. } | Event::Tied);
            session.view().journal.iter().filter(is_a_result).cloned().collect::<Vec<_>>()
        };
        assert_eq!(outcome(&real), outcome(&seeded));
        assert!(reopened(&save::write(real.record(), "421"), "421").unwrap().view().is_over());
    }
    assert!(ties > 10);
}

#[test]
fn the_simple_game_takes_real_dice() {
    let mut session = begin(&real_421(Some(3), None), "1", 1);
    assert_eq!(typed(&mut session, ""), Err(Misread::NoAnswer));
    typed(&mut session, "641").unwrap();
    assert_eq!(session.reason(), Some(Reason::PartOf421(2)));
    typed(&mut session, "1 2 4").unwrap();
    let Board::Simple(game) = session.view().board else { panic!() };
    assert!(game.has_won());
}

#[test]
fn a_reason_names_the_hand_to_beat_or_the_box_that_is_saved() {
    let mut session = begin(&real_421(None, Some(2)), "2", 1);
    typed(&mut session, "421").unwrap();
    assert_eq!(session.reason(), Some(Reason::HardToBeat { throws: 1, chance: 0.0 }));
    typed(&mut session, "654").unwrap();
    typed(&mut session, "511").unwrap();
    assert!(
        matches!(session.reason(), Some(Reason::AlreadyAhead(hand)) if hand.dice() == dice("654"))
    );

    let mut session = begin(&yams("yams", true), "1", 1);
    for _ in 0..3 {
        typed(&mut session, "66621").unwrap();
    }
    let reason = session.reason();
    assert!(
        matches!(&reason, Some(Reason::SavesBox { category, points: 21, .. }) if category == "chance")
    );
}

#[test]
fn a_review_only_clears_the_choices_that_it_judged() {
    let mut session = begin(&quatre21(None), "5", 3);
    play_best(&mut session, 5000);
    let reviews: Vec<_> = (0..5).map(|player| session.review(player)).collect();
    assert!(reviews.iter().any(|review| review.judged == 0 && review.unjudged > 0));
    assert!(reviews.iter().filter(|review| review.judged > 0).count() <= 2);
}

#[test]
fn each_level_of_yams_gives_up_more_than_the_next() {
    let costs = [Skill::Child, Skill::Beginner, Skill::Medium, Skill::Expert].map(|level| {
        let seating = Seating {
            players: Some("computer".to_owned()),
            level: Some(level),
            ..Seating::default()
        };
        let mut session = seated(&yams("yams", false), &seating, 1);
        let mut cost = 0.0;
        for _ in 0..5 {
            while let Some(chosen) = session.computers_move() {
                session.play(Action::Play(chosen)).unwrap();
            }
            cost += session.review(0).account.unwrap().cost;
            session.play(Action::NewGame).unwrap();
        }
        cost
    });
    assert!(costs.is_sorted_by(|a, b| a > b) && costs[3] == 0.0, "{costs:?}");
}

#[test]
fn a_fair_game_has_no_hint_and_no_undo_and_a_rematch_keeps_the_score() {
    let seating = Seating { players: Some("2".to_owned()), fair: true, ..Seating::default() };
    let mut session = seated(&quatre21(None), &seating, 5);
    play_best(&mut session, 3);
    let mut session = reopened(&save::write(session.record(), "421"), "421").unwrap();
    assert_eq!(session.play(Action::Undo), Err(IllegalMove::FairGame));
    for word in ["hint", "?", "meilleur"] {
        assert_eq!(session.read(word, Language::English), Err(Misread::FairGame));
    }
    let mut wins = [0, 0];
    for _ in 0..3 {
        play_best(&mut session, 5000);
        let Board::Cafe(cafe) = session.view().board else { panic!() };
        wins[1 - cafe.game.loser().unwrap()] += 1;
        session.play(Action::NewGame).unwrap();
    }
    // A game that is given up counts for nobody.
    session.play(Action::NewGame).unwrap();
    let series = session.series();
    assert_eq!((series.games, [series.wins_of(0), series.wins_of(1)]), (3, wins));
}

#[test]
fn the_ranking_has_every_hand_in_the_groups_that_players_know() {
    let ranks = ranking(&Rules::default());
    let sizes = ranks.iter().map(|rank| (rank.hands[0].to_string(), rank.hands.len(), rank.tokens));
    let text: Vec<_> =
        sizes.map(|(first, count, tokens)| format!("{first}×{count}={tokens}")).collect();
    assert_eq!(
        text.join(" "),
        "421×1=10 111×1=7 611×2=6 511×2=5 411×2=4 311×2=3 211×2=2 654×4=2 665×39=1 221×1=1"
    );
}

/// From a pair with two throws to come, five alike has a chance of 113 in 3,888.
#[test]
fn a_zero_is_not_counted_as_making_a_box() {
    let rule_file = "version = 1\n[[box]]\nname = \"five_of_a_kind\"\nalike = [5]\npoints = 50";
    let sheet = SheetRequest { rules: None, rule_file: Some(rule_file.to_owned()) };
    let mut session =
        begin(&RulesRequest::Yams { sheet, joker: None, real_dice: true, no_dice: false }, "1", 1);
    typed(&mut session, "54211").unwrap();
    let Some(Reason::LikelyBoxes { boxes, zero: Some(zero) }) = session.reason() else { panic!() };
    assert!((boxes[0].1 - 113.0 / 3888.0).abs() < 1e-12 && (boxes[0].1 + zero - 1.0).abs() < 1e-12);
}
