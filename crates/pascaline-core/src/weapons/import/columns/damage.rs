//! Finds the columns that give the damage.

use super::{Amount, Column, Finder, Found};
use crate::weapons::import::choices::Role;
use crate::weapons::import::error::ColumnProblem;
use crate::weapons::import::titles::{self, Meaning};

/// How surely a column holds whole rolls, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    UntitledRanges,
    UntitledDice,
    OtherNumbers,
    Numbers,
    OtherRolls,
    Rolls,
}

impl Finder<'_> {
    /// Also gives whether no title stands behind the choice.
    pub(super) fn damage(&mut self) -> Found<(Amount, bool)> {
        if let Some(amount) = self.chosen_damage()? {
            return Ok((amount, false));
        }
        let best = self.free.iter().filter_map(|column| self.rank(column)).max();
        let best = best.filter(|_| !self.is_ruled_out(Role::Damage));
        let has_titled_rolls = best >= Some(Rank::OtherRolls);
        let one_die = self.one_die().filter(|_| best <= Some(Rank::UntitledDice));
        let dice = self.count_and_sides().or(one_die).filter(|_| !self.is_ruled_out(Role::Sides));
        let (amount, is_guessed) = match (dice, self.min_and_max(), best) {
            // A kind of die is no whole roll, but `2d6` beside its parts is.
            (Some(dice), ..) if !has_titled_rolls || self.has_only_single_dice() => (dice, false),
            (_, Some(range), _) if !has_titled_rolls => (range, false),
            (.., Some(rank)) => (self.rolls(rank)?, rank <= Rank::UntitledDice),
            _ => {
                let amounts = self.all(|column| column.contents.is_most(column.contents.amounts()));
                let plausible: Vec<_> =
                    amounts.into_iter().filter(|column| self.could_be_damage(column)).collect();
                return Err(ColumnProblem::NoDamage(self.labels(&plausible)));
            }
        };
        self.take(&amount.columns());
        Ok((amount, is_guessed))
    }

    /// Whether the user said that no column has this role.
    fn is_ruled_out(&self, role: Role) -> bool {
        matches!(self.choice(role), Some(None))
    }

    fn chosen_damage(&self) -> Found<Option<Amount>> {
        let chosen = |role| self.choice(role).flatten().map(|column| column.index);
        let roles = [Role::Damage, Role::Count, Role::Sides, Role::Min, Role::Max];
        match roles.map(chosen) {
            [None, None, None, None, None] => Ok(None),
            [Some(rolls), None, None, None, None] => Ok(Some(Amount::Rolls(vec![rolls]))),
            [None, count, Some(sides), None, None] => Ok(Some(Amount::Dice { count, sides })),
            [None, None, None, Some(min), Some(max)] => Ok(Some(Amount::Range { min, max })),
            _ => Err(ColumnProblem::HalfAPair),
        }
    }

    fn rank(&self, &Column { meaning, contents, .. }: &Column) -> Option<Rank> {
        let has_rolls = contents.dice + contents.ranges > 0;
        let has_numbers = 2 * contents.numbers >= contents.filled.max(1);
        match meaning {
            Meaning::Damage | Meaning::Dice if has_rolls => Some(Rank::Rolls),
            Meaning::OtherDamage if has_rolls => Some(Rank::OtherRolls),
            Meaning::Damage if contents.numbers > 0 => Some(Rank::Numbers),
            // Cells such as `STR + 1d6` or `+2` are each refused with their reason.
            Meaning::Damage if contents.filled > 0 => Some(Rank::OtherNumbers),
            Meaning::OtherDamage if has_numbers => Some(Rank::OtherNumbers),
            Meaning::Dice if has_numbers && self.is_a_wargame() => Some(Rank::Numbers),
            Meaning::Sides if contents.is_most(contents.dice) => Some(Rank::OtherNumbers),
            Meaning::Unknown | Meaning::Attack if contents.is_most(contents.dice) => {
                Some(Rank::UntitledDice)
            }
            Meaning::Unknown if !self.section.has_titles() => {
                contents.is_most(contents.dice + contents.ranges).then_some(Rank::UntitledRanges)
            }
            _ => None,
        }
    }

    fn is_a_wargame(&self) -> bool {
        self.section.header.iter().any(|title| title.eq_ignore_ascii_case("d"))
    }

    /// The columns of this rank, if one of them is clearly meant or they take turns.
    fn rolls(&self, rank: Rank) -> Found<Amount> {
        let mut columns = self.all(|column| self.rank(column) == Some(rank));
        let fullest = columns.iter().map(|column| column.contents.filled).max().unwrap_or(0);
        let is_titled = rank > Rank::UntitledDice;
        if !(is_titled && self.take_turns(&columns)) {
            columns.retain(|column| 2 * column.contents.filled > fullest);
            if columns.len() > 1 {
                return Err(ColumnProblem::Several(Role::Damage, self.labels(&columns)));
            }
        }
        Ok(Amount::Rolls(columns.iter().map(|column| column.index).collect()))
    }

    fn has_only_single_dice(&self) -> bool {
        let rolls = self.all(|column| self.rank(column) >= Some(Rank::OtherRolls));
        rolls.iter().all(|column| column.contents.single_dice == column.contents.dice)
    }

    fn count_and_sides(&self) -> Option<Amount> {
        let is_counts = |column: &Column| {
            column.contents.dice == 0 && column.contents.is_most(column.contents.numbers)
        };
        let is_kinds = |column: &Column| {
            column.contents.dice > 0 && column.contents.single_dice == column.contents.dice
        };
        let titled = |meaning| self.first(|column| column.meaning == meaning && is_counts(column));
        let count =
            titled(Meaning::DiceCount).or(titled(Meaning::Count)).or(titled(Meaning::Dice))?;
        let sides = self.first(|column| {
            let fits = match column.meaning {
                Meaning::Sides | Meaning::Dice => is_counts(column) || is_kinds(column),
                // Beside `Damage`, a plain `Count` is more likely how many of the weapon there are.
                Meaning::Damage => is_kinds(column) && count.meaning != Meaning::Count,
                _ => false,
            };
            fits && column.index != count.index
        })?;
        let count = (!self.is_ruled_out(Role::Count)).then_some(count.index);
        Some(Amount::Dice { count, sides: sides.index })
    }

    /// Sides with no count beside them, as under `Damage die`.
    fn one_die(&self) -> Option<Amount> {
        let sides = self.first(|Column { index, meaning, contents }| {
            let is_a_die =
                *meaning == Meaning::Dice && titles::names_one_die(self.section.title(*index));
            is_a_die && contents.is_most(contents.whole_numbers)
        })?;
        Some(Amount::Dice { count: None, sides: sides.index })
    }

    fn min_and_max(&self) -> Option<Amount> {
        let bound = |role, meaning| {
            let column = self.first(|column| {
                column.meaning == meaning && column.contents.is_most(column.contents.numbers)
            })?;
            (!self.is_ruled_out(role)).then_some(column.index)
        };
        let min = bound(Role::Min, Meaning::Min)?;
        let max = bound(Role::Max, Meaning::Max)?;
        Some(Amount::Range { min, max })
    }

    /// Prices, weights and the like are not offered, nor columns that have another use.
    fn could_be_damage(&self, column: &Column) -> bool {
        const OTHER_THINGS: &[&str] = &[
            "id", "index", "no", "cost", "price", "prix", "cout", "value", "valeur", "weight",
            "poids", "wt", "range", "portee", "reach", "page", "level", "niveau", "quantity",
            "quantite", "qty", "ac", "ca", "hands", "mains", "bulk", "year", "annee", "speed",
        ];
        let words = crate::input::plain_words(self.section.title(column.index));
        let contents = column.contents;
        let has_another_use = matches!(
            column.meaning,
            Meaning::Name | Meaning::Weapon | Meaning::Bonus | Meaning::DamageBonus
        ) || (matches!(column.meaning, Meaning::Setting(_))
            && contents.dice == 0);
        contents.is_most(contents.dice + contents.ranges + contents.whole_numbers)
            && !has_another_use
            && !words.iter().any(|word| OTHER_THINGS.contains(&word.as_str()))
    }
}
