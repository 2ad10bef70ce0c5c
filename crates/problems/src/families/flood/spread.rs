//! The engine's flood as a solution: its witness, the check of that, and its drawing.

use std::rc::Rc;

use gridwright_engine::Control;
use gridwright_engine::grid::{Volume, Voxel};
use gridwright_engine::spread::{self, Cell, Spread};
use gridwright_picture::{Board, Cell as Glyph, Scene, Tone};
use gridwright_text::{Lang, Message, json, say};
use serde::Serialize;

use super::TEXTS;

/// The bands of colour in which a picture shows the distances.
const SHADES: usize = 8;

#[derive(Serialize)]
struct Witness<C, P> {
    /// A shortest way from a source to the farthest cell.
    cells: Option<C>,
    /// A cell that is never reached.
    stranded: Option<P>,
}

pub(crate) fn witness(spread: &Spread, is_layered: bool) -> impl Serialize {
    let skipped = usize::from(!is_layered);
    let place =
        move |cell: Voxel| json::Array(move || <[usize; 3]>::from(cell).into_iter().skip(skipped));
    let chain = spread
        .longest
        .as_ref()
        .filter(|_| spread.stranded.is_none());
    Witness {
        cells: chain.map(|walk| json::Array(move || walk.cells().map(place))),
        stranded: spread.stranded.map(place),
    }
}

pub(crate) fn verify(board: &Volume<Cell>, spread: &Spread) -> bool {
    let chain: Vec<Voxel> = spread
        .longest
        .iter()
        .flat_map(|walk| walk.cells())
        .collect();
    let expected = |distance: usize| {
        if distance == 0 {
            Cell::Source
        } else {
            Cell::Open
        }
    };
    chain.len() == spread.days + usize::from(board.cells().contains(&Cell::Source))
        && chain
            .iter()
            .enumerate()
            .all(|(distance, &cell)| board[cell] == expected(distance))
        && chain.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
        && spread
            .stranded
            .is_none_or(|cell| board[cell] == Cell::Open && !chain.contains(&cell))
}

/// Each cell with its distance.
pub(crate) fn scene<'a>(
    board: &'a Volume<Cell>,
    spread: &'a Spread,
    is_layered: bool,
    caption: &Message,
    lang: Lang,
) -> Scene<'a> {
    let distances = Rc::new(spread::arrivals(board, &Control::new()).expect("nothing cancels it"));
    let farthest = || spread.longest.as_ref()?.cells().last();
    let focus = spread.stranded.or_else(farthest).unwrap_or_default();
    let draw_layer = |layer: usize| {
        let distances = Rc::clone(&distances);
        let glyph = move |[row, column]: [usize; 2]| {
            let cell = Voxel::new(layer, row, column);
            match distances[cell].map(|distance| distance as usize) {
                None if board[cell] == Cell::Blocked => Tone::Wall.into(),
                None => Tone::Bad.into(),
                Some(0) => Glyph::new(0, Tone::Given),
                Some(last) if last == spread.days && spread.stranded.is_none() => {
                    Glyph::new(last, Tone::Chosen)
                }
                Some(distance) => {
                    Glyph::new(distance, Tone::Plain).shaded(SHADES * distance / (spread.days + 1))
                }
            }
        };
        let title = if is_layered {
            say!(TEXTS, "layer", layer = layer + 1).to(lang)
        } else {
            String::new()
        };
        Board::new(board.rows(), board.columns(), glyph)
            .titled(title)
            .focused(focus.place())
    };
    Scene::new((0..board.layers()).map(draw_layer), caption.to(lang))
}
