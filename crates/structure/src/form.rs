//! What the lines of a slot have in common, and how plain an account of the inputs that gives.
//!
//! Every part of an account has a *cost*, and the cheapest account is believed. With many inputs few accounts
//! fit at all. With a single sample, the costs stand for what problem setters usually do.

use std::collections::BTreeSet;

use crate::outline::{Count, Ending, Field, Part, Reading, Slot};

pub(crate) type Cost = u32;

const LINE: Cost = 10;
const WORD: Cost = 3;
const REPEAT: Cost = 4;
const CLOSING: Cost = 8;
/// For a number of records that is the same in all inputs. That is usual only for the rows of a board.
const CONSTANT_ROWS: Cost = 22;
const CONSTANT: Cost = 40;
const END_OF_INPUT: Cost = 42;
/// For N-1, N+1 or 2N in place of N.
const ARITHMETIC: Cost = 7;
/// For a number that already counts something. In `5 5`, each side then gets a number of its own.
const REUSE: Cost = 2;
/// For a place that holds a number on some lines and a word on others.
const MIXTURE: Cost = 14;
const FREE_LINE: Cost = 45;
/// For free lines that nothing counts. That account fits any input, and so is the last resort.
const UNEXPLAINED: Cost = 80;
/// For each single line before this one. Any one sample can be told line by line.
const UNROLLING: Cost = 2;

/// A longer line is a row of values, and none of them counts anything.
pub(crate) const MOST_FIELDS: usize = 6;
/// A shorter line is more likely a record than the row of a board.
const LEAST_ROW_WORDS: usize = 4;
/// The most single words before a list on its line.
const MOST_HEAD: usize = 3;
/// A shorter number is not taken for a row of digits merely because some count fits its length.
const LEAST_GLUED_DIGITS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// Always as many words. Beside each stands what counts its symbols, if anything does.
    Fixed(Vec<Option<Count>>),
    /// `head` single words, and then a list.
    List { head: usize, count: Count },
    /// Any words.
    Free,
}

impl Form {
    /// Whether all the lines of a slot have this form.
    pub(crate) fn fits(&self, slot: Slot, reading: &Reading) -> bool {
        let lines = &reading.lines;
        reading.lines_of(slot).iter().all(|&line| {
            let is = |count: Count, length| reading.count_before(count, line + 1) == Some(length);
            let width = lines.width(line);
            match self {
                Self::Fixed(lengths) => {
                    let mut words = lengths.iter().zip(lines.words_of(line));
                    width == lengths.len()
                        && words.all(|(length, word)| {
                            length.is_none_or(|count| is(count, lines.word(word).chars().count()))
                        })
                }
                Self::List { head, count } => width >= *head && is(*count, width - head),
                Self::Free => true,
            }
        })
    }

    /// The field of the word at this position of a line. All the items of a list are one field.
    pub(crate) fn field(&self, slot: Slot, position: usize) -> Field {
        let last = match self {
            Self::Fixed(lengths) if lengths.len() > MOST_FIELDS => 0,
            Self::Fixed(_) | Self::Free => MOST_FIELDS,
            Self::List { head, .. } => *head,
        };
        let position = position.min(last);
        Field { slot, position }
    }

    /// What counts the symbols of the word at this position.
    pub(crate) fn length_of(&self, position: usize) -> Option<Count> {
        match self {
            Self::Fixed(lengths) => *lengths.get(position)?,
            Self::List { .. } | Self::Free => None,
        }
    }

    /// The fields that hold one value each, and so may count or bound later ones.
    pub(crate) fn single_fields(&self, slot: Slot) -> impl Iterator<Item = Field> {
        let singles = match self {
            Self::Fixed(lengths) if lengths.len() <= MOST_FIELDS => lengths.len(),
            Self::List { head, .. } => *head,
            Self::Fixed(_) | Self::Free => 0,
        };
        (0..singles)
            .filter(|&position| self.length_of(position).is_none())
            .map(move |position| Field { slot, position })
    }
}

/// Whether a repeat whose lines have these forms is of free lines that nothing counts.
pub(crate) fn is_unexplained(ending: &Ending, forms: &[Form]) -> bool {
    match ending {
        Ending::EndOfInput => forms.iter().any(|form| matches!(form, Form::Free)),
        Ending::Closing(_) => matches!(forms, [Form::Free]),
        Ending::Counted(_) | Ending::Constant(_) => false,
    }
}

/// The cheapest form of every slot of an outline.
pub(crate) struct Forms<'a> {
    readings: &'a [Reading],
    pub(crate) by_slot: Vec<Form>,
    /// Of the outline and the forms together.
    pub(crate) cost: Cost,
    /// The fields that a further part of the outermost block could be counted by.
    pub(crate) in_scope: Vec<Field>,
    counting: BTreeSet<Field>,
}

impl<'a> Forms<'a> {
    pub(crate) fn of(outline: &[Part], readings: &'a [Reading]) -> Self {
        let mut forms = Self {
            readings,
            by_slot: Vec::new(),
            cost: 0,
            in_scope: Vec::new(),
            counting: BTreeSet::new(),
        };
        forms.add(outline);
        forms
    }

    fn add(&mut self, parts: &[Part]) {
        let mut single_lines = 0;
        for part in parts {
            match part {
                Part::Line(slot) => {
                    self.cost += UNROLLING * single_lines;
                    single_lines += 1;
                    self.add_line(*slot);
                }
                Part::Repeat(ending, body) => self.add_repeat(ending, body),
            }
        }
    }

