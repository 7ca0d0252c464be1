"""The ops that start a matmul on the tensor cores, and wait for it."""

from __future__ import annotations

from mlir import ir

from attnc.dialects.definition import MEMREF, STRING, Attribute, Flag, Op, Operand, Result
from attnc.dialects.sched.channels import Channel, is_received, opaque_kind
from attnc.dialects.sched.kernels import SPLIT_WIDTHS, warps_across
from attnc.dialects.tile.kinds import TILE, LaidOut
from attnc.ir import types
from attnc.ir.rewrite import enclosing, users
from attnc.targets.instructions import INSTRUCTIONS, MatrixInstruction
from attnc.targets.layouts import BLOCK_ROWS


class Mma(Op):
    """Starts `lhs @ rhs + acc` on the tensor cores, with the `instruction` of that name.

    `rhs` is a received tile; `lhs` is one too, or a tile in registers. `lhs_transposed` and
    `rhs_transposed` say that a received tile is stored as (k, m) or (n, k). Of a (k, n) that is
    wider than `acc`, it takes the first columns.

    Operands of 8 bits must be stored as (m, k) and (n, k). With such an `lhs` in registers, and
    only then, `rhs` comes from a channel that transposes it.
    """

    name = "sched.mma"
    lhs = Operand()
    rhs = Operand(MEMREF)
    acc = Operand(TILE)
    result = Result(opaque_kind("pending"))
    instruction_name = Attribute(STRING, key="instruction")
    lhs_transposed = Flag()
    rhs_transposed = Flag()

    @property
    def instruction(self) -> MatrixInstruction:
        known = ", ".join(INSTRUCTIONS)
        self.require(self.instruction_name in INSTRUCTIONS, f"needs an instruction of: {known}")
        return INSTRUCTIONS[self.instruction_name]

    @property
    def depth(self) -> int:
        return int(self.lhs.type.shape[0 if self.lhs_transposed else 1])

    def is_depth_major(self, operand: int) -> bool:
        """Whether the summed dim runs along the rows of `lhs` (0), or of `rhs` (1)."""
        return bool(self.rhs_transposed if operand else not self.lhs_transposed)

    @property
    def wait(self) -> Wait:
        return Wait(users(self.result)[0])

    def verify(self) -> None:
        super().verify()
        lhs, rhs, acc, instruction = self.lhs.type, self.rhs.type, self.acc.type, self.instruction
        in_registers = types.is_tile(lhs) and not self.lhs_transposed
        self.require(
            is_received(self.rhs) and (is_received(self.lhs) or in_registers),
            "needs a received or computed lhs, and a received rhs",
        )
        (rows, columns), grain = acc.shape, instruction.grain
        depth, width = rhs.shape[:: -1 if self.rhs_transposed else 1]
        self.require(
            str(lhs.element_type) == str(rhs.element_type) == instruction.element
            and acc.element_type == types.accumulator(lhs)
            and lhs.shape[1 if self.lhs_transposed else 0] == rows
            and depth == self.depth
            and (width == columns or (width > columns and not self.rhs_transposed)),
            f"has operands whose shapes or types do not make a matmul for {instruction.name}",
        )
        self.require(
            self.depth % grain == 0 and columns % BLOCK_ROWS == 0,
            f"needs a depth in steps of {grain} and a width in steps of {BLOCK_ROWS}, "
            f"got {self.depth} and {columns}",
        )
        if instruction.has_8_bits:
            is_turned = [_is_transposed_on_arrival(x) for x in (self.lhs, self.rhs)]
            self.require(
                self.rhs_transposed
                and not self.lhs_transposed
                and is_turned == [False, in_registers]
                and (not in_registers or types.is_float(lhs)),
                "multiplies 8 bits only as loaded (m, k) x loaded (n, k), or with wgmma as "
                "computed floats (m, k) x loaded (k, n)",
            )
        # A left operand that is stored transposed fills whole slabs, so any more rows can be read.
        least = BLOCK_ROWS if self.lhs_transposed else max(instruction.rows, BLOCK_ROWS)
        self.require(rows % least == 0, f"needs rows in steps of {least}, got {rows}")
        if instruction.is_asynchronous:  # Unless it is split, one instruction spans the sums.
            is_split = warps_across(enclosing(self.op, "func.func")) > 1
            most = SPLIT_WIDTHS[-1] if is_split else instruction.columns[-1]
            self.require(columns <= most, f"gives up to {most} columns, got {columns}")
        waits = users(self.result)
        self.require(
            len(waits) == 1 and waits[0].name == Wait.name and waits[0].block == self.op.block,
            "must be waited for once, in its own block",
        )


def _is_transposed_on_arrival(operand: ir.Value) -> bool:
    channel = Channel.producing(operand.owner.operands[0]) if is_received(operand) else None
    return channel is not None and channel.transposes


class Wait(LaidOut):
    """Gives the result of a `sched.mma`. Matmuls finish in the order in which they started.

    If it is `pinned`, the assembler may not move it above the work before it.
    """

    name = "sched.wait"
    pending = Operand(opaque_kind("pending"))
    result = Result(TILE)
    pinned = Flag()

    @property
    def mma(self) -> Mma:
        found = Mma.producing(self.pending)
        self.require(found, "needs a sched.mma to wait for")
        assert found is not None
        return found

    def verify(self) -> None:
        super().verify()
        self.require(self.result.type == self.mma.acc.type, "must give the matmul's type")
