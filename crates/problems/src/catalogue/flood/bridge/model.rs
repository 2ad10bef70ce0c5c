//! The islands are numbered, and then all grow over the water at once until the whole map is shared out.

use gridwright_engine::grid::Grid;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use crate::definition::{Budget, Model, Printed};
use crate::families::breadth_first::{Attempt, BreadthFirst, Event, Map, Point, Step};
use crate::families::regions::{EMPTY, Fill, Filling, Touch, labels};

/// The cells of each island.
pub(super) type Islands = Vec<Vec<Point>>;

/// Two neighbours that belong to different islands.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) cells: [Point; 2],
    pub(super) owners: [usize; 2],
    /// From their own islands. Together they are the length of a bridge.
    pub(super) distances: [u32; 2],
}

impl Meeting {
    pub(super) fn length(&self) -> u32 {
        self.distances[0] + self.distances[1]
    }
}

/// The islands as they grow.
pub(super) struct Growth {
    /// The number of the island that came to each cell first.
    pub(super) owners: Grid<Option<usize>>,
    /// In the order in which they were found.
    pub(super) meetings: Vec<Meeting>,
}

/// The length of the bridge, given the owners of the land and the meetings.
type Choice = fn(&Grid<Option<usize>>, &[Meeting]) -> Option<u32>;

pub(crate) struct Bridging {
    pub(super) fill: Fill,
    /// What the program takes for islands.
    pub(super) told_apart: fn(Islands) -> Islands,
    /// Puts the land into the groups that grow together, one group after the other.
    pub(super) waves: fn(Islands) -> Vec<Vec<Point>>,
    pub(super) search: BreadthFirst<u8, Point, Step>,
    pub(super) choose: Choice,
    /// What it prints for a bridge of this length.
    pub(super) counted: fn(u32) -> u32,
}

fn onto_water(map: &Map<'_, u8>, from: Point, step: Step) -> Option<Point> {
    map.step(from, step).filter(|&next| map[next] == EMPTY)
}

fn all_in_reading_order(islands: Islands) -> Vec<Vec<Point>> {
    let mut land = islands.concat();
    land.sort_unstable();
    vec![land]
}

impl Growth {
    /// What a step from a cell comes upon, if that is another island's. Land that touches land needs no bridge.
    fn meeting(&self, search: &Filling<'_>, from: Point, step: Step) -> Option<Meeting> {
        let cells = [from, search.map.step(from, step)?];
        let meeting = Meeting {
            cells,
            owners: [self.owners[from.place()]?, self.owners[cells[1].place()]?],
            distances: cells.map(|cell| search.distance_to(cell).unwrap_or(0)),
        };
        (meeting.owners[0] != meeting.owners[1] && meeting.length() > 0).then_some(meeting)
    }
}

impl Bridging {
    pub(super) fn new() -> Self {
        Self {
            fill: Fill::new(Touch::Side),
            told_apart: |islands| islands,
            waves: all_in_reading_order,
            search: BreadthFirst::new(Step::flat(), onto_water, |_, _| false),
            choose: |_, meetings| meetings.iter().map(Meeting::length).min(),
            counted: |length| length,
        }
    }

    /// The observer also gets the meeting that an event led to, if any.
    pub(super) fn bridge(
        &self,
        map: &Grid<u8>,
        islands: Islands,
        budget: &mut Budget,
        mut observe: impl FnMut(Event<Point, Step>, Option<Meeting>, &Growth, &Filling<'_>),
    ) -> Printed {
        let islands = (self.told_apart)(islands);
        let land = labels(map, &islands);
        let mut growth = Growth {
            owners: land.clone(),
            meetings: Vec::new(),
        };
        let mut search = self.search.on(map);
        for wave in (self.waves)(islands) {
            search.run(&wave, budget, |event, search| {
                let mut meeting = None;
                match event {
                    Event::Tried(from, _, Attempt::Entered(next)) => {
                        growth.owners[next.place()] = growth.owners[from.place()];
                    }
                    Event::Tried(from, step, _) => meeting = growth.meeting(search, from, step),
                    _ => {}
                }
                growth.meetings.extend(meeting);
                observe(event, meeting, &growth, search);
            })?;
        }
        let length = (self.choose)(&land, &growth.meetings);
        Ok(length.map(|length| format!("{}\n", (self.counted)(length))))
    }
}

impl Model for Bridging {
    type Instance = Grid<u8>;

    fn run(&self, map: &Grid<u8>, budget: &mut Budget) -> Printed {
        let islands = self.fill.regions(map, &[], budget, |_, _| ())?;
        self.bridge(map, islands, budget, |_, _, _, _| ())
    }

    fn true_table(&self, map: &Grid<u8>, name: Message) -> Option<TrueTable> {
        self.fill.true_table(map, name)
    }
}
