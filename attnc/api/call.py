"""Runs one attention call whose functions have been traced."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from mlir import ir

from attnc import dialects
from attnc.api import jit, request, sequences, shapes, tuning
from attnc.api.arrays import Arrays, check_out
from attnc.frontend.gradient import GradientCall
from attnc.frontend.tracing.tape import Variant
from attnc.runtime.program import Keep
from attnc.runtime.view import DType, View


def returned(results: Mapping[int, Any] | Sequence[Any], out: Any, asked: request.Request) -> Any:
    result = results[0] if out is None else out
    return (result, results[1]) if asked.return_lse else result


class TracedCall:
    """`arrays` has query, key, value, any mask, the captures, then any of `sequences.NAMES`.

    With dropout, a `seed` is an int, or an int64 array of no dims that lies with the others.
    """

    def __init__(self, asked: request.Request, variant: Variant, arrays: Arrays) -> None:
        self.asked, self.variant, self.arrays, self.views = asked, variant, arrays, arrays.views

    def plan(self, any_length: bool = False) -> shapes.Plan:
        views, offsets = self.views, sequences.OFFSETS
        given = tuple([request.Given(name, x.shape, x.dtype) for name, x in views.items()])
        plan = shapes.plan(given, self.asked, self.variant, any_length)
        is_unaligned = self.asked.causal is True and offsets[0] in views
        if is_unaligned and len({views[name][:4] for name in offsets}) > 1:
            raise ValueError(
                "causal=True is ambiguous unless cu_seqlens_q and cu_seqlens_k are the same array: "
                "pass causal='top_left' or causal='bottom_right'"
            )
        return plan

    def _seeds(self, seed: Any, may_be_array: bool = True) -> list[Any]:
        """One for a call with dropout, and none otherwise."""
        if may_be_array and hasattr(seed, "__dlpack__"):
            given: list[Any] = [self.arrays.seed_view(seed)]
        else:
            given = [] if seed is None else [request.seed_word(seed)]
        return (given or [self.arrays.library.random_seed()]) if self.asked.dropout_p else []

    def module(self, seed: Any) -> ir.Module:
        """The seed is a constant of it, and so cannot be an array."""
        seeds = self._seeds(seed, may_be_array=False)
        return self.plan(any_length=True).call.module(dialects.new_context(), *seeds)

    def run(self, seed: Any, out: Any, target: str | None) -> Any:
        return returned(self.results(seed, out, target), out, self.asked)

    def results(
        self, seed: Any, out: Any, target: str | None, keep: Keep | None = None
    ) -> dict[int, Any]:
        """By their numbers, and without `out`."""
        arrays, views, plan, given = self.arrays, self.views, self.plan(), {}
        mask = views.get(self.asked.mask_name)
        if mask is not None and mask.strides[-1:] == (0,) and mask.shape[-1] > 1:
            # As a broadcast it is read in place; as a full mask, the GPU would have to copy it out.
            views[self.asked.mask_name] = mask._replace(shape=(*mask.shape[:-1], 1))
            plan = self.plan()
        if out is not None:
            given[0] = arrays.including({"out": out}).views.pop("out")
            check_out(out, given[0], views, plan.out_shape)
        return self._launch(plan, None, [], self._seeds(seed), given, target, keep)

    def gradients(
        self,
        seed: Any,
        out: Any,
        lse: Any,
        d_out: Any,
        d_lse: Any,
        wanted: Sequence[str],
        target: str | None,
        keep: Keep | None = None,
    ) -> dict[str, Any]:
        """Those of the named arrays, given the results of `run` with this seed, and theirs."""
        if "block_table" in self.views:
            raise ValueError("attention on a paged cache has no backward pass")
        if self.asked.dropout_p and seed is None:
            raise ValueError("the gradients of dropout need the seed of the forward call")
        if not wanted:
            return {}
        plan = TracedCall(self.asked._replace(return_lse=True), self.variant, self.arrays).plan()
        named = {"out": out, "lse": lse, "the gradient of out": d_out}
        named |= {} if d_lse is None else {"the gradient of lse": d_lse}
        dtype = self.views["query"].dtype
        expected = [(dtype, plan.out_shape), (np.promote_types(dtype, "f4"), plan.lse_shape)] * 2
        saved = [self._saved(*x, *like) for x, like in zip(named.items(), expected, strict=False)]
        numbers = tuple(map(list(self.views).index, wanted))
        results = self._launch(plan, numbers, saved, self._seeds(seed), {}, target, keep)
        return {name: results[i] for i, name in enumerate(wanted)}

    def _saved(self, name: str, array: Any, dtype: DType, shape: request.Shape) -> View:
        view = self.arrays.including({name: array}).views.pop(name)
        if view.dtype != dtype:
            raise TypeError(f"{name} must be {dtype}, got {view.dtype}")
        if view.shape != shape:
            raise ValueError(f"{name} must have the shape {shape}, got {view.shape}")
        return view

    def _launch(
        self,
        plan: shapes.Plan,
        wanted: tuple[int, ...] | None,
        saved: list[View],
        seeds: list[Any],
        given: dict[int, View],
        target: str | None,
        keep: Keep | None,
    ) -> dict[int, Any]:
        """Run the call, or if some are `wanted`, its gradients."""
        arrays, site = self.arrays, self.arrays.site_for(target)
        seed_is_array = bool(seeds) and isinstance(seeds[0], View)
        program = plan.programs.get(key := (site, seed_is_array, wanted, len(saved)))
        if program is None:
            call = dataclasses.replace(plan.call, seed_is_array=seed_is_array)
            ranks = tuple(len(view.shape) for view in saved)
            whole = GradientCall(call, ranks, wanted) if wanted else call
            program = jit.program_for(tuning.tuned(whole, site, self.views), site)
            plan.programs[key] = program
        arguments = [*saved, *self.views.values(), *seeds]
        results = program.run(arguments, arrays.library, arrays.like, given, keep)
        arrays.finish(site)
        return results
