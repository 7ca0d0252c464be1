"""Reads a `torch.export.ExportedProgram`, with torch-mlir's importer of FX graphs."""

from __future__ import annotations

import copy
import dataclasses
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import fx
from torch.export.graph_signature import ConstantArgument, InputKind
from torch_mlir.extras.fx_importer import FxImporter

from attnc import progress
from attnc.errors import CompileError
from attnc.frontend import torch_mlir
from attnc.frontend.source import Source
from attnc.sources import literals, size_checks
from attnc.sources.decomposition import Decomposer, is_functional
from attnc.sources.torch_convention import TorchConvention, stored


def read(name: str, program: torch.export.ExportedProgram, guards: Sequence[str] = ()) -> Source:
    """`guards` are any that the program has not kept itself. It is left unchanged."""
    guards = [*guards, *program._guards_code]
    progress.step("decomposing PyTorch's ops")
    with warnings.catch_warnings(), torch.inference_mode(False):  # Tracing fails in that mode.
        warnings.simplefilter("ignore", FutureWarning)  # PyTorch's, about its own code.
        if not is_functional(program.graph_module):
            program = _functional(program)
        convention = TorchConvention(program)
        graph, arrays = _graph(program, convention)
    progress.step("importing the graph")
    importer = FxImporter(context=torch_mlir.new_context())
    try:
        function = importer.import_stateless_graph(graph)
    except (NotImplementedError, AssertionError, KeyError, TypeError, AttributeError) as failure:
        cause = str(failure).partition("\n")[0][:200]
        raise CompileError(f"torch-mlir cannot import the graph: {cause}") from failure
    weights = literals.freeze(function, arrays)
    paths, values = convention.paths(), {x.name: x.meta.get("val") for x in program.graph.nodes}
    inputs = {path: values[x] for path, x in zip(paths, convention.inputs, strict=False)}
    implied = size_checks.conditions_on(inputs, program.range_constraints)
    size_checks.add_checks(function, [*implied, *guards], paths)
    return Source(name, torch_mlir.generic_text(importer.module), weights, convention)


def _functional(program: torch.export.ExportedProgram) -> torch.export.ExportedProgram:
    """It writes no tensor, and has the new values of those that it wrote as further outputs.

    A tensor that is a plain attribute of the model is a constant, which PyTorch cannot trace a
    write to. So each is made a buffer first.
    """
    signature, program = program.graph_signature, copy.copy(program)
    as_buffer = {"kind": InputKind.BUFFER, "persistent": False}
    inputs = [
        dataclasses.replace(x, **as_buffer) if x.kind == InputKind.CONSTANT_TENSOR else x
        for x in signature.input_specs
    ]
    program._graph_signature = dataclasses.replace(signature, input_specs=inputs)
    # Nor can it trace a write to memory that an unused buffer shares, as transformers' caches do.
    placeholders = program.graph.find_nodes(op="placeholder")
    unused = {x.target for x, node in zip(inputs, placeholders, strict=True) if not node.users}
    program._state_dict, program._constants = (
        {name: copy.deepcopy(x) if name in unused else x for name, x in tensors.items()}
        for tensors in (program.state_dict, program.constants)
    )
    try:
        return program.run_decompositions({})
    except Exception as failure:  # PyTorch raises many kinds.
        cause = str(failure).partition("\n")[0][:200]
        raise CompileError(
            f"PyTorch cannot remove the graph's writes in place: {cause}"
        ) from failure


def _graph(
    program: torch.export.ExportedProgram, convention: TorchConvention
) -> tuple[fx.Graph, list[np.ndarray]]:
    """Its placeholders are the convention's inputs, and then one for each of the arrays."""
    specs = {x.arg.name: x for x in program.graph_signature.input_specs}
    old = {node.name: node for node in program.graph.find_nodes(op="placeholder")}
    decomposer, new, arrays = Decomposer(), dict[str, Any](), list[np.ndarray]()
    for name in convention.inputs:
        new[name] = _placeholder(decomposer, old[name])
    for name, spec in specs.items():
        if isinstance(spec.arg, ConstantArgument):
            new[name] = spec.arg.value
        elif name not in new and not old[name].users:
            new[name] = None
        elif name not in new:
            if spec.kind not in (InputKind.PARAMETER, InputKind.BUFFER, InputKind.CONSTANT_TENSOR):
                raise CompileError(f"the export has an input of the kind {spec.kind.name}: {name}")
            arrays.append(_array(spec.target, stored(program, spec.target)))
            new[name] = _placeholder(decomposer, old[name])
    results = decomposer.copy(program.graph_module, [new[name] for name in old])
    decomposer.graph.output(tuple(results[i] for i in convention.outputs))
    arrays += [_array(node.name, x) for node, x in decomposer.constants.items()]
    return decomposer.graph, arrays


def _placeholder(decomposer: Decomposer, old: fx.Node) -> fx.Node:
    """A tensor of complex numbers is passed as its pairs of floats."""
    node, value = decomposer.graph.placeholder(old.name), old.meta["val"]
    if not isinstance(value, torch.Tensor) or not value.is_complex():
        node.meta["val"] = value
        return node
    node.meta["val"] = torch.view_as_real(value.resolve_conj())
    return decomposer.add(torch.ops.aten.view_as_complex.default, [node], {}, value, old)


def _array(name: str, tensor: torch.Tensor) -> np.ndarray:
    """Its bits, in the tensor's own memory if that is the host's and has no gaps."""
    if type(tensor) not in (torch.Tensor, torch.nn.Parameter) or tensor.is_meta:
        raise CompileError(
            f"the weight {name} has no plain data: it is on the meta device, "
            f"or a {type(tensor).__name__}"
        )
    if tensor.layout is not torch.strided or tensor.is_quantized:
        raise CompileError(f"the weight {name} is sparse or quantized, which is not supported")
    tensor = tensor.detach().cpu().resolve_conj().resolve_neg().contiguous()
    tensor = torch.view_as_real(tensor) if tensor.is_complex() else tensor
    if tensor.is_floating_point():  # NumPy lacks some of them.
        tensor = tensor.view(getattr(torch, f"int{8 * tensor.itemsize}"))
    return tensor.numpy()
