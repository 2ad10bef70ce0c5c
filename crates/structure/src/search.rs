//! The search for the cheapest outline that fits all the inputs.
//!
//! It grows a block of parts, one part at a time and the cheapest block first, as Dijkstra's algorithm grows
//! paths. A block is either the whole input, or one of its cases within a *frame*.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::form::{Cost, Forms};
use crate::lines::Lines;
use crate::outline::{Count, Ending, Field, Part, Reading, Slot, slot_count};

/// The search starts from this many inputs, if it can of at most this many words.
const FIRST_INPUTS: usize = 10;
const HANDY_WORDS: usize = 600;
/// How often an input that does not fit may start the search anew.
const MOST_ROUNDS: usize = 4;
/// The most lines that one search goes through.
const MOST_WORK: usize = 3_000_000;
/// Blocks that end at the same lines mostly differ only in cost.
const BLOCKS_PER_PLACE: usize = 2;
/// Fewer alike lines than this, with no number to count them, are single lines.
const LEAST_CONSTANT: usize = 3;
/// One input does not show that its last line is a closing line, unless that is made of these.
const CLOSING_WORDS: [&str; 7] = ["0", "-1", "#", "*", ".", "END", "end"];

pub(crate) fn plainest_outline(inputs: &[Arc<Lines>]) -> Vec<Part> {
    let mut chosen = handy(inputs);
    for _ in 0..MOST_ROUNDS {
        let outline = Search::new(&chosen).run();
        let misfits = inputs
            .iter()
            .filter(|lines| Reading::whole(lines, &outline).is_none());
        match misfits.min_by_key(|lines| lines.word_count()) {
            Some(misfit) => chosen.push(Arc::clone(misfit)),
            None => return outline,
        }
    }
    any_lines()
}

fn any_lines() -> Vec<Part> {
    vec![Part::Repeat(Ending::EndOfInput, vec![Part::Line(0)])]
}

/// A few small inputs of different sizes.
fn handy(inputs: &[Arc<Lines>]) -> Vec<Arc<Lines>> {
    let mut inputs = inputs.to_vec();
    inputs.sort_by_key(|lines| lines.word_count());
    let small = inputs.partition_point(|lines| lines.word_count() <= HANDY_WORDS);
    inputs.truncate(small.max(2));
    let step = inputs.len().div_ceil(FIRST_INPUTS).max(1);
    inputs.into_iter().rev().step_by(step).collect()
}

/// What surrounds a block.
#[derive(Clone)]
struct Frame {
    header: Vec<Part>,
    /// How the cases end, if the block is a case.
    ending: Option<Ending>,
}

impl Frame {
    fn around(&self, block: &[Part]) -> Vec<Part> {
        match &self.ending {
            Some(ending) => {
                let cases = Part::Repeat(ending.clone(), block.to_vec());
                [self.header.clone(), vec![cases]].concat()
            }
            None => block.to_vec(),
        }
    }

    /// The reading up to the first block, if the input has one.
    fn enter(&self, lines: &Arc<Lines>) -> Option<Reading> {
        let mut reading = Reading::start(lines);
        reading.follow(&self.header)?;
        let has_block = match &self.ending {
            Some(Ending::Counted(count)) => reading.count_before(*count, reading.next)? > 0,
            Some(Ending::Closing(closing)) => !reading.is_at(closing),
            _ => true,
        };
        has_block.then_some(reading)
    }
}

/// The start of a block, read in each input up to where it leads.
struct Growth {
    frame: usize,
    /// The frame's header, and then the block.
    parts: Vec<Part>,
    readings: Vec<Reading>,
    in_scope: Vec<Field>,
}

struct Search<'a> {
    inputs: &'a [Arc<Lines>],
    closing: Option<String>,
    frames: Vec<Frame>,
    /// By cost, and then in the order of arrival.
    queue: BTreeMap<(Cost, usize), Growth>,
    arrivals: usize,
    /// How many blocks of a frame have been grown from these lines.
    visits: HashMap<(usize, Vec<usize>), usize>,
    best: (Cost, Vec<Part>),
    work: usize,
}

impl<'a> Search<'a> {
    fn new(inputs: &'a [Arc<Lines>]) -> Self {
        let closing = closing_line(inputs);
        Self {
            inputs,
            frames: frames(closing.as_ref()),
            closing,
            queue: BTreeMap::new(),
            arrivals: 0,
            visits: HashMap::new(),
            best: (Cost::MAX, any_lines()),
            work: 0,
        }
    }

    fn run(mut self) -> Vec<Part> {
        for (position, frame) in self.frames.clone().into_iter().enumerate() {
            let entered = self.inputs.iter().filter_map(|lines| frame.enter(lines));
            let readings: Vec<Reading> = entered.collect();
            if !readings.is_empty() {
                self.enqueue(position, frame.header, readings);
            }
        }
        while let Some(((cost, _), growth)) = self.queue.pop_first() {
            if cost >= self.best.0 || self.work > MOST_WORK {
                break;
            }
            let place = growth.readings.iter().map(|reading| reading.next).collect();
            let visits = self.visits.entry((growth.frame, place)).or_default();
            *visits += 1;
            if *visits <= BLOCKS_PER_PLACE {
                for part in self.next_parts(&growth) {
                    self.grow(&growth, part);
                }
            }
        }
        self.best.1
    }

