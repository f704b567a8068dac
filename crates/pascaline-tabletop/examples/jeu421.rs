//! The simple game of 421, in French: `cargo run --example jeu421`.

use pascaline_tabletop::quatre21::classroom::{TooManyDice, tester_421, tirage};

const NB_PARTIES: u64 = 10_000;

fn nb_alea() -> u8 {
    rand::random_range(1..=6)
}

fn main() -> Result<(), TooManyDice> {
    println!("Un tirage de trois dés : {:?}", tirage(3, &mut nb_alea)?);
    println!("Un tirage de deux dés : {:?}", tirage(2, &mut nb_alea)?);
    println!("Une partie : 421 au lancer {}", tester_421(&mut nb_alea));

    let mut total = 0;
    for _ in 0..NB_PARTIES {
        total += tester_421(&mut nb_alea);
    }
    let moyenne = format!("{:.2}", total as f64 / NB_PARTIES as f64).replace('.', ",");
    println!("Sur {NB_PARTIES} parties : {moyenne} lancers en moyenne");
    Ok(())
}
