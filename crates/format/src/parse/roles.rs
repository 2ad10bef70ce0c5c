//! What the numbers of a description are for, as their uses show: sizes, and positions within them.
//!
//! A size gets a name for messages, is not held to the judge's limit by a tolerant reader, and is
//! cut together with what it counts.

use crate::Description;
use crate::expression::{Bounds, Expression};
use crate::item::{Ending, Extents, Id, Index, Item, Role, Shape, TableShape};

pub(super) fn assign(description: &mut Description) {
    let items = &mut description.items;
    let uses: Vec<_> = items
        .iter()
        .flat_map(|item| sizes_of(item, items))
        .collect();
    for (id, role) in uses {
        let size = &mut items[id];
        // The sides of a board come first: a list that is as long as one does not rename it.
        if matches!(size.role, None | Some(Role::Length)) {
            size.role = Some(role);
        }
    }
    for item in items.iter_mut() {
        let least = match item.role {
            None => continue,
            Some(Role::Length | Role::Cases) => 0,
            Some(_) => 1,
        };
        let any_size = Bounds::constant(least, i64::MAX);
        item.limits.tolerated.get_or_insert(any_size);
    }
    mark_indices(items, &description.top);
}

/// The numbers that measure an item.
fn sizes_of(item: &Item, items: &[Item]) -> Vec<(Id, Role)> {
    let all_as = |extent: &Expression, role| extent.names().into_iter().map(move |id| (id, role));
    match &item.shape {
        Shape::Table(TableShape { extents, .. }) | Shape::Board(extents) => {
            let roles = extents.iter().zip(axis_roles(extents));
            let uses = roles.flat_map(|(extent, role)| match extent.as_name() {
                Some(_) => all_as(extent, role),
                None => all_as(extent, Role::Length),
            });
            uses.collect()
        }
        Shape::List([.., length]) => all_as(length, Role::Length).collect(),
        Shape::Repeat(repeat) => match &repeat.ending {
            Ending::Count(count) => {
                let is_single = |&id: &Id| matches!(items[id].shape, Shape::Single);
                let is_list = repeat.body.iter().all(is_single);
                all_as(count, if is_list { Role::Length } else { Role::Cases }).collect()
            }
            Ending::Terminator(_) => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn axis_roles([_, rows, columns]: &Extents) -> [Role; 3] {
    if rows == columns {
        [Role::Layers, Role::Side, Role::Side]
    } else {
        [Role::Layers, Role::Rows, Role::Columns]
    }
}

fn mark_indices(items: &mut [Item], block: &[Id]) {
    let mut sizes = Vec::new();
    for &id in block {
        let body = items[id].body().to_vec();
        if !body.is_empty() {
            mark_indices(items, &body);
        } else if let Some((size, first)) = indexed_size(&items[id]) {
            let earlier = sizes.iter().filter(|&&other| other == size).count();
            sizes.push(size);
            items[id].index = Some(Index {
                size,
                first,
                is_column: earlier % 2 == 1,
            });
        }
    }
}

/// The size and the first position, for a value in `1..N` or `0..N-1` that is no size itself.
fn indexed_size(item: &Item) -> Option<(Id, i64)> {
    let Expression::Constant(first @ (0 | 1)) = item.limits.legal.low else {
        return None;
    };
    let (size, offset) = item.limits.legal.high.as_offset()?;
    (item.role.is_none() && offset == first - 1).then_some((size, first))
}
