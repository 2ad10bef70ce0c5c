//! The replay of a flood: each layer with its distances, and the queue.
//!
//! The problem's texts have `distances-title`, and a `step-NAME` for each step below. The steps get `$cell`,
//! `$distance`, and the `$count` of cells in the queue.

use gridwright_engine::grid::{Volume, Voxel};
use gridwright_engine::spread::Cell;
use gridwright_picture::{Board, Cell as Glyph, Panel, Tone};
use gridwright_text::{Lang, Message, Texts, say};

use super::{Flood, Flooding, TEXTS};
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Event, Point, Sides, State};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const SOURCES: StepKind = StepKind::plain("sources");
const TAKE: StepKind = StepKind::plain("take");
const REACH: StepKind = StepKind::plain("reach");
const FINISH: StepKind = StepKind::highlight("finish");

// The largest board that is followed step by step.
const MOST_CELLS: usize = 400;
const MOST_LAYERS: usize = 6;
const MOST_SIDE: usize = 20;

impl Replayed for Flood {
    fn can_be_followed(&self, board: &Volume<Cell>) -> bool {
        board.cells().len() <= MOST_CELLS
            && board.layers() <= MOST_LAYERS
            && board.rows().max(board.columns()) <= MOST_SIDE
    }

    fn replay(
        &self,
        board: &Volume<Cell>,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let texts = recorder.texts;
        let reach = self.reach(board, budget, |event, search| {
            let (kind, from, to) = match event {
                Event::Started => (SOURCES, None, None),
                Event::Taken(cell) => (TAKE, Some(cell), None),
                Event::Tried(cell, _, Attempt::Entered(next)) => (REACH, Some(cell), Some(next)),
                Event::Exhausted => (FINISH, None, None),
                _ => return,
            };
            let wrapped = |cell| search.map.sides.wrapped(cell);
            let view = View {
                search,
                texts,
                kind,
                from: from.map(wrapped),
                to: to.map(wrapped),
            };
            recorder.record(kind, usize::from(kind == REACH), |lang| {
                (view.sentence(), view.panels(lang))
            });
        })?;
        Ok(self.output(reach))
    }
}

struct View<'a> {
    search: &'a Flooding<'a>,
    texts: &'static Texts,
    kind: StepKind,
    /// The cell that was taken from the queue.
    from: Option<Point>,
    /// The cell that it has just reached.
    to: Option<Point>,
}

impl View<'_> {
    /// The board's size as the program has it, which a mistake may have swapped.
    fn sides(&self) -> Sides {
        self.search.map.sides
    }

    fn name(&self, cell: Point) -> String {
        match self.sides().layers {
            1 => spot(cell.place()),
            _ => format!(
                "({}, {}, {})",
                cell.layer + 1,
                cell.row + 1,
                cell.column + 1
            ),
        }
    }

    fn sentence(&self) -> Message {
        let cell = self.to.or(self.from).unwrap_or_default();
        let sentence = self
            .texts
            .message(format!("step-{}", self.kind.name))
            .with("cell", self.name(cell));
        sentence
            .with("distance", self.search.distance_to(cell).unwrap_or(0))
            .with("count", self.search.queue.len())
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let waiting = self
            .search
            .queue
            .iter()
            .map(|&(cell, distance)| format!("{} {distance}", self.name(cell)));
        let queue = queue_panel(lang, waiting, self.kind == REACH);
        (0..self.sides().layers as usize)
            .map(|layer| self.layer(layer, lang))
            .chain([queue])
            .collect()
    }

    fn layer(&self, layer: usize, lang: Lang) -> Panel {
        let glyph = |[row, column]: [usize; 2]| {
            let cell = Point::from(Voxel::new(layer, row, column));
            match self.search.distance_to(cell) {
                Some(distance) if Some(cell) == self.to => Glyph::new(distance, Tone::Placed),
                Some(distance) if Some(cell) == self.from => Glyph::new(distance, Tone::Read),
                Some(distance) if self.search.is_waiting(cell.entry()) => {
                    Glyph::new(distance, Tone::Waiting)
                }
                Some(distance) => Glyph::new(distance, Tone::Trail),
                None if self.search.map[cell] == Cell::Blocked => Tone::Wall.into(),
                None if self.kind == FINISH => Tone::Bad.into(),
                None => Tone::Plain.into(),
            }
        };
        let title = match self.sides().layers {
            1 => self.texts.message("distances-title"),
            _ => say!(TEXTS, "layer", layer = layer + 1),
        };
        let Sides { rows, columns, .. } = self.sides();
        let board = Board::new(rows as usize, columns as usize, glyph);
        Panel::main(&board.titled(title.to(lang)))
    }
}
