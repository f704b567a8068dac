//! A search takes on memory and threads in stages, as it turns out to need them.

use crate::search::{Context, Crew, Inquiry, Interval, Root, Searcher};
use crate::table::Memory;
use crate::{Cancelled, Control, Position, Score, Solver};
use std::thread;

/// Shorter searches leave the shared table alone, since its first touch clears a huge page.
const NODES_BEFORE_TABLE: u64 = 30_000;
/// Shorter searches are over before other threads would help.
const NODES_BEFORE_THREADS: u64 = 30_000;

impl Solver {
    pub(crate) fn context<'a>(&'a self, control: &'a Control) -> Context<'a> {
        let Self { instructions, book, network, .. } = *self;
        let (table, room) = (self.table.table(), self.table.room());
        Context { instructions, table, room, book, network, control, crew: None }
    }

    pub(crate) fn clamped_score(
        &mut self,
        position: Position,
        wanted: Interval,
        control: &Control,
    ) -> Result<Score, Cancelled> {
        let mut inquiry =
            match (Root::of(position), self.book.and_then(|book| book.score(position))) {
                (Root::Settled(score), _) | (_, Some(score)) => {
                    return Ok(Score(wanted.clamp(score)));
                }
                (Root::Open(node), None) => Inquiry::new(node, wanted),
            };
        loop {
            if let Some(score) = inquiry.score() {
                return Ok(Score(score));
            } else if control.is_cancelled() {
                return Err(Cancelled);
            }
            let stores = match self.near_tables.len() {
                _ if !self.uses_table => self.without_table(&mut inquiry, control),
                1 => self.alone(&mut inquiry, u64::MAX, control),
                _ if inquiry.nodes < NODES_BEFORE_THREADS => {
                    self.alone(&mut inquiry, NODES_BEFORE_THREADS, control)
                }
                _ => self.together(&mut inquiry, control),
            };
            self.table.account_for(stores);
        }
    }

    /// Each stage gives the number of its stores in the shared table.
    fn without_table(&mut self, inquiry: &mut Inquiry, control: &Control) -> u64 {
        let table = self.near_tables[0].table();
        let context = Context { table, room: u64::MAX, ..self.context(control) };
        Searcher::new(context, table).narrow(inquiry, NODES_BEFORE_TABLE);
        self.uses_table = inquiry.score().is_none();
        0
    }

    fn alone(&self, inquiry: &mut Inquiry, node_limit: u64, control: &Control) -> u64 {
        let mut searcher = Searcher::new(self.context(control), self.near_tables[0].table());
        searcher.narrow(inquiry, node_limit);
        searcher.stores()
    }

    fn together(&self, inquiry: &mut Inquiry, control: &Control) -> u64 {
        let (crew, context, start) = (Crew::new(), self.context(control), *inquiry);
        let room = context.room.div_ceil(self.near_tables.len() as u64);
        let work = |near_table: &Memory| {
            let context = Context { crew: Some(&crew), room, ..context };
            let (mut searcher, mut own) = (Searcher::new(context, near_table.table()), start);
            searcher.narrow(&mut own, u64::MAX);
            crew.finish();
            (own, searcher.stores())
        };
        thread::scope(|scope| {
            // A thread that the system refuses is only help that does not come.
            let spawn =
                |table| thread::Builder::new().spawn_scoped(scope, move || work(table)).ok();
            let helpers: Vec<_> = self.near_tables[1..].iter().filter_map(spawn).collect();
            let mut stores;
            (*inquiry, stores) = work(&self.near_tables[0]);
            for (found, more) in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                inquiry.merge(&found);
                stores += more;
            }
            stores
        })
    }
}
