//! A problem to copy: the fewest cells on a walk between opposite corners.
//!
//! Start a problem's header with its insight. Here: every step costs the same, so a breadth-first search is exact.
//! `docs/adding-a-problem.md` goes through this file.

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::path::{self, Moves};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use crate::boards::transposed_if_odd;
use crate::cases::Rng;
use crate::definition::{
    About, Answer, Format, Generator, Patch, Problem, Testing, Unsolved, described, large, mistake,
    small, witness,
};
use crate::families::breadth_first::{BreadthFirst, Map, Point, Step};
use crate::families::maze::cases::{ZIGZAG_ROWS, scattered, zigzag};
use crate::families::maze::{self, Maze, walk};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "template",
    known_as: &[],
    source: ("judge", 1),
    seconds: 1,
    megabytes: 256,
    example: "3 4\n0100\n0001\n1100\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Template;

type Model = Maze<Grid<bool>, Point, Step>;

/// One move of the model: where it leads, if it can be made.
fn step(walls: &Map<'_, bool>, from: Point, step: Step) -> Option<Point> {
    walls.step(from, step).filter(|&next| !walls[next])
}

fn is_goal(walls: &Map<'_, bool>, at: Point) -> bool {
    at == walls.last()
}

impl Problem for Template {
    /// True for a wall.
    type Instance = Grid<bool>;
    /// A shortest walk, if there is one.
    type Solution = Option<Vec<Place>>;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("map", |cell| cell == b'1')
    }

    fn values(&self, walls: &Grid<bool>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("map", walls, |&is_wall| b'0' + u8::from(is_wall))
    }

    fn solve(&self, walls: &Grid<bool>, control: &Control) -> Result<Self::Solution, Unsolved> {
        let open = walls.map(|&is_wall| !is_wall).into();
        let goal = walk::goal(walls).into();
        let found = path::walk(&open, walk::START.into(), &[goal], Moves::Rook, control)?;
        Ok(found.map(|walk| walk.cells().map(|cell| cell.place()).collect()))
    }

    fn answer(&self, cells: &Self::Solution) -> Answer {
        Answer::or_minus_one(cells.as_ref().map(Vec::len))
    }

    fn witness(&self, cells: &Self::Solution) -> impl Serialize {
        cells.as_ref().map(|cells| witness::Cells {
            cells: json::places(cells),
        })
    }

    fn verify(&self, walls: &Grid<bool>, cells: &Self::Solution) -> bool {
        let Some(cells) = cells else { return true };
        walk::joins_the_corners(walls, cells) && walk::walls_on(walls, cells).count() == 0
    }

    fn scene<'a>(&self, walls: &'a Grid<bool>, cells: &'a Self::Solution, lang: Lang) -> Scene<'a> {
        match cells {
            Some(cells) => walk::scene(walls, cells, say!(TEXTS, "walk").to(lang)),
            None => walk::scene(walls, &[], say!(TEXTS, "no-walk").to(lang)),
        }
    }

    fn model(&self) -> Model {
        let search = BreadthFirst::new(Step::flat(), step, is_goal);
        Maze::new(|_| Point::ORIGIN, search).counting_cells()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        let mut all = Model::mistakes_in_the_answer();
        all.push(mistake("walls-ignored", |maze: &mut Model| {
            maze.search.step = |walls, from, step| walls.step(from, step);
        }));
        all.extend(Model::common_mistakes());
        all
    }
}

/// The description gives the edge cases and the shrinking. Random walls would seldom leave a way, so they are thinned.
impl Testing for Template {
    /// A description cannot know which cells decide an answer. Here those on the edges do, at full size.
    fn more_generators(&self) -> Vec<Generator<Self>> {
        const FULL: usize = 100;
        vec![
            small("edges", 2, |_, rng, index| {
                transposed_if_odd(zigzag(rng, ZIGZAG_ROWS, FULL), index)
            }),
            large("all-edges", 1, |_, rng, _| zigzag(rng, FULL, FULL)),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let sides = rng.sides(1, side);
        scattered(rng, sides, 28)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Entry};

    /// A problem in the registry gets these checks, and more, from the crate's own tests.
    #[test]
    fn both_solvers_agree_and_every_text_is_there() {
        let problem: &dyn Entry = &Template;
        for (position, kind) in problem.kinds().into_iter().enumerate() {
            for index in 0..kind.count {
                let case = problem.generate(position, index, 0);
                let solved = case.solve(&Control::new()).unwrap();
                let modelled = case.run_model(&[], &mut Budget::unlimited());
                assert!(case.is_legal() && solved.verify());
                assert_eq!(modelled, Ok(Some(solved.answer().output())));
            }
            for lang in Lang::ALL {
                let case = problem.generate(position, kind.count - 1, 0);
                case.page("", lang, &Control::new()).unwrap();
            }
        }
        let mistakes = problem
            .mistakes()
            .into_iter()
            .map(|mistake| problem.describe(&mistake));
        let facts = ABOUT.facts().map(|(_, fact)| fact);
        for message in mistakes.chain(facts).chain(ABOUT.statement()) {
            assert_ne!(message.to(Lang::En), message.to(Lang::Ko));
        }
    }
}
