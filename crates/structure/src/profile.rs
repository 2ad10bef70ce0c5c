//! What each field has held in the inputs so far.
//!
//! A field that never exceeds an earlier one is taken for a position within that, as a vertex is within N.
//! And where nothing checks an input, shrinking stays within the profile.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::form::Form;
use crate::outline::{Ending, Field, Part, Reading, Slot};

/// The least and the most of some numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span(pub(crate) Option<(i64, i64)>);

impl Span {
    fn add(&mut self, value: i64) {
        let (least, most) = self.0.unwrap_or((value, value));
        self.0 = Some((least.min(value), most.max(value)));
    }

    pub(crate) fn ends(self) -> (i64, i64) {
        self.0.unwrap_or_default()
    }
}

/// What one field has held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) numbers: Span,
    pub(crate) has_words: bool,
    pub(crate) lengths: Span,
    pub(crate) symbols: BTreeSet<char>,
    /// How its numbers have compared with those of earlier fields.
    comparisons: BTreeSet<(Field, Ordering)>,
    /// How each of its numbers has compared with the one before it.
    steps: BTreeSet<Ordering>,
    /// Whether one input has had the same word in it twice.
    has_twins: bool,
}

impl Held {
    /// The number of the first position, if this seems to hold positions within `size`.
    pub(crate) fn first_position_in(&self, size: Field) -> Option<i64> {
        let has_been = |order| self.comparisons.contains(&(size, order));
        if self.has_words || has_been(Ordering::Greater) || !has_been(Ordering::Less) {
            return None;
        }
        match self.numbers.ends().0 {
            ..0 => None,
            // In `0..N`, the 0 stands for none.
            0 if !has_been(Ordering::Equal) => Some(0),
            _ => Some(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    /// The single fields of earlier lines that each slot can see.
    pub(crate) in_scope: Vec<Vec<Field>>,
    pub(crate) fields: BTreeMap<Field, Held>,
    /// The numbers of records of the repeats that no number counts.
    pub(crate) uncounted_records: Span,
    /// The slots in which one input has had the same line twice.
    with_twin_lines: BTreeSet<Slot>,
}

impl Profile {
    /// As yet of no input.
    pub(crate) fn new(outline: &[Part], forms: &[Form]) -> Self {
        let mut in_scope = Vec::new();
        add_scopes(outline, forms, Vec::new(), &mut in_scope);
        Self {
            in_scope,
            fields: BTreeMap::new(),
            uncounted_records: Span::default(),
            with_twin_lines: BTreeSet::new(),
        }
    }

    pub(crate) fn add(&mut self, reading: &Reading, forms: &[Form]) {
        for (slot, form) in forms.iter().enumerate() {
            self.add_slot(reading, slot, form);
        }
        for repetition in &reading.repetitions {
            if matches!(repetition.ending, Ending::Closing(_) | Ending::EndOfInput) {
                self.uncounted_records.add(repetition.records.len() as i64);
            }
        }
    }

    fn add_slot(&mut self, reading: &Reading, slot: Slot, form: &Form) {
        let lines = &reading.lines;
        let own_fields = form.single_fields(slot);
        let fields: Vec<Field> = self.in_scope[slot]
            .iter()
            .copied()
            .chain(own_fields)
            .collect();
        let mut seen_lines = HashSet::new();
        let mut seen_words = HashSet::new();
        let mut latest = BTreeMap::new();
        for &line in reading.lines_of(slot) {
            if !seen_lines.insert(lines.line(line)) {
                self.with_twin_lines.insert(slot);
            }
            let known: Vec<(Field, i64)> = fields
                .iter()
                .filter_map(|&field| Some((field, reading.number_before(field, line + 1)?)))
                .collect();
            for (position, word) in lines.words_of(line).enumerate() {
                let field = form.field(slot, position);
                let held = self.fields.entry(field).or_default();
                let text = lines.word(word);
                held.lengths.add(text.chars().count() as i64);
                held.has_twins = held.has_twins || !seen_words.insert((field, text));
                held.symbols.extend(text.chars());
                let is_row = form.length_of(position).is_some();
                let Some(number) = lines.number(word).filter(|_| !is_row) else {
                    held.has_words = true;
                    continue;
                };
                held.numbers.add(number);
                let before = latest.insert(field, number);
                held.steps.extend(before.map(|before| number.cmp(&before)));
                let earlier = known.iter().filter(|&&(other, _)| other < field);
                let comparisons = earlier.map(|(other, value)| (*other, number.cmp(value)));
                held.comparisons.extend(comparisons);
            }
        }
    }

    /// Whether an input shows nothing that has not been seen before.
    pub(crate) fn covers(&self, reading: &Reading, forms: &[Form]) -> bool {
        let mut wider = self.clone();
        wider.add(reading, forms);
        // A number in range may well have a digit that no other had.
        for (field, held) in wider.fields.iter_mut().filter(|(_, held)| !held.has_words) {
            if let Some(known) = self.fields.get(field) {
                held.symbols.clone_from(&known.symbols);
                held.lengths = known.lengths;
            }
        }
        wider == *self
    }
}

fn add_scopes(parts: &[Part], forms: &[Form], mut seen: Vec<Field>, scopes: &mut Vec<Vec<Field>>) {
    for part in parts {
        match part {
            Part::Line(slot) => {
                scopes.push(seen.clone());
                seen.extend(forms[*slot].single_fields(*slot));
            }
            Part::Repeat(_, body) => add_scopes(body, forms, seen.clone(), scopes),
        }
    }
}
