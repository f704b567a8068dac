//! Calls. Each is worked out once for the same arguments and the same captured names.

use super::Machine;
use crate::game::graph::{Graph, Kind};
use crate::game::keys::{Key, Keys};
use crate::game::link::Link;
use crate::game::program::{Action, Function, Node};
use crate::game::stop::{Done, Stop};
use crate::game::store::Value;
use crate::game::table::Rolled;
use pascaline_dice::short_index;

const WORK_PER_CALL: u64 = 40;
/// A call of the graph is looked for in a table that is too large for a processor's cache.
const WORK_PER_DEFERRED_CALL: u64 = 100;
/// Calls that go deeper than this seldom end. They cost more, so that a budget refuses them sooner.
const USUAL_DEPTH: u32 = 100_000;
const WORK_PER_DEEP_CALL: u64 = 3000;
/// An error shows at most this many of the last calls, and of the first.
const LAST_CALLS_SHOWN: usize = 4;
const FIRST_CALLS_SHOWN: usize = 2;

/// What follows a list of values, which are the machine's operands from an index on.
pub(super) type Apply<'n, 'a> = &'n mut dyn FnMut(&mut Machine<'a>, usize) -> Done<Rolled>;

/// Results by their keys.
#[derive(Default)]
pub(super) struct Memo {
    keys: Keys,
    results: Vec<Option<Rolled>>,
}

struct Call {
    key: Key,
    node: u32,
    /// The call that first made it.
    caller: u32,
    /// How many calls led to it then.
    depth: u32,
}

#[derive(Default)]
pub(crate) struct Calls {
    direct: Memo,
    /// The key of a call holds its arguments and then its captured values, and gives its node.
    keys: Keys,
    all: Vec<Call>,
    /// The call whose body is being worked out, and how many bodies have been.
    pub current: u32,
    pub(super) expansions: u64,
    /// The calls whose bodies were worked out from only some of the results that they need.
    pub tangled: Vec<u32>,
}

impl Calls {
    pub(crate) fn node(&self, call: u32) -> u32 {
        self.all[call as usize].node
    }
}

impl<'a> Machine<'a> {
    pub(crate) fn is_a_call(&self, node: u32) -> bool {
        let call = self.calls.all.get(self.graph.nodes[node as usize].call as usize);
        call.is_some_and(|call| call.node == node)
    }

