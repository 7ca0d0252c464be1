"""Random inputs, and attention in float64 to compare with."""

from pathlib import Path

import ml_dtypes
import numpy as np
from sdpa_cases import TOLERANCE

ROOT = Path(__file__).parent.parent
BF16, F16, F32, F64 = map(np.dtype, (ml_dtypes.bfloat16, np.float16, np.float32, np.float64))
E4M3, E5M2, I8 = map(np.dtype, (ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, np.int8))


def normal(seed, *shape, dtype=BF16):
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)


def qkv(lq, lk, dim=64, *, value_dim=None, lead=(2, 3), key_lead=None, dtype=BF16, seed=0):
    key_lead = lead if key_lead is None else key_lead
    return (
        normal(seed, *lead, lq, dim, dtype=dtype),
        normal(seed + 1, *key_lead, lk, dim, dtype=dtype),
        normal(seed + 2, *key_lead, lk, value_dim or dim, dtype=dtype),
    )


def reference(query, key, value, mask=None, causal=False, scale=None):
    """The output and the log-sum-exp, for [..., heads, length, dim] arrays."""
    q, k, v = (np.asarray(x).astype(F64) for x in (query, key, value))
    if q.ndim > 2:
        k, v = (np.repeat(x, max(1, q.shape[-3] // x.shape[-3]), -3) for x in (k, v))
    scores = q @ k.swapaxes(-1, -2) * (q.shape[-1] ** -0.5 if scale is None else scale)
    lq, lk = scores.shape[-2:]
    if mask is not None:
        scores = (
            np.where(mask, scores, -np.inf) if mask.dtype == bool else scores + mask.astype(F64)
        )
    if causal:
        offset = lk - lq if causal == "bottom_right" else 0
        scores = np.where(np.tri(lq, lk, offset, dtype=bool), scores, -np.inf)
    top = scores.max(-1, keepdims=True, initial=-np.inf)
    weights = np.exp(scores - np.where(top == -np.inf, 0, top))
    total = weights.sum(-1, keepdims=True)
    with np.errstate(divide="ignore"):
        return weights / np.where(total == 0, 1, total) @ v, (top + np.log(total))[..., 0]


def assert_attention(found, query, key, value, *, lse=None, **options):
    """The error is measured against the weighted mean of |value|, which rounding scales with."""
    expected, expected_lse = reference(query, key, value, **options)
    size = reference(query, key, np.abs(np.asarray(value).astype(F64)), **options)[0] + 0.05
    assert (found.shape, found.dtype) == (expected.shape, query.dtype)
    excess = np.abs(found.astype(F64) - expected) / (TOLERANCE[query.dtype.name] * size)
    assert excess.max(initial=0) <= 1
    if lse is not None:
        assert lse.dtype == (F64 if query.dtype == F64 else F32)
        tolerance = 1e-12 if query.dtype == F64 else 2e-5
        np.testing.assert_allclose(lse, expected_lse, rtol=tolerance, atol=tolerance)


def capturing(torch, graph):
    """For a capture that lasts while attnc compiles. It forbids unsafe calls to this thread only.

    Once any test has used JAX on the GPU, a thread of XLA's queries its streams every few seconds.
    """
    return torch.cuda.graph(graph, capture_error_mode="thread_local")
