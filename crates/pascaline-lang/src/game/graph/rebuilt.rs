//! A graph made simpler: without the choices that are settled, and with equal links merged.

use super::play::{Means, Rivals};
use super::{Graph, Kind, Play, Sorted};
use crate::game::link::Link;
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use crate::game::table::Table;
use pascaline_dice::{RBig, Reservation, short_index};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Merging fewer links than this saves less than it costs.
const FEWEST_TO_MERGE: usize = 9;
const WORK_PER_LINK: u64 = 30;

/// It is rebuilt from its root on. Its first nodes are 0, what is cut, and its root.
pub(super) struct Rebuilt<'s> {
    sorted: &'s Sorted,
    play: &'s Play,
    rivals: &'s Rivals,
    /// If this is given, every shift is carried down to the leaves, and a node is made for each
    /// shift that it is reached with. A game that has shifted by more than this on its way is cut.
    limit: Option<u64>,
    graph: Graph,
    /// What each new node stands for, and by how much cycles have shifted it.
    sources: Vec<(Link, u64)>,
    plain: Vec<u32>,
    shifted: FxHashMap<Link, u32>,
    held: Reservation,
    /// The links that were cut.
    pub cuts: Vec<Link>,
}

const CUT: u32 = 1;
const ROOT: u32 = 2;

impl<'s> Rebuilt<'s> {
    pub(super) fn new(
        sorted: &'s Sorted,
        play: &'s Play,
        rivals: &'s Rivals,
        limit: Option<u64>,
        store: &mut Store,
    ) -> Done<Self> {
        let mut graph = Graph::new(store)?;
        graph.add(Kind::Known(store.sure(Value::Unknown)?), &[], 0);
        graph.add(Kind::Pending, &[], 0);
        let mut rebuilt = Self {
            sorted,
            play,
            rivals,
            limit,
            graph,
            sources: vec![(Link::to(Link::ZERO), 0); 3],
            plain: vec![0; sorted.len()],
            shifted: FxHashMap::default(),
            held: store.meter.hold(0, 0)?,
            cuts: Vec::new(),
        };
        let root = rebuilt.resolved(sorted.root(), store)?;
        let root = rebuilt.renumbered(root, 0);
        rebuilt.graph.set(ROOT, Kind::Same, &[root]);
        let (mut next, mut links) = (ROOT + 1, Vec::new());
        while (next as usize) < rebuilt.sources.len() {
            rebuilt.fill(next, &mut links, store)?;
            next += 1;
        }
        Ok(rebuilt)
    }

    /// Follows a link through every node that has only one way on.
    #[inline]
    fn resolved(&self, mut link: Link, store: &mut Store) -> Done<Link> {
        loop {
            store.meter.spend(WORK_PER_LINK)?;
            match self.play.links(self.sorted, link.index()) {
                [only] if self.rivals.is_empty() || !self.rivals.contains_key(&link.index()) => {
                    link = only.shifted(link.sign, link.offset)?;
                }
                _ => return Ok(link),
            }
        }
    }

    #[inline]
    fn renumbered(&mut self, link: Link, travel: u64) -> Link {
        let old = &self.sorted.graph.nodes[link.index()];
        let is_a_leaf = matches!(old.kind, Kind::Known(_));
        let is_carried = self.limit.is_some() && !is_a_leaf && link.sign != 0;
        let known = if is_carried {
            self.shifted.entry(link).or_default()
        } else {
            &mut self.plain[link.index()]
        };
        if *known == 0 && link.node != Link::ZERO {
            if !is_a_leaf && self.limit.is_some_and(|limit| travel > limit) {
                self.cuts.push(link);
                return Link::to(CUT);
            }
            *known = self.graph.add(old.kind.clone(), &[], old.call);
            self.sources.push((if is_carried { link } else { Link::to(link.node) }, travel));
        }
        if is_carried { Link::to(*known) } else { Link { node: *known, ..link } }
    }

