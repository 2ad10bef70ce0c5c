//! How learners get the wall wrong, besides what goes wrong in any maze.

use super::model::{Model, Walker};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::mistakes::{aliased, one_row};
use crate::families::breadth_first::{Entry, Map, Point, State, Step};
use crate::families::directions::right_and_down_only;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = Model::mistakes_in_the_answer();
    all.extend(Model::one_visited_array());
    all.extend([
        mistake("many-walls", |maze: &mut Model| {
            maze.search.step = through_any_wall
        }),
        mistake("never-breaks", |maze: &mut Model| {
            maze.search.step = through_no_wall
        }),
        mistake("must-break", |maze: &mut Model| {
            maze.search.is_goal = |walls, walker| walker.at == walls.last() && walker.has_broken;
        }),
        mistake("one-distance-table", share_one_distance_table),
        mistake("minimum-with-unreached", take_the_lesser_of_both),
        right_and_down_only(|maze: &mut Model| &mut maze.search.moves),
    ]);

    all.extend(Model::common_mistakes());
    // Many programs break a wall without a look at the visited array, which shows once its lists are shared.
    for patch in Model::in_search([one_row, one_column].into_iter().flat_map(aliased)) {
        all.push(patch.and(enter_walls_unchecked).rare());
    }
    all.extend(Model::in_search(
        aliased(one_column).into_iter().map(Patch::rare),
    ));
    all
}

/// The marks tell the two states of a cell apart, but the later one overwrites the distance of the earlier.
/// That happens only after the earlier has left the queue, so it shows if the search goes on past the goal.
fn share_one_distance_table(maze: &mut Model) {
    maze.search.indexing.distance_at = |entry| entry.cell.entry();
    maze.search.is_goal = |_, _| false;
    maze.moves_needed = |search| search.distance_to(search.map.last()).map(i64::from);
}

fn through_any_wall(walls: &Map<'_, bool>, from: Walker, step: Step) -> Option<Walker> {
    let at = walls.step(from.at, step)?;
    Some(Walker {
        at,
        has_broken: from.has_broken || walls[at],
    })
}

fn through_no_wall(walls: &Map<'_, bool>, from: Walker, step: Step) -> Option<Walker> {
    through_any_wall(walls, from, step).filter(|next| !walls[next.at])
}

/// A length that was never set is the lesser one, and stands for no way.
fn take_the_lesser_of_both(maze: &mut Model) {
    maze.search.is_goal = |_, _| false;
    maze.moves_needed = |search| {
        let cell = search.map.last();
        let [whole, broken] = [0, 1].map(|plane| search.tables.distance(Entry { cell, plane }));
        whole.min(broken).map(i64::from)
    };
}

/// After `[[0, 0]] * M`, every cell of a row is its first.
fn one_column(entry: Entry) -> Entry {
    Entry {
        cell: Point {
            column: 0,
            ..entry.cell
        },
        ..entry
    }
}

fn enter_walls_unchecked(maze: &mut Model) {
    maze.search.is_new =
        |tables, walls, walker| walls[walker.at] || !tables.is_visited(tables.entry_of(walker));
}
