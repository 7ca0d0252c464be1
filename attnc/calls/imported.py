"""Takes a module that was given as text or bytecode to the graph level, once for each content."""

from __future__ import annotations

import io
from typing import Any, NamedTuple

import numpy as np

from attnc import dialects, targets
from attnc.codegen.host.entry import choose_entry, entry_function, signature
from attnc.codegen.host.weights import lift_weights
from attnc.dialects import attn
from attnc.frontend import reader
from attnc.ir.diagnostics import Remark, remarks_in, repeat
from attnc.passes import pipeline
from attnc.passes.host.set_target import recorded_target
from attnc.runtime import cache
from attnc.runtime.program import Parameter
from attnc.runtime.view import DTYPES, MLIR_NAMES


class Imported(NamedTuple):
    bytecode: bytes
    weights: list[np.ndarray]  # Its last arguments, after the `parameters`.
    parameters: list[Parameter]
    unsigned_results: list[int] | None  # Their numbers. None if the module does not say.
    target: str | None  # What it is already lowered for.
    remarks: list[Remark]


def imported(content: str | bytes, function: str | None) -> Imported:
    slot = cache.Slot("graph level", type(content).__name__, content, repr(function))
    if (entry := slot.read()) is not None:
        found = _from_entry(entry)
    else:
        slot.write(_to_entry(found := _import(content, function)))
    repeat(found.remarks)
    return found


def _import(content: str | bytes, function: str | None) -> Imported:
    with remarks_in("", remarks := list[Remark]()):
        module = reader.parse(content, dialects.new_context())
        choose_entry(module, function)
        pipeline.run(module, pipeline.passes_for(targets.host_cpu(), "graph"))
        parameters = [Parameter.of(type_) for type_ in signature(module).inputs]
        for type_ in signature(module).results:
            Parameter.of(type_)  # It refuses what no array can hold.
        entry = entry_function(module)
        marked = None if entry is None else entry.attributes.get(attn.UNSIGNED_RESULTS)
        unsigned = None if marked is None else list(marked)
        with module.context:
            weights = lift_weights(module)
    module.operation.write_bytecode(saved := io.BytesIO())
    target = recorded_target(module)
    return Imported(saved.getvalue(), weights, parameters, unsigned, target, remarks)


def _to_entry(module: Imported) -> cache.Entry:
    def described(arrays: list[Any]) -> list[Any]:
        return [(x.shape, MLIR_NAMES[x.dtype]) for x in arrays]

    facts = [described(module.weights), described(module.parameters), *module[3:]]
    data = (x.reshape(-1).view(np.uint8).data for x in module.weights)
    return cache.Entry(facts, [module.bytecode, *data])


def _from_entry(entry: cache.Entry) -> Imported:
    (weights, parameters, unsigned, target, remarks), (bytecode, *data) = entry
    return Imported(
        bytes(bytecode),
        [
            np.frombuffer(blob, DTYPES[dtype]).reshape(shape)
            for blob, (shape, dtype) in zip(data, weights, strict=True)
        ],
        [Parameter(tuple(shape), DTYPES[dtype]) for shape, dtype in parameters],
        unsigned,
        target,
        [Remark(*x) for x in remarks],
    )
