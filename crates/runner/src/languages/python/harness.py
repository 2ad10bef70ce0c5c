"""Checks the syntax of the learner's Main.py, or calls its function with an argument from each line."""

import os
import sys


def check() -> None:
    """Fails on a syntax error, and otherwise prints the path of this interpreter."""
    sys.tracebacklimit = 0
    with open("Main.py", encoding="utf-8") as source:
        compile(source.read(), "Main.py", "exec")
    print(sys.executable)


def parse(line: str) -> "int | list[list[int]]":
    """A number or a table. Importing `json` would take longer than most cases."""
    if not line.startswith("["):
        return int(line)
    return [[int(cell) for cell in row.split(",")] for row in line[2:-2].split("],[")]


def call(name: str) -> None:
    """Prints what the function returns, and nothing that the learner's code prints."""
    arguments = [parse(line) for line in sys.stdin.read().split()]
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        print(getattr(__import__("Main"), name)(*arguments), file=answer)


if __name__ == "__main__":
    if sys.argv[1] == "check":
        check()
    else:
        call(sys.argv[2])
