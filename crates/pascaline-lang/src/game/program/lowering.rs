//! From syntax to a program. It runs twice: to take notes, then with the traits that they give.

use super::analysis::{Notes, Traits, User};
use super::arithmetic::{Arithmetic, cap_counts};
use super::{Action, Among, Formula, Function, Maker, Node, Primitive, Program, Site, Term};
use crate::game::store::Value;
use crate::syntax::{
    Aim, Expression, Face, Form, Kind, Name, Named, Operator, Options, Pool, Reading, Sides,
    Source, Unary,
};
use crate::{Roll, Span};
use pascaline_dice::Operation;

/// Where an expression stands.
#[derive(Clone, Copy)]
struct Place {
    user: User,
    /// The group of the `let` or the function that it ends, if it ends one.
    group: Option<usize>,
}

struct Lowering<'a> {
    roll: &'a Roll,
    traits: &'a Traits,
    program: Program,
    notes: Notes,
    /// The roll's own function that is being lowered.
    function: Option<usize>,
    /// How many calls and choices have been met.
    calls: usize,
    /// Groups and makers take their indexes from this count.
    indexes: usize,
}

fn node(action: Action, span: &Span) -> Node {
    Node { arithmetic: Arithmetic::of(&action), action, span: span.clone(), constant: None }
}

fn number(number: i64, span: &Span) -> Node {
    node(Action::Value(Value::Number(number)), span)
}

fn part(body: Node, parameters: Vec<usize>, group: usize) -> Function {
    let span = body.span.clone();
    Function { name: None, parameters, captured: Vec::new(), body, is_deferred: true, group, span }
}

/// Returns whether a node plainly rolls nothing.
fn is_sure(node: &Node) -> bool {
    use Primitive::{Abs, One};
    matches!(
        node.action,
        Action::Value(_)
            | Action::Name(_)
            | Action::Chain(..)
            | Action::If(_)
            | Action::Apply(One | Abs, _)
    ) && node.inner().into_iter().all(is_sure)
}

pub(super) fn lower(roll: &Roll, traits: &Traits, keeps_situations: bool) -> (Program, Notes) {
    let declared = roll.functions.iter().enumerate().map(|(index, function)| Function {
        name: Some(function.name.clone()),
        is_deferred: traits.is_deferred(index),
        ..part(number(0, &(0..0)), function.parameters.iter().map(|name| name.id).collect(), index)
    });
    let mut lowering = Lowering {
        roll,
        traits,
        program: Program {
            functions: declared.collect(),
            root: 0,
            names: vec![String::new(); roll.names],
            choices: Vec::new(),
            constants: 0,
            keeps_situations,
        },
        notes: Notes::default(),
        function: None,
        calls: 0,
        indexes: roll.functions.len(),
    };
    let root = lowering.lowered(&roll.expression, Place { user: User::One, group: None });
    for (index, function) in roll.functions.iter().enumerate() {
        lowering.function = Some(index);
        for name in &function.parameters {
            lowering.named(name);
        }
        let place = Place { user: User::Caller(index), group: Some(index) };
        lowering.program.functions[index].body = lowering.lowered(&function.body, place);
    }
    lowering.program.root = lowering.function_of(root, Vec::new());
    (lowering.program, lowering.notes)
}

