//! The part of a request that holds for every weapon or fighter without a setting of its own.

use super::builder::WeaponBuilder;
use super::cell::Vocabulary;
use super::faults::Fault;
use super::settings::{self, ADVANTAGE, DISADVANTAGE, Key};
use crate::input::{Field, Invalid, Wanted, plain_words};
use crate::notation::{TableRules, sweep};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::Roll;

const LONGEST_NAMED_ROLL: usize = 999;

/// Most values are text, since they may be rolls or names.
#[derive(Clone, Default, serde::Deserialize)]
pub struct Shared {
    pub hp: Option<String>,
    pub armor: Option<String>,
    pub resist: bool,
    pub to_hit: Option<String>,
    pub roll: Option<String>,
    pub advantage: bool,
    pub disadvantage: bool,
    pub hit_chance: Option<String>,
    pub crit_range: Option<String>,
    pub crit_margin: Option<String>,
    pub crit: Option<String>,
    pub miss: Option<String>,
    pub attacks: Option<String>,
    pub once: Option<String>,
    /// Each is a name and a roll, as in `IMP=1d4`.
    pub set: Vec<String>,
    /// Each lists, between commas, words that do not change the damage.
    pub ignore: Vec<String>,
    #[serde(rename = "for")]
    pub sweeps: Vec<String>,
    pub table_rules: TableRules,
}

fn named_roll(text: &str) -> Result<(String, String), Invalid> {
    let (name, roll) = text.split_once('=').unwrap_or_default();
    let name = sweep::name(name).filter(|_| (1..=LONGEST_NAMED_ROLL).contains(&roll.trim().len()));
    let name = name.ok_or_else(|| Field("set").refuse(text, Wanted::NamedRoll))?;
    Ok((name.to_lowercase(), roll.trim().to_owned()))
}

impl Shared {
    fn attack_die(&self) -> Result<Option<String>, Invalid> {
        Invalid::unless_alone(&[
            ("advantage", self.advantage),
            ("disadvantage", self.disadvantage),
            ("roll", self.roll.is_some()),
        ])?;
        let advantage = self.advantage.then_some(ADVANTAGE);
        let disadvantage = self.disadvantage.then_some(DISADVANTAGE);
        Ok(advantage.or(disadvantage).or(self.roll.as_deref()).map(str::to_owned))
    }

    pub(super) fn builder(&self) -> Result<WeaponBuilder, Invalid> {
        let given = [
            (Key::HitPoints, &self.hp),
            (Key::Armor, &self.armor),
            (Key::Resist, &self.resist.then(String::new)),
            (Key::ToHit, &self.to_hit),
            (Key::Roll, &self.attack_die()?),
            (Key::HitChance, &self.hit_chance),
            (Key::CritRange, &self.crit_range),
            (Key::CritMargin, &self.crit_margin),
            (Key::Crit, &self.crit),
            (Key::Miss, &self.miss),
            (Key::Attacks, &self.attacks),
            (Key::Once, &self.once),
        ];
        let given = given
            .into_iter()
            .filter_map(|(key, value)| Some((key, value.as_ref()?.trim().to_owned())));
        let mut defaults = given.collect();
        settings::spread_threat(&mut defaults, 0, 1);
        let ignored = self.ignore.iter().flat_map(|list| list.split(','));
        let vocabulary = Vocabulary {
            values: self.set.iter().map(|text| named_roll(text)).collect::<Result<_, _>>()?,
            ignored: ignored.map(|words| plain_words(words).concat()).collect(),
        };
        Ok(WeaponBuilder {
            rules: self.table_rules.rules()?,
            vocabulary,
            tolerance: Roll::TOLERANCE,
            defaults,
        })
    }

    /// Checks one weapon, for a host that asks for them one by one.
    pub fn check_weapon(&self, text: &str, budget: &Budget) -> Result<(), Refusal<Fault>> {
        let builder = self.builder()?.with(&sweep::settings(&self.sweeps, 1)?[0]);
        for spec in builder.reader().typed(text, false)? {
            builder.build(&spec, false, budget)?;
        }
        Ok(())
    }
}
