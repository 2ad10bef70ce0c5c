//! From the failing input to the learner's own line.
//!
//! First the plain *obstacles* are taken away, in a copy: a file that is read, output that hides the
//! answer. The program behind them is then examined in its turn. What still fails is run under
//! instruments, its failures are searched for a pattern, and its source for an edit that mends it.

mod edits;
mod extra_lines;
mod finding;
mod obstacles;
mod pattern;
mod redirected;
mod sightings;

use std::time::Duration;

use gridwright_source::Source;
use gridwright_text::say;

use self::edits::EditSearch;
pub use self::finding::{Finding, FindingKind};
use self::obstacles::Obstacles;
use self::redirected::Redirected;
use crate::report::Record;
use crate::trial::Trial;
use crate::{Examination, Host, JudgeError, KnownMistakes, Problem, Report, Tools, Verdict};

gridwright_text::texts!();

const MOST_FINDINGS: usize = 3;
/// A debugging print may show only on an input that an earlier one hid, so obstacles go in rounds.
const MOST_ROUNDS: usize = 4;
/// The share of the patience for going on past the first failure.
const GOING_ON_SHARE: f64 = 0.3;

/// Given a failing case and passing ones, tells the line that first wrote a wrong cell of a table.
pub type CompareTables<'a, Case> = dyn Fn(&Case, &[Case]) -> Option<Finding> + 'a;

/// The means of looking at the program itself.
pub struct Locating<'a, T, Case> {
    /// The learner's source.
    pub source: &'a Source,
    /// What builds and inspects it.
    pub tools: &'a T,
    /// The time for the search for an edit. With none, there is no search.
    pub edit_time: Duration,
    /// What compares its tables with the true ones.
    pub compare_tables: &'a CompareTables<'a, Case>,
}

/// What was found out about a failing program.
pub struct Findings<Case, Mistake> {
    /// The best first, and three at most.
    pub best: Vec<Finding>,
    /// The examination of the program without its obstacles, if it had any.
    pub behind: Option<Report<Case, Mistake>>,
}

impl<Case, Mistake> Findings<Case, Mistake> {
    /// Ranks one more among the best: a host that cannot block compares the tables afterwards.
    pub fn add(&mut self, finding: Finding) {
        self.best.push(finding);
        self.best = best(std::mem::take(&mut self.best));
    }
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Looks for the line at fault. Without `locating`, as for a command, only outputs are looked at.
    /// An interrupt ends the search, and keeps what it has found.
    pub async fn locate<K: KnownMistakes<P::Case>, T: Tools>(
        &self,
        known: &K,
        report: &mut Report<P::Case, K::Mistake>,
        locating: Option<&Locating<'_, T, P::Case>>,
    ) -> Result<Findings<P::Case, K::Mistake>, JudgeError> {
        let mut obstacles = Obstacles::none(locating.map(|locating| locating.source));
        let mut behind = None;
        let mut findings = Vec::new();
        for round in 1..=MOST_ROUNDS {
            let host = Redirected::to(obstacles.program.clone(), self.host);
            let examination = self.on(&host);
            if obstacles.program.is_some() {
                match examination.run(known).await {
                    Err(JudgeError::Interrupted) => break,
                    examined => behind = Some(examined?),
                }
            }
            let report = behind.as_mut().unwrap_or(report);
            let Some(smallest) = report.counterexample.as_ref().map(|found| found.trial()) else {
                findings.extend(examination.offer_dropped_print(&obstacles).await?);
                break;
            };
            let deadline = self.host.elapsed() + self.patience.mul_f64(GOING_ON_SHARE);
            examination
                .go_on(&mut report.record, false, Some(deadline))
                .await?;
            if let Some(locating) = locating.filter(|_| round < MOST_ROUNDS)
                && examination
                    .remove_obstacle(&mut obstacles, locating.tools, &smallest, &report.record)
                    .await?
            {
                continue;
            }
            findings = examination
                .findings(&smallest, &report.record, &obstacles, locating)
                .await?;
            break;
        }
        findings.extend(obstacles.findings());
        Ok(Findings {
            best: best(findings),
            behind,
        })
    }

