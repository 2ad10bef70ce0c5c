//! The quickest way for a two-cell robot that slides and turns.

mod cases;
mod mistakes;
mod model;
mod replay;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::path::{self, Route, Turns};
use gridwright_picture::{Cell, Line, Scene, Tone};
use gridwright_text::{
    Field, Lang, Layout, Message, ReadError, Reader, Size, Symbols, json, say, texts,
};
use serde::Serialize;

use crate::boards::{board_of, grid_of, read_grid};
use crate::definition::{About, Answer, Patch, Problem, Unsolved};
use crate::families::maze::{self, walk::goal};

texts!();

const SIDE: RangeInclusive<usize> = 5..=100;
/// The most moves that a caption names.
const MOST_NAMED: usize = 60;
const START: [Place; 2] = [Place::new(0, 0), Place::new(0, 1)];

static ABOUT: About = About {
    name: "robot",
    source: ("programmers", 60063),
    seconds: 10,
    megabytes: 512,
    example: "[[0,0,0,0,1],[1,1,0,0,1],[0,0,0,1,0],[0,0,0,0,0],[1,0,1,0,0]]\n",
    ranges: &[("side", SIDE)],
    calls_function: true,
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Robot;

fn symbols() -> Symbols<bool> {
    Symbols::new(Layout::Spaced, [("0", true), ("1", false)])
}

fn read_plain(reader: &mut Reader<'_>) -> Result<Grid<bool>, ReadError> {
    // The robot's own cell is a 0, which no side starts with.
    let mut values = reader.peek_line();
    let has_header = values
        .next()
        .is_some_and(|first| !first.text.starts_with('0'));
    let size = if has_header && (reader.is_one_line() || values.next().is_none()) {
        reader.header([Field::side()], |[side]| [1, side, side])?
    } else {
        let cells = reader.cells_on_line(&symbols()).max(1);
        let side = if reader.is_one_line() {
            (cells - 1).isqrt() + 1
        } else {
            cells
        };
        Size::fixed(side, side)
    };
    read_grid(reader, &size, &symbols())
}

#[derive(Serialize)]
struct Witness<M, P> {
    moves: M,
    poses: P,
}

impl Problem for Robot {
    type Instance = Grid<bool>;
    type Solution = Option<Route>;
    type Model = model::Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<bool>, ReadError> {
        let start = reader.peek_line().next().map_or(0..0, |token| token.span);
        let open = if reader.is_at_bracket() || reader.is_strict() {
            let (side, cells) = reader.bracketed_square(&symbols())?;
            grid_of(side, cells)
        } else {
            read_plain(reader)?
        };
        let side_is_illegal = say!(
            TEXTS,
            "illegal-side",
            side = open.rows(),
            least = *SIDE.start(),
            most = *SIDE.end()
        );
        reader.demand(SIDE.contains(&open.rows()), start.clone(), side_is_illegal)?;
        if START.iter().any(|&cell| open.get(cell) != Some(&true)) {
            return Err(reader.error(start, say!(TEXTS, "start-blocked")));
        }
        Ok(open)
    }

    fn write(&self, open: &Grid<bool>) -> String {
        let mut rows = String::new();
        symbols().write(open.cells(), open.columns(), &mut rows);
        format!(
            "[[{}]]\n",
            rows.trim_end().replace(' ', ",").replace('\n', "],[")
        )
    }

    fn solve(&self, open: &Grid<bool>, control: &Control) -> Result<Option<Route>, Unsolved> {
        Ok(path::route(
            open,
            &START,
            &[goal(open)],
            Turns::Allowed,
            control,
        )?)
    }

    fn answer(&self, route: &Option<Route>) -> Answer {
        Answer::or_minus_one(route.as_ref().map(|route| route.moves.len()))
    }

    fn witness(&self, route: &Option<Route>) -> impl Serialize {
        route.as_ref().map(|route| {
            let poses = || {
                route
                    .poses()
                    .map(|pose| [pose[0], pose[1]].map(<[usize; 2]>::from))
            };
            Witness {
                moves: json::Array(|| route.moves.iter().map(|&action| action.name())),
                poses: json::Array(poses),
            }
        })
    }

    fn verify(&self, open: &Grid<bool>, route: &Option<Route>) -> bool {
        let Some(route) = route else { return true };
        let poses: Vec<Vec<Place>> = route.poses().collect();
        let is_one_move = |pair: &[Vec<Place>]| {
            let cells = pair.concat();
            let crossings = cells
                .iter()
                .flat_map(|a| cells.iter().map(|b| Place::new(a.row, b.column)));
            let distances = [0, 1].map(|half| pair[0][half].distance(pair[1][half]));
            // The rows and columns of both poses cross in the cells that a slide or a turn needs.
            crossings
                .into_iter()
                .all(|cell| open.get(cell) == Some(&true))
                && pair[1][0].distance(pair[1][1]) == 1
                && matches!(distances, [1, 1] | [0, 2] | [2, 0])
        };
        poses[0] == START
            && poses.windows(2).all(is_one_move)
            && poses[route.moves.len()].contains(&goal(open))
    }

    fn scene<'a>(&self, open: &'a Grid<bool>, route: &'a Option<Route>, lang: Lang) -> Scene<'a> {
        let mut first_covered = HashMap::new();
        let mut points = Vec::new();
        for (time, pose) in route.iter().flat_map(Route::poses).enumerate() {
            let twice_the_middle = [pose[0].row + pose[1].row, pose[0].column + pose[1].column];
            points.push(twice_the_middle.map(|twice| twice as f32 / 2.0));
            for cell in pose {
                first_covered.entry(cell).or_insert(time);
            }
        }
        let board = board_of(open, move |place| match first_covered.get(&place) {
            _ if START.contains(&place) => Cell::new(0, Tone::Given),
            Some(time) if place == goal(open) => Cell::new(time, Tone::Chosen),
            Some(time) => Cell::new(time, Tone::Trail),
            None if place == goal(open) => Tone::Bad.into(),
            None if open[place] => Tone::Plain.into(),
            None => Tone::Wall.into(),
        });
        let track = route.is_some().then_some(Line {
            points,
            tone: Tone::Trail,
        });
        Scene::new(
            [board.focused(goal(open)).with_lines(track)],
            caption(route.as_ref(), lang).to(lang),
        )
    }

    fn model(&self) -> Self::Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}

fn caption(route: Option<&Route>, lang: Lang) -> Message {
    let Some(route) = route else {
        return say!(TEXTS, "no-way");
    };
    let named = route.moves.iter().take(MOST_NAMED);
    let mut names: Vec<String> = named
        .map(|action| say!(TEXTS, format!("move-{}", action.name())).to(lang))
        .collect();
    if route.moves.len() > MOST_NAMED {
        names.push("...".into());
    }
    say!(TEXTS, "route", moves = names.join(", "))
}
