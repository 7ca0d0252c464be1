"""A bad length, page or offset raises where the caller waits, and makes only its own rows NaN."""

import numpy as np
import pytest
from caches import assert_packed, assert_sequences, paged
from support import BF16, F32, assert_attention, qkv

import attnc
from attnc.runtime.caller import Caller


@pytest.fixture
def unreported(monkeypatch):
    """Checks that a call raises, and then gives what it does for arrays on a GPU."""

    def call(message, *inputs, **options):
        with pytest.raises(ValueError, match=message):
            attnc.attention(*inputs, **options)
        with monkeypatch.context() as patch:
            patch.setattr(Caller, "report_faults", lambda *_: None)
            return attnc.attention(*inputs, **options)

    return call


def is_nan(array):
    return np.isnan(array.astype(F32))


@pytest.mark.parametrize("lq", [1, 2, 40])
@pytest.mark.parametrize("is_paged", [False, True])
def test_lengths(unreported, target, lq, is_paged):
    query, key, value = qkv(lq, 256, 128, lead=(5, 4), key_lead=(5, 2))
    *cache, table = paged(key, value, [256] * 5, 16) if is_paged else (key, value, None)
    lengths = np.array([100, 256, 257, -1, 2**32 + 5])
    options = {"causal": "bottom_right", "return_lse": True, "target": target}
    out, lse = unreported("kv_lens", query, *cache, kv_lens=lengths, block_table=table, **options)
    assert_sequences(out, lse, query, key, value, lengths[:2], causal="bottom_right")
    assert is_nan(out[2:]).all() and is_nan(lse[2:]).all()


@pytest.mark.parametrize("lq", [1, 2, 150])
@pytest.mark.parametrize("index", [np.int32, np.int64])
def test_pages(unreported, target, lq, index):
    query, key, value = qkv(lq, 1024, 128, lead=(4, 4), key_lead=(4, 2))
    lengths = np.array([1024, 1024, 1024, 1009], index)
    *cache, table = paged(key, value, lengths, 16, index)
    table[1, 0], table[2, 37] = np.iinfo(index).min, len(cache[0])
    table[3, 63] = -1  # Only the last query sees its one key.
    options = {"kv_lens": lengths, "block_table": table, "causal": "bottom_right"}
    out = unreported("block_table", query, *cache, **options, target=target)
    assert_sequences(out, None, query, key, value, [1024], causal="bottom_right")
    assert is_nan(out[1:3]).all() and is_nan(out[3, :, -1]).all()
    own = query[3, :, :-1], key[3, :, :1008], value[3, :, :1008]
    assert_attention(out[3, :, :-1], *own, causal="bottom_right")


