//! What a test found, as a `Report` of the contract.

use std::sync::Arc;
use std::time::Duration;

use gridwright_engine::Control;
use gridwright_judge::json::{EvidenceJson, FindingJson};
use gridwright_judge::{Finding, Verdict};
use gridwright_problems::{Case, Mistake};
use gridwright_text::{Lang, Message, say};
use serde_json::{Value, json};

use super::timing::SLOWDOWN;
use crate::TEXTS;
use crate::answer::sentences;

pub(super) type Examined = gridwright_judge::Report<Arc<dyn Case>, Mistake>;
type Counterexample = gridwright_judge::Counterexample<Arc<dyn Case>, Mistake>;

/// An input of this size or more is not drawn: its cells could not be read.
const UNDRAWN_BYTES: usize = 10_000;

#[derive(Default)]
pub(super) struct Report<'a> {
    /// `None` if the browser's limits leave it open.
    pub(super) verdict: Option<Verdict>,
    pub(super) passed: Vec<(String, usize)>,
    pub(super) worst_time: Duration,
    pub(super) browser_limits: Vec<Message>,
    /// The input on which a run met such a limit.
    pub(super) unfinished_input: Option<String>,
    /// The language's own words, and the line.
    pub(super) syntax_error: Option<(String, Option<usize>)>,
    pub(super) counterexample: Option<&'a Counterexample>,
    pub(super) findings: &'a [Finding],
    pub(super) behind: Option<Box<Report<'a>>>,
}

impl<'a> Report<'a> {
    /// `allowed` is the judge's limit on time.
    pub(super) fn of(examined: &'a Examined, allowed: Duration) -> Self {
        let limit = allowed.as_secs();
        let seconds = format!("{:.1}", examined.worst_time.as_secs_f64());
        let (verdict, remark) = match examined.verdict() {
            Verdict::Accepted if examined.worst_time > allowed => {
                (None, Some(say!(TEXTS, "right-but-slow", seconds, limit)))
            }
            Verdict::TimeLimit => (
                Some(Verdict::TimeLimit),
                Some(say!(TEXTS, "timed-here", limit, times = SLOWDOWN)),
            ),
            verdict => (Some(verdict), None),
        };
        Self {
            verdict,
            passed: examined.passed.clone(),
            worst_time: examined.worst_time,
            browser_limits: Vec::from_iter(remark),
            counterexample: examined.counterexample.as_ref(),
            ..Self::default()
        }
    }

    pub(super) fn translated(&self) -> Value {
        Lang::ALL
            .map(|lang| (lang.code(), self.to(lang)))
            .into_iter()
            .collect()
    }

    fn to(&self, lang: Lang) -> Value {
        let title = self
            .verdict
            .map_or(say!(TEXTS, "verdict-limit"), Verdict::name);
        let passed: Value = self
            .passed
            .iter()
            .map(|(kind, count)| json!({ "kind": kind, "count": count }))
            .collect();
        let passed_count: usize = self.passed.iter().map(|(_, count)| count).sum();
        let syntax_error = self.syntax_error.as_ref();
        let findings: Value = self
            .findings
            .iter()
            .map(|found| finding(found, lang))
            .collect();
        json!({
            "verdict": self.verdict.map_or("LIMIT", Verdict::code),
            "title": title.to(lang),
            "passed": passed,
            "testsRun": passed_count + usize::from(self.counterexample.is_some()),
            "worstSeconds": self.worst_time.as_secs_f64(),
            "browserLimits": sentences(&self.browser_limits, lang),
            "unfinishedInput": self.unfinished_input,
            "syntaxError": syntax_error.map(|(message, line)| json!({ "message": message, "line": line })),
            "counterexample": self.counterexample.map(|found| counterexample(found, lang)),
            "findings": findings,
            "behind": self.behind.as_ref().map(|behind| behind.to(lang)),
        })
    }
}

fn finding(finding: &Finding, lang: Lang) -> Value {
    let mut object = json!(FindingJson::new(finding, false, lang));
    object["title"] = json!(finding.kind.title().to(lang));
    object
}

fn counterexample(found: &Counterexample, lang: Lang) -> Value {
    let evidence = EvidenceJson::new(found, found.case.text());
    let is_drawn = evidence.input.len() < UNDRAWN_BYTES;
    let solved = is_drawn
        .then(|| found.case.solve(&Control::new()).ok())
        .flatten();
    let mut object = json!(evidence);
    object["kind"] = json!(found.kind);
    object["evidence"] = json!(found.evidence.to(lang));
    object["mistakes"] = found.mistakes.iter().map(Mistake::id).collect();
    object["diagnosis"] = json!(sentences(&found.diagnosis, lang));
    object["svg"] = json!(solved.map(|solved| solved.scene(lang).to_svg()));
    object
}
