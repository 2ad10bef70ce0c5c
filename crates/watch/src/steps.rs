//! From a recorder's stops to steps, in which each change belongs to the line that made it.
//!
//! A recorder stops *before* a line, so what it sees is the work of the line before. After a return,
//! it is the work of the caller's line, which has gone on: `best[r][c] = search(r, c)`.

use std::collections::BTreeMap;

use crate::log::{self, Stop, Variables};
use crate::tables::Tables;
use crate::{Call, Change, Recording, Step, Value};

/// A call that is under way. The first stands for the globals.
#[derive(Default)]
struct Frame {
    function: String,
    line: u32,
    variables: BTreeMap<String, Value>,
}

struct Builder {
    frames: Vec<Frame>,
    tables: Tables,
    steps: Vec<Step>,
    /// What has happened since the last step.
    next: Step,
    /// Whether the innermost call's line has started, and has no step yet.
    is_line_open: bool,
}

impl Recording {
    /// Reads a recorder's log. `output` is what the program printed, and `board` the size of its input.
    pub fn from_log(log: &str, output: String, board: [usize; 3]) -> Self {
        let (stops, ending) = log::read(log);
        let mut builder = Builder {
            frames: vec![Frame::default()],
            tables: Tables::new(&stops, board[2]),
            steps: Vec::new(),
            next: Step::default(),
            is_line_open: false,
        };
        for stop in &stops {
            builder.add(stop);
        }
        if builder.is_line_open {
            builder.finish_step();
        }
        // A buffer may be emptied only as the program ends.
        if let Some(last) = builder.steps.last_mut() {
            last.printed = output.len();
        }
        Self {
            board,
            tables: builder.tables.finish(),
            steps: builder.steps,
            output,
            ending,
        }
    }
}

impl Builder {
    fn depth(&self) -> usize {
        self.frames.len() - 1
    }

    fn add(&mut self, stop: &Stop) {
        let has_returned = stop.keep < self.depth();
        if has_returned {
            if self.is_line_open {
                self.finish_step();
            }
            self.frames.truncate(stop.keep + 1);
            self.next.return_to(stop.keep);
        }
        self.next.has_skipped |= stop.has_skipped;
        let has_printed = self.next.printed != stop.printed;
        self.next.printed = stop.printed;
        self.assign(0, &stop.globals, false);
        if stop.push.is_empty() {
            self.assign(self.depth(), &stop.locals, has_returned);
        }
        let has_news = has_printed || !self.next.changes.is_empty() || !self.next.writes.is_empty();
        if self.depth() > 0 && (self.is_line_open || has_news) {
            self.finish_step();
        }

        for function in &stop.push {
            self.next.calls.push(Call {
                function: function.clone(),
                from_line: self.frames[self.depth()].line,
            });
            self.frames.push(Frame {
                function: function.clone(),
                ..Frame::default()
            });
        }
        let depth = self.depth();
        if !stop.push.is_empty() {
            self.assign(depth, &stop.locals, true);
        }
        if depth > 0 {
            self.frames[depth].line = stop.line;
            self.is_line_open = !stop.is_after;
        }
    }

    /// Notes the variables of a call. If `is_complete`, those that are not named are gone.
    fn assign(&mut self, depth: usize, variables: &Variables, is_complete: bool) {
        let frame = &mut self.frames[depth];
        let mut values = Vec::new();
        for (name, logged) in &variables.0 {
            let logged = logged.as_ref();
            match logged.and_then(|logged| self.tables.update(&frame.function, name, logged)) {
                Some((table, writes)) => {
                    self.next.writes.extend(writes);
                    // A table is drawn once, so another name for it says where to look.
                    let pointer = Value::Scalar(format!("↗{}", table.name));
                    values.push((name.clone(), (table.name != *name).then_some(pointer)));
                }
                None => values.push((name.clone(), logged.map(log::Logged::value))),
            }
        }
        if is_complete {
            let is_gone = |old: &&String| variables.0.iter().all(|(name, _)| name != *old);
            let gone = frame.variables.keys().filter(is_gone);
            values.extend(gone.map(|name| (name.clone(), None)));
        }
        for (name, value) in values {
            let before = match &value {
                Some(value) => frame.variables.insert(name.clone(), value.clone()),
                None => frame.variables.remove(&name),
            };
            if before != value {
                self.next.change(Change { depth, name, value });
            }
        }
    }

    fn finish_step(&mut self) {
        let following = Step {
            keep: self.depth(),
            printed: self.next.printed,
            ..Step::default()
        };
        let mut step = std::mem::replace(&mut self.next, following);
        step.line = self.frames[self.depth()].line;
        self.steps.push(step);
        self.is_line_open = false;
    }
}
