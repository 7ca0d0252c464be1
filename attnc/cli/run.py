"""attnc-run: runs a module on the arrays of .npz or .npy files."""

from __future__ import annotations

import argparse
import re
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from attnc import progress, sources
from attnc.calls.compiled import Compiled, parameters_of, run_flat
from attnc.cli import failure
from attnc.runtime.program import Parameter
from attnc.runtime.view import BFLOAT16

_COMMAND = "attnc-run"
_NPY_MAGIC = np.lib.format.MAGIC_PREFIX
_INPUT = re.compile(r"(in|arr_)\d+")  # `np.savez` names its positional arrays arr_0, arr_1, ...


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = failure.Parser(
        prog=_COMMAND,
        usage="%(prog)s file --inputs IN.npz | IN.npy... --output OUT.npz [options]",
        description="Compile a model and run it.",
    )
    add = parser.add_argument
    add("file", nargs="?", help="a .pt2, ONNX or MLIR file; - is standard input")
    inputs = "one .npz of arrays in0, in1, ..., or an .npy for each argument"
    add("--inputs", nargs="+", action="extend", default=[], metavar="IN", help=inputs)
    add("--output", required=True, metavar="OUT.npz", help="gets out0, out1, ...")
    add("--function", metavar="NAME", help="the function to run (default: main, or the only one)")
    add("--target", help="cpu (the default), cuda, or a chip such as sm_80")
    options = parser.parse_args(argv)
    if options.file is None:
        if len(options.inputs) < 2:
            parser.error("the following arguments are required: file")
        options.file = options.inputs.pop()  # It came straight after the inputs.
    return options


def _read(path: str) -> np.ndarray | dict[str, np.ndarray]:
    with open(path, "rb") as file:
        is_array = file.read(len(_NPY_MAGIC)) == _NPY_MAGIC
        if not is_array and not zipfile.is_zipfile(file):
            raise ValueError(f"{path} is not an .npz file or an .npy file, or it is cut short")
        file.seek(0)
        try:
            loaded = np.load(file, allow_pickle=False)
            if is_array:
                return loaded
            # Any other entry, such as an expected output, is listed but not read.
            found = {n: loaded[n] if _INPUT.fullmatch(n) else np.empty(0) for n in loaded}
        except Exception as damage:  # zipfile and NumPy raise many kinds.
            raise ValueError(f"{path} cannot be read: {damage}") from None
    for name, array in found.items():
        if not isinstance(array, np.ndarray):
            raise ValueError(f"{path} cannot be read: its {name} is not a NumPy array")
    return found


def _load(paths: Sequence[str], parameters: Sequence[Parameter]) -> list[np.ndarray]:
    files = list(map(_read, paths))
    arrays = [x for x in files if isinstance(x, np.ndarray)]
    wanted = ", ".join(f"in{i} as {kind}" for i, kind in enumerate(parameters)) or "no arrays"
    if len(files) == 1 and isinstance(archive := files[0], dict):
        stem = "arr_" if "arr_0" in archive and "in0" not in archive else "in"
        names = [f"{stem}{i}" for i in range(len(parameters))]
        if {n for n in archive if _INPUT.fullmatch(n) and n.startswith(stem)} != set(names):
            listed = ", ".join(archive) or "nothing"
            raise ValueError(f"the module takes {wanted}; {paths[0]} has {listed}")
        arrays = [archive[name] for name in names]
    elif len(arrays) != len(files):
        raise ValueError("--inputs takes one .npz file, or an .npy file for each argument")
    elif len(arrays) != len(parameters):
        raise ValueError(f"the module takes {wanted}; --inputs names {len(arrays)} .npy files")
    return list(map(_as_saved, arrays, parameters))


def _as_saved(array: np.ndarray, parameter: Parameter) -> np.ndarray:
    if parameter.dtype == BFLOAT16 and array.dtype == np.dtype("V2"):  # How NumPy saves bf16.
        return array.view(BFLOAT16)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())


def _main(argv: Sequence[str] | None) -> int:
    options = _arguments(argv)
    source = sys.stdin.buffer.read() if options.file == "-" else Path(options.file)
    with progress.shown():
        compiled = Compiled(sources.read(source), options.target, options.function)
        results = run_flat(compiled, _load(options.inputs, parameters_of(compiled)))
    results = results if isinstance(results, tuple) else (results,)
    with open(options.output, "wb") as file:
        np.savez(file, **{f"out{i}": x for i, x in enumerate(results) if x is not None})
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(argv))


if __name__ == "__main__":
    sys.exit(main())
