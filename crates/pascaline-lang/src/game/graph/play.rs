//! The best play, and the mean of every node under it.
//!
//! A cycle is solved by policy iteration: the means under one play are solved for, then each choice
//! switches to a strictly better option, until none can. The first play is one that ends.

use super::linear::System;
use super::number::Pace;
use super::{Kind, Number, Sorted};
use crate::diagnostics::ErrorKind;
use crate::game::link::Link;
use crate::game::meter::Meter;
use crate::game::stop::Done;
use crate::game::store::Store;
use crate::syntax::Aim;
use pascaline_dice::short_index;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Two choosers can undo each other's switches for ever. After so many rounds, more and more sweeps
/// come between two solvings, and these always draw nearer to the answer.
const PLAIN_ROUNDS: u32 = 12;
/// An option within this share of the scale of the best one may be as good.
const MARGIN: f64 = 1e-9;
/// In a graph with fewer links than this, every option on a cycle is checked in fractions.
const SMALL_GRAPH: usize = 100_000;
const WORK_PER_LINK: u64 = 4;

/// The option that each choice takes.
#[derive(Clone)]
pub(crate) struct Play {
    pub options: Vec<u32>,
    /// The node that is to blame for the last error.
    pub culprit: Option<usize>,
}

impl Play {
    /// Returns the play that takes the first option of every choice.
    pub(crate) fn new(sorted: &Sorted) -> Self {
        Self { options: vec![0; sorted.len()], culprit: None }
    }

    /// Returns the links that a node can take.
    #[inline]
    pub(super) fn links<'s>(&self, sorted: &'s Sorted, node: usize) -> &'s [Link] {
        let links = sorted.links(node);
        match sorted.kind(node) {
            Kind::Choice(..) => std::slice::from_ref(&links[self.options[node] as usize]),
            _ => links,
        }
    }

    /// Changes the play so that the game ends, or fails if no play does that.
    pub(crate) fn make_it_end(&mut self, sorted: &Sorted, meter: &mut Meter) -> Done {
        let mut cycles = sorted.parts().filter(|part| sorted.is_a_cycle(part));
        cycles.try_for_each(|part| self.leave(sorted, &part, meter, &|_, _| true))
    }

    /// Makes sure that every node of a part has a way out of it. A choice that has none switches to
    /// the first option that has one and is allowed.
    fn leave(
        &mut self,
        sorted: &Sorted,
        part: &Range<usize>,
        meter: &mut Meter,
        is_allowed: &dyn Fn(usize, Link) -> bool,
    ) -> Done {
        let mut leaves = vec![false; part.len()];
        let mut stuck: Vec<_> = part.clone().collect();
        let mut may_switch = false;
        while let Some(&first) = stuck.first() {
            let count = stuck.len();
            meter.spend_each(count, 2 * WORK_PER_LINK)?;
            stuck.retain(|&node| {
                let is_out =
                    |link: &Link| link.index() < part.start || leaves[link.index() - part.start];
                let mut has_a_way = self.links(sorted, node).iter().any(is_out);
                if may_switch && !has_a_way && matches!(sorted.kind(node), Kind::Choice(..)) {
                    let mut links = sorted.links(node).iter();
                    if let Some(way) =
                        links.position(|link| is_out(link) && is_allowed(node, *link))
                    {
                        (self.options[node], has_a_way) = (short_index(way), true);
                    }
                }
                leaves[node - part.start] = has_a_way;
                !has_a_way
            });
            if stuck.len() == count && may_switch {
                self.culprit = Some(first);
                return Err(ErrorKind::MayNeverEnd.into());
            }
            may_switch = stuck.len() == count;
            // A way out may spread against the order of the nodes.
            stuck.reverse();
        }
        Ok(())
    }
}

pub(crate) struct Means<N> {
    means: Vec<N>,
    /// The size of the largest number that goes into them.
    scale: f64,
    /// Whether no mean was taken over something that is cut short.
    pub is_exact: bool,
}

