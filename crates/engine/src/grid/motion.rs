use std::collections::BTreeSet;

use super::Voxel;

/// One of the 48 ways to turn or mirror a box: its axes change places, and some are reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Motion {
    /// For each axis of the image, the axis that it comes from.
    sources: [usize; 3],
    is_reversed: [bool; 3],
}

impl Motion {
    /// All of them, the identity first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let orders = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        orders.into_iter().flat_map(|sources| {
            (0..8).map(move |bits| Self {
                sources,
                is_reversed: [4, 2, 1].map(|bit| bits & bit != 0),
            })
        })
    }

    /// The groups that one or two of these motions generate, the largest first. The identity alone is left out.
    pub(crate) fn groups(motions: &[Self]) -> Vec<Vec<Self>> {
        let mut groups = BTreeSet::new();
        for (index, &one) in motions.iter().enumerate() {
            groups.extend(motions[index..].iter().map(|&other| one.group_with(other)));
        }
        let mut groups = Vec::from_iter(groups);
        groups.retain(|group| group.len() > 1);
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    /// All that comes of doing this motion and the other, any number of times in any order.
    fn group_with(self, other: Self) -> Vec<Self> {
        let (mut group, mut done) = (vec![self], 0);
        while let Some(&known) = group.get(done) {
            for next in [known.then(self), known.then(other)] {
                if !group.contains(&next) {
                    group.push(next);
                }
            }
            done += 1;
        }
        group.sort_unstable();
        group
    }

    /// This motion, and then the next.
    fn then(self, next: Self) -> Self {
        let is_reversed =
            |axis: usize| next.is_reversed[axis] ^ self.is_reversed[next.sources[axis]];
        Self {
            sources: next.sides(self.sources),
            is_reversed: std::array::from_fn(is_reversed),
        }
    }

    /// Whether a hand can do it. Each swap of two axes is a mirror, as is each reversal, and two mirrors make a turn.
    pub(crate) fn is_turn(self) -> bool {
        let [first, second, third] = self.sources;
        let swaps = [first > second, first > third, second > third];
        let mirrors = swaps.iter().chain(&self.is_reversed);
        mirrors.filter(|&&is_mirror| is_mirror).count() % 2 == 0
    }

    /// Whether layers stay layers, perhaps upside down.
    pub(crate) fn keeps_level(self) -> bool {
        self.sources[0] == 0
    }

    /// Whether each layer stays where it is.
    pub(crate) fn keeps_upright(self) -> bool {
        self.keeps_axis(0)
    }

    /// Whether each cell keeps its place along this axis.
    pub(crate) fn keeps_axis(self, axis: usize) -> bool {
        self.sources[axis] == axis && !self.is_reversed[axis]
    }

    /// The sides of a box's image.
    pub(crate) fn sides(self, sides: [usize; 3]) -> [usize; 3] {
        self.sources.map(|source| sides[source])
    }

    /// Where a cell of a box with these sides goes.
    pub(crate) fn apply(self, cell: Voxel, sides: [usize; 3]) -> Voxel {
        let from: [usize; 3] = cell.into();
        let [layer, row, column] = std::array::from_fn(|axis| {
            let source = self.sources[axis];
            if self.is_reversed[axis] {
                sides[source] - 1 - from[source]
            } else {
                from[source]
            }
        });
        Voxel::new(layer, row, column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_motions_in_turn_are_one() {
        let (cell, sides) = (Voxel::new(1, 2, 3), [9, 10, 11]);
        for one in Motion::all() {
            for next in Motion::all() {
                let image = next.apply(one.apply(cell, sides), one.sides(sides));
                assert_eq!(one.then(next).apply(cell, sides), image);
            }
        }
    }

    #[test]
    fn a_square_has_nine_groups() {
        let motions = Vec::from_iter(Motion::all().filter(|motion| motion.keeps_upright()));
        let sizes = Vec::from_iter(Motion::groups(&motions).iter().map(Vec::len));
        assert_eq!(sizes, [8, 4, 4, 4, 2, 2, 2, 2, 2]);
    }
}
