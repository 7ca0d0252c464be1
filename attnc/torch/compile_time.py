"""What attnc asks of Dynamo while that traces a call. All of Dynamo's private names are here."""

from __future__ import annotations

import io
import itertools
import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch._dynamo.comptime import comptime
from torch._dynamo.exc import Unsupported
from torch._dynamo.utils import _disable_side_effect_safety_checks_for_current_subtracer
from torch.fx.experimental.symbolic_shapes import guard_scalar, has_static_value

from attnc.frontend.tracing.variants import is_library_file

# `without_effects(function, *arguments)`: for a function that leaves all as it found it. Inside a
# checkpoint or a `torch.cond`, Dynamo would refuse even to enter a torch function mode.
without_effects = _disable_side_effect_safety_checks_for_current_subtracer

NOT_NUMPY = "in one graph it must use torch's functions and tensors, not NumPy's"
_SYMBOL = "attnc_symbol"  # In the `meta` of a node of Dynamo's graph.
_FRAME = re.compile(r'File "(.*)", line (\d+), in .*(?:\n {4}(.*))?')
_OWN_FOLDER = str(Path(__file__).parent.parent) + os.sep
_UNSEEN = {
    **{name: name for name in ("abs", "__abs__", "getitem", "sigmoid", "tanh", "relu_")},
    "_get_data_attr": "detach",
}
_answer = threading.local()  # A `comptime` function returns nothing, so it leaves its answer here.


class _Refusal(Unsupported, TypeError):  # type: ignore[misc]
    """To Dynamo it is a graph break, and with `fullgraph` it reaches the user."""


class _BadValue(Unsupported, ValueError):  # type: ignore[misc]
    """As `_Refusal`."""


def is_symbolic(thing: Any) -> bool:
    """Whether it is a Python number that Dynamo made a value of the graph, since it has changed."""
    is_number = isinstance(thing, (int, float)) and not isinstance(thing, bool)
    return is_number and not has_static_value(thing)


def specialized(thing: Any) -> Any:
    """With a guard on each number that Dynamo made symbolic, which makes it a constant."""
    if isinstance(thing, tuple):
        return tuple([specialized(item) for item in thing])
    return guard_scalar(thing) if isinstance(thing, (int, float)) else thing


def constant(function: Callable[..., Any]) -> Callable[..., tuple[Any, Any]]:
    """Dynamo runs it as plain Python. It gives `(failure, result)`, for `checked`."""

    def attempt(*arguments: Any) -> tuple[Any, Any]:
        try:
            return None, function(*arguments)
        except (TypeError, ValueError) as failure:
            reason = failure.__cause__  # The line that the tracer names is not the user's.
            return (
                isinstance(failure, TypeError),
                reason is not None,
                str(reason or failure),
            ), None

    attempt.__name__ = f"attnc_{function.__name__}"
    return torch.compiler.assume_constant_result(attempt)


def checked(outcome: tuple[Any, Any], subject: str = "a score_mod or mask_mod") -> Any:
    failure, result = outcome
    if failure is not None:
        is_type_error, is_about_function, reason = failure
        _fail(is_type_error, subject if is_about_function else None, reason)
    return result


def refuse(subject: str, reason: str) -> None:
    """Leave the call to eager mode, or if there must be one graph raise a TypeError."""
    _fail(True, subject, reason)


def _fail(is_type_error: bool, subject: str | None, reason: str) -> None:
    comptime(_raise)


def _raise(context: Any) -> None:
    names = ("is_type_error", "subject", "reason")
    is_type_error, subject, message = (context.get_local(x).as_python_constant() for x in names)
    if subject is not None:
        context.print_bt(file=(stack := io.StringIO()))
        message = _with_line(subject, message, stack.getvalue())
    raise (_Refusal if is_type_error else _BadValue)(message)


def _with_line(subject: str, reason: str, stack: str) -> str:
    frames = _FRAME.findall(stack) or [("an unknown place", "", "")]
    file, number, line = ([x for x in frames if not _is_library(x[0])] or frames)[-1]
    return f"{subject} cannot be traced at {file}:{number}: {reason}\n    {line}"


def _is_library(file: str) -> bool:
    return file.startswith(_OWN_FOLDER) or is_library_file(file)


def mark(tensor: Tensor, number: int) -> None:
    """Make a tensor the symbol of this number."""
    comptime(_mark)


def _mark(context: Any) -> None:
    number = context.get_local("number").as_python_constant()
    context.get_local("tensor").as_proxy().node.meta[_SYMBOL] = number


def symbol_number(tensor: Tensor) -> int | None:
    comptime(_find_number)
    return _last_answer()


def _find_number(context: Any) -> None:
    _answer.value = context.get_local("tensor").as_proxy().node.meta.get(_SYMBOL)


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator]
def _last_answer() -> Any:
    return _answer.value


def unseen_steps(subject: str) -> tuple[tuple[str, int, tuple[Any, ...], bool], ...]:
    """What Dynamo has done to symbols, since the last was made, without telling a mode.

    Such are `abs`, `.data` and the unpacking of a row. Each is a name, a symbol, the other
    arguments, and whether it passes no gradient. Their results become the next symbols.
    """
    comptime(_find_unseen)
    return _last_answer()


def _find_unseen(context: Any) -> None:
    backwards, found = iter(reversed(context.graph().nodes)), []
    recent = list(itertools.takewhile(lambda x: _SYMBOL not in x.meta, backwards))
    for node in reversed(recent):
        value = node.meta.get("example_value")
        is_size = isinstance(value, torch.Size | torch.SymInt)
        if is_size or not any(_SYMBOL in x.meta for x in node.all_input_nodes):
            continue
        name = getattr(node.target, "__name__", str(node.target))
        if name not in _UNSEEN or node.kwargs or node.all_input_nodes != list(node.args[:1]):
            subject = context.get_local("subject").as_python_constant()
            reason = f"the function '{name}' is not supported on traced values"
            reason = NOT_NUMPY if name.startswith("wrapped_") else reason  # As Dynamo names them.
            raise _Refusal(_with_line(subject, reason, node.stack_trace or ""))
        source, *others = node.args
        stops = source.meta["example_value"].requires_grad and not value.requires_grad
        found.append((_UNSEEN[name], source.meta[_SYMBOL], tuple(others), stops))
        node.meta[_SYMBOL] = recent[-1].prev.meta[_SYMBOL] + len(found)
    _answer.value = tuple(found)
