"""What can be wrong with a schedule, and how a report names the ops."""

from __future__ import annotations

from mlir import ir

from attnc.ir.diagnostics import error

DEADLOCK = "deadlock"
EARLY_READ = "read before the data has arrived"
EARLY_REUSE = "buffer reused too early"
LEFT_OVER = "data that is never received"
ENDLESS = "loop that does not end"


class Fault(Exception):
    def __init__(self, kind: str, op: ir.Operation, details: str) -> None:
        super().__init__(f"{kind}: {details}")
        self.op = op


def describe(op: ir.Operation) -> str:
    """Name an op for a report, as "sched.send (line 9)" or "channel %1 (line 4)"."""
    name, line = op.name, error(op, "").line
    if len(op.results) == 1 and not len(op.operands):
        name = f"{name.partition('.')[2]} {op.results[0].get_name()}"
    return f"{name} (line {line})" if line else name
