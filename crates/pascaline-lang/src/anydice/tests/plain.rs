//! The slow twin: it walks the tree, copies all variables at each call, and runs a body for every
//! roll. It shares only the parser with the real thing.

use super::values::Value::{Number, Pool, Sequence};
use super::values::{self, Chances, EMPTY, Plain, Stop, Value, chances, die, fair, pairs, rolls};
use crate::anydice::syntax::{Expression, Form, Function, Statement, Tree, Type};
use pascaline_dice::RBig;
use std::collections::BTreeMap;

type Variables = BTreeMap<usize, Value>;

struct Interpreter<'a> {
    tree: &'a Tree,
    functions: BTreeMap<usize, &'a Function>,
    is_lowest_first: bool,
    explode_depth: i64,
    depth_left: i64,
    patience: usize,
    outputs: Vec<Chances>,
}

pub fn run(tree: &Tree, patience: usize) -> Plain<Vec<Chances>> {
    let mut interpreter = Interpreter {
        tree,
        functions: BTreeMap::new(),
        is_lowest_first: false,
        explode_depth: 2,
        depth_left: 10,
        patience,
        outputs: Vec::new(),
    };
    interpreter.block(&tree.statements, &mut Variables::new())?;
    Some(interpreter.outputs).filter(|outputs| !outputs.is_empty()).ok_or(Stop::Wrong)
}

