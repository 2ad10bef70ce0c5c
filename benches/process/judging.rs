//! How long a learner and a teacher wait. These jobs need python3, a JDK, gcc, g++ and node.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridwright_judge::{Batch, Ending, Host, Job, Outcome, Run, Step};
use gridwright_runner::{
    BuildOptions, Limits, Origin, ParallelHost, SUPERVISOR_FLAG, Submission, serve_as_supervisor,
};

const THREADS: usize = 2;
const CLASS_SIZE: usize = 40;
const EXTENSIONS: [&str; 5] = ["py", "java", "c", "py", "js"];
/// Each submission has the next of these in place of its first `== 0`. The first two are right.
const SLIPS: [&str; 4] = ["== 0", "== (0)", "<= 0", "== 1"];

/// This program watches the runs that it starts, as `gridwright` does.
pub(crate) fn serve_if_asked() {
    if std::env::args().nth(1).as_deref() == Some(SUPERVISOR_FLAG) {
        std::process::exit(i32::from(serve_as_supervisor().is_err()));
    }
}

pub(crate) fn run(folder: &Path) {
    for extension in ["py", "java"] {
        let [reused, fresh] = [Run::of, Run::fresh].map(|run| small_cases(extension, run));
        let name = format!("judging/small-cases.{extension}");
        println!(
            "{name:<28} {reused:>10.2} s {:>9.2}× as fast as with a process for each",
            fresh / reused
        );
    }
    println!("{:<28} {:>10.2} s", "judging/grade-40", class(folder));
}

fn right_program(extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/tomato.{extension}"))
}

/// The seconds for building a right program, and running it on the small cases of `tomato`.
fn small_cases(extension: &str, run: fn(String) -> Run) -> f64 {
    let problem = gridwright_problems::find("tomato").expect("a problem");
    let options = BuildOptions {
        limits: Limits {
            time: Duration::from_secs(1),
            memory: 256 << 20,
        },
        exact_time: None,
        exact_memory: None,
        signature: None,
        python: None,
    };
    let kinds = problem
        .kinds()
        .into_iter()
        .enumerate()
        .filter(|(_, kind)| !kind.is_large);
    let slots =
        kinds.flat_map(|(position, kind)| (0..kind.count).map(move |index| (position, index)));
    let jobs = slots.map(|(kind, index)| -> Job<'_, Ending> {
        Box::new(move || {
            Ok(Step::Run {
                run: run(problem.generate(kind, index, 0).text()),
                assess: Box::new(|outcome: Outcome| ControlFlow::Continue(outcome.ending)),
            })
        })
    });
    let batch = Batch {
        jobs,
        runs_alone: false,
        deadline: None,
        progress: None,
    };

    let start = Instant::now();
    let origin = Origin::File(right_program(extension));
    let program = Submission::build(&origin, &options, &|| false).expect("it compiles");
    let host = ParallelHost::new(&program, THREADS, &|| false, &|_| {});
    let endings = pollster::block_on(host.run(batch)).expect("it runs").passed;
    assert!(endings.iter().all(|&ending| ending == Ending::Exited(0)));
    start.elapsed().as_secs_f64()
}

/// The seconds for grading a class in four languages, half of it wrong.
fn class(folder: &Path) -> f64 {
    let class = folder.join("class");
    std::fs::create_dir(&class).expect("room for a folder");
    for number in 0..CLASS_SIZE {
        let extension = EXTENSIONS[number % EXTENSIONS.len()];
        let right = std::fs::read_to_string(right_program(extension)).expect("a program");
        assert!(right.contains(SLIPS[0]));
        let source = right.replacen(SLIPS[0], SLIPS[number % SLIPS.len()], 1);
        std::fs::write(class.join(format!("{number}.{extension}")), source)
            .expect("room for a file");
    }
    let start = Instant::now();
    let mut grade = Command::new(env!("CARGO_BIN_EXE_gridwright"));
    grade
        .args([
            "grade",
            "tomato",
            "--quiet",
            "--threads",
            &THREADS.to_string(),
        ])
        .arg(class);
    assert!(
        grade
            .stdout(Stdio::null())
            .status()
            .expect("it runs")
            .success()
    );
    start.elapsed().as_secs_f64()
}
