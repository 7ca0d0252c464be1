"""Times prefill and generation of a Llama-shaped model through transformers, with attnc and sdpa.

    python tools/bench_transformers.py --target cuda

The model has the layers of Llama 3.2 1B and random weights. The two implementations take turns on
the same weights, call by call, and each time is a median. A token is one call of the model with its
cache, as `generate` makes it. Each length has been seen before, so neither pays for planning.
First, both are checked against eager attention in float32.
"""

from __future__ import annotations

import argparse
import copy
import gc
import itertools
import statistics
import time
from typing import Any

import torch
import transformers

import attnc.torch  # noqa: F401
from attnc.cli.bench.machines import Card, Host

NAMES = ("attnc", "sdpa")
DEFAULTS = {
    "cpu": {"dtype": "float32", "layers": 2, "rounds": 7, "cases": ["1x512", "1x2048", "2x512p"]},
    "cuda": {"dtype": "bfloat16", "layers": 16, "rounds": 7},
}
DEFAULTS["cuda"]["cases"] = ["1x512", "1x4096", "1x16384", "8x2048p"]
CHECKED_LENGTH = 300


def llama(layers: int, device: str) -> Any:
    config = transformers.LlamaConfig(
        vocab_size=32_000,
        hidden_size=2048,
        intermediate_size=8192,
        num_hidden_layers=layers,
        num_attention_heads=32,
        num_key_value_heads=8,
        max_position_embeddings=2**17,
    )
    torch.manual_seed(0)
    with torch.device(device):
        return transformers.LlamaForCausalLM(config).eval()


def text(batch: int, length: int, steps: int, is_padded: bool, device: str) -> tuple[Any, Any]:
    """Tokens and their mask. Left padding grows over the batch, to half of the prompt."""
    ids = torch.randint(32_000, (batch, length + steps), device=device)
    padding = torch.linspace(0, length // 2 * is_padded, batch, device=device)
    return ids, (torch.arange(length + steps, device=device) >= padding[:, None]).long()


class Run:
    """One implementation's way through a text."""

    def __init__(self, model: Any, name: str, ids: Any, mask: Any) -> None:
        self.model, self.name, self.ids, self.mask = model, name, ids, mask
        self.seconds: dict[str, list[float]] = {"prefill": [], "token": []}

    def read(self, start: int, end: int) -> Any:
        """The logits of the last of these positions."""
        self.model.config._attn_implementation = self.name
        if not start:
            self.cache = transformers.DynamicCache(config=self.model.config)
        inputs = self.ids[:, start:end], self.mask[:, :end], None, self.cache
        wait = torch.cuda.synchronize if self.ids.is_cuda else lambda: None
        wait()
        began = time.perf_counter()
        logits = self.model(*inputs, logits_to_keep=1).logits
        wait()
        self.seconds["token" if start else "prefill"].append(time.perf_counter() - began)
        return logits


def in_turns(runs: list[Run], steps: int, first: int = 0) -> list[Any]:
    """Each one's logits after the prompt and after each step. They swap places at each call."""
    ends = range(runs[0].ids.shape[1] - steps, runs[0].ids.shape[1] + 1)
    logits: dict[Run, list[Any]] = {run: [] for run in runs}
    for turn, (start, end) in enumerate(itertools.pairwise([0, *ends]), first):
        for run in runs[:: -1 if turn % 2 else 1]:
            logits[run].append(run.read(start, end))
    return [torch.stack(x).float() for x in logits.values()]


def error(found: Any, expected: Any) -> float:
    return float((found - expected).norm() / expected.norm())


def check(exact: Any, model: Any, device: str) -> float:
    """Returns how far apart the two implementations' logits may be."""
    inputs = text(2, CHECKED_LENGTH, 1, True, device)
    (expected,) = in_turns([Run(exact, "eager", *inputs)], 1)
    found = in_turns([Run(model, name, *inputs) for name in NAMES], 1)
    ours, theirs = (error(logits, expected) for logits in found)
    print(f"Relative error of the logits: attnc {ours:.1e}, sdpa {theirs:.1e}")
    if not ours <= 2 * theirs:
        raise SystemExit("attnc's logits are wrong")
    return 4 * theirs


def measure(model: Any, case: str, steps: int, rounds: int, tolerance: float) -> str:
    batch, length = map(int, case.removesuffix("p").split("x"))
    inputs = text(batch, length, steps, case.endswith("p"), model.device)
    difference = error(*in_turns([Run(model, x, *inputs) for x in NAMES], steps))  # A warm-up too.
    if not difference <= tolerance:
        raise SystemExit(f"the logits differ by {difference:.1e} on {case}")
    runs = [Run(model, name, *inputs) for name in NAMES]
    gc.freeze()  # A full collection takes longer than a token.
    for turn in range(rounds):
        in_turns(runs, steps, turn)
    cells = [str(batch), str(length), "left" if case.endswith("p") else "none"]
    for part in ("prefill", "token"):
        ours, theirs = (statistics.median(run.seconds[part]) for run in runs)
        cells += [f"{1e3 * ours:.2f}", f"{1e3 * theirs:.2f}", f"{theirs / ours:.2f}"]
    return f"| {' | '.join(cells)} |"


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--target", choices=DEFAULTS, default="cpu")
    parser.add_argument("--dtype", choices=["float32", "bfloat16", "float16"])
    parser.add_argument("--layers", type=int)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--steps", type=int, default=4, help="tokens after each prompt")
    parser.add_argument("--cases", nargs="+", metavar="BxL[p]", help="p pads on the left")
    parser.set_defaults(**DEFAULTS[parser.parse_args().target])
    options = parser.parse_args()

    machine = Host() if options.target == "cpu" else Card()
    print(f"{machine.describe()}, transformers {transformers.__version__}")
    print(f"{options.layers} layers, {options.dtype}, {options.rounds} rounds; times in ms")
    exact = llama(options.layers, options.target)
    model = copy.deepcopy(exact).to(getattr(torch, options.dtype))
    model.model.rotary_emb = exact.model.rotary_emb  # Loading a model leaves it in float32 too.
    tolerance = check(exact, model, options.target)
    del exact
    print(
        "| Batch | Prompt | Padding | Prefill, attnc | sdpa | Ratio | Token, attnc | sdpa | Ratio |"
    )
    print("|---" * 9 + "|")
    for case in options.cases:
        print(measure(model, case, options.steps, options.rounds, tolerance), flush=True)


if __name__ == "__main__":
    main()
