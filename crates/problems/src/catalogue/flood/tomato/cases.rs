use super::textbook::{CHANGE_LAYERS, LAYERS_ARE_APART, RULES};
use super::{EMPTY, RIPE, Slot, TEXTS, Tomato, UNRIPE, Volume, Voxel, random_box, volume_of};
use crate::catalogue::prelude::*;

/// Layers, rows and columns.
type Sides = [usize; 3];

fn filled([layers, rows, columns]: Sides, slot: impl FnMut(Voxel) -> Slot) -> Volume<Slot> {
    let voxels = volume_of(rows, columns, vec![EMPTY; layers * rows * columns]).voxels();
    volume_of(rows, columns, voxels.map(slot).collect())
}

fn corner(sides: Sides, index: usize) -> Voxel {
    let [layer, row, column] = [0, 1, 2].map(|axis| (sides[axis] - 1) * (index >> (2 - axis) & 1));
    Voxel::new(layer, row, column)
}

/// One corridor that runs to and fro through every other row of every other layer.
fn snake([layers, rows, columns]: Sides) -> Volume<Slot> {
    let last_row = (rows - 1) / 2 * 2;
    let far_end = Place::new(last_row, if last_row % 4 == 0 { columns - 1 } else { 0 });
    filled([layers, rows, columns], |cell| {
        let is_open = match (cell.layer % 4, cell.row % 4) {
            (1, _) => cell.place() == far_end,
            (3, _) => cell.place() == Place::new(0, 0),
            _ if cell.row > last_row => false,
            (_, 1) => cell.column == columns - 1,
            (_, 3) => cell.column == 0,
            _ => true,
        };
        if cell == Voxel::default() {
            RIPE
        } else if is_open {
            UNRIPE
        } else {
            EMPTY
        }
    })
}

impl Tomato {
    fn full_sides(&self) -> Sides {
        [
            *self.layers().end(),
            *self.sides().end(),
            *self.sides().end(),
        ]
    }

    fn small_sides(&self, rng: &mut Rng, most: usize) -> Sides {
        [
            if self.is_layered {
                rng.within(2..=most.min(4))
            } else {
                1
            },
            rng.within(2..=most),
            rng.within(2..=most),
        ]
    }

    fn winding(&self, rng: &mut Rng, index: usize) -> Volume<Slot> {
        let sides = self.small_sides(rng, 4 + index / 4);
        let start = Voxel::new(
            rng.below(sides[0]),
            rng.below(sides[1]),
            rng.below(sides[2]),
        );
        let cells = long_corridor(rng, sides, start);
        filled(sides, |cell| {
            if cell == start {
                RIPE
            } else if cells.contains(&cell) {
                UNRIPE
            } else {
                EMPTY
            }
        })
    }

    /// One unripe tomato in a corner, with nothing beside it.
    fn stranded(sides: Sides, index: usize) -> Volume<Slot> {
        filled(sides, |cell| {
            [UNRIPE, EMPTY, RIPE][cell.distance(corner(sides, index)).min(2)]
        })
    }

    fn one_source(sides: Sides, index: usize) -> Volume<Slot> {
        filled(sides, |cell| {
            if cell == corner(sides, index) {
                RIPE
            } else {
                UNRIPE
            }
        })
    }

    /// Every mix of ripe, unripe and empty on 2×2 cells, but for all empty.
    fn tiny(&self, rng: &mut Rng, index: usize) -> Volume<Slot> {
        let cells = (0..4)
            .map(|cell| [RIPE, UNRIPE, EMPTY][index / 3usize.pow(cell) % 3])
            .collect();
        // With layers, the four cells may also stand upright, beside empty ones.
        let flat = volume_of(2, 2, cells);
        match if self.is_layered { rng.below(3) } else { 0 } {
            0 => flat,
            1 => filled([2; 3], |cell| {
                if cell.row == 0 {
                    flat[Voxel::new(0, cell.layer, cell.column)]
                } else {
                    EMPTY
                }
            }),
            _ => filled([2; 3], |cell| {
                if cell.column == 0 {
                    flat[Voxel::new(0, cell.layer, cell.row)]
                } else {
                    EMPTY
                }
            }),
        }
    }
}

impl Testing for Tomato {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 80, Self::tiny),
            small("corners", 16, |problem, rng, index| {
                Self::one_source(problem.small_sides(rng, 5), index)
            }),
            small("stranded", 16, |problem, rng, index| {
                Self::stranded(problem.small_sides(rng, 5), index)
            }),
            small("winding", 24, Self::winding),
            small("many-sources", 30, |problem, rng, index| {
                let sides = problem.small_sides(rng, 9);
                random_box(rng, sides, 10 * (index % 3), 2 + index / 5)
            }),
            small("random", 100, |problem, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("thin", 6, |problem, _, index| {
                let mut sides = [1, 2, 2];
                sides[index / 2] = problem.full_sides()[index / 2];
                Self::one_source(sides, 7 * (index % 2))
            }),
            small("snake", 2, |problem, _, index| {
                snake([problem.full_sides()[0].min(3), 25 + 8 * index, 30])
            }),
            large("long-snake", 1, |problem, _, _| snake(problem.full_sides())),
            large("largest", 4, |problem, rng, index| match index {
                0 => Self::one_source(problem.full_sides(), 7),
                1 => Self::stranded(problem.full_sides(), 7),
                2 => filled(problem.full_sides(), |_| {
                    if rng.chance(40) { RIPE } else { UNRIPE }
                }),
                _ => problem.largest(rng),
            }),
        ]
    }

    fn simpler<'a>(
        &self,
        tomatoes: &'a Volume<Slot>,
    ) -> impl Iterator<Item = Candidate<'a, Volume<Slot>>> + Send {
        let (rows, columns) = (tomatoes.rows(), tomatoes.columns());
        let smaller = box_cuts([tomatoes.layers(), rows, columns], [1, 2, 2]).map(move |cut| {
            candidate(move || {
                volume_of(
                    rows - cut[1].len(),
                    columns - cut[2].len(),
                    without(tomatoes.cells(), [rows, columns], &cut),
                )
            })
        });
        let plainer = |_, slot| {
            [UNRIPE, EMPTY]
                .into_iter()
                .take_while(|&plainer| plainer != slot)
                .collect()
        };
        smaller.chain(converted(
            plainer_cells(tomatoes.cells(), plainer),
            move |cells| volume_of(rows, columns, cells),
        ))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES
            .iter()
            .copied()
            .filter(|rule| self.is_layered || ![&CHANGE_LAYERS, &LAYERS_ARE_APART].contains(rule))
            .collect()
    }

    fn violated_constraint(&self, tomatoes: &Volume<Slot>) -> Option<Message> {
        tomatoes
            .cells()
            .iter()
            .all(|&slot| slot == EMPTY)
            .then(|| say!(TEXTS, "promised-tomato"))
    }
}
