"""Makes a function on tensors known to autograd, torch.func and the compilers."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

import torch
from torch import Tensor, is_grad_enabled
from torch.compiler import is_compiling
from torch.utils.flop_counter import register_flop_formula

from attnc.runtime.libraries import torch_internals
from attnc.runtime.libraries.for_torch import PLAIN_TYPES
from attnc.runtime.libraries.torch_internals import (
    count_dispatch_modes,
    is_in_forward_mode,
    is_in_func_transform,
    is_in_function_mode,
    unwrap_if_dead,
)

# Each takes the tensors, and then the description of the rest of the call.
Kernel = Callable[[Sequence[Tensor], Any], list[Tensor]]
Flops = Callable[[Sequence[Tensor], Any], int]
# From the tensors, the results, the results' gradients (None is zero), which of the tensors need a
# gradient, and the description: a gradient or None for each tensor.
Backward = Callable[
    [Sequence[Tensor], Sequence[Tensor], Sequence[Any], Sequence[bool], Any], list[Any]
]
# From the tensors, the results, the tensors' tangents (None is zero) and the description: a tangent
# or None for each result that has a derivative.
Tangents = Callable[[Sequence[Tensor], Sequence[Tensor], Sequence[Any], Any], list[Any]]


class Route(enum.Enum):
    """How a call reaches its kernel, by what in torch would record it."""

    DIRECT, AUTOGRAD, OPERATOR = range(3)


DIRECT, AUTOGRAD, OPERATOR = Route  # An enum's members take long to look up.


def route_for(arrays: Iterable[Any]) -> Route:
    """Only `OPERATOR` needs torch's dispatcher. With `AUTOGRAD`, all arrays are plain tensors."""
    return OPERATOR if is_compiling() or is_observed() else _route_for(arrays, is_grad_enabled())


def is_observed() -> bool:
    """Whether a mode, a transform or forward-mode differentiation is on."""
    return is_in_forward_mode() or _is_in_a_mode()


def _is_in_a_mode() -> bool:
    return count_dispatch_modes() or is_in_function_mode() or is_in_func_transform()


def _route_for(arrays: Iterable[Any], records_grad: bool) -> Route:
    needs_grad = is_mixed = False
    for array in arrays:
        if type(array) in PLAIN_TYPES:
            if array.is_meta:
                return OPERATOR
            if records_grad and array.requires_grad:
                needs_grad = True
        elif isinstance(array, Tensor):
            return OPERATOR
        else:
            is_mixed = True
    return DIRECT if not needs_grad else OPERATOR if is_mixed else AUTOGRAD


def refuse_second_derivative(*_: Any) -> NoReturn:
    raise NotImplementedError("attnc has no second derivative of attention")


def refuse_forward_mode(*_: Any) -> NoReturn:
    raise NotImplementedError(
        "attnc has a forward-mode derivative only of attention on one device; use reverse mode"
    )


def _is_differentiated_by_torch_func(tensors: list[Tensor]) -> bool:
    """Dynamo knows that a transform's input requires grad only once something is made from it."""
    return is_in_func_transform() and True in [x.view_as(x).requires_grad for x in tensors]


