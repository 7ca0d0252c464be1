"""Follows the steps that `form-ring` wrote. Blocks are compiled, and transfers go to the group.

The rest is arithmetic on sizes, views, and the copies and sums of whole tensors, which torch does.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.calls import ring
from attnc.calls.ring import Instruction, Listing
from attnc.ir import emit
from attnc.runtime.view import DTYPES
from attnc.torch.group.transport import Transport

_Values = dict[int, Any]

# The ops whose one result depends only on their operands. No integer that is divided is negative.
_PLAIN: dict[str, Callable[..., Any]] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
    "arith.divui": operator.floordiv,
    "arith.remui": operator.mod,
    "arith.minsi": min,
    "arith.maxsi": max,
    "arith.ori": operator.or_,
    "arith.extsi": int,
    "arith.index_cast": int,
    "arith.select": lambda condition, a, b: a if condition else b,
    "arith.addf": operator.add,
    "tensor.dim": Tensor.size,
    "ring.wait": lambda transfer: transfer(),
}


class Interpreter:
    """For one rank. Each method for an op takes it and its operands, and returns its results."""

    def __init__(self, transport: Transport, target: str | None, device: torch.device) -> None:
        self.transport, self.target, self.device = transport, target, device

    def run(
        self, listing: Listing, arguments: list[Any], outer: _Values | None = None
    ) -> list[Any]:
        """It takes `arguments` over, and lets go of each tensor after its last use."""
        values = {} if outer is None else outer
        values.update(zip(listing.arguments, arguments, strict=True))
        arguments.clear()
        for op in listing.instructions[:-1]:
            values.update(zip(op.results, self._apply(op, values), strict=True))
            for number in op.last_uses:
                values.pop(number, None)
        end = listing.instructions[-1]
        results = [values[number] for number in end.operands]
        for number in end.last_uses:
            del values[number]
        return results

    def _apply(self, op: Instruction, values: _Values) -> Sequence[Any]:
        operands = [values[number] for number in op.operands]
        if op.name in _PLAIN:
            return [_PLAIN[op.name](*operands)]
        if op.name == "scf.if":
            return self.run(op.regions[not operands[0]], [], values)
        if op.name == "func.call" and isinstance(op.attributes["callee"], Listing):
            for number in op.last_uses:
                values.pop(number, None)
            return self.run(op.attributes["callee"], operands)
        return getattr(self, op.name.replace(".", "_"))(op, *operands)

    def func_call(self, op: Instruction, *operands: Any) -> list[Tensor]:
        arrays = {f"operand {i}": x for i, x in enumerate(operands) if isinstance(x, Tensor)}
        numbers = {f"operand {i}": x for i, x in enumerate(operands[: -len(arrays)])}
        return ring.blocks.run(
            op.attributes["callee"]._replace(target=self.target), arrays, numbers
        )

    def ring_rank(self, op: Instruction) -> list[int]:
        return [self.transport.rank]

    def ring_send(self, op: Instruction, buffer: Tensor) -> list[Callable[[], Tensor]]:
        return [self.transport.send(buffer, op.attributes["channel"])]

    def ring_pack(self, op: Instruction, *tensors: Tensor) -> list[Tensor]:
        buffer = tensors[0].new_empty(sum(x.numel() for x in tensors))
        for place, tensor in zip(self.ring_unpack(op, buffer, *tensors), tensors, strict=True):
            place.copy_(tensor)
        return [buffer]

    def ring_unpack(self, op: Instruction, buffer: Tensor, *alike: Tensor) -> list[Tensor]:
        parts = buffer.split([x.numel() for x in alike])
        return [part.view(x.shape) for part, x in zip(parts, alike, strict=True)]

    def cf_assert(self, op: Instruction, holds: bool) -> list[Any]:
        if not holds:
            raise ValueError(op.attributes["msg"])
        return []

    def arith_constant(self, op: Instruction) -> list[Any]:
        return [op.attributes["value"]]

    def arith_cmpi(self, op: Instruction, a: int, b: int) -> list[bool]:
        predicate = emit.INT_PREDICATES[op.attributes["predicate"]]
        return [getattr(operator, predicate.removeprefix("s"))(a, b)]

    def arith_truncf(self, op: Instruction, tensor: Tensor) -> list[Tensor]:
        return [tensor.to(_dtype(op))]

    def tensor_splat(self, op: Instruction, number: float, *sizes: int) -> list[Tensor]:
        shape = _filled(op.shape, list(sizes))
        return [torch.full(shape, number, dtype=_dtype(op), device=self.device)]

    def tensor_concat(self, op: Instruction, *tensors: Tensor) -> list[Tensor]:
        """Along an inner axis, `torch.cat` takes several times as long on a GPU."""
        axis, shape = op.attributes["dim"], list(tensors[0].shape)
        shape[axis] = sum(lengths := [x.size(axis) for x in tensors])
        whole = tensors[0].new_empty(shape)
        for place, tensor in zip(whole.split(lengths, axis), tensors, strict=True):
            place.copy_(tensor)
        return [whole]

    def tensor_extract_slice(self, op: Instruction, tensor: Tensor, *numbers: int) -> list[Tensor]:
        dynamic, strides = list(numbers), tensor.stride()
        offsets = _filled(op.attributes["static_offsets"], dynamic)
        sizes = _filled(op.attributes["static_sizes"], dynamic)
        start = tensor.storage_offset() + sum(map(operator.mul, offsets, strides))
        return [tensor.as_strided(sizes, strides, start)]

    def tensor_expand_shape(self, op: Instruction, tensor: Tensor, *sizes: int) -> list[Tensor]:
        return [tensor.view(_filled(op.shape, list(sizes)))]

    def tensor_collapse_shape(self, op: Instruction, tensor: Tensor) -> list[Tensor]:
        groups = op.attributes["reassociation"]
        return [tensor.reshape([math.prod(map(tensor.size, group)) for group in groups])]


def _dtype(op: Instruction) -> torch.dtype:
    return getattr(torch, DTYPES[op.element].name)


def _filled(static: Sequence[int | None], dynamic: list[int]) -> list[int]:
    """Takes the numbers that it uses off the front of `dynamic`."""
    return [dynamic.pop(0) if size is None else size for size in static]
