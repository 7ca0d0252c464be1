"""Takes in the arrays of one call, and decides where the call runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from attnc import targets
from attnc.runtime import cuda
from attnc.runtime.libraries import NUMPY, Library, library_of
from attnc.runtime.view import MLIR_NAMES, View

_OVERLAP_EFFORT: Any = 10_000


class Site(NamedTuple):
    """Where a call runs: the name of a target, and for a chip the GPU."""

    target: str
    device: cuda.Device | None


class Arrays(NamedTuple):
    """Results are of the same library as the first array."""

    views: dict[str, View]
    library: Library
    like: Any
    others: set[Library]  # The libraries beside the first's that have arrays on the GPU.

    @classmethod
    def take(cls, named: dict[str, Any]) -> Arrays:
        if not named:
            return cls({}, NUMPY, None, set())
        first, like = next(iter(named.items()))
        return cls({}, library_of(like, first), like, set()).including(named)

    def including(self, named: dict[str, Any]) -> Arrays:
        """Adds more arrays, which must be where the first is."""
        library, views = self.library, self.views
        for name, array in named.items():
            own = library_of(array, name)
            view = views[name] = own.view(array, name)
            first = next(iter(views))
            if view.device != views[first].device:
                raise ValueError(
                    f"{name} is on {view.place}, but {first} is on {views[first].place}"
                )
            if view.device is None:
                continue
            if view.address % view.dtype.itemsize:
                raise ValueError(f"{name} must start at a multiple of its element size on the GPU")
            if own is not library and own.stream(view.device) != library.stream(view.device):
                raise ValueError(
                    f"{name} and {first} are of libraries that are on different streams"
                )
            if own is not library:
                self.others.add(own)
        return self

    def finish(self, site: Site) -> None:
        """A library that does not know of our stream may reuse its memory once the call returns."""
        if site.device is not None and not all(library.has_stream for library in self.others):
            with site.device.current():
                site.device.synchronize(self.library.stream(site.device.number))

    def seed_view(self, seed: Any) -> View:
        """A seed that is an array lies with the others, but is not counted among them."""
        view = self.including({"seed": seed}).views.pop("seed")
        if view.shape or MLIR_NAMES[view.dtype] != "i64":
            raise TypeError("seed must be an integer, or an int64 array of no dims")
        return view

    def site_for(self, target: str | None) -> Site:
        number = next((view.device for view in self.views.values()), None)
        if target == "cpu" and number is not None:
            raise ValueError(
                f"target is 'cpu', but the arrays are on GPU {number}; move them first"
            )
        if target == "cpu" or (target is None and number is None):
            return Site("cpu", None)
        if target not in (None, "cuda"):
            targets.by_name(target)
        device = cuda.current_device() if number is None else cuda.device(number)
        return Site(device.chip_for(target).name, device)


def check_out(array: Any, out: View, inputs: dict[str, View], shape: Sequence[int]) -> None:
    query = inputs["query"]
    if out.dtype != query.dtype:
        raise TypeError(f"out must have the dtype of query, {query.dtype}, got {out.dtype}")
    if out.shape != tuple(shape):
        raise ValueError(f"out must have the shape {tuple(shape)}, got {out.shape}")
    if not out.writable:
        raise ValueError("out must be writable")
    if 0 not in out.shape and _may_overlap_itself(out):
        raise ValueError(
            f"out has elements that overlap one another: its strides are {out.strides}"
        )
    for name, view in inputs.items():
        try:
            overlaps = np.shares_memory(out.as_numpy(), view.as_numpy(), max_work=_OVERLAP_EFFORT)
        except np.exceptions.TooHardError:
            overlaps = True
        if overlaps:
            raise ValueError(f"out overlaps {name}")
    library_of(array, "out").prepare_to_write(array)


def _may_overlap_itself(view: View) -> bool:
    reach = 0
    for stride, size in sorted(zip(map(abs, view.strides), view.shape, strict=True)):
        if size > 1 and stride <= reach:
            return True
        reach += stride * (size - 1)
    return False
