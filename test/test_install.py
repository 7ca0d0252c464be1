"""A plain install, outside the checkout, holds all that the product needs."""

import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT


def test_a_wheel_works_outside_the_checkout(tmp_path):
    pytest.importorskip("lit", reason="the test extra is not installed, so pip may be offline")
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "attnc", source / "attnc")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(site)}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source)
    assert run(sys.executable, "-c", "import attnc; print(attnc.__file__)").startswith(str(site))
    example = ROOT / "examples/causal.mlir"
    assert "wgmma" in run(site / "bin/attnc-opt", example, "--target", "sm_90a", "--until", "asm")
