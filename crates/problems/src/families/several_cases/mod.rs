//! An input that holds several cases, after their count or before a closing line.
//!
//! A problem is written for *one* case, and [`Several`] makes the judge's problem of it: it reads and writes the
//! list, joins the outputs, the JSON and the drawings, replays the cases in turn, and adds sequences of cases that
//! expose what a program forgets to reset.
//!
//! 1. In `format.txt`, call the repeat `cases`.
//! 2. Implement [`Problem`] for one case. Its `instance` gets one record, and its `values` gives one:
//!    `FORMAT.record(CASES).with_grid(…)`. Its model prints that case's lines, without a label.
//! 3. Implement [`OneCase`] in place of `Testing`.
//! 4. Register `&Several(Islands)`.
//!
//! ```text
//! impl OneCase for Islands {
//!     fn generators(&self) -> Vec<Generator<Self>> { … }
//!     fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> { … }
//!     fn largest(&self, rng: &mut Rng) -> Grid<bool> { … }
//!
//!     fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Model>>> {
//!         vec![
//!             carrying("count-kept", |model: &Model, map, total: &mut usize, budget| {
//!                 *total += model.count(map, budget)?;
//!                 Ok(Some(format!("{total}\n")))
//!             }),
//!             closing_line_answered("0\n"),
//!         ]
//!     }
//! }
//! ```
//!
//! In JSON the answer is an array, and the witness has one entry in `cases` for each.
//! Only an input of one case has a true table, or a board among its features. So each of the problem's own
//! generators makes inputs of one case.

mod model;
mod replay;
mod sequences;

use gridwright_engine::Control;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, Message, json, say};
use serde::Serialize;

pub(crate) use self::model::{InTurn, carrying, closing_line_answered};
use crate::TEXTS;
use crate::cases::Rng;
use crate::definition::{About, Answer, Generator, Patch, Problem, Unsolved};

/// The name of the `repeat` in the description.
pub(crate) const CASES: &str = "cases";

/// The most cases that a drawing shows.
const MOST_DRAWN: usize = 8;

/// A problem that is written for one case of its input.
pub(crate) trait OneCase: Problem + Sized {
    /// How many tiny cases the longest input has. It is more than a byte can count.
    const MANY_CASES: usize = 300;

    /// How many full-size cases the hardest input has. The judge states no limit, so this is what its own tests
    /// may hold: few enough for a slow but accepted program.
    const FULL_CASES: usize = 5;

    /// What is printed before the answer to this case, counted from 1.
    fn label(_number: usize) -> String {
        String::new()
    }

    /// Generators of single cases. The sequences are drawn from the small ones too.
    fn generators(&self) -> Vec<Generator<Self>>;

    /// A random case, about `side` cells across. It must be legal for a `side` from 1 to 12.
    fn random(&self, rng: &mut Rng, side: usize) -> Self::Instance;

    /// The hardest legal case.
    fn largest(&self, rng: &mut Rng) -> Self::Instance;

    /// The case turned and mirrored, in the ways that keep its answer.
    fn images(&self, _case: &Self::Instance) -> Vec<Self::Instance> {
        Vec::new()
    }

    /// Which of the judge's promises beyond format and ranges the case breaks.
    fn violated_constraint(&self, _case: &Self::Instance) -> Option<Message> {
        None
    }

    /// The mistakes in the loop over the cases: see [`carrying`], [`closing_line_answered`] and [`InTurn::label`].
    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Self::Model>>>;
}

/// The problem whose input is a list of `P`'s cases.
pub(crate) struct Several<P>(pub(crate) P);

#[derive(Serialize)]
struct Witness<W> {
    cases: W,
}

/// A text about the case at this index, which says so.
fn in_case(index: usize, text: impl Into<gridwright_text::Argument>) -> Message {
    say!(TEXTS, "in-case", number = index + 1, text)
}

