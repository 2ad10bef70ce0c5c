//! The known ways to get the cameras wrong.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::say;

use super::aim::{Aim, arrows, turns};
use super::model::{SEEN, TurnCameras, Watch, cameras, in_view, unseen};
use super::{EMPTY, TEXTS, WALL, is_camera};
use crate::definition::{Patch, mistake};
use crate::families::choice::Chooser;
use crate::families::choice::mistakes::{greedy, no_undo, pick_missing};

type Model = Chooser<TurnCameras>;

/// The kind that has nothing to choose, and that many programs therefore mark beforehand.
const ALL_WAYS: u8 = 5;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        no_undo(),
        pick_missing(),
        stopped_by("cameras-block", |_, cell| cell == WALL || is_camera(cell)),
        stopped_by("seen-cells-block", |_, cell| cell == WALL || cell == SEEN),
        stopped_by("only-empty-cells-pass", |_, cell| cell != EMPTY),
        stopped_by("walls-ignored", |_, _| false),
        mistake("cameras-counted", |model: &mut Model| {
            model.rules.count = |office| Some(unseen(office) + cameras(office).len());
        }),
        mistake("no-camera", |model: &mut Model| {
            model.rules.count = |office| cameras(office).first().map(|_| unseen(office));
        }),
    ];
    all.extend(kind_five_apart());
    all.extend((1..ALL_WAYS).flat_map(turn_missing));
    let wipes = mistake("undo-wipes-too-much", |model: &mut Model| model.undo = wipe);
    all.extend(from_every_turn(&wipes));
    all.extend(greedy().iter().flat_map(from_every_turn));
    all
}

fn stopped_by(id: &'static str, is_stopped: fn(u8, u8) -> bool) -> Patch<Model> {
    mistake(id, move |model: &mut Model| {
        model.rules.is_stopped = is_stopped;
    })
}

fn kind_five_apart() -> [Patch<Model>; 4] {
    const ID: &str = "kind-five-apart";
    let only = |left: fn(&Grid<u8>) -> Vec<Place>| {
        mistake(ID, move |model: &mut Model| model.rules.cameras = left)
    };
    let stops = stopped_by(ID, |kind, cell| {
        cell == WALL || kind == ALL_WAYS && is_camera(cell)
    });
    let passes = stopped_by(ID, |kind, cell| cell == WALL && kind != ALL_WAYS);
    [
        only(other_kinds).with_detail(say!(TEXTS, "five-forgotten")),
        only(not_overwritten).with_detail(say!(TEXTS, "five-overwrites")),
        stops.with_detail(say!(TEXTS, "five-stops")),
        passes.with_detail(say!(TEXTS, "five-passes")),
    ]
}

fn other_kinds(office: &Grid<u8>) -> Vec<Place> {
    let all = cameras(office).into_iter();
    all.filter(|&at| office[at] != ALL_WAYS).collect()
}

/// The cameras that are left after those of kind 5 have marked every cell in their views.
fn not_overwritten(office: &Grid<u8>) -> Vec<Place> {
    let mut left = cameras(office);
    for at in office.places().filter(|&at| office[at] == ALL_WAYS) {
        let turn = turns(ALL_WAYS)[0];
        let marked = in_view(office, Aim { at, turn }, |cell| cell == WALL);
        left.retain(|&camera| office[camera] == ALL_WAYS || !marked.contains(&camera));
    }
    left
}

fn turn_missing(kind: u8) -> impl Iterator<Item = Patch<Model>> {
    turns(kind).iter().map(move |&missing| {
        let arrows = arrows(missing);
        let forget = move |model: &mut Model| {
            model.rules.turns[usize::from(kind) - 1].retain(|&turn| turn != missing);
        };
        mistake("turn-missing", forget).with_detail(say!(TEXTS, "turn", kind, arrows))
    })
}

/// Clears all that the camera sees, whoever else sees it.
fn wipe(watch: &mut Watch, _: Watch, aim: Aim) {
    for place in in_view(&watch.office, aim, |cell| cell == WALL) {
        if watch.office[place] == SEEN {
            watch.office[place] = EMPTY;
        }
    }
}

/// A mistake whose answer depends on the order of the turns. A program turns clockwise or the other way
/// from any direction, and counts a camera's further views the same way round.
fn from_every_turn(patch: &Patch<Model>) -> Vec<Patch<Model>> {
    const ORDERS: usize = 8;
    /// For each kind, the quarters from its first view to its last, where they matter.
    const SPANS: [usize; 5] = [0, 0, 1, 2, 0];
    let in_order = |order: usize| {
        let ordered = patch.and(move |model| {
            for (turns, span) in model.rules.turns.iter_mut().zip(SPANS) {
                let mut first = order / 2;
                if order % 2 == 1 {
                    turns.reverse();
                    first += span;
                }
                let count = turns.len().max(1);
                turns.rotate_left(first % count);
            }
        });
        if order == 0 { ordered } else { ordered.rare() }
    };
    (0..ORDERS).map(in_order).collect()
}
