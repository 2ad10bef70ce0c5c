//! Sets of pieces: by name, or drawn in a file.

use gridwright_engine::grid::{Shape, Symmetry};
use gridwright_text::Text;

use crate::Read;
use crate::drawing::read_shapes;

/// Shapes, each with the character that it goes by.
pub struct PieceSet {
    /// In the order in which they were drawn.
    pub shapes: Vec<Shape>,
    /// `#` for a shape without a letter.
    pub letters: Vec<u8>,
}

impl PieceSet {
    /// The sets that have a name, from two cells up.
    pub const NAMES: [&'static str; 5] = [
        "domino",
        "trominoes",
        "tetrominoes",
        "pentominoes",
        "hexominoes",
    ];

    /// The set with this name, in the singular or the plural.
    pub fn named(name: &str) -> Option<Self> {
        let stem = |name: &str| {
            name.to_ascii_lowercase()
                .trim_end_matches(['e', 's'])
                .to_owned()
        };
        let index = Self::NAMES
            .iter()
            .position(|known| stem(known) == stem(name))?;
        let shapes = Shape::polyominoes(index + 2).ok()?;
        // The customary letters, in the order in which the engine sorts the shapes.
        let customary = ["", "IL", "ILTOS", "ILYPUVTNFWZX", ""][index].bytes();
        Some(Self {
            letters: customary
                .chain(std::iter::repeat(b'#'))
                .take(shapes.len())
                .collect(),
            shapes,
        })
    }

    /// Every distinct way to lay one of them down, turned or flipped.
    pub fn forms(&self) -> Vec<Shape> {
        let mut seen = std::collections::HashSet::new();
        self.shapes
            .iter()
            .flat_map(|shape| shape.forms(&Symmetry::ALL))
            .filter(|form| seen.insert(form.clone()))
            .collect()
    }

    /// Reads shapes that are drawn in one letter or in `#`, with blank lines between them.
    pub fn read(text: &Text<'_>) -> Read<Self> {
        text.read_board("", read_shapes)
    }
}
