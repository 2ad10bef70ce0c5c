//! The way through a maze, whatever the size of its piece.

use gridwright_engine::grid::{Grid, Place, Voxel};
use gridwright_engine::path::{self, Moves, Route, Turns};
use gridwright_engine::search::Walk;
use gridwright_engine::{Control, Error};
use gridwright_text::{Message, say};

use crate::{Maze, TEXTS};

/// A shortest way to a goal.
pub enum Way {
    /// That of a one-cell piece.
    Walk(Walk),
    /// That of a larger one.
    Route(Route),
}

impl Way {
    /// The piece's cells at the start and after each move.
    pub fn poses(&self) -> Box<dyn Iterator<Item = Vec<Voxel>> + '_> {
        match self {
            Self::Walk(walk) => Box::new(walk.cells().map(|cell| vec![cell])),
            Self::Route(route) => Box::new(
                route
                    .poses()
                    .map(|pose| pose.into_iter().map(Voxel::from).collect()),
            ),
        }
    }
}

impl Maze {
    /// Why the piece cannot make these moves on this board.
    pub fn why_unmovable(&self, moves: Moves) -> Option<Message> {
        let is_for_one_cell = moves != Moves::Rook || self.open.layers() > 1;
        (is_for_one_cell && self.piece.len() > 1)
            .then(|| say!(TEXTS, "needs-one-cell", count = self.piece.len()))
    }

    /// `None` if there is no way. There must be no [`Maze::why_unmovable`].
    pub fn shortest(
        &self,
        moves: Moves,
        turns: Turns,
        control: &Control,
    ) -> Result<Option<Way>, Error> {
        if let [start] = self.piece[..] {
            return Ok(path::walk(&self.open, start, &self.goals, moves, control)?.map(Way::Walk));
        }
        let flat = Grid::new(
            self.open.rows(),
            self.open.columns(),
            self.open.cells().to_vec(),
        )?;
        let places = |cells: &[Voxel]| {
            cells
                .iter()
                .map(|cell| cell.place())
                .collect::<Vec<Place>>()
        };
        Ok(path::route(
            &flat,
            &places(&self.piece),
            &places(&self.goals),
            turns,
            control,
        )?
        .map(Way::Route))
    }
}
