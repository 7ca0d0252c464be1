"""attnc's own helper threads, which calls from any number of threads share."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from attnc.ir import emit
from attnc.ir.emit import compare
from attnc.runtime.words import (
    Record,
    Variable,
    address_of,
    call,
    is_nonzero,
    now,
    repeat,
    when,
)

_SPIN_NS = 100_000  # A thread that has waited for this long goes to sleep.


class Pool(enum.IntEnum):
    MAIN_THREAD = 0
    SCRATCH_KEY = 1  # Under which each thread keeps its scratch memory.
    HELPERS = 2
    OFFERS = 3  # The first of a list.
    POSTS = 4  # How many offers there have been.
    MUTEX, POSTED, FINISHED = 16, 32, 48  # The last two are condition variables.
    END = 64


class _Offer(enum.IntEnum):
    FUNCTION, DATA, NEXT = range(3)
    SEATS = 3  # How many more helpers may join.
    ACTIVE = 4  # How many are at work.
    END = 5


def state() -> Record:
    return Record.static("pool", Pool.END)


def reset(main_thread: ir.Value) -> None:
    pool = state().cleared(Pool.END)
    pool[Pool.MAIN_THREAD] = main_thread
    call("pthread_key_create", pool.at(Pool.SCRATCH_KEY), address_of("free"))
    call("pthread_mutex_init", pool.at(Pool.MUTEX), 0)
    for condition in (Pool.POSTED, Pool.FINISHED):
        call("pthread_cond_init", pool.at(condition), 0)


def fork_join(function: ir.Value, data: ir.Value, threads: ir.Value, _flags: ir.Value) -> None:
    """As OpenMP's `GOMP_parallel`, but a helper that comes after the caller is done stays out."""
    pool, offer, seats = state(), Record.on_stack(_Offer.END), emit.sub(threads, 1)
    offer[_Offer.FUNCTION], offer[_Offer.DATA], offer[_Offer.SEATS] = function, data, seats
    with _locked():
        _grow(seats)
        offer[_Offer.NEXT], pool[Pool.OFFERS] = pool[Pool.OFFERS], offer.address
        pool.add(Pool.POSTS, 1)
    with emit.each(0, seats, 1):
        call("pthread_cond_signal", pool.at(Pool.POSTED))
    call(function, data)
    with _locked():
        link = Variable(pool.at(Pool.OFFERS))
        with repeat(lambda: compare("ne", Record(link.get())[0], offer.address)):
            link.set(Record(Record(link.get())[0]).at(_Offer.NEXT))
        Record(link.get())[0] = offer[_Offer.NEXT]
    active = Variable(offer[_Offer.ACTIVE])
    with repeat(lambda: compare("ne", active.get(), 0)):
        call(_await_change, offer.at(_Offer.ACTIVE), active.get(), pool.at(Pool.FINISHED))
        active.set(offer[_Offer.ACTIVE])


def _grow(helpers: ir.Value) -> None:
    """If no thread can start, those that there are do the work."""
    pool, thread = state(), Record.on_stack(1)
    with repeat(
        lambda: compare("slt", pool[Pool.HELPERS], helpers),
        lambda: emit.bit_xor(
            is_nonzero(call("pthread_create", thread.address, 0, address_of(_serve), 0)), 1
        ),
    ):
        pool.add(Pool.HELPERS, 1)


def _serve(_argument: ir.Value) -> None:
    pool = state()
    with repeat(lambda: compare("ne", pool.address, 0)):  # For ever.
        with _locked():
            posts, offer = pool[Pool.POSTS], _take_a_seat()
        with when(offer.address, "ne", 0):
            call(offer[_Offer.FUNCTION], offer[_Offer.DATA])
            with _locked():
                offer[_Offer.SEATS] = 0  # There is nothing left to do.
                offer.add(_Offer.ACTIVE, -1)  # After this the offer may be gone.
            call("pthread_cond_broadcast", pool.at(Pool.FINISHED))
        with when(offer.address, "eq", 0):
            call(_await_change, pool.at(Pool.POSTS), posts, pool.at(Pool.POSTED))


def _take_a_seat() -> Record:
    """Its address is 0 if there is none."""
    found = Variable(state()[Pool.OFFERS])
    with repeat(
        lambda: compare("ne", found.get(), 0),
        lambda: compare("eq", Record(found.get())[_Offer.SEATS], 0),
    ):
        found.set(Record(found.get())[_Offer.NEXT])
    offer = Record(found.get())
    with when(offer.address, "ne", 0):
        offer.add(_Offer.SEATS, -1)
        offer.add(_Offer.ACTIVE, 1)
    return offer


def _await_change(address: ir.Value, old: ir.Value, condition: ir.Value) -> None:
    def is_unchanged() -> ir.Value:
        return compare("eq", Record(address)[0], old)

    deadline = emit.add(now(), _SPIN_NS)
    with repeat(is_unchanged, lambda: compare("slt", now(), deadline)):
        call("sched_yield")
    with emit.when(is_unchanged()), _locked(), repeat(is_unchanged):
        call("pthread_cond_wait", condition, state().at(Pool.MUTEX))


@contextmanager
def _locked() -> Iterator[None]:
    call("pthread_mutex_lock", state().at(Pool.MUTEX))
    yield
    call("pthread_mutex_unlock", state().at(Pool.MUTEX))
