"""One rank's steps around the ring, forward and backward."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from mlir import ir

from attnc.dialects import grad, ring
from attnc.dialects.indexed import K2, M, Mapped
from attnc.expansions.ring.blocks import Blocks
from attnc.expansions.ring.outlined import Outlined
from attnc.expansions.ring.shards import Shards, joined
from attnc.ir import emit, slices
from attnc.ir.rewrite import enclosing

_KEYS, _GRADIENTS = 0, 1  # Channels.

# The number of a result, and of the chunk of it; 0 for a captured array's gradient.
_Slot = tuple[int, int]
_Sums = dict[_Slot, ir.Value]


def emit_forward(shards: Shards) -> list[ir.Value]:
    """Each chunk of queries has a result and the terms of an lse. A sum of zero is no key yet."""
    blocks, outputs, chunks = Blocks(shards), shards.op.outputs, range(shards.count)
    empty = list(map(shards.zeros, blocks.partial_axes))
    sums = {(i, chunk): x for chunk in chunks for i, x in enumerate(empty)}
    step = _step("ring_step", blocks, list(sums), lambda chunk, _: [(0, chunk), (1, chunk)])
    for visitor in _visitors(shards):
        sums = step(visitor, sums)
    if len(outputs) > 1 and not shards.op.has_lse_terms:
        sums |= {(1, chunk): _log_sum_exp(sums[1, chunk]) for chunk in chunks}
    return [_whole(i, x, sums) for i, x in enumerate(outputs)]


def emit_backward(op: grad.AttentionGrad, shards: Shards) -> list[ir.Value]:
    """The gradients of keys and values follow them, a step behind, and so come home at the end.

    What a rank adds to its own keys' stays where it is.
    """
    outputs, empty = op.outputs, _Sums()
    for i, (x, operand) in enumerate(zip(outputs, op.differentiated, strict=True)):
        zero = shards.zeros_like(operand, x.axes)
        empty |= {(i, chunk): zero for chunk in range(shards.count if x.axes else 1)}

    def slots(queries: int, keys: int) -> list[_Slot]:
        return [
            (i, keys if K2 in x.axes else queries if x.axes else 0) for i, x in enumerate(outputs)
        ]

    step = _step("ring_step_grad", Blocks(shards), list(empty), slots)
    travelling = [slot for slot in empty if K2 in outputs[slot[0]].axes]
    sums, own, following = empty, list[ir.Value](), None
    for visitor in _visitors(shards):
        sums = step(visitor, sums | {slot: empty[slot] for slot in travelling})
        if not own:
            own = [sums[slot] for slot in travelling]
            continue
        buffer = ring.Pack.build([sums[slot] for slot in travelling])
        buffer = buffer if following is None else emit.add(buffer, following.wait())
        following = ring.Send.build(buffer, _GRADIENTS)
    if following is not None:
        others = ring.Unpack.build(following.wait(), own)
        sums |= zip(travelling, map(emit.add, own, others), strict=True)
    return [_whole(i, x, sums) for i, x in enumerate(outputs)]


def _visitors(shards: Shards) -> Iterator[list[ir.Value]]:
    """Each rank's number, key and value in turn. They are on their way on while they are used."""
    size, own = shards.size, [x.value for x in shards.op.inputs if K2 in x.axes]
    buffer, visitor = ring.Pack.build(own), [shards.rank, *own]
    for step in range(1, size):
        transfer = ring.Send.build(buffer, _KEYS)
        yield visitor
        buffer = transfer.wait()
        source = emit.rem(emit.add(shards.rank, size - step), size)
        visitor = [source, *ring.Unpack.build(buffer, own)]
    yield visitor


def _step(
    stem: str,
    blocks: Blocks,
    slots: Sequence[_Slot],
    slots_of: Callable[[int, int], list[_Slot]],
) -> Callable[[Sequence[ir.Value], _Sums], _Sums]:
    """Calls a function that adds all the blocks of a visitor. `slots_of` takes a block's chunks."""
    shards = blocks.shards
    queries = shards.chunks(M, shards.rank, [x.value for x in shards.op.inputs if M in x.axes])

    def build(source: ir.Value, key: ir.Value, value: ir.Value, *rest: ir.Value) -> list[ir.Value]:
        sums = dict(zip(slots, rest, strict=True))
        for j, keys in enumerate(shards.chunks(K2, source, [key, value])):
            for i, chunk in enumerate(queries):
                own = slots_of(i, j)
                added = blocks.add(chunk, keys, [sums[slot] for slot in own])
                sums |= zip(own, added, strict=True)
        return list(sums.values())

    call = Outlined(stem, build, enclosing(shards.op.op, "func.func"))
    return lambda visitor, sums: dict(zip(slots, call(*visitor, *sums.values()), strict=True))


def _whole(number: int, output: Mapped, sums: _Sums) -> ir.Value:
    axis = next((axis for axis, dim in enumerate(output.axes) if dim in (M, K2)), 0)
    return joined([x for slot, x in sums.items() if slot[0] == number], axis, output.value.type)


def _log_sum_exp(terms: ir.Value) -> ir.Value:
    rows: list[slices.Range] = [(0, size, 1) for size in emit.sizes(terms)[:-1]]
    row_max, row_sum = (slices.emit_slice(terms, [*rows, (i, 1, 1)], [len(rows)]) for i in range(2))
    return emit.add(row_max, emit.apply("math.log", row_sum))
