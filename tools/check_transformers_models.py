"""Runs a tiny model of every type in transformers with attnc and with eager attention.

    python tools/check_transformers_models.py [TYPE ...]

Each is its default config, shrunk, with random weights, in f32. Its input is two rows of tokens,
one of them padded, or else pixels or sound. The last lines count the outcomes.
"""

from __future__ import annotations

import collections
import contextlib
import copy
import inspect
import signal
import sys
import warnings
from typing import Any
from unittest import mock

import torch
import transformers
from transformers.models.auto.modeling_auto import MODEL_MAPPING_NAMES

import attnc.torch  # noqa: F401
from attnc.torch.transformers import forward

LENGTH, PADDING, MOST_WEIGHTS, PATIENCE = 24, 5, 80e6, 60  # The last is in seconds.
SMALL = {
    64: "hidden_size d_model n_embd dim embed_dim embedding_size hidden_dim",
    32: "intermediate_size moe_intermediate_size shared_expert_intermediate_size ffn_dim d_ff "
    "encoder_ffn_dim decoder_ffn_dim n_inner intermediate_size_mlp expert_ffn_hidden_size "
    "ffn_hidden_size q_lora_rank kv_lora_rank o_lora_rank",
    16: "head_dim d_kv v_head_dim qk_rope_head_dim qk_nope_head_dim swa_head_dim global_head_dim",
    8: "sliding_window sliding_window_size attention_chunk_size hidden_size_per_layer_input",
    4: "num_attention_heads num_key_value_heads num_heads n_head n_heads encoder_attention_heads "
    "decoder_attention_heads num_experts num_local_experts n_routed_experts",
    3: "num_hidden_layers num_layers n_layer n_layers encoder_layers decoder_layers depth",
    2: "num_experts_per_tok",
    1: "n_group topk_group",
}


# Some models tie their sizes together. Each try leaves some rows of the table as they are.
TRIES = [(), (16,), (3,), (64, 16, 4)]


def shrunk(config: Any, kept: tuple[int, ...]) -> Any:
    """A config of the same class, whose derived fields follow from the small sizes."""
    sizes = {name: n for n, names in SMALL.items() if n not in kept for name in names.split()}
    known = inspect.signature(type(config)).parameters
    own = {x: n for x, n in sizes.items() if x in known and isinstance(vars(config).get(x), int)}
    own |= {"initializer_range": 0.1} if "initializer_range" in known else {}  # No flat attention.
    parts = {name: getattr(config, name, None) for name in config.sub_configs}
    own |= {name: shrunk(x, kept) for name, x in parts.items() if x is not None}
    small = type(config)(**own)
    if getattr(small, "num_key_value_heads", 4) > 4 and 4 not in kept:
        small.num_key_value_heads = 4
    return small


def inputs_for(model: Any) -> dict[str, Any]:
    config, takes, given = model.config, inspect.signature(model.forward).parameters, {}
    tokens = torch.randint(3, 20, (2, LENGTH))
    if "input_ids" in takes:
        kept = torch.arange(LENGTH) < torch.tensor([[LENGTH], [LENGTH - PADDING]])
        given = {"input_ids": tokens, "attention_mask": kept.long()}
    elif "input_values" in takes:
        given = {"input_values": torch.randn(2, 4000)}
    elif "input_features" in takes:
        frames = 2 * getattr(config, "max_source_positions", 50)
        given = {"input_features": torch.randn(2, getattr(config, "num_mel_bins", 80), frames)}
    needs_pixels = not given or hasattr(model, "get_text_features")
    if "pixel_values" in takes and needs_pixels:
        vision = getattr(config, "vision_config", config)
        size = getattr(vision, "image_size", 224)
        size = (size, size) if isinstance(size, int) else size
        given["pixel_values"] = torch.randn(2, getattr(vision, "num_channels", 3), *size)
    if "decoder_input_ids" in takes:
        given["decoder_input_ids"] = tokens
    return given


def result_of(model: Any, given: dict[str, Any]) -> torch.Tensor:
    """Its first output, without any padded positions."""
    torch.manual_seed(0)
    out = model(**given)[0]
    return out[:, :-PADDING] if "attention_mask" in given and out.shape[1] == LENGTH else out


def build(config: Any, implementation: str) -> Any:
    signal.alarm(PATIENCE)  # To build it and run it.
    torch.manual_seed(0)
    made = transformers.AutoModel.from_config(
        copy.deepcopy(config), attn_implementation=implementation, dtype=torch.float32
    )
    return made.eval()


def run_eagerly(config: Any) -> tuple[dict[str, Any], torch.Tensor]:
    """Some inputs, and their result."""
    with torch.device("meta"):
        if (count := build(config, "eager").num_parameters()) > MOST_WEIGHTS:
            raise MemoryError(f"it still has {count} weights")
    model = build(config, "eager")
    if not (expected := result_of(model, given := inputs_for(model))).isfinite().all():
        raise ArithmeticError("its result is not finite")
    return given, expected


def outcome_of(name: str) -> tuple[str, object]:
    """The outcome, and what more there is to say."""
    for kept in TRIES:
        try:
            config = shrunk(transformers.AutoConfig.for_model(name), kept)
            given, expected = run_eagerly(config)
            break
        except Exception as failure:
            why_not = repr(failure)
    else:
        return "not run: no such tiny model runs with eager attention", why_not
    try:
        model = build(config, "attnc")
        with mock.patch.object(forward, "attention", wraps=forward.attention) as calls:
            found = result_of(model, given)
    except Exception as failure:
        is_refusal = isinstance(failure, NotImplementedError | ValueError) and "attnc" in str(
            failure
        )
        return "refused" if is_refusal else "failed", repr(failure)
    error = float((found - expected).abs().max() / expected.abs().max().clamp(min=1e-30))
    if not error < 1e-4:
        return "differs", error
    return "matches" if calls.called else "never calls attnc", error


def give_up(*_: object) -> None:
    raise TimeoutError


def main(names: list[str]) -> int:
    warnings.simplefilter("ignore")
    transformers.logging.set_verbosity(transformers.logging.CRITICAL)
    torch.set_grad_enabled(False)
    signal.signal(signal.SIGALRM, give_up)
    counts = collections.Counter[str]()
    for name in names or MODEL_MAPPING_NAMES:
        with contextlib.redirect_stdout(None):
            outcome, detail = outcome_of(name)
        counts[outcome] += 1
        print(f"{name}: {outcome} ({str(detail)[:150]})", flush=True)
    print(*(f"{count:4} {outcome}" for outcome, count in counts.most_common()), sep="\n")
    return int("failed" in counts or "differs" in counts)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
