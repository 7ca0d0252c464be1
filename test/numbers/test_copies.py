"""Arrays whose strides or ends a plain TMA descriptor cannot say."""

import numpy as np
import pytest
import torch
from caches import paged
from support import BF16, F32, assert_attention, normal, qkv

import attnc


def tensor(array, place):
    return torch.tensor(array.astype(F32), device=place).to(getattr(torch, array.dtype.name))


def attend(*tensors, **options):
    return attnc.attention(*tensors, **options).float().cpu().numpy().astype(BF16)


def test_many_batch_axes_in_any_order(place):
    inputs = qkv(70, 90, lead=(2, 3, 2, 4), key_lead=(2, 3, 2, 2))
    tensors = [tensor(x, place).transpose(1, 4).contiguous().transpose(1, 4) for x in inputs]
    assert_attention(attend(*tensors), *inputs)


@pytest.mark.parametrize("queries", [100, 333])
@pytest.mark.parametrize("dtype", [np.dtype(bool), BF16], ids=str)
def test_a_mask_that_is_expanded_along_the_queries(place, dtype, queries):
    inputs, row = qkv(queries, 208), normal(3, 2, 1, 1, 208)
    row = row > 0 if dtype.kind == "b" else row
    mask = tensor(row, place).expand(2, 3, queries, 208)
    assert_attention(attend(*(tensor(x, place) for x in inputs), mask=mask), *inputs, mask=row)


def test_keys_that_are_all_one_row(place):
    query, key, value = qkv(150, 300)
    keys = tensor(key, place)[:, :, :1].expand(key.shape)
    found = attend(tensor(query, place), keys, tensor(value, place))
    assert_attention(found, query, np.broadcast_to(key[:, :, :1], key.shape), value)


@pytest.mark.parametrize("queries", [1, 40])
def test_a_cache_can_end_at_any_row(target, queries):
    lengths = np.arange(1, 141, dtype=np.int32)
    query, key, value = qkv(queries, 160, 128, lead=(len(lengths), 1))
    unused = (np.arange(160) >= lengths[:, None])[:, None, :, None]
    poisoned = (np.where(unused, np.nan, x).astype(BF16) for x in (key, value))
    found = attnc.attention(query, *poisoned, kv_lens=lengths, target=target)
    assert_attention(found, query, key, value, mask=~unused.swapaxes(-1, -2))


def test_a_packed_sequence_can_end_at_any_row(target):
    offsets = np.cumsum([0, *range(1, 36), 127, 129, 200], dtype=np.int32)
    inputs = [normal(i, offsets[-1], 2, 128) for i in range(3)]
    found = attnc.attention(
        *inputs, layout="THD", cu_seqlens_q=offsets, cu_seqlens_k=offsets, target=target
    )
    sequence = np.searchsorted(offsets, np.arange(offsets[-1]), side="right")
    by_head = (x.swapaxes(0, 1) for x in (found, *inputs))
    assert_attention(*by_head, mask=sequence[:, None] == sequence)


@pytest.mark.parametrize("shape", [(3,), (2, 3, 1, 1)], ids=["small", "beyond 4 KB of parameters"])
def test_seventy_captures(target, shape):
    inputs, gains = qkv(70, 90), [1 + normal(i, *shape, dtype=F32) / 99 for i in range(70)]

    def scaled(score, b, h, i, j):
        return score * sum(x[h] if x.ndim == 1 else x[b, h, 0, 0] for x in gains) / 70

    found = attnc.attention(*inputs, score_mod=scaled, target=target)
    scale = np.mean(gains, 0).reshape(-1, 3, 1, 1) / 8
    assert_attention(found, *inputs, scale=scale)


@pytest.mark.parametrize("dim", [3, 59, 68])
@pytest.mark.parametrize("gathered", ["grouped queries", "pages", "listed keys"])
def test_gathered_rows_end_within_a_chunk(target, gathered, dim):
    """They are copied from a padded workspace, whose padding must count as zeros."""
    inputs = query, key, value = qkv(3, 40, dim, lead=(2, 4), key_lead=(2, 2))
    options = {}
    if gathered == "pages":
        key, value, table = paged(key, value, [40, 40], 4)
        options = {"kv_lens": np.int32([40, 40]), "block_table": table}
    elif gathered == "listed keys":
        options = {"key_indices": np.tile(np.arange(40, dtype=np.int32)[::-1], (3, 1))}
    assert_attention(attnc.attention(query, key, value, **options, target=target), *inputs)


@pytest.mark.parametrize("block_size", [(1, 1), (1, 64)])
def test_gradients_of_gathered_rows_that_end_within_a_chunk(place, block_size):
    arrays = *qkv(70, 128, 59, lead=(1, 4), key_lead=(1, 2)), normal(3, 1, 4, 70, 59)
    *inputs, d_out = (tensor(x, place).requires_grad_() for x in arrays)
    lists = torch.arange(128 // block_size[1], device=place).repeat(70, 1)
    out = attnc.attention(*inputs, key_indices=lists, block_size=block_size)
    exact = [x.detach().double().requires_grad_() for x in inputs]
    expected = torch.nn.functional.scaled_dot_product_attention(*exact, enable_gqa=True)
    found = torch.autograd.grad(out, inputs, d_out)
    for own, wanted in zip(
        found, torch.autograd.grad(expected, exact, d_out.double()), strict=True
    ):
        assert (own - wanted).norm() <= 1e-2 * wanted.norm()
