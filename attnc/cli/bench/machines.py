"""The CPU and the GPU as the benchmark sees them: data, peers and a clock."""

from __future__ import annotations

import contextlib
import functools
import importlib
import importlib.util
import platform
import re
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from attnc.cli.bench import flash_peers
from attnc.runtime import cuda, threads

Contender = Callable[[], Any]
OURS = "attnc"


def _causal(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
    return q_idx >= kv_idx


class Host:
    """NumPy arrays, or torch tensors where PyTorch is there to compare with."""

    place, unit, flop_per_unit = "cpu", "GFLOP/s", 1e9

    def __init__(self, target: str = "cpu") -> None:
        self.target = target
        self.torch: Any = importlib.util.find_spec("torch") and importlib.import_module("torch")
        self._random = np.random.default_rng(0)
        if self.torch:
            self.torch.manual_seed(0)
            self.torch.set_num_threads(threads.count())

    def describe(self) -> str:
        info = Path("/proc/cpuinfo")
        model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
        peer = f", PyTorch {self.torch.__version__}" if self.torch else ""
        return f"{model[1] if model else platform.machine()}, {threads.count()} threads{peer}"

    def normal(self, shape: tuple[int, ...], dtype: str) -> Any:
        if not self.torch:
            return self._random.standard_normal(shape).astype(dtype)
        try:
            return self.torch.randn(shape, dtype=getattr(self.torch, dtype), device=self.place)
        except RuntimeError as failure:
            raise MemoryError(f"cannot make an input of shape {shape}: {failure}") from failure

    def to_float64(self, array: Any) -> np.ndarray:
        return array.detach().double().cpu().numpy() if self.torch else array.astype(np.float64)

    def peers(self, *inputs: Any, **options: Any) -> dict[str, Contender]:
        """Of `scaled_dot_product_attention` with these arguments."""
        if not self.torch:
            return {}
        sdpa = self.torch.nn.functional.scaled_dot_product_attention
        return {"PyTorch": functools.partial(sdpa, *inputs, **options)}

    def flex(self, *inputs: Any, mask_mod: Any, **options: Any) -> Contender:
        """FlexAttention at its fastest: compiled for this one shape, with its block mask made."""
        flex = importlib.import_module("torch.nn.attention.flex_attention")
        lengths = (x.shape[2] for x in inputs[:2])
        blocks = mask_mod and flex.create_block_mask(mask_mod, None, None, *lengths, self.place)
        self.torch.compiler.reset()  # After a few shapes it would stop compiling.
        compiled = self.torch.compile(flex.flex_attention, dynamic=False)
        return functools.partial(compiled, *inputs, block_mask=blocks, **options)

    def reader(self, tensors: list[Any]) -> Contender:
        """Only reads them, which shows the memory's bandwidth."""
        return lambda: [x.view(self.torch.float32).sum() for x in tensors]

    def in_sequence(self, steps: list[Contender]) -> Contender:
        return lambda: [step() for step in steps]

    def seconds(self, contender: Contender, calls: int) -> float:
        time.sleep(0.03)  # Lets the last contender's threads stop spinning.
        start = time.perf_counter()
        for _ in range(calls):
            contender()
        return (time.perf_counter() - start) / calls


class Card(Host):
    place, unit, flop_per_unit = "cuda", "TFLOP/s", 1e12

    def __init__(self, target: str = "cuda", with_flex: bool = False) -> None:
        self.device, self._with_flex = cuda.current_device(), with_flex
        super().__init__(self.device.chip_for(target).name)
        if not self.torch or not self.torch.cuda.is_available():
            raise ValueError("the GPU benchmark needs a build of PyTorch for CUDA")

    def describe(self) -> str:
        cudnn = self.torch.backends.cudnn.version()
        return (
            f"{self.device.name} as {self.target}, PyTorch {self.torch.__version__}, cuDNN {cudnn}"
        )

    def peers(self, *inputs: Any, **options: Any) -> dict[str, Contender]:
        attention = importlib.import_module("torch.nn.attention")
        (sdpa,) = super().peers(*inputs, **options).values()

        def through(backend: Any) -> Any:
            with attention.sdpa_kernel(backend):
                return sdpa()

        backends = {"cuDNN": "CUDNN_ATTENTION", "FA2": "FLASH_ATTENTION"}
        if inputs[0].dtype == self.torch.float32:  # Those two refuse it.
            backends = {"efficient": "EFFICIENT_ATTENTION", "math": "MATH"}
        offered: dict[str, Contender] = {
            name: functools.partial(through, getattr(attention.SDPBackend, backend))
            for name, backend in backends.items()
        }
        if len(inputs) == 3 and "FA2" in offered:  # They take no bias, and no f32 either.
            query, key, value = inputs
            offered |= flash_peers.offered(query, key, value, options.get("is_causal", False))
        if self._with_flex:
            mask_mod = _causal if options.pop("is_causal") else None
            offered["Flex"] = self.flex(*inputs, mask_mod=mask_mod, **options)
        peers = {}
        for name, peer in offered.items():
            # One that refuses the case, or runs out of memory, is shown as "-".
            refusals = contextlib.suppress(RuntimeError, AssertionError, ValueError)
            with refusals, warnings.catch_warnings(action="ignore"):
                peer()
                peers[name] = peer
        return peers

    def in_sequence(self, steps: list[Contender]) -> Contender:
        """As a CUDA graph, since a step may take less time than its launch."""
        run, graph = super().in_sequence(steps), self.torch.cuda.CUDAGraph()
        run()
        with self.torch.cuda.graph(graph):
            run()
        return lambda: (graph.replay(), steps)  # The steps keep the graph's inputs alive.

    def seconds(self, contender: Contender, calls: int) -> float:
        start, end = (self.torch.cuda.Event(enable_timing=True) for _ in range(2))
        contender()  # The card is then busy while the first timed call is prepared.
        start.record()
        for _ in range(calls):
            contender()
        end.record()
        end.synchronize()
        return start.elapsed_time(end) / 1000 / calls
