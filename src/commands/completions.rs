//! `completions`: a script with which a shell completes commands, flags and problems.

use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::failure::Failure;

#[derive(Args)]
#[command(
    after_help = "Example:\n  gridwright completions bash > ~/.local/share/bash-completion/completions/gridwright"
)]
pub(crate) struct Completions {
    /// The shell that will load the script
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        let mut command = Arguments::whole_command().mut_subcommands(with_problem_names);
        clap_complete::generate(self.shell, &mut command, "gridwright", &mut script);
        console.write(|out| out.write_all(&script))
    }
}

/// The parser itself takes any name, so that it can answer a mistyped one with a better message.
fn with_problem_names(command: Command) -> Command {
    let names = PossibleValuesParser::new(
        gridwright_problems::all()
            .iter()
            .map(|problem| problem.about().name),
    );
    command.mut_args(|argument| {
        if argument.get_id() == "problem" {
            argument.value_parser(names.clone())
        } else {
            argument
        }
    })
}
