"""The intervals that decide a mask's tiles never skip a visible key, or show a hidden one.

The query is zero, so a row's lse counts its visible keys, and its result is their values' mean.
ATTNC_TEST_MASKS=100 runs that many random cases, of 8 masks each.
"""

import os
import re

import numpy as np
import pytest
from support import BF16, F16, F32, normal, qkv

import attnc
from attnc.kernels.attention import candidate_tiles, tile_lists

MASKS, QUERIES, KEYS = 8, 400, 9000
# By what they give: integers and floats, mostly slow to change, and bools.
OPERATIONS = {
    "i": "{i} + {i}; {i} - {i}; {i} - {i}; {i} * {k}; -{i}; abs({i}); {i} // {k}; {i} // -{k}"
    "; {i} % {K}; {i} % -{K}; {i} // ({i} // 700 * 2 + 1); {i} * ({i} // 900); {i} >> 7; {i} << 3"
    "; {i} & 1023; {i} & 1536; ({i} // 512) ^ ({i} // 256); ({i} // 256) | 1; ~{i}; {i} * 2**55"
    "; np.minimum({i}, {i}); np.maximum({i}, {i}); np.where({b}, {i}, {i}); DOC[{i} % 9000]"
    "; ({i} // 8).astype(np.int8).astype(np.int64); {i}.astype(np.uint16).astype(np.int64)"
    "; np.clip(np.nan_to_num({f}), -1e6, 1e6).astype(np.int64)"
    "; BLOCKS[{i} // 128 % 5, {i} // 256 % 7]",
    "f": "{i} / {k}; {i} * 0.37; {f} + {f}; {f} - {f}; {f} * {f} / 999; {f} / {f} * 500; abs({f})"
    "; -{f}; np.floor({f} / 300) * 300; np.sqrt({f}) * 30; np.minimum({f}, {f}); {f} * 1e305"
    "; np.where({b}, {f}, {f}); {f}.astype(np.float32); {f}.astype(np.float16).astype(np.float64)",
    "b": "{i} < {i}; {i} <= {K}; {i} > {i}; {i} >= {K}; {i} // {K} == {i} // {K}; {i} != {i}"
    "; abs({i} - {i}) < {K}; {f} < {f}; {f} >= {K}; {f} != {f}; abs({f} - {f}) <= {K}"
    "; np.isnan({f}); {b} & {b}; {b} | {b}; {b} ^ {b}; ~{b}; np.where({b}, {b}, {b})",
}
LEAVES = {
    "i": "i * 20; i; j; j; j - i; j - 9 * i; DOC[j] * 500; DOC[i * 22] * 500; HUGE[j]; h * 900 + j",
    "f": "TIME[j]; TIME[i * 22]; j * 1.0",
    "b": "FLAG[j]; j < 4; BLOCKS[i // 128, j // 2000] > 2",
    "k": "2; 3; 7; 64; 100",
    "K": "64; 128; 300; 1000; 1024; 4096",
}


def grown(random, sort, depth):
    table = OPERATIONS if depth and sort in OPERATIONS else LEAVES
    first, *others = random.choice(table[sort].split("; ")).split("{")
    parts = (f"({grown(random, x[0], random.integers(max(depth, 1)))}){x[2:]}" for x in others)
    return first + "".join(parts)


def captures(random):
    time = random.uniform(0, 2, KEYS).cumsum()
    time[random.integers(KEYS, size=3)] = np.nan, np.inf, -np.inf
    runs = (random.random(KEYS) < 0.002).cumsum()
    huge = np.where(runs % 3, runs, 2**62 + np.arange(KEYS))
    blocks = random.integers(6, size=(5, 7))
    return {"DOC": runs, "FLAG": runs % 2 == 0, "TIME": time, "HUGE": huge, "BLOCKS": blocks}


def assert_sees(visible, value, out, lse):
    count = visible.sum(-1)
    np.testing.assert_array_equal(np.exp(lse.astype(float)).round(), count)
    mean = visible @ value.astype(float) / np.maximum(count, 1)[..., None]
    np.testing.assert_allclose(out.astype(float), mean, atol=1e-5 if out.dtype == F32 else 1e-2)


def operands(target, queries, keys):
    dtype = F32 if target == "cpu" else BF16
    value = np.random.default_rng(0).uniform(-1, 1, (*keys, 16)).astype(dtype)
    return np.zeros((*queries, 16), dtype), value, value


