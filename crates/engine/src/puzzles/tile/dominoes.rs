//! A tiling by dominoes is a perfect matching between the two colours of a chessboard, so it needs no backtracking.

use super::layout::{Laid, Layout};
use crate::search::matching::BipartiteGraph;
use crate::{Control, Error};

/// Whether dominoes are the only pieces.
pub(super) fn takes(layout: &Layout) -> bool {
    layout.is_connected
        && layout.kinds.len() == 1 + usize::from(layout.has_gaps())
        && layout.kinds[0].size() == 2
}

/// As many dominoes as fit and are there, if they leave no more cells than there are gaps.
pub(super) fn find(layout: &Layout, control: &Control) -> Result<Option<Vec<Laid>>, Error> {
    let is_dark = |&cell: &usize| {
        layout
            .voxel(cell)
            .distance(Default::default())
            .is_multiple_of(2)
    };
    let (dark, light): (Vec<usize>, Vec<usize>) = layout.open_cells().partition(is_dark);
    let mut vertices = vec![0u32; layout.open.len()];
    for (&cell, vertex) in light.iter().zip(0..) {
        vertices[cell] = vertex;
    }
    let neighbours = dark.iter().map(|&cell| {
        let beside = layout.beside(cell, &layout.open);
        beside.map(|next| vertices[next] as usize)
    });
    let graph = BipartiteGraph::new(light.len(), neighbours)?;
    let laid = graph.maximum_matching(control)?.filter_map(|pair| {
        let step = dark[pair.left].abs_diff(light[pair.right]);
        Some(Laid {
            form: layout
                .forms
                .iter()
                .position(|form| form.offsets == [0, step])?,
            cell: dark[pair.left].min(light[pair.right]),
        })
    });
    let laid: Vec<Laid> = laid.take(layout.kinds[0].supply).collect();
    let gaps = layout.kinds.get(1).map_or(0, |gaps| gaps.supply);
    Ok((layout.area - 2 * laid.len() <= gaps).then_some(laid))
}
