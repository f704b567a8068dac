//! Each rule that skips work, alone, against the plain minimax.

use super::games;
use super::plain::{Grid, Minimax};
use crate::lanes::{Lanes, Portable};
use crate::search::{Children, Node, Root, follow_up, traps};
use crate::table::{Hash, OUT_OF_REACH, TableMemory};
use crate::{Position, bits};
use std::collections::HashMap;

/// Returns late positions that need a search, with their true scores.
fn solved_nodes(seed: u64) -> impl Iterator<Item = (String, Node, i32)> {
    let positions = (29..=40)
        .flat_map(move |tokens| games(seed, tokens).take(if tokens < 32 { 60 } else { 150 }));
    positions.filter_map(|(moves, position)| match Root::of(position) {
        Root::Open(node) => {
            Some((moves.clone(), node, Minimax::default().score(Grid::after(&moves))))
        }
        Root::Settled(score) => {
            assert_eq!(score, Minimax::default().score(Grid::after(&moves)), "{moves}");
            None
        }
    })
}

fn hash_of(position: Position) -> Hash {
    let keys = Lanes::<Portable, 1>::from_array([bits::key(position.mover, position.taken); 8]);
    Hash(Hash::of_keys(keys).lane(0))
}

#[test]
fn all_moves_tried_together_give_the_traps_that_each_gives_alone() {
    let mut traps = 0;
    for (moves, position) in (6..=41).flat_map(|tokens| games(10, tokens).take(400)) {
        let Root::Open(Node { mover, taken, threats, .. }) = Root::of(position) else { continue };
        let is_a_trap = |&cell: &u64| {
            let (threats, open) =
                (bits::threats(mover | cell, taken | cell), bits::playable(taken | cell));
            let forced = threats & open;
            let replies = if forced == 0 { open } else { forced };
            forced.count_ones() > 1 || replies & !(threats >> 1) == 0
        };
        let cells = (0..7).map(|index| bits::playable(taken) & bits::column(index));
        let expected: u64 = cells.filter(is_a_trap).sum();
        assert_eq!(traps::traps_of(mover, taken, threats), expected, "{moves}");
        traps += expected.count_ones();
    }
    assert!(traps > 1000, "{traps}");
}

#[test]
fn safe_moves_bound_the_score_and_only_a_trap_reaches_the_top() {
    let mut traps = 0;
    for (moves, node, score) in solved_nodes(1) {
        let traps_here = Children::<Portable, 8>::of(&node).one_traps();
        assert!((node.lowest_score()..=node.highest_score()).contains(&score), "{moves}");
        assert_eq!(traps_here, score == node.highest_score() && score > 0, "{moves}");
        traps += usize::from(traps_here);
    }
    assert!(traps > 50, "{traps}");
}

#[test]
fn a_win_in_three_moves_is_seen_exactly_when_there_is_one() {
    let mut seen = [0; 2];
    for (moves, node, score) in solved_nodes(7).chain(solved_nodes(8)) {
        let (children, target) = (Children::<Portable, 8>::of(&node), node.highest_score() - 1);
        if target > 0 && !children.one_traps() {
            assert_eq!(
                traps::wins_in_three::<Portable, _, _>(&node, &children),
                score == target,
                "{moves}"
            );
            seen[usize::from(score == target)] += 1;
        }
    }
    assert!(seen[0] > 500 && seen[1] > 50, "{seen:?}");
}

#[test]
fn a_table_that_grows_keeps_all_that_it_knew() {
    let mut memory = TableMemory::growing(1 << 19).unwrap();
    let hash = |(_, position): (_, Position)| hash_of(position);
    let (hashes, mut growths): (Vec<_>, _) = (games(9, 8).take(20_000).map(hash).collect(), 0);
    let known = |memory: &TableMemory| -> Vec<_> {
        hashes.iter().map(|&hash| memory.table().look_up_one(hash).lower).collect()
    };
    for (index, hash) in hashes.iter().enumerate() {
        memory.table().store(*hash, index as i32 % 37 - 18, OUT_OF_REACH, index as u64);
        let before = (memory.room() == 1).then(|| known(&memory));
        memory.account_for(1);
        growths += before.inspect(|before| assert!(*before == known(&memory))).iter().count();
    }
    assert_eq!((growths, memory.room()), (3, u64::MAX));
}

#[test]
fn the_follow_up_strategy_gets_what_it_promises() {
    // For each side to move, this counts the draws promised and then the wins.
    let mut promises = [[0; 2]; 2];
    for (moves, node, score) in solved_nodes(2) {
        let children = Children::<Portable, 8>::of(&node);
        for target in
            (node.lowest_score() + 1..node.highest_score()).filter(|_| !children.one_traps())
        {
            if let Some(sure) = follow_up::sure_score(&children, target) {
                assert!(target <= sure && sure <= score, "{moves}: {sure} for {score}");
                promises[node.tokens as usize % 2][usize::from(sure > 0)] += 1;
            }
        }
    }
    assert!(promises[0][1] > 20 && promises[1][0] > 20 && promises[1][1] > 20, "{promises:?}");
}

#[test]
fn a_crowded_table_never_answers_for_another_position() {
    let memory = TableMemory::new(0).unwrap();
    let table = memory.table();
    let mut stored = HashMap::new();
    let mut hits = 0;
    for (index, (_, position)) in games(3, 6).take(20_000).enumerate() {
        let found = table.look_up_one(hash_of(position)).lower;
        let hashes = Lanes::<Portable, 1>::from_array([hash_of(position).0; 8]);
        assert_eq!(table.look_up(hashes).bounds(0).lower, found);
        let known = [position, position.mirrored()]
            .iter()
            .find_map(|twin: &Position| stored.get(twin).copied());
        assert!(found == -OUT_OF_REACH || Some(found) == known);
        hits += usize::from(found != -OUT_OF_REACH);
        let lower = known.unwrap_or(index as i32 % 37 - 18);
        stored.insert(position, lower);
        table.store(hash_of(position), lower, OUT_OF_REACH, index as u64 % 100);
    }
    assert!(hits > 1000 && stored.len() > 4096, "{hits} {}", stored.len());
}
