"""The command line of attnc-bench."""

from __future__ import annotations

import argparse
import dataclasses
import itertools
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from attnc.cli import failure
from attnc.cli.bench import chart, report
from attnc.cli.bench.cases import Case, backward_cases, grid, model_cases, variant_cases
from attnc.cli.bench.decode import DecodeCase, decode_cases
from attnc.cli.bench.machines import Card, Host
from attnc.cli.bench.measure import TOLERANCE, measure
from attnc.cli.bench.tune import tune
from attnc.targets import CHIPS

_COMMAND = "attnc-bench"
_CHOOSING = ("shape", "models", "variants", "bias", "backward")
_EXCLUDED = {
    "decode": (*_CHOOSING, "tune", "flex"),
    "load": (*_CHOOSING, "decode", "tune", "flex"),
    "models": ("shape", "variants"),
    "tune": ("variants", "flex"),
    "flex": ("bias", "backward"),
}


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a positive whole number, got '{text}'")
    return int(text)


def _shape(text: str) -> tuple[int, ...]:
    """Batch, heads, length, head dim, and the size of a group of heads."""
    if len(parts := text.split("x")) != 4:
        raise argparse.ArgumentTypeError(f"expected BATCHxHEADSxLENGTHxDIM, got '{text}'")
    parts[1], slash, key_heads = parts[1].partition("/")
    shape = tuple(map(_positive, parts))
    group, rest = divmod(shape[1], _positive(key_heads) if slash else shape[1])
    if rest:
        raise argparse.ArgumentTypeError(f"the key heads of '{text}' do not divide its heads")
    return *shape, group


def _parser() -> argparse.ArgumentParser:
    parser = failure.Parser(
        prog=_COMMAND,
        description="Time attnc beside the peers that are installed, on random "
        "data, after checking each result against float64.",
    )
    add = parser.add_argument
    add(
        "--target",
        choices=("cpu", "cuda", *CHIPS),
        default="cpu",
        help="where to run (default: cpu)",
    )
    add("--dtype", choices=list(TOLERANCE), help="default: float32 on the CPU, bfloat16 on the GPU")
    add(
        "--shape",
        type=_shape,
        action="append",
        metavar="BxHxLxD",
        help="measure this, causal and not, in place of the standard grid; may be repeated. "
        "H may be HEADS/KEY_HEADS",
    )
    add("--layout", choices=("BHSD", "BSHD"), help="of --shape (default: BHSD)")
    add("--models", action="store_true", help="measure real models' shapes instead: BSHD, float16")
    add(
        "--variants",
        action="store_true",
        help="measure score and mask functions and packing instead",
    )
    add("--bias", action="store_true", help="add a random dense bias to the non-causal cases")
    add("--backward", action="store_true", help="measure the backward pass; of variants, both")
    add("--decode", action="store_true", help="measure one query over a cache instead, in GB/s")
    add("--flex", action="store_true", help="add FlexAttention, which compiles for each shape")
    add("--tune", action="store_true", help="find the best tile sizes, and use them from now on")
    add("--rounds", type=_positive, default=15, help="turns for each contender (default: 15)")
    add("--json", metavar="FILE", help="also write the results here; - is standard output")
    add("--chart", metavar="FILE", help="also draw the results, as .svg or .png; needs matplotlib")
    add("--load", metavar="FILE", help="draw the results that --json saved, and measure nothing")
    return parser


def _cases(options: argparse.Namespace) -> Sequence[Case | DecodeCase]:
    on_gpu = options.target != "cpu"
    dtype = options.dtype or ("bfloat16" if on_gpu else "float32")
    if options.decode:
        return decode_cases(on_gpu, dtype)
    if options.backward and options.variants and not on_gpu:
        raise ValueError("--backward with --variants needs a GPU target")
    passes = "backward" if options.backward else "forward"
    layout = options.layout or "BHSD"
    shapes = itertools.product(options.shape or (), (False, True))
    cases = [
        Case(b, h, n, d, causal, dtype, passes=passes, group=group, layout=layout)
        for (b, h, n, d, group), causal in shapes
    ]
    if options.models:
        models = model_cases(options.dtype or "float16")
        cases = [dataclasses.replace(case, passes=passes) for case in models]
    elif options.backward and (options.variants or not cases):
        cases = backward_cases(on_gpu, dtype, options.variants)
    elif options.variants or not cases:
        cases = variant_cases(on_gpu, dtype) if options.variants else grid(on_gpu, dtype)
    if options.bias:
        cases = [dataclasses.replace(case, bias=True) for case in cases if not case.causal]
    return cases


def _check_flags(options: argparse.Namespace) -> None:
    given = {name for name, value in vars(options).items() if value}
    for flag, others in _EXCLUDED.items():
        for other in others if flag in given else ():
            if other in given:
                raise ValueError(f"--{flag} cannot be used with --{other}")
    for flag, is_met, needed in (
        ("layout", options.shape, "--shape"),
        ("tune", options.shape or options.models, "--shape or --models"),
        ("load", options.chart, "--chart"),
        ("flex", options.target != "cpu", "a GPU target"),
    ):
        if flag in given and not is_met:
            raise ValueError(f"--{flag} needs {needed}")


def _measure(options: argparse.Namespace) -> dict[str, Any]:
    cases = _cases(options)
    machine = Host() if options.target == "cpu" else Card(options.target, options.flex)
    results: report.Results = {}
    notes = (
        ["--variants has its own shapes, and ignores --shape."]
        if options.variants and options.shape
        else []
    )
    for case in track(cases, "Measuring", console=Console(stderr=True), transient=True):
        if options.tune and isinstance(case, Case):
            chosen, results[case] = tune(case, machine, options.rounds)
            notes.append(f"{case}: " + (f"remembered {chosen}" if chosen else "the defaults stay"))
        else:
            results[case] = measure(machine, case.trial(machine), options.rounds)
    record = report.record(machine, results)
    if not record["geometric_mean_speedup"]:
        notes.append("No peer ran. Install PyTorch to compare with it.")
    console = Console(stderr=options.json == "-", highlight=False)
    console.print(report.table(machine, results))
    for note in notes:
        console.print(note, soft_wrap=True)
    return record


def _main(argv: Sequence[str] | None) -> int:
    options = _parser().parse_args(argv)
    _check_flags(options)
    if options.json and not (folder := Path(options.json).parent).is_dir():
        raise ValueError(f"--json cannot write into {folder}, which is not a folder")
    if options.chart:
        chart.check_ready(Path(options.chart))
    record = chart.load(Path(options.load)) if options.load else _measure(options)
    text = json.dumps(record, indent=2) + "\n"
    if options.json == "-":
        sys.stdout.write(text)
    elif options.json:
        Path(options.json).write_text(text, encoding="utf-8")
    if options.chart:
        chart.draw(record, Path(options.chart))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(argv))


if __name__ == "__main__":
    sys.exit(main())
