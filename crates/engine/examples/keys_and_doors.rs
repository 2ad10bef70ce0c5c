//! A puzzle that Gridwright does not ship, on its general breadth-first search: a key (`a` to `z`)
//! opens the door with its capital letter. A state is a place and the keys held.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::search::breadth_first;
use gridwright_engine::{Control, Error};

const MAZE: [&str; 3] = ["@..#.b", ".#.A.#", "a#.#B$"];

fn fewest_moves(maze: &Grid<char>) -> Result<Option<usize>, Error> {
    let key = |letter: char| 1u32 << (letter.to_ascii_lowercase() as u8 - b'a');
    let moves = |&(place, keys): &(Place, u32)| {
        maze.neighbours(place)
            .filter_map(move |next| match maze[next] {
                '#' => None,
                door @ 'A'..='Z' => (keys & key(door) != 0).then_some((next, keys)),
                letter @ 'a'..='z' => Some((next, keys | key(letter))),
                _ => Some((next, keys)),
            })
    };
    let way = breadth_first(
        (Place::new(0, 0), 0),
        moves,
        |&(place, _)| maze[place] == '$',
        &Control::new(),
    )?;
    Ok(way.map(|states| states.len() - 1))
}

fn main() -> Result<(), Error> {
    println!(
        "{:?} moves",
        fewest_moves(&Grid::from_rows(MAZE.map(str::chars))?)?
    );
    Ok(())
}

#[test]
fn both_keys_are_fetched() {
    assert_eq!(
        fewest_moves(&Grid::from_rows(MAZE.map(str::chars)).unwrap()),
        Ok(Some(15))
    );
}
