//! Weighted routes: moves that differ in cost.

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[];
