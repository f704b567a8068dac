//! The hands from the strongest down, in the groups that players know.

use pascaline_tabletop::quatre21::{Hand, Rules};

/// Hands that follow each other, are of one family, and are worth the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Rank {
    pub hands: Vec<Hand>,
    pub tokens: usize,
}

fn is_a_run(hand: Hand) -> bool {
    "654321".contains(&hand.to_string())
}

fn every_hand() -> Vec<Hand> {
    let mut hands = Vec::new();
    for high in 1..=6 {
        for middle in 1..=high {
            for low in 1..=middle {
                hands.extend(format!("{high}{middle}{low}").parse().ok().and_then(Hand::new));
            }
        }
    }
    hands
}

pub fn ranking(rules: &Rules) -> Vec<Rank> {
    let mut hands = every_hand();
    hands.sort_by_key(|&hand| std::cmp::Reverse(rules.strength(hand)));
    let tokens = |hand| rules.stake(hand, Hand::BEST);
    let family = |hand| (tokens(hand), is_a_run(hand), hand == Hand::BEST, hand == Hand::NENETTE);
    let groups = hands.chunk_by(|&a, &b| family(a) == family(b));
    groups.map(|hands| Rank { hands: hands.to_vec(), tokens: tokens(hands[0]) }).collect()
}
