//! From typed weapons and rows to a report. Every weapon is ranked before anything dearer is done, and
//! one that is over the budget refuses the request, so the budget never chooses the winner.

use super::builder::WeaponBuilder;
use super::cell::{self, Origin};
use super::faults::{Fault, WeaponError};
use super::import::{Entry, MOST_ROWS, Place, Source};
use super::kills::{self, Life};
use super::profile::{Opposition, Profile};
use super::report::{DETAILED, Rated, Report};
use super::settings::Settings;
use super::spec::WeaponSpec;
use super::warnings;
use crate::notation::Setting;
use crate::refusal::Refusal;
use pascaline_combat::HeadToHead;
use pascaline_dice::{Budget, Reservation};
use std::collections::HashMap;
use std::sync::Arc;

/// The work and memory of keeping, sorting and showing one weapon or one skipped row.
const WORK_PER_WEAPON: u64 = 5000;
const BYTES_PER_WEAPON: u64 = 600;

const WORK_PER_BYTE_KEPT: u64 = 50;
const BYTES_PER_NAMED_VALUE: usize = 100;

/// It is a request that has been checked.
pub struct Question {
    pub builder: WeaponBuilder,
    pub settings: Vec<Setting>,
    pub opposition: Opposition,
    pub life: Option<Life>,
    pub rounds: Option<usize>,
    pub wants_rounds: bool,
}

/// A weapon that was read, and is still to be worked out.
struct Candidate<'a> {
    /// It is `None` for a typed weapon, whose fault refuses the whole request.
    place: Option<&'a Place>,
    /// The index of its values of `for`.
    setting: usize,
    spec: Result<WeaponSpec, WeaponError>,
}

struct Ranker<'a> {
    settings: &'a [Setting],
    /// There is one for each setting.
    builders: Vec<WeaponBuilder>,
    budget: &'a Budget,
    report: Report,
}

pub fn rank(
    texts: &[String],
    entries: &[Entry],
    question: &Question,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let Question { builder, settings, opposition, life, .. } = question;
    let report = Report {
        target: builder.defaults.clone(),
        armor_class: opposition.armor_class,
        sweep: opposition.sweep.clone(),
        settings: settings.iter().filter(|setting| !setting.is_empty()).cloned().collect(),
        hit_points: life.map(|life| life.hit_points),
        models: opposition.unit.and(*life).map(|life| life.models),
        lists_rounds: question.rounds.is_some(),
        ..Report::default()
    };
    let values = builder
        .vocabulary
        .values
        .iter()
        .map(|(name, value)| BYTES_PER_NAMED_VALUE + name.len() + value.len());
    let _builders = budget.hold((settings.len() * values.sum::<usize>()) as u64)?;
    let builders = settings.iter().map(|setting| builder.with(setting)).collect();
    let mut ranker = Ranker { settings, builders, budget, report };
    let mut held = budget.hold(0)?;
    let candidates = ranker.read(texts, entries, &mut held)?;
    let (mut weapons, mut profiles) = ranker.work_out(candidates, opposition)?;
    let is_in_given_order = sort(&mut weapons, &profiles);
    let mut report = ranker.report;

    let best = weapons.iter().take(DETAILED).map(|weapon| &profiles[weapon.profile]);
    let rounds = best.map(|profile| profile.attacks(budget)?.round(opposition.armor_class, budget));
    report.best_rounds = rounds.collect::<Result<_, _>>()?;
    if weapons.len() == 2 {
        let given = if is_in_given_order { [0, 1] } else { [1, 0] };
        let [first, second] = given.map(|index| &report.best_rounds[index]);
        report.head_to_head = Some((given, HeadToHead::new(first, second, budget)?));
    }
    if let Some(life) = *life {
        let mut ranked = best_first(&mut profiles, &weapons);
        kills::add(
            &mut ranked,
            opposition.armor_class,
            life,
            question.rounds,
            question.wants_rounds,
            budget,
        )?;
        let mut groups = vec![Vec::new(); ranker.settings.len()];
        for (index, weapon) in weapons.iter().enumerate() {
            groups[weapon.setting].push((index, &*profiles[weapon.profile]));
        }
        report.soonest = kills::soonest(&groups, opposition, life, budget)?;
    }
    report.weapons = rated(weapons, profiles, settings);
    let built: Vec<_> = report.weapons.iter().map(|weapon| &weapon.profile.built).collect();
    let mut warnings =
        warnings::of_settings(&built, &builder.defaults, opposition.armor_class.is_some());
    warnings.extend(warnings::subtractions(&built, builder));
    let names = report.weapons.iter().map(|weapon| weapon.name.as_str());
    warnings
        .extend(warnings::own_settings(&names.zip(built).collect::<Vec<_>>(), &builder.defaults));
    warnings.extend(warnings::unused_names(&settings[0], texts, entries, builder));
    report.warnings.splice(..0, warnings);
    Ok(report)
}

type Profiles = Vec<Arc<Profile>>;

/// A weapon that has its means.
struct Ranked {
    name: String,
    setting: usize,
    /// An index among the profiles.
    profile: usize,
}

