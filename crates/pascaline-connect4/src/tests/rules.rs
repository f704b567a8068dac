//! The rules of the game, by counting what they allow.

use crate::{Column, IllegalMove, Player, Position, Status};
use std::collections::{HashMap, HashSet};

/// The distinct positions are sequence A212693 of the OEIS.
#[test]
fn positions_and_move_sequences_are_as_many_as_published() {
    let mut layer = HashMap::from([(Position::EMPTY, 1_u64)]);
    let mut distinct = Vec::new();
    let mut unmirrored = Vec::new();
    let mut sequences = Vec::new();
    for tokens in 0..=10 {
        if tokens > 0 {
            let mut next = HashMap::new();
            for (position, ways) in layer {
                position.moves().for_each(|(_, child)| *next.entry(child).or_default() += ways);
            }
            layer = next;
        }
        distinct.push(layer.len());
        sequences.push(layer.values().sum::<u64>());
        let symmetric = layer.keys().filter(|position| position.mirrored() == **position).count();
        unmirrored.push((layer.len() + symmetric) / 2);
    }
    assert_eq!(distinct, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623]);
    assert_eq!(unmirrored[..9], [1, 4, 25, 121, 568, 2144, 8231, 27473, 92244]);
    assert_eq!(sequences[7..10], [823_536, 5_673_234, 39_394_572]);
}

#[test]
fn a_bad_move_is_named_with_its_place() {
    let fault = |moves: &str| {
        moves.parse::<Position>().map_err(|fault| (fault.index, fault.cause)).unwrap_err()
    };
    assert_eq!(fault("48"), (1, IllegalMove::NotAColumn('8')));
    assert_eq!(fault("0"), (0, IllegalMove::NotAColumn('0')));
    assert_eq!(fault("4444444"), (6, IllegalMove::ColumnFull(Column::ALL[3])));
    assert_eq!(fault("11223345"), (7, IllegalMove::GameOver));
}

#[test]
fn a_line_of_five_is_marked_whole() {
    let position: Position = "112244553".parse().unwrap();
    let cells = Column::ALL.into_iter().flat_map(|column| (0..7).map(move |row| (column, row)));
    let marked: HashSet<_> =
        cells.filter(|&(column, row)| position.is_in_winning_line(column, row)).collect();
    assert_eq!(position.status(), Status::Won(Player::First));
    assert_eq!(marked, Column::ALL[..5].iter().map(|&column| (column, 0)).collect());
}
