//! What the boxes and the columns of a pad are called, in both languages.
//!
//! Moves name a box as its rule file does. On a pad of several columns they add the column, as in
//! `sixes/down`.

use crate::input::{Language, plain_words};
use pascaline_tabletop::yams::{Pad, Slot};

/// It has a name in rule files, an English and a French label, and other names.
type Known = (&'static str, [&'static str; 2], &'static [&'static str]);

const BOXES: [Known; 18] = [
    ("ones", ["Ones", "As"], &["aces", "un"]),
    ("twos", ["Twos", "Deux"], &[]),
    ("threes", ["Threes", "Trois"], &[]),
    ("fours", ["Fours", "Quatre"], &[]),
    ("fives", ["Fives", "Cinq"], &[]),
    ("sixes", ["Sixes", "Six"], &[]),
    ("plus", ["Plus", "Plus"], &["max", "maxi"]),
    ("minus", ["Minus", "Moins"], &["min", "mini"]),
    ("pair", ["Pair", "Paire"], &["one pair"]),
    ("two_pairs", ["Two pairs", "Deux paires"], &["double paire"]),
    ("three_of_a_kind", ["Three of a kind", "Brelan"], &["trips"]),
    ("four_of_a_kind", ["Four of a kind", "Carré"], &["quads"]),
    ("full_house", ["Full house", "Full"], &[]),
    ("small_straight", ["Small straight", "Petite suite"], &[]),
    ("large_straight", ["Large straight", "Grande suite"], &[]),
    ("straight", ["Straight", "Suite"], &["quinte"]),
    ("five_of_a_kind", ["Five of a kind", "Yams"], &["yam's", "yahtzee", "yatzy"]),
    ("chance", ["Chance", "Chance"], &[]),
];
const COLUMNS: [Known; 4] = [
    ("down", ["Down", "Descente"], &["descendante"]),
    ("free", ["Free", "Libre"], &[]),
    ("up", ["Up", "Montée"], &["montante"]),
    ("dry", ["Dry", "Sec"], &["sèche"]),
];
/// These may stand between a box and its column.
const LINKING_WORDS: [&str; 3] = ["in", "en", "dans"];
/// A name has 40 characters at most, so a longer text is not worth cutting at each of its words.
const MOST_WORDS: usize = 42;

/// A text that is not the name of one box, or of one column.
#[derive(Clone, Debug, PartialEq)]
pub struct BoxError {
    pub text: String,
    /// Whether several names start with the text.
    pub is_ambiguous: bool,
    pub is_column: bool,
    /// The text may have meant one of these, which are given by their names in moves.
    pub choices: Vec<String>,
}

fn label_among(known: &[Known], name: &str, language: Language) -> String {
    match known.iter().find(|known| known.0 == name) {
        Some(&(_, [english, french], _)) => match language {
            Language::English => english.to_owned(),
            Language::French => french.to_owned(),
        },
        None => {
            let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}

pub fn column_label(name: &str, language: Language) -> String {
    label_among(&COLUMNS, name, language)
}

/// Labels a box from its name in moves, as in "Sixes (down)".
pub fn label(name: &str, language: Language) -> String {
    match name.split_once('/') {
        Some((name, column)) => {
            format!("{} ({})", label(name, language), column_label(column, language).to_lowercase())
        }
        None => label_among(&BOXES, name, language),
    }
}

pub fn name_of(slot: Slot, pad: &Pad) -> String {
    let name = pad.sheet().categories()[slot.category].name();
    match pad.columns() {
        [_] => name.to_owned(),
        columns => format!("{name}/{}", columns[slot.column].name),
    }
}

pub(super) fn named(name: &str, pad: &Pad) -> Option<Slot> {
    pad.slots().find(|&slot| name_of(slot, pad) == name)
}

fn plain(text: &str) -> String {
    plain_words(text).concat()
}

/// The boxes of a pad, or its columns.
struct Names<'a> {
    names: Vec<&'a str>,
    /// A box may also be called by its face.
    faces: Vec<Option<u8>>,
    is_column: bool,
}

impl<'a> Names<'a> {
    fn of_boxes(pad: &'a Pad) -> Self {
        let boxes = pad.sheet().categories().iter();
        let (names, faces) = boxes.map(|category| (category.name(), category.face())).unzip();
        Self { names, faces, is_column: false }
    }

    fn of_columns(pad: &'a Pad) -> Self {
        let names = pad.columns().iter().map(|column| column.name.as_str()).collect();
        Self { names, faces: Vec::new(), is_column: true }
    }

    fn known(&self) -> &'static [Known] {
        if self.is_column { &COLUMNS } else { &BOXES }
    }

    /// Finds the one that has this whole name. A name in one language answers to the other's too.
    fn exactly(&self, text: &str) -> Option<usize> {
        let typed = plain(text);
        let is_called = |known: &Known, name: &str| {
            known.1.iter().chain(known.2).any(|other| plain(other) == name)
        };
        let meant = self.known().iter().find(|known| is_called(known, &typed));
        let position = |test: &dyn Fn(&str) -> bool| self.names.iter().position(|name| test(name));
        position(&|name| name == text)
            .or_else(|| {
                self.faces.iter().position(|it| it.is_some_and(|it| it.to_string() == text))
            })
            .or_else(|| position(&|name| plain(name) == typed))
            .or_else(|| position(&|name| meant.is_some_and(|known| is_called(known, &plain(name)))))
    }

    /// Finds the one with this name in either language, or the only one whose name starts so.
    fn find(&self, text: &str, language: Language) -> Result<usize, BoxError> {
        if let Some(index) = self.exactly(text) {
            return Ok(index);
        }
        let typed = plain(text);
        let all = 0..self.names.len();
        let label =
            |index: usize, language| plain(&label_among(self.known(), self.names[index], language));
        let started_in = |language: Language| -> Vec<_> {
            let is_started = |&index: &usize| label(index, language).starts_with(&typed);
            all.clone().filter(|_| !typed.is_empty()).filter(is_started).collect()
        };
        let started = [language, Language::English, Language::French]
            .into_iter()
            .map(started_in)
            .find(|found| !found.is_empty())
            .unwrap_or_default();
        let is_near = |&index: &usize| {
            4 * strsim::osa_distance(&label(index, language), &typed) <= typed.len()
        };
        let choices = match started[..] {
            [only] => return Ok(only),
            [] if all.clone().any(|index| is_near(&index)) => all.filter(is_near).collect(),
            [] => all.collect(),
            _ => started.clone(),
        };
        Err(BoxError {
            text: text.to_owned(),
            is_ambiguous: !started.is_empty(),
            is_column: self.is_column,
            choices: choices.into_iter().map(|index| self.names[index].to_owned()).collect(),
        })
    }
}

