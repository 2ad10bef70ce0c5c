//! Matching: the most pairs in a graph of two sides.

mod exam_seats;
mod placement;

use crate::families::several_cases::Several;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &placement::ROOKS_WALLS,
    &placement::ROOKS_PITS,
    &placement::BISHOPS,
    &placement::BISHOPS_WALLS,
    &Several(exam_seats::ExamSeats),
];
