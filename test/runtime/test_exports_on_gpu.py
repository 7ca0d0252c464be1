"""What can be seen of a whole layer's GPU code without a GPU."""

import numpy as np
import pytest
from fake_driver import FakeDriver
from support import ROOT
from test_ptxas import assemble, ptxas  # noqa: F401

import attnc

CORPUS = ROOT / "test/corpus"


@pytest.mark.parametrize(
    ("name", "chip"),
    [
        ("graph/layer.linalg", "sm_90a"),
        ("graph/kvcache.linalg", "sm_80"),
        ("graph/topk.linalg", "sm_90a"),
        ("models/llama_bf16", "sm_90a"),
    ],
)
def test_kernels_assemble_and_nothing_runs_on_the_host(ptxas, name, chip, tmp_path, caplog):  # noqa: F811
    text = assemble(ptxas, CORPUS / f"{name}.mlir", tmp_path, chip)
    assert ("wgmma" in text) == ("bf16" in name)
    assert "host" not in caplog.text


def test_weights_go_to_the_gpu_once(monkeypatch):
    driver = FakeDriver().install(monkeypatch)
    compiled = attnc.compile(CORPUS / "graph/nanogpt.linalg.mlir", "cuda")
    driver.calls.clear()
    compiled(np.ones((2, 11, 16), np.float32))
    copies = [name for name in driver.calls if name.startswith("cuMemcpy")]
    assert copies == ["cuMemcpyHtoD_v2", "cuMemcpyDtoH_v2"]


def test_a_failed_copy_to_the_host_is_a_device_error(monkeypatch):
    driver = FakeDriver().install(monkeypatch)
    compiled = attnc.compile(
        """func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
          %0 = math.atan %x : tensor<?xf32>
          return %0 : tensor<?xf32>
        }""",
        "cuda",
    )
    assert compiled(np.ones(5, np.float32)).shape == (5,)
    driver.failing["cuMemcpyDtoH_v2"] = 700
    with pytest.raises(attnc.DeviceError, match="cuMemcpyDtoH_v2 failed"):
        compiled(np.ones(5, np.float32))
