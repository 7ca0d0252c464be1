"""Few queries, key lengths, paged caches and merging."""

import numpy as np
import pytest
from caches import assert_packed, assert_sequences, padded, paged
from support import BF16, F16, F32, F64, assert_attention, capturing, normal, qkv, reference

import attnc


def test_short_queries_with_grouped_heads(target):
    for batch, heads, key_heads, lq, lk in [
        (3, 8, 2, 1, 3000),
        (1, 12, 3, 5, 777),
        (2, 18, 2, 16, 600),
        (70, 4, 2, 1, 33),
        (2, 4, 2, 0, 100),
        (0, 4, 2, 1, 100),
    ]:
        inputs = qkv(lq, lk, 128, lead=(batch, heads), key_lead=(batch, key_heads))
        out, lse = attnc.attention(*inputs, causal="bottom_right", return_lse=True, target=target)
        assert_attention(out, *inputs, lse=lse, causal="bottom_right")


@pytest.mark.parametrize(
    ("dtype", "dim", "value_dim", "key_heads"),
    [(F32, 64, 64, 6), (F16, 256, 256, 1), (F64, 20, 9, 2), (BF16, 576, 512, 1), (F16, 72, 40, 3)],
)
def test_one_query_in_other_types_and_sizes(target, dtype, dim, value_dim, key_heads):
    inputs = qkv(
        1, 1100, dim, value_dim=value_dim, lead=(2, 6), key_lead=(2, key_heads), dtype=dtype
    )
    out, lse = attnc.attention(*inputs, scale=0.05, return_lse=True, target=target)
    assert_attention(out, *inputs, lse=lse, scale=0.05)


@pytest.mark.parametrize("shape", [(3, 1, 1, 900), (3, 4, 2, 900)])
def test_decoding_keeps_the_mask_and_the_top_left_alignment(target, shape):
    inputs = qkv(2, 900, lead=(3, 4), key_lead=(3, 2))
    mask = normal(9, *shape, dtype=F32) > 0.5 if shape[1] == 1 else normal(9, *shape)
    causal = "top_left" if shape[1] == 1 else False
    out = attnc.attention(*inputs, mask=mask, causal=causal, target=target)
    assert_attention(out, *inputs, mask=mask, causal=causal)


def test_a_row_of_finfo_min_is_the_mean_over_parts_of_unequal_size(target):
    query, key, value = qkv(1, 1300, lead=(1, 1), dtype=F32)
    value += np.linspace(0, 9, 1300, dtype=F32)[:, None]
    mask = np.full((1, 1300), np.finfo(F32).min)
    out = attnc.attention(query, key, value, mask=mask, deterministic=True, target=target)
    np.testing.assert_allclose(out[0, 0, 0], value[0, 0].mean(0, dtype=F64), rtol=1e-5)


def test_a_saved_module_chooses_by_the_query_length_of_each_call(target):
    options = {"lead": (2, 4), "key_lead": (2, 2)}
    module = attnc.build(*qkv(1, 9, **options), causal="bottom_right", return_lse=True)
    compiled = attnc.compile(str(module), target)
    for lq in (1, 16, 17, 200):
        inputs = qkv(lq, 700, **options)
        out, lse = compiled(*inputs)
        assert_attention(out, *inputs, lse=lse, causal="bottom_right")


@pytest.mark.parametrize("lq", [3, 150])
def test_key_lengths_hide_what_lies_beyond_them(target, lq):
    options = {"causal": "bottom_right", "return_lse": True, "target": target}
    for lengths in ([2000, 0, 1, 129, 1337], [1999], [5, *range(0, 700, 20)]):
        query, key, value = qkv(lq, 2000, lead=(len(lengths), 4), key_lead=(len(lengths), 2))
        kv_lens = np.array(lengths, np.int32)
        out, lse = attnc.attention(query, *padded(key, value, lengths), kv_lens=kv_lens, **options)
        assert_sequences(out, lse, query, key, value, lengths, causal="bottom_right")


