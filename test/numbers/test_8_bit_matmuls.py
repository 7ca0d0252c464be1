"""Queries of e4m3, and `quantize=True`."""

import numpy as np
import pytest
from support import BF16, E4M3, E5M2, F16, F32, F64, I8, assert_attention, normal, qkv, reference

import attnc

ON_GPU = [pytest.param(name, marks=pytest.mark.gpu) for name in ("cuda", "sm_80")]
HALF_STEP = 2.0**-4  # The most by which e4m3 rounds a weight, relative to it.


def runner(where):
    """`attnc.attention` as it is for any length. "sm_90a tiles" runs that chip's on the CPU."""

    def attend(query, key, value, **options):
        module = attnc.build(query, key, value, **options)
        arrays = [query, key, value, *(x for x in options.values() if isinstance(x, np.ndarray))]
        if where.endswith("tiles"):
            return attnc.compile(attnc.lower(module, where.split()[0], "tile"), "cpu")(*arrays)
        return attnc.compile(module, where)(*arrays)

    return attend


@pytest.fixture(params=["sm_90a tiles", ON_GPU[0]])
def on_hopper(request):
    """Arrays among the options must come in the order of the signature."""
    return runner(request.param)


@pytest.fixture(params=["sm_90a tiles", "sm_80 tiles", *ON_GPU])
def on_a_gpu(request):
    return runner(request.param)


def relative_error(found, expected):
    return np.linalg.norm(found.astype(F64) - expected) / np.linalg.norm(expected)


def assert_e4m3(found, query, key, value, **options):
    """Only the weights may have been rounded to e4m3."""
    expected, size = (
        reference(query, key, x, **options)[0] for x in (value, abs(value.astype(F64)))
    )
    assert found.shape == expected.shape
    assert (abs(found.astype(F64) - expected) <= HALF_STEP * size).all()
    assert relative_error(found, expected) < 0.03


def positive(seed, *shape):
    return np.exp(normal(seed, *shape, dtype=F32) / 3)


@pytest.mark.parametrize(
    ("dim", "value_dim", "causal"),
    [(128, 128, False), (256, 256, "bottom_right"), (72, 40, "top_left"), (192, 160, False)],
)
def test_e4m3_operands_give_bf16(on_hopper, dim, value_dim, causal):
    q, k, v = qkv(210, 420, dim, value_dim=value_dim, lead=(2, 4), key_lead=(2, 2), dtype=E4M3)
    out, lse, most = on_hopper(q, k, v, causal=causal, return_lse=True, return_max=True)
    assert (out.dtype, lse.dtype) == (BF16, F32)
    assert_e4m3(out, q, k, v, causal=causal)
    np.testing.assert_allclose(lse, reference(q, k, v, causal=causal)[1], atol=5e-3)
    scores = q.astype(F64) @ np.repeat(k, 2, 1).astype(F64).swapaxes(-1, -2) * dim**-0.5
    diagonal = {False: 420, "top_left": 0, "bottom_right": 210}[causal]
    visible = np.where(np.tri(210, 420, diagonal, dtype=bool), scores, -np.inf)
    np.testing.assert_allclose(most, visible.max(-1), atol=5e-3)


def test_hopper_multiplies_e4m3_as_it_is():
    text = str(attnc.lower(attnc.build(*qkv(64, 64, 128, dtype=E4M3)), "sm_90a", "schedule"))
    assert text.count('"sched.mma"') == text.count("wgmma.f8E4M3FN") > 0


@pytest.mark.parametrize(
    ("stored", "queries", "options"),
    [(E4M3, 1, {}), (E4M3, 70, {"deterministic": True}), (E5M2, 70, {}), (I8, 5, {})],
)
def test_any_target_takes_an_e4m3_query(target, stored, queries, options):
    q, k, v = qkv(queries, 300, lead=(2, 4), key_lead=(2, 1), dtype=F32)
    q, k, v = q.astype(E4M3), (k * 2).astype(stored), (v * 2).astype(stored)
    found = attnc.attention(q, k, v, q_scale=0.5, k_scale=0.75, target=target, **options)
    assert found.dtype == BF16
    assert_e4m3(found, q, k, v, scale=0.375 / 8)


