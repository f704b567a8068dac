//! A half-filled pad, as someone who asks for advice describes it.

use crate::input::{Field, Invalid, Language, Wanted, numbers::integer};
use crate::refusal::Refusal;
use crate::tabletop::boxes::{self, BoxError};
use crate::tabletop::faults::Fault;
use pascaline_tabletop::yams::{Card, Pad, Slot};
use std::ops::Range;

/// Five dice of each face add up to this.
const HIGHEST_UPPER: usize = 105;
const HIGHEST_POINTS: u32 = 1000;
/// A box for five alike that pays this holds nothing else. Others may add the dice to their points.
const FLAT_FIVE_BOX: u32 = 50;

/// The lists are between commas.
#[derive(Clone, Default, serde::Deserialize)]
pub struct PositionRequest {
    pub open: Option<String>,
    /// A box may come with its points, as in `plus=24`.
    pub filled: Option<String>,
    /// The upper boxes that are filled hold so many points. It is a number, or a list such as
    /// `down=40`.
    pub upper: Option<String>,
    /// The box for five alike holds so many points.
    pub five_box: Option<i64>,
}

/// One part of a list, such as `plus=24`.
struct Item<'a> {
    field: Field,
    list: &'a str,
    name: Range<usize>,
    points: Option<i64>,
}

fn items(field: Field, list: &str) -> Result<Vec<Item<'_>>, Invalid> {
    let mut items = Vec::new();
    let mut start = 0;
    for part in list.split([',', ';']) {
        let (name, points) = part.split_once('=').map_or((part, None), |it| (it.0, Some(it.1)));
        let points = points.map(|text| integer(text).ok_or(field.refuse(text, Wanted::Integer)));
        let at = start + name.len() - name.trim_start().len();
        start += part.len() + 1;
        if !part.trim().is_empty() {
            let name = at..at + name.trim().len();
            items.push(Item { field, list, name, points: points.transpose()? });
        }
    }
    Ok(items)
}

impl Item<'_> {
    fn find<T>(&self, find: impl Fn(&str) -> Result<T, BoxError>) -> Result<T, Fault> {
        find(&self.list[self.name.clone()]).map_err(|error| Fault::Box {
            field: self.field,
            list: self.list.to_owned(),
            span: self.name.clone(),
            error: Box::new(error),
        })
    }
}

/// What the request says of one column.
#[derive(Clone)]
struct Described {
    open: Vec<usize>,
    /// It is indexed by box.
    points: Vec<Option<u32>>,
    upper: Option<usize>,
    /// Whether the box for five alike is known to hold points, though not how many.
    has_five_alike: bool,
}

impl Described {
    fn set_points(&mut self, slot: Slot, points: u32, pad: &Pad) -> Result<(), Fault> {
        let name = || boxes::name_of(slot, pad);
        let scores = pad.sheet().categories()[slot.category].scores();
        if !scores.contains(&points) {
            return Err(Fault::BoxPoints { category: name(), points, possible: scores });
        }
        match self.points[slot.category].replace(points) {
            Some(other) if other != points => Err(Fault::PointsTwice(name())),
            _ if self.open.contains(&slot.category) => Err(Fault::PointsInOpenBox(name())),
            _ => Ok(()),
        }
    }

    /// It is given, or else added up from the boxes. On a plain sheet it is 0 by default.
    fn subtotal(&self, column: usize, pad: &Pad) -> Result<Option<usize>, Fault> {
        let categories = pad.sheet().categories();
        let upper_boxes = (0..categories.len()).filter(|&it| categories[it].face().is_some());
        let (open, filled): (Vec<_>, Vec<_>) = upper_boxes.partition(|it| self.open.contains(it));
        let known = || filled.iter().map(|&category| self.points[category]);
        let sum = known().sum::<Option<u32>>().map(|sum| sum as usize);
        let is_plain = pad.columns().len() == 1 && known().all(|points| points.is_none());
        match (self.upper, sum) {
            (Some(upper), Some(sum)) if upper != sum => Err(Fault::ImpossibleUpper(upper)),
            (None, None) if !is_plain && !open.is_empty() && pad.sheet().bonus().0 > 0 => {
                let name = &pad.columns()[column].name;
                Err(Fault::SubtotalNeeded((pad.columns().len() > 1).then(|| name.clone())))
            }
            (upper, sum) => Ok(upper.or(sum)),
        }
    }

