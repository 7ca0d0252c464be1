"""Configures lit: `lit test` runs every .mlir test under test/."""

import os
import sys
import tempfile
from pathlib import Path

import lit.formats

from attnc import libllvm

root = Path(__file__).parent

config.name = "attnc"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.excludes = ["attnc", "build", "corpus", "examples", "saved"]
config.test_source_root = str(root)
config.test_exec_root = os.path.join(tempfile.gettempdir(), f"attnc-lit-{os.getuid()}")
config.substitutions += [
    ("%corpus", str(root / "test/corpus")),
    ("%examples", str(root / "examples")),
]
# attnc's commands lie beside the interpreter; FileCheck and `not` come with the LLVM wheel.
folders = [os.path.dirname(sys.executable), str(libllvm.home() / "bin"), os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(folders)
config.environment["PYTHONPATH"] = str(root)  # This checkout, whichever is installed.
