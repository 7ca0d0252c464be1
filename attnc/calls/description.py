"""An attention call without its tensors, in the form that torch's and JAX's graphs hold."""

from __future__ import annotations

import functools
import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from attnc.calls import plain_values
from attnc.calls.shapes import FACTORS
from attnc.frontend import operands
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.tape import RELATIONS, Step, Variant

# A mask function that has no other steps is decided quickly, by its bounds or by intervals.
_PLAIN_STEPS = {"input", "constant", "number", "convert", "add", "sub", "neg", "abs", "and", "or"}
_PLAIN_STEPS |= {*RELATIONS}


class Description(NamedTuple):
    """The spec, the tensors' names and the constant numbers. `str()` gives it as JSON.

    A number that changes from one run of a graph to the next is a host tensor of no dims.
    """

    spec: Spec
    names: tuple[str, ...]  # Of the tensors.
    constants: tuple[tuple[str, Any], ...] = ()  # The other numbers.

    @classmethod
    def of(cls, spec: Spec, names: Iterable[str], numbers: Mapping[str, Any]) -> Description:
        constants = tuple(plain_values.numbers(numbers).items()) if numbers else ()
        return cls(spec, tuple(names), constants)

    def __str__(self) -> str:
        return json.dumps(self)

    def operands(self, tensors: Sequence[Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        """The call's arrays and its numbers, by name."""
        arrays, numbers = dict(zip(self.names, tensors)), dict(self.constants)  # noqa: B905
        for name in self.names[len(FACTORS) :]:
            if not operands.can_be_array(name):
                numbers[name] = arrays.pop(name)
        return arrays, numbers

    def for_training(self) -> Description:
        """The same call where a backward pass may follow, for which it may map its mask."""
        if self.spec.variant is None or "key_indices" in self.names:
            return self
        return self._replace(spec=_for_training(self.spec))

    def of_gradients(
        self, needed: Sequence[bool], results: Sequence[Any], grads: Sequence[Any]
    ) -> tuple[list[Any], Description]:
        """The backward pass for the tensors that are `needed`, after those that it takes besides.

        `grads` has the gradient of out, and any of the lse.
        """
        saved = [*[results[-1]] * self.spec.maps_mask, *results[:2], *grads]
        spec, names = _backward(self.spec, self.names, tuple(needed), 2 + len(grads))
        return saved, Description(spec, names, self.constants)

    def of_tangents(self, given: Sequence[bool]) -> Description:
        """The forward-mode derivative. Out, the lse and the tangents that are `given` follow."""
        primals = tuple(itertools.compress(self.names, given))
        names = (*self.names, *operands.SAVED[:2], *map(operands.tangent_of, primals))
        return Description(
            _for_derivative(self.spec)._replace(tangents=primals), names, self.constants
        )


@functools.lru_cache(maxsize=1024)
def _for_training(spec: Spec) -> Spec:
    mask = spec.variant and spec.variant.mask
    return spec._replace(maps_mask=any(step.name not in _PLAIN_STEPS for step in mask or ()))


@functools.lru_cache(maxsize=1024)
def _backward(
    spec: Spec, names: tuple[str, ...], needed: tuple[bool, ...], saved: int
) -> tuple[Spec, tuple[str, ...]]:
    wanted = tuple(name for name, need in zip(names, needed, strict=True) if need)
    names = (*names, *[operands.MASK_MAP] * spec.maps_mask, *operands.SAVED[:saved])
    return _for_derivative(spec)._replace(wanted=wanted, out_order=None), names


def _for_derivative(spec: Spec) -> Spec:
    """Saving may have copied the offsets, which for `causal=True` must else be one array."""
    causal = "top_left" if spec.causal is True else spec.causal
    return spec._replace(causal=causal, return_max=False, maps_mask=False)


@functools.lru_cache(maxsize=1024)
def from_text(text: str) -> Description:
    fields, names, constants = _tuples(json.loads(text))
    if (spec := Spec(*fields)).variant is not None:
        tapes = (tape and tuple(Step(*step) for step in tape) for tape in spec.variant)
        spec = spec._replace(variant=Variant(*tapes))
    return Description(spec, names, constants)


def _tuples(thing: Any) -> Any:
    return tuple(map(_tuples, thing)) if isinstance(thing, list) else thing
