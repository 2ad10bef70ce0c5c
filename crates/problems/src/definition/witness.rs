//! The JSON object that several problems give as their witness.
//!
//! The field is generic so that it can hold a lazy [`Array`](gridwright_text::json::Array).

use serde::Serialize;

/// The cells of a route or of one shape.
#[derive(Serialize)]
pub(crate) struct Cells<C> {
    pub(crate) cells: C,
}
