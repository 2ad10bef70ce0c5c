//! The longest walk from the top left that meets no letter twice.

mod cases;
mod replay;
mod textbook;

use gridwright_engine::trail;

use super::prelude::*;

texts!();

const SIDE: RangeInclusive<usize> = 1..=20;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const START: Place = Place::new(0, 0);

static ABOUT: About = About {
    name: "alphabet",
    source: ("boj", 1987),
    seconds: 2,
    megabytes: 256,
    example: "3 4\nGRID\nRIGS\nWHTD\n",
    ranges: &[("side", SIDE)],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct Alphabet;

fn letter(label: u8) -> &'static str {
    &LETTERS[label.into()..][..1]
}

fn symbols() -> Symbols<u8> {
    Symbols::new(Layout::Glued, (0..26).map(|label| (letter(label), label)))
}

impl Problem for Alphabet {
    /// Letters from 0 for A.
    type Instance = Grid<u8>;
    type Solution = Vec<Place>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<u8>, ReadError> {
        let fields = [Field::rows().legal(SIDE), Field::columns().legal(SIDE)];
        let size = reader.header(fields, |[rows, columns]| [1, rows, columns])?;
        read_grid(reader, &size, &symbols())
    }

    fn write(&self, board: &Grid<u8>) -> String {
        let mut text = format!("{} {}\n", board.rows(), board.columns());
        symbols().write(board.cells(), board.columns(), &mut text);
        text
    }

    fn solve(&self, board: &Grid<u8>, control: &Control) -> Result<Vec<Place>, Unsolved> {
        Ok(trail::longest(board, START, control)?)
    }

    fn answer(&self, walk: &Vec<Place>) -> Answer {
        walk.len().into()
    }

    fn witness(&self, walk: &Vec<Place>) -> impl Serialize {
        witness::Cells {
            cells: json::places(walk),
        }
    }

    fn verify(&self, board: &Grid<u8>, walk: &Vec<Place>) -> bool {
        let letters = walk
            .iter()
            .fold(0u32, |letters, &cell| letters | 1 << board[cell]);
        walk[0] == START
            && walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && letters.count_ones() as usize == walk.len()
    }

    fn scene<'a>(&self, board: &'a Grid<u8>, walk: &'a Vec<Place>, lang: Lang) -> Scene<'a> {
        let cell = |[row, column]: [usize; 2]| {
            let place = Place::new(row, column);
            Cell::new(
                letter(board[place]),
                if walk.contains(&place) {
                    Tone::Chosen
                } else {
                    Tone::Plain
                },
            )
        };
        let letters: Vec<&str> = walk.iter().map(|&cell| letter(board[cell])).collect();
        Scene::new(
            [Board::new(board.rows(), board.columns(), cell)
                .local()
                .with_lines([Line::through(walk.iter().copied(), Tone::Chosen)])],
            say!(TEXTS, "walk", letters = letters.join(" ")).to(lang),
        )
    }

    fn textbook(&self, board: &Grid<u8>, run: &mut Run) -> Printed {
        Ok(Some(format!("{}\n", textbook::solve(board, run)?)))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let ((rows, columns), count) = (rng.sides(1, side), rng.within(2..=(4 * side).min(26)));
        let letters = rng.shuffled(0..26);
        rng.grid(rows, columns, |rng, _| rng.pick(&letters[..count]))
    }

    /// A staircase in which the last letter lies one step too far.
    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        let letters = rng.shuffled(0..26);
        let label = |distance: usize| if distance > 25 { 25 } else { distance.min(24) };
        rng.grid(*SIDE.end(), *SIDE.end(), |_, place| {
            letters[label(place.distance(START))]
        })
    }

    fn images(&self, board: &Grid<u8>) -> Vec<Grid<u8>> {
        let keeps_start =
            |symmetry: &Symmetry| symmetry.apply(START, board.rows(), board.columns()) == START;
        Symmetry::ALL
            .into_iter()
            .filter(keeps_start)
            .map(|symmetry| board.transformed(symmetry))
            .collect()
    }
}
