"""Ring attention on simulated ranks: threads of one process."""

import numpy as np
import pytest

import attnc
from attnc.calls import jit

torch = pytest.importorskip("torch")

from ring_support import (  # noqa: E402
    assert_all_close,
    differentiated,
    exact,
    in_ring,
    random_inputs,
)
from torch.multiprocessing.reductions import StorageWeakRef  # noqa: E402

from attnc.torch.group.simulation import simulate  # noqa: E402
from attnc.torch.group.transport import Transport  # noqa: E402
from attnc.torch.ring.interpreter import Interpreter  # noqa: E402

ORDERS = ["contiguous", "zigzag"]


def ring_of(size, inputs, captured=(), **options):
    """A captured array's gradient is the sum of the ranks'."""
    ranks = simulate(size, lambda group: in_ring(group, inputs, captured, **options))
    return ranks[0][:5] + [sum(parts) for parts in zip(*(x[5:] for x in ranks), strict=True)]


def assert_like_one_call(inputs, captured=(), size=3, tolerance=2e-5, **options):
    expected = differentiated(attnc.attention, inputs, captured, **options)
    for order in ORDERS:
        found = ring_of(size, inputs, captured, order=order, **options)
        assert [x.dtype for x in found] == [x.dtype for x in expected]
        assert_all_close(found, expected, tolerance)


def assert_as_accurate_as_one_call(size, inputs, **options):
    def errors(found):
        return [(x - y).norm().item() for x, y in zip(found, expected, strict=True)]

    expected = exact(inputs, causal=options["causal"])
    alone = errors(differentiated(attnc.attention, inputs, **options))
    for order in ORDERS:
        out, lse, *gradients = errors(ring_of(size, inputs, order=order, **options))
        assert out <= 1.05 * alone[0]
        assert lse <= 2 * alone[1]
        assert all(x <= 1.05 * y for x, y in zip(gradients, alone[2:], strict=True))


@pytest.mark.parametrize(("size", "chunk"), [(1, 20), (2, 150), (5, 1), (5, 7)])
def test_causal_results_and_gradients(place, size, chunk):
    inputs = random_inputs(2 * size * chunk, place=place)
    for order in ORDERS:
        assert_all_close(
            ring_of(size, inputs, order=order, causal=True), exact(inputs, causal=True)
        )


def test_sixteen_ranks_in_bf16_are_as_accurate_as_one(place):
    """A GPU rounds weights to bf16, against a maximum from a row's first tile. Over a sequence of
    about one tile, that makes one call's largest weight exact, and the call 5% more accurate."""
    inputs = random_inputs(
        32 * (12 if place == "cpu" else 64), 64, dtype=torch.bfloat16, place=place
    )
    assert_as_accurate_as_one_call(16, inputs, causal=True)


@pytest.mark.gpu
@pytest.mark.parametrize("chip", ["cuda", "sm_80"])
@pytest.mark.parametrize(("dim", "causal"), [(72, False), (128, True), (256, True)])
def test_each_schedule_and_tile(chip, dim, causal):
    inputs = random_inputs(6 * 333, dim, dtype=torch.float16, place="cuda")
    assert_as_accurate_as_one_call(3, inputs, causal=causal, target=chip)


def test_windows_alibi_sinks_and_dropout_see_global_positions(place):
    """With more keys than queries, so that the diagonal needs the whole lengths."""
    inputs = random_inputs(120, keys=180, value_dim=24, place=place)
    slopes, sinks = (torch.rand(4, device=place).div(8).requires_grad_() for _ in range(2))
    options = {"window": (25, 9), "softcap": 5.0, "dropout_p": 0.25, "seed": 7}
    assert_like_one_call(
        inputs, [slopes, sinks], tolerance=1e-4, alibi_slopes=slopes, sinks=sinks, **options
    )


