"""Checks the syntax of the learner's Main.py, or calls its function with an argument from each line."""

import os
import sys
from types import CodeType, ModuleType


def compiled(file: str) -> CodeType:
    """The code of a source file."""
    with open(file, encoding="utf-8") as source:
        return compile(source.read(), os.path.abspath(file), "exec")


def execute(code: CodeType, name: str) -> ModuleType:
    """Runs code as the module of this name."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    module.__dict__["__builtins__"] = sys.modules["builtins"]
    exec(code, module.__dict__)  # noqa: S102 (running the learner's code is the point)
    return module


def check() -> None:
    """Fails on a syntax error, and otherwise prints the sort and the path of this interpreter."""
    sys.tracebacklimit = 0
    with open("Main.py", encoding="utf-8") as source:
        compile(source.read(), "Main.py", "exec")
    print(sys.implementation.name, sys.executable)


def parse(line: str) -> "int | list[list[int]]":
    """A number or a table. Importing `json` would take longer than most cases."""
    if not line.startswith("["):
        return int(line)
    return [[int(cell) for cell in row.split(",")] for row in line[2:-2].split("],[")]


def call(name: str, code: CodeType) -> None:
    """Prints what the function returns, and nothing that the learner's code prints."""
    arguments = [parse(line) for line in sys.stdin.read().split()]
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        print(getattr(execute(code, "Main"), name)(*arguments), file=answer)


def run(words: "list[str]", code: CodeType) -> None:
    """Does with this code what the command `python WORDS` does with the file that is its last word."""
    sys.argv = words
    if len(words) == 1:
        execute(code, "__main__")
    else:
        call(words[2], code)


if __name__ == "__main__":
    if sys.argv[1] == "check":
        check()
    else:
        call(sys.argv[2], compiled(sys.argv[3]))
