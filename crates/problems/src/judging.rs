//! Hands a problem of the catalogue to the judge, which knows no catalogue.

use std::sync::Arc;

use gridwright_engine::Control;
use gridwright_judge::{self as judge, Candidate, Features, KnownMistakes, Prediction, Printed};
use gridwright_text::Message;

use crate::definition::{Budget, OutOfSteps};
use crate::entry::{Case, Entry, Mistake};

/// A problem and its known mistakes, as the judge asks for them.
#[derive(Clone, Copy)]
pub struct Judged(pub &'static dyn Entry);

impl judge::Problem for Judged {
    type Case = Arc<dyn Case>;

    fn kinds(&self) -> Vec<judge::Kind> {
        let kinds = self.0.kinds().into_iter().map(|kind| judge::Kind {
            name: kind.name.to_owned(),
            count: kind.count,
            is_large: kind.is_large,
        });
        kinds.collect()
    }

    fn generate(&self, kind: usize, index: usize, seed: u64) -> Option<Self::Case> {
        Some(self.0.generate(kind, index, seed).into())
    }

    fn input(&self, case: &Self::Case) -> String {
        case.text()
    }

    fn expected(&self, case: &Self::Case) -> Option<String> {
        // The host already spreads the cases over its threads.
        let solved = case.solve(&Control::new().with_threads(1)).ok()?;
        Some(solved.answer().output())
    }

    fn is_legal(&self, case: &Self::Case) -> bool {
        case.is_legal()
    }

    fn check(&self, case: &Self::Case, expected: &str, actual: &str) -> Option<Message> {
        case.check_output(expected, actual)
    }

    fn simpler<'a>(
        &'a self,
        case: &'a Self::Case,
    ) -> impl Iterator<Item = Candidate<'a, Self::Case>> + Send {
        case.simpler()
            .map(|make| -> Candidate<'a, Self::Case> { Box::new(|| make().map(Into::into)) })
    }

    fn features(&self, case: &Self::Case) -> Features {
        case.features()
    }

    fn images(&self, case: &Self::Case) -> Vec<Self::Case> {
        case.images().into_iter().map(Into::into).collect()
    }

    fn likely_slow(&self) -> Option<Message> {
        Some(self.0.about().likely_slow())
    }

    fn likely_crash_when_large(&self) -> Option<Message> {
        Some(self.0.about().likely_crash_when_large())
    }

    fn likely_crash(&self) -> Option<Message> {
        Some(self.0.about().likely_crash())
    }
}

impl judge::Mistake for Mistake {
    fn id(&self) -> &str {
        Mistake::id(self)
    }

    fn is_rare(&self) -> bool {
        Mistake::is_rare(self)
    }
}

impl KnownMistakes<Arc<dyn Case>> for Judged {
    type Mistake = Mistake;

    fn mistakes(&self) -> Vec<Mistake> {
        self.0.mistakes()
    }

    fn describe(&self, mistake: &Mistake) -> Message {
        self.0.describe(mistake)
    }

    fn predict(&self, case: &Arc<dyn Case>, mistakes: &[Mistake], budget: u64) -> Prediction {
        let mut budget = Budget::new(budget);
        let printed = match case.run_model(mistakes, &mut budget) {
            Ok(Some(output)) => Printed::Output(output),
            Ok(None) => Printed::GivesUp,
            Err(OutOfSteps) => Printed::OutOfSteps,
        };
        let steps = budget.steps();
        Prediction { printed, steps }
    }
}
