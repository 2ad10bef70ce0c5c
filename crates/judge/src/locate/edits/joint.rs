//! Several slips at once, such as the same wrong bound in two loops.
//!
//! No single edit mends such a program, but the right one mends some failing cases and breaks none. So that
//! edit is kept, and the search begins again on what still fails. Only the whole is proved and offered.

use std::collections::BTreeSet;
use std::time::Duration;

use gridwright_source::{Edit, Source};
use gridwright_text::say;

use super::proof::Proof;
use super::screen::{Contender, SLOW, Screen};
use super::{Cure, EditSearch, FIRST_DRAFTS};
use crate::locate::{Finding, FindingKind, TEXTS};
use crate::trial::Trial;
use crate::{Host, JudgeError, Problem, Tools};

const MOST_EDITS: usize = 4;
/// Its share of the time that is left. The rest is for the less likely single edits.
const SHARE: f64 = 0.75;
/// The most cases by which progress is measured.
const MOST_CASES: usize = 150;

impl<P: Problem, H: Host, T: Tools> EditSearch<'_, P, H, T> {
    /// Adds edits to one that helps, until the program passes.
    pub(super) async fn build_on(&self, helper: &Contender) -> Result<Option<Cure>, JudgeError> {
        let now = self.examination.host.elapsed();
        let deadline = now + self.deadline.saturating_sub(now).mul_f64(SHARE);
        let mut trials = self.measuring_cases();
        let mut mended = self.source.clone();
        let mut lines = BTreeSet::new();
        let mut latest = helper.clone();
        for count in 1..=MOST_EDITS {
            let slip = mended.text()[latest.edit.span.clone()].to_owned();
            mended = mended.edited(&latest.edit);
            lines.insert(latest.edit.line);

            let cases = trials.len();
            let repeated = self
                .examination
                .repeat(&latest.program, &trials, Some(deadline));
            trials = repeated.await?;
            if trials.len() < cases {
                break;
            }
            if trials.iter().all(Trial::has_passed) {
                return self.prove_joint(mended, lines, &trials).await;
            }
            if count == MOST_EDITS {
                break;
            }
            let mut edits = mended.slips();
            // Whoever slipped once has often copied the slip.
            edits.sort_by_key(|edit| mended.text()[edit.span.clone()] != slip);
            match self.next_helper(&mended, edits, &trials, deadline).await? {
                Some(next) => latest = next,
                None => break,
            }
        }
        Ok(None)
    }

    /// Quick cases from all over the hunt, both passing and failing.
    fn measuring_cases(&self) -> Vec<Trial<P::Case>> {
        let mut trials = self.examination.repeatable(self.record);
        trials.retain(|trial| trial.outcome.time < SLOW);
        let (passing, failing): (Vec<_>, Vec<_>) = trials.into_iter().partition(Trial::has_passed);
        let spread = |trials: Vec<Trial<P::Case>>| {
            let stride = trials.len().div_ceil(MOST_CASES / 2).max(1);
            trials.into_iter().step_by(stride)
        };
        spread(passing).chain(spread(failing)).collect()
    }

    /// The edit that mends the shortest input which still fails, breaks no case, and mends the most others.
    async fn next_helper(
        &self,
        source: &Source,
        mut edits: Vec<Edit>,
        trials: &[Trial<P::Case>],
        deadline: Duration,
    ) -> Result<Option<Contender>, JudgeError> {
        let examination = self.examination;
        let failing = trials.iter().filter(|trial| !trial.has_passed());
        let length = |trial: &&Trial<P::Case>| examination.problem.input(&trial.case).len();
        let Some(shortest) = failing.min_by_key(length) else {
            return Ok(None);
        };
        let mut can_draft = self.tools.can_draft(source, &edits).into_iter();
        edits.retain(|_| can_draft.next() == Some(true));
        edits.truncate(FIRST_DRAFTS);
        let within = deadline.saturating_sub(examination.host.elapsed());
        let drafts = self.tools.draft(source, &edits, within).await?;

        let mut screen = Screen::new(examination, shortest, trials, deadline);
        let mut waiting = Contender::each(&edits, drafts.edited);
        while !waiting.is_empty() && !examination.host.should_stop(Some(deadline)) {
            let contenders = screen.first(&mut waiting).await?;
            if let Some(flawless) = screen.further(contenders).await?.into_iter().next() {
                return Ok(Some(flawless));
            }
        }
        Ok(screen.best_helper.map(|(_, helper)| helper))
    }

    async fn prove_joint(
        &self,
        mut mended: Source,
        mut lines: BTreeSet<u32>,
        trials: &[Trial<P::Case>],
    ) -> Result<Option<Cure>, JudgeError> {
        let deadline = self.deadline + self.overtime;
        // An early edit may only have made up for a slip that a later one mended.
        for line in lines.clone() {
            let Some(undo) = mended.copying_line(self.source, line) else {
                continue;
            };
            let without = mended.edited(&undo);
            if lines.len() > 1 && self.passes(&without, trials, deadline).await? {
                mended = without;
                lines.remove(&line);
            }
        }

        let Some(program) = self.build(&mended).await? else {
            return Ok(None);
        };
        let proof = self
            .examination
            .prove(program, &self.smallest.case, deadline);
        let Proof::Whole { cases, fresh } = proof.await? else {
            return Ok(None);
        };
        let edits = lines
            .iter()
            .filter_map(|&line| self.source.copying_line(&mended, line));
        let finding = match &edits.collect::<Vec<_>>()[..] {
            [] => return Ok(None),
            [only] => self.offer(only, cases, fresh),
            [first, others @ ..] => {
                let behind = usize::from(self.is_behind);
                let text = say!(TEXTS, "joint-edit", behind, cases, fresh);
                let new_line = |edit: &Edit| (edit.line, self.source.edited_line(edit));
                Finding {
                    replacement: Some(self.source.edited_line(first)),
                    others: others.iter().map(new_line).collect(),
                    ..Finding::new(FindingKind::JointEdit, Some(first.line), text)
                }
            }
        };
        Ok(Some(Cure { mended, finding }))
    }

    async fn passes(
        &self,
        source: &Source,
        trials: &[Trial<P::Case>],
        deadline: Duration,
    ) -> Result<bool, JudgeError> {
        let Some(program) = self.build(source).await? else {
            return Ok(false);
        };
        let cases = trials.iter().map(|trial| trial.case.clone()).collect();
        self.examination.passes(program, cases, deadline).await
    }
}
