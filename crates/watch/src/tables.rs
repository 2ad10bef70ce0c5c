//! Tells which logged values are tables, and which of their cells changed.
//!
//! A table is a list of lists, or of strings as long as the board is wide. A list of lists that ever
//! gets shorter is none: that is a queue or a stack whose items are written `[row, column]`.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::log::{Collection, Logged, Stop};
use crate::recording::Place;
use crate::{Cell, Kind, Table, Write};

/// What a recorder writes for an axis past the third.
const TOO_DEEP: &str = "…";

/// The tables of one run, as they were at the latest stop.
pub(crate) struct Tables {
    columns: usize,
    /// The ids of the lists that get shorter.
    shrinking: HashSet<String>,
    tracked: Vec<Tracked>,
}

struct Tracked {
    table: Table,
    id: String,
    cells: BTreeMap<Place, Cell>,
}

/// A table at one stop.
#[derive(Default)]
struct Contents {
    cells: BTreeMap<Place, Cell>,
    sides: Place,
    full_sides: Place,
}

impl Tables {
    pub(crate) fn new(stops: &[Stop], columns: usize) -> Self {
        let mut sizes = HashMap::new();
        let mut shrinking = HashSet::new();
        let variables = stops
            .iter()
            .flat_map(|stop| stop.globals.0.iter().chain(&stop.locals.0));
        for (_, value) in variables {
            if let Some(Logged::Collection(list)) = value
                && sizes.insert(&list.id, list.size) > Some(list.size)
            {
                shrinking.insert(list.id.clone());
            }
        }
        Self {
            columns,
            shrinking,
            tracked: Vec::new(),
        }
    }

    /// The table that this variable holds and the cells that changed, or `None` if it holds no table.
    pub(crate) fn update(
        &mut self,
        function: &str,
        name: &str,
        value: &Logged,
    ) -> Option<(&Table, Vec<Write>)> {
        let Logged::Collection(list) = value else {
            return None;
        };
        let axes = self.axes(value);
        if axes < 2 || self.shrinking.contains(&list.id) {
            return None;
        }
        let mut contents = Contents::default();
        contents.add(value, [0; 3], 0, axes);
        let is_too_deep = |cell: &Cell| matches!(cell, Cell::Text(text) if text == TOO_DEEP);
        if contents.cells.values().any(is_too_deep) {
            return None;
        }
        let position = self.position_of(function, name, list, axes);
        let tracked = &mut self.tracked[position];
        let writes = tracked.update(position, &list.id, contents);
        Some((&tracked.table, writes))
    }

    pub(crate) fn finish(self) -> Vec<Table> {
        let tracked = self.tracked.into_iter();
        tracked.map(|tracked| tracked.table).collect()
    }

    fn axes(&self, value: &Logged) -> usize {
        match value {
            Logged::Collection(list) if list.kind == Kind::List => {
                let inner = list.items.iter().map(|item| self.axes(item)).max();
                (1 + inner.unwrap_or(0)).min(3)
            }
            Logged::Text { text } => {
                usize::from(self.columns > 1 && text.trim_end().chars().count() == self.columns)
            }
            _ => 0,
        }
    }

    /// The table that is this very object, or else the one that this variable held before, or a new one.
    fn position_of(&mut self, function: &str, name: &str, list: &Collection, axes: usize) -> usize {
        let find = |is_it: &dyn Fn(&Tracked) -> bool| {
            let mut tracked = self.tracked.iter();
            tracked.position(|old| old.table.sides.len() == axes && is_it(old))
        };
        let known = find(&|old| old.id == list.id)
            .or_else(|| find(&|old| old.table.function == function && old.table.name == name));
        known.unwrap_or_else(|| {
            self.tracked.push(Tracked {
                table: Table {
                    function: function.to_owned(),
                    name: name.to_owned(),
                    sides: vec![0; axes],
                    full_sides: vec![0; axes],
                    generations: 1,
                },
                id: list.id.clone(),
                cells: BTreeMap::new(),
            });
            self.tracked.len() - 1
        })
    }
}

impl Tracked {
    fn update(&mut self, table: usize, id: &str, now: Contents) -> Vec<Write> {
        let is_another = self.id != id;
        if is_another {
            id.clone_into(&mut self.id);
            self.table.generations += 1;
        }
        for axis in 0..self.table.sides.len() {
            let Table {
                sides, full_sides, ..
            } = &mut self.table;
            sides[axis] = sides[axis].max(now.sides[axis]);
            full_sides[axis] = full_sides[axis].max(now.full_sides[axis]);
        }
        let before = std::mem::replace(&mut self.cells, now.cells);
        let gone = before.keys().filter(|at| !self.cells.contains_key(*at));
        let changed = self.cells.keys();
        let changed = changed.filter(|at| before.get(*at) != self.cells.get(*at));
        gone.chain(changed)
            .map(|&at| Write {
                table,
                at,
                value: self.cells.get(&at).cloned(),
                is_initial: is_another || !before.contains_key(&at),
            })
            .collect()
    }
}

impl Contents {
    /// Adds the part of a table that starts at `at` and runs along `axis`.
    fn add(&mut self, value: &Logged, mut at: Place, axis: usize, axes: usize) {
        if axis == axes {
            let cell = match value {
                Logged::Number(number) => Cell::Number(*number),
                Logged::Text { text } => Cell::Text(text.clone()),
                other => Cell::Text(other.written_out()),
            };
            self.cells.insert(at, cell);
            return;
        }
        let (recorded, size) = match value {
            Logged::Collection(list) => {
                for (index, item) in list.items.iter().enumerate() {
                    at[axis] = index;
                    self.add(item, at, axis + 1, axes);
                }
                (list.items.len(), list.size)
            }
            Logged::Text { text } if axis + 1 == axes => {
                let text = text.trim_end_matches(['\r', '\n']);
                for (index, symbol) in text.chars().enumerate() {
                    at[axis] = index;
                    self.cells.insert(at, Cell::Text(symbol.to_string()));
                }
                (text.chars().count(), text.chars().count())
            }
            // A row that is not there yet, such as Java's `null`.
            _ => (0, 0),
        };
        self.sides[axis] = self.sides[axis].max(recorded);
        self.full_sides[axis] = self.full_sides[axis].max(size);
    }
}
