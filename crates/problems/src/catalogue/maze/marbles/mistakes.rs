//! How learners get the tilt, the blue marble and the limit wrong.

use gridwright_engine::grid::Direction;

use super::model::{Model, Pair, roll, tilt, within};
use super::{BLUE, HOLE, MOST_TILTS, RED};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Map, Point};
use crate::families::maze::lettered::WALL;

type Tilt = fn(&Map<'_, u8>, Pair, Direction) -> Option<Pair>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let tilting = |id, tilt: Tilt| mistake(id, move |maze: &mut Model| maze.search.step = tilt);
    let mut all = vec![
        tilting("blue-may-follow", |map, from, to| {
            let next = tilt(map, from, to);
            next.unless_lost(map)
                .or((map[next.red] == HOLE && from.red_leads(to)).then_some(next))
        }),
        tilting("blue-may-follow", |map, from, to| {
            Some(tilt(map, from, to)).filter(|next| map[next.red] == HOLE || map[next.blue] != HOLE)
        }),
        tilting("wrong-marble-back", |map, from, to| {
            from.rolled(map, to)
                .parted(map, to, !from.red_leads(to))
                .unless_lost(map)
        }),
        tilting("one-cell-shared", |map, from, to| {
            from.rolled(map, to).unless_lost(map)
        }),
        tilting("red-always-first", |map, from, to| {
            let red = roll(map, from.red, to, |cell| cell == from.blue);
            let blue = roll(map, from.blue, to, |cell| cell == red && map[red] != HOLE);
            Pair { red, blue }.unless_lost(map)
        }),
        tilting("rolls-over-the-hole", |map, from, to| {
            let [red, blue] = [from.red, from.blue].map(|marble| to_the_wall(map, marble, to));
            Pair { red, blue }
                .parted(map, to, from.red_leads(to))
                .unless_lost(map)
        }),
        tilting("start-cells-block", |map, from, to| {
            let has_a_letter = |cell| [RED, BLUE].contains(&map[cell]);
            let [red, blue] =
                [from.red, from.blue].map(|marble| roll(map, marble, to, has_a_letter));
            Pair { red, blue }
                .parted(map, to, from.red_leads(to))
                .unless_lost(map)
        }),
        mistake("nine-tilts", |maze: &mut Model| {
            maze.moves_needed = within::<{ MOST_TILTS - 1 }>
        }),
        mistake("eleven-tilts", |maze: &mut Model| {
            maze.moves_needed = within::<{ MOST_TILTS + 1 }>
        }),
        mistake("no-limit", |maze: &mut Model| {
            maze.moves_needed = within::<{ usize::MAX }>
        }),
        Model::no_minus_one(),
    ];
    all.extend(Model::in_every_order(&mistake(
        "blue-ends-the-search",
        give_up_when_blue_drops,
    )));
    all.extend(Model::one_visited_array());
    // The border of walls keeps every index within the board.
    let applies = |patch: &Patch<Model>| ["depth-first", "direction-missing"].contains(&patch.id);
    all.extend(Model::common_mistakes().into_iter().filter(applies));
    all
}

fn to_the_wall(map: &Map<'_, u8>, from: Point, direction: Direction) -> Point {
    let next = |&at: &Point| map.step(at, direction).filter(|&next| map[next] != WALL);
    std::iter::successors(Some(from), next)
        .last()
        .unwrap_or(from)
}

fn give_up_when_blue_drops(maze: &mut Model) {
    maze.search.step = |map, from, to| Some(tilt(map, from, to));
    maze.search.is_goal = |map, pair| map[pair.red] == HOLE || map[pair.blue] == HOLE;
    maze.moves_needed = |search| {
        search
            .goal?
            .unless_lost(&search.map)
            .and(within::<MOST_TILTS>(search))
    };
}
