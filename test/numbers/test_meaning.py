"""Score and mask functions mean what they do on NumPy's int64 and float64, at the edges too."""

import math
import re

import numpy as np
import pytest
from support import BF16, F16, F32, F64, assert_attention, normal, qkv

import attnc
from attnc.analysis.mask_bounds import MaskBounds
from attnc.cli.bench import variants as usual
from attnc.dialects import attn
from attnc.dialects.indexed import K2


def check(target, length, mask_mod=None, score_mod=None, heads=1, rows=slice(None)):
    q, k, v = qkv(length, length, 8, lead=(1, heads), dtype=F32)
    h, i, j = np.arange(heads)[:, None, None], np.arange(length)[rows, None], np.arange(length)
    s = q[0][:, rows].astype(F64) @ k[0].swapaxes(1, 2) / 8**0.5
    with np.errstate(all="ignore"):
        s = score_mod(s, 0, h, i, j) + 0 * s if score_mod else s
        s = np.where(mask_mod(0, h, i, j), s, -np.inf) if mask_mod else s
    p = np.exp(s - s.max(-1, keepdims=True))
    found = attnc.attention(q, k, v, mask_mod=mask_mod, score_mod=score_mod, target=target)
    np.testing.assert_allclose(found[0][:, rows], p / p.sum(-1, keepdims=True) @ v[0], atol=2e-5)


STAMPS, NANOSECONDS = 1.7e9 + np.arange(300.0) / 8, 1_700_000_000 * 10**9 + np.arange(300)
KIND, BIG = (np.arange(300) * 4).astype(np.uint8), np.uint64(2**63) + np.arange(300, dtype="u8") * 3
EDGES = np.resize(np.int32([2**31 - 1, -(2**31), 5, 2**31 - 2]), 300)
SHORTS = np.resize(np.int16([-(2**15), 2**15 - 1, -5]), 300)
POINTS, CODES = normal(1, 300, 3, dtype=F32), (normal(2, 300, 4) > 0).astype(np.int8)


def bucket(distance):
    """T5's."""
    far = 8 + (np.log(distance / 8) / math.log(128 / 8) * 8).astype(np.int64)
    return np.where(distance < 8, distance, np.minimum(far, 15))


def hashed(i, j):
    x = (i * 1000 + j).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    return (x ^ (x >> np.uint64(31))) % np.uint64(3)


MASKS = {
    "the least int16, negated": lambda b, h, i, j: (-SHORTS[j]).astype(int) < 3000 * (i % 2 + 10),
    "the least int16's size": lambda b, h, i, j: abs(SHORTS[j]).astype(int) < 3000 * (i % 2 + 10),
    "floor of a quotient": lambda b, h, i, j: np.floor(i / 41) == np.floor(j / 41),
    "ceiling of a quotient": lambda b, h, i, j: np.ceil(i / 7) >= np.ceil(j / 7),
    "floor of a product": lambda b, h, i, j: (i * 0.7) // 0.1 % 3 == (j * 0.7) // 0.1 % 3,
    "dilation by a power": lambda b, h, i, j: abs(i - j) % 3**h == 0,
    "floor of a root": lambda b, h, i, j: np.floor(i**0.5) == np.floor(j**0.5),
    "whole powers of a float": lambda b, h, i, j: abs(i - j) % 3.0**h == 0,
    "floors of logarithms": lambda b, h, i, j: (
        np.floor(np.log2(i + 1)) - np.floor(np.log10(j + 1)) * 2 >= 1 - 9 * (i == j)
    ),
    "a sum past 32 bits": lambda b, h, i, j: j <= i + (2**31 - 1),
    "a hash": lambda b, h, i, j: ((i * 73856093 + j * 19349663) % 5 == 0) | (i == j),
    "an unsigned hash": lambda b, h, i, j: (hashed(i, j) == 0) | (i == j),
    "a sum that wraps round": lambda b, h, i, j: (j + i * 2**62 + 2**62 >= 0) | (i == j),
    "timestamps": lambda b, h, i, j: STAMPS[j] <= STAMPS[i],
    "nanoseconds": lambda b, h, i, j: abs(NANOSECONDS[j] - NANOSECONDS[i]) < 5,
    "unsigned bytes": lambda b, h, i, j: KIND[i] - KIND[j] < 100,
    "unsigned words": lambda b, h, i, j: (BIG[i] >= BIG[j]) & (BIG[j] > i),
    "limits at the ends of int32": lambda b, h, i, j: (j - 9 <= EDGES[i]) | (i == j),
    "equal codes": lambda b, h, i, j: np.all(CODES[i] == CODES[j], axis=-1),
}
SCORES = {
    "log1p": lambda s, b, h, i, j: s + 1e7 * np.log1p(1e-8 * j),
    "log near 1": lambda s, b, h, i, j: s + 1e7 * np.log(1 + 1e-9 * j),
    "expm1": lambda s, b, h, i, j: s + 1e7 * np.expm1(1e-9 * j),
    "remainder by infinity": lambda s, b, h, i, j: abs(s) % np.inf,
    "remainder of a large number": lambda s, b, h, i, j: s + (1e25 + j * 1e10) % 3,
    "sign of NaN": lambda s, b, h, i, j: s + np.isnan(np.sign(np.sqrt(i - j))),
    "terms that cancel": lambda s, b, h, i, j: s + STAMPS[j] / 9 - STAMPS[i] / 9,
    "large angles": lambda s, b, h, i, j: s + np.sin(STAMPS[j] * 10) + np.cos(i * j * 99.1),
    "factors beyond float32": lambda s, b, h, i, j: s + np.exp(i * 2.0) * np.exp(-2.0 * i - j / 9),
    "a fill beyond float32": lambda s, b, h, i, j: s + (j > i) * np.finfo(F64).min,
    "a slow decay": lambda s, b, h, i, j: s + 9 * 0.9999999 ** (j * 50_000),
    "buckets": lambda s, b, h, i, j: s + bucket(abs(i - j)) / 4,
    "narrow floats": lambda s, b, h, i, j: (
        s + (j * 99.1).astype(F16) % 2 + (i + j).astype(BF16) % 3
    ),
    "an unused array": lambda s, b, h, i, j: (STAMPS[j], s)[1],
    "a distance": lambda s, b, h, i, j: s - ((POINTS[i] - POINTS[j]) ** 2).sum(-1),
    "a dot product": lambda s, b, h, i, j: s + np.vecdot(POINTS[i], POINTS[j]),
}


