//! Finds the first wrong cell of a failing run, by what passing runs teach about the program's tables.
//!
//! No table is taken for the true one by its name or shape. It must agree with it, under one [`Mapping`],
//! on several inputs that the program gets right. A false finding is worse than none, so every doubt
//! ends in `None`.

mod contents;
mod mapping;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gridwright_text::{Message, printable, say};

use self::contents::Contents;
pub(crate) use self::mapping::Layout;
use self::mapping::{LEAST_VALUES, Mapping};
use crate::recording::Place;
use crate::{Cell, Ending, Recording, TEXTS, TrueTable};

/// A recorded run, with the true tables of its input. Every input of a problem has the same ones.
#[derive(Clone, Debug)]
pub struct Run {
    /// What the program did.
    pub recording: Recording,
    /// What a correct search does.
    pub true_tables: Vec<TrueTable>,
}

/// A table of the program that is known to be a true table.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// A position in the examined run's tables.
    pub(crate) table: usize,
    /// A position in its true tables.
    pub(crate) true_table: usize,
    pub(crate) mapping: Mapping,
    /// The earliest write that left a cell wrong for good.
    pub first_wrong: Option<WrongWrite>,
}

/// A write whose value stayed, and is not the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongWrite {
    /// A position in the recording's steps.
    pub step: usize,
    /// The line that wrote it, from 1.
    pub line: u32,
    /// The cell, in the program's indices.
    pub at: Place,
    /// What was written.
    pub value: i64,
    /// What belongs there, as the program counts. `None` if a correct search never gets there.
    pub right_value: Option<i64>,
}

impl Run {
    /// Whether any table has the shape of a true one. If not, passing runs need not be recorded.
    pub fn may_compare(&self) -> bool {
        let mut pairs = self.pairs();
        pairs.next().is_some()
    }

    /// Whether such a table was filled with several values, and not only with marks of a visit.
    pub fn may_be_evidence(&self) -> bool {
        let is_varied = |contents: Contents| contents.written_values() >= LEAST_VALUES;
        let tables = BTreeSet::from_iter(self.pairs().map(|(table, ..)| table));
        tables
            .into_iter()
            .any(|table| Contents::of(&self.recording, table).is_some_and(is_varied))
    }

    /// The tables that change, each with every true table and layout that it has room for.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize, Layout)> {
        let tables = self.recording.tables.iter().enumerate();
        tables
            .filter(|&(position, _)| Contents::of(&self.recording, position).is_some())
            .flat_map(move |(position, table)| {
                let truths = self.true_tables.iter().enumerate();
                truths.flat_map(move |(true_table, truth)| {
                    let layouts = Layout::all(truth.sides.len()).into_iter();
                    layouts
                        .filter(move |layout| layout.fits(truth, table))
                        .map(move |layout| (position, true_table, layout))
                })
            })
    }
}

impl Comparison {
    /// With fewer passing runs than this, nothing is compared.
    pub const LEAST_CASES: usize = 3;

    /// Compares a run with the truth, given runs of the same program whose answers were right.
    pub fn new(run: &Run, passing: &[Run]) -> Option<Self> {
        let candidates: Vec<Self> = run
            .pairs()
            .filter_map(|(table, true_table, layout)| {
                let own_table = &run.recording.tables[table];
                let mapping = Mapping::learn(own_table, true_table, layout, passing)?;
                Some(Self {
                    first_wrong: first_wrong(run, table, true_table, &mapping),
                    table,
                    true_table,
                    mapping,
                })
            })
            .collect();
        // Where the passing runs allow two readings of a table, both must blame the same write.
        let is_certain = |one: &Self| {
            let mut readings = candidates.iter().filter(|other| other.table == one.table);
            readings.all(|other| other.first_wrong == one.first_wrong)
        };
        let certain = candidates.iter().filter(|one| is_certain(one));
        let earliest = |one: &&Self| {
            one.first_wrong
                .as_ref()
                .map_or(usize::MAX, |wrong| wrong.step)
        };
        // On an open board, a shifted border looks much like another way to count. The right reading fits more cells.
        let rank = |one: &&Self| (earliest(one), Reverse(one.mapping.agreeing_cells));
        certain.min_by_key(rank).cloned()
    }

    /// The first wrong write in words, with its evidence. `run` is the one that was compared.
    pub fn finding(&self, run: &Run) -> Option<Message> {
        let wrong = self.first_wrong.as_ref()?;
        let cell = printable(&run.recording.tables.get(self.table)?.cell_name(wrong.at));
        let WrongWrite { line, value, .. } = *wrong;
        let evidence = self.evidence(run)?;
        Some(match wrong.right_value {
            Some(right) => say!(TEXTS, "wrong-value", line, cell, value, right, evidence),
            None => say!(TEXTS, "wrong-place", line, cell, value, evidence),
        })
    }

    /// Why the table is taken for the true one.
    pub(crate) fn evidence(&self, run: &Run) -> Option<Message> {
        let meaning = run
            .true_tables
            .get(self.true_table)?
            .counted_from(self.mapping.offset);
        Some(say!(
            TEXTS,
            "evidence",
            table = printable(&run.recording.tables.get(self.table)?.name),
            meaning,
            cases = self.mapping.cases,
            cells = self.mapping.agreeing_cells,
        ))
    }
}

fn first_wrong(
    run: &Run,
    table: usize,
    true_table: usize,
    mapping: &Mapping,
) -> Option<WrongWrite> {
    // In a run that did not finish, any value might still have been put right.
    if run.recording.ending != Ending::Finished {
        return None;
    }
    let contents = Contents::of(&run.recording, table)?;
    let truth = &run.true_tables[true_table];
    // Many right programs step back onto the start, whose 0 also means "not reached".
    let start = truth.cells.iter().flatten().min();
    // What is there before the search starts is the input, which may have values that no passing run had.
    let search_start = run.recording.steps.iter().position(|step| {
        let writes_here = step.writes.iter().any(|write| write.table == table);
        writes_here && mapping.filling_lines.contains(&step.line)
    })?;
    let cells = mapping.layout.cells(truth);
    let (last, at, right_value) = cells
        .filter(|(_, true_value)| true_value.is_none() || true_value.as_ref() != start)
        .filter_map(|(at, true_value)| {
            let last = contents.get(at)?;
            let right_value = true_value.map(|value| value.saturating_add(mapping.offset));
            let is_right = right_value.is_some_and(|right| last.value == Cell::Number(right));
            let is_wrong = !is_right && !mapping.idle_values.contains(&last.value);
            (is_wrong && last.step >= search_start).then_some((last, at, right_value))
        })
        .min_by_key(|(last, ..)| last.step)?;
    // A right value may be overwritten without harm, as when a wall is broken again from another side.
    if right_value.is_some_and(|right| last.earlier.contains(&Cell::Number(right))) {
        return None;
    }
    // A line that never filled the table on a passing run may be doing something else, such as marking a way.
    let line = last
        .line
        .filter(|line| mapping.filling_lines.contains(line))?;
    let Cell::Number(value) = last.value else {
        return None;
    };
    Some(WrongWrite {
        step: last.step,
        line,
        at,
        value,
        right_value,
    })
}
