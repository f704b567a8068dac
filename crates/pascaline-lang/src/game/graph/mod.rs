//! The graph of a game: calls and choices, and the chances that lead from one to another.

mod linear;
mod number;
mod play;
mod rebuilt;
mod sorted;
mod spread;
mod tangled;

pub(super) use number::Number;
pub(super) use play::{Means, Play};
pub(super) use sorted::Sorted;
pub(super) use spread::{Chain, rounded_table, visits};
pub(super) use tangled::{Spread, mean_so_far};

use super::link::Link;
use super::stop::Done;
use super::store::{Store, Value};
use super::table::Table;
use crate::syntax::Aim;
use pascaline_dice::short_index;
use std::collections::VecDeque;
use std::rc::Rc;

const WORK_PER_NODE: u64 = 60;
const WORK_PER_LINK: u64 = 10;

#[derive(Clone)]
pub(super) enum Kind {
    /// A call whose body has not been worked out.
    Pending,
    /// A call whose body waits for the results of another.
    Waiting,
    Known(Rc<Table>),
    /// It has one link.
    Same,
    /// It has a link for each outcome of the table, which is taken with that chance.
    Mix(Rc<Table>),
    /// It has a link for each option, and this is its site.
    Choice(Aim, u32),
    /// Its first link is rolled. The others say what follows each of these results of it.
    Then(Rc<Vec<Value>>),
}

#[derive(Clone)]
pub(super) struct Node {
    pub kind: Kind,
    /// The call that it is, or whose body made it.
    pub call: u32,
    /// The last search that met it, and about how likely that search finds it to be reached.
    pub mark: u32,
    pub reach: f64,
    links: [u32; 2],
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    links: Vec<Link>,
    /// Sorting keeps a number here for each node, and leaves them all 0.
    ranks: Vec<u32>,
}

impl Graph {
    pub(super) fn new(store: &mut Store) -> Done<Self> {
        let mut graph = Self { nodes: Vec::new(), links: Vec::new(), ranks: Vec::new() };
        let zero = store.sure(Value::Number(0))?;
        graph.add(Kind::Known(zero), &[], 0);
        Ok(graph)
    }

    /// Returns the work and the bytes of a node with so many links.
    pub(super) fn cost(links: usize) -> (u64, usize) {
        let bytes = size_of::<Node>() + size_of::<u32>() + links * size_of::<Link>();
        (WORK_PER_NODE + WORK_PER_LINK * links as u64, bytes + bytes / 4)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, kind: Kind, links: &[Link], call: u32) -> u32 {
        let links = self.appended(links);
        self.nodes.push(Node { kind, call, mark: 0, reach: 0.0, links });
        short_index(self.nodes.len() - 1)
    }

    #[inline(always)]
    fn appended(&mut self, links: &[Link]) -> [u32; 2] {
        let start = short_index(self.links.len());
        self.links.extend_from_slice(links);
        [start, short_index(self.links.len())]
    }

    pub(super) fn set(&mut self, node: u32, kind: Kind, links: &[Link]) {
        let links = self.appended(links);
        let node = &mut self.nodes[node as usize];
        (node.kind, node.links) = (kind, links);
    }

    /// Removes the last node, and makes `node` what it was.
    pub(super) fn move_last_to(&mut self, node: u32) {
        if let Some(last) = self.nodes.pop() {
            let node = &mut self.nodes[node as usize];
            (node.kind, node.links) = (last.kind, last.links);
        }
    }

    /// Adds to a search the nodes that one links to, if they do not have its mark yet.
    #[inline]
    pub(super) fn meet_links(&mut self, node: u32, mark: u32, queue: &mut VecDeque<u32>) {
        let Node { ref kind, reach, links: [start, end], .. } = self.nodes[node as usize];
        let table = if let Kind::Mix(table) = kind { Some(table.clone()) } else { None };
        let mut chances = table.as_ref().map_or(&[][..], |table| table.chances()).iter();
        for link in &self.links[start as usize..end as usize] {
            let next = &mut self.nodes[link.index()];
            if next.mark != mark && !matches!(next.kind, Kind::Known(_)) {
                (next.mark, next.reach) = (mark, 0.0);
                queue.push_back(link.node);
            }
            next.reach += reach * chances.next().unwrap_or(&1.0);
        }
    }

    #[inline]
    pub(super) fn links(&self, node: usize) -> &[Link] {
        let [start, end] = self.nodes[node].links;
        &self.links[start as usize..end as usize]
    }
}
