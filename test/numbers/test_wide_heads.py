"""Head dims over 256, and latent attention, whose value is a view of its key."""

import numpy as np
import pytest
from caches import assert_sequences, padded, paged
from support import BF16, F16, F32, assert_attention, normal, qkv

import attnc


@pytest.mark.parametrize(
    ("heads", "lq", "page", "dim", "value_dim", "dtype"),
    [
        (16, 1, None, 576, 512, BF16),
        (128, 1, 64, 576, 512, BF16),
        (40, 3, 4, 576, 512, F16),
        (2, 150, None, 512, 512, BF16),
        (5, 2, 64, 320, 288, F16),
        (8, 1, None, 160, 128, BF16),
        (4, 1, None, 64, 64, F32),
    ],
)
def test_a_latent_cache(target, heads, lq, page, dim, value_dim, dtype):
    lengths = [1024, 3, 700]
    query, key, _ = qkv(lq, 1024, dim, lead=(3, heads), key_lead=(3, 1), dtype=dtype)
    cache, _, *table = paged(key, key, lengths, page) if page else padded(key, key, lengths)
    options = {"causal": "bottom_right", "scale": 0.05}
    out, lse = attnc.attention(
        query,
        cache,
        cache[..., :value_dim],
        kv_lens=np.int32(lengths),
        block_table=table[0] if page else None,
        return_lse=True,
        target=target,
        **options,
    )
    assert_sequences(out, lse, query, key, key[..., :value_dim], lengths, **options)


def test_a_value_that_only_starts_where_the_key_does_is_read_by_itself(target):
    query, block = normal(0, 1, 4, 1, 64), normal(1, 1, 1, 600, 64)
    for key, value in [(np.s_[..., :300, :], np.s_[..., ::2, :]), (np.s_[..., :300, :],) * 2]:
        out = attnc.attention(query, block[key], block[value], target=target)
        assert_attention(out, query, block[key], block[value])


@pytest.mark.parametrize(
    ("lq", "dim", "value_dim"), [(1, 512, 512), (200, 512, 512), (70, 64, 264)]
)
def test_wide_values_with_a_mask_and_sinks(target, lq, dim, value_dim):
    inputs = qkv(lq, 500, dim, value_dim=value_dim, lead=(2, 4), key_lead=(2, 2))
    mask = normal(9, lq, 500, dtype=F32) > -1
    sinks = np.full(4, -np.inf, F32)
    out = attnc.attention(*inputs, mask=mask, sinks=sinks, target=target)
    assert_attention(out, *inputs, mask=mask)


@pytest.mark.parametrize("heads", [3, 100])
def test_one_long_sequence_is_merged_from_many_parts(target, heads):
    query, cache, _ = qkv(1, 12000, 576, lead=(1, heads), key_lead=(1, 1), dtype=F16)
    out, lse = attnc.attention(query, cache, cache[..., :512], return_lse=True, target=target)
    assert_attention(out, query, cache, cache[..., :512], lse=lse)
