//! The boards of `path`: characters in layers, or a MovingAI map.

use gridwright_engine::grid::{Volume, Voxel};
use gridwright_text::{Field, Layout, ReadError, Reader, Size, Symbols, Text, say};

use crate::drawing::{Drawing, Mark, Purpose};
use crate::{Read, TEXTS};

/// A board with its marked cells.
pub struct Maze {
    /// Where a piece may be.
    pub open: Volume<bool>,
    /// The cells marked `S`.
    pub piece: Vec<Voxel>,
    /// The cells marked `G`.
    pub goals: Vec<Voxel>,
}

impl Maze {
    /// Reads either format.
    pub fn read(text: &Text<'_>) -> Read<Self> {
        text.read_board("sgo", |reader| match reader.peek_line().next() {
            Some(first) if first.text.eq_ignore_ascii_case("type") => read_map(reader),
            _ => read_layers(reader),
        })
    }
}

fn read_layers(reader: &mut Reader<'_>) -> Result<Maze, ReadError> {
    let Drawing {
        marks,
        columns,
        layers,
    } = Drawing::read(reader, Purpose::Maze)?;
    let rows = layers[0].rows;
    if let Some(uneven) = layers.iter().find(|layer| layer.rows != rows) {
        return Err(reader.error(uneven.last_line.clone(), say!(TEXTS, "uneven-layer", rows)));
    }
    let mut piece = Vec::new();
    let mut goals = Vec::new();
    for (index, row) in marks.chunks(columns).enumerate() {
        // Few rows have a start or a goal, and this look for one runs on vectors.
        if Mark::kinds(row) & (Mark::Start as u8 | Mark::Goal as u8) == 0 {
            continue;
        }
        for (column, mark) in row.iter().enumerate() {
            let cell = Voxel::new(index / rows, index % rows, column);
            match mark {
                Mark::Start => piece.push(cell),
                Mark::Goal => goals.push(cell),
                _ => {}
            }
        }
    }
    let cells = marks
        .into_iter()
        .map(|mark| mark != Mark::Wall && mark != Mark::Hole)
        .collect();
    let open =
        Volume::new(layers.len(), rows, columns, cells).expect("the drawing counted its cells");
    Ok(Maze { open, piece, goals })
}

fn read_map(reader: &mut Reader<'_>) -> Result<Maze, ReadError> {
    let keyword = |reader: &mut Reader<'_>, word: &str| {
        let token = reader.word(&say!(TEXTS, "map-word", word))?;
        let cause = say!(TEXTS, "map-header", word, value = token.quoted());
        if token.text.eq_ignore_ascii_case(word) {
            Ok(())
        } else {
            Err(reader.error(token.span, cause))
        }
    };
    keyword(reader, "type")?;
    reader.word(&say!(TEXTS, "map-word", word = "octile"))?;
    let mut sides = [0; 2];
    for (side, (word, field)) in sides
        .iter_mut()
        .zip([("height", Field::rows()), ("width", Field::columns())])
    {
        reader.end_line()?;
        keyword(reader, word)?;
        *side = reader.number(&field)?;
    }
    reader.end_line()?;
    keyword(reader, "map")?;
    reader.end_line()?;
    let terrain = [".", "G", "S"]
        .map(|symbol| (symbol, true))
        .into_iter()
        .chain(["@", "O", "T", "W"].map(|symbol| (symbol, false)));
    let size = Size::fixed(sides[0], sides[1]);
    let cells = reader.table(&size, &Symbols::new(Layout::Glued, terrain))?;
    let open =
        Volume::new(1, size.rows, size.columns, cells).expect("the reader counted the cells");
    Ok(Maze {
        open,
        piece: Vec::new(),
        goals: Vec::new(),
    })
}
