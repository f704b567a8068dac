//! How a new game is asked for.

use super::record::{Kind, Record, Rules};
use super::skill::Skill;
use super::tray::Tray;
use crate::games::players::{self, MOST_PLAYERS, Player, Who};
use crate::games::series::Series;
use crate::input::{Field, Invalid, Keys};
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use crate::tabletop::quatre21::{CafeRequest, MOST_THROWS, USUAL_THROWS};
use crate::tabletop::yams::{JokerRule, SheetRequest};

#[derive(Clone, Default, serde::Deserialize)]
pub struct Seating {
    /// It is a number of people, or names between commas.
    pub players: Option<String>,
    /// These name the people in turn, whatever signs they hold.
    pub names: Vec<String>,
    pub computers: Option<i64>,
    pub opponent: Option<Who>,
    pub level: Option<Skill>,
    /// A fair game has no hint and no undo.
    pub fair: bool,
}

#[derive(Clone)]
pub enum RulesRequest {
    /// `throws` asks for the simple game, and any of the café's rules for a match.
    Quatre21 { throws: Option<i64>, cafe: CafeRequest, real_dice: bool },
    Yams {
        sheet: SheetRequest,
        joker: Option<JokerRule>,
        real_dice: bool,
        /// It asks for a score sheet alone.
        no_dice: bool,
    },
}

#[derive(serde::Deserialize)]
struct RuleKeys {
    throws: Option<i64>,
    cafe: CafeRequest,
    sheet: SheetRequest,
    joker: Option<JokerRule>,
    real_dice: bool,
    no_dice: bool,
}

impl Seating {
    /// If nobody is named, one person plays, against the computer if `has_opponent`. A level
    /// brings a computer to a table that has none.
    fn players(&self, has_opponent: bool) -> Result<Vec<Player>, Refusal<Fault>> {
        for other in [("players", self.players.is_some()), ("computers", self.computers.is_some())]
        {
            Invalid::unless_alone(&[("opponent", self.opponent.is_some()), other])?;
        }
        let mut players = match (&self.players, self.opponent) {
            (Some(list), _) => players::listed(list),
            (None, Some(Who::Human)) => vec![Player::PERSON; 2],
            (None, Some(Who::Computer)) => vec![Player::PERSON, Player::COMPUTER],
            (None, None) => vec![Player::PERSON],
        };
        let is_alone = has_opponent && self.players.is_none() && self.opponent.is_none();
        let has_computer = |players: &[Player]| players.iter().any(|player| player.computer);
        let lacks_one = self.level.is_some() && self.opponent.is_none() && !has_computer(&players);
        let computers = Field("computers").optional(self.computers, 0..=MOST_PLAYERS)?;
        players.extend(vec![Player::COMPUTER; computers.unwrap_or((is_alone || lacks_one).into())]);
        players::name_people(&mut players, &self.names);
        if self.level.is_some() && !has_computer(&players) {
            return Err(Fault::IdleLevel.into());
        }
        if !(1..=MOST_PLAYERS).contains(&players.len()) {
            return Err(Fault::PlayerCount.into());
        }
        Ok(players)
    }
}

impl RulesRequest {
    fn rules(&self, players: usize) -> Result<Rules, Refusal<Fault>> {
        Ok(match *self {
            Self::Yams { ref sheet, joker, real_dice, no_dice } => {
                Invalid::unless_alone(&[("real_dice", real_dice), ("no_dice", no_dice)])?;
                Rules::Yams { source: sheet.source(joker)?, real_dice, no_dice }
            }
            Self::Quatre21 { throws, cafe, real_dice } => {
                let throws = Field("throws").optional(throws, 1..=MOST_THROWS)?;
                let rules = cafe.cafe()?;
                match throws {
                    Some(_) if !cafe.is_usual() => return Err(Fault::MixedVariants.into()),
                    None if players > 1 || !cafe.is_usual() => {
                        Rules::Cafe { cafe: rules, real_dice }
                    }
                    _ => Rules::Simple { throws: throws.unwrap_or(USUAL_THROWS), real_dice },
                }
            }
        })
    }
}

impl Record {
    /// Takes the rules and the seating of a new game from the keys.
    pub fn from_keys(kind: Kind, keys: &mut Keys, seed: u64) -> Result<Self, Refusal<Fault>> {
        let RuleKeys { throws, cafe, sheet, joker, real_dice, no_dice } = keys.read()?;
        let rules = match kind {
            Kind::Quatre21 => RulesRequest::Quatre21 { throws, cafe, real_dice },
            Kind::Yams => RulesRequest::Yams { sheet, joker, real_dice, no_dice },
        };
        Self::new(&rules, &keys.read()?, seed)
    }

    /// Gives the record of a game that has no move yet.
    pub fn new(rules: &RulesRequest, seating: &Seating, seed: u64) -> Result<Self, Refusal<Fault>> {
        let has_opponent = match rules {
            RulesRequest::Quatre21 { throws, .. } => throws.is_none(),
            RulesRequest::Yams { real_dice, no_dice, .. } => !real_dice && !no_dice,
        };
        let players = seating.players(has_opponent)?;
        Ok(Self {
            rules: rules.rules(players.len())?,
            players,
            seed,
            moves: Vec::new(),
            level: seating.level.unwrap_or_default(),
            fair: seating.fair,
            series: Series::default(),
            tray: Tray::default(),
        })
    }
}
