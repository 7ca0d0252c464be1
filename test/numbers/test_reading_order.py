"""Decoding on the CPU, where a task takes the key heads that lie side by side in turns."""

import numpy as np
import pytest
from caches import assert_packed, assert_sequences, padded, paged
from support import BF16, E4M3, F16, F32, F64, assert_attention, normal, qkv, reference

import attnc
from attnc import targets
from attnc.runtime import threads


@pytest.fixture(autouse=True)
def two_threads(monkeypatch):
    """With more, these caches would be too short for teams."""
    monkeypatch.setattr(threads, "count", lambda: 2)


def in_bshd(array):
    """The same values, with the heads of each token side by side."""
    return np.ascontiguousarray(array.swapaxes(1, 2)).swapaxes(1, 2)


@pytest.mark.parametrize("count", [1, 2, 16])
def test_any_number_of_heads_and_threads(monkeypatch, count):
    """34 heads make teams of 2, 17 none, and 32 two of 16. 36 rows make two tiles."""
    monkeypatch.setattr(threads, "count", lambda: count)
    for batch, key_heads, group, lq, lk in [
        (1, 8, 4, 1, 8301),
        (2, 34, 2, 2, 700),
        (1, 17, 2, 1, 1100),
        (3, 32, 2, 1, 1500),
        (2, 6, 3, 12, 4200),
        (2, 8, 4, 1, 50),
    ]:
        leads = {"lead": (batch, key_heads * group), "key_lead": (batch, key_heads)}
        query, *cache = qkv(lq, lk, 16, **leads, dtype=F32)
        options = {"causal": "bottom_right"}
        out, lse = attnc.attention(query, *map(in_bshd, cache), return_lse=True, **options)
        assert_attention(out, query, *cache, lse=lse, **options)


@pytest.mark.parametrize("page", [0, 1, 16, 48, 256])
def test_sequences_of_uneven_lengths(monkeypatch, page):
    """Long ones are split and short ones not, and in all they may be too short for teams."""
    query, key, value = qkv(1, 9216, 32, lead=(4, 6), key_lead=(4, 3))
    for count, lengths in [
        (2, [9216, 17, 0, 701]),
        (2, [130, 1, 5, 0]),
        (16, [9001, 3, 8000, 513]),
    ]:
        monkeypatch.setattr(threads, "count", lambda count=count: count)
        *cache, table = (
            paged(key, value, lengths, page) if page else (*padded(key, value, lengths), None)
        )
        options = {"kv_lens": np.array(lengths, np.int32), "block_table": table}
        out, lse = attnc.attention(query, *map(in_bshd, cache), return_lse=True, **options)
        assert_sequences(out, lse, query, key, value, lengths)


def test_packed_queries_on_pages():
    lengths, offsets = [2048, 1, 90, 700], np.array([0, 3, 4, 4, 6], np.int32)
    _, key, value = qkv(1, 2048, 32, key_lead=(4, 4))
    query = normal(5, 6, 8, 32)
    *cache, table = paged(key, value, lengths, 16)
    out = attnc.attention(
        query,
        *(np.ascontiguousarray(x.swapaxes(1, 2)) for x in cache),
        layout="THD",
        causal="bottom_right",
        cu_seqlens_q=offsets,
        kv_lens=np.array(lengths, np.int32),
        block_table=table,
    )
    assert_packed(out, query, key, value, offsets, lengths, causal="bottom_right")


