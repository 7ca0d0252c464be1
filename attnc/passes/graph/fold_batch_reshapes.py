from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, emit, types
from attnc.dialects.rewrite import erase_if_unused, producer, replace
from attnc.passes.base import Pass


@dataclass(frozen=True)
class FoldBatchReshapes(Pass):
    """Give attn.attention back the batch dims that an export merged into one.

        %q3 = tensor.collapse_shape %q [[0, 1], [2], [3]]     (and so for every operand)
        %o3 = "attn.attention"(%q3, ...)

    becomes an op on `%q` with two batch dims. Merging the axes of a strided array takes a copy,
    and this saves it.
    """

    flag = "fold-batch-reshapes"

    def run(self, module: ir.Module) -> None:
        for op in attn.Attention.all_in(module.operation):
            with ir.InsertionPoint(op.op), op.op.location:
                _fold(op)


def _fold(op: attn.Attention) -> None:
    tensors = [x for x in op.inputs if x.role != "scale"]
    if op.batch_rank != 1 or op.function_roles or op.offsets:
        return
    if any(x.axes[:1] != (0,) for x in (*tensors, *op.outputs)):
        return
    reshapes = [producer(x.value, "tensor.collapse_shape") for x in tensors]
    batches = [None if reshape is None else _merged_batch(reshape) for reshape in reshapes]
    batch = batches[0]
    if batch is None or any(other != batch for other in batches):
        return

    def unmerged(x: attn.Mapped) -> list[int | None]:
        return [*range(len(batch)), *x.axes[1:]]

    inputs = [
        (x.value, []) if x.role == "scale" else (x.value.owner.operands[0], unmerged(x))
        for x in op.inputs
    ]
    outputs = []
    for x in op.outputs:
        shape = [*batch, *types.extents(x.value.type)[1:]]
        outputs.append((types.tensor(shape, x.value.type.element_type), unmerged(x)))
    folded = attn.Attention.build(len(batch), inputs, outputs, dropout=op.dropout)
    replace(
        op.op, [_merge_batch(*pair) for pair in zip(folded.op.results, op.op.results, strict=True)]
    )
    for reshape in dict.fromkeys(reshapes):
        erase_if_unused(reshape)


def _merged_batch(reshape: ir.Operation) -> list[int | None] | None:
    """The sizes that `reshape` merges into its first axis, if it does nothing else."""
    groups = [len(group) for group in reshape.attributes["reassociation"]]
    if any(count != 1 for count in groups[1:]):
        return None
    return types.extents(reshape.operands[0].type)[: groups[0]]


def _merge_batch(new: ir.Value, old: ir.Value) -> ir.Value:
    first = new.type.rank - old.type.rank + 1
    groups = [list(range(first)), *([axis] for axis in range(first, new.type.rank))]
    batch = types.extents(new.type)[:first]
    shape = [None if None in batch else emit.product(batch), *types.extents(old.type)[1:]]
    result = types.tensor(shape, old.type.element_type)
    merged = emit.value(
        "tensor.collapse_shape", [new], result, reassociation=emit.reassociation(groups)
    )
    return merged if result == old.type else emit.value("tensor.cast", [merged], old.type)
