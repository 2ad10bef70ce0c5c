//! Writes a structure in the language of descriptions.

use std::collections::{BTreeMap, BTreeSet};

use gridwright_text::{Message, say, shortened};

use super::names::{Names, SIZES, VALUES};
use super::{Page, TEXTS, range};
use crate::Structure;
use crate::form::{Form, MOST_FIELDS};
use crate::outline::{Count, Ending, Field, Part, Reading, Slot};
use crate::profile::Held;

/// A description has no word of several symbols that is longer.
const MOST_WORD_SYMBOLS: i64 = 10;
/// A number that always has this many digits, on each of a fixed number of lines, is a row of digits.
const LEAST_ROW_DIGITS: i64 = 5;

/// A line as the row of a table.
struct Row {
    /// Its number of cells.
    length: String,
    is_glued: bool,
}

pub(super) struct Drafter<'a> {
    structure: &'a Structure,
    readings: Vec<Reading>,
    page: &'a mut Page,
    names: Names,
    name_of: BTreeMap<Field, String>,
    /// The fields that count something, and among them those that count cases.
    sizes: BTreeSet<Field>,
    case_counts: BTreeSet<Field>,
}

impl<'a> Drafter<'a> {
    pub(super) fn write(
        structure: &'a Structure,
        samples: &[&str],
        page: &'a mut Page,
    ) -> Result<(), Message> {
        let readings = samples.iter().filter_map(|sample| structure.read(sample));
        let mut drafter = Self {
            structure,
            readings: readings.collect(),
            page,
            names: Names::default(),
            name_of: BTreeMap::new(),
            sizes: BTreeSet::new(),
            case_counts: BTreeSet::new(),
        };
        drafter.find_sizes(&structure.outline);
        drafter.block(&structure.outline, false)
    }