def test_functions_see_global_positions(place):
    """Some rows see no key. In others all scores are so low that an lse cannot hold their sum."""
    documents = (torch.arange(300, device=place) // 70).int()
    bias = torch.randn(4, 300, device=place, requires_grad=True)

    def score_mod(score, b, h, q_idx, kv_idx):
        return torch.where(q_idx % 50 == b, -1e9, score + bias[h, kv_idx])

    def mask_mod(b, h, q_idx, kv_idx):
        return (documents[q_idx] == documents[kv_idx]) & (kv_idx <= q_idx - 3 * h)

    inputs = random_inputs(300, place=place)[:4]
    assert_like_one_call(inputs, [bias], score_mod=score_mod, mask_mod=mask_mod)


@pytest.mark.parametrize("layout", ["BSHD", "BSH"])
def test_layouts(place, layout):
    *tensors, d_lse = inputs = random_inputs(60, value_dim=8, dtype=torch.float64, place=place)

    def laid_out(x):
        return x.transpose(1, 2).flatten(2) if layout == "BSH" else x.transpose(1, 2)

    options = {"layout": layout, "num_heads": 4, "order": "zigzag", "causal": True}
    found = ring_of(3, [*map(laid_out, tensors), d_lse], **options)
    expected = [x if x.ndim == 3 else laid_out(x) for x in exact(inputs, causal=True)]
    assert_all_close(found, expected, 1e-12)


@pytest.mark.parametrize(("queries", "keys"), [(0, 12), (12, 0), (12, 24)])
def test_empty_and_unequal_lengths(place, queries, keys):
    assert_like_one_call(random_inputs(queries, keys=keys, place=place), causal="top_left")


def test_a_head_dim_of_zero_gives_the_mean_of_the_values():
    q, k, v = torch.zeros(8, 0), torch.zeros(8, 0), torch.randn(8, 4)
    found = attnc.ring_attention(q, k, v, group=Echo(0, 2), order="zigzag")
    assert_all_close([found], [v.mean(0).expand(8, 4)])


@pytest.mark.parametrize("learner", [0, 2])
def test_one_gradient_alone_and_from_the_lse_alone(learner):
    inputs = random_inputs(24)

    def gradient(attend, query, key, value, **options):
        leaves = [
            x.detach().requires_grad_(i == learner) for i, x in enumerate((query, key, value))
        ]
        lse = attend(*leaves, causal=True, return_lse=True, **options)[1]
        return torch.autograd.grad(lse.sum(), leaves[learner])[0]

    def rank(group):
        shards = [attnc.ring_shard(x, 2, group=group) for x in inputs[:3]]
        return gradient(attnc.ring_attention, *shards, group=group)

    expected = exact([*inputs[:3], inputs[3] * 0, torch.ones_like(inputs[4])], causal=True)
    assert_all_close([torch.cat(simulate(3, rank), 2)], [expected[2 + learner]])


def test_numpy_shards_give_numpy_results():
    inputs = random_inputs(24)

    def rank(group):
        where = {"group": group, "order": "zigzag"}
        shards = [attnc.ring_shard(x.numpy(), 2, **where) for x in inputs[:3]]
        return attnc.ring_gather(attnc.ring_attention(*shards, causal=True, **where), 2, **where)

    found = simulate(2, rank)[1]
    assert isinstance(found, np.ndarray)
    assert_all_close([torch.from_numpy(found)], exact(inputs, causal=True)[:1])


# What a rank does, seen from a ring whose other ranks are all like it.


class Echo(Transport):
    def __init__(self, rank, size):
        self.rank, self.size, self.device, self.events = rank, size, torch.device("cpu"), []

    def send(self, buffer, channel):
        self.events.append("send")
        received = buffer.clone()
        return lambda: (self.events.append("wait"), received, buffer)[1]

    def gather(self, buffer):
        return [buffer] * self.size


def events_of(monkeypatch, rank, size, **options):
    group, run_block = Echo(rank, size), Interpreter.func_call
    with monkeypatch.context() as patch:
        patch.setattr(
            Interpreter, "func_call", lambda *x: (group.events.append("block"), run_block(*x))[1]
        )
        attnc.ring_attention(*random_inputs(16)[:3], group=group, **options)
    return group.events


def test_each_transfer_overlaps_a_step_and_zigzag_balances_causal_blocks(monkeypatch):
    first, later, last = ["block"] * 3, ["block"] * 2, ["block"] * 2
    expected = ["send", *first, "wait", *["send", *later, "wait"] * 2, *last]
    for rank in range(4):
        assert events_of(monkeypatch, rank, 4, causal=True, order="zigzag") == expected


@pytest.mark.parametrize(("window", "counts"), [(None, [1, 2, 3, 4]), ((16, 0), [1, 2, 2, 2])])
def test_hidden_blocks_are_not_computed(monkeypatch, window, counts):
    ranks = (events_of(monkeypatch, rank, 4, causal=True, window=window) for rank in range(4))
    assert [events.count("block") for events in ranks] == counts


def test_rank_size_and_order_cause_no_compilation():
    inputs = random_inputs(16)
    differentiated(attnc.ring_attention, inputs, group=Echo(0, 2), causal=True)
    before = len(jit._programs)
    differentiated(attnc.ring_attention, inputs, group=Echo(4, 7), causal=True, order="zigzag")
    assert len(jit._programs) == before


def test_memory_does_not_grow_with_the_ring(monkeypatch):
    inputs, apply, sizes, totals = random_inputs(256), Interpreter._apply, {}, []

    def counted(*arguments):
        results = apply(*arguments)
        storages = [x.untyped_storage() for x in results if isinstance(x, torch.Tensor)]
        sizes.update({StorageWeakRef(x): x.nbytes() for x in storages})
        totals.append(sum(size for x, size in sizes.items() if not x.expired()))
        return results

    def peak(size):
        totals.clear()
        differentiated(attnc.ring_attention, inputs, group=Echo(size - 1, size), causal=True)
        return max(totals)

    monkeypatch.setattr(Interpreter, "_apply", counted)
    assert sum(x.nbytes for x in inputs) < peak(12) <= peak(4)


def test_under_autocast_and_torch_compile():
    q, k, v, *_ = random_inputs(16, 64)
    group = Echo(1, 2)

    def model(query):
        return attnc.ring_attention(query * 2, k, v, group=group, causal=True) + 1

    with torch.autocast("cpu", torch.bfloat16):
        found, expected = torch.compile(model, backend="eager")(q), model(q)
    assert found.dtype == torch.bfloat16
    assert torch.equal(found, expected)


# Shards, and errors.


def test_shards_and_their_gradients():
    whole = torch.arange(12.0).view(1, 12)

    def rank(group):
        where = {"group": group, "order": "zigzag"}
        own = attnc.ring_shard(whole, -1, **where).requires_grad_()
        again = attnc.ring_gather(own, 1, **where)
        again.backward(whole * (group.rank + 1))
        assert torch.equal(again, whole)
        assert torch.equal(own.grad, own * 6)
        assert torch.equal(attnc.ring_gather(own > 4, 1, **where), whole > 4)
        return own.tolist(), attnc.ring_shard(whole, 1, group=group).tolist()

    assert simulate(3, rank)[1] == ([[2, 3, 8, 9]], [[4, 5, 6, 7]])


Q, K, V, *_ = random_inputs(6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda g: attnc.ring_shard(Q, 2, group=g, order="zigzag"), "6, must be a multiple of 4"),
        (lambda g: attnc.ring_shard(Q, 4, group=g), "has no axis 4"),
        (lambda g: attnc.ring_gather(Q, 2 + g.rank, group=g), "disagree on axis"),
        (lambda g: attnc.ring_attention(Q[0], K[0], V[0], group=g, layout="THD"), "ring's layout"),
        (lambda g: attnc.ring_attention(Q, K[:, :, :4], V, group=g), "one length"),
        (lambda g: attnc.ring_attention(Q, K, V, group=g, seed=g.rank), "disagree on seed"),
        (
            lambda g: attnc.ring_attention(Q, K, V, group=g, score_mod=lambda s, *_: s + g.rank),
            "disagree on the score function",
        ),
        (
            lambda g: (
                attnc.ring_gather(Q, 2, group=g)
                if g.rank
                else attnc.ring_attention(Q, K, V, group=g)
            ),
            "disagree on the call",
        ),
    ],
)
def test_bad_calls(call, message):
    def rank(group):
        with pytest.raises(ValueError, match=message):
            call(group)

    simulate(2, rank)


