//! The problems, by family. Each has a folder, which problems that differ only in their format share.

mod backtrack {
    pub(super) mod alphabet;
    pub(super) mod queens;
    pub(super) mod sudoku;
    pub(super) mod sudominoku;
    pub(super) mod tetromino;
}
mod choice {
    pub(super) mod layered_maze;
}
mod flood {
    pub(super) mod tomato;
}
mod matching {
    pub(super) mod placement;
}
mod maze {
    pub(super) mod robot;
    pub(super) mod wall_breaker;
}
#[cfg(test)]
mod template;

/// In the order of `gridwright list`.
pub(crate) static PROBLEMS: &[&dyn crate::Entry] = &[
    &backtrack::tetromino::Tetromino,
    &maze::robot::Robot,
    &matching::placement::BISHOPS,
    &matching::placement::BISHOPS_WALLS,
    &matching::placement::ROOKS_WALLS,
    &matching::placement::ROOKS_PITS,
    &backtrack::queens::Queens,
    &backtrack::sudoku::Sudoku,
    &backtrack::sudominoku::Sudominoku,
    &backtrack::alphabet::Alphabet,
    &choice::layered_maze::LayeredMaze,
    &flood::tomato::FLAT,
    &flood::tomato::LAYERED,
    &maze::wall_breaker::WallBreaker,
];
