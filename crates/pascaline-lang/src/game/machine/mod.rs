//! Works out an expression for every way that its dice can fall.
//!
//! A recursive call or a choice is not worked out here. It becomes a node of the graph, and so does
//! whatever mixes it with other results or adds to it.

mod calls;
mod choices;
mod hidden;
mod members;
mod operators;
mod primitives;
mod terms;

pub(super) use choices::nth_part;

use super::graph::{Graph, Kind};
use super::link::Link;
use super::meter::Meter;
use super::pools::Pools;
use super::program::{Action, Node, Program};
use super::stop::{Done, Stop};
use super::store::{Store, Value};
use super::table::{Rolled, Table};
use crate::Roll;
use crate::diagnostics::ErrorKind;
use pascaline_dice::Budget;
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_STEP: u64 = 3;
const WORK_PER_EXPRESSION: u64 = 20;
const WORK_PER_CASE: u64 = 12;
/// The deepest roll without functions has 500 levels. Functions that do not recurse add theirs up.
const DEEPEST: usize = 600;

/// What follows one value.
type Next<'n, 'a> = &'n mut dyn FnMut(&mut Machine<'a>, Value) -> Done<Rolled>;

pub(super) struct Machine<'a> {
    roll: &'a Roll,
    pub program: &'a Program,
    pub store: Store,
    pools: Pools,
    pub graph: Graph,
    pub calls: calls::Calls,
    hidden: hidden::Hidden,
    options: choices::Options,
    made: calls::Memo,
    /// The value of each name.
    names: Vec<Value>,
    /// The values that calls and primitives have gathered so far.
    operands: Vec<Value>,
    constants: Vec<Option<Rolled>>,
    /// The node of each sure value that is not a number.
    leaves: FxHashMap<Value, u32>,
    depth: usize,
    /// Whether a sum with an open term is put off, as a shift of its link.
    pub shifts: bool,
    /// If this is given, the results of an open node are not asked for. It holds those found so far.
    pub supports: Option<FxHashMap<u32, Rc<Vec<Value>>>>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(roll: &'a Roll, program: &'a Program, budget: &Budget) -> Done<Self> {
        let mut store = Store::new(Meter::new(budget)?);
        Ok(Self {
            roll,
            program,
            graph: Graph::new(&mut store)?,
            store,
            pools: Pools::default(),
            calls: calls::Calls::default(),
            hidden: hidden::Hidden::default(),
            options: choices::Options::new(program),
            made: calls::Memo::default(),
            names: vec![Value::Unknown; program.names.len()],
            operands: Vec::new(),
            constants: vec![None; program.constants],
            leaves: FxHashMap::default(),
            depth: 0,
            shifts: true,
            supports: None,
        })
    }

    #[inline(always)]
    fn eval(&mut self, node: &'a Node) -> Done<Rolled> {
        match (&node.action, self.at_once(node)) {
            (_, Some(number)) => Ok(Rolled::Sure(Value::Number(number))),
            (Action::Name(name), _) => Ok(Rolled::Sure(self.names[*name])),
            _ => self.compound(node),
        }
    }

    /// Returns a constant, or the result of arithmetic on numbers that meets no fault.
    #[inline(always)]
    fn at_once(&mut self, node: &Node) -> Option<i64> {
        match node.action {
            Action::Value(Value::Number(number)) => Some(number),
            _ if node.arithmetic.is_empty() => None,
            _ => {
                self.store.meter.count(WORK_PER_STEP * node.arithmetic.len() as u64);
                node.arithmetic.value(&self.names)
            }
        }
    }

    #[inline(never)]
    fn compound(&mut self, node: &'a Node) -> Done<Rolled> {
        if let Some(known) = node.constant.and_then(|index| self.constants[index].as_ref()) {
            return Ok(known.clone());
        }
        let result =
            self.deeper(|machine| machine.act(node)).map_err(|stop| stop.at(&node.span))?;
        if let Some(index) = node.constant {
            self.constants[index] = Some(result.clone());
        }
        Ok(result)
    }

    #[inline(always)]
    fn deeper(&mut self, work: impl FnOnce(&mut Self) -> Done<Rolled>) -> Done<Rolled> {
        self.store.meter.spend(WORK_PER_EXPRESSION)?;
        if self.depth == DEEPEST {
            return Err(ErrorKind::TooDeep.into());
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    #[inline(always)]
    fn act(&mut self, node: &'a Node) -> Done<Rolled> {
        match &node.action {
            Action::Value(value) => Ok(Rolled::Sure(*value)),
            Action::Name(name) => Ok(Rolled::Sure(self.names[*name])),
            Action::Chain(first, rest) => self.chain(first, rest),
            Action::If(parts) => self.branch(parts),
            Action::Let { name, group, named_and_body } => {
                self.binding(*name, *group, named_and_body)
            }
            Action::Parts(names, both) => self.parts(names, both),
            Action::Each(name, both) => self.each(*name, both),
            Action::Repeat(is_summed, both) => self.repeat(*is_summed, both),
            Action::Call(function, arguments) => self.call(*function, arguments),
            Action::Choose(site, options) => self.choose(*site, options),
            Action::ChooseArgument(site, function) => self.choose_argument(*site, *function),
            Action::Apply(primitive, operands) => self.apply(primitive, operands),
        }
    }

    #[inline(never)]
    fn branch(&mut self, [condition, then, otherwise]: &'a [Node; 3]) -> Done<Rolled> {
        if let Some(truth) = self.at_once(condition) {
            return self.eval(if truth != 0 { then } else { otherwise });
        }
        let truth = match self.eval(condition)? {
            Rolled::Sure(Value::Number(truth)) => {
                return self.eval(if truth != 0 { then } else { otherwise });
            }
            other => self.truth(other).map_err(|stop| stop.at(&condition.span))?,
        };
        self.then(truth, &mut |machine, truth| {
            machine.eval(if truth.number()? != 0 { then } else { otherwise })
        })
    }

    #[inline(never)]
    fn binding(&mut self, name: usize, group: usize, [named, body]: &'a [Node; 2]) -> Done<Rolled> {
        let named = self.eval(named)?;
        self.then(named, &mut |machine, value| {
            machine.bind(name, value, group, &mut |it| it.eval(body))
        })
    }

    #[inline(never)]
    fn parts(&mut self, names: &'a [usize], [tuple, body]: &'a [Node; 2]) -> Done<Rolled> {
        let rolled = self.eval(tuple)?;
        self.then(rolled, &mut |machine, value| {
            let parts = match value {
                Value::Tuple(tuple) => machine.store.parts(tuple),
                _ if names.len() == 1 => std::slice::from_ref(&value),
                _ => &[],
            };
            if parts.len() != names.len() {
                return Err(value.refusal(ErrorKind::NotATuple(names.len())).at(&tuple.span));
            }
            names.iter().zip(parts).for_each(|(&name, &part)| machine.names[name] = part);
            machine.eval(body)
        })
    }

    /// Works out `next` for each value that something can have, and mixes the results.
    fn then(&mut self, rolled: Rolled, next: Next<'_, 'a>) -> Done<Rolled> {
        match rolled {
            Rolled::Sure(value) => next(self, value),
            Rolled::Table(table) => {
                let (results, _held) = self.for_each(table.values(), table.outcomes.len(), next)?;
                self.mixed(&table, results)
            }
            Rolled::Open(link) if self.supports.is_some() => self.tangled(link, next),
            Rolled::Open(link) => {
                let solved = self.solved(link)?;
                self.then(solved, next)
            }
        }
    }

    fn for_each(
        &mut self,
        values: impl Iterator<Item = Value>,
        count: usize,
        next: Next<'_, 'a>,
    ) -> Done<(Vec<Rolled>, Option<pascaline_dice::Reservation>)> {
        self.store.meter.spend_each(count + 4, WORK_PER_CASE)?;
        let held = (count > 1000).then(|| self.store.meter.hold(count, size_of::<Rolled>()));
        let operands = self.operands.len();
        let mut results = Vec::with_capacity(count);
        for value in values {
            results.push(match next(self, value) {
                Err(Stop::Unsure) => Rolled::Sure(Value::Unknown),
                result => result?,
            });
            self.operands.truncate(operands);
        }
        Ok((results, held.transpose()?))
    }

    /// Returns the results of a link, or stops to have its node solved.
    fn solved(&mut self, link: Link) -> Done<Rolled> {
        let Kind::Known(table) = &self.graph.nodes[link.index()].kind else {
            return Err(Stop::Need(link.node));
        };
        let rolled = table.clone().into();
        if link.sign == 0 {
            return Ok(rolled);
        }
        self.then(rolled, &mut |machine, value| {
            link.applied(value, &mut machine.store).map(Rolled::Sure)
        })
    }

    fn mixed(&mut self, by: &Rc<Table>, results: Vec<Rolled>) -> Done<Rolled> {
        if !results.iter().any(|result| matches!(result, Rolled::Open(_))) {
            return self.store.mixture(by, &results);
        }
        let links = self.links(results)?;
        if links.iter().all(|link| *link == links[0]) {
            return Ok(Rolled::Open(links[0]));
        }
        self.node(Kind::Mix(by.clone()), &links)
    }

    fn links(&mut self, results: Vec<Rolled>) -> Done<Vec<Link>> {
        results.into_iter().map(|result| self.link(result)).collect()
    }

    #[inline(always)]
    fn link(&mut self, rolled: Rolled) -> Done<Link> {
        match rolled {
            Rolled::Open(link) => Ok(link),
            Rolled::Sure(Value::Number(number)) => Ok(Link::number(number)),
            other => self.leaf(other),
        }
    }

    fn leaf(&mut self, rolled: Rolled) -> Done<Link> {
        let rolled = self.listed(rolled)?;
        let sure = if let Rolled::Sure(value) = rolled { Some(value) } else { None };
        if let Some(&known) = sure.and_then(|value| self.leaves.get(&value)) {
            return Ok(Link::to(known));
        }
        let table = self.table(rolled)?;
        let leaf = self.added(Kind::Known(table), &[])?;
        self.leaves.extend(sure.map(|value| (value, leaf)));
        Ok(Link::to(leaf))
    }

    /// Returns the chances of something, or stops to have it solved.
    fn table(&mut self, rolled: Rolled) -> Done<Rc<Table>> {
        match rolled {
            Rolled::Sure(value) => self.store.sure(value),
            Rolled::Table(table) => Ok(table),
            Rolled::Open(link) => self.solved(link).and_then(|solved| self.table(solved)),
        }
    }

    #[inline]
    fn added(&mut self, kind: Kind, links: &[Link]) -> Done<u32> {
        let (work, bytes) = Graph::cost(links.len());
        self.store.meter.spend(work)?;
        self.store.meter.keep(bytes)?;
        Ok(self.graph.add(kind, links, self.calls.current))
    }

    fn node(&mut self, kind: Kind, links: &[Link]) -> Done<Rolled> {
        self.added(kind, links).map(|node| Rolled::Open(Link::to(node)))
    }

    /// Works out `next` for each result that an open node is known to have so far.
    fn tangled(&mut self, link: Link, next: Next<'_, 'a>) -> Done<Rolled> {
        let values = self.support(link.node)?;
        let applied = &mut |machine: &mut Self, value| {
            let value = link.applied(value, &mut machine.store)?;
            next(machine, value)
        };
        let (results, _held) = self.for_each(values.iter().copied(), values.len(), applied)?;
        let links = [vec![Link::to(link.node)], self.links(results)?].concat();
        self.calls.tangled.push(self.calls.current);
        self.node(Kind::Then(values), &links)
    }

    /// Returns the results that a node may have, as far as those of the calls are known.
    fn support(&mut self, node: u32) -> Done<Rc<Vec<Value>>> {
        if let Some(known) = self.supports.as_ref().and_then(|supports| supports.get(&node)) {
            return Ok(known.clone());
        }
        let mut values = Vec::new();
        let mut pending = vec![Link::to(node)];
        while let Some(link) = pending.pop() {
            let links = self.graph.links(link.index());
            let found: Vec<_> = match &self.graph.nodes[link.index()].kind {
                Kind::Known(table) => table.values().collect(),
                _ if self.is_a_call(link.node) => {
                    let known = self.supports.as_ref().and_then(|all| all.get(&link.node));
                    known.map_or(Vec::new(), |known| known.to_vec())
                }
                kind => {
                    for inner in &links[usize::from(matches!(kind, Kind::Then(_)))..] {
                        pending.push(inner.shifted(link.sign, link.offset)?);
                    }
                    Vec::new()
                }
            };
            self.store.meter.spend_each(found.len() + links.len(), 2 * WORK_PER_CASE)?;
            for value in found {
                values.push(if value.is_cut() {
                    Value::Unknown
                } else {
                    link.applied(value, &mut self.store)?
                });
            }
            if values.len() == values.capacity() {
                values.sort_unstable();
                values.dedup();
            }
        }
        values.sort_unstable();
        values.dedup();
        self.store.meter.keep(size_of_val(&values[..]))?;
        Ok(Rc::new(values))
    }
}
