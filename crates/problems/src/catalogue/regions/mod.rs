//! Regions: cells that hang together.

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[];
