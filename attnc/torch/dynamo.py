"""Describes an attention call while torch.compile traces it."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from torch import Tensor

from attnc.calls import plain_values, variants
from attnc.calls.attention import Named
from attnc.calls.description import Description
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.torch import compile_time, recording, replay
from attnc.torch.compile_time import is_symbolic, specialized
from attnc.torch.tensors import as_tensors, beside, for_autograd, traced, will_be_differentiated

_captures = compile_time.constant(replay.captures)


def describe(
    spec: Spec, recipe: Recipe | None, arrays: Named, numbers: Named
) -> tuple[list[Tensor], str]:
    """The operator's tensors and text."""
    recipe = recipe or variants.recipe(spec.causal)
    if not torch.compiler.is_dynamo_compiling():
        return _describe_eagerly(spec, recipe, arrays, numbers)
    met, parts, query = recording.Arrays(arrays), [], arrays["query"]
    # A graph break in a loop makes Dynamo give up this whole frame, which then takes the branch
    # above. So a function that only attnc can trace, such as one that calls NumPy, still works.
    for name in Recipe._fields:
        parts.append(recording.part(name, getattr(recipe, name), met))
    recorded, numbers = (met.outlines(), tuple(parts)), numbers | met.later
    used = compile_time.checked(_captures(*recorded))
    arrays = arrays | {name: beside(query, met.captured[i]) for name, i in used}
    varying = {name: _as_tensor(name, x, query) for name, x in numbers.items() if _varies(x)}
    constants = specialized(tuple([item for item in numbers.items() if item[0] not in varying]))
    arrays = arrays | varying
    tensors = as_tensors(arrays)
    rest = specialized(tuple(spec)), tuple(arrays), constants, will_be_differentiated(tensors)
    return tensors, _text(*recorded, *rest)


def _varies(number: Any) -> bool:
    """Whether it is a value of the graph."""
    return isinstance(number, (Tensor, np.ndarray)) or is_symbolic(number)


def _as_tensor(name: str, number: Any, query: Tensor) -> Tensor:
    """The kernel reads a seed where the arrays are. The host reads the other numbers."""
    if isinstance(number, int):
        place = query.device if name == "seed" else "cpu"
        return torch.full((), number, dtype=torch.int64, device=place)
    if isinstance(number, float):  # Any other way to make a tensor of it fixes its value.
        return torch.ones((), dtype=torch.float64, device="cpu") * number
    plain_values.refuse_gradient(number, name)
    return torch.as_tensor(number).cpu()


@torch.compiler.disable  # type: ignore[untyped-decorator]
def _describe_eagerly(
    spec: Spec, recipe: Recipe, arrays: Named, numbers: Named
) -> tuple[list[Tensor], str]:
    spec, arrays = traced(spec, recipe, arrays)
    tensors = as_tensors(arrays)
    return tensors, str(for_autograd(Description.of(spec, arrays, numbers), tensors))


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator]
def _text(*arguments: Any) -> str:
    *recorded, fields, names, numbers, trains = arguments
    spec = Spec(*fields)._replace(variant=replay.trace(*recorded)[0])
    call = Description.of(spec, names, dict(numbers))
    return str(call.for_training() if trains else call)
