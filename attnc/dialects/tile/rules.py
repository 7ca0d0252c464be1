"""What a kernel may hold, on any target. Each target's passes refuse what they alone cannot do."""

from __future__ import annotations

import math

from mlir import ir

from attnc.dialects.definition import Op
from attnc.dialects.tile.accesses import MAX_EXTENT, Access, Load, Store
from attnc.dialects.tile.arithmetic import Contract, Iota, is_elementwise
from attnc.dialects.tile.indices import at_first
from attnc.dialects.tile.row_indices import are_row_indices
from attnc.dialects.tile.sums import OnSum
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import DIVISIONS, body, constant_of, ops, users, walk

SCALARS = ("i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64")
_MOST_SIZE, _MOST_ELEMENTS = 4096, 2**20  # Of a tile.

_SETUP = ("memref.dim", "memref.load", "vector.broadcast", Iota.name, "func.return")
_STRUCTURE = (
    *_SETUP,
    "scf.forall",
    "scf.forall.in_parallel",
    "scf.for",
    "scf.if",
    "scf.yield",
    "memref.store",
    Contract.name,
)
_SCHEDULED = ("scf.while", "scf.condition")


def _require(op: ir.Operation, condition: object, message: str) -> None:
    if not condition:
        raise error(op, f"'{op.name}' op {message}")


def verify_kernel(function: ir.Operation) -> None:
    if len(function.regions[0].blocks) != 1 or function.attributes["function_type"].value.results:
        raise error(function, "a kernel must have one block and return nothing")
    for argument in body(function).arguments:
        _verify_argument(function, argument.type)
    inner = walk(function)[1:]
    is_scheduled = any(op.name.startswith("sched.") for op in inner)
    for op in inner:
        is_known = op.name.startswith(("tile.", "sched.")) or is_elementwise(op)
        if not (is_known or op.name in _STRUCTURE or (is_scheduled and op.name in _SCHEDULED)):
            raise error(op, f"'{op.name}' cannot be used in a kernel")
        if not op.name.startswith("sched."):
            _verify_results(op)
            _verify_op(op)
    loops = walk(function, "scf.forall")
    for op in (*loops[1:], *ops(body(function))) if loops and not is_scheduled else ():
        if op != loops[0] and not (is_elementwise(op) or op.name in _SETUP):
            raise error(op, f"'{op.name}' must be inside the kernel's one scf.forall")


def _verify_argument(function: ir.Operation, type_: ir.Type) -> None:
    is_memref = types.is_memref(type_)
    allowed = (*SCALARS, *types.QUANTIZED) if is_memref else SCALARS
    if str(type_.element_type if is_memref else type_) not in allowed:
        message = f"a kernel takes memrefs and scalars, of {', '.join(SCALARS)}; not {type_}"
        raise error(function, message)
    if is_memref:
        is_plain = type_ == types.contiguous(types.extents(type_), type_.element_type)
        is_strided = isinstance(type_.layout, ir.StridedLayoutAttr) and type_.memory_space is None
        if not (is_plain or is_strided):
            raise error(
                function, f"a kernel's memrefs have strides and no memory space, not {type_}"
            )


def _verify_results(op: ir.Operation) -> None:
    for result in op.results:
        type_ = result.type
        if isinstance(type_, ir.ShapedType):
            if not types.is_tile(type_) or type_.scalable:
                raise error(op, f"a kernel computes on 2-D vectors, not {type_}")
            if op.name == "arith.constant" and constant_of(result) is None:
                raise error(op, "a constant tile must hold one value throughout")
            is_modest = max(type_.shape) <= _MOST_SIZE and math.prod(type_.shape) <= _MOST_ELEMENTS
            limits = f"{_MOST_SIZE} rows or columns and {_MOST_ELEMENTS} elements"
            _require(op, is_modest, f"gives {type_}, but a tile has at most {limits}")
        scalar = types.element(type_)
        if scalar == types.e4m3() and types.is_tile(type_):
            _verify_e4m3(op, result)
            continue
        _require(op, str(scalar) in SCALARS, f"gives {scalar}, not one of {', '.join(SCALARS)}")


def _verify_e4m3(op: ir.Operation, result: ir.Value) -> None:
    """No target has arithmetic on it. Rounding to it saturates, at 448."""
    is_rounded = op.name == "arith.truncf" and types.element(op.operands[0].type) == types.f32()
    is_made = is_rounded or op.name in (Load.name, "scf.for")
    takers = (Contract.name, Store.name, "scf.for", "scf.yield", "sched.mma")
    _require(
        op,
        is_made and all(user.name in takers for user in users(result)),
        f"gives {types.e4m3()}, which must come from a load or f32, and go to a matmul or a store",
    )


def _verify_op(op: ir.Operation) -> None:
    if op.name == Contract.name:
        Contract(op).verify()
    elif op.name == "scf.forall":
        _verify_tasks(op)
    elif op.name == "scf.for":
        step = constant_of(op.operands[2])
        is_plain = op.operands[2].type == types.index() and "unsignedCmp" not in op.attributes
        _require(op, is_plain, "must count in signed indices in a kernel")
        is_forward = step is None or 0 < step <= MAX_EXTENT
        _require(op, is_forward, f"needs a step from 1 to {MAX_EXTENT}, got {step}")
    elif op.name == "memref.dim":
        _require(op, constant_of(op.operands[1]) is not None, "needs a constant axis in a kernel")
    elif op.name in DIVISIONS and op.results[0].type == types.index():
        _require(op, constant_of(op.operands[1]) != 0, "divides an index by 0")
    elif op.name in ("memref.load", "memref.store"):
        memref, *indices = list(op.operands)[op.name == "memref.store" :]
        _verify_start(op, memref, indices)
    elif op.name in Op.registry:
        view = Op.registry[op.name](op)
        if isinstance(view, Access) and view.is_gathered:
            message = "needs row indices made by arithmetic, iotas and gathers of unwritten arrays"
            view.require(are_row_indices(view.row_indices), message)
        elif isinstance(view, Access):
            for piece in view.pieces:
                _verify_start(op, view.memref, list(piece.indices))
        elif isinstance(view, OnSum):
            _verify_start(op, view.sums, view.indices)


def _verify_tasks(loop: ir.Operation) -> None:
    attributes = loop.attributes
    counts = [n for n in attributes["staticUpperBound"] if not ir.ShapedType.is_dynamic_size(n)]
    if (
        set(attributes["staticLowerBound"]) != {0}
        or set(attributes["staticStep"]) != {1}
        or len(loop.results)
    ):
        raise error(loop, "a kernel's scf.forall must count from 0 by 1 and give no result")
    counts += [n for n in map(constant_of, loop.operands) if n is not None]
    is_modest = min(counts, default=0) >= 0 and math.prod(counts) <= MAX_EXTENT
    _require(loop, is_modest, f"needs from 0 to {MAX_EXTENT} tasks, got counts of {counts}")


def _verify_start(op: ir.Operation, memref: ir.Value, indices: list[ir.Value]) -> None:
    """Refuse an access that is sure to start outside its memref, which is never what is meant."""
    for axis, (index, size) in enumerate(zip(indices, types.extents(memref.type), strict=False)):
        first = at_first(index, op)
        is_outside = first is not None and (first < 0 or first >= (size or math.inf))
        _require(op, not is_outside, f"starts outside its memref, at index {first} of axis {axis}")
