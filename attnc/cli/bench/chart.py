"""Draws saved results as bars, in colours that read on light pages and on dark ones."""

from __future__ import annotations

import importlib
import importlib.util
import json
from pathlib import Path
from typing import Any, NamedTuple

from attnc.cli.bench.machines import OURS

_FORMATS = (".svg", ".png")
_INK = "#7d8590"  # As far from white as from a dark page.
_COLOURS = ("#f0782b", "#3f8fd8", "#46a88a", "#a38bd1", "#d1b34a", "#9aa0a6")
_FULL_NAMES = {**{f"FA{n}": f"FlashAttention-{n}" for n in (2, 3, 4)}, "Flex": "FlexAttention"}
_STYLE = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    "axes.edgecolor": _INK,
    "font.size": 11,
    "svg.hashsalt": OURS,  # So that the same results give the same file.
}


class _Bars(NamedTuple):
    """Those of one case."""

    label: str
    rates: dict[str, float]


def check_ready(path: Path) -> None:
    """Before any time is spent on measuring."""
    if path.suffix not in _FORMATS:
        raise ValueError(f"--chart needs a file that ends in {' or '.join(_FORMATS)}, got {path}")
    if not path.parent.is_dir():
        raise ValueError(f"--chart cannot write into {path.parent}, which is not a folder")
    if importlib.util.find_spec("matplotlib") is None:
        raise ValueError("--chart needs matplotlib: install it, or attnc's 'chart' extra")


def load(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
        _title(record), _panels(record)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        raise ValueError(f"{path} does not hold results that --json saved") from None
    return record


def _unit(record: dict[str, Any]) -> tuple[str, str, float]:
    """Its name, the work that it counts, and how much of that it stands for."""
    cases = record["cases"]
    if "flop" not in cases[0]:
        return "GB/s", "bytes", 1e9
    is_fast = any(case["flop"] / min(case["seconds"].values()) > 2e12 for case in cases)
    return ("TFLOP/s", "flop", 1e12) if is_fast else ("GFLOP/s", "flop", 1e9)


def _title(record: dict[str, Any]) -> str:
    first = record["cases"][0]
    passes = {"both": "forward and backward"}.get(name := first.get("passes", "decoding"), name)
    return f"{passes.capitalize()}, {first['dtype']}. {record['machine']}"


def _panels(record: dict[str, Any]) -> list[dict[str, list[_Bars]]]:
    """Rows of panels, by their titles. A grid has a panel of lengths for each kind of case."""
    cases, (_, work, size) = record["cases"], _unit(record)

    def bars(label: object, case: dict[str, Any]) -> _Bars:
        return _Bars(str(label), {x: case[work] / s / size for x, s in case["seconds"].items()})

    keyed = {(x.get("causal"), x.get("head_dim"), x.get("length")): x for x in cases}
    masks, dims, lengths = (list(dict.fromkeys(values)) for values in zip(*keyed, strict=True))
    if len(lengths) == 1 or not len(cases) == len(keyed) == len(masks) * len(dims) * len(lengths):
        return [{"": [bars(case["name"], case) for case in cases]}]
    return [
        {
            f"Head dim {dim}{', causal' * causal}": [
                bars(n, keyed[causal, dim, n]) for n in lengths
            ]
            for dim in dims
        }
        for causal in masks
    ]


def _draw_panel(axes: Any, cases: list[_Bars], names: list[str]) -> None:
    width = 0.84 / len(names)
    for number, name in enumerate(names):
        shift, colour = (number - (len(names) - 1) / 2) * width, _COLOURS[number % len(_COLOURS)]
        places = {i + shift: case.rates[name] for i, case in enumerate(cases) if name in case.rates}
        label = _FULL_NAMES.get(name, name)
        bars = axes.bar(list(places), list(places.values()), width, color=colour, label=label)
        if name == OURS:
            figures = [f"{rate:.{0 if rate >= 10 else 1}f}" for rate in places.values()]
            axes.bar_label(bars, figures, padding=2, color=colour, fontsize=10, weight="bold")
    labels = [case.label for case in cases]
    slanted = {"rotation": 30, "ha": "right"} if max(map(len, labels)) > 8 else {}
    axes.set_xticks(range(len(cases)), labels, **slanted)
    axes.tick_params(length=0)
    axes.margins(y=0.1)
    axes.grid(axis="y", color=_INK, alpha=0.25)
    axes.set_axisbelow(True)


def draw(record: dict[str, Any], path: Path) -> None:
    matplotlib, figures = map(importlib.import_module, ("matplotlib", "matplotlib.figure"))
    rows = _panels(record)
    names = list(dict.fromkeys(name for case in record["cases"] for name in case["seconds"]))
    with matplotlib.rc_context(_STYLE):
        figure = figures.Figure((10, 5.6), layout="constrained")
        grid = figure.subplots(len(rows), len(rows[0]), sharey=True, squeeze=False)
        for row, line in zip(rows, grid, strict=True):
            line[0].set_ylabel(_unit(record)[0])
            for (title, cases), axes in zip(row.items(), line, strict=True):
                _draw_panel(axes, cases, names)
                axes.set_title(title, fontsize=12)
                axes.set_xlabel("Sequence length" if title and row is rows[-1] else "")
        handles = grid[0, 0].get_legend_handles_labels()
        figure.legend(*handles, loc="outside upper center", ncols=len(names), frameon=False)
        figure.supxlabel(_title(record), fontsize=10)
        figure.savefig(path, transparent=True, metadata={"Date": None})
