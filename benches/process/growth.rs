//! Inputs of one kind at the judge's size and at ten times its cells.

use gridwright_problems::Rng;

use crate::jobs::{Job, job, numbers, rows};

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

/// A square of random cells within a border. `ends` stand in two opposite corners of the inside.
fn framed(side: usize, border: &str, inside: &[&str], ends: [&str; 2], gap: &str) -> String {
    let mut rng = Rng::new(1);
    let mut cell = |row: usize, column: usize| match (row, column) {
        _ if row.min(column) == 0 || row.max(column) == side - 1 => border,
        (1, 1) => ends[0],
        _ if (row, column) == (side - 2, side - 2) => ends[1],
        _ => inside[rng.below(inside.len())],
    };
    let row = |row| {
        (0..side)
            .map(|column| cell(row, column))
            .collect::<Vec<_>>()
            .join(gap)
            + "\n"
    };
    (0..side).map(row).collect()
}

/// A square of random cells, below its side.
fn square(side: usize, choices: &[&str], gap: &str) -> String {
    format!("{side}\n{}", rows(side, side, choices[0], choices, gap))
}

/// The same below both sides, with an open border so that there is a way from corner to corner.
fn crossable(side: usize, open: &str, closed: &str, gap: &str) -> String {
    format!(
        "{side} {side}\n{}",
        framed(side, open, &mostly(open, closed), [open; 2], gap)
    )
}

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A problem, perhaps with a word on the input after a slash; the two sides; and what makes an input.
type Kind = (&'static str, [usize; 2], fn(usize) -> String);

const KINDS: &[Kind] = &[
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
    ("maze", [100, 317], |n| crossable(n, "1", "0", "")),
    ("game-map", [100, 317], |n| {
        framed(n, "1", &mostly("1", "0"), ["1"; 2], " ")
    }),
    ("knight", [300, 949], |n| {
        format!("1\n{n}\n0 0\n{0} {0}\n", n - 1)
    }),
    ("building", [30, 65], |n| {
        let layer = |ends| framed(n, ".", &mostly(".", "#"), ends, "") + "\n";
        let middle = layer(["."; 2]).repeat(n - 2);
        format!(
            "{n} {n} {n}\n{}{middle}{}0 0 0\n",
            layer(["S", "."]),
            layer([".", "E"])
        )
    }),
    ("monkey", [200, 633], |n| {
        format!("30\n{}", crossable(n, "0", "1", " "))
    }),
    ("wall-breaker-k", [1000, 3163], |n| {
        format!(
            "{n} {n} 10\n{}",
            framed(n, "0", &["0", "0", "1"], ["0"; 2], "")
        )
    }),
    ("keys", [50, 158], |n| {
        let cells = [
            ".", ".", ".", ".", ".", ".", "#", "a", "b", "c", "d", "e", "f", "A", "F",
        ];
        format!("{n} {n}\n{}", framed(n, ".", &cells, ["0", "1"], ""))
    }),
    ("log", [50, 158], |n| {
        let end = |piece: &str| format!("{piece}{}\n", "0".repeat(n - 3));
        format!(
            "{n}\n{}{}{}",
            end("BBB"),
            rows(n - 2, n, "0", &["0"], ""),
            end("EEE")
        )
    }),
    ("fire", [1000, 3163], |n| {
        format!(
            "{n} {n}\n{}",
            framed(n, "#", &mostly(".", "#"), ["J", "F"], "")
        )
    }),
    ("bridge", [100, 317], |n| square(n, &mostly("0", "1"), " ")),
    ("housing", [25, 79], |n| square(n, &["0", "1"], "")),
    ("cabbages", [50, 158], |n| {
        let places = (0..n * n)
            .step_by(3)
            .map(|cell| format!("{} {}\n", cell % n, cell / n));
        format!(
            "1\n{n} {n} {}\n{}",
            (n * n).div_ceil(3),
            places.collect::<String>()
        )
    }),
    ("islands", [50, 158], |n| {
        format!("{n} {}0 0\n", square(n, &["0", "0", "1"], " "))
    }),
    ("colour-blind", [100, 317], |n| {
        square(n, &["R", "G", "B"], "")
    }),
    ("safe-areas", [100, 317], |n| square(n, &DIGITS[1..], " ")),
    ("fewest-walls", [100, 317], |n| {
        format!("{n} {n}\n{}", framed(n, "0", &["0", "1"], ["0"; 2], ""))
    }),
    ("cheapest-path", [125, 396], |n| {
        square(n, &DIGITS, " ") + "0\n"
    }),
    ("race-track", [25, 79], |n| {
        framed(n, "0", &mostly("0", "1"), ["0"; 2], " ")
    }),
    ("downhill", [500, 1582], |n| {
        format!("{n} {n}\n{}", numbers(n))
    }),
    ("pipe", [16, 51], |n| square(n, &mostly("0", "1"), " ")),
    ("exam-seats", [10, 32], |n| {
        format!("1\n{n} {}", square(n, &mostly(".", "x"), ""))
    }),
    ("cleaner", [50, 158], |n| {
        format!("{n} {n}\n1 1 0\n{}", framed(n, "1", &["0"], ["0"; 2], " "))
    }),
    ("cheese", [100, 317], |n| {
        format!("{n} {n}\n{}", framed(n, "0", &["1"], ["1"; 2], " "))
    }),
    ("iceberg", [100, 317], |n| {
        format!("{n} {n}\n{}", framed(n, "0", &["10"], ["10"; 2], " "))
    }),
    ("migration", [50, 158], |n| {
        format!("{n} 2 5\n{}", rows(n, n, "0", &DIGITS, " "))
    }),
    ("dust", [50, 158], |n| {
        let purifier = format!("-1{}\n", " 500".repeat(n - 1)).repeat(2);
        let half = rows(n / 2 - 1, n, "900", &["0", "300", "900"], " ");
        format!("{n} {n} 1000\n{half}{purifier}{half}")
    }),
    ("shark", [20, 64], |n| {
        format!("{n}\n{}", framed(n, "1", &DIGITS[..7], ["9", "0"], " "))
    }),
];

pub(crate) fn jobs() -> impl Iterator<Item = Job> {
    KINDS.iter().flat_map(|&(kind, sides, make)| {
        let arguments = format!("solve {}", kind.split('/').next().unwrap_or(kind));
        sides.map(|side| {
            job(format!("growth/{kind}/{side}"), &arguments, move || {
                make(side)
            })
        })
    })
}
