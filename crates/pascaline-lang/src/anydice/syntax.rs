//! A program as it was read. What can be long is a list, so the tree is never deep.

use crate::Span;
use pascaline_dice::Comparison;

#[derive(Clone, Debug)]
pub struct Tree {
    pub statements: Vec<Statement>,
    /// The name of each variable, by its [`Variable::index`].
    pub variables: Vec<String>,
    /// What identifies a function: its words, with `?` for each parameter.
    pub signatures: Vec<String>,
    pub functions: Vec<Function>,
    /// Where the last token ends.
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub index: usize,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Assign(Variable, Expression),
    /// Each condition with its block, then the block of `else`.
    If(Vec<(Expression, Vec<Statement>)>, Vec<Statement>),
    Loop(Variable, Expression, Vec<Statement>),
    Output(Expression, Option<Vec<NamePart>>),
    SetText(Text, Text),
    SetNumber(Text, Expression),
    /// An index into [`Tree::functions`].
    Define(usize),
    Result(Expression),
}

#[derive(Clone, Debug)]
pub enum NamePart {
    Text(String),
    Variable(Variable),
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: usize,
    /// Its words and the names of its parameters.
    pub pattern: Text,
    pub parameters: Vec<(Variable, Type)>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Any,
    Number,
    Sequence,
    Dice,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form {
    Number(i64),
    Variable(Variable),
    Sequence(Vec<Part<Expression>>),
    Prefix(Prefix, Box<Expression>),
    /// Each operator applies to all that comes before it.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    /// A signature, and the arguments.
    Call(usize, Vec<Expression>),
}

/// One part of a sequence, written `first..last:repeats`.
#[derive(Clone, Debug)]
pub struct Part<T> {
    pub first: T,
    pub last: Option<T>,
    pub repeats: Option<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Die,
    Negate,
    Not,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Roll,
    At,
    Arithmetic(Arithmetic),
    Compare(Comparison),
}

/// The operators that take a sequence for its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Power,
    Multiply,
    Divide,
    Add,
    Subtract,
    And,
    Or,
}
