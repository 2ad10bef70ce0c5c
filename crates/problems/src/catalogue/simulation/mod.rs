//! Simulations: rules that are followed turn by turn.

mod cheese;
mod cleaner;
mod dust;
mod iceberg;
mod migration;
mod shark;
mod snake;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &cleaner::Cleaner,
    &snake::Snake,
    &cheese::Cheese,
    &iceberg::Iceberg,
    &migration::Migration,
    &dust::Dust,
    &shark::Shark,
];
