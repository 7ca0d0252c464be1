"""Runs a sample of flash-attention's own tests against attnc.flash_attn, and counts the outcomes.

    python tools/run_flash_attention_tests.py CHECKOUT [--cases 20] [--longest 512] [-k NAME]

CHECKOUT is a clone of Dao-AILab/flash-attention. Its tests need pytest and einops, and have
hundreds of thousands of cases, so each test gets a seeded sample of those that it does not skip.
Without a GPU, the text "cuda" in them is read as "cpu".
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import io
import math
import random
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
import torch

ROOT = Path(__file__).parent.parent
FILES = {
    2: "tests/test_flash_attn.py",
    3: "hopper/test_flash_attn.py",
    4: "tests/cute/test_flash_attn_varlen.py",
}
LEFT_OUT = {
    "test_flash_attn_generator_arg_must_be_none": "it calls the C++ extension",
    "test_flash_attn_varlen_paged_kv_num_splits": "it calls a private function",
    "test_flash_attn_kvcache_paged_block_table_bounds": "it expects a RuntimeError on a GPU",
    "test_flash3_bw_compatibility": "it reads the C++ extension's schemas",
}
if not torch.cuda.is_available():
    LEFT_OUT["test_flash_attn_race_condition"] = "its hundreds of repeats take a CPU too long"


def apply_rotary_emb(
    x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor, seqlen_offsets: Any, interleaved: bool
) -> torch.Tensor:
    """Takes the place of the Triton kernel from which the tests get what they expect."""
    rows = seqlen_offsets[:, None] + torch.arange(x.shape[1], device=x.device)
    cos, sin, half = cos[rows, None].float(), sin[rows, None].float(), cos.shape[1]
    first, second = slice(0, half), slice(half, 2 * half)
    if interleaved:
        first, second = slice(0, 2 * half, 2), slice(1, 2 * half, 2)
    turned = x.clone()
    turned[..., first] = x[..., first] * cos - x[..., second] * sin
    turned[..., second] = x[..., first] * sin + x[..., second] * cos
    return turned


def prepare_imports(checkout: Path) -> None:
    """The tests also import some names that are no part of the interface."""
    sys.path[:0] = [str(ROOT / "compat/flash-attn"), str(checkout / "hopper")]
    from flash_attn import flash_attn_interface

    vars(flash_attn_interface).update(USE_TRITON_ROCM=False, _get_block_size_n=None)
    rotary = sys.modules["flash_attn.layers.rotary"] = types.ModuleType("rotary")
    rotary.apply_rotary_emb = apply_rotary_emb
    if not torch.cuda.is_available():
        torch.cuda.get_device_capability = lambda _: (9, 0)
        torch.cuda.get_device_properties = lambda _: types.SimpleNamespace(total_memory=math.inf)


def tests_in(path: Path) -> dict[str, Callable[..., None]]:
    source, names = path.read_text(encoding="utf-8"), {"__name__": path.stem}
    source = source if torch.cuda.is_available() else source.replace('"cuda"', '"cpu"')
    exec(compile(source, path, "exec"), names)
    return {name: test for name, test in names.items() if name.startswith("test_")}


def cases_of(test: Callable[..., None], longest: int) -> Iterator[dict[str, Any]]:
    """Its cases with no longer sequence, in a seeded order and each at most once."""
    marks = [x.args for x in getattr(test, "pytestmark", []) if x.name == "parametrize"]
    count = math.prod(len(values) for _, values in marks)
    for number in random.Random(test.__name__).sample(range(count), min(count, 10_000)):
        case = {}
        for text, values in marks:
            number, place = divmod(number, len(values))
            names = text.replace(" ", "").split(",")
            case.update(zip(names, values[place] if names[1:] else [values[place]], strict=True))
        if all(x <= longest for name, x in case.items() if "len" in name):
            yield case


def outcome_of(test: Callable[..., None], case: dict[str, Any]) -> str:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            test(**case)
    except pytest.skip.Exception:
        return "skipped"
    except Exception as failure:
        *_, last = frames = traceback.extract_tb(failure.__traceback__)
        is_attncs = any(Path(x.filename).is_relative_to(ROOT / "attnc") for x in frames)
        if is_attncs and isinstance(failure, NotImplementedError | TypeError | ValueError):
            return f"refused ({str(failure)[:60]})"
        print(f"  {case}\n    line {last.lineno}: {last.line}\n    {failure!r}", flush=True)
        return "failed"
    return "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--cases", type=int, default=20, help="for each test")
    parser.add_argument("--longest", type=int, default=512, help="the greatest sequence length")
    parser.add_argument("--versions", type=int, nargs="+", choices=FILES, default=[*FILES])
    parser.add_argument("-k", default="", help="only the tests with this in their names")
    options, has_failed = parser.parse_args(), False
    prepare_imports(options.checkout)
    for version in options.versions:
        total = collections.Counter[str]()
        for name, test in tests_in(options.checkout / FILES[version]).items():
            if options.k not in name:
                continue
            if name in LEFT_OUT:
                print(f"{name}: left out, since {LEFT_OUT[name]}")
                continue
            counts = collections.Counter[str]()
            for case in cases_of(test, options.longest):
                counts.update({outcome_of(test, case)} - {"skipped"})
                if counts.total() == options.cases:
                    break
            print(f"{name}: {dict(counts)}", flush=True)
            total += counts
        print(f"Version {version}: {dict(total)}\n", flush=True)
        has_failed |= "failed" in total
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
