//! The quickest way for a two-cell robot that slides and turns.

mod cases;
mod mistakes;
mod model;
mod replay;

use std::collections::HashMap;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::path::{self, Route, Turns};
use gridwright_format::Values;
use gridwright_picture::{Cell, Line, Scene, Tone};
use gridwright_text::{Lang, Message, json, say, texts};
use serde::Serialize;

use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::maze::{self, walk::goal};

texts!();

/// The most moves that a caption names.
const MOST_NAMED: usize = 60;
const START: [Place; 2] = [Place::new(0, 0), Place::new(0, 1)];

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_complaint("board", say!(TEXTS, "start-blocked"))
});

static ABOUT: About = About {
    name: "robot",
    known_as: &["블록 이동하기"],
    source: ("programmers", 60063),
    seconds: 10,
    megabytes: 512,
    example: "[[0,0,0,0,1],[1,1,0,0,1],[0,0,0,1,0],[0,0,0,0,0],[1,0,1,0,0]]\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Robot;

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

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("board", |cell| cell == b'0')
    }

    fn values(&self, open: &Grid<bool>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("board", open, |&is_open| b'1' - u8::from(is_open))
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
