//! Weeds out edits with as few and as short runs as will do.

use std::ops::ControlFlow;
use std::time::Duration;

use gridwright_source::Edit;

use crate::trial::{Trial, verdict_of};
use crate::{Batch, Examination, Host, Job, JudgeError, Problem, Run, Step, Variant, Verdict};

/// Beside the smallest, how many failing cases a contender meets, and how many passing ones.
const FAILING_CASES: usize = 12;
const PASSING_CASES: usize = 40;
/// A case that took the learner's program longer than this is left to the proof.
pub(super) const SLOW: Duration = Duration::from_millis(500);
/// Many edits loop for ever, so the first run is short: a few times the usual, and this much more.
const SPARE_TIME: Duration = Duration::from_millis(20);
const SLOWDOWN: u32 = 3;
/// Those that were too slow for it get this many times as long once all others have had their turn.
const SECOND_CHANCE: u32 = 20;
/// How long first runs go on before the contenders so far move up.
const TURN: Duration = Duration::from_secs(4);

/// An edit that has not failed yet.
#[derive(Clone)]
pub(super) struct Contender {
    pub(super) edit: Edit,
    pub(super) program: Variant,
}

impl Contender {
    /// Those of the edits that compile.
    pub(super) fn each(edits: &[Edit], programs: Vec<Option<Variant>>) -> Vec<Self> {
        let pairs = edits.iter().cloned().zip(programs);
        pairs
            .filter_map(|(edit, program)| {
                Some(Self {
                    edit,
                    program: program?,
                })
            })
            .collect()
    }
}

pub(super) struct Screen<'a, P: Problem, H> {
    examination: &'a Examination<'a, P, H>,
    smallest: &'a Trial<P::Case>,
    /// Cases that the learner's program passes, and then ones that it fails. A contender meets them in this order.
    passing: Vec<Trial<P::Case>>,
    failing: Vec<Trial<P::Case>>,
    /// The contender that broke no case and mended the most without mending all, with that number.
    pub(super) best_helper: Option<(usize, Contender)>,
    first_limit: Duration,
    too_slow: Vec<Contender>,
    deadline: Duration,
}

impl<'a, P: Problem, H: Host> Screen<'a, P, H> {
    pub(super) fn new(
        examination: &'a Examination<'a, P, H>,
        smallest: &'a Trial<P::Case>,
        trials: &[Trial<P::Case>],
        deadline: Duration,
    ) -> Self {
        let quick = trials.iter().filter(|trial| trial.outcome.time < SLOW);
        let (passing, failing): (Vec<_>, Vec<_>) = quick.partition(|trial| trial.has_passed());

        // The smallest case was last run in a fresh process, whose start a draft does not pay for.
        let input = examination.problem.input(&smallest.case);
        let is_smallest = |trial: &&Trial<P::Case>| examination.problem.input(&trial.case) == input;
        let usual = if smallest.is_over_a_limit() {
            let finished = trials.iter().filter(|trial| trial.has_output());
            finished.map(|trial| trial.outcome.time).min()
        } else {
            let runs = trials
                .iter()
                .rev()
                .filter(|trial| !trial.has_passed())
                .find(is_smallest);
            Some(runs.unwrap_or(smallest).outcome.time)
        };
        Self {
            examination,
            smallest,
            passing: spread(&passing, PASSING_CASES),
            failing: spread(&failing, FAILING_CASES),
            best_helper: None,
            first_limit: SLOWDOWN * usual.unwrap_or_default() + SPARE_TIME,
            too_slow: Vec::new(),
            deadline,
        }
    }

    /// Whether this program passes the smallest failing case.
    pub(super) async fn is_passed_by(&self, program: Option<Variant>) -> Result<bool, JudgeError> {
        let verdicts = self
            .run(
                program.iter().collect(),
                self.smallest,
                self.first_limit,
                self.deadline,
            )
            .await?;
        Ok(verdicts == [Verdict::Accepted])
    }

    /// Takes as many contenders as a turn has time for, and returns those that pass the smallest failing
    /// case at once. Where runs are slow, the likeliest edits thus still get through the whole funnel.
    pub(super) async fn first(
        &mut self,
        waiting: &mut Vec<Contender>,
    ) -> Result<Vec<Contender>, JudgeError> {
        let end = self
            .deadline
            .min(self.examination.host.elapsed() + TURN.max(4 * self.first_limit));
        let verdicts = self
            .run(programs(waiting), self.smallest, self.first_limit, end)
            .await?;
        let contenders = waiting.drain(..verdicts.len());
        let mut passed = Vec::new();
        for (contender, verdict) in contenders.zip(verdicts) {
            match verdict {
                Verdict::Accepted => passed.push(contender),
                Verdict::TimeLimit => self.too_slow.push(contender),
                _ => {}
            }
        }
        Ok(passed)
    }

