"""The shapes of long queries that are measured."""

from __future__ import annotations

import dataclasses
import functools
import itertools
from typing import Any

from attnc.cli.bench import contenders, variants
from attnc.cli.bench.machines import Contender, Host
from attnc.cli.bench.measure import Trial
from attnc.cli.bench.reference import Reference
from attnc.cli.bench.workload import Workload


class Case(Workload):
    """A workload, with the contenders that run it."""

    def trial(self, machine: Host) -> Trial:
        inputs = self.inputs(machine)
        if self.variant:
            forward = contenders.variant(machine, inputs, self.variant)
        else:
            forward = contenders.plain(machine, inputs, self.causal, self.layout)
        return self.checked(machine, inputs, forward)

    def checked(self, machine: Host, inputs: list[Any], forward: dict[str, Contender]) -> Trial:
        reference = Reference(self, machine, inputs)
        if self.passes == "forward":
            for name in (name for name in forward if name != contenders.UNMASKED):
                reference.check_output(name, forward[name]())
            return Trial(forward)
        gradients = functools.partial(
            machine.torch.autograd.grad, inputs=inputs[:3], grad_outputs=reference.d_out
        )

        def backward(run: Contender) -> Contender:
            if self.passes == "both":
                return lambda: gradients(run())
            return functools.partial(gradients, run(), retain_graph=True)

        timed = {name: backward(run) for name, run in forward.items()}
        for name, run in timed.items():
            reference.check_gradients(name, run())
        return Trial(timed)


def grid(on_gpu: bool, dtype: str) -> list[Case]:
    """Every case of a grid has the same number of tokens and the same heads x head dim."""
    dims, lengths = ((64, 128, 256), (1024, 4096, 16384)) if on_gpu else ((64, 128), (512, 2048))
    tokens, width = (16384, 2048) if on_gpu else (2048, 1024)
    return [
        Case(tokens // length, width // dim, length, dim, causal, dtype)
        for dim, causal, length in itertools.product(dims, (False, True), lengths)
    ]


def model_cases(dtype: str) -> list[Case]:
    """Heads and head dims of published models, laid out as their projections leave them."""
    return [
        Case(*shape, causal, dtype, group=group, layout="BSHD", model=model)
        for model, shape, group, causal in (
            ("Llama 3.1 8B", (4, 32, 4000, 128), 4, True),
            ("Llama 3.2 1B", (16, 32, 1000, 64), 4, True),
            ("Qwen2.5 7B", (16, 28, 1000, 128), 7, True),
            ("Phi-3 mini", (4, 32, 4000, 96), 1, True),
            ("Gemma 3 12B", (4, 16, 4000, 256), 2, True),
            ("SigLIP 400M", (32, 16, 729, 72), 1, False),
            ("PixArt", (4, 16, 4096, 72), 1, False),
            ("Qwen2-VL vision", (4, 16, 4000, 80), 1, False),
            ("Whisper encoder", (12, 20, 1500, 64), 1, False),
        )
    ]


def variant_cases(on_gpu: bool, dtype: str) -> list[Case]:
    if not on_gpu:
        return [Case(1, 4, 8192, 64, False, dtype, variant=variants.NARROW_WINDOW)]
    cases = [Case(2, 16, 8192, 128, False, dtype, variant=name) for name in variants.GPU_NAMES]
    return [*cases, Case(1, 16, variants.PACKED_TOKENS, 128, False, dtype, variant=variants.PACKED)]


def backward_cases(on_gpu: bool, dtype: str, with_variants: bool) -> list[Case]:
    """The grid, on a GPU at one length; or the forward and backward passes of the variants."""
    if with_variants:
        found = (case for case in variant_cases(True, dtype) if case.variant != variants.PACKED)
        return [dataclasses.replace(case, passes="both") for case in found]
    found = (case for case in grid(on_gpu, dtype) if case.length == 4096 or not on_gpu)
    return [dataclasses.replace(case, passes="backward") for case in found]
