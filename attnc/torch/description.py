"""An attention call without its tensors, in the form that torch's operators take."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from attnc.calls import plain_values
from attnc.calls.shapes import FACTORS
from attnc.frontend import operands
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.tape import Step, Variant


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


@functools.lru_cache(maxsize=1024)
def from_text(text: str) -> Description:
    fields, names, constants = _tuples(json.loads(text))
    if (spec := Spec(*fields)).variant is not None:
        tapes = (tape and tuple(Step(*step) for step in tape) for tape in spec.variant)
        spec = spec._replace(variant=Variant(*tapes))
    return Description(spec, names, constants)


def _tuples(thing: Any) -> Any:
    return tuple(map(_tuples, thing)) if isinstance(thing, list) else thing
