//! The two counts as a learner makes them, their replay, and the known ways to get them wrong.

use gridwright_engine::grid::Grid;
use gridwright_text::say;

use super::{BLUE, EYES, Eye, GREEN, RED, TEXTS, glyph, title};
use crate::definition::{Budget, Model, Patch, Printed, mistake};
use crate::families::breadth_first::{Map, Point, Step};
use crate::families::regions::mistakes::common;
use crate::families::regions::replay::{Pass, is_small};
use crate::families::regions::{Fill, Land, Touch};
use crate::replay::{Recorder, Replayed, StepKind};

const LOOK: StepKind = StepKind::highlight("look");

pub(crate) struct TwoCounts {
    eyes: [Eye; 2],
    fills: [Fill; 2],
    /// The cells that are still marked after a count has found these regions.
    left_marked: fn(Vec<Vec<Point>>) -> Vec<Point>,
    report: fn([usize; 2]) -> String,
}

pub(super) fn line([first, second]: [usize; 2]) -> String {
    format!("{first} {second}\n")
}

impl TwoCounts {
    pub(super) fn new() -> Self {
        Self {
            eyes: EYES,
            fills: [Fill::new(Touch::Side), Fill::new(Touch::Side)],
            left_marked: |_| Vec::new(),
            report: line,
        }
    }

    fn seen(&self, picture: &Grid<u8>, eye: usize) -> Grid<u8> {
        picture.map(|&colour| self.eyes[eye](colour))
    }
}

impl Model for TwoCounts {
    type Instance = Grid<u8>;

    fn run(&self, picture: &Grid<u8>, budget: &mut Budget) -> Printed {
        let mut counts = [0; 2];
        let mut stale = Vec::new();
        for (eye, fill) in self.fills.iter().enumerate() {
            let regions = fill.regions(&self.seen(picture, eye), &stale, budget, |_, _| ())?;
            counts[eye] = regions.len();
            stale = (self.left_marked)(regions);
        }
        Ok(Some((self.report)(counts)))
    }
}

impl Replayed for TwoCounts {
    fn can_be_followed(&self, picture: &Grid<u8>) -> bool {
        is_small(picture.sides())
    }

    fn replay(&self, picture: &Grid<u8>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let mut counts = [0; 2];
        for (eye, fill) in self.fills.iter().enumerate() {
            let seen = self.seen(picture, eye);
            let glyph = |place, region| glyph(picture[place], eye, region);
            let mut pass = Pass::new(&seen, title(eye), &glyph);
            pass.depth = 1;
            let sentence = say!(
                TEXTS,
                ["step-look", "step-look-again"][eye],
                count = counts[0]
            );
            recorder.record(LOOK, 0, |lang| (sentence, pass.panels_at_rest(lang)));
            counts[eye] = pass.follow(fill, budget, recorder)?.len();
        }
        Ok(Some((self.report)(counts)))
    }
}

/// A step onto the same colour, or from `FROM` onto `TO` but not back.
fn one_way<const FROM: u8, const TO: u8>(
    picture: &Map<'_, u8>,
    from: Point,
    step: Step,
) -> Option<Point> {
    let next = picture.step(from, step)?;
    let colours = (picture[from], picture[next]);
    (colours.0 == colours.1 || colours == (FROM, TO)).then_some(next)
}

pub(super) fn mistakes() -> Vec<Patch<TwoCounts>> {
    let second_eye = |id, eye: Eye| mistake(id, move |model: &mut TwoCounts| model.eyes[1] = eye);
    let stepping = |step: fn(&Map<'_, u8>, Point, Step) -> Option<Point>| {
        mistake("merged-one-way", move |model: &mut TwoCounts| {
            model.eyes[1] = EYES[0];
            model.fills[1].search.step = step;
        })
    };
    let printing = |id, report: fn([usize; 2]) -> String| {
        mistake(id, move |model: &mut TwoCounts| model.report = report)
    };
    let mut all = vec![
        mistake("marks-kept", |model: &mut TwoCounts| {
            model.left_marked = |regions| regions.concat();
        }),
        mistake("merged-too-early", |model: &mut TwoCounts| {
            model.eyes[0] = EYES[1]
        }),
        second_eye("never-merged", EYES[0]),
        second_eye("blue-merged", |_| RED),
        second_eye(
            "blue-merged",
            |colour| if colour == BLUE { RED } else { colour },
        ),
        second_eye(
            "blue-merged",
            |colour| if colour == BLUE { GREEN } else { colour },
        ),
        stepping(one_way::<RED, GREEN>),
        stepping(one_way::<GREEN, RED>),
        printing("count-kept", |[first, second]| {
            line([first, first + second])
        }),
        printing("counts-swapped", |[first, second]| line([second, first])),
        printing("two-lines", |[first, second]| {
            format!("{first}\n{second}\n")
        }),
    ];
    let in_both = |patch: Patch<Fill>| {
        let in_first = patch.within(|model: &mut TwoCounts| &mut model.fills[0]);
        in_first.and(move |model| patch.apply(&mut model.fills[1]))
    };
    all.extend(common(Touch::Side).into_iter().map(in_both));
    all
}
