//! Arithmetic on earlier values, such as `N*N` or `N-1`, and the ranges made of it.
//!
//! The parser refuses what could overflow within the judge's ranges. Beyond them, results stop at
//! the ends of `i64`, where they mean "no limit".

use std::ops::RangeInclusive;

use crate::item::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    /// By a positive constant, rounding down.
    Divide,
    Min,
    Max,
}

impl Operator {
    pub(crate) fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.div_euclid(right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Constant(i64),
    Name(Id),
    Operation(Operator, Box<[Expression; 2]>),
}

impl Expression {
    /// `known` has the latest value of each item.
    pub(crate) fn value(&self, known: &[i64]) -> i64 {
        match self {
            Self::Constant(number) => *number,
            Self::Name(id) => known[*id],
            Self::Operation(operator, operands) => {
                operator.apply(operands[0].value(known), operands[1].value(known))
            }
        }
    }

    /// The value as a length, unless it is negative.
    pub(crate) fn length(&self, known: &[i64]) -> Option<usize> {
        let value = self.value(known);
        (value >= 0).then(|| usize::try_from(value).unwrap_or(usize::MAX))
    }

    /// The item, if this is nothing but its name.
    pub(crate) fn as_name(&self) -> Option<Id> {
        match self {
            Self::Name(id) => Some(*id),
            _ => None,
        }
    }

    /// The item and the constant, if this is of the form `N`, `N+1` or `N-1`.
    pub(crate) fn as_offset(&self) -> Option<(Id, i64)> {
        let Self::Operation(operator @ (Operator::Add | Operator::Subtract), operands) = self
        else {
            return self.as_name().map(|id| (id, 0));
        };
        match **operands {
            [Self::Name(id), Self::Constant(offset)] => Some((id, operator.apply(0, offset))),
            _ => None,
        }
    }

    /// Every item that it mentions.
    pub(crate) fn names(&self) -> Vec<Id> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Name(id) => vec![*id],
            Self::Operation(_, operands) => operands.iter().flat_map(Self::names).collect(),
        }
    }
}

/// A range with both its ends.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    pub(crate) low: Expression,
    pub(crate) high: Expression,
    /// Holds the range for all legal earlier values.
    pub(crate) widest: RangeInclusive<i64>,
}

impl Bounds {
    pub(crate) const ANY: Self = Self::constant(i64::MIN, i64::MAX);

    pub(crate) const fn constant(low: i64, high: i64) -> Self {
        Self {
            low: Expression::Constant(low),
            high: Expression::Constant(high),
            widest: low..=high,
        }
    }

    pub(crate) fn range(&self, known: &[i64]) -> RangeInclusive<i64> {
        self.low.value(known)..=self.high.value(known)
    }
}

/// What the judge allows, and what else has a meaning.
#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) legal: Bounds,
    pub(crate) tolerated: Option<Bounds>,
}

impl Limits {
    pub(crate) fn exactly(legal: Bounds) -> Self {
        Self {
            legal,
            tolerated: None,
        }
    }

    pub(crate) fn range(&self, known: &[i64], is_strict: bool) -> RangeInclusive<i64> {
        let legal = self.legal.range(known);
        match &self.tolerated {
            Some(tolerated) if !is_strict => {
                let low = tolerated.low.value(known).min(*legal.start());
                let high = tolerated.high.value(known).max(*legal.end());
                low..=high
            }
            _ => legal,
        }
    }
}
