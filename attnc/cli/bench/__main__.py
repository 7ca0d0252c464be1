"""The command line of attnc-bench, and its table and JSON."""

from __future__ import annotations

import argparse
import dataclasses
import itertools
import json
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table

import attnc
from attnc.cli import failure
from attnc.cli.bench.cases import Case, backward_cases, grid, model_cases, variant_cases
from attnc.cli.bench.decode import DecodeCase, decode_cases
from attnc.cli.bench.machines import OURS, Card, Host
from attnc.cli.bench.measure import TOLERANCE, measure
from attnc.targets import CHIPS

_COMMAND = "attnc-bench"

Results = dict[Case | DecodeCase, dict[str, float]]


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
    add("--layout", choices=("BHSD", "BSHD"), default="BHSD", help="of --shape (default: BHSD)")
    add("--models", action="store_true", help="measure real models' shapes instead: BSHD, float16")
    add(
        "--variants",
        action="store_true",
        help="measure score and mask functions and packing instead",
    )
    add("--bias", action="store_true", help="add a random dense bias to the non-causal cases")
    add("--backward", action="store_true", help="measure the backward pass; of variants, both")
    add("--decode", action="store_true", help="measure one query over a cache instead, in GB/s")
    add("--rounds", type=_positive, default=15, help="turns for each contender (default: 15)")
    add("--json", metavar="FILE", help="also write the results here; - is standard output")
    return parser


def _speedups(results: Results) -> dict[str, dict[Case | DecodeCase, float]]:
    speedups: dict[str, dict[Case | DecodeCase, float]] = {}
    for case, seconds in results.items():
        for peer in (name for name in seconds if name != OURS):
            speedups.setdefault(peer, {})[case] = seconds[peer] / seconds[OURS]
    return speedups


def _table(machine: Host, results: Results) -> Table:
    speedups = _speedups(results)
    decodes = isinstance(first := next(iter(results)), DecodeCase)
    title = f"{machine.describe()}; {first.dtype}, {'GB/s' if decodes else machine.unit}"
    table = Table("batch x keys" if decodes else "batch x heads x length x dim", title=title)
    for heading in (OURS, *speedups, *(f"x {peer}" for peer in speedups)):
        table.add_column(heading, justify="right")
    for case, seconds in results.items():
        work = (
            case.flop / machine.flop_per_unit if isinstance(case, Case) else case.size_bytes / 1e9
        )
        rates = {name: f"{work / s:.{0 if work / s >= 100 else 1}f}" for name, s in seconds.items()}
        ratios = (f"{own[case]:.2f}" if case in own else "-" for own in speedups.values())
        table.add_row(str(case), *(rates.get(name, "-") for name in (OURS, *speedups)), *ratios)
    table.add_section()
    for label, summary in (("geometric mean", statistics.geometric_mean), ("lowest", min)):
        if speedups:
            figures = (f"{summary(own.values()):.2f}" for own in speedups.values())
            table.add_row(label, *[""] * (1 + len(speedups)), *figures)
    return table


def _json(machine: Host, results: Results) -> str:
    speedups = _speedups(results)
    cases = [
        dataclasses.asdict(case)
        | ({"flop": case.flop} if isinstance(case, Case) else {"bytes": case.size_bytes})
        | {"seconds": seconds}
        | {"speedup": {peer: own[case] for peer, own in speedups.items() if case in own}}
        for case, seconds in results.items()
    ]
    means = {peer: statistics.geometric_mean(own.values()) for peer, own in speedups.items()}
    report = {"attnc": attnc.__version__, "machine": machine.describe(), "cases": cases}
    return json.dumps(report | {"geometric_mean_speedup": means}, indent=2) + "\n"


def _cases(options: argparse.Namespace) -> Sequence[Case | DecodeCase]:
    on_gpu = options.target != "cpu"
    dtype = options.dtype or ("bfloat16" if on_gpu else "float32")
    if options.layout != "BHSD" and not options.shape:
        raise ValueError("--layout describes --shape, which is missing")
    if options.models and (options.shape or options.variants):
        raise ValueError("--models has its own shapes, and takes neither --shape nor --variants")
    if options.decode:
        if any((options.shape, options.variants, options.models, options.bias, options.backward)):
            raise ValueError("--decode has its own cases, and takes no flag that chooses others")
        return decode_cases(on_gpu, dtype)
    if options.backward and options.variants and not on_gpu:
        raise ValueError("--backward with --variants needs a GPU target")
    passes = "backward" if options.backward else "forward"
    shapes = itertools.product(options.shape or (), (False, True))
    cases = [
        Case(b, h, n, d, causal, dtype, passes=passes, group=group, layout=options.layout)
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


def _main(argv: Sequence[str] | None) -> int:
    options = _parser().parse_args(argv)
    cases = _cases(options)
    machine = Host() if options.target == "cpu" else Card(options.target)
    results: Results = {}
    for case in track(cases, "Measuring", console=Console(stderr=True), transient=True):
        results[case] = measure(machine, case.trial(machine), options.rounds)
    console = Console(stderr=options.json == "-")
    console.print(_table(machine, results))
    if not _speedups(results):
        console.print("No peer ran. Install PyTorch to compare with it.")
    if options.json == "-":
        sys.stdout.write(_json(machine, results))
    elif options.json:
        Path(options.json).write_text(_json(machine, results), encoding="utf-8")
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(argv))


if __name__ == "__main__":
    sys.exit(main())
