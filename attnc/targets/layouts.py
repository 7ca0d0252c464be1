"""How a tile can lie in a GPU's registers and in its shared memory."""

from __future__ import annotations

from dataclasses import dataclass

WARP_THREADS, GROUP_WARPS = 32, 4
REGISTER_BYTES = 4
# A warp holds a tile as blocks of this size, in the layout of the tensor cores' accumulators.
BLOCK_ROWS, BLOCK_COLUMNS = 16, 8
GROUP_ROWS = GROUP_WARPS * BLOCK_ROWS
CHUNK_BYTES = 16  # What copies move at a time, and so the alignment of what they read and write.
SECTOR_BYTES = 32  # What the L2 cache reads or writes at a time.
SLAB_ROW_BYTES = 128  # The width of the swizzle.
SWIZZLE_ROWS = SLAB_ROW_BYTES // CHUNK_BYTES  # After so many rows, its pattern repeats.


@dataclass(frozen=True)
class WarpGrid:
    """The layout of a tile in registers: `down` warps split its rows, and `across` its columns.

    Warps are numbered down the grid first, and any beyond it repeat it. A tile of one row is held
    by all the warps down, and a tile of one column by all those across.
    """

    down: int
    across: int = 1

    @property
    def warps(self) -> int:
        return self.down * self.across

    def part(self, rows: int, columns: int) -> tuple[int, int]:
        """The shape of what one warp holds."""
        return max(1, rows // self.down), max(1, columns // self.across)


@dataclass(frozen=True)
class Slabs:
    """The layout in shared memory that TMA writes and wgmma reads.

    The columns are cut into slabs of 128 bytes, which lie one after another. Within a slab, the
    chunks of each row are swizzled by the row's number.
    """

    @staticmethod
    def count(row_bytes: int) -> int:
        return -(-row_bytes // SLAB_ROW_BYTES)

    def size_bytes(self, rows: int, row_bytes: int) -> int:
        return rows * self.count(row_bytes) * SLAB_ROW_BYTES


@dataclass(frozen=True)
class Padded:
    """A layout in shared memory whose rows are whole, and `pitch` bytes apart."""

    pitch: int

    @classmethod
    def for_runs(cls, row_bytes: int, run_bytes: int) -> Padded:
        """The least padding with which a warp can read a run from each of several rows at once.

        The runs fall into different banks if the pitch is an odd number of them.
        """
        return cls((-(-row_bytes // run_bytes) | 1) * run_bytes)

    def size_bytes(self, rows: int, row_bytes: int) -> int:
        return rows * self.pitch


SharedLayout = Slabs | Padded
