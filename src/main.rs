//! The `gridwright` command: arguments, files and the terminal. The algorithms are in the other crates.

mod arguments;
mod atomic_file;
mod commands;
mod console;
mod cores;
mod examining;
mod failure;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod huge_pages;
mod input;
mod interrupt;
mod long_count;
mod mapping;
mod memory;
mod output;
mod presentation;
mod progress;
#[cfg(unix)]
mod signal_action;
mod subject;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod unwinder;
mod values;
mod watching;

use std::io::{self, Write};
use std::process::ExitCode;

use gridwright_runner::{SUPERVISOR_FLAG, serve_as_supervisor};

use crate::arguments::{Arguments, Global};
use crate::console::Console;
use crate::failure::Failure;

gridwright_text::texts!();

const USAGE_CODE: u8 = 2;

fn main() -> ExitCode {
    // `test` starts copies of this program. They are no command, so help and completions never show them.
    let first_argument = std::env::args_os().nth(1);
    if first_argument.is_some_and(|word| word == SUPERVISOR_FLAG) {
        return serve_as_supervisor().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let arguments = match Arguments::from_environment() {
        Ok(arguments) => arguments,
        Err(reply) => return print_reply(&reply),
    };
    let console = Console::new(&arguments.global);
    memory::set_language(console.lang);
    match console
        .check_environment()
        .and_then(|()| arguments.command.run(&console))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&console),
    }
}

/// Prints what the parser has to say in place of running a command: help, the version, or a usage error.
fn print_reply(reply: &clap::Error) -> ExitCode {
    let printed = reply.print().and_then(|()| io::stdout().flush());
    if reply.use_stderr() {
        return ExitCode::from(USAGE_CODE);
    }
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Failure::from_output(error).report(&Console::new(&Global::before_parsing()))
        }
        _ => ExitCode::SUCCESS,
    }
}