    fn card(&self, column: usize, pad: &Pad) -> Result<Card, Fault> {
        let sheet = pad.sheet();
        let upper = self.subtotal(column, pad)?.unwrap_or(0);
        let five_alike = sheet.repeat_category().and_then(|category| self.points[category]);
        let card = sheet.card(&self.open, upper, self.has_five_alike || five_alike > Some(0));
        let mut card = card.ok_or(Fault::ImpossibleUpper(upper))?;
        for (category, points) in self.points.iter().enumerate() {
            if sheet.sets_bound(card, category) {
                let needed = || Fault::PointsNeeded(boxes::name_of(Slot { column, category }, pad));
                card = sheet.with_bound(card, category, points.ok_or_else(needed)?);
            }
        }
        Ok(card)
    }
}

impl PositionRequest {
    fn read_boxes(&self, pad: &Pad, language: Language) -> Result<Vec<Described>, Refusal<Fault>> {
        let filled = items(Field("filled"), self.filled.as_deref().unwrap_or_default())?;
        // Beside the open boxes, the filled ones can only tell their points.
        Invalid::unless_alone(&[
            ("open", self.open.is_some()),
            ("filled", filled.iter().any(|item| item.points.is_none())),
        ])?;
        let slots = |item: &Item<'_>| item.find(|name| boxes::find(name, pad, language));
        let mut open = Vec::from_iter(pad.slots().filter(|_| self.open.is_none()));
        for item in items(Field("open"), self.open.as_deref().unwrap_or_default())? {
            let named = slots(&item)?;
            if item.points.is_some() {
                return Err(Fault::PointsInOpenBox(boxes::name_of(named[0], pad)).into());
            }
            open.extend(named);
        }
        for item in filled.iter().filter(|_| self.open.is_none()) {
            let named = slots(item)?;
            open.retain(|slot| !named.contains(slot));
        }
        if open.is_empty() {
            return Err(Fault::NothingOpen.into());
        }
        let described = |column| Described {
            open: open.iter().filter(|it| it.column == column).map(|it| it.category).collect(),
            points: vec![None; pad.sheet().categories().len()],
            upper: None,
            has_five_alike: false,
        };
        let mut columns: Vec<_> = (0..pad.columns().len()).map(described).collect();
        for item in &filled {
            let Some(points) = item.field.optional(item.points, 0..=HIGHEST_POINTS)? else {
                continue;
            };
            let slot = item.find(|name| match boxes::find(name, pad, language)?[..] {
                [only] => Ok(only),
                ref several => Err(BoxError::among(name, several, pad)),
            })?;
            columns[slot.column].set_points(slot, points, pad)?;
        }
        Ok(columns)
    }

    fn read_upper(
        &self,
        columns: &mut [Described],
        pad: &Pad,
        language: Language,
    ) -> Result<(), Refusal<Fault>> {
        let Some(list) = &self.upper else { return Ok(()) };
        let field = Field("upper");
        if let [only] = columns {
            let points = integer(list).ok_or_else(|| field.refuse(list, Wanted::Integer))?;
            only.upper = Some(field.within(points, 0..=HIGHEST_UPPER)?);
            return Ok(());
        }
        for item in items(field, list)? {
            let points = item.points.ok_or_else(|| field.refuse(list, Wanted::Subtotals))?;
            let column = item.find(|name| boxes::find_column(name, pad, language))?;
            if columns[column].upper.replace(field.within(points, 0..=HIGHEST_UPPER)?).is_some() {
                return Err(field.refuse(list, Wanted::Subtotals).into());
            }
        }
        Ok(())
    }

    fn read_five_box(&self, columns: &mut [Described], pad: &Pad) -> Result<(), Refusal<Fault>> {
        let points = Field("five_box").optional(self.five_box, 0..=HIGHEST_POINTS)?;
        let Some(points) = points.filter(|&points| points > 0) else { return Ok(()) };
        let category = pad.sheet().repeat_category().ok_or(Fault::FiveBoxIdle)?;
        let most = pad.sheet().categories()[category].scores().pop().unwrap_or(0);
        match columns {
            [only] if only.open.contains(&category) => Err(Fault::FiveBoxOpen.into()),
            [only] if points < most && most != FLAT_FIVE_BOX => {
                only.has_five_alike = true;
                Ok(())
            }
            [only] => Ok(only.set_points(Slot { column: 0, category }, points, pad)?),
            _ => Err(Fault::PointsNeeded(boxes::name_of(Slot { column: 0, category }, pad)).into()),
        }
    }

    /// Gives a card for each column.
    pub(super) fn cards(&self, pad: &Pad, language: Language) -> Result<Vec<Card>, Refusal<Fault>> {
        let mut columns = self.read_boxes(pad, language)?;
        self.read_upper(&mut columns, pad, language)?;
        self.read_five_box(&mut columns, pad)?;
        let cards = columns.iter().enumerate().map(|(column, it)| it.card(column, pad));
        Ok(cards.collect::<Result<_, _>>()?)
    }
}
