"""Recognises functions that would trace as they did before, so that a call can skip the tracing.

A fingerprint covers a function's code and every value that it can reach. Of an array it has only
the rank and dtype, so the trace that is kept must be one in which arrays were opaque. A function
that reaches anything else, or names something that may vary, has no fingerprint.
"""

from __future__ import annotations

import dis
import functools
import types
from typing import Any

from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.closures import global_names
from attnc.frontend.tracing.functions import NAMES

_MAX_DEPTH = 8
_MODULES = ("math", "numpy", "torch", "torch.nn.functional")
_STEADY_NAMES = (NAMES - {"type"}) | {
    *("device", "dtype", "inf", "pi", "finfo", "nn", "functional", "linalg"),
    *kinds.FLOATS,
    *kinds.LIMITS,
}


class Unknown(Exception):
    """There is no fingerprint."""


def fingerprint(thing: Any, arrays: list[Any], depth: int = 0) -> object:
    """The arrays that it meets are appended to `arrays`."""
    kind = type(thing)
    if thing is None or kind in (int, bool, str):
        return kind, thing
    if kind is float:
        return thing.hex()
    if depth < _MAX_DEPTH and kind is tuple:
        return tuple([fingerprint(item, arrays, depth + 1) for item in thing])
    if depth < _MAX_DEPTH and kind is types.FunctionType:
        return _of_function(thing, arrays, depth + 1)
    if kind is types.ModuleType and thing.__name__ in _MODULES:
        return thing
    if hasattr(kind, "__dlpack__") and hasattr(thing, "ndim"):
        number = next((i for i, known in enumerate(arrays) if known is thing), len(arrays))
        arrays[number : number + 1] = [thing]
        return number, thing.ndim, thing.dtype, kind
    raise Unknown


@functools.lru_cache(maxsize=1024)
def _needed_globals(code: types.CodeType) -> frozenset[str] | None:
    """None if it has another name that is not steady, such as an attribute's."""
    named = [x for x in dis.get_instructions(code) if x.opcode in dis.hasname]
    unsteady = [x for x in named if x.argval not in _STEADY_NAMES]
    inner = [_needed_globals(x) for x in code.co_consts if isinstance(x, types.CodeType)]
    if None in inner or any(x.opname != "LOAD_GLOBAL" for x in unsteady):
        return None
    return frozenset(x.argval for x in unsteady).union(*filter(None, inner))


def _of_function(function: types.FunctionType, arrays: list[Any], depth: int) -> object:
    code, scope = function.__code__, function.__globals__
    needed = _needed_globals(code)
    if needed is None or function.__kwdefaults__ or vars(function) or not needed <= scope.keys():
        raise Unknown
    try:
        reached = [cell.cell_contents for cell in function.__closure__ or ()]
    except ValueError:  # A variable that has no value yet.
        raise Unknown from None
    reached += [function.__defaults__, *[scope.get(name) for name in global_names(code)]]
    return code, tuple([fingerprint(item, arrays, depth) for item in reached])
