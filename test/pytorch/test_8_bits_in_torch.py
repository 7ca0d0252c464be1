"""Queries of e4m3 and `quantize=True`, where torch, JAX or a drop-in sees the call."""

import numpy as np
import pytest
import torch

import attnc
from attnc.flash_attn import v3

E4M3 = torch.float8_e4m3fn


def inputs(place="cpu"):
    torch.manual_seed(0)
    return [torch.randn(2, 70, heads, 64).to(E4M3).to(place) for heads in (4, 2, 2)]


def assert_near(found, expected):
    assert (found.float() - expected).norm() < 0.03 * expected.norm()


def test_a_compiled_graph_has_the_results_dtype(place):
    q, k, v = inputs(place)
    expected = attnc.attention(q.float() / 2, k.float(), v.float(), layout="BSHD")

    def attend(out):
        options = {"layout": "BSHD", "q_scale": torch.full((4, 1), 0.5, device=place)}
        return attnc.attention(q, k, v, **options), attnc.attention(q, k, v, out=out, **options)

    graph = torch.compile(attend, fullgraph=True, backend="aot_eager")
    found = graph(torch.empty_like(q, dtype=torch.float16))
    assert [x.dtype for x in found] == [torch.bfloat16, torch.float16]
    for own in found:
        assert_near(own, expected)


def test_under_jit_the_result_is_bf16():
    jax = pytest.importorskip("jax")
    arrays = [x.float() for x in inputs()]
    narrow = (jax.numpy.asarray(x.numpy()).astype(jax.numpy.float8_e4m3fn) for x in arrays)
    found = jax.jit(lambda *x: attnc.attention(*x, layout="BSHD"))(*narrow)
    assert found.dtype == jax.numpy.bfloat16
    assert_near(torch.tensor(np.asarray(found, "f4")), attnc.attention(*arrays, layout="BSHD"))


@pytest.mark.parametrize(
    ("dtype", "options", "cause"),
    [
        (E4M3, {}, "a query of 8 bits"),
        (torch.float32, {"q_scale": 2.0}, "a q_scale"),
        (torch.bfloat16, {"quantize": True}, "quantize=True"),
    ],
)
def test_there_is_no_gradient(dtype, options, cause):
    q, k, v = (x.to(dtype).requires_grad_() for x in inputs())
    out = attnc.attention(q, k, v, layout="BSHD", **options)
    with pytest.raises(ValueError, match=f"no derivative with .*{cause}"):
        out.sum().backward()


def test_flash_attn_takes_descales(place):
    q, k, v = inputs(place)
    scales = {f"{x}_descale": torch.rand(2, 2, device=place) + 0.5 for x in "qkv"}
    real = (
        x.float() * scale.repeat_interleave(x.shape[2] // 2, 1)[:, None, :, None]
        for x, scale in zip((q, k, v), scales.values(), strict=True)
    )
    expected = attnc.attention(*real, layout="BSHD", causal=True)
    offsets = torch.tensor([0, 70, 140], dtype=torch.int32, device=place)
    packed = [x.flatten(0, 1) for x in (q, k, v)]
    for found in (
        v3.flash_attn_func(q, k, v, causal=True, **scales),
        v3.flash_attn_varlen_func(*packed, offsets, offsets, 70, 70, causal=True, **scales),
        v3.flash_attn_varlen_func(q, *packed[1:], None, offsets, 70, 70, causal=True, **scales),
        v3.flash_attn_with_kvcache(q, k, v, causal=True, return_softmax_lse=True, **scales)[0],
    ):
        assert_near(found.view_as(expected), expected)
    with pytest.raises(ValueError, match=r"k_descale must be \[2, key heads\]"):
        v3.flash_attn_func(q, k, v, k_descale=torch.ones(2, 3))
    for name, scale in scales.items():
        with pytest.raises(NotImplementedError, match=f"{name}: with qv"):
            v3.flash_attn_func(q, k, v, qv=q, **{name: scale})
        with pytest.raises(NotImplementedError, match=f"{name}: with qv"):
            v3.flash_attn_varlen_func(*packed, offsets, offsets, 70, 70, qv=q, **{name: scale})
