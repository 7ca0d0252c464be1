"""Takes modules through the pipeline to programs, one compilation at a time."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from typing import Protocol

from mlir import ir

from attnc import dialects, targets
from attnc.api.arrays import Site
from attnc.passes import pipeline
from attnc.runtime import cuda
from attnc.runtime.program import Program


class Call(Protocol):
    """All that a program depends on, as a value that can key a cache."""

    def module(self, context: ir.Context) -> ir.Module: ...


_programs: dict[tuple[Call, Site], Program] = {}
_lock = threading.RLock()


def _renew_lock() -> None:
    """A thread that held it does not exist in a forked child."""
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_renew_lock)


def resolve(target: str) -> targets.Target:
    return cuda.current_device().chip if target == "cuda" else targets.by_name(target)


def compile_module(make: Callable[[ir.Context], ir.Module], site: Site) -> Program:
    with _lock:
        module = make(dialects.new_context())
        target = targets.by_name(site.target)
        passes = pipeline.passes_for(target)

        def lower() -> ir.Module:
            pipeline.run(module, passes)
            return module

        text = module.operation.get_asm(
            binary=True, print_generic_op_form=True, enable_debug_info=True
        )
        return Program([text, repr(target), repr(passes)], lower, site.device)


def program_for(call: Call, site: Site) -> Program:
    program = _programs.get((call, site))
    if program is None:
        with _lock:  # Threads that missed the cache together compile once.
            program = _programs.get((call, site))
            program = program or compile_module(call.module, site)
            _programs[call, site] = program
    return program
