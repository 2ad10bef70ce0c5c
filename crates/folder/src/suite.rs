//! The cases on which a program is tested.
//!
//! A case counts only if it is legal and the reference solves it. Any other is *set aside*: it is reported,
//! and no learner is blamed for it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridwright_judge::Kind;
use gridwright_text::Message;

use crate::contents::answer_file;
use crate::sources::{MOST_SMALL_BYTES, Maker};
use crate::{Case, Folder, FolderError, Source};

/// If a generator and the reference make a case within this time, all generators together give this many.
const PACES: [(Duration, usize); 2] = [
    (Duration::from_millis(25), 200),
    (Duration::from_millis(250), 60),
];
const LEAST_SMALL_CASES: usize = 20;
/// The cases of a slower generator, or of one whose inputs are long.
const LARGE_CASES: usize = 8;
/// A kind is given up after this many cases that took this long and were then set aside.
const MOST_SLOW_FAILURES: usize = 3;
const SLOW_FAILURE: Duration = Duration::from_secs(1);
/// A generator's seed stays below 10⁹, since many read it as an `int`.
const SEEDS: u64 = 999_983;
const CASES_PER_SEED: u64 = 1000;

/// A case that does not count.
#[derive(Clone)]
pub struct SetAside {
    /// The name of its kind.
    pub kind: String,
    /// What went wrong.
    pub why: Message,
    /// `None` if it could not even be made.
    pub input: Option<Arc<str>>,
}

/// `None` if the user interrupted, or the kind has been given up.
type Verified = Result<Case, Option<SetAside>>;

/// The cases of one source.
struct Series {
    source: Source,
    /// A small generator's inputs, the shortest first.
    drawn: Vec<Result<Arc<str>, FolderError>>,
    verified: Vec<OnceLock<Verified>>,
    slow_failures: AtomicUsize,
}

/// A folder with its programs built, and its cases for one seed.
pub struct Suite {
    folder: Arc<Folder>,
    seed: u64,
    /// The small ones first.
    series: Vec<Series>,
}

impl Suite {
    /// Builds the folder's programs, tries the reference on the samples, and draws the small inputs.
    pub fn prepare(folder: &Arc<Folder>, seed: u64) -> Result<Self, FolderError> {
        folder.expect_judgeable()?;
        let sources = folder.sources()?;
        build_programs(folder, &sources)?;
        let mut examples = try_samples(folder, &sources)?;

        let generators = folder.contents.generators.len();
        let mut series: Vec<Series> = (sources.into_iter())
            .map(|source| Series::new(source, folder, seed, generators))
            .collect();
        series.sort_by_key(|series| series.source.is_large);
        let drawn = series
            .iter()
            .flat_map(|series| series.drawn.iter().flatten());
        examples.extend(drawn.filter(|text| text.len() <= MOST_SMALL_BYTES).cloned());
        folder.examples.get_or_init(|| examples);
        Ok(Self {
            folder: Arc::clone(folder),
            seed,
            series,
        })
    }

    /// The folder that it is of.
    pub fn folder(&self) -> &Arc<Folder> {
        &self.folder
    }

    /// Its kinds of case, in the order in which they run.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.series.iter().map(|Series { source, .. }| Kind {
            name: source.name.clone(),
            count: source.count,
            is_large: source.is_large,
        })
    }

    /// What the cases of each kind are, in the same order.
    pub fn descriptions(&self) -> impl Iterator<Item = Message> {
        self.series.iter().map(|series| series.source.describe())
    }

    /// Case `index` of the kind at this position, unless it is set aside.
    pub fn case(&self, kind: usize, index: usize, seed: u64) -> Option<Case> {
        let series = &self.series[kind];
        let is_seeded = matches!(
            series.source.maker,
            Maker::Generator(_) | Maker::Description(_)
        );
        let draw = || {
            Ok(series
                .source
                .draw(&self.folder, index, case_seed(seed, index))?
                .text
                .into())
        };
        if seed != self.seed && is_seeded {
            return series.verify(&self.folder, draw).ok();
        }
        let text = || series.drawn.get(index).cloned().unwrap_or_else(draw);
        let verified = series.verified[index].get_or_init(|| series.verify(&self.folder, text));
        verified.as_ref().ok().cloned()
    }

    /// Those of its own seed that have been set aside so far, in their order.
    pub fn set_aside(&self) -> Vec<SetAside> {
        let verified = self.series.iter().flat_map(|series| &series.verified);
        verified
            .filter_map(|case| case.get()?.clone().err()?)
            .collect()
    }
}

fn case_seed(seed: u64, index: usize) -> u64 {
    seed % SEEDS * CASES_PER_SEED + index as u64
}

