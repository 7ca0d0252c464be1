"""Run the documented steps of Paddle's `fused_multi_head_attention` in Paddle's own CPU ops.

    python tools/export_paddle.py test/paddle

The fused op itself runs only on a GPU. This needs paddlepaddle and not attnc. Each file that it
saves has the arguments, the results, and the gradients of the results' product with `d_out`.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from paddle.nn import functional

BATCH, LENGTH, HEADS, DIM, PAST = 2, 19, 2, 8, 5
WIDTH = HEADS * DIM


def steps(x: Any, qkv_weight: Any, linear_weight: Any, **given: Any) -> dict[str, Any]:
    def norm(y: Any, name: str) -> Any:
        scale, bias, epsilon = (given[f"{name}_{part}"] for part in ("scale", "bias", "epsilon"))
        return functional.layer_norm(y, [WIDTH], scale, bias, epsilon)

    def dropout(y: Any, name: str) -> Any:
        return functional.dropout(y, given[name], training=given["training"], mode=given["mode"])

    found, y = {}, norm(x, "pre_ln") if given["pre_layer_norm"] else x
    if given.get("transpose_qkv_wb"):
        y = paddle.matmul(y, qkv_weight)
    else:
        y = paddle.matmul(y, qkv_weight.reshape([-1, WIDTH]), transpose_y=True)
    y = (y + given["qkv_bias"].flatten()).reshape([BATCH, LENGTH, 3, HEADS, DIM])
    query, key, value = y.transpose([2, 0, 3, 1, 4]).unbind()
    if "cache_kv" in given:
        found["new_cache"] = paddle.concat([given["cache_kv"], paddle.stack([key, value])], 3)
        key, value = found["new_cache"].unbind()
    y = paddle.matmul(query * DIM**-0.5, key, transpose_y=True) + given["attn_mask"]
    y = paddle.matmul(dropout(functional.softmax(y), "attn_dropout_rate"), value)
    y = y.transpose([0, 2, 1, 3]).flatten(2)
    y = dropout(functional.linear(y, linear_weight, given["linear_bias"]), "dropout_rate")
    y = x + y if given["add_residual"] else y
    return {"out": y if given["pre_layer_norm"] else norm(y, "ln")} | found


def save(path: Path, pre: bool, transposed: bool, past: int, **options: Any) -> None:
    random, norm = np.random.default_rng(0), "pre_ln" if pre else "ln"
    shapes = {
        "x": (BATCH, LENGTH, WIDTH),
        "qkv_weight": (WIDTH, 3 * WIDTH) if transposed else (3, HEADS, DIM, WIDTH),
        "qkv_bias": (3 * WIDTH,) if transposed else (3, HEADS, DIM),
        "linear_weight": (WIDTH, WIDTH),
        "attn_mask": (BATCH, 1, LENGTH, past + LENGTH),
        **dict.fromkeys(("linear_bias", f"{norm}_scale", f"{norm}_bias"), (WIDTH,)),
        **({"cache_kv": (2, BATCH, HEADS, past, DIM)} if past else {}),
    }
    arrays = {
        name: random.standard_normal(shape, np.float32) / (4 if "weight" in name else 1)
        for name, shape in shapes.items()
    }
    options |= {"pre_layer_norm": pre, f"{norm}_epsilon": 1e-3, "training": False}
    options |= {"dropout_rate": 0.25, "attn_dropout_rate": 0.4}
    options |= {"transpose_qkv_wb": True, "num_heads": HEADS} if transposed else {}
    tensors = {name: paddle.to_tensor(x, stop_gradient=False) for name, x in arrays.items()}
    found = steps(**tensors, **options)
    found["d_out"] = paddle.to_tensor(random.standard_normal(shapes["x"], np.float32))
    found["out"].backward(found["d_out"])
    found |= {f"d_{name}": x.grad for name, x in tensors.items()}
    np.savez(
        path, **arrays, **options, **{f"paddle {name}": x.numpy() for name, x in found.items()}
    )


if __name__ == "__main__":
    paddle.set_device("cpu")
    folder, upscale, downscale = Path(sys.argv[1]), "upscale_in_train", "downscale_in_infer"
    save(folder / "post_norm.npz", False, False, 0, mode=upscale, add_residual=True)
    save(folder / "pre_norm_cache.npz", True, True, PAST, mode=downscale, add_residual=False)