impl Lowering<'_> {
    fn index(&mut self) -> usize {
        self.indexes += 1;
        self.indexes
    }

    fn named(&mut self, name: &Name) -> usize {
        self.program.names[name.id].clone_from(&name.text);
        name.id
    }

    fn function_of(&mut self, body: Node, parameters: Vec<usize>) -> usize {
        let group = self.index();
        self.program.functions.push(part(body, parameters, group));
        self.program.functions.len() - 1
    }

    /// Makes a part of the roll a call of its own, which the graph can solve apart.
    fn lifted(&mut self, body: Node) -> Node {
        let span = body.span.clone();
        node(Action::Call(self.function_of(body, Vec::new()), Vec::new()), &span)
    }

    /// Returns whether a node may give a result that is not solved yet.
    fn may_be_open(&self, node: &Node) -> bool {
        match &node.action {
            Action::Call(function, _) => self.program.functions[*function].is_deferred,
            Action::Choose(..) | Action::ChooseArgument(..) => true,
            Action::If(parts) => self.may_be_open(&parts[1]) || self.may_be_open(&parts[2]),
            Action::Let { named_and_body: both, .. } | Action::Parts(_, both) => {
                self.may_be_open(&both[1])
            }
            Action::Chain(first, rest) => {
                matches!(rest[0].0, Operator::Plain(Operation::Add | Operation::Subtract))
                    && (self.may_be_open(first)
                        || rest.iter().any(|link| self.may_be_open(&link.1)))
            }
            _ => false,
        }
    }

    /// Lowers something whose results are worked on further. The solver can only be asked for the
    /// results of one call, so anything else that may be open becomes one.
    fn operand(&mut self, expression: &Expression, user: User) -> Node {
        let node = self.lowered(expression, Place { user, group: None });
        self.as_an_operand(node)
    }

    fn as_an_operand(&mut self, node: Node) -> Node {
        let is_one_call =
            matches!(&node.action, Action::Call(_, arguments) if arguments.iter().all(is_sure));
        if !is_one_call && self.may_be_open(&node) { self.lifted(node) } else { node }
    }

    fn one(&mut self, expression: &Expression) -> Node {
        self.operand(expression, User::One)
    }

    fn ones<'e>(&mut self, all: impl IntoIterator<Item = &'e Expression>) -> Vec<Node> {
        all.into_iter().map(|expression| self.one(expression)).collect()
    }

    /// Reduces a pool to one value, unless its user wants the pool.
    fn for_user(&mut self, pool: Node, user: User) -> Node {
        if self.traits.wants_a_pool(user) {
            return pool;
        }
        let span = pool.span.clone();
        node(Action::Apply(Primitive::One, vec![self.as_an_operand(pool)]), &span)
    }

    /// Gives the value of a name or a call to its user.
    fn passed(&mut self, value: Node, source: User, user: User) -> Node {
        self.notes.sources.entry(user).or_default().push(source);
        if self.traits.wants_a_pool(source) { self.for_user(value, user) } else { value }
    }

    fn name(&mut self, name: &Name, span: &Span, user: User) -> Node {
        self.passed(node(Action::Name(name.id), span), User::Name(name.id), user)
    }

    fn lowered(&mut self, expression: &Expression, place: Place) -> Node {
        let calls = self.calls;
        let mut node = self.expression(expression, place);
        if self.calls == calls
            && expression.outermost_name.is_none()
            && !matches!(node.action, Action::Value(_))
        {
            node.constant = Some(self.program.constants);
            self.program.constants += 1;
        }
        node
    }

    fn expression(&mut self, expression: &Expression, place: Place) -> Node {
        let span = &expression.span;
        let action = match &expression.kind {
            Kind::Number(value) => return number(*value, span),
            Kind::Name(name) => return self.name(name, span, place.user),
            Kind::Read(pool, reading) => return self.read(pool, reading, &[], place.user),
            Kind::Game(form) => return self.form(form, span, place),
            Kind::Unary(Unary::Negate, inner) => {
                let rest = vec![(Operator::Plain(Operation::Subtract), self.one(inner))];
                Action::Chain(Box::new(number(0, span)), rest)
            }
            Kind::Unary(Unary::Not, inner) => {
                Action::If(Box::new([self.one(inner), number(0, span), number(1, span)]))
            }
            Kind::Unary(Unary::Abs, inner) => Action::Apply(Primitive::Abs, self.ones([&**inner])),
            // A fraction that has strayed out of a chance is refused when it is reached.
            Kind::Unary(..) | Kind::Decimal(..) => {
                Action::Chain(Box::new(number(0, span)), vec![(Operator::Over, number(1, span))])
            }
            Kind::Chain(first, rest) => {
                let mut first = self.one(first);
                let mut rest: Vec<_> =
                    rest.iter().map(|(operator, next)| (*operator, self.one(next))).collect();
                cap_counts(&mut first, &mut rest);
                Action::Chain(Box::new(first), rest)
            }
            Kind::If(parts) => Action::If(Box::new([
                self.one(&parts[0]),
                self.lowered(&parts[1], place),
                self.lowered(&parts[2], place),
            ])),
            Kind::Let(name, named, body) => {
                let user = User::Name(name.id);
                let named = match &**named {
                    Named::Number(value) => self.operand(value, user),
                    Named::Pool(pool) => {
                        let read = Kind::Read(Box::new(pool.clone()), Reading::Sum);
                        self.operand(&Expression::new(read, pool.span.clone()), user)
                    }
                };
                let group = place.group.unwrap_or_else(|| self.index());
                let body = self.lowered(body, Place { group: Some(group), ..place });
                Action::Let {
                    name: self.named(name),
                    group,
                    named_and_body: Box::new([named, body]),
                }
            }
        };
        node(action, span)
    }

    fn made(&mut self, maker: Maker, numbers: Vec<Node>, span: &Span) -> Node {
        node(Action::Apply(Primitive::Make(self.index(), maker), numbers), span)
    }

    fn read(
        &mut self,
        pool: &Pool,
        reading: &Reading,
        rolled: &[(usize, Expression)],
        user: User,
    ) -> Node {
        let span = &pool.span;
        if let Reading::Matching | Reading::Straight = reading {
            let is_matching = matches!(reading, Reading::Matching);
            let primitive = if is_matching { Primitive::Matching } else { Primitive::Straight };
            let pool = self.read(pool, &Reading::Sum, rolled, User::Pool);
            return node(Action::Apply(primitive, vec![self.as_an_operand(pool)]), span);
        }
        let is_summed = matches!(reading, Reading::Sum);
        let term = |source| Term {
            pool: Pool { source, steps: pool.steps.clone(), span: span.clone() },
            reading: reading.clone(),
            rolled: rolled.iter().map(|(index, _)| *index).collect(),
        };
        let rolled_numbers = rolled.iter().map(|(_, number)| number);
        if let Source::Dice(count, sides, shapings) = &pool.source {
            let blank = |number: &Expression| Expression::new(Kind::Number(1), number.span.clone());
            let (highest, sides) = match sides {
                Sides::UpTo(highest) => (Some(highest), Sides::UpTo(blank(highest))),
                listed => (None, listed.clone()),
            };
            let numbers = self.ones([count].into_iter().chain(highest).chain(rolled_numbers));
            let term = Box::new(term(Source::Dice(blank(count), sides, shapings.clone())));
            let gives_a_pool = is_summed && self.traits.wants_a_pool(user);
            return self.made(Maker::Dice { term, gives_a_pool }, numbers, span);
        }
        if pool.steps.is_empty() && is_summed {
            return self.source(pool, user);
        }
        let source = self.source(pool, User::Pool);
        let operands = [self.as_an_operand(source)].into_iter().chain(self.ones(rolled_numbers));
        let primitive = Primitive::Modify(self.index(), Box::new(term(Source::Totals(Vec::new()))));
        let modified = node(Action::Apply(primitive, operands.collect()), span);
        if is_summed { self.for_user(modified, user) } else { modified }
    }

    /// Lowers where a pool's dice come from, when that is not a dice term.
    fn source(&mut self, pool: &Pool, user: User) -> Node {
        let span = &pool.span;
        let parts = match &pool.source {
            Source::Name(name) => return self.name(name, span, user),
            Source::Value(value) => return self.lowered(value, Place { user, group: None }),
            Source::Repeat(count, each) => {
                let both = Box::new([self.one(count), self.one(each)]);
                return node(Action::Repeat(!self.traits.wants_a_pool(user), both), span);
            }
            Source::Totals(totals) => {
                let die =
                    |total| node(Action::Repeat(false, Box::new([number(1, span), total])), span);
                self.ones(totals).into_iter().map(die).collect()
            }
            Source::Joined(pools) => {
                let part = |pool| {
                    let part = self.read(pool, &Reading::Sum, &[], User::Pool);
                    self.as_an_operand(part)
                };
                pools.iter().map(part).collect()
            }
            Source::Dice(..) => unreachable!("a dice term is made whole"),
        };
        self.for_user(node(Action::Apply(Primitive::Join, parts), span), user)
    }

    fn form(&mut self, form: &Form, span: &Span, place: Place) -> Node {
        let marks = |faces: &[Face]| faces.iter().map(|face| face.marks.clone()).collect();
        let action = match form {
            Form::Label(label) => Action::Value(Value::Label(*label)),
            Form::Tuple(_) => Action::Apply(Primitive::Tuple, self.ones(form.inner())),
            Form::Comparisons(tests, sides) => {
                Action::Apply(Primitive::Comparisons(tests.clone()), self.ones(sides))
            }
            Form::Parts(names, tuple, body) => Action::Parts(
                names.iter().map(|name| self.named(name)).collect(),
                Box::new([self.one(tuple), self.lowered(body, place)]),
            ),
            Form::Given(result, condition) => {
                let rejected = node(Action::Value(Value::Rejected), span);
                Action::If(Box::new([self.one(condition), self.lowered(result, place), rejected]))
            }
            Form::Call(function, arguments) => {
                return self.call(*function, arguments, span, place.user);
            }
            Form::Choice(aim, options) => return self.choice(*aim, options, span, place.user),
            Form::Modified((term, _), rolled) => {
                let Kind::Read(pool, reading) = &term.kind else {
                    unreachable!("modifiers make a term that is read")
                };
                return self.read(pool, reading, rolled, place.user);
            }
            Form::Binomial(tries, chance) => {
                let mut operands = vec![tries];
                let formula = Formula::of(chance, &mut operands);
                let numbers = self.ones(operands);
                return self.made(Maker::Binomial(formula), numbers, span);
            }
            Form::Dice(_, faces) | Form::Deck(faces) => {
                let maker = if let Form::Deck(_) = form { Maker::Deck } else { Maker::ListedDice };
                let numbers = self.ones(form.inner());
                let pool = self.made(maker(marks(faces)), numbers, span);
                return self.for_user(pool, place.user);
            }
            Form::Each(name, pool, body) => {
                let both =
                    Box::new([self.operand(pool, User::Pool), self.operand(body, User::Pool)]);
                let each = node(Action::Each(self.named(name), both), span);
                return self.for_user(each, place.user);
            }
            Form::OfPools(function, arguments) => {
                let operand = |(argument, is_a_pool): (_, &bool)| {
                    self.operand(argument, if *is_a_pool { User::Pool } else { User::One })
                };
                let operands = arguments.iter().zip(function.arguments()).map(operand).collect();
                let result = node(Action::Apply(Primitive::OfPools(*function), operands), span);
                return if function.gives_a_pool() {
                    self.for_user(result, place.user)
                } else {
                    result
                };
            }
        };
        node(action, span)
    }

    fn call(&mut self, function: usize, arguments: &[Expression], span: &Span, user: User) -> Node {
        self.calls += 1;
        self.notes.calls.extend(self.function.map(|caller| (caller, function)));
        self.program.functions[function].span = span.clone();
        let parameters = &self.roll.functions[function].parameters;
        let argument = |(argument, name): (_, &Name)| self.operand(argument, User::Name(name.id));
        let arguments = arguments.iter().zip(parameters).map(argument).collect();
        self.passed(node(Action::Call(function, arguments), span), User::Caller(function), user)
    }

    fn choice(&mut self, aim: Aim, options: &Options, span: &Span, user: User) -> Node {
        self.calls += 1;
        self.notes.calls.extend(self.function.map(|function| (function, function)));
        let place = Place { user, group: None };
        // The range or the pool is rolled first, and gets names of its own.
        let mut first = Vec::new();
        let mut name_for = |lowering: &mut Self, rolled: Node, text: &str| {
            let is_shown = !matches!(rolled.action, Action::Value(_) | Action::Name(_));
            lowering.program.names.push(if is_shown { text.to_owned() } else { String::new() });
            first.push((lowering.program.names.len() - 1, rolled));
            lowering.program.names.len() - 1
        };
        let among = match options {
            Options::Listed(rolls) => {
                Among::Listed(rolls.iter().map(|roll| roll.1.clone()).collect())
            }
            Options::Range(name, ends, _) => Among::Range(
                name.text.clone(),
                ends.each_ref().map(|(end, text)| {
                    let end = self.one(end);
                    name_for(self, end, text)
                }),
            ),
            Options::Parts(name, (pool, text), _) => {
                let pool = vec![self.operand(pool, User::Pool)];
                let pool = node(Action::Apply(Primitive::Look, pool), span);
                Among::Parts(name.text.clone(), name_for(self, pool, text))
            }
        };
        let function = self.function.map(|function| self.roll.functions[function].name.clone());
        let site = self.program.choices.len();
        self.program.choices.push(Site { span: span.clone(), aim, function, among });
        let action = match options {
            Options::Listed(rolls) => Action::Choose(
                site,
                rolls.iter().map(|roll| self.lowered(&roll.0, place)).collect(),
            ),
            Options::Range(name, _, body) | Options::Parts(name, _, body) => {
                if let Options::Parts(..) = options {
                    self.notes.sources.entry(User::Pool).or_default().push(User::Name(name.id));
                }
                let (body, name) = (self.lowered(body, place), self.named(name));
                Action::ChooseArgument(site, self.function_of(body, vec![name]))
            }
        };
        let choice = node(action, span);
        let choice = if self.program.keeps_situations { self.lifted(choice) } else { choice };
        first.into_iter().rev().fold(choice, |body, (name, rolled)| {
            let named_and_body = Box::new([rolled, body]);
            node(Action::Let { name, group: self.index(), named_and_body }, span)
        })
    }
}
