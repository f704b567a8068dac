//! A game as the solver and the roller run it.
//!
//! Each name has one place of its own. Whether a value is kept as a pool or reduced to one value
//! is decided here, from how it is used.

mod analysis;
mod arithmetic;
mod lowering;
mod makers;

pub(crate) use makers::{Faces, Formula, Maker, Term};

use super::stop::Done;
use super::store::Value;
use crate::syntax::{Aim, Operator, PoolFunction};
use crate::{Roll, Span};
use arithmetic::Arithmetic;
use pascaline_dice::{Budget, Comparison};

pub(crate) struct Program {
    /// The roll's own functions come first. The others are parts of it that are solved apart.
    pub functions: Vec<Function>,
    /// The function that is the whole roll.
    pub root: usize,
    /// The text of each name, for the advice. It is empty for a name that is not shown.
    pub names: Vec<String>,
    pub choices: Vec<Site>,
    /// How many expressions are the same wherever they are reached.
    pub constants: usize,
    /// Whether each choice is a function of its own, whose calls are its situations.
    pub keeps_situations: bool,
}

pub(crate) struct Function {
    /// A part of the roll has no name.
    pub name: Option<String>,
    pub parameters: Vec<usize>,
    /// The names from outside that it uses, itself or through its calls.
    pub captured: Vec<usize>,
    pub body: Node,
    /// Whether it leads to a recursion or a choice, so that its calls go into the graph.
    pub is_deferred: bool,
    /// The group of the `let`s that end its body.
    pub group: usize,
    /// The place of one of its calls.
    pub span: Span,
}

/// Where a choice is written.
pub(crate) struct Site {
    pub span: Span,
    pub aim: Aim,
    /// The name of the function that it is in.
    pub function: Option<String>,
    pub among: Among,
}

pub(crate) enum Among {
    /// The text of each roll.
    Listed(Vec<String>),
    /// The name that is chosen, and the names that hold the ends of its range.
    Range(String, [usize; 2]),
    /// The name that is chosen, and the name that holds its pool.
    Parts(String, usize),
}

pub(crate) struct Node {
    pub action: Action,
    pub span: Span,
    /// Its index among the expressions that use no name, if it is one.
    pub constant: Option<usize>,
    pub arithmetic: Arithmetic,
}

pub(crate) enum Action {
    Value(Value),
    Name(usize),
    Chain(Box<Node>, Vec<(Operator, Node)>),
    If(Box<[Node; 3]>),
    /// `let`s that follow one another with nothing left to do after them share a `group`.
    Let {
        name: usize,
        group: usize,
        named_and_body: Box<[Node; 2]>,
    },
    /// The names of a tuple's parts, then the tuple and the body.
    Parts(Vec<usize>, Box<[Node; 2]>),
    /// The name of a member, then the pool and the body.
    Each(usize, Box<[Node; 2]>),
    /// Whether only the sum is wanted, then the count and the body.
    Repeat(bool, Box<[Node; 2]>),
    Call(usize, Vec<Node>),
    /// A choice among rolls, with its site.
    Choose(usize, Vec<Node>),
    /// A choice of the argument of a function, with its site.
    ChooseArgument(usize, usize),
    /// Something that takes one value from each operand.
    Apply(Primitive, Vec<Node>),
}

pub(crate) enum Primitive {
    /// Reduces a pool to one value, if it can be.
    One,
    /// Rolls a pool and looks at every die.
    Look,
    Abs,
    Tuple,
    Join,
    Matching,
    Straight,
    OfPools(PoolFunction),
    /// A `count` of which nothing matters past its third operand, plus this.
    CountUpTo(i64),
    Comparisons(Vec<Comparison>),
    /// Keeps or counts some of the first operand. The others are rolled numbers of modifiers.
    Modify(usize, Box<Term>),
    /// Makes dice or a deck from numbers. Like `Modify`, it has an index that is its own.
    Make(usize, Maker),
}

impl Program {
    pub(crate) fn new(roll: &Roll, keeps_situations: bool, budget: &Budget) -> Done<Self> {
        let first_look = lowering::lower(roll, &analysis::Traits::default(), false).1;
        let traits = first_look.traits(roll.functions.len());
        let mut program = lowering::lower(roll, &traits, keeps_situations).0;
        analysis::capture(&mut program, budget)?;
        Ok(program)
    }
}

impl Node {
    fn inner(&self) -> Vec<&Self> {
        match &self.action {
            Action::Value(_) | Action::Name(_) | Action::ChooseArgument(..) => Vec::new(),
            Action::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|link| &link.1)).collect()
            }
            Action::If(parts) => parts.iter().collect(),
            Action::Let { named_and_body: both, .. }
            | Action::Parts(_, both)
            | Action::Each(_, both)
            | Action::Repeat(_, both) => both.iter().collect(),
            Action::Call(_, all) | Action::Choose(_, all) | Action::Apply(_, all) => {
                all.iter().collect()
            }
        }
    }
}
