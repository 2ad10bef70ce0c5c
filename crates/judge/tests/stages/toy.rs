//! The toy problem: print the sum of a list of numbers, the first of which is not 0.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use gridwright_judge::{Candidate, Kind, KnownMistakes, Mistake, Prediction, Printed, Problem};
use gridwright_text::{Message, Texts};

const SOURCE: &str = "text = { $text }";
static WORDS: Texts = Texts::new(SOURCE, SOURCE);

pub(crate) const CASES_PER_KIND: usize = 100;
/// Each kind with the range of its numbers. The first shows no mistake with a sign.
const KINDS: [(&str, RangeInclusive<i32>); 2] = [("positive", 1..=30), ("mixed", -30..=30)];
/// Only the last "mixed" case has it.
pub(crate) const HUGE: i32 = 1000;

fn text(text: String) -> Message {
    WORDS.message("text").with("text", text)
}

pub(crate) fn input_of(numbers: &[i32]) -> String {
    let words: Vec<String> = numbers.iter().map(i32::to_string).collect();
    format!("{}\n{}\n", numbers.len(), words.join(" "))
}

pub(crate) struct Sum;

impl Problem for Sum {
    type Case = Vec<i32>;

    fn kinds(&self) -> Vec<Kind> {
        let kinds = KINDS.map(|(name, _)| Kind {
            name: name.to_owned(),
            count: CASES_PER_KIND,
            is_large: false,
        });
        kinds.into()
    }

    fn generate(&self, kind: usize, index: usize, seed: u64) -> Option<Vec<i32>> {
        let (name, range) = &KINDS[kind];
        let values: Vec<i32> = range.clone().filter(|&value| value != 0).collect();
        let draw = |place: usize| {
            let mut hasher = DefaultHasher::new();
            (kind, index, seed, place).hash(&mut hasher);
            values[hasher.finish() as usize % values.len()]
        };
        let mut numbers: Vec<i32> = (0..1 + index % 8).map(draw).collect();
        if *name == "mixed" && index == CASES_PER_KIND - 1 {
            numbers.insert(0, HUGE);
        }
        Some(numbers)
    }

    fn input(&self, case: &Vec<i32>) -> String {
        input_of(case)
    }

    fn expected(&self, case: &Vec<i32>) -> Option<String> {
        model(case, &[])
    }

    fn is_legal(&self, case: &Vec<i32>) -> bool {
        case.first().is_some_and(|&first| first != 0)
    }

    fn check(&self, _: &Vec<i32>, expected: &str, actual: &str) -> Option<Message> {
        (expected.trim_end() != actual.trim_end()).then(|| text("wrong".into()))
    }

    /// Removes a number, or moves one a step towards 0.
    fn simpler<'a>(
        &'a self,
        case: &'a Vec<i32>,
    ) -> impl Iterator<Item = Candidate<'a, Vec<i32>>> + Send {
        let shorter = (0..case.len()).map(move |place| -> Candidate<'a, Vec<i32>> {
            Box::new(move || Some([&case[..place], &case[place + 1..]].concat()))
        });
        let places = (0..case.len()).filter(|&place| case[place] != 0);
        let smaller = places.map(move |place| -> Candidate<'a, Vec<i32>> {
            Box::new(move || {
                let mut numbers = case.clone();
                numbers[place] -= numbers[place].signum();
                Some(numbers)
            })
        });
        shorter.chain(smaller)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    SignsDropped,
    /// Prints the same as `SignsDropped`, always.
    MinusUnread,
    FourthSkipped,
    OneTooMany,
    HugeSkipped,
    /// A rare variant for each value.
    Doubled(i32),
    GivesUpOnNegatives,
    AlwaysGivesUp,
    AlwaysZero,
    PrintsTheInput,
}

impl Mistake for Slip {
    fn id(&self) -> &str {
        match self {
            Self::SignsDropped => "signs-dropped",
            Self::MinusUnread => "minus-unread",
            Self::FourthSkipped => "fourth-skipped",
            Self::OneTooMany => "one-too-many",
            Self::HugeSkipped => "huge-skipped",
            Self::Doubled(_) => "doubled",
            Self::GivesUpOnNegatives => "gives-up-on-negatives",
            Self::AlwaysGivesUp => "always-gives-up",
            Self::AlwaysZero => "always-zero",
            Self::PrintsTheInput => "prints-the-input",
        }
    }

    fn is_rare(&self) -> bool {
        matches!(self, Self::Doubled(_))
    }
}

/// What a program with these slips prints; `None` if it gives up.
pub(crate) fn model(numbers: &[i32], slips: &[Slip]) -> Option<String> {
    let mut terms = numbers.to_vec();
    let mut start = 0;
    for slip in slips {
        for (place, term) in terms.iter_mut().enumerate() {
            match *slip {
                Slip::SignsDropped | Slip::MinusUnread => *term = term.abs(),
                Slip::FourthSkipped if place == 3 => *term = 0,
                Slip::HugeSkipped if *term == HUGE => *term = 0,
                Slip::Doubled(value) if *term == value => *term *= 2,
                Slip::OneTooMany => start = 1,
                Slip::GivesUpOnNegatives if *term < 0 => return None,
                Slip::AlwaysGivesUp => return None,
                Slip::AlwaysZero => return Some("0\n".into()),
                Slip::PrintsTheInput => return Some(input_of(numbers)),
                _ => {}
            }
        }
    }
    Some(format!("{}\n", start + terms.iter().sum::<i32>()))
}

/// The slips that the judge is told of. Each is described by its `Debug` form.
pub(crate) struct Known(pub(crate) Vec<Slip>);

impl KnownMistakes<Vec<i32>> for Known {
    type Mistake = Slip;

    fn mistakes(&self) -> Vec<Slip> {
        self.0.clone()
    }

    fn describe(&self, slip: &Slip) -> Message {
        text(format!("{slip:?}"))
    }

    fn predict(&self, case: &Vec<i32>, slips: &[Slip], _: u64) -> Prediction {
        Prediction {
            printed: model(case, slips).map_or(Printed::GivesUp, Printed::Output),
            steps: case.len() as u64,
        }
    }
}