def test_heads_that_see_different_keys():
    """So a team's members take different numbers of steps, and one takes no real step."""
    lengths, sinks = [2500, 300], normal(7, 8, dtype=F32)
    query, *real = qkv(2, 2560, 32, lead=(2, 8), key_lead=(2, 4))
    stored = [x.astype(E4M3) for x in real]
    scales = [1 + normal(i, 2, 4, 2560, 1, dtype=F32) ** 2 for i in (3, 4)]
    *cache, table = paged(*stored, lengths, 16)
    k_scale, v_scale, _ = paged(*scales, lengths, 16)

    def mask_mod(b, h, i, j):
        return (j >= 400 * h) & ((j // 256 + h // 2) % 3 != 0)

    out = attnc.attention(
        query,
        *map(in_bshd, cache),
        kv_lens=np.array(lengths),
        block_table=table,
        k_scale=k_scale,
        v_scale=v_scale,
        sinks=sinks,
        window=(2200, 0),
        causal="bottom_right",
        mask_mod=mask_mod,
        score_mod=lambda score, b, h, i, j: score + 0.001 * h * j,
    )
    for b, n in enumerate(lengths):
        h, i, j = np.ogrid[:8, :2, :n]
        distance = i + n - 2 - j
        visible = (distance >= 0) & (distance <= 2200) & mask_mod(b, h, i, j)
        own = ((x.astype(F64) * s)[b, :, :n] for x, s in zip(stored, scales, strict=True))
        plain, lse = reference(query[b], *own, np.where(visible, 0.001 * h * j, -np.inf))
        expected = plain * np.exp(lse - np.logaddexp(lse, sinks[:, None]))[..., None]
        np.testing.assert_allclose(out[b].astype(F64), expected, atol=8e-3, rtol=8e-3)


@pytest.fixture(params=[(128, 32), (256, 16), (512, 32)], ids=str)
def attend_on_each_processor(monkeypatch, request):
    """With the vectors of Arm, AVX2 and AVX-512. A module is compiled anew for each."""
    monkeypatch.setattr(targets, "host_cpu", lambda: targets.Cpu(*request.param))

    def attend(*arrays, **options):
        given = [x for x in options.values() if isinstance(x, np.ndarray)]
        return attnc.compile(attnc.build(*arrays, **options), "cpu")(*arrays, *given)

    return attend


@pytest.mark.parametrize(
    ("dtype", "dim", "value_dim", "group"),
    [(BF16, 104, 75, 5), (BF16, 64, 136, 1), (F16, 57, 22, 3), (F64, 9, 6, 1)],
)
def test_each_width_of_vector(attend_on_each_processor, dtype, dim, value_dim, group):
    """Some columns of bf16 are read as words, and the rest one by one."""
    leads = {"lead": (1, 3 * group), "key_lead": (1, 3)}
    query, *cache = qkv(1, 1101, dim, value_dim=value_dim, **leads, dtype=dtype)
    inputs = query, *map(in_bshd, cache)
    assert_attention(attend_on_each_processor(*inputs), *inputs)


@pytest.mark.parametrize(("dtype", "kind"), [(F32, bool), (F64, F64)])
def test_vectors_that_hold_several_keys(attend_on_each_processor, dtype, kind):
    """Each lane has its own query and key, for what depends on one of them or on both."""
    inputs = qkv(7, 333, 20, lead=(2, 6), key_lead=(2, 2), dtype=dtype)
    noise = normal(4, 2, 6, 7, 333, dtype=dtype)
    mask = noise > -1 if kind is bool else noise

    def score_mod(score, b, h, i, j):
        return score + (i * 3 + j + h) % 7 / 4 - j % 5 + i % 2

    options = {"mask": mask, "causal": "bottom_right"}
    found = attend_on_each_processor(*inputs, score_mod=score_mod, **options)
    bias = score_mod(np.where(mask, 0, -np.inf) if kind is bool else mask, *np.indices(mask.shape))
    assert_attention(found, *inputs, **options | {"mask": bias})


def test_rows_that_are_not_contiguous():
    query, *cache = qkv(1, 1300, 48, lead=(1, 4), key_lead=(1, 2), dtype=F16)
    inputs = query[..., :24], *(in_bshd(x)[..., ::2] for x in cache)
    assert_attention(attnc.attention(*inputs), *inputs)


def test_a_deterministic_decode_has_the_bits_of_its_prefill():
    query, *cache = qkv(1100, 1100, 32, lead=(1, 4), key_lead=(1, 2))
    options = {"causal": "bottom_right", "deterministic": True}
    whole = attnc.attention(query, *cache, **options)
    last = attnc.attention(query[:, :, -1:], *map(in_bshd, cache), **options)
    assert last.tobytes() == whole[:, :, -1:].tobytes()


def test_only_the_cpu_has_teams():
    module = attnc.build(*qkv(1, 999, lead=(1, 4), key_lead=(1, 2)))
    for target in ("cpu", "sm_90a"):
        assert ("side_by_side" in str(attnc.lower(module, target, "tile"))) == (target == "cpu")
