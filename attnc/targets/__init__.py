"""The machines that attnc compiles for. Private."""

from __future__ import annotations

import ctypes
import functools
import sys
from dataclasses import dataclass

from attnc import libllvm
from attnc.targets.instructions import (
    AMX,
    AVX512_BF16,
    MMA_SYNC,
    WGMMA,
    MatrixInstruction,
    PairInstruction,
)


@dataclass(frozen=True)
class Cpu:
    """A processor, as far as register blocking cares."""

    vector_bits: int
    vector_registers: int
    instructions: tuple[PairInstruction, ...] = ()  # For bf16, from the fastest.
    name: str = "cpu"


@dataclass(frozen=True)
class Gpu:
    """An NVIDIA chip."""

    name: str
    capability: tuple[int, int]
    shared_bytes: int  # The most that one block may ask for.
    instructions: tuple[MatrixInstruction, ...] = MMA_SYNC
    registers: int = 64 * 1024  # Of one multiprocessor.

    def instruction(self, element: str, is_asynchronous: bool) -> MatrixInstruction | None:
        """The instruction of that kind which multiplies this type, if the chip has one."""
        own = (x for x in self.instructions if x.is_asynchronous == is_asynchronous)
        return next((x for x in own if x.element == element), None)

    @property
    def has_tma(self) -> bool:
        return self.capability >= (9, 0)

    @property
    def has_e4m3(self) -> bool:
        """Whether it converts that type, in the version of PTX that attnc writes."""
        return self.capability >= (9, 0)

    @property
    def has_dependent_launch(self) -> bool:
        """Whether a kernel can set itself up while the one before it in the stream still runs.

        CUDA calls that programmatic dependent launch.
        """
        return self.capability >= (9, 0)

    def runs_on(self, capability: tuple[int, int], shared_bytes: int) -> bool:
        """Whether a device can run this chip's code. That for an "a" chip runs on no later one."""
        is_newer = capability > self.capability and not self.name.endswith("a")
        return (capability == self.capability or is_newer) and shared_bytes >= self.shared_bytes


Target = Cpu | Gpu

AMX_REQUEST = (158, 0x1023, 18)  # arch_prctl, ARCH_REQ_XCOMP_PERM and XFEATURE_XTILEDATA.

PTX_VERSION = 80  # PTX 8.0, which every CUDA 12 driver accepts.
# The most that a kernel's parameters may take, by version. PTX 8.1 needs a driver for CUDA 12.1.
PARAMETER_BYTES = {PTX_VERSION: 4096, 81: 32764}

HOPPER = Gpu("sm_90a", (9, 0), shared_bytes=227 * 1024, instructions=(*WGMMA, *MMA_SYNC))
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
        own = (x for x in (AMX, AVX512_BF16) if {f"+{name}" for name in x.features} <= {*features})
        usable = tuple(x for x in own if x != AMX or _is_amx_granted())
        return Cpu(vector_bits=512, vector_registers=32, instructions=usable)
    if "+avx" in features:
        return Cpu(vector_bits=256, vector_registers=16)
    return Cpu(vector_bits=128, vector_registers=16 if "+sse2" in features else 32)


def _is_amx_granted() -> bool:
    """Linux kills a process that uses AMX without asking. Its leave covers threads and forks."""
    request = map(ctypes.c_long, AMX_REQUEST)
    return sys.platform == "linux" and ctypes.CDLL(None).syscall(*request) == 0
