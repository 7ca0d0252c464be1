"""attnc.attention against float64, on the CPU and, where there is one, on the GPU."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import BF16, F16, F32, F64, assert_attention, normal, qkv

import attnc

# Lengths near the edges of every tile size, and any others.
lengths = st.sampled_from([1, 63, 64, 65, 80, 81, 127, 128, 129, 192, 193, 384]) | st.integers(
    1, 700
)

MIXED = [(64, "bottom_right"), (128, False), (256, "top_left")]


def check(target, query, key, value, **options):
    out, lse = attnc.attention(query, key, value, target=target, return_lse=True, **options)
    assert_attention(out, query, key, value, lse=lse, **options)
    return out, lse


@pytest.mark.parametrize(
    ("dtype", "dim", "causal"),
    [
        *((BF16, dim, causal) for dim in (64, 128, 256) for causal in (False, "top_left")),
        *((dtype, dim, causal) for dtype in (F16, F32, F64) for dim, causal in MIXED),
    ],
    ids=str,
)
@settings(max_examples=12)
@given(
    batch=st.integers(1, 3),
    heads=st.integers(1, 3),
    lq=lengths,
    lk=lengths,
    seed=st.integers(0, 99),
)
def test_any_shape(target, dtype, dim, causal, batch, heads, lq, lk, seed):
    check(target, *qkv(lq, lk, dim, lead=(batch, heads), dtype=dtype, seed=seed), causal=causal)


@pytest.mark.parametrize("dim", [64, 128, 256])
@pytest.mark.parametrize("causal", [False, True])
def test_more_tasks_than_cores(target, dim, causal):
    """Each block of a persistent grid runs several tasks, and its counter must return to zero."""
    inputs = qkv(300, 300, dim, lead=(7, 29))
    first, _ = check(target, *inputs, causal=causal)
    again, _ = attnc.attention(*inputs, causal=causal, target=target, return_lse=True)
    assert first.tobytes() == again.tobytes()


@pytest.mark.parametrize(
    ("dim", "value_dim"), [(8, 8), (40, 72), (80, 96), (192, 128), (96, 256), (31, 5)]
)
def test_other_head_dims(target, dim, value_dim):
    check(target, *qkv(150, 170, dim, value_dim=value_dim), causal="top_left")


@pytest.mark.parametrize(
    ("dtype", "dim", "value_dim"), [(BF16, 1024, 1024), (F16, 257, 64), (F32, 601, 530)], ids=str
)
def test_head_dims_wider_than_a_tile(target, dtype, dim, value_dim):
    check(target, *qkv(140, 270, dim, value_dim=value_dim, dtype=dtype), causal="bottom_right")


def test_grouped_heads_with_two_batch_dims(target):
    """That makes six dims, which is one more than TMA takes."""
    check(target, *qkv(70, 90, lead=(2, 3, 4), key_lead=(2, 1, 2)))


def test_key_and_value_in_different_groups(target):
    query, key, value = normal(0, 2, 12, 30, 64), normal(1, 2, 4, 50, 64), normal(2, 2, 6, 50, 64)
    check(target, query, key, value)


@pytest.mark.parametrize("dtype", [bool, F16, F32, F64])
@pytest.mark.parametrize("data", [F16, F32])
def test_dense_masks_at_ragged_lengths(target, dtype, data):
    noise = normal(9, 3, 131, 333, dtype=F32)
    mask = noise > -0.5 if dtype is bool else noise.astype(dtype)
    check(target, *qkv(131, 333, 128, dtype=data), mask=mask)


@pytest.mark.parametrize("shape", [(2, 1, 1, 77), (1, 3, 50, 1)])
def test_masks_that_broadcast_by_their_strides(target, shape):
    check(target, *qkv(50, 77), mask=np.broadcast_to(normal(9, *shape) > -0.5, (2, 3, 50, 77)))


def test_f32_ramps(target):
    """One head of 8192 x 32, rising evenly: every row's largest score is its last."""
    ramp = np.arange(8192 * 32, dtype=F32).reshape(8192, 32) / (8192 * 32)
    out = attnc.attention(ramp, 2 * ramp, 3 * ramp, target=target)
    assert_attention(out[::37], ramp[::37], 2 * ramp, 3 * ramp)


def test_f32_sums_stay_accurate_over_long_rows(target):
    """Values of one sign show any bias in how the sums are rounded."""
    query, key, value = qkv(64, 30000, 32, lead=(1, 1), dtype=F32)
    check(target, query, key, 1 + np.abs(value))


