"""The backward kernel that sums all three gradients, in five matmuls a step."""

import itertools
import math

import numpy as np
import pytest
import torch
from derivatives import derivative
from dropout_reference import kept
from support import BF16, F16, F32, normal, qkv
from test_gradients import assert_gradients, below_diagonal, ours, plain

import attnc

DOCUMENT = np.arange(800) // 150
QUERIES, KEYS = [300, 0, 1, 129, 70, 64, 200], [300, 50, 400, 129, 0, 530, 3]
PACKED_MASKS = {
    "none": lambda b, h, i, j: (i >= 0) & (j >= 0),
    "causal": lambda b, h, i, j: j <= i,
    "listed": lambda b, h, i, j: (i // 100 + j // 128 + h) % 3 != 0,
}


def offsets(lengths):
    return np.cumsum([0, *lengths], dtype=np.int32)


@pytest.mark.parametrize(
    ("chip", "dim"), [*itertools.product(["sm_90a", "sm_80"], [32, 64, 80, 128]), ("sm_80", 256)]
)
def test_five_matmuls_are_the_general_case(chip, dim):
    inputs, cu = qkv(40, 40, dim), offsets([10, 30])
    for arguments, options in [
        (inputs, {}),
        (inputs, {"mask": normal(5, 40, 40) > 0}),
        (inputs, {"mask_mod": lambda b, h, i, j: DOCUMENT[i] == DOCUMENT[j]}),
        (inputs, {"dropout_p": 0.1, "seed": 1}),
        (
            [x[0].swapaxes(0, 1) for x in inputs],
            {"layout": "THD", "cu_seqlens_q": cu, "cu_seqlens_k": cu},
        ),
    ]:
        tiled = attnc.lower(derivative(arguments, **options)[0], chip, "tile")
        assert str(tiled).count("vector.contract") == 5


@pytest.mark.parametrize(
    ("dim", "value_dim"),
    [(16, 16), (32, 32), (40, 56), (72, 72), (96, 96), (48, 128), (128, 32), (192, 128)],
)
def test_head_dims(target, dim, value_dim):
    inputs = qkv(330, 420, dim, value_dim=value_dim, lead=(2, 2), key_lead=(2, 1), dtype=F16)
    found = ours(inputs, target, causal="bottom_right")
    assert_gradients(found, lambda *x: plain(*x, lambda s: below_diagonal(s, 90)), inputs)


@pytest.mark.gpu
@pytest.mark.parametrize("dim", [160, 256])
@pytest.mark.parametrize("name", ["mask", "bias", "softcap", "dropout", "function", "packed"])
def test_warps_that_split_every_tile(name, dim):
    """On sm_80, where one warp has no room for both gradients of a wide head."""
    inputs = qkv(150, 210, dim, lead=(1, 4), key_lead=(1, 2), dtype=F16)
    packed = {"cu_seqlens_q": offsets([100, 50]), "cu_seqlens_k": offsets([33, 177])}
    options = {
        "mask": {"mask": normal(5, 150, 210) > 0},
        "bias": {"mask": normal(5, 150, 210, dtype=F32)},
        "softcap": {"softcap": 3.0},
        "dropout": {"dropout_p": 0.25, "seed": 1},
        "function": {"mask_mod": lambda b, h, i, j: DOCUMENT[i] == DOCUMENT[j]},
        "packed": {"layout": "THD", **packed},
    }[name]
    inputs = [x[0].swapaxes(0, 1) for x in inputs] if name == "packed" else inputs
    module, arrays = derivative(inputs, runs=True, **options)
    numbers = [0.25, 1] * (name == "dropout")
    found, expected = (attnc.compile(str(module), x)(*numbers, *arrays) for x in ("sm_80", "cpu"))
    for own, wanted in zip(found, expected, strict=True):
        assert np.linalg.norm(own.astype(F32) - wanted) <= 2e-3 * np.linalg.norm(wanted.astype(F32))


def packed_inputs(dim):
    return [normal(i, sum(x) + 9, 2 - (i > 0), dim) for i, x in enumerate((QUERIES, KEYS, KEYS))]


def assert_packed_gradients(found, name, inputs):
    def packed(query, key, value):
        parts = []
        for i, j, m, n in zip(offsets(QUERIES), offsets(KEYS), QUERIES, KEYS, strict=False):
            hidden = torch.tensor(~PACKED_MASKS[name](0, *np.ogrid[:2, :m, :n]))
            own = (x.transpose(0, 1) for x in (query[i : i + m], key[j : j + n], value[j : j + n]))
            parts.append(plain(*own, lambda s, hidden=hidden: s.masked_fill(hidden, -math.inf))[0])
        return [torch.cat([*parts, query.new_zeros(2, 9, value.shape[-1])], 1).transpose(0, 1)]

    assert_gradients(found, packed, inputs)


def packing():
    return {"layout": "THD", "cu_seqlens_q": offsets(QUERIES), "cu_seqlens_k": offsets(KEYS)}


@pytest.mark.parametrize("dim", [64, 128])
@pytest.mark.parametrize("name", PACKED_MASKS)
def test_packed_sequences(target, name, dim):
    inputs = packed_inputs(dim)
    found = ours(inputs, target, mask_mod=PACKED_MASKS[name], **packing())
    assert_packed_gradients(found, name, inputs)


@pytest.mark.parametrize(
    ("chip", "name", "dim", "deterministic"),
    [
        ("sm_90a", "causal", 64, True),
        ("sm_90a", "listed", 96, True),
        ("sm_90a", "causal", 128, False),
        ("sm_80", "listed", 64, False),
    ],
)
def test_a_chips_packed_tiles_on_the_cpu(chip, name, dim, deterministic):
    inputs = packed_inputs(dim)
    options = packing() | {"mask_mod": PACKED_MASKS[name], "deterministic": deterministic}
    module, arguments = derivative(inputs, runs=True, **options)
    tiled = attnc.lower(module, chip, "tile")
    assert_packed_gradients(attnc.compile(tiled, "cpu")(*arguments), name, inputs)


@pytest.mark.parametrize("dim", [64, 128])
def test_nan_stays_in_its_sequence(target, dim):
    inputs, options = packed_inputs(dim), packing() | {"causal": "top_left"}
    clean = ours(inputs, target, **options)
    own = [slice(*offsets(x)[3:5]) for x in (QUERIES, KEYS, KEYS)]
    for x, rows in zip(inputs, own, strict=True):
        x[rows] = np.nan
    for found, expected, rows in zip(ours(inputs, target, **options), clean, own, strict=True):
        assert np.isnan(found[rows].astype(F32)).all()
        found[rows] = expected[rows]
        np.testing.assert_allclose(found.astype(F32), expected.astype(F32), rtol=2**-7, atol=1e-5)


@pytest.mark.parametrize("dim", [32, 64, 128])
@pytest.mark.parametrize("dtype", [np.dtype(bool), BF16, F32], ids=str)
def test_dense_masks(target, dtype, dim):
    inputs, bias = qkv(200, 330, dim, lead=(2, 2)), normal(7, 2, 1, 200, 330, dtype=F32)
    mask = bias > -0.5 if dtype.kind == "b" else bias.astype(dtype)
    added = torch.tensor(np.where(mask, 0, -np.inf) if dtype.kind == "b" else mask.astype(F32))
    found = ours(inputs, target, mask=mask)
    assert_gradients(found, lambda *x: plain(*x, lambda s: s + added.to(s.dtype)), inputs)


@pytest.mark.parametrize("dim", [32, 64])
def test_dropout(target, dim):
    inputs = qkv(300, 300, dim, lead=(2, 4), key_lead=(2, 2))
    keep = torch.tensor(kept(5, (2, 4, 300, 300), 0.2) / 0.8)
    found = ours(inputs, target, causal=True, dropout_p=0.2, seed=5)
    assert_gradients(found, lambda *x: plain(*x, below_diagonal, keep=keep), inputs)


@pytest.mark.parametrize(("batch", "length"), [(3, 49), (150, 49), (40, 140)])
def test_a_bias_that_the_batch_shares(target, batch, length):
    inputs = (*qkv(length, length, 32, lead=(batch, 1)), normal(9, 1, 1, length, length))
    found = ours(inputs[:3], target, "query key value mask", mask=inputs[3])
    assert_gradients(found, lambda *x: plain(*x[:3], lambda s: s + x[3]), inputs)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("target", "name"), [("cuda", "causal"), ("cuda", "listed"), ("sm_80", "causal")]
)
def test_on_a_full_card_ordered_sums_repeat_and_agree_with_the_others(name, target):
    cu = offsets([3000, 17, 900, 2100, 0, 640])
    inputs = [normal(i, cu[-1], 8, 128) for i in range(3)]
    options = {
        "layout": "THD",
        "cu_seqlens_q": cu,
        "cu_seqlens_k": cu,
        "mask_mod": PACKED_MASKS[name],
    }
    # One forward pass serves both: a deterministic one has other tiles, and rounds otherwise.
    options["saved"] = attnc.attention(*inputs, **options, return_lse=True, target=target)
    first, *others = (ours(inputs, target, deterministic=True, **options) for _ in range(3))
    assert all(np.array_equal(x, y) for other in others for x, y in zip(first, other, strict=True))
    for found, expected in zip(ours(inputs, target, **options), first, strict=True):
        np.testing.assert_allclose(found.astype(F32), expected.astype(F32), rtol=2**-6, atol=1e-3)
