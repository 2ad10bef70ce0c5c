//! A tiling by dominoes is a perfect matching between the two colours of a chessboard, so it needs no backtracking.

use super::setup::{Laid, Setup};
use crate::search::matching::BipartiteGraph;
use crate::{Control, Error};

pub(super) fn find(setup: &Setup, control: &Control) -> Result<Option<Vec<Laid>>, Error> {
    let (stride, open) = (setup.stride, &setup.open);
    let dark: Vec<usize> = (0..open.len())
        .filter(|&cell| open[cell] && (cell / stride + cell % stride) % 2 == 0)
        .collect();
    let mut graph = BipartiteGraph {
        starts: vec![0],
        edges: Vec::new(),
        right_vertices: open.len(),
    };
    for &cell in &dark {
        let beside = [
            cell.wrapping_sub(1),
            cell + 1,
            cell.wrapping_sub(stride),
            cell + stride,
        ];
        graph.edges.extend(
            beside
                .into_iter()
                .filter(|&next| open.get(next) == Some(&true))
                .map(|next| next as u32),
        );
        graph.starts.push(graph.edges.len() as u32);
    }
    let laid = graph.maximum_matching(control)?.filter_map(|pair| {
        let form = setup
            .forms
            .iter()
            .position(|form| form.offsets[1] == dark[pair.left].abs_diff(pair.right))?;
        Some(Laid {
            form,
            cell: dark[pair.left].min(pair.right),
        })
    });
    Ok(Some(laid.collect::<Vec<_>>())
        .filter(|laid| 2 * laid.len() == open.iter().filter(|&&is_open| is_open).count()))
}
