"""What one rank of a ring does between its kernels. These ops are not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import (
    INDEX,
    INTEGER,
    Attribute,
    Op,
    Operand,
    Operands,
    Result,
    Results,
)
from attnc.ir import types

# On a function: it is compiled. It takes tensors and i64s, and its callers are not compiled.
BLOCK = "ring.block"


def _transfer() -> ir.Type:
    return ir.OpaqueType.get("ring", "transfer")


def _is_buffer(buffer: ir.Value, tensors: Sequence[ir.Value] = ()) -> bool:
    kinds = [x.type for x in (buffer, *tensors)]
    are_tensors = all(isinstance(x, ir.RankedTensorType) for x in kinds)
    return are_tensors and {types.tensor([None], x.element_type) for x in kinds} == {buffer.type}


class Rank(Op):
    """This process's place in a ring of `size`."""

    name = "ring.rank"
    rank = Result(INDEX)
    size = Attribute(INTEGER)

    @classmethod
    def build(cls, size: int) -> ir.Value:
        return cls.create([], [types.index()], size=size).result

    def verify(self) -> None:
        super().verify()
        self.require(self.size > 1, "needs a size above 1")


class Pack(Op):
    """The elements of its operands, end to end in one buffer."""

    name = "ring.pack"
    tensors = Operands()
    buffer = Result()

    @classmethod
    def build(cls, tensors: Sequence[ir.Value]) -> ir.Value:
        return cls.create(tensors, [types.tensor([None], tensors[0].type.element_type)]).result

    def verify(self) -> None:
        super().verify()
        fits = self.operands and _is_buffer(self.result, self.operands)
        self.require(fits, "needs tensors of one element type, and gives a buffer of it")


class Unpack(Op):
    """Views a buffer as the tensors that were packed, given others of the same shapes."""

    name = "ring.unpack"
    buffer = Operand()
    alike = Operands()
    tensors = Results()

    @classmethod
    def build(cls, buffer: ir.Value, alike: Sequence[ir.Value]) -> list[ir.Value]:
        return list(cls.create([buffer, *alike], [x.type for x in alike]).op.results)

    def verify(self) -> None:
        super().verify()
        alike = self.operands[1:]
        self.require(
            alike
            and _is_buffer(self.operands[0], alike)
            and [x.type for x in alike] == [x.type for x in self.op.results],
            "needs a buffer, then a tensor of its elements for each result",
        )


class Send(Op):
    """Starts to send a buffer to the next rank, and to receive its like from the one before.

    A `channel` has one transfer under way at a time.
    """

    name = "ring.send"
    buffer = Operand()
    transfer = Result()
    channel = Attribute(INTEGER)

    @classmethod
    def build(cls, buffer: ir.Value, channel: int) -> Send:
        return cls.create([buffer], [_transfer()], channel=channel)

    def wait(self) -> ir.Value:
        return Wait.create([self.result], [self.operands[0].type]).result

    def verify(self) -> None:
        super().verify()
        fits = _is_buffer(self.operands[0]) and self.result.type == _transfer()
        self.require(fits, "needs a buffer, and gives a transfer")


class Wait(Op):
    """Ends a transfer, and gives the buffer that came."""

    name = "ring.wait"
    transfer = Operand()
    buffer = Result()

    def verify(self) -> None:
        super().verify()
        send = Send.producing(self.operands[0])
        fits = send is not None and [x.type for x in send.operands] == [self.result.type]
        self.require(fits, "needs what a ring.send gave, and gives the type that was sent")
