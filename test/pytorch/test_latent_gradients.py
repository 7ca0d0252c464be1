"""The gradient of a listed latent cache, whose first dims are the value too."""

import pytest
import torch
from torch.utils.checkpoint import checkpoint

import attnc
from attnc.torch import attention_ops

QUERIES, KEYS = 9, 200
TOLERANCES = {torch.float64: 1e-12, torch.float16: 2e-3, torch.bfloat16: 1e-2}


@pytest.fixture
def joins(monkeypatch):
    """For each backward pass so far, whether it summed both gradients as one."""
    seen, real = [], attention_ops.backward_call

    def spy(results, grads, needed, call):
        seen.append(call.spec.joins_value)
        return real(results, grads, needed, call)

    monkeypatch.setattr(attention_ops, "backward_call", spy)
    return seen


def inputs(heads, dim, dtype, entries=100, block=1):
    """A query, a cache, and lists with gaps and repeats."""
    torch.manual_seed(0)
    shapes = (2, heads, QUERIES, dim), (2, 1, KEYS, dim)
    leaves = [torch.randn(x).to(dtype).requires_grad_() for x in shapes]
    return *leaves, torch.randint(-1, -(-KEYS // block), (2, 1, QUERIES, entries))


def exact(query, key, value, lists, block=1):
    counts = (lists[..., None] == torch.arange(KEYS) // block).sum(-2)
    scores = query.double() @ key.double().mT * query.shape[-1] ** -0.5
    return (scores + counts.double().log()).softmax(-1) @ value.double()


def assert_close(found, expected):
    error = (found.double() - expected.double()).norm() / expected.double().norm()
    assert error < TOLERANCES[found.dtype]


@pytest.mark.parametrize(
    ("heads", "dim", "value_dim", "block", "dtype"),
    [
        (70, 576, 512, 1, torch.bfloat16),
        (16, 512, 512, 4, torch.float16),
        (3, 328, 72, 1, torch.float16),
        (8, 576, 512, 64, torch.bfloat16),
        (4, 96, 40, 1, torch.bfloat16),
        (2, 300, 100, 3, torch.float64),
    ],
)
def test_the_cache_gets_both_gradients(target, joins, heads, dim, value_dim, block, dtype):
    query, cache, lists = inputs(heads, dim, dtype, max(100 // block, 8), block)
    expected = exact(query, cache, cache[..., :value_dim], lists, block)
    d_out = torch.randn(expected.shape).to(dtype)
    wanted = torch.autograd.grad(expected, (query, cache), d_out.double())
    options = {"key_indices": lists, "block_size": (1, block), "target": target}
    held = cache[..., :value_dim]
    outs = [
        attnc.attention(query, cache, cache[..., :value_dim], **options),
        attnc.attention(query, cache, held, **options),
    ]
    for out in outs:
        for pair in zip(torch.autograd.grad(out, (query, cache), d_out), wanted, strict=True):
            assert_close(*pair)
    assert joins == [True, False]


def test_dropout_scales_the_values_share(target, joins):
    query, cache, lists = inputs(4, 64, torch.float16)
    options = {"key_indices": lists, "dropout_p": 0.3, "seed": 1, "target": target}
    found, apart = (
        torch.autograd.grad(attnc.attention(query, cache, value, **options).square().sum(), cache)
        for value in (cache, cache.clone())
    )
    assert_close(*found, *apart)
    assert joins == [True, False]


WATCHERS = {
    "a hook": lambda value, seen: value.register_hook(seen.append),
    "a prehook": lambda value, seen: value.grad_fn.register_prehook(seen.extend),
    "a node's hook": lambda value, seen: value.grad_fn.register_hook(lambda _, x: seen.extend(x)),
}


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("watcher", WATCHERS)
def test_a_hook_gets_the_values_own_gradient(joins, watcher, is_late):
    query, cache, lists = inputs(2, 24, torch.float64)
    value, seen = cache[..., :16], []
    (expected,) = torch.autograd.grad(exact(query, cache, value, lists).sum(), value)
    if not is_late:
        WATCHERS[watcher](value, seen)
    out = attnc.attention(query, cache, value, key_indices=lists)
    if is_late:
        WATCHERS[watcher](value, seen)
    del value
    out.sum().backward()
    assert_close(*seen, expected)
    assert joins == [False]


@pytest.mark.parametrize("hold", [lambda x: x, torch.autograd.graph.get_gradient_edge])
def test_a_value_that_is_held_has_its_own_gradient(joins, hold):
    query, cache, lists = inputs(2, 24, torch.float64)
    value = cache[..., :16]
    expected = torch.autograd.grad(exact(query, cache, value, lists).sum(), (cache, value))
    out, value = attnc.attention(query, cache, value, key_indices=lists), hold(value)
    for pair in zip(torch.autograd.grad(out.sum(), (cache, value)), expected, strict=True):
        assert_close(*pair)
    assert joins == [False]


class Reversed(torch.autograd.Function):
    @staticmethod
    def forward(ctx, cache):
        return cache[..., :16]

    @staticmethod
    def backward(ctx, gradient):
        return torch.nn.functional.pad(-gradient, (0, 8))


@pytest.mark.parametrize(
    ("operands", "is_joined"),
    [
        (lambda x: (key := x * 2, key.split([16, 8], -1)[0]), True),
        (lambda x: (x, x[..., 8:]), False),
        (lambda x: (x, x.detach()[..., :16]), False),
        (lambda x: (x.detach(), x[..., :16]), False),
        (lambda x: (x, Reversed.apply(x)), False),
    ],
)
def test_only_a_plain_slice_of_the_first_dims_is_joined(joins, operands, is_joined):
    query, cache, lists = inputs(2, 24, torch.float64)
    out = attnc.attention(query, *operands(cache), key_indices=lists)
    outs = out, exact(query, *operands(cache), lists)
    assert_close(*(torch.autograd.grad(x.sum(), cache)[0] for x in outs))
    assert joins == [is_joined]


def test_a_checkpoint_and_a_compiled_graph_give_the_same():
    query, cache, lists = inputs(2, 24, torch.float64)

    def layer(x):
        return attnc.attention(query, x, x[..., :16], key_indices=lists).sum()

    (expected,) = torch.autograd.grad(exact(query, cache, cache[..., :16], lists).sum(), cache)
    compiled = torch.compile(layer, backend="aot_eager", fullgraph=True)
    for total in (checkpoint(layer, cache, use_reentrant=False), compiled(cache)):
        assert_close(*torch.autograd.grad(total, cache), expected)
    assert_close(torch.func.grad(layer)(cache), expected)


def test_saved_copies_of_the_key_and_the_value_are_joined_too(joins):
    query, cache, lists = inputs(2, 24, torch.float64)
    with torch.autograd.graph.saved_tensors_hooks(torch.clone, lambda x: x):
        out = attnc.attention(query, cache, cache[..., :16], key_indices=lists)
    outs = out, exact(query, cache, cache[..., :16], lists)
    assert_close(*(torch.autograd.grad(x.sum(), cache)[0] for x in outs))
    assert joins == [True]
