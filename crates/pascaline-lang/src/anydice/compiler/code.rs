//! A compiled program: one list of instructions, which read and write numbered slots.
//!
//! Each variable has one slot for the whole program, and so has each constant. A call puts aside
//! the slots that its function may write and puts them back on return, which is all that dynamic
//! scope takes.

use crate::Span;
use crate::anydice::Error;
use crate::anydice::library::Builtin;
use crate::anydice::syntax::{Arithmetic, NamePart, Part, Prefix, Tree, Type, Variable};
use crate::anydice::value::Value;
use pascaline_dice::Comparison;

pub type Slot = u32;
/// An index into the instructions.
pub type Address = u32;

pub struct Code<'a> {
    pub tree: &'a Tree,
    pub instructions: Vec<Instruction<'a>>,
    /// The place in the text of each instruction.
    pub spans: Vec<Span>,
    pub start: usize,
    /// What each slot holds at the start. The variables come first.
    pub slots: Vec<Option<Value>>,
    /// The functions of the tree, then those of the library.
    pub routines: Vec<Routine>,
    /// For each signature, its routine in the library.
    pub library: Vec<Option<usize>>,
    /// This lists where variables are named, each with the address of the first instruction that
    /// comes after.
    pub mentions: Vec<(usize, &'a Variable)>,
}

#[derive(Default)]
pub struct Routine {
    pub entry: usize,
    pub builtin: Option<Builtin>,
    pub parameters: Vec<Parameter>,
    /// The callers' variables that the routine may read, itself or through its own calls.
    pub inherited: Vec<Slot>,
    /// The inherited variables that it also assigns, each with the place where it does.
    pub shadowed: Vec<(Slot, Span)>,
    /// The other slots that it writes, always before it reads them.
    pub private: Vec<Slot>,
}

pub struct Parameter {
    pub slot: Slot,
    pub kind: Type,
    /// The place where the body assigns to the parameter, if it does.
    pub assigned: Option<Span>,
    /// Whether swapping it with any other such parameter changes nothing.
    pub is_unordered: bool,
}

#[derive(Clone, Copy)]
pub struct Operands {
    pub to: Slot,
    pub left: Slot,
    pub right: Slot,
}

/// A loop over a range keeps its next number in `cursor`, and how many are left in `items`. One
/// over a sequence keeps the sequence in `items`, and how far it is in `cursor`.
#[derive(Clone, Copy)]
pub struct Counters {
    pub cursor: Slot,
    pub items: Slot,
}

pub struct Call {
    pub to: Slot,
    pub signature: usize,
    pub arguments: Vec<Slot>,
}

#[repr(u8)]
pub enum Instruction<'a> {
    Copy {
        to: Slot,
        from: Slot,
    },
    Prefix {
        prefix: Prefix,
        to: Slot,
        from: Slot,
    },
    /// The commonest operators have an instruction each, which saves a second dispatch.
    Add(Operands),
    Subtract(Operands),
    Multiply(Operands),
    And(Operands),
    Arithmetic(Arithmetic, Operands),
    Compare(Comparison, Operands),
    At(Operands),
    Roll(Operands),
    Collect {
        to: Slot,
        parts: Box<[Part<Slot>]>,
    },
    Jump(Address),
    JumpUnless {
        test: Slot,
        target: Address,
    },
    JumpUnlessCompare {
        comparison: Comparison,
        left: Slot,
        right: Slot,
        target: Address,
    },
    /// A loop starts with a jump to the instruction at its end, which is at `next`.
    EnterRange {
        counters: Counters,
        first: Slot,
        last: Slot,
        next: Address,
    },
    NextNumber {
        counters: Counters,
        variable: Slot,
        body: Address,
    },
    EnterSequence {
        counters: Counters,
        from: Slot,
        next: Address,
    },
    NextItem {
        counters: Counters,
        variable: Slot,
        body: Address,
    },
    Call(Box<Call>),
    Return(Slot),
    /// The end of a function, reached without a result.
    FallOff,
    /// The whole body of a function of the library.
    Builtin(Builtin),
    Define {
        function: usize,
        after: Address,
    },
    Output {
        from: Slot,
        name: Option<&'a [NamePart]>,
    },
    SetOrder {
        is_lowest_first: bool,
    },
    SetExplodeDepth(Slot),
    SetFunctionDepth(Slot),
    /// A bad setting, which only matters if it is reached.
    Fail(Box<Error>),
    Stop,
}
