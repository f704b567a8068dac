//! What a host lends to every request: threads, and the solvers that keep what they have found.

use crate::input::Language;
use crate::tabletop::play::Coaches;
use pascaline_connect4::{Control, Options, Solver};
use pascaline_dice::Budget;

/// A Connect Four search charges this much work for each position that it visits.
pub const WORK_PER_NODE: u64 = 40;

#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    pub uses_book: bool,
    pub table_mb: usize,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { uses_book: true, table_mb: 128 }
    }
}

pub struct Engine {
    pub threads: usize,
    /// A shortened name is looked up in this language first.
    pub language: Language,
    pub coaches: Coaches,
    search: SearchOptions,
    solver: Option<Solver>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(1, Language::English)
    }
}

impl Engine {
    pub fn new(threads: usize, language: Language) -> Self {
        let search = SearchOptions::default();
        Self { threads, language, coaches: Coaches::default(), search, solver: None }
    }

    pub fn with_search(self, search: SearchOptions) -> Self {
        Self { search, solver: None, ..self }
    }

    /// The solver is made when it is first needed. The error holds the megabytes that the system refused.
    pub(crate) fn solver(&mut self) -> Result<&mut Solver, usize> {
        let SearchOptions { uses_book, table_mb } = self.search;
        let solver = match self.solver.take() {
            Some(solver) => solver,
            None => {
                let options = Options::default()
                    .book(uses_book)
                    .threads(self.threads)
                    .table_bytes(table_mb << 20);
                Solver::new(&options).map_err(|_| table_mb)?
            }
        };
        Ok(self.solver.insert(solver))
    }
}

/// A search with this control stops when the budget is spent or cancelled.
pub fn metered(budget: &Budget) -> Control {
    let budget = budget.clone();
    Control::metered(move |nodes| budget.spend(WORK_PER_NODE * nodes).is_ok())
}
