"""The default tile sizes of each target."""

from __future__ import annotations

from dataclasses import dataclass

from attnc.dialects import attn, sched, types
from attnc.dialects.diagnostics import error
from attnc.targets import Cpu, Target

_GPU_MAX_HEAD_DIM = 256
_CPU_MAX_TILE_WIDTH = 256
_CPU_DYNAMIC_TILE_WIDTH = 64


@dataclass(frozen=True)
class TileSizes:
    """The size of a tile along each loop dim, and how its step is best computed."""

    m: int
    k2: int
    k1: int
    n: int
    # Whether products take f16 and bf16 as they are, or widened to f32.
    half_products: bool
    # Whether a head dim of unknown size is promised to fit one tile.
    whole_heads: bool
    # Keep a stale row maximum until it is off by 2^8, so that most steps need not rescale.
    lazy_rescale: bool = False


# The wider head dim, rounded up -> (query rows, keys). Each 64 rows take a warpgroup.
_HOPPER = {64: (192, 128), 128: (128, 128), 192: (128, 96), 256: (128, 80)}


def choose(op: attn.Attention, target: Target) -> TileSizes:
    return _for_cpu(op) if isinstance(target, Cpu) else _for_hopper(op)


def _for_cpu(op: attn.Attention) -> TileSizes:
    def width(dim: int) -> int:
        extent = op.static_extent(dim)
        if extent is None:
            return _CPU_DYNAMIC_TILE_WIDTH
        parts = max(1, -(-extent // _CPU_MAX_TILE_WIDTH))
        return max(1, -(-extent // parts))

    return TileSizes(128, 64, width(attn.K1), width(attn.N), half_products=False, whole_heads=False)


def _for_hopper(op: attn.Attention) -> TileSizes:
    data = types.element(op.operands[0].type)
    if not types.is_half(data):
        raise error(
            op.op, f"the GPU takes f16 and bf16, got {data}; cast the inputs or use the CPU"
        )

    def width(dim: int) -> int:
        extent = op.static_extent(dim)
        extent = _GPU_MAX_HEAD_DIM if extent is None else extent
        if not 0 < extent <= _GPU_MAX_HEAD_DIM:
            raise error(
                op.op,
                f"on the GPU, {attn.describe_dim(dim)} must be from 1 "
                f"to {_GPU_MAX_HEAD_DIM}, got {extent}",
            )
        return -(-extent // sched.SLAB_COLUMNS) * sched.SLAB_COLUMNS

    k1, n = width(attn.K1), width(attn.N)
    rows, keys = _HOPPER[max(k1, n)]
    if any(x.role == "mask" for x in op.inputs):  # A tile of the mask takes registers too.
        rows, keys = 128, 64 if n <= 128 else 32
    if any(x.axes[-1] == attn.K2 for x in op.inputs[1:3]):  # Keys along the rows come in slabs.
        keys = max(1, keys // sched.SLAB_COLUMNS) * sched.SLAB_COLUMNS
    return TileSizes(rows, keys, k1, n, half_products=True, whole_heads=True, lazy_rescale=True)
