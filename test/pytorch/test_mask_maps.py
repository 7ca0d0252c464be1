"""The backward pass reuses what the forward pass found out about a mask function.

The masks here look up each pair, so intervals decide nothing.
"""

import pytest
import torch
from torch.nn.attention.flex_attention import create_block_mask
from torch.utils.checkpoint import checkpoint

import attnc
import attnc.torch
from attnc.calls import tile_choice
from attnc.calls.attention import dispatcher

BLOCK = 384  # A multiple of every side of a tile, at a head dim of 64.


def leaves_of(queries, keys, target, dim=64, heads=(2, 2), batch=1, device="cpu"):
    torch.manual_seed(0)
    dtype = torch.float32 if target == "cpu" else torch.float16
    shapes = [(batch, heads[0], queries, dim), *[(batch, heads[1], keys, dim)] * 2]
    return [torch.randn(x, device=device).to(dtype).requires_grad_() for x in shapes]


def scattered(queries, keys, block, lead=(), holes=0.0):
    """A third of the blocks are visible, and a fifth of those have so many `holes`."""
    height, width = block
    draws = torch.rand(*lead, queries // height + 1, keys // width + 1)
    draws[..., 0, 1] = 0.3
    draws = draws.repeat_interleave(height, -2).repeat_interleave(width, -1)[..., :queries, :keys]
    return (draws < 1 / 3) & ((draws > 1 / 15) | (torch.rand(draws.shape) >= holes))


def gradients(out, leaves):
    weights = torch.linspace(-1, 2, out.shape[-1], device=out.device)
    return torch.autograd.grad((out * weights).sum(), leaves)


def exact_gradients(leaves, visible):
    exact = [x.double() for x in leaves]
    out = torch.nn.functional.scaled_dot_product_attention(*exact, visible, enable_gqa=True)
    return gradients(out, leaves)


def assert_close(found, expected):
    for own, wanted in zip(found, expected, strict=True):
        limit = 2e-5 if own.dtype == torch.float32 else 4e-3
        error, size = (x.abs().max().item() for x in (own.double() - wanted, wanted))
        assert error <= limit * size


def eager(leaves, mask):
    return attnc.attention(*leaves, mask_mod=mask)


def compiled(leaves, mask):
    return torch.compile(eager, fullgraph=True, backend="aot_eager")(leaves, mask)


def with_maxima(leaves, mask):
    out, maxima = attnc.attention(*leaves, mask_mod=mask, return_max=True)
    assert maxima.is_floating_point()
    return out


def deterministic(leaves, mask):
    return attnc.attention(*leaves, mask_mod=mask, deterministic=True)


def in_one_flex_block(leaves, mask):
    length, device = leaves[0].shape[2], leaves[0].device
    blocks = create_block_mask(mask, 1, 2, length, length, device, BLOCK_SIZE=length)
    return attnc.torch.flex_attention(*leaves, block_mask=blocks)


@pytest.mark.parametrize("call", [eager, compiled, with_maxima, deterministic, in_one_flex_block])
def test_the_function_is_not_evaluated_again_in_tiles_that_are_settled(call, place):
    """It changes between the passes, unknown to torch, and the gradients do not show that."""
    leaves = leaves_of(3 * BLOCK, 3 * BLOCK, place, device=place)
    blocks = torch.tensor([[[1, 0, 1], [0, 1, 0], [1, 1, 0]], [[0, 1, 0], [1, 0, 0], [0, 0, 1]]])
    visible = blocks.bool().repeat_interleave(BLOCK, 1).repeat_interleave(BLOCK, 2).to(place)
    expected = exact_gradients(leaves, visible.clone())
    out = call(leaves, lambda b, h, i, j: visible[h, i, j])
    visible.data.logical_not_()
    assert_close(gradients(out, leaves), expected)


@pytest.mark.parametrize(
    ("dim", "queries", "keys", "block"),
    [
        (64, 1100, 2300, (192, 256)),
        (64, 1100, 2300, (300, 333)),
        (96, 1030, 1500, (384, 288)),
        (128, 1000, 2300, (256, 320)),
        (128, 1000, 2300, (64, 64)),
        (256, 700, 1300, (128, 200)),
        (64, 530, 140_000, (256, 640)),  # Each cell has 256 keys.
        (64, 70, 1000, (70, 256)),  # The last block of queries has 6 words.
        (64, 9, 2000, (9, 256)),  # The forward pass decodes.
    ],
)
def test_blocks_that_do_not_fit_the_tiles(dim, queries, keys, block, target):
    leaves = leaves_of(queries, keys, target, dim, heads=(2, 1) if keys < 9999 else (1, 1))
    visible = scattered(queries, keys, block, holes=0.001)
    out = attnc.attention(*leaves, mask_mod=lambda b, h, i, j: visible[i, j], target=target)
    assert_close(gradients(out, leaves), exact_gradients(leaves, visible))


@pytest.mark.parametrize(
    ("forward", "backward", "block"),
    [
        ("m=32 k2=16", None, (96, 240)),
        ("m=192 k2=48", "m=96 k2=80", (96, 240)),
        (None, "m=48 k2=80", (128, 256)),
    ],
)
def test_tiles_that_do_not_fit_the_cells(forward, backward, block, monkeypatch):
    monkeypatch.setattr(tile_choice, "options_for", lambda x, *_: backward if x.wanted else forward)
    monkeypatch.setattr(dispatcher, "_entries", {})
    leaves, visible = leaves_of(1000, 2300, "cpu"), scattered(1000, 2300, block)
    out = attnc.attention(*leaves, mask_mod=lambda b, h, i, j: visible[i, j])
    assert_close(gradients(out, leaves), exact_gradients(leaves, visible))


@pytest.mark.parametrize("wanted", [(0,), (1,), (0, 1, 2)])
def test_with_bounds_and_key_lengths(wanted, target):
    leaves, lengths = leaves_of(1000, 1500, target, batch=2), torch.tensor([1500, 1100])
    table = scattered(1000, 1500, (256, 256), lead=[2], holes=0.001)
    i, j = torch.arange(1000)[:, None] + (lengths - 1000)[:, None, None, None], torch.arange(1500)
    visible = table & (j <= i) & (j >= i - 900)
    leaves = [x.requires_grad_(number in wanted) for number, x in enumerate(leaves)]
    options = {"causal": "bottom_right", "window": (900, None), "kv_lens": lengths}
    out = attnc.attention(
        *leaves, mask_mod=lambda b, h, i, j: table[h, i, j], target=target, **options
    )
    expected = exact_gradients([x.detach().requires_grad_() for x in leaves], visible)
    assert_close(gradients(out, [leaves[x] for x in wanted]), [expected[x] for x in wanted])


def test_packed_sequences_have_their_own_words(target):
    """A short block of queries lacks the words for late keys, where the next sequence's lie."""
    queries, keys = torch.tensor([0, 2, 700, 0, 65, 600]), torch.tensor([0, 4000, 900, 70, 3000, 0])
    starts, key_starts = queries.cumsum(0).int(), keys.cumsum(0).int()
    leaves = leaves_of(starts[-1] + 9, key_starts[-1] + 9, target)
    table = scattered(700, 4000, (256, 256), lead=[5], holes=0.001)
    visible = torch.zeros(starts[-1] + 9, key_starts[-1] + 9, dtype=torch.bool)
    for b in range(5):
        own = slice(*starts[b : b + 2]), slice(*key_starts[b : b + 2])
        visible[own] = table[b, : queries[b + 1], : keys[b + 1]]
    out = attnc.attention(
        *(x[0].transpose(0, 1) for x in leaves),
        layout="THD",
        cu_seqlens_q=starts,
        cu_seqlens_k=key_starts,
        mask_mod=lambda b, h, i, j: table[b, i, j],
        target=target,
    )
    assert_close(gradients(out, leaves), exact_gradients(leaves, visible))


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"causal": True, "window": (9, 0)}, 2),
        ({"mask_mod": lambda b, h, i, j: (abs(i - j) < 9) | (j < 4)}, 2),
        ({"mask_mod": lambda b, h, i, j: (i ^ j) % 3 == 0}, 3),
    ],
)
def test_only_masks_that_may_gain_save_a_map(options, count):
    leaves, saved = leaves_of(100, 100, "cpu"), []
    with torch.autograd.graph.saved_tensors_hooks(saved.append, lambda x: x):
        attnc.attention(*leaves, **options)
    assert len(saved) == len(leaves) + count


