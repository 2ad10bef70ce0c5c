//! `merge`: adds up the shards of a long count.

use std::path::PathBuf;

use clap::Args;
use gridwright_records::Merger;
use gridwright_text::{json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::presentation::print_json;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright merge shard-*.json")]
pub(crate) struct Merge {
    /// Files with the results of --shard, one or more in each
    #[arg(value_name = "SHARD_FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct MergedJson<'a> {
    format: u32,
    job: &'a str,
    /// In decimal, since readers of JSON round large numbers.
    answer: String,
    /// Always null: shards hold only sums.
    witness: (),
}

impl Merge {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let mut merger = Merger::default();
        for path in &self.files {
            let input = Input::open(Some(path), console)?;
            let file = input.name.clone();
            let added = merger.add(&file, &input.into_text(console)?);
            added.map_err(|cause| Failure::Usage(say!(TEXTS, "shard-refused", file, cause)))?;
        }
        let (job, answer) = merger.finish().map_err(Failure::Usage)?;
        if self.json {
            let merged = MergedJson {
                format: json::FORMAT,
                job,
                answer: answer.to_string(),
                witness: (),
            };
            return print_json(console, &merged);
        }
        console.print(&format!("{answer}\n"))
    }
}
