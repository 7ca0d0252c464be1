"""The kernel that writes a step's keys and values into a cache, and applies rotary embeddings.

A task is a tile of heads by dims, of one token: first the new keys and values, then the queries.
The first task of a sequence also gives its length after the append. A sequence with a bad index
writes nothing and gets a length of -1, for which attention gives NaN.

Indices are tested in i64, before a GPU narrows them, so that none wraps round to another slot.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, functions, types
from attnc.ir.rewrite import body
from attnc.kernels.attention import varlen
from attnc.kernels.faults import Fault
from attnc.kernels.index_tiles import below, positions
from attnc.kernels.outline import kernel

_TILE = [16, 32]
# A module has room for four faults, and the offsets take one.
_FAULTS = {
    "length": "each of cache_seqlens must be 0 or more, and with the new keys must fit in the "
    "cache or in a row of its page table; any cache_leftpad must be from 0 to that length",
    "place": "cache_batch_idx has a row, or the page table a page for a new key, that is not there",
    "angle": "rotary_cos and rotary_sin have no row for the position of a new key or a query",
}
_OFFSETS = {"k": "cu_seqlens_k_new", "q": "cu_seqlens_q"}


class AppendSpec(NamedTuple):
    """All that the code depends on. Every size is dynamic, the head dims too."""

    arguments: tuple[tuple[str, int, str], ...]  # Each one's name, rank and element type.
    is_interleaved: bool  # Whether rotary pairs dims 2i and 2i + 1, or i and i + half.
    moves_queries: bool  # Whether query t turns by t more than the first, as key t does.


def append_module(spec: AppendSpec, context: ir.Context) -> ir.Module:
    """Its `@main` writes into two of its arguments. It gives the lengths, and any turned q."""
    with context, ir.Location.unknown():
        module = ir.Module.create()
        inputs = [types.strided([None] * n, ir.Type.parse(x)) for _, n, x in spec.arguments]
        with ir.InsertionPoint(module.body):
            main = emit.function("main", inputs, private=False)
        with ir.InsertionPoint(body(main)):
            names = (name for name, _, _ in spec.arguments)
            arrays = dict(zip(names, body(main).arguments, strict=True))
            emit.operation("func.return", _Append(spec, arrays).emit_kernel())
        functions.update_type(main)
    return module


class _Tokens(NamedTuple):
    """The queries or the new keys: a batch with `length` in each sequence, or packed."""

    batch: emit.Operand
    length: emit.Operand
    offsets: varlen.Offsets | None

    def slot_count(self) -> emit.Operand:
        """A slot for each token, and at least one for each sequence."""
        if self.offsets:
            return self.offsets.slot_count(1)
        return emit.mul(self.batch, emit.maximum(self.length, 1))

    def locate(self, slot: ir.Value) -> Sequence[ir.Value]:
        """A slot's sequence, and its place in that."""
        if self.offsets:
            return self.offsets.locate(1, slot)
        return emit.delinearize(slot, [self.batch, emit.constant(emit.maximum(self.length, 1))])

    def count(self, sequence: ir.Value) -> ir.Value:
        return emit.constant(self.offsets.span(sequence).length if self.offsets else self.length)

    def indices(self, sequence: ir.Value, token: ir.Value) -> list[ir.Value]:
        """Those of the token's array that come before the heads."""
        if self.offsets:
            return [emit.add(self.offsets.span(sequence).start, token)]
        return [sequence, token]


