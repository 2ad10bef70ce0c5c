//! `new`: makes a problem's folder from a right program and some samples.

use std::path::PathBuf;

use clap::Args;
use gridwright_folder::{Creation, Sample};
use gridwright_text::{printable, say};

use crate::console::{Console, shell_word};
use crate::failure::Failure;
use crate::input::Input;
use crate::subject::folder_settings;
use crate::{TEXTS, interrupt};

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright new stairs --reference right.py --sample sample.in")]
pub(crate) struct New {
    /// The folder to make
    folder: PathBuf,
    /// A right program: a .c, .cpp, .rs, .py, .java or .js file
    #[arg(long, value_name = "SOURCE")]
    reference: PathBuf,
    /// An input of the problem; give the flag once for each
    #[arg(long, value_name = "FILE", required = true)]
    sample: Vec<PathBuf>,
}

impl New {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let mut samples = Vec::new();
        for path in &self.sample {
            let text = Input::open(Some(path), console)?.into_text(console)?;
            samples.push(Sample { path, text });
        }
        let _ = interrupt::catch();
        let creation = Creation::make(
            &self.folder,
            &self.reference,
            &samples,
            folder_settings(console),
        )?;

        let folder = printable(&self.folder.to_string_lossy());
        // Only a separator tells a folder from a name.
        let as_path = if folder.contains(std::path::is_separator) {
            folder.clone()
        } else {
            format!("./{folder}")
        };
        let problem = shell_word(&as_path);
        let made = say!(TEXTS, "folder-made", folder, count = samples.len());
        let next = match creation.undescribed {
            None => say!(TEXTS, "folder-described", problem),
            Some(why) => say!(TEXTS, "folder-undescribed", why, problem),
        };
        console.print(&format!(
            "{}\n{}\n",
            made.to(console.lang),
            next.to(console.lang)
        ))
    }
}
