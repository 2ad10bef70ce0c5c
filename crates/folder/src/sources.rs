//! Where a folder's inputs come from: its fixed cases, its description and its generators.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwright_format::{Description, Fill, Kind as SampleKind, Scale};
use gridwright_text::{Message, say};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::contents::parse_file;
use crate::error::{file_name, shown};
use crate::jury::Program;
use crate::{Folder, FolderError, TEXTS};

/// A longer input tests time and memory.
pub(crate) const MOST_SMALL_BYTES: usize = 1 << 16;

/// The kinds of case that a description gives, with how many of each are run. The last four are large.
const DESCRIBED: [(&str, usize); 10] = [
    ("tiny", 30),
    ("lowest", 3),
    ("highest", 3),
    ("extremes", 10),
    ("small-values", 80),
    ("random", 60),
    ("many", 1),
    ("thin", 2),
    ("full", 2),
    ("full-highest", 1),
];
const SMALL_DESCRIBED: usize = 6;
/// The sizes of the growing kinds go up by one after this many cases.
const CASES_PER_SIZE: usize = 8;

/// One kind of input.
pub struct Source {
    /// What a report calls it.
    pub name: String,
    /// Whether its cases test time and memory. A generator's may turn out to.
    pub(crate) is_large: bool,
    /// How many different cases are wanted from it. A generator's depend on its speed.
    pub(crate) count: usize,
    pub(crate) maker: Maker,
}

pub(crate) enum Maker {
    /// The empty input of a problem that has none.
    Nothing,
    Files(Vec<PathBuf>),
    Description(&'static Description),
    Generator(Program),
    SingleGenerator(Program),
}

/// An input, and the processor time that it took to make.
pub(crate) struct Drawn {
    pub(crate) text: String,
    pub(crate) time: Duration,
}

impl Folder {
    /// Its kinds of input. There is at least one. Nothing is built or run yet.
    pub fn sources(&self) -> Result<Vec<Source>, FolderError> {
        let source = |name: &str, is_large, count, maker| Source {
            name: name.to_owned(),
            is_large,
            count,
            maker,
        };
        if self.metadata.has_no_input {
            return Ok(vec![source("no-input", false, 1, Maker::Nothing)]);
        }
        let size = |path: &PathBuf| path.metadata().map_or(0, |metadata| metadata.len());
        let mut small = self.contents.fixed_cases.clone();
        small.sort_by_cached_key(size);
        let large =
            small.split_off(small.partition_point(|path| size(path) <= MOST_SMALL_BYTES as u64));
        let mut sources = vec![
            source("fixed", false, small.len(), Maker::Files(small)),
            source("fixed-large", true, large.len(), Maker::Files(large)),
        ];
        if let Some(description) = self.description {
            sources.extend(
                DESCRIBED
                    .iter()
                    .enumerate()
                    .map(|(position, &(name, count))| {
                        source(
                            name,
                            position >= SMALL_DESCRIBED,
                            count,
                            Maker::Description(description),
                        )
                    }),
            );
        }
        let stem = |path: &Path| file_name(&path.with_extension(""));
        for path in &self.contents.generators {
            sources.push(source(
                &stem(path),
                false,
                1,
                Maker::Generator(Program::new(path)),
            ));
        }
        for path in &self.contents.single_generators {
            sources.push(source(
                &stem(path),
                true,
                1,
                Maker::SingleGenerator(Program::new(path)),
            ));
        }
        sources.retain(|source| source.count > 0);
        if sources.is_empty() {
            return Err(FolderError::Faulty(say!(
                TEXTS,
                "no-cases",
                folder = shown(&self.path)
            )));
        }
        Ok(sources)
    }
}

impl Source {
    /// What its cases are.
    pub(crate) fn describe(&self) -> Message {
        match self.program() {
            Some(program) => say!(TEXTS, "kind-program", file = file_name(&program.path)),
            None => say!(TEXTS, format!("kind-{}", self.name)),
        }
    }

    /// Whether a seed chooses among its inputs at random.
    pub fn is_random(&self) -> bool {
        self.name == "random" || matches!(self.maker, Maker::Generator(_))
    }

    /// The input that a seed stands for. A generator gets that very seed.
    pub fn input(&self, folder: &Folder, seed: u64) -> Result<String, FolderError> {
        Ok(self
            .draw(folder, (seed % self.count as u64) as usize, seed)?
            .text)
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.maker {
            Maker::Generator(program) | Maker::SingleGenerator(program) => Some(program),
            _ => None,
        }
    }

    pub(crate) fn draw(
        &self,
        folder: &Folder,
        index: usize,
        seed: u64,
    ) -> Result<Drawn, FolderError> {
        let text = match &self.maker {
            Maker::Nothing => String::new(),
            Maker::Files(paths) => {
                parse_file(&paths[index], folder.settings.lang, |text| {
                    folder.read(text)
                })?
                .0
            }
            Maker::Description(description) => {
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
                let values = description.sample(self.sample_kind(index), &mut || rng.next_u64());
                values
                    .ok_or_else(|| FolderError::Faulty(say!(TEXTS, "no-sample")))?
                    .text()
            }
            Maker::Generator(program) | Maker::SingleGenerator(program) => {
                let outcome = program.generate(folder, self.is_random().then_some(seed))?;
                return Ok(Drawn {
                    text: outcome.output,
                    time: outcome.time,
                });
            }
        };
        Ok(Drawn {
            text,
            time: Duration::ZERO,
        })
    }

    fn sample_kind(&self, index: usize) -> SampleKind {
        let side = 2 + index / CASES_PER_SIZE;
        let mut edges = SampleKind::EDGES.into_iter();
        match edges.find(|(name, _)| *name == self.name) {
            Some((_, edge)) => edge,
            None if self.is_random() => SampleKind::random(side),
            None => SampleKind::new(
                Scale::About(side),
                Fill::Small(2 << (index % CASES_PER_SIZE)),
            ),
        }
    }
}
