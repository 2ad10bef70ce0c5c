//! Counting: the number of paths, without walking each.

mod downhill;
mod pipe;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[&pipe::Pipe, &downhill::Downhill];
