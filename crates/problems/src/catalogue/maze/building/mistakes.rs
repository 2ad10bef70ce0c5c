//! How learners get the floors and the sentences wrong.

use super::{Model, sentence};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Point, Sides, Step};
use crate::families::maze::lettered::START;
use crate::families::several_cases::{InTurn, carrying, closing_line_answered};

pub(super) fn within_a_case() -> Vec<Patch<Model>> {
    let without = |missing: Step| {
        mistake("floors-one-way", move |maze: &mut Model| {
            maze.search.moves.retain(|&step| step != missing);
        })
    };
    let misspelt = |worded: fn(i64) -> String| {
        mistake("misspelt", move |maze: &mut Model| maze.worded = worded)
    };
    let mut all = vec![
        without(Step::NEXT_LAYER),
        without(Step::PREVIOUS_LAYER),
        mistake("floors-joined", |maze: &mut Model| {
            maze.search.neighbour = on_one_long_floor;
        }),
        mistake("start-on-the-first-floor", |maze: &mut Model| {
            maze.start = |map| map.all(START).next().unwrap_or_default().place().into();
        }),
        Model::cells_counted(),
        misspelt(|minutes| sentence(minutes).replace("(s)", "s")),
        misspelt(|minutes| sentence(minutes).replace("(s)", "")).rare(),
        misspelt(|minutes| sentence(minutes).replace('.', "")),
        misspelt(|minutes| sentence(minutes).replace('!', "")),
    ];
    all.extend(Model::common_mistakes());
    all
}

pub(super) fn between_cases() -> Vec<Patch<InTurn<Model>>> {
    vec![
        carrying("marks-kept", Model::run_on_old_marks),
        carrying("queue-kept", Model::run_on_old_queue),
        closing_line_answered("Trapped!\n"),
    ]
}

/// The floors are kept one below another, and a row is checked only against the whole.
fn on_one_long_floor(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let next = from.moved(step);
    let line = next.layer * sides.rows + next.row;
    let cell = Point::new(line / sides.rows, line % sides.rows, next.column);
    sides.contains(cell).then_some(cell)
}
