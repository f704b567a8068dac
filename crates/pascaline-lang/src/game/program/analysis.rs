//! What is found out about a whole program: which values are pools, which functions recurse, and
//! which names each function needs.

use super::{Action, Among, Node, Program};
use crate::diagnostics::{Error, ErrorKind};
use crate::game::stop::Done;
use pascaline_dice::Budget;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

const WORK_PER_NAME: u64 = 30;

/// Who uses a value, which decides whether it is kept as a pool.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum User {
    /// Something that wants one value.
    One,
    /// Something that wants a pool.
    Pool,
    /// Whoever uses this name.
    Name(usize),
    /// Whoever calls this function.
    Caller(usize),
}

#[derive(Default)]
pub(super) struct Traits {
    wants_a_pool: FxHashSet<User>,
    is_direct: FxHashSet<usize>,
}

impl Traits {
    pub(super) fn wants_a_pool(&self, user: User) -> bool {
        user == User::Pool || self.wants_a_pool.contains(&user)
    }

    pub(super) fn is_deferred(&self, function: usize) -> bool {
        !self.is_direct.contains(&function)
    }
}

/// What a first pass over the roll notes.
#[derive(Default)]
pub(super) struct Notes {
    /// The names and the functions whose values go to each user.
    pub sources: FxHashMap<User, Vec<User>>,
    /// Each caller with what it calls. A function that chooses is noted as calling itself.
    pub calls: FxHashSet<(usize, usize)>,
}

impl Notes {
    pub(super) fn traits(mut self, functions: usize) -> Traits {
        let mut traits = Traits::default();
        let mut users = vec![User::Pool];
        while let Some(user) = users.pop() {
            traits.wants_a_pool.insert(user);
            users.extend(self.sources.remove(&user).into_iter().flatten());
        }
        // A function is direct once all that it calls is, so a cycle never becomes so.
        let mut waiting = vec![0; functions];
        let mut callers = vec![Vec::new(); functions];
        for &(caller, called) in &self.calls {
            waiting[caller] += 1;
            callers[called].push(caller);
        }
        let mut ready: Vec<_> = (0..functions).filter(|&function| waiting[function] == 0).collect();
        while let Some(function) = ready.pop() {
            traits.is_direct.insert(function);
            for &caller in &callers[function] {
                waiting[caller] -= 1;
                ready.extend((waiting[caller] == 0).then_some(caller));
            }
        }
        traits
    }
}

/// The names that one function uses and gives, and its calls.
#[derive(Default)]
struct Uses<'a> {
    used: BTreeSet<usize>,
    given: FxHashSet<usize>,
    /// Each call has its function, its node and the names that its own function has in force there.
    calls: Vec<(usize, &'a Node, Vec<usize>)>,
    in_force: Vec<usize>,
}

impl<'a> Uses<'a> {
    fn walk(&mut self, node: &'a Node, program: &Program) {
        let gives: &[usize] = match &node.action {
            Action::Let { name, .. } | Action::Each(name, _) => std::slice::from_ref(name),
            Action::Parts(names, _) => names,
            _ => &[],
        };
        match &node.action {
            Action::Name(name) => self.used.extend([name]),
            Action::Call(function, _) | Action::ChooseArgument(_, function) => {
                self.calls.push((*function, node, self.in_force.clone()));
            }
            _ => {}
        }
        if let Action::ChooseArgument(site, _) = node.action {
            match program.choices[site].among {
                Among::Range(_, ends) => self.used.extend(ends),
                Among::Parts(_, pool) => self.used.extend([pool]),
                Among::Listed(_) => {}
            }
        }
        self.given.extend(gives);
        let outer = self.in_force.len();
        for inner in node.inner() {
            self.walk(inner, program);
            self.in_force.extend(gives);
        }
        self.in_force.truncate(outer);
    }
}

/// Fills in the names that each function captures, and checks that they are given before its calls.
pub(super) fn capture(program: &mut Program, budget: &Budget) -> Done {
    let mut all = Vec::new();
    for function in &program.functions {
        let mut uses = Uses { in_force: function.parameters.clone(), ..Uses::default() };
        uses.given.extend(&function.parameters);
        uses.walk(&function.body, program);
        all.push(uses);
    }
    let mut captured: Vec<BTreeSet<usize>> = all
        .iter()
        .map(|uses| uses.used.iter().copied().filter(|name| !uses.given.contains(name)).collect())
        .collect();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (function, uses) in all.iter().enumerate() {
            for (called, node, in_force) in &uses.calls {
                let names: Vec<_> = captured[*called].iter().copied().collect();
                budget.spend(WORK_PER_NAME * (names.len() as u64 + 1))?;
                for name in names {
                    if !uses.given.contains(&name) {
                        has_grown |= captured[function].insert(name);
                    } else if !in_force.contains(&name) {
                        return Err(Error::new(ErrorKind::NamedTooLate, node.span.clone()).into());
                    }
                }
            }
        }
    }
    for (function, names) in program.functions.iter_mut().zip(captured) {
        function.captured = names.into_iter().collect();
    }
    Ok(())
}
