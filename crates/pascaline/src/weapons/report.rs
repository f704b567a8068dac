//! The weapons of one request, compared.

use super::Arguments;
use super::forge::{Forge, Forged};
use super::settings::{Key, Settings, Written};
use crate::i18n::Language;
use crate::say;
use crate::terminal::Note;
use pascaline_combat::{HeadToHead, Target};
use pascaline_dice::{Approx, Budget, Countdown, Error, Estimate, Figure, RBig};
use std::num::NonZeroU32;

/// So many of the best weapons are shown in detail: round by round, and in plots.
pub const DETAILED: usize = 8;
const MOST_USUAL_ROUNDS: usize = 200;

/// Where in a file a weapon is.
#[derive(Clone)]
pub struct Place {
    pub sheet: Option<String>,
    pub line: usize,
    pub name: String,
}

pub struct Entry {
    /// `None` for an argument, whose fault refuses the whole request.
    pub place: Option<Place>,
    pub written: Result<Written, Note>,
}

pub struct Rated {
    pub forged: Forged,
    /// Its place in the request.
    order: usize,
    pub round: Estimate,
    pub per_round: Figure,
    /// The mean of a round at each armour class of a sweep.
    pub by_armor_class: Vec<Figure>,
    pub kill: Option<Kill>,
}

pub struct Kill {
    countdown: Countdown,
    pub in_one_round: Figure,
    /// `None` if it never kills.
    pub rounds: Option<Figure>,
    pub by_round: Vec<Figure>,
}

pub struct Report {
    /// The best first.
    pub weapons: Vec<Rated>,
    pub skipped: Vec<(Place, Note)>,
    /// The flags, which describe the target.
    pub target: Settings,
    /// That of the ranking: the middle one of a sweep.
    pub armor_class: Option<i64>,
    pub sweep: Vec<i64>,
    pub hit_points: Option<NonZeroU32>,
    /// With two weapons: their indices in the order given, and how the first does.
    pub head_to_head: Option<([usize; 2], HeadToHead)>,
}

/// An armour class, the best mean against it, and the weapons that reach it.
pub type Leaders<'a> = (i64, &'a Figure, Vec<&'a Rated>);

/// The runs of classes that have the same leaders, each as its first and its last.
pub fn reigns<'a>(leaders: &'a [Leaders<'a>]) -> Vec<[&'a Leaders<'a>; 2]> {
    let places =
        |leaders: &Leaders<'_>| leaders.2.iter().map(|weapon| weapon.order).collect::<Vec<_>>();
    leaders
        .chunk_by(|a, b| places(a) == places(b))
        .map(|reign| [&reign[0], &reign[reign.len() - 1]])
        .collect()
}

impl Report {
    pub fn compute(
        entries: Vec<Entry>,
        arguments: &Arguments,
        wants_rounds: bool,
        forge: &Forge,
        budget: &Budget,
    ) -> Result<Self, Note> {
        let classes = arguments.ac.as_ref().map_or(&[][..], |classes| &classes.0);
        let mut report = Self {
            weapons: Vec::new(),
            skipped: Vec::new(),
            target: forge.defaults.clone(),
            armor_class: classes.get(classes.len().saturating_sub(1) / 2).copied(),
            sweep: if classes.len() > 1 { classes.to_vec() } else { Vec::new() },
            hit_points: forge.hit_points(&forge.defaults)?,
            head_to_head: None,
        };
        let target = forge.target(&forge.defaults, budget)?;
        // A faulty flag is the request's fault, not that of every row.
        let plain = Written::parse("1", false, &[], forge.language)?;
        forge.forge(&plain[0], true, budget)?;
        for (order, Entry { place, written }) in entries.into_iter().enumerate() {
            let share = if place.is_some() { budget.half() } else { budget.clone() };
            let forged = written
                .and_then(|written| forge.forge(&written, report.armor_class.is_some(), &share));
            match (
                forged.and_then(|forged| {
                    report.rate(forged, order, &target, &share).map_err(|error| forge.engine(error))
                }),
                place,
            ) {
                (Ok(rated), _) => report.weapons.push(rated),
                (Err(note), Some(place)) => report.skipped.push((place, note)),
                (Err(note), None) => return Err(note),
            }
            budget.spend(0).map_err(|error| forge.engine(error))?;
        }
        report.weapons.sort_by(|a, b| b.per_round.value.cmp(&a.per_round.value));
        report
            .add_details(arguments.rounds, wants_rounds, budget)
            .map_err(|error| forge.engine(error))?;
        Ok(report)
    }