class _Append:
    """Made on the host."""

    def __init__(self, spec: AppendSpec, arrays: Mapping[str, ir.Value]) -> None:
        self._spec, self._arrays = spec, arrays
        self._faults = {name: Fault(text) for name, text in _FAULTS.items()}
        self._batch, cache = emit.size(arrays["cache_seqlens"], 0), arrays["k_cache"]
        self._pages, self._page_size = emit.size(cache, 0), emit.size(cache, 1)
        self._rows, self._capacity = self._pages, self._page_size
        if "block_table" in arrays:
            self._rows, columns = emit.sizes(arrays["block_table"])
            self._capacity = emit.mul(columns, self._page_size)
        packed = [name for name, offsets in _OFFSETS.items() if offsets in arrays]
        given = [arrays[_OFFSETS[x]] for x in packed], [emit.size(arrays[x], 0) for x in packed]
        offsets = dict(zip(packed, varlen.offsets_of(*given, 1), strict=True)) if packed else {}
        if offsets:
            varlen.OffsetsCheck(list(offsets.values())).emit_kernel()
        self._keys, self._queries = (
            _Tokens(self._batch, emit.size(arrays[x], 1) if x in arrays else 0, offsets.get(x))
            for x in ("k", "q")
        )

    def emit_kernel(self) -> list[ir.Value]:
        arrays, key_slots = self._arrays, self._keys.slot_count()
        results, slots = [emit.allocate([self._batch], types.i32())], key_slots
        if "q" in arrays:
            results.append(emit.allocate(emit.sizes(arrays["q"]), arrays["q"].type.element_type))
            slots = emit.add(slots, self._queries.slot_count())
        lengths, *turned = map(emit.as_strided, results)
        moved = [emit.sizes(arrays[name])[-2:] for name in ("q", "k", "v") if name in arrays]
        most = [functools.reduce(emit.maximum, (x[axis] for x in moved), 1) for axis in (0, 1)]
        counts = [slots, *map(emit.ceil_div, most, _TILE)]
        sizes = [size for array in arrays.values() for size in emit.sizes(array)]
        tile.check_extents("an append's sizes", [emit.product(counts), self._capacity, *sizes])
        with kernel("append", counts) as tasks:
            slot, *numbers = tasks.body.arguments
            corner = list(map(emit.mul, numbers, _TILE))
            with emit.when(emit.compare("ult", slot, key_slots)):
                self._append(slot, corner, lengths)
            if turned:
                with emit.when(emit.compare("uge", slot, key_slots)):
                    self._turn_query(emit.sub(slot, key_slots), corner, turned[0])
        return results

    def _append(self, slot: ir.Value, corner: list[ir.Value], lengths: ir.Value) -> None:
        sequence, token = self._keys.locate(slot)
        start, count = self._read("cache_seqlens", sequence), self._keys.count(sequence)
        length, exists = emit.add(start, _wide(count)), emit.compare("ult", sequence, self._batch)
        is_good = exists
        for offsets in filter(None, (self._keys.offsets, self._queries.offsets)):
            is_good = emit.bit_and(is_good, _negation(offsets.is_bad(sequence)))
        for name, holds in self._conditions(sequence, start, length).items():
            self._faults[name].report_if(emit.bit_and(is_good, _negation(holds)))
            is_good = emit.bit_and(is_good, holds)
        with emit.when(emit.compare("eq", emit.add(token, emit.add(*corner)), 0)):
            emit.store(
                emit.convert(emit.select(is_good, length, -1), types.i32()), lengths, sequence
            )
        if "k" not in self._arrays:
            return
        with emit.when(emit.bit_and(is_good, emit.compare("ult", token, count))):
            source = [*self._keys.indices(sequence, token), *corner]
            key, value = (_load(self._arrays[name], source) for name in ("k", "v"))
            if "rotary_cos" in self._arrays:
                key = self._turned(key, "k", source, emit.add(self._angle(sequence), _wide(token)))
            place = [*self._place(sequence, emit.add(_narrow(start), token)), *corner]
            _store(key, self._arrays["k_cache"], place)
            _store(value, self._arrays["v_cache"], place)

    def _conditions(
        self, sequence: ir.Value, start: ir.Value, length: ir.Value
    ) -> dict[str, ir.Value]:
        """What must hold of a sequence's indices, by the fault that it is otherwise."""
        arrays, found = self._arrays, {"length": _within(start, length, self._capacity)}
        if "cache_batch_idx" in arrays:
            found["place"] = emit.compare("ult", self._row(sequence), _wide(self._rows))
        if "cache_leftpad" in arrays:
            padding = self._read("cache_leftpad", sequence)
            found["length"] = emit.bit_and(found["length"], emit.compare("ule", padding, length))
        if "rotary_cos" in arrays:
            queries = self._queries.count(sequence)
            queries = queries if self._spec.moves_queries else emit.minimum(queries, 1)
            first, count = self._angle(sequence), emit.maximum(self._keys.count(sequence), queries)
            end = emit.add(first, _wide(count))
            found["angle"] = _within(first, end, emit.size(arrays["rotary_cos"], 0))
        return found

    def _place(self, sequence: ir.Value, key: ir.Value) -> list[ir.Value]:
        """The cache's first two indices for a key. A bad page gives one past the pool."""
        row = _narrow(self._row(sequence))
        if "block_table" not in self._arrays:
            return [row, key]
        page = self._read("block_table", row, emit.div(key, self._page_size))
        is_bad = emit.compare("uge", page, _wide(self._pages))
        self._faults["place"].report_if(is_bad)
        return [emit.select(is_bad, self._pages, _narrow(page)), emit.rem(key, self._page_size)]

    def _turn_query(self, slot: ir.Value, corner: list[ir.Value], result: ir.Value) -> None:
        sequence, token = self._queries.locate(slot)
        with emit.when(emit.compare("ult", token, self._queries.count(sequence))):
            at, angle = [*self._queries.indices(sequence, token), *corner], self._angle(sequence)
            angle = emit.add(angle, _wide(token)) if self._spec.moves_queries else angle
            _store(self._turned(_load(self._arrays["q"], at), "q", at, angle), result, at)

    def _turned(self, own: ir.Value, name: str, at: list[ir.Value], angle: ir.Value) -> ir.Value:
        """A tile of this array, with each pair of its first dims turned by a row of the tables."""
        array, half = self._arrays[name], emit.size(self._arrays["rotary_cos"], 1)
        heads, dims = positions(at[-2], [_TILE[0], 1]), positions(at[-1], [1, _TILE[1]])
        if self._spec.is_interleaved:
            is_first = emit.compare("eq", emit.bit_and(dims, 1), 0)
            pairs, partners = emit.div(dims, 2), emit.bit_xor(dims, 1)
        else:
            is_first, distance = below(dims, half), _spread(half, dims.type.shape)
            pairs = emit.select(is_first, dims, emit.sub(dims, distance))
            partners = emit.select(is_first, emit.add(dims, distance), pairs)
        scalar = types.accumulator(own.type)
        cos, sin = (
            emit.convert(_gather(self._arrays[table], [angle, pairs], dims.type.shape), scalar)
            for table in ("rotary_cos", "rotary_sin")
        )
        sin = emit.select(is_first, emit.apply("arith.negf", sin), sin)
        other = _gather(array, [*at[:-2], heads, partners], _TILE)
        terms = (
            emit.mul(emit.convert(x, scalar), emit.broadcast(factor, _TILE))
            for x, factor in ((own, cos), (other, sin))
        )
        turned = emit.convert(emit.add(*terms), array.type.element_type)
        return emit.select(emit.broadcast(below(dims, emit.mul(half, 2)), _TILE), turned, own)

    def _read(self, name: str, *indices: ir.Value) -> ir.Value:
        return _wide(tile.Element.build(self._arrays[name], *indices))

    def _row(self, sequence: ir.Value) -> ir.Value:
        """A sequence's row of the cache, or of the page table."""
        has_rows = "cache_batch_idx" in self._arrays
        return self._read("cache_batch_idx", sequence) if has_rows else _wide(sequence)

    def _angle(self, sequence: ir.Value) -> ir.Value:
        """The row of the rotary tables for a sequence's first new key."""
        name = "rotary_seqlens" if "rotary_seqlens" in self._arrays else "cache_seqlens"
        return self._read(name, sequence)


