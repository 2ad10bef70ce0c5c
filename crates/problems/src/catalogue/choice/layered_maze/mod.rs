//! The shortest way through five plates that may be turned and restacked.

mod cases;
mod mistakes;
mod model;
mod replay;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Symmetry, Voxel};
use gridwright_engine::stack::{self, Layer, Stack};
use gridwright_format::Values;
use gridwright_picture::{Board, Cell, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Stacking;
use crate::boards::grid_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::choice;

texts!();

/// The number of plates, and the side of each.
const SIDE: usize = 5;
const ENTRANCE: Voxel = Voxel::new(0, 0, 0);
const EXIT: Voxel = Voxel::new(SIDE - 1, SIDE - 1, SIDE - 1);

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "layered-maze",
    known_as: &["Maaaaaaaaaze"],
    source: ("boj", 16985),
    seconds: 2,
    megabytes: 512,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &[],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct LayeredMaze;

type Plates = Vec<Grid<bool>>;

fn plates_of(cells: &[bool]) -> Plates {
    cells
        .chunks(SIDE * SIDE)
        .map(|plate| grid_of(SIDE, plate.to_vec()))
        .collect()
}

fn turned(plates: &Plates, layer: &Layer) -> Grid<bool> {
    plates[layer.plate].transformed(Symmetry::TURNS[layer.quarter_turns])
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
    type Model = Stacking;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Plates {
        plates_of(values.take_volume("plates", |cell| cell == b'1').cells())
    }

    fn values(&self, plates: &Plates) -> Values<'static> {
        let cells = plates.iter().flat_map(Grid::cells);
        let symbols = cells.map(|&is_open| b'0' + u8::from(is_open));
        FORMAT
            .values()
            .with_symbols("plates", [SIDE; 3], symbols.collect())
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
        let Some(best) = best else {
            let given = |index: usize| {
                let title = say!(TEXTS, "plate", plate = index + 1).to(lang);
                layer_board(plates[index].clone(), index, &[]).titled(title)
            };
            return Scene::new((0..SIDE).map(given), say!(TEXTS, "no-route").to(lang));
        };
        let stacked = |(index, layer): (usize, &Layer)| {
            let degrees = 90 * layer.quarter_turns;
            let title = say!(
                TEXTS,
                "layer",
                layer = index + 1,
                plate = layer.plate + 1,
                degrees
            );
            layer_board(turned(plates, layer), index, &best.route).titled(title.to(lang))
        };
        Scene::new(
            best.layers.iter().enumerate().map(stacked),
            say!(TEXTS, "route").to(lang),
        )
    }

    fn model(&self) -> Stacking {
        Stacking::new()
    }

    fn mistakes(&self) -> Vec<Patch<Stacking>> {
        mistakes::all()
    }
}

/// A plate as this layer, with the moves of the route through it.
fn layer_board(plate: Grid<bool>, layer: usize, route: &[Voxel]) -> Board<'_> {
    Board::new(SIDE, SIDE, move |[row, column]| {
        match route
            .iter()
            .position(|&cell| cell == Voxel::new(layer, row, column))
        {
            Some(moves) => Cell::new(moves, Tone::Chosen),
            None if plate[(row, column)] => Tone::Plain.into(),
            None => Tone::Wall.into(),
        }
    })
}
