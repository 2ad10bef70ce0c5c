//! The days until all tomatoes are ripe, in a flat box or a stack of boxes.

mod cases;
mod replay;
mod textbook;

use std::rc::Rc;

use gridwright_engine::grid::{Volume, Voxel};
use gridwright_engine::spread::{self, Cell as Slot, Spread};

use super::prelude::*;

texts!();

const FLAT_SIDE: RangeInclusive<usize> = 2..=1000;
const LAYERED_SIDE: RangeInclusive<usize> = 2..=100;
const LAYERS: RangeInclusive<usize> = 1..=100;

const RIPE: Slot = Slot::Source;
const UNRIPE: Slot = Slot::Open;
const EMPTY: Slot = Slot::Blocked;

pub(super) struct Tomato {
    about: About,
    is_layered: bool,
}

const fn about(name: &'static str, number: u32, example: &'static str) -> About {
    let ranges = const {
        &[
            ("flat-side", FLAT_SIDE),
            ("side", LAYERED_SIDE),
            ("layers", LAYERS),
        ]
    };
    About {
        name,
        source: ("boj", number),
        seconds: 1,
        megabytes: 256,
        example,
        ranges,
        calls_function: false,
        texts: &TEXTS,
    }
}

pub(super) static FLAT: Tomato = Tomato {
    about: about(
        "tomato",
        7576,
        "5 4\n1 0 -1 0 0\n0 0 -1 0 0\n0 -1 0 -1 0\n0 0 0 -1 1\n",
    ),
    is_layered: false,
};

pub(super) static LAYERED: Tomato = Tomato {
    about: about(
        "tomato-3d",
        7569,
        "4 2 2\n1 0 -1 0\n0 -1 0 0\n-1 0 0 -1\n0 -1 0 0\n",
    ),
    is_layered: true,
};

fn symbols() -> Symbols<Slot> {
    Symbols::new(Layout::Spaced, [("-1", EMPTY), ("0", UNRIPE), ("1", RIPE)])
}

fn volume_of(rows: usize, columns: usize, cells: Vec<Slot>) -> Volume<Slot> {
    Volume::new(cells.len() / (rows * columns), rows, columns, cells)
        .expect("the cells are whole layers within the limit")
}

impl Tomato {
    fn sides(&self) -> RangeInclusive<usize> {
        if self.is_layered {
            LAYERED_SIDE
        } else {
            FLAT_SIDE
        }
    }

    fn layers(&self) -> RangeInclusive<usize> {
        if self.is_layered { LAYERS } else { 1..=1 }
    }
}

fn random_box(
    rng: &mut Rng,
    [layers, rows, columns]: [usize; 3],
    percent_empty: usize,
    ripe: usize,
) -> Volume<Slot> {
    let mut cells: Vec<Slot> = (0..layers * rows * columns)
        .map(|_| {
            if rng.chance(percent_empty) {
                EMPTY
            } else {
                UNRIPE
            }
        })
        .collect();
    for _ in 0..ripe {
        let cell = rng.below(cells.len());
        cells[cell] = RIPE;
    }
    volume_of(rows, columns, cells)
}

#[derive(Serialize)]
struct Witness<C, P> {
    cells: Option<C>,
    stranded: Option<P>,
}

impl Problem for Tomato {
    type Instance = Volume<Slot>;
    type Solution = Spread;