@pytest.mark.parametrize("name", MASKS)
def test_masks(target, name):
    check(target, 300, MASKS[name], heads=6)


@pytest.mark.parametrize("name", SCORES)
def test_scores(target, name):
    check(target, 300, score_mod=SCORES[name])


def test_a_squared_distance_does_not_wrap_round(target):
    query, key, value = qkv(4, 50_000, 8, lead=(1, 1), dtype=F32)
    found = attnc.attention(
        query, key, value, mask_mod=lambda b, h, i, j: (i - j) ** 2 <= 100, target=target
    )
    assert_attention(found, query, key, value, mask=np.tri(4, 50_000, 10, dtype=bool))


def test_a_huge_softcap_leaves_the_scores(target):
    inputs = qkv(70, 70)
    assert_attention(attnc.attention(*inputs, softcap=1e9, target=target), *inputs)


SIZES = np.array([4, 0, -1])
# Each has no result in head 1 alone.
FAULTS = {
    "quotient": {"mask_mod": lambda b, h, i, j: (i >= j) & (i // SIZES[h] == j // SIZES[h])},
    "remainder": {"score_mod": lambda s, b, h, i, j: s + (j % SIZES[h] == 0)},
    "power": {"score_mod": lambda s, b, h, i, j: s + j ** (SIZES[h] ** 2 - 1) % 2},
    "cast": {"score_mod": lambda s, b, h, i, j: s + KIND[(1 / SIZES[h]).astype(int)]},
}


@pytest.mark.parametrize("name", FAULTS)
def test_an_integer_step_with_no_result_gives_nan(target, name):
    found = attnc.attention(*qkv(40, 40, 8, dtype=F32), **FAULTS[name], target=target)
    assert np.isnan(found[:, 1]).all() and np.isfinite(found[:, ::2]).all()


def test_a_step_that_is_passed_over_may_have_no_result(target):
    def mask_mod(b, h, i, j):
        return ((SIZES[h] == 0) | (j % SIZES[h] == 0)) & ~((SIZES[h] != 0) & (j // SIZES[h] == 2))

    def score_mod(s, b, h, i, j):
        return s + np.where(i > j, 99 // (i - j) % 2, 0) + np.int64(-(2**63)) // (SIZES[h] | 1) % 3

    check(target, 40, mask_mod, score_mod, heads=3)


AFFINE = {
    "large factors": lambda b, h, i, j: (j <= 3 * i - 200 * h + 400) & (j + 2**40 > 2**40 - 9 + i),
    "beyond every key": lambda b, h, i, j: (j <= i + 2**33) & (j >= -i * 2**25) & True,
    "by head": lambda b, h, i, j: j - i >= -(2**29) * h,
}


@pytest.mark.parametrize("name", AFFINE)
def test_affine_masks_of_64_bits_give_loop_bounds(target, name):
    module = attnc.build(*qkv(2, 2), mask_mod=AFFINE[name])
    with module.context:
        (op,) = attn.Attention.all_in(module.operation)
        assert not MaskBounds(op, K2).others
    check(target, 300, AFFINE[name], heads=3)


SLOPES, TABLE = np.ones(3, F32), np.ones((3, 9), F32)
CHEAP = {
    **{name: usual.functions(name, 3, 9) for name in usual.GPU_NAMES if name != "documents"},
    "built-in": {"window": (9, 3), "softcap": 30.0, "alibi_slopes": SLOPES},
    "table": {"score_mod": lambda s, b, h, i, j: s + TABLE[h, np.clip(j - i, -4, 4) + 4]},
    "decay": {"score_mod": lambda s, b, h, i, j: s * np.exp(-abs(i - j) / 99) / (h + 1)},
    "fill": {"score_mod": lambda s, b, h, i, j: s + np.where(i > j, 0.0, -np.inf)},
    "capped": {"score_mod": lambda s, b, h, i, j: 30 * np.tanh((s + SLOPES[h] * (j - i) / 8) / 30)},
    "image": {"mask_mod": lambda b, h, i, j: (abs(i // 9 - j // 9) < 2) & (abs(i % 9 - j % 9) < 2)},
}


@pytest.mark.parametrize("name", CHEAP)
def test_the_usual_variants_work_on_pairs_in_32_bits(name):
    tiled = str(attnc.lower(attnc.build(*qkv(2, 2), **CHEAP[name]), "sm_90a", "tile"))
    assert re.findall(r"vector<\d\d+x\d\d+x[if]64>", tiled) == []


def test_the_length_of_a_row_is_not_stale():
    for width in (3, 2, 3):
        points = normal(width, 300, width, dtype=F32)
        check("cpu", 40, score_mod=lambda s, b, h, i, j, p=points: s + (p[i] * p[j]).sum(-1))