pub(super) fn find_column(text: &str, pad: &Pad, language: Language) -> Result<usize, BoxError> {
    Names::of_columns(pad).find(text, language)
}

impl BoxError {
    pub(super) fn among(text: &str, slots: &[Slot], pad: &Pad) -> Self {
        let choices = slots.iter().map(|&slot| name_of(slot, pad)).collect();
        Self { text: text.to_owned(), is_ambiguous: true, is_column: false, choices }
    }
}

/// Finds the boxes that a text names: a box and a column in either order, a box in every column,
/// or every box of a column.
pub(super) fn find(text: &str, pad: &Pad, language: Language) -> Result<Vec<Slot>, BoxError> {
    let (boxes, columns) = (Names::of_boxes(pad), Names::of_columns(pad));
    let across = |category| Vec::from_iter(pad.slots().filter(|slot| slot.category == category));
    let down = |column| Vec::from_iter(pad.slots().filter(|slot| slot.column == column));
    let words = plain_words(text);
    if pad.columns().len() == 1 || words.len() > MOST_WORDS {
        return boxes.find(text, language).map(across);
    }
    let whole = named(text, pad).map(|slot| vec![slot]);
    let whole = whole.or_else(|| boxes.exactly(text).map(across));
    if let Some(slots) = whole.or_else(|| columns.exactly(text).map(down)) {
        return Ok(slots);
    }
    let mut readings = Vec::new();
    let mut error = None;
    for cut in 1..words.len() {
        let is_link = cut + 1 < words.len() && LINKING_WORDS.contains(&words[cut].as_str());
        let [first, second] =
            [&words[..cut], &words[cut + usize::from(is_link)..]].map(|it| it.join(" "));
        for (name, column) in [(&first, &second), (&second, &first)] {
            match (boxes.find(name, language), columns.find(column, language)) {
                (Ok(category), Ok(column)) => readings.push(vec![Slot { column, category }]),
                (Ok(_), Err(half)) | (Err(half), Ok(_)) if name == &first => error = Some(half),
                _ => {}
            }
        }
    }
    match boxes.find(text, language) {
        Ok(category) => readings.push(across(category)),
        Err(whole) if whole.is_ambiguous || error.is_none() => error = Some(whole),
        Err(_) => {}
    }
    let is_unclear = error.as_ref().is_some_and(|error| error.is_ambiguous);
    readings.extend(columns.find(text, language).ok().filter(|_| !is_unclear).map(down));
    readings.dedup();
    match (&readings[..], error) {
        ([only], _) => Ok(only.clone()),
        ([], Some(error)) => Err(error),
        _ => Err(BoxError::among(text, &readings.concat(), pad)),
    }
}
