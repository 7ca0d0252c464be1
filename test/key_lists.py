"""Random lists of keys, and the masks that mean the same."""

import numpy as np


def lists_of(*shape, blocks, dtype=np.int32):
    """In any order, with gaps and repeats."""
    return np.random.default_rng(4).integers(-1, blocks, shape).astype(dtype)


def as_bias(lists, block_size, heads, lq, lk):
    """The additive mask that means the same: the log of how often each key is listed."""
    blocks = np.arange(lk) // block_size[1]
    counts = (lists[..., None] == blocks).sum(-2).repeat(block_size[0], -2)[..., :lq, :]
    with np.errstate(divide="ignore"):
        return np.log(counts.repeat(heads // counts.shape[-3], -3))
