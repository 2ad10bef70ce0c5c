//! The `gridwright` command: arguments, files and the terminal. The algorithms are in the other crates.

mod arguments;
mod commands;
mod console;
mod failure;
mod input;
mod interrupt;
mod long_count;
mod mapping;
mod memory;
mod output;
mod presentation;
mod progress;
mod values;

use std::process::ExitCode;

use crate::arguments::Arguments;
use crate::console::Console;

gridwright_text::texts!();

fn main() -> ExitCode {
    // `test` starts copies of this program. They are no command, so help and completions never show them.
    #[cfg(unix)]
    if std::env::args_os().nth(1).is_some_and(|word| word == gridwright_judge::WARDEN_FLAG) {
        return gridwright_judge::serve_as_warden().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let arguments = Arguments::from_environment();
    let console = Console::new(&arguments.global);
    match console.check_environment().and_then(|()| arguments.command.run(&console)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&console),
    }
}
