//! Floods: something spreads from many cells at once.

mod bridge;
mod fire;
mod tomato;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &tomato::FLAT,
    &tomato::LAYERED,
    &fire::Fire,
    &bridge::Bridge,
];
