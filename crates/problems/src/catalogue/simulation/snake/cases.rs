//! Games that are steered. Random turns would lead into a wall within seconds, and past every apple.

use gridwright_engine::grid::{Direction, Place};
use gridwright_text::{Message, say};

use super::{Game, START, Snake, TEXTS, Turn};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::heading::{ahead, left_of, right_of};

const FULL: usize = 100;
const MOST_APPLES: usize = 100;
const MOST_TURNS: usize = 100;
const LAST_SECOND: usize = 10_000;

/// The way of a head that is being steered.
struct Route {
    side: usize,
    /// The cell of each second, from second 0.
    cells: Vec<Place>,
    heading: Direction,
    turns: Vec<Turn>,
}

impl Route {
    fn new(side: usize) -> Self {
        Self {
            side,
            cells: vec![START],
            heading: Direction::Right,
            turns: Vec::new(),
        }
    }

    /// The cells between the head and the wall.
    fn cells_towards(&self, heading: Direction) -> Vec<Place> {
        let line = std::iter::successors(self.cells.last().copied(), |&at| ahead(at, heading));
        let on_board = line.take_while(|cell| cell.row.max(cell.column) < self.side);
        on_board.skip(1).collect()
    }

    fn run(&mut self, seconds: usize) {
        let cells = self.cells_towards(self.heading);
        self.cells.extend(&cells[..seconds]);
    }

    fn turn(&mut self, is_right: bool) {
        self.heading = if is_right { right_of } else { left_of }(self.heading);
        let second = self.cells.len() - 1;
        self.turns.push(Turn { second, is_right });
    }

    fn run_and_turn(&mut self, runs: impl IntoIterator<Item = usize>, is_right: bool) {
        for seconds in runs {
            self.run(seconds);
            self.turn(is_right);
        }
    }

    /// The game, with up to `count` apples on the first of these cells.
    fn with_apples(self, cells: Vec<Place>, count: usize) -> Game {
        let mut apples = Vec::new();
        for cell in cells {
            if apples.len() < count.min(MOST_APPLES) && cell != START && !apples.contains(&cell) {
                apples.push(cell);
            }
        }
        Game {
            side: self.side,
            apples,
            turns: self.turns,
        }
    }
}

/// Turns at random, but never into a wall. Most apples lie on the way.
fn wandering(rng: &mut Rng, side: usize, turns: usize, apples: usize) -> Game {
    let mut route = Route::new(side);
    let percent_right = rng.pick(&[20, 50, 80]);
    for _ in 0..turns {
        let room = route.cells_towards(route.heading).len();
        let seconds = rng.within(1..=room);
        route.run(rng.pick(&[seconds, seconds, room, seconds.min(2)]));
        let has_room = |heading| !route.cells_towards(heading).is_empty();
        let must_go_right = !has_room(left_of(route.heading));
        let may_go_right = has_room(right_of(route.heading));
        route.turn(must_go_right || may_go_right && rng.chance(percent_right));
    }
    let mut cells = route.cells.clone();
    cells.extend((0..side).map(|_| Place::new(rng.below(side), rng.below(side))));
    route.with_apples(rng.shuffled(cells), apples)
}

/// The game ends before its last turn, which may be as late as the judge allows.
fn late_turn(rng: &mut Rng, index: usize) -> Game {
    let mut game = wandering(rng, 2 + index / 2, 1 + index / 3, index / 2);
    let last = game.turns.last_mut().expect("there is a turn");
    last.second = rng.pick(&[last.second + 1, last.second + game.side, LAST_SECOND]);
    game
}

/// Eats along three edges, and then goes round a loop. The snake is as long as the loop and bites its tail, or is
/// one cell shorter and just gets by. So one apple more or fewer changes the answer.
fn coil(rng: &mut Rng, side: usize, half_loop: usize, index: usize) -> Game {
    let far = side - 1;
    let height = rng.within(half_loop.saturating_sub(far).max(1)..=(half_loop - 1).min(far - 2));
    let width = half_loop - height;
    let mut route = Route::new(side);
    route.run_and_turn([far; 3], true);
    let corners = [far, 2 * far, 3 * far].map(|second| route.cells[second]);
    let cells = [corners.into(), rng.shuffled(route.cells.clone())].concat();
    let is_clockwise = rng.chance(50);
    route.run_and_turn([far - 1 - if is_clockwise { 0 } else { height }], true);
    route.run_and_turn([width, height].repeat(4), is_clockwise);
    route.with_apples(cells, 2 * half_loop - 1 - index % 2)
}

/// As many apples as there may be. The snake needs every one of them to bite its tail, but for one that it
/// never comes to.
fn most_apples(rng: &mut Rng) -> Game {
    let mut game = coil(rng, FULL, MOST_APPLES / 2, 0);
    let out_of_the_way = Place::new(FULL - 2, FULL - 2);
    game.apples.insert(MOST_APPLES / 2, out_of_the_way);
    game
}

/// Every turn comes as late as it can, so the game lasts 10,000 seconds.
fn laps(rng: &mut Rng) -> Game {
    let mut route = Route::new(FULL);
    route.run_and_turn([FULL - 1; MOST_TURNS], true);
    let cells = rng.shuffled(route.cells.clone());
    route.with_apples(cells, MOST_APPLES)
}

impl Testing for Snake {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 24, |_, rng, index| {
                wandering(rng, 2 + index % 2, 1 + index / 3, index / 2 % 5)
            }),
            small("late-turn", 16, |_, rng, index| late_turn(rng, index)),
            small("random", 130, |problem, rng, index| {
                problem.random(rng, 3 + index / 15)
            }),
            small("coil", 24, |_, rng, index| {
                coil(rng, 5 + index / 2, 2 + index / 4, index)
            }),
            small("edges", 6, |_, rng, index| {
                coil(rng, FULL, [2, 20, 50][index / 2], index)
            }),
            small("most-apples", 2, |_, rng, _| most_apples(rng)),
            small("long-games", 12, |_, rng, index| {
                wandering(rng, FULL, MOST_TURNS, [0, 3, 30, MOST_APPLES][index % 4])
            }),
            large("largest", 1, |_, rng, _| laps(rng)),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Game {
        let turns = rng.within(1..=3 * side);
        let apples = rng.within(0..=2 * side);
        wandering(rng, side.max(2), turns, apples)
    }

    fn largest(&self, rng: &mut Rng) -> Game {
        laps(rng)
    }

    fn violated_constraint(&self, game: &Game) -> Option<Message> {
        let has_apple_at_start = game.apples.contains(&START);
        has_apple_at_start.then(|| say!(TEXTS, "apple-at-start"))
    }
}
