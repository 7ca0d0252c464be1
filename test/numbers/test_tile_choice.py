"""A large call on Hopper takes the tiles that fit its shape."""

from types import SimpleNamespace

import numpy as np
import pytest
from support import BF16, assert_attention, qkv

import attnc
from attnc.calls import attention, jit, tile_choice

H100 = jit.Site("sm_90a", SimpleNamespace(multiprocessors=132))


def choice(inputs, causal, deterministic, site):
    arrays = attention.metadata_of(dict(zip(("query", "key", "value"), inputs, strict=True)))
    spec = attention.checked_spec(causal, "BHSD", None, False, deterministic, None)
    return tile_choice.options_for(spec, arrays, {}, site)


@pytest.mark.parametrize(
    ("shape", "causal", "deterministic", "expected"),
    [
        ((256, 12, 197, 64), False, False, "m=128 k2=128"),
        ((256, 12, 192, 64), False, False, None),
        ((2, 12, 197, 64), False, False, None),
        ((256, 12, 197, 64), False, True, None),
        ((16, 16, 1024, 128), False, False, None),
        ((1, 16, 16384, 128), False, False, None),
        ((11, 24, 160, 128), False, False, "m=192 k2=80"),
        ((11, 24, 160, 128), True, False, None),
        ((1, 8, 16384, 256), False, False, None),
    ],
)
def test_the_choice(shape, causal, deterministic, expected):
    array = np.broadcast_to(np.zeros((), BF16), shape)
    assert choice([array] * 3, causal, deterministic, H100) == expected


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("heads", "length", "dim", "causal"),
    [
        (300, 197, 64, False),
        (300, 100, 80, False),
        (132, 381, 128, False),
        (132, 381, 112, "top_left"),
    ],
)
def test_the_second_sizes_are_right(heads, length, dim, causal):
    inputs = qkv(length, length + 19, dim, lead=(1, heads))
    out, lse, _ = attnc.attention(
        *inputs, causal=causal, return_lse=True, return_max=True, target="cuda"
    )
    np.testing.assert_array_equal(out, attnc.attention(*inputs, causal=causal, target="cuda"))
    assert choice(inputs, causal, False, jit.site_for("cuda", None)) is not None
    assert np.isfinite(lse).all()
    assert_attention(out[:, -2:], *(x[:, -2:] for x in inputs), causal=causal)
