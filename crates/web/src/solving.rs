//! An input of a judge problem: its answer with a drawing, and the replay of its search.

use gridwright_engine::Control;
use gridwright_problems::{Case, Entry, Unsolved};
use gridwright_text::{Lang, Message, Mode, say};
use serde_json::json;

use crate::TEXTS;
use crate::answer::{Answer, Failure, Solution, read};

pub(crate) fn read_case(
    problem: &'static dyn Entry,
    input: &str,
) -> Result<(Box<dyn Case>, Vec<Message>), Failure> {
    read("input", input, |text| problem.read(text, Mode::Tolerant))
}

pub(crate) fn solve(problem: &'static dyn Entry, input: &str, lang: Lang) -> Answer {
    let (case, notes) = read_case(problem, input)?;
    let solution = match case.solve(&Control::new()) {
        Ok(solved) => Solution {
            remark: why_illegal(problem, &*case).map(|why| say!(TEXTS, "not-legal", why)),
            ..Solution::found(solved.answer().output(), &solved.scene(lang))
        },
        Err(Unsolved::NoSolution(why)) => Solution::none(why),
        Err(refusal) => return Err(refusal.into()),
    };
    Ok((solution.to(lang), notes))
}

/// It reads the case as the judge would write it, since the user's own spacing is no fault.
fn why_illegal(problem: &'static dyn Entry, case: &dyn Case) -> Option<Message> {
    match problem.read(&case.text().as_str().into(), Mode::Strict) {
        Ok(_) => case.violated_constraint(),
        Err(error) => Some(error.cause().clone()),
    }
}

pub(crate) fn replay(problem: &'static dyn Entry, input: &str, lang: Lang) -> Answer {
    let (case, notes) = read_case(problem, input)?;
    let source = say!(TEXTS, "your-input").to(lang);
    let (page, _) = case.page(&source, lang, &Control::new())?;
    Ok((json!({ "html": page.to_html() }), notes))
}

impl From<Unsolved> for Failure {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::NoSolution(why) | Unsolved::TooLarge(why) => Self::Refused(why),
            Unsolved::Engine(error) => error.into(),
        }
    }
}
