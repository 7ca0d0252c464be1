"""A GPU merges or sorts lists of keys where a call has many. Here the CPU runs that code too."""

import numpy as np
import pytest
from caches import paged
from derivatives import derivative
from key_lists import as_bias, lists_of
from support import BF16, F16, F32, F64, assert_attention, normal, qkv

import attnc


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def hopper(request):
    """Compiles a module with Hopper's tiles, and checks that it has a kernel."""

    def compiled(module, kernel):
        tiled = str(attnc.lower(module, "sm_90a", "tile"))
        assert f"@{kernel}(" in tiled
        return attnc.compile(tiled, request.param)

    return compiled


@pytest.mark.parametrize(
    ("heads", "list_heads", "lq", "block_size", "count", "dim", "dtype"),
    [
        (16, 1, 1030, (1, 64), 5, 128, BF16),
        (24, 2, 515, (1, 64), 40, 32, F16),  # Five lists to a tile, in three runs.
        (2, 2, 1601, (3, 128), 17, 32, F16),
        (1, 1, 1100, (1, 64), 19, 32, F16),  # The most lists to a tile.
        (32, 1, 1024, (1, 64), 0, 32, F16),
    ],
)
def test_merged_lists(hopper, heads, list_heads, lq, block_size, count, dim, dtype):
    inputs = qkv(lq, 700, dim, lead=(1, heads), key_lead=(1, list_heads), dtype=dtype)
    lists = lists_of(1, list_heads, -(-lq // block_size[0]), count, blocks=-(-700 // block_size[1]))
    lists[..., 8:24, :], lists[..., 30, :] = -1, 2
    options = {"key_indices": lists, "block_size": block_size, "return_lse": True}
    module = attnc.build(*inputs, causal="top_left", **options)
    out, lse = hopper(module, "merge_lists")(*inputs, lists)
    bias = as_bias(lists, block_size, heads, lq, 700)
    assert_attention(out, *inputs, lse=lse, mask=bias, causal="top_left")


OPTIONS = {
    "sinks and the maximum": {"sinks": np.linspace(-2, 9, 16, dtype=F32), "return_max": True},
    "a window and a softcap": {"window": (600, 9), "softcap": 5.0},
    "dropout": {"dropout_p": 0.25, "seed": 3},
    "a dense mask": {"mask": normal(7, 1030, 300, dtype=F32)},
}


@pytest.mark.parametrize("name", OPTIONS)
def test_merged_lists_give_what_each_would_alone(hopper, name):
    inputs = qkv(1030, 300, 64, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    options = OPTIONS[name] | {"key_indices": lists_of(1, 1, 1030, 3, blocks=5)}
    options |= {"block_size": (1, 64), "return_lse": True}
    arrays = [x for x in options.values() if isinstance(x, np.ndarray)]
    found = hopper(attnc.build(*inputs, **options), "merge_lists")(*inputs, *arrays)
    expected = attnc.attention(*(x.astype(F32) for x in inputs), **options, target="cpu")
    for own, exact in zip(found, expected, strict=True):
        np.testing.assert_allclose(own.astype(F32), exact, atol=4e-3, rtol=4e-3)


@pytest.mark.parametrize("dim", [64, 256])
def test_a_neighbours_far_larger_scores_leave_a_row_alone(hopper, dim):
    """They come first in a merged list, and must not set the maximum of a row that lacks them."""
    query, key, value = qkv(1024, 128, dim, lead=(1, 16), key_lead=(1, 1), dtype=BF16)
    query[..., 0], key[..., 64:, 0] = 8, 1000
    lists = (np.arange(1024, dtype=np.int32) % 2).reshape(1, 1, -1, 1)
    module = attnc.build(query, key, value, key_indices=lists, block_size=(1, 64))
    out = hopper(module, "merge_lists")(query, key, value, lists)
    assert_attention(out[:, :, ::2], query[:, :, ::2], key[:, :, :64], value[:, :, :64])


@pytest.mark.parametrize("name", ["a NaN key", "an infinite bias", "an undefined score"])
def test_what_a_row_does_not_list_has_no_score_for_it(hopper, name):
    """Only its neighbours list the second block."""
    query, key, value = inputs = qkv(1024, 128, 64, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    lists = (np.arange(1024, dtype=np.int32) % 2).reshape(1, 1, -1, 1)
    options, arrays = {"key_indices": lists, "block_size": (1, 64)}, [lists]
    if name == "a NaN key":
        key[..., 64:, :] = np.nan
    elif name == "an infinite bias":
        options["mask"] = np.zeros((1024, 128), F32)
        options["mask"][::2, 64:], arrays = np.inf, [options["mask"], lists]
    else:  # It is 0 / 0 at the pairs that are not listed.
        options["score_mod"] = lambda x, b, h, i, j: x * (n := 1.0 * (i % 2 == j // 64)) / n
    out = hopper(attnc.build(*inputs, **options), "merge_lists")(*inputs, *arrays)
    assert_attention(out[:, :, ::2], query[:, :, ::2], key[:, :, :64], value[:, :, :64])


@pytest.mark.parametrize("wild", [np.nan, -np.inf])
@pytest.mark.parametrize(
    ("heads", "block_size", "options"),
    [
        (16, (1, 64), {}),
        (3, (2, 128), {"return_max": True}),
        (1, (1, 64), {"sinks": np.ones(1, F32)}),
    ],
)
def test_a_value_reaches_only_the_rows_that_list_it(hopper, heads, block_size, options, wild):
    inputs = qkv(2051, 600, 32, lead=(2, heads), key_lead=(2, 1), dtype=F16)
    lists = lists_of(2, 1, -(-2051 // block_size[0]), 2, blocks=600 // block_size[1])
    options = options | {"key_indices": lists, "block_size": block_size, "return_lse": True}
    arrays = [x for x in options.values() if isinstance(x, np.ndarray)]
    expected = attnc.attention(*(x.astype(F32) for x in inputs), **options, target="cpu")
    inputs[2][1, 0, 130, 7] = wild
    has_it = (lists[1, 0] == 130 // block_size[1]).any(-1).repeat(block_size[0])[:2051]
    expected[0][1, :, has_it, 7] = wild
    found = hopper(attnc.build(*inputs, **options), "attention_unmerged")(*inputs, *arrays)
    for own, exact in zip(found, expected, strict=True):
        np.testing.assert_allclose(own.astype(F32), exact, atol=4e-3, rtol=4e-3)


@pytest.mark.parametrize(
    "name", [*OPTIONS, "dim 256", "dim 320", "a latent cache", "pages of 8", "scales of a cache"]
)
def test_a_neighbours_nan_value_spares_each_variant(hopper, name):
    dim = {"dim 256": 256, "dim 320": 320, "a latent cache": 576}.get(name, 64)
    query, key, value = qkv(1030, 300, dim, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    lists, options = lists_of(1, 1, 1030, 2, blocks=5), dict(OPTIONS.get(name, {}))
    has_it, spoilt = (lists[0, 0] == 1).any(-1), value
    if name == "a latent cache":
        value, spoilt = key[..., :512], key
    elif name == "scales of a cache":
        key, value = ((x * 8).astype(np.int8) for x in (key, value))
        options = {x: np.full((300, 1), 1 / 8, F32) for x in ("k_scale", "v_scale")}
        spoilt = options["v_scale"]
    elif name == "pages of 8":
        options = {"kv_lens": np.int32([300]), "block_table": np.arange(38, dtype=np.int32)[None]}
        key, value = (np.resize(x, (38, 1, 8, dim)) for x in (key, value))
        spoilt = value.reshape(-1, dim)
    options |= {"key_indices": lists, "block_size": (1, 64), "return_lse": True}
    expected = attnc.attention(query, key, value, **options, target="cpu")[0]
    spoilt[..., 70, 0] = np.nan
    module = attnc.build(query, key, value, **options)
    arrays = [x for x in options.values() if isinstance(x, np.ndarray)]
    out = hopper(module, "attention_unmerged")(query, key, value, *arrays)[0]
    assert np.isnan(out[:, :, has_it]).any()
    np.testing.assert_allclose(out[:, :, ~has_it], expected[:, :, ~has_it], atol=4e-3, rtol=4e-3)


@pytest.mark.parametrize("has_nan", [False, True])
def test_merged_lists_of_packed_queries_on_pages(hopper, has_nan):
    lengths, offsets = [700, 40, 0, 300], np.int32([0, 501, 503, 503, 1090])
    _, key, value = qkv(1, 704, 32, lead=(4, 1), dtype=F16)
    value[3, 0, 70, 5] = np.nan if has_nan else 0
    *pools, table = paged(key, value, lengths, 64)
    inputs = normal(0, 1100, 16, 32, dtype=F16), *(x.swapaxes(1, 2) for x in pools)
    lists = lists_of(1, 1100, 4, blocks=11, dtype=np.int64)
    lists[:, 1090:] = 2**40  # They are after the last sequence.
    arrays = {"cu_seqlens_q": offsets, "kv_lens": np.int32(lengths), "block_table": table}
    module = attnc.build(*inputs, layout="THD", key_indices=lists, block_size=(1, 64), **arrays)
    out = hopper(module, "merge_lists")(*inputs, *arrays.values(), lists)
    has_it = 503 + np.flatnonzero((lists[0, 503:1090] == 1).any(-1) & has_nan)
    assert np.flatnonzero(np.isnan(out).any((1, 2))).tolist() == has_it.tolist()
    out[has_it], lists[:, has_it], value[3, 0, 70, 5] = 0, -1, 0
    for b, n in enumerate(lengths):
        rows = slice(*offsets[b : b + 2])
        found, own = (x[rows].swapaxes(0, 1) for x in (out, inputs[0]))
        bias = as_bias(lists[:, rows], (1, 64), 16, own.shape[1], n)
        assert_attention(found, own, key[b, :, :n], value[b, :, :n], mask=bias)
    assert not out[1090:].any()


def test_merged_lists_serve_other_heads_than_they_were_built_for(hopper):
    def call(heads):
        inputs = qkv(1030, 200, 16, lead=(1, heads), key_lead=(1, 1), dtype=F16)
        return inputs, lists_of(1, 1, 1030, 3, blocks=4)

    inputs, lists = call(16)
    run = hopper(attnc.build(*inputs, key_indices=lists, block_size=(1, 64)), "merge_lists")
    for heads in (3, 80):
        inputs, lists = call(heads)
        bias = as_bias(lists, (1, 64), heads, 1030, 200)
        assert_attention(run(*inputs, lists), *inputs, mask=bias)


@pytest.mark.parametrize("entry", [-2, 4, 2**25 + 1, 2**32 + 1])
def test_a_bad_entry_in_a_merged_list_is_an_error(hopper, entry):
    inputs = qkv(1024, 200, 16, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    lists = lists_of(1, 1, 1024, 3, blocks=4, dtype=np.int64)
    run = hopper(attnc.build(*inputs, key_indices=lists, block_size=(1, 64)), "merge_lists")
    lists[..., 501, 1] = entry
    with pytest.raises(ValueError, match="key_indices has an entry"):
        run(*inputs, lists)


@pytest.mark.gpu
def test_a_bad_entry_spares_the_rows_that_share_its_tile():
    inputs = qkv(1024, 200, 16, lead=(1, 16), key_lead=(1, 1), dtype=F16)
    lists = lists_of(1, 1, 1024, 3, blocks=4)
    lists[..., [501, 503, 700], [1, 0, 2]] = -2, 4, 2**31 - 1
    *inputs, lists = map(pytest.importorskip("cupy").asarray, (*inputs, lists))
    out = attnc.attention(*inputs, key_indices=lists, block_size=(1, 64)).get()
    assert np.flatnonzero(np.isnan(out).any((0, 1, 3))).tolist() == [501, 503, 700]
    assert np.isnan(out[:, :, [501, 503, 700]]).all()


@pytest.mark.parametrize(("count", "dtype"), [(300, np.int32), (7, np.int64)])
def test_gradients_through_sorted_lists(hopper, count, dtype):
    inputs = qkv(1030, 400, 16, lead=(1, 2), key_lead=(1, 1), dtype=F16)
    lists = lists_of(1, 1, 1030, count, blocks=400, dtype=dtype)
    lists[..., :10, : count // 2] = lists[..., 10:20, count // 2 :] = -1
    module, arguments = derivative(inputs, key_indices=lists, runs=True)
    found = hopper(module, "sort_lists")(*arguments)

    torch = pytest.importorskip("torch")
    exact = [torch.tensor(x.astype(F64), requires_grad=True) for x in inputs]
    bias = torch.tensor(as_bias(lists, (1, 1), 2, 1030, 400))
    out = torch.nn.functional.scaled_dot_product_attention(*exact, bias, enable_gqa=True)
    d_out = torch.tensor([*arguments][-1].astype(F64))
    for own, expected in zip(found, torch.autograd.grad(out, exact, d_out), strict=True):
        assert np.linalg.norm(own - expected.numpy()) <= 2e-3 * expected.norm()
