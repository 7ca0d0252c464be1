"""Time variants of a GPU pipeline beside its peer, to choose the defaults in tile_sizes.py.

    python tools/tune_gpu.py sm_90a '128,1:' '128,1:tile-attention{k2=64},-rotate-loop'

After the chip, each argument is HEAD_DIM,CAUSAL:EDITS. An edit replaces a pass's options, or with
a leading "-" drops the pass. The variants compile in parallel, and are timed in turns.
"""

import functools
import multiprocessing
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import ml_dtypes
import numpy as np

import attnc
from attnc import targets
from attnc.cli import pass_flags
from attnc.cli.bench.cases import grid
from attnc.cli.bench.machines import Card
from attnc.cli.bench.measure import measure
from attnc.passes import pipeline


def lowered(chip: str, variant: str) -> str:
    shape, _, edits = variant.partition(":")
    head_dim, causal = map(int, shape.split(","))
    dropped = {edit[1:] for edit in edits.split(",") if edit.startswith("-")}
    kept = ",".join(edit for edit in edits.split(",") if not edit.startswith("-"))
    changed = {step.title: step for step in pass_flags.from_pipeline(kept, chip)}
    passes = [changed.get(step.title, step) for step in pipeline.passes_for(targets.chip(chip))]
    array = np.zeros((2, 2, 2, head_dim), ml_dtypes.bfloat16)
    module = attnc.build(array, array, array, causal=bool(causal))
    pipeline.run(module, [step for step in passes if step.title not in dropped])
    attnc.compile(module)  # Fills the driver's cache.
    return str(module)


def main(chip: str, variants: list[str]) -> None:
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        modules = list(pool.map(functools.partial(lowered, chip), variants))
    card, peer = Card(chip), "cuDNN" if targets.chip(chip).has_wgmma else "FA2"
    print(card.describe(), f"- times {peer} (TFLOP/s) at lengths 1k, 4k and 16k", flush=True)
    ratios = defaultdict(list)
    compiled = dict(zip(variants, map(attnc.compile, modules), strict=True))
    for case in grid(on_gpu=True, dtype="bfloat16"):
        own = [v for v in variants if v.startswith(f"{case.head_dim},{int(case.causal)}:")]
        if own:
            inputs = [card.normal(shape, case.dtype) for shape in case.input_shapes]
            contenders = {variant: functools.partial(compiled[variant], *inputs) for variant in own}
            contenders[peer] = card.peers(*inputs, is_causal=case.causal)[peer]
            seconds = measure(card, case.checked(card, inputs, contenders), rounds=5)
            for variant in own:
                rate = case.flop / seconds[variant] / card.flop_per_unit
                ratios[variant].append(f"{seconds[peer] / seconds[variant]:.3f} ({rate:.0f})")
                if len(ratios[variant]) == 3:
                    print(*ratios[variant], variant, sep="  ", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
