"""Score and mask functions, the built-in variants and packed sequences, against float64."""

import itertools

import numpy as np
import pytest
from sdpa_cases import TOLERANCE
from support import BF16, F16, F32, F64, normal, qkv

import attnc


def reference(query, key, value, *, b=None, mask=None, causal=False, window=None, softcap=None,
              alibi_slopes=None, sinks=None, score_mod=None, mask_mod=None):  # fmt: skip
    """For [batch, heads, length, dim] arrays. The functions run on NumPy's index grids."""
    q, k, v = (x.astype(F64) for x in (query, key, value))
    k, v = (np.repeat(x, q.shape[1] // x.shape[1], 1) for x in (k, v))
    scores = q @ k.swapaxes(-1, -2) * q.shape[-1] ** -0.5
    batch, h, i, j = np.indices(scores.shape)
    b = batch if b is None else batch + b
    gap = j - i - (0 if causal in (True, "top_left") else k.shape[2] - q.shape[2])
    if softcap:
        scores = softcap * np.tanh(scores / softcap)
    if alibi_slopes is not None:
        scores = scores - alibi_slopes[(b, h)[2 - alibi_slopes.ndim :]] * abs(gap)
    if score_mod:
        scores = score_mod(scores, b, h, i, j) + 0 * scores
    keep = mask_mod(b, h, i, j) & (gap == gap) if mask_mod else gap == gap
    left, right = (np.inf if side is None else side for side in window or (None, None))
    keep &= (gap >= -left) & (gap <= (0 if causal else right))
    if mask is not None:
        keep, scores = (keep & mask, scores) if mask.dtype == bool else (keep, scores + mask)
    sink = np.full(q.shape[1], -np.inf) if sinks is None else sinks
    sink = np.broadcast_to(sink[:, None, None], (*scores.shape[:-1], 1))
    scores = np.concatenate([np.where(keep, scores, -np.inf), sink], -1)
    lse = np.logaddexp.reduce(scores, -1, keepdims=True)
    weights = np.exp(scores - np.where(lse == -np.inf, 0, lse))[..., :-1]
    return weights @ v, weights @ abs(v), lse[..., 0]


def compare(out, lse, expected):
    values, size, expected_lse = expected
    tolerance = TOLERANCE[out.dtype.name]
    assert out.shape == values.shape
    assert (abs(out.astype(F64) - values) / (size + 0.05)).max(initial=0) <= tolerance
    np.testing.assert_allclose(
        lse, expected_lse, rtol=min(tolerance, 2e-5), atol=min(tolerance, 1e-4)
    )


def check(target, inputs, **options):
    compare(
        *attnc.attention(*inputs, target=target, return_lse=True, **options),
        reference(*inputs, **options),
    )


LQ, LK = 333, 421
DOCUMENT = np.repeat(np.arange(4), [100, 7, 200, 114])
PREFIX, TABLE = np.int32([150, 3]), normal(5, 4, 64, dtype=F32)
VARIANTS = {
    "bottom_right": {"causal": "bottom_right"},
    "window": {"window": (70, 20)},
    "causal_window": {"causal": "top_left", "window": (127, None)},
    "softcap": {"softcap": 1.5},
    "alibi": {"alibi_slopes": 2.0 ** -np.arange(3, 7)},
    "alibi_by_batch": {"alibi_slopes": abs(normal(6, 2, 4, dtype=F32)) / 20},
    "sinks": {"sinks": np.float32([-np.inf, 0, 3, 9])},
    "dense_bool": {"mask": normal(7, 2, 1, LQ, LK) > -1},
    "dense_bias": {"mask": normal(8, 4, LQ, LK, dtype=F32)},
    "documents": {"mask_mod": lambda b, h, q, k: (DOCUMENT[q] == DOCUMENT[k]) & (q >= k)},
    "prefix": {"mask_mod": lambda b, h, q, k: (k < PREFIX[b]) | ~(q < k)},
    "holes": {"mask_mod": lambda b, h, q, k: ((q - k) // 130 % 2 == 0) & (h != 1)},
    "relative_bias": {"score_mod": lambda s, b, h, q, k: s + TABLE[h, np.clip(k - q, -32, 31)]},
    "decay": {
        "score_mod": lambda s, b, h, q, k: np.where(
            s > 0, s * np.exp(-abs(q - k) / 99), s / (b + 2)
        )
    },
}


def inputs_for(dtype, dim=64):
    return qkv(LQ, LK, dim, lead=(2, 4), key_lead=(2, 2), dtype=dtype)


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant(target, name):
    check(target, inputs_for(BF16, 128), **VARIANTS[name])


@pytest.mark.parametrize("seed", range(12))
def test_combinations(target, seed):
    options = {}
    for name in np.random.default_rng(seed).choice(list(VARIANTS), 5, replace=False):
        options |= VARIANTS[name]
    check(target, inputs_for([F32, F16, BF16, F64][seed % 4], [64, 32, 200][seed % 3]), **options)


def packed(q_lengths, k_lengths, dtype, padding=0):
    cu_q, cu_k = (np.cumsum([0, *lengths], dtype=np.int32) for lengths in (q_lengths, k_lengths))
    inputs = qkv(cu_q[-1] + padding, cu_k[-1] + padding, lead=(4,), key_lead=(2,), dtype=dtype)
    return [np.ascontiguousarray(x.swapaxes(0, 1)) for x in inputs], cu_q, cu_k


def check_packed(target, inputs, cu_q, cu_k, skip=(), **options):
    arguments = {"layout": "THD", "cu_seqlens_q": cu_q, "cu_seqlens_k": cu_k, "target": target}
    out, lse = attnc.attention(*inputs, return_lse=True, **arguments, **options)
    spans = zip(itertools.pairwise(cu_q), itertools.pairwise(cu_k), strict=True)
    for b, (rows, keys) in enumerate(spans):
        rows, keys = slice(*rows), slice(*keys)
        if b not in skip:
            own = [
                x[part].swapaxes(0, 1)[None]
                for x, part in zip(inputs, (rows, keys, keys), strict=True)
            ]
            compare(
                out[rows].swapaxes(0, 1)[None], lse[None, :, rows], reference(*own, b=b, **options)
            )
    return out, lse


@pytest.mark.parametrize("dtype", [BF16, F32], ids=str)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"causal": "bottom_right", "sinks": np.float32([1, 2, 3, 4])},
        {"window": (40, 3), "alibi_slopes": abs(normal(1, 8, 4, dtype=F32)) / 9},
        {"mask_mod": lambda b, h, q, k: (q + b) % 3 != k // 100},
    ],
    ids=["plain", "causal", "window", "mask_mod"],
)
def test_packed_sequences(target, dtype, options):
    inputs, cu_q, cu_k = packed(
        [5, 0, 300, 128, 1, 7, 0, 200], [9, 4, 290, 128, 400, 0, 0, 65], dtype
    )
    check_packed(target, inputs, cu_q, cu_k.astype(np.int64), **options)


def test_packed_sequences_do_not_see_each_other_or_the_padding(target):
    inputs, cu, _ = packed([70, 30, 150], [70, 30, 150], BF16, padding=200)
    for array in inputs:
        array[70:100] = array[250:] = np.nan
    out, lse = check_packed(target, inputs, cu, cu, skip=[1], causal=True)
    assert not out[250:].astype(F32).any()
    assert (lse[:, 250:] == -np.inf).all()


@pytest.mark.gpu
@pytest.mark.parametrize("tokens", [700, 5000])
def test_packed_arrays_with_nothing_mapped_before_them(tokens):
    """Large arrays get mappings of their own, and TMA faults on a base address outside any."""
    for lengths in itertools.permutations([0, 3, tokens]):
        inputs, cu_q, cu_k = packed([40] * 3, lengths, BF16, padding=2 * tokens)
        check_packed("cuda", inputs, cu_q, cu_k)
