//! A program written against the first release of this library.
//!
//! This file must never be edited to suit a change: if it no longer compiles or passes, the change
//! breaks the programs of those who depend on the library, and it is the change that must be fixed.
//! Test a later addition in another file. Expected values are worked out from the rules, or known.

use pascaline_connect4::classroom::{self, Dialogue, Look, News, Tab};
use pascaline_connect4::{
    BadMoveList, Cancelled, Column, Control, IllegalMove, Level, Options, Outcome, Player,
    Position, Score, Solver, Status,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;

type Checked = Result<(), Box<dyn std::error::Error>>;

#[test]
fn types_keep_their_traits() {
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn sorted<T: Copy + Debug + Ord + Hash>() {}
    fn plain<T: Copy + Debug + Eq>() {}
    fn shown<T: Display>() {}
    fn settings<T: Clone + Debug + Default>() {}
    fn sent<T: Send + Sync + 'static>() {}
    fn error<T: std::error::Error + Copy + Eq + Send + Sync + 'static>() {}
    key::<(Position, Player)>();
    sorted::<(Column, Level, Outcome, Score)>();
    plain::<(Status, News, Look)>();
    shown::<Column>();
    shown::<Score>();
    settings::<(Options, Position)>();
    sent::<(Solver, Control)>();
    error::<BadMoveList>();
    error::<IllegalMove>();
    error::<Cancelled>();
}

#[test]
fn positions_follow_the_rules() -> Checked {
    let left = Column::from_digit('1').unwrap();
    assert_eq!((left, left.index(), left.number()), (Column::ALL[0], 0, 1));
    let one = Position::EMPTY.play(left)?;
    assert_eq!((one.tokens(), one.height(left), one.moves().count()), (1, 1, 7));
    assert_eq!((one.token(left, 0), one.turn()), (Some(Player::First), Player::First.opponent()));
    assert_eq!((one.status(), one.mirrored()), (Status::ToMove(Player::Second), "7".parse()?));

    let won: Position = "1212121".parse()?;
    // The match has no wildcard, because the enum is exhaustive.
    match won.status() {
        Status::Won(winner) => assert_eq!(winner, Player::First),
        Status::ToMove(_) | Status::Drawn => panic!("the first column has four in a line"),
    }
    assert!(won.is_in_winning_line(left, 3) && !won.is_in_winning_line(Column::ALL[1], 0));
    assert_eq!(won.play(left), Err(IllegalMove::GameOver));
    let BadMoveList { index, cause, .. } = "1111111".parse::<Position>().unwrap_err();
    assert_eq!((index, cause), (6_usize, IllegalMove::ColumnFull(left)));
    assert_eq!("48".parse::<Position>().unwrap_err().cause, IllegalMove::NotAColumn('8'));
    Ok(())
}

#[test]
fn the_first_player_wins_only_in_the_centre() -> Checked {
    // The game is solved: the centre wins with the last token, its neighbours draw, the rest lose.
    let mut solver = Solver::new(&Options::default())?;
    let control = Control::new();
    let columns: [Option<Score>; 7] = solver.columns(Position::EMPTY, &control)?;
    assert_eq!(columns.map(|score| score.unwrap().value()), [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(columns[2].map(Score::outcome), Some(Outcome::Draw));
    let score = solver.score(Position::EMPTY, &control)?;
    assert_eq!(score.moves_to_win(Position::EMPTY), Some(21));
    assert_eq!((-score).outcome(), Outcome::Loss);
    Ok(())
}

#[test]
fn the_solver_searches_and_can_be_cancelled() -> Checked {
    let mut solver = Solver::new(&Options::default().book(false).threads(1).table_bytes(1 << 20))?;
    let control = Control::default();
    // Two tokens side by side with room on both sides win with the fourth: 22 - 4 = 18.
    let open_two: Position = "4455".parse()?;
    assert_eq!(solver.score(open_two, &control)?.value(), 18_i32);
    assert_eq!(solver.outcome(open_two, &control)?, Outcome::Win);
    assert_eq!(solver.best_line(open_two, &control)?.len(), 3);
    assert!(control.nodes() > 0_u64);

    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    assert!(levels.is_sorted() && levels.iter().all(|level| Level::ALL.contains(level)));
    let block = solver.choose("12121".parse()?, Level::Beginner, 7, &control)?;
    assert_eq!(block, Some(Column::ALL[0]));

    control.cancel();
    assert!(control.is_cancelled());
    assert!(matches!(solver.score(Position::EMPTY, &control), Err(Cancelled { .. })));
    Ok(())
}

/// Plays a list of columns, and records what the players are told.
struct Script {
    answers: std::str::Chars<'static>,
    news: Vec<News>,
}

impl Dialogue for Script {
    fn ask(&mut self, _joueur: u8) -> io::Result<Option<String>> {
        Ok(self.answers.next().map(String::from))
    }

    fn tell(&mut self, news: News) -> io::Result<()> {
        self.news.push(news);
        Ok(())
    }

    fn show(&mut self, drawing: &str) -> io::Result<()> {
        assert!(drawing.starts_with("+---+"));
        Ok(())
    }

    fn look(&self) -> Look {
        Look::Digits
    }
}

#[test]
fn the_classroom_game_is_played_to_its_end() -> Checked {
    let mut tab: Tab = [[0_u8; 7]; 6];
    let mut script = Script { answers: "9212121".chars(), news: Vec::new() };
    classroom::place_jeton(&mut tab, 0, 1);
    classroom::tour_joueur(&mut tab, 2, &mut script)?;
    classroom::display(&tab, &mut script)?;
    assert_eq!(script.news, [News::NotAColumn, News::Played(1)]);
    assert_eq!(classroom::jouer(&mut tab, &mut script)?, Some(1));
    assert_eq!(script.news.last(), Some(&News::Won(1)));
    assert!(classroom::verticale(&tab, 1) && classroom::gagne(&tab, 1));
    assert!(!classroom::horizontale(&tab, 1) && !classroom::diagonale(&tab, 1));
    assert!(classroom::colonne_libre(&tab, 0) && !classroom::egalite(&tab));
    Ok(())
}
