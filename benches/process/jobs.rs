//! What is timed, and on which input.

use gridwright_problems::Rng;

pub(crate) struct Job {
    pub(crate) name: String,
    /// For `gridwright`; `{}` is the path of the input.
    pub(crate) arguments: String,
    pub(crate) input: Box<dyn Fn() -> String>,
}

pub(crate) fn job(
    name: impl Into<String>,
    arguments: &str,
    input: impl Fn() -> String + 'static,
) -> Job {
    Job {
        name: name.into(),
        arguments: format!("--threads 1 {arguments}"),
        input: Box::new(input),
    }
}

pub(crate) fn all() -> Vec<Job> {
    let full_size = gridwright_problems::all().iter().map(|problem| {
        let name = problem.about().name;
        job(format!("solve/{name}"), &format!("solve {name}"), || {
            problem.largest(&mut Rng::new(1)).text()
        })
    });
    full_size
        .chain(growth())
        .chain(judging())
        .chain(explaining())
        .chain(crate::boards::jobs())
        .collect()
}

/// Rows of cells drawn from `choices`, with `first` in the first two cells.
pub(crate) fn rows(
    rows: usize,
    columns: usize,
    first: &str,
    choices: &[&str],
    gap: &str,
) -> String {
    let mut rng = Rng::new(1);
    let mut row = |row: usize| {
        let cell = |column| {
            if row == 0 && column < 2 {
                first
            } else {
                choices[rng.below(choices.len())]
            }
        };
        (0..columns).map(cell).collect::<Vec<_>>().join(gap) + "\n"
    };
    (0..rows).map(&mut row).collect()
}

pub(crate) fn numbers(side: usize) -> String {
    let values: Vec<String> = (1..=1000).map(|value| value.to_string()).collect();
    rows(
        side,
        side,
        "1",
        &values.iter().map(String::as_str).collect::<Vec<_>>(),
        " ",
    )
}

/// One cell in seven is `rare`.
fn mostly<'a>(usual: &'a str, rare: &'a str) -> [&'a str; 7] {
    [usual, usual, usual, usual, usual, usual, rare]
}

fn wall_list(side: usize) -> String {
    let (mut rng, count) = (Rng::new(1), side * side / 7);
    let walls: String = (0..count)
        .map(|_| format!("{} {}\n", 1 + rng.below(side), 1 + rng.below(side)))
        .collect();
    format!("{side}\n{count}\n{walls}")
}

fn snake(side: usize) -> String {
    let cell = |row: usize, column: usize| match row % 4 {
        _ if row + column == 0 => "1",
        1 if column != side - 1 => "-1",
        3 if column != 0 => "-1",
        _ => "0",
    };
    let row = |row| {
        (0..side)
            .map(|column| cell(row, column))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    format!("{side} {side}\n{}", (0..side).map(row).collect::<String>())
}

/// Inputs of one kind at the judge's size and at ten times its cells.
fn growth() -> impl Iterator<Item = Job> {
    type Maker = fn(usize) -> String;
    let kinds: [(&str, [usize; 2], Maker); 11] = [
        ("tetromino", [500, 1582], |n| {
            format!("{n} {n}\n{}", numbers(n))
        }),
        ("robot", [100, 317], |n| rows(n, n, "0", &["0"], " ")),
        ("bishops", [10, 32], |n| {
            format!("{n}\n{}", rows(n, n, "1", &mostly("1", "0"), " "))
        }),
        ("bishops-walls", [100, 317], wall_list),
        ("rooks-walls", [100, 317], |n| {
            format!("{n}\n{}", rows(n, n, ".", &mostly(".", "X"), ""))
        }),
        ("rooks-pits", [100, 317], |n| {
            format!(
                "{n} {n}\n{}",
                rows(n, n, "0", &["0", "0", "0", "0", "1", "2"], " ")
            )
        }),
        ("tomato", [1000, 3163], |n| {
            format!("{n} {n}\n{}", rows(n, n, "1", &mostly("0", "-1"), " "))
        }),
        ("tomato/snake", [1000, 3163], snake),
        ("tomato/ripe", [1000, 3163], |n| {
            format!("{n} {n}\n{}", rows(n, n, "1", &["0", "1", "1"], " "))
        }),
        ("tomato-3d", [100, 216], |n| {
            format!(
                "{n} {n} {n}\n{}",
                rows(n * n, n, "1", &mostly("0", "-1"), " ")
            )
        }),
        ("wall-breaker", [1000, 3163], |n| {
            format!("{n} {n}\n{}", rows(n, n, "0", &mostly("0", "1"), ""))
        }),
    ];
    kinds.into_iter().flat_map(|(kind, sides, make)| {
        let arguments = format!("solve {}", kind.split('/').next().unwrap_or(kind));
        sides.map(|side| {
            job(format!("growth/{kind}/{side}"), &arguments, move || {
                make(side)
            })
        })
    })
}

/// `test` on all cores: a fast right program for each problem, and a wrong one that is already compiled.
fn judging() -> impl Iterator<Item = Job> {
    let test = |name: String, problem: &str, command: String, input: fn() -> String| {
        let command = shlex::try_quote(&command).expect("a path has no zero byte");
        Job {
            name,
            arguments: format!("test {problem} --hint -c {command}"),
            input: Box::new(input),
        }
    };
    const WRONG: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/mine");
    let compile = || {
        let built = std::process::Command::new("g++")
            .args(["-O2", "-w", "examples/mine.cpp", "-o", WRONG])
            .status();
        assert!(
            built.is_ok_and(|status| status.success()),
            "this job needs g++"
        );
        String::new()
    };
    let right = gridwright_problems::all().iter().map(move |problem| {
        let name = problem.about().name;
        test(
            format!("test/{name}"),
            name,
            format!("'{}' solve {name}", env!("CARGO_BIN_EXE_gridwright")),
            String::new,
        )
    });
    right.chain([test(
        "test/wrong".into(),
        "tetromino",
        format!("'{WRONG}'"),
        compile,
    )])
}

/// A replay page of each problem's full-size input.
fn explaining() -> impl Iterator<Item = Job> {
    gridwright_problems::all().iter().map(|problem| {
        let name = problem.about().name;
        let arguments = format!(
            "explain {name} --quiet -o '{}/replay.html'",
            env!("CARGO_TARGET_TMPDIR")
        );
        job(format!("explain/{name}"), &arguments, || {
            problem.largest(&mut Rng::new(1)).text()
        })
    })
}
