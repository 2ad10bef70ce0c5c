//! The problems, by family. Each has a folder, which problems that differ only in their format share.

mod backtrack;
mod choice;
mod counting;
mod flood;
mod matching;
mod maze;
mod regions;
mod simulation;
#[cfg(test)]
mod template;
mod weighted;

use gridwright_text::{Message, texts};

use crate::{About, Entry};

texts!();

/// The problems of one family.
pub struct Chapter {
    /// As `list --family` takes it.
    pub family: &'static str,
    /// In the order to learn them.
    pub problems: &'static [&'static dyn Entry],
}

impl Chapter {
    const fn new(family: &'static str, problems: &'static [&'static dyn Entry]) -> Self {
        Self { family, problems }
    }

    /// The one that a problem of the catalogue is in.
    pub fn of(about: &About) -> &'static Self {
        let holds_it = |chapter: &&Self| {
            let mut problems = chapter.problems.iter();
            problems.any(|problem| problem.about().name == about.name)
        };
        let chapter = CHAPTERS.iter().find(holds_it);
        chapter.expect("the catalogue is made of its chapters")
    }

    /// What its problems have in common to teach.
    pub fn teaches(&self) -> Message {
        TEXTS.message(format!("{}-teaches", self.family))
    }
}

/// In the order to learn them: each builds on those before it.
pub(crate) static CHAPTERS: &[Chapter] = &[
    Chapter::new("regions", regions::PROBLEMS),
    Chapter::new("maze", maze::PROBLEMS),
    Chapter::new("flood", flood::PROBLEMS),
    Chapter::new("weighted", weighted::PROBLEMS),
    Chapter::new("simulation", simulation::PROBLEMS),
    Chapter::new("choice", choice::PROBLEMS),
    Chapter::new("backtrack", backtrack::PROBLEMS),
    Chapter::new("counting", counting::PROBLEMS),
    Chapter::new("matching", matching::PROBLEMS),
];