def test_backward_passes_in_different_orders_are_refused():
    def rank(group):
        q, k, v = (x.detach().requires_grad_() for x in (Q, K, V))
        outs = [attnc.ring_attention(q, k, v, group=group, causal=True) for _ in range(2)]
        with pytest.raises(ValueError, match="disagree on the call"):
            outs[group.rank].sum().backward()

    simulate(2, rank)


def test_torch_func_and_forward_mode_are_refused():
    def attend(query):
        return attnc.ring_attention(query, K, V, group=Echo(1, 2), causal=True).sum()

    with pytest.raises(NotImplementedError, match="use autograd"):
        torch.func.grad(attend)(Q)
    forward_ad = torch.autograd.forward_ad
    with (
        forward_ad.dual_level(),
        pytest.raises(NotImplementedError, match="forward-mode derivative only"),
    ):
        attend(forward_ad.make_dual(Q, Q))


def test_a_second_derivative_is_refused():
    q, k, v = (x.detach().requires_grad_() for x in (Q, K, V))
    out, lse = attnc.ring_attention(q, k, v, group=Echo(1, 2), causal=True, return_lse=True)
    (gradient, *_) = torch.autograd.grad(out.sum() + lse.sum(), (q, k, v), create_graph=True)
    with pytest.raises(NotImplementedError, match="no second derivative"):
        (gradient.square().sum() + q.sum()).backward()