    fn enqueue(&mut self, frame: usize, parts: Vec<Part>, readings: Vec<Reading>) {
        let Forms { cost, in_scope, .. } = Forms::of(&parts, &readings);
        let growth = Growth {
            frame,
            parts,
            readings,
            in_scope,
        };
        self.arrivals += 1;
        self.queue.insert((cost, self.arrivals), growth);
    }

    fn grow(&mut self, growth: &Growth, part: Part) {
        let mut readings = Vec::new();
        let mut has_moved = false;
        for before in &growth.readings {
            let mut reading = before.clone();
            let followed = reading.follow(std::slice::from_ref(&part));
            self.work += 1 + reading.next;
            if followed.is_none() {
                return;
            }
            has_moved |= reading.next > before.next;
            readings.push(reading);
        }
        if has_moved {
            let parts = [growth.parts.clone(), vec![part]].concat();
            let frame = &self.frames[growth.frame];
            self.consider(frame.around(&parts[frame.header.len()..]));
            self.enqueue(growth.frame, parts, readings);
        }
    }

    /// Keeps an outline if it fits all the inputs, and is the cheapest so far.
    fn consider(&mut self, outline: Vec<Part>) {
        let readings = self.inputs.iter().map(|lines| {
            self.work += lines.len();
            Reading::whole(lines, &outline)
        });
        let Some(readings) = readings.collect::<Option<Vec<_>>>() else {
            return;
        };
        let cost = Forms::of(&outline, &readings).cost;
        if cost < self.best.0 {
            self.best = (cost, outline);
        }
    }

    fn next_parts(&self, growth: &Growth) -> Vec<Part> {
        let slot = slot_count(&growth.parts);
        let counts = growth.in_scope.iter().copied().flat_map(Count::all_of);
        let mut endings: Vec<Ending> = counts.map(Ending::Counted).collect();
        endings.extend(alike_lines(&growth.readings).map(Ending::Constant));
        endings.extend(self.closing.clone().map(Ending::Closing));

        let mut parts = vec![Part::Line(slot)];
        for ending in endings {
            let repeat = |body| Part::Repeat(ending.clone(), body);
            parts.push(repeat(vec![Part::Line(slot)]));
            if matches!(ending, Ending::Counted(count) if count == Count::plain(count.field)) {
                parts.extend(longer_records(slot, &growth.in_scope).map(repeat));
            }
        }
        if self.frames[growth.frame].ending.is_none() {
            parts.push(Part::Repeat(Ending::EndOfInput, vec![Part::Line(slot)]));
        }
        parts
    }
}

/// Two lines; or a layer of a box, with or without a line after it.
fn longer_records(slot: Slot, in_scope: &[Field]) -> impl Iterator<Item = Vec<Part>> {
    let layers = in_scope.iter().flat_map(move |&field| {
        let rows = Part::Repeat(Ending::Counted(Count::plain(field)), vec![Part::Line(slot)]);
        [vec![rows.clone()], vec![rows, Part::Line(slot + 1)]]
    });
    std::iter::once(vec![Part::Line(slot), Part::Line(slot + 1)]).chain(layers)
}

fn frames(closing: Option<&String>) -> Vec<Frame> {
    let bare = |ending| Frame {
        header: Vec::new(),
        ending,
    };
    let counted = |position| Frame {
        header: vec![Part::Line(0)],
        ending: Some(Ending::Counted(Count::plain(Field { slot: 0, position }))),
    };
    let mut frames = vec![bare(None), counted(0), counted(1)];
    frames.extend(closing.map(|closing| bare(Some(Ending::Closing(closing.clone())))));
    frames.push(bare(Some(Ending::EndOfInput)));
    frames
}

/// The last line of all the inputs, if it seems to be there only to end them.
fn closing_line(inputs: &[Arc<Lines>]) -> Option<String> {
    let mut last_lines = inputs.iter().map(|lines| {
        let last = lines.filled().checked_sub(1)?;
        Some(lines.line(last).trim_end())
    });
    let first = last_lines.next()??;
    let is_usual = first.split(' ').all(|word| CLOSING_WORDS.contains(&word));
    let is_common = last_lines.all(|line| line == Some(first));
    (is_common && (is_usual || inputs.len() > 2)).then(|| first.to_owned())
}

/// How many of the next lines have as many words as the first of them, in all the inputs.
fn alike_lines(readings: &[Reading]) -> Option<usize> {
    let runs = readings.iter().map(|Reading { lines, next, .. }| {
        let is_alike = |&line: &usize| lines.width(line) == lines.width(*next);
        (*next..lines.filled()).take_while(is_alike).count()
    });
    runs.min().filter(|&run| run >= LEAST_CONSTANT)
}
