//! The parts that a build can leave out, so that the site's first download is small.

/// Code that is only reached when a part is built is dropped by the linker when it is not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Classics,
    Connect4,
    /// It computes and throws rolls, and runs programs.
    Dice,
    /// It decodes text and reads tables.
    Files,
    Tabletop,
    Weapons,
}

impl Part {
    #[inline(always)]
    pub const fn is_built(self) -> bool {
        match self {
            Self::Classics | Self::Dice => cfg!(feature = "rolls"),
            Self::Tabletop => cfg!(feature = "tabletop"),
            Self::Weapons => cfg!(feature = "weapons"),
            Self::Connect4 => cfg!(feature = "connect4"),
            Self::Files => cfg!(feature = "files"),
        }
    }
}
