//! Backtracking: make a choice, search on from there, and take the choice back.
//!
//! ```text
//! explore():
//!     if it is complete: record it; return true
//!     for each choice that fits:
//!         apply it
//!         if explore() and one solution is enough: return true
//!         undo it
//!     return false
//! ```
//!
//! A model implements [`Backtracking`], and has the lines of this loop as its [`Parts`].

pub(crate) mod mistakes;
pub(crate) mod replay;
mod search;

pub(crate) use self::search::{AtSolution, Backtracking, Event, Parts, Search};
use crate::definition::Family;

pub(crate) static TEXTS: gridwright_text::Texts =
    gridwright_text::Texts::new(include_str!("en.ftl"), include_str!("ko.ftl"));

pub(crate) static FAMILY: Family = Family { texts: &[&TEXTS] };
