from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import attn, parts, rt, sched
from attnc.dialects.indexed import K2, PART, TERM, M, N
from attnc.ir import emit, types
from attnc.ir.rewrite import replace
from attnc.passes.base import Pass

_GRAIN = 128  # Keys that take about as long as starting and ending a part does.
_MOST_WAVES = 4  # Of tasks over the machine. With more, the last is too small a share to matter.
_COOPERATIVE_BLOCKS = 4  # That a multiprocessor needs, to have enough reads under way.
_SEQUENCES_PER_WAVE = 4
_DETERMINISTIC_PARTS = 16


@dataclass(frozen=True)
class SplitKeys(Pass):
    """Divide a decode op's keys into enough parts to fill the machine, and merge the results.

        %outs, %lses = "attn.partial_attention"(..., %count) {split}
        %out, %lse = "attn.merge"(%outs, %lses) {split}

    The partial results are in f32, with the parts along a first axis.

    With key lengths, `attn.share_parts` gives long sequences more of the parts, on the device. A
    `deterministic` op instead divides each sequence by its own length alone.
    """

    flag = "split-keys"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        target = targets.by_name(self.target)
        for op in attn.Attention.all_in(module.operation):
            if op.few_queries and op.can_decode:
                with ir.InsertionPoint(op.op), op.op.location:
                    _split(op, _parts(op, target))


def _extent(op: attn.Attention, dim: int) -> emit.Operand:
    if dim == K2 and op.has("paged"):
        return op.capacity()
    return next(emit.size(x.value, x.axes.index(dim)) for x in op.inputs if dim in x.axes)


def _shares_parts(op: attn.Attention) -> bool:
    """Whether long sequences take more of the parts than short ones."""
    return bool(op.kv_lens) and not op.deterministic


def _workers(op: attn.Attention, target: targets.Target) -> ir.Value:
    """How many tasks run at once."""
    count = rt.processor_count()
    if isinstance(target, targets.Cpu) or sched.can_specialize(target, [op.query.type]):
        return count
    return emit.mul(count, _COOPERATIVE_BLOCKS)


def _parts(op: attn.Attention, target: targets.Target) -> list[ir.Value]:
    keys = emit.constant(_extent(op, K2))
    if op.deterministic:
        count = emit.ceil_div(keys, attn.DETERMINISTIC_KEYS)
        return [emit.maximum(emit.minimum(count, _DETERMINISTIC_PARTS), 1)]
    workers = _workers(op, target)
    dims = [dim for dim in range(_shares_parts(op), op.batch_rank) if dim != op.group_dim]
    tasks = emit.maximum(emit.product([_extent(op, dim) for dim in dims]), 1)  # Of each part.
    grains = emit.ceil_div(keys, _GRAIN)
    most = emit.maximum(emit.div(keys, parts.LEAST_KEYS), 1)  # For one sequence.
    if not _shares_parts(op):
        return [_quickest_count(tasks, grains, most, workers)]
    lengths = op.cache[0]
    sequences = emit.size(lengths, 0)
    waves = emit.minimum(emit.ceil_div(sequences, _SEQUENCES_PER_WAVE), _MOST_WAVES)
    shared = emit.minimum(emit.div(emit.mul(workers, waves), tasks), emit.mul(most, sequences))
    # All but one of the sequences may be too short for a share, and still need a part.
    count = emit.add(sequences, emit.maximum(emit.sub(shared, 1), 0))
    ends = types.tensor(types.extents(lengths.type), types.i32())
    return [count, parts.ShareParts.of(lengths=lengths, longest=keys, parts=count, ends=ends).ends]


def _quickest_count(
    tasks: emit.Operand, grains: ir.Value, most: ir.Value, workers: ir.Value
) -> ir.Value:
    """Among one part, and the counts that just fill a whole number of waves."""

    def duration(count: ir.Value) -> ir.Value:
        waves = emit.ceil_div(emit.mul(count, tasks), workers)
        return emit.mul(waves, emit.add(emit.ceil_div(grains, count), 1))

    best = emit.constant(1)
    for waves in range(1, _MOST_WAVES + 1):
        count = emit.minimum(emit.maximum(emit.div(emit.mul(workers, waves), tasks), 1), most)
        best = emit.select(emit.compare("slt", duration(count), duration(best)), count, best)
    return best


def _split(op: attn.Attention, into: list[ir.Value]) -> None:
    scalar, batch = types.accumulator(op.query.type), range(_shares_parts(op), op.batch_rank)
    sizes = {PART: None, TERM: 2} | {dim: op.static_extent(dim) for dim in (*batch, M, N)}
    layouts = [[PART, *batch, M, last] for last in (N, TERM)]
    out, lse = [(types.tensor([sizes[dim] for dim in axes], scalar), axes) for axes in layouts]
    count, ends = (*into, None)[:2]
    split = parts.PartialAttention.build(
        op.batch_rank,
        **op.indexed_fields() | {"out": out, "lse": lse, "parts": count, "part_ends": ends},
    )
    merge = parts.Merge.of_parts(
        op.batch_rank,
        [(x.value, x.axes) for x in split.outputs],
        [(x.value.type, x.axes) for x in op.outputs],
        ends,
    )
    replace(op.op, list(merge.op.results))
