use super::textbook::{
    self, CHECK_THE_SWEEP, EITHER_WAY_AT_THE_GOAL, EVERY_MOVE, MARK_POSES, Move, Pose, RULES,
    stands,
};
use super::{Robot, SIDE, START, TEXTS, goal};
use crate::catalogue::prelude::*;

const FULL: usize = *SIDE.end();

fn seconds(open: &Grid<bool>, mistake: Option<Mistake>) -> Option<usize> {
    textbook::solve(open, &mut Run::new(mistake, u64::MAX))
        .ok()
        .flatten()
}

/// Flips cells at random while the route gets no shorter, so that it winds more and more.
fn winding(rng: &mut Rng, side: usize) -> Grid<bool> {
    let (mut open, mut longest) = (rng.grid(side, side, |_, _| true), 0);
    for _ in 0..200 {
        let place = Place::new(rng.below(side), rng.below(side));
        open[place] = !open[place] || START.contains(&place);
        match seconds(&open, None).filter(|&length| length >= longest) {
            Some(length) => longest = length,
            None => open[place] = !open[place],
        }
    }
    open
}

/// Walls everywhere but along a random run of moves, which has the mistake's move and ends at the goal.
fn carved(rng: &mut Rng, side: usize, wanted: Option<Move>) -> Grid<bool> {
    let open = rng.grid(side, side, |_, _| true);
    let (mut carved, mut pose) = (
        rng.grid(side, side, |_, place| START.contains(&place)),
        START,
    );
    let mut near_borders = || {
        let any = rng.below(side);
        rng.pick(&[0, side - 1, any, any])
    };
    let stops = [0; 3].map(|_| Place::new(near_borders(), near_borders()));
    for (leg, stop) in stops.into_iter().chain([goal(&open)]).enumerate() {
        let mut due = wanted.filter(|_| leg == 2);
        while !pose.contains(&stop) {
            let distance = |pose: Pose| pose[0].distance(stop) + pose[1].distance(stop);
            let forced = due.take_if(|action| action.stands == stands(pose));
            let action = forced.or(Move::numbered(8 * usize::from(stands(pose)) + rng.below(8)));
            let next = action.and_then(|action| action.after(&open, pose, true));
            if let Some(next) =
                next.filter(|&next| forced.is_some() || distance(next) < distance(pose))
            {
                let cells = [pose, next].concat();
                cells
                    .iter()
                    .flat_map(|a| cells.iter().map(|b| (a.row, b.column)))
                    .for_each(|cell| carved[cell] = true);
                pose = next;
            }
        }
    }
    carved
}

/// A board that needs the turn, with the cell that it sweeps walled, and others opened until there is a way round.
fn with_turn_blocked(rng: &mut Rng, turn: Move, careless: Mistake) -> Grid<bool> {
    let number = (0..16)
        .position(|number| Move::numbered(number) == Some(turn))
        .unwrap_or(0);
    let mut open = decided_by(rng, EVERY_MOVE.broken(number));
    let cells = rng.shuffled(open.places().skip(START.len()));
    for &cell in &cells {
        let was_open = std::mem::replace(&mut open[cell], false);
        if was_open && seconds(&open, Some(careless)).is_none() {
            open[cell] = true;
        }
    }
    for cell in cells {
        let was_open = std::mem::replace(&mut open[cell], true);
        match seconds(&open, None).filter(|_| !was_open) {
            Some(right) if seconds(&open, Some(careless)) < Some(right) => break,
            Some(_) => open[cell] = false,
            None => {}
        }
    }
    open
}

/// A small board on which the mistake changes the answer, with every cell walled that can be.
fn decided_by(rng: &mut Rng, mistake: Mistake) -> Grid<bool> {
    let is_decided = |open: &Grid<bool>| {
        seconds(open, None).is_some_and(|right| seconds(open, Some(mistake)) != Some(right))
    };
    let mut open = loop {
        let side = rng.within(5..=9);
        let open = match Move::spoilt_by(mistake) {
            Some(turn) if mistake.breaks(&CHECK_THE_SWEEP) => with_turn_blocked(rng, turn, mistake),
            wanted => carved(rng, side, wanted),
        };
        if is_decided(&open) {
            break open;
        }
    };
    for place in rng.shuffled(open.places().skip(START.len())) {
        let was_open = std::mem::replace(&mut open[place], false);
        if was_open && !is_decided(&open) {
            open[place] = was_open;
        }
    }
    open
}

