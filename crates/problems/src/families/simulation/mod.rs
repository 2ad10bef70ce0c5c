//! Simulations: the rules are followed turn by turn, and a turn is a list of named phases.
//!
//! ```text
//! world = start(input)
//! repeat:
//!     for each phase: phase(world), which may end the run
//! print answer(world)
//! ```
//!
//! A problem implements [`World`]. A mistake replaces a phase or a rule, and the replay has a frame for each phase.

pub(crate) mod cases;
pub(crate) mod groups;
pub(crate) mod heading;
mod mistakes;
mod replay;

use std::collections::BTreeMap;
use std::fmt::Display;

use gridwright_engine::grid::Grid;
use gridwright_format::Numbers;
use gridwright_text::{Message, json, texts};
use gridwright_watch::TrueTable;
use serde::Serialize;

pub(crate) use self::replay::Shown;
use crate::definition::{Budget, Family, Model, OutOfSteps, Printed};

texts!();

pub(crate) static FAMILY: Family = Family { texts: &[&TEXTS] };

/// A table whose description keeps every value within 16 bits.
pub(crate) fn small_numbers(table: Numbers) -> Grid<i16> {
    match table {
        Numbers::Narrow(grid) => grid,
        Numbers::Wide(grid) => grid.map(|&value| value as i16),
    }
}

/// A witness that is one table, under this key.
pub(crate) fn table_witness<T: Serialize>(key: &'static str, table: &Grid<T>) -> impl Serialize {
    BTreeMap::from([(key, json::Array(|| table.iter_rows()))])
}

/// What came of a phase. A name is that of a step of the replay.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    /// There is nothing to show.
    Quiet,
    Did(&'static str),
    /// The run is over, without the later phases of this turn.
    Ended(&'static str),
}

pub(crate) type Phase<W> = fn(&mut W, &<W as World>::Rules) -> Outcome;

/// Everything that changes during a run.
pub(crate) trait World: Sized + 'static {
    type Instance;
    /// The small decisions within the phases, so that a mistake can replace just one. The default is right.
    type Rules: Default;
    type Answer: Display;

    /// The phases of one turn, in their order.
    const PHASES: &[(&str, Phase<Self>)];

    fn start(instance: &Self::Instance) -> Self;

    fn answer(&self) -> Self::Answer;

    /// The steps that a turn costs: its cells, if it goes over the whole board.
    fn steps_per_turn(&self) -> usize {
        1
    }

    /// The table that every correct program ends with, if there is one. A board that each turn overwrites is
    /// none: its last write shows the last phase, and not the faulty one.
    fn true_table(&self) -> Option<Grid<Option<i64>>> {
        None
    }

    /// The world at the end of a run with no mistake. A witness is checked against it.
    fn at_the_end(instance: &Self::Instance) -> Self {
        Simulation::new().finish(instance)
    }
}

/// The model: a world's parts, in fields that a mistake can change.
pub(crate) struct Simulation<W: World> {
    pub(crate) rules: W::Rules,
    /// What is done to the world before the first turn.
    preparations: Vec<fn(&mut W)>,
    phases: Vec<(&'static str, Phase<W>)>,
    answer: fn(&W) -> W::Answer,
}

impl<W: World> Simulation<W> {
    pub(crate) fn new() -> Self {
        Self {
            rules: W::Rules::default(),
            preparations: Vec::new(),
            phases: W::PHASES.to_vec(),
            answer: W::answer,
        }
    }

    /// Plays to the end. `observe` sees the world at the start, and after each phase.
    fn play(
        &self,
        instance: &W::Instance,
        budget: &mut Budget,
        mut observe: impl FnMut(Outcome, &W),
    ) -> Result<W, OutOfSteps> {
        let mut world = W::start(instance);
        for prepare in &self.preparations {
            prepare(&mut world);
        }
        observe(Outcome::Did("start"), &world);
        loop {
            for _ in 0..world.steps_per_turn() {
                budget.step()?;
            }
            for (_, phase) in &self.phases {
                let outcome = phase(&mut world, &self.rules);
                observe(outcome, &world);
                if let Outcome::Ended(_) = outcome {
                    return Ok(world);
                }
            }
        }
    }

    fn finish(&self, instance: &W::Instance) -> W {
        self.play(instance, &mut Budget::unlimited(), |_, _| ())
            .expect("the budget has no limit")
    }

    fn output(&self, world: &W) -> Option<String> {
        Some(format!("{}\n", (self.answer)(world)))
    }
}

impl<W: World> Model for Simulation<W> {
    type Instance = W::Instance;

    fn run(&self, instance: &W::Instance, budget: &mut Budget) -> Printed {
        Ok(self.output(&self.play(instance, budget, |_, _| ())?))
    }

    fn true_table(&self, instance: &W::Instance, name: Message) -> Option<TrueTable> {
        let table = self.finish(instance).true_table()?;
        Some(TrueTable {
            name,
            sides: vec![table.rows(), table.columns()],
            cells: table.cells().to_vec(),
        })
    }
}
