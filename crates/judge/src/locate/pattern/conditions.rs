//! The conditions on an input that might tell the failing cases from the passing ones.

use gridwright_text::{Message, say};

use crate::Features;
use crate::locate::TEXTS;

pub(super) const LEAST_FAILURES: usize = 3;
/// "Only when" says something only if enough other cases were tried.
const LEAST_OTHERS: usize = 10;
/// The most that it may be likely for all failures to meet the condition by chance.
const MOST_CHANCE: f64 = 0.001;
/// The least share of the cases with a shape, or with a value, that must fail. A bound such as "at least
/// three rows" fits almost any bug loosely, so it must fit exactly.
const LEAST_SHARE: f64 = 2.0 / 3.0;

/// A case, as far as conditions look at it.
pub(super) struct Sample {
    board: Option<[usize; 3]>,
    /// The right answer, the sides, and then the problem's own amounts.
    amounts: Vec<(Message, Option<i64>)>,
    has_failed: bool,
}

impl Sample {
    pub(super) fn of(features: Features, expected: &str, has_failed: bool) -> Self {
        let side = |axis: usize| features.board.map(|sides| sides[axis] as i64);
        let mut amounts = vec![
            (say!(TEXTS, "the-answer"), expected.trim().parse().ok()),
            (say!(TEXTS, "the-layers"), side(0)),
            (say!(TEXTS, "the-rows"), side(1)),
            (say!(TEXTS, "the-columns"), side(2)),
        ];
        amounts.extend(
            features
                .amounts
                .into_iter()
                .map(|(name, value)| (name, Some(value))),
        );
        Self {
            board: features.board,
            amounts,
            has_failed,
        }
    }

    fn amount(&self, index: usize) -> Option<i64> {
        self.amounts.get(index)?.1
    }
}

/// The plainest first. An amount is known by its position in a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    OneCell,
    OneLine,
    NotSquare,
    Wide,
    Tall,
    Square,
    Equal(usize, i64),
    AtMost(usize, i64),
    AtLeast(usize, i64),
}

impl Condition {
    pub(super) fn holds_for(self, sample: &Sample) -> bool {
        let shape = |holds: fn(usize, usize) -> bool| {
            sample
                .board
                .is_some_and(|[_, rows, columns]| holds(rows, columns))
        };
        match self {
            Self::OneCell => shape(|rows, columns| rows == 1 && columns == 1),
            Self::OneLine => shape(|rows, columns| rows == 1 || columns == 1),
            Self::NotSquare => shape(|rows, columns| rows != columns),
            Self::Wide => shape(|rows, columns| rows < columns),
            Self::Tall => shape(|rows, columns| rows > columns),
            Self::Square => shape(|rows, columns| rows == columns),
            Self::Equal(index, value) => sample.amount(index) == Some(value),
            Self::AtMost(index, most) => sample.amount(index).is_some_and(|value| value <= most),
            Self::AtLeast(index, least) => sample.amount(index).is_some_and(|value| value >= least),
        }
    }

    /// Whether they are the same but for the value of a bound.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::AtMost(one, _), Self::AtMost(other, _))
            | (Self::AtLeast(one, _), Self::AtLeast(other, _)) => one == other,
            _ => self == other,
        }
    }

    pub(super) fn sentence(self, samples: &[Sample]) -> Message {
        let name = |index: usize| samples[0].amounts[index].0.clone();
        let condition = match self {
            Self::OneCell => say!(TEXTS, "when-one-cell"),
            Self::OneLine => say!(TEXTS, "when-one-line"),
            Self::NotSquare => say!(TEXTS, "when-not-square"),
            Self::Wide => say!(TEXTS, "when-wide"),
            Self::Tall => say!(TEXTS, "when-tall"),
            Self::Square => say!(TEXTS, "when-square"),
            Self::Equal(index, value) => say!(TEXTS, "when-equal", amount = name(index), value),
            Self::AtMost(index, value) => say!(TEXTS, "when-at-most", amount = name(index), value),
            Self::AtLeast(index, value) => {
                say!(TEXTS, "when-at-least", amount = name(index), value)
            }
        };
        let failing = samples.iter().filter(|sample| sample.has_failed).count();
        let meeting = self.count_in(samples);
        say!(
            TEXTS,
            "only-when",
            condition,
            failing,
            meeting,
            others = samples.len() - meeting
        )
    }

    fn count_in(self, samples: &[Sample]) -> usize {
        samples
            .iter()
            .filter(|sample| self.holds_for(sample))
            .count()
    }
}

/// Of the conditions that every failing sample meets, the one that the fewest passing ones do.
pub(super) fn best_condition(samples: &[Sample], least_failures: usize) -> Option<Condition> {
    use Condition::{AtLeast, AtMost, Equal, NotSquare, OneCell, OneLine, Square, Tall, Wide};
    let failing: Vec<&Sample> = samples.iter().filter(|sample| sample.has_failed).collect();
    if failing.len() < least_failures {
        return None;
    }
    let mut conditions = vec![OneCell, OneLine, NotSquare, Wide, Tall, Square];
    for index in 0..failing.first()?.amounts.len() {
        let values = failing.iter().filter_map(|sample| sample.amount(index));
        if let Some((least, most)) = values.clone().min().zip(values.max()) {
            conditions.extend([
                Equal(index, least),
                AtMost(index, most),
                AtLeast(index, least),
            ]);
        }
    }
    conditions.retain(|&condition| {
        let meeting = condition.count_in(samples);
        let least_share = if matches!(condition, AtMost(..) | AtLeast(..)) {
            1.0
        } else {
            LEAST_SHARE
        };
        let chance =
            (meeting as f64 / samples.len() as f64).powf(failing.len().max(LEAST_FAILURES) as f64);
        failing.iter().all(|sample| condition.holds_for(sample))
            && failing.len() as f64 >= least_share * meeting as f64
            && samples.len() - meeting >= LEAST_OTHERS
            && chance <= MOST_CHANCE
    });
    conditions
        .into_iter()
        .min_by_key(|condition| condition.count_in(samples))
}
