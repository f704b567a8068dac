//! What, beside its text, decides the meaning of a roll.

/// Whose table the notation comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// Pascaline's own notation.
    #[default]
    Pascaline,
    /// Roll20.
    Roll20,
    /// Foundry Virtual Tabletop.
    Foundry,
    /// The Avrae bot.
    Avrae,
}

/// How to read a roll.
///
/// ```
/// use pascaline_lang::{Dialect, Roll, Rules};
///
/// let rules = Rules::default().dialect(Dialect::Roll20).constant("n", 6);
/// let odds = Roll::parse("/r (n)d10>8", &rules)?.odds(&Default::default())?;
/// assert_eq!(odds.estimate.mean().value.to_string(), "9/5");
/// # Ok::<(), pascaline_lang::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(crate) dialect: Dialect,
    pub(crate) explode_depth: Option<u64>,
    pub(crate) constants: Vec<(String, i64)>,
}

impl Rules {
    /// Reads the text as that table does.
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Makes it a rule of the game that a die brings at most `depth` extra rolls.
    pub fn explode_depth(self, depth: u64) -> Self {
        Self { explode_depth: Some(depth), ..self }
    }

    /// Gives a name a value. Letter case is ignored.
    pub fn constant(mut self, name: &str, value: i64) -> Self {
        self.constants.push((name.to_lowercase(), value));
        self
    }

    /// Returns whether `name` could be given a value: a word that the notation does not use itself.
    #[doc(hidden)]
    pub fn is_free_name(name: &str) -> bool {
        crate::parser::is_free_name(name)
    }
}
