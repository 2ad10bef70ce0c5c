//! What keeps a program's real answer from being seen: a local file for its input, or extra output.
//!
//! Neither is claimed from the source alone. A file counts if the run changes once it holds the input.
//! A print counts if there is less output without it, and the right answer is still there.

use std::collections::HashSet;
use std::time::Duration;

use gridwright_source::{Edit, Source};
use gridwright_text::{printable, say};

use super::redirected::Redirected;
use super::{Finding, FindingKind, TEXTS};
use crate::report::Record;
use crate::trial::{Trial, are_alike};
use crate::{Examination, Host, JudgeError, Problem, Tools, Variant, Verdict};

const MOST_FILES: usize = 3;
/// The most prints that are tried where each needs a build of its own.
const MOST_BUILDS: usize = 12;
/// How many failing cases, and how many passing ones, must keep their answer when a print goes.
const WITNESSES: usize = 5;
const TIME_TO_DRAFT: Duration = Duration::from_secs(20);
/// The answer is looked for at this many places from each end of an output.
const MOST_PLACES: usize = 100;

/// The obstacles that were found, and the program without them.
pub(super) struct Obstacles {
    /// `None` for a command.
    pub(super) source: Option<Source>,
    /// `None` while that is still the learner's own.
    pub(super) program: Option<Variant>,
    /// Those that were taken away one at a time: a file, or a print of extra lines.
    removed: Vec<Finding>,
    /// The edits that silenced prints, each with its line after it.
    pub(super) silenced: Vec<(Edit, String)>,
}

impl Obstacles {
    pub(super) fn none(source: Option<&Source>) -> Self {
        Self {
            source: source.cloned(),
            program: None,
            removed: Vec::new(),
            silenced: Vec::new(),
        }
    }

    /// Whether anything was taken away but the `silenced` prints.
    pub(super) fn has_others(&self) -> bool {
        !self.removed.is_empty()
    }

    /// Goes on with a copy that lacks the obstacle of this finding.
    pub(super) fn replace(&mut self, finding: Finding, source: Source, program: Variant) {
        self.removed.push(finding);
        self.source = Some(source);
        self.program = Some(program);
    }

