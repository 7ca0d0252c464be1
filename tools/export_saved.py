"""Export bf16 modules with torch-mlir, import them, and save them as graph-level IR.

    python tools/export_saved.py test/saved/v1

Each gets an .npz of inputs and of PyTorch's output. The files of a released format version are
kept as they are: they show that what users saved with it still opens.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import ml_dtypes
import numpy as np
import torch
from torch.nn.functional import scaled_dot_product_attention as sdpa
from torch_mlir import fx

import attnc


class Function(torch.nn.Module):
    def __init__(self, function: Callable[..., torch.Tensor]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        return self.function(*inputs)


def to_numpy(tensor: torch.Tensor) -> np.ndarray:
    is_bool = tensor.dtype == torch.bool
    return tensor.numpy() if is_bool else tensor.float().numpy().astype(ml_dtypes.bfloat16)


def main(folder: Path) -> None:
    torch.manual_seed(0)
    query = torch.randn(1, 4, 21, 64, dtype=torch.bfloat16)
    key, value = torch.randn(2, 1, 2, 35, 64, dtype=torch.bfloat16)
    keep = torch.rand(1, 1, 1, 35) > 0.3
    grouped = Function(lambda q, k, v: sdpa(q, k, v, is_causal=True, enable_gqa=True))
    around = Function(lambda q, k, v, m: torch.tanh(sdpa(q[:, ::2] * 0.5, k, v, m).transpose(1, 2)))
    folder.mkdir(parents=True, exist_ok=True)
    for name, module, inputs, form in (
        ("gqa_causal_from_torch", grouped, (query, key, value), "torch"),
        ("gqa_causal_from_linalg", grouped, (query, key, value), "linalg-on-tensors"),
        ("padded_amid_linalg", around, (query, key, value, keep), "torch"),
    ):
        exported = fx.export_and_import(
            module,
            *inputs,
            output_type=form,
            decomposition_table={},
            backend_legal_ops=["aten.scaled_dot_product_attention"],
        )
        (folder / f"{name}.mlir").write_text(str(attnc.lower(str(exported), until="graph")))
        arrays = {f"in{i}": to_numpy(x) for i, x in enumerate(inputs)}
        exact = module(*(x if x.dtype == torch.bool else x.double() for x in inputs))
        np.savez_compressed(folder / f"{name}.npz", out0=to_numpy(exact), **arrays)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
