"""Write the test files that need torch-mlir and transformers to make, and neither to run.

    python tools/export_models.py test/corpus

`models/` gets tiny models as torch-mlir exports them by default, after `--import-torch` alone, with
PyTorch's outputs. `graph/` gets each export of the corpus as graph-level IR.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import ml_dtypes
import numpy as np
import torch
import transformers
from torch.export import Dim
from torch_mlir import fx

import attnc
from attnc.cli import opt

SIZES = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_attention_heads": 4,
    "num_hidden_layers": 1,
    "initializer_range": 0.2,  # With the usual 0.02, attention would barely affect the result.
}
TEXT = {"vocab_size": 20, "max_position_embeddings": 24, "use_cache": False}
TOKENS = {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}


class Hidden(torch.nn.Module):
    """Takes tensors by position and returns one, as an export must."""

    def __init__(self, config: transformers.PretrainedConfig, names: list[str], how: str) -> None:
        super().__init__()
        self.model = transformers.AutoModel.from_config(config, attn_implementation=how).eval()
        self.names = names
        for module in self.modules():  # torch-mlir finds only the buffers that are saved.
            module._non_persistent_buffers_set.clear()

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        return self.model(**dict(zip(self.names, inputs, strict=True))).last_hidden_state


def text(batch: int, length: int) -> dict[str, torch.Tensor]:
    """The last sequence is padded at the left, so its first queries see no key."""
    keep = torch.ones(batch, length, dtype=torch.long)
    keep[-1, :3] = 0
    return {"input_ids": torch.randint(20, (batch, length)), "attention_mask": keep}


def cases() -> Iterator[tuple[str, transformers.PretrainedConfig, str, dict[str, torch.Tensor]]]:
    llama = transformers.LlamaConfig(num_key_value_heads=2, **SIZES, **TEXT)
    yield "llama_dynamic", llama, "sdpa", text(2, 11)
    yield "llama_bf16", llama, "sdpa", {"input_ids": text(2, 11)["input_ids"]}
    yield "bert", transformers.BertConfig(**SIZES, **TEXT), "sdpa", text(2, 11)
    sizes = {name: size for name, size in SIZES.items() if name != "intermediate_size"}
    gpt2 = transformers.GPT2Config(n_inner=32, **sizes, **TEXT, **TOKENS)
    yield "gpt2", gpt2, "eager", text(2, 11)
    vit = transformers.ViTConfig(image_size=12, patch_size=4, **SIZES)
    yield "vit", vit, "sdpa", {"pixel_values": torch.randn(2, 3, 12, 12)}
    sides = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    whisper = transformers.WhisperConfig(
        **{f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sides.items()},
        **{"vocab_size": 20, "d_model": 16, "num_mel_bins": 16, "init_std": 0.2, **TOKENS},
        **{"max_source_positions": 11, "max_target_positions": 11, "use_cache": False},
        decoder_start_token_id=1,
    )
    ids = text(2, 11)["input_ids"]
    yield (
        "whisper",
        whisper,
        "sdpa",
        {"input_features": torch.randn(2, 16, 22), "decoder_input_ids": ids},
    )


def to_numpy(x: torch.Tensor) -> np.ndarray:
    is_bf16 = x.dtype == torch.bfloat16
    return x.float().numpy().astype(ml_dtypes.bfloat16) if is_bf16 else x.numpy()


def main(corpus: Path) -> None:
    torch.manual_seed(0)
    for folder in ("models", "graph"):
        (corpus / folder).mkdir(exist_ok=True)
    for name, config, how, inputs in cases():
        model = Hidden(config, list(inputs), how).to(torch.bfloat16 if "bf16" in name else None)
        free = (({0: Dim.AUTO, 1: Dim.AUTO},) * 2,) if "dynamic" in name else None
        path = corpus / "models" / f"{name}.mlir"
        path.write_text(str(fx.export_and_import(model, *inputs.values(), dynamic_shapes=free)))
        opt.main([str(path), "--import-torch", "-o", str(path)])
        given = list((text(3, 19) if free else inputs).values())
        arrays = {f"in{i}": to_numpy(x) for i, x in enumerate(given)}
        np.savez_compressed(path.with_suffix(".npz"), out0=to_numpy(model(*given)), **arrays)
    for path in corpus.glob("*.mlir"):
        (corpus / "graph" / path.name).write_text(str(attnc.lower(path, until="graph")))


if __name__ == "__main__":
    with torch.no_grad():
        main(Path(sys.argv[1]))
