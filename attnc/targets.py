"""The machines that attnc compiles for. Private."""

from __future__ import annotations

import ctypes
import functools
from dataclasses import dataclass

from attnc import libllvm


@dataclass(frozen=True)
class Cpu:
    """A processor, as far as register blocking cares."""

    vector_bits: int
    vector_registers: int
    name: str = "cpu"


@dataclass(frozen=True)
class Gpu:
    """An NVIDIA chip."""

    name: str
    capability: tuple[int, int]
    shared_bytes: int  # The most that one block may ask for.
    # Its instructions are those of one generation, so code that uses them runs on no later chip.
    has_wgmma: bool = False

    @property
    def starts_early(self) -> bool:
        """Whether a kernel can set itself up while the one before it in the stream still runs."""
        return self.capability >= (9, 0)

    def runs_on(self, capability: tuple[int, int], shared_bytes: int) -> bool:
        is_newer = capability > self.capability and not self.has_wgmma
        return (capability == self.capability or is_newer) and shared_bytes >= self.shared_bytes


Target = Cpu | Gpu

PTX_VERSION = 80  # PTX 8.0, which every CUDA 12 driver accepts.

HOPPER = Gpu("sm_90a", (9, 0), shared_bytes=227 * 1024, has_wgmma=True)
# A device gets the first of these that runs on it.
CHIPS = {
    chip.name: chip
    for chip in (
        HOPPER,
        Gpu("sm_80", (8, 0), shared_bytes=163 * 1024),
        Gpu("sm_89", (8, 9), shared_bytes=99 * 1024),
        Gpu("sm_86", (8, 6), shared_bytes=99 * 1024),
    )
}


def by_name(name: str) -> Target:
    """The host processor or a chip. `"cuda"` is for the caller to resolve: it takes a driver."""
    if name == "cpu":
        return host_cpu()
    if name not in CHIPS:
        raise ValueError(f"target must be one of {['cpu', 'cuda', *CHIPS]}, got {name!r}")
    return CHIPS[name]


def chip(name: str) -> Gpu:
    if name not in CHIPS:
        raise ValueError(f"target must be one of {list(CHIPS)}, got {name!r}")
    return CHIPS[name]


@functools.cache
def host_cpu() -> Cpu:
    """Ask the LLVM that runs the JIT, so that blocking and code generation agree."""
    llvm = libllvm.library()
    llvm.LLVMGetHostCPUFeatures.restype = ctypes.c_char_p
    features = llvm.LLVMGetHostCPUFeatures().decode().split(",")
    if "+avx512f" in features:
        return Cpu(vector_bits=512, vector_registers=32)
    if "+avx" in features:
        return Cpu(vector_bits=256, vector_registers=16)
    return Cpu(vector_bits=128, vector_registers=16 if "+sse2" in features else 32)