@pytest.mark.parametrize("key_heads", [1, 2, 3])
def test_grouped_heads(target, key_heads):
    check(target, *qkv(140, 140, lead=(2, 6), key_lead=(2, key_heads)), causal=True)


@pytest.mark.parametrize(
    "shape", [(2, 3, 150, 200), (150, 200), (2, 1, 1, 200), (3, 150, 1), (200,), ()]
)
@pytest.mark.parametrize("dtype", [bool, F32, BF16])
def test_masks_that_broadcast(target, shape, dtype):
    noise = normal(9, *shape, dtype=F32)
    mask = np.asarray(
        noise > -0.5 if dtype is bool else np.where(noise > -1, noise, -np.inf), dtype
    )
    check(target, *qkv(150, 200), mask=mask)


@pytest.mark.parametrize("dim", [128, 256])
def test_mask_with_causal_and_groups(target, dim):
    mask = normal(9, 4, 130, 140, dtype=F32)
    check(
        target, *qkv(130, 140, dim, lead=(2, 4), key_lead=(2, 2)), mask=mask, causal="bottom_right"
    )


def test_rows_with_no_visible_key_give_zeros(target):
    out, lse = check(target, *qkv(300, 20), causal="bottom_right")
    assert not out[..., :280, :].any()
    assert (lse[..., :280] == -np.inf).all()


@pytest.mark.parametrize(("lq", "lk", "batch"), [(0, 5, 2), (5, 0, 2), (5, 5, 0)])
def test_empty_arrays(target, lq, lk, batch):
    check(target, *qkv(lq, lk, lead=(batch, 3)))


@pytest.mark.parametrize("scale", [0.3, 1.0, 2.5, 0.0, -0.2])
def test_explicit_scale(target, scale):
    check(target, *qkv(100, 200, 16), scale=scale, causal="top_left")


@pytest.mark.parametrize("dim", [64, 128])
@pytest.mark.parametrize(("dtype", "size"), [(F16, 6e4), (BF16, 3e6), (BF16, 1e15)])
def test_huge_scores_pick_the_best_key(target, dim, dtype, size):
    query, key, value = qkv(70, 300, dim, dtype=dtype)
    query, key = np.zeros_like(query), np.zeros_like(key)
    query[..., 0] = size * np.where(np.arange(70) % 2, 1, -1)
    key[..., 0] = size * np.linspace(0.5, 0.9, 300)
    key[..., 17, 0], key[..., 217, 0] = 0.3 * size, size
    out = attnc.attention(query, key, value, scale=0.3, causal="bottom_right", target=target)
    assert_attention(out, query, key, value, scale=0.3, causal="bottom_right")


@pytest.mark.parametrize("dim", [64, 128, 256])
def test_maximum_that_keeps_rising(target, dim):
    """Lazy rescaling must catch up, whether the maximum creeps or jumps."""
    query, key, value = qkv(130, 900, dim, dtype=F16)
    query[..., 0] = np.linspace(0, 3, 130)
    key[..., 0] = np.arange(900)
    out = attnc.attention(query, key, value, causal="bottom_right", target=target)
    assert_attention(out, query, key, value, causal="bottom_right")


@pytest.mark.parametrize("key_heads", [6, 2, 1])
@pytest.mark.parametrize("layout", ["BSHD", "BSH"])
def test_layouts(target, layout, key_heads):
    inputs = qkv(70, 90, 64, value_dim=32, lead=(2, 6), key_lead=(2, key_heads))
    laid_out = [np.ascontiguousarray(x.swapaxes(1, 2)) for x in inputs]
    if layout == "BSH":
        laid_out = [x.reshape(*x.shape[:2], -1) for x in laid_out]
    out, lse = attnc.attention(
        *laid_out, layout=layout, num_heads=6, return_lse=True, target=target
    )
    assert out.shape == ((2, 70, 6, 32) if layout == "BSHD" else (2, 70, 192))
    assert_attention(out.reshape(2, 70, 6, 32).swapaxes(1, 2), *inputs, lse=lse)


@pytest.mark.parametrize("key_heads", [4, 2])
def test_out_with_strides(target, key_heads):
    inputs = qkv(50, 60, lead=(2, 4), key_lead=(2, key_heads))
    buffer = np.full((2, 53, 4, 70), 7, BF16)
    out = buffer[:, 1:51, :, 3:67].swapaxes(1, 2)
    assert attnc.attention(*inputs, out=out, target=target) is out
    assert_attention(out, *inputs)
    out[...] = 7
    assert (buffer == 7).all()
