//! The limits on work and memory, in the units that people give them in.

use pascaline_dice::Budget;

const BILLION: u64 = 1_000_000_000;
const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// It is counted in billions of steps.
    pub work: u64,
    /// It is counted in megabytes.
    pub memory: u64,
}

impl Limits {
    pub const USUAL: Self =
        Self { work: Budget::DEFAULT_WORK / BILLION, memory: Budget::DEFAULT_MEMORY / MEGABYTE };
    pub const HIGHEST: Self = Self { work: 1_000_000, memory: 1 << 24 };

    pub fn budget(self) -> Budget {
        Budget::new(self.work * BILLION, self.memory * MEGABYTE)
    }

    /// The limits that would have let through the last steps that `budget` refused.
    pub fn needed_by(budget: &Budget) -> Self {
        let (work, memory) = budget.needed();
        Self { work: work.div_ceil(BILLION), memory: memory.div_ceil(MEGABYTE) }
    }
}
