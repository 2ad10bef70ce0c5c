use super::Place;

/// One of the eight ways to turn or mirror a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirrored: bool,
    quarter_turns: u8,
}

impl Symmetry {
    /// No turn, then one, two and three clockwise quarter turns.
    pub const TURNS: [Self; 4] = [Self::turn(0), Self::turn(1), Self::turn(2), Self::turn(3)];

    /// The four [`TURNS`](Self::TURNS), then the same after swapping left and right.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::turn(0); 8];
        let mut index = 0;
        while index < 8 {
            all[index] = Self {
                mirrored: index >= 4,
                quarter_turns: index as u8 % 4,
            };
            index += 1;
        }
        all
    };

    const fn turn(quarter_turns: u8) -> Self {
        Self {
            mirrored: false,
            quarter_turns,
        }
    }

    /// The rows and columns of a board's image.
    pub const fn size(self, rows: usize, columns: usize) -> (usize, usize) {
        if self.quarter_turns % 2 == 1 {
            (columns, rows)
        } else {
            (rows, columns)
        }
    }

    /// Where a place goes. It must lie on the board of `rows` by `columns`.
    pub const fn apply(self, place: Place, rows: usize, columns: usize) -> Place {
        let row = place.row;
        let column = if self.mirrored {
            columns - 1 - place.column
        } else {
            place.column
        };
        match self.quarter_turns {
            0 => Place::new(row, column),
            1 => Place::new(column, rows - 1 - row),
            2 => Place::new(rows - 1 - row, columns - 1 - column),
            _ => Place::new(columns - 1 - column, row),
        }
    }
}
