"""Inputs for the tests of PyTorch's drop-ins, and attention in float64 to compare with."""

import functools

import torch

assert_close = functools.partial(torch.testing.assert_close, rtol=2e-5, atol=2e-5)


def qkv(place="cpu", queries=40, keys=None, batch=2, heads=4, key_heads=None):
    random = torch.Generator().manual_seed(queries)
    others = (batch, key_heads or heads, keys or queries, 16)
    shapes = (batch, heads, queries, 16), others, others
    return [torch.randn(shape, generator=random).to(place).requires_grad_() for shape in shapes]


def exact(query, key, value, visible=None, change=lambda scores: scores):
    """The result and the lse. A row with no visible key gives zeros and -inf."""
    group = query.shape[-3] // key.shape[-3]
    key, value = (x.double().repeat_interleave(group, -3) for x in (key, value))
    scores = change(query.double() @ key.mT * query.shape[-1] ** -0.5)
    weights = scores.exp() if visible is None else scores.exp() * visible.to(scores.device)
    total = weights.sum(-1)
    return (weights / total.clamp(min=1e-300)[..., None] @ value).float(), total.log().float()


def exact_causal(query, key, value):
    return exact(query, key, value, torch.ones(query.shape[-2], key.shape[-2]).tril())[0]


def with_gradients(function, inputs, parameters=()):
    """The results, then the gradients of a random sum of them."""
    results = function(*inputs)
    results = results if isinstance(results, tuple) else (results,)
    random = torch.Generator().manual_seed(0)
    weights = [torch.randn(x.shape, generator=random).to(x) for x in results]
    return *results, *torch.autograd.grad(results, [*inputs, *parameters], weights)


def compiled(function, **options):
    torch._dynamo.reset()
    return torch.compile(function, fullgraph=True, backend="aot_eager", **options)