    /// The same examination of another program.
    fn on<'h, Other>(&'h self, host: &'h Other) -> Examination<'h, P, Other> {
        Examination {
            problem: self.problem,
            host,
            own_cases: self.own_cases.clone(),
            seed: self.seed,
            patience: self.patience,
        }
    }

    /// All that can be said of a program with no obstacle left.
    async fn findings<T: Tools>(
        &self,
        smallest: &Trial<P::Case>,
        record: &Record<P::Case>,
        obstacles: &Obstacles,
        locating: Option<&Locating<'_, T, P::Case>>,
    ) -> Result<Vec<Finding>, JudgeError> {
        let about_all = |kind, text| Finding::new(kind, None, text);
        if record.is_echo {
            return Ok(vec![about_all(
                FindingKind::EchoesInput,
                say!(TEXTS, "echoes-input"),
            )]);
        }
        let mut findings = Vec::from_iter(sightings::reported_crash(smallest));
        if record.is_flaky {
            findings.push(about_all(FindingKind::Flaky, say!(TEXTS, "flaky")));
        } else {
            if obstacles.silenced.is_empty() {
                findings.extend(self.unexplained_extra_output(smallest, record));
            }
            findings.extend(self.pattern(smallest, record).await?);
        }
        let Some((locating, source)) = locating.zip(obstacles.source.as_ref()) else {
            return Ok(findings);
        };

        if smallest.verdict == Verdict::OutputLimit {
            let flood = self.flooding_print(locating.tools, source, smallest);
            findings.extend(flood.await?);
        }
        let mut seen = self.inspect(locating.tools, source, smallest).await?;
        // A failure by chance would be mended by chance.
        let is_searched = !locating.edit_time.is_zero() && (!record.is_flaky || !seen.is_empty());
        let mut mended = None;
        if is_searched {
            let suspected = findings
                .iter()
                .chain(&seen)
                .filter_map(|finding| finding.line);
            let search = EditSearch {
                examination: self,
                tools: locating.tools,
                source,
                smallest,
                record,
                suspected: suspected.collect(),
                is_behind: obstacles.program.is_some(),
                deadline: self.host.elapsed() + locating.edit_time,
                overtime: locating.edit_time,
            };
            let (cures, help) = search.run().await?;
            mended = cures.first().map(|cure| cure.mended.clone());
            findings.extend(cures.into_iter().map(|cure| cure.finding).chain(help));
        }
        if let Some(mended) = mended {
            self.drop_harmless(&mut seen, locating.tools, &mended, smallest)
                .await?;
        }
        if smallest.verdict == Verdict::WrongAnswer
            && !record.is_flaky
            && !self.host.is_interrupted()
        {
            let passed = record.trials.iter().filter(|trial| trial.has_passed());
            let passing: Vec<_> = passed.map(|trial| trial.case.clone()).collect();
            findings.extend((locating.compare_tables)(&smallest.case, &passing));
        }
        findings.extend(seen);
        if findings.iter().all(|finding| finding.line.is_none()) && !self.host.is_interrupted() {
            let stop = self.sanitize_larger_failure(locating.tools, source, &record.trials);
            findings.extend(stop.await?);
        }
        Ok(findings)
    }
}

/// The best few. A second edit says less than a first finding of another sort, but for the pattern.
fn best(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(|finding| finding.kind);
    let mut firsts: Vec<Finding> = Vec::new();
    let mut repeats = Vec::new();
    for finding in findings {
        if firsts.iter().any(|first| first.kind == finding.kind) {
            repeats.push(finding);
        } else {
            firsts.push(finding);
        }
    }
    let pattern = firsts.pop_if(|last| last.kind == FindingKind::Pattern);
    let mut repeats = repeats.into_iter();
    firsts.extend(repeats.next().into_iter().chain(pattern).chain(repeats));
    firsts.truncate(MOST_FINDINGS);
    firsts
}
