//! Wake M viruses, so that every empty cell is infected soonest.
//!
//! A dormant virus is passed like an empty cell, but nobody waits for it:
//!
//! ```text
//! V 0 2 0 2      the last empty cell is infected at second 3, and that is the answer
//! ```

mod cases;
mod mistakes;
mod model;

use gridwright_engine::Control;
use gridwright_engine::grid::{Place, Volume, Voxel};
use gridwright_engine::spread::{self, Cell};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::WakeViruses;
use super::sites::{self, Sites, Total, places_of};
use super::virus::{EMPTY, VIRUS, WALL};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::choice::{self, Best, Chooser};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "lab-3",
    known_as: &["연구소 3"],
    source: ("boj", 17142),
    // The judge gives C++ a quarter of this, and slower languages more.
    seconds: 1,
    megabytes: 512,
    example: "5 2\n2 0 0 1 2\n1 1 2 1 0\n0 0 0 1 0\n0 1 1 1 0\n2 1 2 0 0\n",
    format: &FORMAT,
    ranges: &["N", "M"],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct Lab3;

/// The time of a cell that a virus cannot reach.
const NEVER: u32 = u32::MAX;

/// Viruses do not hinder each other. So one flood for each is enough, whatever is woken with it.
fn fastest(lab: &Sites, control: &Control) -> Result<Option<Best<Place>>, Unsolved> {
    let viruses = places_of(&lab.board, VIRUS);
    let empty = places_of(&lab.board, EMPTY);
    let open = lab.board.map(|&cell| match cell {
        WALL => Cell::Blocked,
        _ => Cell::Open,
    });
    let mut open = Volume::from(open);
    let mut times: Vec<Vec<u32>> = Vec::new();
    for virus in viruses.iter().copied().map(Voxel::from) {
        open[virus] = Cell::Source;
        let arrivals = spread::arrivals(&open, control)?;
        open[virus] = Cell::Open;
        let time = |&cell: &Place| arrivals[Voxel::from(cell)].unwrap_or(NEVER);
        times.push(empty.iter().map(time).collect());
    }
    let time = |virus: usize, cell: usize| times[virus][cell] as usize;
    let best = sites::cheapest(&viruses, lab.picks, empty.len(), Total::Largest, time);
    Ok((best.score < NEVER as usize).then_some(best))
}

impl Problem for Lab3 {
    type Instance = Sites;
    type Solution = Option<Best<Place>>;
    type Model = Chooser<WakeViruses>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> Sites {
        Sites::from_values(values)
    }

    fn values(&self, lab: &Sites) -> Values<'static> {
        lab.to_values(&FORMAT)
    }

    fn solve(&self, lab: &Sites, control: &Control) -> Result<Self::Solution, Unsolved> {
        fastest(lab, control)
    }

    fn answer(&self, best: &Self::Solution) -> Answer {
        Answer::or_minus_one(best.as_ref().map(|best| best.score))
    }

    fn witness(&self, best: &Self::Solution) -> impl Serialize {
        best.as_ref().map(|best| witness::Cells {
            cells: json::places(&best.picks),
        })
    }

    fn verify(&self, lab: &Sites, best: &Self::Solution) -> bool {
        best.iter().all(|best| self.model().confirms(lab, best))
    }

    fn scene<'a>(&self, lab: &'a Sites, best: &'a Self::Solution, lang: Lang) -> Scene<'a> {
        let (woken, caption) = match best {
            Some(best) => (best.picks.clone(), say!(TEXTS, "woken", time = best.score)),
            None => {
                let first = places_of(&lab.board, VIRUS)[..lab.picks].to_vec();
                (first, say!(TEXTS, "never"))
            }
        };
        Scene::new([self.model().board(lab, &woken)], caption.to(lang))
    }

    fn model(&self) -> Self::Model {
        let mut model = Chooser::new(WakeViruses::new());
        model.output = |best| best.or(Some(-1));
        model
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
