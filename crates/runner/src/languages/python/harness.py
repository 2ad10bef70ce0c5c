"""Checks the syntax of the learner's Main.py, or calls its `solution(board)`."""

import os
import sys


def check() -> None:
    """Fails on a syntax error, and otherwise prints the path of this interpreter."""
    sys.tracebacklimit = 0
    with open("Main.py", encoding="utf-8") as source:
        compile(source.read(), "Main.py", "exec")
    print(sys.executable)


def call() -> None:
    """Prints what `solution` returns, and nothing that the learner's code prints."""
    rows = sys.stdin.read().strip()[2:-2].split("],[")
    board = [[int(cell) for cell in row.split(",")] for row in rows]
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        print(__import__("Main").solution(board), file=answer)


if __name__ == "__main__":
    if sys.argv[1:] == ["check"]:
        check()
    else:
        call()
