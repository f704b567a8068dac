//! Real throws of a game: a plain interpreter that rolls every die, and asks the solver only which
//! option to take. What is left to do is kept in a list, so recursion never touches the stack.

mod primitives;

use super::machine::nth_part;
use super::program::{Action, Among, Node, Program};
use super::results::shown_pool;
use super::solver::Solver;
use super::stop::{Done, Stop};
use super::store::{Member, Value, arithmetic};
use crate::diagnostics::{Error, ErrorKind};
use crate::roller::{DieSource, Roller};
use crate::syntax::Operator;
use crate::{Roll, Throw};
use pascaline_dice::{Budget, Comparison, Operation, to_usize};
use std::rc::Rc;

const WORK_PER_TASK: u64 = 20;
const BYTES_PER_TASK: u64 = 100;
/// A throw is made again until its condition holds, at most this many times.
const MOST_TRIES: usize = 1_000_000;
const CALLS_SHOWN: usize = 4;

/// A value whose dice have all been rolled.
#[derive(Clone, PartialEq)]
enum Held {
    One(Value),
    Tuple(Rc<[Value]>),
    /// Its members run from the highest.
    Pool(Rc<[Value]>),
}

impl Held {
    fn number(&self) -> Done<i64> {
        if let Self::One(value) = self { value.number() } else { Err(ErrorKind::NotANumber.into()) }
    }

    fn members(&self) -> Done<Rc<[Value]>> {
        match self {
            Self::One(value) => Ok([*value].into()),
            Self::Pool(members) => Ok(members.clone()),
            Self::Tuple(_) => Err(ErrorKind::NotOneValue.into()),
        }
    }

    fn pool(mut members: Vec<Value>) -> Self {
        members.sort_unstable_by(|a, b| b.cmp(a));
        Self::Pool(members.into())
    }

    fn shown(&self, roll: &Roll) -> crate::Value {
        match self {
            Self::One(Value::Label(label)) => crate::Value::Label(roll.labels[*label].clone()),
            Self::One(value) => crate::Value::Number(value.number().unwrap_or_default()),
            Self::Tuple(parts) => {
                crate::Value::Tuple(parts.iter().map(|&it| Self::One(it).shown(roll)).collect())
            }
            Self::Pool(members) => shown_pool(&counted(members), roll),
        }
    }
}

fn counted(members: &[Value]) -> Vec<Member> {
    members.chunk_by(|a, b| a == b).map(|equal| (equal[0], equal.len() as u64)).collect()
}

fn number(number: impl Into<i64>) -> Held {
    Held::One(Value::Number(number.into()))
}

enum Task<'a> {
    Roll(&'a Node),
    /// Goes on with a node, of which so many steps are done.
    Resume(&'a Node, usize),
    /// Goes on with `each`, which has these members, and has rolled its body for so many.
    Members(&'a Node, Rc<[Value]>, usize),
    /// Gives a name its earlier value back.
    Restore(usize, Held),
    /// Marks where a call of this function ends.
    Return(usize),
}

/// Throws one game, as often as is wanted.
pub(crate) struct Player<'a> {
    roll: &'a Roll,
    program: &'a Program,
    /// The game is solved at its first choice.
    solver: Option<Solver<'a>>,
}

struct Interpreter<'p, 'a, 'r> {
    player: &'p mut Player<'a>,
    roller: Roller<'r>,
    budget: &'r Budget,
    names: Vec<Held>,
    tasks: Vec<Task<'a>>,
    values: Vec<Held>,
    /// The function that was called last. A choice is the whole body of its own.
    function: usize,
}

impl<'a> Player<'a> {
    pub(crate) fn new(roll: &'a Roll, program: &'a Program) -> Self {
        Self { roll, program, solver: None }
    }

    pub(crate) fn throw(
        &mut self,
        dice: &mut dyn DieSource,
        budget: &Budget,
    ) -> Result<Throw, Error> {
        for _ in 0..MOST_TRIES {
            if let Some(throw) = self.attempt(dice, budget)? {
                return Ok(throw);
            }
        }
        Err(Error::new(ErrorKind::TooRare, self.roll.expression.span.clone()))
    }

    /// Makes one throw, which is `None` if the roll's condition does not hold.
    pub(crate) fn attempt(
        &mut self,
        dice: &mut dyn DieSource,
        budget: &Budget,
    ) -> Result<Option<Throw>, Error> {
        let (roll, program) = (self.roll, self.program);
        let mut interpreter = Interpreter {
            player: self,
            roller: Roller::new(roll, dice, budget),
            budget,
            names: vec![number(0); program.names.len()],
            tasks: vec![Task::Roll(&program.functions[program.root].body)],
            values: Vec::new(),
            function: program.root,
        };
        let result = interpreter.run().map_err(|stop| interpreter.with_calls(stop))?;
        let is_accepted = result != Held::One(Value::Rejected);
        Ok(is_accepted.then(|| interpreter.roller.finish(result.shown(roll))))
    }
}

