//! A learner's program recorded line by line, and compared with the tables of a correct search.
//!
//! This crate is internal to Gridwright: any release may change it.

mod true_table;

pub use true_table::TrueTable;
