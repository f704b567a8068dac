//! Puissance 4 on a plain grid, in ten small functions that can be read on their own.
//!
//! They keep the French names that pupils know them by. A column is an index from 0 to 6, though
//! players type 1 to 7. The `main` that goes with them is `examples/puissance4.rs`.
//!
//! ```
//! use pascaline_connect4::classroom::{gagne, place_jeton, verticale};
//!
//! let mut tab = [[0; 7]; 6];
//! for _ in 0..4 {
//!     place_jeton(&mut tab, 3, 1);
//! }
//! assert!(verticale(&tab, 1) && !gagne(&tab, 2));
//! ```

use std::io;

/// Six rows of seven cells, the top row first: 0 is empty, 1 and 2 are the players' tokens.
pub type Tab = [[u8; 7]; 6];

/// How the game talks with the players. The words, and so the language, are up to it.
pub trait Dialogue {
    /// Asks a player for a column, and gives what they typed; `None` when the input has ended.
    fn ask(&mut self, joueur: u8) -> io::Result<Option<String>>;
    /// Tells the players something.
    fn tell(&mut self, news: News) -> io::Result<()>;
    /// Shows a drawing of the grid.
    fn show(&mut self, drawing: &str) -> io::Result<()>;
    /// Returns how the grid is to be drawn.
    fn look(&self) -> Look;
}

/// What the players are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The answer was not a number from 1 to 7.
    NotAColumn,
    /// This column has no room.
    Full(usize),
    /// A token went into this column.
    Played(usize),
    /// This player has won.
    Won(u8),
    /// The grid is full and nobody has won.
    Draw,
}

/// A way to draw the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// The numbers 0, 1 and 2 in a `+---+` frame.
    Digits,
    /// Discs and rings.
    Shapes,
    /// Red discs and yellow rings, for a terminal.
    Colours,
}

/// Draws the grid, with the numbers of the columns under it.
pub fn display(tab: &Tab, dialogue: &mut impl Dialogue) -> io::Result<()> {
    let look = dialogue.look();
    let (wall, tokens) = match look {
        Look::Digits => ("|", ["0", "1", "2"]),
        Look::Shapes => ("│", ["·", "●", "○"]),
        Look::Colours => ("│", ["\x1b[2m·\x1b[0m", "\x1b[1;91m●\x1b[0m", "\x1b[1;93m○\x1b[0m"]),
    };
    let mut drawing = String::new();
    let bar = "+---".repeat(7) + "+\n";
    for row in tab {
        if look == Look::Digits {
            drawing += &bar;
        }
        for &cell in row {
            drawing += &format!("{wall} {} ", tokens.get(usize::from(cell)).unwrap_or(&"?"));
        }
        drawing += &format!("{wall}\n");
    }
    drawing += if look == Look::Digits {
        &bar
    } else {
        "╰───┴───┴───┴───┴───┴───┴───╯\n"
    };
    dialogue.show(&(drawing + "  1   2   3   4   5   6   7\n"))
}

/// Can the column take a token? One that does not exist cannot.
pub fn colonne_libre(tab: &Tab, colonne: usize) -> bool {
    colonne < 7 && tab[0][colonne] == 0
}

/// Drops a token to the lowest empty cell of the column. Does nothing if the column is not free.
pub fn place_jeton(tab: &mut Tab, colonne: usize, joueur: u8) {
    if colonne_libre(tab, colonne) {
        let mut row = 5;
        while tab[row][colonne] != 0 {
            row -= 1;
        }
        tab[row][colonne] = joueur;
    }
}

/// Has the player four tokens side by side?
pub fn horizontale(tab: &Tab, joueur: u8) -> bool {
    (0..6).any(|row| (0..4).any(|left| (0..4).all(|i| tab[row][left + i] == joueur)))
}

/// Has the player four tokens on top of each other?
pub fn verticale(tab: &Tab, joueur: u8) -> bool {
    (0..3).any(|top| (0..7).any(|colonne| (0..4).all(|i| tab[top + i][colonne] == joueur)))
}

/// Has the player four tokens on a diagonal, falling or rising?
pub fn diagonale(tab: &Tab, joueur: u8) -> bool {
    (0..3).any(|top| {
        (0..4).any(|left| {
            let falling = (0..4).all(|i| tab[top + i][left + i] == joueur);
            let rising = (0..4).all(|i| tab[top + 3 - i][left + i] == joueur);
            falling || rising
        })
    })
}

/// Has the player four tokens in any line?
pub fn gagne(tab: &Tab, joueur: u8) -> bool {
    horizontale(tab, joueur) || verticale(tab, joueur) || diagonale(tab, joueur)
}

/// Is it a draw? The grid must be full, and a win on the last cell is still a win.
pub fn egalite(tab: &Tab) -> bool {
    (0..7).all(|colonne| !colonne_libre(tab, colonne)) && !gagne(tab, 1) && !gagne(tab, 2)
}

/// Asks the player until they name a free column, and drops their token there.
///
/// If the input ends first, the error is of the kind [`io::ErrorKind::UnexpectedEof`].
pub fn tour_joueur(tab: &mut Tab, joueur: u8, dialogue: &mut impl Dialogue) -> io::Result<()> {
    loop {
        let answer = dialogue.ask(joueur)?.ok_or(io::ErrorKind::UnexpectedEof)?;
        match answer.trim().parse::<usize>() {
            Ok(number @ 1..=7) if colonne_libre(tab, number - 1) => {
                place_jeton(tab, number - 1, joueur);
                return dialogue.tell(News::Played(number - 1));
            }
            Ok(number @ 1..=7) => dialogue.tell(News::Full(number - 1))?,
            _ => dialogue.tell(News::NotAColumn)?,
        }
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
        let tokens = tab.iter().flatten().filter(|&&cell| cell != 0).count();
        tour_joueur(tab, if tokens % 2 == 0 { 1 } else { 2 }, dialogue)?;
    }
}
