"""Describes an attention call while torch.compile traces it.

Dynamo interprets Python itself, and cannot run attnc's tracer. So the user's functions are first
run, in Dynamo, on symbols: meta tensors whose uses a torch function mode writes down as plain data.
That recording is then replayed into the tracer, outside Dynamo, as a constant of the graph. Dynamo
guards whatever the functions read, and the tensors that they capture stay values of its graph.
"""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch._dynamo.comptime import comptime
from torch.fx.experimental.symbolic_shapes import guard_scalar, has_static_value

from attnc.calls import plain_values, variants
from attnc.calls.attention import Named
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, LONG
from attnc.frontend.tracing.variants import Recipe
from attnc.torch import replay
from attnc.torch.description import Description
from attnc.torch.tensors import as_tensors, beside, traced


def describe(
    spec: Spec, recipe: Recipe | None, arrays: Named, numbers: Named
) -> tuple[list[Tensor], str]:
    """The operator's tensors and text."""
    recipe = recipe or variants.recipe(spec.causal)
    if not torch.compiler.is_dynamo_compiling():
        return _describe_eagerly(spec, recipe, arrays, numbers)
    recorder, parts, query = _Recorder(arrays["query"].dtype), [], arrays["query"]
    for name in replay.PARTS:
        parts.append(recorder.part(name, getattr(recipe, name)))
    options = specialized((recipe.causal, recipe.window, recipe.softcap))
    recorded = (recorder.recording(), options, tuple(parts))
    used = _checked(_captures(*recorded))
    arrays = arrays | {name: beside(query, recorder.arrays[i]) for name, i in used}
    varying = {name: _as_tensor(name, x, query) for name, x in numbers.items() if _varies(x)}
    constants = specialized(tuple([item for item in numbers.items() if item[0] not in varying]))
    arrays = arrays | varying
    return as_tensors(arrays), _text(*recorded, specialized(tuple(spec)), tuple(arrays), constants)


def _varies(number: Any) -> bool:
    """Whether it is a value of the graph. Dynamo makes a Python number one once it has changed."""
    if isinstance(number, (int, float)):
        return not isinstance(number, bool) and not has_static_value(number)
    return isinstance(number, (Tensor, np.ndarray))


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
    return as_tensors(arrays), str(Description.of(spec, arrays, numbers))


def specialized(thing: Any) -> Any:
    """With a guard on each number that Dynamo made symbolic, which makes it a constant."""
    if isinstance(thing, tuple):
        return tuple([specialized(item) for item in thing])
    return guard_scalar(thing) if isinstance(thing, (int, float)) else thing


def _constant(function: Any) -> Any:
    """Dynamo runs it as plain Python. It gives `(failure, result)`, for `_checked`."""

    def attempt(*arguments: Any) -> tuple[Any, Any]:
        try:
            return None, function(*arguments)
        except (TypeError, ValueError) as failure:
            return (isinstance(failure, TypeError), str(failure)), None

    attempt.__name__ = f"attnc_{function.__name__}"
    return torch.compiler.assume_constant_result(attempt)


def _checked(outcome: tuple[Any, Any]) -> Any:
    failure, result = outcome
    if failure is not None:
        torch._dynamo.graph_break(msg=failure[1])  # With fullgraph, this is what the user sees.
        raise (TypeError if failure[0] else ValueError)(failure[1])
    return result


_last_kind, _captures = _constant(replay.last_kind), _constant(replay.captures)


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator]
def _text(*arguments: Any) -> str:
    *recorded, fields, names, numbers = arguments
    spec = Spec(*fields)._replace(variant=replay.trace(*recorded)[0])
    return str(Description.of(spec, names, dict(numbers)))


def _require_abs(context: Any) -> None:
    if context.get_local("symbol").as_proxy().node.target not in (operator.abs, "__abs__", "abs"):
        context.graph_break("attnc did not see an operation on an argument of a score or mask mod")


def _leave_numpy_to_python(thing: Any) -> None:
    if isinstance(thing, np.ndarray):
        torch._dynamo.graph_break(
            msg="in one graph, a score_mod or mask_mod must use torch's functions and tensors, "
            "not NumPy's"
        )


class _Recorder(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        super().__init__()
        wide = torch.float64 if dtype == torch.float64 else torch.float32
        self.dtypes = {BOOL: torch.bool, INT: torch.int32, LONG: torch.int64, FLOAT: wide}
        self.symbols: list[Tensor] = []
        self.arrays: list[Tensor] = []
        self.steps: list[replay.Step] = []

    def recording(self) -> replay.Recording:
        return tuple(self.steps), tuple([(x.ndim, x.dtype) for x in self.arrays])

    def part(self, name: str, given: Any) -> replay.Operand:
        """One of `replay.PARTS`: an array, or what a function returns."""
        if given is None or not name.endswith("_mod"):
            return self._operand(given if given is None else torch.as_tensor(given))
        if not self.symbols:
            for kind in replay.INPUT_KINDS:
                self._symbol(kind)
        arguments = self.symbols[name == "mask_mod" : len(replay.INPUT_KINDS)]
        with self:
            result = given(*arguments)
        return "result", self._operand(result)

    def __torch_function__(
        self, function: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if function.__name__ == "__get__" or not self._has_symbol((*args, *kwargs.values())):
            return function(*args, **kwargs)
        if function is torch.Tensor.where:
            args = (args[1], args[0], *args[2:])
        keywords = tuple([(name, self._operand(value)) for name, value in kwargs.items()])
        return self._record(function.__name__, self._operand(tuple(args)), keywords)

    def _record(self, name: str, arguments: replay.Operand, keywords: Any) -> Tensor:
        self.steps.append((name, arguments, keywords))
        return self._symbol(_checked(_last_kind(self.recording())))

    def _symbol(self, kind: str) -> Tensor:
        """Its shape spells its number in binary, as ones and twos, so any two broadcast."""
        shape = [1 + int(digit) for digit in f"{len(self.symbols):b}"]
        self.symbols.append(torch.empty(shape, dtype=self.dtypes[kind], device="meta"))
        return self.symbols[-1]

    def _has_symbol(self, thing: Any) -> bool:
        if isinstance(thing, (tuple, list)):
            return any([self._has_symbol(item) for item in thing])  # noqa: C419
        _leave_numpy_to_python(thing)
        return isinstance(thing, Tensor) and thing.is_meta

    def _operand(self, thing: Any) -> replay.Operand:
        if isinstance(thing, (tuple, list)):
            return "tuple", tuple([self._operand(item) for item in thing])
        if isinstance(thing, torch.device):
            return "device", None
        if not isinstance(thing, Tensor):
            _leave_numpy_to_python(thing)
            return "constant", specialized(thing)
        if thing.is_meta:
            return "symbol", self._number(thing)
        for number, array in enumerate(self.arrays):
            if array is thing:
                return "array", number
        self.arrays.append(thing)
        return "array", len(self.arrays) - 1

    def _number(self, symbol: Tensor) -> int:
        number = 0
        for size in symbol.shape:
            number = 2 * number + size - 1
        if number < len(self.symbols) and symbol is self.symbols[number]:
            return number
        # Dynamo puts the builtin `abs` in its graph without telling the mode. The shape is left.
        comptime(_require_abs)
        self._record("abs", ("tuple", (("symbol", number),)), ())
        return len(self.symbols) - 1
