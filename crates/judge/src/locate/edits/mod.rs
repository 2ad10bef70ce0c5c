//! The search for a one-line change that mends the program.
//!
//! Thousands of edits go through a funnel. *Drafts* of them, which are cheap, are *screened*: first on the
//! smallest failing case, where nearly all fall, and then on other cases. What is left is built as the
//! judge would build it, and *proved* on every case and on fresh ones.

mod joint;
mod proof;
mod screen;

use std::time::Duration;

use gridwright_source::{Edit, Source};
use gridwright_text::say;

use self::proof::Proof;
use self::screen::{Contender, Screen};
use super::{Finding, FindingKind, TEXTS};
use crate::report::Record;
use crate::trial::Trial;
use crate::{Examination, Host, JudgeError, Problem, Tools, Variant};

/// How many edits are drafted at a time. Most slips are among the first, and Java limits a method's size.
const FIRST_DRAFTS: usize = 450;
const LATER_DRAFTS: usize = 700;
/// How many are built at a time where each needs a build of its own.
const BUILDS: usize = 4;
/// The most lines for which an edit is given.
const MOST_CURES: usize = 2;
/// From here on a number is taken for the size of an array, or for a limit of the problem.
const LEAST_SIZE: u64 = 20;

pub(super) struct EditSearch<'a, P: Problem, H, T> {
    pub(super) examination: &'a Examination<'a, P, H>,
    pub(super) tools: &'a T,
    pub(super) source: &'a Source,
    pub(super) smallest: &'a Trial<P::Case>,
    pub(super) record: &'a Record<P::Case>,
    /// The lines that other findings point at. Their edits go first.
    pub(super) suspected: Vec<u32>,
    /// Whether `source` is the learner's without its obstacles.
    pub(super) is_behind: bool,
    pub(super) deadline: Duration,
    /// How long the proof of a first cure may go on past the deadline. It is a whole test, and a slow
    /// language would else never finish one.
    pub(super) overtime: Duration,
}

/// A change that has been proved, at least on the small cases.
pub(super) struct Cure {
    pub(super) mended: Source,
    pub(super) finding: Finding,
}

