//! The rules of the table at which a roll is made.

use crate::input::{Field, Invalid, choice};
use pascaline_lang::Rules;

const DEEPEST_EXPLOSION: u64 = 100_000;

choice! {
    #[derive(Default)]
    pub enum Dialect {
        #[default]
        Pascaline = "pascaline",
        Roll20 = "roll20",
        Foundry = "foundry",
        Avrae = "avrae",
    }
}

impl From<Dialect> for pascaline_lang::Dialect {
    fn from(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Pascaline => Self::Pascaline,
            Dialect::Roll20 => Self::Roll20,
            Dialect::Foundry => Self::Foundry,
            Dialect::Avrae => Self::Avrae,
        }
    }
}

#[derive(Clone, Copy, Default, serde::Deserialize)]
pub struct TableRules {
    pub explode_depth: Option<i64>,
    pub dialect: Option<Dialect>,
}

impl TableRules {
    pub(crate) fn depth(self) -> Result<Option<u64>, Invalid> {
        Field("explode_depth").optional(self.explode_depth, 0..=DEEPEST_EXPLOSION)
    }

    pub(crate) fn rules(self) -> Result<Rules, Invalid> {
        let rules = Rules::default().dialect(self.dialect.unwrap_or_default().into());
        Ok(self.depth()?.into_iter().fold(rules, Rules::explode_depth))
    }
}