@pytest.mark.parametrize("dtype", [F16, F32])
def test_the_result_has_the_dtype_of_out(target, dtype):
    q, k, v = qkv(70, 90, dtype=E4M3)
    out = np.zeros(q.shape, dtype)
    assert attnc.attention(q, k, v, out=out, target=target) is out
    assert_e4m3(out, q, k, v)


@pytest.mark.parametrize("shape", [(2, 3, 1, 1), (2, 3, 200, 1)], ids=["heads", "tokens"])
def test_scales_multiply_their_operands(on_hopper, shape):
    q, k, v = qkv(200, 200, dtype=E4M3)
    scales = {"q_scale": positive(3, *shape), "k_scale": positive(4, *shape)}
    scales["v_scale"] = positive(5, 3, 1, 1)
    real = [x.astype(F64) * scale for x, scale in zip((q, k, v), scales.values(), strict=True)]
    assert_e4m3(on_hopper(q, k, v, causal=True, **scales), *real, causal=True)


def test_a_scale_may_be_negative_zero_tiny_or_large(target):
    q, k, v = qkv(130, 150)
    scales = np.resize(np.array([-1.5, 0, 1e-30, 40, 0.25], F32), (130, 1))
    found, lse = attnc.attention(
        q, k, v, q_scale=scales, k_scale=0.5, causal="top_left", return_lse=True, target=target
    )
    expected, expected_lse = reference(q.astype(F64) * scales / 2, k, v, causal=True)
    np.testing.assert_allclose(found.astype(F64), expected, atol=0.03)
    np.testing.assert_allclose(lse, expected_lse, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("scale", [1.0, 40.0, 1e8])
def test_huge_scores_of_e4m3_pick_the_largest(on_hopper, scale):
    q, k, v = qkv(70, 300, dtype=E4M3)
    q, k = np.full_like(q, 448), np.full_like(k, -448)
    k[..., 170, :] = 448
    found = on_hopper(q, k, v, scale=1.0, q_scale=np.array(scale / 64, F32))
    np.testing.assert_allclose(found.astype(F64) - v[..., 170:171, :].astype(F64), 0, atol=0.2)


@pytest.mark.parametrize("place", [0, 1000, -1], ids=["first", "amid", "last"])
def test_many_small_weights_count_beside_a_large_one(on_hopper, place):
    """Together they weigh as much as it does. A long sum in the tensor cores would lose them."""
    keys = 2**14
    q, k, v = np.zeros((1, 64, 32), F32), np.zeros((1, keys, 32), F32), np.ones((1, keys, 32), F32)
    q[..., 0], k[:, place, 0], v[:, place] = 1, 1, 0
    found = on_hopper(*(x.astype(E4M3) for x in (q, k, v)), scale=1.0, q_scale=np.log(keys).item())
    np.testing.assert_allclose(found.astype(F64), 0.5, rtol=0.01)


@pytest.mark.gpu
def test_the_error_of_e4m3_does_not_grow_with_the_keys():
    q, k, v = qkv(600, 2**17, 128, lead=(1,), dtype=F32)
    q, k, v = q.astype(E4M3), k.astype(E4M3), (v + 1).astype(E4M3)
    errors = []
    for own in ((q, k[:, : 2**12], v[:, : 2**12]), (q, k, v)):
        found = attnc.attention(*own, out=np.zeros(q.shape, F32), target="cuda")
        errors.append(relative_error(found[:, :32], reference(q[:, :32], *own[1:])[0]))
    assert errors[1] <= errors[0] < 0.003


def test_scores_that_keep_falling_overflow_nothing(on_hopper):
    q, k, v = qkv(64, 4096, 32, lead=(1,), dtype=E4M3)
    bias = -np.arange(4096, dtype=F32)[None] / 8
    assert_e4m3(on_hopper(q, k, v, mask=bias), q, k, v, mask=bias)


VARIANTS = {
    "window": {"window": (40, 10)},
    "softcap": {"softcap": 2.0},
    "sinks": {"sinks": np.array([1, -2, 3, 0], F32), "causal": True},
    "alibi": {"alibi_slopes": np.array([0.1, 0.02, 0.5, 0.01], F32)},
    "mask": {"mask": normal(9, 4, 200, 200) > 0},
    "bias": {"mask": normal(9, 200, 200, dtype=F32)},
    "function": {"mask_mod": lambda b, h, i, j: i // 48 == j // 48},
    "lengths": {"kv_lens": np.array([131, 0], np.int32)},
    "dropout": {"dropout_p": 0.25, "seed": 7},
    "lists": {"key_indices": np.array([[[0, 2], [1, -1]]], np.int32), "block_size": (100, 64)},
}


@pytest.mark.gpu
@pytest.mark.parametrize("dim", [64, 256])
@pytest.mark.parametrize("name", VARIANTS)
def test_e4m3_takes_every_variant(name, dim):
    arrays = qkv(200, 200, dim, lead=(2, 4), key_lead=(2, 2), dtype=E4M3)
    found = attnc.attention(*arrays, target="cuda", **VARIANTS[name])
    expected = attnc.attention(*(x.astype(F32) for x in arrays), **VARIANTS[name])
    assert relative_error(found, expected) < 0.03


@pytest.mark.parametrize("page", [16, 128])
def test_a_servers_step_in_e4m3(target, page):
    q, (k, v) = (
        normal(0, 75, 4, 128, dtype=E4M3),
        normal(1, 2, 1024 // page, page, 2, 128, dtype=E4M3),
    )
    options = {
        "layout": "THD",
        "causal": "bottom_right",
        "cu_seqlens_q": np.array([0, 1, 75], np.int32),
        "kv_lens": np.array([500, 333], np.int32),
        "block_table": np.arange(1024 // page, dtype=np.int32)[::-1].reshape(2, -1).copy(),
    }
    scales = positive(2, 75, 4, 1)
    found = attnc.attention(q, k, v, q_scale=scales, target=target, **options)
    expected = attnc.attention(q.astype(F32) * scales, k.astype(F32), v.astype(F32), **options)
    assert relative_error(found, expected) < 0.03


def test_what_an_e4m3_query_cannot_have():
    q, k, v = qkv(20, 20, dtype=E4M3)
    with pytest.raises(TypeError, match="key must have the dtype of query, float8_e4m3fn"):
        attnc.attention(q, k.astype(BF16), v)
    with pytest.raises(TypeError, match="out must be float16, bfloat16 or float32"):
        attnc.attention(q, k, v, out=np.zeros_like(q))
    with pytest.raises(TypeError, match=r"query must be .* or float8_e4m3fn, got float8_e5m2"):
        attnc.attention(q.astype(E5M2), k, v)
    with pytest.raises(ValueError, match=r"q_scale must broadcast to \(2, 3, 20, 1\)"):
        attnc.attention(q, k, v, q_scale=np.ones(64, F32))


def with_outliers(kind, q, k, v):
    q, k, v = (x.astype(F32) for x in (q, k, v))
    if kind == "offsets":
        k[..., :4] += 50
        q[..., 4:8] += 8
    elif kind == "channels":
        k[..., :4] *= 30
        q[..., :4] /= 10
        v[..., :2] *= 1e4
    elif kind == "tokens":
        k[..., 5, :] *= 20
        q[..., 7, :] /= 1000
    return q, k, v


@pytest.mark.parametrize("kind", ["normal", "offsets", "channels", "tokens"])
def test_quantizing_errs_by_under_five_percent(on_a_gpu, kind):
    arrays = qkv(200, 1300, 256, lead=(1, 4), key_lead=(1, 2))
    q, k, v = (x.astype(BF16) for x in with_outliers(kind, *arrays))
    out, lse = on_a_gpu(q, k, v, quantize=True, return_lse=True)
    expected, expected_lse = reference(q, k, v)
    assert out.dtype == BF16
    print(f"{(error := relative_error(out, expected)):.2%}")
    assert 0.002 < error < 0.05
    assert relative_error(out[..., 2:], expected[..., 2:]) < 0.05
    assert np.median(abs(lse - expected_lse)) < 0.05


def test_quantizing_takes_layouts_odd_dims_and_causality(on_a_gpu):
    q, k, v = qkv(200, 330, 200, value_dim=216, dtype=F16)
    expected = reference(q, k, v, causal=True)[0]
    k[..., 200:, :] = 6e4  # No query sees these.
    swapped = (np.ascontiguousarray(x.swapaxes(1, 2)) for x in (q, k, v))
    found = on_a_gpu(*swapped, causal="top_left", layout="BSHD", quantize=True)
    assert 0.004 < relative_error(found.swapaxes(1, 2), expected) < 0.05


def test_quantizing_does_not_look_at_unused_slots(on_a_gpu):
    q, k, v = qkv(130, 300, 256, lead=(2, 1))
    lengths = np.array([300, 170], np.int32)
    expected = reference(q, k, v, np.arange(300) < lengths[:, None, None, None])[0]
    k[1, :, 170:], v[1, :, 170:200], v[1, :, 200:] = 1e15, np.nan, 1e30
    assert relative_error(on_a_gpu(q, k, v, kv_lens=lengths, quantize=True), expected) < 0.05


def test_quantizing_keeps_what_is_not_finite_in_sight(on_a_gpu):
    q, k, v = qkv(200, 1300, 256, lead=(1, 4), key_lead=(1, 2))
    q[0, 0, 3, 1], k[0, 1, 9, 2], v[0, 0, 7, 5] = np.inf, np.nan, np.inf
    q[0, 1] = 0
    out, _ = on_a_gpu(q, k, v, quantize=True, return_lse=True)
    is_bad = np.zeros(out.shape, bool)
    is_bad[0, 0, 3] = is_bad[0, 2:] = is_bad[0, :2, :, 5] = True
    np.testing.assert_array_equal(~np.isfinite(out.astype(F32)), is_bad)


@pytest.mark.parametrize(
    ("dim", "options"),
    [
        (128, {}),
        (256, {"softcap": 5.0}),
        (256, {"deterministic": True}),
        (256, {"window": (9, 0)}),
        (256, {"mask": np.ones(40, bool)}),
    ],
)
def test_hopper_stays_exact_where_quantizing_would_not_be_faster(dim, options):
    found, exact = (
        str(attnc.lower(attnc.build(*qkv(40, 40, dim), quantize=x, **options), "sm_90a", "tile"))
        for x in (True, False)
    )
    assert found == exact


def test_so_does_a_short_call(target):
    arrays = qkv(100, 100, 256, lead=(1,))
    found, exact = (attnc.attention(*arrays, quantize=x, target=target) for x in (True, False))
    np.testing.assert_array_equal(found, exact)


@pytest.mark.gpu
@pytest.mark.parametrize(("chip", "dim"), [("cuda", 256), ("sm_80", 72), ("sm_80", 128)])
def test_a_long_call_is_quantized(chip, dim):
    q, k, v = qkv(8200, 8200, dim, lead=(1,))
    found, exact = (attnc.attention(q, k, v, quantize=x, target=chip) for x in (True, False))
    assert 0.004 < relative_error(found[:, -99:], reference(q[:, -99:], k, v)[0]) < 0.05
    assert_attention(exact[:, -99:], q[:, -99:], k, v)
