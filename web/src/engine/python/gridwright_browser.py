"""Makes Pyodide behave as the judge's Python, and tells a program's own faults from the browser's limits.

`interpreter.js` calls `start` once. Each later call gets a task and the arguments of a command, and starts from
a snapshot, so nothing here is ever undone.
"""

import _thread
import ast
import atexit
import contextlib
import gc
import importlib
import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn

import harness

# The frames of this file and of the harness, which lie below the program's own.
OWN_FRAMES = 6
USUAL_RECURSION_LIMIT = 1000
# Adding to such a limit might overflow, and would change nothing.
HUGE_RECURSION_LIMIT = 1 << 30
# These reach into JavaScript, whose objects a snapshot does not hold.
BRIDGES = ["js", "pyodide_js", "pyodide", "pyodide.ffi", "pyodide.code"]
# What an error says if the cause is that C's `long` and sizes have only 32 bits here.
NARROW_INTEGERS = ["C long", "ssize_t", "index-sized", "sys.maxsize", "signed long"]
# The numbers of "not supported" and "not implemented" in WebAssembly.
MISSING_CALLS = [52, 58, 138]
# What an import has done to these would be seen by the program.
NOT_AHEAD = ["antigravity", "this"]
# Standard modules that this Python is too new to have, and packages that some judges install.
ELSEWHERE = ["cgi", "distutils", "imp", "lib2to3", "pipes", "telnetlib", "numpy", "pandas", "scipy"]
SHOWN_FRAMES = 100

compiled_ahead: dict[str, CodeType] = {}


def halt(ending: str, code: int = 0, detail: str = "") -> NoReturn:
    """Ends the run at once. `protocol.ts` lists the endings."""
    os.write(os.open("/dev/halt", os.O_WRONLY), f"{ending}\n{code}\n{detail}".encode())
    raise AssertionError("the device never returns")


def lacking(name: str) -> Callable[..., NoReturn]:
    """A function that reports itself as missing, even to a program that catches every exception."""
    return lambda *_arguments, **_options: halt("unsupported", detail=name)


def run_in_place(thread: threading.Thread) -> None:
    """Runs a thread to its end at once. Learners start one only for its larger stack."""
    limit = sys.getrecursionlimit()
    # A real thread's calls would not lie on top of its starter's.
    sys.setrecursionlimit(limit + len(traceback.extract_stack()) * (limit < HUGE_RECURSION_LIMIT))
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001 - as on the judge, it ends only this thread
        halt_at_limit(error)
        threading.excepthook(threading.ExceptHookArgs([type(error), error, error.__traceback__, thread]))


