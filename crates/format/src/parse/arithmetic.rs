//! Expressions and ranges. Each is parsed together with the values that it can take, so that an
//! overflow or an empty range is an error in the description and not in some later input.

use std::ops::RangeInclusive;

use gridwright_text::{ReadError, say, shortened};

use super::Parser;
use super::tokens::Line;
use crate::TEXTS;
use crate::expression::{Bounds, Expression, Limits, Operator};

/// An expression, and a range that holds it for all legal earlier values.
#[derive(Clone)]
pub(super) struct Ranged {
    pub(super) expression: Expression,
    pub(super) range: RangeInclusive<i64>,
}

impl Ranged {
    fn constant(number: i64) -> Self {
        Self {
            expression: Expression::Constant(number),
            range: number..=number,
        }
    }

    fn ends(&self) -> [i64; 2] {
        [*self.range.start(), *self.range.end()]
    }

    fn is_unlimited(&self) -> bool {
        self.ends()
            .iter()
            .any(|end| [i64::MIN, i64::MAX].contains(end))
    }

    /// `None` if it overflows, though both operands have limits.
    fn combine(self, operator: Operator, right: Self) -> Option<Self> {
        let may_be_unlimited = self.is_unlimited() || right.is_unlimited();
        // Each operator is monotonic in each operand, so its extremes are at the corners.
        let corners = self
            .ends()
            .map(|left| right.ends().map(|end| operator.apply(left, end)));
        let corners = corners.as_flattened();
        let range = *corners.iter().min()?..=*corners.iter().max()?;
        let expression = match [self.expression, right.expression] {
            [Expression::Constant(_), Expression::Constant(_)] => Expression::Constant(corners[0]),
            operands => Expression::Operation(operator, Box::new(operands)),
        };
        let combined = Self { expression, range };
        (may_be_unlimited || !combined.is_unlimited()).then_some(combined)
    }
}

fn combined(
    line: &Line<'_>,
    start: usize,
    operator: Operator,
    [left, right]: [Ranged; 2],
) -> Result<Ranged, ReadError> {
    let is_divisor = matches!(right.expression, Expression::Constant(1..));
    if operator == Operator::Divide && !is_divisor {
        return Err(line.error_from(start, say!(TEXTS, "bad-divisor")));
    }
    let result = left.combine(operator, right);
    result.ok_or_else(|| line.error_from(start, say!(TEXTS, "may-overflow")))
}

fn accept_operator(line: &mut Line<'_>, choices: [(&str, Operator); 2]) -> Option<Operator> {
    let found = choices.into_iter().find(|(mark, _)| line.accept(mark));
    found.map(|(_, operator)| operator)
}

impl Parser {
    pub(super) fn sum(&self, line: &mut Line<'_>) -> Result<Ranged, ReadError> {
        const OPERATORS: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];
        let start = line.start();
        let mut sum = self.product(line)?;
        while let Some(operator) = accept_operator(line, OPERATORS) {
            let term = self.product(line)?;
            sum = combined(line, start, operator, [sum, term])?;
        }
        Ok(sum)
    }

    fn product(&self, line: &mut Line<'_>) -> Result<Ranged, ReadError> {
        const OPERATORS: [(&str, Operator); 2] =
            [("*", Operator::Multiply), ("/", Operator::Divide)];
        let start = line.start();
        let mut product = self.factor(line)?;
        while let Some(operator) = accept_operator(line, OPERATORS) {
            let factor = self.factor(line)?;
            product = combined(line, start, operator, [product, factor])?;
        }
        Ok(product)
    }

    fn factor(&self, line: &mut Line<'_>) -> Result<Ranged, ReadError> {
        const FUNCTIONS: [(&str, Operator); 2] = [("min", Operator::Min), ("max", Operator::Max)];
        let start = line.start();
        if line.accept("-") {
            let operands = [Ranged::constant(0), self.factor(line)?];
            return combined(line, start, Operator::Subtract, operands);
        }
        if line.accept("(") {
            let inner = self.sum(line)?;
            line.expect(")")?;
            return Ok(inner);
        }
        if let Some(operator) = accept_operator(line, FUNCTIONS) {
            line.expect("(")?;
            let left = self.sum(line)?;
            line.expect(",")?;
            let right = self.sum(line)?;
            line.expect(")")?;
            return combined(line, start, operator, [left, right]);
        }
        if let Some(digits) = line.take_if(|text| text.bytes().all(|byte| byte.is_ascii_digit())) {
            let number = digits.text.parse().map(Ranged::constant);
            return number.map_err(|_| line.error(digits.span, say!(TEXTS, "may-overflow")));
        }
        let Some(name) = line.take_name() else {
            return Err(line.expected(say!(TEXTS, "a-number")));
        };
        let Some(id) = self.number_in_scope(name.text) else {
            let cause = say!(TEXTS, "unknown-name", name = shortened(name.text));
            return Err(line.error(name.span, cause));
        };
        Ok(Ranged {
            expression: Expression::Name(id),
            range: self.description.items[id].limits.legal.widest.clone(),
        })
    }

    /// `LOW..HIGH`, or one value for both. `any` is an end with no limit.
    pub(super) fn bounds(&self, line: &mut Line<'_>) -> Result<Bounds, ReadError> {
        let start = line.start();
        let is_open = line.accept("any");
        let low = if is_open {
            Ranged::constant(i64::MIN)
        } else {
            self.sum(line)?
        };
        let has_high = line.accept("..");
        let high = match has_high {
            true if line.accept("any") => Ranged::constant(i64::MAX),
            true => self.sum(line)?,
            false if is_open => Ranged::constant(i64::MAX),
            false => low.clone(),
        };
        let widest = *low.range.start()..=*high.range.end();
        if widest.is_empty() {
            return Err(line.error_from(start, say!(TEXTS, "empty-range")));
        }
        Ok(Bounds {
            low: low.expression,
            high: high.expression,
            widest,
        })
    }

    /// `tolerate RANGE`, if that is next.
    pub(super) fn tolerated(&self, line: &mut Line<'_>) -> Result<Option<Bounds>, ReadError> {
        line.accept("tolerate")
            .then(|| self.bounds(line))
            .transpose()
    }

    pub(super) fn limits(&self, line: &mut Line<'_>) -> Result<Limits, ReadError> {
        Ok(Limits {
            legal: self.bounds(line)?,
            tolerated: self.tolerated(line)?,
        })
    }

    /// Any number of `[EXPRESSION]`.
    pub(super) fn subscripts(&self, line: &mut Line<'_>) -> Result<Vec<Expression>, ReadError> {
        let mut subscripts = Vec::new();
        while line.accept("[") {
            subscripts.push(self.sum(line)?.expression);
            line.expect("]")?;
        }
        Ok(subscripts)
    }
}
