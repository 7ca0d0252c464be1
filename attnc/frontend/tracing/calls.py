"""Carries out one call on traced values, by the name of the function or the operator."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from attnc.frontend.tracing import casts, functions, indexing, kinds
from attnc.frontend.tracing.functions import CONVERSIONS, ELEMENTWISE, OF_ROWS, OPERATORS
from attnc.frontend.tracing.indexing import lift
from attnc.frontend.tracing.kinds import BOOL, FLOAT32, FLOAT64, FLOATS
from attnc.frontend.tracing.value import (
    Function,
    Row,
    Symbol,
    Traced,
    Tracer,
    Untraceable,
    first_symbol,
)

Keywords = Mapping[str, Any]
# What the special methods call, and in which manner.
SPECIAL = {
    **{f"__{name}__": to for name, to in (OPERATORS | functions.UNREFLECTED).items()},
    **{f"__i{name}__": f"{to}_" for name, to in OPERATORS.items()},
    "__div__": "div",
    "__idiv__": "div_",
}
REFLECTED = {f"__r{name}__": to for name, to in (OPERATORS | {"div": "div"}).items()}
WHERE_METHOD = "Tensor.where"  # Its operands have another order than the function's.


WRITE = (
    "a function cannot write to an array, or to a part of one. In place of `a[i] = x` or `a += x`, "
    "make a new value, as in `a = a + x`"
)


def refuse_write(*_: Any) -> NoReturn:
    raise Untraceable(WRITE)


def call(name: str, arguments: Sequence[Any], keywords: Keywords, numpy: bool = False) -> Any:
    """`name` is that of a function of `numpy`'s or else of torch's, or of a method."""
    origin = first_symbol(arguments)
    origin = first_symbol(list(keywords.values())) if origin is None else origin
    if origin is None:
        raise Untraceable(f"the function '{name}' is not supported on traced values")
    if name in REFLECTED:
        name, arguments = REFLECTED[name], arguments[::-1]
    name = SPECIAL.get(name) or name.removeprefix("special_").removeprefix("linalg_")
    keywords = dict(keywords)
    if keywords.pop("out", None) is not None:
        raise Untraceable("`out` is not supported on traced values; use the function's result")
    if name == "__setitem__":
        refuse_write()
    if name == "__getitem__":
        return indexing.index(origin.tracer, *arguments)
    if name in functions.ACTIVATIONS and arguments and type(arguments[-1]) is bool:
        *arguments, keywords["inplace"] = arguments
    if keywords.pop("inplace", False) or (name[-1] == "_" and name[:-1] in functions.NAMES):
        result = call(name.removesuffix("_"), arguments, keywords)
        return _assign(arguments[0], result, name)
    if name == WHERE_METHOD:
        keywords.update(zip(("input", "condition", "other"), arguments, strict=False))
        name, arguments = "where", ()
    try:
        return _apply(origin.tracer, name, arguments, keywords, numpy)
    except TypeError as failure:  # The arguments do not fit one of attnc's own functions.
        raise Untraceable(re.sub(r"^\S+\(\)", f"'{name}'", str(failure))) from failure


def _apply(tracer: Tracer, name: str, given: Sequence[Any], named: Keywords, numpy: bool) -> Any:
    if name in CONVERSIONS:  # Any other array gives only its dtype, unless it is the value to fill.
        fills = name in ("full_like", "new_tensor", "new_full")
        arguments = [lift(tracer, x) if fills or not i else x for i, x in enumerate(given)]
        keywords = {key: lift(tracer, x) if fills else x for key, x in named.items()}
        function = CONVERSIONS[name]
        if fills:
            return _each(function, arguments, keywords)
        return _each(lambda x: function(x, *arguments[1:], **keywords), arguments[:1], {})
    arguments = [lift(tracer, x) for x in given]
    keywords = {key: lift(tracer, x) for key, x in named.items()}
    if name in ("max", "min") and not numpy and _has_other(arguments, keywords):
        name = f"{name}imum"
    if name in functions.INDEXING:
        return functions.INDEXING[name](*arguments, **keywords)
    if name in OF_ROWS:
        result = OF_ROWS[name](*arguments, **keywords)
    elif name in ELEMENTWISE and (numpy or name != "equal"):
        own = functions.ONLY_IN_NUMPY.get(name) if numpy else None
        result = _each(own or ELEMENTWISE[name], arguments, keywords)
    else:
        raise Untraceable(f"the function '{name}' is not supported on traced values")
    operands = [*arguments, *keywords.values()]
    if type(result) is Row:
        return Row([_finished(operands, x) for x in result.items])
    return _finished(operands, result)


def _has_other(arguments: Sequence[Any], keywords: Keywords) -> bool:
    """torch's `max` of two tensors is their maximum."""
    return "other" in keywords or any(isinstance(x, Symbol) for x in arguments[1:])


def _each(function: Function, arguments: Sequence[Any], keywords: Keywords) -> Any:
    """On each element of the rows among the operands, or once if there are none."""
    lengths = {len(x.items) for x in (*arguments, *keywords.values()) if issubclass(type(x), Row)}
    if not lengths:
        return function(*arguments, **keywords)
    if len(lengths - {1}) > 1:
        raise Untraceable(f"rows of {sorted(lengths)} elements do not broadcast together")

    def element(i: int) -> Any:
        def own(x: Any) -> Any:
            return x.items[i % len(x.items)] if issubclass(type(x), Row) else x

        return function(*map(own, arguments), **{key: own(x) for key, x in keywords.items()})

    return Row([element(i) for i in range(max(lengths))])


def _finished(operands: Sequence[Any], result: Traced) -> Traced:
    """A new symbol for a result, with the dtype that torch would give it."""
    result = casts.fresh(result)
    if result.kind == FLOAT64 and result.tracer.scores.are_torch:
        symbols = (x.items[0] if issubclass(type(x), Row) else x for x in operands)
        floats = [x.torch_kind for x in symbols if type(x) is Traced and x.kind in FLOATS]
        result.torch_kind = functools.reduce(kinds.promote, floats or [FLOAT32])
    return result


def _assign(target: Any, result: Any, name: str) -> Any:
    """The end of an operation in place."""
    if type(target) not in (Traced, Row):
        refuse_write()
    if target.shape != result.shape:
        raise Untraceable(f"'{name}' cannot put a result of shape {result.shape} in {target.shape}")
    pairs = zip(target.items, result.items, strict=True) if target.ndim else [(target, result)]
    for old, new in pairs:
        if (old.kind == BOOL and new.kind != BOOL) or (new.kind in FLOATS) > (old.kind in FLOATS):
            raise Untraceable(
                f"in place, {new.kind} does not go into {old.kind}; write x = x + y, not x += y"
            )
        is_constant = old.tracer.steps[old.number].name == "detach" or name == "detach_"
        if old.kind in FLOATS and old.tracer.stops_gradients() and not is_constant:
            raise Untraceable(
                "under torch.no_grad, a value from outside cannot be changed in place"
            )
        old.assign(new)
    return target
