//! A learner's source as tokens, and the one-line [`Edit`]s that are worth trying on it.
//!
//! There is no grammar here, only tokens and matched brackets. That is enough, because an edit is a
//! proposal: one that does not compile is dropped, and one that is offered has passed every case.
//!
//! This crate is internal to Gridwright: any release may change it.

mod combined;
mod edit;
mod exits;
mod input;
mod language;
mod prints;
mod slips;
mod slots;
mod source;
mod tokens;

pub use combined::{Combined, Combiner};
pub use edit::Edit;
pub use input::OpenedFile;
pub use language::Language;
pub use source::Source;
