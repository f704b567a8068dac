//! Which weapons lead: overall, for each value of `for`, and at each armour class.

use super::profile::Means;
use super::report::{Rated, Report, Soonest, are_level};
use crate::notation::Setting;
use pascaline_dice::{Figure, RBig};

/// The best weapons in one case, and their means.
pub struct Leaders<'a> {
    pub means: &'a Means,
    pub weapons: Vec<&'a Rated>,
}

pub struct AtArmorClass<'a> {
    pub class: i64,
    pub best: Leaders<'a>,
    pub soonest: Option<&'a Soonest>,
}

fn leaders<'a>(
    weapons: impl Iterator<Item = &'a Rated> + Clone,
    means: impl Fn(&'a Rated) -> &'a Means,
) -> Option<Leaders<'a>> {
    let best = weapons.clone().map(&means).max_by_key(|means| &means.score().value)?;
    let weapons = weapons.filter(|weapon| means(weapon).score().value == best.score().value);
    Some(Leaders { means: best, weapons: weapons.collect() })
}

/// The same weapons lead over a stretch of armour classes.
pub struct Stretch<'a> {
    pub classes: [i64; 2],
    pub weapons: Vec<&'a Rated>,
    /// What they lead by, at the first and at the last class.
    pub figures: [&'a Figure; 2],
}

fn stretches<'a>(
    leaders: impl Iterator<Item = (i64, Vec<&'a Rated>, &'a Figure)>,
) -> Vec<Stretch<'a>> {
    let ranks = |weapons: &[&Rated]| weapons.iter().map(|weapon| weapon.rank).collect::<Vec<_>>();
    let mut stretches: Vec<Stretch<'a>> = Vec::new();
    for (class, weapons, figure) in leaders {
        match stretches.last_mut().filter(|last| ranks(&last.weapons) == ranks(&weapons)) {
            Some(last) => {
                last.classes[1] = class;
                last.figures[1] = figure;
            }
            None => stretches.push(Stretch { classes: [class; 2], weapons, figures: [figure; 2] }),
        }
    }
    stretches
}

impl Report {
    /// These weapons share the first place.
    pub fn best(&self) -> &[Rated] {
        let is_best = |weapon: &&Rated| weapon.score().value == self.weapons[0].score().value;
        &self.weapons[..self.weapons.iter().take_while(is_best).count()]
    }

    /// The best score is so many per cent above the next one, unless there is none or it is zero.
    pub fn lead_in_percent(&self) -> Option<RBig> {
        let next = &self.weapons.get(self.best().len())?.score().value;
        (!next.is_zero())
            .then(|| (&self.weapons[0].score().value / next - RBig::ONE) * RBig::from(100))
    }

    /// The weapons of each combination of values, or all of them if there is no `for`.
    fn groups(&self) -> Vec<Vec<&Rated>> {
        let mut groups = vec![Vec::new(); self.settings.len().max(1)];
        self.weapons.iter().for_each(|weapon| groups[weapon.group].push(weapon));
        groups
    }

    /// For each group of weapons, and each armour class in turn.
    pub fn by_armor_class(&self) -> Vec<AtArmorClass<'_>> {
        let mut all = Vec::new();
        for (group, weapons) in self.groups().iter().enumerate() {
            for (index, &class) in self.sweep.iter().enumerate() {
                let best = leaders(weapons.iter().copied(), |weapon| {
                    &weapon.profile.by_armor_class[index]
                });
                let soonest = self.soonest.get(group * self.sweep.len() + index);
                all.extend(best.map(|best| AtArmorClass { class, best, soonest }));
            }
        }
        all
    }

    pub fn leaders_by_setting(&self) -> Vec<(&Setting, Leaders<'_>)> {
        let best = |weapons: Vec<_>| leaders(weapons.into_iter(), |weapon| &weapon.profile.means);
        let groups = self.settings.iter().zip(self.groups());
        groups.filter_map(|(setting, weapons)| Some((setting, best(weapons)?))).collect()
    }

    pub fn weapons_of(&self, soonest: &Soonest) -> Vec<&Rated> {
        soonest.weapons.iter().map(|&index| &self.weapons[index]).collect()
    }

    /// The weapon that kills in the fewest rounds on average; of equals, the best ranked. There
    /// is none if the budget left any weapon without its rounds.
    pub fn quickest(&self) -> Option<(&Rated, &Figure)> {
        let mut quickest: Option<(&Rated, &Figure)> = None;
        for weapon in &self.weapons {
            let Some(rounds) = &weapon.profile.kill.as_ref()?.rounds else { continue };
            if quickest
                .is_none_or(|(_, best)| rounds.value < best.value && !are_level(rounds, best))
            {
                quickest = Some((weapon, rounds));
            }
        }
        quickest
    }

    pub fn best_stretches(&self) -> Vec<Stretch<'_>> {
        let cases = self.by_armor_class().into_iter();
        stretches(cases.map(|at| (at.class, at.best.weapons, at.best.means.score())))
    }

    pub fn soonest_stretches(&self) -> Vec<Stretch<'_>> {
        let cases = self.by_armor_class().into_iter();
        stretches(cases.filter_map(|at| {
            Some((at.class, self.weapons_of(at.soonest?), at.soonest?.rounds.as_ref()?))
        }))
    }
}
