"""Writes down what score and mask functions do, while torch.compile traces a call.

Dynamo interprets Python itself, and cannot run attnc's tracer. So the user's functions are first
run, in Dynamo, on symbols: tensors with no values, whose uses a torch function mode writes down as
plain data. That recording is then replayed into the tracer, outside Dynamo, as a constant of the
graph. Dynamo guards whatever the functions read, and the tensors that they capture stay values of
its graph. Nothing in the graph uses the symbols, so a compiler drops them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor

from attnc.frontend import operands
from attnc.frontend.tracing import calls, protocols, torch_modes
from attnc.frontend.tracing.indexing import MAX_ROW
from attnc.torch import compile_time, replay
from attnc.torch.compile_time import checked, is_symbolic, specialized

# What a symbol can answer as the tensor that it is.
_METADATA = ("__get__", "__len__", "size", "dim", "numel", "is_floating_point")
_last_outline = compile_time.constant(replay.last_outline)


def part(name: str, given: Any, arrays: Arrays) -> replay.Operand:
    """The recording of one field of a `Recipe`."""
    if name == "window":
        return "tuple", tuple([arrays.plain(side) for side in given])
    if given is None or name in ("causal", "softcap"):
        return arrays.plain(given)
    if not name.endswith("_mod"):
        return "array", arrays.number(torch.as_tensor(given))
    return "function", compile_time.without_effects(_record, _Recorder(name, arrays), given)


def _record(recorder: _Recorder, function: Any) -> replay.Body:
    wide = torch.promote_types(recorder.arrays.query.dtype, torch.float32)
    dtypes = (wide, *[torch.int64] * 4)[-recorder.inputs :]
    arguments = [recorder.symbol(i, dtype, ()) for i, dtype in enumerate(dtypes)]
    with recorder:
        result = function(*arguments)
    recorder.catch_up()
    return tuple(recorder.steps), recorder.operand(result)


class Arrays:
    """The tensors that a call's functions meet, and the numbers that Dynamo made symbolic."""

    def __init__(self, named: Mapping[str, Any]) -> None:
        self.query = named["query"]
        self.given = [x for x in named.values() if isinstance(x, Tensor)]
        self.captured: list[Tensor] = []
        self.later: dict[str, Any] = {}
        # Only rows need any sizes, and the graph then depends on the short ones.
        self.shows_sizes = False

    def number(self, tensor: Tensor) -> int:
        for number, array in enumerate(self.captured):
            if array is tensor:
                return number
        self.captured.append(tensor)
        return len(self.captured) - 1

    def plain(self, thing: Any, may_vary: bool = True) -> replay.Operand:
        if not may_vary or not is_symbolic(thing):
            return "constant", specialized(thing)
        name = operands.captured_number(len(self.later), isinstance(thing, float))
        self.later[name] = thing
        return "later", name

    def outlines(self) -> replay.Arrays:
        shapes = [tuple([self._shown(size) for size in x.shape]) for x in self.captured]
        return self.query.dtype, tuple(zip(shapes, [x.dtype for x in self.captured], strict=True))

    def _shown(self, size: Any) -> int:
        return specialized(size) if self.shows_sizes and size <= MAX_ROW else replay.UNKNOWN_SIZE


