"""A function's read outside a captured array is reported, unless nothing visible depends on it."""

import numpy as np
import pytest
import torch
from support import BF16, F32, assert_attention, normal, qkv

import attnc
from attnc.calls import jit

DOCUMENT = np.arange(50) // 10


def same_document(b, h, i, j):
    return DOCUMENT[i] == DOCUMENT[j]


def on(place, *arrays):
    return [torch.asarray(x, device=place) for x in arrays]


@pytest.mark.parametrize(
    "functions",
    [
        {"mask_mod": same_document},
        {"mask_mod": same_document, "causal": True},
        {"score_mod": lambda s, b, h, i, j: s + DOCUMENT[i - j]},
        {"score_mod": lambda s, b, h, i, j: s + DOCUMENT[49 + h]},
        {"score_mod": lambda s, b, h, i, j: s + DOCUMENT[h - 51]},
    ],
)
def test_sizes_show_a_short_array_before_anything_is_compiled(functions):
    before = len(jit._programs)
    with pytest.raises(ValueError, match=r"reads outside an array at b=.*has the shape \(50,\)"):
        attnc.attention(*qkv(64, 64, 8), **functions)
    assert len(jit._programs) == before


def test_a_call_that_outgrows_its_array_is_caught(place):
    (document,) = on(place, DOCUMENT)

    def attend(length):
        inputs = on(place, *qkv(length, length, 8, dtype=F32))
        return attnc.attention(*inputs, mask_mod=lambda b, h, i, j: document[i] == document[j])

    assert all(attend(length).isfinite().all() for length in (40, 49, 50))
    with pytest.raises(ValueError, match="reads outside"):
        attend(51)


def test_reads_that_the_sizes_prove_safe_have_no_check(monkeypatch):
    specs, table = [], normal(0, 3, 99, dtype=F32)
    compile_ = jit.program_for
    monkeypatch.setattr(jit, "program_for", lambda *x: specs.append(x[0]) or compile_(*x))
    for offset in (49, 48):  # The second is a run-time number.
        attnc.attention(
            *qkv(50, 50, 8),
            mask_mod=same_document,
            score_mod=lambda s, b, h, i, j, n=offset: s + table[h, i - j + n] * DOCUMENT[j // 2],
        )
    assert len(specs) == 2
    assert not [x for spec in specs for x in spec.variant.score if x.name == "size"]


@pytest.mark.parametrize("queries", [2, 70])
def test_an_index_from_data_raises_on_the_host(target, queries):
    inputs, table, bucket = qkv(queries, 300), normal(0, 4, dtype=F32), np.arange(300) % 4

    def attend(**options):
        return attnc.attention(
            *inputs, score_mod=lambda s, b, h, i, j: s + table[bucket[j]], target=target, **options
        )

    assert_attention(attend(), *inputs, mask=table[bucket])
    bias, seen = table[bucket], np.arange(300) != 200
    for bad in (4, -5, 2**32, -(2**63)):
        bucket[200] = bad
        with pytest.raises(ValueError, match=r"reads outside captured array \d for a visible key"):
            attend()
        assert_attention(attend(mask=seen), *inputs, mask=np.where(seen, bias, -np.inf))


@pytest.mark.gpu
def test_on_a_gpu_only_the_rows_that_depend_on_it_are_nan():
    inputs = [x.bfloat16() for x in on("cuda", *qkv(300, 300, dtype=F32))]
    table, bucket = on("cuda", normal(0, 4, dtype=F32), np.arange(300) % 4)
    options = {"score_mod": lambda s, b, h, i, j: s + table[bucket[j]], "causal": True}
    good = attnc.attention(*inputs, **options)
    bucket[200] = 4
    found = attnc.attention(*inputs, **options)
    assert found[..., 200:, :].isnan().all()
    assert torch.equal(found[..., :200, :], good[..., :200, :])


def test_nan_in_the_data_is_no_error(target):
    (query, key, value), bucket = qkv(20, 20), np.arange(20) % 4
    query[0, 0, 3] = np.nan
    found = attnc.attention(
        query, key, value, score_mod=lambda s, b, h, i, j: s + DOCUMENT[bucket[j]], target=target
    )
    assert np.argwhere(np.isnan(found.astype(F32)).any(-1)).tolist() == [[0, 0, 3]]


@pytest.mark.parametrize(
    "mask_mod",
    [
        lambda b, h, i, j: np.where(j < 50, DOCUMENT[j] > 1, True),
        lambda b, h, i, j: (j >= 50) | (DOCUMENT[j] > 1),
        lambda b, h, i, j: ~((DOCUMENT[j] <= 1) & (j < 50)),
        lambda b, h, i, j: DOCUMENT[np.minimum(j, 49)] > 1,
        lambda b, h, i, j: DOCUMENT[np.clip(j, 0, 49) - 50] > 1,
    ],
)
def test_a_guarded_read_is_legal(target, mask_mod):
    inputs = qkv(30, 90)
    found = attnc.attention(*inputs, mask_mod=mask_mod, target=target)
    assert_attention(found, *inputs, mask=np.arange(90) >= 20)


def test_keys_that_no_query_sees_need_no_entry(place):
    """Nor do the rows by which a tile outruns the queries, in the gradients either."""
    query, key, value, bias = on(place, *qkv(37, 90, 16, dtype=F32), normal(1, 37, dtype=F32))
    leaves = [x.requires_grad_() for x in (query, key, value, bias)]
    found = attnc.attention(
        query, key, value, causal="top_left", score_mod=lambda s, b, h, i, j: s + bias[j] * bias[i]
    )
    seen = key[..., :37, :], value[..., :37, :]
    expected = attnc.attention(query, *seen, causal=True, mask=bias * bias[:, None])
    torch.testing.assert_close(found, expected)
    gradients = (torch.autograd.grad(x.square().sum(), leaves) for x in (found, expected))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_packed_sequences_need_entries_only_for_the_longest(target):
    inputs = [normal(seed, 120, 2, 64) for seed in range(3)]

    def attend(*offsets):
        both = dict.fromkeys(("cu_seqlens_q", "cu_seqlens_k"), np.int32(offsets))
        return attnc.attention(*inputs, layout="THD", mask_mod=same_document, target=target, **both)

    found, own = attend(0, 50, 70, 120), [x[70:].swapaxes(0, 1) for x in inputs]
    assert_attention(found[70:].swapaxes(0, 1), *own, mask=DOCUMENT[:, None] == DOCUMENT)
    with pytest.raises(ValueError, match="reads outside captured array 0"):
        attend(0, 51, 70, 120)


def test_a_saved_module_checks_its_reads_and_its_slopes():
    slopes, inputs = np.ones(3, F32), qkv(50, 50, 8, dtype=BF16)
    saved = attnc.compile(str(attnc.build(*inputs, alibi_slopes=slopes, mask_mod=same_document)))
    expected = attnc.attention(*inputs, alibi_slopes=slopes, mask_mod=same_document)
    np.testing.assert_allclose(saved(*inputs, slopes, DOCUMENT).astype(F32), expected, atol=0.02)
    with pytest.raises(ValueError, match="reads outside captured array 1"):
        saved(*inputs, slopes, DOCUMENT[:49])
    with pytest.raises(ValueError, match="alibi_slopes must have an entry for each head"):
        saved(*inputs, slopes[:2], DOCUMENT)
