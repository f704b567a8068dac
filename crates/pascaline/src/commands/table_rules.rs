//! The flags of every command that reads rolls.

use crate::flags::values::{choice, integer};
use pascaline_core::notation::{Dialect, TableRules};

#[derive(clap::Args)]
pub struct TableRuleFlags {
    #[arg(long, value_name = "N", value_parser = integer)]
    explode_depth: Option<i64>,
    #[arg(long, value_name = "DIALECT", ignore_case = true, value_parser = choice::<Dialect>())]
    dialect: Option<Dialect>,
}

impl From<TableRuleFlags> for TableRules {
    fn from(flags: TableRuleFlags) -> Self {
        Self { explode_depth: flags.explode_depth, dialect: flags.dialect }
    }
}