class _Recorder(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Writes down what one function does."""

    def __init__(self, name: str, arrays: Arrays) -> None:
        super().__init__()
        self.name, self.arrays, self.inputs = name, arrays, 5 if name == "score_mod" else 4
        self.had_gradients, self.autocast = torch.is_grad_enabled(), torch_modes.autocast_of(torch)
        self.steps: list[replay.Step] = []

    def __torch_function__(
        self, function: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs, name = kwargs or {}, protocols.torch_name(function, torch)
        if name in _METADATA:
            return function(*args, **kwargs)
        self.catch_up()
        if name in protocols.CASTS_TO_OTHER and len(args) == 2 and not self._has_symbol(args[0]):
            name, function = "to", Tensor.to
            args = (args[0], args[1].dtype) if self._has_symbol(args[1]) else args
        if not self._has_symbol((*args, *kwargs.values())):
            if torch_modes.is_write(_method_name(name), kwargs):
                compile_time.refuse(self.name, calls.WRITE)
            return function(*args, **kwargs)
        if name in ("unbind", "__iter__") and args[0].ndim == 1:  # A step makes one symbol.
            items = tuple([self._step("getitem", (args[0], i), {}) for i in range(len(args[0]))])
            return items if name == "unbind" else iter(items)
        return self._step(name, args, kwargs)

    def _step(self, name: str, args: Any, kwargs: dict[str, Any]) -> Tensor:
        autocast = torch_modes.autocast_of(torch)
        if autocast and autocast != self.autocast:
            compile_time.refuse(self.name, torch_modes.AUTOCAST)
        arrays, stops_gradients = self.arrays, self.had_gradients and not torch.is_grad_enabled()
        # The graph depends on sizes, and then on numbers, only if the step cannot do without them.
        for shows_sizes, may_vary in ((arrays.shows_sizes, True), (True, True), (True, False)):
            arrays.shows_sizes = shows_sizes
            keywords = tuple([(key, self.operand(x, may_vary)) for key, x in kwargs.items()])
            step = (name, self.operand(tuple(args), may_vary), keywords, stops_gradients)
            outcome = _last_outline(arrays.outlines(), self.inputs, (*self.steps, step))
            if outcome[0] is None:
                break
        self.steps.append(step)
        dtype, sizes, array = checked(outcome, self.name)
        shape = sizes if array is None else [arrays.captured[array].shape[axis] for axis in sizes]
        return self.symbol(self.inputs + len(self.steps) - 1, dtype, shape)

    def symbol(self, number: int, dtype: Any, shape: Any) -> Tensor:
        """A float requires grad if anything does, or Dynamo would drop an `autograd.Function`."""
        found = torch.empty((), dtype=dtype, device=self.arrays.query.device)
        learned = [x for x in (*self.arrays.given, *self.arrays.captured) if x.requires_grad]
        if learned and dtype.is_floating_point:
            found = learned[0][None][:0].sum().to(found)
        found = found.expand(shape)
        compile_time.mark(found, number)
        return found

    def _has_symbol(self, thing: Any) -> bool:
        if isinstance(thing, (tuple, list)):
            return any([self._has_symbol(item) for item in thing])  # noqa: C419
        if isinstance(thing, slice):
            return self._has_symbol((thing.start, thing.stop, thing.step))
        self._leave_numpy_to_python(thing)
        return isinstance(thing, Tensor) and compile_time.symbol_number(thing) is not None

    def _leave_numpy_to_python(self, thing: Any) -> None:
        if isinstance(thing, np.ndarray):
            compile_time.refuse(self.name, compile_time.NOT_NUMPY)

    def operand(self, thing: Any, may_vary: bool = False) -> replay.Operand:
        if isinstance(thing, (tuple, list)):
            return "tuple", tuple([self.operand(item, may_vary) for item in thing])
        if isinstance(thing, slice):
            return "slice", self.operand((thing.start, thing.stop, thing.step))[1]
        if not isinstance(thing, Tensor):
            self._leave_numpy_to_python(thing)
            return self.arrays.plain(thing, may_vary)
        number = compile_time.symbol_number(thing)
        return ("array", self.arrays.number(thing)) if number is None else ("symbol", number)

    def catch_up(self) -> None:
        """Write down what was done to symbols behind the mode's back."""
        for name, source, others, stops_gradients in compile_time.unseen_steps(self.name):
            operands = (("symbol", source), *[self.operand(x) for x in others])
            self.steps.append((name, ("tuple", operands), (), stops_gradients))


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator]
def _method_name(name: str) -> str:
    return replay.method_name(name)
