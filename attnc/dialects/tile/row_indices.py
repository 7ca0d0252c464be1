"""The tiles that give gathered rows their places.

No target holds these as tiles. Whoever moves a row works out its indices alone, so they must follow
from the row's number: by arithmetic, and by reads of arrays that the kernel does not write.
"""

from __future__ import annotations

from collections.abc import Iterable

from mlir import ir

from attnc.dialects.definition import Op
from attnc.dialects.tile.accesses import Access, FetchAdd, Gather, ScatterAdd, Store
from attnc.dialects.tile.arithmetic import Iota, is_elementwise
from attnc.ir import types
from attnc.ir.rewrite import producer, users, walk

_POSITIONAL = ("vector.broadcast", Iota.name, Gather.name)


def as_access(op: ir.Operation) -> Access | None:
    kind = Op.registry.get(op.name)
    return kind(op) if kind and issubclass(kind, Access) else None


def tiles_behind(values: Iterable[ir.Value]) -> set[ir.Value]:
    """These tiles, and those that they are computed from element by element."""
    found, pending = set(), list(values)
    while pending:
        if (value := pending.pop()) not in found and types.is_tile(value.type):
            found.add(value)
            op = producer(value)
            pending += op.operands if op is not None and _is_positional(op) else []
    return found


def _is_positional(op: ir.Operation) -> bool:
    return op.name in _POSITIONAL or is_elementwise(op)


def are_row_indices(values: Iterable[ir.Value]) -> bool:
    """Whether these tiles follow from their positions."""
    for op in map(producer, tiles_behind(values)):
        arrays = [x for x in op.operands if types.is_memref(x.type)] if op else []
        writers = (Store.name, ScatterAdd.name, FetchAdd.name, "memref.store")
        is_steady = not any(user.name in writers for x in arrays for user in users(x))
        if op is None or not _is_positional(op) or not is_steady:
            return False
    return True


def only_row_indices(root: ir.Operation) -> set[ir.Value]:
    """The tiles within `root` that serve nothing else, and so need no code of their own."""
    inner = walk(root)
    behind = tiles_behind(x for op in map(as_access, inner) if op for x in op.row_indices)
    found: set[ir.Value] = set()

    def is_index_use(value: ir.Value, user: ir.Operation) -> bool:
        if access := as_access(user):
            return list(user.operands).count(value) == access.row_indices.count(value)
        return len(user.results) == 1 and user.results[0] in found

    for value in (x for op in reversed(inner) for x in op.results if x in behind):
        if all(is_index_use(value, user) for user in users(value)):
            found.add(value)
    return found
