//! Matching: the most pairs in a graph of two sides.

mod placement;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &placement::ROOKS_WALLS,
    &placement::ROOKS_PITS,
    &placement::BISHOPS,
    &placement::BISHOPS_WALLS,
];
