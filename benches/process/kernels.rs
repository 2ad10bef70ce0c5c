//! Parts of the engine that have no command, run as this program with `--kernel NAME`.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Instant;

use gridwright_engine::grid::{Grid, Place, Shape, Symmetry};
use gridwright_engine::search::{BipartiteGraph, ExactCover};
use gridwright_engine::{Control, SimdLevel};

pub(crate) const MARK: &str = "--kernel";

pub(crate) fn serve_if_asked() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [mark, name] = &words[..] else { return };
    if mark == MARK {
        let input = std::io::read_to_string(std::io::stdin()).expect("an input");
        let is_capped = std::env::var("GRIDWRIGHT_SIMD").is_ok_and(|level| level == "avx2");
        let control = Control::new().with_simd(if is_capped {
            SimdLevel::Avx2
        } else {
            SimdLevel::Avx512
        });
        (if name == "cover" {
            count_covers
        } else {
            match_bishops
        })(&input, &control);
        std::process::exit(0);
    }
}

/// All placements of the pentominoes on a region, in the format of Knuth's solvers: the items, then an option a line.
pub(crate) fn pentomino_matrix(region: &Grid<bool>) -> String {
    let name = |cell: Place| format!(" {}.{}", cell.row, cell.column);
    let pieces: Vec<(Shape, char)> = Shape::polyominoes(5)
        .expect("five is few")
        .into_iter()
        .zip('A'..)
        .collect();
    let mut text: String = pieces
        .iter()
        .map(|(_, letter)| format!(" {letter}"))
        .chain(region.places().filter(|&cell| region[cell]).map(name))
        .collect();
    for (shape, letter) in &pieces {
        for form in shape.forms(&Symmetry::ALL) {
            let corners = region
                .places()
                .filter(|&corner| form.at(corner).all(|cell| region.get(cell) == Some(&true)));
            text.extend(corners.map(|corner| {
                format!(
                    "\n{letter}{}",
                    form.at(corner).map(name).collect::<String>()
                )
            }));
        }
    }
    format!("{}\n", text.trim_start())
}

fn count_covers(matrix: &str, control: &Control) {
    let mut lines = matrix.lines().map(str::split_whitespace);
    let items: HashMap<&str, usize> = lines.next().into_iter().flatten().zip(0..).collect();
    let (mut problem, mut count) = (ExactCover::new(items.len(), 0).expect("few items"), 0);
    for option in lines {
        problem
            .add_option(&option.map(|item| items[item]).collect::<Vec<_>>())
            .expect("a sound option");
    }
    let tally = |_: &[usize]| {
        count += 1;
        ControlFlow::Continue(())
    };
    problem
        .for_each(control, tally)
        .expect("nothing cancels it");
    println!("{count}");
}

/// Prints the size of the matching, and the least milliseconds of five runs of the matching alone.
fn match_bishops(board: &str, control: &Control) {
    let (mut neighbours, mut rights) = (Vec::<Vec<usize>>::new(), 0..);
    let (mut falling, mut rising) = (HashMap::new(), HashMap::new());
    for (row, line) in (0i64..).zip(board.lines()) {
        for (column, cell) in (0..).zip(line.bytes()) {
            if cell == b'#' {
                falling.remove(&(row - column));
                rising.remove(&(row + column));
                continue;
            }
            let left = *falling.entry(row - column).or_insert(neighbours.len());
            neighbours.resize(neighbours.len().max(left + 1), Vec::new());
            neighbours[left].extend(*rising.entry(row + column).or_insert_with(|| rights.next()));
        }
    }
    let graph = BipartiteGraph::new(rights.start, neighbours).expect("a sound graph");
    let time = |_| {
        let start = Instant::now();
        let size = graph
            .maximum_matching(control)
            .expect("nothing cancels it")
            .count();
        (start.elapsed(), size)
    };
    let (best, size) = (0..5).map(time).min().unwrap_or_default();
    println!("{size} {}", best.as_secs_f64() * 1e3);
}