    fn fill(&mut self, node: u32, links: &mut Vec<Link>, store: &mut Store) -> Done {
        let (source, travel) = self.sources[node as usize];
        let (sorted, old) = (self.sorted, source.index());
        let mut kind = sorted.kind(old).clone();
        links.clear();
        match self.rivals.get(&old) {
            Some(options) => {
                links.extend(options.iter().map(|&option| sorted.links(old)[option as usize]))
            }
            None => links.extend(sorted.links(old)),
        }
        for link in links.iter_mut() {
            *link = self.resolved(*link, store)?;
        }
        if let Kind::Mix(table) = &mut kind
            && links.len() >= FEWEST_TO_MERGE
        {
            *table = merged(table, links, store)?;
        }
        for link in links.iter_mut() {
            let step = if link.offset != 0 && sorted.is_on_a_cycle(old, link.index()) {
                link.offset.unsigned_abs()
            } else {
                0
            };
            *link = self
                .renumbered(link.shifted(source.sign, source.offset)?, travel.saturating_add(step));
        }
        self.graph.set(node, kind, links);
        if node.is_multiple_of(1024) {
            let bytes =
                Graph::cost(self.graph.links.len()).1 + self.sources.len() * 2 * Graph::cost(0).1;
            self.held.raise_to(bytes as u64)?;
        }
        store.meter.spend(Graph::cost(links.len()).0)
    }

    pub(super) fn sorted(&mut self, store: &mut Store) -> Done<Sorted> {
        let mut sorted = self.graph.sorted(ROOT, store)?;
        // What is cut keeps an origin of its own, and the others get the one that they started from.
        for origin in &mut sorted.origin {
            *origin = if *origin == CUT { u32::MAX } else { self.sources[*origin as usize].0.node };
        }
        Ok(sorted)
    }
}

/// Merges the equal links of a mix, and returns the weights of those that are left.
fn merged(table: &Table, links: &mut Vec<Link>, store: &mut Store) -> Done<Rc<Table>> {
    let mut weighed: Vec<_> = links.drain(..).zip(table.outcomes.iter().map(|it| &it.1)).collect();
    weighed.sort_unstable_by_key(|pair| pair.0);
    let mut weights = Vec::new();
    for equal in weighed.chunk_by(|a, b| a.0 == b.0) {
        links.push(equal[0].0);
        weights.push((Value::Unknown, equal.iter().map(|pair| pair.1).sum()));
    }
    store.as_listed(weights)
}

impl Play {
    /// Returns the exact mean of a game, unless a result is not a number or is unknown.
    pub(crate) fn exact_mean(&self, game: &Sorted, store: &mut Store) -> Done<Option<RBig>> {
        let chain = Rebuilt::new(game, self, &Rivals::default(), None, store)?.sorted(store)?;
        let mut play = Self::new(&chain);
        match Means::<RBig>::new(&chain, &mut play, true, store) {
            Err(_) if play.culprit.is_some() => Ok(None),
            means => means.map(|means| means.is_exact.then(|| means.of(chain.root()))),
        }
    }

    /// Settles in exact fractions the choices that floating point left in doubt, and returns whether
    /// any has changed.
    pub(crate) fn confirm(
        &mut self,
        sorted: &Sorted,
        rivals: &Rivals,
        store: &mut Store,
    ) -> Done<bool> {
        let narrow = Rebuilt::new(sorted, self, rivals, None, store)?.sorted(store)?;
        let choices = || {
            let is_a_choice = |&node: &usize| matches!(narrow.kind(node), Kind::Choice(..));
            (0..narrow.len()).filter(is_a_choice).map(|node| (node, narrow.origin[node] as usize))
        };
        let mut play = Self::new(&narrow);
        for (node, old) in choices() {
            let taken = rivals[&old].iter().position(|&option| option == self.options[old]);
            play.options[node] = short_index(taken.unwrap_or(0));
        }
        let before = play.options.clone();
        Means::<RBig>::new(&narrow, &mut play, false, store)?;
        choices()
            .for_each(|(node, old)| self.options[old] = rivals[&old][play.options[node] as usize]);
        Ok(play.options != before)
    }
}
