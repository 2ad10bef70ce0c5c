//! The ways in which the commands for users' own boards give their result.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use gridwright_picture::Scene;
use gridwright_text::{Message, json};
use serde::Serialize;

use crate::console::Console;
use crate::failure::Failure;
use crate::output::{deliver, extension_of};

#[derive(Args)]
pub(crate) struct Presentation {
    /// Draw the solution below the answer
    #[arg(long, conflicts_with = "json")]
    pub(crate) show: bool,
    /// Print one JSON object with the answer and its witness
    #[arg(long)]
    pub(crate) json: bool,
    /// Also draw the solution into this file
    #[arg(short, long, value_name = "PICTURE.svg")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Serialize)]
struct AnswerJson<A, W> {
    format: u32,
    answer: A,
    witness: W,
}

/// Prints a value as one line of JSON, without holding all of its text in memory.
pub(crate) fn print_json(console: &Console, value: &impl Serialize) -> Result<(), Failure> {
    console.write(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

impl Presentation {
    /// Refuses a wrong `-o` before the work starts.
    pub(crate) fn check(&self, console: &Console) -> Result<(), Failure> {
        if let Some(path) = &self.output {
            console.protect_inputs_from(path);
        }
        self.output
            .iter()
            .try_for_each(|path| extension_of(path, &["svg"]).map(drop))
    }

    pub(crate) fn draws(&self) -> bool {
        self.show || self.output.is_some()
    }

    /// Prints the text or the JSON.
    pub(crate) fn answer(
        &self,
        console: &Console,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        answer: impl Serialize,
        witness: impl Serialize,
    ) -> Result<(), Failure> {
        if !self.json {
            return console.write(text);
        }
        print_json(
            console,
            &AnswerJson {
                format: json::FORMAT,
                answer,
                witness,
            },
        )
    }

    /// Draws the scene wherever that was asked for.
    pub(crate) fn draw<'a>(
        &self,
        console: &Console,
        scene: impl FnOnce() -> Scene<'a>,
    ) -> Result<(), Failure> {
        let Some(scene) = self.draws().then(scene) else {
            return Ok(());
        };
        self.output
            .iter()
            .try_for_each(|path| deliver(path, &scene.to_svg(), console))?;
        if self.show {
            console.draw(&scene)
        } else {
            Ok(())
        }
    }

    pub(crate) fn no_solution(&self, console: &Console, why: Message) -> Result<(), Failure> {
        self.answer(console, |_| Ok(()), (), ())?;
        Err(Failure::no_solution(why))
    }
}
