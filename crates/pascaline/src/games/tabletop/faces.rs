//! Drawn dice.

pub const WIDTH: u16 = 7;
pub const HEIGHT: u16 = 5;

/// A face of 0 is blank. A picked die has a heavy frame, which shows without colour.
pub fn drawn(face: u8, is_picked: bool) -> [String; HEIGHT as usize] {
    let pips = [
        ["     ", "     ", "     "],
        ["     ", "  ●  ", "     "],
        ["    ●", "     ", "●    "],
        ["    ●", "  ●  ", "●    "],
        ["●   ●", "     ", "●   ●"],
        ["●   ●", "  ●  ", "●   ●"],
        ["●   ●", "●   ●", "●   ●"],
    ][usize::from(face)];
    let (top, side, bottom) = if is_picked {
        ("┏━━━━━┓", '┃', "┗━━━━━┛")
    } else {
        ("╭─────╮", '│', "╰─────╯")
    };
    let [high, middle, low] = pips.map(|row| format!("{side}{row}{side}"));
    [top.to_owned(), high, middle, low, bottom.to_owned()]
}
