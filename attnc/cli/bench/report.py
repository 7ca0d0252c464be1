"""The results of a run, as a table and as JSON."""

from __future__ import annotations

import dataclasses
import statistics
from typing import Any

from rich.table import Table

import attnc
from attnc.cli.bench.cases import Case
from attnc.cli.bench.decode import DecodeCase
from attnc.cli.bench.machines import OURS, Host

Results = dict[Case | DecodeCase, dict[str, float]]
_NO_PEERS = (OURS, "causal=True", "contiguous", "even", "read", "unmasked")  # But yardsticks.


def _speedups(results: Results) -> dict[str, dict[Case | DecodeCase, float]]:
    """By contender and case. Where there are several peers, "fastest" is the best at each case."""
    speedups: dict[str, dict[Case | DecodeCase, float]] = {}
    for case, seconds in results.items():
        for peer in (name for name in seconds if name != OURS):
            speedups.setdefault(peer, {})[case] = seconds[peer] / seconds[OURS]
    peers = [own for name, own in speedups.items() if name not in _NO_PEERS]
    if len(peers) > 1:
        ratios = {case: [own[case] for own in peers if case in own] for case in results}
        speedups["fastest"] = {case: min(found) for case, found in ratios.items() if found}
    return speedups


def _rate(rate: float) -> str:
    return f"{rate:.{0 if rate >= 100 else 1}f}" if rate >= 1 else f"{rate:.2g}"


def table(machine: Host, results: Results) -> Table:
    speedups = _speedups(results)
    decodes = isinstance(first := next(iter(results)), DecodeCase)
    title = f"{machine.describe()}; {first.dtype}, {'GB/s' if decodes else machine.unit}"
    rows = Table("batch x keys" if decodes else "batch x heads x length x dim", title=title)
    timed = list(dict.fromkeys(name for seconds in results.values() for name in seconds))
    # To keep the table narrow, the ratio to the fastest peer stands for those to each.
    shown = [x for x in speedups if "fastest" not in speedups or x in (*_NO_PEERS, "fastest")]
    for heading in (*timed, *(f"x {name}" for name in shown)):
        rows.add_column(heading, justify="right")
    for case, seconds in results.items():
        work = (
            case.flop / machine.flop_per_unit if isinstance(case, Case) else case.size_bytes / 1e9
        )
        rates = {name: _rate(work / s) for name, s in seconds.items()}
        ratios = (f"{speedups[x][case]:.2f}" if case in speedups[x] else "-" for x in shown)
        rows.add_row(str(case), *(rates.get(name, "-") for name in timed), *ratios)
    rows.add_section()
    for label, summary in (("geometric mean", statistics.geometric_mean), ("lowest", min)):
        if figures := {name: f"{summary(own.values()):.2f}" for name, own in speedups.items()}:
            of_peers = ("" if x in (OURS, *shown) else f"x {figures[x]}" for x in timed)
            rows.add_row(label, *of_peers, *(figures[name] for name in shown))
    return rows


def record(machine: Host, results: Results) -> dict[str, Any]:
    """What is saved as JSON, and what a chart is drawn from."""
    speedups = _speedups(results)
    cases = [
        {"name": str(case)}
        | dataclasses.asdict(case)
        | ({"flop": case.flop} if isinstance(case, Case) else {"bytes": case.size_bytes})
        | {"seconds": seconds}
        | {"speedup": {peer: own[case] for peer, own in speedups.items() if case in own}}
        for case, seconds in results.items()
    ]
    means = {peer: statistics.geometric_mean(own.values()) for peer, own in speedups.items()}
    report = {"attnc": attnc.__version__, "machine": machine.describe(), "cases": cases}
    return report | {"geometric_mean_speedup": means}
