"""Makes a function on tensors known to autograd, torch.func and the compilers."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

import torch
from torch import Tensor, is_grad_enabled
from torch._C import (
    _are_functorch_transforms_active,
    _is_torch_function_mode_enabled,
    _len_torch_dispatch_stack,
)
from torch._C._functorch import unwrap_if_dead
from torch.autograd import forward_ad
from torch.compiler import is_compiling

from attnc.api import request
from attnc.runtime.libraries import library_of

Kernel = Callable[[Sequence[Tensor], str], list[Tensor]]
# From the arrays, the results, the results' gradients (None is zero), which of the arrays need a
# gradient, and the text: a gradient or None for each array.
Backward = Callable[
    [Sequence[Tensor], Sequence[Tensor], Sequence[Any], Sequence[bool], str], list[Any]
]

_NO_FORWARD_MODE = "attnc has no forward-mode derivative; use reverse mode"
_PLAIN_TYPES = (Tensor, torch.nn.Parameter)


class Seen(enum.Enum):
    """What in torch would record a call."""

    NOTHING, AUTOGRAD, MORE = range(3)


NOTHING, AUTOGRAD, MORE = Seen  # An enum's members take long to look up.


def seen_by(arrays: Iterable[Any]) -> Seen:
    """Only `MORE` needs the dispatcher. With `AUTOGRAD`, all the arrays are plain tensors."""
    return MORE if is_compiling() or is_observed() else _seen_by(arrays, is_grad_enabled())


def is_plain(arrays: Iterable[Any]) -> bool:
    return seen_by(arrays) is NOTHING


def is_observed() -> bool:
    """Whether a mode, a transform or forward-mode differentiation is on."""
    return forward_ad._current_level >= 0 or _is_in_a_mode()


def _is_in_a_mode() -> bool:
    return (
        _len_torch_dispatch_stack()
        or _is_torch_function_mode_enabled()
        or _are_functorch_transforms_active()
    )


def _seen_by(arrays: Iterable[Any], records_grad: bool) -> Seen:
    needs_grad = is_mixed = False
    for array in arrays:
        if type(array) in _PLAIN_TYPES:
            if array.is_meta:
                return MORE
            if records_grad and array.requires_grad:
                needs_grad = True
        elif isinstance(array, Tensor):
            return MORE
        else:
            is_mixed = True
    return NOTHING if not needs_grad else MORE if is_mixed else AUTOGRAD


def as_tensors(named: dict[str, Any]) -> list[Tensor]:
    """An operator takes only tensors, so any other library's array is copied into one."""
    if torch.compiler.is_dynamo_compiling():
        return [x if isinstance(x, Tensor) else torch.as_tensor(x) for x in named.values()]
    tensors: dict[int, Tensor] = {}  # An array that is given twice stays one.
    for name, array in named.items():
        if id(array) not in tensors:
            tensors[id(array)] = _as_tensor(array, name)
    return [tensors[id(array)] for array in named.values()]


def seed_operands(seed: Any, is_needed: bool, device: torch.device) -> list[Tensor]:
    """A number is checked even if it is not needed. Dynamo cannot ask one for an attribute."""
    if isinstance(seed, Tensor) or (not isinstance(seed, int) and hasattr(seed, "__dlpack__")):
        return as_tensors({"seed": seed}) if is_needed else []
    word = request.seed_word(seed)
    return [torch.full((), word, dtype=torch.int64, device=device)] if is_needed else []


def _as_tensor(array: Any, name: str) -> Tensor:
    library = library_of(array, name)
    outline = library.outline(array, name)  # It refuses what no kernel could read.
    if isinstance(array, Tensor):
        return array
    if outline.is_on_gpu:
        return torch.from_dlpack(array).clone()
    words = library.view(array, name).as_numpy().copy().view(f"i{outline.dtype.itemsize}")
    return torch.from_numpy(words).view(getattr(torch, outline.dtype.name))


def gradient_results(
    names: Sequence[str], arrays: Sequence[Tensor], wanted: Sequence[str]
) -> list[Tensor]:
    """Empty tensors like the wanted ones of the first arrays, which have these names."""
    return [x.new_empty(x.shape) for x in (arrays[names.index(name)] for name in wanted)]


def refuse_second_derivative(*_: Any) -> NoReturn:
    raise NotImplementedError("attnc has no second derivative of attention")


def _is_differentiated_by_torch_func(arrays: list[Tensor]) -> bool:
    """Dynamo knows that a transform's input requires grad only once something is made from it."""
    is_transformed = torch._C._are_functorch_transforms_active()
    return is_transformed and True in [x.view_as(x).requires_grad for x in arrays]


def refuse_forward_mode(*_: Any) -> NoReturn:
    raise NotImplementedError(_NO_FORWARD_MODE)


