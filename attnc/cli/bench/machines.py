"""The CPU and the GPU as the benchmark sees them: data, contenders and a clock."""

from __future__ import annotations

import contextlib
import functools
import importlib
import importlib.util
import platform
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import attnc
from attnc.cli.bench.cases import Case
from attnc.runtime import cuda, threads

Contender = Callable[[], Any]
OURS = "attnc"


class Host:
    """NumPy arrays, or torch tensors where PyTorch is there to compare with."""

    unit, flop_per_unit = "GFLOP/s", 1e9

    def __init__(self) -> None:
        self.torch: Any = importlib.util.find_spec("torch") and importlib.import_module("torch")
        if self.torch:
            self.torch.set_num_threads(threads.count())

    def describe(self) -> str:
        info = Path("/proc/cpuinfo")
        model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
        peer = f", PyTorch {self.torch.__version__}" if self.torch else ""
        return f"{model[1] if model else platform.machine()}, {threads.count()} threads{peer}"

    def inputs(self, case: Case) -> list[Any]:
        if self.torch:
            return self._torch_inputs(case, "cpu")
        return list(np.random.default_rng(0).standard_normal((3, *case.shape)).astype(case.dtype))

    def _torch_inputs(self, case: Case, device: str) -> list[Any]:
        self.torch.manual_seed(0)
        dtype = getattr(self.torch, case.dtype)
        return [self.torch.randn(case.shape, dtype=dtype, device=device) for _ in range(3)]

    def to_float64(self, array: Any) -> np.ndarray:
        return array.double().cpu().numpy() if self.torch else array.astype(np.float64)

    def contenders(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        ours = functools.partial(attnc.attention, *inputs, causal=case.causal)
        return {OURS: ours, **(self._peers(case, inputs) if self.torch else {})}

    def _peers(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        sdpa = self.torch.nn.functional.scaled_dot_product_attention
        return {"PyTorch": functools.partial(sdpa, *inputs, is_causal=case.causal)}

    def seconds(self, contender: Contender, calls: int) -> float:
        time.sleep(0.03)  # Lets the last contender's threads stop spinning.
        start = time.perf_counter()
        for _ in range(calls):
            contender()
        return (time.perf_counter() - start) / calls


class Card(Host):
    unit, flop_per_unit = "TFLOP/s", 1e12

    def __init__(self) -> None:
        self.device = cuda.current_device()
        super().__init__()
        if not self.torch or not self.torch.cuda.is_available():
            raise ValueError("the GPU benchmark needs a build of PyTorch for CUDA")

    def describe(self) -> str:
        cudnn = self.torch.backends.cudnn.version()
        return f"{self.device.name}, PyTorch {self.torch.__version__}, cuDNN {cudnn}"

    def inputs(self, case: Case) -> list[Any]:
        return self._torch_inputs(case, "cuda")

    def _peers(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        attention = importlib.import_module("torch.nn.attention")
        (sdpa,) = super()._peers(case, inputs).values()

        def through(backend: Any) -> Any:
            with attention.sdpa_kernel(backend):
                return sdpa()

        backends = attention.SDPBackend
        peers: dict[str, Contender] = {}
        for name, backend in (
            ("cuDNN", backends.CUDNN_ATTENTION),
            ("FA2", backends.FLASH_ATTENTION),
        ):
            with contextlib.suppress(RuntimeError):  # It refuses this case, and is shown as "-".
                through(backend)
                peers[name] = functools.partial(through, backend)
        return peers

    def seconds(self, contender: Contender, calls: int) -> float:
        start, end = (self.torch.cuda.Event(enable_timing=True) for _ in range(2))
        contender()  # The card is then busy while the first timed call is prepared.
        start.record()
        for _ in range(calls):
            contender()
        end.record()
        end.synchronize()
        return start.elapsed_time(end) / 1000 / calls
