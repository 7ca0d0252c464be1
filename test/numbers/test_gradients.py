"""The backward kernels, against PyTorch's autograd on a plain implementation."""

import math

import numpy as np
import pytest
from derivatives import derivative
from support import BF16, F16, F32, F64, normal, qkv

import attnc
from attnc.api.attention import add_dropout
from attnc.calls import attention, variants
from attnc.frontend.operands import ARRAYS, SAVED

torch = pytest.importorskip("torch")

FUNCTIONS = ("window", "softcap", "alibi_slopes", "sinks", "score_mod", "mask_mod")


def ours(
    inputs, target, wanted="query key value", with_lse=False, seed=None, saved=None, **options
):
    """The gradients by name, for those of out and lse that `cotangents` gives.

    `saved` are the out and lse to use, in place of those of its own forward pass.
    """
    named = dict(zip(("query", "key", "value"), inputs, strict=True))
    named |= {name: x for name, x in options.items() if name in ARRAYS and name not in FUNCTIONS}
    causal, layout = options.get("causal", False), options.get("layout", "BHSD")
    deterministic = options.get("deterministic", False)
    spec = attention.spec_for(causal, layout, options.get("num_heads"), True, deterministic, target)
    numbers = {"scale": options["scale"]} if "scale" in options else {}
    add_dropout(options.get("dropout_p", 0), seed, named, numbers)
    spec, named = attention.traced(
        spec, variants.recipe(causal, *map(options.get, FUNCTIONS)), named
    )
    out, lse = saved or attention.attend(spec, None, named, numbers)
    grads = cotangents(out.shape, lse.shape, out.dtype)[: 1 + with_lse]
    names = tuple(name.replace("#", "captured array ") for name in wanted.split())
    named |= zip(SAVED, (out, lse, *grads), strict=False)
    return attention.attend(spec._replace(wanted=names), None, named, numbers)


def cotangents(out_shape, lse_shape, dtype):
    return normal(20, *out_shape, dtype=dtype), normal(
        21, *lse_shape, dtype=F64 if dtype == F64 else F32
    )


