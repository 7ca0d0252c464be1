"""Tasks with long, scattered lists of tiles start in another order, and each still runs once."""

import numpy as np
import pytest
import torch
from support import BF16, F32, assert_attention, normal
from test_mask_maps import assert_close, exact_gradients, gradients, leaves_of

import attnc
from attnc.kernels.attention import list_order


def table_of(*shape, share=0.3):
    return np.random.default_rng(0).random(shape) < share


@pytest.fixture
def compiled(monkeypatch, target):
    """Compiles a call so that any length is sorted, in runs of 5 tiles."""
    monkeypatch.setattr(list_order, "_CACHED_ELEMENTS", 0)
    monkeypatch.setattr(list_order, "_SORTED_TOGETHER", 5)
    return lambda *inputs, **options: attnc.compile(attnc.build(*inputs, **options), target=target)


@pytest.mark.parametrize("dim", [64, 128])
def test_forward_in_several_runs(dim, compiled, target):
    dtype, table = F32 if target == "cpu" else BF16, table_of(2, 12, 20)
    inputs = [normal(i, 2, 2, n, dim, dtype=dtype) for i, n in enumerate((2100, 2500, 2500))]

    def mask(b, h, i, j):
        return table[h, i // 192, j // 128]

    out = compiled(*inputs, mask_mod=mask)(*inputs, table)
    assert_attention(out, *inputs, mask=mask(0, *np.ogrid[:2, :2100, :2500]))


def test_forward_sorts_each_packed_sequence_alone(compiled, target):
    dtype, table = F32 if target == "cpu" else BF16, table_of(4, 12, 12)
    starts = np.cumsum([0, 1500, 0, 130, 900]).astype(np.int32)
    inputs = [normal(i, starts[-1] + 200, 1, 64, dtype=dtype) for i in range(3)]

    def mask(b, h, i, j):
        return table[b, i // 128, j // 128]

    options = {"layout": "THD", "cu_seqlens_q": starts, "cu_seqlens_k": starts}
    out = compiled(*inputs, mask_mod=mask, **options)(*inputs, table, starts, starts)
    visible = np.zeros((len(out), len(out)), bool)
    for b, length in enumerate(np.diff(starts)):
        own = slice(*starts[b : b + 2])
        visible[own, own] = mask(b, 0, *np.ogrid[:length, :length])
    assert_attention(out[:, 0], *(x[:, 0] for x in inputs), mask=visible)


@pytest.mark.parametrize("is_by_head", [False, True])
def test_backward_with_grouped_heads(is_by_head, target):
    """On the CPU, only a kernel that leaves out the query's gradient is sorted."""
    leaves = leaves_of(4200, 900, target, 128, heads=(8, 1))
    table = torch.tensor(table_of(8, 33, 8) if is_by_head else table_of(1, 33, 8))

    def mask(b, h, i, j):
        return table[h if is_by_head else 0, i // 128, j // 128]

    visible = mask(0, *map(torch.tensor, np.ogrid[:8, :4200, :900]))
    expected, first = exact_gradients(leaves, visible), int(target == "cpu")
    leaves[0].requires_grad_(not first)
    out = attnc.attention(*leaves, mask_mod=mask, target=target)
    assert_close(gradients(out, leaves[first:]), expected[first:])


def test_backward_with_packed_sequences(target):
    queries, keys = torch.tensor([0, 3000, 0, 1200]), torch.tensor([0, 700, 200, 500])
    starts, key_starts = queries.cumsum(0).int(), keys.cumsum(0).int()
    leaves = leaves_of(starts[-1] + 9, key_starts[-1] + 300, target, 128, heads=(8, 1))
    table = torch.tensor(table_of(3, 24, 6, share=0.5))

    def mask(b, h, i, j):
        return table[b, i // 128, j // 128]

    visible = torch.zeros(starts[-1] + 9, key_starts[-1] + 300, dtype=torch.bool)
    for b in range(3):
        own = slice(*starts[b : b + 2]), slice(*key_starts[b : b + 2])
        visible[own] = mask(b, 0, torch.arange(queries[b + 1])[:, None], torch.arange(keys[b + 1]))
    expected, first = exact_gradients(leaves, visible), int(target == "cpu")
    leaves[0].requires_grad_(not first)
    packed = (x[0].transpose(0, 1) for x in leaves)
    options = {"layout": "THD", "cu_seqlens_q": starts, "cu_seqlens_k": key_starts}
    out = attnc.attention(*packed, mask_mod=mask, target=target, **options)
    assert_close(gradients(out, leaves[first:]), expected[first:])
