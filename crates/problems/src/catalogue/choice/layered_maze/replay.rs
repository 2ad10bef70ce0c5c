//! The five layers of the stack that is being tried, with the search through them.

use gridwright_engine::grid::Voxel;
use gridwright_picture::{Board, Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{EXIT, Event, Stacking, Trial, Walking};
use super::{Plates, SIDE, TEXTS};
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Point, State, Step};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel};

const ORDER: StepKind = StepKind::plain("order");
const TURN: StepKind = StepKind::plain("turn");
const SHUT: StepKind = StepKind::plain("shut");
const TAKE: StepKind = StepKind::plain("take");
const NO_WAY: StepKind = StepKind::plain("no-way");
const NO_BETTER: StepKind = StepKind::plain("no-better");
const BEST: StepKind = StepKind::highlight("best");
const TWELVE: StepKind = StepKind::ending("twelve");

impl Replayed for Stacking {
    const BUDGET: u64 = 8_000_000;

    fn can_be_followed(&self, _: &Plates) -> bool {
        true
    }

    fn replay(&self, plates: &Plates, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        self.solve(plates, budget, |event, trial| {
            let (kind, focus, search) = match event {
                Event::Ordered => (ORDER, None, None),
                Event::Turned => (TURN, None, None),
                Event::Shut(corner) => (SHUT, Some(corner), None),
                Event::Expanded(cell, search) => (TAKE, Some(cell), Some(search)),
                Event::NoRoute(search) => (NO_WAY, None, Some(search)),
                Event::NoBetter(search) => (NO_BETTER, None, Some(search)),
                Event::Best(search) => (BEST, None, Some(search)),
                Event::Unbeatable(search) => (TWELVE, None, Some(search)),
            };
            let below_the_choice = match event {
                Event::Ordered | Event::Turned => 0,
                Event::Expanded(..) => 2,
                _ => 1,
            };
            let view = View {
                trial,
                kind,
                focus,
                search,
            };
            recorder.record(kind, trial.turns.len() + below_the_choice, |lang| {
                (view.sentence(), view.panels(lang))
            });
        })
    }
}

fn name(cell: Point) -> String {
    format!(
        "({}, {}, {})",
        cell.layer + 1,
        cell.row + 1,
        cell.column + 1
    )
}

struct View<'a> {
    trial: &'a Trial<'a>,
    kind: StepKind,
    /// The cell that the step looks at.
    focus: Option<Point>,
    search: Option<&'a Walking<'a>>,
}

impl View<'_> {
    fn moves_to(&self, cell: Point) -> Option<u32> {
        self.search?.distance_to(cell)
    }

    fn best(&self) -> String {
        self.trial.best.map_or("-".into(), |best| best.to_string())
    }

    /// Once the search is over: from the exit back to the entrance, always to a cell that is one move nearer.
    fn route(&self) -> Vec<Point> {
        let Some(search) = self
            .search
            .filter(|_| self.kind != TAKE && self.kind != NO_WAY)
        else {
            return Vec::new();
        };
        let nearer = |&cell: &Point| {
            let one_nearer = self.moves_to(cell)?.checked_sub(1)?;
            let neighbours = Step::layered()
                .into_iter()
                .filter_map(|step| search.map.step(cell, step));
            neighbours
                .filter(|&next| self.moves_to(next) == Some(one_nearer))
                .min()
        };
        std::iter::successors(Some(EXIT), nearer).collect()
    }

    fn sentence(&self) -> Message {
        let order: Vec<String> = self
            .trial
            .order
            .iter()
            .map(|plate| (plate + 1).to_string())
            .collect();
        say!(
            TEXTS,
            format!("step-{}", self.kind.name),
            order = order.join(", "),
            layer = self.trial.turns.len(),
            degrees = 90 * self.trial.turns.last().unwrap_or(&0),
            cell = self.focus.map(name).unwrap_or_default(),
            moves = self.moves_to(self.focus.unwrap_or(EXIT)).unwrap_or(0),
            best = self.best(),
        )
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let route = self.route();
        let mut panels: Vec<Panel> = (0..SIDE)
            .map(|layer| self.layer(layer, &route, lang))
            .collect();
        let chosen = self.trial.turns.iter().zip(self.trial.order);
        let chosen = chosen.map(|(turn, plate)| format!("#{} ↻{}°", plate + 1, 90 * turn));
        panels.push(Panel::stack(
            say!(TEXTS, "choices", best = self.best()).to(lang),
            chosen,
        ));
        let waiting: Vec<String> = self
            .search
            .iter()
            .flat_map(|search| &search.queue)
            .map(|&(cell, _)| name(cell))
            .collect();
        panels.push(queue_panel(lang, waiting.into_iter(), false));
        panels
    }

    fn layer(&self, layer: usize, route: &[Point], lang: Lang) -> Panel {
        let shown = |[row, column]: [usize; 2]| {
            let cell = Point::from(Voxel::new(layer, row, column));
            let is_waiting = self
                .search
                .is_some_and(|search| search.is_waiting(cell.entry()));
            match self.moves_to(cell) {
                Some(moves) if self.focus == Some(cell) => Cell::new(moves, Tone::Read),
                Some(moves) if route.contains(&cell) => Cell::new(moves, Tone::Chosen),
                Some(moves) if is_waiting => Cell::new(moves, Tone::Waiting),
                Some(moves) => Cell::new(moves, Tone::Trail),
                None if self.focus == Some(cell) => Tone::Bad.into(),
                None if !self.trial.layer(layer)[(row, column)] => Tone::Wall.into(),
                None if cell == EXIT => Cell::new("⚑", Tone::Plain),
                None => Tone::Plain.into(),
            }
        };
        let degrees = self
            .trial
            .turns
            .get(layer)
            .map_or("?".into(), |turn| (90 * turn).to_string());
        let title = say!(
            TEXTS,
            "layer",
            layer = layer + 1,
            plate = self.trial.order[layer] + 1,
            degrees
        );
        Panel::main(&Board::new(SIDE, SIDE, shown).titled(title.to(lang)))
    }
}
