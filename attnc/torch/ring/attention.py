"""`attnc.ring_attention` on one rank: its checks, and its place in autograd."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from attnc.calls import attention as any_attention
from attnc.calls import jit, plain_values, ring, variants
from attnc.calls.dispatch import views_of
from attnc.frontend.operands import SAVED
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of
from attnc.runtime.libraries.torch_internals import is_in_func_transform
from attnc.torch import attention as plain
from attnc.torch.group.agreement import agreement, describe, digest
from attnc.torch.group.transport import Transport, transport_for
from attnc.torch.operators import refuse_forward_mode, refuse_second_derivative
from attnc.torch.ring.arrays import like, tensor_of
from attnc.torch.ring.interpreter import Interpreter
from attnc.torch.tensors import traced

_SHARDS = ("query", "key", "value")
_SPEC = ("causal", "layout", "num_heads", "return_lse", "deterministic")


@dataclass(frozen=True)
class _Ring:
    """All of a call but its tensors. Every rank has agreed to it."""

    transport: Transport
    spec: Spec
    names: tuple[str, ...]
    numbers: dict[str, Any]
    number: int

    def run(self, tensors: Sequence[Tensor], wanted: tuple[str, ...] = ()) -> list[Tensor]:
        """For the gradients that are `wanted`, the saved tensors follow the call's own."""
        arrays = dict(zip((*self.names, *SAVED), tensors, strict=False))
        spec, size = self.spec._replace(wanted=wanted), self.transport.size
        whole = ring.specialized(spec, any_attention.metadata_of(arrays), self.numbers, size)
        interpreter = Interpreter(self.transport, spec.target, tensors[0].device)
        results = interpreter.run(ring.steps(whole, size), [*self.numbers.values(), *tensors])
        return [x.detach() for x in results]  # Autograd need not know that some are views.


class _RingAttention(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, own: _Ring, *tensors: Tensor) -> tuple[Tensor, Tensor]:
        out, terms = own.run(tensors)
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
        wanted = tuple(name for name, need in zip(own.names, needed, strict=True) if need)
        found = iter(_RingGradients.apply(own, wanted, *tensors, *saved))
        return None, *(next(found) if need else None for need in needed)


class _RingGradients(torch.autograd.Function):  # type: ignore[misc]
    """`once_differentiable` would let a second derivative through the inputs be dropped."""

    @staticmethod
    def forward(
        ctx: Any, own: _Ring, wanted: tuple[str, ...], *tensors: Tensor
    ) -> tuple[Tensor, ...]:
        return tuple(own.run(tensors, wanted))

    backward = staticmethod(refuse_second_derivative)


def attend(query: Any, key: Any, value: Any, group: Any, options: dict[str, Any]) -> Any:
    """`options` has the other arguments of `attnc.ring_attention`, unchecked."""
    transport = transport_for(group, query)
    with agreement(transport, "ring_attention") as agreed:
        if is_in_func_transform():
            raise NotImplementedError("ring_attention cannot run under torch.func; use autograd")
        ring.check_order(order := options["order"])
        spec = any_attention.checked_spec(*(options[name] for name in (*_SPEC, "target")))
        numbers = _numbers(options["scale"], options["dropout_p"], options["seed"])
        recipe = variants.recipe(spec.causal, *(options[name] for name in Recipe._fields[1:]))
        shards = dict(zip(_SHARDS, map(tensor_of, (query, key, value), _SHARDS), strict=True))
        spec, named = plain.in_torch_modes(spec, shards)
        spec, named = traced(spec, recipe, named)
        named = {name: tensor_of(x, name) for name, x in named.items()}
        with torch.no_grad():
            jit.site_for(spec.target, views_of(named)["query"].device)
            given = any_attention.metadata_of(named)
        ring.specialized(spec._replace(ring=order), given, numbers, transport.size)
        transport.check(named["query"].device)
        agreed.facts |= {
            "order": order,
            "seed": options["seed"],
            **_facts(named, spec, numbers, recipe),
        }
    if transport.size == 1:
        results = plain.attend(spec._replace(return_lse=True), None, named, numbers)
    else:
        if "dropout_p" in numbers and "seed" not in numbers:
            # Each rank's may differ: its queries stay with it.
            numbers["seed"] = library_of(named["query"], "query").random_seed()
        own = _Ring(transport, spec._replace(ring=order), tuple(named), numbers, agreed.number)
        results = _RingAttention.apply(own, *named.values())
    out, lse = (like(query, x) for x in results)
    return (out, lse) if spec.return_lse else out


def _numbers(scale: Any, dropout_p: Any, seed: Any) -> dict[str, Any]:
    given = {"scale": scale, "dropout_p": plain_values.real(dropout_p, "dropout_p"), "seed": seed}
    numbers = plain_values.numbers({name: x for name, x in given.items() if x is not None})
    return {name: x for name, x in numbers.items() if name == "scale" or numbers["dropout_p"]}


def _facts(
    named: dict[str, Tensor], spec: Spec, numbers: dict[str, Any], recipe: Recipe
) -> dict[str, Any]:
    """The functions come last, so that an option that is part of them is named if it differs."""
    assert spec.variant is not None
    arrays, tapes = {name: describe(x) for name, x in named.items()}, spec.variant._asdict()
    facts: dict[str, Any] = {name: arrays.pop(name) for name in _SHARDS}
    facts |= {name: getattr(spec, name) for name in _SPEC}
    facts |= {"scale": numbers.get("scale"), "dropout_p": numbers.get("dropout_p", 0.0)}
    facts |= {"window": recipe.window, "softcap": recipe.softcap, "the captured arrays": arrays}
    return facts | {f"the {role} function": x and digest(x) for role, x in tapes.items()}
