"""Who is writing and who is reading each byte of a block's shared memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.analysis.checker.faults import EARLY_READ, EARLY_REUSE, Fault, describe
from attnc.dialects import sched


class Span(NamedTuple):
    """A run of shared memory: a slot of `owner`, or the staging of a store."""

    start: int
    end: int
    owner: ir.Operation

    def part(self, number: int, count: int) -> Span:
        start, end = (self.start + (self.end - self.start) * (number + i) // count for i in (0, 1))
        return Span(start, end, self.owner)

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


def staging(op: sched.StagedStore | sched.Stage) -> Span:
    """The bytes through which an op sends its tile."""
    return Span(op.offset, op.offset + op.size_bytes, op.op)


@dataclass(eq=False)
class Write:
    op: ir.Operation
    span: Span
    has_landed: bool = False
    replaced_by: ir.Operation | None = None

    def land(self) -> None:
        self.has_landed = True


class SharedMemory:
    def __init__(self) -> None:
        self._writes: list[Write] = []  # Those that nothing has replaced.
        self._reads: list[tuple[ir.Operation, Span]] = []  # Those that are running.

    def start_write(self, op: ir.Operation, span: Span) -> Write:
        for reader, read in self._reads:
            if read.overlaps(span):
                raise _reused(op, read, f"{describe(reader)} is still reading")
        for old in [x for x in self._writes if x.span.overlaps(span)]:
            if not old.has_landed:
                raise _reused(op, old.span, f"{describe(old.op)} is still writing")
            old.replaced_by = op
            self._writes.remove(old)
        self._writes.append(write := Write(op, span))
        return write

    def start_read(self, op: ir.Operation, write: Write) -> Callable[[], None]:
        """Start to read what `write` wrote. Returns a function that ends the read."""
        if write.replaced_by is not None:
            raise _reused(write.replaced_by, write.span, f"{describe(op)} has yet to read")
        if not write.has_landed:
            raise unarrived(op, write.span.owner, f"{describe(write.op)} is still writing")
        self._reads.append(read := (op, write.span))
        return lambda: self._reads.remove(read)


def unarrived(reader: ir.Operation, ring: ir.Operation, why: str) -> Fault:
    details = f"{describe(reader)} reads a slot of {describe(ring)} that {why}"
    return Fault(EARLY_READ, reader, details)


def _reused(writer: ir.Operation, span: Span, why: str) -> Fault:
    details = f"{describe(writer)} overwrites a buffer of {describe(span.owner)} that {why}"
    return Fault(EARLY_REUSE, writer, details)
