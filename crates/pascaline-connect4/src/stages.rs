//! A search takes on memory and threads in stages, as it turns out to need them.

use crate::search::{Interval, Root, ScoreSearch, SearchContext, SearchThreads, Searcher};
use crate::table::TableMemory;
use crate::{Cancelled, Control, Position, Score, Solver};
use std::thread;

/// Shorter searches leave the shared table alone, since its first touch clears a huge page.
const NODES_BEFORE_TABLE: u64 = 30_000;
/// Shorter searches are over before other threads would help.
const NODES_BEFORE_THREADS: u64 = 30_000;

impl Solver {
    pub(crate) fn context<'a>(&'a self, control: &'a Control) -> SearchContext<'a> {
        let Self { instructions, book, network, .. } = *self;
        let table = self.table.table();
        let room = self.table.room();
        SearchContext { instructions, table, room, book, network, control, threads: None }
    }

    pub(crate) fn clamped_score(
        &mut self,
        position: Position,
        wanted: Interval,
        control: &Control,
    ) -> Result<Score, Cancelled> {
        let mut search = match (Root::of(position), self.book.and_then(|book| book.score(position)))
        {
            (Root::Settled(score), _) | (_, Some(score)) => {
                return Ok(Score(wanted.clamp(score)));
            }
            (Root::Open(node), None) => ScoreSearch::new(node, wanted),
        };
        loop {
            if let Some(score) = search.score() {
                return Ok(Score(score));
            } else if control.is_cancelled() {
                return Err(Cancelled);
            }
            let stores = if !self.uses_table {
                self.without_table(&mut search, control)
            } else if self.near_tables.len() == 1 {
                self.on_one_thread(&mut search, u64::MAX, control)
            } else if search.nodes < NODES_BEFORE_THREADS {
                self.on_one_thread(&mut search, NODES_BEFORE_THREADS, control)
            } else {
                self.on_all_threads(&mut search, control)
            };
            self.table.account_for(stores);
        }
    }

    /// Each stage gives the number of its stores in the shared table.
    fn without_table(&mut self, search: &mut ScoreSearch, control: &Control) -> u64 {
        let table = self.near_tables[0].table();
        let context = SearchContext { table, room: u64::MAX, ..self.context(control) };
        Searcher::new(context, table).narrow(search, NODES_BEFORE_TABLE);
        self.uses_table = search.score().is_none();
        0
    }

    fn on_one_thread(&self, search: &mut ScoreSearch, node_limit: u64, control: &Control) -> u64 {
        let mut searcher = Searcher::new(self.context(control), self.near_tables[0].table());
        searcher.narrow(search, node_limit);
        searcher.stores()
    }

    fn on_all_threads(&self, search: &mut ScoreSearch, control: &Control) -> u64 {
        let threads = SearchThreads::new();
        let context = self.context(control);
        let start = *search;
        let room = context.room.div_ceil(self.near_tables.len() as u64);
        let work = |near_table: &TableMemory| {
            let context = SearchContext { threads: Some(&threads), room, ..context };
            let mut searcher = Searcher::new(context, near_table.table());
            let mut own = start;
            searcher.narrow(&mut own, u64::MAX);
            threads.finish();
            (own, searcher.stores())
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the search goes on without it.
            let spawn =
                |table| thread::Builder::new().spawn_scoped(scope, move || work(table)).ok();
            let helpers: Vec<_> = self.near_tables[1..].iter().filter_map(spawn).collect();
            let (own, mut stores) = work(&self.near_tables[0]);
            *search = own;
            for (found, more) in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                search.merge(&found);
                stores += more;
            }
            stores
        })
    }
}
