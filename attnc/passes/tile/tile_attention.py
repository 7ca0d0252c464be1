from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import attn, emit, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import replace
from attnc.passes.base import Pass
from attnc.passes.tile import tile_sizes
from attnc.passes.tile.attention_kernel import emit_attention_kernel
from attnc.passes.tile.problem import Problem


@dataclass(frozen=True)
class TileAttention(Pass):
    """Turn attn.attention into a call of a kernel that holds the online-softmax loop nest.

        scf.forall (batch dims..., tiles of m) {
          %q = tile.load
          scf.for %k2 = first visible key to last, carrying (maximum, sum, accumulator) {
            %scores = vector.contract %q, tile.load(key)
            ... mask, new maximum, weights, new sum ...
            %acc = vector.contract %weights, tile.load(value), rescaled accumulator
          }
          tile.store accumulator / sum
        }

    Sizes left at 0 and `lazy-rescale=auto` come from the target's table.
    """

    flag = "tile-attention"
    target: str = "cpu"
    m: int = 0
    k2: int = 0
    k1: int = 0
    n: int = 0
    lazy_rescale: str = "auto"

    def __post_init__(self) -> None:
        targets.by_name(self.target)
        if self.lazy_rescale not in ("auto", "true", "false"):
            raise ValueError(f"lazy-rescale must be auto, true or false, got '{self.lazy_rescale}'")

    def run(self, module: ir.Module) -> None:
        found = attn.Attention.all_in(module.operation)
        functions = {op.function(role) for op in found for role in op.function_roles}
        for op in found:
            with ir.InsertionPoint(op.op), op.op.location:
                _tile(op, self._sizes(op))
        for function in functions:
            function.erase()

    def _sizes(self, op: attn.Attention) -> tile_sizes.TileSizes:
        sizes = tile_sizes.choose(op, targets.by_name(self.target))
        chosen = {name: size for name in ("m", "k2", "k1", "n") if (size := getattr(self, name))}
        if self.lazy_rescale != "auto":
            chosen["lazy_rescale"] = self.lazy_rescale == "true"
        return dataclasses.replace(sizes, **chosen)


def _tile(op: attn.Attention, sizes: tile_sizes.TileSizes) -> None:
    extents = _checked_extents(op, sizes)
    results = [_allocate(output, extents) for output in op.outputs]
    values = [*(_to_buffer(x.value) for x in op.inputs), *map(_as_strided, results)]
    operands = {
        x.role: dataclasses.replace(x, value=value)
        for x, value in zip((*op.inputs, *op.outputs), values, strict=True)
    }
    offsets, captures = ([_to_buffer(x) for x in group] for group in (op.offsets, op.captures))
    if offsets:
        counts = [emit.size(x, 0) for x in offsets]
        fit = emit.bit_and(emit.compare("eq", *counts), emit.compare("sge", counts[0], 1))
        emit.check(fit, "the offsets of queries and of keys must have one length, of 1 or more")
    emit_attention_kernel(Problem(op, sizes, extents, operands, offsets, captures))
    tensors = [
        emit.value("bufferization.to_tensor", [buffer], x.value.type, restrict=True, writable=True)
        for buffer, x in zip(results, op.outputs, strict=True)
    ]
    replace(op.op, tensors)


def _checked_extents(op: attn.Attention, sizes: tile_sizes.TileSizes) -> dict[int, emit.Operand]:
    """The size of each loop dim. What the verifier could not check is checked at run time."""
    extents: dict[int, emit.Operand] = {}
    sources: dict[int, str] = {}
    for x in (*op.inputs, *op.outputs):
        for axis, dim in enumerate(x.axes):
            if dim is None or (x in op.outputs and x.value.type.is_dynamic_dim(axis)):
                continue
            size = emit.size(x.value, axis)
            first, source = extents.setdefault(dim, size), sources.setdefault(dim, x.role)
            if first is not size and not (isinstance(first, int) and isinstance(size, int)):
                message = f"{source} and {x.role} disagree on {attn.describe_dim(dim)}"
                emit.check(emit.compare("eq", first, size), message)
    extents |= {dim: size for dim in extents if (size := op.static_extent(dim)) is not None}
    tasks = [extents[dim] for dim in range(op.batch_rank)]
    tasks += [emit.ceil_div(extents[attn.M], sizes.m), emit.ceil_div(extents[attn.N], sizes.n)]
    limited = {attn.describe_dim(dim): extent for dim, extent in extents.items()}
    for what, size in (
        *limited.items(),
        ("the number of tiles in the result", emit.product(tasks)),
    ):
        message = f"{what} must be at most {tile.MAX_EXTENT}"
        if not isinstance(size, int):
            emit.check(emit.compare("ule", size, tile.MAX_EXTENT), message)
        elif size > tile.MAX_EXTENT:
            raise error(op.op, f"{message}, got {size}")
    return extents


def _allocate(output: attn.Mapped, extents: dict[int, emit.Operand]) -> ir.Value:
    shape = types.extents(output.value.type)
    pairs = zip(output.axes, shape, strict=True)
    dynamic = [
        emit.constant(extents[dim]) for dim, size in pairs if size is None and dim is not None
    ]
    return emit.allocate(types.contiguous(shape, output.value.type.element_type), dynamic)


def _strided_like(shaped: ir.Value) -> ir.Type:
    return types.strided(types.extents(shaped.type), shaped.type.element_type)


def _to_buffer(tensor: ir.Value) -> ir.Value:
    if not isinstance(tensor.type, ir.RankedTensorType):
        return tensor
    return emit.value("bufferization.to_buffer", [tensor], _strided_like(tensor), read_only=True)


def _as_strided(buffer: ir.Value) -> ir.Value:
    return emit.value("memref.cast", [buffer], _strided_like(buffer))
