"""A server's step: packed queries of any lengths, on a paged cache."""

import itertools

import numpy as np
import pytest
from caches import paged
from hypothesis import given, settings
from hypothesis import strategies as st
from support import BF16, F16, F32, F64, assert_attention, capturing, normal, qkv, reference

import attnc
from attnc.kernels.attention.operand_tiles import OperandTiles


def step(queries, lengths, heads=8, key_heads=2, dim=64, page=16, dtype=BF16, padding=0):
    """The arrays of a call, and each sequence's own as [heads, length, dim]."""
    capacity = -(-max(lengths) // page) * page + page
    _, key, value = qkv(1, capacity, dim, lead=(len(lengths), key_heads), dtype=dtype)
    offsets = np.cumsum([0, *queries], dtype=np.int32)
    query = normal(5, offsets[-1] + padding, heads, dim, dtype=dtype)
    *pools, table = paged(key, value, lengths, page)
    arrays = query, *(np.ascontiguousarray(x.swapaxes(1, 2)) for x in pools)
    options = {"cu_seqlens_q": offsets, "kv_lens": np.int32(lengths), "block_table": table}
    own = [
        (query[a:b].swapaxes(0, 1), key[i, :, :n], value[i, :, :n])
        for i, (a, b, n) in enumerate(zip(offsets, offsets[1:], lengths, strict=False))
    ]
    return arrays, options | {"layout": "THD", "causal": "bottom_right"}, own


def by_sequence(out, lse, offsets):
    return [(out[a:b].swapaxes(0, 1), lse[:, a:b]) for a, b in itertools.pairwise(offsets)]


def assert_step(target, *sizes, **shape):
    arrays, options, own = step(*sizes, **shape)
    out, lse = attnc.attention(*arrays, **options, return_lse=True, target=target)
    for (found, its_lse), inputs in zip(
        by_sequence(out, lse, options["cu_seqlens_q"]), own, strict=True
    ):
        assert_attention(found, *inputs, lse=its_lse, causal="bottom_right")
    assert not out[options["cu_seqlens_q"][-1] :].any()


def test_any_mix_of_decodes_drafts_and_chunks(target):
    many = [1 + n * 37 % 300 for n in range(300)]
    for queries, lengths, padding in [
        ([1, 1, 1], [9000, 3, 700], 0),
        ([1, 4, 0, 300, 1, 17], [2500, 900, 40, 1300, 0, 17], 5),
        ([70], [6000], 0),
        ([1] * 300, many, 20),
        ([0, 0], [5, 5], 3),
        ([33, 1], [20, 4000], 0),
        # The chunks' tasks are spread among the others, after those of the one that is split.
        ([1] * 60 + [400] + [1] * 70 + [150], [*many[:60], 500, *many[:69], 20000, 150], 3),
    ]:
        assert_step(target, queries, lengths, padding=padding)


@pytest.mark.parametrize(
    ("page", "heads", "key_heads", "dim", "dtype"),
    [
        (1, 6, 2, 128, BF16),
        (3, 7, 1, 40, F16),
        (24, 2, 2, 32, F32),
        (100, 5, 1, 256, BF16),
        (192, 4, 2, 96, F16),
        (7, 4, 2, 20, F64),
        (48, 4, 2, 96, BF16),
        (32, 4, 1, 256, F16),
    ],
)
def test_pages_of_any_size(target, page, heads, key_heads, dim, dtype):
    shape = {"page": page, "heads": heads, "key_heads": key_heads, "dim": dim, "dtype": dtype}
    assert_step(target, [1, 1, 2, 1], [1500, 1, 333, 64], **shape)
    assert_step(target, [1, 150, 2], [700, 410, 2], **shape)


@pytest.mark.parametrize(("page", "dim"), [(1, 64), (12, 128), (22, 96)])
def test_rows_that_are_said_to_come_in_runs_need_not(target, page, dim, monkeypatch):
    monkeypatch.setattr(OperandTiles, "_keys_come_in_runs", True)
    arrays, options, own = step([1, 150, 2], [700, 410, 2], page=page, dim=dim)
    tiled = attnc.lower(attnc.build(*arrays, **options), target, "tile")
    assert "runs_along = 1" in str(tiled)
    indices = [options[name] for name in ("cu_seqlens_q", "kv_lens", "block_table")]
    out = attnc.compile(tiled, target)(*arrays, *indices)
    for found, inputs in zip(np.split(out, indices[0][1:-1]), own, strict=True):
        assert_attention(found.swapaxes(0, 1), *inputs, causal="bottom_right")


@pytest.mark.parametrize(("queries", "page"), [([1, 5, 1], 8), ([1, 90, 5], 8), ([1, 90, 5], 16)])
def test_variants_in_a_step(target, queries, page):
    lengths, sinks = [2100, 400, 1800], normal(7, 8, dtype=F32)
    tree = normal(8, 3, 90, 90, dtype=F32) > 0
    first = np.int32(lengths) - np.int32(queries)

    def in_tree(b, h, i, j):
        return (j < first[b]) | tree[b, i, np.maximum(j - first[b], 0)]

    arrays, options, own = step(queries, lengths, page=page)
    options["block_table"][0, : 560 // page] = -1  # Freed, behind the window.
    out, lse = attnc.attention(
        *arrays,
        **options,
        window=(1500, 0),
        sinks=sinks,
        score_mod=lambda score, b, h, i, j: score + 0.01 * (b + h * i),
        mask_mod=in_tree,
        return_lse=True,
        target=target,
    )
    for b, (found, its_lse) in enumerate(by_sequence(out, lse, options["cu_seqlens_q"])):
        h, i, j = np.ogrid[:8, : queries[b], : lengths[b]]
        distance = i + first[b] - j
        visible = (distance >= 0) & (distance <= 1500) & in_tree(b, h, i, j)
        plain, plain_lse = reference(*own[b], np.where(visible, 0.01 * (b + h * i), -np.inf))
        expected_lse = np.logaddexp(plain_lse, sinks[:, None])
        expected = plain * np.exp(plain_lse - expected_lse)[..., None]
        np.testing.assert_allclose(found.astype(F64), expected, atol=8e-3, rtol=8e-3)
        np.testing.assert_allclose(its_lse, expected_lse, atol=2e-5, rtol=2e-5)


@pytest.mark.parametrize("queries", [[1, 3, 1], [1, 90, 5]])
@pytest.mark.parametrize(("key_heads", "dim", "value_dim"), [(2, 128, 128), (1, 576, 512)])
def test_alibi_in_a_step(target, queries, key_heads, dim, value_dim):
    """The value is a view of the key, as in latent attention."""
    lengths, slopes = [2100, 400, 1800], 2 ** -np.arange(1, 9, dtype=F32)
    (query, cache, _), options, own = step(queries, lengths, key_heads=key_heads, dim=dim)
    out = attnc.attention(
        query, cache, cache[..., :value_dim], **options, alibi_slopes=slopes, target=target
    )
    for b, (its_query, key, _) in enumerate(own):
        distance = np.arange(lengths[b] - queries[b], lengths[b])[:, None] - np.arange(lengths[b])
        bias = np.where(distance >= 0, -slopes[:, None, None] * distance, -np.inf)
        found = out[slice(*options["cu_seqlens_q"][b : b + 2])].swapaxes(0, 1)
        assert_attention(found, its_query, key, key[..., :value_dim], mask=bias)


def test_few_packed_queries_on_many_packed_keys(target):
    queries, keys = np.int32([0, 1, 1, 9, 10]), np.int32([0, 3000, 3100, 3700, 3700])
    query, key, value = normal(0, 12, 6, 64), normal(1, 3800, 2, 64), normal(2, 3800, 2, 64)
    offsets = {"cu_seqlens_q": queries, "cu_seqlens_k": keys}
    out = attnc.attention(query, key, value, layout="THD", **offsets, target=target)
    for i in range(4):
        rows, columns = (slice(*x[i : i + 2]) for x in (queries, keys))
        own = out[rows], query[rows], key[columns], value[columns]
        assert_attention(*(x.swapaxes(0, 1) for x in own))
    assert not out[10:].any()


@pytest.mark.parametrize(("lq", "heads"), [(17, 2), (32, 8), (70, 6)])
def test_tens_of_queries_on_a_long_cache(target, lq, heads):
    inputs = qkv(lq, 3000, lead=(2, heads), key_lead=(2, 2))
    mask = normal(9, 2, 1, lq, 3000, dtype=F32) > -1
    out, lse = attnc.attention(*inputs, mask=mask, return_lse=True, target=target)
    assert_attention(out, *inputs, lse=lse, mask=mask)


SLOPES, SINKS = np.float32([0.5, 0.1, 0.03, 0.007]), np.float32([1, -1, 0, 3])
VARIANTS = {
    "plain": (BF16, 128, {}),
    "window": (F16, 64, {"window": (100, 0), "sinks": SINKS, "alibi_slopes": SLOPES}),
    "functions": (
        F32,
        32,
        {
            "softcap": 5.0,
            "score_mod": lambda score, b, h, i, j: score * (1 + 0.1 * h) + 0.003 * j,
            "mask_mod": lambda b, h, i, j: (j // 100 + h) % 3 != 1,
        },
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=12)
@given(
    st.lists(
        st.tuples(st.sampled_from([1, 1, 1, 2, 5, 40, 150]), st.integers(0, 1400)),
        min_size=1,
        max_size=6,
    )
)
def test_a_deterministic_row_has_the_same_bits_however_it_is_computed(target, variant, batch):
    dtype, dim, options = VARIANTS[variant]
    options = options | {"deterministic": True, "return_lse": True, "target": target}
    queries, lengths = [q for q, _ in batch], [q + before for q, before in batch]
    arrays, served, own = step(queries, lengths, 4, 2, dim, 4, dtype)
    together = by_sequence(*attnc.attention(*arrays, **served, **options), served["cu_seqlens_q"])
    for found, (query, key, value) in zip(together, own, strict=True):
        count, causal = query.shape[1], {"causal": "bottom_right"}
        earlier = normal(6, 4, key.shape[1] - count, dim, dtype=dtype)
        whole = np.concatenate([earlier, query], 1)
        trained = attnc.attention(whole[None], key[None], value[None], **causal, **options)
        alone = attnc.attention(query[None, :, -1:], key[None], value[None], **causal, **options)
        for in_step, in_whole, last in zip(found, trained, alone, strict=True):
            assert in_step.tobytes() == in_whole[0, :, -count:].tobytes()
            assert in_step[:, -1:].tobytes() == last[0].tobytes()


@pytest.mark.gpu
def test_one_graph_serves_any_mix():
    torch = pytest.importorskip("torch")
    arrays, options, _ = step([100] * 4, [4000] * 4, dtype=F16)
    on_gpu = {k: torch.from_numpy(x).cuda() for k, x in options.items() if hasattr(x, "shape")}
    inputs = [torch.from_numpy(x).cuda() for x in arrays]
    with capturing(torch, graph := torch.cuda.CUDAGraph()):
        out = attnc.attention(*inputs, **options | on_gpu)
    for queries, lengths in [([1] * 4, [4000, 1, 70, 900]), ([390, 0, 1, 4], [400, 9, 3999, 50])]:
        now = {
            "cu_seqlens_q": np.cumsum([0, *queries], dtype=np.int32),
            "kv_lens": np.int32(lengths),
        }
        for name, array in now.items():
            on_gpu[name].copy_(torch.from_numpy(array))
        graph.replay()
        expected = attnc.attention(*arrays, **options | now, target="cpu")
        np.testing.assert_allclose(out.cpu().numpy(), expected, atol=3e-3)
