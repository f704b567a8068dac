//! Puissance 4 on a plain grid, in ten small functions that a beginner can read from the top.
//!
//! They keep the French names that pupils know them by. A column is an index from 0 to 6, though
//! players type 1 to 7. The `main` that goes with them is `examples/puissance4.rs`.

// Pupils learn grids by their indexes.
#![allow(clippy::needless_range_loop)]

use std::io;

/// Six rows of seven cells, the top row first: 0 is empty, 1 and 2 are the players' tokens.
pub type Tab = [[u8; 7]; 6];

/// Shows the grid, with the numbers of the columns under it.
pub fn display(tab: &Tab, dialogue: &mut impl Dialogue) -> io::Result<()> {
    dialogue.show(&drawing::dessin(tab, dialogue.look()))
}

/// Can the column take a token? One that does not exist cannot.
pub fn colonne_libre(tab: &Tab, colonne: usize) -> bool {
    colonne < 7 && tab[0][colonne] == 0
}

/// Drops a token to the lowest empty cell of the column. Does nothing if the column is not free.
pub fn place_jeton(tab: &mut Tab, colonne: usize, joueur: u8) {
    if colonne_libre(tab, colonne) {
        let mut ligne = 5;
        while tab[ligne][colonne] != 0 {
            ligne -= 1;
        }
        tab[ligne][colonne] = joueur;
    }
}

/// Has the player four tokens side by side?
pub fn horizontale(tab: &Tab, joueur: u8) -> bool {
    for ligne in 0..6 {
        for colonne in 0..4 {
            if tab[ligne][colonne] == joueur
                && tab[ligne][colonne + 1] == joueur
                && tab[ligne][colonne + 2] == joueur
                && tab[ligne][colonne + 3] == joueur
            {
                return true;
            }
        }
    }
    false
}

/// Has the player four tokens on top of each other?
pub fn verticale(tab: &Tab, joueur: u8) -> bool {
    for ligne in 0..3 {
        for colonne in 0..7 {
            if tab[ligne][colonne] == joueur
                && tab[ligne + 1][colonne] == joueur
                && tab[ligne + 2][colonne] == joueur
                && tab[ligne + 3][colonne] == joueur
            {
                return true;
            }
        }
    }
    false
}

/// Has the player four tokens on a diagonal, falling or rising?
pub fn diagonale(tab: &Tab, joueur: u8) -> bool {
    for ligne in 0..3 {
        for colonne in 0..4 {
            if tab[ligne][colonne] == joueur
                && tab[ligne + 1][colonne + 1] == joueur
                && tab[ligne + 2][colonne + 2] == joueur
                && tab[ligne + 3][colonne + 3] == joueur
            {
                return true;
            }
        }
    }
    for ligne in 3..6 {
        for colonne in 0..4 {
            if tab[ligne][colonne] == joueur
                && tab[ligne - 1][colonne + 1] == joueur
                && tab[ligne - 2][colonne + 2] == joueur
                && tab[ligne - 3][colonne + 3] == joueur
            {
                return true;
            }
        }
    }
    false
}

/// Has the player four tokens in any line?
///
/// ```
/// use pascaline_connect4::classroom::{gagne, place_jeton};
///
/// let mut tab = [[0; 7]; 6];
/// for _ in 0..4 {
///     place_jeton(&mut tab, 3, 1);
/// }
/// assert!(gagne(&tab, 1) && !gagne(&tab, 2));
/// ```
pub fn gagne(tab: &Tab, joueur: u8) -> bool {
    horizontale(tab, joueur) || verticale(tab, joueur) || diagonale(tab, joueur)
}

/// Is it a draw? The grid must be full, and a win on the last cell is still a win.
pub fn egalite(tab: &Tab) -> bool {
    for colonne in 0..7 {
        if colonne_libre(tab, colonne) {
            return false;
        }
    }
    !gagne(tab, 1) && !gagne(tab, 2)
}

/// Asks the player until they name a free column, and drops their token there.
///
/// If the input ends first, the error is of the kind [`io::ErrorKind::UnexpectedEof`].
pub fn tour_joueur(tab: &mut Tab, joueur: u8, dialogue: &mut impl Dialogue) -> io::Result<()> {
    loop {
        let colonne = dialogue::demande_colonne(joueur, dialogue)?;
        if colonne_libre(tab, colonne) {
            place_jeton(tab, colonne, joueur);
            return dialogue.tell(News::Played(colonne));
        }
        dialogue.tell(News::Full(colonne))?;
    }
}

/// Plays to the end of the game, from an empty grid or one already started. Gives the winner, or
/// `None` for a draw.
pub fn jouer(tab: &mut Tab, dialogue: &mut impl Dialogue) -> io::Result<Option<u8>> {
    loop {
        display(tab, dialogue)?;
        for joueur in [1, 2] {
            if gagne(tab, joueur) {
                dialogue.tell(News::Won(joueur))?;
                return Ok(Some(joueur));
            }
        }
        if egalite(tab) {
            dialogue.tell(News::Draw)?;
            return Ok(None);
        }
        tour_joueur(tab, prochain_joueur(tab), dialogue)?;
    }
}

/// Player 1 starts, so plays whenever the grid holds an even number of tokens.
fn prochain_joueur(tab: &Tab) -> u8 {
    let mut jetons = 0;
    for ligne in 0..6 {
        for colonne in 0..7 {
            if tab[ligne][colonne] != 0 {
                jetons += 1;
            }
        }
    }
    if jetons % 2 == 0 { 1 } else { 2 }
}

mod dialogue;
mod drawing;

pub use dialogue::{Dialogue, News};
pub use drawing::Look;
