//! Puissance 4 for two people, in French: `cargo run --example puissance4`.

use pascaline_connect4::classroom::{Dialogue, Look, News, jouer};
use std::io::{self, Write};

struct Keyboard;

impl Dialogue for Keyboard {
    fn ask(&mut self, joueur: u8) -> io::Result<Option<String>> {
        write!(io::stdout(), "Joueur {joueur}, quelle colonne ? ")?;
        io::stdout().flush()?;
        io::stdin().lines().next().transpose()
    }

    fn tell(&mut self, news: News) -> io::Result<()> {
        self.show(&match news {
            News::NotAColumn => "Tapez un chiffre de 1 à 7.".to_owned(),
            News::Full(colonne) => format!("La colonne {} est pleine.", colonne + 1),
            News::Played(_) => String::new(),
            News::Won(joueur) => format!("Le joueur {joueur} a gagné"),
            News::Draw => "Match nul".to_owned(),
        })
    }

    fn show(&mut self, drawing: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{drawing}")
    }

    fn look(&self) -> Look {
        Look::Shapes
    }
}

fn main() -> io::Result<()> {
    let mut tab = [[0; 7]; 6];
    match jouer(&mut tab, &mut Keyboard) {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error),
        _ => Ok(()),
    }
}
