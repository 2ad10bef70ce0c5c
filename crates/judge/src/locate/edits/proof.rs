//! What an edit must pass before it is offered: every case of the hunt, and fresh ones that it has never met.

use std::collections::HashSet;
use std::time::Duration;

use gridwright_text::say;

use super::screen::Contender;
use crate::locate::obstacles::Obstacles;
use crate::locate::redirected::Redirected;
use crate::locate::{Finding, FindingKind, TEXTS};
use crate::report::Record;
use crate::trial::{Trial, fingerprint, stop_at_failure, try_case};
use crate::{Batch, Examination, Finish, Host, Job, JudgeError, Problem, Run, Variant};

/// About how many fresh cases are run.
const FRESH_CASES: usize = 100;
const TIME_TO_MEASURE: Duration = Duration::from_secs(3);
/// An edit that is no cure must mend this many cases, and keep this many, to count for anything.
const LEAST_EVIDENCE: usize = 10;

pub(super) enum Proof<Case> {
    Whole {
        cases: usize,
        fresh: usize,
    },
    /// It passes the small cases, the fresh ones among them. `large` is the one that failed, if there was time.
    SmallOnly {
        cases: usize,
        large: Option<Trial<Case>>,
    },
    Refuted(Trial<Case>),
    Unfinished,
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    pub(super) async fn prove(
        &self,
        program: Variant,
        smallest: &P::Case,
        deadline: Duration,
    ) -> Result<Proof<P::Case>, JudgeError> {
        let host = Redirected::to(Some(program), self.host);
        let edited = self.on(&host);
        let small = self.cases(false);
        let fresh = self.unseen_cases(&small);
        let rounds = [
            (vec![smallest.clone()], true),
            (small.clone(), false),
            (fresh.clone(), false),
        ];
        for (cases, is_fresh) in rounds {
            let finish = edited.pass(cases, is_fresh, Some(deadline)).await?;
            if finish.was_stopped {
                return Ok(Proof::Unfinished);
            }
            if let Some(trial) = finish.hit {
                return Ok(Proof::Refuted(trial));
            }
        }
        let finish = edited.pass(self.cases(true), true, Some(deadline)).await?;
        Ok(if finish.was_stopped || finish.hit.is_some() {
            Proof::SmallOnly {
                cases: small.len() + fresh.len(),
                large: finish.hit,
            }
        } else {
            Proof::Whole {
                cases: small.len() + finish.passed.len(),
                fresh: fresh.len(),
            }
        })
    }

    /// The edit that drops a lone print, given that the program without it has passed every case.
    pub(in crate::locate) async fn offer_dropped_print(
        &self,
        obstacles: &Obstacles,
    ) -> Result<Option<Finding>, JudgeError> {
        let [(edit, line)] = &obstacles.silenced[..] else {
            return Ok(None);
        };
        if obstacles.has_others() || edit.replacement.contains('\n') {
            return Ok(None);
        }
        let finish = self
            .pass(self.unseen_cases(&self.cases(false)), false, None)
            .await?;
        let text = say!(
            TEXTS,
            "edit",
            cases = self.slots().len(),
            fresh = finish.passed.len()
        );
        let finding = Finding {
            replacement: Some(line.clone()),
            ..Finding::new(FindingKind::Edit, Some(edit.line), text)
        };
        Ok((finish.hit.is_none() && !finish.was_stopped).then_some(finding))
    }

    /// A program with several faults has no cure. But a line is worth a look if a change to it mends most
    /// of the failing cases, and breaks none of many passing ones.
    pub(super) async fn measure_help(
        &self,
        helper: &Contender,
        record: &Record<P::Case>,
    ) -> Result<Option<Finding>, JudgeError> {
        let before = self.repeatable(record);
        let deadline = self.host.elapsed() + TIME_TO_MEASURE;
        let after = self
            .repeat(&helper.program, &before, Some(deadline))
            .await?;

        let count = |passed_before, passes_now| {
            let pairs = before.iter().zip(&after);
            pairs
                .filter(|(old, new)| {
                    (old.has_passed(), new.has_passed()) == (passed_before, passes_now)
                })
                .count()
        };
        let mended = count(false, true);
        let failing = mended + count(false, false);
        let passing = count(true, true);
        let helps = count(true, false) == 0
            && 2 * mended > failing
            && mended.min(passing) >= LEAST_EVIDENCE;
        let text = say!(TEXTS, "helpful-line", mended, failing, passing);
        Ok(helps.then(|| Finding::new(FindingKind::SuspectLine, Some(helper.edit.line), text)))
    }

    /// Whether a program passes all of these cases in time.
    pub(super) async fn passes(
        &self,
        program: Variant,
        cases: Vec<P::Case>,
        deadline: Duration,
    ) -> Result<bool, JudgeError> {
        let host = Redirected::to(Some(program), self.host);
        let finish = self.on(&host).pass(cases, false, Some(deadline)).await?;
        Ok(finish.hit.is_none() && !finish.was_stopped)
    }

    /// The small trials that kept to the limits, one for each input.
    pub(super) fn repeatable(&self, record: &Record<P::Case>) -> Vec<Trial<P::Case>> {
        let mut seen = HashSet::new();
        let mut trials = record.trials.clone();
        trials.retain(|trial| {
            !trial.is_over_a_limit() && seen.insert(fingerprint(&self.problem.input(&trial.case)))
        });
        trials
    }

    /// The hunt's large cases, or its small ones.
    fn cases(&self, are_large: bool) -> Vec<P::Case> {
        let slots = self
            .slots()
            .into_iter()
            .filter(|slot| slot.is_large == are_large);
        slots
            .filter_map(|slot| slot.case(self.problem, &self.own_cases, self.seed))
            .collect()
    }

    /// Small cases of another seed that are not among these. A problem with few inputs may have none.
    fn unseen_cases(&self, seen: &[P::Case]) -> Vec<P::Case> {
        let identity = |case: &P::Case| fingerprint(&self.problem.input(case));
        let mut seen: HashSet<u64> = seen.iter().map(identity).collect();
        let mut slots = self.slots();
        slots.retain(|slot| !slot.is_large && slot.kind.is_some());
        let seed = self.seed.rotate_left(32) ^ 1;
        let chosen = slots
            .iter()
            .step_by(slots.len().div_ceil(FRESH_CASES).max(1));
        let cases = chosen.filter_map(|slot| slot.case(self.problem, &[], seed));
        cases.filter(|case| seen.insert(identity(case))).collect()
    }

    /// Runs the cases up to the first that fails.
    async fn pass(
        &self,
        cases: Vec<P::Case>,
        is_fresh: bool,
        deadline: Option<Duration>,
    ) -> Result<Finish<Trial<P::Case>>, JudgeError> {
        let problem = self.problem;
        let jobs = cases.into_iter().map(|case| -> Job<'_, Trial<P::Case>> {
            Box::new(move || {
                let run = Run {
                    is_fresh,
                    ..Run::of(problem.input(&case))
                };
                try_case(problem, case, run, stop_at_failure)
            })
        });
        self.host.run(Batch::until(deadline, jobs)).await
    }
}
