"""Takes a source to the graph level, once for each content, and its weights out of it."""

from __future__ import annotations

import hashlib
from collections.abc import Container, Mapping
from typing import Any, NamedTuple

import numpy as np
from mlir import ir

from attnc import dialects, targets
from attnc.calls.saved_operator import import_saved_operators
from attnc.codegen.host.entry import choose_entry, entry_function, signature
from attnc.codegen.host.numbers import is_number, pass_numbers_first
from attnc.codegen.host.weights import lift_weights
from attnc.dialects import attn
from attnc.errors import CompileError
from attnc.frontend import reader, weights
from attnc.frontend.source import NONE_RESULTS, Source
from attnc.ir import bytecode, types
from attnc.ir.diagnostics import Remark, remarks_in, repeat
from attnc.passes import pipeline
from attnc.passes.host.set_target import recorded_target
from attnc.runtime import cache
from attnc.runtime.program import Parameter
from attnc.runtime.view import DTYPES, MLIR_NAMES


class Interface(NamedTuple):
    """The entry function as its caller sees it."""

    parameters: list[Parameter]  # A number has no dims, and is an int64 or a float64.
    numbers: list[int]  # Which of them are numbers. The code takes those first.
    unsigned_results: list[int] | None  # Their numbers. None if the module does not say.
    none_results: list[int]  # Where a None goes among the results.


class Imported(NamedTuple):
    bytecode: bytes
    weights: list[np.ndarray]  # Its last arguments.
    interface: Interface
    target: str | None  # What it is already lowered for.
    remarks: list[Remark]


def parsed(source: Source) -> ir.Module:
    """In a context of its own, with its weights."""
    module = reader.parse(source.content, dialects.new_context())
    weights.attach(module, source.weights)
    import_saved_operators(module)
    return module


def made_callable(module: ir.Module) -> tuple[Interface, list[np.ndarray]]:
    """Give the entry function the arguments that a frame holds. Returns any weights among them."""
    inputs, entry = signature(module).inputs, entry_function(module)
    marks = {} if entry is None else dict(entry.attributes.items())
    unsigned = list(marks[attn.UNSIGNED_RESULTS]) if attn.UNSIGNED_RESULTS in marks else None
    numbers = [i for i, x in enumerate(inputs) if is_number(x)]
    nones = list(marks.get(NONE_RESULTS, []))
    interface = Interface(list(map(_parameter, inputs)), numbers, unsigned, nones)
    if entry is None and numbers != list(range(len(numbers))):
        raise CompileError("a module at the llvm level must take its numbers before its arrays")
    with module.context:
        pass_numbers_first(module)
        for type_ in signature(module).results:
            _parameter(type_)  # It refuses what no array can hold.
        return interface, lift_weights(module)


def _parameter(type_: ir.Type) -> Parameter:
    if not is_number(type_):
        return Parameter.of(type_)
    return Parameter((), DTYPES["f64" if types.is_float(type_) else "i64"])


def imported(source: Source, function: str | None) -> Imported:
    """The disk cache knows a weight only by its digest, and finds the data in the source.

    A module whose weights are known only once it is parsed, as those in bytecode are, is not kept.
    """
    digests = {name: _digest(data) for name, data in source.weights.items()}
    data = {digests[name]: x for name, x in source.weights.items()}
    kind = type(source.content).__name__
    slot = cache.Slot("graph level", kind, source.content, repr(function), repr(digests))
    if (entry := slot.read()) is None:
        entry, has_other_weights = _import(source, function, data)
        if not has_other_weights:
            slot.write(entry)
    found = _from_entry(entry, data)
    repeat(found.remarks)
    return found


def _digest(data: memoryview) -> str:
    return hashlib.sha256(data).hexdigest()


def _import(
    source: Source, function: str | None, known: Container[str]
) -> tuple[cache.Entry, bool]:
    """The entry holds the arrays whose digests are not `known`. True if one is a weight."""
    with remarks_in("", remarks := list[Remark]()):
        module = parsed(source)
        choose_entry(module, function)
        pipeline.run(module, pipeline.passes_for(targets.host_cpu(), "graph"))
        interface, arrays = made_callable(module)
    digests = [_digest(weights.bytes_of(x)) for x in arrays]
    others = [x for x, digest in zip(arrays, digests, strict=True) if digest not in known]
    facts = [
        [(*_described(x), digest) for x, digest in zip(arrays, digests, strict=True)],
        [list(map(_described, interface.parameters)), *interface[1:]],
        recorded_target(module),
        remarks,
    ]
    entry = cache.Entry(facts, [bytecode.of(module), *map(weights.bytes_of, others)])
    return entry, any(weights.is_weight(x.size, x.dtype.kind not in "biu") for x in others)


def _described(array: Any) -> tuple[Any, str]:
    return array.shape, MLIR_NAMES[array.dtype]


def _from_entry(entry: cache.Entry, known: Mapping[str, memoryview]) -> Imported:
    (arrays, (parameters, *marks), target, remarks), (code, *others) = entry
    return Imported(
        bytes(code),
        [
            np.frombuffer(known[key] if key in known else others.pop(0), DTYPES[dtype]).reshape(
                shape
            )
            for shape, dtype, key in arrays
        ],
        Interface([Parameter(tuple(shape), DTYPES[dtype]) for shape, dtype in parameters], *marks),
        target,
        [Remark(*x) for x in remarks],
    )
