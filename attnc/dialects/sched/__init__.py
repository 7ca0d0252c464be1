"""The schedule level: who loads what, what runs asynchronously, and who waits for it.

Tiles reach shared memory through channels, which are first-in, first-out rings of slots. In
Hopper's schedule one producer warp fills them, and consumer warpgroups each compute 64 rows of
every tile. In the cooperative schedule all warps do both.
"""

from attnc.dialects.sched.channels import (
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
    CONSUMERS,
    HEIGHTS,
    RESIDENT_BLOCKS,
    SHARED_BYTES,
    WARPS,
    can_specialize,
)
from attnc.dialects.sched.matmuls import Mma, Wait
from attnc.dialects.sched.stores import (
    Staged,
    StagedStore,
    TmaReduce,
    WriteBack,
    is_by_rows,
    tma_stores,
)
from attnc.dialects.sched.tasks import FirstTask, Grid, IsProducer, NextTask, Post, Queue, Take

__all__ = [
    "CONSUMERS",
    "HEIGHTS",
    "RESIDENT_BLOCKS",
    "SHARED_BYTES",
    "WARPS",
    "Channel",
    "Fetch",
    "FirstTask",
    "Grid",
    "IsProducer",
    "Mma",
    "NextTask",
    "Post",
    "Put",
    "Queue",
    "Read",
    "Receive",
    "Release",
    "Ring",
    "Send",
    "Staged",
    "StagedStore",
    "Sync",
    "Take",
    "TmaReduce",
    "Wait",
    "WriteBack",
    "can_specialize",
    "is_by_rows",
    "opaque",
    "row_bytes",
    "shared_tile",
    "slab_columns",
    "slab_count",
    "tma_stores",
]
