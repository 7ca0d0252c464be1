"""attnc-run: runs a module on the arrays of an .npz file."""

from __future__ import annotations

import argparse
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from attnc.api.modules import Compiled, parameters_of
from attnc.cli import failure
from attnc.runtime.program import Parameter
from attnc.runtime.view import BFLOAT16

_COMMAND = "attnc-run"


def _parser() -> argparse.ArgumentParser:
    parser = failure.Parser(prog=_COMMAND, description="Compile an MLIR module and run it.")
    parser.add_argument("file", help="a torch-mlir export, or attnc's IR; - is standard input")
    parser.add_argument("--inputs", required=True, metavar="IN.npz", help="arrays in0, in1, ...")
    parser.add_argument("--output", required=True, metavar="OUT.npz", help="gets out0, out1, ...")
    parser.add_argument("--target", help="cpu (the default), cuda, or a chip such as sm_80")
    return parser


def _load(path: str, parameters: Sequence[Parameter]) -> list[np.ndarray]:
    names = [f"in{i}" for i in range(len(parameters))]
    with open(path, "rb") as file:
        if not zipfile.is_zipfile(file):
            raise ValueError(f"{path} is not an .npz file, or it is cut short")
        file.seek(0)
        try:
            archive = np.load(file, allow_pickle=False)
            found = {n: archive[n] for n in archive if n.startswith("in") and n[2:].isdecimal()}
        except Exception as damage:  # zipfile and NumPy raise many kinds.
            raise ValueError(f"{path} cannot be read: {damage}") from None
    for name, array in found.items():
        if not isinstance(array, np.ndarray):
            raise ValueError(f"{path} cannot be read: its {name} is not a NumPy array")
    if set(found) != set(names):
        wanted = ", ".join(
            f"{name} as {kind}" for name, kind in zip(names, parameters, strict=True)
        )
        raise ValueError(f"the module takes {wanted}; {path} has {', '.join(archive) or 'nothing'}")
    return [_as_saved(found[name], kind) for name, kind in zip(names, parameters, strict=True)]


def _as_saved(array: np.ndarray, parameter: Parameter) -> np.ndarray:
    if parameter.dtype == BFLOAT16 and array.dtype == np.dtype("V2"):  # How NumPy saves bf16.
        return array.view(BFLOAT16)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())


def _main(argv: Sequence[str] | None) -> int:
    options = _parser().parse_args(argv)
    source = sys.stdin.buffer.read() if options.file == "-" else Path(options.file)
    compiled = Compiled(source, options.target)
    results = compiled(*_load(options.inputs, parameters_of(compiled)))
    results = results if isinstance(results, tuple) else (results,)
    with open(options.output, "wb") as file:
        np.savez(file, **{f"out{i}": result for i, result in enumerate(results)})
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(argv))


if __name__ == "__main__":
    sys.exit(main())