impl<'a> Interpreter<'_, 'a, '_> {
    fn run(&mut self) -> Done<Held> {
        let mut held = self.budget.hold(0)?;
        while let Some(task) = self.tasks.pop() {
            let (node, step) = match task {
                Task::Roll(node) => (node, 0),
                Task::Resume(node, step) => (node, step),
                Task::Members(node, members, done) => {
                    self.members(node, members, done).map_err(|stop| stop.at(&node.span))?;
                    continue;
                }
                Task::Restore(name, value) => {
                    self.names[name] = value;
                    continue;
                }
                Task::Return(_) => continue,
            };
            let kept = self.tasks.len() + self.values.len() + 3 * self.roller.handful_count();
            let bytes = BYTES_PER_TASK * kept as u64;
            let paid = self.budget.spend(WORK_PER_TASK).and_then(|()| held.raise_to(bytes));
            paid.map_err(Stop::from)
                .and_then(|()| self.step(node, step))
                .map_err(|it| it.at(&node.span))?;
        }
        Ok(self.pop())
    }

    /// Unwinds what was left to do, and notes the last calls with their arguments.
    fn with_calls(&mut self, stop: Stop) -> Error {
        let Player { roll, program, .. } = *self.player;
        let mut error = stop.into_error(&roll.expression.span);
        while let Some(task) = self.tasks.pop().filter(|_| error.calls.len() < CALLS_SHOWN) {
            match task {
                Task::Restore(name, value) => self.names[name] = value,
                Task::Return(function) => {
                    let function = &program.functions[function];
                    let shown = function
                        .parameters
                        .iter()
                        .map(|&name| self.names[name].shown(roll).brief());
                    let arguments = shown.collect::<Vec<_>>().join(", ");
                    error
                        .calls
                        .extend(function.name.as_ref().map(|name| format!("{name}({arguments})")));
                }
                _ => {}
            }
        }
        error
    }

    fn pop(&mut self) -> Held {
        self.values.pop().expect("each node leaves one value")
    }

    fn roll_then_resume(&mut self, first: &'a Node, node: &'a Node, step: usize) {
        self.tasks.extend([Task::Resume(node, step + 1), Task::Roll(first)]);
    }

    /// Gives a name a value until the tasks that are added next are done.
    fn bind(&mut self, name: usize, value: Held) {
        self.tasks.push(Task::Restore(name, std::mem::replace(&mut self.names[name], value)));
    }

    fn step(&mut self, node: &'a Node, step: usize) -> Done {
        match (&node.action, step) {
            (Action::Value(value), _) => self.values.push(Held::One(*value)),
            (Action::Name(name), _) => self.values.push(self.names[*name].clone()),
            (Action::Chain(first, _), 0) => self.roll_then_resume(first, node, 0),
            (Action::Chain(_, rest), _) => self.chain(node, rest, step)?,
            (Action::If(parts), 0) => self.roll_then_resume(&parts[0], node, 0),
            (Action::If(parts), _) => {
                let branch = if self.pop().number()? != 0 { 1 } else { 2 };
                self.tasks.push(Task::Roll(&parts[branch]));
            }
            (
                Action::Let { named_and_body: both, .. }
                | Action::Parts(_, both)
                | Action::Each(_, both)
                | Action::Repeat(_, both),
                0,
            ) => {
                self.roll_then_resume(&both[0], node, 0);
            }
            (Action::Let { name, named_and_body, .. }, _) => {
                let value = self.pop();
                self.bind(*name, value);
                self.tasks.push(Task::Roll(&named_and_body[1]));
            }
            (Action::Parts(names, both), _) => {
                let parts = match self.pop() {
                    Held::Tuple(parts) if parts.len() == names.len() => {
                        parts.iter().copied().map(Held::One).collect()
                    }
                    only if names.len() == 1 => vec![only],
                    _ => return Err(ErrorKind::NotATuple(names.len()).into()),
                };
                names.iter().zip(parts).for_each(|(&name, part)| self.bind(name, part));
                self.tasks.push(Task::Roll(&both[1]));
            }
            (Action::Each(..), _) => {
                let members = self.pop().members()?;
                self.tasks.push(Task::Members(node, members, 0));
            }
            (Action::Repeat(..), _) => {
                let count = Value::Number(self.pop().number()?).count()?;
                self.roller.count_rolls(count, &node.span)?;
                self.tasks.push(Task::Members(
                    node,
                    vec![Value::Unknown; to_usize(count)].into(),
                    0,
                ));
            }
            (Action::Call(_, all) | Action::Apply(_, all), _) if step < all.len() => {
                self.roll_then_resume(&all[step], node, step);
            }
            (Action::Call(function, all), _) => self.call(*function, all.len()),
            (Action::Apply(primitive, all), _) => {
                let operands = self.values.split_off(self.values.len() - all.len());
                let result = self.primitive(primitive, &operands, &node.span)?;
                self.values.push(result);
            }
            (Action::Choose(site, options), _) => {
                let option = self.option(*site)?.0;
                self.tasks.push(Task::Roll(&options[option]));
            }
            (Action::ChooseArgument(site, function), _) => {
                let argument = self.option(*site)?.1;
                self.values.extend(argument);
                self.call(*function, 1);
            }
        }
        Ok(())
    }

