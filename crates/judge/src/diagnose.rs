//! Names a known mistake only if it prints what the program prints.
//!
//! Each mistake is a *suspect*: the textbook solver with one rule broken. A suspect is dropped at the
//! first case on which it and the program differ. The cases are those already run, and then *probes*,
//! chosen where the remaining suspects differ from each other or from the right answer.

use std::ops::ControlFlow;
use std::sync::Arc;

use gridwright_problems::{Case, Mistake, Run, lines_of};

use crate::examination::{Trial, right_output};
use crate::race::race;
use crate::{Examination, JudgeError, Stop, Verdict};

/// The most steps of one textbook run on the smallest case, and on any other.
const SMALLEST_BUDGET: u64 = 5_000_000;
const RUN_BUDGET: u64 = 1_000_000;
/// The most steps of all runs on past trials, and again of all runs to choose probes.
const PHASE_BUDGET: u64 = 12_000_000;
/// Probes of each sort: where a suspect is wrong, and where all are right.
const PROBES_PER_SORT: usize = 20;
/// With fewer answered probes than this, a slow program gets no name.
const LEAST_PROBES: usize = 6;

struct Suspect {
    mistake: Mistake,
    /// What the program prints when its search finds nothing: 0, `None` or a large number, but always the same.
    gives_up_with: Option<String>,
}

impl Suspect {
    /// Whether it prints what the program printed; `None` if it does not finish.
    fn explains(&mut self, trial: &Trial, budget: u64, steps: &mut u64) -> Option<bool> {
        let mut run = Run::new(Some(self.mistake), budget);
        let printed = trial.case.textbook(&mut run);
        *steps += run.steps();
        let actual = &trial.outcome.output;
        let predicted = match printed.ok()? {
            Some(output) => output,
            None => self
                .gives_up_with
                .get_or_insert_with(|| actual.clone())
                .clone(),
        };
        let are_both_right = trial.verdict == Verdict::Accepted
            && trial
                .case
                .check_output(&trial.expected, &predicted)
                .is_none();
        Some(are_both_right || lines_of(&predicted).eq(lines_of(actual)))
    }
}

/// Drops the suspects that a trial contradicts. A crash or a time-out says nothing about them.
fn confront<'a>(
    suspects: &mut Vec<Suspect>,
    trials: impl Iterator<Item = &'a Trial>,
    budget: u64,
    stop: &Stop<'_>,
) {
    let mut steps = 0;
    for trial in trials.filter(|trial| has_output(trial)) {
        if steps > budget {
            return;
        }
        suspects.retain_mut(|suspect| {
            !stop() && suspect.explains(trial, RUN_BUDGET, &mut steps) != Some(false)
        });
    }
}

fn has_output(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
}

impl Examination<'_> {
    /// One mistake for each rule whose breaking explains everything that the program was seen to do.
    pub(crate) fn diagnose(
        &self,
        smallest: &Trial,
        trials: &[Trial],
        stop: &Stop<'_>,
    ) -> Result<Vec<Mistake>, JudgeError> {
        let all = self.problem.mistakes().into_iter().map(|mistake| Suspect {
            mistake,
            gives_up_with: None,
        });
        let mut suspects: Vec<Suspect> = all.collect();
        suspects.retain_mut(|suspect| {
            !stop() && suspect.explains(smallest, SMALLEST_BUDGET, &mut 0) == Some(true)
        });
        let (wrong, right): (Vec<&Trial>, Vec<&Trial>) = trials
            .iter()
            .partition(|trial| trial.verdict == Verdict::WrongAnswer);
        confront(
            &mut suspects,
            wrong.into_iter().chain(right),
            PHASE_BUDGET,
            stop,
        );
        if suspects.is_empty() {
            return Ok(Vec::new());
        }

        let probes = self.choose_probes(&suspects, stop)?;
        let needed = probes.len().clamp(1, LEAST_PROBES);
        let finish = race(probes.into_iter(), self.threads, stop, |case, stop| {
            Ok(self
                .try_case(case, stop)?
                .map(ControlFlow::<(), _>::Continue))
        })?;
        if finish
            .passed
            .iter()
            .filter(|trial| has_output(trial))
            .count()
            < needed
        {
            return Ok(Vec::new());
        }
        confront(
            &mut suspects,
            finish.passed.iter(),
            u64::MAX,
            self.interrupted,
        );
        suspects.dedup_by_key(|suspect| suspect.mistake.id());
        Ok(suspects
            .into_iter()
            .map(|suspect| suspect.mistake)
            .collect())
    }

    /// Fresh cases: first those that tell suspects apart, then by turns one that a suspect gets
    /// wrong and one that all get right.
    fn choose_probes(
        &self,
        suspects: &[Suspect],
        stop: &Stop<'_>,
    ) -> Result<Vec<Arc<dyn Case>>, JudgeError> {
        let kinds: Vec<_> = self
            .problem
            .kinds()
            .into_iter()
            .enumerate()
            .filter(|(_, kind)| !kind.is_large)
            .collect();
        let rounds = kinds.iter().map(|(_, kind)| kind.count).max().unwrap_or(0);
        let pool = (0..rounds).flat_map(|round| {
            let unfinished = kinds.iter().filter(move |(_, kind)| round < kind.count);
            // A prime stride visits all of a kind's cases, and spreads the first few over its sizes.
            unfinished.map(move |(position, kind)| {
                self.problem
                    .generate(*position, round * 157 % kind.count, !self.seed)
            })
        });
        let [mut splitting, mut wrong, mut right] = [const { Vec::<Arc<dyn Case>>::new() }; 3];
        // Suspects with one number have printed the same on every probe so far.
        let (mut groups, mut steps) = (vec![0; suspects.len()], 0);
        for case in pool {
            let are_all_apart = groups
                .iter()
                .enumerate()
                .all(|(suspect, &group)| suspect == group);
            if steps > PHASE_BUDGET
                || stop()
                || are_all_apart && wrong.len().min(right.len()) >= PROBES_PER_SORT
            {
                break;
            }
            let predict = |suspect: &Suspect| {
                let mut run = Run::new(Some(suspect.mistake), RUN_BUDGET);
                let printed = case.textbook(&mut run);
                steps += run.steps();
                printed
            };
            let Ok(predictions) = suspects.iter().map(predict).collect::<Result<Vec<_>, _>>()
            else {
                continue;
            };
            let is_alike =
                |a: usize, b: usize| groups[a] == groups[b] && predictions[a] == predictions[b];
            let finer: Vec<usize> = (0..groups.len())
                .map(|a| (0..a).find(|&b| is_alike(a, b)).unwrap_or(a))
                .collect();
            let expected = Some(right_output(&*case)?);
            if finer != groups {
                groups = finer;
                splitting.push(case.into());
            } else {
                let sort = if predictions.iter().all(|printed| *printed == expected) {
                    &mut right
                } else {
                    &mut wrong
                };
                sort.extend((sort.len() < PROBES_PER_SORT).then(|| case.into()));
            }
        }
        let by_turns = (0..PROBES_PER_SORT)
            .flat_map(|turn| [wrong.get(turn), right.get(turn)])
            .flatten();
        Ok(splitting.iter().chain(by_turns).cloned().collect())
    }
}
