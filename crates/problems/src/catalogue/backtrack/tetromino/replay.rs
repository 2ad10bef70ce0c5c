//! Shows the walk on the table, beside its running sums, the visited marks and the best piece so far.

use gridwright_engine::grid::Place;
use gridwright_picture::{Cell as Glyph, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::mistakes::MARK_NOT_UNDONE;
use super::model::{Event, Walker, WalksAndTees, sum};
use super::table::Table;
use crate::boards::{board_of, mark};
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event::{Applied, Completed, Rejected, Undone};
use crate::families::backtrack::replay::{NO_UNDO, UNDO, shared_tone, undo_step};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const START: StepKind = StepKind::plain("start");
const GROW: StepKind = StepKind::plain("grow");
const MARKED: StepKind = StepKind::plain("marked");
const SUM: StepKind = StepKind::plain("sum");
const BEST: StepKind = StepKind::highlight("best");
const TEE: StepKind = StepKind::plain("tee");
const BEST_TEE: StepKind = StepKind::highlight("best-tee");
const DONE: StepKind = StepKind::ending("done");

const WITHOUT_UNMARKING: Omission = Omission {
    mistake: MARK_NOT_UNDONE,
    step: NO_UNDO,
};

const MOST_FOLLOWED_SIDE: usize = 12;

impl Replayed for WalksAndTees {
    const OMISSIONS: &[Omission] = &[WITHOUT_UNMARKING];

    fn can_be_followed(&self, table: &Table) -> bool {
        table.rows().max(table.columns()) <= MOST_FOLLOWED_SIDE
    }

    fn replay(&self, table: &Table, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let undo = undo_step(recorder, WITHOUT_UNMARKING);
        let mut best_before = None;
        self.search(table, budget, &mut |walker, event| {
            let is_best = walker.state.best > best_before;
            best_before = walker.state.best;
            let walk = &walker.path[..];
            let mut record = |kind: StepKind, cells: &[Place]| {
                let depth = walk.len() + usize::from(matches!(kind, UNDO | NO_UNDO));
                recorder.record(kind, depth, |lang| view(walker, kind, cells, lang));
            };
            match event {
                Event::Start(place) => record(START, &[place]),
                Event::Walk(Applied(place)) => record(GROW, &[place]),
                // That the walk cannot go straight back needs no saying.
                Event::Walk(Rejected(next)) if walk.iter().nth_back(1) == Some(&next) => {}
                Event::Walk(Rejected(next)) => record(MARKED, &[next]),
                Event::Walk(Completed) => record(if is_best { BEST } else { SUM }, walk),
                Event::Walk(Undone(place)) => record(undo, &[place]),
                Event::Walk(_) => {}
                Event::Tee(cells) => record(if is_best { BEST_TEE } else { TEE }, cells),
                Event::Done => record(DONE, &walker.state.best_cells),
            }
        })
    }
}

/// `cells` are what the step is about: one cell, or a whole tetromino.
fn view(walker: &Walker<'_>, kind: StepKind, cells: &[Place], lang: Lang) -> (Message, Vec<Panel>) {
    let state = &walker.state;
    let walk = &walker.path;
    let sum_of = |cells: &[Place]| sum(&state.table, cells).unwrap_or_default();
    let best = state.best.map_or("-".into(), |best| best.to_string());

    let focus = match kind {
        START | SUM | TEE => Tone::Read,
        MARKED => Tone::Bad,
        GROW => Tone::Placed,
        _ => shared_tone(kind).unwrap_or(Tone::Chosen),
    };
    let board = board_of(&state.table, |place| {
        let tone = if cells.contains(&place) {
            focus
        } else if walk.contains(&place) {
            Tone::Trail
        } else {
            Tone::Plain
        };
        Glyph::new(state.table[place], tone)
    });
    let call = |last: usize| format!("{} Σ{}", spot(walk[last]), sum_of(&walk[..=last]));
    let marks = board_of(&state.table, |place| mark(state.visited[place]));
    let best_piece = board_of(&state.table, |place| {
        if state.best_cells.contains(&place) {
            Glyph::new(state.table[place], Tone::Chosen)
        } else {
            Tone::Plain.into()
        }
    });
    let panels = vec![
        Panel::main(&board.with_lines([Line::through(walk.iter().copied(), Tone::Trail)])),
        stack_panel(lang, (0..walk.len()).map(call)),
        Panel::side(&marks.titled(say!(TEXTS, "marks").to(lang))),
        Panel::side(&best_piece.titled(say!(TEXTS, "best-so-far", best = &best).to(lang))),
    ];
    let sentence = say!(
        TEXTS,
        format!("step-{}", kind.name),
        cell = cells.first().copied().map(spot).unwrap_or_default(),
        count = walk.len(),
        sum = sum_of(cells),
        best
    );
    (sentence, panels)
}
