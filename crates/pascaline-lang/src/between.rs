//! A question such as `10 <= 3d6 <= 12`, written without the forms of games so that it can be rounded.

use crate::syntax::{Expression, Form, Kind, Name, Named, Operator};
use pascaline_dice::Operation;

/// Returns `let x = 3d6 in 10 <= x and x <= 12`, or `None` if the roll is no such question.
pub(crate) fn as_a_let(roll: &Expression) -> Option<Expression> {
    let Kind::Game(form) = &roll.kind else { return None };
    let Form::Comparisons(tests, sides) = &**form else { return None };
    let [low, middle, high] = &sides[..] else { return None };
    if middle.is_a_game
        || middle.is_fractional
        || [low, high].iter().any(|end| !matches!(end.kind, Kind::Number(_)))
    {
        return None;
    }
    let new = |kind| Expression::new(kind, roll.span.clone());
    let link = |left, operator, right| new(Kind::Chain(Box::new(left), vec![(operator, right)]));
    let test = |index: usize| Operator::Plain(Operation::Compare(tests[index]));
    let name = Name { text: String::new(), level: 0, id: 0, may_be_a_pool: false };
    let value = new(Kind::Name(name.clone()));
    let above = link(low.clone(), test(0), value.clone());
    let body = link(above, Operator::And, link(value, test(1), high.clone()));
    Some(new(Kind::Let(name, Box::new(Named::Number(middle.clone())), Box::new(body))))
}
