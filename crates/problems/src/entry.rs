//! The one place where a problem's types are erased.

use std::any::Any;
use std::io;
use std::sync::Arc;

use gridwright_engine::Control;
use gridwright_judge::Features;
use gridwright_picture::Scene;
use gridwright_text::{Lang, Message, Mode, ReadError, Text, json};
use gridwright_watch::TrueTable;
use serde::Serialize;

use crate::cases::{Rng, first_accepted};
use crate::definition::{
    About, Answer, Budget, Kind, Model, Patch, Printed, Problem, Testing, Unsolved,
};
use crate::replay::{Recorder, Replayed, Settings, legend};

/// One known way to get a problem wrong.
#[derive(Clone)]
pub struct Mistake {
    id: &'static str,
    is_rare: bool,
    detail: Option<Message>,
    /// The [`Patch`] of its problem's model.
    patch: Arc<dyn Any + Send + Sync>,
}

impl Mistake {
    /// The name that all its variants share, such as `no-t`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Whether it is one of very many variants, which need not each change an answer.
    pub fn is_rare(&self) -> bool {
        self.is_rare
    }
}

/// A simpler input, not yet made: a large board has millions. It gives `None` if its step leads nowhere.
pub type Candidate = Box<dyn FnOnce() -> Option<Box<dyn Case>> + Send>;

