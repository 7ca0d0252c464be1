"""Which passes make each level, and the loop that runs them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Protocol

from mlir import ir

from attnc import dialects, progress
from attnc.dialects import tile
from attnc.passes.base import Pass, Upstream
from attnc.passes.cpu.approximate_math import ApproximateMath
from attnc.passes.cpu.block_registers import BlockRegisters
from attnc.passes.cpu.distribute_threads import DistributeThreads
from attnc.passes.cpu.interleave_loops import InterleaveLoops
from attnc.passes.cpu.thread_linalg import ThreadLinalg
from attnc.passes.gpu.align_operands import AlignOperands
from attnc.passes.gpu.lower_gpu_math import LowerGpuMath
from attnc.passes.gpu.lower_to_gpu import LowerToGpu
from attnc.passes.gpu.offload_linalg import OffloadLinalg
from attnc.passes.graph.expand_ops import ExpandOps
from attnc.passes.graph.fold_into_attention import FoldIntoAttention
from attnc.passes.graph.import_iree import ImportIree
from attnc.passes.graph.import_stablehlo import ImportStablehlo
from attnc.passes.graph.import_torch import ImportTorch
from attnc.passes.graph.raise_attention import RaiseAttention
from attnc.passes.graph.simplify_sizes import SimplifySizes
from attnc.passes.graph.split_complex import SplitComplex
from attnc.passes.host.answer_sizes import AnswerSizes
from attnc.passes.host.bind_results import BindResults
from attnc.passes.host.inline_calls import InlineCalls
from attnc.passes.host.lower_checks import LowerChecks
from attnc.passes.host.lower_runtime import LowerRuntime
from attnc.passes.host.lower_to_llvm import LowerToLlvm
from attnc.passes.host.prepare_linalg import PrepareLinalg
from attnc.passes.host.set_target import SetTarget, recorded_target
from attnc.passes.schedule.allocate_shared_memory import AllocateSharedMemory
from attnc.passes.schedule.assign_layouts import AssignLayouts
from attnc.passes.schedule.choose_schedule import ChooseSchedule
from attnc.passes.schedule.clamp_loops import ClampLoops
from attnc.passes.schedule.delay_exchange import DelayExchange
from attnc.passes.schedule.delay_sends import DelaySends
from attnc.passes.schedule.form_channels import FormChannels
from attnc.passes.schedule.map_tasks import MapTasks
from attnc.passes.schedule.overlap_matmuls import OverlapMatmuls
from attnc.passes.schedule.persist_grid import PersistGrid
from attnc.passes.schedule.prefetch_tiles import PrefetchTiles
from attnc.passes.schedule.rotate_loop import RotateLoop
from attnc.passes.schedule.share_weights import ShareWeights
from attnc.passes.schedule.specialize_warps import SpecializeWarps
from attnc.passes.schedule.split_columns import SplitColumns
from attnc.passes.schedule.write_back import WriteBack
from attnc.passes.tile.bufferize import Bufferize
from attnc.passes.tile.expand_block import ExpandBlock
from attnc.passes.tile.form_ring import FormRing
from attnc.passes.tile.fuse_elementwise import FuseElementwise
from attnc.passes.tile.fuse_merge import FuseMerge
from attnc.passes.tile.merge_kernels import MergeKernels
from attnc.passes.tile.pack_heads import PackHeads
from attnc.passes.tile.quantize_operands import QuantizeOperands
from attnc.passes.tile.rewrite_decode import RewriteDecode
from attnc.passes.tile.split_keys import SplitKeys
from attnc.passes.tile.tile_attention import TileAttention
from attnc.passes.tile.tile_copies import TileCopies
from attnc.passes.tile.tile_matmuls import TileMatmuls
from attnc.passes.tile.tile_norms import TileNorms
from attnc.passes.tile.widen_query import WidenQuery
from attnc.targets import CHIPS, Cpu, Target, host_cpu

LEVELS = ("graph", "tile", "schedule", "gpu", "llvm")


def _levels(target: Target) -> dict[str, list[Pass]]:
    name = target.name
    shared: dict[str, list[Pass]] = {
        "graph": [
            ImportTorch(),
            ImportStablehlo(),
            ImportIree(),
            SplitComplex(),
            ExpandOps(),
            SimplifySizes(),
            FoldIntoAttention(),
            RaiseAttention(),
        ],
        "tile": [
            ExpandBlock(),
            TileMatmuls(name),
            TileNorms(name),
            FormRing(),
            FuseMerge(),
            QuantizeOperands(name),
            WidenQuery(name),
            RewriteDecode(),
            SplitKeys(name),
            PackHeads(),
            TileAttention(name),
            FuseElementwise(),
            Bufferize(),
            TileCopies(name),
            MergeKernels(),
        ],
    }
    host = [InlineCalls(), PrepareLinalg()]
    to_llvm = [AnswerSizes(), LowerRuntime(), LowerChecks(), LowerToLlvm()]
    if isinstance(target, Cpu):
        return shared | {
            "schedule": [
                SetTarget(name),
                ClampLoops(),
                BlockRegisters(),
                InterleaveLoops(),
                ApproximateMath(),
                DistributeThreads(),
            ],
            "llvm": [
                BindResults(),
                *host,
                ThreadLinalg(),
                DistributeThreads(),
                InlineCalls(),
                Upstream("convert-linalg-to-loops"),
                *to_llvm,
            ],
        }
    return shared | {
        "schedule": [
            SetTarget(name),
            ClampLoops(),
            SplitColumns(name),
            ChooseSchedule(name),
            AssignLayouts(),
            RotateLoop(),
            FormChannels(name),
            ShareWeights(),
            DelayExchange(),
            OverlapMatmuls(),
            WriteBack(),
            PrefetchTiles(),
            AllocateSharedMemory(name),
            SpecializeWarps(),
            DelaySends(),
            PersistGrid(),
            MapTasks(),
        ],
        "gpu": [
            BindResults(),
            AlignOperands(),
            LowerToGpu(name),
            *host,
            OffloadLinalg(name),
            LowerGpuMath(),
        ],
        "llvm": to_llvm,
    }


def passes_for(target: Target, until: str = "llvm") -> list[Pass]:
    levels = _levels(target)
    if until not in levels:
        raise ValueError(f"the {target.name} target has no level {until!r}; it has {list(levels)}")
    kept = list(levels)[: list(levels).index(until) + 1]
    return [step for level in kept for step in levels[level]]


def passes_after_graph(target: Target, until: str = "llvm") -> list[Pass]:
    return passes_for(target, until)[len(passes_for(target, "graph")) :]


def all_passes() -> dict[str, type[Pass]]:
    """attnc's own passes by flag, in the order in which they run."""
    targets: list[Target] = [*CHIPS.values(), host_cpu()]
    steps = (step for target in targets for step in passes_for(target))
    return {step.flag: type(step) for step in steps if not isinstance(step, Upstream)}


class Observer(Protocol):
    def before(self, step: Pass, module: ir.Module) -> None: ...

    def after(self, step: Pass, module: ir.Module, seconds: float) -> None: ...


def run(module: ir.Module, passes: Sequence[Pass], observer: Observer | None = None) -> None:
    """Verify the module, then run and verify each pass.

    Verifying takes a fifth of the time. So where all the kernels are attnc's own, and nothing looks
    at each pass, those below the tile level are verified only after the last.
    """
    with module.context, ir.Location.unknown():
        dialects.verify(module)
        is_own = observer is None and not tile.Kernel.all_in(module)
        for number, step in enumerate(passes, start=1):
            progress.step(f"pass {number} of {len(passes)}, {step.title}")
            if observer is not None:
                observer.before(step, module)
            start = time.perf_counter()
            step.run(module)
            if not (is_own and recorded_target(module)) or step is passes[-1]:
                dialects.verify(module)
            if observer is not None:
                observer.after(step, module, time.perf_counter() - start)
