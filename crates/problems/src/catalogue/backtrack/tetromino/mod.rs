//! The largest sum under one tetromino.

mod cases;
mod replay;
mod table;
mod textbook;

use std::sync::LazyLock;

use gridwright_engine::fit::{self, Placement};
use gridwright_engine::grid::Shape;

use self::table::Table;
use super::prelude::*;

texts!();

const SIDE: RangeInclusive<usize> = 4..=500;
const VALUE: RangeInclusive<usize> = 1..=1000;

static ABOUT: About = About {
    name: "tetromino",
    source: ("boj", 14500),
    seconds: 2,
    megabytes: 512,
    example: "4 5\n3 1 4 1 5\n2 9 8 9 3\n5 2 7 1 4\n6 1 2 3 8\n",
    ranges: &[("side", SIDE), ("value", VALUE)],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct Tetromino;

/// The 19 ways to lay a tetromino down.
static FORMS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    Shape::polyominoes(4)
        .iter()
        .flatten()
        .flat_map(|shape| shape.forms(&Symmetry::ALL))
        .collect()
});

impl Problem for Tetromino {
    type Instance = Table;
    type Solution = Placement;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Table, ReadError> {
        let fields = [Field::rows().legal(SIDE), Field::columns().legal(SIDE)];
        let size = reader.header(fields, |[rows, columns]| [1, rows, columns])?;
        Table::read(reader, &size, &Field::cell().legal(VALUE))
    }

    fn write(&self, table: &Table) -> String {
        let grid = table.to_grid();
        let line =
            |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        format!(
            "{} {}\n{}",
            grid.rows(),
            grid.columns(),
            grid.iter_rows().map(line).collect::<String>()
        )
    }

    fn solve(&self, table: &Table, control: &Control) -> Result<Placement, Unsolved> {
        let best = match table {
            Table::Narrow(grid) => fit::best(grid, &FORMS, control)?,
            Table::Wide(grid) => fit::best(grid, &FORMS, control)?,
        };
        best.ok_or_else(|| Unsolved::NoSolution(say!(TEXTS, "nothing-fits")))
    }

    fn answer(&self, best: &Placement) -> Answer {
        Answer::Number(best.sum)
    }

    fn witness(&self, best: &Placement) -> impl Serialize {
        witness::Cells {
            cells: json::places(&best.cells),
        }
    }

    fn verify(&self, table: &Table, best: &Placement) -> bool {
        let touching = |a: &Place| best.cells.iter().filter(|b| a.distance(**b) == 1).count();
        best.cells.len() == 4
            && best.cells.is_sorted_by(|a, b| a < b)
            && best.cells.iter().map(touching).sum::<usize>() >= 2 * 3
            && best
                .cells
                .iter()
                .map(|&cell| i128::from(table.value(cell)))
                .sum::<i128>()
                == best.sum
    }

    fn scene<'a>(&self, table: &'a Table, best: &'a Placement, lang: Lang) -> Scene<'a> {
        let cell = move |[row, column]: [usize; 2]| {
            let place = Place::new(row, column);
            Cell::new(
                table.value(place),
                if best.cells.contains(&place) {
                    Tone::Chosen
                } else {
                    Tone::Plain
                },
            )
        };
        let terms: Vec<String> = best
            .cells
            .iter()
            .map(|&cell| table.value(cell).to_string())
            .collect();
        let caption = say!(TEXTS, "best-sum", terms = terms.join(" + "), sum = best.sum);
        Scene::new(
            [Board::new(table.rows(), table.columns(), cell)
                .focused(best.cells[1])
                .local()],
            caption.to(lang),
        )
    }

    fn textbook(&self, table: &Table, run: &mut Run) -> Printed {
        Ok(textbook::solve(&table.to_grid(), run)?.map(|sum| format!("{sum}\n")))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Table {
        let ((rows, columns), most) = (
            rng.sides(*SIDE.start(), side),
            rng.pick(&[3, 20, *VALUE.end()]),
        );
        Table::Narrow(rng.grid(rows, columns, |rng, _| rng.within(1..=most) as i16))
    }

    fn largest(&self, rng: &mut Rng) -> Table {
        Table::Narrow(rng.grid(*SIDE.end(), *SIDE.end(), |rng, _| rng.within(VALUE) as i16))
    }

    fn images(&self, table: &Table) -> Vec<Table> {
        all_images(&table.to_grid())
            .into_iter()
            .map(Table::Wide)
            .collect()
    }
}