/// Returns for each node a choice that it lies under, or the node itself if `of_all` is true.
fn wanted(sorted: &Sorted, of_all: bool) -> Vec<Option<u32>> {
    let mut wanted: Vec<_> =
        (0..sorted.len()).map(|node| of_all.then(|| short_index(node))).collect();
    for part in sorted.parts().rev() {
        let is_a_choice = |&node: &usize| matches!(sorted.kind(node), Kind::Choice(..));
        let own = part.clone().find(is_a_choice).map(short_index);
        let Some(choice) = own.or_else(|| wanted[part.clone()].iter().find_map(|it| *it)) else {
            continue;
        };
        for node in part {
            wanted[node] = Some(choice);
            sorted.links(node).iter().for_each(|link| wanted[link.index()] = Some(choice));
        }
    }
    wanted
}

impl<N: Number> Means<N> {
    /// Improves a play that ends into the best one. Only the means that choices depend on are found,
    /// unless `of_all` is true.
    pub(crate) fn new(
        sorted: &Sorted,
        play: &mut Play,
        of_all: bool,
        store: &mut Store,
    ) -> Done<Self> {
        let wanted = wanted(sorted, of_all);
        let offsets = sorted.graph.links.iter().map(|link| link.offset.unsigned_abs());
        let scale = offsets.max().unwrap_or(0) as f64;
        let mut found = Self { means: vec![N::default(); sorted.len()], scale, is_exact: true };
        let mut system = System::default();
        let mut pace = Pace::new::<N>(sorted.len(), &store.meter)?;
        for part in sorted.parts() {
            let node = part.start;
            let Some(choice) = wanted[node] else { continue };
            if let Kind::Known(table) = sorted.kind(node) {
                let Some(mean) = store.mean(&table.outcomes, &table.total)? else {
                    play.culprit = Some(choice as usize);
                    return Err(ErrorKind::NotANumber.into());
                };
                found.is_exact &= mean.is_exact;
                found.means[node] = N::from_fraction(&mean.value);
                found.scale = found.scale.max(found.means[node].approx().abs());
            } else if sorted.is_a_cycle(&part) {
                found.cycle(sorted, &part, play, &mut system, &mut store.meter)?;
            } else {
                play.options[node] = 0;
                found.update(sorted, node, play, &mut store.meter)?;
            }
            pace.check(part.end, &found.means[part], &store.meter)?;
        }
        Ok(found)
    }

    #[inline]
    pub(crate) fn of(&self, link: Link) -> N {
        let mean = &self.means[link.index()];
        let mut mean = if link.sign < 0 { mean.negated() } else { mean.clone() };
        if link.offset != 0 {
            mean.add(&N::whole(link.offset));
        }
        mean
    }

    #[inline]
    pub(crate) fn is_better(&self, aim: Aim, mean: &N, than: &N) -> bool {
        match aim {
            Aim::Highest => mean.is_above(than, self.scale),
            Aim::Lowest => than.is_above(mean, self.scale),
        }
    }

    /// Works out one node from those that it links to, and returns whether it switched.
    #[inline]
    fn update(
        &mut self,
        sorted: &Sorted,
        node: usize,
        play: &mut Play,
        meter: &mut Meter,
    ) -> Done<bool> {
        let links = sorted.links(node);
        let before = play.options[node];
        let mut mean = self.of(links[before as usize]);
        match sorted.kind(node) {
            Kind::Mix(table) => {
                mean = N::default();
                for (outcome, &link) in links.iter().enumerate() {
                    mean.add(&N::chance(table, outcome).times(&self.of(link)));
                }
            }
            Kind::Choice(aim, _) => {
                for (option, &link) in links.iter().enumerate() {
                    let other = self.of(link);
                    if self.is_better(*aim, &other, &mean) {
                        (play.options[node], mean) = (short_index(option), other);
                    }
                }
            }
            _ => {}
        }
        meter.spend_each(links.len(), mean.work())?;
        self.means[node] = mean;
        Ok(play.options[node] != before)
    }

