"""Forward-mode derivatives, against PyTorch's of a plain implementation."""

import math

import pytest
import torch
from torch.autograd import forward_ad
from torch.func import jvp
from torch.nn.attention.flex_attention import create_block_mask

import attnc
import attnc.torch


@pytest.fixture
def where(target):
    """The options of a call, and its device."""
    return {"target": target}, "cpu" if target == "cpu" else "cuda"


def randn(*shapes, device="cpu", dtype=torch.float32):
    generator = torch.Generator().manual_seed(len(shapes))
    return tuple(torch.randn(shape, generator=generator).to(device, dtype) for shape in shapes)


def plain(query, key, value, change=lambda scores: scores, sinks=None, keep=1):
    key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    scores = change(query @ key.mT * query.shape[-1] ** -0.5)
    if sinks is not None:
        scores = torch.cat([scores, sinks[:, None, None].expand(*scores.shape[:-1], 1)], -1)
    weights = scores.softmax(-1)[..., : key.shape[-2]] * keep
    return weights.to(value.dtype) @ value, scores.logsumexp(-1)


def causal(scores):
    return scores.masked_fill(torch.ones_like(scores).tril() == 0, -math.inf)


def assert_tangents(function, reference, primals):
    """The error against float64 is at most twice that of `reference` in the same dtype."""
    torch.manual_seed(0)
    tangents = tuple(map(torch.randn_like, primals))
    found, peer = (jvp(f, primals, tangents)[1] for f in (function, reference))
    exact = jvp(reference, *(tuple(x.double() for x in xs) for xs in (primals, tangents)))[1]
    for own, other, wanted in zip(found, peer, exact, strict=True):
        assert own.shape == wanted.shape
        assert (own - wanted).norm() <= max(2 * (other - wanted).norm(), 1e-13 * wanted.norm())


@pytest.mark.parametrize(
    ("dtype", "dim", "value_dim"),
    [
        (torch.bfloat16, 64, 64),
        (torch.bfloat16, 128, 128),
        (torch.float16, 256, 256),
        (torch.float32, 40, 72),
        (torch.float64, 20, 33),
        (torch.bfloat16, 300, 280),
    ],
    ids=str,
)
def test_grouped_causal_attention(where, dtype, dim, value_dim):
    options, device = where
    shapes = (2, 4, 300, dim), (2, 2, 330, dim), (2, 2, 330, value_dim)
    assert_tangents(
        lambda *x: attnc.attention(*x, causal="top_left", return_lse=True, **options),
        lambda *x: plain(*x, causal),
        randn(*shapes, device=device, dtype=dtype),
    )


@pytest.mark.parametrize("moved", range(3))
def test_a_tangent_of_one_operand(where, moved):
    options, device = where
    inputs = randn(*[(1, 2, 150, 64)] * 3, device=device, dtype=torch.bfloat16)

    def at(x):
        return [x if i == moved else other.to(x.dtype) for i, other in enumerate(inputs)]

    assert_tangents(
        lambda x: [attnc.attention(*at(x), **options)],
        lambda x: plain(*at(x))[:1],
        (inputs[moved],),
    )


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float64], ids=str)
def test_functions_their_captures_sinks_and_a_bias(where, dtype):
    options, device = where
    shapes = *[(2, 3, 140, 32)] * 3, (3, 140, 140), (3,), (3, 279)
    i, j = torch.arange(140, device=device)[:, None], torch.arange(140, device=device)

    def attend(query, key, value, bias, sinks, table):
        return attnc.attention(
            query, key, value, mask=bias, sinks=sinks, softcap=3.0, return_lse=True,
            score_mod=lambda s, b, h, i, j: s * table[h, i - j + 139].cos(),
            mask_mod=lambda b, h, i, j: (i + j) % 3 != 0, **options,
        )  # fmt: skip

    def reference(query, key, value, bias, sinks, table):
        def change(scores):
            changed = 3 * (scores / 3).tanh() * table[:, i - j + 139].cos() + bias
            return changed.masked_fill((i + j) % 3 == 0, -math.inf)

        return plain(query, key, value, change, sinks)

    assert_tangents(attend, reference, randn(*shapes, device=device, dtype=dtype))


def test_dropout_keeps_the_same_weights(where):
    options, device = where
    inputs = randn(*[(2, 2, 64, 64)] * 3, device=device, dtype=torch.bfloat16)
    options |= {"dropout_p": 0.25, "seed": 3}
    identity = torch.eye(64).to(inputs[0]).expand_as(inputs[0])
    keep = (attnc.attention(*inputs[:2], identity, **options) != 0).double() / 0.75
    assert_tangents(
        lambda *x: [attnc.attention(*x, **options)], lambda *x: plain(*x, keep=keep)[:1], inputs
    )


