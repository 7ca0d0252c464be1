"""Time `attnc.compile` of an ExportedProgram and its first call, each in a process of its own.

    python tools/bench_first_result.py

The models have random weights. Each is timed from an empty cache, and then with its code on disk.
"""

import multiprocessing
import os
import tempfile
import time

import torch
import transformers

import attnc

MINILM = {"hidden_size": 384, "num_hidden_layers": 6, "intermediate_size": 1536}
MODELS = {
    "MiniLM": (transformers.AutoModel, transformers.BertConfig(**MINILM)),
    "distilgpt2": (
        transformers.AutoModelForCausalLM,
        transformers.GPT2Config(n_layer=6, use_cache=False),
    ),
}
RUNS = 3


def seconds_to_a_result(name: str, is_dynamic: bool, cache: str) -> float:
    os.environ["ATTNC_CACHE_DIR"] = cache
    torch.manual_seed(0)
    kind, config = MODELS[name]
    model = kind.from_config(config).eval().requires_grad_(False)
    inputs = {"input_ids": torch.randint(1000, (2, 32)), "attention_mask": torch.ones(2, 32).long()}
    free = {x: dict.fromkeys((0, 1), torch.export.Dim.AUTO) for x in inputs}
    program = torch.export.export(model, (), inputs, dynamic_shapes=free if is_dynamic else None)
    start = time.perf_counter()
    results = attnc.compile(program)(**inputs)
    seconds = time.perf_counter() - start
    torch.testing.assert_close(results[0], model(**inputs)[0], rtol=1e-4, atol=1e-4)
    return seconds


def cold_and_warm(name: str, is_dynamic: bool) -> list[float]:
    processes = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as cache, processes.Pool(1, maxtasksperchild=1) as pool:
        return [pool.apply(seconds_to_a_result, (name, is_dynamic, cache)) for _ in range(2)]


if __name__ == "__main__":
    print("| Model | Sizes | Empty cache | Cached |\n|---|---|---|---|")
    for name in MODELS:
        for sizes in ("static", "dynamic"):
            runs = [cold_and_warm(name, sizes == "dynamic") for _ in range(RUNS)]
            cold, warm = map(min, zip(*runs, strict=True))
            print(f"| {name} | {sizes} | {cold:.1f} s | {warm:.1f} s |", flush=True)