    fn cycle(
        &mut self,
        sorted: &Sorted,
        part: &Range<usize>,
        play: &mut Play,
        system: &mut System<N>,
        meter: &mut Meter,
    ) -> Done {
        let choices = || part.clone().filter(|&node| matches!(sorted.kind(node), Kind::Choice(..)));
        let mut round = 0_u32;
        loop {
            self.solve(sorted, part, play, system, meter)?;
            if choices().next().is_none() {
                return Ok(());
            }
            let mut has_switched = false;
            for _ in 0..1_u64 << round.saturating_sub(PLAIN_ROUNDS).min(40) {
                for node in part.clone() {
                    // Until one switches, the other nodes hold their means already.
                    if has_switched || matches!(sorted.kind(node), Kind::Choice(..)) {
                        has_switched |= self.update(sorted, node, play, meter)?;
                    }
                }
            }
            if !has_switched {
                break;
            }
            play.leave(sorted, part, meter, &|_, _| false)?;
            round += 1;
        }
        let is_tied = |node: usize, link: Link| {
            let Kind::Choice(aim, _) = sorted.kind(node) else { return false };
            !self.is_better(*aim, &self.means[node], &self.of(link))
        };
        let mut has_switched = false;
        for node in choices() {
            let earlier = &sorted.links(node)[..play.options[node] as usize];
            if let Some(first) = earlier.iter().position(|&link| is_tied(node, link)) {
                (play.options[node], has_switched) = (short_index(first), true);
            }
        }
        if has_switched { play.leave(sorted, part, meter, &is_tied) } else { Ok(()) }
    }

    /// Solves for the means of a part under the play as it stands.
    fn solve(
        &mut self,
        sorted: &Sorted,
        part: &Range<usize>,
        play: &Play,
        system: &mut System<N>,
        meter: &mut Meter,
    ) -> Done {
        system.clear();
        for node in part.clone() {
            let mut constant = N::default();
            let links = play.links(sorted, node);
            for (outcome, &link) in links.iter().enumerate() {
                let chance = sorted.chance::<N>(node, outcome);
                let Some(column) = link.index().checked_sub(part.start) else {
                    constant.add(&chance.times(&self.of(link)));
                    continue;
                };
                if link.offset != 0 {
                    constant.add(&chance.times(&N::whole(link.offset)));
                }
                let coefficient = if link.sign < 0 { chance.negated() } else { chance };
                system.terms.push((node - part.start, column, coefficient));
            }
            meter.spend_each(links.len(), constant.work())?;
            system.values.push(constant);
        }
        system.solve(meter)?;
        self.means[part.clone()].swap_with_slice(&mut system.values);
        Ok(())
    }
}

impl Sorted {
    /// Returns the chance that a node takes one of the links that the play leaves it.
    #[inline]
    pub(super) fn chance<N: Number>(&self, node: usize, link: usize) -> N {
        if let Kind::Mix(table) = self.kind(node) { N::chance(table, link) } else { N::whole(1) }
    }
}

/// The options of each choice that floating point cannot rule out, where there are several.
pub(crate) type Rivals = FxHashMap<usize, Vec<u32>>;

impl Means<f64> {
    /// Lists the rivals of the choices that the play or a rival leads to.
    pub(crate) fn rivals(&self, sorted: &Sorted, play: &Play) -> Rivals {
        let mut rivals = Rivals::default();
        let mut is_reached = vec![false; sorted.len()];
        is_reached[sorted.len() - 1] = true;
        for part in sorted.parts().rev() {
            if !is_reached[part.clone()].contains(&true) {
                continue;
            }
            // The error of a cycle's means grows with the length of the game.
            let checks_all = sorted.link_count() < SMALL_GRAPH && sorted.is_a_cycle(&part);
            for node in part {
                let (links, taken) = (sorted.links(node), play.links(sorted, node));
                taken.iter().for_each(|link| is_reached[link.index()] = true);
                let margin = MARGIN * self.scale.max(self.means[node].abs());
                let is_near =
                    |link: &Link| checks_all || (self.of(*link) - self.means[node]).abs() <= margin;
                if links.len() > taken.len()
                    && links.iter().any(|link| *link != taken[0] && is_near(link))
                {
                    let near = (0..).zip(links).filter(|(_, link)| is_near(link));
                    let near = near.inspect(|(_, link)| is_reached[link.index()] = true);
                    rivals.insert(node, near.map(|(option, _)| option).collect());
                }
            }
        }
        rivals
    }
}
