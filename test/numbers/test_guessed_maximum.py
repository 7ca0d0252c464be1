"""A GPU's softmax guesses that each row's maximum stays. It must be right however that turns out.

The loop nests are Hopper's, so that the CPU runs the same steps.
"""

import functools

import numpy as np
import pytest
from support import BF16, F16, F32, assert_attention, qkv

import attnc

KEYS = np.arange(900)
JUMPS = np.float32([0, 5, 9, 10, 10.3, 10.5, 11, 12, 30, 87, 89, 200])[:, None]  # 2^15 is e^10.4.
BIASES = np.concatenate(
    [
        JUMPS * (KEYS == 700),
        JUMPS * (KEYS >= 300),
        JUMPS * (KEYS // 128),
        JUMPS * (KEYS == 0),
        *([np.where(first > KEYS, low, 0)] for first in (64, 500, 899) for low in (-np.inf, -1e9)),
    ]
).astype(F32)


@functools.cache
def compiled(target, dim, dtype):
    inputs = qkv(len(BIASES), len(KEYS), dim, dtype=dtype)
    built = attnc.build(*inputs, mask=BIASES, return_lse=True)
    text = str(attnc.lower(built, "sm_80" if target == "sm_80" else "sm_90a", "tile"))
    assert "tile.may_exceed" in text or (target == "sm_80" and dim > 64)
    return inputs, attnc.compile(text, target)


@pytest.mark.parametrize(("dim", "dtype"), [(64, F16), (128, BF16), (512, F16)])
def test_maxima_that_jump_creep_or_come_late(target, dim, dtype):
    inputs, attend = compiled(target, dim, dtype)
    out, lse = attend(*inputs, BIASES)
    assert_attention(out, *inputs, mask=BIASES, lse=lse)


def test_a_rows_bits_do_not_depend_on_its_neighbours_guesses(target):
    inputs, attend = compiled(target, 128, BF16)
    together = attend(*inputs, BIASES)
    for row in range(0, len(BIASES), 3):
        alone = attend(*inputs, np.where(np.arange(len(BIASES))[:, None] == row, BIASES, 0))
        for found, expected in zip(alone, together, strict=True):
            np.testing.assert_array_equal(found[:, :, row], expected[:, :, row])


def test_a_nan_stays_in_its_row(target):
    inputs, attend = compiled(target, 128, BF16)
    biases = BIASES.copy()
    biases[3, 400] = np.nan
    out, expected = attend(*inputs, biases)[0], attend(*inputs, BIASES)[0]
    assert np.isnan(out[:, :, 3].astype(F32)).all()
    np.testing.assert_array_equal(np.delete(out, 3, 2), np.delete(expected, 3, 2))


@pytest.mark.parametrize(
    ("options", "guesses"),
    [
        ({"softcap": 30.0}, True),
        ({"alibi_slopes": np.ones(3, F32)}, False),
        ({"deterministic": True}, False),
        ({"dropout_p": 0.1, "seed": 1}, False),
    ],
)
def test_which_calls_guess(options, guesses):
    tiled = attnc.lower(attnc.build(*qkv(200, 200, 128), **options), "sm_90a", "tile")
    assert ("tile.may_exceed" in str(tiled)) == guesses
