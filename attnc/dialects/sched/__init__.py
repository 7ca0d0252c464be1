"""The schedule level: who loads what, what runs asynchronously, and who waits for it.

Tiles reach shared memory through channels, which are first-in, first-out rings of slots. In
Hopper's schedule one producer warp fills them, and consumer warpgroups each compute 64 rows of
every tile. In the cooperative schedule all warps do both.
"""

from attnc.dialects.sched.channels import (
    MOST_BOX,
    Barrier,
    Channel,
    Fetch,
    Put,
    Read,
    Receive,
    Release,
    Ring,
    Send,
    Sync,
    opaque,
    row_bytes,
    shared_tile,
    slab_columns,
    slab_count,
)
from attnc.dialects.sched.kernels import (
    ACROSS,
    CONSUMERS,
    COOPERATIVE_HEIGHTS,
    HEIGHTS,
    MOST_COLUMNS,
    RESIDENT_BLOCKS,
    SHARED_BYTES,
    WARPS,
    can_specialize,
    warps_across,
)
from attnc.dialects.sched.layouts import layout_of, verify_layouts
from attnc.dialects.sched.matmuls import Mma, Wait
from attnc.dialects.sched.reduces import REDUCE_WARPS, Request, Stage, TmaReduce
from attnc.dialects.sched.stores import (
    StagedStore,
    WriteBack,
    is_by_rows,
    tma_stores,
)
from attnc.dialects.sched.tasks import (
    FirstTask,
    Grid,
    IsLeader,
    IsProducer,
    NextTask,
    Post,
    Queue,
    Take,
)

__all__ = [
    "ACROSS",
    "CONSUMERS",
    "COOPERATIVE_HEIGHTS",
    "HEIGHTS",
    "MOST_BOX",
    "MOST_COLUMNS",
    "REDUCE_WARPS",
    "RESIDENT_BLOCKS",
    "SHARED_BYTES",
    "WARPS",
    "Barrier",
    "Channel",
    "Fetch",
    "FirstTask",
    "Grid",
    "IsLeader",
    "IsProducer",
    "Mma",
    "NextTask",
    "Post",
    "Put",
    "Queue",
    "Read",
    "Receive",
    "Release",
    "Request",
    "Ring",
    "Send",
    "Stage",
    "StagedStore",
    "Sync",
    "Take",
    "TmaReduce",
    "Wait",
    "WriteBack",
    "can_specialize",
    "is_by_rows",
    "layout_of",
    "opaque",
    "row_bytes",
    "shared_tile",
    "slab_columns",
    "slab_count",
    "tma_stores",
    "verify_layouts",
    "warps_across",
]
