//! `tile`: covers a region with pieces, or counts the ways to.

use std::path::PathBuf;

use clap::Args;
use gridwright_boards::refusal::{check_sides, no_tiling, tiling_obstacle};
use gridwright_boards::{Tiling, read_region};
use gridwright_engine::grid::Grid;
use gridwright_engine::split::Count;
use gridwright_engine::tile::{self, Pieces};
use gridwright_text::{json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::long_count::LongCount;
use crate::presentation::Presentation;
use crate::values::{piece_set, size_of};

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright tile 6x10 --pieces pentominoes --count --unique")]
pub(crate) struct Tile {
    /// A rectangle, or a file in which . is the region and # is not [default: standard input]
    #[arg(value_name = "FILE | ROWSxCOLUMNS")]
    region: Option<PathBuf>,
    /// domino, trominoes, tetrominoes, pentominoes, hexominoes, or a file of drawn shapes
    #[arg(long, value_name = "SET")]
    pieces: PathBuf,
    /// Use each piece any number of times, and not exactly once
    #[arg(long)]
    repeat: bool,
    /// Turn pieces, but never flip them over
    #[arg(long)]
    no_flips: bool,
    /// Print the number of tilings
    #[arg(long)]
    count: bool,
    /// Count tilings once that a turn or mirror of the region maps onto each other
    #[arg(long, requires = "count", conflicts_with = "repeat")]
    unique: bool,
    #[command(flatten)]
    long: LongCount,
    #[command(flatten)]
    presentation: Presentation,
}

#[derive(Serialize)]
struct Witness<P> {
    pieces: P,
}

#[derive(Serialize)]
struct TileJson<C> {
    piece: usize,
    cells: C,
}

impl Tile {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        self.presentation.check(console)?;
        if self.long.is_asked_for() && (self.repeat || !self.count) {
            return Err(Failure::Usage(say!(TEXTS, "needs-count")));
        }
        let set = piece_set(&self.pieces, console)?;
        let region = match self
            .region
            .as_ref()
            .and_then(|region| size_of(region.to_str()?))
        {
            Some((rows, columns)) => {
                check_sides(&[rows, columns]).map_err(Failure::Usage)?;
                Grid::from_fn(rows, columns, |_| true)?
            }
            None => Input::open(self.region.as_deref(), console)?.parse(console, read_region)?,
        };
        let pieces = Pieces::new(set.shapes.clone())
            .with_repeats(self.repeat)
            .with_flips(!self.no_flips);
        let control = console.control();
        let obstacle =
            tiling_obstacle(&region, &pieces, &set, self.repeat).map(|why| match why.id() {
                "area-differs" => say!(TEXTS, "try-repeat", why),
                _ => why,
            });
        // Pieces are drawn in `#`, so a newcomer may draw the region that way too.
        // With repeats, most areas fit, so then the walls must also be the larger part.
        let walls = region.cells().iter().filter(|&&is_in| !is_in).count();
        if obstacle.is_some()
            && walls
                > if self.repeat {
                    region.cells().len() / 2
                } else {
                    0
                }
            && tile::obstacle(&region.map(|&is_in| !is_in), &pieces).is_none()
        {
            console.note(&say!(TEXTS, "region-is-dots"));
        }
        if self.count {
            obstacle.iter().for_each(|why| console.note(why));
            let count = if self.repeat {
                Some(tile::count(&region, &pieces, &control)?)
            } else {
                self.long
                    .run(&Count::tilings(&region, &pieces, self.unique)?, console)?
                    .map(Into::into)
            };
            let Some(count) = count.map(|count| count.to_string()) else {
                return Ok(());
            };
            self.presentation
                .answer(console, |out| writeln!(out, "{count}"), &count, ())?;
            if count == "0" || !self.presentation.draws() {
                return Ok(());
            }
        }
        let Some(tiles) = tile::find(&region, &pieces, &control)? else {
            return self
                .presentation
                .no_solution(console, obstacle.unwrap_or_else(no_tiling));
        };
        let tiling = Tiling::new(&region, &tiles, &set);
        if !self.count {
            let pieces = || {
                tiles.iter().map(|tile| TileJson {
                    piece: tile.piece,
                    cells: json::places(&tile.cells),
                })
            };
            let witness = Witness {
                pieces: json::Array(pieces),
            };
            self.presentation.answer(
                console,
                |out| tiling.rows().try_for_each(|row| writeln!(out, "{row}")),
                json::Array(|| tiling.rows()),
                witness,
            )?;
        }
        self.presentation.draw(console, || tiling.scene())
    }
}
