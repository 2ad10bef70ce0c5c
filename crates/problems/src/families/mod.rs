//! The searches that problems share. A family owns the loop, and what follows from it: the replay, the
//! mistakes that every such program can make, their texts, and generators for the edges.

pub(crate) mod backtrack;
pub(crate) mod breadth_first;
pub(crate) mod choice;
pub(crate) mod counting;
pub(crate) mod directions;
pub(crate) mod flood;
pub(crate) mod matching;
pub(crate) mod maze;
pub(crate) mod regions;
pub(crate) mod several_cases;
pub(crate) mod simulation;
pub(crate) mod weighted;
