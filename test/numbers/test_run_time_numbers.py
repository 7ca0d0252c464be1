"""A number that changes becomes an argument of one more kernel, which gives the same bits."""

import numpy as np
import pytest
import torch
from support import BF16, F32, assert_attention, qkv

import attnc
from attnc.calls import jit, numbers

# Options for a number, and some values of it.
CASES = {
    "window": (lambda n: {"window": (n, 3)}, (7, 0, 100, 2**29)),
    "softcap": (lambda n: {"softcap": n}, (50.0, 0.7, 30.0, 3.3)),
    "softcap and scale": (lambda n: {"softcap": n, "scale": 1 / n}, (5.0, 7.0, 3.3, 30.0)),
    "offset": (lambda n: {"mask_mod": lambda b, h, i, j: j <= i + n}, (3, 17, 0, 1000)),
    "stride": (lambda n: {"mask_mod": lambda b, h, i, j: (i - j) % n == 0}, (3, 5, 7, 100)),
    "slope": (lambda n: {"score_mod": lambda s, b, h, i, j: s + (j - i) / n}, (30, 70, -90.5, 64)),
    "decay": (
        lambda n: {"score_mod": lambda s, b, h, i, j: s * n ** abs(i - j)},
        (0.9, 0.95, 0.99, 0.5),
    ),
}


def forget():
    numbers._history.cache_clear()
    numbers._generalized.cache_clear()


@pytest.fixture(autouse=True)
def compiled(monkeypatch):
    """The specs that calls have asked for."""
    specs, compile_ = set(), jit.program_for
    monkeypatch.setattr(jit, "program_for", lambda *x: specs.add(x[0]) or compile_(*x))
    attnc.calls.attention.dispatcher.clear()
    forget()
    return specs


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
@pytest.mark.parametrize("name", CASES)
def test_later_values_share_a_kernel_and_have_the_same_bits(name, dtype, place, compiled):
    options, values = CASES[name]
    inputs = [torch.asarray(x).to(place, dtype) for x in qkv(150, 200, dtype=F32)]

    def results(value):
        leaves = [x.clone().requires_grad_() for x in inputs]
        out = attnc.attention(*leaves, **options(value))
        return out, *torch.autograd.grad(out, leaves, inputs[0])

    specialised = results(values[0])
    forget()
    compiled.clear()
    results(values[1])
    for value in values[2:]:
        results(value)
    general = results(values[0])
    assert len(compiled) == 4  # Two forward and two backward.
    assert all(map(torch.equal, specialised, general))


def test_integers_of_any_size_and_sign(target):
    inputs, (i, j) = qkv(70, 90), np.ogrid[:70, :90]
    for n in (3, 2**30 - 1, -5, -(2**30), 2**31, -(2**40), 2**63 - 100):
        mask_mod = lambda b, h, i, j, n=n: (j - n <= i + n // 2) | (j == 0)  # noqa: E731
        found = attnc.attention(*inputs, mask_mod=mask_mod, target=target)
        assert_attention(found, *inputs, mask=mask_mod(0, 0, i, j))
        found = attnc.attention(
            *inputs, mask_mod=lambda b, h, i, j, n=n // 2: j - n <= i + n, target=target
        )
        assert_attention(found, *inputs, mask=j - n // 2 <= i + n // 2)


def test_a_decoding_loop_with_an_offset(target, compiled):
    query, key, value = qkv(1, 400, key_lead=(2, 1), dtype=BF16)
    for n in range(260, 300):
        found = attnc.attention(
            query, key, value, mask_mod=lambda b, h, i, j, n=n: j <= i + n, target=target
        )
        assert_attention(found, query, key, value, mask=np.arange(400) <= n)
    assert len(compiled) == 2


def test_a_divisor_that_becomes_zero_is_still_a_fault():
    inputs = qkv(5, 5, 8)
    for n in (1, 2, 0):
        found = attnc.attention(*inputs, mask_mod=lambda b, h, i, j, n=n: i // (0 * j + n) >= 0)
        assert np.isnan(found.astype(F32)).all() == (n == 0)


@pytest.mark.parametrize("name", CASES)
def test_torch_compile_traces_twice(name):
    options, values = CASES[name]
    inputs, graphs = [torch.asarray(x) for x in qkv(20, 20, 8, dtype=F32)], []
    torch.compiler.reset()

    def attend(n):
        return attnc.attention(*inputs, **options(n))

    def backend(graph, examples):
        graphs.append(graph)
        return torch._dynamo.lookup_backend("aot_eager")(graph, examples)

    fast = torch.compile(attend, fullgraph=True, backend=backend)
    for value in (type(values[0])(abs(x) + 2) for x in values):
        torch.testing.assert_close(fast(value), attend(value), rtol=0, atol=0, equal_nan=True)
    assert len(graphs) == 2
