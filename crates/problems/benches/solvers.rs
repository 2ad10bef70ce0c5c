//! Each tuned solver beside its model, on a full-size input, on one thread and without reading.

use divan::Bencher;
use gridwright_engine::Control;
use gridwright_problems::{Budget, Rng, all, find};

fn main() {
    divan::main();
}

fn rows() -> impl Iterator<Item = String> {
    all().iter().flat_map(|problem| {
        ["model", "tuned"].map(|solver| format!("{} {solver}", problem.about().name))
    })
}

#[divan::bench(args = rows(), sample_count = 20, max_time = 2)]
fn solve(bencher: Bencher<'_, '_>, row: &str) {
    let (name, solver) = row.split_once(' ').expect("a row has two words");
    let case = find(name)
        .expect("it came from the registry")
        .largest(&mut Rng::new(1));
    let control = Control::new().with_threads(1);
    match solver {
        "tuned" => bencher.bench(|| case.solve(&control).map(|solved| solved.answer())),
        _ => bencher.bench(|| case.run_model(&[], &mut Budget::unlimited())),
    }
}