    pub(super) fn findings(self) -> Vec<Finding> {
        let mut lines: Vec<u32> = self.silenced.iter().map(|(edit, _)| edit.line).collect();
        lines.sort_unstable();
        lines.dedup();
        let extra_output = lines.split_first().map(|(&first, others)| {
            let list: Vec<String> = others.iter().map(u32::to_string).collect();
            let text = say!(
                TEXTS,
                "extra-output",
                count = others.len(),
                others = list.join(", ")
            );
            Finding::new(FindingKind::ExtraOutput, Some(first), text)
        });
        self.removed.into_iter().chain(extra_output).collect()
    }
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Blank ones count too, but for those at the end, which judges ignore.
fn all_lines(text: &str) -> usize {
    text.trim_end().lines().count()
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Takes an obstacle away, and tells whether there was one.
    pub(super) async fn remove_obstacle(
        &self,
        obstacles: &mut Obstacles,
        tools: &impl Tools,
        smallest: &Trial<P::Case>,
        record: &Record<P::Case>,
    ) -> Result<bool, JudgeError> {
        let Some(source) = obstacles.source.clone() else {
            return Ok(false);
        };
        let files = source.opened_files().into_iter().take(MOST_FILES);
        for file in files.filter(|_| !record.is_flaky) {
            let redirected = source.edited(&file.redirection);
            let Some(program) = build(tools, &redirected).await? else {
                continue;
            };
            let host = Redirected::to(Some(program.clone()), self.host);
            let changes = |trial: Trial<P::Case>| {
                !trial.fails_like(smallest)
                    || !are_alike(&trial.outcome.output, &smallest.outcome.output)
            };
            if self
                .on(&host)
                .run_fresh(&smallest.case)
                .await?
                .is_some_and(changes)
            {
                let text = say!(TEXTS, "reads-file", file = printable(&file.name));
                let line = Some(file.redirection.line);
                let finding = Finding::new(FindingKind::ReadsFile, line, text);
                obstacles.replace(finding, redirected, program);
                return Ok(true);
            }
        }
        let witnesses = self.witnesses(smallest, record);
        if witnesses.is_empty() {
            self.drop_extra_lines(obstacles, tools, &source, record)
                .await
        } else {
            self.silence(obstacles, tools, &source, &witnesses).await
        }
    }

    /// The program with each of these edits alone, where it builds.
    pub(super) async fn with_each(
        &self,
        edits: Vec<Edit>,
        tools: &impl Tools,
        source: &Source,
    ) -> Result<Vec<(Edit, Variant)>, JudgeError> {
        let programs = if tools.can_draft(source, &edits).contains(&false) {
            let sources: Vec<Source> = edits
                .iter()
                .take(MOST_BUILDS)
                .map(|edit| source.edited(edit))
                .collect();
            tools.build(&sources).await?
        } else {
            tools.draft(source, &edits, TIME_TO_DRAFT).await?.edited
        };
        let pairs = edits.into_iter().zip(programs);
        Ok(pairs
            .filter_map(|(edit, program)| Some((edit, program?)))
            .collect())
    }

    async fn silence(
        &self,
        obstacles: &mut Obstacles,
        tools: &impl Tools,
        source: &Source,
        witnesses: &[&Trial<P::Case>],
    ) -> Result<bool, JudgeError> {
        let edits = [source.prints(), source.labels()].concat();
        let mut noise: Vec<Edit> = Vec::new();
        for (edit, program) in self.with_each(edits, tools, source).await? {
            let is_dropped = noise
                .iter()
                .any(|other| other.span.contains(&edit.span.start));
            if !is_dropped && self.is_quieter(&program, witnesses).await? {
                noise.push(edit);
            }
        }

        // If the answer is printed twice, either print can go, but not both. The later one stays.
        noise.sort_by_key(|edit| edit.span.start);
        for kept in 0..noise.len().min(2) {
            let dropped = &noise[..noise.len() - kept];
            let quiet = dropped
                .iter()
                .rfold(source.clone(), |source, edit| source.edited(edit));
            if let Some(program) = build(tools, &quiet).await?
                && self.is_quieter(&program, witnesses).await?
            {
                let silenced = dropped
                    .iter()
                    .map(|edit| (edit.clone(), source.edited_line(edit)));
                obstacles.silenced.extend(silenced);
                obstacles.source = Some(quiet);
                obstacles.program = Some(program);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cases with different answers whose output holds the right one: some among other output, some alone.
    /// There are none unless the smallest failing case has too much output.
    fn witnesses<'r>(
        &self,
        smallest: &Trial<P::Case>,
        record: &'r Record<P::Case>,
    ) -> Vec<&'r Trial<P::Case>> {
        let is_wordy = |trial: &Trial<P::Case>| {
            let has_more_words = words(&trial.outcome.output) > words(&trial.expected);
            // Once the cells of a printed board are gone, the ends of its rows are left.
            let has_more_lines = all_lines(&trial.outcome.output) > all_lines(&trial.expected);
            trial.verdict == Verdict::WrongAnswer
                && (has_more_words || has_more_lines || self.has_label(trial))
        };
        if !is_wordy(smallest) {
            return Vec::new();
        }
        let distinct = |wanted: &dyn Fn(&Trial<P::Case>) -> bool| {
            let mut answers = HashSet::new();
            let trials = record
                .trials
                .iter()
                .filter(|trial| wanted(trial) && answers.insert(&trial.expected));
            trials.take(WITNESSES).collect::<Vec<_>>()
        };
        // An answer in the middle of debugging output is often there by chance.
        let mut witnesses = distinct(&|trial| is_wordy(trial) && self.holds_answer(trial, 1));
        if witnesses.is_empty() {
            witnesses = distinct(&|trial| is_wordy(trial) && self.holds_answer(trial, MOST_PLACES));
        }
        if !witnesses.is_empty() {
            witnesses.extend(distinct(&Trial::has_passed));
        }
        witnesses
    }

    /// Whether a right answer stands within this many lines of either end of the output.
    fn holds_answer(&self, trial: &Trial<P::Case>, places: usize) -> bool {
        let lines: Vec<&str> = trial.outcome.output.trim().lines().collect();
        let windows = lines.windows(trial.expected.lines().count().max(1));
        let mut near_the_ends = windows
            .clone()
            .take(places)
            .chain(windows.rev().take(places));
        let is_right = |window: &[&str]| {
            self.problem
                .check(&trial.case, &trial.expected, &window.join("\n"))
                .is_none()
        };
        trial.has_output() && (near_the_ends.any(is_right) || self.has_label(trial))
    }

    /// Whether the output ends with the answer, after words such as `answer:`.
    fn has_label(&self, trial: &Trial<P::Case>) -> bool {
        let before = trial
            .outcome
            .output
            .trim_end()
            .strip_suffix(trial.expected.trim_end());
        let label = before.and_then(|before| before.rsplit('\n').next());
        label.is_some_and(|label| {
            label.contains(char::is_alphabetic)
                && !label.ends_with(|c: char| c.is_ascii_digit() || c == '-')
        })
    }

    /// Whether the program prints less on some witness, and still the answer on each.
    async fn is_quieter(
        &self,
        program: &Variant,
        witnesses: &[&Trial<P::Case>],
    ) -> Result<bool, JudgeError> {
        let trials = self.repeat(program, witnesses, None).await?;
        let length = |trial: &Trial<P::Case>| trial.outcome.output.len();
        let keeps_answer = |(now, before): (&Trial<P::Case>, &&Trial<P::Case>)| {
            let places = if self.holds_answer(before, 1) {
                1
            } else {
                MOST_PLACES
            };
            self.holds_answer(now, places) && (now.has_passed() || !before.has_passed())
        };
        Ok(trials.len() == witnesses.len()
            && trials.iter().zip(witnesses).all(keeps_answer)
            && trials
                .iter()
                .zip(witnesses)
                .any(|(now, before)| length(now) < length(before)))
    }

    /// Extra output that no print alone accounts for, as when a search goes on after its answer.
    pub(super) fn unexplained_extra_output(
        &self,
        smallest: &Trial<P::Case>,
        record: &Record<P::Case>,
    ) -> Option<Finding> {
        let wrong = record
            .trials
            .iter()
            .filter(|trial| trial.verdict == Verdict::WrongAnswer);
        let mut failures = wrong.chain([smallest]);
        let is_extra = smallest.verdict == Verdict::WrongAnswer
            && failures.all(|trial| self.holds_answer(trial, 1));
        is_extra.then(|| {
            Finding::new(
                FindingKind::ExtraOutput,
                None,
                say!(TEXTS, "extra-output-somewhere"),
            )
        })
    }
}

pub(super) async fn build(
    tools: &impl Tools,
    source: &Source,
) -> Result<Option<Variant>, JudgeError> {
    Ok(tools
        .build(std::slice::from_ref(source))
        .await?
        .pop()
        .flatten())
}
