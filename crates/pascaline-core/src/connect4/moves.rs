//! Lists of moves, as people write them.

use pascaline_connect4::{BadMoveList, Column, IllegalMove, Player, Position};
use std::ops::Range;

#[derive(Debug)]
pub struct BadMoves {
    pub cause: IllegalMove,
    /// This is the number of the faulty move, counted from 1.
    pub number: usize,
    pub text: String,
    pub span: Range<usize>,
}

fn is_a_separator(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';')
}

/// `4 4 5 3` and `4,4,5,3` are `4453`.
pub fn without_separators(moves: &str) -> String {
    moves.replace(is_a_separator, "")
}

/// The moves on a line of a file. A score and other figures may follow moves that are one word.
pub fn moves_of_line(line: &str) -> Option<&str> {
    let columns: Vec<_> = line.split(is_a_separator).filter(|word| !word.is_empty()).collect();
    let are_spaced = columns.len() > 2 || line.contains(',');
    let is_a_column = |word: &&str| matches!(word.as_bytes(), [b'1'..=b'7']);
    if are_spaced && columns.iter().all(is_a_column) {
        Some(line.trim())
    } else {
        columns.first().copied()
    }
}

/// Reads `moves`, which is a part of `text`. `-` and nothing at all are the empty board.
pub fn position(moves: &str, text: &str) -> Result<Position, BadMoves> {
    if moves == "-" {
        return Ok(Position::EMPTY);
    }
    without_separators(moves).parse().map_err(|BadMoveList { index, cause, .. }| {
        let mut characters = moves.char_indices().filter(|&(_, sign)| !is_a_separator(sign));
        let (offset, character) = characters.nth(index).unwrap_or_default();
        let at = text.find(moves).unwrap_or(0) + offset;
        BadMoves {
            cause,
            number: index + 1,
            text: text.to_owned(),
            span: at..at + character.len_utf8(),
        }
    })
}

/// Reads the moves of a legal game.
pub fn line(text: &str) -> Result<Vec<Column>, BadMoves> {
    let text = text.trim();
    position(text, text)?;
    Ok(columns(text))
}

/// Gives the columns of moves that have been found legal.
pub(super) fn columns(text: &str) -> Vec<Column> {
    text.chars().filter_map(Column::from_digit).collect()
}

/// Gives the position that legal moves lead to.
pub fn after(moves: &[Column]) -> Position {
    moves.iter().fold(Position::EMPTY, |now, &column| now.play(column).unwrap_or(now))
}

/// Gives every position of a legal game, from the empty board on.
pub fn positions(moves: &[Column]) -> Vec<Position> {
    (0..=moves.len()).map(|played| after(&moves[..played])).collect()
}

pub fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

pub fn player_number(player: Player) -> u8 {
    if player == Player::First { 1 } else { 2 }
}
