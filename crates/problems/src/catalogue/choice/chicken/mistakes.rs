//! The known ways to keep the wrong shops.

use gridwright_engine::grid::Place;

use super::model::KeepShops;
use super::{HOUSE, SHOP, Sites, places_of};
use crate::definition::{Patch, mistake};
use crate::families::choice::Chooser;
use crate::families::choice::mistakes::{end_skipped, greedy, no_undo, pick_missing};

type Model = Chooser<KeepShops>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        no_undo(),
        pick_missing(),
        mistake("shops-ranked", |model: &mut Model| {
            model.rules.candidates = most_central;
        }),
        mistake("shops-closed-greedily", |model: &mut Model| {
            model.rules.candidates = left_after_closing;
        }),
        mistake("one-absolute-value", |model: &mut Model| {
            model.rules.distance = |a, b| (a.row + a.column).abs_diff(b.row + b.column);
        }),
    ];
    all.extend(greedy());
    all.extend(end_skipped());
    all
}

fn total(houses: &[Place], shops: &[Place]) -> Option<usize> {
    let nearest = |house: &Place| shops.iter().map(|shop| shop.distance(*house)).min();
    houses.iter().map(nearest).sum()
}

/// The M shops that would be best if each stood alone.
fn most_central(city: &Sites) -> Vec<Place> {
    let houses = places_of(&city.board, HOUSE);
    let mut shops = places_of(&city.board, SHOP);
    shops.sort_by_key(|&shop| total(&houses, &[shop]));
    shops.truncate(city.picks);
    shops
}

/// Closes the shop that is missed least, until M are left.
fn left_after_closing(city: &Sites) -> Vec<Place> {
    let houses = places_of(&city.board, HOUSE);
    let mut shops = places_of(&city.board, SHOP);
    while shops.len() > city.picks {
        let without = |closed: usize| [&shops[..closed], &shops[closed + 1..]].concat();
        let others = (0..shops.len()).map(without);
        shops = others
            .min_by_key(|left| total(&houses, left))
            .unwrap_or_default();
    }
    shops
}
