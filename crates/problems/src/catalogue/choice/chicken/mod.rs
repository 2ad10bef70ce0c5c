//! Keep M shops, so that the houses' distances to their nearest shops add up to the least.
//!
//! A shop is worth only what the other kept shops leave to it, so no ranking of single shops is exact.
//! But 13 shops have at most 1,716 sets of one size, and each can be tried.

mod cases;
mod mistakes;
mod model;

use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::KeepShops;
use super::sites::{self, SITE as SHOP, Sites, Total, places_of};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::choice::{self, Best, Chooser};

texts!();

const EMPTY: u8 = b'0';
const HOUSE: u8 = b'1';

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "chicken",
    known_as: &["치킨 배달"],
    source: ("boj", 15686),
    seconds: 1,
    megabytes: 512,
    example: "5 2\n1 2 0 0 0\n1 0 0 0 2\n0 0 2 1 0\n0 0 0 0 1\n2 0 0 2 1\n",
    format: &FORMAT,
    ranges: &["N", "M"],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct Chicken;

impl Problem for Chicken {
    type Instance = Sites;
    type Solution = Best<Place>;
    type Model = Chooser<KeepShops>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> Sites {
        Sites::from_values(values)
    }

    fn values(&self, city: &Sites) -> Values<'static> {
        city.to_values(&FORMAT)
    }

    fn solve(&self, city: &Sites, _: &Control) -> Result<Best<Place>, Unsolved> {
        let shops = places_of(&city.board, SHOP);
        let houses = places_of(&city.board, HOUSE);
        let distance = |shop: usize, house: usize| shops[shop].distance(houses[house]);
        let best = sites::cheapest(&shops, city.picks, houses.len(), Total::Sum, distance);
        Ok(best)
    }

    fn answer(&self, best: &Best<Place>) -> Answer {
        best.score.into()
    }

    fn witness(&self, best: &Best<Place>) -> impl Serialize {
        witness::Cells {
            cells: json::places(&best.picks),
        }
    }

    fn verify(&self, city: &Sites, best: &Best<Place>) -> bool {
        self.model().confirms(city, best)
    }

    fn scene<'a>(&self, city: &'a Sites, best: &'a Best<Place>, lang: Lang) -> Scene<'a> {
        let board = self.model().board(city, &best.picks);
        Scene::new([board], say!(TEXTS, "kept", total = best.score).to(lang))
    }

    fn model(&self) -> Self::Model {
        Chooser::new(KeepShops::new())
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
