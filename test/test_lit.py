"""Runs the lit tests, so that one command runs everything."""

import subprocess
import sys

import pytest
from support import ROOT

from attnc.passes.pipeline import all_passes

FOLDERS = ("cli", "dialects", "passes")
FILES = sorted(path for folder in FOLDERS for path in (ROOT / "test" / folder).rglob("*.mlir"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT / "test")))
def test_lit(path):
    pytest.importorskip("lit")
    command = [sys.executable, "-c", "import lit.main; lit.main.main()", "-v", "-j1", str(path)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("flag", "kind"), all_passes().items())
def test_each_pass_has_a_file_and_a_lit_test_of_its_name(flag, kind):
    *_, folder, name = kind.__module__.split(".")
    assert name == flag.replace("-", "_")
    assert f"--{flag}" in (ROOT / "test/passes" / folder / f"{flag}.mlir").read_text()
