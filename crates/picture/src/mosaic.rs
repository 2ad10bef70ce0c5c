//! A board too large for text, drawn as coloured tiles.
//!
//! A tile may stand for several cells, and then shows the most telling one. A winding route would so fill the whole
//! board with one colour. Its numbers therefore become bands of colour, which a key explains.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use crate::svg::{Drawing, classes};
use crate::{Board, Cell, Tone};

/// The colours `band1` and so on of `tones.css`.
const BANDS: u64 = 6;
/// Numbers that lie closer together, such as the prices of cells, keep their tone's colour.
const LEAST_BANDED_SPAN: u64 = 16;
const LARGEST_TILE: usize = 18;
/// The least side of the frame that marks a close-up.
const SMALLEST_FRAME: usize = 10;
/// From the least telling to the most.
const TELLING: [Tone; 4] = [Tone::Trail, Tone::Given, Tone::Chosen, Tone::Bad];

/// The words that explain a mosaic, in the reader's language.
pub struct Key {
    /// What each tone means.
    pub tones: Vec<(Tone, String)>,
    /// What the shades mean.
    pub shades: String,
    /// Says that text is drawn only in a close-up.
    pub on_close_ups: String,
    /// Says that a tile stands for several cells.
    pub on_shared_tiles: String,
}

/// The least and the greatest of some numbers.
#[derive(Clone, Copy)]
struct Span {
    least: u64,
    greatest: u64,
}

impl Span {
    fn at(number: u64) -> Self {
        Self {
            least: number,
            greatest: number,
        }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            greatest: self.greatest.max(other.greatest),
        }
    }

    fn label(self) -> String {
        if self.least == self.greatest {
            self.least.to_string()
        } else {
            format!("{}–{}", self.least, self.greatest)
        }
    }
}

/// What gives a cell its colour. Shades are alike in every tone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Paint {
    Tone(Tone),
    Shade(u8),
}

impl Paint {
    fn of(cell: &Cell) -> Self {
        match cell.shade {
            0 => Self::Tone(cell.tone),
            shade => Self::Shade(shade),
        }
    }
}

/// The number on a cell, if it has one of a size that bands can be worked out for.
fn number_on(cell: &Cell) -> Option<u64> {
    cell.text.parse::<u32>().ok().map(u64::from)
}

fn widen(spans: &mut BTreeMap<Paint, Span>, paint: Paint, span: Span) {
    let known = spans.entry(paint).or_insert(span);
    *known = known.joined(span);
}

/// One board in tiles.
pub(crate) struct Mosaic {
    /// The cells along the side of a tile.
    stride: usize,
    columns: usize,
    /// The side of a tile in the picture.
    scale: usize,
    /// The most telling cell of each.
    tiles: Vec<Cell>,
    /// The numbers on all cells, by their paint.
    spans: BTreeMap<Paint, Span>,
}

impl Mosaic {
    pub(crate) fn of(board: &Board<'_>, most_tiles: usize) -> Self {
        let sides = |stride: usize| [board.rows, board.columns].map(|side| side.div_ceil(stride));
        let stride = (1..)
            .find(|&stride| sides(stride).iter().product::<usize>() <= most_tiles)
            .unwrap_or(1);
        let [rows, columns] = sides(stride);
        let along = |tile: usize, side: usize| tile * stride..side.min((tile + 1) * stride);
        let rank = |cell: &Cell| {
            let telling = TELLING.iter().position(|&tone| tone == cell.tone);
            (telling, cell.shade != 0)
        };
        let mut spans = BTreeMap::new();
        let tile = |at: usize| {
            let spots = along(at / columns, board.rows).flat_map(|row| {
                along(at % columns, board.columns).map(move |column| [row, column])
            });
            let cells = spots.map(&board.cell).inspect(|cell| {
                if let Some(number) = number_on(cell) {
                    widen(&mut spans, Paint::of(cell), Span::at(number));
                }
            });
            cells.max_by_key(rank).unwrap_or_default()
        };
        let tiles = (0..rows * columns).map(tile).collect();
        Self {
            stride,
            columns,
            scale: (most_tiles.isqrt() * 3 / rows.max(columns)).clamp(1, LARGEST_TILE),
            tiles,
            spans,
        }
    }