def test_a_function_that_proves_to_be_affine(target):
    leaves = leaves_of(200, 200, target)
    out = attnc.attention(*leaves, mask_mod=lambda b, h, i, j: i * 2 >= j, target=target)
    visible = torch.arange(200)[:, None] * 2 >= torch.arange(200)
    assert_close(gradients(out, leaves), exact_gradients(leaves, visible))


def by_torch_func(attend, leaves):
    out, pull_back = torch.func.vjp(attend, *leaves)
    return pull_back(torch.linspace(-1, 2, 64).expand_as(out))


def beside_a_tangent(attend, leaves):
    return gradients(torch.func.jvp(attend, tuple(leaves), tuple(leaves))[0], leaves)


WAYS = {
    "vjp": by_torch_func,
    "vmap": lambda attend, x: by_torch_func(torch.vmap(attend), x),
    "jvp": beside_a_tangent,
    "checkpoint": lambda attend, x: gradients(checkpoint(attend, *x, use_reentrant=False), x),
    "inductor": lambda attend, x: gradients(torch.compile(attend, dynamic=True)(*x), x),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_map_passes_through_torchs_transforms(way):
    leaves, visible = leaves_of(600, 700, "cpu", batch=2), scattered(600, 700, (128, 256))

    def attend(*leaves):
        return attnc.attention(*leaves, mask_mod=lambda b, h, i, j: visible[i, j])

    assert_close(WAYS[way](attend, leaves), exact_gradients(leaves, visible))


@pytest.mark.parametrize(("batch", "queries", "keys"), [(0, 70, 70), (1, 0, 70), (1, 70, 0)])
def test_nothing_to_map(batch, queries, keys, target):
    leaves, visible = leaves_of(queries, keys, target, batch=batch), scattered(70, 70, (8, 8))
    out = attnc.attention(*leaves, mask_mod=lambda b, h, i, j: visible[i, j], target=target)
    for found, leaf in zip(gradients(out, leaves), leaves, strict=True):
        assert torch.equal(found, torch.zeros_like(leaf))


def test_an_export_of_a_training_call_compiles():
    class Layer(torch.nn.Module):
        def forward(self, *leaves):
            return attnc.attention(*leaves, mask_mod=lambda b, h, i, j: (i ^ j) % 3 == 0)

    leaves = leaves_of(100, 100, "cpu")
    program = attnc.compile(torch.export.export(Layer(), tuple(leaves)))
    torch.testing.assert_close(program(*(x.detach() for x in leaves)), Layer()(*leaves))