@pytest.mark.parametrize("seed", range(int(os.environ.get("ATTNC_TEST_MASKS", 4))))
def test_random_masks(seed, target):
    """Each head has a mask of its own. Every fourth case decodes."""
    random = np.random.default_rng(seed)
    texts, scope = [grown(random, "b", 3) for _ in range(MASKS)], {"np": np, **captures(random)}
    whole = " | ".join(f"((h == {head}) & ({text}))" for head, text in enumerate(texts))
    key_heads, queries = (2, 9) if seed % 4 == 3 else (MASKS, QUERIES)
    q, k, v = operands(target, (MASKS, queries), (key_heads, KEYS))
    mask = eval(f"lambda b, h, i, j: {whole}", scope)
    out, lse = attnc.attention(q, k, v, mask_mod=mask, return_lse=True, target=target)
    i, j = np.ogrid[:queries, :KEYS]
    for head, text in enumerate(texts):
        print(text)
        with np.errstate(all="ignore"):
            visible = np.broadcast_to(
                eval(text, scope, {"h": head, "i": i, "j": j}), (queries, KEYS)
            )
        assert_sees(visible, v[head * key_heads // MASKS], out[head], lse[head])


@pytest.mark.parametrize("is_paged", [False, True])
def test_packed_sequences_have_their_own_summaries(is_paged, target):
    queries, keys = np.array([70, 0, 300, 1, 130]), np.array([5000, 64, 4500, 9000, 131])
    document = (np.random.default_rng(0).random((5, KEYS)) < 0.002).cumsum(1)

    def mask(b, h, i, j):
        return (document[b, i * 15] == document[b, j]) | (j < 2)

    starts, key_starts = (np.cumsum([0, *x]).astype(np.int32) for x in (queries, keys))
    q, k, v = operands(target, (starts[-1], 2), (key_starts[-1], 1))
    options = {"key": k, "value": v, "cu_seqlens_k": key_starts}
    if is_paged:
        table = np.minimum(key_starts[:-1, None] + np.arange(KEYS), len(k) - 1).astype(np.int32)
        options = {"key": k[:, None], "value": v[:, None], "block_table": table, "kv_lens": keys}
    out, lse = attnc.attention(
        q,
        layout="THD",
        cu_seqlens_q=starts,
        mask_mod=mask,
        return_lse=True,
        target=target,
        **options,
    )
    for b in range(5):
        own, visible = slice(*starts[b : b + 2]), mask(b, 0, *np.ogrid[: queries[b], : keys[b]])
        assert_sees(visible, v[slice(*key_starts[b : b + 2]), 0], out[own, 1], lse[1, own])


def test_a_list_that_overflows_masks_the_rest(target):
    """So many lists leave each room for 512 tiles."""
    batch, keys = 2048, 90_000

    def mask(b, h, i, j):
        return (j // 1024 + b) % 8 != 0

    q, k, v = operands(target, (batch, 1, 1), (1, 1, keys))
    k, v = (np.broadcast_to(x, (batch, *x.shape[1:])) for x in (k, v))
    out, lse = attnc.attention(q, k, v, mask_mod=mask, return_lse=True, target=target)
    visible = mask(np.arange(batch - 8, batch)[:, None], 0, 0, np.arange(keys))
    assert_sees(visible, v[0, 0], out[-8:, 0, 0], lse[-8:, 0, 0])


DOCUMENT = np.arange(KEYS) // 700
TABLE = np.random.default_rng(0).random((KEYS // 128 + 1,) * 2) < 0.1
PATTERNS = {
    "band": lambda b, h, i, j: abs(i - j) < 200,
    "sinks": lambda b, h, i, j: (i >= j) & ((i - j < 200) | (j < 4)),
    "documents": lambda b, h, i, j: DOCUMENT[i] == DOCUMENT[j],
    "blocks": lambda b, h, i, j: TABLE[i // 128, j // 128],
    "video": lambda b, h, i, j: (abs(i // 2048 - j // 2048) < 2) & (i // 64 % 32 == j // 64 % 32),
}


@pytest.mark.parametrize("name", PATTERNS)
def test_intervals_alone_find_the_tiles_of_common_masks(name, monkeypatch):
    """With no look at positions, no more tiles are visited: NaN values there would show."""

    def undecided(rows, column):
        return candidate_tiles.emit.constant(tile_lists._PARTIAL)

    monkeypatch.setattr(tile_lists, "_class_of", undecided)
    mask, (q, k, v) = PATTERNS[name], operands("cpu", (1, 1, KEYS), (1, 1, KEYS))
    module = attnc.lower(attnc.build(q, k, v, mask_mod=mask), "cpu", "tile")
    rows = slice(4096, 4160)
    is_seen = mask(0, 0, *np.ogrid[rows, :KEYS]).any(0)
    is_in_seen_tile = np.logical_or.reduceat(is_seen, np.arange(0, KEYS, 64)).repeat(64)[:KEYS]
    poisoned = np.where(is_in_seen_tile[:, None], v, np.nan)
    captured = {"documents": [DOCUMENT], "blocks": [TABLE]}.get(name, [])
    out = attnc.compile(module)(q, k, poisoned, *captured)
    assert np.isfinite(out[0, 0, rows]).all() and np.isnan(out).any()


@pytest.mark.parametrize("block", [64, 128, 640])
def test_tiles_fit_the_blocks_that_a_table_picks(block):
    table = np.ones((9, 9), bool)
    module = attnc.build(
        *qkv(500, 500, 96), mask_mod=lambda b, h, i, j: table[i // block, j // block] & (i >= j)
    )
    functions = str(attnc.lower(module, "sm_90a", "tile")).split("func.func private @")
    (text,) = (x for x in functions if x.startswith("attention"))
    (scores,) = set(re.findall(r"math.exp2 .* vector<(\d+x\d\d+)xf32>", text))
    assert [block % int(size) for size in scores.split("x")] == [0, 0]


def test_blocks_of_64_in_both_passes(target):
    torch = pytest.importorskip("torch")
    table = torch.tensor(normal(3, 2, 5, 5, dtype=F32) > 0) | torch.eye(5, dtype=torch.bool)
    leaves = [
        torch.tensor(x, requires_grad=True) for x in qkv(300, 300, 128, lead=(1, 2), dtype=F16)
    ]
    out = attnc.attention(
        *leaves, mask_mod=lambda b, h, i, j: table[h, i // 64, j // 64], target=target
    )
    exact, blocks = [x.double() for x in leaves], torch.arange(300) // 64
    expected = torch.nn.functional.scaled_dot_product_attention(
        *exact, table[:, blocks][:, :, blocks]
    )
    pairs = [(x, *torch.autograd.grad(x.square().sum(), leaves)) for x in (out.double(), expected)]
    for own, wanted in zip(*pairs, strict=True):
        assert (own - wanted).norm() <= 2e-3 * wanted.norm()
