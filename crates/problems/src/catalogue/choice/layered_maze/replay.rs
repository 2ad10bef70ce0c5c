use super::textbook::Search;
use super::{LayeredMaze, Plates, SIDE, TEXTS, Voxel};
use crate::catalogue::prelude::*;

events! {
    ORDER = "order" Plain;
    TURN = "turn" Plain;
    SHUT = "shut" Plain;
    TAKE = "take" Plain;
    NO_WAY = "no-way" Plain;
    NO_BETTER = "no-better" Plain;
    BEST = "best" Highlight;
    TWELVE = "twelve" Ending;
}

impl Explaining for LayeredMaze {
    const BUDGET: u64 = 8_000_000;

    fn can_be_followed(&self, _: &Plates) -> bool {
        true
    }
}

impl Search<'_> {
    /// `cell` is what the step looks at, if anything.
    #[inline]
    pub(super) fn tell(&self, event: Event, cell: Option<[usize; 3]>) {
        self.run.trace(
            event,
            self.stack.len()
                + usize::from(![ORDER, TURN].contains(&event))
                + usize::from(event == TAKE),
            |lang| {
                let is_searched = ![ORDER, TURN, SHUT].contains(&event);
                let moves = |[layer, row, column]: [usize; 3]| {
                    self.moves[layer][row][column].filter(|_| is_searched)
                };
                let route = if [NO_BETTER, BEST, TWELVE].contains(&event) {
                    self.route()
                } else {
                    Vec::new()
                };
                let board = |layer: usize| {
                    let turn = self.stack.get(layer).copied();
                    let shown = |[row, column]: [usize; 2]| match (
                        [layer, row, column],
                        moves([layer, row, column]),
                    ) {
                        (at, None) if cell == Some(at) => Tone::Bad.into(),
                        (at, Some(moves)) if cell == Some(at) => Cell::new(moves, Tone::Read),
                        (at, Some(moves)) if route.contains(&at) => Cell::new(moves, Tone::Chosen),
                        (at, Some(moves)) => Cell::new(
                            moves,
                            if self.queue.contains(&at) {
                                Tone::Waiting
                            } else {
                                Tone::Trail
                            },
                        ),
                        _ if !self.turns[self.order[layer]][turn.unwrap_or(0)][row][column] => {
                            Tone::Wall.into()
                        }
                        (at, None) => {
                            Cell::new(if at == [SIDE - 1; 3] { "⚑" } else { "" }, Tone::Plain)
                        }
                    };
                    let degrees = turn.map_or("?".into(), |turn| (90 * turn).to_string());
                    let title = say!(
                        TEXTS,
                        "layer",
                        layer = layer + 1,
                        plate = self.order[layer] + 1,
                        degrees
                    );
                    Panel::main(&Board::new(SIDE, SIDE, shown).titled(title.to(lang)))
                };
                let name = |&[layer, row, column]: &[usize; 3]| {
                    format!("({}, {}, {})", layer + 1, row + 1, column + 1)
                };
                let best = self.best.map_or("-".into(), |best| best.to_string());
                let choices = self
                    .stack
                    .iter()
                    .zip(&self.order)
                    .map(|(turn, plate)| format!("#{} ↻{}°", plate + 1, 90 * turn));
                let state = [
                    Panel::stack(say!(TEXTS, "choices", best = &best).to(lang), choices),
                    queue_panel(lang, self.queue.iter().map(name), false),
                ];
                let order: Vec<String> = self
                    .order
                    .iter()
                    .map(|plate| (plate + 1).to_string())
                    .collect();
                let sentence = say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    order = order.join(", "),
                    layer = self.stack.len(),
                    degrees = 90 * self.stack.last().unwrap_or(&0),
                    cell = cell.as_ref().map(name).unwrap_or_default(),
                    moves = moves(cell.unwrap_or([SIDE - 1; 3])).unwrap_or(0),
                    best,
                );
                (sentence, (0..SIDE).map(board).chain(state).collect())
            },
        );
    }

    /// From the exit back to the entrance, always to a cell that is one move nearer.
    fn route(&self) -> Vec<[usize; 3]> {
        let moves = |cell: Voxel| self.moves[cell.layer][cell.row][cell.column];
        let cells =
            || (0..SIDE.pow(3)).map(|at| Voxel::new(at / SIDE / SIDE, at / SIDE % SIDE, at % SIDE));
        let before = |&cell: &Voxel| {
            cells().find(|&other| {
                other.distance(cell) == 1 && moves(other).map(|moves| moves + 1) == moves(cell)
            })
        };
        std::iter::successors(Some(super::EXIT), before)
            .map(Into::into)
            .collect()
    }
}
