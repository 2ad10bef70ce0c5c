"""Describes Python's values for the log, without running any code of the learner's."""

from __future__ import annotations

import collections
import itertools
import queue
import types
from typing import Any

from stop_log import StopLog, Value, collection, shortened

MOST_AXES = 3
MOST_FIELDS = 8
HIDDEN = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)
KINDS: dict[type, str] = {list: "list", bytearray: "list", collections.deque: "queue", set: "set", frozenset: "set"}


def own_fields(value: object) -> dict[str, Any] | None:
    """The attributes of an object whose class the learner wrote."""
    if type(value).__module__ not in ("__main__", "Main"):
        return None
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def brief(value: Any, depth: int = 0) -> str:
    """A value within a line, such as an item of a queue."""
    if type(value) is int and value.bit_length() > 256:
        return f"2^{value.bit_length() - 1}…"
    if value is None or type(value) in (int, bool, float, complex, range):
        return repr(value)
    if type(value) in (str, bytes):
        return repr(value[:200])
    if depth == MOST_AXES:
        return "…"
    for kind, brackets in (tuple, "()"), (list, "[]"), (set, "{}"), (frozenset, "{}"):
        if isinstance(value, kind):
            items = [brief(item, depth + 1) for item in itertools.islice(value, MOST_FIELDS)]
            return brackets[0] + ", ".join(items + ["…"] * (len(value) > MOST_FIELDS)) + brackets[1]
    fields = itertools.islice((own_fields(value) or {}).items(), MOST_FIELDS)
    listed = ", ".join(f"{name}={brief(field, depth + 1)}" for name, field in fields)
    return f"{type(value).__name__}({listed})"


class Describer:
    def __init__(self, log: StopLog) -> None:
        self.log = log
        # A table is known by its `id`, which must therefore not go to another.
        self.kept_alive: dict[int, object] = {}

    def variables(self, names: dict[str, Any]) -> dict[str, Value]:
        """Those that hold data. The attributes of `self` count as variables."""
        described = {}
        for name, value in list(names.items()):
            if name.startswith("__") or isinstance(value, HIDDEN):
                continue
            fields = own_fields(value) if name == "self" else None
            if fields is not None:
                described.update(self.variables({f"self.{key}": field for key, field in fields.items()}))
            elif (shown := self.value(value, 0)) is not None:
                described[name] = shown
        return described

    def value(self, value: Any, depth: int) -> Value:
        """None for what is of no interest, such as a file."""
        kind = type(value)
        if kind is int and value.bit_length() < 64:
            return value
        if kind is str:
            return {"text": shortened(value)}
        if isinstance(value, queue.Queue):
            return self.collection("queue", value.queue, depth)
        if kind in KINDS or (isinstance(value, dict) and depth == 0):
            return self.collection(KINDS.get(kind, "map"), value, depth)
        is_plain = value is None or isinstance(value, (int, float, complex, tuple, bytes))
        return shortened(brief(value)) if is_plain or depth > 0 or own_fields(value) is not None else None

    def collection(self, kind: str, value: Any, depth: int) -> Value:
        if depth == MOST_AXES:
            return "…"
        if depth > 0 and kind == "set":
            return shortened(brief(value))
        has_rows = kind == "list" and len(value) > 0 and isinstance(value[0], (list, bytearray))
        count = self.log.shown(len(value), has_rows or depth > 0)
        if has_rows and depth == 0:
            self.kept_alive[id(value)] = value
        if kind == "map":
            pairs = itertools.islice(value.items(), count)
            items = [shortened(f"{brief(key)}: {brief(item)}") for key, item in pairs]
        elif kind == "list" or depth > 0:
            items = [self.value(item, depth + 1) for item in itertools.islice(value, count)]
        else:
            items = [shortened(brief(item)) for item in itertools.islice(value, count)]
        return collection("list" if depth > 0 else kind, id(value) if depth == 0 else "", len(value), items)
