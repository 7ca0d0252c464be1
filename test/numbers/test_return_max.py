"""`return_max`: each row's largest visible score."""

import numpy as np
import pytest
import torch
from support import BF16, F32, F64, assert_attention, normal, qkv

import attnc


def scores_of(query, key):
    key = np.repeat(key.astype(F64), query.shape[-3] // key.shape[-3], -3)
    return query.astype(F64) @ key.swapaxes(-1, -2) * query.shape[-1] ** -0.5


@pytest.mark.parametrize("dtype", [BF16, F32], ids=str)
@pytest.mark.parametrize(("queries", "keys"), [(300, 260), (2, 700), (5, 0)])
def test_it_is_exact_and_an_empty_row_gives_minus_infinity(target, dtype, queries, keys):
    inputs = qkv(queries, keys, lead=(2, 4), key_lead=(2, 2), dtype=dtype)
    options = {"causal": "bottom_right", "return_lse": True, "return_max": True, "target": target}
    out, lse, found = attnc.attention(*inputs, **options)
    assert_attention(out, *inputs, lse=lse, causal="bottom_right")
    scores = np.where(np.tri(queries, keys, keys - queries), scores_of(*inputs[:2]), -np.inf)
    assert found.dtype == F32
    np.testing.assert_allclose(found, scores.max(-1, initial=-np.inf), atol=2e-5)


def test_it_follows_the_functions_and_leaves_out_sinks_and_dropout(target):
    inputs, bias = qkv(150, 200), normal(4, 150, 200, dtype=F32)
    options = {"softcap": 2.0, "mask": bias, "sinks": np.full(3, 50, F32), "dropout_p": 0.5}
    _, found = attnc.attention(*inputs, **options, return_max=True, target=target)
    expected = 2 * np.tanh(scores_of(*inputs[:2]) / 2) + bias
    np.testing.assert_allclose(found, expected.max(-1), atol=2e-5)


def test_packed_sequences_with_out_and_a_saved_module(target):
    inputs, cu = [normal(i, 100, 2, 32) for i in range(3)], np.array([0, 30, 100], np.int32)
    options = {"layout": "THD", "cu_seqlens_q": cu, "cu_seqlens_k": cu, "return_max": True}
    room = np.empty_like(inputs[0])
    out, found = attnc.attention(*inputs, **options, out=room, target=target)
    scores = scores_of(*(x.swapaxes(0, 1) for x in inputs[:2]))
    expected = np.concatenate([scores[:, :30, :30].max(-1), scores[:, 30:, 30:].max(-1)], 1)
    assert out is room
    np.testing.assert_allclose(found, expected, atol=2e-5)
    saved = attnc.compile(str(attnc.build(*inputs, **options)), target)
    np.testing.assert_allclose(saved(*inputs, cu, cu)[1], expected, atol=2e-5)


@pytest.mark.parametrize("is_compiled", [False, True])
def test_it_has_no_gradient_in_torch(place, is_compiled):
    inputs = [torch.randn(2, 3, 40, 16, device=place, requires_grad=True) for _ in range(3)]

    def attend(*inputs):
        return attnc.attention(*inputs, return_max=True)

    function = torch.compile(attend, fullgraph=True, backend="aot_eager") if is_compiled else attend
    for _ in range(2):
        out, found = function(*inputs)
        assert not found.requires_grad
        torch.testing.assert_close(found, (inputs[0] @ inputs[1].mT / 4).amax(-1).detach())
        expected = torch.autograd.grad(attnc.attention(*inputs).sum(), inputs)
        torch.testing.assert_close(torch.autograd.grad(out.sum(), inputs), expected)


def test_it_has_no_gradient_in_jax():
    import jax

    inputs = qkv(20, 30, 16, dtype=F32)

    def total(query):
        out, found = attnc.attention(query, *inputs[1:], return_max=True)
        return out.sum() + found.sum(), found

    gradient, found = jax.jit(jax.grad(total, has_aux=True))(inputs[0])
    np.testing.assert_allclose(found, scores_of(*inputs[:2]).max(-1), atol=2e-5)
    expected = jax.grad(lambda query: attnc.attention(query, *inputs[1:]).sum())(inputs[0])
    np.testing.assert_allclose(gradient, expected, atol=1e-5)


def test_it_must_be_a_bool():
    with pytest.raises(TypeError, match="return_max must be True or False"):
        attnc.attention(*qkv(4, 4), return_max=1)