@pytest.mark.parametrize(
    ("page", "lq", "dim", "dtype", "layout"),
    [
        (16, 1, 128, BF16, "BSHD"),
        (256, 4, 64, F16, "BHSD"),
        (32, 2, 40, F32, "BSH"),
        (16, 300, 128, BF16, "BSHD"),
        (64, 70, 256, BF16, "BHSD"),
    ],
)
def test_paged_caches(target, page, lq, dim, dtype, layout):
    lengths = [1024, 17, 0, 700]
    query, key, value = qkv(lq, 1024, dim, lead=(4, 4), key_lead=(4, 2), dtype=dtype)
    *cache, table = paged(key, value, lengths, page, np.int64 if page == 256 else np.int32)
    inputs = [query, *cache]
    if layout != "BHSD":
        inputs = [np.ascontiguousarray(x.swapaxes(1, 2)) for x in inputs]
    if layout == "BSH":
        inputs = [x.reshape(*x.shape[:2], -1) for x in inputs]
    out = attnc.attention(
        *inputs,
        causal="bottom_right",
        layout=layout,
        num_heads=4,
        kv_lens=np.array(lengths, table.dtype),
        block_table=table,
        target=target,
    )
    out = out if layout == "BHSD" else out.reshape(4, lq, 4, dim).swapaxes(1, 2)
    assert_sequences(out, None, query, key, value, lengths, causal="bottom_right")


def test_packed_queries_on_a_paged_cache(target):
    lengths, offsets = [500, 1, 90, 512], np.array([0, 200, 201, 201, 231], np.int32)
    _, key, value = qkv(1, 512, key_lead=(4, 2))
    query = normal(5, 240, 4, 64)
    *cache, table = paged(key, value, lengths, 32)
    out = attnc.attention(
        query,
        *(x.swapaxes(1, 2) for x in cache),
        layout="THD",
        causal="bottom_right",
        cu_seqlens_q=offsets,
        kv_lens=np.array(lengths, np.int32),
        block_table=table,
        target=target,
    )
    assert_packed(out, query, key, value, offsets, lengths, causal="bottom_right")
    assert not out[231:].any()


