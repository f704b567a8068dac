//! An expansion, against running the same rule on every ordered roll.

use pascaline_dice::{Answer, Budget, Distribution, Error, Expansion, UBig};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

enum Question {
    Die(usize),
    Count(i64, i64),
}

/// Each question is picked by the replies so far, so that some are only asked of rare rolls.
fn rule(seed: u64, pools: usize, mut ask: impl FnMut(usize, Question) -> i64) -> i64 {
    (0..1 + seed % 3).fold(0, |so_far: i64, step| {
        let random = &mut ChaCha8Rng::seed_from_u64(seed * 100 + step * 10 + (so_far == 4) as u64);
        let low = random.random_range(-1..9);
        let question = match random.random_range(0..3) {
            0 => Question::Count(low, low + random.random_range(0..4)),
            1 => Question::Count(so_far, so_far),
            _ => Question::Die(random.random_range(0..6)),
        };
        so_far + ask(random.random_range(0..pools), question)
    })
}

fn by_every_roll(seed: u64, pools: &[(u64, Distribution)], budget: &Budget) -> Distribution {
    let mut rolls = vec![(vec![Vec::new(); pools.len()], UBig::ONE)];
    for (pool, (count, die)) in pools.iter().enumerate() {
        for _ in 0..*count {
            for (roll, weight) in std::mem::take(&mut rolls) {
                rolls.extend(die.outcomes().map(|face| {
                    let mut roll = roll.clone();
                    roll[pool].push(face.value());
                    roll[pool].sort_by(|a, b| b.cmp(a));
                    (roll, &weight * face.weight())
                }));
            }
        }
    }
    let answers = rolls.into_iter().map(|(roll, weight)| {
        let ask = |pool: usize, question| match question {
            Question::Die(rank) => roll[pool].get(rank).copied().unwrap_or(0),
            Question::Count(low, high) => {
                roll[pool].iter().filter(|face| (low..=high).contains(face)).count() as i64
            }
        };
        (rule(seed, pools.len(), ask), weight)
    });
    Distribution::weighted(answers, budget).unwrap()
}

fn answer_one(seed: u64, pools: usize, expansion: &mut Expansion) -> bool {
    let number = rule(seed, pools, |pool, question| match question {
        Question::Die(rank) => expansion.die(pool, rank).unwrap_or(0),
        Question::Count(low, high) => expansion.count(pool, low..=high) as i64,
    });
    expansion.answer(Answer::Number(number)).unwrap()
}

#[test]
fn random_rules_get_the_chances_of_every_roll() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let budget = Budget::default();
    for seed in 0..150 {
        let mut pool = |count| {
            let (spacing, heaviest) = (random.random_range(1..3), [1, 5, u64::MAX][seed % 3]);
            let faces: Vec<_> = (1..=random.random_range(1..6))
                .map(|face| (spacing * face, random.random_range(1..=heaviest)))
                .collect();
            (count, Distribution::weighted(faces, &budget).unwrap())
        };
        let pools = if seed % 2 == 0 { vec![pool(5)] } else { vec![pool(3), pool(2)] };
        let seed = seed as u64 / 2;
        let mut expansion = Expansion::new(&pools, &budget).unwrap();
        while answer_one(seed, pools.len(), &mut expansion) {}
        assert_eq!(expansion.kept(), 1.0);
        let expected = by_every_roll(seed, &pools, &budget);
        assert!(expansion.finish().unwrap().unwrap() == expected, "seed {seed}");
    }
}

#[test]
fn a_rule_that_asks_little_is_run_few_times() {
    let budget = Budget::default();
    let pools = [(40, Distribution::die(20, &budget).unwrap())];
    let mut expansion = Expansion::new(&pools, &budget).unwrap();
    let mut runs = 1;
    while {
        let hits = expansion.count(0, 15..=20) as i64;
        expansion.answer(Answer::Number(hits)).unwrap()
    } {
        runs += 1;
    }
    assert_eq!(runs, 41);
    assert_eq!(expansion.finish().unwrap().unwrap().mean().to_string(), "12");
}

#[test]
fn many_dice_as_answers_are_mixed_along_the_way() {
    let budget = Budget::default();
    let (first, die) = (Distribution::die(20_000, &budget), Distribution::die(3, &budget).unwrap());
    let pools = [(1, first.unwrap())];
    let mut expansion = Expansion::new(&pools, &budget).unwrap();
    while {
        let sum = die.plus(&Distribution::constant(expansion.roll(0)[0]), &budget).unwrap();
        expansion.answer(Answer::Die(&sum)).unwrap()
    } {}
    assert!(expansion.finish().unwrap().unwrap() == pools[0].1.plus(&die, &budget).unwrap());
}

#[test]
fn too_many_rolls_are_refused_as_soon_as_they_are_asked_for() {
    let budget = Budget::default();
    let pools = [(100, Distribution::die(100, &budget).unwrap())];
    let mut expansion = Expansion::new(&pools, &budget).unwrap();
    expansion.roll(0);
    assert_eq!(expansion.answer(Answer::Dropped), Err(Error::TooMuchWork));
    assert!(budget.spent() < 1_000_000);
}