    fn find_sizes(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Line(slot) => match &self.structure.forms[*slot] {
                    Form::Fixed(lengths) => {
                        self.sizes
                            .extend(lengths.iter().flatten().map(|count| count.field));
                    }
                    Form::List { count, .. } => _ = self.sizes.insert(count.field),
                    Form::Free => {}
                },
                Part::Repeat(ending, body) => {
                    if let Ending::Counted(count) = ending {
                        self.sizes.insert(count.field);
                        if matches!(body[..], [Part::Line(_), _, ..]) {
                            self.case_counts.insert(count.field);
                        }
                    }
                    self.find_sizes(body);
                }
            }
        }
    }

    /// `is_record` tells whether the block is one line of a list.
    fn block(&mut self, parts: &[Part], is_record: bool) -> Result<(), Message> {
        parts.iter().try_for_each(|part| match part {
            Part::Line(slot) => self.line(*slot, is_record),
            Part::Repeat(ending, body) => self.repeat(ending, body),
        })
    }

    fn repeat(&mut self, ending: &Ending, body: &[Part]) -> Result<(), Message> {
        if let Some(count) = self.length(ending) {
            match body {
                [Part::Line(slot)] if let Some(row) = self.row(*slot, ending) => {
                    self.table(*slot, &[count], &row);
                    return Ok(());
                }
                [Part::Repeat(inner, rows), after @ ..]
                    if let ([Part::Line(slot)], Some(rows)) = (&rows[..], self.length(inner))
                        && let Some(row) = self.row(*slot, inner)
                        && after.iter().all(|part| self.is_blank(part)) =>
                {
                    self.table(*slot, &[count, rows], &row);
                    if !after.is_empty() {
                        self.page.statement("  blank after each layer");
                    }
                    return Ok(());
                }
                _ => {}
            }
        }
        let name = self
            .names
            .fresh(&[if body.len() == 1 { "lines" } else { "cases" }]);
        let seen = range(self.structure.profile.uncounted_records.ends());
        let records = say!(TEXTS, "fill-records");
        match (ending, self.length(ending)) {
            (_, Some(count)) => {
                self.page
                    .guess(&say!(TEXTS, "guess-repeat", count = &count));
                self.page.statement(&format!("repeat {count} {name}"));
            }
            (Ending::Closing(closing), _) => {
                self.page.guess(&say!(TEXTS, "guess-closing"));
                let closing = shortened(closing);
                self.page.provisional(
                    &format!("repeat {seen} {name} until \"{closing}\""),
                    &records,
                );
            }
            _ => {
                self.page.guess(&say!(TEXTS, "guess-end"));
                self.page
                    .provisional(&format!("repeat {seen} {name} until end"), &records);
            }
        }
        self.page.depth += 1;
        self.block(body, body.len() == 1)?;
        self.page.depth -= 1;
        self.page.statement("end");
        Ok(())
    }

    fn is_blank(&self, part: &Part) -> bool {
        matches!(part, Part::Line(slot)
            if matches!(&self.structure.forms[*slot], Form::Fixed(words) if words.is_empty()))
    }

    /// The number of records, if that is known ahead of them.
    fn length(&self, ending: &Ending) -> Option<String> {
        match ending {
            Ending::Counted(count) => Some(self.count(*count)),
            Ending::Constant(count) => Some(count.to_string()),
            Ending::Closing(_) | Ending::EndOfInput => None,
        }
    }

    fn count(&self, count: Count) -> String {
        let name = self.name_of.get(&count.field).cloned().unwrap_or_default();
        match (count.times, count.plus) {
            (1, 0) => name,
            (1, plus) => format!("{name}{plus:+}"),
            (times, _) => format!("{times}*{name}"),
        }
    }

    fn held(&self, slot: Slot, position: usize) -> Held {
        let field = self.structure.forms[slot].field(slot, position);
        let held = self.structure.profile.fields.get(&field);
        held.cloned().unwrap_or_default()
    }

    /// The line as a row, if it is one. `ending` is that of the repeat around it.
    fn row(&self, slot: Slot, ending: &Ending) -> Option<Row> {
        let is_constant = matches!(ending, Ending::Constant(_));
        let held = self.held(slot, 0);
        let (shortest, longest) = held.lengths.ends();
        let row = |length, is_glued| Some(Row { length, is_glued });
        let has_cells = !held.has_words || longest == 1;
        match &self.structure.forms[slot] {
            Form::List { head: 0, count } if has_cells => row(self.count(*count), false),
            Form::Fixed(words) => match words[..] {
                [Some(count)] => row(self.count(count), true),
                [None] if shortest == longest && held.has_words && longest > 1 => {
                    row(longest.to_string(), true)
                }
                [None] if shortest == longest && is_constant && longest >= LEAST_ROW_DIGITS => {
                    row(longest.to_string(), true)
                }
                _ if has_cells && words.len() > MOST_FIELDS => row(words.len().to_string(), false),
                _ => None,
            },
            Form::List { .. } | Form::Free => None,
        }
    }

    /// `sides` are those before the row's own length.
    fn table(&mut self, slot: Slot, sides: &[String], row: &Row) {
        let held = self.held(slot, 0);
        let name = self
            .names
            .fresh(&[if sides.is_empty() { "row" } else { "grid" }]);
        let subscripts: String = sides
            .iter()
            .chain([&row.length])
            .map(|side| format!("[{side}]"))
            .collect();
        let columns = &row.length;
        match sides {
            [] => self.page.guess(&say!(TEXTS, "guess-row", columns)),
            [rows] if rows == columns => self.page.guess(&say!(TEXTS, "guess-square", rows)),
            [rows] => self.page.guess(&say!(TEXTS, "guess-table", rows, columns)),
            [layers, rows, ..] => {
                self.page
                    .guess(&say!(TEXTS, "guess-layers", layers, rows, columns))
            }
        }
        if !held.has_words && !row.is_glued {
            let statement = format!("table {name}{subscripts} in {}", range(held.numbers.ends()));
            return self
                .page
                .provisional(&statement, &say!(TEXTS, "fill-cells"));
        }
        let layout = if row.is_glued { " glued" } else { "" };
        let statement = format!(
            "table {name}{subscripts} in {}{layout}",
            quoted(&held.symbols)
        );
        self.page
            .provisional(&statement, &say!(TEXTS, "fill-symbols"));
        if !sides.is_empty() {
            self.lone_symbols(slot, &held.symbols);
        }
    }

    /// A start or a goal is there exactly once, and a case with two would be illegal.
    fn lone_symbols(&mut self, slot: Slot, symbols: &BTreeSet<char>) {
        for &symbol in symbols.iter().filter(|symbol| !symbol.is_ascii_digit()) {
            let is_lone = |Reading { lines, .. }: &Reading, table: &[usize]| {
                let counts = table
                    .iter()
                    .map(|&line| lines.line(line).matches(symbol).count());
                counts.sum::<usize>() == 1
            };
            let is_always_lone = self.readings.iter().all(|reading| {
                let has_no_gap =
                    |&a: &usize, &b: &usize| (a + 1..b).all(|line| reading.lines.width(line) == 0);
                let mut tables = reading.lines_of(slot).chunk_by(has_no_gap);
                tables.all(|table| is_lone(reading, table))
            });
            if is_always_lone {
                let rule = format!("  has 1 of \"{symbol}\" tolerate 0..any");
                self.page.provisional(&rule, &say!(TEXTS, "fill-rule"));
            }
        }
    }

    fn line(&mut self, slot: Slot, is_record: bool) -> Result<(), Message> {
        let first = self.held(slot, 0);
        let (shortest, longest) = first.lengths.ends();
        let (singles, list) = match &self.structure.forms[slot] {
            Form::Free => return Err(self.indescribable(slot)),
            Form::Fixed(words) => match words[..] {
                [] => {
                    self.page.statement("blank");
                    return Ok(());
                }
                [None] if first.has_words && longest > 1 => {
                    let length = self.names.fresh(&["L"]);
                    let size = format!("size {length} in {}", range((shortest, longest)));
                    self.page.provisional(&size, &say!(TEXTS, "fill-length"));
                    self.table(
                        slot,
                        &[],
                        &Row {
                            length,
                            is_glued: true,
                        },
                    );
                    return Ok(());
                }
                [Some(count)] => {
                    self.table(
                        slot,
                        &[],
                        &Row {
                            length: self.count(count),
                            is_glued: true,
                        },
                    );
                    return Ok(());
                }
                _ if words.len() > MOST_FIELDS => (0, Some(Err(words.len()))),
                _ => (words.len(), None),
            },
            Form::List { head, count } => (*head, Some(Ok(*count))),
        };
        let mut values = Vec::new();
        for position in 0..singles {
            let field = Field { slot, position };
            let wishes = match field {
                _ if self.case_counts.contains(&field) => &["T"],
                _ if self.sizes.contains(&field) => SIZES,
                _ => VALUES,
            };
            let name = self.names.fresh(wishes);
            values.push(format!("{name} in {}", self.values_of(field, is_record)?));
            self.name_of.insert(field, name);
        }
        if let Some(length) = list {
            let length = length.map_or_else(|width| width.to_string(), |count| self.count(count));
            let name = self.names.fresh(VALUES);
            let field = Field {
                slot,
                position: singles,
            };
            self.page
                .guess(&say!(TEXTS, "guess-row", columns = &length));
            values.push(format!(
                "{name}[{length}] in {}",
                self.values_of(field, false)?
            ));
        }
        let statement = format!("line {}", values.join(", "));
        self.page
            .provisional(&statement, &say!(TEXTS, "fill-ranges"));
        Ok(())
    }

    /// What follows `in`.
    fn values_of(&mut self, field: Field, is_record: bool) -> Result<String, Message> {
        let held = self.held(field.slot, field.position);
        if held.has_words {
            return self.symbol_sets(field, &held);
        }
        let (least, most) = held.numbers.ends();
        let earlier = self.name_of.keys().filter(|size| {
            size.slot == field.slot || self.structure.profile.in_scope[field.slot].contains(size)
        });
        // A vertex may be bounded by a number that counts nothing, but then one on an earlier line.
        let bounds = earlier.filter(|&&size| {
            held.first_position_in(size).is_some()
                && !self.case_counts.contains(&size)
                && (self.sizes.contains(&size) || is_record && size.slot < field.slot)
        });
        let tightest =
            bounds.min_by_key(|size| self.held(size.slot, size.position).numbers.ends().1);
        let Some(&size) = tightest.filter(|_| !self.sizes.contains(&field)) else {
            return Ok(range((least, most)));
        };
        let name = self.name_of[&size].clone();
        self.page.guess(&say!(
            TEXTS,
            "guess-position",
            position = field.position + 1,
            size = &name
        ));
        Ok(match held.first_position_in(size) {
            Some(0) => format!("0..{name}-1 tolerate any"),
            _ => format!("1..{name} tolerate any"),
        })
    }

    /// A set of symbols for each place of a short word, as in `"A..I" "1..9"`.
    fn symbol_sets(&self, field: Field, held: &Held) -> Result<String, Message> {
        let (shortest, longest) = held.lengths.ends();
        if shortest != longest || longest > MOST_WORD_SYMBOLS {
            return Err(self.indescribable(field.slot));
        }
        let mut sets = vec![BTreeSet::new(); longest as usize];
        let form = &self.structure.forms[field.slot];
        for reading in &self.readings {
            let lines = reading.lines_of(field.slot).iter();
            let words = lines.flat_map(|&line| reading.lines.words_of(line).enumerate());
            for (_, word) in
                words.filter(|&(position, _)| form.field(field.slot, position) == field)
            {
                for (set, symbol) in sets.iter_mut().zip(reading.lines.word(word).chars()) {
                    set.insert(symbol);
                }
            }
        }
        Ok(sets.iter().map(quoted).collect::<Vec<_>>().join(" "))
    }

    fn indescribable(&self, slot: Slot) -> Message {
        let mut examples = self
            .readings
            .iter()
            .filter_map(|reading| Some(reading.lines.line(*reading.lines_of(slot).first()?)));
        say!(
            TEXTS,
            "indescribable",
            line = shortened(examples.next().unwrap_or_default())
        )
    }
}

/// `.` comes first, since shrinking moves cells towards the first symbol.
fn quoted(symbols: &BTreeSet<char>) -> String {
    let symbols: Vec<char> = symbols.iter().copied().collect();
    let are_neighbours = |a: &char, b: &char| {
        a.is_alphanumeric() && b.is_alphanumeric() && u32::from(*a) + 1 == u32::from(*b)
    };
    let spelt = |run: &[char]| match run {
        [first, _, _, .., last] => vec![format!("{first}..{last}")],
        _ => run.iter().map(ToString::to_string).collect(),
    };
    let mut words: Vec<String> = symbols.chunk_by(are_neighbours).flat_map(spelt).collect();
    words.sort_by_key(|word| word != ".");
    format!("\"{}\"", words.join(" "))
}
