//! `man`: manual pages, made from the same descriptions as `--help`.

use std::path::{Path, PathBuf};

use clap::{Args, Command};
use gridwright_text::{printable, say};

use crate::TEXTS;
use crate::arguments::Arguments;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::write_file;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright man sudoku generate | man -l -")]
pub(crate) struct Man {
    /// The command whose page to print [default: gridwright itself]
    command: Vec<String>,
    /// Write the pages of all commands into DIR, such as ~/.local/share/man/man1
    #[arg(short, long, value_name = "DIR", conflicts_with = "command")]
    directory: Option<PathBuf>,
}

impl Man {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let whole = Arguments::whole_command();
        if let Some(folder) = &self.directory {
            std::fs::create_dir_all(folder)
                .map_err(|error| Failure::cannot_write(folder, &error))?;
            write_pages(&whole, folder)?;
            console.note(&say!(
                TEXTS,
                "written",
                file = printable(&folder.to_string_lossy())
            ));
            return Ok(());
        }
        let command = self
            .command
            .iter()
            .try_fold(&whole, |command, name| command.find_subcommand(name));
        let command = command.ok_or_else(|| {
            Failure::Usage(say!(
                TEXTS,
                "unknown-command",
                name = printable(&self.command.join(" "))
            ))
        })?;
        console.write(|out| page(command).render(out))
    }
}

fn page(command: &Command) -> clap_mangen::Man {
    clap_mangen::Man::new(command.clone()).source(concat!("gridwright ", env!("CARGO_PKG_VERSION")))
}

fn write_pages(command: &Command, folder: &Path) -> Result<(), Failure> {
    let page = page(command);
    let path = folder.join(page.get_filename());
    let mut contents = Vec::new();
    page.render(&mut contents)
        .map_err(|error| Failure::cannot_write(&path, &error))?;
    write_file(&path, contents)?;
    command
        .get_subcommands()
        .try_for_each(|command| write_pages(command, folder))
}
