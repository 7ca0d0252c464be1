"""Compiles and runs an edited module. The tests call this in a process that can crash or hang."""

import re

import numpy as np
from support import F32, F64
from tile_interpreter import DTYPES, Interpreter

import attnc
from attnc.codegen.gpu import ptx
from attnc.passes import pipeline
from attnc.passes.schedule.check_schedule import CheckSchedule

MARGIN = 16  # Around each array, along its last two axes.
CANARY = 3


def refusal(step):
    """None if it runs, or else its error, which must have a place."""
    try:
        step()
    except attnc.CompileError as failure:
        assert failure.line, f"no location: {failure}"
        return failure.message
    return None


def lower(text, chip):
    """Returns why the module is refused, if it is. Otherwise its schedule must have no race."""

    def step():
        module = attnc.lower(text, chip, "schedule")
        lowered = attnc.lower(module, chip, "gpu")
        return module, lowered

    modules = []
    message = refusal(lambda: modules.extend(step()))
    if message is None:
        pipeline.run(modules[0], [CheckSchedule(runs=4)])
    return message


def _argument_types(text):
    """The dtype of each of main's arguments, and whether it can have any strides."""
    aliases = dict(re.findall(r"^(!\w+) = (.*)", text, re.MULTILINE))
    for name in re.findall(r": (!\w+)", re.search(r"@main\(.*", text)[0]):
        yield (
            DTYPES[re.match(r"memref<(?:[\d?]+x)*(\w+)", aliases[name])[1]],
            "strided" in aliases[name],
        )


def _surrounded(array, is_strided):
    """A larger array, and how to find this one amid its canaries."""
    axes = range(array.ndim)[-2:] if is_strided else [0]
    widths = [(MARGIN if axis in axes else 0,) * 2 for axis in range(array.ndim)]
    inner = tuple(slice(n, n + size) for (n, _), size in zip(widths, array.shape, strict=True))
    return np.pad(array, widths, constant_values=CANARY), inner


def _call(compiled, wholes, inners, target):
    """Returns the whole arrays after the call."""
    if target == "cpu":
        compiled(*(whole[inner] for whole, inner in zip(wholes, inners, strict=True)))
        return wholes
    import torch

    tensors = [
        torch.tensor(x.view(np.uint8), device="cuda").view(getattr(torch, x.dtype.name))
        for x in wholes
    ]
    compiled(*(whole[inner] for whole, inner in zip(tensors, inners, strict=True)))
    return [
        x.view(torch.uint8).cpu().numpy().view(y.dtype)
        for x, y in zip(tensors, wholes, strict=True)
    ]


def run(text, target, arrays):
    """Returns why the module is refused, if it is. Otherwise it must give what it means.

    `arrays` are by name. Ordered sums lie as the target likes, so they are not compared.
    """
    compiled = []
    if message := refusal(lambda: compiled.append(attnc.compile(text, target))):
        return message
    dtypes, strided = zip(*_argument_types(text), strict=True)
    expected = [x.astype(dtype) for x, dtype in zip(arrays.values(), dtypes, strict=True)]
    wholes, inners = zip(*map(_surrounded, expected, strided), strict=True)
    meaning = Interpreter(text, expected)
    if meaning.is_out_of_turn and target != "cpu":
        return None  # It may abort the launch, which has a test of its own.
    found = _call(compiled[0], wholes, inners, target)
    for name, whole, inner, wanted in zip(arrays, found, inners, expected, strict=True):
        own, whole[inner] = whole[inner].astype(F64), CANARY
        assert (whole == np.array(CANARY).astype(whole.dtype)).all(), f"wrote around {name}"
        if name != "sums" and not (meaning.is_out_of_turn and name in ("d_query", "semaphores")):
            is_settled, wanted = ~meaning.is_open[id(wanted)], wanted.astype(F64)
            # A weight can round the other way, which is a step of bf16 in the largest term.
            size = np.abs(wanted[np.abs(wanted) < np.finfo(F32).max]).max(initial=0)
            np.testing.assert_allclose(
                own[is_settled], wanted[is_settled], rtol=0, atol=size * 2**-7, err_msg=name
            )
    return None


def results(text, target, arrays):
    """The arrays after the call. A GPU soon gives up on a semaphore."""
    ptx.MOST_POLLS = 2**16
    dtypes, strided = zip(*_argument_types(text), strict=True)
    given = [x.astype(dtype) for x, dtype in zip(arrays.values(), dtypes, strict=True)]
    wholes, inners = zip(*map(_surrounded, given, strided), strict=True)
    found = _call(attnc.compile(text, target), wholes, inners, target)
    return {name: x[inner] for name, x, inner in zip(arrays, found, inners, strict=True)}
