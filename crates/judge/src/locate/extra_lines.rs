//! A print that makes too many lines, where no right answer can be seen among them.
//!
//! Only the number of lines can then tell that print from the answer's. So every output must have too
//! many, or the output must pass its limit, and exactly one print must account for that.

use std::collections::HashSet;

use gridwright_source::{Edit, Source};
use gridwright_text::say;

use super::obstacles::{Obstacles, build};
use super::{Finding, FindingKind, TEXTS};
use crate::report::Record;
use crate::trial::Trial;
use crate::{Examination, Host, JudgeError, Problem, Tools, Verdict};

/// How many cases, all with different answers where the problem has so many, decide it.
const WITNESSES: usize = 8;
/// With fewer different answers than this, the numbers of lines might agree by chance.
const LEAST_WITNESSES: usize = 3;

fn lines(text: &str) -> usize {
    text.lines().filter(|line| !line.trim().is_empty()).count()
}

/// Cases with different answers. There are none unless every output has too many lines.
fn witnesses<Case>(record: &Record<Case>) -> Vec<&Trial<Case>> {
    let answered = record.trials.iter().filter(|trial| trial.has_output());
    let is_too_long = |trial: &Trial<Case>| lines(&trial.outcome.output) > lines(&trial.expected);
    if !answered.clone().all(is_too_long) {
        return Vec::new();
    }
    let mut answers = HashSet::new();
    let distinct = answered.filter(|trial| answers.insert(&trial.expected));
    distinct.take(WITNESSES).collect()
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Takes that print away, and tells whether there was one.
    pub(super) async fn drop_extra_lines(
        &self,
        obstacles: &mut Obstacles,
        tools: &impl Tools,
        source: &Source,
        record: &Record<P::Case>,
    ) -> Result<bool, JudgeError> {
        let witnesses = witnesses(record);
        if witnesses.len() < LEAST_WITNESSES {
            return Ok(false);
        }
        let fits = |trial: &Trial<P::Case>| {
            trial.has_output() && lines(&trial.outcome.output) == lines(&trial.expected)
        };
        let Some(print) = self.sole_culprit(tools, source, &witnesses, fits).await? else {
            return Ok(false);
        };
        let quiet = source.edited(&print);
        let Some(program) = build(tools, &quiet).await? else {
            return Ok(false);
        };
        let text = say!(TEXTS, "extra-lines", cases = witnesses.len());
        let finding = Finding::new(FindingKind::ExtraLines, Some(print.line), text);
        obstacles.replace(finding, quiet, program);
        Ok(true)
    }

    /// The one print without which the output of this case stays within its limit.
    pub(super) async fn flooding_print(
        &self,
        tools: &impl Tools,
        source: &Source,
        flood: &Trial<P::Case>,
    ) -> Result<Option<Finding>, JudgeError> {
        // A crash would end the flood too, whichever print made it.
        let is_dry =
            |trial: &Trial<P::Case>| trial.has_output() || trial.verdict == Verdict::TimeLimit;
        let print = self.sole_culprit(tools, source, &[flood], is_dry).await?;
        let text = say!(TEXTS, "flooding-print");
        Ok(print.map(|print| Finding::new(FindingKind::ExtraLines, Some(print.line), text)))
    }

    /// The print without which the run of every witness is mended, if there is exactly one such.
    async fn sole_culprit(
        &self,
        tools: &impl Tools,
        source: &Source,
        witnesses: &[&Trial<P::Case>],
        is_mended: impl Fn(&Trial<P::Case>) -> bool,
    ) -> Result<Option<Edit>, JudgeError> {
        let mut culprits = Vec::new();
        for (print, program) in self.with_each(source.prints(), tools, source).await? {
            let trials = self.repeat(&program, witnesses, None).await?;
            if trials.len() == witnesses.len() && trials.iter().all(&is_mended) {
                culprits.push(print);
            }
        }
        Ok(culprits.pop().filter(|_| culprits.is_empty()))
    }
}
