//! The opening book: its file, its coverage, and its scores.

use super::{bookless, games};
use crate::book::{self, Book};
use crate::{Control, Options, Position, Score, Solver};

#[test]
fn the_file_is_small_and_a_damaged_one_is_refused() {
    let file = include_bytes!("../../data/book.bin");
    assert!(file.len() <= 4_000_000);
    assert_eq!(book::encode(Book::built_in().entries()), file);
    for at in [6, 9, file.len() / 2] {
        let damaged = file.to_vec().leak();
        damaged[at] ^= 1;
        assert!(Book::decode(damaged).is_none(), "{at}");
    }
}

#[test]
fn it_holds_every_position_of_up_to_eight_tokens() {
    let mut counts = [0; 9];
    Book::built_in()
        .entries()
        .filter(|(position, _)| position.tokens() <= 8)
        .for_each(|(position, _)| counts[position.tokens()] += 1);
    assert_eq!(counts, [1, 4, 25, 121, 568, 2144, 8231, 27473, 92244]);
}

/// Parents and children were solved apart, so each checks the other.
#[test]
fn each_score_is_the_best_of_its_children() {
    let book = Book::built_in();
    let mut checked = 0;
    for (position, score) in book.entries().step_by(3) {
        let children: Option<Vec<i32>> =
            position.moves().map(|(_, child)| book.score(child)).collect();
        if let Some(worst) = children.and_then(|scores| scores.into_iter().min()) {
            assert_eq!(score, -worst, "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 12_000, "{checked}");
}

#[test]
fn a_sample_solves_again_to_the_same_scores() {
    let deep: Vec<_> =
        Book::built_in().entries().filter(|(position, _)| position.tokens() >= 8).collect();
    let mut solver = bookless(64 << 20);
    for &(position, score) in deep.iter().step_by(deep.len() / 24) {
        assert_eq!(solver.score(position, &Control::new()), Ok(Score(score)), "{position:?}");
    }
}

#[test]
fn the_book_changes_no_score() {
    let mut with_book = Solver::new(&Options::default()).unwrap();
    let mut without = bookless(64 << 20);
    let control = Control::new();
    assert_eq!(
        with_book.columns(Position::EMPTY, &control),
        Ok([-2, -1, 0, 1, 0, -1, -2].map(|score| Some(Score(score))))
    );
    for (moves, position) in games(7, 10).take(6) {
        assert_eq!(
            with_book.score(position, &control),
            without.score(position, &control),
            "{moves}"
        );
    }
}
