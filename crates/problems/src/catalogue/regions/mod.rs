//! Regions: cells that hang together.

mod housing;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[&housing::Housing];
