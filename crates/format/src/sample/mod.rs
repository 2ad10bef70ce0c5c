//! Legal inputs drawn at random. A [`Kind`] says how large the sizes are, and where in their ranges
//! the other values lie.
//!
//! An attempt can fail, as when a tiny board has no room for three different symbols. Each new
//! attempt may then stray a little further from the kind, and their number is bounded.

mod cells;
mod records;

use std::ops::RangeInclusive;

use crate::conform::conformed;
use crate::item::{Id, Item, Role, Shape};
use crate::values::Value;
use crate::{Description, Values};

const MOST_ATTEMPTS: u64 = 64;
/// The most values that are drawn in one attempt.
const MOST_VALUES: usize = 4_000_000;
/// The most values that are drawn in all attempts together.
const MOST_WORK: usize = 10 * MOST_VALUES;
/// How far a size with no limit goes above its least.
const UNLIMITED_SIZE: u64 = 1000;
/// How far any other value with no limit goes.
const UNLIMITED_VALUE: i64 = 1_000_000_000;
/// How far a tiny size, or a number of large cases, goes above its least.
const A_FEW: u64 = 2;
/// The side of the kinds that are about values.
const SMALL_SIDE: usize = 8;

/// How large the sizes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// At or just above their least.
    Tiny,
    /// One side of each board at its least, and the other at its most.
    Thin,
    /// At their most, in a few cases.
    Full,
    /// Tiny, in as many cases as there may be.
    Many,
    /// Up to about this, and often just this.
    About(usize),
}

/// Where in their ranges the values lie. For symbols, the lowest is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Anywhere.
    Random,
    /// At the lower limit.
    Lowest,
    /// At the upper limit.
    Highest,
    /// At either limit.
    Extremes,
    /// At most this far from the value nearest to 0, so that some are equal.
    Small(i64),
}

/// A sort of input to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// How large it is.
    pub scale: Scale,
    /// What its values are like.
    pub fill: Fill,
}

impl Kind {
    /// The edges of every format, by name, small ones first.
    pub const EDGES: [(&str, Self); 8] = [
        ("tiny", Self::new(Scale::Tiny, Fill::Random)),
        ("lowest", Self::new(Scale::About(SMALL_SIDE), Fill::Lowest)),
        (
            "highest",
            Self::new(Scale::About(SMALL_SIDE), Fill::Highest),
        ),
        (
            "extremes",
            Self::new(Scale::About(SMALL_SIDE), Fill::Extremes),
        ),
        ("many", Self::new(Scale::Many, Fill::Random)),
        ("thin", Self::new(Scale::Thin, Fill::Random)),
        ("full", Self::new(Scale::Full, Fill::Random)),
        ("full-highest", Self::new(Scale::Full, Fill::Highest)),
    ];

    /// Any scale goes with any fill.
    pub const fn new(scale: Scale, fill: Fill) -> Self {
        Self { scale, fill }
    }

    /// Random values, with sizes up to about `side`.
    pub const fn random(side: usize) -> Self {
        Self::new(Scale::About(side), Fill::Random)
    }
}

impl Description {
    /// An input that a strict reader accepts, or `None` if none was found in a bounded time.
    /// `random` gives 64 random bits. Sizes are lowered until it has at most four million values.
    pub fn sample(&self, kind: Kind, random: &mut dyn FnMut() -> u64) -> Option<Values<'_>> {
        let mut sampler = Sampler {
            description: self,
            random,
            kind,
            known: vec![0; self.items.len()],
            stray: 0,
            reach: u64::MAX,
            farthest: 0,
            room: 0,
            is_wide: false,
        };
        let mut work = 0;
        for attempt in 0..MOST_ATTEMPTS {
            sampler.stray = attempt;
            sampler.room = MOST_VALUES;
            sampler.farthest = 0;
            sampler.is_wide = sampler.is_heads();
            // Rules that the kind's own values cannot keep may be kept by others.
            let is_late = attempt >= MOST_ATTEMPTS / 2;
            sampler.kind.fill = if is_late { Fill::Random } else { kind.fill };
            let mut values = Vec::new();
            let drawn = sampler.block(&self.top, &mut values);
            if let Some(legal) = drawn.and_then(|()| conformed(Values::whole(self, values))) {
                return Some(legal);
            }
            work += MOST_VALUES - sampler.room;
            if work > MOST_WORK {
                break;
            }
        }
        None
    }
}

