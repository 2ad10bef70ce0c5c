import doctest
import signal
import subprocess
import sys
import threading
import warnings
from pathlib import Path

import gridwright
import numpy as np
import pytest


def test_the_manual_is_true():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs/python.md"), module_relative=False)
    assert result.attempted > 5 and result.failed == 0


@pytest.mark.parametrize("problem", gridwright.PROBLEMS)
def test_every_problem_solves_what_it_generates(problem):
    text = gridwright.generate(problem, seed=3)
    assert gridwright.solve(problem, text).endswith("\n")
    assert gridwright.solve(problem, text) == gridwright.solve(problem, text.replace("\n", "\r\n"))


def test_strings_lists_and_arrays_mean_the_same():
    table = [[1, -2, 9], [3, 8, 7]]
    for form in table, np.array(table), np.array(table, dtype=float), list(np.array(table)), "1,-2,9\n3,8,7":
        best = gridwright.fit(form, "domino")
        assert (best.sum, best.cells) == (16, [(0, 2), (1, 2)])
    rows = [".#.", "..."]
    chars = np.array([list(row) for row in rows])
    for form in rows, "\n".join(rows), chars, chars == ".":
        assert gridwright.place(form, "rook").count == 3
        assert gridwright.path(form, start=(0, 0), goal=(0, 2)).length == 4
    for form in np.ones((2, 2, 2), dtype=bool), [["..", ".."], ["..", ".."]]:
        assert gridwright.path(form, start=(0, 0, 0), goal=(1, 1, 1)).poses[3] == [(1, 1, 1)]
    [puzzle] = gridwright.generate_sudoku(seed=1)
    forms = puzzle, puzzle.line, puzzle.grid, np.array(puzzle.grid), np.array(puzzle.grid).ravel()
    assert len({gridwright.solve_sudoku(form).line for form in forms}) == 1
    assert gridwright.solve_sudoku(np.zeros((16, 16), dtype=int), first=True).grid[0] == list(range(1, 17))


def test_counts_are_ints_of_any_size():
    assert gridwright.count_tilings((18, 18), "domino", repeat=True) == 548943583215388338077567813208427340288
    assert gridwright.count_tilings((2, 4), [["###", "#.."], np.array([[1, 1, 1], [1, 0, 0]], dtype=bool)]) == 2
    assert gridwright.fit([[2**63 - 1, 2**63 - 1]], "domino").sum == 2**64 - 2


def test_results_draw_themselves():
    results = [
        gridwright.fit([[1, 2]], "domino"),
        gridwright.path(["SS.", "..G"]),
        gridwright.place(["..."], "knight"),
        gridwright.tile((3, 20), "pentominoes"),
        gridwright.solve_sudoku("." * 81),
    ]
    assert all(result._repr_svg_().startswith("<svg") for result in results)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gridwright.solve("tomato", "2 3\n0 0 1\n0 0 0"), "line 1, column 1: rows and columns look swapped"),
        (lambda: gridwright.solve("tomatoe", ""), "did you mean"),
        (lambda: gridwright.solve("tetromino", "1 1\n1"), "no tetromino fits"),
        (lambda: gridwright.count_queens(33), "limit is 32"),
        (lambda: gridwright.count_queens(-1), "from 1"),
        (lambda: gridwright.fit([[1, 2], [3]]), "ragged"),
        (lambda: gridwright.place([[True, True], [True]], "rook"), "board is ragged"),
        (lambda: gridwright.tile([[".", "."], "."], "domino"), "board is ragged"),
        (lambda: gridwright.path([[["S", "."]], [["G"]]]), "board is ragged"),
        (lambda: gridwright.fit([[1.5]]), "whole number"),
        (lambda: gridwright.fit([[1], []]), "row 1 is empty"),
        (lambda: gridwright.place([[0, 1]], "rook"), "bool"),
        (lambda: gridwright.path(["S."]), "marked G"),
        (lambda: gridwright.tile((10**6, 10**6), "domino"), "limit"),
        (lambda: gridwright.tile((2, 2), "heptominoes"), "hexominoes"),
        (lambda: gridwright.solve_sudoku("." * 80), "80 cells"),
    ],
)
def test_bad_input_is_a_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_rows_of_a_shape_may_differ_in_length():
    assert gridwright.count_tilings((2, 3), [[[True, True], [True]]], repeat=True) == 2


@pytest.mark.parametrize(
    "call",
    [
        lambda: gridwright.solve("wall-breaker", "1 2\n10\n"),
        lambda: gridwright.fit([[1, 2, 3]], ["#.#"]),
        lambda: gridwright.count_tilings((1, 4), ["#.#", "#.#"]),
    ],
)
def test_a_readers_note_is_a_warning_at_the_callers_line(call):
    with pytest.warns(UserWarning) as caught:
        call()
    assert [warning.filename for warning in caught] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with pytest.raises(UserWarning):
            call()


def test_a_skipped_title_is_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert gridwright.solve("queens", "Sample 1\n4\n") == "2\n"


def test_other_threads_run_during_a_call():
    counting = threading.Thread(target=lambda: gridwright.count_queens(17, threads=1))
    counting.start()
    turns = 0
    while counting.is_alive():
        counting.join(0.001)
        turns += 1
    assert turns > 10


@pytest.mark.parametrize(
    "call",
    ["count_queens(30)", "count_sudoku('.' * 81, limit=10**15)", "count_tilings((30, 30), 'domino', repeat=True)"],
)
def test_ctrl_c_ends_an_endless_call_and_numpy_is_not_needed(call):
    script = f"""
import os, signal, sys, threading, gridwright
signal.signal(signal.SIGINT, signal.default_int_handler)
assert "numpy" not in sys.modules
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
gridwright.{call}
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60, check=False)
    assert b"KeyboardInterrupt" in ended.stderr and ended.returncode == -signal.SIGINT
