"""`attnc.torch.activate` sends PyTorch's own scaled_dot_product_attention to attnc."""

import contextlib
import functools

import pytest

torch = pytest.importorskip("torch")

from drop_in_support import (  # noqa: E402
    assert_close,
    compiled,
    exact,
    exact_causal,
    qkv,
    with_gradients,
)
from torch._subclasses.fake_tensor import FakeTensorMode  # noqa: E402
from torch.nn.attention import SDPBackend, sdpa_kernel  # noqa: E402
from torch.nn.functional import scaled_dot_product_attention  # noqa: E402

import attnc  # noqa: E402
from attnc.calls.attention import dispatcher  # noqa: E402
from attnc.torch import activate  # noqa: E402

sdpa = functools.partial(scaled_dot_product_attention, is_causal=True)


class Causal(torch.nn.Module):
    def forward(self, query, key, value):
        return sdpa(query, key, value)


@pytest.fixture
def served(monkeypatch):
    """A function that says whether a call has reached attnc's kernels since it was last asked."""
    calls, try_run = [], dispatcher.try_run
    monkeypatch.setattr(dispatcher, "try_run", lambda *call: calls.append(1) or try_run(*call))
    return lambda: (bool(calls), calls.clear())[0]


@pytest.fixture
def active():
    with activate():
        yield


@torch.no_grad()
def test_it_holds_until_every_handle_is_removed(served):
    inputs, tag = qkv(), torch.compiler.config.cache_key_tag
    handle = activate()
    with pytest.raises(KeyError), activate():
        assert torch.compiler.config.cache_key_tag != tag
        raise KeyError
    sdpa(*inputs)
    assert served()
    handle.remove()
    handle.remove()
    assert_close(sdpa(*inputs), exact_causal(*inputs))
    assert not served()
    assert torch.compiler.config.cache_key_tag == tag


@pytest.mark.parametrize("is_compiled", [False, True])
def test_training(place, is_compiled, served):
    inputs = qkv(place)
    for is_active in (False, True, False):
        with activate() if is_active else contextlib.nullcontext():
            found = with_gradients(compiled(Causal()) if is_compiled else sdpa, inputs)
        assert served() == is_active
        if is_active:
            assert_close(found, with_gradients(exact_causal, inputs))


@pytest.mark.parametrize("is_compiled", [False, True])
@torch.inference_mode()
def test_inference_mode(place, is_compiled, active, served):
    inputs = [x.clone() for x in qkv(place)]
    assert_close((compiled(Causal()) if is_compiled else sdpa)(*inputs), exact_causal(*inputs))
    assert served()


@torch.no_grad()
def test_autocast(place, active, served):
    inputs = qkv(place)
    with torch.autocast(place, torch.bfloat16):
        found = sdpa(*inputs)
    assert served() and found.dtype == torch.bfloat16
    expected = exact_causal(*(x.bfloat16() for x in inputs))
    assert_close(found.float(), expected, rtol=2**-6, atol=2**-6)


def test_the_math_back_end_is_spared_and_has_second_derivatives(place, active, served):
    query, key, value = qkv(place)

    def second_derivative(function):
        (first,) = torch.autograd.grad(function(query, key, value).sum(), query, create_graph=True)
        return torch.autograd.grad(first.square().sum(), key)

    with sdpa_kernel(SDPBackend.MATH):
        assert_close(second_derivative(sdpa), second_derivative(exact_causal))
        torch.func.grad(lambda x: sdpa(x, key, value).sum())(query)
    assert not served()
    with pytest.raises(NotImplementedError, match="second derivative"):
        second_derivative(sdpa)
    with sdpa_kernel([SDPBackend.CUDNN_ATTENTION, SDPBackend.MATH]):
        served()
        sdpa(query, key, value)
    assert served()


def test_per_sample_gradients(place, active, served):
    query, key, value = (x.detach() for x in qkv(place))

    def per_sample(function):
        gradient = torch.func.grad(lambda *x: function(*x).square().sum(), (0, 1, 2))
        return torch.vmap(gradient, (0, None, None))(torch.stack([query, -query]), key, value)

    assert_close(per_sample(sdpa), per_sample(exact_causal))
    assert served()


def test_tensors_without_data(active, served):
    assert sdpa(*qkv("meta")).shape == (2, 4, 40, 16)
    with FakeTensorMode() as mode:
        assert sdpa(*map(mode.from_tensor, qkv())).shape == (2, 4, 40, 16)
    assert not served()


@torch.no_grad()
def test_an_exported_program_needs_no_attnc(served):
    inputs = tuple(x.detach() for x in qkv())
    with activate():
        program = torch.export.export(Causal(), inputs)
    assert "attnc" not in program.graph_module.code
    assert_close(program.module()(*inputs), exact_causal(*inputs))


def test_multihead_attention(place, served):
    layer = torch.nn.MultiheadAttention(64, 4, device=place)
    tokens = torch.randn(40, 2, 64, device=place)
    with torch.no_grad(), activate():
        found = layer(tokens, tokens, tokens, need_weights=False)[0]
    assert served()
    assert_close(found, layer.double()(*[tokens.double()] * 3)[0].float())


def jagged(values, offsets):
    """[batch, heads, ragged length, dim], from [1, heads, tokens, dim]."""
    return torch.nested.nested_tensor_from_jagged(values[0].transpose(0, 1), offsets).transpose(
        1, 2
    )


@pytest.mark.parametrize("is_compiled", [False, True])
@pytest.mark.parametrize("is_ours", [False, True])
def test_jagged_tensors_are_packed_sequences(place, is_ours, is_compiled, served):
    inputs = qkv(place, 40, 50, batch=1)
    offsets = [torch.tensor(x, device=place) for x in ([0, 3, 3, 40], [0, 20, 25, 50])]
    visible = torch.block_diag(*(torch.ones(x).tril() for x in ((3, 20), (0, 5), (37, 25))))
    function = attnc.scaled_dot_product_attention if is_ours else scaled_dot_product_attention

    def causal(*nested):
        return function(*nested, is_causal=True)

    def attend(query, key, value):
        nested = jagged(query, offsets[0]), jagged(key, offsets[1]), jagged(value, offsets[1])
        out = (compiled(causal) if is_compiled else causal)(*nested)
        assert out.shape == nested[0].shape
        return out.transpose(1, 2).values().transpose(0, 1)[None]

    with contextlib.nullcontext() if is_ours else activate():
        found = with_gradients(attend, inputs)
    assert served()
    assert_close(found, with_gradients(lambda *x: exact(*x, visible)[0], inputs))


def test_what_jagged_tensors_cannot_have_is_named(active):
    dense, offsets = qkv(batch=1)[0].detach(), torch.tensor([0, 10, 40])
    x, other = jagged(dense, offsets), jagged(dense, torch.tensor([0, 30, 40]))
    gaps = torch.nested.nested_tensor_from_jagged(
        dense[0].transpose(0, 1), offsets, torch.tensor([5, 5])
    ).transpose(1, 2)
    for operands, message in [
        ((x, x, x, torch.ones(1, 1, dtype=bool)), "attn_mask cannot be used"),
        ((x, dense, x), "key must be nested"),
        ((dense, x, x), "key must be a dense tensor"),
        ((x, x, other), "value must be built on the same offsets"),
        ((gaps, x, x), "query has gaps"),
        ((x, x.transpose(1, 2), x), "key must be ragged as query is"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            scaled_dot_product_attention(*operands)
