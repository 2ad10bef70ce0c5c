//! A problem that is a folder: a right program, and some way to make inputs.
//!
//! A [`Folder`] reads, validates, solves and checks single inputs, by running its own programs. A [`Suite`] is
//! the cases on which a learner's program is tested. `docs/any-problem.md` has the layout.
//!
//! This crate is internal to Gridwright: any release may change it.

mod case;
mod contents;
mod creation;
mod error;
mod folder;
mod jury;
mod metadata;
mod sources;
mod suite;

pub use case::Case;
pub use creation::{Creation, Sample};
pub use error::FolderError;
pub use folder::{Folder, Legality, Settings};
pub use sources::Source;
pub use suite::{SetAside, Suite};

gridwright_text::texts!();