    fn rate(
        &self,
        forged: Forged,
        order: usize,
        target: &Target,
        budget: &Budget,
    ) -> Result<Rated, Error> {
        let attacks = forged.weapon.against(target, budget)?;
        let round = attacks.round(self.armor_class, budget)?;
        let kill = |hit_points: NonZeroU32| {
            let countdown = Countdown::new(&round, hit_points, budget)?;
            Ok(Kill {
                in_one_round: round.chance(i64::from(hit_points.get())..),
                rounds: countdown.mean_rolls(budget)?,
                by_round: Vec::new(),
                countdown,
            })
        };
        Ok(Rated {
            per_round: attacks.mean(self.armor_class, budget)?,
            by_armor_class: self
                .sweep
                .iter()
                .map(|&class| attacks.mean(Some(class), budget))
                .collect::<Result<_, _>>()?,
            kill: self.hit_points.map(kill).transpose()?,
            forged,
            order,
            round,
        })
    }

    fn add_details(
        &mut self,
        rounds: Option<usize>,
        wants_rounds: bool,
        budget: &Budget,
    ) -> Result<(), Error> {
        if let [a, b] = &self.weapons[..] {
            let given = if a.order < b.order { [0, 1] } else { [1, 0] };
            self.head_to_head = Some((
                given,
                HeadToHead::new(
                    &self.weapons[given[0]].round,
                    &self.weapons[given[1]].round,
                    budget,
                )?,
            ));
        }
        let kills = self.weapons.iter_mut().filter_map(|weapon| weapon.kill.as_mut());
        let mut kills: Vec<_> = kills
            .take(if rounds.is_some() { usize::MAX } else { DETAILED * usize::from(wants_rounds) })
            .collect();
        let means = kills
            .iter()
            .filter_map(|kill| Some(Approx::from(&kill.rounds.as_ref()?.value).to_f64()));
        // One feeble weapon must not squeeze the others into the first rows.
        let slowest =
            means.clone().fold(0.0, f64::max).min(2.0 * means.fold(f64::INFINITY, f64::min));
        let usual = Some((slowest + 2.0 * slowest.sqrt()).ceil() as usize)
            .filter(|&rounds| rounds <= MOST_USUAL_ROUNDS);
        for kill in &mut kills {
            kill.by_round = match rounds {
                Some(rounds) => kill.countdown.chances_by_roll(rounds, budget)?,
                // Unasked for, it is left out if it is too dear.
                None => kill
                    .countdown
                    .chances_by_roll(usual.unwrap_or(0), &budget.half().half())
                    .unwrap_or_default(),
            };
        }
        Ok(())
    }

    pub fn warnings(&self, language: Language) -> impl Iterator<Item = Note> {
        let mut criticals =
            self.weapons.iter().filter_map(|weapon| weapon.forged.settings.get(&Key::Crit));
        let doubt = |number: &String| {
            Note::new(say!(language, "weapons-crit-number", number = number))
                .hint(say!(language, "weapons-crit-number-hint"))
        };
        let doubt = criticals.find(|text| text.parse::<u8>().is_ok()).map(doubt);
        doubt
            .into_iter()
            .chain(self.idle_flags(language))
            .chain(self.weapons.iter().flat_map(|weapon| weapon.forged.warnings.iter().cloned()))
    }

    /// Flags of the attack roll, if no weapon makes one.
    fn idle_flags(&self, language: Language) -> Option<Note> {
        let are_given = Key::OF_THE_ATTACK_ROLL.iter().any(|key| self.target.contains_key(key));
        let key = match self.weapons.iter().all(|weapon| weapon.forged.weapon.hit_chance.is_some())
        {
            true if are_given || self.armor_class.is_some() => "weapons-idle-with-chance",
            false if are_given && self.armor_class.is_none() => "weapons-idle-without-class",
            _ => return None,
        };
        Some(Note::new(say!(language, key)))
    }

    /// For each armour class of the sweep.
    pub fn leaders(&self) -> Vec<Leaders<'_>> {
        let leaders = |(index, &class): (usize, &i64)| {
            let best = self
                .weapons
                .iter()
                .map(|weapon| &weapon.by_armor_class[index])
                .max_by_key(|figure| &figure.value)?;
            Some((
                class,
                best,
                self.weapons
                    .iter()
                    .filter(|weapon| weapon.by_armor_class[index].value == best.value)
                    .collect(),
            ))
        };
        self.sweep.iter().enumerate().filter_map(leaders).collect()
    }

    /// The weapon that kills in the fewest rounds on average; of equals, the best ranked.
    pub fn quickest(&self) -> Option<(&Rated, &Figure)> {
        let timed = self
            .weapons
            .iter()
            .filter_map(|weapon| Some((weapon, weapon.kill.as_ref()?.rounds.as_ref()?)));
        timed.min_by_key(|(_, rounds)| -> &RBig { &rounds.value })
    }
}
