//! The command line, and the flags that every command takes.

use std::num::NonZeroUsize;

use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueEnum};
use gridwright_text::Lang;

use crate::commands::Command;

/// Exact search on grids and boards.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = "Example:\n  gridwright solve tetromino board.txt --show")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub(crate) struct Global {
    /// Use at most this many threads [default: one per core]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// The language of statements and messages [default: from the locale]
    #[arg(long, global = true)]
    lang: Option<Language>,
    /// When to use colour; NO_COLOR turns `auto` off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(crate) color: ColorChoice,
    /// Print no notes and no progress
    #[arg(long, short, global = true)]
    pub(crate) quiet: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    En,
    Ko,
}

impl Arguments {
    /// Parses the process's arguments, or prints help or the usage error and exits.
    pub(crate) fn from_environment() -> Self {
        let matches = Self::command().color(color_for_help()).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// Every command with its arguments, which parsing builds only for the one that is chosen.
    pub(crate) fn whole_command() -> clap::Command {
        let mut command = Self::command().disable_help_subcommand(true);
        command.build();
        command
    }
}

/// Help and usage errors are printed before `--color` is parsed, so it is looked for here.
fn color_for_help() -> ColorChoice {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let value_at = |index: usize| match words[index].strip_prefix("--color")? {
        "" => words.get(index + 1)?.parse().ok(),
        rest => rest.strip_prefix('=')?.parse().ok(),
    };
    (0..words.len()).rev().find_map(value_at).unwrap_or_default()
}

impl Global {
    pub(crate) fn lang(&self) -> Lang {
        let locale = || {
            let mut variables =
                ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
            variables.find(|value| !value.is_empty()).or_else(sys_locale::get_locale)
        };
        let is_korean = match self.lang {
            Some(language) => matches!(language, Language::Ko),
            None => {
                locale().is_some_and(|locale| matches!(locale.split(['_', '-', '.']).next(), Some("ko" | "korean")))
            }
        };
        if is_korean { Lang::Ko } else { Lang::En }
    }
}