    fn add_repeat(&mut self, ending: &Ending, body: &[Part]) {
        let first_slot = self.by_slot.len();
        let has_rows = self.common_width(first_slot) >= Some(LEAST_ROW_WORDS);
        self.cost += REPEAT;
        self.cost += match ending {
            Ending::Counted(count) => self.cost_of(*count),
            Ending::Constant(_) if has_rows => CONSTANT_ROWS,
            Ending::Constant(_) => CONSTANT,
            Ending::Closing(_) => CLOSING,
            Ending::EndOfInput => END_OF_INPUT,
        };
        if let Ending::Counted(count) = ending {
            self.counting.insert(count.field);
        }
        let outer = self.in_scope.len();
        self.add(body);
        self.in_scope.truncate(outer);
        if is_unexplained(ending, &self.by_slot[first_slot..]) {
            self.cost += UNEXPLAINED;
        }
    }

    fn add_line(&mut self, slot: Slot) {
        let forms = self.fixed(slot).into_iter().chain(self.lists(slot));
        let (form, cost) = forms
            .min_by_key(|&(_, cost)| cost)
            .unwrap_or((Form::Free, FREE_LINE));
        self.cost += LINE + cost;
        match &form {
            Form::Fixed(lengths) => {
                let counts = lengths.iter().flatten();
                self.counting.extend(counts.map(|count| count.field));
            }
            Form::List { count, .. } => _ = self.counting.insert(count.field),
            Form::Free => {}
        }
        self.in_scope.extend(form.single_fields(slot));
        self.by_slot.push(form);
    }

    fn cost_of(&self, count: Count) -> Cost {
        ARITHMETIC * Cost::from(count != Count::plain(count.field))
            + REUSE * Cost::from(self.counting.contains(&count.field))
    }

    fn lines(&self, slot: Slot) -> impl Iterator<Item = (&'a Reading, usize)> + Clone + use<'a> {
        self.readings.iter().flat_map(move |reading| {
            let lines = reading.lines_of(slot).iter();
            lines.map(move |&line| (reading, line))
        })
    }

    /// The width of the slot's lines, if they all have the same.
    fn common_width(&self, slot: Slot) -> Option<usize> {
        let mut widths = self
            .lines(slot)
            .map(|(reading, line)| reading.lines.width(line));
        let first = widths.next().unwrap_or(0);
        widths.all(|width| width == first).then_some(first)
    }

    fn fixed(&self, slot: Slot) -> Option<(Form, Cost)> {
        let width = self.common_width(slot)?;
        let mut lengths = vec![None; width];
        if width > MOST_FIELDS {
            return Some((Form::Fixed(lengths), WORD * MOST_FIELDS as Cost));
        }
        let mut cost = 0;
        for (position, length) in lengths.iter_mut().enumerate() {
            let field = Field { slot, position };
            *length = self.length_of(field);
            cost += match length {
                Some(count) => self.cost_of(*count),
                None => WORD + MIXTURE * Cost::from(self.is_mixed(field)),
            };
        }
        Some((Form::Fixed(lengths), cost))
    }

    fn is_mixed(&self, field: Field) -> bool {
        let mut are_numbers = self
            .lines(field.slot)
            .map(|(reading, line)| reading.number_before(field, line + 1).is_some());
        let first = are_numbers.next();
        are_numbers.any(|is_number| Some(is_number) != first)
    }

    /// What counts the symbols of a field's words.
    fn length_of(&self, field: Field) -> Option<Count> {
        let words = self.lines(field.slot).map(|(reading, line)| {
            let word = reading.lines.words_of(line).start + field.position;
            (reading, line, word)
        });
        let is_row = words.clone().any(|(reading, _, word)| {
            let least = match reading.lines.number(word) {
                Some(_) => LEAST_GLUED_DIGITS,
                None => 2,
            };
            reading.lines.word(word).len() >= least
        });
        let fits = |count: &Count| {
            words.clone().all(|(reading, line, word)| {
                let length = reading.lines.word(word).chars().count();
                reading.count_before(*count, line + 1) == Some(length)
            })
        };
        // A length that never varies is too weak a sign of N-1.
        let mut lengths = words
            .clone()
            .map(|(reading, _, word)| reading.lines.word(word).len());
        let first = lengths.next();
        let varies = lengths.any(|length| Some(length) != first);
        self.counts(field.slot, field.position)
            .filter(|count| is_row && (varies || *count == Count::plain(count.field)))
            .filter(fits)
            .min_by_key(|&count| self.cost_of(count))
    }

    /// The counts from earlier lines, and from the first words of this one.
    fn counts(&self, slot: Slot, words: usize) -> impl Iterator<Item = Count> {
        let own = (0..words).map(move |position| Field { slot, position });
        let fields = self.in_scope.iter().copied().chain(own);
        fields.flat_map(Count::all_of)
    }

    fn lists(&self, slot: Slot) -> Vec<(Form, Cost)> {
        let width = self.common_width(slot);
        let mut lists = Vec::new();
        // With a common width, a short list or one behind other words is likely to be chance.
        let most_head = if width.is_some() { 0 } else { MOST_HEAD };
        for head in 0..=most_head {
            for count in self.counts(slot, head) {
                let cost = self.cost_of(count);
                let is_chance = match width {
                    Some(0 | 1) => true,
                    Some(2) => cost > 0,
                    Some(_) => count != Count::plain(count.field),
                    None => false,
                };
                let form = Form::List { head, count };
                let mut readings = self.readings.iter();
                if !is_chance && readings.all(|reading| form.fits(slot, reading)) {
                    lists.push((form, cost + WORD * head as Cost));
                }
            }
        }
        lists
    }
}
