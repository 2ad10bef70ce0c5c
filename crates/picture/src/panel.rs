//! The few kinds of panel from which every replay is built.

use serde::Serialize;

use crate::{Board, Cell, Line, Tone};

/// The most items of a stack or a queue that are shown.
const MOST_ITEMS: usize = 12;

/// One part of what a replay shows at one step.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Panel {
    pub(crate) title: String,
    pub(crate) form: Form,
    pub(crate) cells: Vec<Cell>,
    pub(crate) lines: Vec<Line>,
}

/// How a panel's cells are arranged.
#[derive(Clone, Debug, PartialEq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Form {
    /// The puzzle itself is drawn large; a board of the search's own is drawn small, beside the code.
    Board {
        columns: usize,
        is_main: bool,
    },
    Table {
        rows: Vec<String>,
        columns: Vec<String>,
    },
    Stack,
    Queue,
    /// The cells are the upper vertices, the lower vertices, and then the edges.
    Graph {
        vertices: [usize; 2],
        edges: Vec<[usize; 2]>,
    },
}

impl Panel {
    fn new(title: String, form: Form, cells: Vec<Cell>) -> Self {
        Self {
            title,
            form,
            cells,
            lines: Vec::new(),
        }
    }

    /// A board of the puzzle.
    pub fn main(board: &Board<'_>) -> Self {
        Self::board(board, true)
    }

    /// A board of the search's own state.
    pub fn side(board: &Board<'_>) -> Self {
        Self::board(board, false)
    }

    fn board(board: &Board<'_>, is_main: bool) -> Self {
        let cells = (0..board.rows * board.columns)
            .map(|at| (board.cell)([at / board.columns, at % board.columns]));
        let form = Form::Board {
            columns: board.columns,
            is_main,
        };
        Self {
            lines: board.lines.clone(),
            ..Self::new(board.title.clone(), form, cells.collect())
        }
    }

    /// Arrays, with a label for each row and column.
    pub fn table(
        title: String,
        rows: Vec<String>,
        columns: Vec<String>,
        cell: impl Fn(usize, usize) -> Cell,
    ) -> Self {
        let cells = (0..rows.len() * columns.len())
            .map(|at| cell(at / columns.len(), at % columns.len()))
            .collect();
        Self::new(title, Form::Table { rows, columns }, cells)
    }

    /// The calls under way, the oldest first.
    pub fn stack(title: String, calls: impl ExactSizeIterator<Item = String>) -> Self {
        let (count, hidden) = (calls.len(), calls.len().saturating_sub(MOST_ITEMS));
        let shown = calls.zip(1..).skip(hidden).map(|(call, depth)| {
            Cell::new(
                call,
                if depth == count {
                    Tone::Placed
                } else {
                    Tone::Plain
                },
            )
        });
        Self::new(
            title,
            Form::Stack,
            more(hidden).into_iter().chain(shown).collect(),
        )
    }

    /// What is waiting, the next first. The last is marked if it has just been added.
    pub fn queue(
        title: String,
        items: impl ExactSizeIterator<Item = String>,
        has_grown: bool,
    ) -> Self {
        let (count, hidden) = (items.len(), items.len().saturating_sub(MOST_ITEMS));
        let cell = |(item, position)| {
            Cell::new(
                item,
                if has_grown && position == count {
                    Tone::Placed
                } else {
                    Tone::Waiting
                },
            )
        };
        let mut cells: Vec<Cell> = items.zip(1..).map(cell).collect();
        if hidden > 0 {
            cells.splice(MOST_ITEMS - 2..count - 2, more(hidden));
        }
        Self::new(title, Form::Queue, cells)
    }

    /// A bipartite graph.
    pub fn graph(
        title: String,
        [upper, lower]: [Vec<Cell>; 2],
        edges: Vec<([usize; 2], Tone)>,
    ) -> Self {
        let form = Form::Graph {
            vertices: [upper.len(), lower.len()],
            edges: edges.iter().map(|edge| edge.0).collect(),
        };
        Self::new(
            title,
            form,
            upper
                .into_iter()
                .chain(lower)
                .chain(edges.iter().map(|edge| edge.1.into()))
                .collect(),
        )
    }
}

fn more(hidden: usize) -> Option<Cell> {
    (hidden > 0).then(|| Cell::new(format!("… +{hidden}"), Tone::Faint))
}
