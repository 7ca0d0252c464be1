"""Gathers the arrays that a call's functions read, while those are traced."""

from __future__ import annotations

from typing import Any

import numpy as np

from attnc.frontend.tracing import kinds, variants
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.value import Capture, Scores
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of
from attnc.runtime.libraries.for_jax import TRACERS
from attnc.runtime.view import MLIR_NAMES

_KINDS = {dtype: dtype.name for dtype in MLIR_NAMES}  # NumPy takes microseconds over a name.


class Captures:
    """Serves one trace. If it is `opaque`, the functions can only index their arrays."""

    def __init__(self, query: Any, opaque: bool = False) -> None:
        outline = library_of(query, "query").outline(query, "query")
        kind = kinds.of_scores(outline.dtype)
        device, are_torch = getattr(query, "device", "cpu"), hasattr(query, "__torch_function__")
        self.scores = Scores(kind, device, are_torch)
        self.is_on_gpu, self.opaque = outline.is_on_gpu, opaque
        self.sizes_read: list[tuple[Any, int, int]] = []  # Each array, axis and size.
        self._arrays: list[tuple[str, Any]] = []
        self._by_memory: dict[Any, Capture] = {}
        self._by_id: dict[int, tuple[Any, Capture]] = {}  # It holds each array, and so its id.

    def trace(self, recipe: Recipe) -> tuple[Variant, dict[str, Any]]:
        """The functions, and by name the arrays that their results depend on."""
        given = {"alibi_slopes": recipe.alibi_slopes, "sinks": recipe.sinks}
        names = [name for name, array in given.items() if array is not None]
        for name in names:
            _check_per_head(given[name], name)
        roles = iter(names)  # They are captured first.
        variant = variants.trace(
            recipe, lambda array: self._capture(array, next(roles, None)), self.scores, self.opaque
        )
        read = variant.arrays_read()
        if len(read) < len(self._arrays):
            variant = variant.renumbered({old: new for new, old in enumerate(read)})
        return variant, dict(self._arrays[number] for number in read)

    def _capture(self, array: Any, role: str | None) -> Capture | np.generic:
        if role is None and id(array) in self._by_id:
            return self._by_id[id(array)][1]
        number = len(self._arrays)
        name = role or f"captured array {number}"
        library = library_of(array, name)
        shape, dtype, is_on_gpu = library.outline(array, name)
        if _KINDS[dtype] not in (*kinds.FLOATS, *kinds.LIMITS):
            raise TypeError(f"{name} has the dtype {dtype}, which a function cannot read")
        is_beside_gpu = self.is_on_gpu and not is_on_gpu
        if is_beside_gpu and not shape and not getattr(array, "requires_grad", library is TRACERS):
            return library.view(array, name).as_numpy().flat[0]  # As in torch, it is a number.
        # Arrays in the same memory are one. Tensors are not, since their gradients may differ.
        has_gradient = hasattr(array, "requires_grad") or library is TRACERS
        can_share = role is None and not has_gradient and not self.opaque
        identity = library.view(array, name)[:5] if can_share else name

        def size(axis: int) -> int:
            self.sizes_read.append((array, axis, int(shape[axis])))
            return self.sizes_read[-1][2]

        if identity not in self._by_memory:
            self._by_memory[identity] = Capture(array, number, _KINDS[dtype], len(shape), size)
            self._arrays.append((name, array))
        self._by_id[id(array)] = array, self._by_memory[identity]
        return self._by_memory[identity]


def _check_per_head(array: Any, name: str) -> None:
    outline = library_of(array, name).outline(array, name)
    if _KINDS[outline.dtype] not in kinds.FLOATS:
        raise TypeError(f"{name} must be floats, got {outline.dtype}")
    if len(outline.shape) not in ((1,) if name == "sinks" else (1, 2)):
        wanted = "[heads]" if name == "sinks" else "[heads] or [batch, heads]"
        raise ValueError(f"{name} must have the shape {wanted}, got {outline.shape}")