impl<P: Problem, H: Host, T: Tools> EditSearch<'_, P, H, T> {
    /// The cures, or else the line of an edit that goes a long way.
    pub(super) async fn run(&self) -> Result<(Vec<Cure>, Option<Finding>), JudgeError> {
        let mut screen = Screen::new(
            self.examination,
            self.smallest,
            &self.record.trials,
            self.deadline,
        );
        let cures = self.cures(&mut screen).await?;
        let help = match screen.best_helper {
            Some((_, helper)) if cures.is_empty() => {
                self.examination.measure_help(&helper, self.record).await?
            }
            _ => None,
        };
        Ok((cures, help))
    }

    async fn cures(&self, screen: &mut Screen<'_, P, H>) -> Result<Vec<Cure>, JudgeError> {
        let mut edits = self.source.slips();
        edits.sort_by_key(|edit| !self.suspected.contains(&edit.line));
        let mut sizes = Vec::new();
        if self.needs_a_large_input() {
            sizes = edits
                .extract_if(.., |edit| self.enlarges_a_size(edit))
                .collect();
        }
        let mut can_draft = self.tools.can_draft(self.source, &edits).into_iter();
        let (drafted, mut built): (Vec<_>, Vec<_>) = edits
            .into_iter()
            .partition(|_| can_draft.next() == Some(true));
        // A larger array can hide the fault of a suspected line, so that line's edits come before the sizes.
        let suspected = drafted.partition_point(|edit| self.suspected.contains(&edit.line));
        let first_count = if sizes.is_empty() {
            drafted.len()
        } else {
            suspected
        };
        let (first, later) = drafted.split_at(first_count.min(FIRST_DRAFTS));

        let mut cures = Vec::new();
        for (round, edits) in std::iter::once(first)
            .chain(later.chunks(LATER_DRAFTS))
            .enumerate()
        {
            if round == 1 && cures.is_empty() {
                cures = self.build_each(&std::mem::take(&mut sizes), screen).await?;
            }
            if self.is_over(&cures) {
                return Ok(cures);
            }
            let within = self
                .deadline
                .saturating_sub(self.examination.host.elapsed());
            let drafts = self.tools.draft(self.source, edits, within).await?;
            // Undefined behaviour can vanish from a draft. Then every edit would seem to be the cure.
            if screen.is_passed_by(drafts.unedited).await? {
                built.splice(..0, drafted.iter().cloned());
                break;
            }
            let mut waiting = Contender::each(edits, drafts.edited);
            while !waiting.is_empty() && !self.is_over(&cures) {
                let contenders = screen.first(&mut waiting).await?;
                cures = self.prove(contenders, screen).await?;
            }
            // Two likely slips are likelier than one unlikely one.
            if round == 0
                && !self.is_over(&cures)
                && let Some((_, helper)) = &screen.best_helper
            {
                cures.extend(self.build_on(helper).await?);
            }
        }
        if !self.is_over(&cures) {
            let contenders = screen.slow_ones_again().await?;
            cures = self.prove(contenders, screen).await?;
        }
        if !self.is_over(&cures) {
            cures = self.build_each(&[sizes, built].concat(), screen).await?;
        }
        Ok(cures)
    }

    async fn build(&self, source: &Source) -> Result<Option<Variant>, JudgeError> {
        let mut programs = self.tools.build(std::slice::from_ref(source)).await?;
        Ok(programs.pop().flatten())
    }

    fn is_over(&self, cures: &[Cure]) -> bool {
        !cures.is_empty() || self.examination.host.should_stop(Some(self.deadline))
    }

    fn needs_a_large_input(&self) -> bool {
        let board = self.examination.problem.features(&self.smallest.case).board;
        board.is_some_and(|sides| sides.iter().any(|&side| side as u64 >= LEAST_SIZE))
    }

    fn enlarges_a_size(&self, edit: &Edit) -> bool {
        let old = self.source.text()[edit.span.clone()].parse::<u64>();
        let new = edit.replacement.parse::<u64>();
        matches!((old, new), (Ok(old), Ok(new)) if old >= LEAST_SIZE && (old + 1..=2 * old).contains(&new))
    }

    async fn build_each(
        &self,
        edits: &[Edit],
        screen: &mut Screen<'_, P, H>,
    ) -> Result<Vec<Cure>, JudgeError> {
        let mut cures = Vec::new();
        for edits in edits.chunks(BUILDS) {
            if self.is_over(&cures) {
                break;
            }
            let sources: Vec<Source> = edits.iter().map(|edit| self.source.edited(edit)).collect();
            let contenders = Contender::each(edits, self.tools.build(&sources).await?);
            let contenders = screen.patiently(contenders).await?;
            cures = self.prove(contenders, screen).await?;
        }
        Ok(cures)
    }

    /// The first contender of each line that holds up.
    async fn prove(
        &self,
        contenders: Vec<Contender>,
        screen: &mut Screen<'_, P, H>,
    ) -> Result<Vec<Cure>, JudgeError> {
        let mut contenders = screen.further(contenders).await?;
        let mut cures: Vec<Cure> = Vec::new();
        while !contenders.is_empty() && cures.len() < MOST_CURES {
            if self.examination.host.should_stop(Some(self.deadline)) {
                break;
            }
            let edit = contenders.remove(0).edit;
            let Some(program) = self.build(&self.source.edited(&edit)).await? else {
                continue;
            };
            let deadline = if cures.is_empty() {
                self.deadline + self.overtime
            } else {
                self.deadline
            };
            let proof = self
                .examination
                .prove(program, &self.smallest.case, deadline)
                .await?;
            let finding = match proof {
                Proof::Whole { cases, fresh } => Some(self.offer(&edit, cases, fresh)),
                // If the program passed the small cases before, that an edit does shows nothing.
                Proof::SmallOnly { cases, large } if !self.record.failed_when_large => {
                    let large = large.map_or(say!(TEXTS, "large-not-run"), |trial| {
                        say!(TEXTS, "large-failed", verdict = trial.verdict.name())
                    });
                    let text = say!(TEXTS, "suspect-line", cases, large);
                    Some(Finding::new(
                        FindingKind::SuspectLine,
                        Some(edit.line),
                        text,
                    ))
                }
                Proof::Refuted(trial)
                | Proof::SmallOnly {
                    large: Some(trial), ..
                } => {
                    contenders = screen.learn(trial, contenders).await?;
                    None
                }
                Proof::SmallOnly { .. } | Proof::Unfinished => None,
            };
            if let Some(finding) = finding {
                contenders.retain(|other| other.edit.line != edit.line);
                let mended = self.source.edited(&edit);
                cures.push(Cure { mended, finding });
            }
        }
        if cures.iter().any(|cure| cure.finding.replacement.is_some()) {
            cures.retain(|cure| cure.finding.replacement.is_some());
        }
        Ok(cures)
    }

    fn offer(&self, edit: &Edit, cases: usize, fresh: usize) -> Finding {
        let (kind, text) = if self.is_behind {
            (
                FindingKind::FurtherEdit,
                say!(TEXTS, "further-edit", cases, fresh),
            )
        } else {
            (FindingKind::Edit, say!(TEXTS, "edit", cases, fresh))
        };
        Finding {
            replacement: Some(self.source.edited_line(edit)),
            ..Finding::new(kind, Some(edit.line), text)
        }
    }
}