    fn call(&mut self, index: usize, arguments: usize) {
        let function = &self.player.program.functions[index];
        let arguments = self.values.split_off(self.values.len() - arguments);
        function.parameters.iter().zip(arguments).for_each(|(&name, value)| self.bind(name, value));
        self.tasks.extend([Task::Return(index), Task::Roll(&function.body)]);
        self.function = index;
    }

    /// Odd steps start the right side of an operator, and even ones apply it.
    fn chain(&mut self, node: &'a Node, rest: &'a [(Operator, Node)], step: usize) -> Done {
        let Some((operator, right)) = rest.get((step - 1) / 2) else { return Ok(()) };
        let is_logic = matches!(operator, Operator::And | Operator::Or);
        if step % 2 == 1 {
            let decisive = *operator == Operator::Or;
            if is_logic && (self.pop().number()? != 0) == decisive {
                self.values.push(number(decisive));
                self.tasks.push(Task::Resume(node, step + 2));
            } else {
                self.roll_then_resume(right, node, step);
            }
            return Ok(());
        }
        let right = self.pop();
        let result = if is_logic {
            number(right.number()? != 0)
        } else {
            operation(&self.pop(), *operator, &right)?
        };
        self.values.push(result);
        self.tasks.push(Task::Resume(node, step + 1));
        Ok(())
    }

    /// Rolls the body of `each` or `repeat` for the next member, or gathers what all of them gave.
    fn members(&mut self, node: &'a Node, members: Rc<[Value]>, done: usize) -> Done {
        let (Action::Each(_, both) | Action::Repeat(_, both)) = &node.action else {
            unreachable!("only these go through members")
        };
        if let Some(&member) = members.get(done) {
            self.tasks.push(Task::Members(node, members, done + 1));
            if let Action::Each(name, _) = node.action {
                self.bind(name, Held::One(member));
            }
            self.tasks.push(Task::Roll(&both[1]));
            return Ok(());
        }
        let results = self.values.split_off(self.values.len() - done);
        let pool = self.joined(&results, &node.span)?;
        self.values.push(if matches!(node.action, Action::Repeat(true, _)) {
            primitives::one(&pool)?
        } else {
            pool
        });
        Ok(())
    }

    /// Returns the option that the best play takes here, and its argument if it has one.
    fn option(&mut self, site: usize) -> Done<(usize, Option<Held>)> {
        let Player { roll, program, solver } = &mut *self.player;
        let solver = match solver {
            Some(solver) => solver,
            none => {
                let tolerance = super::SHARE_OF_TOLERANCE * Roll::TOLERANCE;
                none.insert(Solver::run(roll, program, tolerance, self.budget)?.0)
            }
        };
        let store = &mut solver.machine.store;
        let stored = |&name: &usize| match &self.names[name] {
            Held::One(value) => Ok(*value),
            Held::Tuple(parts) => store.tuple(parts),
            Held::Pool(members) => store.pool(counted(members)).map(Value::Pool),
        };
        let captured: Vec<_> =
            program.functions[self.function].captured.iter().map(stored).collect::<Done<_>>()?;
        let option = solver.option(self.function, &captured)?;
        let site = &program.choices[site];
        let (argument, text) = match &site.among {
            Among::Listed(texts) => (None, texts[option].clone()),
            Among::Range(name, [low, _]) => {
                let offset = super::store::whole(option)?;
                let chosen = arithmetic(
                    Operator::Plain(Operation::Add),
                    self.names[*low].number()?,
                    offset,
                )?;
                (Some(number(chosen)), format!("{name} = {chosen}"))
            }
            Among::Parts(name, pool) => {
                let part = nth_part(&counted(&self.names[*pool].members()?), option);
                let members = part
                    .iter()
                    .flat_map(|&(face, count)| std::iter::repeat_n(face, to_usize(count)));
                (
                    Some(Held::pool(members.collect())),
                    format!("{name} = {}", shown_pool(&part, roll)),
                )
            }
        };
        self.roller.note(&site.span, crate::Value::Label(text), true);
        Ok((option, argument))
    }
}

fn operation(left: &Held, operator: Operator, right: &Held) -> Done<Held> {
    let is_equality = |test| operator == Operator::Plain(Operation::Compare(test));
    if !is_equality(Comparison::Equal) && !is_equality(Comparison::NotEqual) {
        return arithmetic(operator, left.number()?, right.number()?).map(number);
    }
    if matches!(left, Held::Pool(_)) || matches!(right, Held::Pool(_)) {
        return Err(ErrorKind::NotOneValue.into());
    }
    Ok(number((left == right) == is_equality(Comparison::Equal)))
}
