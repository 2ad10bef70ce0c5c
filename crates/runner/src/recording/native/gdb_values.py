"""Describes the values of C and C++ for the log.

Arrays and vectors of numbers are read straight from memory, a row at a time, since they are read again at
every line. Other containers go through the pretty-printers that come with the standard library.
"""

from __future__ import annotations

import itertools
from typing import Any

import gdb  # type: ignore[import-untyped]
from stop_log import MOST_TEXT, StopLog, Value, collection, shortened

MOST_AXES = 3
MOST_FIELDS = 8
# A container that seems larger than this is not constructed yet.
MOST_ITEMS = 1 << 27
KINDS = {
    "queue": "queue",
    "deque": "queue",
    "list": "queue",
    "stack": "stack",
    "priority_queue": "set",
    "set": "set",
    "multiset": "set",
    "unordered_set": "set",
    "map": "map",
    "multimap": "map",
    "unordered_map": "map",
    "vector": "list",
}
WHOLE_NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL)
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
UNREADABLE = (gdb.error, RuntimeError, ValueError, TypeError, OverflowError)


def template_of(kind: Any) -> str:
    """`vector` for `std::vector<int>`, and nothing for a type of the learner's."""
    name = kind.tag or ""
    return name.split("<")[0].split("::")[-1] if name.startswith("std::") else ""


def has_rows(element: Any) -> bool:
    return element.code == gdb.TYPE_CODE_ARRAY or template_of(element) in ("vector", "array", "basic_string")


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def numbers(address: int, count: int, kind: Any) -> list[Value]:
    """Integers, characters or truth values that lie side by side."""
    size = kind.sizeof
    data = read(address, count * size)
    if kind.code == gdb.TYPE_CODE_BOOL:
        return ["true" if byte else "false" for byte in data]
    is_signed = "unsigned" not in kind.name
    values = [int.from_bytes(data[at : at + size], "little", signed=is_signed) for at in range(0, len(data), size)]
    if size == 1:
        return [{"text": chr(value)} if 32 <= value < 127 else value for value in values]
    return [value if value < 1 << 63 else str(value) for value in values]


def in_a_line(value: Value) -> str:
    """A described value as an item of a container."""
    if not isinstance(value, dict):
        return "…" if value is None else str(value)
    if "text" in value:
        return repr(value["text"])
    items = [in_a_line(item) for item in value["items"][:MOST_FIELDS]]
    return "[" + ", ".join(items + ["…"] * (value["size"] > len(items))) + "]"


