//! Random corridors, for generators that need every direction of a search to matter.

use gridwright_engine::grid::Voxel;

use super::Rng;

/// The cells of a box with these sides that share a side with `cell`.
fn neighbours(cell: Voxel, sides: [usize; 3]) -> impl Iterator<Item = Voxel> {
    (0..6).filter_map(move |step| {
        let (mut next, axis) = (<[usize; 3]>::from(cell), step / 2);
        next[axis] = next[axis]
            .checked_add_signed([1, -1][step % 2])
            .filter(|&at| at < sides[axis])?;
        Some(Voxel::new(next[0], next[1], next[2]))
    })
}

/// A random walk from `start` that never touches itself, so it has no shortcut. It goes on until it is stuck.
pub(crate) fn corridor(rng: &mut Rng, sides: [usize; 3], start: Voxel) -> Vec<Voxel> {
    let mut cells = vec![start];
    while let [earlier @ .., last] = &cells[..] {
        let free: Vec<Voxel> = neighbours(*last, sides)
            .filter(|next| earlier.iter().all(|cell| cell.distance(*next) > 1))
            .collect();
        if free.is_empty() {
            break;
        }
        cells.push(rng.pick(&free));
    }
    cells
}

/// The longest of several corridors.
pub(crate) fn long_corridor(rng: &mut Rng, sides: [usize; 3], start: Voxel) -> Vec<Voxel> {
    (0..12)
        .map(|_| corridor(rng, sides, start))
        .max_by_key(Vec::len)
        .unwrap_or_default()
}
