//! The known ways to get the bridge wrong.

use gridwright_engine::grid::{Grid, Place};

use super::model::{Bridging, Meeting};
use crate::definition::{Patch, mistake};
use crate::families::directions::{direction_missing, in_every_order};
use crate::families::regions::mistakes::corners_join;

fn counting(id: &'static str, counted: fn(u32) -> u32) -> Patch<Bridging> {
    mistake(id, move |model: &mut Bridging| model.counted = counted)
}

/// Which meeting is the first depends on the order of the land in the queue, and of the directions.
fn first_meeting() -> Vec<Patch<Bridging>> {
    let by_rows = mistake("first-meeting", |model: &mut Bridging| {
        model.choose = |_, meetings| meetings.first().map(Meeting::length);
    });
    let by_islands = by_rows.and(|model| model.waves = |islands| vec![islands.concat()]);
    let in_order = |patch: &Patch<Bridging>| in_every_order(patch, |model| &mut model.search.moves);
    let with_one_table = |patch: Patch<Bridging>| {
        patch.and(|model| {
            model
                .fill
                .search
                .moves
                .sort_by_key(|step| model.search.moves.iter().position(|own| own == step))
        })
    };
    [by_rows, by_islands]
        .iter()
        .flat_map(in_order)
        .map(with_one_table)
        .collect()
}

/// The shortest gap within one row or one column.
fn straight(land: &Grid<Option<usize>>, _: &[Meeting]) -> Option<u32> {
    let gap_from = |from: Place, (down, right): (isize, isize)| {
        let own = land[from]?;
        let line = (1..).map_while(|far| land.get(from.offset(far * down, far * right)?));
        let (island, gap) = line.zip(0..).find_map(|(&cell, gap)| Some((cell?, gap)))?;
        (island != own).then_some(gap)
    };
    let gaps = land
        .places()
        .flat_map(|from| [(0, 1), (1, 0)].map(|way| gap_from(from, way)));
    gaps.flatten().min()
}

pub(super) fn all() -> Vec<Patch<Bridging>> {
    let mut all = vec![
        counting("steps-counted", |length| length + 1),
        // The two halves of a bridge are taken to be equally long, or to share their last cell.
        counting("odd-and-even", |length| length.next_multiple_of(2)),
        counting("odd-and-even", |length| length / 2 * 2),
        counting("odd-and-even", |length| length | 1),
        counting("odd-and-even", |length| length.saturating_sub(1) | 1),
        mistake("same-island", |model: &mut Bridging| {
            model.told_apart = |islands| islands.concat().chunks(1).map(Vec::from).collect();
        }),
        corners_join().within(|model: &mut Bridging| &mut model.fill),
        mistake("straight-only", |model: &mut Bridging| {
            model.choose = straight
        }),
        mistake("first-island-only", |model: &mut Bridging| {
            model.choose = |_, meetings| {
                let own = meetings
                    .iter()
                    .filter(|meeting| meeting.owners.contains(&1));
                own.map(Meeting::length).min()
            };
        }),
        mistake("marks-kept", |model: &mut Bridging| {
            model.waves = |islands| islands
        }),
    ];
    all.extend(first_meeting());
    // One table of directions serves both searches.
    let in_both = |patch: Patch<Bridging>| {
        patch.and(|model| model.fill.search.moves.clone_from(&model.search.moves))
    };
    let missing = direction_missing(|model: &mut Bridging| &mut model.search.moves);
    all.extend(missing.into_iter().map(in_both));
    all
}
