//! The shortest way through five plates that may be turned and restacked.

mod cases;
mod replay;
mod textbook;

use gridwright_engine::grid::Voxel;
use gridwright_engine::stack::{self, Layer, Stack};

use super::prelude::*;

texts!();

/// The number of plates, and the side of each.
const SIDE: usize = 5;
const ENTRANCE: Voxel = Voxel::new(0, 0, 0);
const EXIT: Voxel = Voxel::new(SIDE - 1, SIDE - 1, SIDE - 1);

static ABOUT: About = About {
    name: "layered-maze",
    source: ("boj", 16985),
    seconds: 2,
    megabytes: 512,
    example: include_str!("example.in"),
    ranges: &[],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct LayeredMaze;

type Plates = Vec<Grid<bool>>;

fn symbols() -> Symbols<bool> {
    Symbols::new(Layout::Spaced, [("0", false), ("1", true)])
}

fn plates_of(cells: &[bool]) -> Plates {
    cells
        .chunks(SIDE * SIDE)
        .map(|plate| grid_of(SIDE, plate.to_vec()))
        .collect()
}

fn turned(plates: &Plates, layer: &Layer) -> Grid<bool> {
    plates[layer.plate].transformed(Symmetry::TURNS[layer.quarter_turns])
}

fn random_plates(rng: &mut Rng, percents_open: [usize; SIDE]) -> Plates {
    rng.shuffled(percents_open)
        .into_iter()
        .map(|open| rng.grid(SIDE, SIDE, |rng, _| rng.chance(open)))
        .collect()
}

#[derive(Serialize)]
struct Witness<S, C> {
    stack: S,
    cells: C,
}

#[derive(Serialize)]
struct LayerJson {
    plate: usize,
    quarter_turns: usize,
}

impl Problem for LayeredMaze {
    type Instance = Plates;
    type Solution = Option<Stack>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Plates, ReadError> {
        let cells = reader.table(&Size::fixed(SIDE * SIDE, SIDE), &symbols())?;
        Ok(plates_of(&cells))
    }

    fn write(&self, plates: &Plates) -> String {
        let mut text = String::new();
        plates
            .iter()
            .for_each(|plate| symbols().write(plate.cells(), SIDE, &mut text));
        text
    }

    fn solve(&self, plates: &Plates, control: &Control) -> Result<Option<Stack>, Unsolved> {
        Ok(stack::shortest(plates, control)?)
    }

    fn answer(&self, best: &Option<Stack>) -> Answer {
        Answer::or_minus_one(best.as_ref().map(|stack| stack.route.len() - 1))
    }

    fn witness(&self, best: &Option<Stack>) -> impl Serialize {
        best.as_ref().map(|best| {
            let layers = || {
                best.layers.iter().map(|layer| LayerJson {
                    plate: layer.plate,
                    quarter_turns: layer.quarter_turns,
                })
            };
            Witness {
                stack: json::Array(layers),
                cells: json::Array(|| best.route.iter().copied().map(<[usize; 3]>::from)),
            }
        })
    }

    fn verify(&self, plates: &Plates, best: &Option<Stack>) -> bool {
        let Some(Stack { layers, route, .. }) = best else {
            return true;
        };
        (0..SIDE).all(|plate| layers.iter().filter(|layer| layer.plate == plate).count() == 1)
            && (route[0], route[route.len() - 1]) == (ENTRANCE, EXIT)
            && route.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && route
                .iter()
                .all(|cell| turned(plates, &layers[cell.layer])[cell.place()])
    }

    fn scene<'a>(&self, plates: &'a Plates, best: &'a Option<Stack>, lang: Lang) -> Scene<'a> {
        let route = best.as_ref().map_or(&[][..], |best| &best.route);
        let board = |layer: usize| {
            let (plate, title) = match best.as_ref().map(|best| best.layers[layer]) {
                Some(at) => (
                    turned(plates, &at),
                    say!(
                        TEXTS,
                        "layer",
                        layer = layer + 1,
                        plate = at.plate + 1,
                        degrees = 90 * at.quarter_turns
                    ),
                ),
                None => (
                    plates[layer].clone(),
                    say!(TEXTS, "plate", plate = layer + 1),
                ),
            };
            let cell = move |[row, column]: [usize; 2]| match route
                .iter()
                .position(|&cell| cell == Voxel::new(layer, row, column))
            {
                Some(moves) => Cell::new(moves, Tone::Chosen),
                None => if plate[(row, column)] {
                    Tone::Plain
                } else {
                    Tone::Wall
                }
                .into(),
            };
            Board::new(SIDE, SIDE, cell).titled(title.to(lang))
        };
        Scene::new(
            (0..SIDE).map(board),
            if best.is_some() {
                say!(TEXTS, "route")
            } else {
                say!(TEXTS, "no-route")
            }
            .to(lang),
        )
    }

    fn textbook(&self, plates: &Plates, run: &mut Run) -> Printed {
        textbook::solve(plates, run)
    }

    fn random(&self, rng: &mut Rng, _side: usize) -> Plates {
        let open = rng.within(25..=55);
        random_plates(rng, [open; SIDE])
    }

    /// Large floods, and no way through that would end the search early.
    fn largest(&self, rng: &mut Rng) -> Plates {
        loop {
            let plates = random_plates(rng, [93, 93, 93, 10, 10]);
            if matches!(stack::shortest(&plates, &Control::new()), Ok(None)) {
                return plates;
            }
        }
    }

    fn images(&self, plates: &Plates) -> Vec<Plates> {
        Symmetry::ALL
            .map(|symmetry| {
                plates
                    .iter()
                    .rev()
                    .map(|plate| plate.transformed(symmetry))
                    .collect()
            })
            .into()
    }
}
