"""`attnc.ring_attention` on one rank: its checks, and its place in autograd."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from attnc.api import request, ring, variants
from attnc.api.arrays import Arrays, Site
from attnc.api.attention import Inputs
from attnc.api.call import TracedCall
from attnc.frontend.call import Call
from attnc.frontend.gradient import GradientCall
from attnc.frontend.tracing.variants import Recipe
from attnc.torch import attention as plain
from attnc.torch.group.agreement import agreement, describe, digest
from attnc.torch.group.transport import Transport, transport_for
from attnc.torch.operators import refuse_forward_mode, refuse_second_derivative
from attnc.torch.ring.arrays import like, tensor_of
from attnc.torch.ring.interpreter import Interpreter

_SHARDS = ("query", "key", "value")
_REQUEST = ("causal", "scale", "dropout_p", "layout", "num_heads", "return_lse", "deterministic")


@dataclass(frozen=True)
class _Ring:
    """All of a call but its tensors. Every rank has agreed to it."""

    transport: Transport
    call: Call
    site: Site
    seeds: list[int]
    number: int

    def run(self, call: Call | GradientCall, tensors: list[Tensor]) -> list[Tensor]:
        interpreter = Interpreter(self.transport, self.site, tensors[0].device)
        results = interpreter.run(ring.steps(call, self.transport.size), [*tensors, *self.seeds])
        return [x.detach() for x in results]  # Autograd need not know that some are views.


class _RingAttention(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, own: _Ring, *tensors: Tensor) -> tuple[Tensor, Tensor]:
        out, terms = own.run(own.call, list(tensors))
        ctx.own = own
        ctx.set_materialize_grads(False)
        ctx.save_for_backward(out, terms, *tensors)
        return out, terms[..., 0] + terms[..., 1].log()

    jvp = staticmethod(refuse_forward_mode)

    @staticmethod
    def backward(ctx: Any, d_out: Tensor | None, d_lse: Tensor | None) -> tuple[Any, ...]:
        own, needed = ctx.own, ctx.needs_input_grad[1:]
        with agreement(own.transport, f"the backward pass of ring_attention {own.number}"):
            out, terms, *tensors = ctx.saved_tensors
            saved = [out, terms, torch.zeros_like(out) if d_out is None else d_out]
            saved += [] if d_lse is None else [d_lse]
        wanted = tuple(i for i, need in enumerate(needed) if need)
        call = GradientCall(own.call, tuple(x.ndim for x in saved), wanted)
        found = iter(_RingGradients.apply(own, call, *saved, *tensors))
        return None, *(next(found) if need else None for need in needed)


class _RingGradients(torch.autograd.Function):  # type: ignore[misc]
    """`once_differentiable` would let a second derivative through the inputs be dropped."""

    @staticmethod
    def forward(ctx: Any, own: _Ring, call: GradientCall, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(own.run(call, list(tensors)))

    backward = staticmethod(refuse_second_derivative)


def attend(query: Any, key: Any, value: Any, group: Any, options: dict[str, Any]) -> Any:
    """`options` has the other arguments of `attnc.ring_attention`, unchecked."""
    transport = transport_for(group, query)
    order, seed, target = options["order"], options["seed"], options["target"]
    with agreement(transport, "ring_attention") as agreed:
        if torch._C._are_functorch_transforms_active():
            raise NotImplementedError("ring_attention cannot run under torch.func; use autograd")
        ring.check_order(order)
        seed = None if seed is None else request.seed_word(seed)
        asked = request.request(*(options[name] for name in _REQUEST))
        recipe = variants.recipe(asked.causal, *(options[name] for name in Recipe._fields[1:]))
        q, k, v = map(tensor_of, (query, key, value), _SHARDS)
        asked, inputs = plain.in_torch_modes(asked, Inputs(q, k, v, None))
        variant, named = plain.trace(asked, recipe, inputs)
        named = {name: tensor_of(x, name) for name, x in named.items()}
        with torch.no_grad():
            traced = TracedCall(asked, variant, Arrays.take(named))
        call, site = ring.marked(traced, order, transport.size), traced.arrays.site_for(target)
        transport.check(q.device)
        agreed.facts |= {"order": order, "seed": seed, **_facts(named, traced, recipe)}
    if transport.size == 1:
        results = plain.attend(asked._replace(return_lse=True), recipe, inputs, seed, None, target)
    else:
        if asked.dropout_p and seed is None:  # Each rank's may differ: its queries stay with it.
            seed = traced.arrays.library.random_seed()
        own = _Ring(transport, call, site, [seed] if asked.dropout_p else [], agreed.number)
        results = _RingAttention.apply(own, *named.values())
    out, lse = (like(query, x) for x in results)
    return (out, lse) if asked.return_lse else out


def _facts(named: dict[str, Tensor], traced: TracedCall, recipe: Recipe) -> dict[str, Any]:
    """The functions come last, so that an option that is part of them is named if it differs."""
    arrays, tapes = {name: describe(x) for name, x in named.items()}, traced.variant._asdict()
    facts: dict[str, Any] = {name: arrays.pop(name) for name in _SHARDS}
    facts |= {name: getattr(traced.asked, name) for name in _REQUEST}
    facts |= {"window": recipe.window, "softcap": recipe.softcap, "the captured arrays": arrays}
    return facts | {f"the {role} function": x and digest(x) for role, x in tapes.items()}
