"""`attnc.fused_attention` on NumPy arrays."""

import re

import numpy as np
import pytest
from block_reference import INFERENCE, arguments, assert_block, assert_close, paddle_case
from support import BF16, F16, F32, F64, normal

import attnc
from attnc.calls import block, jit
from attnc.frontend.block import block_module

DOWNSCALE = {"mode": "downscale_in_infer", "dropout_rate": 0.2, "attn_dropout_rate": 0.3}


def without(given, *names):
    return {name: x for name, x in given.items() if name not in names}


def plain(batch=2, length=19, **form):
    """What most of these tests share compiled code for."""
    return arguments(batch, length, 2, 8, pre=True, **form) | INFERENCE


def padding(batch, keys, dtype=bool):
    """The last sequence has no keys at all."""
    return (np.arange(keys) < np.linspace(keys, 0, batch)[:, None, None, None]).astype(dtype)


CASES = {
    "defaults": lambda: arguments(3, 70, 4, 64, BF16) | {"seed": 2**63 + 11},
    "f64": lambda: (
        arguments(2, 33, 3, 12, F64, pre=True, transposed=True, past=9)
        | {"attn_mask": normal(8, 3, 33, 42, dtype=F64), "pre_ln_epsilon": 0.1, "seed": 1}
        | DOWNSCALE
    ),
    "nothing optional": lambda: (
        without(arguments(2, 150, 5, 40, F16), "qkv_bias", "linear_bias", "ln_scale", "ln_bias")
        | {"add_residual": False, "attn_mask": padding(2, 150, np.int64)}
        | INFERENCE
    ),
    "f32 vectors": lambda: (
        arguments(2, 300, 2, 128, BF16, pre=True, transposed=True)
        | {name: normal(9, 256, dtype=F32) for name in ("pre_ln_scale", "linear_bias")}
        | {"attn_mask": np.tri(300, dtype=bool), "seed": 3, "attn_dropout_rate": 0}
    ),
    "no norm": lambda: (
        arguments(3, 40, 1, 24, past=0)
        | {"ln_scale": np.empty(0, F32), "attn_mask": padding(3, 40)}
        | DOWNSCALE
        | INFERENCE
    ),
    "odd widths": lambda: (
        without(arguments(2, 21, 3, 5, F16, pre=True), "pre_ln_scale")
        | {"add_residual": False, "attn_mask": normal(8, 21, dtype=F32), "seed": 4}
    ),
    "all of the output dropped": lambda: arguments(1, 40, 2, 8) | {"dropout_rate": 1, "seed": 5},
    "all of the weights dropped": lambda: (
        arguments(1, 40, 2, 8) | DOWNSCALE | {"attn_dropout_rate": 1, "seed": 6}
    ),
    "a width of one": lambda: arguments(2, 5, 1, 1, pre=True) | INFERENCE,
    "wide": lambda: arguments(2, 1100, 8, 128, BF16, pre=True) | INFERENCE,
}


@pytest.mark.parametrize("name", CASES)
def test_options(target, name):
    given = CASES[name]()
    assert_block(attnc.fused_attention(**given, target=target), given)


@pytest.mark.parametrize("name", ["pre_norm_cache", "post_norm"])
def test_paddles_own_steps(name):
    given, paddles = paddle_case(name)
    found = attnc.fused_attention(**given)
    found = (
        dict(zip(("out", "new_cache"), found, strict=True)) if "cache" in name else {"out": found}
    )
    for result, own in found.items():
        assert_close(own, paddles[result], F32, result)


def test_batch_length_and_strides_share_compiled_code(target, monkeypatch):
    attnc.fused_attention(**plain(), target=target)
    monkeypatch.setattr(jit, "compile_module", None)
    for given in (plain(1, 333), plain(7, 17) | {"group": -1}):
        assert_block(attnc.fused_attention(**given, target=target), given)
    for restride in (np.asfortranarray, lambda x: np.repeat(x, 2, 0)[::2], np.flip):
        given = {k: restride(x) if np.ndim(x) else x for k, x in plain().items()}
        assert_block(attnc.fused_attention(**given, target=target), given)


def test_the_norm_is_accurate_far_from_zero(target):
    """A sum of plain squares would lose every digit of the variance."""
    given = arguments(1, 40, 5, 60) | INFERENCE
    given |= {"x": given["x"] + 4096, "linear_weight": given["linear_weight"] * 0}
    x = (given["x"] + given["linear_bias"]).astype(F64)
    expected = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
    found = attnc.fused_attention(**given, target=target)
    assert np.abs(found - (expected * given["ln_scale"] + given["ln_bias"])).max() < 4e-3


