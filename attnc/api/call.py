"""Runs one attention call whose functions have been traced."""

from __future__ import annotations

from typing import Any

from mlir import ir

from attnc import dialects
from attnc.api import jit, request, sequences, shapes
from attnc.api.arrays import Arrays, check_out
from attnc.frontend.tracing.tape import Variant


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

    def _seeds(self, seed: Any) -> list[int]:
        """One for a call with dropout, and none otherwise."""
        given = [] if seed is None else [request.seed_word(seed)]
        return (given or [self.arrays.library.random_seed()]) if self.asked.dropout_p else []

    def module(self, seed: Any) -> ir.Module:
        return self.plan(any_length=True).call.module(dialects.new_context(), *self._seeds(seed))

    def run(self, seed: Any, out: Any, target: str | None) -> Any:
        arrays, views, plan, given = self.arrays, self.views, self.plan(), {}
        mask = views.get(self.asked.mask_name)
        if mask is not None and mask.strides[-1:] == (0,) and mask.shape[-1] > 1:
            # As a broadcast it is read in place; as a full mask, the GPU would have to copy it out.
            views[self.asked.mask_name] = mask._replace(shape=(*mask.shape[:-1], 1))
            plan = self.plan()
        if out is not None:
            given[0] = arrays.including({"out": out}).views.pop("out")
            check_out(out, given[0], views, plan.out_shape)
        site = arrays.site_for(target)
        if site not in plan.programs:
            plan.programs[site] = jit.program_for(plan.call, site)
        arguments = [*views.values(), *self._seeds(seed)]
        results = plan.programs[site].run(arguments, arrays.library, arrays.like, given)
        arrays.finish(site)
        result = results[0] if out is None else out
        return (result, results[1]) if self.asked.return_lse else result