impl Series {
    fn new(mut source: Source, folder: &Folder, seed: u64, generators: usize) -> Self {
        let mut drawn = Vec::new();
        if matches!(source.maker, Maker::Generator(_)) {
            let share = small_cases(&source, folder, seed)
                .map(|all| (all / generators).max(LEAST_SMALL_CASES));
            let draw = |index| {
                Ok(source
                    .draw(folder, index, case_seed(seed, index))?
                    .text
                    .into())
            };
            drawn = in_parallel(folder, share.unwrap_or(0), draw);
            // The shorter the first failing input, the less there is to shrink.
            drawn.sort_by_key(|text: &Result<Arc<str>, _>| {
                text.clone().ok().map(|text| (text.len(), text))
            });
            drawn.dedup_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if a == b));
            source.is_large = share.is_none();
            source.count = if source.is_large {
                LARGE_CASES
            } else {
                drawn.len()
            };
        }
        Self {
            verified: vec![OnceLock::new(); source.count],
            source,
            drawn,
            slow_failures: AtomicUsize::new(0),
        }
    }

    fn verify(
        &self,
        folder: &Arc<Folder>,
        text: impl FnOnce() -> Result<Arc<str>, FolderError>,
    ) -> Verified {
        if self.slow_failures.load(Relaxed) >= MOST_SLOW_FAILURES {
            return Err(None);
        }
        let start = Instant::now();
        let set_aside = |error, input| {
            self.slow_failures
                .fetch_add(usize::from(start.elapsed() > SLOW_FAILURE), Relaxed);
            let why = match error {
                FolderError::Faulty(why) | FolderError::Environment(why) => why,
                FolderError::Unreadable(_, error) => error.cause().clone(),
                FolderError::Interrupted => return None,
            };
            let kind = self.source.name.clone();
            Some(SetAside { kind, why, input })
        };
        let case = Case::new(folder, text().map_err(|error| set_aside(error, None))?);
        // A description's ranges may be narrower than the problem's, and a sample is legal all the same.
        let is_trusted = folder.validator.is_none() && matches!(self.source.maker, Maker::Files(_));
        let objection = if is_trusted {
            Ok(None)
        } else {
            case.objection()
        };
        let solved = objection.and_then(|objection| match objection {
            Some(why) => Err(FolderError::Faulty(why)),
            None => case.expected(),
        });
        match solved {
            Ok(_) => Ok(case),
            Err(error) => Err(set_aside(error, Some(Arc::clone(case.text())))),
        }
    }
}

/// How many small cases there is time for, judged by a generator's first. `None` if its cases are large.
fn small_cases(source: &Source, folder: &Folder, seed: u64) -> Option<usize> {
    let start = Instant::now();
    let first = source
        .draw(folder, 0, case_seed(seed, 0))
        .and_then(|drawn| {
            let solved = folder.reference()?.solve(folder, &drawn.text)?;
            Ok((drawn.text.len(), drawn.time + solved.time))
        });
    let (bytes, time) = first.unwrap_or((0, start.elapsed()));
    let pace = PACES.into_iter().find(|&(most, _)| time <= most);
    pace.map(|(_, count)| count)
        .filter(|_| bytes <= MOST_SMALL_BYTES)
}

fn build_programs(folder: &Folder, sources: &[Source]) -> Result<(), FolderError> {
    // Without a reference, the others would be built in vain.
    if folder.contents.references.is_empty() {
        folder.reference()?;
    }
    let generators = sources.iter().filter_map(Source::program);
    let others: Vec<_> = folder
        .validator
        .iter()
        .chain(&folder.checker)
        .chain(generators)
        .collect();
    let build = |position: usize| match others.get(position) {
        Some(program) => program.built(folder).map(drop),
        None => folder.reference().map(drop),
    };
    in_parallel(folder, others.len() + 1, build)
        .into_iter()
        .rev()
        .collect()
}

/// Reads the small fixed cases, and returns them. A reference that gets one wrong cannot judge anybody.
fn try_samples(folder: &Folder, sources: &[Source]) -> Result<Vec<Arc<str>>, FolderError> {
    let mut samples = Vec::new();
    for source in sources.iter().filter(|source| !source.is_large) {
        let Maker::Files(paths) = &source.maker else {
            continue;
        };
        for (index, path) in paths.iter().enumerate() {
            let input = source.draw(folder, index, 0)?.text;
            // If the reference crashes, the case is set aside when its turn comes.
            if let Some(answer) = answer_file(path)
                && let Ok(actual) = folder.solve(&input)
            {
                folder.expect_agreement(&input, &actual, &answer)?;
            }
            samples.push(input.into());
        }
    }
    Ok(samples)
}

/// The results for `0..count`, in their order.
fn in_parallel<T: Send + Sync>(
    folder: &Folder,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for index in indices.take_while(|&index| index < count) {
            results[index].get_or_init(|| work(index));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..folder.settings.threads.max(1).min(count) {
            scope.spawn(worker);
        }
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