/// A problem of the catalogue.
pub trait Entry: Sync {
    /// Its facts and texts.
    fn about(&self) -> &About;
    /// Reads an input, with notes for the user.
    fn read(
        &'static self,
        text: &Text<'_>,
        mode: Mode,
    ) -> Result<(Box<dyn Case>, Vec<Message>), ReadError>;
    /// A random input, about `side` cells across where the format allows. It may be past the judge's limits.
    fn random(&'static self, rng: &mut Rng, side: usize) -> Box<dyn Case>;
    /// A legal input of full size.
    fn largest(&'static self, rng: &mut Rng) -> Box<dyn Case>;
    /// Its kinds of test case, small ones first.
    fn kinds(&self) -> Vec<Kind>;
    /// Case `index` of the kind at this position in [`Entry::kinds`]. It is legal, and the same on every run.
    fn generate(&'static self, kind: usize, index: usize, seed: u64) -> Box<dyn Case>;
    /// Every known way to get it wrong.
    fn mistakes(&self) -> Vec<Mistake>;
    /// What a mistake is, and how to mend it.
    fn describe(&self, mistake: &Mistake) -> Message;
}

/// One input of a problem.
pub trait Case: Send + Sync {
    /// Its problem.
    fn problem(&self) -> &'static dyn Entry;
    /// The input as the judge writes it.
    fn text(&self) -> String;
    /// Solves it with the tuned solver.
    fn solve(&self, control: &Control) -> Result<Box<dyn Solved + '_>, Unsolved>;
    /// Solves it with the model, into which these mistakes of its own problem are patched.
    fn run_model(&self, mistakes: &[Mistake], budget: &mut Budget) -> Printed;
    /// The same, while each step is recorded.
    fn replay_model(
        &self,
        mistakes: &[Mistake],
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed;
    /// How its model is replayed, unless it is too large to follow step by step.
    fn replay_settings(&self) -> Option<Settings>;
    /// Turned and mirrored inputs with the same answer.
    fn images(&self) -> Vec<Box<dyn Case>>;
    /// What can be counted in it.
    fn features(&self) -> Features;
    /// The tables that every correct program fills alike. Meant for small inputs.
    fn true_tables(&self) -> Vec<TrueTable>;
    /// Which of the judge's promises it breaks, beyond those that a strict reader checks.
    fn violated_constraint(&self) -> Option<Message>;
    /// Whether the judge could give this input.
    fn is_legal(&self) -> bool;
    /// Why the judge would refuse an output, given a right one.
    fn check_output(&self, expected: &str, actual: &str) -> Option<Message>;
    /// Inputs that are one cut or change simpler, the boldest first. Some may be illegal.
    fn simpler(&self) -> Box<dyn Iterator<Item = Candidate> + Send>;
}

/// An input with its solution.
pub trait Solved {
    /// What the problem asks for.
    fn answer(&self) -> Answer;
    /// Writes the object that `--json` prints.
    fn write_json(&self, out: &mut dyn io::Write) -> io::Result<()>;
    /// Whether the witness bears the answer out.
    fn verify(&self) -> bool;
    /// The witness drawn on the board.
    fn scene(&self, lang: Lang) -> Scene<'_>;
}

struct TypedCase<P: Problem> {
    problem: &'static P,
    instance: P::Instance,
}

fn case<P: Testing<Model: Replayed>>(problem: &'static P, instance: P::Instance) -> Box<dyn Case> {
    Box::new(TypedCase { problem, instance })
}

impl<P: Testing<Model: Replayed>> Entry for P {
    fn about(&self) -> &About {
        Problem::about(self)
    }

    fn read(
        &'static self,
        text: &Text<'_>,
        mode: Mode,
    ) -> Result<(Box<dyn Case>, Vec<Message>), ReadError> {
        let (instance, notes) = text.read(mode, |reader| Problem::read(self, reader))?;
        Ok((case(self, instance), notes))
    }

    fn random(&'static self, rng: &mut Rng, side: usize) -> Box<dyn Case> {
        case(self, Testing::random(self, rng, side))
    }

    fn largest(&'static self, rng: &mut Rng) -> Box<dyn Case> {
        case(self, Testing::largest(self, rng))
    }

    fn kinds(&self) -> Vec<Kind> {
        self.generators()
            .iter()
            .map(|generator| generator.kind)
            .collect()
    }

    fn generate(&'static self, kind: usize, index: usize, seed: u64) -> Box<dyn Case> {
        let generator = self.generators().swap_remove(kind);
        let mut rng = Rng::for_case(seed, generator.kind.name, index);
        let instance = first_accepted(|| {
            let instance = (generator.make)(self, &mut rng, index % generator.kind.count);
            self.violated_constraint(&instance)
                .is_none()
                .then_some(instance)
        });
        case(self, instance)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let erased = |patch: Patch<P::Model>| Mistake {
            id: patch.id,
            is_rare: patch.is_rare,
            detail: patch.detail.clone(),
            patch: Arc::new(patch),
        };
        Problem::mistakes(self).into_iter().map(erased).collect()
    }

    fn describe(&self, mistake: &Mistake) -> Message {
        let message = Problem::about(self).message(format!("mistake-{}", mistake.id));
        match &mistake.detail {
            Some(detail) => message.with("detail", detail.clone()),
            None => message,
        }
    }
}

impl<P: Problem> TypedCase<P> {
    fn model_with(&self, mistakes: &[Mistake]) -> P::Model {
        let mut model = self.problem.model();
        for mistake in mistakes {
            let patch = mistake.patch.downcast_ref::<Patch<P::Model>>();
            patch
                .expect("the mistake is of this problem")
                .apply(&mut model);
        }
        model
    }
}

impl<P: Testing<Model: Replayed>> Case for TypedCase<P> {
    fn problem(&self) -> &'static dyn Entry {
        self.problem
    }

    fn text(&self) -> String {
        self.problem.values(&self.instance).text()
    }

    fn solve(&self, control: &Control) -> Result<Box<dyn Solved + '_>, Unsolved> {
        let Self { problem, instance } = self;
        Ok(Box::new(TypedSolved {
            problem: *problem,
            instance,
            solution: problem.solve(instance, control)?,
        }))
    }

    fn run_model(&self, mistakes: &[Mistake], budget: &mut Budget) -> Printed {
        self.model_with(mistakes).run(&self.instance, budget)
    }

    fn replay_model(
        &self,
        mistakes: &[Mistake],
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        self.model_with(mistakes)
            .replay(&self.instance, budget, recorder)
    }

    fn replay_settings(&self) -> Option<Settings> {
        let can_be_followed = self.problem.model().can_be_followed(&self.instance);
        can_be_followed.then_some(Settings::of::<P::Model>())
    }

    fn images(&self) -> Vec<Box<dyn Case>> {
        self.problem
            .images(&self.instance)
            .into_iter()
            .map(|image| case(self.problem, image))
            .collect()
    }

    fn features(&self) -> Features {
        let values = self.problem.values(&self.instance);
        Features {
            board: values.board(),
            amounts: values.amounts(),
        }
    }

    fn true_tables(&self) -> Vec<TrueTable> {
        self.problem.true_tables(&self.instance)
    }

    fn violated_constraint(&self) -> Option<Message> {
        self.problem.violated_constraint(&self.instance)
    }

    fn is_legal(&self) -> bool {
        Entry::read(self.problem, &self.text().as_str().into(), Mode::Strict).is_ok()
            && self.violated_constraint().is_none()
    }

    fn check_output(&self, expected: &str, actual: &str) -> Option<Message> {
        self.problem.check_output(&self.instance, expected, actual)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Candidate> + Send> {
        let problem = self.problem;
        let erased = move |make: gridwright_format::Candidate<'static>| -> Candidate {
            Box::new(move || Some(case(problem, problem.instance(make()?))))
        };
        Box::new(problem.simpler(&self.instance).map(erased))
    }
}

#[derive(Serialize)]
struct SolvedJson<W> {
    format: u32,
    problem: &'static str,
    answer: Answer,
    witness: W,
}

struct TypedSolved<'a, P: Problem> {
    problem: &'a P,
    instance: &'a P::Instance,
    solution: P::Solution,
}

impl<P: Problem> Solved for TypedSolved<'_, P> {
    fn answer(&self) -> Answer {
        self.problem.answer(&self.solution)
    }

    fn write_json(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let solved = SolvedJson {
            format: json::FORMAT,
            problem: self.problem.about().name,
            answer: self.answer(),
            witness: self.problem.witness(&self.solution),
        };
        Ok(serde_json::to_writer(out, &solved)?)
    }

    fn verify(&self) -> bool {
        self.problem.verify(self.instance, &self.solution)
    }

    fn scene(&self, lang: Lang) -> Scene<'_> {
        let scene = self.problem.scene(self.instance, &self.solution, lang);
        scene.keyed(legend::key(self.problem.about(), lang))
    }
}