impl Interpreter<'_> {
    fn tire(&mut self, effort: usize) -> Plain<()> {
        self.patience = self.patience.checked_sub(effort).ok_or(Stop::TooLarge)?;
        Ok(())
    }

    /// Runs a block, and returns its result if one is reached.
    fn block(&mut self, block: &[Statement], known: &mut Variables) -> Plain<Option<Value>> {
        for statement in block {
            if let Some(result) = self.statement(statement, known)? {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    fn statement(&mut self, statement: &Statement, known: &mut Variables) -> Plain<Option<Value>> {
        match statement {
            Statement::Assign(name, value) => {
                _ = known.insert(name.index, self.value(value, known)?)
            }
            Statement::If(branches, otherwise) => {
                for (condition, block) in branches {
                    match self.value(condition, known)? {
                        Number(0) => {}
                        Number(_) => return self.block(block, known),
                        _ => return Err(Stop::Wrong),
                    }
                }
                return self.block(otherwise, known);
            }
            Statement::Loop(name, items, block) => {
                let Sequence(items) = self.value(items, known)? else { return Err(Stop::Wrong) };
                for item in items {
                    known.insert(name.index, Number(item));
                    if let Some(result) = self.block(block, known)? {
                        return Ok(Some(result));
                    }
                }
            }
            Statement::Output(value, _) => match self.value(value, known)? {
                Sequence(faces) => self.outputs.push(fair(faces)),
                other => self.outputs.push(other.total()?),
            },
            Statement::SetText(_, order) => self.is_lowest_first = order.text == "lowest first",
            Statement::SetNumber(option, depth) => match self.value(depth, known)?.number()? {
                ..1 => return Err(Stop::Wrong),
                depth if option.text == "explode depth" => self.explode_depth = depth,
                depth => self.depth_left = depth,
            },
            Statement::Define(index) => {
                let function = &self.tree.functions[*index];
                self.functions.insert(function.signature, function);
            }
            Statement::Result(value) => return self.value(value, known).map(Some),
        }
        Ok(None)
    }

    fn value(&mut self, expression: &Expression, known: &Variables) -> Plain<Value> {
        let value = match &expression.form {
            Form::Number(number) => Number(*number),
            Form::Variable(name) => known.get(&name.index).ok_or(Stop::Wrong)?.clone(),
            Form::Prefix(prefix, operand) => values::prefix(*prefix, &self.value(operand, known)?)?,
            Form::Chain(first, rest) => {
                rest.iter().try_fold(self.value(first, known)?, |left, (operator, right)| {
                    values::binary(
                        *operator,
                        &left,
                        &self.value(right, known)?,
                        self.is_lowest_first,
                    )
                })?
            }
            Form::Sequence(parts) => {
                let mut numbers = Vec::new();
                for part in parts {
                    let first = self.value(&part.first, known)?;
                    let once = match (&first, &part.last) {
                        (_, Some(last)) => {
                            (first.number()?..=self.value(last, known)?.number()?).collect()
                        }
                        (Pool(..), _) => first.total()?.into_keys().collect(),
                        _ => first.numbers()?,
                    };
                    let repeats = part.repeats.as_ref().map(|times| self.value(times, known));
                    for _ in 0..repeats.map_or(Ok(1), |times| times?.number())? {
                        self.tire(once.len())?;
                        numbers.extend(&once);
                    }
                }
                Sequence(numbers)
            }
            Form::Call(signature, arguments) => {
                let given = arguments.iter().map(|argument| self.value(argument, known));
                let given = given.collect::<Plain<Vec<_>>>()?;
                self.call(*signature, &given, known)?
            }
        };
        self.tire(if let Pool(_, faces) = &value { 1 + 3 * faces.len() } else { 1 })?;
        Ok(value)
    }

    fn call(&mut self, signature: usize, given: &[Value], known: &Variables) -> Plain<Value> {
        let Some(function) = self.functions.get(&signature).copied() else {
            let name = &*self.tree.signatures[signature];
            let types: &[Type] = match name {
                "absolute ?" | "highest of ? and ?" | "lowest of ? and ?" => &[Type::Number; 2],
                "count ? in ?" | "reverse ?" | "sort ?" => &[Type::Sequence; 2],
                "? contains ?" => &[Type::Sequence, Type::Number],
                "explode ?" | "maximum of ?" => &[Type::Dice],
                _ if name.contains(" ? of ?") => {
                    &[Type::Number, Type::Dice, Type::Dice, Type::Dice]
                }
                _ => return Err(Stop::Wrong),
            };
            return self.expand(types, given, &|this, arguments| this.builtin(name, arguments));
        };
        if self.depth_left == 0 {
            return Ok(EMPTY);
        }
        let types: Vec<_> = function.parameters.iter().map(|(_, kind)| *kind).collect();
        self.expand(&types, given, &|this, arguments| {
            let mut known = known.clone();
            for ((name, _), argument) in function.parameters.iter().zip(arguments).rev() {
                known.insert(name.index, argument.clone());
            }
            this.depth_left -= 1;
            let result = this.block(&function.body, &mut known)?;
            this.depth_left += 1;
            Ok(result.unwrap_or(EMPTY))
        })
    }

    fn expand(
        &mut self,
        types: &[Type],
        given: &[Value],
        body: &dyn Fn(&mut Self, &[Value]) -> Plain<Value>,
    ) -> Plain<Value> {
        let mut runs = vec![(Vec::new(), RBig::ONE)];
        let mut expands = false;
        for (kind, value) in types.iter().zip(given) {
            expands |= matches!((kind, value), (Type::Number | Type::Sequence, Pool(..)));
            let choices: Vec<_> = match (kind, value) {
                (Type::Any, _) | (Type::Dice, Pool(..)) => vec![(value.clone(), RBig::ONE)],
                (Type::Dice, _) => vec![(die(value.total()?), RBig::ONE)],
                (Type::Number, _) => {
                    value.total()?.into_iter().map(|(n, p)| (Number(n), p)).collect()
                }
                (_, Pool(0, _)) => Vec::new(),
                (_, Pool(count, faces)) => {
                    let all = rolls(vec![faces; *count])?.into_iter();
                    all.map(|(roll, chance)| (self.sorted(roll), chance)).collect()
                }
                _ => vec![(Sequence(value.numbers()?), RBig::ONE)],
            };
            self.tire(runs.len() * choices.len())?;
            let longer = |(before, p): &(Vec<Value>, RBig), (last, q): &(Value, RBig)| {
                ([&before[..], std::slice::from_ref(last)].concat(), p * q)
            };
            runs = runs.iter().flat_map(|run| choices.iter().map(|one| longer(run, one))).collect();
        }
        if !expands {
            return body(self, &runs[0].0);
        }
        let mut all = Vec::new();
        for (arguments, chance) in runs {
            all.extend(body(self, &arguments)?.total()?.into_iter().map(|(n, p)| (n, p * &chance)));
        }
        Ok(die(chances(all)))
    }

    fn sorted(&self, mut numbers: Vec<i64>) -> Value {
        numbers.sort_by_key(|number| if self.is_lowest_first { *number } else { -number });
        Sequence(numbers)
    }

    fn builtin(&self, name: &str, arguments: &[Value]) -> Plain<Value> {
        let (first, last) = (&arguments[0], &arguments[arguments.len() - 1]);
        Ok(match name {
            "absolute ?" => Number(first.number()?.abs()),
            "highest of ? and ?" => Number(first.number()?.max(last.number()?)),
            "lowest of ? and ?" => Number(first.number()?.min(last.number()?)),
            "? contains ?" => Number(first.numbers()?.contains(&last.number()?).into()),
            "count ? in ?" => {
                let (wanted, among) = (first.numbers()?, last.numbers()?);
                Number(wanted.iter().flat_map(|a| among.iter().filter(move |b| a == *b)).count()
                    as i64)
            }
            "reverse ?" => Sequence(first.numbers()?.into_iter().rev().collect()),
            "sort ?" => self.sorted(first.numbers()?),
            "maximum of ?" => Number(first.total()?.into_keys().max().unwrap_or(0)),
            "explode ?" => {
                let faces = first.total()?;
                let again = |a, b| Ok(if Some(&a) == faces.keys().last() { a + b } else { a });
                let mut levels = 0..self.explode_depth;
                die(levels.try_fold(faces.clone(), |later, _| pairs(&faces, &later, again))?)
            }
            _ if arguments[1..].iter().all(Value::is_empty_die) => EMPTY,
            _ => {
                let dice = arguments[1..].iter().flat_map(|pool| match pool {
                    Pool(count, faces) => vec![faces; *count],
                    _ => Vec::new(),
                });
                let kept = first.number()?;
                let sum = |roll: Vec<i64>| {
                    let start = match name.split(' ').next() {
                        Some("highest") => 1,
                        Some("middle") => 1 + (roll.len() as i64 - kept) / 2,
                        _ => 1 + roll.len() as i64 - kept,
                    };
                    let ranked = roll.iter().zip(1..);
                    ranked
                        .filter(|(_, rank)| (start..start + kept).contains(rank))
                        .map(|(n, _)| n)
                        .sum()
                };
                die(chances(rolls(dice)?.into_iter().map(|(roll, chance)| (sum(roll), chance))))
            }
        })
    }
}
