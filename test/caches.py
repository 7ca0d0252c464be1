"""Key and value caches whose unused parts would show if they were read."""

import numpy as np
from support import F64, assert_attention


def padded(key, value, lengths):
    """With NaN in the unused slots."""
    unused = np.arange(key.shape[2])[:, None] >= np.reshape(lengths, (-1, 1, 1, 1))
    return (np.where(unused, np.nan, x.astype(F64)).astype(x.dtype) for x in (key, value))


def paged(key, value, lengths, page, index=np.int32):
    """Pages in a random order, among unused ones of NaN. Unused entries are wild."""
    batch, heads, capacity, _ = key.shape
    width = capacity // page
    table = np.random.default_rng(0).permutation(batch * width + 3)[3:].reshape(batch, width)
    caches = []
    for x in padded(key, value, lengths):
        cache = np.full((batch * width + 3, heads, page, x.shape[-1]), np.nan, x.dtype)
        cache[table] = x.reshape(batch, heads, width, page, -1).swapaxes(1, 2)
        caches.append(cache)
    used = np.arange(width) * page < np.reshape(lengths, (-1, 1))
    return *caches, np.where(used, table, np.resize([-7, 2**31 - 1], width)).astype(index)


def assert_sequences(out, lse, query, key, value, lengths, **options):
    for i, n in enumerate(lengths):
        own = query[i], key[i, :, :n], value[i, :, :n]
        assert_attention(out[i], *own, lse=None if lse is None else lse[i], **options)


def assert_packed(out, query, key, value, offsets, lengths, **options):
    for i, n in enumerate(lengths):
        found, own = (x[offsets[i] : offsets[i + 1]].swapaxes(0, 1) for x in (out, query))
        assert_attention(found, own, key[i, :, :n], value[i, :, :n], **options)
