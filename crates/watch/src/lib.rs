//! A learner's program recorded line by line, and compared with the tables of a correct search.
//!
//! A recorder, which is not in this crate, writes a log of the program's stops. [`Recording::from_log`]
//! turns that into steps. [`Comparison::new`] learns from passing runs which of the program's tables is
//! a [`TrueTable`], and finds the first wrong cell of a failing run. A [`Page`] shows all of it.
//! [`TableCheck`] and [`Viewing`] choose the runs, and ask a [`Recorder`] for them.
//!
//! There is no process, thread or clock here, so that the crate also runs in a browser.
//!
//! This crate is internal to Gridwright: any release may change it.

mod compare;
mod fold;
mod log;
mod page;
mod recording;
mod steps;
mod tables;
mod true_table;
mod watcher;

pub use compare::{Comparison, Run, WrongWrite};
pub use page::Page;
pub use recording::{Call, Cell, Change, Ending, Kind, Recording, Step, Table, Value, Write};
pub use true_table::TrueTable;
pub use watcher::{Example, Recorder, TableCheck, Viewing, small_cases};

gridwright_text::texts!();
