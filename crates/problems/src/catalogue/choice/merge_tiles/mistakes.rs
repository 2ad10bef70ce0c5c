//! The known ways to get the moves wrong.

use gridwright_engine::grid::Direction;
use gridwright_text::say;

use super::model::{Slide, SlideTiles, Tile, slide};
use super::{EMPTY, TEXTS};
use crate::boards::direction_name;
use crate::definition::{Patch, mistake};
use crate::families::choice::Chooser;
use crate::families::choice::mistakes::{no_undo, pick_extra, pick_missing};
use crate::families::directions::{direction_missing, in_every_order};

type Model = Chooser<SlideTiles>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let wrong_slides: [(&str, Slide); 5] = [
        ("merges-twice", merging_on),
        ("merges-twice", merging_back),
        ("paired-from-the-far-side", paired_from_the_far_side),
        ("gaps-not-closed", merging_before_sliding),
        ("merges-across-a-tile", merging_across_tiles),
    ];
    let mut all = Vec::new();
    for (id, slide) in wrong_slides {
        all.extend(sliding(id, slide));
    }
    all.push(pick_missing());
    all.push(pick_extra());
    all.push(mistake("merged-tiles-only", |model: &mut Model| {
        model.rules.largest = |game| game.largest_merged;
    }));
    all.extend(in_every_order(&no_undo(), directions));
    all.extend(direction_missing(directions));
    all
}

fn directions(model: &mut Model) -> &mut Vec<Direction> {
    &mut model.rules.directions
}

/// The wrong slide in every direction. More rarely it is in one, or in the two whose loops run backwards.
fn sliding(id: &'static str, slide: Slide) -> Vec<Patch<Model>> {
    let only = |wrong: Vec<Direction>| {
        mistake(id, move |model: &mut Model| {
            for &direction in &wrong {
                model.rules.slides[direction as usize] = slide;
            }
        })
    };
    let backwards = only(vec![Direction::Right, Direction::Down]);
    let mut all = vec![
        only(Direction::ALL.into()).with_detail(say!(TEXTS, "in-any-move")),
        backwards.with_detail(say!(TEXTS, "in-two-moves")).rare(),
    ];
    for direction in Direction::ALL {
        let detail = say!(TEXTS, "in-one-move", direction = direction_name(direction));
        all.push(only(vec![direction]).with_detail(detail).rare());
    }
    all
}

fn without_gaps(line: &[i64]) -> impl Iterator<Item = i64> {
    line.iter().copied().filter(|&value| value != EMPTY)
}

/// A merged tile takes in the next one too: `2 2 4` gives `8`.
fn merging_on(line: &[i64]) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    for value in without_gaps(line) {
        match tiles.last_mut() {
            Some(last) if last.value == value => last.merge(),
            _ => tiles.push(Tile::plain(value)),
        }
    }
    tiles
}

/// A merged tile slides on into the one before it as well: `4 2 2` gives `8`.
fn merging_back(line: &[i64]) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    for mut tile in without_gaps(line).map(Tile::plain) {
        while tiles.pop_if(|last| last.value == tile.value).is_some() {
            tile.merge();
        }
        tiles.push(tile);
    }
    tiles
}

/// `2 2 2` gives `2 4`.
fn paired_from_the_far_side(line: &[i64]) -> Vec<Tile> {
    let reversed: Vec<i64> = line.iter().rev().copied().collect();
    slide(&reversed).into_iter().rev().collect()
}

/// `2 0 2` gives `2 2`.
fn merging_before_sliding(line: &[i64]) -> Vec<Tile> {
    line.split(|&value| value == EMPTY)
        .flat_map(slide)
        .collect()
}

/// `2 4 2` gives `4 4`.
fn merging_across_tiles(line: &[i64]) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    for value in without_gaps(line) {
        let is_partner = |tile: &&mut Tile| tile.value == value && !tile.is_merged;
        match tiles.iter_mut().find(is_partner) {
            Some(partner) => partner.merge(),
            None => tiles.push(Tile::plain(value)),
        }
    }
    tiles
}