    pub(crate) fn function_of(&self, call: u32) -> &'a Function {
        &self.program.functions[self.calls.keys.function(self.calls.all[call as usize].key)]
    }

    /// Returns a call's arguments, followed by its captured values.
    pub(crate) fn values_of(&self, call: u32) -> Vec<Value> {
        let Function { parameters, captured, .. } = self.function_of(call);
        self.calls
            .keys
            .values(self.calls.all[call as usize].key, parameters.len() + captured.len())
            .collect()
    }

    /// Rolls each operand once, and works out `apply` for every way that they can turn out.
    #[inline(always)]
    pub(super) fn with_operands(
        &mut self,
        nodes: &'a [Node],
        mut apply: impl FnMut(&mut Self, usize) -> Done<Rolled>,
    ) -> Done<Rolled> {
        let start = self.operands.len();
        let mut unsure = Vec::new();
        for node in nodes {
            if unsure.is_empty() {
                if let Action::Name(name) = node.action {
                    self.operands.push(self.names[name]);
                    continue;
                } else if let Some(number) = self.at_once(node) {
                    self.operands.push(Value::Number(number));
                    continue;
                }
            }
            match self.eval(node)? {
                Rolled::Sure(value) if unsure.is_empty() => self.operands.push(value),
                rolled => unsure.push(rolled),
            }
        }
        let result = if unsure.is_empty() {
            apply(self, start)
        } else {
            self.combinations(&unsure, start, &mut apply)
        };
        self.operands.truncate(start);
        result
    }

    /// Adds a value from each of `rolled` to the operands, in every way.
    pub(super) fn combinations(
        &mut self,
        rolled: &[Rolled],
        start: usize,
        apply: Apply<'_, 'a>,
    ) -> Done<Rolled> {
        for (index, next) in rolled.iter().enumerate() {
            if let Rolled::Sure(value) = next {
                self.operands.push(*value);
                continue;
            }
            let count = self.operands.len();
            return self.then(next.clone(), &mut |machine, value| {
                machine.operands.truncate(count);
                machine.operands.push(value);
                machine.deeper(|machine| machine.combinations(&rolled[index + 1..], start, apply))
            });
        }
        apply(self, start)
    }

    /// Returns the result for the operands from `start` on and an index, working it out only once.
    #[inline(always)]
    pub(super) fn remembered(
        &mut self,
        memo: fn(&mut Self) -> &mut Memo,
        index: usize,
        start: usize,
        work: impl FnOnce(&mut Self) -> Done<Rolled>,
    ) -> Done<Rolled> {
        self.store.meter.spend(WORK_PER_CALL)?;
        let operands = std::mem::take(&mut self.operands);
        let Memo { keys, results } = memo(self);
        let (key, bytes) = keys.key(index, &operands[start..]);
        let entry = keys.number(key, short_index(results.len())) as usize;
        let is_new = entry == results.len();
        results.extend(is_new.then_some(None));
        self.operands = operands;
        if is_new {
            self.store.meter.keep(bytes + size_of::<Rolled>())?;
        }
        if let Some(known) = &memo(self).results[entry] {
            return Ok(known.clone());
        }
        let result = work(self)?;
        memo(self).results[entry] = Some(result.clone());
        Ok(result)
    }

    #[inline(never)]
    pub(super) fn call(&mut self, index: usize, arguments: &'a [Node]) -> Done<Rolled> {
        let function = &self.program.functions[index];
        self.with_operands(
            arguments,
            #[inline(always)]
            |machine, start| {
                let end = machine.operands.len();
                machine.operands.extend(function.captured.iter().map(|&name| machine.names[name]));
                let result = if function.is_deferred {
                    machine.deferred(index, start)
                } else {
                    machine.direct(index, start)
                };
                machine.operands.truncate(end);
                result
            },
        )
    }

    fn direct(&mut self, index: usize, start: usize) -> Done<Rolled> {
        let function = &self.program.functions[index];
        let run = |machine: &mut Self| {
            machine.with_parameters(function, start, 0).map_err(|mut stop| {
                if let Stop::Fault(error) = &mut stop {
                    error.calls.extend(machine.call_text(function, &machine.operands[start..]));
                }
                stop
            })
        };
        // What a hidden pool gives depends on what is known of it.
        if self.operands[start..].iter().any(|&value| self.pools.slots(value) != 0) {
            return run(self);
        }
        self.remembered(|machine| &mut machine.calls.direct, index, start, run)
    }

    /// Names the arguments from the index `first` on, and works out the body.
    fn with_parameters(
        &mut self,
        function: &'a Function,
        start: usize,
        first: usize,
    ) -> Done<Rolled> {
        for (index, &name) in function.parameters.iter().enumerate().skip(first) {
            let value = self.operands[start + index];
            if self.pools.slots(value) == 0 && matches!(value, Value::Lazy(_)) {
                let rest =
                    &mut |machine: &mut Self| machine.with_parameters(function, start, index + 1);
                return self.bind(name, value, function.group, rest);
            }
            self.names[name] = value;
        }
        self.eval(&function.body)
    }

    #[inline]
    fn deferred(&mut self, function: usize, start: usize) -> Done<Rolled> {
        let is_plain =
            |value: &Value| !matches!(value, Value::Lazy(_) | Value::Tail(_) | Value::Unknown);
        if self.operands[start..].iter().all(is_plain) {
            return self.call_node(function, start).map(|node| Rolled::Open(Link::to(node)));
        }
        self.deferred_for_each_roll(function, start)
    }

    /// A call of the graph takes only pools that are listed.
    #[cold]
    fn deferred_for_each_roll(&mut self, function: usize, start: usize) -> Done<Rolled> {
        let values = self.operands[start..].to_vec();
        if values.iter().any(|value| value.is_cut()) {
            return Err(Stop::Unsure);
        }
        let rolls = values.into_iter().map(|value| self.look(value)).collect::<Done<Vec<_>>>()?;
        self.combinations(&rolls, self.operands.len(), &mut |machine, start| {
            machine.deferred(function, start)
        })
    }

    #[inline]
    fn call_node(&mut self, function: usize, start: usize) -> Done<u32> {
        self.store.meter.spend(WORK_PER_DEFERRED_CALL)?;
        let (key, bytes) = self.calls.keys.key(function, &self.operands[start..]);
        let next = short_index(self.graph.nodes.len());
        let node = self.calls.keys.number(key, next);
        if node == next {
            self.graph.add(Kind::Pending, &[], short_index(self.calls.all.len()));
            let caller = self.calls.current;
            let depth = self.calls.all.get(caller as usize).map_or(0, |caller| caller.depth + 1);
            self.calls.all.push(Call { key, node, caller, depth });
            let (work, node_bytes) = Graph::cost(0);
            self.store
                .meter
                .spend(work + if depth > USUAL_DEPTH { WORK_PER_DEEP_CALL } else { 0 })?;
            self.store.meter.keep(bytes + node_bytes + size_of::<Call>())?;
        }
        Ok(node)
    }

    /// Returns the node of a call that comes from outside the game.
    pub(crate) fn first_call(&mut self, function: usize, values: &[Value]) -> Done<u32> {
        self.operands = values.to_vec();
        self.calls.current = 0;
        self.call_node(function, 0)
    }

    /// Works out the body of a pending call, and makes its node what that gives.
    pub(crate) fn expand(&mut self, node: u32) -> Done {
        let call = self.graph.nodes[node as usize].call;
        let function = self.function_of(call);
        let count = function.parameters.len() + function.captured.len();
        let values = self.calls.keys.values(self.calls.all[call as usize].key, count);
        for (&name, value) in function.parameters.iter().chain(&function.captured).zip(values) {
            self.names[name] = value;
        }
        self.operands.clear();
        self.calls.current = call;
        self.calls.expansions += 1;
        let first_new = self.graph.nodes.len();
        let rolled = match self.eval(&function.body).and_then(|rolled| self.listed(rolled)) {
            Err(Stop::Unsure) => Rolled::Sure(Value::Unknown),
            result => result?,
        };
        let last = short_index(self.graph.nodes.len() - 1);
        match rolled {
            Rolled::Open(link)
                if link == Link::to(last) && link.index() >= first_new && !self.is_a_call(last) =>
            {
                self.graph.move_last_to(node);
            }
            Rolled::Table(table) => self.graph.set(node, Kind::Known(table), &[]),
            other => {
                let link = self.link(other)?;
                self.graph.set(node, Kind::Same, &[link]);
            }
        }
        Ok(())
    }

    fn call_text(&self, function: &Function, values: &[Value]) -> Option<String> {
        let shown = |&value: &Value| {
            self.store.shown(value, self.roll).map_or("…".to_owned(), |it| it.brief())
        };
        let arguments: Vec<_> = values[..function.parameters.len()].iter().map(shown).collect();
        Some(format!("{}({})", function.name.as_ref()?, arguments.join(", ")))
    }

    /// Gives a fault that arose in a call its place, and the calls that led there.
    pub(crate) fn blamed(&self, stop: Stop, mut call: u32) -> Stop {
        let function = |call| self.function_of(call);
        let mut chain = vec![call];
        while call != 0 {
            call = self.calls.all[call as usize].caller;
            chain.push(call);
        }
        let first = chain[0];
        chain.retain(|&call| function(call).name.is_some());
        let mut stop = stop.at(&function(chain.first().copied().unwrap_or(first)).span);
        let Stop::Fault(error) = &mut stop else { return stop };
        let text = |&call: &u32| self.call_text(function(call), &self.values_of(call));
        let skipped = LAST_CALLS_SHOWN..chain.len().saturating_sub(FIRST_CALLS_SHOWN);
        error.calls.truncate(LAST_CALLS_SHOWN);
        if skipped.is_empty() {
            error.calls.extend(chain.iter().filter_map(text));
        } else {
            error.calls.extend(chain[..skipped.start].iter().filter_map(text));
            error.calls.push("…".to_owned());
            error.calls.extend(chain[skipped.end..].iter().filter_map(text));
        }
        stop
    }
}
