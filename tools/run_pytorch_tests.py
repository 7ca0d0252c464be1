"""Runs a sample of PyTorch's own tests against attnc's drop-ins, and counts the outcomes.

    python tools/run_pytorch_tests.py SOURCE {flex,sdpa} [--cases 2] [-k NAME]

SOURCE is PyTorch's source tree, and its tests need expecttest. SDPA's run under `activate()`.
FlexAttention's get attnc where they compile, and keep eager FlexAttention as their reference.
Without a GPU, the text "cuda" in those is read as "cpu", and their usual length is 1024.
"""

from __future__ import annotations

import argparse
import collections
import inspect
import itertools
import random
import re
import sys
import types
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch.nn.attention.experimental._paged_attention import PagedAttention
from torch.nn.attention.flex_attention import flex_attention

import attnc.torch
from attnc.calls.attention import dispatcher

SUITES = {
    "flex": ("test/inductor/test_flex_attention.py", "TestFlexAttention|TestLearnableBiases"),
    "sdpa": ("test/test_transformers.py", "TestSDPA(CpuOnly|CudaOnly)?(CPU|CUDA)|TestAttnBias"),
}
# Tests whose text shows that they are about PyTorch's own machinery.
LEFT_OUT = {
    "it reads the compiler's code or graphs": (
        r"run_and_get_code|FileCheck|assertExpectedInline|metrics\.|profiler"
    ),
    "it calls a private operator": r"_hop\(|higher_order|aten\._|torch\._fused|torch\._scaled",
    "it expects PyTorch's own error or warning": r"assertRaises|assertWarns|expectedFailure",
}


def flex_where_compiled(*arguments: Any, **options: Any) -> Any:
    function = attnc.torch.flex_attention if torch.compiler.is_compiling() else flex_attention
    return function(*arguments, **options)


def assign_to_pages(pages: Any, batch: Any, positions: Any, *tensors: Any) -> None:
    """Older tests give one row of positions for the whole batch."""
    _assign(pages, batch, positions.expand(len(batch), -1), *tensors)


_assign, PagedAttention.assign = PagedAttention.assign, assign_to_pages


def load(path: Path, suite: str) -> tuple[types.ModuleType, dict[str, str]]:
    """The file as a module, and the text of each of its tests."""
    text = path.read_text(encoding="utf-8")
    if suite == "flex" and not torch.cuda.is_available():
        text = text.replace('"cuda"', '"cpu"').replace("\nS = 2048\n", "\nS = 1024\n")
        text = text.replace(".cuda()", ".cpu()").replace("@supported_platform", "")
        # Eager FlexAttention can compute gradients on the CPU, but declines to.
        sys.modules[flex_attention.__module__]._validate_device = lambda *_: None
    module = sys.modules[path.stem] = types.ModuleType(path.stem)
    module.__file__ = str(path)
    sys.modules["test_cpp_extensions_open_device_registration"] = mock.MagicMock()
    exec(compile(text, path, "exec"), vars(module))
    vars(module).update({"flex_attention": flex_where_compiled} if suite == "flex" else {})
    tests = re.findall(
        r"((?:^    @.*\n)*^    def (test_\w+).*\n(?:(?: {5}.*|    \).*)?\n)*)", text, re.M
    )
    return module, {name: body for body, name in tests}


def outcome_of(test: unittest.TestCase) -> str:
    dispatcher.clear()
    test.run(result := unittest.TestResult())
    for _, trace in result.errors + result.failures:
        print(f"{test.id()}\n{trace[-1200:]}", flush=True)
        return "failed"
    return "skipped" if result.skipped else "passed" if dispatcher._entries else "never calls attnc"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("source", type=Path)
    parser.add_argument("suite", choices=SUITES)
    parser.add_argument("--cases", type=int, default=2, help="for each test")
    parser.add_argument("-k", default="", help="only the tests whose names match this pattern")
    options = parser.parse_args()
    path, classes = SUITES[options.suite]
    module, texts = load(options.source / path, options.suite)
    cases = collections.defaultdict(list)
    for name, kind in inspect.getmembers(module, inspect.isclass):
        if re.match(classes, name):
            kind.setUpClass()
            for case in unittest.defaultTestLoader.getTestCaseNames(kind):
                cases[max(filter(case.startswith, texts), key=len)].append(kind(case))
    if options.suite == "sdpa":
        attnc.torch.activate()
    counts = collections.Counter[str]()
    for name in filter(re.compile(options.k).search, cases):
        reasons = [why for why, pattern in LEFT_OUT.items() if re.search(pattern, texts[name])]
        outcomes = map(outcome_of, random.Random(name).sample(cases[name], len(cases[name])))
        sample = itertools.islice((x for x in outcomes if x != "skipped"), options.cases)
        found = [f"left out, since {reasons[0]}"] if reasons else list(sample) or ["skipped"]
        counts.update(found)
        print(f"{name}: {', '.join(found)}", flush=True)
    print(dict(counts))
    return int("failed" in counts)


if __name__ == "__main__":
    sys.exit(main())
