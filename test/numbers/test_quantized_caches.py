"""Keys and values of 8 bits, and their scales."""

import numpy as np
import pytest
from caches import paged
from support import BF16, E4M3, E5M2, F16, F32, F64, I8, assert_attention, normal, qkv

import attnc


def quantized(real, dtype, shape):
    """What is stored, its scale (of this shape, or a number), and the values they stand for."""
    size = (0.03 if dtype == I8 else 0.05) * (1 + np.random.default_rng(3).random(shape or ()))
    scale = float(size) if shape is None else np.asarray(size, F32)
    stored = real.astype(F64) / scale
    stored = (stored.round().clip(-128, 127) if dtype == I8 else stored).astype(dtype)
    return stored, scale, stored.astype(F64) * scale


@pytest.mark.parametrize("stored", [E4M3, E5M2, I8])
@pytest.mark.parametrize("dtype", [F16, BF16])
def test_every_value_is_read_exactly(target, stored, dtype):
    value = np.arange(256, dtype=np.uint8).view(stored).reshape(4, 1, 1, 64)
    query, key = np.zeros((2, 4, 1, 1, 64), dtype)
    out = attnc.attention(query, key, value, target=target)
    np.testing.assert_array_equal(out.astype(F32), value.astype(F32))


@pytest.mark.parametrize(
    ("stored", "dtype", "dim", "lq", "shape"),
    [
        (E4M3, BF16, 128, 1, None),
        (E4M3, BF16, 128, 200, (2, 1, 1)),
        (I8, F16, 64, 3, (2, 2, 900, 1)),
        (I8, BF16, 256, 150, (2, 1, 900, 1)),
        (E5M2, F16, 40, 1, ()),
        (E4M3, F32, 64, 20, (900, 1)),
        (E4M3, F16, 128, 130, (2, 2, 900, 1)),
    ],
)
def test_scales_for_the_tensor_each_head_or_each_token(target, stored, dtype, dim, lq, shape):
    query, *real = qkv(lq, 900, dim, lead=(2, 6), key_lead=(2, 2), dtype=dtype)
    cache, scales, real = zip(*(quantized(x, stored, shape) for x in real), strict=True)
    options = dict(zip(("k_scale", "v_scale"), scales, strict=True))
    out, lse = attnc.attention(
        query, *cache, **options, causal="bottom_right", return_lse=True, target=target
    )
    assert_attention(out, query, *real, lse=lse, causal="bottom_right")


@pytest.mark.parametrize(
    ("page", "lq", "dtype", "layout"),
    [(16, 1, BF16, "BSHD"), (1, 40, F16, "BHSD"), (128, 2, BF16, "BSH")],
)
def test_a_paged_cache_with_a_scale_for_each_token(target, page, lq, dtype, layout):
    lengths = [1024, 17, 700]
    query, *real = qkv(lq, 1024, 128, lead=(3, 4), key_lead=(3, 2), dtype=dtype)
    cache, scales, real = zip(*(quantized(x, E4M3, (3, 2, 1024, 1)) for x in real), strict=True)
    *cache, table = paged(*cache, lengths, page)
    arrays = [query, *cache, *paged(*scales, lengths, page)[:2]]
    if layout != "BHSD":
        arrays = [np.ascontiguousarray(x.swapaxes(1, 2)) for x in arrays]
    if layout == "BSH":
        arrays = [x.reshape(*x.shape[:2], -1) for x in arrays]
    out = attnc.attention(
        *arrays[:3],
        k_scale=arrays[3],
        v_scale=arrays[4],
        kv_lens=np.int32(lengths),
        block_table=table,
        layout=layout,
        num_heads=4,
        target=target,
    )
    out = out if layout == "BHSD" else out.reshape(3, lq, 4, 128).swapaxes(1, 2)
    for i, n in enumerate(lengths):
        assert_attention(out[i], query[i], *(x[i, :, :n] for x in real))


def test_small_scales_do_not_underflow_in_f16(target):
    query, key, _ = qkv(1, 600, lead=(1, 1), dtype=F16)
    value = np.full((1, 1, 600, 64), 448, E4M3)
    scale = np.full((600, 1), 2.0**-21, F32)
    out = attnc.attention(query, key, value, v_scale=scale, target=target)
    np.testing.assert_allclose(out.astype(F32), 448 * 2.0**-21, rtol=2e-3)


def test_a_transposed_cache_and_a_saved_module(target):
    query, key, value = qkv(2, 500, lead=(1, 2))
    key, scale, real = quantized(key, I8, (2, 1, 1))
    key = np.ascontiguousarray(key.swapaxes(2, 3)).swapaxes(2, 3)
    module = attnc.build(query, key, value, k_scale=scale, v_scale=2.0)
    out = attnc.compile(str(module), target)(query, key, value, scale)
    assert_attention(out, query, real, 2 * value.astype(F64))


def test_bad_scales_and_dtypes_are_named():
    query, key, value = qkv(2, 50)
    with pytest.raises(ValueError, match=r"k_scale must broadcast to \(2, 3, 50, 1\)"):
        attnc.attention(query, key, value, k_scale=normal(0, 3, dtype=F32))
    with pytest.raises(TypeError, match="v_scale must be float16"):
        attnc.attention(query, key, value, v_scale=np.ones((3, 1, 1), np.int32))
    attnc.attention(query, key, value, k_scale=2.0)
    for bad in (np.nan, 1e300):
        with pytest.raises(ValueError, match="k_scale must be finite in float32"):
            attnc.attention(query, key, value, k_scale=bad)
    with pytest.raises(TypeError, match=r"^v_scale must be a number"):
        attnc.attention(query, key, value, v_scale="1")
    with pytest.raises(TypeError, match=r"key must have the dtype of query.*got uint8.*e5m2, int8"):
        attnc.attention(query, key.astype(np.uint8), value)
    table = np.zeros(50, E4M3)
    with pytest.raises(TypeError, match="float8_e4m3fn, which a function cannot read"):
        attnc.attention(query, key, value, score_mod=lambda s, b, h, i, j: s + table[j])


def test_torch_tensors_compile_and_have_no_gradient(place):
    torch = pytest.importorskip("torch")
    query, key, value = torch.randn(3, 1, 2, 40, 32, device=place).bfloat16()
    key, value, scale = (
        key.to(torch.float8_e4m3fn),
        value.to(torch.float8_e5m2),
        key.new_ones(2, 1, 1),
    )

    def attend(query, gain):
        return attnc.attention(query, key, value, k_scale=scale / 2, v_scale=gain)

    compiled = torch.compile(attend, fullgraph=True, backend="aot_eager")
    for gain in (2.0, 4.0, 8.0):
        found, *real = (
            x.float().cpu().numpy().astype(BF16) for x in (compiled(query, gain), query, key, value)
        )
        assert_attention(found, real[0], real[1] / 2, real[2] * gain)
    with pytest.raises(ValueError, match="no derivative with a key of 8 bits"):
        attend(query.requires_grad_(), 1.0).sum().backward()


def test_jax_arrays_while_it_traces():
    jax = pytest.importorskip("jax")
    query, *real = qkv(1, 100)
    (key, value), scales, real = zip(*(quantized(x, E4M3, (3, 1, 1)) for x in real), strict=True)
    attend = jax.jit(lambda q, k, v, a, b: attnc.attention(q, k, v, k_scale=a, v_scale=b))
    assert_attention(np.asarray(attend(query, key, value, *scales)), query, *real)
