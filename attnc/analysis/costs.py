"""The cost model of a GPU kernel: what its tiles take of a block's registers and shared memory.

Whatever chooses tile sizes, stages or a schedule asks here, and so does the code that spends them.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import sched
from attnc.ir import types
from attnc.targets import Gpu
from attnc.targets.instructions import MatrixInstruction
from attnc.targets.layouts import (
    BLOCK_COLUMNS,
    BLOCK_ROWS,
    CHUNK_BYTES,
    GROUP_WARPS,
    REGISTER_BYTES,
    SLAB_ROW_BYTES,
    WARP_THREADS,
    Padded,
)

BOOKKEEPING_BYTES = 512  # Of shared memory, kept for the barriers and the task queue.
_DRIVER_BYTES = 1024  # Of shared memory, which the driver takes for each block.
_MOST_THREAD_REGISTERS, _REGISTER_STEP = 255, 8
_BESIDE_WGMMA = 32  # The registers that ptxas needs for a wgmma, beside its accumulator.


class SumRegisters(enum.IntEnum):
    """How many of a thread's registers the accumulators may take, by what else it must hold."""

    ALONE = 192
    BESIDE_DELAYED_OPERAND = 160
    BESIDE_TWO_SHORT_TILES = 160  # Those are the results of other matmuls in the same step.
    BESIDE_TWO_TILES = 128
    IN_THREE_RESIDENT_BLOCKS = 96
    BESIDE_LONG_ARITHMETIC = 64  # Such as dropout's, or a score function's.


def tile_registers(columns: int, element_bytes: int, warp_rows: int = BLOCK_ROWS) -> int:
    """How many registers each thread needs, if its warp holds this much of a tile."""
    return warp_rows * columns * element_bytes // (REGISTER_BYTES * WARP_THREADS)


def sum_registers(accumulators: Sequence[ir.Type], warp_rows: int = BLOCK_ROWS) -> int:
    return sum(tile_registers(x.shape[1], types.size_bytes(x), warp_rows) for x in accumulators)


class RoleRegisters(NamedTuple):
    """How many registers each thread has in Hopper's schedule, once `setmaxnreg` has moved them."""

    producer: int
    consumer: int


def _launch_registers(chip: Gpu, groups: int) -> int:
    return chip.registers // (groups * GROUP_WARPS * WARP_THREADS)


def most_sum_registers(chip: Gpu, groups: int) -> int:
    """How many registers one wgmma's accumulator may take, with this many warpgroups in all.

    ptxas wants the instruction to fit in those that a thread starts with.
    """
    return _launch_registers(chip, groups) - _BESIDE_WGMMA


def role_registers(chip: Gpu, groups: int, helpers: int, producer: int) -> RoleRegisters | None:
    """Give the consumer warpgroups all that the `helpers`, such as the producer, do not need.

    None if every thread starts with as many as it can use.
    """
    at_launch = _launch_registers(chip, groups + helpers)
    if at_launch >= _MOST_THREAD_REGISTERS:
        return None
    pool = (helpers + groups) * (at_launch - at_launch % _REGISTER_STEP)
    each = min((pool - helpers * producer) // groups, _MOST_THREAD_REGISTERS)
    return RoleRegisters(producer, each - each % _REGISTER_STEP)


class Buffer(NamedTuple):
    """Room in shared memory for `stages` tiles."""

    rows: int
    columns: int
    element_bytes: int
    stages: int = 1


def padded_layout(columns: int, element_bytes: int, is_read_down: bool) -> Padded:
    """The layout of a tile in the cooperative schedule, which warps read without bank conflicts.

    If it `is_read_down` its columns, as a (k, n) operand is, a warp takes less from each row.
    """
    run = CHUNK_BYTES if is_read_down else max(CHUNK_BYTES, BLOCK_COLUMNS * element_bytes)
    return Padded.for_runs(columns * element_bytes, run)


def shared_room(chip: Gpu, blocks: int = 1) -> int:
    """The bytes of shared memory that each of so many blocks on a multiprocessor has for tiles."""
    return (chip.shared_bytes + _DRIVER_BYTES) // blocks - _DRIVER_BYTES - BOOKKEEPING_BYTES


@dataclass(frozen=True)
class Costs:
    """What a kernel can afford on a chip, before it is written, if its matmuls take `element`."""

    chip: Gpu
    element: ir.Type

    @property
    def is_specialized(self) -> bool:
        """Whether it will take Hopper's schedule."""
        return sched.can_specialize(self.chip, [self.element])

    @property
    def instruction(self) -> MatrixInstruction:
        found = self.chip.instruction(str(self.element), self.is_specialized)
        assert found is not None, f"{self.chip.name} cannot multiply {self.element}"
        return found

    @property
    def element_bytes(self) -> int:
        return types.size_bytes(self.element)

    @property
    def least_rows(self) -> int:
        """The height of the shortest tiles."""
        return max(self.instruction.rows, BLOCK_ROWS)

    @property
    def copy_columns(self) -> int:
        """What a tile's width must be a multiple of, if its array goes on beyond it."""
        if self.instruction.shared_layout is None:
            return self.instruction.grain
        return SLAB_ROW_BYTES // self.element_bytes

    def sum_columns(self, registers: SumRegisters) -> int:
        """How many columns of accumulators fit in these registers.

        Operands of more than 16 bits take more registers beside them, which leaves fewer columns.
        """
        return registers * REGISTER_BYTES * WARP_THREADS // (BLOCK_ROWS * 2 * self.element_bytes)

    def operand(self, rows: int, columns: int, stages: int = 1) -> Buffer:
        return Buffer(rows, columns, self.element_bytes, stages)

    def free_bytes(self, *buffers: Buffer) -> int:
        """The shared memory that these leave, however they are read. Negative if they miss."""
        return shared_room(self.chip) - sum(map(self._size_bytes, buffers))

    def _size_bytes(self, buffer: Buffer) -> int:
        row_bytes = buffer.columns * buffer.element_bytes
        padded = (padded_layout(buffer.columns, buffer.element_bytes, x) for x in (False, True))
        layout = self.instruction.shared_layout or max(padded, key=lambda x: x.pitch)
        return buffer.stages * layout.size_bytes(buffer.rows, row_bytes) if row_bytes else 0
