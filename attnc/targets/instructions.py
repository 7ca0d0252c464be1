"""The matrix instructions of GPUs and CPUs, as data."""

from __future__ import annotations

from dataclasses import dataclass

from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, GROUP_ROWS, Slabs


@dataclass(frozen=True)
class MatrixInstruction:
    """One way to compute `lhs @ rhs + acc`, for a shape of (rows, depth) x (depth, columns).

    `element` and `accumulator` are spelt as in MLIR, and `ptx_type` is what the instruction calls
    its operands. The accumulator is in registers. With a `shared_layout`, the instruction reads the
    right operand from shared memory, may read the left one from there, and runs in the background.
    Without one, both operands are in registers.

    One of 8 bits needs both operands with the depth along their rows. It cannot keep a long sum in
    f32: it gives integers, or cuts what it adds to down to about 14 bits. So it always starts from
    zero, and ordinary instructions add its result to the accumulator.
    """

    opcode: str
    element: str
    ptx_type: str
    accumulator: str
    rows: int
    columns: range
    depth: int
    shared_layout: Slabs | None = None

    @property
    def name(self) -> str:
        """What IR calls it."""
        return f"{self.opcode}.{self.element}"

    @property
    def is_asynchronous(self) -> bool:
        return self.shared_layout is not None

    @property
    def has_8_bits(self) -> bool:
        return self.element in ("f8E4M3FN", "i8")

    @property
    def ptx_types(self) -> tuple[str, str]:
        """What it calls its sums, and its operands."""
        return self.accumulator.replace("i", "s"), self.ptx_type

    @property
    def grain(self) -> int:
        """What the depth and the width of a matmul must be multiples of.

        Both can be the rows of a tile that warps hold, and a width can be the next matmul's depth.
        """
        return max(self.depth, self.columns.step, BLOCK_ROWS)

    def shape(self, columns: int) -> str:
        """Its shape with so many columns, as PTX spells it."""
        assert columns in self.columns
        return f"m{self.rows}n{columns}k{self.depth}"


_ONE_BLOCK, _UP_TO_256 = (range(BLOCK_COLUMNS, n + 1, BLOCK_COLUMNS) for n in (BLOCK_COLUMNS, 256))

WGMMA = (
    MatrixInstruction("wgmma", "f16", "f16", "f32", GROUP_ROWS, _UP_TO_256, 16, Slabs()),
    MatrixInstruction("wgmma", "bf16", "bf16", "f32", GROUP_ROWS, _UP_TO_256, 16, Slabs()),
    MatrixInstruction("wgmma", "f8E4M3FN", "e4m3", "f32", GROUP_ROWS, _UP_TO_256, 32, Slabs()),
    MatrixInstruction("wgmma", "i8", "s8", "i32", GROUP_ROWS, range(16, 257, 16), 32, Slabs()),
)
MMA_SYNC = (
    MatrixInstruction("mma.sync", "f16", "f16", "f32", 16, _ONE_BLOCK, 16),
    MatrixInstruction("mma.sync", "bf16", "bf16", "f32", 16, _ONE_BLOCK, 16),
    MatrixInstruction("mma.sync", "i8", "s8", "i32", 16, _ONE_BLOCK, 32),
    MatrixInstruction("mma.sync", "f32", "tf32", "f32", 16, _ONE_BLOCK, 8),
    MatrixInstruction("mma.sync", "f64", "f64", "f64", 8, _ONE_BLOCK, 4),
)
INSTRUCTIONS = {instruction.name: instruction for instruction in (*WGMMA, *MMA_SYNC)}


@dataclass(frozen=True)
class PairInstruction:
    """A way for an x86 processor to multiply pairs of bf16, and add both products to an f32.

    It takes subnormal numbers for zeros. `features` are what it needs, as LLVM names them.
    """

    opcode: str
    features: tuple[str, ...]
    depth: int
    columns: int  # Of sums, each of them one vector tall.


AMX = PairInstruction("tdpbf16ps", ("amx-tile", "amx-bf16", "avx512bf16"), depth=32, columns=16)
AVX512_BF16 = PairInstruction("vdpbf16ps", ("avx512bf16",), depth=2, columns=1)