def _wide(number: emit.Operand) -> ir.Value:
    return emit.convert(number, types.i64())


def _narrow(number: ir.Value) -> ir.Value:
    return emit.convert(number, types.index())


def _negation(flag: ir.Value) -> ir.Value:
    return emit.bit_xor(flag, 1)


def _within(start: ir.Value, end: ir.Value, size: emit.Operand) -> ir.Value:
    return emit.bit_and(*(emit.compare("ule", x, _wide(size)) for x in (start, end)))


def _spread(index: ir.Value, shape: Sequence[int]) -> ir.Value:
    return emit.broadcast(emit.convert(index, types.i32()), shape)


def _gather(array: ir.Value, indices: Sequence[ir.Value], shape: Sequence[int]) -> ir.Value:
    kind = ir.VectorType.get(list(shape), array.type.element_type)
    at = [_spread(x, shape) for x in indices]
    return tile.Gather.of(memref=array, indices=at, result=kind).result


def _load(array: ir.Value, at: Sequence[ir.Value]) -> ir.Value:
    kind = ir.VectorType.get(_TILE, array.type.element_type)
    load = tile.Load.at([array], [tile.Piece(at)], [len(at) - 2, len(at) - 1], [kind])
    load.update(direct=True)
    return load.result


def _store(value: ir.Value, array: ir.Value, at: Sequence[ir.Value]) -> None:
    tile.Store.at([value, array], [tile.Piece(at)], [len(at) - 2, len(at) - 1])
