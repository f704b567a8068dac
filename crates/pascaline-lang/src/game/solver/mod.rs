//! Explores the calls of a game, and solves each one whose results are asked for.
//!
//! A body that needs the results of a call stops, and is run again once that call is solved. The
//! calls that wait are kept in a list, so no depth of recursion touches the stack.

mod decisions;
mod settling;
mod tangled;

pub(super) use decisions::Decision;

use super::graph::{Kind, Means, Play};
use super::machine::Machine;
use super::program::Program;
use super::stop::{Done, Retry, Stop};
use super::store::Value;
use super::table::Table;
use crate::Roll;
use pascaline_dice::{Budget, RBig};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::rc::Rc;

/// A game of fewer calls is explored whole. From there on, it is cut once the calls that are left
/// can hardly be reached. That is checked each time that the count has grown fourfold.
const FIRST_CHECKPOINT: usize = 1 << 15;
/// In a graph with more nodes than this, the check is made even if a rough sum speaks against it.
const LARGE_GRAPH: usize = 1 << 21;
/// So many calls may wait for one another before the game is taken to have no bottom.
const MOST_WAITING: usize = 20_000;
const FIRST_DEPTH: usize = 128;
const WORK_PER_USUAL_CALL: u64 = 5000;
const WORK_PER_SEARCH: u64 = 2000;
const BYTES_PER_SEARCH: usize = 200;

/// The ways of solving, of which a game first gets the quickest.
#[derive(Clone, Copy, Default)]
struct Method {
    is_tangled: bool,
    has_no_shifts: bool,
    /// The call that is asked for under this many others is taken as unknown.
    depth: Option<usize>,
}

/// A breadth-first search from a call whose results are asked for.
struct Search {
    root: u32,
    mark: u32,
    queue: VecDeque<u32>,
    expanded: usize,
    checkpoint: usize,
    /// The work that had been spent when it started.
    start: u64,
}

pub(super) struct Solver<'a> {
    pub machine: Machine<'a>,
    /// Whatever is cut short has a chance under this.
    tolerance: f64,
    method: Method,
    searches: u32,
    /// The work past which fractions are given up for floating point.
    exact_until: u64,
    pub is_rounded: bool,
    /// The mean of what was solved last, if that is exact though its chances may be rounded.
    pub exact_mean: Option<RBig>,
    /// What is chosen at each call that is a choice, if the program keeps situations.
    pub decisions: FxHashMap<u32, Decision>,
}

impl<'a> Solver<'a> {
    /// Returns the results of a whole game, and the solver that found them.
    pub(super) fn run(
        roll: &'a Roll,
        program: &'a Program,
        tolerance: f64,
        budget: &Budget,
    ) -> Done<(Self, Rc<Table>)> {
        let mut method = Method::default();
        loop {
            let mut machine = Machine::new(roll, program, budget)?;
            machine.shifts = !method.has_no_shifts;
            machine.supports = method.is_tangled.then(FxHashMap::default);
            let mut solver = Self {
                machine,
                tolerance,
                method,
                searches: 0,
                exact_until: budget.spent() + budget.left() / 2,
                is_rounded: method.depth.is_some(),
                exact_mean: None,
                decisions: FxHashMap::default(),
            };
            let root = solver.machine.first_call(program.root, &[])?;
            match solver.solve(root) {
                Ok(table) if method.depth.is_some() && !solver.is_deep_enough(&table) => {
                    method.depth = method.depth.map(|depth| depth.saturating_mul(2));
                }
                Ok(table) => return Ok((solver, table)),
                Err(Stop::Retry(Retry::Tangled)) => {
                    method = Method { is_tangled: true, depth: None, ..method }
                }
                Err(Stop::Retry(Retry::WithoutShifts)) => method.has_no_shifts = true,
                Err(Stop::Retry(Retry::Shallower)) => method.depth = Some(FIRST_DEPTH),
                Err(stop) => return Err(stop),
            }
        }
    }

    fn is_deep_enough(&self, table: &Table) -> bool {
        table.cut().is_none() || table.chances().last() < Some(&(10.0 * self.tolerance))
    }

    fn search_from(&mut self, root: u32) -> Search {
        self.searches += 1;
        let node = &mut self.machine.graph.nodes[root as usize];
        (node.mark, node.reach) = (self.searches, 1.0);
        let checkpoint = FIRST_CHECKPOINT;
        Search {
            root,
            mark: self.searches,
            queue: [root].into(),
            expanded: 0,
            checkpoint,
            start: self.machine.store.meter.spent(),
        }
    }

    fn blamed(&self, stop: Stop, node: u32) -> Stop {
        self.machine.blamed(stop, self.machine.graph.nodes[node as usize].call)
    }