class Operator:
    """`torch.ops.attnc.<name>`: tensors and a text in, new tensors out.

    The text is `str()` of a description of all the rest of the call, which `parse` gives back. So
    a graph means the same in another process. `results` gives empty tensors like the kernel's, and
    must work on symbolic sizes. If only the first few have derivatives, `differentiable` says so.
    """

    def __init__(
        self,
        name: str,
        parse: Callable[[str], Any],
        kernel: Kernel,
        results: Kernel,
        backward: Backward,
        flops: Flops | None = None,
        tangents: Tangents = refuse_forward_mode,
        differentiable: int | None = None,
    ) -> None:
        self._tangents, self._differentiable = tangents, differentiable
        self._parse, self._kernel, self._backward = parse, kernel, backward
        self._op = self._define(name, results, flops)
        # A CUDA graph would keep for ever what a host tensor held when it was captured.
        self._op_with_host_tensors = self._define(
            f"{name}_with_host_tensors", results, flops, torch.Tag.cudagraph_unsafe
        )
        self._function, self._record = self._autograd_function(name), self._eager_function(name)

    def __call__(
        self, tensors: list[Tensor], call: Any, route: Route | None = None
    ) -> Sequence[Any]:
        """`call` is the description or its text. `route` is `route_for`'s answer, if known."""
        if route is not AUTOGRAD and is_compiling():
            if is_in_forward_mode():
                reason = "attnc has no forward-mode derivative inside a compiled graph"
            elif _is_differentiated_by_torch_func(tensors):
                reason = "torch.func cannot differentiate attnc inside one graph; use autograd"
            else:
                return self._through_torch(tensors, call)
            torch_internals.graph_break(reason)
        call = self._parse(call) if isinstance(call, str) else call
        route = route or route_for(tensors)
        if route is OPERATOR:
            return self._function.apply(str(call), *tensors)
        tensors = list(map(unwrap_if_dead, tensors))
        if route is DIRECT:
            return self._kernel(tensors, call)
        with torch.no_grad():
            results = self._kernel(tensors, call)
        return self.record(tensors, call, results)

    def record(
        self, tensors: Sequence[Tensor], call: Any, results: list[Tensor], shown: int | None = None
    ) -> Sequence[Tensor]:
        """Tell autograd of the kernel's results, for tensors whose route is `AUTOGRAD`.

        It gives the first `shown` of them. Any others are only saved for the backward pass.
        """
        return self._record((call, results, shown), *tensors)

    def _save(
        self, ctx: Any, tensors: Sequence[Tensor], call: Any, results: Sequence[Tensor]
    ) -> None:
        """A tensor made in inference mode has no version to check, so a copy is saved."""
        ctx.call = call
        ctx.set_materialize_grads(False)
        if any(map(Tensor.is_inference, tensors)):
            tensors = [_copy(x) if x.is_inference() else x for x in tensors]
        ctx.save_for_backward(*tensors, *results)
        if self._differentiable and len(results) > self._differentiable:
            ctx.mark_non_differentiable(*results[self._differentiable :])

    def _through_torch(self, tensors: list[Tensor], call: Any) -> Sequence[Tensor]:
        is_mixed = tensors[0].is_cuda and False in [x.is_cuda for x in tensors]
        return (self._op_with_host_tensors if is_mixed else self._op)(tensors, str(call))

    def _define(self, name: str, results: Kernel, flops: Flops | None, *tags: Any) -> Any:
        def parsing(function: Callable[..., Any]) -> Callable[..., Any]:
            return lambda arrays, call, **_: function(arrays, self._parse(call))

        schema = "(Tensor[] arrays, str call) -> Tensor[]"
        defined = torch.library.custom_op(
            f"attnc::{name}", parsing(self._kernel), mutates_args=(), schema=schema, tags=tags
        )
        op = getattr(torch.ops.attnc, name)
        defined.register_fake(parsing(results))
        defined.register_autograd(
            lambda ctx, grads: (self._gradients(ctx, grads, ctx.needs_input_grad[0]), None),
            setup_context=lambda ctx, inputs, output: self._save(
                ctx, inputs[0], self._parse(inputs[1]), output
            ),
        )
        defined.register_vmap(functools.partial(_map_in_a_loop, op.default))
        if flops is not None:
            _count_flops(defined, op, parsing(flops))
        return op.default

    def _gradients(self, ctx: Any, grads: Sequence[Any], needed: Sequence[bool]) -> list[Any]:
        saved, count = ctx.saved_tensors, len(needed)
        if all(grad is None for grad in grads):
            return [None] * count
        return self._backward(saved[:count], saved[count:], grads, *self._wanted(ctx, needed))

    def _wanted(self, ctx: Any, needed: Sequence[bool]) -> tuple[Sequence[bool], Any]:
        """Which gradients the backward pass computes, and the description that it gets."""
        return needed, ctx.call

    def _autograd_function(self, name: str) -> Any:
        """An operator's own autograd is slower, fails under torch.func and drops tangents."""

        def forward(text: str, *tensors: Tensor) -> tuple[Tensor, ...]:
            if is_compiling() or _is_in_a_mode() or _route_for(tensors, False) is OPERATOR:
                return tuple(self._through_torch(list(tensors), text))
            return tuple(self._kernel(tensors, self._parse(text)))

        def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Sequence[Tensor]) -> None:
            self._save(ctx, inputs[1:], self._parse(inputs[0]), output)
            ctx.save_for_forward(*inputs[1:], *output)

        def jvp(ctx: Any, _: None, *tangents: Any) -> tuple[Any, ...]:
            saved, count = ctx.saved_tensors, len(tangents)
            found = self._tangents(saved[:count], saved[count:], tangents, ctx.call)
            return *found, *[None] * (len(saved) - count - len(found))

        members = {
            "forward": staticmethod(forward),
            "setup_context": staticmethod(setup_context),
            "jvp": staticmethod(jvp),
            "generate_vmap_rule": True,
        }
        return self._subclass(name, members)

    def _eager_function(self, name: str) -> Callable[..., Any]:
        """It takes the rest of `record`'s arguments as one tuple, and then the tensors.

        `Function.apply` takes longer than a small kernel to bind its arguments and to look for
        transforms, so this is the method beneath it.
        """

        def forward(ctx: Any, made: Any, *tensors: Tensor) -> tuple[Tensor, ...]:
            call, results, shown = made
            self._save(ctx, tensors, call, results)
            return tuple(results[:shown])

        function = self._subclass(name, {"forward": staticmethod(forward)})
        return super(torch.autograd.Function, function).apply  # type: ignore[misc]

    def _subclass(self, name: str, members: dict[str, Any]) -> Any:
        def backward(ctx: Any, *grads: Any) -> tuple[Any, ...]:
            return None, *self._gradients(ctx, grads, ctx.needs_input_grad[1:])

        members["backward"] = staticmethod(backward)
        return type(f"Attnc{name.title().replace('_', '')}", (torch.autograd.Function,), members)


def _count_flops(defined: Any, op: Any, formula: Callable[..., int]) -> None:
    """A counter copies the formulas when it is made, which can be before attnc's first call."""

    def dispatch(mode: Any, *call: Any) -> Any:
        mode.counter.flop_registry.setdefault(op, formula)
        return mode.__torch_dispatch__(*call)

    register_flop_formula(op, get_raw=True)(formula)
    defined.register_torch_dispatch(torch_internals.flop_counting_mode(), dispatch)


def _copy(tensor: Tensor) -> Tensor:
    """An axis that is broadcast stays so."""
    distinct = tuple(slice(None if stride else 1) for stride in tensor.stride())
    return tensor[distinct].clone().expand(tensor.shape)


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
