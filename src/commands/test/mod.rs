//! `test`: judges a learner's program. This file has the arguments; `run` does the work.

mod own_cases;
mod report;
mod run;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::ProblemName;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright test tetromino mine.cpp")]
pub(crate) struct Test {
    #[command(flatten)]
    problem: ProblemName,
    /// Your program: a .c, .cpp, .rs, .py, .java or .js file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A shell command that runs your program, in place of SOURCE
    #[arg(short, long)]
    command: Option<OsString>,
    /// The exact limit on processor time [default: the judge's, with its allowance for the language]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// The exact limit on memory [default: the judge's, with its allowance for the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    mle: Option<u64>,
    /// What runs a Python source, such as pypy3 [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<OsString>,
    /// Also run the NAME.in files of this folder
    #[arg(short, long, value_name = "DIR")]
    directory: Option<PathBuf>,
    /// The time for shrinking and diagnosis together; a slow program may need more
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    patience: Duration,
    /// Chooses the generated cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give the diagnosis, but not the input
    #[arg(long)]
    hint: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds from 0.001 to 86400")
}
