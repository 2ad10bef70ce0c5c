//! The board and the amounts of an input.

use gridwright_format::{Description, Kind};
use gridwright_text::{Lang, Mode};

use crate::{all_names, described, parsed, read, sample};

fn board(format: &Description, input: &str) -> Option<[usize; 3]> {
    read(format, input, Mode::Tolerant).unwrap().board()
}

fn amounts(format: &Description, input: &str) -> Vec<String> {
    let amounts = read(format, input, Mode::Tolerant).unwrap().amounts();
    let line =
        |(name, value): &(gridwright_text::Message, i64)| format!("{}: {value}", name.to(Lang::En));
    amounts.iter().map(line).collect()
}

#[test]
fn a_table_gives_its_sides_and_the_count_of_each_symbol() {
    let format = described("tomato-3d");
    let input = "3 1 2\n0 0 1\n-1 0 0\n";
    assert_eq!(board(&format, input), Some([2, 1, 3]));
    let expected = [
        "the number of `0` cells: 4",
        "the number of `-1` cells: 1",
        "the number of `1` cells: 1",
    ];
    assert_eq!(amounts(&format, input), expected);
}

#[test]
fn many_symbols_and_numbers_are_summed_up() {
    assert_eq!(
        amounts(&described("alphabet"), "1 4\nABZA\n"),
        ["the number of different symbols: 3"]
    );
    assert_eq!(
        amounts(&described("tetromino"), "1 4\n3 9 2 9\n"),
        ["the largest value: 9"]
    );
}

#[test]
fn an_unwritten_board_has_sides_and_a_list_of_lines_only_its_length() {
    let format = described("bishops-walls");
    let input = "5\n2\n1 1\n4 5\n";
    assert_eq!(board(&format, input), Some([1, 5, 5]));
    assert_eq!(amounts(&format, input), ["`M`: 2"]);
}

#[test]
fn several_cases_are_counted_together_and_have_no_one_board() {
    let format = parsed(
        "repeat 1..any cases until \"0 0\"\n\
         line N in 1..9, K in 0..99\n\
         table map[N][N] in \". #\" glued\n\
         line costs[N] in 1..9\n\
         end",
    );
    let (first, second) = ("1 7\n#\n4\n", "2 3\n#.\n.#\n8 1\n");
    assert_eq!(board(&format, &format!("{second}0 0\n")), Some([1, 2, 2]));
    let both = format!("{first}{second}0 0\n");
    assert_eq!(board(&format, &both), None);
    let expected = [
        "the number of cases: 2",
        "the highest value of `K`: 7",
        "the number of `.` cells in `map`: 2",
        "the number of `#` cells in `map`: 3",
        "the largest value in `costs`: 8",
    ];
    assert_eq!(amounts(&format, &both), expected);
}

#[test]
fn all_inputs_of_a_description_have_the_same_amounts() {
    for name in all_names() {
        let format = described(&name);
        let phrases = |kind, lang| -> Vec<String> {
            let amounts = sample(&format, kind, 1).unwrap().amounts();
            amounts.iter().map(|(name, _)| name.to(lang)).collect()
        };
        for lang in Lang::ALL {
            let (tiny, larger) = (Kind::random(1), Kind::random(9));
            assert_eq!(phrases(tiny, lang), phrases(larger, lang), "{name}");
        }
    }
}
