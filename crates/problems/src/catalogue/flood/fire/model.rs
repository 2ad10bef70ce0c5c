//! Two searches, one after the other: a flood for the fire, and then the runner's.

use gridwright_engine::grid::{Direction, Grid, Place, Volume};
use gridwright_engine::spread::Cell;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use super::{Maze, NO_WAY, WALL, fuel, start};
use crate::boards::grid_of;
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::breadth_first::{BreadthFirst, Entry, Event, Map, Point, Search, State, Step};
use crate::families::flood::{Flood, Flooding};

/// A cell as the runner's search sees it.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// The first minute at which he cannot enter it: 0 for a wall.
    pub(super) closes: u32,
    pub(super) is_exit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Runner {
    pub(super) at: Point,
    pub(super) minute: u32,
}

/// To be at a cell later is never better, so a cell needs only one mark.
impl State for Runner {
    const PLANES: usize = 1;

    fn entry(self) -> Entry {
        self.at.entry()
    }
}

pub(super) type Running<'a> = Search<'a, Ground, Runner, Step>;

/// When a cell that the fire never reaches closes.
pub(super) const NEVER: u32 = u32::MAX;

pub(crate) struct Escape {
    pub(super) fuel: fn(u8) -> Cell,
    pub(super) fire: Flood,
    /// The minute that is written down for the cells that the fire never reaches.
    pub(super) unreached: fn(&Maze) -> u32,
    /// Whether the runner can never enter a cell with this symbol.
    pub(super) bars: fn(u8) -> bool,
    /// When any other cell closes, given the minute at which it burns.
    pub(super) closes: fn(u32) -> u32,
    /// The sides over which he can leave.
    pub(super) exits: Vec<Direction>,
    pub(super) runner: BreadthFirst<Ground, Runner, Step>,
    /// The minutes from the border to the outside.
    pub(super) last_step: u32,
    pub(super) no_way: &'static str,
}

fn run(ground: &Map<'_, Ground>, from: Runner, step: Step) -> Option<Runner> {
    let at = ground.step(from.at, step)?;
    let minute = from.minute + 1;
    (minute < ground[at].closes).then_some(Runner { at, minute })
}

fn at_the_start(maze: &Maze) -> Runner {
    Runner {
        at: start(maze).into(),
        minute: 0,
    }
}

impl Escape {
    pub(super) fn new() -> Self {
        Self {
            fuel,
            fire: Flood::new(Step::flat(), |reach| reach.farthest),
            unreached: |_| NEVER,
            bars: |symbol| symbol == WALL,
            closes: |burns| burns,
            exits: Direction::ALL.into(),
            runner: BreadthFirst::new(Step::flat(), run, |ground, runner| {
                ground[runner.at].is_exit
            }),
            last_step: 1,
            no_way: NO_WAY,
        }
    }

    /// Lets the fire burn out.
    pub(super) fn ground(
        &self,
        maze: &Maze,
        budget: &mut Budget,
        observe: impl FnMut(Event<Point, Step>, &Flooding<'_>),
    ) -> Result<Grid<Ground>, OutOfSteps> {
        let board: Volume<Cell> = maze.map(|&symbol| (self.fuel)(symbol)).into();
        let fire = self.fire.flooded(&board, budget, observe)?;
        let unreached = (self.unreached)(maze);
        let ground = |at: Place| {
            let leads_out = |&side: &Direction| fire.map.step(at.into(), side).is_none();
            let closes = if (self.bars)(maze[at]) {
                0
            } else {
                (self.closes)(fire.distance_to(at.into()).unwrap_or(unreached))
            };
            Ground {
                closes,
                is_exit: self.exits.iter().any(leads_out),
            }
        };
        Ok(grid_of(maze.columns(), maze.places().map(ground).collect()))
    }

    pub(super) fn flee(
        &self,
        maze: &Maze,
        ground: &Grid<Ground>,
        budget: &mut Budget,
        observe: impl FnMut(Event<Runner, Step>, &Running<'_>),
    ) -> Printed {
        let mut search = self.runner.on(ground);
        search.run(&[at_the_start(maze)], budget, observe)?;
        Ok(Some(match search.arrival {
            Some(minutes) => format!("{}\n", minutes + self.last_step),
            None => format!("{}\n", self.no_way),
        }))
    }
}

impl Model for Escape {
    type Instance = Maze;

    fn run(&self, maze: &Maze, budget: &mut Budget) -> Printed {
        let ground = self.ground(maze, budget, |_, _| ())?;
        self.flee(maze, &ground, budget, |_, _| ())
    }

    /// The runner's minutes. The fire's are no true table: many right programs do not let it pass his first cell.
    fn true_table(&self, maze: &Maze, name: Message) -> Option<TrueTable> {
        let ground = self
            .ground(maze, &mut Budget::unlimited(), |_, _| ())
            .ok()?;
        Some(TrueTable {
            name,
            sides: vec![maze.rows(), maze.columns()],
            cells: self
                .runner
                .all_distances(&ground, |_| vec![at_the_start(maze)]),
        })
    }
}