@pytest.mark.parametrize(("lq", "key_heads"), [(3, 2), (3, 1), (140, 2)])
def test_variants_on_a_paged_cache(target, lq, key_heads):
    lengths, slopes, sinks = (
        [1500, 300],
        np.linspace(0.001, 0.01, 4, dtype=F32),
        normal(7, 4, dtype=F32),
    )
    query, key, value = qkv(lq, 1536, lead=(2, 4), key_lead=(2, key_heads))
    *cache, table = paged(key, value, lengths, 64)
    blocks = normal(8, 2, 1536 // 256, dtype=F32) > -0.5
    options = {
        "causal": "bottom_right",
        "window": (1100, 0),
        "alibi_slopes": slopes,
        "sinks": sinks,
        "score_mod": lambda score, b, h, i, j: score + 0.01 * (b + h * i),
        "mask_mod": lambda b, h, i, j: blocks[b, j // 256] & (j >= 50 * h),
    }
    out, lse = attnc.attention(
        query,
        *cache,
        kv_lens=np.array(lengths),
        block_table=table,
        return_lse=True,
        target=target,
        **options,
    )
    for b, n in enumerate(lengths):
        h, i, j = np.ogrid[:4, :lq, :n]
        distance = i + n - lq - j
        visible = (distance >= 0) & (distance <= 1100) & options["mask_mod"](b, h, i, j)
        bias = np.where(visible, 0.01 * (b + h * i) - slopes[h] * distance, -np.inf)
        plain, plain_lse = reference(query[b], key[b, :, :n], value[b, :, :n], bias)
        expected_lse = np.logaddexp(plain_lse, sinks[:, None])
        expected = plain * np.exp(plain_lse - expected_lse)[..., None]
        np.testing.assert_allclose(out[b].astype(F64), expected, atol=8e-3, rtol=8e-3)
        np.testing.assert_allclose(lse[b], expected_lse, atol=2e-5, rtol=2e-5)


def test_a_deterministic_result_does_not_depend_on_the_batch(target):
    lengths = [9000, 20, 700, 3000, *[1500] * 9]
    query, key, value = qkv(2, 9000, 32, lead=(13, 2), key_lead=(13, 1), dtype=F16)
    options = {
        "causal": "bottom_right",
        "deterministic": True,
        "return_lse": True,
        "target": target,
    }
    together = attnc.attention(query, key, value, kv_lens=np.array(lengths), **options)
    assert_sequences(*together, query, key, value, lengths, causal="bottom_right")
    for i, n in enumerate(lengths[:4]):
        own = query[i : i + 1], key[i : i + 1, :, :n], value[i : i + 1, :, :n]
        for kv_lens in (np.array([n]), None):
            for alone, batched in zip(
                attnc.attention(*own, kv_lens=kv_lens, **options), together, strict=True
            ):
                assert alone[0].tobytes() == batched[i].tobytes()


@pytest.mark.gpu
def test_a_captured_step_follows_the_lengths_as_they_grow():
    torch = pytest.importorskip("torch")
    query, key, value = qkv(1, 4096, 128, lead=(3, 8), key_lead=(3, 2), dtype=F16)
    *cache, table = paged(key, value, [4096] * 3, 16)
    *inputs, table = (torch.from_numpy(x).cuda() for x in (query, *cache, table))
    kv_lens = torch.zeros(3, dtype=torch.int32, device="cuda")
    with capturing(torch, graph := torch.cuda.CUDAGraph()):
        out = attnc.attention(*inputs, kv_lens=kv_lens, block_table=table)
    for step in ([1, 0, 15], [1, 1, 1], [4000, 1, 1], [94, 2000, 3000]):
        kv_lens += torch.tensor(step, dtype=torch.int32, device="cuda")
        graph.replay()
        assert_sequences(out.cpu().numpy(), None, query, key, value, kv_lens.tolist())


def merged(place, outs, lses, **options):
    if place == "cpu":
        return attnc.merge(outs, lses, **options)
    cupy = pytest.importorskip("cupy")
    groups = ([cupy.asarray(x) for x in group] for group in (outs, lses))
    return [x.get() for x in attnc.merge(*groups, **options)]


@pytest.mark.parametrize(
    ("cuts", "dtype", "layout"),
    [([], F64, "BHSD"), ([0, 30, 31, 50, 50, 99], F16, "BSHD"), ([40], F32, "BSH")],
)
def test_merging_parts_gives_the_whole(place, cuts, dtype, layout):
    query, key, value = qkv(19, 120, 24, dtype=dtype)
    parts = [
        reference(query, *pair)
        for pair in zip(*(np.split(x, cuts, 2) for x in (key, value)), strict=True)
    ]
    outs = np.stack([out if layout == "BHSD" else out.swapaxes(1, 2) for out, _ in parts]).astype(
        dtype
    )
    lses = [lse.astype(np.promote_types(dtype, F32)) for _, lse in parts]
    outs = outs.reshape(*outs.shape[:3], -1) if layout == "BSH" else outs
    out, lse = merged(place, outs, lses, layout=layout)
    assert out.shape == outs.shape[1:]
    out = out if layout == "BHSD" else out.reshape(2, 19, 3, 24).swapaxes(1, 2)
    assert_attention(out, query, key, value, lse=lse)


def test_empty_parts_are_left_out_of_a_merge(place):
    outs = np.array([[[np.nan] * 4] * 3, [[1, 2, 3, 4]] * 3], F32)
    lses = np.array([[-np.inf, -np.inf, 0], [-np.inf, 1e30, 0]], F32)
    out, lse = merged(place, outs, lses)
    np.testing.assert_array_equal(out, [[0] * 4, [1, 2, 3, 4], [np.nan] * 4])
    np.testing.assert_allclose(lse, [-np.inf, 1e30, np.log(2)], rtol=1e-6)
