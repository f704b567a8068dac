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

pub fn ranking(rules: &Rules) -> Vec<Rank> {
    let numbers = (111..=666).map(|number: u32| number.to_string());
    let read = |text: String| Hand::new(text.parse().ok()?).filter(|hand| hand.to_string() == text);
    let mut hands: Vec<_> = numbers.filter_map(read).collect();
    hands.sort_by_key(|&hand| std::cmp::Reverse(rules.strength(hand)));
    let tokens = |hand| rules.stake(hand, Hand::BEST);
    let family = |hand| (tokens(hand), is_a_run(hand), hand == Hand::BEST, hand == Hand::NENETTE);
    let groups = hands.chunk_by(|&a, &b| family(a) == family(b));
    groups.map(|hands| Rank { hands: hands.to_vec(), tokens: tokens(hands[0]) }).collect()
}
