"""The CPU and the GPU as the benchmark sees them: data, contenders and a clock."""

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

import attnc
from attnc.cli.bench import variants
from attnc.cli.bench.cases import Case
from attnc.runtime import cuda, threads

Contender = Callable[[], Any]
OURS, UNMASKED = "attnc", "unmasked"


class Host:
    """NumPy arrays, or torch tensors where PyTorch is there to compare with."""

    unit, flop_per_unit = "GFLOP/s", 1e9

    def __init__(self, target: str = "cpu") -> None:
        self.target = target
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
        random = np.random.default_rng(0)
        return [random.standard_normal(shape).astype(case.dtype) for shape in case.input_shapes]

    def _torch_inputs(self, case: Case, device: str) -> list[Any]:
        self.torch.manual_seed(0)
        dtype = getattr(self.torch, case.dtype)
        return [self.torch.randn(shape, dtype=dtype, device=device) for shape in case.input_shapes]

    def to_float64(self, array: Any) -> np.ndarray:
        return array.double().cpu().numpy() if self.torch else array.astype(np.float64)

    def contenders(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        if case.variant:
            return self._variant_contenders(case, inputs)
        mask = inputs[3] if case.bias else None
        ours = functools.partial(
            attnc.attention, *inputs[:3], mask=mask, causal=case.causal, target=self.target
        )
        return {OURS: ours, **(self._peers(case, inputs) if self.torch else {})}

    def _peers(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        sdpa = self.torch.nn.functional.scaled_dot_product_attention
        return {"PyTorch": functools.partial(sdpa, *inputs, is_causal=case.causal)}

    def _variant_contenders(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        plain = functools.partial(attnc.attention, *inputs)
        return {OURS: functools.partial(plain, window=(255, 0)), UNMASKED: plain}

    def seconds(self, contender: Contender, calls: int) -> float:
        time.sleep(0.03)  # Lets the last contender's threads stop spinning.
        start = time.perf_counter()
        for _ in range(calls):
            contender()
        return (time.perf_counter() - start) / calls


class Card(Host):
    unit, flop_per_unit = "TFLOP/s", 1e12

    def __init__(self, target: str = "cuda") -> None:
        self.device = cuda.current_device()
        super().__init__(self.device.chip_for(target).name)
        if not self.torch or not self.torch.cuda.is_available():
            raise ValueError("the GPU benchmark needs a build of PyTorch for CUDA")

    def describe(self) -> str:
        cudnn = self.torch.backends.cudnn.version()
        return (
            f"{self.device.name} as {self.target}, PyTorch {self.torch.__version__}, cuDNN {cudnn}"
        )

    def inputs(self, case: Case) -> list[Any]:
        return self._torch_inputs(case, "cuda")

    def _peers(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        attention = importlib.import_module("torch.nn.attention")
        (sdpa,) = super()._peers(case, inputs).values()

        def through(backend: Any) -> Any:
            with attention.sdpa_kernel(backend):
                return sdpa()

        backends = {"cuDNN": "CUDNN_ATTENTION", "FA2": "FLASH_ATTENTION"}
        if case.dtype == "float32":  # Those two refuse it.
            backends = {"efficient": "EFFICIENT_ATTENTION", "math": "MATH"}
        peers: dict[str, Contender] = {}
        for name, backend in backends.items():
            peer = functools.partial(through, getattr(attention.SDPBackend, backend))
            # One that refuses the case, or runs out of memory, is shown as "-".
            with contextlib.suppress(RuntimeError), warnings.catch_warnings(action="ignore"):
                peer()
                peers[name] = peer
        return peers

    def _variant_contenders(self, case: Case, inputs: list[Any]) -> dict[str, Contender]:
        """Our time includes tracing and finding the tiles; the block mask is built beforehand."""
        if case.variant == variants.PACKED:
            return self._packed_contenders(inputs)
        flex = importlib.import_module("torch.nn.attention.flex_attention")
        mods = variants.functions(case.variant, case.heads, case.length, self.torch, device="cuda")
        blocks = flex.create_block_mask(
            mods["mask_mod"], None, None, case.length, case.length, "cuda"
        )
        compiled = self.torch.compile(flex.flex_attention, dynamic=False)
        ours = functools.partial(attnc.attention, *inputs, target=self.target)
        contenders: dict[str, Contender] = {
            OURS: functools.partial(ours, **mods),
            "Flex": functools.partial(compiled, *inputs, mods["score_mod"], blocks),
        }
        if case.variant == "causal":
            contenders["causal=True"] = functools.partial(ours, causal=True)
        return contenders

    def _packed_contenders(self, inputs: list[Any]) -> dict[str, Contender]:
        packed = [x[0].transpose(0, 1).contiguous() for x in inputs]
        offsets = self.torch.asarray(variants.packed_offsets(), device="cuda")
        longest = int(offsets.diff().max())
        options = {"layout": "THD", "cu_seqlens_q": offsets, "cu_seqlens_k": offsets}
        flash = self.torch.ops.aten._flash_attention_forward

        def ours() -> Any:
            return attnc.attention(*packed, causal=True, target=self.target, **options).transpose(
                0, 1
            )[None]

        def theirs() -> Any:
            return flash(*packed, offsets, offsets, longest, longest, 0.0, True, False)[
                0
            ].transpose(0, 1)[None]

        return {OURS: ours, "varlen": theirs}

    def seconds(self, contender: Contender, calls: int) -> float:
        start, end = (self.torch.cuda.Event(enable_timing=True) for _ in range(2))
        contender()  # The card is then busy while the first timed call is prepared.
        start.record()
        for _ in range(calls):
            contender()
        end.record()
        end.synchronize()
        return start.elapsed_time(end) / 1000 / calls
