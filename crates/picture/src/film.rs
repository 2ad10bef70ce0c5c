//! The steps of one run, each stored as its differences from the step before.
//!
//! A panel is a list of numbers that stand for values: its form, its title, its lines, and then its
//! cells. A step lists, for each panel that changed, its new length and the changed entries.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::Panel;

/// How a page presents a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Its sentence says why it happens.
    Told,
    /// No sentence is known to be true of it, so the page adds which cells it changes.
    Untold,
    /// It stands for many steps.
    Fold,
    /// It shows the solution, whose tones have meanings of their own.
    Solution,
}

/// What happens in a step.
pub struct Step {
    /// The line of the pseudocode, from 0.
    pub line: Option<usize>,
    /// How deep in the search it is. Stepping over a subtree skips the deeper steps that follow.
    pub depth: usize,
    /// Why it happens.
    pub sentence: String,
    /// How it is presented.
    pub role: Role,
}

/// Line, depth, sentence, role, number of panels, and changes.
type Packed = (Option<usize>, usize, usize, usize, usize, Vec<Vec<usize>>);

/// A recorded run.
#[derive(Default, Serialize)]
pub struct Film {
    values: Vec<Value>,
    steps: Vec<Packed>,
    #[serde(skip)]
    numbers: HashMap<String, usize>,
    #[serde(skip)]
    shown: Vec<Panel>,
    #[serde(skip)]
    bytes: usize,
}

impl Film {
    /// Adds a step. Without panels, it shows those of the step before.
    pub fn push(&mut self, step: Step, panels: Option<Vec<Panel>>) {
        let before = std::mem::take(&mut self.shown);
        let changed = panels
            .iter()
            .flatten()
            .enumerate()
            .filter(|&(index, panel)| before.get(index) != Some(panel));
        let changes: Vec<Vec<usize>> = changed
            .map(|(index, panel)| self.changes(index, before.get(index), panel))
            .collect();
        self.shown = panels.unwrap_or(before);
        self.bytes += 24 + changes.iter().map(|change| 4 * change.len()).sum::<usize>();
        let sentence = self.number(step.sentence.into());
        let role = self.number(json!(step.role));
        self.steps.push((
            step.line,
            step.depth,
            sentence,
            role,
            self.shown.len(),
            changes,
        ));
    }

    fn changes(&mut self, index: usize, old: Option<&Panel>, new: &Panel) -> Vec<usize> {
        let heads = [
            (old.map(|old| &old.form) != Some(&new.form)).then(|| json!(new.form)),
            (old.map(|old| &old.title) != Some(&new.title)).then(|| json!(new.title)),
            (old.map(|old| &old.lines) != Some(&new.lines)).then(|| json!(new.lines)),
        ];
        let cells = new.cells.iter().enumerate().map(|(at, cell)| {
            (old.and_then(|old| old.cells.get(at)) != Some(cell)).then(|| {
                json!([
                    cell.text,
                    cell.tone,
                    cell.region,
                    cell.shade,
                    cell.is_broken
                ])
            })
        });
        let mut changes = vec![index, heads.len() + new.cells.len()];
        for (entry, value) in heads.into_iter().chain(cells).enumerate() {
            changes.extend(
                value
                    .into_iter()
                    .flat_map(|value| [entry, self.number(value)]),
            );
        }
        changes
    }

    fn number(&mut self, value: Value) -> usize {
        *self
            .numbers
            .entry(value.to_string())
            .or_insert_with_key(|text| {
                self.bytes += text.len() + 1;
                self.values.push(value);
                self.values.len() - 1
            })
    }

    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Every sentence, in order.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        let sentences = self.steps.iter().map(|step| &self.values[step.2]);
        sentences.filter_map(Value::as_str)
    }

    /// About how much of a page it takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
