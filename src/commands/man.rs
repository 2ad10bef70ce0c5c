use std::path::{Path, PathBuf};

use clap::{Args, Command};
use gridwright_text::{printable, say};

use crate::TEXTS;
use crate::arguments::Arguments;
use crate::console::Console;
use crate::failure::Failure;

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
            let written = std::fs::create_dir_all(folder).and_then(|()| write_pages(&whole, folder));
            written.map_err(|error| Failure::cannot_write(folder, &error))?;
            console.note(&say!("written", file = printable(&folder.to_string_lossy())));
            return Ok(());
        }
        let command = self.command.iter().try_fold(&whole, |command, name| command.find_subcommand(name));
        let command = command
            .ok_or_else(|| Failure::Usage(say!("unknown-command", name = printable(&self.command.join(" ")))))?;
        console.write(|out| page(command).render(out))
    }
}

fn page(command: &Command) -> clap_mangen::Man {
    clap_mangen::Man::new(command.clone()).source(concat!("gridwright ", env!("CARGO_PKG_VERSION")))
}

fn write_pages(command: &Command, folder: &Path) -> std::io::Result<()> {
    page(command).generate_to(folder)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