def test_packed_sequences_keep_their_nan_to_themselves(where):
    options, device = where
    cu = torch.tensor([0, 70, 200], dtype=torch.int32, device=device)
    options |= {"layout": "THD", "cu_seqlens_q": cu, "cu_seqlens_k": cu}

    def attend(*inputs):
        spoilt = (torch.cat([x, x.new_full((130, 2, 64), 1.0) * x[0] * math.nan]) for x in inputs)
        return [attnc.attention(*spoilt, **options)[:70]]

    def reference(*inputs):
        return [plain(*(x.transpose(0, 1) for x in inputs))[0].transpose(0, 1)]

    assert_tangents(
        attend, reference, randn(*[(70, 2, 64)] * 3, device=device, dtype=torch.float16)
    )


def test_heads_within_the_width_and_an_empty_row():
    inputs = randn(*[(2, 20, 32)] * 3, dtype=torch.float64)
    visible = torch.arange(20)[:, None].expand(20, 20) > 0

    def attend(*inputs):
        return attnc.attention(*inputs, layout="BSH", num_heads=4, mask=visible)

    assert not jvp(attend, inputs, inputs)[1][:, 0].any()
    leaves = [x.requires_grad_() for x in inputs]
    assert torch.autograd.gradcheck(attend, leaves, check_forward_ad=True, fast_mode=True)


def test_a_backward_pass_through_the_primal_result(place):
    """As a mean-flow model trains."""
    inputs = [x.requires_grad_() for x in randn(*[(2, 2, 50, 16)] * 3, device=place)]

    def gradients(function):
        with forward_ad.dual_level():
            duals = (forward_ad.make_dual(x, x.detach().flip(-1)) for x in inputs)
            out, tangent = forward_ad.unpack_dual(function(*duals))
        return torch.autograd.grad((out - tangent.detach()).square().sum(), inputs)

    found, expected = map(gradients, (attnc.attention, lambda *x: plain(*x)[0]))
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)


def test_jacfwd_compiled_code_and_the_drop_ins():
    query, key, value = randn(*[(1, 2, 6, 4)] * 3, dtype=torch.float64)
    mask = create_block_mask(lambda b, h, i, j: j <= i, 1, 1, 6, 6, "cpu")
    expected = torch.func.jacfwd(lambda x: plain(x, key, value, causal)[0])(query)
    for function in (
        lambda x: attnc.attention(x, key, value, causal=True, return_max=True)[0],
        lambda x: attnc.torch.flex_attention(x, key, value, block_mask=mask),
        lambda x: torch.nn.functional.scaled_dot_product_attention(x, key, value, is_causal=True),
    ):
        with attnc.torch.activate():
            torch.testing.assert_close(torch.func.jacfwd(function)(query), expected)
    step = torch.compile(
        lambda x: jvp(lambda x: attnc.attention(x, key, value, causal=True), (x,), (x,))[1],
        backend="aot_eager",
    )
    torch.testing.assert_close(step(query), torch.tensordot(expected, query, 4))


def test_what_has_no_derivative_is_refused():
    query, key, value = randn(*[(1, 2, 16, 8)] * 3)

    def attend(x):
        return attnc.attention(x, key, value)

    with pytest.raises(NotImplementedError, match="no second derivative"):
        jvp(lambda x: jvp(attend, (x,), (x,))[1], (query,), (query,))
    with pytest.raises(NotImplementedError, match="no second derivative"):
        torch.func.grad(lambda x: jvp(attend, (x,), (x,))[1].sum())(query)
    with pytest.raises(NotImplementedError, match="no second derivative"):
        jvp(torch.func.grad(lambda x: attend(x).sum()), (query,), (query,))
    paged = {"kv_lens": torch.tensor([9]), "block_table": torch.tensor([[0]])}
    with pytest.raises(ValueError, match="paged cache has no forward-mode"):
        jvp(lambda x: attnc.attention(x, key, value, **paged), (query,), (query,))
    for name in ("scale", "softcap"):
        with pytest.raises(TypeError, match=f"{name} must be a number"):
            jvp(
                lambda x, name=name: attnc.attention(query, key, value, **{name: x}),
                *[(torch.tensor(0.5),)] * 2,
            )
