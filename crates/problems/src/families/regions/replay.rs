//! The replay of one scan: the regions as they grow, their sizes, and the queue.
//!
//! The problem's pseudocode has the steps `found`, `take`, `join` and `whole`. Their sentences are the family's,
//! unless the problem has its own. They get `$cell`, the region's `$number`, and its `$size` so far.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::{Fill, Filling, TEXTS};
use crate::boards::board_of;
use crate::definition::{Budget, OutOfSteps};
use crate::families::breadth_first::{Attempt, Event, Point, State};
use crate::replay::{Recorder, StepKind, queue_panel, spot};

const FOUND: StepKind = StepKind::plain("found");
const TAKE: StepKind = StepKind::plain("take");
const JOIN: StepKind = StepKind::plain("join");
const WHOLE: StepKind = StepKind::plain("whole");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 20;
/// The most columns of a table of results.
const MOST_RESULTS: usize = 8;

pub(crate) fn is_small([rows, columns]: [usize; 2]) -> bool {
    rows.max(columns) <= MOST_SIDE
}

/// One row of numbers, each under its heading. Only the latest fit.
fn results_panel(title: String, results: &[(String, usize)]) -> Panel {
    let shown = &results[results.len().saturating_sub(MOST_RESULTS)..];
    let headings = shown.iter().map(|(heading, _)| heading.clone()).collect();
    Panel::table(title, vec![String::new()], headings, |_, column| {
        Cell::new(shown[column].1, Tone::Plain)
    })
}

/// How a cell is drawn, given the number of its region if it is marked.
type Glyph<'a> = &'a dyn Fn(Place, Option<usize>) -> Cell;

/// One scan of a picture, as it is shown.
pub(crate) struct Pass<'a> {
    picture: &'a Grid<u8>,
    title: Message,
    glyph: Glyph<'a>,
    /// The depth of its outermost steps.
    pub(crate) depth: usize,
    /// What earlier passes found, with a title. It is shown in place of the sizes of the regions.
    pub(crate) results: Option<(Message, Vec<(String, usize)>)>,
    labels: Grid<Option<usize>>,
    sizes: Vec<usize>,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(picture: &'a Grid<u8>, title: Message, glyph: Glyph<'a>) -> Self {
        Self {
            picture,
            title,
            glyph,
            depth: 0,
            results: None,
            labels: picture.map(|_| None),
            sizes: Vec::new(),
        }
    }

    /// As [`Fill::regions`], while each step is recorded.
    pub(crate) fn follow(
        &mut self,
        fill: &Fill,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Result<Vec<Vec<Point>>, OutOfSteps> {
        fill.regions(self.picture, &[], budget, |event, search| {
            let (kind, depth, cell) = match event {
                Event::Started => (FOUND, 0, Some(search.queue[0].0)),
                Event::Taken(cell) => (TAKE, 1, Some(cell)),
                Event::Tried(_, _, Attempt::Entered(cell)) => (JOIN, 2, Some(cell)),
                Event::Exhausted => (WHOLE, 0, None),
                _ => return,
            };
            let cell = cell.map(|cell| self.on_the_picture(search, cell));
            if kind == FOUND {
                self.sizes.push(0);
            }
            let number = self.sizes.len();
            if let (FOUND | JOIN, Some(cell)) = (kind, cell) {
                self.labels[cell.place()] = Some(number);
                self.sizes[number - 1] += 1;
            }
            let own = recorder.texts;
            recorder.record(kind, self.depth + depth, |lang| {
                let id = format!("step-{}", kind.name);
                let texts = if own.has(&id) { own } else { &TEXTS };
                let sentence = texts
                    .message(id)
                    .with("cell", spot(cell.unwrap_or_default().place()))
                    .with("number", number)
                    .with("size", self.sizes[number - 1]);
                (sentence, self.panels(search, kind, cell, lang))
            });
        })
    }

    /// The cell that the search reads there. A mistake may give it negative indices, or swapped sides.
    fn on_the_picture(&self, search: &Filling<'_>, cell: Point) -> Point {
        let position = search.map.sides.index(cell);
        let columns = self.picture.columns();
        Place::new(position / columns, position % columns).into()
    }

    /// The panels before the scan, or after it.
    pub(crate) fn panels_at_rest(&self, lang: Lang) -> Vec<Panel> {
        let queue = queue_panel(lang, std::iter::empty(), false);
        vec![self.board(|_| None, lang), self.tally(lang), queue]
    }

    fn panels(
        &self,
        search: &Filling<'_>,
        kind: StepKind,
        focus: Option<Point>,
        lang: Lang,
    ) -> Vec<Panel> {
        let tone = |cell: Point| match kind {
            TAKE if Some(cell) == focus => Some(Tone::Read),
            _ if Some(cell) == focus => Some(Tone::Placed),
            _ => search.is_waiting(cell.entry()).then_some(Tone::Waiting),
        };
        let waiting = search.queue.iter().map(|(cell, _)| spot(cell.place()));
        let queue = queue_panel(lang, waiting, [FOUND, JOIN].contains(&kind));
        vec![self.board(tone, lang), self.tally(lang), queue]
    }

    /// `tone` picks out the cells that the search is busy with.
    fn board(&self, tone: impl Fn(Point) -> Option<Tone>, lang: Lang) -> Panel {
        let cell = |place: Place| {
            let cell = (self.glyph)(place, self.labels[place]);
            match tone(place.into()) {
                Some(tone) => Cell::new(cell.text, tone).in_region(cell.region),
                None => cell,
            }
        };
        Panel::main(&board_of(self.picture, cell).titled(self.title.to(lang)))
    }

    fn tally(&self, lang: Lang) -> Panel {
        if let Some((title, results)) = &self.results {
            return results_panel(title.to(lang), results);
        }
        let numbered = self.sizes.iter().zip(1..);
        let sizes: Vec<_> = numbered
            .map(|(&size, number)| (format!("#{number}"), size))
            .collect();
        results_panel(say!(TEXTS, "sizes", count = sizes.len()).to(lang), &sizes)
    }
}
