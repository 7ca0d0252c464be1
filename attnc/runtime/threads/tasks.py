"""Shares out one worker's tasks, if they are worth waking threads for."""

from __future__ import annotations

import enum

from mlir import ir

from attnc.dialects import rt
from attnc.ir import emit
from attnc.ir.emit import Operand, compare
from attnc.runtime.threads import pool
from attnc.runtime.threads.pool import Pool
from attnc.runtime.words import (
    Record,
    Variable,
    address_of,
    call,
    now,
    repeat,
    when,
    word,
)

_UNLIMITED = 2**62
_POLL_NS = 20_000_000  # About how long a call goes without running its caller's `POLL`.
_WAKING_NS = 10_000  # Work that takes less is done before another thread would be of use.
_ALIGNMENT = 64
_PACES = 251


class _Job(enum.IntEnum):
    """It starts with the arguments of `parallel`."""

    FRAME, WORKER, ARGUMENTS, TASKS, SCRATCH_BYTES, CALLER, OUTCOME = range(7)
    IS_TIMED = 7  # Whether the caller has run its first task.
    COUNTER = 8  # Of the tasks that have been claimed, in a cache line of its own.
    END = 16


def parallel(
    frame: ir.Value, worker: ir.Value, arguments: ir.Value, tasks: ir.Value, scratch_bytes: ir.Value
) -> ir.Value:
    """Gives 0, or the number of one of `rt.PARALLEL_FAILURES`."""
    job, header = Record.on_stack(_Job.END), Record(frame)
    for field, value in enumerate((frame, worker, arguments, tasks, scratch_bytes)):
        job[field] = value
    job[_Job.CALLER] = call("pthread_self")
    threads, openmp = header[rt.Frame.PROCESSORS], header[rt.Frame.OPENMP]
    useful, pace = emit.minimum(threads, tasks), _pace(job)[0]
    is_small = emit.bit_and(
        compare("ne", pace, 0), compare("slt", emit.mul(pace, tasks), _WAKING_NS)
    )
    with emit.when(emit.bit_or(is_small, compare("sle", useful, 1))):
        limit = emit.select(compare("sle", useful, 1), word(_UNLIMITED), 2 * _WAKING_NS)
        call(_lead, job.address, limit)
    with when(job[_Job.COUNTER], "slt", tasks):
        is_own = compare("eq", openmp, 0)
        fork_join = emit.select(is_own, address_of(pool.fork_join), openmp)
        # OpenMP would end the threads that a smaller team leaves out.
        call(fork_join, address_of(_share), job.address, emit.select(is_own, useful, threads), 0)
    return job[_Job.OUTCOME]


def _pace(job: Record) -> Record:
    """The nanoseconds that the caller's first task took, the last time that the worker ran."""
    return Record(Record.static("paces", _PACES).at(emit.rem(job[_Job.WORKER], _PACES)))


def _share(address: ir.Value) -> None:
    job = Record(address)
    thread = call("pthread_self")
    with when(thread, "eq", job[_Job.CALLER]):
        call(_lead, address, _UNLIMITED)
    with when(thread, "ne", job[_Job.CALLER]):
        _work(job, _UNLIMITED)


def _lead(address: ir.Value, limit_ns: ir.Value) -> None:
    """The caller takes one task at a time, and looks at the clock after each."""
    job, began = Record(address), now()
    latest, polled = Variable(began), Variable(began)
    poll = Record(job[_Job.FRAME])[rt.Frame.POLL]
    with repeat(
        lambda: compare("slt", job[_Job.COUNTER], job[_Job.TASKS]),
        lambda: compare("slt", emit.sub(latest.get(), began), limit_ns),
    ):
        with when(_work(job, 1), "eq", 0):
            _stop(job, rt.NO_MEMORY)
        time = now()
        with when(job[_Job.IS_TIMED], "eq", 0):
            _pace(job)[0], job[_Job.IS_TIMED] = emit.sub(time, began), 1
        latest.set(time)
        with when(poll, "ne", 0), when(emit.sub(time, polled.get()), "sgt", _POLL_NS):
            with when(call(poll, job[_Job.FRAME]), "ne", 0):
                _stop(job, rt.INTERRUPTED)
            polled.set(now())


def _work(job: Record, budget: Operand) -> ir.Value:
    """Gives 0 if there was no memory for it."""
    scratch = call(_scratch, job[_Job.SCRATCH_BYTES])
    with when(scratch, "ne", 0):
        call(job[_Job.WORKER], job[_Job.ARGUMENTS], job.at(_Job.COUNTER), scratch, budget)
    return scratch


def _scratch(size_bytes: ir.Value) -> ir.Value:
    """The thread keeps it, after a word with its size: fresh pages cost more than a small call."""
    key = pool.state()[Pool.SCRATCH_KEY]
    kept = Variable(call("pthread_getspecific", key))
    with when(kept.get(), "ne", 0), when(Record(kept.get())[0], "slt", size_bytes):
        call("free", kept.get())
        kept.set(0)
    with when(kept.get(), "eq", 0):
        kept.set(call("malloc", emit.add(size_bytes, _ALIGNMENT)))
        call("pthread_setspecific", key, kept.get())
        with when(kept.get(), "ne", 0):
            Record(kept.get())[0] = size_bytes
    aligned = emit.bit_and(emit.add(kept.get(), _ALIGNMENT), -_ALIGNMENT)
    return emit.select(compare("eq", kept.get(), 0), word(0), aligned)


def _stop(job: Record, failure: str) -> None:
    """Hand out no more tasks."""
    job[_Job.OUTCOME], job[_Job.COUNTER] = 1 + rt.PARALLEL_FAILURES.index(failure), _UNLIMITED