struct Sampler<'s> {
    description: &'s Description,
    random: &'s mut dyn FnMut() -> u64,
    kind: Kind,
    known: Vec<i64>,
    /// How far a size may stray from what the kind asks.
    stray: u64,
    /// How far above its least a size may be, and how far one has been in this attempt.
    reach: u64,
    farthest: u64,
    /// How many more values this attempt may draw.
    room: usize,
    /// Whether a thin board has its columns at their most, and not its rows.
    is_wide: bool,
}

impl Sampler<'_> {
    /// Appends one value for each item.
    fn block(&mut self, block: &[Id], values: &mut Vec<Value>) -> Option<()> {
        self.spend(block.len())?;
        for &id in block {
            let item = &self.description.items[id];
            values.push(match &item.shape {
                Shape::Single | Shape::Size => {
                    let range = self.range(item)?;
                    self.known[id] = match item.role {
                        Some(role) => self.size(role, &range),
                        None => self.value(&range),
                    };
                    Value::Number(self.known[id])
                }
                Shape::List(_) | Shape::Table(_) => Value::Table(Box::new(self.table(item)?)),
                Shape::Repeat(repeat) => Value::Records(self.records(item, repeat)?),
                Shape::Board(extents) => {
                    self.board(extents)?;
                    Value::Absent
                }
                Shape::Blank => Value::Absent,
            });
        }
        Some(())
    }

    fn spend(&mut self, values: usize) -> Option<()> {
        let Some(left) = self.room.checked_sub(values) else {
            return self.give_up_as_too_large();
        };
        self.room = left;
        Some(())
    }

    /// Fails this attempt, and halves the sizes of the next.
    fn give_up_as_too_large(&mut self) -> Option<()> {
        self.reach = self.farthest / 2;
        None
    }

    fn range(&self, item: &Item) -> Option<RangeInclusive<i64>> {
        let range = item.limits.legal.range(&self.known);
        (!range.is_empty()).then_some(range)
    }

    fn size(&mut self, role: Role, range: &RangeInclusive<i64>) -> i64 {
        let least = (*range.start()).max(0).min(*range.end());
        let all = match *range.end() {
            i64::MAX => UNLIMITED_SIZE,
            most => most.abs_diff(least),
        };
        let is_long = match role {
            Role::Columns => self.is_wide,
            Role::Rows => !self.is_wide,
            Role::Length => true,
            _ => false,
        };
        let above = match (self.kind.scale, role) {
            (Scale::Many, Role::Cases) => all.min(UNLIMITED_SIZE),
            (Scale::Full, Role::Cases) => A_FEW,
            (Scale::Tiny | Scale::Many, _) | (_, Role::Cases) => self.up_to(A_FEW + self.stray),
            (Scale::Thin, _) if !is_long => self.up_to(self.stray),
            (Scale::Thin | Scale::Full, _) => all - self.up_to(self.stray.min(all)),
            (Scale::About(side), _) => {
                let most = (side as u64).saturating_sub(least.unsigned_abs());
                let most = most.saturating_add(self.stray).min(all);
                if self.is_heads() {
                    most
                } else {
                    self.up_to(most)
                }
            }
        };
        let above = above.min(all).min(self.reach);
        self.farthest = self.farthest.max(above);
        least.saturating_add_unsigned(above)
    }

    fn value(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let (mut low, mut high) = range.clone().into_inner();
        if low == i64::MIN {
            low = high.min(0).saturating_sub(UNLIMITED_VALUE);
        }
        if high == i64::MAX {
            high = low.max(0).saturating_add(UNLIMITED_VALUE);
        }
        let fill = self.kind.fill;
        match fill {
            Fill::Lowest => low,
            Fill::Extremes if self.is_heads() => low,
            Fill::Highest | Fill::Extremes => high,
            Fill::Random => self.within(&(low..=high)),
            Fill::Small(reach) => {
                let middle = 0.clamp(low, high);
                let low = low.max(middle.saturating_sub(reach));
                self.within(&(low..=high.min(middle.saturating_add(reach))))
            }
        }
    }

    fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let above = self.up_to(range.end().abs_diff(*range.start()));
        range.start().saturating_add_unsigned(above)
    }

    /// A number from 0 to `most`.
    fn up_to(&mut self, most: u64) -> u64 {
        ((u128::from((self.random)()) * (u128::from(most) + 1)) >> u64::BITS) as u64
    }

    fn is_heads(&mut self) -> bool {
        self.up_to(1) == 1
    }
}
