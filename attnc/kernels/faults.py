"""How a kernel tells its caller of bad data, without stopping."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import rt, tile
from attnc.ir import emit, types


class Fault:
    """Made on the host. A caller that waits for the kernels raises a ValueError with `message`."""

    def __init__(self, message: str) -> None:
        self._counter = rt.Fault.build(message)

    def report_if(self, is_bad: ir.Value) -> None:
        with emit.when(is_bad):
            emit.store(emit.constant(1, types.i64()), self._counter)

    def report_rows(self, is_bad: ir.Value) -> None:
        """For a tile of one column."""
        ones = emit.value("arith.extui", [is_bad], types.with_element(is_bad.type, types.i64()))
        tile.ScatterAdd.of(terms=ones, memref=self._counter, indices=[], stored_rows=True)