    /// `framed` has the rows and the columns of its close-up.
    pub(crate) fn draw(&self, colours: &Colours, framed: Option<&[Range<usize>; 2]>) -> Drawing {
        let mut paths = BTreeMap::<String, String>::new();
        for (row, tiles) in self.tiles.chunks(self.columns).enumerate() {
            let tiles: Vec<String> = tiles.iter().map(|tile| colours.classes(tile)).collect();
            let mut column = 0;
            for run in tiles.chunk_by(|a, b| a == b) {
                let path = paths.entry(run[0].clone()).or_default();
                let _ = write!(path, "M{column} {row}h{}", run.len());
                column += run.len();
            }
        }
        let paths: String = paths
            .iter()
            .map(|(classes, path)| format!(r#"<path class="tiles {classes}" d="{path}"/>"#))
            .collect();
        let scale = self.scale;
        let width = self.columns * scale;
        let height = self.tiles.len() / self.columns * scale;
        let frame = framed.map(|part| self.frame(part)).unwrap_or_default();
        let markup = format!(
            r#"<g transform="scale({scale}) translate(0 .5)">{paths}</g><path class="border" d="M0 0h{width}v{height}H0z{frame}"/>"#
        );
        Drawing {
            width,
            height,
            markup,
        }
    }

    fn frame(&self, [rows, columns]: &[Range<usize>; 2]) -> String {
        let scaled = |cells: usize| cells * self.scale / self.stride;
        let [x, y] = [columns.start, rows.start].map(scaled);
        let [width, height] =
            [columns.len(), rows.len()].map(|side| scaled(side).max(SMALLEST_FRAME));
        format!("M{x} {y}h{width}v{height}H{x}z")
    }
}

/// One meaning, with the classes and the label of each colour that has it.
pub(crate) struct KeyRow<'k> {
    pub(crate) meaning: &'k str,
    pub(crate) samples: Vec<(String, String)>,
}

/// The colours of a picture's mosaics. All have the same bands, so one key serves them.
pub(crate) struct Colours {
    /// How many tiles have each paint.
    counts: BTreeMap<Paint, usize>,
    spans: BTreeMap<Paint, Span>,
    /// The tone whose numbers become bands.
    banded: Option<(Tone, Span)>,
    /// Whether some tile of that tone has no number.
    has_unbanded: bool,
    has_shared_tiles: bool,
}

impl Colours {
    pub(crate) fn of<'m>(mosaics: impl Iterator<Item = &'m Mosaic> + Clone) -> Self {
        let tiles = || mosaics.clone().flat_map(|mosaic| &mosaic.tiles);
        let mut counts = BTreeMap::new();
        for tile in tiles() {
            *counts.entry(Paint::of(tile)).or_insert(0) += 1;
        }
        let mut spans = BTreeMap::new();
        for (&paint, &span) in mosaics.clone().flat_map(|mosaic| &mosaic.spans) {
            widen(&mut spans, paint, span);
        }
        let banded = [Tone::Trail, Tone::Chosen]
            .into_iter()
            .filter_map(|tone| Some((tone, *spans.get(&Paint::Tone(tone))?)))
            .filter(|(_, span)| span.greatest - span.least >= LEAST_BANDED_SPAN)
            .max_by_key(|&(tone, _)| counts.get(&Paint::Tone(tone)));
        let has_unbanded = banded.is_some_and(|(tone, _)| {
            tiles().any(|tile| Paint::of(tile) == Paint::Tone(tone) && number_on(tile).is_none())
        });
        Self {
            has_shared_tiles: mosaics.clone().any(|mosaic| mosaic.stride > 1),
            counts,
            spans,
            banded,
            has_unbanded,
        }
    }

    fn classes(&self, tile: &Cell) -> String {
        match (self.banded, number_on(tile)) {
            (Some((tone, all)), Some(number)) if Paint::of(tile) == Paint::Tone(tone) => {
                let is_past = |&band: &u64| number >= band_start(all, band);
                format!("band{}", (0..BANDS).filter(is_past).count())
            }
            _ => classes(tile),
        }
    }

    /// A row for each meaning that some tile has.
    pub(crate) fn key_rows<'k>(&self, key: &'k Key) -> Vec<KeyRow<'k>> {
        let mut rows = Vec::new();
        for (tone, meaning) in &key.tones {
            let banded = self.banded.filter(|(banded, _)| banded == tone);
            if let Some((_, all)) = banded {
                let samples = (0..BANDS).map(|band| band_sample(all, band)).collect();
                rows.push(KeyRow { meaning, samples });
            }
            let is_drawn = self.counts.contains_key(&Paint::Tone(*tone));
            if is_drawn && (banded.is_none() || self.has_unbanded) {
                let samples = vec![(tone.name().to_owned(), String::new())];
                rows.push(KeyRow { meaning, samples });
            }
        }
        let samples = self.shade_samples();
        if !samples.is_empty() {
            let meaning = &key.shades;
            rows.push(KeyRow { meaning, samples });
        }
        rows
    }

    /// Shades that follow the numbers, as the days of a flood do, are labelled with them. Those that repeat are not.
    fn shade_samples(&self) -> Vec<(String, String)> {
        let shade_of = |paint: &Paint| match *paint {
            Paint::Shade(shade) => Some((shade, self.spans.get(paint).copied())),
            Paint::Tone(_) => None,
        };
        let shades: Vec<(u8, Option<Span>)> = self.counts.keys().filter_map(shade_of).collect();
        let is_rising = |pair: &[(u8, Option<Span>)]| match (pair[0].1, pair[1].1) {
            (Some(lower), Some(higher)) => lower.greatest < higher.least,
            _ => false,
        };
        let follow_the_numbers = shades.len() > 1 && shades.windows(2).all(is_rising);
        let sample = |&(shade, span): &(u8, Option<Span>)| {
            let label = span.filter(|_| follow_the_numbers).map(Span::label);
            (format!("shade{shade}"), label.unwrap_or_default())
        };
        shades.iter().map(sample).collect()
    }

    /// What a reader must know of these mosaics, if there are any.
    pub(crate) fn notes<'k>(&self, key: &'k Key) -> Vec<&'k String> {
        let mut notes = Vec::new();
        if !self.counts.is_empty() {
            notes.push(&key.on_close_ups);
        }
        if self.has_shared_tiles {
            notes.push(&key.on_shared_tiles);
        }
        notes
    }
}

/// The least number of a band, which counts from 0.
fn band_start(all: Span, band: u64) -> u64 {
    all.least + (all.greatest - all.least + 1) * band / BANDS
}

fn band_sample(all: Span, band: u64) -> (String, String) {
    let span = Span {
        least: band_start(all, band),
        greatest: band_start(all, band + 1) - 1,
    };
    (format!("band{}", band + 1), span.label())
}
