//! The shortest walk between opposite corners that passes through at most one wall.

mod cases;
mod replay;
mod textbook;
mod waves;

use super::prelude::*;

texts!();

const SIDE: RangeInclusive<usize> = 1..=1000;
const START: Place = Place::new(0, 0);

static ABOUT: About = About {
    name: "wall-breaker",
    source: ("boj", 2206),
    seconds: 2,
    megabytes: 192,
    example: "5 6\n001000\n101010\n000010\n111110\n000100\n",
    ranges: &[("side", SIDE)],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct WallBreaker;

fn symbols() -> Symbols<bool> {
    Symbols::new(Layout::Glued, [("0", false), ("1", true)])
}

fn goal(walls: &Grid<bool>) -> Place {
    Place::new(walls.rows() - 1, walls.columns() - 1)
}

fn has_walled_corner(walls: &Grid<bool>) -> bool {
    walls[START] || walls[goal(walls)]
}

fn scattered(rng: &mut Rng, (rows, columns): (usize, usize), percent_walls: usize) -> Grid<bool> {
    let corners = [START, Place::new(rows - 1, columns - 1)];
    rng.grid(rows, columns, |rng, place| {
        rng.chance(percent_walls) && !corners.contains(&place)
    })
}

impl Problem for WallBreaker {
    /// True for a wall.
    type Instance = Grid<bool>;
    type Solution = Option<Vec<Place>>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<bool>, ReadError> {
        let fields = [Field::rows().legal(SIDE), Field::columns().legal(SIDE)];
        let size = reader.header(fields, |[rows, columns]| [1, rows, columns])?;
        let walls = read_grid(reader, &size, &symbols())?;
        if has_walled_corner(&walls) && !reader.is_strict() {
            reader.note(say!(TEXTS, "walled-corner"));
        }
        Ok(walls)
    }

    fn write(&self, walls: &Grid<bool>) -> String {
        let mut text = format!("{} {}\n", walls.rows(), walls.columns());
        symbols().write(walls.cells(), walls.columns(), &mut text);
        text
    }

    fn solve(&self, walls: &Grid<bool>, _: &Control) -> Result<Self::Solution, Unsolved> {
        Ok(waves::shortest(walls))
    }

    fn answer(&self, walk: &Self::Solution) -> Answer {
        Answer::or_minus_one(walk.as_ref().map(Vec::len))
    }

    fn witness(&self, walk: &Self::Solution) -> impl Serialize {
        walk.as_ref().map(|walk| witness::Cells {
            cells: json::places(walk),
        })
    }

    fn verify(&self, walls: &Grid<bool>, walk: &Self::Solution) -> bool {
        walk.as_ref().is_none_or(|walk| {
            (walk.first(), walk.last()) == (Some(&START), Some(&goal(walls)))
                && walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
                && walk.iter().filter(|&&cell| walls[cell]).count() <= 1
        })
    }

    fn scene<'a>(&self, walls: &'a Grid<bool>, walk: &'a Self::Solution, lang: Lang) -> Scene<'a> {
        let (cells, mut numbers) = (walk.as_deref().unwrap_or_default(), walls.map(|_| 0u32));
        cells
            .iter()
            .zip(1..)
            .for_each(|(&cell, number)| numbers[cell] = number);
        let board = board_of(walls, move |at| match (numbers[at], walls[at]) {
            (0, is_wall) => if is_wall { Tone::Wall } else { Tone::Plain }.into(),
            (number, is_wall) => {
                Cell::new(number, if is_wall { Tone::Chosen } else { Tone::Trail })
            }
        });
        let broken = cells.iter().copied().find(|&cell| walls[cell]);
        let caption = match broken {
            Some(wall) => say!(TEXTS, "through-wall", cell = spot(wall)),
            None if walk.is_some() => say!(TEXTS, "through-no-wall"),
            None => say!(TEXTS, "no-walk"),
        };
        let line = Line::through(cells.iter().copied(), Tone::Trail);
        Scene::new(
            [board.focused(broken.unwrap_or(START)).with_lines([line])],
            caption.to(lang),
        )
    }

    fn textbook(&self, walls: &Grid<bool>, run: &mut Run) -> Printed {
        Ok(Some(format!("{}\n", textbook::solve(walls, run)?)))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let (sides, percent_walls) = (rng.sides(1, side), rng.pick(&[15, 30, 40, 50]));
        scattered(rng, sides, percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        scattered(rng, (*SIDE.end(), *SIDE.end()), 15)
    }

    fn images(&self, walls: &Grid<bool>) -> Vec<Grid<bool>> {
        let keeps_corners = |symmetry: &Symmetry| {
            let (rows, columns) = symmetry.size(walls.rows(), walls.columns());
            [START, Place::new(rows - 1, columns - 1)].contains(&symmetry.apply(
                START,
                walls.rows(),
                walls.columns(),
            ))
        };
        Symmetry::ALL
            .into_iter()
            .filter(keeps_corners)
            .map(|symmetry| walls.transformed(symmetry))
            .collect()
    }
}
