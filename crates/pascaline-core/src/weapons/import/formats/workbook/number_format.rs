//! What an Excel number format makes of a number.

use crate::weapons::import::grid::{Cell, Flaw};

#[derive(Clone, Default)]
pub enum NumberFormat {
    #[default]
    Plain,
    Date,
    Percent,
    /// A format such as `"1d"0` shows the number between these texts.
    Dice(String, String),
}

impl NumberFormat {
    /// The formats that Excel numbers without writing them out.
    pub fn built_in(id: usize) -> Self {
        match id {
            9 | 10 => Self::Percent,
            14..=22 | 27..=36 | 45..=47 | 50..=58 => Self::Date,
            _ => Self::Plain,
        }
    }

    pub fn of_code(code: &str) -> Self {
        let mut around = [String::new(), String::new()];
        let mut has_digits = false;
        let code = code.replace("General", "0").replace("GENERAL", "0").replace("Standard", "0");
        let mut signs = code.chars().take(200);
        while let Some(sign) = signs.next() {
            let text = &mut around[usize::from(has_digits)];
            match sign.to_ascii_lowercase() {
                '"' => text.extend(signs.by_ref().take_while(|&sign| sign != '"')),
                '\\' => text.extend(signs.next()),
                '[' => signs.by_ref().take_while(|&sign| sign != ']').for_each(drop),
                '_' | '*' => drop(signs.next()),
                '0' | '#' | '?' => has_digits = true,
                'd' | 'm' | 'y' | 'h' | 's' => return Self::Date,
                '%' => return Self::Percent,
                ';' => break,
                '.' | ',' => {}
                _ => text.push(sign),
            }
        }
        let [before, after] = around;
        let is_dice = crate::weapons::cell::has_dice(&format!("{before}1{after}"));
        if is_dice { Self::Dice(before, after) } else { Self::Plain }
    }

    pub fn show(&self, stored: &str) -> Cell {
        let Ok(number) = stored.trim().parse::<f64>() else { return Cell::new(stored) };
        // A spreadsheet shows 15 digits at most, which hides the errors of its arithmetic.
        let shown = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
        match self {
            Self::Plain => Cell::new(&shown(number).to_string()),
            Self::Date => Cell::new(stored).flawed(Flaw::Date),
            Self::Percent => Cell::new(&format!("{}%", shown(100.0 * number))),
            Self::Dice(before, after) => Cell::new(&format!("{before}{}{after}", shown(number))),
        }
    }
}

#[test]
fn a_number_is_shown_as_its_format_shows_it() {
    let shown = |code, stored| {
        let cell = NumberFormat::of_code(code).show(stored);
        (cell.text().to_owned(), cell.flaw)
    };
    assert_eq!(shown("General", "2.2000000000000002"), ("2.2".to_owned(), None));
    assert_eq!(shown(r#"[Red]0.0\ "days""#, "3"), ("3".to_owned(), None));
    assert_eq!(shown(r#""1d"0"#, "8"), ("1d8".to_owned(), None));
    assert_eq!(shown("0%", "0.65"), ("65%".to_owned(), None));
    assert_eq!(shown(r"m\-d", "46030").1, Some(Flaw::Date));
}