class Operator:
    """`torch.ops.attnc.<name>`: tensors and a text in, new tensors out.

    The text holds all the rest of the call, so a graph means the same in another process.
    `results` gives empty tensors like the kernel's, and must work on symbolic sizes.
    """

    def __init__(self, name: str, kernel: Kernel, results: Kernel, backward: Backward) -> None:
        self.kernel, self.backward = kernel, backward
        schema = "(Tensor[] arrays, str call) -> Tensor[]"
        defined = torch.library.custom_op(f"attnc::{name}", kernel, mutates_args=(), schema=schema)
        self.op = getattr(torch.ops.attnc, name).default
        defined.register_fake(results)
        defined.register_autograd(
            lambda ctx, grads: (self._gradients(ctx, grads, ctx.needs_input_grad[0]), None),
            setup_context=lambda ctx, inputs, output: _save(ctx, inputs[0], inputs[1], output),
        )
        defined.register_vmap(functools.partial(_map_in_a_loop, self.op))
        self.function = self._autograd_function(name)
        self.eagerly = self._eager_function(name)

    def __call__(self, arrays: list[Tensor], call: str) -> Sequence[Tensor]:
        if torch.compiler.is_compiling():
            if forward_ad._current_level >= 0:
                reason = _NO_FORWARD_MODE
            elif _is_differentiated_by_torch_func(arrays):
                reason = "torch.func cannot differentiate attnc inside one graph; use autograd"
            else:
                return self.op(arrays, call)
            torch._dynamo.graph_break(msg=reason)
        elif (seen := seen_by(arrays)) is not MORE:
            arrays = list(map(unwrap_if_dead, arrays))
            return self.eagerly(call, *arrays) if seen is AUTOGRAD else self.kernel(arrays, call)
        return self.function.apply(call, *arrays)

    def _gradients(self, ctx: Any, grads: Sequence[Any], needed: Sequence[bool]) -> list[Any]:
        saved, count = ctx.saved_tensors, len(needed)
        if all(grad is None for grad in grads):
            return [None] * count
        return self.backward(saved[:count], saved[count:], grads, needed, ctx.call)

    def _autograd_function(self, name: str) -> Any:
        """An operator's own autograd is slower, fails under torch.func and drops tangents."""

        def forward(call: str, *arrays: Tensor) -> tuple[Tensor, ...]:
            is_seen = is_compiling() or _is_in_a_mode() or _seen_by(arrays, False) is MORE
            return tuple((self.op if is_seen else self.kernel)(list(arrays), call))

        def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Sequence[Tensor]) -> None:
            _save(ctx, inputs[1:], inputs[0], output)

        members = {
            "forward": staticmethod(forward),
            "setup_context": staticmethod(setup_context),
            "jvp": staticmethod(refuse_forward_mode),
            "generate_vmap_rule": True,
        }
        return self._subclass(name, members)

    def _eager_function(self, name: str) -> Callable[..., Any]:
        """It takes the text, then arrays that are seen by `AUTOGRAD`."""

        def forward(ctx: Any, call: str, *arrays: Tensor) -> tuple[Tensor, ...]:
            results = self.kernel(arrays, call)
            _save(ctx, arrays, call, results)
            return tuple(results)

        return bare_apply(self._subclass(name, {"forward": staticmethod(forward)}))

    def _subclass(self, name: str, members: dict[str, Any]) -> Any:
        def backward(ctx: Any, *grads: Any) -> tuple[Any, ...]:
            return None, *self._gradients(ctx, grads, ctx.needs_input_grad[1:])

        members["backward"] = staticmethod(backward)
        return type(f"Attnc{name.title().replace('_', '')}", (torch.autograd.Function,), members)


def bare_apply(function: type) -> Callable[..., Any]:
    """For when only autograd looks on. `Function.apply` takes longer than a small kernel to bind
    its arguments and to look for transforms, so this is the method beneath it."""
    return super(torch.autograd.Function, function).apply


def _save(ctx: Any, arrays: Sequence[Tensor], call: str, results: Sequence[Tensor]) -> None:
    ctx.call = call
    ctx.set_materialize_grads(False)
    ctx.save_for_backward(*arrays, *results)


def _map_in_a_loop(
    op: Kernel, info: Any, dims: Any, arrays: list[Tensor], call: str
) -> tuple[list[Tensor], list[int]]:
    """Folding the mapped dim into the batch would change `b`, and mix the captures' gradients."""
    pairs = list(zip(arrays, dims[0], strict=True))
    slices = [
        op([x if dim is None else x.select(dim, i) for x, dim in pairs], call)
        for i in range(info.batch_size)
    ]
    if not slices:
        raise ValueError("attnc cannot be mapped over a dim of size 0")
    return [torch.stack(parts) for parts in zip(*slices, strict=True)], [0] * len(slices[0])
