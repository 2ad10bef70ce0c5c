//! Which lines of an input repeat, and what says how often. An outline does not look inside other lines.

use std::ops::Range;
use std::sync::Arc;

use crate::lines::{Lines, WordId};

/// The number of a line of the outline, in the order of writing. In a repeat, it stands for many lines of an input.
pub(crate) type Slot = usize;

/// A word of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Field {
    pub(crate) slot: Slot,
    pub(crate) position: usize,
}

/// How many there are of something: `times` the latest value of a field, `plus` a little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) field: Field,
    pub(crate) times: i64,
    pub(crate) plus: i64,
}

impl Count {
    pub(crate) fn plain(field: Field) -> Self {
        Self {
            field,
            times: 1,
            plus: 0,
        }
    }

    /// The counts that problems make of a number: N, N-1, N+1 and 2N.
    pub(crate) fn all_of(field: Field) -> [Self; 4] {
        [(1, 0), (1, -1), (1, 1), (2, 0)].map(|(times, plus)| Self { field, times, plus })
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Line(Slot),
    Repeat(Ending, Vec<Part>),
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Counted(Count),
    Constant(usize),
    /// This line follows the last record.
    Closing(String),
    EndOfInput,
}

pub(crate) fn slot_count(parts: &[Part]) -> usize {
    let slots = |part: &Part| match part {
        Part::Line(_) => 1,
        Part::Repeat(_, body) => slot_count(body),
    };
    parts.iter().map(slots).sum()
}

/// The records that one repeat found at one place of an input.
#[derive(Clone)]
pub(crate) struct Repetition {
    pub(crate) ending: Ending,
    /// The lines of each record.
    pub(crate) records: Vec<Range<usize>>,
    pub(crate) first_line: usize,
}

/// An input, as far as an outline has been followed through it.
#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) lines: Arc<Lines>,
    /// The first line that is not yet read.
    pub(crate) next: usize,
    /// By slot.
    lines_of: Vec<Vec<usize>>,
    /// An outer one comes before those within it.
    pub(crate) repetitions: Vec<Repetition>,
}

impl Reading {
    pub(crate) fn start(lines: &Arc<Lines>) -> Self {
        Self {
            lines: Arc::clone(lines),
            next: 0,
            lines_of: Vec::new(),
            repetitions: Vec::new(),
        }
    }

    /// `None` unless the outline leads exactly to the end of the input.
    pub(crate) fn whole(lines: &Arc<Lines>, outline: &[Part]) -> Option<Self> {
        let mut reading = Self::start(lines);
        reading.follow(outline)?;
        reading.is_at_end().then_some(reading)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.next >= self.lines.filled()
    }

    pub(crate) fn is_at(&self, closing: &str) -> bool {
        !self.is_at_end() && self.lines.line(self.next).trim_end() == closing
    }

    /// `None` if the input ends too soon, or a count is no count.
    pub(crate) fn follow(&mut self, parts: &[Part]) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            Part::Line(slot) => self.take_line(*slot),
            Part::Repeat(ending, body) => self.take_records(ending, body),
        })
    }

    fn take_line(&mut self, slot: Slot) -> Option<()> {
        if self.next == self.lines.len() {
            return None;
        }
        if self.lines_of.len() <= slot {
            self.lines_of.resize(slot + 1, Vec::new());
        }
        self.lines_of[slot].push(self.next);
        self.next += 1;
        Some(())
    }

    fn take_records(&mut self, ending: &Ending, body: &[Part]) -> Option<()> {
        let wanted = match ending {
            Ending::Counted(count) => self.count_before(*count, self.next)?,
            Ending::Constant(count) => *count,
            Ending::Closing(_) | Ending::EndOfInput => 0,
        };
        if wanted > self.lines.len() - self.next {
            return None;
        }
        let position = self.repetitions.len();
        self.repetitions.push(Repetition {
            ending: ending.clone(),
            records: Vec::new(),
            first_line: self.next,
        });
        let mut records = Vec::new();
        while match ending {
            Ending::Closing(closing) => !self.is_at(closing),
            Ending::EndOfInput => !self.is_at_end(),
            Ending::Counted(_) | Ending::Constant(_) => records.len() < wanted,
        } {
            let start = self.next;
            self.follow(body)?;
            if self.next == start {
                return None;
            }
            records.push(start..self.next);
        }
        self.next += usize::from(matches!(ending, Ending::Closing(_)));
        self.repetitions[position].records = records;
        Some(())
    }

    pub(crate) fn lines_of(&self, slot: Slot) -> &[usize] {
        self.lines_of.get(slot).map_or(&[], Vec::as_slice)
    }

    /// The latest word of a field in the lines before `end`.
    pub(crate) fn word_before(&self, field: Field, end: usize) -> Option<WordId> {
        let lines = self.lines_of(field.slot);
        let earlier = &lines[..lines.partition_point(|&line| line < end)];
        self.lines.words_of(*earlier.last()?).nth(field.position)
    }

    pub(crate) fn number_before(&self, field: Field, end: usize) -> Option<i64> {
        self.lines.number(self.word_before(field, end)?)
    }

    pub(crate) fn count_before(&self, count: Count, end: usize) -> Option<usize> {
        let value = self.number_before(count.field, end)?;
        let value = value.checked_mul(count.times)?.checked_add(count.plus)?;
        value.try_into().ok()
    }
}
