"""Takes modules through the pipeline to programs."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from mlir import ir

from attnc import dialects, targets
from attnc.passes import pipeline
from attnc.runtime import cuda
from attnc.runtime.process import compiling
from attnc.runtime.program import Program

_Source = TypeVar("_Source", bound=Hashable)


class Site(NamedTuple):
    """Where a call runs: the name of a target, and for a chip the GPU."""

    target: str
    device: cuda.Device | None


_programs: dict[Hashable, Program] = {}


def resolve(target: str) -> targets.Target:
    return cuda.current_device().chip if target == "cuda" else targets.by_name(target)


def site_for(target: str | None, gpu: int | None) -> Site:
    """For arrays on this GPU, or with None on the host."""
    if target == "cpu" and gpu is not None:
        raise ValueError(f"target is 'cpu', but the arrays are on GPU {gpu}; move them first")
    if target == "cpu" or (target is None and gpu is None):
        return Site("cpu", None)
    if target not in (None, "cuda"):
        targets.by_name(target)
    device = cuda.current_device() if gpu is None else cuda.device(gpu)
    return Site(device.chip_for(target).name, device)


def compile_module(make: Callable[[ir.Context], ir.Module], site: Site) -> Program:
    with compiling():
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


def program_for(
    source: _Source, make: Callable[[_Source, ir.Context], ir.Module], site: Site
) -> Program:
    """That of the module which `make` builds from `source`. It is compiled only once."""
    key = source, make, site
    if key not in _programs:
        with compiling():  # Threads that came together compile once.
            if key not in _programs:
                _programs[key] = compile_module(lambda context: make(source, context), site)
    return _programs[key]