/// Tight routes along the borders, where a wrong bound takes a move away.
fn corridors(_: &Robot, rng: &mut Rng, index: usize) -> Grid<bool> {
    let boards = (0..12).map(|_| carved(rng, 6 + index / 20, None));
    boards
        .max_by_key(|open| seconds(open, None))
        .expect("there are twelve")
}

/// Lanes that lead to and fro across the board, joined by gaps two cells wide.
fn snake(rng: &mut Rng, side: usize, is_upright: bool) -> Grid<bool> {
    rng.grid(side, side, |_, place| {
        let (lane, along) = if is_upright {
            (place.column, place.row)
        } else {
            (place.row, place.column)
        };
        let period = if is_upright { 3 } else { 2 };
        lane % period != period - 1
            || lane == side - 1
            || if lane / period % 2 == 0 {
                along + 2 >= side
            } else {
                along < 2
            }
    })
}

impl Testing for Robot {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("open", 3, |_, rng, index| {
                rng.grid(5 + index, 5 + index, |_, _| true)
            }),
            small("every-move", 32, |_, rng, index| {
                decided_by(rng, EVERY_MOVE.broken(index % 16))
            }),
            small("blocked-turns", 16, |_, rng, index| {
                decided_by(rng, CHECK_THE_SWEEP.broken(1 + index % 8))
            }),
            small("arrivals", 4, |_, rng, index| {
                decided_by(rng, EITHER_WAY_AT_THE_GOAL.broken(index % 2))
            }),
            small("same-cell", 6, |_, rng, index| {
                decided_by(rng, MARK_POSES.broken(index % 3))
            }),
            small("corridors", 100, corridors),
            small("winding", 40, |_, rng, index| winding(rng, 5 + index / 8)),
            small("random", 72, |problem, rng, index| {
                problem.random(rng, 5 + index / 6)
            }),
            large("snake", 2, |_, rng, index| snake(rng, FULL, index == 1)),
            large("largest", 2, |problem, rng, index| match index {
                0 => rng.grid(FULL, FULL, |rng, place| {
                    START.contains(&place) || !rng.chance(15)
                }),
                _ => problem.largest(rng),
            }),
        ]
    }

    fn simpler<'a>(
        &self,
        open: &'a Grid<bool>,
    ) -> impl Iterator<Item = Candidate<'a, Grid<bool>>> + Send {
        let without_walls =
            plainer_grids(open, |is_open| if is_open { vec![] } else { vec![true] });
        smaller_squares(open, *SIDE.start())
            .chain(without_walls)
            .chain(squares_less_a_cross(open, *SIDE.start()))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }

    fn violated_constraint(&self, open: &Grid<bool>) -> Option<Message> {
        (!matches!(self.solve(open, &Control::new()), Ok(Some(_))))
            .then(|| say!(TEXTS, "promised-way"))
    }

    fn detail(&self, mistake: Mistake) -> Option<Message> {
        let action = Move::spoilt_by(mistake)?;
        let (pose, direction) = (
            if action.stands {
                say!(TEXTS, "standing")
            } else {
                say!(TEXTS, "lying")
            },
            direction_name(action.direction),
        );
        let ends = if action.stands {
            [Direction::Up, Direction::Down]
        } else {
            [Direction::Left, Direction::Right]
        };
        Some(match action.pivot {
            None => say!(TEXTS, "a-slide", pose, direction),
            Some(pivot) => say!(
                TEXTS,
                "a-turn",
                pose,
                direction,
                pivot = direction_name(ends[pivot])
            ),
        })
    }
}