impl<P: OneCase> Problem for Several<P> {
    type Instance = Vec<P::Instance>;
    type Solution = Vec<P::Solution>;
    type Model = InTurn<P::Model>;

    fn about(&self) -> &About {
        self.0.about()
    }

    fn instance(&self, mut values: Values<'static>) -> Self::Instance {
        let records = values.take_records(CASES);
        records.map(|record| self.0.instance(record)).collect()
    }

    fn values(&self, cases: &Self::Instance) -> Values<'static> {
        let records = cases.iter().map(|case| self.0.values(case));
        self.0.about().format.values().with_records(CASES, records)
    }

    fn solve(&self, cases: &Self::Instance, control: &Control) -> Result<Self::Solution, Unsolved> {
        let solve = |(index, case)| match self.0.solve(case, control) {
            Err(Unsolved::NoSolution(why)) => Err(Unsolved::NoSolution(in_case(index, why))),
            solved => solved,
        };
        cases.iter().enumerate().map(solve).collect()
    }

    fn answer(&self, solutions: &Self::Solution) -> Answer {
        let answers: Vec<Answer> = solutions.iter().map(|one| self.0.answer(one)).collect();
        let labelled = |(answer, number): (&Answer, usize)| P::label(number) + &answer.output();
        Answer::Text {
            output: answers.iter().zip(1..).map(labelled).collect(),
            json: serde_json::to_value(&answers).expect("an answer fits in a JSON number"),
        }
    }

    fn witness(&self, solutions: &Self::Solution) -> impl Serialize {
        Witness {
            cases: json::Array(move || solutions.iter().map(move |one| self.0.witness(one))),
        }
    }

    fn verify(&self, cases: &Self::Instance, solutions: &Self::Solution) -> bool {
        let is_solved = |(case, solution)| self.0.verify(case, solution);
        cases.len() == solutions.len() && cases.iter().zip(solutions).all(is_solved)
    }

    fn scene<'a>(
        &self,
        cases: &'a Self::Instance,
        solutions: &'a Self::Solution,
        lang: Lang,
    ) -> Scene<'a> {
        let drawn = cases.iter().zip(solutions).take(MOST_DRAWN);
        let mut scenes: Vec<Scene<'a>> = drawn
            .map(|(case, solution)| self.0.scene(case, solution, lang))
            .collect();
        if cases.len() == 1 {
            return scenes.remove(0);
        }
        let mut scene = joined(scenes, lang);
        if cases.len() > MOST_DRAWN {
            let note = say!(
                TEXTS,
                "first-cases-drawn",
                drawn = MOST_DRAWN,
                count = cases.len()
            );
            scene.captions.push(note.to(lang));
        }
        scene
    }

    fn model(&self) -> Self::Model {
        InTurn::new(self.0.model(), P::label)
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        let in_each_case =
            |patch: &Patch<P::Model>| patch.within(|all: &mut Self::Model| &mut all.one);
        let mut all: Vec<_> = self.0.mistakes().iter().map(in_each_case).collect();
        all.extend(self.0.mistakes_between_cases());
        all.extend(model::common_mistakes());
        all
    }
}

/// The scenes of the cases as one. A caption that they all share is given once.
fn joined(scenes: Vec<Scene<'_>>, lang: Lang) -> Scene<'_> {
    let mut all = Scene::default();
    let are_alike = scenes
        .windows(2)
        .all(|two| two[0].captions == two[1].captions);
    for (index, scene) in scenes.into_iter().enumerate() {
        for board in scene.boards {
            let title = match board.title() {
                "" => say!(TEXTS, "case", number = index + 1),
                own => in_case(index, own),
            };
            all.boards.push(board.titled(title.to(lang)));
        }
        if are_alike {
            all.captions = scene.captions;
        } else {
            let numbered = |caption| in_case(index, caption).to(lang);
            all.captions.extend(scene.captions.iter().map(numbered));
        }
    }
    all
}
