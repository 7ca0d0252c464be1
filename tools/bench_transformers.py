"""Times prefill and generation of a Llama-shaped model through transformers, with attnc and sdpa.

    python tools/bench_transformers.py --target cuda

The model has the layers of Llama 3.2 1B and random weights. The two implementations take turns on
the same weights, and each time is the median of the rounds. A step is one call of the model with
its cache, as `generate` makes it. First, both are checked against eager attention in float32.
"""

from __future__ import annotations

import argparse
import copy
import gc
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
    "cuda": {"dtype": "bfloat16", "layers": 16, "rounds": 11},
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


def run(model: Any, name: str, ids: Any, mask: Any, steps: int) -> tuple[list[float], Any]:
    """The seconds of the prefill and of each step, and the last position's logits after each."""
    model.set_attn_implementation(name)
    cache, start, seconds, logits = transformers.DynamicCache(config=model.config), 0, [], []
    wait = torch.cuda.synchronize if ids.is_cuda else lambda: None
    for end in range(ids.shape[1] - steps, ids.shape[1] + 1):
        wait()
        began = time.perf_counter()
        logits.append(model(ids[:, start:end], mask[:, :end], None, cache, logits_to_keep=1).logits)
        wait()
        seconds.append(time.perf_counter() - began)
        start = end
    return seconds, torch.stack(logits).float()


def error(found: Any, expected: Any) -> float:
    return float((found - expected).norm() / expected.norm())


def check(exact: Any, model: Any, device: str) -> float:
    """Returns how far apart the two implementations' logits may be."""
    inputs = (*text(2, CHECKED_LENGTH, 4, True, device), 4)
    expected = run(exact, "eager", *inputs)[1]
    ours, theirs = (error(run(model, name, *inputs)[1], expected) for name in NAMES)
    print(f"Relative error of the logits: attnc {ours:.1e}, sdpa {theirs:.1e}")
    if not ours <= 2 * theirs:
        raise SystemExit("attnc's logits are wrong")
    return 4 * theirs


def measure(model: Any, case: str, steps: int, rounds: int, tolerance: float) -> str:
    batch, length = map(int, case.removesuffix("p").split("x"))
    inputs = (*text(batch, length, steps, case.endswith("p"), model.device), steps)
    difference = error(*(run(model, name, *inputs)[1] for name in NAMES))  # It warms both up.
    if not difference <= tolerance:
        raise SystemExit(f"the logits differ by {difference:.1e} on {case}")
    samples: dict[str, list[list[float]]] = {name: [] for name in NAMES}
    for turn in range(rounds):
        for name in NAMES[:: -1 if turn % 2 else 1]:
            gc.collect()
            samples[name].append(run(model, name, *inputs)[0])
    cells = [str(batch), str(length), "left" if case.endswith("p") else "none"]
    for part in (slice(1), slice(1, None)):
        ours, theirs = (
            statistics.median(statistics.mean(x[part]) for x in samples[name]) for name in NAMES
        )
        cells += [f"{1e3 * ours:.2f}", f"{1e3 * theirs:.2f}", f"{theirs / ours:.2f}"]
    return f"| {' | '.join(cells)} |"


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--target", choices=DEFAULTS, default="cpu")
    parser.add_argument("--dtype", choices=["float32", "bfloat16", "float16"])
    parser.add_argument("--layers", type=int)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--steps", type=int, default=16, help="tokens after each prompt")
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
