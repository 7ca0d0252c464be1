"""Without a GPU, NVIDIA's assembler still shows whether a kernel is valid and can be fast."""

import importlib.util
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import BF16, F16, F32, ROOT, qkv

import attnc


@pytest.fixture(scope="module")
def ptxas():
    wheels = importlib.util.find_spec("nvidia")
    folders = wheels.submodule_search_locations if wheels else []
    packaged = (path for folder in folders for path in Path(folder).glob("*/bin/ptxas"))
    return shutil.which("ptxas") or next(packaged, None) or pytest.skip("ptxas is not installed")


def assemble(ptxas, source, folder, chip="sm_90a"):
    text = attnc.lower(source, chip, "asm")
    (folder / "kernel.ptx").write_text(text)
    command = [ptxas, f"-arch={chip}", "-v", "kernel.ptx"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # C7508 is an ignored setmaxnreg; C7510 to C7515 are serialised wgmma.
    assert not re.search(r"warning|C75\d\d|Performance Loss", done.stderr), done.stderr
    assert set(re.findall(r"(\d+) bytes spill", done.stderr)) == {"0"}, done.stderr
    return text


@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize(
    ("dim", "dtype"), [(64, BF16), (128, BF16), (192, F16), (256, BF16), (128, F16)]
)
def test_attention(ptxas, dim, dtype, causal, tmp_path):
    text = assemble(ptxas, attnc.build(*qkv(2, 2, dim, dtype=dtype), causal=causal), tmp_path)
    for instruction in ("wgmma.mma_async", "cp.async.bulk.tensor", "setmaxnreg"):
        assert instruction in text


@pytest.mark.parametrize("dim", [64, 128, 256])
@pytest.mark.parametrize("mask", [None, bool, F32])
def test_groups_masks_and_lse(ptxas, dim, mask, tmp_path):
    inputs = qkv(2, 2, dim, lead=(2, 4), key_lead=(2, 2))
    mask = None if mask is None else np.ones((2, 1, 2, 2), mask)
    built = attnc.build(*inputs, mask=mask, causal="bottom_right", return_lse=True)
    assert "wgmma.mma_async" in assemble(ptxas, built, tmp_path)


@pytest.mark.parametrize(
    "path",
    [ROOT / "examples/matmul.mlir", *sorted(ROOT.glob("test/saved/*/*.mlir"))],
    ids=lambda p: p.stem,
)
def test_modules(ptxas, path, tmp_path):
    assert "wgmma.mma_async" in assemble(ptxas, path, tmp_path)
