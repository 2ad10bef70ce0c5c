//! Counting: the number of paths, without walking each.

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[];
