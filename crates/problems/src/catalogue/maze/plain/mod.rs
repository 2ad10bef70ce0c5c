//! The fewest cells on a walk between opposite corners: as a program, and as a function that may find no way.
//!
//! Every step costs the same, so a breadth-first search reaches each cell first by a shortest walk.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::breadth_first::{BreadthFirst, Map, Point, Step};
use crate::families::maze::walk::{self, Walk};
use crate::families::maze::{self, Maze};

texts!();

type Model = Maze<Grid<bool>, Point, Step>;

pub(crate) struct Plain {
    about: About,
    /// What the description calls the map.
    table: &'static str,
    least_side: usize,
    is_way_promised: bool,
}

static MAZE_FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static GAME_MAP_FORMAT: Format = Format::new(|| described(include_str!("format-function.txt")));

const MAZE_ABOUT: About = About {
    name: "maze",
    known_as: &["미로 탐색", "미로"],
    source: ("boj", 2178),
    seconds: 1,
    megabytes: 192,
    example: "5 6\n110111\n010101\n111101\n100011\n111001\n",
    format: &MAZE_FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) static MAZE: Plain = Plain {
    about: MAZE_ABOUT,
    table: "map",
    least_side: 2,
    is_way_promised: true,
};

pub(crate) static GAME_MAP: Plain = Plain {
    about: About {
        name: "game-map",
        known_as: &["게임 맵 최단거리", "게임 맵"],
        source: ("programmers", 1844),
        seconds: 10,
        megabytes: 512,
        example: "[[1,1,0,1,1,1],[0,1,0,1,0,1],[1,1,1,1,0,1],[1,0,0,1,0,1]]\n",
        format: &GAME_MAP_FORMAT,
        ..MAZE_ABOUT
    },
    table: "maps",
    least_side: 1,
    is_way_promised: false,
};

fn step(walls: &Map<'_, bool>, from: Point, step: Step) -> Option<Point> {
    walls.step(from, step).filter(|&next| !walls[next])
}

impl Problem for Plain {
    /// True for a wall.
    type Instance = Grid<bool>;
    type Solution = Walk;
    type Model = Model;

    fn about(&self) -> &About {
        &self.about
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid(self.table, |cell| cell == b'0')
    }

    fn values(&self, walls: &Grid<bool>) -> Values<'static> {
        let values = self.about.format.values();
        values.with_grid(self.table, walls, |&is_wall| b'1' - u8::from(is_wall))
    }

    fn solve(&self, walls: &Grid<bool>, control: &Control) -> Result<Walk, Unsolved> {
        match walk::shortest(walls, control)? {
            None if self.is_way_promised => Err(Unsolved::NoSolution(say!(TEXTS, "promised-way"))),
            found => Ok(found),
        }
    }

    fn answer(&self, cells: &Walk) -> Answer {
        Answer::or_minus_one(cells.as_ref().map(Vec::len))
    }

    fn witness(&self, cells: &Walk) -> impl Serialize {
        walk::witness(cells)
    }

    fn verify(&self, walls: &Grid<bool>, cells: &Walk) -> bool {
        let Some(cells) = cells else { return true };
        self.model().is_walk(walls, cells)
    }

    fn scene<'a>(&self, walls: &'a Grid<bool>, cells: &'a Walk, lang: Lang) -> Scene<'a> {
        match cells {
            Some(cells) => walk::scene(walls, cells, say!(TEXTS, "walk").to(lang)),
            None => walk::scene(walls, &[], say!(TEXTS, "no-walk").to(lang)),
        }
    }

    fn model(&self) -> Model {
        let search = BreadthFirst::new(Step::flat(), step, |walls, at| at == walls.last());
        let mut maze = Maze::new(|_| Point::ORIGIN, search).counting_cells();
        if self.is_way_promised {
            maze.no_way = None;
        }
        maze
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        if self.is_way_promised {
            mistakes::of_a_program()
        } else {
            mistakes::of_a_function()
        }
    }
}
