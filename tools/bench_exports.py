"""Time exported modules on the CPU beside eager PyTorch, and beside IREE if that is installed.

    python tools/bench_exports.py [rounds]

Inputs and weights are random. Each result is checked against PyTorch's in float64, and the
contenders then take turns.
"""

import copy
import importlib.util
import statistics
import subprocess
import sys
import time
import tracemalloc
import warnings
from collections.abc import Callable

import numpy as np
import torch
from torch_mlir import fx

import attnc

Contenders = dict[str, Callable[[], object]]


class Causal(torch.nn.Module):
    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.scaled_dot_product_attention(*inputs, is_causal=True)


def with_iree(model: torch.nn.Module, *inputs: torch.Tensor) -> Contenders:
    if importlib.util.find_spec("iree") is None:
        return {}
    from iree import runtime

    # Its compiler is a third MLIR, which cannot share a process with the other two.
    command = ["iree-compile", "-", "--iree-hal-target-device=local", "--iree-opt-level=O3"]
    command += ["--iree-hal-local-target-device-backends=llvm-cpu", "--iree-opt-data-tiling"]
    command += ["--iree-llvmcpu-target-cpu=host"]
    text = str(fx.export_and_import(model, *inputs, output_type="linalg-on-tensors"))
    binary = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout
    module = runtime.load_vm_flatbuffer(binary, driver="local-task")
    return {"IREE": lambda: module.main(*(x.numpy() for x in inputs)).to_host()}


def with_attnc(model: torch.nn.Module, *inputs: torch.Tensor) -> Contenders:
    exported = fx.export_and_import(model, *inputs)
    start = time.perf_counter()
    compiled = attnc.compile(exported, "cpu")
    print(f"compiled in {time.perf_counter() - start:.1f} s")
    arrays = [x.numpy() for x in inputs]
    tracemalloc.start()
    compiled(*arrays)
    print(f"a call allocates {tracemalloc.get_traced_memory()[1] / 2**20:.1f} MiB")
    tracemalloc.stop()
    return {"attnc, exported": lambda: compiled(*arrays)}


def race(contenders: Contenders, expected: torch.Tensor, rounds: int) -> None:
    for name, run in contenders.items():
        error = np.linalg.norm(np.asarray(run()) - expected.numpy()) / float(expected.norm())
        if not error < 1e-5:
            sys.exit(f"{name} is wrong: its relative error is {error:.1e}")
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    for turn in range(rounds):
        for name in list(contenders)[:: -1 if turn % 2 else 1]:
            time.sleep(0.05)  # The last contender's threads spin for a while.
            start = time.perf_counter()
            contenders[name]()
            samples[name].append(1000 * (time.perf_counter() - start))
    for name, times in samples.items():
        print(f"  {name:18} median {statistics.median(times):7.1f} ms, best {min(times):7.1f} ms")


def main(rounds: int) -> None:
    torch.manual_seed(0)
    print("Causal attention, 1 x 8 x 4096 x 64, f32")
    inputs = list(torch.randn(3, 1, 8, 4096, 64))
    contenders = with_attnc(Causal(), *inputs)
    contenders["attnc.attention"] = lambda: attnc.attention(
        *(x.numpy() for x in inputs), causal=True
    )
    race(contenders, Causal()(*(x.double() for x in inputs)), rounds)

    print("nn.TransformerEncoderLayer(768, 12, 3072, activation='gelu'), 1 x 1024 x 768, f32")
    layer = torch.nn.TransformerEncoderLayer(768, 12, 3072, activation="gelu", batch_first=True)
    layer, x = layer.eval(), torch.randn(1, 1024, 768)

    def eager(fused: bool) -> torch.Tensor:
        torch.backends.mha.set_fastpath_enabled(fused)
        return layer(x)

    torch.backends.mha.set_fastpath_enabled(False)
    contenders = with_attnc(layer, x) | with_iree(layer, x)
    contenders |= {"PyTorch": lambda: eager(False), "PyTorch, fast path": lambda: eager(True)}
    race(contenders, copy.deepcopy(layer).double()(x.double()), rounds)


if __name__ == "__main__":
    warnings.simplefilter("ignore", FutureWarning)
    with torch.no_grad():
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 21)
