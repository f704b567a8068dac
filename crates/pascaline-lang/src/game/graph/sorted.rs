//! The part of a graph that a root leads to, with each node after all that it depends on.

use super::{Graph, Kind};
use crate::game::link::Link;
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use pascaline_dice::{Reservation, short_index};
use std::ops::Range;

pub(crate) struct Sorted {
    /// Its root is its last node. A call that was left pending is unknown here.
    pub graph: Graph,
    /// The index that each node had.
    pub origin: Vec<u32>,
    /// The ends of its strongly connected parts. In each, nodes come as a depth-first search leaves
    /// them, so that few links point forwards.
    ends: Vec<u32>,
    pub has_a_frontier: bool,
    _held: Reservation,
}

/// A node that the search is in.
struct Visit {
    node: u32,
    next_link: usize,
    rank: u32,
}

impl Graph {
    /// Reads what a search will soon need of the nodes that one links to. These reads wait for memory
    /// together, where the search would wait for each in turn.
    #[inline]
    fn read_ahead(&self, node: usize) {
        let first_link = |link: &Link| self.links(link.index()).first().map_or(0, |next| next.node);
        std::hint::black_box(
            self.links(node)
                .iter()
                .fold(0, |all, link| all ^ first_link(link) ^ self.ranks[link.index()]),
        );
    }

    /// Finds the parts by Pearce's form of Tarjan's algorithm. It leaves in `ranks` the new index of
    /// each node, counted down from the highest number.
    fn parts(&mut self, root: u32) -> (Vec<u32>, Vec<u32>) {
        self.ranks.resize(self.nodes.len(), 0);
        let (mut order, mut ends) = (vec![Link::ZERO], vec![1]);
        let mut left: Vec<u32> = Vec::new();
        self.ranks[0] = u32::MAX;
        self.ranks[root as usize] = 1;
        let mut count = 1;
        let mut path = vec![Visit { node: root, next_link: 0, rank: 1 }];
        while let Some(visit) = path.last_mut() {
            let node = visit.node as usize;
            if let Some(&link) = self.links(node).get(visit.next_link) {
                match self.ranks[link.index()] {
                    0 => {
                        count += 1;
                        self.ranks[link.index()] = count;
                        path.push(Visit { node: link.node, next_link: 0, rank: count });
                        self.read_ahead(link.index());
                    }
                    rank => {
                        self.ranks[node] = self.ranks[node].min(rank);
                        visit.next_link += 1;
                    }
                }
                continue;
            }
            left.push(visit.node);
            if self.ranks[node] == visit.rank {
                let is_inside = |&&other: &&u32| self.ranks[other as usize] >= visit.rank;
                let first = left.len() - left.iter().rev().take_while(is_inside).count();
                for member in left.drain(first..) {
                    self.ranks[member as usize] = u32::MAX - short_index(order.len());
                    order.push(member);
                }
                ends.push(short_index(order.len()));
            }
            path.pop();
        }
        (order, ends)
    }

    pub(crate) fn sorted(&mut self, root: u32, store: &mut Store) -> Done<Sorted> {
        let unknown = store.sure(Value::Unknown)?;
        let (origin, ends) = self.parts(root);
        let link_count = origin.iter().map(|&node| self.links(node as usize).len()).sum();
        let [(node_work, node_bytes), (all_work, all_bytes)] = [0, link_count].map(Self::cost);
        let ready = store.meter.spend(node_work * origin.len() as u64 + 2 * all_work);
        // The rest of the room is for the numbers that solving keeps for each node.
        let held = ready.and_then(|()| {
            store.meter.hold(origin.len() + all_bytes / node_bytes, node_bytes + 16)
        });
        let mut graph = Self { nodes: Vec::new(), links: Vec::new(), ranks: Vec::new() };
        let mut has_a_frontier = false;
        if held.is_ok() {
            graph.nodes.reserve_exact(origin.len());
            graph.links.reserve_exact(link_count);
            for &old in &origin {
                let mut node = self.nodes[old as usize].clone();
                if matches!(node.kind, Kind::Pending | Kind::Waiting) {
                    (node.kind, has_a_frontier) = (Kind::Known(unknown.clone()), true);
                }
                let renumbered =
                    |link: &Link| Link { node: u32::MAX - self.ranks[link.index()], ..*link };
                node.links[0] = short_index(graph.links.len());
                graph.links.extend(self.links(old as usize).iter().map(renumbered));
                node.links[1] = short_index(graph.links.len());
                graph.nodes.push(node);
            }
        }
        origin.iter().for_each(|&old| self.ranks[old as usize] = 0);
        Ok(Sorted { graph, origin, ends, has_a_frontier, _held: held? })
    }
}

impl Sorted {
    pub(crate) fn len(&self) -> usize {
        self.graph.nodes.len()
    }

    pub(crate) fn root(&self) -> Link {
        Link::to(short_index(self.len() - 1))
    }

    pub(crate) fn link_count(&self) -> usize {
        self.graph.links.len()
    }

    pub(crate) fn kind(&self, node: usize) -> &Kind {
        &self.graph.nodes[node].kind
    }

    pub(crate) fn links(&self, node: usize) -> &[Link] {
        self.graph.links(node)
    }

    pub(super) fn parts(&self) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let start =
            |part: usize| part.checked_sub(1).map_or(0, |before| self.ends[before] as usize);
        (0..self.ends.len()).map(move |part| start(part)..self.ends[part] as usize)
    }

    pub(crate) fn has_a_cycle(&self) -> bool {
        self.parts().any(|part| self.is_a_cycle(&part))
    }

    pub(super) fn is_a_cycle(&self, part: &Range<usize>) -> bool {
        part.len() > 1 || self.links(part.start).iter().any(|link| link.index() == part.start)
    }

    /// Returns whether a node and one that it leads to are in the same part.
    pub(super) fn is_on_a_cycle(&self, node: usize, next: usize) -> bool {
        let part = |node: usize| self.ends.partition_point(|&end| end as usize <= node);
        next >= node || part(node) == part(next)
    }

    /// Returns whether every result of every node is 0 or 1.
    pub(crate) fn is_won_or_lost(&self) -> bool {
        let is_fit = |link: &Link| match link.node {
            Link::ZERO => matches!(link.offset, 0 | 1),
            _ => link.offset == i64::from(link.sign < 0),
        };
        let is_known_fit = |node: &super::Node| match &node.kind {
            Kind::Known(table) => table.values().all(|value| matches!(value, Value::Number(0 | 1))),
            _ => true,
        };
        self.graph.links.iter().all(is_fit) && self.graph.nodes.iter().all(is_known_fit)
    }

    /// Turns the game into that of reaching its frontier, which every chooser tries to do.
    pub(crate) fn aim_at_the_frontier(&mut self, whole: &Graph) {
        let is_pending = |node: u32| {
            matches!(whole.nodes[self.origin[node as usize] as usize].kind, Kind::Pending)
        };
        for link in &mut self.graph.links {
            *link = match self.graph.nodes[link.index()].kind {
                Kind::Known(_) => Link::number(is_pending(link.node).into()),
                _ => Link::to(link.node),
            };
        }
        for node in &mut self.graph.nodes {
            if let Kind::Choice(aim, _) = &mut node.kind {
                *aim = crate::syntax::Aim::Highest;
            }
        }
    }
}
