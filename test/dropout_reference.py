"""Which weights dropout keeps, by the formula in docs/graph-ir.md."""

import numpy as np


def philox(a, b, key, rounds):
    for i in range(rounds):
        wide = a * np.uint64(0xD256D193)
        a, b = (wide >> 32 ^ (key + i * 0x9E3779B9) ^ b) % 2**32, wide % 2**32
    return a, b


def kept_at(seed, probability, *position):
    """The position is the flat batch index, the query and the key, which broadcast."""
    batch, row, key = (np.asarray(x).astype(np.uint64) for x in position)
    x, y = philox(batch, seed >> 32, seed % 2**32, 10)
    a, b = philox((row & ~np.uint64(8)) ^ x, (key & ~np.uint64(8)) ^ y, 0, 7)
    word = np.where(key & 8, b, a)
    bits = np.where(row & 8, word % 2**16, word >> 16)
    return (bits >= min(round(probability * 2**16), 2**16 - 1)) & (probability < 1)


def kept(seed, shape, probability):
    """For all the weights of this shape."""
    position = np.indices((np.prod(shape[:-2]), *shape[-2:]))
    return kept_at(seed, probability, *position).reshape(shape)