def plain(query, key, value, change=lambda scores: scores, sinks=None, keep=1, scale=None):
    """Out and lse, for [..., heads, length, dim] tensors."""
    key, value = (
        x.repeat_interleave(max(1, query.shape[-3] // x.shape[-3]), -3) for x in (key, value)
    )
    scores = change(query @ key.mT * (query.shape[-1] ** -0.5 if scale is None else scale))
    if sinks is not None:
        scores = torch.cat([scores, sinks[:, None, None].expand(*scores.shape[:-1], 1)], -1)
    is_empty = (scores == -math.inf).all(-1, keepdim=True)
    scores = scores.masked_fill(is_empty, 0)
    weights = scores.softmax(-1).masked_fill(is_empty, 0)[..., : key.shape[-2]]
    lse = scores.logsumexp(-1).masked_fill(is_empty[..., 0], 0)
    return (weights * keep).to(value.dtype) @ value, lse


def assert_gradients(found, function, arrays, with_lse=False):
    """The error against float64 is at most twice that of `function` in the arrays' own dtypes."""

    def gradients(wide):
        dtypes = [torch.float64 if wide else getattr(torch, x.dtype.name) for x in arrays]
        leaves = [
            torch.tensor(x.astype(F64)).to(own).requires_grad_()
            for x, own in zip(arrays, dtypes, strict=True)
        ]
        results = function(*leaves)[: 1 + with_lse]
        given = cotangents(results[0].shape, results[-1].shape, arrays[0].dtype)
        given = [
            torch.tensor(x.astype(F64)).to(own.dtype)
            for x, own in zip(given, results, strict=False)
        ]
        return [
            x.double().numpy()
            for x in torch.autograd.grad(results, leaves, given, materialize_grads=True)
        ]

    for i, (own, exact, peer) in enumerate(
        zip(found, gradients(True), gradients(False), strict=True)
    ):
        assert (own.shape, own.dtype) == (arrays[i].shape, arrays[i].dtype)
        error, allowed = (np.linalg.norm(x.astype(F64) - exact) for x in (own, peer))
        allowed = 1e-13 * np.linalg.norm(exact) if arrays[0].dtype == F64 else 2 * allowed
        assert error <= allowed, f"gradient {i}"


def below_diagonal(scores, offset=0):
    return scores.masked_fill(torch.ones(scores.shape[-2:]).tril(offset) == 0, -math.inf)


@pytest.mark.parametrize(
    ("dtype", "dim", "value_dim"),
    [
        (BF16, 64, 64),
        (BF16, 128, 128),
        (F16, 256, 256),
        (F32, 64, 64),
        (F64, 20, 33),
        (BF16, 300, 72),
        pytest.param(F16, 576, 512, marks=pytest.mark.gpu),
        pytest.param(BF16, 512, 384, marks=pytest.mark.gpu),
    ],
    ids=str,
)
def test_grouped_causal_attention(target, dtype, dim, value_dim):
    one_query = [(1, 130)] if dtype == F32 or target != "cpu" else []
    for lq, lk in [(333, 333), (200, 70), (0, 5), (5, 0), *one_query]:
        inputs = qkv(lq, lk, dim, value_dim=value_dim, lead=(2, 4), key_lead=(2, 2), dtype=dtype)
        found = ours(inputs, target, causal="bottom_right", with_lse=True)
        assert_gradients(
            found, lambda *x, n=lk - lq: plain(*x, lambda s: below_diagonal(s, n)), inputs, True
        )


@pytest.mark.parametrize("dim", [64, pytest.param(128, marks=pytest.mark.gpu)])
def test_very_negative_scores_in_a_ragged_last_tile(target, dim):
    query, key, value = qkv(150, 131, dim)
    inputs = (np.abs(query) + BF16.type(3), -np.abs(key) - BF16.type(3), value)
    assert_gradients(ours(inputs, target), plain, inputs)


@pytest.mark.parametrize(
    ("lq", "gain", "dtype", "sink_dtype"), [(8, 1, F32, F16), (40, 200, F64, F64)], ids=str
)
def test_sinks_with_few_queries_or_a_large_lse(target, lq, gain, dtype, sink_dtype):
    """Both have their weights summed again. With no score function, the scale is applied late."""
    query, key, value = qkv(lq, 50, 16, dtype=dtype)
    sinks = normal(9, 3, dtype=sink_dtype) + sink_dtype.type(2)
    query[..., 0, :] *= gain
    found = ours((query, key, value), target, "query key value sinks", sinks=sinks)
    assert_gradients(found, lambda *x: plain(*x[:3], sinks=x[3]), [query, key, value, sinks])


def test_one_head_is_shared_out_by_its_keys(target):
    inputs = qkv(100, 1100, lead=(1, 1))
    assert_gradients(ours(inputs, target), plain, inputs)


MASKS = {  # In each, some tiles of queries see no key, or some tiles of keys no query.
    "band": lambda b, h, i, j: (j <= i - 130) & (j > i - 330),
    "ahead": lambda b, h, i, j: j >= i + 300,
    "by head": lambda b, h, i, j: (j <= i - 200 * h) & (j >= 130),
}


@pytest.mark.parametrize(("name", "dim"), list(zip(MASKS, [128, 64, 128], strict=True)))
def test_hoppers_tiles_take_the_same_turns_on_the_cpu(name, dim):
    inputs = qkv(450, 600, dim, lead=(2,), key_lead=(1,))
    module, arrays = derivative(inputs, deterministic=True, runs=True, mask_mod=MASKS[name])
    tiled = attnc.lower(module, "sm_90a", "tile")
    assert "{ordered, paced}" in str(tiled)
    assert_masked_gradients(attnc.compile(tiled, "cpu")(*arrays), name, inputs)


def assert_masked_gradients(found, name, inputs):
    heads, queries, keys = inputs[0].shape[-3], inputs[0].shape[-2], inputs[1].shape[-2]
    hidden = torch.tensor(~MASKS[name](0, *np.ogrid[:heads, :queries, :keys]))
    assert_gradients(
        found, lambda *x: plain(*x, lambda s: s.masked_fill(hidden, -math.inf)), inputs
    )


@pytest.mark.gpu
@pytest.mark.parametrize("dim", [64, 128])
@pytest.mark.parametrize("name", MASKS)
def test_tasks_take_turns_on_the_gpu(name, dim):
    inputs = qkv(900, 1200, dim, lead=(3, 2), key_lead=(3, 1))
    found = ours(inputs, "cuda", mask_mod=MASKS[name], deterministic=True)
    assert_masked_gradients(found, name, inputs)


@pytest.mark.gpu
def test_a_score_function_in_one_pass():
    inputs = qkv(700, 900, 128, lead=(2, 4), key_lead=(2, 2))
    found = ours(inputs, "cuda", softcap=5.0, causal="top_left")
    assert_gradients(
        found, lambda *x: plain(*x, lambda s: below_diagonal(5 * (s / 5).tanh())), inputs
    )


@pytest.mark.gpu
@pytest.mark.parametrize(("dim", "softcap"), [(64, 5.0), (96, None), (128, 5.0)])
def test_listed_tiles(dim, softcap):
    """Some tiles of keys are seen by no query, some by one tile of them, and some by many."""
    inputs, document = qkv(900, 1200, dim, lead=(2, 4), key_lead=(2, 2)), np.arange(1200) // 410
    i, j = np.ogrid[:900, :1200]
    hidden = torch.tensor((document[i] != document[j]) | (j > i))

    def change(scores):
        capped = softcap * (scores / softcap).tanh() if softcap else scores
        return capped.masked_fill(hidden, -math.inf)

    options = {"causal": "top_left", "mask_mod": lambda b, h, i, j: document[i] == document[j]}
    found = ours(inputs, "cuda", softcap=softcap, **options)
    assert_gradients(found, lambda *x: plain(*x, change), inputs)


@pytest.mark.gpu
@pytest.mark.parametrize("dim", [64, 128])
@pytest.mark.parametrize("causal", [False, True])
def test_gradients_of_a_full_card_repeat_whatever_else_is_in_the_batch(dim, causal):
    inputs = qkv(2048, 2048, dim, lead=(1, 50))
    first, second = (ours(inputs, "cuda", causal=causal, deterministic=True) for _ in range(2))
    assert [np.count_nonzero(x != y) for x, y in zip(first, second, strict=True)] == [0] * 3
    few = ours([x[:, :2] for x in inputs], "cuda", causal=causal, deterministic=True)
    assert [np.count_nonzero(x[:, :2] != y) for x, y in zip(first, few, strict=True)] == [0] * 3


def test_broadcasts_are_summed(target):
    inputs = [
        normal(i, *lead, 70, 16, dtype=F64) for i, lead in enumerate([(1, 6), (2, 3), (1, 2)])
    ]
    assert_gradients(ours(inputs, target, scale=-0.3), lambda *x: plain(*x, scale=-0.3), inputs)


def test_heads_within_the_width(target):
    inputs = [normal(i, 2, 140, heads * 64) for i, heads in enumerate([4, 2, 2])]

    def packed(*arrays):
        out, _ = plain(*(x.unflatten(-1, (-1, 64)).transpose(1, 2) for x in arrays))
        return [out.transpose(1, 2).flatten(2)]

    assert_gradients(ours(inputs, target, layout="BSH", num_heads=4), packed, inputs)


@pytest.mark.parametrize(
    ("shape", "dtype"), [((1, 3, 150, 200), BF16), ((2, 1, 1, 200), F64)], ids=str
)
def test_a_dense_bias_with_empty_and_finfo_min_rows(target, shape, dtype):
    inputs = [*qkv(150, 200, dtype=dtype), normal(9, *shape, dtype=dtype)]
    inputs[3][0, 0, 0], inputs[3][-1, -1, -1] = -np.inf, -3e38
    found = ours(inputs[:3], target, "query key value mask", mask=inputs[3], causal="top_left")
    assert_gradients(found, lambda *x: plain(*x[:3], lambda s: below_diagonal(s + x[3])), inputs)


@pytest.mark.parametrize(
    ("dtype", "deterministic"), [(BF16, True), (F64, True), (F64, False)], ids=str
)
def test_variants_and_what_they_capture(target, dtype, deterministic):
    wide, length = F64 if dtype == F64 else F32, 300
    slopes, sinks, table, gate = (
        normal(i, *shape, dtype=wide) for i, shape in enumerate([(3,), (3,), (3, 2 * length), (2,)])
    )
    slopes, document = slopes / 100, np.arange(length) // 130

    def score_mod(table, gate, xp):
        return lambda s, b, h, i, j: (
            xp.where(i > j, s * gate[b], s * s / 4) + table[h, i - j + length]
        )

    def variant(query, key, value, slopes, sinks, table, gate):
        b, h, i, j = map(torch.tensor, np.ogrid[:2, :3, :length, :length])
        hidden = (document[i] != document[j]) | ((i - j > 100) | (j - i > 20)).numpy()

        def change(scores):
            scores = 5 * (scores / 5).tanh() - slopes[h] * (i - j).abs()
            return score_mod(table, gate, torch)(scores, b, h, i, j).masked_fill(
                torch.tensor(hidden), -math.inf
            )

        return plain(query, key, value, change, sinks)

    inputs = qkv(length, length, dtype=dtype)
    options = {
        "window": (100, 20),
        "softcap": 5.0,
        "alibi_slopes": slopes,
        "sinks": sinks,
        "score_mod": score_mod(table, gate, np),
        "mask_mod": lambda b, h, i, j: document[i] == document[j],
        "deterministic": deterministic,
        "with_lse": True,
    }
    wanted = "query key value alibi_slopes sinks #3 #2"
    found = ours(inputs, target, wanted, **options)
    assert_gradients(found, variant, [*inputs, slopes, sinks, table, gate], with_lse=True)
    if deterministic:
        again = ours(inputs, target, wanted, **options)
        assert [x.tobytes() for x in found] == [x.tobytes() for x in again]


def test_every_operation_of_a_score_function(target):
    def function(xp):
        def score_mod(s, b, h, i, j):
            smooth = (
                xp.exp(-s * s)
                + xp.exp2(s / 4)
                - xp.log(1 + s * s)
                + xp.log2(3 + xp.cos(s) + xp.sin(s))
            )
            kinked = xp.maximum(s, s * s) + xp.minimum(s, 2 * s) + abs(s) + xp.floor(s)
            return (smooth + kinked / xp.sqrt(3 + s * s)) * xp.sqrt(1.0 * (i - j))  # NaN if hidden.

        return score_mod

    def change(scores):
        i, j = (torch.tensor(x, dtype=torch.float64) for x in np.ogrid[:40, :40])
        return below_diagonal(function(torch)(scores, 0, 0, torch.maximum(i, j), j))

    inputs = qkv(40, 40, 8, dtype=F32)
    found = ours(inputs, target, causal=True, score_mod=function(np))
    leaves = [torch.tensor(x, dtype=torch.float64, requires_grad=True) for x in inputs]
    out, lse = plain(*leaves, change)
    d_out = torch.tensor(cotangents(out.shape, lse.shape, F32)[0], dtype=torch.float64)
    for own, exact in zip(found, torch.autograd.grad(out, leaves, d_out), strict=True):
        assert np.linalg.norm(own - exact.numpy()) <= 1e-5 * np.linalg.norm(exact)


def test_powers_and_sigmoids_have_finite_gradients_where_torchs_do(target):
    """The bases are of both signs and 0, and one exponent is 0."""
    inputs, table = qkv(20, 20, 8, dtype=F64), np.array([0.5, 2.0, 0.0])

    def score_mod(s, b, h, i, j, table=table):
        own = (table[h] + 1) ** 0.5 * s * abs(s) ** 1.5 + (i - j) ** (2 + 0 * h) * s / 400
        return own - abs(i - j) ** table[h] / 40 + (s * 900).sigmoid()

    def variant(query, key, value, table):
        h, i, j = map(torch.tensor, np.ogrid[:3, :20, :20])
        return plain(query, key, value, lambda s: score_mod(s, 0, h, i, j, table))

    found = ours(inputs, target, "query key value #0", score_mod=score_mod)
    assert_gradients(found, variant, [*inputs, table])


def test_packed_sequences_of_one_key_and_of_none(target):
    queries, keys = np.array([0, 150, 153, 153, 160, 300]), np.array([0, 141, 142, 150, 150, 290])
    inputs = [
        normal(i, length, heads, 64)
        for i, (length, heads) in enumerate([(310, 4), (300, 2), (300, 2)])
    ]

    def packed(query, key, value):
        sequence = [
            np.searchsorted(own, np.arange(len(x)), "right")
            for own, x in ((queries, query), (keys, key))
        ]
        own = np.minimum(sequence[0], 5)
        diagonal = np.arange(len(query)) - queries[own] + keys[own]
        is_real = sequence[0] < 6
        visible = (
            (sequence[0][:, None] == sequence[1])
            & is_real[:, None]
            & (np.arange(len(key)) <= diagonal[:, None])
        )
        out, _ = plain(
            *(x.transpose(0, 1) for x in (query, key, value)),
            lambda s: s.masked_fill(~torch.tensor(visible), -math.inf),
        )
        return [out.transpose(0, 1)]

    options = {
        "layout": "THD",
        "cu_seqlens_q": queries,
        "cu_seqlens_k": keys,
        "causal": "bottom_right",
    }
    found = ours(inputs, target, **options)
    assert_gradients(found, packed, inputs)
    spoilt = [x.copy() for x in inputs]
    spoilt[0][150:153], spoilt[1][141], spoilt[2][141] = np.nan, np.nan, np.nan
    spoilt[0][300:], spoilt[1][290:], spoilt[2][290:] = np.nan, np.nan, np.nan  # In no sequence.
    for own, clean, end in zip(
        ours(spoilt, target, **options), found, (150, 141, 141), strict=True
    ):
        np.testing.assert_array_equal(own[:end].astype(F32), clean[:end].astype(F32))
        assert not own[-10:].astype(F32).any()


@pytest.mark.gpu
def test_one_cache_for_sequences_of_several_lengths():
    lengths, inputs = np.array([290, 0, 100]), qkv(70, 300, 128, lead=(3, 2), key_lead=(1, 2))
    unused = torch.tensor(np.arange(300) >= lengths[:, None, None, None])
    found = ours(inputs, "cuda", kv_lens=lengths)
    assert_gradients(
        found, lambda *x: plain(*x, lambda s: s.masked_fill(unused, -math.inf)), inputs
    )


def test_unused_slots_of_a_cache_get_zeros(target):
    lengths, inputs = np.array([290, 0, 100]), qkv(70, 300, lead=(3, 2))
    unused = np.arange(300) >= lengths[:, None, None, None]
    cache = [np.where(unused.swapaxes(-1, -2), BF16.type(np.nan), x) for x in inputs[1:]]
    found = ours([inputs[0], *cache], target, kv_lens=lengths)
    assert_gradients(
        found,
        lambda *x: plain(*x, lambda s: s.masked_fill(torch.tensor(unused), -math.inf)),
        inputs,
    )


@pytest.mark.parametrize("dim", [64, pytest.param(128, marks=pytest.mark.gpu)])
def test_dropout_drops_the_same_weights_again(target, dim):
    inputs, options = qkv(140, dim, dim), {"dropout_p": 0.25, "seed": np.array(7)}
    identity = np.broadcast_to(np.eye(dim, dtype=BF16), inputs[2].shape)
    keep = torch.tensor(
        attnc.attention(*inputs[:2], identity, dropout_p=0.25, seed=7, target=target) != 0
    )
    assert_gradients(
        ours(inputs, target, **options), lambda *x: plain(*x, keep=keep.double() / 0.75), inputs
    )


@pytest.mark.gpu
def test_a_full_card_reads_each_slot_before_it_is_refilled():
    """The last step's row terms are zeros, so a late read of the step before would show."""
    inputs = qkv(1030, 1024, 128, lead=(2, 16))
    for own, other in zip(ours(inputs, "cuda"), ours(inputs, "sm_80"), strict=True):
        own, other = own.astype(F32), other.astype(F32)
        assert np.abs(own - other).max() <= 2**-6 * np.abs(other).max()