@pytest.mark.parametrize("page", [1, 16])
def test_pages_and_offsets_of_a_servers_step(unreported, target, page):
    """With pages of 1, a table is longer than the part that is looked over ahead of the tasks."""
    query, key, value = qkv(40, 2608, 64, lead=(5, 4), key_lead=(5, 2))
    lengths, offsets = np.int32([2608] * 5), np.arange(0, 201, 40, dtype=np.int32)
    *pools, table = paged(key, value, lengths, page)
    inputs = query.swapaxes(1, 2).reshape(200, 4, 64), *(x.swapaxes(1, 2) for x in pools)
    options = {"kv_lens": lengths, "block_table": table, "layout": "THD", "target": target}
    expected = attnc.attention(*inputs, **options, cu_seqlens_q=offsets)
    assert_packed(expected, inputs[0], key, value, offsets, lengths)
    out = unreported("cu_seqlens", *inputs, **options, cu_seqlens_q=offsets * (offsets != 120))
    assert_packed(out, inputs[0], key, value, offsets, lengths[:2])
    assert is_nan(out[80:]).all()
    for sequence, bad_key in enumerate([0, 559, 560, 2607]):
        table[sequence, bad_key // page] = -1
    out = unreported("block_table", *inputs, **options, cu_seqlens_q=offsets)
    assert is_nan(out[:160]).all() and (out[160:] == expected[160:]).all()


KEYS = np.arange(512)
HIDING = {
    "window": lambda lq: {"window": (112 - lq, 0)},
    "mask_mod": lambda lq: {"mask_mod": lambda b, h, q, k: k // 400 == 1},
    "bools": lambda lq: {"mask": KEYS >= 400},
    "floats": lambda lq: {"mask": np.where(KEYS >= 400, 0, -np.inf).astype(F32)},
}


@pytest.mark.parametrize("lq", [1, 40])
@pytest.mark.parametrize("name", HIDING)
def test_pages_that_no_query_sees_may_be_freed(unreported, target, lq, name):
    query, key, value = qkv(lq, 512, 64, lead=(2, 4), key_lead=(2, 2))
    lengths = np.array([512, 512], np.int32)
    *cache, table = paged(key, value, lengths, 16)
    options = {"kv_lens": lengths, "block_table": table, "target": target, **HIDING[name](lq)}
    expected = attnc.attention(query, *cache, **options)
    of_nan = np.flatnonzero(is_nan(cache[0]).all((1, 2, 3)))[0]
    table[0, :25], table[1, :25] = -1, of_nan if name == "window" else 2**31 - 1
    np.testing.assert_array_equal(attnc.attention(query, *cache, **options), expected)
    table[0, 25] = -1
    out = unreported("block_table", query, *cache, **options)
    assert is_nan(out[0, :, 0]).all() and (out[1] == expected[1]).all()


@pytest.mark.parametrize("side", ["cu_seqlens_q", "cu_seqlens_k"])
@pytest.mark.parametrize(
    ("bad", "good_rows"),
    [
        ([0, 100, 90, 250], 100),
        ([0, 100, 200, 251], 200),
        ([0, 500, 200, 250], 0),
        ([0, 100, -(2**31), 2**31 - 1], 100),
        ([100, 100, 200, 250], 0),
        ([-1, 100, 200, 250], 0),
    ],
)
def test_offsets(unreported, target, side, bad, good_rows):
    inputs = [x.swapaxes(0, 1) for x in qkv(250, 250, lead=(4,))]
    options = dict.fromkeys(["cu_seqlens_q", "cu_seqlens_k"], np.int32([0, 100, 200, 250]))
    options |= {"layout": "THD", "target": target}
    expected, buffer = attnc.attention(*inputs, **options), np.full((450, 4, 64), 7, BF16)
    out = unreported("cu_seqlens", *inputs, **options | {side: np.int32(bad)}, out=buffer[100:350])
    assert (out[:good_rows] == expected[:good_rows]).all() and is_nan(out[good_rows:]).all()
    assert (buffer[:100] == 7).all() and (buffer[350:] == 7).all()


@pytest.mark.parametrize("entry", [511, 512, 513, 1500])
def test_one_bad_offset_among_many(unreported, target, entry):
    inputs, offsets = [x.swapaxes(0, 1) for x in qkv(1500, 1500, lead=(1,))], np.arange(1501)
    offsets[entry] = 2**40
    options = {"cu_seqlens_q": offsets, "cu_seqlens_k": offsets, "target": target}
    out = unreported("cu_seqlens", *inputs, layout="THD", **options)
    assert (out[: entry - 1] == inputs[2][: entry - 1]).all() and is_nan(out[entry - 1 :]).all()


def test_a_saved_module_reports_them_too():
    inputs = qkv(1, 64, 16, dtype=F32)
    compiled = attnc.compile(str(attnc.build(*inputs, kv_lens=np.array([1, 1]))))
    with pytest.raises(ValueError, match="kv_lens"):
        compiled(*inputs, np.array([65, 1]))


@pytest.mark.gpu
def test_arrays_on_a_gpu_are_not_waited_for():
    torch = pytest.importorskip("torch")
    leaves = [torch.randn(30, 2, 64, device="cuda", requires_grad=True) for _ in range(3)]
    offsets = torch.tensor([0, 10, 99, 30], device="cuda")
    out = attnc.attention(*leaves, layout="THD", cu_seqlens_q=offsets, cu_seqlens_k=offsets)
    for found in (out, *torch.autograd.grad(out, leaves, torch.ones_like(out))):
        assert found[:10].isfinite().all() and found[10:].isnan().all()