    pub(super) fn solve(&mut self, root: u32) -> Done<Rc<Table>> {
        if self.method.is_tangled {
            return self.solve_tangled(root).map_err(|stop| self.blamed_once(stop, root));
        }
        let mut searches = vec![self.search_from(root)];
        let mut held = self.machine.store.meter.hold(0, 0)?;
        loop {
            let depth = searches.len();
            let search = &mut searches[depth - 1];
            let node = search.root;
            let table = match self.explore(search)? {
                Some(_) if self.method.depth.is_none() && depth > MOST_WAITING => {
                    return Err(Stop::Retry(Retry::Shallower));
                }
                Some(needed) if self.method.depth.is_some_and(|most| depth > most) => {
                    self.cut(needed)?;
                    continue;
                }
                Some(needed) => {
                    let room = held.raise_to((depth * BYTES_PER_SEARCH) as u64);
                    room.map_err(|error| self.blamed(error.into(), needed))?;
                    self.machine.store.meter.count(WORK_PER_SEARCH);
                    searches.push(self.search_from(needed));
                    continue;
                }
                None => self.settle(node).map_err(|stop| self.blamed_once(stop, node))?,
            };
            self.machine.graph.set(node, Kind::Known(table.clone()), &[]);
            searches.pop();
            if searches.is_empty() {
                return Ok(table);
            }
        }
    }

    fn blamed_once(&self, stop: Stop, node: u32) -> Stop {
        if matches!(stop, Stop::Unplaced(_)) { self.blamed(stop, node) } else { stop }
    }

    /// Works out every call that a search meets, or returns a node that must be solved first.
    fn explore(&mut self, search: &mut Search) -> Done<Option<u32>> {
        if let Some(&waiting) = search.queue.front().filter(|_| search.expanded > 0) {
            let kind = &mut self.machine.graph.nodes[waiting as usize].kind;
            if matches!(kind, Kind::Waiting) {
                *kind = Kind::Pending;
            }
        }
        while let Some(&node) = search.queue.front() {
            match self.machine.graph.nodes[node as usize].kind {
                Kind::Waiting => return Err(Stop::Retry(Retry::Tangled)),
                Kind::Pending if self.is_at_a_checkpoint(search) => {
                    if self.method.is_tangled
                        || self.is_far_enough(search).map_err(|it| self.blamed_once(it, node))?
                    {
                        break;
                    }
                    search.checkpoint = search.checkpoint.saturating_mul(4);
                    continue;
                }
                Kind::Pending => {
                    search.expanded += 1;
                    match self.machine.expand(node) {
                        Err(Stop::Need(needed)) => {
                            self.machine.graph.nodes[node as usize].kind = Kind::Waiting;
                            return Ok(Some(needed));
                        }
                        Err(stop) if stop.is_an_overflow() && self.can_be_cut(node) => {
                            self.cut(node)?
                        }
                        result => result.map_err(|stop| self.blamed(stop, node))?,
                    }
                }
                _ => {}
            }
            search.queue.pop_front();
            self.machine.graph.meet_links(node, search.mark, &mut search.queue);
            self.machine.store.meter.spend(20).map_err(|stop| self.blamed(stop, node))?;
        }
        Ok(None)
    }

    /// Takes the results of a call as unknown.
    fn cut(&mut self, node: u32) -> Done {
        let unknown = self.machine.store.sure(Value::Unknown)?;
        self.machine.graph.set(node, Kind::Known(unknown), &[]);
        Ok(())
    }

    fn can_be_cut(&self, node: u32) -> bool {
        self.machine.graph.nodes[node as usize].reach < self.tolerance
    }

    /// A call that takes much work counts as several.
    fn is_at_a_checkpoint(&self, search: &Search) -> bool {
        let work = self.machine.store.meter.spent() - search.start;
        let is_long =
            !self.method.is_tangled && work / WORK_PER_USUAL_CALL >= search.checkpoint as u64;
        is_long || search.expanded >= search.checkpoint
    }

    /// Returns whether no play has more than a tiny chance to reach the calls that are left.
    fn is_far_enough(&mut self, search: &Search) -> Done<bool> {
        let Machine { graph, store, .. } = &mut self.machine;
        let rough: f64 = search.queue.iter().map(|&node| graph.nodes[node as usize].reach).sum();
        let tolerance = self.tolerance / 100.0;
        if rough > tolerance && graph.nodes.len() < LARGE_GRAPH {
            return Ok(false);
        }
        let mut sorted = graph.sorted(search.root, store)?;
        sorted.aim_at_the_frontier(graph);
        let mut play = Play::new(&sorted);
        let ends = play.make_it_end(&sorted, &mut store.meter);
        let means = ends.and_then(|()| Means::<f64>::new(&sorted, &mut play, true, store));
        let means = means.map_err(|stop| self.blamed_in(stop, &sorted, &play))?;
        Ok(means.of(sorted.root()) < tolerance)
    }
}
