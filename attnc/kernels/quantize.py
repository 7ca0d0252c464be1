"""The kernels that round attention's queries and keys to 8 bits.

They become i8, with a scale for each token, after two changes that no weight notices. The keys lose
their mean. And each channel of the keys is divided by what the queries' is multiplied by, so that
both are of one size, and an outlier channel costs the others few bits. Both go by a sample.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from mlir import ir

from attnc.dialects import attn, tile
from attnc.dialects.indexed import K1, K2, M, Mapped
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_approximating
from attnc.kernels import buffers
from attnc.kernels.attention.online_softmax import max_of
from attnc.kernels.attention.scalars import times
from attnc.kernels.attention.varlen import clamped
from attnc.kernels.index_tiles import below, positions
from attnc.kernels.outline import kernel

At = dict[int, emit.Operand]

_ROWS = 64  # Of every tile: tokens, or channels where a kernel sums over the tokens.
_RUN, _SAMPLED_RUNS = 128, 8  # A run is of tokens.
_GRAIN = 32  # Of a row of 8 bits.
_LARGEST_I8 = 127.0
_ROUNDER = 1.5 * 2**23  # With this added, an f32 has the nearest integer in its low bits.
_TINY = 2.0**-100  # The least scale, whose inverse is finite.
_MOST_BALANCE = 2.0**10


class Quantizer:
    """For one op. Its methods emit kernels, and give the buffers that those fill, by role."""

    def __init__(self, op: attn.Attention, extent: buffers.Extents) -> None:
        self._op, self._extent = op, extent
        self._query, self._key = (
            replace(x, value=buffers.to_buffer(x.value)) for x in op.inputs[:2]
        )
        self._lengths = op.kv_lens and buffers.to_buffer(op.kv_lens)

    def _buffer(self, role: str, axes: Sequence[int | None], scalar: ir.Type) -> Mapped:
        """Rows of i8 are filled up with zeros, so that they need no aligned copy."""
        sizes = [1 if dim is None else self._extent[dim] for dim in axes]
        sizes[-1] = _whole(sizes[-1]) if scalar == types.i8() else sizes[-1]
        return Mapped(role, emit.buffer(sizes, scalar), tuple(axes))

    def shifts_like(self, lse: Mapped) -> Mapped:
        """Room for each query's product with the keys' mean."""
        return self._buffer("shifts", lse.axes, types.f32())

    @contextmanager
    def _tasks(self, name: str, dims: Sequence[int], tiled: int) -> Iterator[At]:
        """A kernel with a task for each index of `dims` and each tile of rows along `tiled`."""
        counts = [*(self._extent[dim] for dim in dims), emit.ceil_div(self._extent[tiled], _ROWS)]
        buffers.check_limit(self._op, "the number of tiles", emit.product(counts))
        with kernel(name, counts) as tasks:
            *indices, number = tasks.body.arguments
            at = dict(zip(dims, indices, strict=True))
            yield {K1: 0, **at, tiled: emit.mul(number, _ROWS)}

    # Figures for each channel.

    def _used(self, dim: int, at: At) -> emit.Operand:
        """How many tokens count. A cache's later keys may be anything, and so may hidden ones."""
        count = self._extent[dim]
        if dim == K2 and self._lengths:
            count = clamped(self._lengths, at[0], count)
        return emit.minimum(count, self._extent[M]) if self._op.has("mask_fn") else count

    def _run(self, source: Mapped, at: At, dim: int) -> tuple[ir.Value, ir.Value]:
        """A run of tokens with the channels down the rows, and which elements count."""
        found = _load(source, at, [source.axes[-1], dim], [_ROWS, _RUN])
        is_used = below(positions(at[dim], [1, _RUN]), self._used(dim, at))
        counts = emit.bit_and(_is_finite(found), emit.broadcast(is_used, found.type.shape))
        return emit.select(counts, found, 0.0), counts

    def _moments(self, source: Mapped, at: At, dim: int) -> tuple[ir.Value, ir.Value]:
        """Each channel's mean and mean square, in runs from all over the sequence.

        They also take turns among the heads that share the task's keys.
        """
        others = [x for x in _batch(source) if x not in at]
        sizes = [emit.maximum(self._extent[x], 1) for x in others]

        def add_run(number: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            step = emit.div(self._used(dim, at), _SAMPLED_RUNS)
            member = emit.delinearize(emit.rem(number, emit.product(sizes)), sizes)
            here = at | dict(zip(others, member, strict=True)) | {dim: emit.mul(number, step)}
            found, counts = self._run(source, here, dim)
            ones = emit.select(counts, emit.constant(1.0, found.type), 0.0)
            terms = zip((ones, found, emit.mul(found, found)), totals, strict=True)
            return [tile.Reduce.build("add", *pair) for pair in terms]

        count, *totals = emit.loop(0, _SAMPLED_RUNS, 1, [_column(0.0)] * 3, add_run)
        mean, square = (emit.div(total, emit.maximum(count, 1.0)) for total in totals)
        return mean, square

    def _smoothing(self) -> list[Mapped]:
        """The keys' mean, and the factor that moves from their channels to the queries'."""
        dims = _batch(self._key)
        means, factors = (self._buffer(x, [*dims, K1], types.f32()) for x in ("mean", "factor"))
        with self._tasks("smoothing", dims, K1) as at:
            mean, square = self._moments(self._key, at, K2)
            variance = emit.sub(square, emit.mul(mean, mean))
            ratio = emit.div(variance, self._moments(self._query, at, M)[1])
            factor = emit.apply("math.sqrt", emit.apply("math.sqrt", ratio))
            factor = emit.minimum(emit.maximum(factor, 1 / _MOST_BALANCE), _MOST_BALANCE)
            is_plain = emit.bit_and(emit.compare("ogt", ratio, 0.0), _is_finite(ratio))
            _store(emit.select(is_plain, factor, 1.0), factors, at, [K1, None])
            _store(emit.select(_is_finite(mean), mean, 0.0), means, at, [K1, None])
        return [means, factors]

    # Rounding.

    def _row(self, source: Mapped, at: At) -> ir.Value:
        """A figure for each channel."""
        dim = source.axes[-1]
        assert dim is not None
        return _load(source, at, [None, dim], [1, _whole(self._extent[dim])])

    def _tokens(self, source: Mapped, at: At, dim: int) -> ir.Value:
        channels = source.axes[-1]
        assert channels is not None
        return _load(source, at, [dim, channels], [_ROWS, _whole(self._extent[channels])])

    def _to_i8(
        self, source: Mapped, dim: int, smoothed: Callable[[ir.Value, At], ir.Value]
    ) -> list[Mapped]:
        """A token that is not finite gets a scale of NaN."""
        dims = _batch(source)
        rounded = self._buffer(source.role, [*dims, dim, K1], types.i8())
        scales = self._buffer(attn.SCALES[source.role], [*dims, None, dim], types.f32())
        with self._tasks(f"quantize_{source.role}", dims, dim) as at:
            found = smoothed(self._tokens(source, at, dim), at)
            most = max_of(emit.apply("math.absf", found))
            scale = emit.maximum(emit.div(most, _LARGEST_I8), _TINY)
            whole = emit.bitcast(
                emit.add(times(found, emit.div(1.0, scale)), _ROUNDER), types.i32()
            )
            _store(emit.convert(whole, types.i8()), rounded, at, [dim, K1])
            _store(tile.Reduce.build("add", emit.mul(found, 0.0), scale), scales, at, [dim, None])
        return [rounded, scales]

    def query_and_key(self, shifts: Mapped | None) -> list[Mapped]:
        """Those two and their scales. It also fills any `shifts`."""
        means, factors = self._smoothing()

        def query(found: ir.Value, at: At) -> ir.Value:
            if shifts is not None:
                products = times(found, self._row(means, at))
                _store(tile.Reduce.build("add", products, _column(0.0)), shifts, at, [M, None])
            return times(found, self._row(factors, at))

        def key(found: ir.Value, at: At) -> ir.Value:
            centred = emit.sub(found, emit.broadcast(self._row(means, at), found.type.shape))
            return times(centred, _inverse(self._row(factors, at)))

        return [*self._to_i8(self._query, M, query), *self._to_i8(self._key, K2, key)]


def _whole(channels: int) -> int:
    return int(emit.ceil_div(channels, _GRAIN) * _GRAIN)


def _batch(operand: Mapped) -> list[int]:
    return sorted(dim for dim in operand.axes if dim is not None and dim >= 0)


def _column(number: float) -> ir.Value:
    return emit.constant(number, ir.VectorType.get([_ROWS, 1], types.f32()))


def _is_finite(x: ir.Value) -> ir.Value:
    return emit.compare("olt", emit.apply("math.absf", x), math.inf)


def _inverse(row: ir.Value) -> ir.Value:
    """It is finite after the last channel too, where the row has zeros."""
    return allow_approximating(emit.div(1.0, emit.maximum(row, _TINY)))


def _place(array: Mapped, at: At, dims: Sequence[int | None]) -> tuple[list[tile.Piece], list[int]]:
    piece = tile.Piece(array.indices(at))
    return [piece], [tile.UNIT if dim is None else array.axes.index(dim) for dim in dims]


def _load(array: Mapped, at: At, dims: Sequence[int | None], shape: list[int]) -> ir.Value:
    """A tile, as f32."""
    kind = ir.VectorType.get(shape, array.value.type.element_type)
    loaded = tile.Load.at([array.value], *_place(array, at, dims), [kind])
    return emit.convert(loaded.result, types.f32())


def _store(value: ir.Value, array: Mapped, at: At, dims: Sequence[int | None]) -> None:
    tile.Store.at([value, array.value], *_place(array, at, dims))
