"""Dropout: which weights go is a function of the seed and the position alone."""

import numpy as np
import pytest
from dropout_reference import kept, philox
from support import BF16, F32, F64, assert_attention, qkv, reference

import attnc
from attnc.cli import opt


def test_the_generator_is_philox():
    """Random123's known answer for zeros."""
    zero = np.zeros(1, np.uint64)
    assert [int(x[0]) for x in philox(zero, zero, 0, 10)] == [0xFF1DAE59, 0x6CD10DF2]


def weights_of(query, key, **options):
    """With the identity for values, attention gives its weights."""
    identity = np.broadcast_to(
        np.eye(key.shape[-2], dtype=key.dtype), (*key.shape[:-1], key.shape[-2])
    )
    return attnc.attention(query, key, identity, **options), identity


@pytest.mark.parametrize("dtype", [BF16, F32], ids=str)
@pytest.mark.parametrize(("seed", "key_heads"), [(7, 4), (2**64 - 3, 2)])
def test_every_target_drops_the_same_weights(target, dtype, seed, key_heads):
    query, key, _ = qkv(150, 200, lead=(2, 4), key_lead=(2, key_heads), dtype=dtype)
    found, identity = weights_of(query, key, dropout_p=0.3, seed=seed, target=target)
    keep = kept(seed, found.shape, 0.3)
    assert np.array_equal(found != 0, keep)
    expected = reference(query, key, identity)[0] * keep / 0.7
    np.testing.assert_allclose(found.astype(F64), expected, rtol=1e-2 if dtype == BF16 else 1e-5)


def test_tiling_and_layout_do_not_matter(tmp_path):
    inputs = qkv(70, 90, dtype=F32)
    options = {"dropout_p": 0.5, "seed": 3, "causal": "top_left"}
    expected = attnc.attention(*inputs, **options)
    swapped = attnc.attention(*(x.swapaxes(1, 2) for x in inputs), layout="BSHD", **options)
    np.testing.assert_array_equal(swapped.swapaxes(1, 2), expected)
    (path := tmp_path / "module.mlir").write_text(str(attnc.build(*inputs, **options)))
    assert opt.main([str(path), "--tile-attention=m=48 k2=20 n=24", "-o", str(path)]) == 0
    np.testing.assert_allclose(attnc.compile(path)(*inputs), expected, atol=1e-5)


def test_drops_are_even_and_independent():
    dropped = ~np.stack([kept(seed, (2, 256, 256), 0.25) for seed in range(4)])
    assert abs(dropped.mean() - 0.25) < 0.003
    for axis in range(dropped.ndim):
        assert abs((dropped & np.roll(dropped, 1, axis)).mean() - 0.25**2) < 0.002
    for shift in [(0, 8), (8, 0), (8, 8), (16, 16)]:  # Those of one call, and of its neighbours.
        assert abs((dropped & np.roll(dropped, shift, (2, 3))).mean() - 0.25**2) < 0.002


def test_lse_ignores_dropout_and_certain_dropout_gives_zeros(target):
    inputs = qkv(20, 30)
    out, lse = attnc.attention(*inputs, dropout_p=1, return_lse=True, target=target)
    assert not out.astype(F32).any()
    np.testing.assert_allclose(lse, reference(*inputs)[1], atol=2e-5)
    assert_attention(attnc.attention(*inputs, dropout_p=0, seed=5, target=target), *inputs)


def test_without_a_seed_each_call_differs():
    inputs = qkv(20, 30, dtype=F32)
    first, second = (attnc.scaled_dot_product_attention(*inputs, None, 0.5) for _ in range(2))
    assert not np.array_equal(first, second)


def test_torch_tensors_follow_torchs_seed():
    torch = pytest.importorskip("torch")
    inputs, outputs = [torch.from_numpy(x) for x in qkv(20, 30, dtype=F32)], []
    for seed in (1, 1, 2):
        torch.manual_seed(seed)
        outputs.append(attnc.scaled_dot_product_attention(*inputs, dropout_p=0.5))
    assert [torch.equal(outputs[0], other) for other in outputs[1:]] == [True, False]
