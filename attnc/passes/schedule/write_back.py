from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir.rewrite import ops, replace, users, walk
from attnc.passes.schedule.base import SchedulePass


@dataclass(frozen=True)
class WriteBack(SchedulePass):
    """Send a task's f32 result out through the slot that brought in a tile of its type.

        scf.for { ... }                    sched.send %c, %old[...]
        %t = sched.fetch %c, %old[...]     scf.for { ... }
        %x = sched.read %t             ->  %t = sched.receive %c
        sched.release %t                   %x = sched.read %t
        tile.store f(%x), %new[...]        sched.write_back f(%x), %t, %new[...]
                                           sched.release %t

    Tasks end together on all the multiprocessors, and would wait for the memory twice: the copy in
    now has the whole loop to land, and the copy out needs no room of its own.
    """

    flag = "write-back"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        for store in tile.Store.all_in(kernel.op):
            is_own = sched.warps_across(kernel.op) == 1  # Each warp must have its rows to itself.
            if is_own and sched.WriteBack.suits(store) and (fetch := _fetch_before(store)):
                with ir.InsertionPoint(store.op), store.op.location:
                    new = sched.WriteBack.of(**store.fields(), slot=fetch.result)
                store.op.erase()
                (release,) = (x for x in users(fetch.result) if x.name == sched.Release.name)
                release.move_after(new.op)
                _send_before_loop(fetch)


def _fetch_before(store: tile.Store) -> sched.Fetch | None:
    """The fetch whose slot a store can go through, if there is one.

    Its tile must only be read into registers, so that each warp reads only the rows that it writes.
    """
    siblings = ops(store.op.block)
    earlier = siblings[: siblings.index(store.op)]
    wanted = sched.shared_tile(store.tile_type.shape, store.tile_type.element_type)
    for op in reversed(earlier):
        if op.name == sched.Fetch.name and op.results[0].type == wanted:
            uses = users(op.results[0])
            is_plain = {x.name for x in uses} == {sched.Read.name, sched.Release.name}
            is_plain &= not any("transposed" in x.attributes for x in uses)
            return sched.Fetch(op) if is_plain and all(x in earlier for x in uses) else None
    return None


def _send_before_loop(fetch: sched.Fetch) -> None:
    """Start a copy before the last loop, if its place is known and nothing is stored between."""
    siblings = ops(fetch.op.block)
    earlier = siblings[: siblings.index(fetch.op)]
    loops = [i for i, op in enumerate(earlier) if op.name == "scf.for"]
    passed = earlier[loops[-1] :] if loops else []
    if not passed or any(walk(op, sched.WriteBack.name, *tile.WRITES) for op in passed):
        return
    if {x for op in passed for x in op.results} & set(fetch.operands):
        return
    with ir.InsertionPoint(passed[0]), fetch.op.location:
        fetch.send({})
    with ir.InsertionPoint(fetch.op), fetch.op.location:
        replace(fetch.op, [fetch.receive()])
