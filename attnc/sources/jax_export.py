"""Reads a `jax.export.Exported` as StableHLO, with its constants as weights."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np
from jax.interpreters import mlir

from attnc.errors import CompileError
from attnc.frontend import weights
from attnc.frontend.source import Convention, Source


def read(name: str, exported: jax.export.Exported) -> Source:
    if len(exported.platforms) != 1:
        raise CompileError(f"export for one platform, not for {list(exported.platforms)}")
    if exported.nr_devices != 1:
        raise CompileError(f"export for one device, not for {exported.nr_devices}")
    if exported.ordered_effects or exported.unordered_effects:
        raise CompileError("the function has effects, such as a print or a callback")
    with mlir.make_ir_context():
        text, found = weights.split_module(exported.mlir_module(serialized=False))
    return Source(name, text, found, _JaxConvention(exported))


class _JaxConvention(Convention):
    """The function takes the leaves of the arguments, less those that it never reads."""

    def __init__(self, exported: jax.export.Exported) -> None:
        self._structure, self._results = exported.in_tree, exported.out_tree
        self._kept = {i: exported.in_avals[i].dtype for i in exported.module_kept_var_idx}

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        leaves, structure = jax.tree.flatten((tuple(args), dict(kwargs)))
        if structure != self._structure:
            raise TypeError(
                f"the function takes (args, kwargs) as {self._structure}, got {structure}"
            )
        library = jax.numpy if any(isinstance(x, jax.Array) for x in leaves) else np
        return [
            library.asarray(leaves[i], dtype) if np.isscalar(leaves[i]) else leaves[i]
            for i, dtype in self._kept.items()
        ]

    def results(self, results: Sequence[Any], arguments: Sequence[Any]) -> Any:
        if self._results.num_nodes == 1 and results:
            return results[0]
        nested = jax.tree.unflatten(self._results, results)
        return tuple(jax.tree.leaves(nested, is_leaf=lambda x: x is None))
