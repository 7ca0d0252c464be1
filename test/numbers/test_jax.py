"""Attention under JAX's transformations, against the same sums in NumPy or plain JAX."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, PartitionSpec
from support import BF16, F32, assert_attention, normal, qkv

import attnc
import attnc.jax


@pytest.fixture(autouse=True)
def device(place):
    with jax.default_device(jax.devices(place)[0]), jax.default_matmul_precision("highest"):
        yield


def arrays(*given, **options):
    return [jnp.asarray(x) for x in qkv(*given, dim=16, dtype=F32, **options)]


def plain(query, key, value, change=lambda scores: scores):
    scores = change(query @ key.swapaxes(-1, -2) / 4)
    return jax.nn.softmax(scores) @ value, jax.nn.logsumexp(scores, -1)


def assert_close(found, expected):
    for own, wanted in zip(*map(jax.tree.leaves, (found, expected)), strict=True):
        assert (own.shape, own.dtype) == (wanted.shape, wanted.dtype)
        np.testing.assert_allclose(own, wanted, atol=5e-5, rtol=1e-4)


def with_gradients(function, *inputs):
    def loss(*inputs):
        results = function(*inputs)
        return sum(jnp.sin(x).sum() for x in jax.tree.leaves(results)), results

    return jax.jit(jax.grad(loss, range(len(inputs)), has_aux=True))(*inputs)


@pytest.mark.parametrize("queries", [1, 300])
def test_jit(queries):
    inputs = qkv(queries, 3000, lead=(2, 4), key_lead=(2, 2), dtype=BF16)
    attend = jax.jit(functools.partial(attnc.attention, causal="bottom_right", return_lse=True))
    out, lse = map(np.asarray, attend(*inputs))
    assert_attention(out, *inputs, causal="bottom_right", lse=lse)


def test_gradients_of_out_and_lse_with_a_bias():
    inputs = *arrays(50, 70), jnp.asarray(normal(5, 3, 50, 70, dtype=F32))
    found = with_gradients(lambda *x: attnc.attention(*x[:3], mask=x[3], return_lse=True), *inputs)
    assert_close(found, with_gradients(lambda *x: plain(*x[:3], lambda s: s + x[3]), *inputs))


def test_a_workspace_larger_than_a_streams_own():
    inputs = [jnp.asarray(x) for x in qkv(1024, 1024, lead=(1, 8), dtype=BF16)]
    found, _ = with_gradients(lambda *x: attnc.attention(*x).astype(F32), *inputs)
    wide = [x.astype(F32) for x in inputs]
    expected, _ = with_gradients(lambda q, k, v: plain(q / 2, k, v)[0], *wide)
    for own, wanted in zip(found, expected, strict=True):
        assert jnp.linalg.norm(own - wanted) < 0.01 * jnp.linalg.norm(wanted)


def test_only_one_array_is_traced():
    query, key, value = arrays(50, 70)
    found = jax.grad(lambda k: attnc.attention(query, k, value).sum())(key)
    assert_close(found, jax.grad(lambda k: plain(query, k, value)[0].sum())(key))


def test_functions_in_jnp_with_learned_captures():
    document, (i, j) = jnp.arange(50) // 20, np.ogrid[:50, :50]

    def score(s, h, i, j, table, gain):
        bias = jax.nn.gelu((table * 2)[h, jnp.clip(i - j, -4, 4) + 4]) + jnp.arange(3.0)[h] * s
        return jnp.where(i > j, gain * jnp.tanh(s), jax.lax.stop_gradient(s)) + bias

    def ours(query, key, value, table, gain):
        return attnc.attention(
            query,
            key,
            value,
            score_mod=lambda s, b, h, i, j: score(s, h, i, j, table, gain),
            mask_mod=lambda b, h, i, j: jnp.equal(document[i], document[j]),
        )

    def theirs(query, key, value, table, gain):
        def change(s):
            changed = score(s, np.arange(3)[:, None, None], i, j, table, gain)
            return jnp.where(document[i] == document[j], changed, -jnp.inf)

        return plain(query, key, value, change)[0]

    inputs = *arrays(50, 50), jnp.asarray(normal(0, 3, 9, dtype=F32)), jnp.float32(1.5)
    assert_close(with_gradients(ours, *inputs), with_gradients(theirs, *inputs))
    assert_close(ours(*inputs), theirs(*inputs))


@pytest.mark.parametrize("mask_mod", [None, lambda b, h, i, j: j <= i + 9 * b])
def test_vmap_keeps_the_meaning_of_b(mask_mod):
    (queries, *_), (_, key, value) = arrays(30, 40, lead=(4, 2, 3)), arrays(30, 40)
    attend = functools.partial(attnc.attention, mask_mod=mask_mod)
    found = with_gradients(jax.vmap(attend, (0, None, None)), queries, key, value)
    in_turn = lambda qs, k, v: jnp.stack([attend(q, k, v) for q in qs])  # noqa: E731
    assert_close(found, with_gradients(in_turn, queries, key, value))
    each = jax.vmap(jax.grad(lambda k, q: attend(q, k, value).sum()), (None, 0))(key, queries)
    assert_close(each[2], jax.grad(lambda k: attend(queries[2], k, value).sum())(key))


def test_shard_map(place):
    mesh, by_batch = Mesh(jax.devices(place)[:2], "x"), PartitionSpec("x")
    inputs = *arrays(30, 40), jnp.asarray(normal(5, 3, 30, 40, dtype=F32))
    sharded = jax.shard_map(
        lambda *x: attnc.attention(*x[:3], mask=x[3]),
        mesh=mesh,
        in_specs=(*[by_batch] * 3, PartitionSpec()),
        out_specs=by_batch,
    )
    expected = with_gradients(lambda *x: plain(*x[:3], lambda s: s + x[3])[0], *inputs)
    assert_close(with_gradients(sharded, *inputs), expected)


def test_packed_sequences_in_a_scan_under_checkpoint():
    offsets, inputs = jnp.int32([0, 10, 30]), [x[0].swapaxes(0, 1) for x in arrays(30, 30)]
    seen = np.tri(30, dtype=bool) & ((np.arange(30) < 10) == (np.arange(30) < 10)[:, None])

    def ours(query, key, value):
        both = dict.fromkeys(("cu_seqlens_q", "cu_seqlens_k"), offsets + 0)
        return attnc.attention(query, key, value, layout="THD", causal=True, **both)

    def theirs(*x):
        return jax.nn.dot_product_attention(*x, mask=seen)

    def twice(attend):
        def model(query, key, value):
            layer = jax.checkpoint(lambda x, _: (attend(x, key, value), None))
            return jax.lax.scan(layer, query, length=2)[0]

        return with_gradients(model, *inputs)

    assert_close(twice(ours), twice(theirs))


def test_dropout_follows_its_seed():
    inputs = arrays(30, 40)
    attend = functools.partial(attnc.attention, *inputs, dropout_p=0.3)
    jitted = jax.jit(lambda seed: attend(seed=seed))
    for seed in (5, -7):
        np.testing.assert_array_equal(jitted(seed), attend(seed=seed))
    first, second = jax.random.split(jax.random.key(0))
    np.testing.assert_array_equal(jitted(first), attend(seed=first))
    assert not np.array_equal(jitted(first), jitted(second))


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        (lambda x: {"dropout_p": 0.1}, ValueError, "dropout needs a seed"),
        (lambda x: {"scale": x.sum()}, TypeError, "scale must be a Python number"),
        (lambda x: {"dropout_p": x.sum()}, TypeError, "dropout_p must be a Python number"),
        (lambda x: {"softcap": x.sum()}, TypeError, "softcap must be a Python number"),
        (lambda x: {"mask": x}, ValueError, "mask must broadcast"),
        (lambda x: {"mask": np.zeros((5, 5))}, TypeError, "float64, which JAX would narrow"),
        (lambda x: {"out": x}, TypeError, "out must be writable"),
        (lambda x: {"score_mod": lambda s, *_: jax.lax.rem(s, 2.0)}, TypeError, "jax's rem"),
    ],
)
def test_refusals_come_while_tracing(options, kind, message):
    with pytest.raises(kind, match=message):
        jax.eval_shape(lambda x: attnc.attention(x, x, x, **options(x)), arrays(5, 5)[0])


def test_no_second_or_forward_derivative():
    query = arrays(5, 5)[0]
    total = lambda x: attnc.attention(x, x, x).sum()  # noqa: E731
    with pytest.raises(NotImplementedError, match="no second derivative"):
        jax.grad(lambda x: jax.grad(total)(x).sum())(query)
    with pytest.raises(TypeError, match="forward-mode"):
        jax.jvp(total, [query], [query])


def test_a_bad_length_is_an_error_or_nan(place):
    attend = jax.jit(lambda lengths: attnc.attention(*arrays(5, 5), kv_lens=lengths))
    if place == "cuda":
        assert np.isnan(attend(jnp.int32([5, 6]))).all((1, 2, 3)).tolist() == [False, True]
    else:
        with pytest.raises((ValueError, jax.errors.JaxRuntimeError), match="each of kv_lens"):
            attend(jnp.int32([5, 6])).block_until_ready()


@pytest.mark.parametrize(
    "options",
    [
        {"is_causal": True, "scale": 0.4, "return_residual": True},
        {"bias": normal(0, 4, 1, 40, dtype=F32), "mask": np.arange(40) % 3 > 0},
        {"local_window_size": (5, 2), "implementation": "xla"},
        {"local_window_size": 9, "query_seq_lengths": np.int32([30, 7])}
        | {"key_value_seq_lengths": np.int32([33, 40])},
    ],
)
def test_dot_product_attention(options):
    inputs = [x.swapaxes(1, 2) for x in arrays(30, 40, lead=(2, 4), key_lead=(2, 2))]
    ours, theirs = (
        functools.partial(x.dot_product_attention, **options) for x in (attnc.jax, jax.nn)
    )
    assert_close(with_gradients(ours, *inputs), with_gradients(theirs, *inputs))
    if "query_seq_lengths" not in options:
        assert_close(ours(*(x[0] for x in inputs)), theirs(*(x[0] for x in inputs)))


@pytest.mark.parametrize("is_mapped", [False, True])
def test_the_backward_pass_takes_the_masks_map(is_mapped):
    """Intervals cannot follow a sine, so the forward pass finds its blocks one by one."""

    def mask(b, h, i, j):
        return np.sin(i // 256 * 7 + j // 256 * 2.0) > -0.3

    def attend(*inputs):
        return attnc.attention(*inputs, mask_mod=mask, return_lse=True)

    def expected(*inputs):
        return plain(*inputs, lambda x: jnp.where(mask(0, 0, *np.ogrid[:600, :1100]), x, -jnp.inf))

    inputs, own = arrays(600, 1100), jax.vmap(attend) if is_mapped else attend
    text = str(jax.make_jaxpr(functools.partial(with_gradients, own))(*inputs))
    assert "i32[2,3,600]" in text
    assert_close(with_gradients(own, *inputs), with_gradients(expected, *inputs))
