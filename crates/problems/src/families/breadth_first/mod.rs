//! The one breadth-first loop, which mazes and floods share.
//!
//! States leave the queue in the order of their distance, so the first way to each is a shortest one.
//! A state is marked when it *enters* the queue, so that it enters only once.

mod map;
pub(crate) mod mistakes;
mod tables;

use std::collections::VecDeque;

use self::map::Neighbour;
pub(crate) use self::map::{Board, Map, Point, Sides, Step};
use self::tables::Indexing;
pub(crate) use self::tables::{Entry, State, Tables};
use crate::definition::{Budget, OutOfSteps};

pub(crate) static TEXTS: gridwright_text::Texts =
    gridwright_text::Texts::new(include_str!("en.ftl"), include_str!("ko.ftl"));

/// States that wait, each with its distance.
type Queue<S> = VecDeque<(S, u32)>;

/// The parts of a search over states `S` and moves `M`, on a board of cells `T`.
pub(crate) struct BreadthFirst<T, S, M> {
    pub(crate) moves: Vec<M>,
    /// The state after a move, if the move can be made.
    pub(crate) step: fn(&Map<'_, T>, S, M) -> Option<S>,
    pub(crate) is_goal: fn(&Map<'_, T>, S) -> bool,

    /// The size of the board as the program reads it.
    pub(crate) sides: fn(Sides) -> Sides,
    /// The same for the number of special moves.
    pub(crate) allowance: fn(usize) -> usize,
    pub(crate) neighbour: Neighbour,
    pub(crate) indexing: Indexing<S>,
    pub(crate) take: fn(&mut Queue<S>) -> Option<(S, u32)>,
    pub(crate) is_new: fn(&Tables<S>, &Map<'_, T>, S) -> bool,
    /// What is written down when a start enters the queue.
    pub(crate) on_start: fn(&mut Tables<S>, S, u32),
    /// What is written down when any other state does.
    pub(crate) on_push: fn(&mut Tables<S>, S, u32),
    /// Gives the distance of a state that leaves the queue with this one.
    pub(crate) on_pop: fn(&mut Tables<S>, S, u32) -> u32,
    /// What the variables of the loop hold once a state is taken, given that state and what they held before.
    pub(crate) after_take: fn(S, S) -> S,
    /// What they hold once a move is tried, given what they held and where the move led.
    pub(crate) after_move: fn(S, S) -> S,
}

impl<T, S: State, M> BreadthFirst<T, S, M> {
    /// The textbook's search for these moves and goals.
    pub(crate) fn new(
        moves: Vec<M>,
        step: fn(&Map<'_, T>, S, M) -> Option<S>,
        is_goal: fn(&Map<'_, T>, S) -> bool,
    ) -> Self {
        Self {
            moves,
            step,
            is_goal,
            sides: |sides| sides,
            allowance: |allowance| allowance,
            neighbour: |sides, from, step| {
                Some(from.moved(step)).filter(|&next| sides.contains(next))
            },
            indexing: Indexing {
                seen_as: S::entry,
                visited_at: |entry| entry,
                distance_at: |entry| entry,
            },
            take: VecDeque::pop_front,
            is_new: |tables, _, state| !tables.is_visited(tables.entry_of(state)),
            on_start: Tables::mark,
            on_push: Tables::mark,
            on_pop: |_, _, distance| distance,
            after_take: |taken, _| taken,
            after_move: |held, _| held,
        }
    }

    /// The board as this search sees it.
    pub(crate) fn map_of<'a>(&self, board: &'a impl Board<Cell = T>) -> Map<'a, T> {
        Map {
            cells: board.cells(),
            sides: (self.sides)(board.sides()),
            allowance: (self.allowance)(board.allowance()),
            neighbour: self.neighbour,
        }
    }

    /// A search of this board, with nothing in its queue yet.
    pub(crate) fn on<'a>(&'a self, board: &'a impl Board<Cell = T>) -> Search<'a, T, S, M> {
        let map = self.map_of(board);
        let planes = S::planes(map.sides, map.allowance);
        Search {
            parts: self,
            tables: Tables::new(map.sides, planes, self.indexing),
            map,
            queue: Queue::new(),
            arrival: None,
            goal: None,
        }
    }

    /// The distance of every state from the nearest start, plane by plane and in reading order.
    /// The search goes on past any goal.
    pub(crate) fn all_distances(
        &self,
        board: &impl Board<Cell = T>,
        starts: impl FnOnce(&Map<'_, T>) -> Vec<S>,
    ) -> Vec<Option<i64>>
    where
        M: Copy,
    {
        let endless = Self {
            moves: self.moves.clone(),
            is_goal: |_, _| false,
            ..*self
        };
        let mut search = endless.on(board);
        let starts = starts(&search.map);
        let outcome = search.run(&starts, &mut Budget::unlimited(), |_, _| ());
        outcome.expect("the budget has no limit");
        let entries = (0..search.tables.planes)
            .flat_map(|plane| search.map.points().map(move |cell| Entry { cell, plane }));
        entries
            .map(|entry| search.tables.distance(entry).map(i64::from))
            .collect()
    }
}

/// What a search tells its observer, once it has done it.
#[derive(Clone, Copy)]
pub(crate) enum Event<S, M> {
    /// The starts are in the queue.
    Started,
    Taken(S),
    Tried(S, M, Attempt<S>),
    /// All moves from this state have been tried.
    Expanded(S),
    Arrived(S),
    /// The queue is empty.
    Exhausted,
}

/// What came of a move.
#[derive(Clone, Copy)]
pub(crate) enum Attempt<S> {
    Blocked,
    Seen,
    Entered(S),
}

/// A search under way.
pub(crate) struct Search<'a, T, S, M> {
    parts: &'a BreadthFirst<T, S, M>,
    pub(crate) map: Map<'a, T>,
    pub(crate) tables: Tables<S>,
    pub(crate) queue: Queue<S>,
    /// The distance at which a goal was reached.
    pub(crate) arrival: Option<u32>,
    /// That goal.
    pub(crate) goal: Option<S>,
}

impl<T, S: State, M: Copy> Search<'_, T, S, M> {
    /// Searches from all the starts at once, until a goal leaves the queue or nothing is left in it.
    pub(crate) fn run(
        &mut self,
        starts: &[S],
        budget: &mut Budget,
        mut observe: impl FnMut(Event<S, M>, &Self),
    ) -> Result<(), OutOfSteps> {
        let parts = self.parts;
        for &start in starts {
            (parts.on_start)(&mut self.tables, start, 0);
            self.queue.push_back((start, 0));
        }
        observe(Event::Started, self);

        let mut held_before = None;
        while let Some((state, distance)) = (parts.take)(&mut self.queue) {
            budget.step()?;
            let distance = (parts.on_pop)(&mut self.tables, state, distance);
            if (parts.is_goal)(&self.map, state) {
                self.arrival = Some(distance);
                self.goal = Some(state);
                observe(Event::Arrived(state), self);
                return Ok(());
            }
            observe(Event::Taken(state), self);

            let mut held = (parts.after_take)(state, held_before.unwrap_or(state));
            for &action in &parts.moves {
                let next = (parts.step)(&self.map, held, action);
                held = next.map_or(held, |next| (parts.after_move)(held, next));
                let attempt = match next {
                    None => Attempt::Blocked,
                    Some(next) if !(parts.is_new)(&self.tables, &self.map, next) => Attempt::Seen,
                    Some(next) => {
                        (parts.on_push)(&mut self.tables, next, distance + 1);
                        self.queue.push_back((next, distance + 1));
                        Attempt::Entered(next)
                    }
                };
                observe(Event::Tried(state, action, attempt), self);
            }
            held_before = Some(held);
            observe(Event::Expanded(state), self);
        }
        observe(Event::Exhausted, self);
        Ok(())
    }

    /// The distance that is written down for a cell in the first plane.
    pub(crate) fn distance_to(&self, cell: Point) -> Option<u32> {
        self.tables.distance(cell.entry())
    }

    /// Whether the state of this entry is in the queue.
    pub(crate) fn is_waiting(&self, entry: Entry) -> bool {
        self.queue.iter().any(|&(state, _)| state.entry() == entry)
    }
}