impl Ranker<'_> {
    /// Expands every alternative and every value of `for`, within the limit on weapons.
    fn read<'a>(
        &self,
        texts: &[String],
        entries: &'a [Entry],
        held: &mut Reservation,
    ) -> Result<Vec<Candidate<'a>>, WeaponError> {
        let mut candidates = Vec::new();
        let mut bytes = 0;
        let mut add =
            |place,
             setting,
             length: usize,
             read: &dyn Fn() -> Result<Vec<WeaponSpec>, WeaponError>| {
                self.budget.spend(cell::WORK_PER_BYTE * length as u64)?;
                let specs = read()
                    .map_or_else(|error| vec![Err(error)], |all| all.into_iter().map(Ok).collect());
                if candidates.len() + specs.len() > MOST_ROWS {
                    return Err(WeaponError::TooManyWeapons);
                }
                for spec in specs {
                    let text = spec
                        .as_ref()
                        .map_or(length, |spec| spec.name.len() + spec.damage.notation.len());
                    bytes += BYTES_PER_WEAPON + 3 * text as u64;
                    let charged =
                        self.budget.spend(WORK_PER_WEAPON + WORK_PER_BYTE_KEPT * text as u64);
                    charged.and_then(|()| held.raise_to(bytes))?;
                    candidates.push(Candidate { place, setting, spec });
                }
                Ok(())
            };
        for text in texts {
            for (setting, builder) in self.builders.iter().enumerate() {
                add(None, setting, text.len(), &|| builder.reader().typed(text, false))?;
            }
        }
        for Entry { place, source } in entries {
            let length = match source {
                Ok(Source::Line(text) | Source::Cells { damage: text, .. }) => text.len(),
                Err(_) => 0,
            };
            for (setting, builder) in self.builders.iter().enumerate() {
                add(Some(place), setting, length, &|| match source {
                    Ok(source) => builder.reader().row(&place.name, source),
                    Err(fault) => Err(WeaponError::Row(*fault)),
                })?;
            }
        }
        Ok(candidates)
    }

    fn work_out(
        &mut self,
        candidates: Vec<Candidate<'_>>,
        opposition: &Opposition,
    ) -> Result<(Vec<Ranked>, Profiles), Refusal<Fault>> {
        let budget = self.budget;
        let mut targets = Vec::new();
        for builder in &self.builders {
            builder.check_defaults(budget)?;
            targets.push(builder.target(&builder.defaults, budget)?);
        }
        let mut weapons = Vec::new();
        let mut profiles = Vec::new();
        let mut known: HashMap<(usize, String, Settings, Origin), Result<usize, WeaponError>> =
            HashMap::new();

        for Candidate { place, setting, spec } in candidates {
            let builder = &self.builders[setting];
            let profiles_before = profiles.len();
            let found = spec.and_then(|spec| {
                let key =
                    (setting, spec.damage.notation.clone(), spec.settings.clone(), spec.origin);
                let profile = known.entry(key).or_insert_with(|| {
                    let profile =
                        Profile::new(&spec, &targets[setting], opposition, builder, budget)?;
                    profiles.push(Arc::new(profile));
                    Ok(profiles.len() - 1)
                });
                Ok((profile.clone()?, spec))
            });
            budget.spend(0)?;
            match (found, place) {
                (Ok((profile, spec)), _) => {
                    if profiles.len() > profiles_before {
                        self.report.warnings.extend(warnings::of_roll(&profiles[profile].built));
                    }
                    self.report.warnings.extend(warnings::of_reading(&spec));
                    weapons.push(Ranked { name: spec.name, setting, profile });
                }
                (Err(error), Some(place)) if !error.is_over_budget() => {
                    let is_repeated = self
                        .report
                        .skipped
                        .last()
                        .is_some_and(|(last, same)| last == place && same.is_like(&error));
                    if !(is_repeated && setting > 0) {
                        self.report.skipped.push((place.clone(), error));
                    }
                }
                (Err(error), place) => return Err(error.at(place, &self.settings[setting])),
            }
        }
        Ok((weapons, profiles))
    }
}

/// Puts the best first, and equals in the order given. Says whether the first stayed first.
fn sort(weapons: &mut [Ranked], profiles: &[Arc<Profile>]) -> bool {
    let key = |profile: usize| {
        let means = &profiles[profile].means;
        std::cmp::Reverse((&means.score().value, &means.damage.value))
    };
    let stays_first = weapons.is_sorted_by_key(|weapon| key(weapon.profile));
    weapons.sort_by_key(|weapon| key(weapon.profile));
    stays_first
}

fn best_first<'a>(profiles: &'a mut [Arc<Profile>], weapons: &[Ranked]) -> Vec<&'a mut Profile> {
    let mut unplaced: Vec<_> = profiles.iter_mut().map(Arc::get_mut).collect();
    weapons.iter().filter_map(|weapon| unplaced[weapon.profile].take()).collect()
}

fn rated(weapons: Vec<Ranked>, profiles: Vec<Arc<Profile>>, settings: &[Setting]) -> Vec<Rated> {
    let rated = |(rank, Ranked { name, setting, profile }): (usize, Ranked)| Rated {
        name,
        setting: settings[setting].clone(),
        group: setting,
        rank,
        profile: profiles[profile].clone(),
    };
    weapons.into_iter().enumerate().map(rated).collect()
}
