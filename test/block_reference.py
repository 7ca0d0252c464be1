"""Inputs for `attnc.fused_attention`, and its steps in float64, in NumPy or in torch."""

import numpy as np
from dropout_reference import kept_at
from support import F32, F64, ROOT, normal

INFERENCE = {"training": False}
# Of the error's norm, relative to the result's.
TOLERANCE = {"bfloat16": 1e-2, "float16": 1.5e-3, "float32": 2e-6, "float64": 1e-14}


def arguments(batch, length, heads, dim, dtype=F32, *, pre=False, transposed=False, past=None):
    """Every array but the mask. The norm's and the biases are far from one and zero."""
    width, norm = heads * dim, "pre_ln" if pre else "ln"
    arrays = {
        "x": normal(0, batch, length, width, dtype=F64) + 0.5,
        "qkv_weight": normal(1, 3, heads, dim, width, dtype=F64) / width**0.5,
        "linear_weight": normal(2, width, width, dtype=F64) * 2 / width**0.5,
        "qkv_bias": normal(3, 3, heads, dim, dtype=F64) / 2,
        "linear_bias": normal(4, width, dtype=F64),
        f"{norm}_scale": normal(5, width, dtype=F64),
        f"{norm}_bias": normal(6, width, dtype=F64),
    }
    if past is not None:
        arrays["cache_kv"] = normal(7, 2, batch, heads, past, dim, dtype=F64)
    options = {"pre_layer_norm": pre}
    if transposed:
        arrays["qkv_weight"] = arrays["qkv_weight"].reshape(-1, width).T
        arrays["qkv_bias"] = arrays["qkv_bias"].ravel()
        options |= {"transpose_qkv_wb": True, "num_heads": heads}
    return {name: np.ascontiguousarray(x.astype(dtype)) for name, x in arrays.items()} | options


def paddle_case(name):
    """The arguments and Paddle's results, as tools/export_paddle.py saved them."""
    saved = dict(np.load(ROOT / f"test/paddle/{name}.npz"))
    results = {key[7:]: saved.pop(key) for key in list(saved) if key.startswith("paddle ")}
    return {key: x if x.ndim else x.item() for key, x in saved.items()}, results


def reference(
    x,
    qkv_weight,
    linear_weight,
    *,
    pre_layer_norm=False,
    cache_kv=None,
    attn_mask=None,
    dropout_rate=0.5,
    attn_dropout_rate=0.5,
    training=True,
    mode="upscale_in_train",
    add_residual=True,
    num_heads=-1,
    transpose_qkv_wb=False,
    seed=None,
    xp=np,
    **others,
):
    """The arrays are float64, and of the library `xp`. Gives out, and any new cache."""
    batch, length, width = x.shape

    def norm(y, name):
        scale, bias = others.get(f"{name}_scale", 1.0), others.get(f"{name}_bias", 0.0)
        if 0 in np.shape(scale):
            return y
        centred = y - y.mean(-1)[..., None]
        variance = (centred**2).mean(-1)[..., None] + others.get(f"{name}_epsilon", 1e-5)
        return centred / variance**0.5 * scale + bias

    def dropout(y, rate, *position):
        if not training or not rate:
            return y * (1 - rate) if mode == "downscale_in_infer" else y
        y = y * xp.asarray(kept_at(seed, rate, *position).astype(F64))
        return y / (1 - rate) if mode == "upscale_in_train" and rate < 1 else y

    heads = num_heads if transpose_qkv_wb else qkv_weight.shape[1]
    matrix = qkv_weight if transpose_qkv_wb else qkv_weight.reshape(-1, width).T
    qkv = (norm(x, "pre_ln") if pre_layer_norm else x) @ matrix
    qkv = qkv + others["qkv_bias"].reshape(-1) if "qkv_bias" in others else qkv
    qkv = qkv.reshape(batch, length, 3, heads, width // heads)
    q, k, v = (qkv[:, :, i].swapaxes(1, 2) for i in range(3))
    if cache_kv is not None:
        k, v = (xp.concatenate(pair, 2) for pair in zip(cache_kv, (k, v), strict=True))
    scores = q @ k.swapaxes(-1, -2) * q.shape[-1] ** -0.5
    if attn_mask is not None:
        is_added = attn_mask.dtype == xp.float64
        scores = scores + attn_mask if is_added else xp.where(attn_mask != 0, scores, -np.inf)
    weights = xp.exp(scores)  # The scores are small.
    total = weights.sum(-1)[..., None]
    weights = weights / xp.where(total == 0, 1.0, total)
    b, h, i, j = np.ix_(*map(range, scores.shape))
    mixed = dropout(weights, attn_dropout_rate, b * heads + h, i, j) @ v
    y = mixed.swapaxes(1, 2).reshape(x.shape) @ linear_weight + others.get("linear_bias", 0.0)
    b, i, e = np.ix_(*map(range, x.shape))
    y = dropout(y, dropout_rate, 2**32 - 1, b * length + i, e)
    y = x + y if add_residual else y
    out = y if pre_layer_norm else norm(y, "ln")
    return [out] if cache_kv is None else [out, xp.stack([k, v])]


def is_float(thing):
    return isinstance(thing, np.ndarray) and thing.dtype.kind not in "biu"


def widened(given):
    return {name: x.astype(F64) if is_float(x) else x for name, x in given.items()}


def assert_close(found, expected, dtype, name="", slack=1):
    """The norm of the error shows a bias, and the largest error shows one wrong element."""
    assert found.shape == expected.shape, name
    error, limit = found.astype(F64) - expected, slack * TOLERANCE[np.dtype(dtype).name]
    assert np.linalg.norm(error) <= limit * np.linalg.norm(expected), name
    assert np.abs(error).max(initial=0) <= 2 * limit * np.abs(expected).max(initial=0), name


def assert_block(found, given):
    found = found if isinstance(found, tuple) else (found,)
    for own, expected in zip(found, reference(**widened(given)), strict=True):
        assert own.dtype == given["x"].dtype
        assert_close(own, expected, own.dtype)
