//! What is on some boards, in terms that every medium can draw: cells with a tone and a text, and lines.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use serde::{Serialize, Serializer};

use crate::Key;

/// A row and a column, from 0.
pub type Spot = [usize; 2];

/// What a cell means. Each medium picks a colour, and a second signal for those who see none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tone {
    /// Nothing special.
    #[default]
    Plain,
    /// Nothing passes.
    Wall,
    /// Holds nothing, but attacks cross it.
    Hole,
    /// Fixed by the input: a given digit, a start, a source.
    Given,
    /// Passed on the way to the answer.
    Trail,
    /// Part of the answer.
    Chosen,
    /// What makes the answer fail.
    Bad,
    /// In the background: attacked, used up, or not yet there.
    Faint,
    /// In a replay: waiting in a queue.
    Waiting,
    /// In a replay: what this step looks at.
    Read,
    /// In a replay: what this step puts down.
    Placed,
    /// In a replay: what this step takes back.
    Undone,
}

impl Tone {
    /// Those that a legend explains: all but the plain one.
    pub const MARKED: [Self; 11] = [
        Self::Wall,
        Self::Hole,
        Self::Given,
        Self::Trail,
        Self::Chosen,
        Self::Bad,
        Self::Faint,
        Self::Waiting,
        Self::Read,
        Self::Placed,
        Self::Undone,
    ];

    /// Its class in `tones.css`.
    pub fn name(self) -> &'static str {
        [
            "plain", "wall", "hole", "given", "trail", "chosen", "bad", "faint", "waiting", "read",
            "placed", "undone",
        ][self as usize]
    }
}

impl Serialize for Tone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A stroke through the centres of cells, which a terminal leaves out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    /// Rows and columns; a half lies between two cells.
    pub points: Vec<[f32; 2]>,
    /// The tones of a replay's step are drawn wide enough to be a piece.
    pub tone: Tone,
}

impl Hash for Line {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for point in &self.points {
            point.map(f32::to_bits).hash(state);
        }
        self.tone.hash(state);
    }
}

impl Line {
    /// A stroke through these cells. Through one cell it is a dot.
    pub fn through(cells: impl IntoIterator<Item = impl Into<Spot>>, tone: Tone) -> Self {
        let mut points: Vec<[f32; 2]> = cells
            .into_iter()
            .map(|cell| cell.into().map(|at| at as f32))
            .collect();
        if let [only] = points[..] {
            points.push(only);
        }
        Self { points, tone }
    }
}

/// What one cell shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// A few ASCII characters, or none.
    pub text: String,
    /// Its meaning.
    pub tone: Tone,
    /// A line is drawn between cells of different regions: Sudoku boxes, dominoes, tiles.
    pub region: usize,
    /// 0, or one of eight colours in place of the tone's.
    pub(crate) shade: u8,
    /// Whether a replay draws the rim of a wall round it.
    pub(crate) is_broken: bool,
}

impl Cell {
    /// A cell in region 0.
    pub fn new(text: impl ToString, tone: Tone) -> Self {
        Self {
            text: text.to_string(),
            tone,
            ..Self::default()
        }
    }

    /// The cell in one of eight colours, which repeat. It only adds to what the text or the regions say.
    #[must_use]
    pub fn shaded(self, colour: usize) -> Self {
        Self {
            shade: 1 + (colour % 8) as u8,
            ..self
        }
    }

    /// The cell drawn over `ground`. A wall there stays visible in a replay, as a broken one.
    #[must_use]
    pub fn over(self, ground: &Self) -> Self {
        Self {
            is_broken: ground.tone == Tone::Wall,
            ..self
        }
    }

    /// The cell in another region.
    #[must_use]
    pub fn in_region(self, region: usize) -> Self {
        Self { region, ..self }
    }
}

impl From<Tone> for Cell {
    fn from(tone: Tone) -> Self {
        Self {
            tone,
            ..Self::default()
        }
    }
}

/// A board whose cells are worked out when drawn, so a huge one costs only the part that is shown.
pub struct Board<'a> {
    pub(crate) title: String,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) cell: Box<dyn Fn(Spot) -> Cell + 'a>,
    pub(crate) focus: Spot,
    /// Whether only the cells near the focus matter.
    pub(crate) is_local: bool,
    pub(crate) lines: Vec<Line>,
    /// What its colours mean, should it be drawn as a mosaic.
    pub(crate) key: Option<Rc<Key>>,
}

impl<'a> Board<'a> {
    /// A board without a title.
    pub fn new(rows: usize, columns: usize, cell: impl Fn(Spot) -> Cell + 'a) -> Self {
        Self {
            title: String::new(),
            rows,
            columns,
            cell: Box::new(cell),
            focus: [0, 0],
            is_local: false,
            lines: Vec::new(),
            key: None,
        }
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Adds a title.
    #[must_use]
    pub fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// Adds lines. A large board is drawn without any, so they are not collected for it.
    #[must_use]
    pub fn with_lines(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        if self.rows.max(self.columns) <= crate::svg::MOST_TEXT_SIDE {
            self.lines.extend(lines);
        }
        self
    }

    /// Says that a picture of a large board should show the text near the focus, and not the whole.
    #[must_use]
    pub fn local(self) -> Self {
        Self {
            is_local: true,
            ..self
        }
    }

    /// Says which part to show if the whole is too large.
    #[must_use]
    pub fn focused(self, focus: impl Into<Spot>) -> Self {
        Self {
            focus: focus.into(),
            ..self
        }
    }
}

/// Boards, and sentences below them.
#[derive(Default)]
pub struct Scene<'a> {
    /// In the order in which they are drawn.
    pub boards: Vec<Board<'a>>,
    /// Already in the reader's language.
    pub captions: Vec<String>,
}

impl<'a> Scene<'a> {
    /// A scene with one caption.
    pub fn new(boards: impl IntoIterator<Item = Board<'a>>, caption: String) -> Self {
        Self {
            boards: boards.into_iter().collect(),
            captions: vec![caption],
        }
    }

    /// Adds the words that explain a mosaic.
    #[must_use]
    pub fn keyed(mut self, key: Key) -> Self {
        let key = Rc::new(key);
        for board in &mut self.boards {
            board.key = Some(Rc::clone(&key));
        }
        self
    }
}
