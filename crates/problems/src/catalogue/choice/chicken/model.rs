//! Every set of M shops. Keeping a shop lowers the distance of each house to which it is the nearest so far.

use gridwright_engine::grid::Place;
use gridwright_picture::{Cell, Tone};

use super::{HOUSE, SHOP, Sites, places_of};
use crate::definition::Budget;
use crate::families::choice::replay::Drawn;
use crate::families::choice::{Goal, Menu, Rules, Score};

pub(crate) struct KeepShops {
    /// The shops that may be kept.
    pub(super) candidates: fn(&Sites) -> Vec<Place>,
    pub(super) distance: fn(Place, Place) -> usize,
}

impl KeepShops {
    pub(super) fn new() -> Self {
        Self {
            candidates: |city| places_of(&city.board, SHOP),
            distance: Place::distance,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Deliveries {
    kept: Vec<Place>,
    /// In reading order, each with the distance to its nearest kept shop.
    houses: Vec<(Place, Option<usize>)>,
}

impl Rules for KeepShops {
    type Instance = Sites;
    type Pick = Place;
    type State = Deliveries;

    const GOAL: Goal = Goal::Least;

    fn menu(&self, city: &Sites) -> Menu<Place> {
        Menu::set(city.picks, (self.candidates)(city))
    }

    fn start(&self, city: &Sites) -> Deliveries {
        let houses = places_of(&city.board, HOUSE).into_iter();
        Deliveries {
            kept: Vec::new(),
            houses: houses.map(|house| (house, None)).collect(),
        }
    }

    fn apply(&self, state: &mut Deliveries, shop: Place) {
        if !state.kept.contains(&shop) {
            state.kept.push(shop);
        }
        for (house, nearest) in &mut state.houses {
            let distance = (self.distance)(*house, shop);
            *nearest = Some(nearest.map_or(distance, |known| known.min(distance)));
        }
    }

    fn score(&self, state: &mut Deliveries, _: &mut Budget) -> Score {
        let total: Option<usize> = state.houses.iter().map(|&(_, nearest)| nearest).sum();
        Ok(total.map(|total| total as i64))
    }
}

impl Drawn for KeepShops {
    fn sides(city: &Sites) -> (usize, usize) {
        (city.board.rows(), city.board.columns())
    }

    fn cell(city: &Sites, state: &Deliveries, place: Place) -> Cell {
        match city.board[place] {
            SHOP if state.kept.contains(&place) => Cell::new("S", Tone::Chosen),
            SHOP => Cell::new("s", Tone::Faint),
            HOUSE => {
                let position = state.houses.partition_point(|&(house, _)| house < place);
                match state.houses[position] {
                    (_, Some(nearest)) => Cell::new(nearest, Tone::Trail),
                    (_, None) => Cell::new("?", Tone::Trail),
                }
            }
            _ => Tone::Plain.into(),
        }
    }
}
