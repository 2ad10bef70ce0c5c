use super::textbook::{Move, Pose, Search, stands};
use super::{Robot, TEXTS, goal};
use crate::catalogue::prelude::*;

events! {
    BEGIN = "begin" Plain;
    TAKE = "take" Plain;
    BLOCKED = "blocked" Plain;
    SWEEP_BLOCKED = "sweep-blocked" Plain;
    SEEN = "seen" Plain;
    SLIDE = "slide" Plain;
    TURN = "turn" Plain;
    ARRIVE = "arrive" Highlight;
}

impl Explaining for Robot {
    fn can_be_followed(&self, open: &Grid<bool>) -> bool {
        open.rows() <= 14
    }
}

fn name(pose: Pose) -> String {
    format!("{}{}", if stands(pose) { '↕' } else { '↔' }, spot(pose[0]))
}

impl Search<'_> {
    /// Reports a move from `pose`, which was just tried.
    pub(super) fn tell_move(&self, pose: Pose, time: usize, action: Move, is_new: Option<bool>) {
        if self.run.is_recorded() {
            let event = match is_new {
                Some(true) if action.pivot.is_some() => TURN,
                Some(true) => SLIDE,
                Some(false) => SEEN,
                None if action.after(self.open, pose, false).is_some() => SWEEP_BLOCKED,
                None => BLOCKED,
            };
            self.tell(event, pose, time, Some(action));
        }
    }

    pub(super) fn tell(&self, event: Event, pose: Pose, time: usize, action: Option<Move>) {
        self.run.trace(event, action.is_some().into(), |lang| {
            let beside = |cell: Place| {
                action.and_then(|action| steps(self.open, cell, [action.direction]).next())
            };
            let pivot = action.and_then(|action| action.pivot);
            let swept = pivot.and_then(|pivot| beside(pose[1 - pivot]));
            let next = action.and_then(|action| action.after(self.open, pose, false));
            let cell =
                |place: Place| match (self.open[place], pose.map(beside).contains(&Some(place))) {
                    (false, true) => Tone::Bad.into(),
                    (false, false) => Tone::Wall.into(),
                    _ if swept == Some(place) => Cell::new('↷', Tone::Read),
                    _ if pivot.is_some_and(|pivot| pose[pivot] == place) => {
                        Cell::new('●', Tone::Plain)
                    }
                    _ if place == goal(self.open) => Cell::new(
                        '⚑',
                        if event == ARRIVE {
                            Tone::Chosen
                        } else {
                            Tone::Plain
                        },
                    ),
                    _ => Tone::Plain.into(),
                };
            let next_tone = if [SLIDE, TURN].contains(&event) {
                Tone::Placed
            } else {
                Tone::Bad
            };
            let lines = [Line::through(pose, Tone::Read)]
                .into_iter()
                .chain(next.map(|next| Line::through(next, next_tone)));
            let queue = self
                .queue
                .iter()
                .map(|&(pose, time)| format!("{} {time}", name(pose)));
            let mut panels = vec![
                Panel::main(&board_of(self.open, cell).with_lines(lines)),
                queue_panel(lang, queue, next_tone == Tone::Placed),
            ];
            panels.extend([false, true].map(|is_standing| self.times_panel(is_standing, lang)));

            let direction = direction_name(action.map_or(Direction::Up, |action| action.direction));
            let tried = match pivot {
                Some(pivot) => say!(TEXTS, "try-turn", direction, pivot = spot(pose[pivot])),
                None => say!(TEXTS, "try-slide", direction),
            };
            let swept = swept.map(spot).unwrap_or_default();
            (
                say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    pose = name(pose),
                    time,
                    later = time + 1,
                    tried,
                    swept
                ),
                panels,
            )
        });
    }

    fn times_panel(&self, is_standing: bool, lang: Lang) -> Panel {
        let is_waiting = |place| {
            self.queue
                .iter()
                .any(|&(pose, _)| pose[0] == place && stands(pose) == is_standing)
        };
        let cell = |place: Place| match self.times[usize::from(is_standing)][place] {
            Some(time) => Cell::new(
                time,
                if is_waiting(place) {
                    Tone::Waiting
                } else {
                    Tone::Trail
                },
            ),
            None => if self.open[place] {
                Tone::Plain
            } else {
                Tone::Wall
            }
            .into(),
        };
        Panel::side(
            &board_of(self.open, cell).titled(
                if is_standing {
                    say!(TEXTS, "times-standing")
                } else {
                    say!(TEXTS, "times-lying")
                }
                .to(lang),
            ),
        )
    }
}
