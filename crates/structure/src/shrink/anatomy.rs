//! One input taken apart: its counters with what they count, and the values that are left.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::Oversight;
use crate::Structure;
use crate::form::Form;
use crate::lines::{Lines, WordId};
use crate::outline::{Count, Ending, Field, Reading};

/// A number, and all that it counts or bounds. A series that no number counts has a counter without a word.
pub(super) struct Counter {
    pub(super) word: Option<WordId>,
    pub(super) value: usize,
    pub(super) series: Vec<Series>,
    pub(super) pointers: Vec<Pointer>,
}

/// Things that are counted.
pub(super) struct Series {
    /// How many items there are for each unit of the counter.
    pub(super) times: usize,
    pub(super) items: Items,
}

pub(super) enum Items {
    /// The lines of each.
    Records(Vec<Range<usize>>),
    Words(Range<WordId>),
    Symbols(WordId),
}

/// A number that seems to be a position within a counter, as a vertex is within N.
#[derive(Clone, Copy)]
pub(super) struct Pointer {
    pub(super) word: WordId,
    pub(super) line: usize,
    /// Counted from 0, whatever the input counts from.
    pub(super) position: usize,
    pub(super) first: i64,
}

/// A word that counts nothing, and so may change by itself.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) word: WordId,
    pub(super) field: Field,
    /// `None` if it is a string of symbols.
    pub(super) number: Option<i64>,
    pub(super) is_length_counted: bool,
}

pub(super) struct Anatomy {
    /// Its profile includes this input.
    pub(super) structure: Structure,
    pub(super) oversight: Oversight,
    pub(super) reading: Reading,
    pub(super) counters: Vec<Counter>,
    pub(super) values: Vec<Value>,
    /// For a line that is a whole record: its counter, and its position in the series.
    pub(super) owners: HashMap<usize, (usize, usize)>,
    counter_at: BTreeMap<WordId, usize>,
}

impl Anatomy {
    /// `None` if the input does not have the structure.
    pub(super) fn new(structure: &Structure, input: &str, oversight: Oversight) -> Option<Self> {
        let reading = structure.read(input)?;
        let mut structure = structure.clone();
        structure.profile.add(&reading, &structure.forms);
        let mut anatomy = Self {
            structure,
            oversight,
            reading: reading.clone(),
            counters: Vec::new(),
            values: Vec::new(),
            owners: HashMap::new(),
            counter_at: BTreeMap::new(),
        };
        let forms = anatomy.structure.forms.clone();
        let lines: Vec<(usize, usize, &Form)> = (forms.iter().enumerate())
            .flat_map(|(slot, form)| {
                let lines = reading.lines_of(slot).iter();
                lines.map(move |&line| (slot, line, form))
            })
            .collect();
        anatomy.add_records(&reading)?;
        for &(_, line, form) in &lines {
            anatomy.add_series_within(line, form)?;
        }
        for &(slot, line, form) in &lines {
            anatomy.add_values(slot, line, form);
        }
        anatomy.add_pointers();
        Some(anatomy)
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.reading.lines
    }

    fn add_records(&mut self, reading: &Reading) -> Option<()> {
        for repetition in &reading.repetitions {
            let records = &repetition.records;
            let items = Items::Records(records.clone());
            let counter = match repetition.ending {
                Ending::Counted(count) => self.add_counted(count, repetition.first_line, items)?,
                Ending::Constant(_) => continue,
                Ending::Closing(_) | Ending::EndOfInput => self.add_uncounted(records.len(), items),
            };
            for (position, lines) in records.iter().enumerate() {
                if lines.len() == 1 {
                    self.owners.insert(lines.start, (counter, position));
                }
            }
        }
        Some(())
    }

    fn add_series_within(&mut self, line: usize, form: &Form) -> Option<()> {
        let words = self.lines().words_of(line);
        match form {
            Form::Fixed(lengths) => {
                for (length, word) in lengths.iter().zip(words) {
                    if let Some(count) = length {
                        self.add_counted(*count, line + 1, Items::Symbols(word))?;
                    }
                }
            }
            Form::List { head, count } => {
                let list = words.start + head..words.end;
                self.add_counted(*count, line + 1, Items::Words(list))?;
            }
            Form::Free if self.oversight == Oversight::Validator && words.len() > 1 => {
                self.add_uncounted(words.len(), Items::Words(words));
            }
            Form::Free => {}
        }
        Some(())
    }

    /// `end` is the line before which the count stands. Returns its counter.
    fn add_counted(&mut self, count: Count, end: usize, items: Items) -> Option<usize> {
        let counter = self.counter(self.reading.word_before(count.field, end)?)?;
        let times = count.times as usize;
        self.counters[counter].series.push(Series { times, items });
        Some(counter)
    }

    fn add_uncounted(&mut self, value: usize, items: Items) -> usize {
        self.counters.push(Counter {
            word: None,
            value,
            series: vec![Series { times: 1, items }],
            pointers: Vec::new(),
        });
        self.counters.len() - 1
    }

    /// The counter that is written in this word, which is made if need be.
    fn counter(&mut self, word: WordId) -> Option<usize> {
        let value = self.lines().number(word)?.try_into().ok()?;
        Some(*self.counter_at.entry(word).or_insert_with(|| {
            self.counters.push(Counter {
                word: Some(word),
                value,
                series: Vec::new(),
                pointers: Vec::new(),
            });
            self.counters.len() - 1
        }))
    }

    fn add_values(&mut self, slot: usize, line: usize, form: &Form) {
        // One word of a free line may say what the others are.
        let is_free = matches!(form, Form::Free);
        if is_free && self.oversight == Oversight::None {
            return;
        }
        for (position, word) in self.reading.lines.words_of(line).enumerate() {
            if self.counter_at.contains_key(&word) {
                continue;
            }
            let field = form.field(slot, position);
            let is_length_counted = form.length_of(position).is_some();
            let number = self.lines().number(word).filter(|_| !is_length_counted);
            self.values.push(Value {
                word,
                field,
                number,
                is_length_counted,
            });
        }
    }

    fn add_pointers(&mut self) {
        let profile = &self.structure.profile;
        let mut pointers = Vec::new();
        for value in &self.values {
            let Some(number) = value.number else {
                continue;
            };
            let line = self.lines().line_of(value.word);
            let slot = value.field.slot;
            let own_fields = self.structure.forms[slot].single_fields(slot);
            for size in profile.in_scope[slot].iter().copied().chain(own_fields) {
                if let Some(first) = profile.fields[&value.field].first_position_in(size)
                    && let Ok(position) = usize::try_from(number - first)
                    && let Some(size_word) = self.reading.word_before(size, line + 1)
                    // In `a b` with b < a, the `a` is no size.
                    && (size.slot < slot || self.counter_at.contains_key(&size_word))
                {
                    let pointer = Pointer {
                        word: value.word,
                        line,
                        position,
                        first,
                    };
                    pointers.push((size_word, pointer));
                }
            }
        }
        for (size_word, pointer) in pointers {
            if let Some(counter) = self.counter(size_word) {
                self.counters[counter].pointers.push(pointer);
            }
        }
    }
}
