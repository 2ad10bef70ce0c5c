"""Writes the log of a watched program, for the recorders of Python and of gdb.

`log.rs` in gridwright-watch describes the format, and `StopLog.java` is this file's twin.
"""

from __future__ import annotations

import json
import os
import time
from typing import Any

# A variable's value, ready for JSON.
Value = Any

OUTPUT = "output.txt"
MOST_LOG_BYTES = 32 << 20
MOST_OUTPUT_BYTES = 1 << 20
MOST_TEXT = 80
# A program that reaches no watched line for this long is taken to be in an endless loop.
MOST_SILENT_SECONDS = 5
# After this many stops on a few lines that change no collection, those lines are no longer watched.
# Such a loop usually fills the part of a huge array that is not shown.
QUIET_STOPS = 200
QUIET_LINES = 4


class Call:
    """One call of a function. Two calls of the same function are different objects."""

    def __init__(self, function: str) -> None:
        self.function = function


def shortened(text: str) -> str:
    """At most a line of valid Unicode."""
    text = text if len(text) <= MOST_TEXT else text[:MOST_TEXT] + "…"
    return text.encode("utf-8", "replace").decode()


def collection(kind: str, identity: object, size: int, items: list[Value]) -> Value:
    """`items` are the first of `size`."""
    return {"kind": kind, "id": str(identity), "size": size, "items": items}


def changes(before: dict[str, Value], now: dict[str, Value]) -> dict[str, Value]:
    """The variables that differ, with None for those that are gone."""
    changed = {name: value for name, value in now.items() if before.get(name) != value}
    changed.update((name, None) for name in before if name not in now)
    return changed


class StopLog:
    """The log of one run, in a folder that holds its settings."""

    def __init__(self, folder: str) -> None:
        folder = os.path.abspath(folder)
        with open(os.path.join(folder, "settings.json"), encoding="utf-8") as file:
            self.settings = json.load(file)
        self.output_path = os.path.join(folder, OUTPUT)
        self.file = os.open(os.path.join(folder, "log.jsonl"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        self.deadline = time.monotonic() + self.settings["seconds"]
        self.last_stop = time.monotonic()
        self.stops_left: int = self.settings["stops"]
        self.bytes_left = MOST_LOG_BYTES
        self.calls: list[Call] = []
        self.globals: dict[str, Value] = {}
        self.locals: dict[str, Value] = {}
        self.quiet_stops = 0
        self.quiet_lines: set[int] = set()
        # The lines on which the recorder should not stop, until it stops on another.
        self.skipped_lines: set[int] = set()

    def shown(self, size: int, is_table: bool) -> int:
        """How many items to read, of an axis of a table or of another collection."""
        if not is_table:
            return min(size, int(self.settings["items"]))
        return size if size <= self.settings["whole_side"] else int(self.settings["side"])

    def is_full(self) -> bool:
        """Whether the program should be ended."""
        is_late = time.monotonic() > min(self.deadline, self.last_stop + MOST_SILENT_SECONDS)
        is_spent = self.stops_left <= 0 or self.bytes_left <= 0 or is_late
        return is_spent or os.path.getsize(self.output_path) > MOST_OUTPUT_BYTES

    def stop(
        self, calls: list[Call], line: int, is_after: bool, globals_: dict[str, Value], locals_: dict[str, Value]
    ) -> None:
        """Notes the state before this line, or after it."""
        keep = min(len(calls), len(self.calls))
        while keep > 0 and calls[keep - 1] is not self.calls[keep - 1]:
            keep -= 1
        is_same_call = keep == len(calls) == len(self.calls)
        changed_globals = changes(self.globals, globals_)
        changed_locals = changes(self.locals if is_same_call else {}, locals_)
        self.write(
            keep=keep,
            push=[call.function for call in calls[keep:]],
            line=line,
            is_after=is_after,
            has_skipped=bool(self.skipped_lines),
            printed=os.path.getsize(self.output_path),
            globals=changed_globals,
            locals=changed_locals,
        )
        self.calls[keep:] = calls[keep:]
        self.globals, self.locals = globals_, locals_
        self.stops_left -= 1
        self.last_stop = time.monotonic()
        changed = [*changed_globals.values(), *changed_locals.values()]
        self.look_for_quiet_loop(line, is_same_call and not any(isinstance(value, dict) for value in changed))

    def look_for_quiet_loop(self, line: int, is_quiet: bool) -> None:
        self.quiet_lines.add(line)
        self.quiet_stops += 1
        # A line above the skipped ones is the head of the loop around them, which is then skipped too.
        has_left = bool(self.skipped_lines) and line > min(self.skipped_lines)
        if not is_quiet or has_left or len(self.quiet_lines) > QUIET_LINES:
            self.quiet_stops, self.quiet_lines = 0, set()
        self.skipped_lines = set(self.quiet_lines) if self.quiet_stops >= QUIET_STOPS else set()

    def end(self, fault: str | None) -> None:
        """Notes that the program ended by itself. A log without this was cut short."""
        self.write(ended=True, fault=fault and shortened(fault))

    def write(self, **entry: object) -> None:
        self.bytes_left -= os.write(self.file, json.dumps(entry, separators=(",", ":")).encode() + b"\n")
