"""`key_indices`: top-k keys, blocks for each query, and blocks for each block."""

import numpy as np
import pytest
from caches import paged
from key_lists import as_bias, lists_of
from support import BF16, E4M3, F16, F32, F64, assert_attention, normal, qkv

import attnc
from attnc.ir import emit
from attnc.passes.tile import split_keys


@pytest.mark.parametrize(
    ("heads", "key_heads", "list_heads", "lq", "block_size", "count", "dim", "dtype"),
    [
        (8, 1, 1, 20, (1, 1), 150, 64, BF16),
        (6, 2, 2, 33, (1, 64), 3, 128, F16),
        (2, 2, 2, 200, (64, 64), 4, 128, BF16),
        (4, 2, 4, 150, (100, 7), 30, 40, F32),
        (4, 2, 1, 70, (48, 200), 2, 64, BF16),
        (16, 1, 1, 1, (1, 1), 1100, 32, F16),
    ],
)
def test_listed_keys(target, heads, key_heads, list_heads, lq, block_size, count, dim, dtype):
    inputs = qkv(lq, 500, dim, lead=(2, heads), key_lead=(2, key_heads), dtype=dtype)
    for entries, batch in ((count, 2), (0, 2)):
        shape = batch, list_heads, -(-lq // block_size[0]), entries
        lists = lists_of(*shape, blocks=-(-500 // block_size[1]))
        options = {"causal": "bottom_right"}
        out, lse = attnc.attention(
            *inputs,
            key_indices=lists,
            block_size=block_size,
            return_lse=True,
            target=target,
            **options,
        )
        assert_attention(
            out, *inputs, lse=lse, mask=as_bias(lists, block_size, heads, lq, 500), **options
        )


@pytest.mark.parametrize("block_size", [(2**20, 2**20), (1100, 1300)])
def test_a_block_ends_with_the_arrays(target, block_size):
    """Visiting all of the first kind would take hours."""
    for lq, lk in ((6, 40), (1200, 1400)):
        inputs = qkv(lq, lk, 16, lead=(2,), key_lead=(1,))
        last = (lk - 1) // block_size[1]
        lists = np.tile(np.int32([-1, last]), (1, -(-lq // block_size[0]), 1))
        out = attnc.attention(*inputs, key_indices=lists, block_size=block_size, target=target)
        assert_attention(out, inputs[0], *(x[:, last * block_size[1] :] for x in inputs[1:]))


def test_tiles_after_the_last_query_have_nothing_to_merge(target, monkeypatch):
    """The block has several tiles of rows, and so many workers split the keys of each."""
    monkeypatch.setattr(split_keys, "_workers", lambda *_: emit.constant(64))
    inputs, lists = qkv(6, 2000, 16, lead=(2,), key_lead=(1,)), np.arange(20)[None, None]
    module = attnc.build(*inputs, key_indices=lists, block_size=(256, 100))
    assert_attention(attnc.compile(module, target)(*inputs, lists), *inputs)


def test_masks_and_functions_see_the_keys_positions(target):
    inputs = qkv(10, 300, lead=(2, 4), key_lead=(2, 2))
    lists, keep = (
        lists_of(1, 5, 9, blocks=30, dtype=np.int64),
        normal(8, 2, 4, 10, 300, dtype=F32) > -1,
    )
    table = normal(9, 300, dtype=F32)
    out, largest = attnc.attention(
        *inputs,
        key_indices=lists,
        block_size=(2, 10),
        mask=keep,
        score_mod=lambda score, b, h, i, j: score + table[j] * h,
        mask_mod=lambda b, h, i, j: (i + j) % 3 != 0,
        return_max=True,
        target=target,
    )
    h, i, j = np.ogrid[:4, :10, :300]
    bias = np.where(keep & ((i + j) % 3 != 0), table[j] * h, -np.inf) + as_bias(
        lists, (2, 10), 4, 10, 300
    )
    assert_attention(out, *inputs, mask=bias)
    assert (np.isfinite(largest) == np.isfinite(bias).any(-1)).all()


@pytest.mark.parametrize(("dim", "value_dim", "stored"), [(576, 512, BF16), (64, 64, E4M3)])
def test_top_k_in_a_step_on_a_paged_latent_cache(target, dim, value_dim, stored):
    lengths, offsets = [700, 40, 300], np.int32([0, 1, 4, 9])
    key, query = normal(1, 3, 1, 704, dim).astype(stored), normal(0, 11, 16, dim)
    pool, _, table = paged(key, key, lengths, 16)
    pool, lists = pool.swapaxes(1, 2), lists_of(1, 11, 200, blocks=704)
    lists[:, 9:] = 10**6  # They are after the last sequence.
    out = attnc.attention(
        query,
        pool,
        pool[..., :value_dim],
        layout="THD",
        cu_seqlens_q=offsets,
        kv_lens=np.int32(lengths),
        block_table=table,
        key_indices=lists,
        target=target,
    )
    for b, n in enumerate(lengths):
        rows = slice(*offsets[b : b + 2])
        found, own = (x[rows].swapaxes(0, 1) for x in (out, query))
        bias = as_bias(lists[:, rows], (1, 1), 16, own.shape[1], n)
        assert_attention(found, own, key[b, :, :n], key[b, :, :n, :value_dim], mask=bias)
    assert not out[9:].any()


@pytest.mark.parametrize(("count", "dim"), [(128, 576), (1100, 576), (700, 64)])
def test_only_some_lists_have_keys_to_hide(target, count, dim):
    """One has a gap, the first reach past the diagonal, and the last to before the window."""
    query, cache, _ = qkv(12, 2000, dim, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    lists = np.random.default_rng(0).integers(200, 1900, (1, 1, 12, count))
    lists[..., 5], lists[..., 70], lists[..., 6, count - 70] = 1992, 96, -1
    inputs = query, cache, cache[..., :512]
    options = {"causal": "bottom_right", "window": (1900, 0), "return_lse": True}
    out, lse = attnc.attention(*inputs, key_indices=lists, target=target, **options)
    is_seen = np.tri(12, 2000, 1988) > np.tri(12, 2000, 87)
    bias = np.where(is_seen, as_bias(lists, (1, 1), 16, 12, 2000), -np.inf)
    assert_attention(out, *inputs, lse=lse, mask=bias)


@pytest.mark.parametrize(
    ("heads", "block_size", "count", "dim"),
    [(16, (1, 1), 700, 64), (16, (1, 1), 300, 576), (1, (64, 64), 9, 128), (4, (2, 24), 30, 32)],
)
def test_lists_that_are_padded_at_both_ends(target, heads, block_size, count, dim):
    """Among them are an empty one, a whole one, and one whose only entry is its last."""
    torch = pytest.importorskip("torch")
    lq = 8 * block_size[0]
    arrays = qkv(lq, 768, dim, value_dim=min(dim, 512), lead=(heads,), key_lead=(1,), dtype=F16)
    lists = np.random.default_rng(0).integers(0, 768 // block_size[1], (1, 8, count))
    ends = np.sort(np.random.default_rng(1).integers(0, count, (8, 2)))
    ends[:3] = (0, 0), (0, count), (count - 1, count)
    lists[:, (np.arange(count) < ends[:, :1]) | (np.arange(count) >= ends[:, 1:])] = -1

    def results(dtype, **options):
        leaves = [torch.tensor(x, dtype=dtype, requires_grad=True) for x in arrays]
        out = attnc.attention(*leaves, **options)
        d_out = torch.tensor(normal(6, *out.shape, dtype=F16), dtype=dtype)
        return out, *torch.autograd.grad(out, leaves, d_out)

    found = results(
        torch.float16, key_indices=torch.tensor(lists), block_size=block_size, target=target
    )
    bias = as_bias(lists, block_size, heads, lq, 768)
    assert_attention(found[0].detach().numpy(), *arrays, mask=bias)
    for own, exact in zip(found, results(torch.float64, mask=torch.tensor(bias)), strict=True):
        assert (own - exact).norm() <= 2e-3 * exact.norm()


def test_padding_is_not_visited(target):
    """It stands for 2^29 keys in each list, which would take a CPU hours."""
    inputs = qkv(1024, 1500, 64, lead=(16,), key_lead=(1,), dtype=F16)
    lists = np.full((1, 1, 2**19), -1, np.int32)
    lists[..., 300_000] = 1
    out = attnc.attention(*inputs, key_indices=lists, block_size=(1024, 1024), target=target)
    assert_attention(out, inputs[0], *(x[:, 1024:] for x in inputs[1:]))


@pytest.mark.parametrize("entry", [-2, 13, 2**32 + 1])
def test_a_bad_entry_is_an_error_for_its_rows(place, entry):
    inputs, lists = (
        qkv(8, 100, lead=(1, 2), dtype=F16),
        lists_of(1, 2, 4, 3, blocks=13, dtype=np.int64),
    )
    lists[0, 1, 2, 1] = entry
    if place == "cpu":
        with pytest.raises(ValueError, match="key_indices has an entry"):
            attnc.attention(*inputs, key_indices=lists, block_size=(2, 8))
        return
    *inputs, lists = map(pytest.importorskip("cupy").asarray, (*inputs, lists))
    found = np.isnan(attnc.attention(*inputs, key_indices=lists, block_size=(2, 8)).get()).all(-1)
    assert np.argwhere(found).tolist() == [[0, 1, 4], [0, 1, 5]]


def test_a_listed_key_in_a_bad_page_is_an_error(target):
    query, key, value = qkv(1, 64, lead=(1, 2))
    *pools, table = paged(key, value, [64], 16)
    table[0, 2] = 99
    options = {"kv_lens": np.int32([64]), "block_table": table, "target": target}
    out = attnc.attention(query, *pools, key_indices=np.int32([[3, 50]]), **options)
    assert_attention(out, query, key[:, :, [3, 50]], value[:, :, [3, 50]])
    with pytest.raises(ValueError, match="not in the pool"):
        attnc.attention(query, *pools, key_indices=np.int32([[3, 40]]), **options)


def test_bad_shapes_are_named():
    inputs, lists = qkv(10, 50, lead=(2, 4), key_lead=(2, 2)), np.zeros((2, 4, 10, 3), np.int32)
    for options, message in [
        ({"key_indices": lists, "block_size": (4, 1)}, r"shape \[..., heads, 3, entries\]"),
        ({"key_indices": lists[:, :3]}, "1, 2 or 4 heads"),
        ({"key_indices": np.stack([lists] * 2)}, "batch dims that broadcast"),
        ({"key_indices": lists, "block_size": (1, 0)}, "each of block_size must be from 1"),
        ({"block_size": (2, 2)}, "block_size is for key_indices"),
    ]:
        with pytest.raises(ValueError, match=message):
            attnc.attention(*inputs, **options)
    with pytest.raises(TypeError, match="key_indices must be int32 or int64"):
        attnc.attention(*inputs, key_indices=lists.astype(F32))


def test_a_saved_module_has_its_lists(target):
    inputs, lists = qkv(40, 90, lead=(1, 4), key_lead=(1, 2)), lists_of(1, 2, 5, 4, blocks=18)
    module = attnc.build(*inputs, key_indices=lists, block_size=(8, 5))
    out = attnc.compile(str(module), target)(*inputs, lists)
    assert_attention(out, *inputs, mask=as_bias(lists, (8, 5), 4, 40, 90))


@pytest.mark.parametrize(
    ("heads", "list_heads", "block_size", "dim", "dtype", "extra"),
    [
        (8, 2, (1, 1), 64, "bfloat16", "deterministic"),
        (2, 2, (64, 16), 128, "float16", None),
        (4, 1, (3, 5), 24, "float64", "bias"),
        (4, 2, (1, 8), 272, "bfloat16", "packed"),
        (4, 2, (64, 64), 128, "bfloat16", "bias"),
        (6, 2, (1, 64), 128, "float16", None),
        pytest.param(16, 2, (1, 1), 576, "bfloat16", None, marks=pytest.mark.gpu),
        pytest.param(2, 2, (64, 64), 576, "float16", None, marks=pytest.mark.gpu),
        pytest.param(2, 2, (64, 64), 256, "bfloat16", "narrow values", marks=pytest.mark.gpu),
        pytest.param(4, 2, (1, 64), 384, "bfloat16", "packed", marks=pytest.mark.gpu),
    ],
)
def test_gradients(target, heads, list_heads, block_size, dim, dtype, extra):
    torch = pytest.importorskip("torch")
    value_dim = 64 if extra == "narrow values" else min(dim, 512)
    arrays = [
        *qkv(70, 200, dim, value_dim=value_dim, lead=(1, heads), key_lead=(1, 2), dtype=F64),
        normal(5, 70, 200, dtype=F64),
    ]
    count, blocks = max(70 // block_size[1], 3), -(-200 // block_size[1])
    lists = lists_of(1, list_heads, -(-70 // block_size[0]), count, blocks=blocks)
    leaves = [torch.tensor(x).to(getattr(torch, dtype)).requires_grad_() for x in arrays]
    leaves, d_out = (
        leaves[: 3 + (extra == "bias")],
        torch.tensor(normal(6, 1, heads, 70, value_dim, dtype=F64)),
    )
    options = {
        "causal": "bottom_right",
        "target": target,
        "deterministic": extra == "deterministic",
    }

    def gradients():
        if extra == "packed":
            offsets = {
                "cu_seqlens_q": torch.tensor([0, 0, 70]),
                "cu_seqlens_k": torch.tensor([0, 0, 200]),
            }
            packed = (x[0].transpose(0, 1) for x in leaves)
            listed = {"key_indices": torch.tensor(lists[0]), "block_size": block_size}
            out = attnc.attention(*packed, layout="THD", **offsets, **listed, **options).transpose(
                0, 1
            )[None]
        else:
            listed = {"key_indices": torch.tensor(lists), "block_size": block_size}
            out = attnc.attention(*leaves[:3], mask=[*leaves, None][3], **listed, **options)
        return torch.autograd.grad(out, leaves, d_out.to(out.dtype))

    exact = [x.detach().double().requires_grad_() for x in leaves]
    bias = torch.tensor(
        np.where(np.tri(70, 200, 130), as_bias(lists, block_size, heads, 70, 200), -np.inf)
    )
    out = torch.nn.functional.scaled_dot_product_attention(
        *exact[:3], bias + sum(exact[3:]), enable_gqa=True
    )
    found, tolerance = gradients(), {"bfloat16": 1e-2, "float16": 2e-3, "float64": 1e-12}[dtype]
    for own, expected in zip(found, torch.autograd.grad(out, exact, d_out), strict=True):
        assert (own - expected).norm() <= tolerance * expected.norm()
    if extra == "deterministic":
        assert all(map(torch.equal, found, gradients()))


OFFSETS = {"cu_seqlens_q": [0, 250, 250, 590], "cu_seqlens_k": [0, 130, 140, 400]}
TRANSPOSED = {
    "several pages": (32, 1, (1, 64), 32, {}),
    "uneven blocks": (2, 2, (48, 128), 256, {"window": (300, 20), "softcap": 4.0}),
    "tall blocks": (2, 1, (128, 192), 64, {"kv_lens": [333], "dropout_p": 0.25, "seed": 3}),
    "dK apart from dV": (4, 1, (1, 64), 192, {}),
    "dropout": (2, 1, (1, 32), 64, {"dropout_p": 0.25, "seed": 3}),
    "packed": (4, 2, (1, 64), 64, {"layout": "THD", "causal": "bottom_right", **OFFSETS}),
}


@pytest.mark.parametrize("name", TRANSPOSED)
def test_transposed_lists_give_what_the_queries_would_scatter(target, name):
    """Which is what `deterministic` has them do. The first block is in every list."""
    torch = pytest.importorskip("torch")
    heads, key_heads, block_size, dim, options = TRANSPOSED[name]
    arrays = qkv(600, 400, dim, lead=(1, heads), key_lead=(1, key_heads), dtype=F16)
    lists = lists_of(key_heads, -(-600 // block_size[0]), 3, blocks=-(-130 // block_size[1]))
    lists[..., 0], d_out = 0, torch.tensor(normal(6, *arrays[0].shape, dtype=F16))
    options = {k: torch.tensor(x) if isinstance(x, list) else x for k, x in options.items()}
    options |= {"key_indices": torch.tensor(lists), "block_size": block_size}

    def gradients(dtype, **more):
        leaves = [torch.tensor(x, dtype=dtype, requires_grad=True) for x in arrays]
        shown = [x[0].transpose(0, 1) if name == "packed" else x for x in (*leaves, d_out)]
        out = attnc.attention(*shown[:3], **options, **more)
        return torch.autograd.grad(out, leaves, shown[3].to(dtype))

    expected = gradients(torch.float32, deterministic=True)
    for own, exact in zip(gradients(torch.float16, target=target), expected, strict=True):
        assert (own - exact).norm() <= 2e-3 * exact.norm()


def test_forward_mode_and_dropout_match_a_mask(target):
    torch = pytest.importorskip("torch")
    inputs = tuple(map(torch.tensor, qkv(20, 96, 16, lead=(1, 4), key_lead=(1, 2), dtype=F64)))
    lists = np.random.default_rng(0).random((1, 2, 5, 12)).argsort(-1)[..., :5]
    mask = torch.tensor(np.isfinite(as_bias(lists, (4, 8), 4, 20, 96)))
    options = {"dropout_p": 0.3, "seed": 7, "target": target}
    found, expected = (
        torch.func.jvp(lambda *x, own=own: attnc.attention(*x, **own, **options), inputs, inputs)
        for own in ({"key_indices": torch.tensor(lists), "block_size": (4, 8)}, {"mask": mask})
    )
    torch.testing.assert_close(found, expected, rtol=1e-11, atol=1e-11)


@pytest.mark.gpu
@pytest.mark.parametrize("deterministic", [False, True])
def test_a_cuda_graph_holds_both_passes_and_reads_the_lists_at_each_replay(deterministic):
    import torch

    q, k, v = (torch.randn(1, 2, 128, 64, device="cuda").half().requires_grad_() for _ in range(3))
    lists, slopes = torch.zeros(1, 2, 128, 8).int().cuda(), torch.ones(2).cuda().requires_grad_()

    def step():
        out = attnc.attention(
            *(q, k, v),
            key_indices=lists,
            score_mod=lambda score, b, h, i, j: score * slopes[h],
            deterministic=deterministic,
        )
        return torch.autograd.grad(out.float().square().sum(), (q, k, v, slopes))

    with torch.cuda.stream(side := torch.cuda.Stream()):
        step()
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=side):
            replayed = step()
        lists.random_(0, 128)
        graph.replay()
        for got, expected in zip(replayed, step(), strict=True):
            torch.testing.assert_close(got, expected, atol=2e-3, rtol=2e-3)
