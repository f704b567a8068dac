//! The grid as text.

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

pub(super) fn dessin(tab: &[[u8; 7]; 6], look: Look) -> String {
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
    drawing + "  1   2   3   4   5   6   7\n"
}