class Describer:
    def __init__(self, log: StopLog) -> None:
        self.log = log
        # The arrays seen so far, by address: one that is passed to a function arrives as a pointer.
        self.arrays: dict[int, Any] = {}
        # Queues by address, with their bytes. A queue is not read again while those stay the same.
        self.queues: dict[int, tuple[bytes, Value]] = {}

    def variable(self, value: Any) -> Value:
        """None for what cannot be read or is of no interest, such as a stream."""
        try:
            kind = value.type.strip_typedefs()
            if kind.code == gdb.TYPE_CODE_PTR:
                array = self.arrays.get(int(value))
                is_its_row = array is not None and array.type.strip_typedefs().target() == kind.target()
                return self.value(array, 0) if is_its_row else None
            if kind.code == gdb.TYPE_CODE_ARRAY:
                self.arrays[int(value.address)] = value
            return self.value(value, 0)
        except UNREADABLE:
            return None

    def value(self, value: Any, depth: int) -> Value:
        kind = value.type.strip_typedefs()
        if kind.code in REFERENCES:
            return self.value(value.referenced_value(), depth)
        if kind.code == gdb.TYPE_CODE_BOOL:
            return "true" if value else "false"
        if kind.code in WHOLE_NUMBERS:
            number = int(value)
            if kind.sizeof == 1 and 32 <= number < 127:
                return {"text": chr(number)}
            return number if abs(number) < 1 << 63 else str(number)
        if kind.code in (gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_ENUM):
            return str(value)
        if depth > MOST_AXES:
            return "…"
        if kind.code == gdb.TYPE_CODE_ARRAY:
            element = kind.target().strip_typedefs()
            return self.sequence(value, int(value.address), kind.sizeof // max(element.sizeof, 1), element, depth)
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return self.structure(value, kind, depth)
        return None

    def structure(self, value: Any, kind: Any, depth: int) -> Value:
        template = template_of(kind)
        if template == "array":
            return self.value(value["_M_elems"], depth)
        if template == "basic_string":
            size = min(int(value["_M_string_length"]), MOST_TEXT + 1)
            text = read(int(value["_M_dataplus"]["_M_p"]), size).decode("utf-8", "replace")
            return {"text": shortened(text)}
        if template == "vector":
            return self.vector(value, kind.template_argument(0).strip_typedefs(), depth)
        if template in KINDS:
            return self.container(value, KINDS[template], depth)
        if template == "tuple":
            parts = [part for _, part in gdb.default_visualizer(value).children()]
        elif template == "pair":
            parts = [value["first"], value["second"]]
        elif template or not kind.fields():
            return None
        else:
            fields = [field for field in kind.fields() if hasattr(field, "bitpos")][:MOST_FIELDS]
            if any(str(field.name).startswith("__") for field in fields):
                return None  # A lambda, whose fields are its captures.
            listed = (f"{field.name}={in_a_line(self.value(value[field], depth + 1))}" for field in fields)
            return shortened("{" + ", ".join(listed) + "}")
        return shortened("(" + ", ".join(in_a_line(self.value(part, depth)) for part in parts) + ")")

    def vector(self, value: Any, element: Any, depth: int) -> Value:
        start, finish = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        if element.code != gdb.TYPE_CODE_BOOL:
            return self.sequence(value, int(start), (int(finish) - int(start)) // element.sizeof, element, depth)
        size = 8 * (int(finish["_M_p"]) - int(start["_M_p"])) + int(finish["_M_offset"])
        count = self.count(size, depth > 0)
        bits = int.from_bytes(read(int(start["_M_p"]), (count + 7) // 8), "little")
        return collection("list", value.address, size, ["true" if bits >> at & 1 else "false" for at in range(count)])

    def count(self, size: int, is_table: bool) -> int:
        if not 0 <= size <= MOST_ITEMS:
            raise ValueError("not constructed")
        return self.log.shown(size, is_table)

    def sequence(self, owner: Any, address: int, size: int, element: Any, depth: int) -> Value:
        """`size` values of one type, which lie side by side."""
        if depth == MOST_AXES:
            return "…"
        count = self.count(size, depth > 0 or has_rows(element))
        if element.code in WHOLE_NUMBERS:
            items = numbers(address, count, element)
        else:
            first = gdb.Value(address).cast(element.pointer())
            items = [self.value(first[index], depth + 1) for index in range(count)]
            items = ["…" if item is None else item for item in items]
        # Two functions' arrays may lie at the same address, one after the other.
        identity = f"{int(owner.address)} {owner.type.sizeof}" if depth == 0 else ""
        return collection("list", identity, size, items)

    def container(self, value: Any, kind: str, depth: int) -> Value:
        address = int(value.address)
        own_bytes = read(address, value.type.sizeof)
        if kind == "queue" and self.queues.get(address, (None,))[0] == own_bytes:
            return self.queues[address][1]
        printer = gdb.default_visualizer(value)
        if printer is None:
            return None
        per_item = 2 if kind == "map" else 1
        children = (child for _, child in printer.children())
        shown = list(itertools.islice(children, per_item * self.log.shown(MOST_ITEMS, is_table=False)))
        parts = [in_a_line(self.value(child, 1)) for child in shown]
        items = [": ".join(parts[at : at + per_item]) for at in range(0, len(parts), per_item)]
        size = len(items) if len(items) < self.log.shown(MOST_ITEMS, is_table=False) else size_in_summary(printer)
        described = collection(kind if depth == 0 else "list", address, max(size, len(items)), items)
        if kind == "queue":
            self.queues[address] = own_bytes, described
        return described


def size_in_summary(printer: Any) -> int:
    """Printers give the size only in words: `std::set with 70 elements`."""
    sizes = [int(word.rstrip(",")) for word in str(printer.to_string()).split() if word.rstrip(",").isdigit()]
    return min(sizes[0], MOST_ITEMS) if sizes else 0
