"""Reads an ONNX model, with torch-mlir's importer."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.inliner
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper
from torch_mlir.extras import onnx_importer

from attnc import progress
from attnc.errors import CompileError
from attnc.frontend import torch_mlir, weights
from attnc.frontend.source import Named, Source
from attnc.sources import literals, onnx_expansions

_OLDEST_OPSET = 17  # torch-mlir lowers many ops only in their later forms.
# As torch-mlir lowers them, on some inputs.
_WRONG = ("DynamicQuantizeLinear", "HammingWindow", "LRN", "QLinearMatMul")
_FAILURES = (
    onnx.checker.ValidationError,
    onnx.shape_inference.InferenceError,
    onnx_importer.OnnxImportError,
    RuntimeError,
)


def from_file(name: str, data: bytes, path: Path | None) -> Source:
    try:
        model = onnx.load_model_from_string(data)
    except DecodeError:
        raise CompileError("the ONNX file is cut short or damaged") from None
    return read(name, model, path)


def read(name: str, given: onnx.ModelProto, path: Path | None) -> Source:
    """External weights are looked for beside `path`. The model is left unchanged."""
    if not given.graph.output or not given.opset_import:
        raise CompileError("the ONNX model has no graph, outputs or opset, so it may be cut short")
    model = onnx.ModelProto()
    model.CopyFrom(given)
    stored = {x.name for x in model.graph.initializer}
    names = [x.name for x in model.graph.input if x.name not in stored]
    arrays = _weights_to_inputs(model.graph, path)
    for tensor in _tensors(
        [*model.graph.node, *(x for f in model.functions for x in f.node)], model.graph.initializer
    ):
        tensor.CopyFrom(numpy_helper.from_array(_array(tensor, path), tensor.name))
    progress.step("importing the graph")
    try:
        info = onnx_importer.ModelInfo(_typed(model))
        module = info.create_module(context=torch_mlir.new_context())
        onnx_importer.NodeImporter.define_function(info.main_graph, module.operation).import_all()
    except _FAILURES as failure:
        raise CompileError(
            f"the ONNX model cannot be imported: {' '.join(str(failure).split())[:300]}"
        ) from None
    found = literals.freeze(module.body.operations[0], arrays)
    return Source(name, torch_mlir.generic_text(module), found, Named(names))


def _weights_to_inputs(graph: onnx.GraphProto, path: Path | None) -> list[np.ndarray]:
    """They become the graph's last inputs, so that ONNX's own passes do not copy them."""
    constants = [x for x in graph.node if x.op_type == "Constant" and x.attribute[0].HasField("t")]
    tensors = {x.name: x for x in graph.initializer} | {
        x.output[0]: x.attribute[0].t for x in constants
    }
    arrays = {name: _array(x, path) for name, x in tensors.items() if _is_weight(x)}
    inputs = [
        helper.make_tensor_value_info(x, tensors[x].data_type, tensors[x].dims) for x in arrays
    ]
    for items in (graph.initializer, graph.input, graph.value_info, graph.node):
        names = ["".join(x.output[:1]) if isinstance(x, onnx.NodeProto) else x.name for x in items]
        for i in reversed([i for i, name in enumerate(names) if name in arrays]):
            del items[i]
    graph.input.extend(inputs)
    return list(arrays.values())


def _is_weight(tensor: onnx.TensorProto) -> bool:
    return weights.is_weight(math.prod(tensor.dims), _dtype(tensor).kind not in "biu")


def _dtype(tensor: onnx.TensorProto) -> np.dtype[Any]:
    kinds = onnx.TensorProto.DataType
    kind = kinds.Name(tensor.data_type) if tensor.data_type in kinds.values() else "unknown"
    if not kind.endswith(("FLOAT", "DOUBLE", "BOOL", "INT8", "16", "INT32", "INT64")):
        raise CompileError(
            f"the tensor '{tensor.name}' has the type {kind}, which is not supported"
        )
    return helper.tensor_dtype_to_np_dtype(tensor.data_type)


def _tensors(nodes: Any, initializers: Any) -> Iterator[onnx.TensorProto]:
    yield from initializers
    for attribute in (x for node in nodes for x in node.attribute):
        yield from [attribute.t] * attribute.HasField("t")
        yield from _tensors(attribute.g.node, attribute.g.initializer)


def _array(tensor: onnx.TensorProto, path: Path | None) -> np.ndarray:
    dtype, count = _dtype(tensor), math.prod(tensor.dims)
    try:
        if tensor.data_location != onnx.TensorProto.EXTERNAL:
            return numpy_helper.to_array(tensor)
        place = {entry.key: entry.value for entry in tensor.external_data}
        file, offset = (
            _external_file(tensor.name, place.get("location", ""), path),
            int(place.get("offset", 0)),
        )
        size = count * dtype.itemsize
        if not 0 <= offset <= file.stat().st_size - size or int(place.get("length", size)) != size:
            raise ValueError(
                f"{file.name} lacks its {size} bytes at {offset}, so it may be cut short"
            )
        return np.fromfile(file, dtype, count, offset=offset).reshape(tuple(tensor.dims))
    except CompileError:
        raise
    except ValueError as damage:
        raise CompileError(f"the weight '{tensor.name}' cannot be read: {damage}") from None


def _external_file(weight: str, location: str, path: Path | None) -> Path:
    """A model that is a link, as in Hugging Face's cache, has the folder that it points to too."""
    where = f"the weight '{weight}' is in the file '{location}'"
    if path is None:
        raise CompileError(f"{where}: give attnc the model's path, or load its external data first")
    file = Path(os.path.realpath(path.parent / location))
    is_inside = file.is_relative_to(path.parent.resolve()) or file.parent == path.resolve().parent
    if not is_inside or os.path.isabs(location) or ".." in Path(location).parts:
        raise CompileError(f"{where}, which is outside the model's folder")
    if not file.is_file():
        raise CompileError(f"{where}, which is missing")
    return file


def _typed(model: onnx.ModelProto) -> onnx.ModelProto:
    """In one graph, with a type and a rank for every value, which the importer takes on trust."""
    model.graph.name = "main"
    model = onnx.inliner.inline_local_functions(model)
    for node in model.graph.node:
        if node.domain not in ("", "ai.onnx") or not onnx.defs.has(node.op_type):
            raise CompileError(
                f"'{node.domain or 'onnx'}.{node.op_type}' is not supported: "
                "it is not one of ONNX's standard ops"
            )
        if node.op_type in _WRONG:
            raise CompileError(f"'onnx.{node.op_type}' is not supported: torch-mlir gets it wrong")
    onnx.checker.check_model(model)
    if any(x.version < _OLDEST_OPSET for x in model.opset_import if not x.domain):
        model = onnx.version_converter.convert_version(model, _OLDEST_OPSET)
    model = onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
    if onnx_expansions.expand(model.graph):
        model = onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
    graph = model.graph
    ranked = {
        x.name for x in (*graph.value_info, *graph.output) if x.type.tensor_type.HasField("shape")
    }
    empty = {
        x.name
        for x in (*graph.input, *graph.value_info)
        if any(n.HasField("dim_value") and not n.dim_value for n in x.type.tensor_type.shape.dim)
    }
    for node in graph.node:
        if node.op_type == "Reshape" and node.input[0] in empty:  # torch-mlir divides by its size.
            raise CompileError(
                f"'onnx.Reshape' is not supported on the empty tensor '{node.input[0]}'"
            )
        for output in (x for x in node.output if x and x not in ranked):
            raise CompileError(
                f"'onnx.{node.op_type}' is not supported here: "
                f"its output '{output}' is not a tensor of known rank"
            )
    return model
