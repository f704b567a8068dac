use super::{Group, SumThrower};
use pascaline_dice::Budget;
use pascaline_lang::{PlainSum, Roll, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Reads each die as a digit of the way that was drawn, with no table and no buffer.
fn throw_die_by_die(sum: &PlainSum, draws: &mut impl Iterator<Item = u64>) -> i64 {
    let mut total = sum.constant;
    for (count, faces) in &sum.terms {
        let sides = faces.len() as u64;
        let size = (1..=12).rfind(|&size| sides.saturating_pow(size) <= 4096).unwrap();
        for group in Vec::from_iter(0..*count).chunks(size as usize) {
            let ways = sides.pow(group.len() as u32);
            let fair = draws.find(|draw| draw * ways % 65536 >= 65536 % ways).unwrap();
            let mut way = fair * ways / 65536;
            for _ in group {
                total += faces[(way % sides) as usize];
                way /= sides;
            }
        }
    }
    total
}

#[test]
fn random_sums_are_tallied_as_they_fall_die_by_die() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..200 {
        let mut below = |most: u32| random.next_u32() % most;
        let mut text = below(5).to_string();
        for _ in 0..below(4) {
            let sides = ["1", "2", "6", "20", "100", "3000", "F", "{-2,5:3,7..9}"];
            let sign = ["+", "-"][below(2) as usize];
            text += &format!("{sign}{}d{}", below(7), sides[below(8) as usize]);
        }
        let roll = Roll::parse(&text, &Rules::default()).unwrap();
        let sum = roll.plain_sum().expect(&text);
        let mut bits = ChaCha8Rng::seed_from_u64(seed);
        let mut thrower = SumThrower::new(&sum, bits.clone()).unwrap();
        let odds = roll.odds(&Budget::default()).unwrap().estimate;
        let highest = thrower.lowest + thrower.totals as i64 - 1;
        assert_eq!((odds.min(), odds.max()), (Some(thrower.lowest), Some(highest)), "{text}");

        let words = std::iter::repeat_with(|| u64::from(bits.next_u32()));
        let mut draws = words.flat_map(|word| [word % 65536, word / 65536]);
        let [mut counts, mut expected] = [(); 2].map(|()| vec![0; thrower.totals]);
        for times in [1, 10, 1500] {
            thrower.tally(times, &mut counts);
            for _ in 0..times {
                expected[(throw_die_by_die(&sum, &mut draws) - thrower.lowest) as usize] += 1;
            }
            assert_eq!(thrower.throw(), throw_die_by_die(&sum, &mut draws), "{text}");
        }
        assert_eq!(counts, expected, "{text}");
    }
}

#[test]
fn every_way_has_as_many_draws_as_any_other() {
    for ways in [1, 6, 216, 1296, 3000, 4096] {
        let group = Group::new(&Vec::from_iter(0..ways), 1, 1);
        let mut draws = vec![0; ways as usize];
        let drawn = (0..=u16::MAX).filter_map(|draw| group.way(draw.to_le_bytes()));
        drawn.for_each(|way| draws[way] += 1);
        assert_eq!(draws, vec![65536 / ways; ways as usize]);
    }
}
