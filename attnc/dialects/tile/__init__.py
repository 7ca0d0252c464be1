"""The tile level: kernels that compute on 2-D vectors. Nothing from here down knows attention.

A kernel is a function marked `tile.kernel` whose `scf.forall` lists independent tasks. A task is
made of the ops below, `vector.contract`, `vector.broadcast`, elementwise `arith` and `math` ops,
`scf.for`, `scf.if`, and loads and stores of scalars. A value for each row is a tile of one column,
and the other way round.
"""

from attnc.dialects.tile.accesses import (
    MAX_EXTENT,
    UNIT,
    Access,
    Element,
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
    Reduce,
    is_elementwise,
)
from attnc.dialects.tile.kernels import KERNEL, LONGEST_FIRST, Kernel, Tasks, erase_unused
from attnc.dialects.tile.ordered_sums import SEMAPHORE_ROWS, LoadSum, OrderedAdd

__all__ = [
    "KERNEL",
    "LONGEST_FIRST",
    "MAX_EXTENT",
    "MOSTLY_ONE",
    "SEMAPHORE_ROWS",
    "UNIT",
    "Access",
    "Any",
    "Contract",
    "Element",
    "Gather",
    "Iota",
    "Kernel",
    "Load",
    "LoadSum",
    "OrderedAdd",
    "Piece",
    "Reduce",
    "ScatterAdd",
    "Store",
    "Tasks",
    "check_extents",
    "erase_unused",
    "is_elementwise",
]
