"""Reads a `.pt2` file, and runs none of the code that it may hold.

`torch.export.load` unpickles, evaluates sizes as Python, imports the modules that the file names,
and pastes its names into generated code. So it is given a new archive, of only what is inert.
"""

from __future__ import annotations

import ast
import contextlib
import io
import json
import operator
import re
import warnings
import zipfile
from typing import Any

import torch
from torch.export.pt2_archive._package import load_pt2

from attnc.errors import CompileError
from attnc.frontend.source import Source
from attnc.sources import exported_program

_MODEL = "models/model.json"
_FACTS = ("archive_format", "archive_version", ".data/version", "byteorder")
_PAYLOADS = {
    "data/weights": "model_weights_config.json",
    "data/constants": "model_constants_config.json",
}
_TEXTS = ("as_string", "as_strings", "stack_trace", "torch_version")  # Never taken as code.
_NAME, _PATH = re.compile(r"\w*", re.ASCII), re.compile(r"[\w.:@/ -]*")
_PLAIN_CALL = re.compile(
    r"_operator\.(getitem|add|sub|mul|floordiv|truediv|mod|pow|neg|pos|eq|ne|lt|le|gt|ge|and_|or_)"
    r"|torch\.sym_(int|float|min|max|not|ite|sum)|math\.(trunc|floor|ceil)"
)
_OPERATOR = re.compile(r"torch\.ops\.((?:aten|prims|attnc)\.(?!from_file|_print)\w+\.\w+)")
_HIGHER_ORDER = ("flex_attention", "wrap_with_set_grad_enabled", "wrap_with_autocast")
_SYMPY = [
    "Symbol",
    "Integer",
    "Float",
    "Rational",
    "Add",
    "Mul",
    "Pow",
    "Min",
    "Max",
    "Abs",
    "Not",
    "And",
    "Or",
    "Equality",
    "Unequality",
    "LessThan",
    "GreaterThan",
    "StrictLessThan",
    "StrictGreaterThan",
    "Piecewise",
    "ExprCondPair",
    "FloorDiv",
    "CleanDiv",
    "CeilDiv",
    "Mod",
    "PythonMod",
    "ModularIndexing",
    "Where",
    "CeilToInt",
    "FloorToInt",
    "TruncToInt",
    "RoundToInt",
    "ToFloat",
    "TruncToFloat",
    "IntTrueDiv",
    "FloatTrueDiv",
    "PowByNatural",
    "FloatPow",
    "Identity",
    "true",
    "false",
]


def read(name: str, data: bytes) -> Source:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            inert, guards = _inert_copy(archive)
            contents = load_pt2(inert)
    except CompileError:
        raise
    except zipfile.BadZipFile as damage:
        raise CompileError(f"the .pt2 file is cut short or damaged: {damage}") from None
    except Exception as failure:  # PyTorch raises many kinds.
        cause = f"{type(failure).__name__}: {failure}".partition("\n")[0][:200]
        raise CompileError(
            f"PyTorch {torch.__version__} cannot load the .pt2 file: {cause}"
        ) from failure
    return exported_program.read(name, contents.exported_programs["model"], guards)


def _inert_copy(archive: zipfile.ZipFile) -> tuple[io.BytesIO, list[str]]:
    """Also returns the program's guards, which are Python and so are left out of it."""
    root = archive.namelist()[0].partition("/")[0]
    present = {x.removeprefix(f"{root}/") for x in archive.namelist()}
    if not {_MODEL, *(f"{folder}/{x}" for folder, x in _PAYLOADS.items())} <= present:
        raise CompileError(
            "the archive holds no program as torch.export.save writes one since PyTorch 2.9; "
            "an older one has its weights as pickles, which attnc does not load"
        )
    model = json.loads(archive.read(f"{root}/{_MODEL}"))
    guards = list(map(str, model.pop("guards_code", [])))
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as new:
        for path in (x for x in _FACTS if x in present):
            new.writestr(f"model/{path}", archive.read(f"{root}/{path}"))
        new.writestr(f"model/{_MODEL}", json.dumps(_inert(model | {"verifiers": ["TRAINING"]})))
        new.writestr("model/data/sample_inputs/model.pt", b"")
        for folder, file in _PAYLOADS.items():
            listed = json.loads(archive.read(f"{root}/{folder}/{file}"))
            for weight, entry in listed["config"].items():
                if entry["use_pickle"] is not False or not re.fullmatch(
                    r"(weight|tensor)_\d+", entry["path_name"]
                ):
                    raise CompileError(f"{weight} is saved as a pickle, which attnc does not load")
            new.writestr(f"model/{folder}/{file}", json.dumps(_inert(listed)))
            for path, (weight, entry) in {
                x["path_name"]: (n, x) for n, x in listed["config"].items()
            }.items():
                data = archive.read(f"{root}/{folder}/{path}")
                if (
                    not data and {"as_int": 0} not in entry["tensor_meta"]["sizes"]
                ):  # PyTorch would use zeros.
                    raise CompileError(f"the weight {weight} has no data in the file")
                new.writestr(f"model/{folder}/{path}", data)
    copy.seek(0)
    return copy, guards