    /// Those that pass it when they are given longer.
    pub(super) async fn patiently(
        &self,
        contenders: Vec<Contender>,
    ) -> Result<Vec<Contender>, JudgeError> {
        self.keep_passing(contenders, self.smallest, SECOND_CHANCE * self.first_limit)
            .await
    }

    pub(super) async fn slow_ones_again(&mut self) -> Result<Vec<Contender>, JudgeError> {
        let contenders = std::mem::take(&mut self.too_slow);
        // They get half of the time that is left, so that one of them can still be proved.
        let deadline = self.deadline;
        self.deadline = (self.examination.host.elapsed() + deadline) / 2;
        let passed = self.patiently(contenders).await;
        self.deadline = deadline;
        passed
    }

    /// Those that also pass the other cases.
    pub(super) async fn further(
        &mut self,
        mut contenders: Vec<Contender>,
    ) -> Result<Vec<Contender>, JudgeError> {
        for trial in &self.passing {
            contenders = self
                .keep_passing(contenders, trial, self.limit_on(trial))
                .await?;
        }
        // Each has the number of failing cases that it does not mend.
        let mut standings: Vec<(usize, Contender)> = contenders
            .into_iter()
            .map(|contender| (0, contender))
            .collect();
        for trial in &self.failing {
            let programs = standings
                .iter()
                .map(|(_, contender)| &contender.program)
                .collect();
            let verdicts = self
                .run(programs, trial, self.limit_on(trial), self.deadline)
                .await?;
            standings.truncate(verdicts.len());
            for ((misses, _), verdict) in standings.iter_mut().zip(verdicts) {
                *misses += usize::from(verdict != Verdict::Accepted);
            }
        }
        let mut flawless = Vec::new();
        for (misses, contender) in standings {
            let mended = self.failing.len() - misses;
            if misses == 0 {
                flawless.push(contender);
            } else if self
                .best_helper
                .as_ref()
                .is_none_or(|(most, _)| mended > *most)
            {
                self.best_helper = Some((mended, contender));
            }
        }
        Ok(flawless)
    }

    /// Those that pass a case which has refuted another. From now on it is the first that they meet.
    pub(super) async fn learn(
        &mut self,
        trial: Trial<P::Case>,
        contenders: Vec<Contender>,
    ) -> Result<Vec<Contender>, JudgeError> {
        if trial.outcome.time >= SLOW {
            return Ok(contenders);
        }
        let passed = self
            .keep_passing(contenders, &trial, self.limit_on(&trial))
            .await;
        self.passing.insert(0, trial);
        passed
    }

    /// A draft is not optimised, and the learner's program may have ended early.
    fn limit_on(&self, trial: &Trial<P::Case>) -> Duration {
        SECOND_CHANCE * (trial.outcome.time + SPARE_TIME)
    }

    async fn keep_passing(
        &self,
        contenders: Vec<Contender>,
        trial: &Trial<P::Case>,
        limit: Duration,
    ) -> Result<Vec<Contender>, JudgeError> {
        let verdicts = self
            .run(programs(&contenders), trial, limit, self.deadline)
            .await?;
        let pairs = contenders.into_iter().zip(verdicts);
        Ok(pairs
            .filter(|(_, verdict)| *verdict == Verdict::Accepted)
            .map(|(contender, _)| contender)
            .collect())
    }

    /// The verdict of each program on the trial's case, for as many as there is time for.
    async fn run(
        &self,
        programs: Vec<&Variant>,
        trial: &Trial<P::Case>,
        limit: Duration,
        deadline: Duration,
    ) -> Result<Vec<Verdict>, JudgeError> {
        let problem = self.examination.problem;
        let input = &problem.input(&trial.case);
        let jobs = programs.into_iter().map(|program| -> Job<'_, Verdict> {
            Box::new(move || {
                let run = Run {
                    variant: Some(program.clone()),
                    time: Some(limit),
                    expected_bytes: trial.expected.len(),
                    ..Run::of(input.clone())
                };
                let assess = Box::new(move |outcome| {
                    ControlFlow::Continue(verdict_of(
                        problem,
                        &trial.case,
                        &trial.expected,
                        &outcome,
                    ))
                });
                Ok(Step::Run { run, assess })
            })
        });
        let batch = Batch::until(Some(deadline), jobs);
        Ok(self.examination.host.run(batch).await?.passed)
    }
}

fn programs(contenders: &[Contender]) -> Vec<&Variant> {
    contenders
        .iter()
        .map(|contender| &contender.program)
        .collect()
}

/// About `count` of the trials, from all over the list.
fn spread<Case: Clone>(trials: &[&Trial<Case>], count: usize) -> Vec<Trial<Case>> {
    let stride = trials.len().div_ceil(count).max(1);
    trials
        .iter()
        .step_by(stride)
        .map(|&trial| trial.clone())
        .collect()
}
