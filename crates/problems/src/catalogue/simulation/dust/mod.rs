//! Dust spreads through a room, and a purifier blows it round two loops. How much is left after T seconds?
//!
//! ```text
//! ↓ ← ← ←
//! ↓ . . ↑
//! P → → ↑     The wind leaves each half of the purifier P, follows the walls,
//! P → → ↓     and comes back into the same half. Cells off the loops stay.
//! ↑ . . ↓
//! ↑ ← ← ←
//! ```

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, ReadError, Reader, say, texts};
use serde::Serialize;

use self::model::Air;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::{self, Simulation, World, small_numbers};

texts!();

static FORMAT: Format =
    Format::new(|| described(include_str!("format.txt")).with_label("T", say!(TEXTS, "seconds")));

static ABOUT: About = About {
    name: "dust",
    known_as: &["미세먼지 안녕!", "미세먼지"],
    source: ("boj", 17144),
    seconds: 1,
    megabytes: 512,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &["R", "T"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

const PURIFIER: i16 = -1;
/// The fewest rows above the purifier, and below it.
const MARGIN: usize = 2;
/// The most cells times seconds that are taken: a few seconds of work.
const MOST_UPDATES: u64 = 10_000_000_000;

pub(crate) struct Dust;

pub(crate) struct Room {
    dust: Grid<i16>,
    seconds: usize,
}

impl Room {
    /// The row of the purifier's upper half.
    fn upper_row(&self) -> usize {
        self.dust
            .iter_rows()
            .take_while(|row| row[0] != PURIFIER)
            .count()
    }

    fn has_room_for_the_loops(&self) -> bool {
        let lower_row = self.upper_row() + 1;
        lower_row > MARGIN
            && lower_row + MARGIN < self.dust.rows()
            && self.dust[(lower_row, 0)] == PURIFIER
            && self.dust.columns() > 1
    }
}

impl Problem for Dust {
    type Instance = Room;
    /// The room after the last second.
    type Solution = Grid<i16>;
    type Model = Simulation<Air>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Room {
        Room {
            dust: small_numbers(values.take_numbers("dust")),
            seconds: values.size("T"),
        }
    }

    fn values(&self, room: &Room) -> Values<'static> {
        let values = FORMAT.values().with_numbers("dust", &room.dust);
        values.with_size("T", room.seconds)
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Room, ReadError> {
        let start = reader.position();
        let room = self.instance(FORMAT.read(reader)?);
        if !room.has_room_for_the_loops() {
            return Err(reader.error(start..start, say!(TEXTS, "purifier-misplaced")));
        }
        Ok(room)
    }

    fn solve(&self, room: &Room, control: &Control) -> Result<Grid<i16>, Unsolved> {
        if room.dust.cells().len() as u64 * room.seconds as u64 > MOST_UPDATES {
            return Err(Unsolved::TooLarge(say!(TEXTS, "too-much-work")));
        }
        Ok(tuned::aired(room, control)?)
    }

    fn answer(&self, dust: &Grid<i16>) -> Answer {
        let amounts = dust.cells().iter().filter(|&&cell| cell != PURIFIER);
        Answer::Number(amounts.copied().map(i128::from).sum())
    }

    fn witness(&self, dust: &Grid<i16>) -> impl Serialize {
        simulation::table_witness("dust", dust)
    }

    fn verify(&self, room: &Room, dust: &Grid<i16>) -> bool {
        Air::at_the_end(room).dust == dust.map(|&amount| amount.into())
    }

    fn scene<'a>(&self, room: &'a Room, dust: &'a Grid<i16>, lang: Lang) -> Scene<'a> {
        drawing::scene(room, dust, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