def start() -> None:
    """Does what all runs share."""
    sys.stdin = sys.__stdin__ = standard_stream(0, "r")  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = standard_stream(1, "w")  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = standard_stream(2, "w")  # type: ignore[misc]
    atexit._clear()
    set_limit = sys.setrecursionlimit
    get_limit = sys.getrecursionlimit
    replacements: list[tuple[Any, str, Any]] = [
        (os, "_exit", lambda code: halt("exited", code & 255)),
        (os, "fork", lacking("os.fork")),
        (threading.Thread, "start", run_in_place),
        (threading.Thread, "join", lambda _thread, timeout=None: None),
        (_thread, "start_new_thread", lacking("_thread")),
        (threading, "stack_size", lambda _size=0: 0),
        # The runner sends the sampler's signal by itself.
        (signal, "setitimer", lambda *_arguments: None),
        (sys, "setrecursionlimit", lambda limit: set_limit(limit + OWN_FRAMES * (limit < HUGE_RECURSION_LIMIT))),
        (sys, "getrecursionlimit", lambda: get_limit() - OWN_FRAMES),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    sys.modules.update(dict.fromkeys(BRIDGES))  # type: ignore[arg-type]
    # The first traceback imports what all need.
    try:
        raise ValueError
    except ValueError:
        traceback.format_exc()
    gc.freeze()


def standard_stream(descriptor: int, mode: str) -> Any:
    """A stream as Python opens it for a file or a pipe."""
    errors = "backslashreplace" if descriptor == 2 else "strict"
    return open(descriptor, mode, encoding="utf-8", errors=errors, closefd=False)


def text_of(file: str) -> str:
    with open(file, encoding="utf-8") as source:
        return source.read()


def compile_ahead(_task: str, words: list[str]) -> None:
    """Checks the syntax, and imports the program's standard modules: each would take longer than most cases."""
    file = words[-1]
    text = text_of(file)
    compiled_ahead.clear()
    try:
        compiled_ahead[text] = harness.compiled(file)
    except SyntaxError as error:
        error.filename = file
        os.write(2, "".join(traceback.format_exception_only(error)).encode(errors="replace"))
        halt("syntax-error", error.lineno or 0)
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            import_ahead([alias.name for alias in node.names])
        elif isinstance(node, ast.ImportFrom) and node.module:
            import_ahead([node.module])
    flush([sys.stdout, sys.stderr])
    gc.freeze()


def import_ahead(names: list[str]) -> None:
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names and name not in NOT_AHEAD:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def enter_run() -> None:
    """What a new process on the judge would have."""
    # Learners take it for infinity.
    sys.maxsize = (1 << 63) - 1
    if "random" in sys.modules:
        sys.modules["random"].seed()


def run(task: str, words: list[str]) -> NoReturn:
    """Does what `python WORDS` does, or the same under the inspector."""
    enter_run()
    code = 0
    try:
        if task == "run":
            file = words[-1]
            harness.run(words, compiled_ahead.get(text_of(file)) or harness.compiled(file))
        else:
            sys.argv = ["gridwright_inspector.py", task, *words]
            harness.execute(harness.compiled(sys.argv[0]), "__main__")
    except SystemExit as leaving:
        code = exit_code(leaving.code)
    except BaseException as error:  # noqa: BLE001 - whatever ends the program is reported
        halt_at_limit(error)
        report(error, words[-1])
        code = 1
    atexit._run_exitfuncs()
    opened = [value for value in vars(sys.modules["__main__"]).values() if isinstance(value, io.IOBase)]
    flush([*opened, sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__])
    halt("exited", code)


def flush(streams: list[Any]) -> None:
    for stream in streams:
        # The program may have closed it, or put something else in its place.
        with contextlib.suppress(Exception):
            stream.flush()


def exit_code(status: object) -> int:
    """What the argument of `sys.exit` stands for."""
    if status is None or isinstance(status, int):
        return (status or 0) & 255
    os.write(2, f"{status}\n".encode(errors="replace"))
    return 1


def halt_at_limit(error: BaseException) -> None:
    """Returns only if the judge's Python would have raised this too."""
    words = str(error)
    if isinstance(error, MemoryError):
        halt("no-memory")
    if isinstance(error, RecursionError) and "Stack overflow" in words:
        halt("no-stack")
    if isinstance(error, ImportError) and is_missing_here(error):
        halt("unsupported", detail=f"import {error.name}")
    if isinstance(error, OSError) and error.errno in MISSING_CALLS:
        halt("unsupported", detail=words)
    if isinstance(error, (OverflowError, ValueError)) and any(part in words for part in NARROW_INTEGERS):
        halt("unsupported", detail=words)


def is_missing_here(error: ImportError) -> bool:
    """Whether the judge may have the module. Pyodide leaves out some standard ones."""
    package = (error.name or "").partition(".")[0]
    return isinstance(error, ModuleNotFoundError) and (package in sys.stdlib_module_names or package in ELSEWHERE)


def report(error: BaseException, file: str) -> None:
    """Prints the traceback from the program's first frame on."""
    frames = error.__traceback__
    while frames and os.path.basename(frames.tb_frame.f_code.co_filename) != file:
        frames = frames.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames, limit=-SHOWN_FRAMES))
    flush([sys.stderr])
    os.write(2, text.replace(f'"{os.getcwd()}/', '"').encode(errors="replace"))


def import_recorder(_task: str, _words: list[str]) -> None:
    importlib.import_module("python_recorder")
    gc.freeze()


def record(_task: str, words: list[str]) -> NoReturn:
    """Does what `python python_recorder.py . WORDS` does."""

    def watch_by_signal(tracer: Any) -> None:
        signal.signal(signal.SIGPROF, lambda *_arguments: tracer.log.is_full() and halt("exited"))

    enter_run()
    os.close(os.open("output.txt", os.O_CREAT))
    sys.argv = ["python_recorder.py", ".", *words]
    sys.modules["python_recorder"].main(watch_by_signal)
    halt("exited")