    fn about(&self) -> &About {
        &self.about
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Volume<Slot>, ReadError> {
        let (columns, rows) = (
            Field::columns().legal(self.sides()),
            Field::rows().legal(self.sides()),
        );
        let size = if self.is_layered {
            reader.header(
                [columns, rows, Field::layers().legal(LAYERS)],
                |[columns, rows, layers]| [layers, rows, columns],
            )?
        } else {
            reader.header([columns, rows], |[columns, rows]| [1, rows, columns])?
        };
        Ok(volume_of(
            size.rows,
            size.columns,
            reader.table(&size, &symbols())?,
        ))
    }

    fn write(&self, tomatoes: &Volume<Slot>) -> String {
        let layers = if self.is_layered {
            format!(" {}", tomatoes.layers())
        } else {
            String::new()
        };
        let mut text = format!("{} {}{layers}\n", tomatoes.columns(), tomatoes.rows());
        symbols().write(tomatoes.cells(), tomatoes.columns(), &mut text);
        text
    }

    fn solve(&self, tomatoes: &Volume<Slot>, control: &Control) -> Result<Spread, Unsolved> {
        Ok(spread::flood(tomatoes, control)?)
    }

    fn answer(&self, spread: &Spread) -> Answer {
        Answer::or_minus_one(spread.stranded.is_none().then_some(spread.days))
    }

    fn witness(&self, spread: &Spread) -> impl Serialize {
        let skipped = usize::from(!self.is_layered);
        let place = move |voxel: Voxel| {
            json::Array(move || <[usize; 3]>::from(voxel).into_iter().skip(skipped))
        };
        let chain = spread
            .longest
            .as_ref()
            .filter(|_| spread.stranded.is_none());
        Witness {
            cells: chain.map(|walk| json::Array(move || walk.cells().map(place))),
            stranded: spread.stranded.map(place),
        }
    }

    fn verify(&self, tomatoes: &Volume<Slot>, spread: &Spread) -> bool {
        let chain: Vec<Voxel> = spread
            .longest
            .iter()
            .flat_map(|walk| walk.cells())
            .collect();
        chain.len() == spread.days + usize::from(tomatoes.cells().contains(&RIPE))
            && chain
                .iter()
                .enumerate()
                .all(|(day, &cell)| tomatoes[cell] == if day == 0 { RIPE } else { UNRIPE })
            && chain.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && spread
                .stranded
                .is_none_or(|cell| tomatoes[cell] == UNRIPE && !chain.contains(&cell))
    }

    fn scene<'a>(&self, tomatoes: &'a Volume<Slot>, spread: &'a Spread, lang: Lang) -> Scene<'a> {
        let arrivals =
            Rc::new(spread::arrivals(tomatoes, &Control::new()).expect("nothing cancels it"));
        let focus = spread
            .stranded
            .or_else(|| spread.longest.as_ref()?.cells().last())
            .unwrap_or_default();
        let board = |layer: usize| {
            let arrivals = Rc::clone(&arrivals);
            let cell =
                move |[row, column]: [usize; 2]| match arrivals[Voxel::new(layer, row, column)] {
                    None if tomatoes[Voxel::new(layer, row, column)] == EMPTY => Tone::Wall.into(),
                    None => Tone::Bad.into(),
                    Some(0) => Cell::new(0, Tone::Given),
                    Some(day) if day as usize == spread.days && spread.stranded.is_none() => {
                        Cell::new(day, Tone::Chosen)
                    }
                    Some(day) => {
                        Cell::new(day, Tone::Plain).shaded(8 * day as usize / (spread.days + 1))
                    }
                };
            let title = if self.is_layered {
                say!(TEXTS, "layer", layer = layer + 1).to(lang)
            } else {
                String::new()
            };
            Board::new(tomatoes.rows(), tomatoes.columns(), cell)
                .titled(title)
                .focused(focus.place())
        };
        let caption = if spread.stranded.is_some() {
            say!(TEXTS, "never")
        } else {
            say!(TEXTS, "days")
        };
        Scene::new((0..tomatoes.layers()).map(board), caption.to(lang))
    }

    fn textbook(&self, tomatoes: &Volume<Slot>, run: &mut Run) -> Printed {
        Ok(Some(format!(
            "{}\n",
            textbook::solve(tomatoes, run)?.unwrap_or(-1)
        )))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Volume<Slot> {
        let ((rows, columns), layers) = (
            rng.sides(2, side),
            if self.is_layered {
                rng.within(1..=side.min(5))
            } else {
                1
            },
        );
        let (empty, ripe) = (rng.pick(&[0, 5, 15, 30]), rng.within(1..=4));
        random_box(rng, [layers, rows, columns], empty, ripe)
    }

    fn largest(&self, rng: &mut Rng) -> Volume<Slot> {
        random_box(
            rng,
            [
                *self.layers().end(),
                *self.sides().end(),
                *self.sides().end(),
            ],
            2,
            3,
        )
    }

    fn images(&self, tomatoes: &Volume<Slot>) -> Vec<Volume<Slot>> {
        let (rows, columns) = (tomatoes.rows(), tomatoes.columns());
        let image = |symmetry: Symmetry| {
            let layers = tomatoes.cells().chunks(rows * columns).rev();
            let cells = layers.flat_map(|layer| {
                grid_of(columns, layer.to_vec())
                    .transformed(symmetry)
                    .cells()
                    .to_vec()
            });
            let (rows, columns) = symmetry.size(rows, columns);
            volume_of(rows, columns, cells.collect())
        };
        Symmetry::ALL.map(image).into()
    }
}