def _inert(thing: Any, key: str = "") -> Any:
    """A part of the archive's JSON, without what is not needed, and with every device the host."""
    if isinstance(thing, list):
        return [_inert(x, key) for x in thing]
    if isinstance(thing, dict):
        if key in ("device", "as_device"):
            return {"type": "cpu", "index": None}
        if key == "metadata":
            return {name: x for name, x in thing.items() if name in _TEXTS}
        if key == "treespec_namedtuple_fields":
            return {}
        return {_inert(name, "key"): _inert(x, name) for name, x in thing.items()}
    if not isinstance(thing, str) or key in _TEXTS:
        return thing
    if key in ("in_spec", "out_spec"):
        protocol, structure = json.loads(thing)
        return json.dumps([protocol, _plain_structure(structure)])
    if key == "as_operator":
        raise CompileError(f"'{thing[:100]}' is not supported as the argument of another op")
    if key == "target":
        _check_op(thing)
    elif key == "expr_str":
        _check_size(thing)
    elif not (_NAME if key in ("name", "as_name", "forward_arg_names") else _PATH).fullmatch(thing):
        raise CompileError(f"the file has {thing[:60]!r} in place of a name")
    return thing


def _plain_structure(node: dict[str, Any]) -> dict[str, Any]:
    """Any class of a library's, such as transformers' outputs, becomes a tuple of its values."""
    children = list(map(_plain_structure, node["children_spec"]))
    if node["type"] == "builtins.dict":
        keys = [x if isinstance(x, int) else _inert(str(x)) for x in json.loads(node["context"])]
        return {"type": node["type"], "context": json.dumps(keys), "children_spec": children}
    kind, context = (None, None) if node["type"] is None else ("builtins.tuple", "null")
    return {"type": kind, "context": context, "children_spec": children}


def _check_op(target: str) -> None:
    """Only the dispatcher's operators: TorchScript's, which share their names, can write files."""
    if _PLAIN_CALL.fullmatch(target) or target in (
        f"torch.ops.higher_order.{x}" for x in _HIGHER_ORDER
    ):
        return
    if target.startswith("torch.ops.attnc."):
        import attnc.torch.attention_ops  # noqa: F401  It defines the operators.
    with contextlib.suppress(AttributeError):
        found = _OPERATOR.fullmatch(target)
        op = found and operator.attrgetter(found[1])(torch.ops)
        if isinstance(op, torch._ops.OpOverload) and torch._C._dispatch_has_kernel(op.name()):
            return
    raise CompileError(f"'{target[:100]}' is not supported: it is no operator that attnc knows")


def _check_size(expression: str) -> None:
    """Only SymPy's constructors, on numbers and plain names."""
    for node in ast.walk(ast.parse(expression, mode="eval")):
        match node:
            case ast.Name(id=name) if name in _SYMPY or re.fullmatch(r"[a-z]+\d+", name):
                pass
            case ast.Constant(value=str(text)) if re.fullmatch(r"[a-z]+\d+|[-+\d.e]+", text):
                pass
            case ast.Constant(value=int() | float()) | ast.keyword(arg=str()):
                pass
            case ast.Call() | ast.Expression() | ast.Load() | ast.UnaryOp() | ast.USub():
                pass
            case _:
                raise CompileError(f"the file has code in place of a size: {expression[:60]!r}")