def test_steps_of_one_token_decode(target, monkeypatch):
    modules = []
    program_for = jit.program_for
    block._dispatcher.clear()
    monkeypatch.setattr(jit, "program_for", lambda *x: modules.append(x[0]) or program_for(*x))
    given = arguments(3, 1, 2, 32, BF16, pre=True, past=0) | INFERENCE
    for past in (0, 1, 700):
        if past > 1:
            given["cache_kv"] = normal(0, 2, 3, 2, past, 32)
        before = given["cache_kv"].copy()
        found = attnc.fused_attention(**given, target=target)
        assert_block(found, given)
        assert (given["cache_kv"] == before).all() and (found[1][:, :, :, :-1] == before).all()
        given["cache_kv"] = found[1]
    text = str(attnc.lower(block_module(modules[0], attnc.dialects.new_context()), target, "tile"))
    kernels = re.findall(r"call @(?!copy)([a-z_]*[a-z])", text)
    assert kernels == ["layer_norm", "matmul", "decode", "merge", "matmul"]


@pytest.mark.parametrize(("batch", "length"), [(0, 1), (2, 0)])
def test_no_tokens(target, batch, length):
    given = arguments(batch, length, 2, 32, BF16, pre=True, past=3) | INFERENCE
    assert_block(attnc.fused_attention(**given, target=target), given)


def test_no_width():
    x, weight = np.empty((2, 3, 0), F32), np.empty((3, 2, 0, 0), F32)
    out, cache = attnc.fused_attention(
        x, weight, weight[0, 0], cache_kv=np.empty((2, 2, 2, 4, 0), F32)
    )
    assert (out.shape, cache.shape) == ((2, 3, 0), (2, 2, 2, 7, 0))


def test_the_seed_decides_what_is_dropped():
    given = CASES["defaults"]()
    first, again = (attnc.fused_attention(**given) for _ in range(2))
    others = [attnc.fused_attention(**given | {"seed": seed}) for seed in (7, None, None)]
    assert (first == again).all()
    assert len({x.tobytes() for x in (first, *others)}) == 4


@pytest.mark.parametrize(
    ("change", "kind", "message"),
    [
        ({"x": [1.0]}, TypeError, "x must be a NumPy array"),
        ({"x": normal(0, 19, 16, dtype=F32)}, ValueError, r"x must be \[batch, length, width\]"),
        ({"x": np.ones((2, 19, 16), int)}, TypeError, "x must be float16"),
        ({"x": normal(0, 2, 19, 24, dtype=F32)}, ValueError, "2 heads of dim 8, .* width of x, 24"),
        ({"qkv_weight": None}, TypeError, "qkv_weight must be a NumPy array"),
        ({"qkv_weight": normal(0, 3, 2, 8, 16)}, TypeError, "qkv_weight must have the dtype of x"),
        ({"qkv_weight": normal(0, 2, 2, 8, 16, dtype=F32)}, ValueError, r"\(3, 2, 8, 16\), got"),
        ({"qkv_weight": normal(0, 16, 48, dtype=F32)}, ValueError, "transpose_qkv_wb=False"),
        ({"qkv_bias": normal(0, 48)}, ValueError, r"qkv_bias must have the shape \(3, 2, 8\)"),
        ({"linear_weight": normal(0, 16, 8, dtype=F32)}, ValueError, "linear_weight must have"),
        ({"linear_bias": np.ones(16, int)}, TypeError, "linear_bias must be float16"),
        ({"pre_ln_scale": np.empty(0, F32)}, ValueError, r"pre_ln_scale must have the shape \(16,"),
        (
            {"cache_kv": normal(0, 2, 2, 4, 8, dtype=F32)},
            ValueError,
            r"cache_kv must be \[2, batch",
        ),
        ({"cache_kv": normal(0, 2, 1, 2, 4, 8, dtype=F32)}, ValueError, r"\(2, 2, 2, 4, 8\), got"),
        ({"attn_mask": np.ones((3, 19, 19), bool)}, ValueError, "attn_mask must broadcast"),
        ({"attn_mask": np.ones(19, complex)}, TypeError, "attn_mask has the dtype complex"),
        ({"num_heads": 4}, ValueError, "num_heads is 4, but qkv_weight has 2"),
        ({"num_heads": 2.0}, TypeError, "num_heads must be an integer"),
        ({"mode": "upscale"}, ValueError, "mode must be one of"),
        ({"dropout_rate": 1.5}, ValueError, "dropout_rate must be from 0 to 1"),
        ({"attn_dropout_rate": "0"}, TypeError, "attn_dropout_rate must be a number"),
        ({"pre_ln_epsilon": -1}, ValueError, "epsilon must not be negative"),
        ({"training": 1}, TypeError, "training must be True or False"),
        ({"seed": 0.5}, TypeError, "seed must be an integer"),
        ({"group": 0}, TypeError, "group must be a process group or None"),
        ({"target": "tpu"}, ValueError, "target must be one of"),
    ],
)
def test_bad_input(change, kind, message):
    with pytest.raises(kind, match=message):
        attnc.fused_attention(**plain() | change)


@pytest.mark.parametrize(
    ("heads", "message"), [(-1, "needs a positive num_heads"), (5, "multiple of 3 x num_heads")]
)
def test_transposed_weights_need_the_heads(heads, message):
    with pytest.raises(ValueError, match=message):
        attnc.fused_attention(**plain(transposed=True) | {"num_heads": heads})
