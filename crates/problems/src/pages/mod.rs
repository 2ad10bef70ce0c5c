//! A case's replay page: the correct run, and a what-if for each known mistake.
//!
//! All of this works on erased cases, so one copy of it serves every problem.

mod correct_run;
mod effect;
mod exposing;
mod trial;
mod what_ifs;

use gridwright_engine::Control;
use gridwright_picture::Page;
use gridwright_text::{Lang, Message, say};

use self::correct_run::{CorrectRun, Solution, shown_answer};
use self::trial::Stage;
use crate::definition::{Budget, Unsolved};
use crate::entry::Case;
use crate::replay::{Code, counted, legend};

impl dyn Case + '_ {
    /// How the model works, and how much it has to do here.
    pub fn account(&self, lang: Lang) -> String {
        let about = self.problem().about();
        let method = about.message("account").to(lang);
        let Some(settings) = self.replay_settings() else {
            return method;
        };
        let mut budget = Budget::new(settings.budget);
        let work = match self.run_model(&[], &mut budget) {
            Ok(_) => say!(about, "work", count = counted(budget.steps())),
            Err(_) => say!(about, "much-work", count = counted(settings.budget)),
        };
        format!("{method}\n{}", work.to(lang))
    }

    /// A replay of the model, and why there is no solution if there is none.
    /// `source` is what the user calls the input.
    pub fn page(
        &self,
        source: &str,
        lang: Lang,
        control: &Control,
    ) -> Result<(Page, Option<Message>), Unsolved> {
        let solved = match self.solve(control) {
            Ok(solution) => Ok(solution),
            Err(Unsolved::NoSolution(why)) => Err(why),
            Err(refusal) => return Err(refusal),
        };
        let page = page_of(self, solved.as_deref(), source, lang);
        Ok((page, solved.err()))
    }
}

fn page_of(case: &dyn Case, solved: Solution<'_>, source: &str, lang: Lang) -> Page {
    let about = case.problem().about();
    let word = |key| (key, say!(about, format!("page-{key}")).to(lang));
    let mut page = Page {
        lang: lang.code(),
        title: about.title().to(lang),
        source: format!("{} · {source}", about.name),
        account: about.message("account").to(lang),
        code: Code::new(about.texts, lang).lines(),
        answer: shown_answer(solved, lang),
        is_solved: solved.is_ok(),
        words: Page::word_keys().map(word).collect(),
        legend: legend::of_the_search(about, lang),
        solution_legend: legend::of_the_solution(about, lang),
        replays: Vec::new(),
        what_ifs: Vec::new(),
        picture: String::new(),
    };
    if let Some(settings) = case.replay_settings() {
        let (correct, replay) = CorrectRun::record(case, settings, solved, lang);
        page.replays.push(replay);
        // Without a right output, no other can be called wrong.
        if solved.is_ok() {
            let stage = Stage {
                case,
                settings,
                correct,
                base: 0,
                lang,
            };
            what_ifs::add_to(&mut page, &stage);
        }
    } else if let Ok(solution) = solved {
        page.picture = solution.scene(lang).to_svg();
    }
    page
}
