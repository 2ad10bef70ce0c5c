//! The search over cells and sets of keys, and how learners get the keys wrong.

use gridwright_engine::grid::Grid;
use gridwright_picture::{Cell, Tone};
use gridwright_text::Argument;

use super::{EXIT, KEY_SETS, START, key_on, lock_on};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{BreadthFirst, Entry, Map, Point, State, Step};
use crate::families::maze::lettered::{self, WALL};
use crate::families::maze::{Maze, Shown};

pub(super) type Model = Maze<Grid<u8>, Holder, Step>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Holder {
    at: Point,
    keys: usize,
}

impl State for Holder {
    const PLANES: usize = KEY_SETS;

    fn entry(self) -> Entry {
        Entry {
            cell: self.at,
            plane: self.keys,
        }
    }
}

impl Shown<u8> for Holder {
    /// A digit would run into the distance that is written beside it.
    fn tile(symbol: u8) -> Cell {
        match symbol {
            START => lettered::tile(b'@'),
            EXIT => lettered::tile(b'>'),
            b'A'..=b'F' => Cell::new(char::from(symbol), Tone::Faint),
            _ => lettered::tile(symbol),
        }
    }

    fn plane_name(keys: usize) -> Argument {
        letters(keys).into()
    }
}

/// A set of keys as the texts take it.
pub(super) fn letters(keys: usize) -> String {
    let held = (b'a'..=b'f').filter(|&key| keys & key_on(key) != 0);
    match keys {
        0 => "none".into(),
        _ => held.map(char::from).collect(),
    }
}

/// A step, in which `update` gives the keys held from those before and the cell's symbol.
fn step_with(
    map: &Map<'_, u8>,
    from: Holder,
    step: Step,
    update: fn(usize, u8) -> usize,
) -> Option<Holder> {
    let at = map.step(from.at, step)?;
    let is_open = map[at] != WALL && lock_on(map[at]) & !from.keys == 0;
    let keys = update(from.keys, map[at]);
    is_open.then_some(Holder { at, keys })
}

fn step(map: &Map<'_, u8>, from: Holder, step: Step) -> Option<Holder> {
    step_with(map, from, step, |keys, symbol| keys | key_on(symbol))
}

pub(super) fn model() -> Model {
    let start = |map: &Map<'_, u8>| Holder {
        at: map.all(START).next().unwrap_or_default(),
        keys: 0,
    };
    let search = BreadthFirst::new(Step::flat(), step, |map, holder| map[holder.at] == EXIT);
    Maze::new(start, search)
}

pub(super) fn mistakes() -> Vec<Patch<Model>> {
    let stepping = |id, step: fn(&Map<'_, u8>, Holder, Step) -> Option<Holder>| {
        mistake(id, move |maze: &mut Model| maze.search.step = step)
    };
    let mut all = Model::one_visited_array();
    all.extend(shared_keys());
    all.extend([
        stepping("key-added", |map, from, by| {
            step_with(map, from, by, |keys, symbol| {
                (keys + key_on(symbol)) % KEY_SETS
            })
        }),
        stepping("key-toggled", |map, from, by| {
            step_with(map, from, by, |keys, symbol| keys ^ key_on(symbol))
        }),
        stepping("key-used-up", |map, from, by| {
            step_with(map, from, by, |keys, symbol| {
                (keys | key_on(symbol)) & !lock_on(symbol)
            })
        }),
        stepping("start-closed", |map, from, by| {
            step(map, from, by).filter(|next| map[next.at] != START)
        }),
        mistake("one-exit", |maze: &mut Model| {
            maze.search.is_goal =
                |map, Holder { at, .. }| map[at] == EXIT && map.all(EXIT).next() == Some(at);
        }),
        mistake("one-exit", |maze: &mut Model| {
            maze.search.is_goal =
                |map, Holder { at, .. }| map[at] == EXIT && map.all(EXIT).last() == Some(at);
        }),
        Model::no_minus_one(),
        Model::cells_counted(),
    ]);
    all.extend(Model::common_mistakes());
    all
}

/// A key that one move finds stays in the variable: for the other moves from that cell, or for the whole search.
fn shared_keys() -> Vec<Patch<Model>> {
    fn with_keys_of(state: Holder, other: Holder) -> Holder {
        let keys = state.keys | other.keys;
        Holder { keys, ..state }
    }
    let among_neighbours = mistake("key-leaks", |maze: &mut Model| {
        maze.search.after_move = with_keys_of;
    });
    let among_all = mistake("keys-shared", |maze: &mut Model| {
        maze.search.after_move = with_keys_of;
        maze.search.after_take = with_keys_of;
    });
    [among_neighbours, among_all]
        .iter()
        .flat_map(Model::in_every_order)
        .collect()
}
