"""The tile level: kernels that compute on 2-D vectors. Nothing from here down knows attention.

A kernel is a function marked `tile.kernel` whose `scf.forall` lists independent tasks. A task is
made of the ops below, `vector.contract`, `vector.broadcast`, elementwise `arith` and `math` ops,
`scf.for`, `scf.if`, and loads and stores of scalars. A value for each row is a tile of one column,
and the other way round.

No op reaches outside its memref: what lies there reads as zero, and is not written. A kernel writes
each element at most once, or always the same value; on a GPU nothing orders two stores.
"""

from attnc.dialects.tile.accesses import (
    MAX_EXTENT,
    RUN_ROWS,
    UNIT,
    Access,
    Element,
    FetchAdd,
    Gather,
    Load,
    Piece,
    ScatterAdd,
    Store,
    check_extents,
)
from attnc.dialects.tile.arithmetic import (
    MOSTLY_ONE,
    Any,
    Contract,
    Iota,
    Largest,
    MayExceed,
    Reduce,
    Sum,
    is_elementwise,
    mostly_by_one,
)
from attnc.dialects.tile.indices import is_multiple, is_natural
from attnc.dialects.tile.kernels import (
    AWAITS,
    KERNEL,
    LONGEST_FIRST,
    MOST_SIDE_BY_SIDE,
    READS,
    SIDE_BY_SIDE,
    WRITES,
    Kernel,
    Tasks,
    erase_unused,
)
from attnc.dialects.tile.kinds import LAYOUT
from attnc.dialects.tile.row_indices import (
    are_row_indices,
    as_access,
    only_row_indices,
    tiles_behind,
)
from attnc.dialects.tile.sums import (
    ADDS,
    FILLED,
    AtomicAdd,
    GuardedAdd,
    LoadSum,
    OnGuardedSum,
    allocate_sums,
)

__all__ = [
    "ADDS",
    "AWAITS",
    "FILLED",
    "KERNEL",
    "LAYOUT",
    "LONGEST_FIRST",
    "MAX_EXTENT",
    "MOSTLY_ONE",
    "MOST_SIDE_BY_SIDE",
    "READS",
    "RUN_ROWS",
    "SIDE_BY_SIDE",
    "UNIT",
    "WRITES",
    "Access",
    "Any",
    "AtomicAdd",
    "Contract",
    "Element",
    "FetchAdd",
    "Gather",
    "GuardedAdd",
    "Iota",
    "Kernel",
    "Largest",
    "Load",
    "LoadSum",
    "MayExceed",
    "OnGuardedSum",
    "Piece",
    "Reduce",
    "ScatterAdd",
    "Store",
    "Sum",
    "Tasks",
    "allocate_sums",
    "are_row_indices",
    "as_access",
    "check_extents",
    "erase_unused",
    "is_elementwise",
    "is_multiple",
    "is_natural",
    "mostly_by_one",
    "only_row_indices",
    "tiles_behind",
]
