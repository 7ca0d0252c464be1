"""flash-attn's functions but for the one with a cache, and the distribution of its name."""

import itertools
import math
import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT

torch = pytest.importorskip("torch")
from flash_reference import assert_close, attention, integers, normal  # noqa: E402

from attnc import flash_attn  # noqa: E402
from attnc.flash_attn import bert_padding, two_passes, v3, v4  # noqa: E402

CU_Q, CU_K = [0, 20, 20, 55, 60], [0, 30, 37, 62, 62]  # One has no queries, and one no keys.


def batch(place, queries=40, keys=30, **options):
    return normal(place, (2, queries, 4, 16), (2, keys, 2, 16), (2, keys, 2, 16), **options)


def packed(place, **options):
    return normal(place, (60, 4, 16), (62, 2, 16), (62, 2, 16), **options)


def of_batch(q, k, v, **options):
    found = [attention(*own, **options) for own in zip(q, k, v, strict=True)]
    return [torch.stack(x) for x in zip(*found, strict=True)]


def of_packed(q, k, v, used_q=None, used_k=None, cu_q=CU_Q, cu_k=CU_K, **options):
    out = torch.zeros(q.shape, dtype=torch.float64, device=q.device)
    lse = out.new_full((q.shape[1], len(q)), -math.inf)
    for b in range(len(cu_q) - 1):
        rows = slice(cu_q[b], cu_q[b] + used_q[b] if used_q else cu_q[b + 1])
        keys = slice(cu_k[b], cu_k[b] + used_k[b] if used_k else cu_k[b + 1])
        out[rows], lse[:, rows] = attention(q[rows], k[keys], v[keys], **options)
    return out, lse


def assert_gradients(found, expected, inputs):
    assert_close(found, expected)
    (weights,) = normal(found.device, found.shape, dtype=found.dtype)
    grads = (torch.autograd.grad((x * weights).sum(), inputs) for x in (found, expected))
    for ours, theirs in zip(*grads, strict=True):
        assert_close(ours, theirs)


def test_causal_ends_at_the_bottom_right_and_an_empty_row_has_an_lse_of_inf(place):
    inputs = batch(place, grad=True)
    out, lse, weights = flash_attn.flash_attn_func(*inputs, 0.0, None, True, return_attn_probs=True)
    expected, expected_lse = of_batch(*inputs, causal=True)
    assert_gradients(out, expected, inputs)
    assert lse.dtype == torch.float32 and weights.numel() == 0
    assert (lse[..., :10] == math.inf).all() and not out[:, :10].any()
    assert_close(lse[..., 10:], expected_lse[..., 10:])
    assert_close(v3.flash_attn_func(*inputs, None, True, return_attn_probs=True)[1], expected_lse)
    assert_close(v4.flash_attn_func(*inputs, causal=True, window_size=(-1, -1))[1], expected_lse)


def test_window_softcap_alibi_and_scale(place):
    q, k, v = batch(place, keys=50)
    slopes = torch.tensor([0.5, 0.25, 0.125, 0.0625], device=place)
    found = flash_attn.flash_attn_func(q, k, v, 0, 0.3, False, torch.tensor([7, 3]), 2.0, slopes)
    assert_close(found, of_batch(q, k, v, window=(7, 3), softcap=2, slopes=slopes, scale=0.3)[0])


def test_varlen(place):
    inputs, offsets = packed(place, grad=True), integers(place, CU_Q, CU_K)
    out, lse, _ = flash_attn.flash_attn_varlen_func(
        *inputs, *offsets, 35, 30, causal=True, return_attn_probs=True
    )
    expected, expected_lse = of_packed(*inputs, causal=True)
    assert_gradients(out, expected, inputs)
    assert_close(lse, expected_lse.nan_to_num(neginf=math.inf))


def test_stacked_inputs(place):
    (q, k, v), (q3, k3, v3_) = batch(place, keys=40, grad=True), packed(place, grad=True)
    kv, kv3 = torch.stack([k, v], 2), torch.stack([k3, v3_], 1)
    expected = of_batch(q, k, v, causal=True)[0]
    assert_gradients(flash_attn.flash_attn_kvpacked_func(q, kv, causal=True), expected, (q, k, v))
    along_heads = torch.cat([q, k, v], 2)
    assert_close(v3.flash_attn_qkvpacked_func(along_heads, None, True, num_heads_q=4), expected)
    cu_q, cu_k = integers(place, CU_Q, CU_K)
    found = flash_attn.flash_attn_varlen_kvpacked_func(q3, kv3, cu_q, cu_k, 35, 30, causal=True)
    assert_close(found, of_packed(q3, k3, v3_, causal=True)[0])
    (qkv,) = normal(place, (2, 30, 3, 2, 16))
    expected = of_batch(*qkv.unbind(2), causal=True)[0]
    assert_close(flash_attn.flash_attn_qkvpacked_func(qkv, causal=True), expected)
    (cu,) = integers(place, [0, 30, 60])
    found = flash_attn.flash_attn_varlen_qkvpacked_func(qkv.flatten(0, 1), cu, 30, causal=True)
    assert_close(found, expected.flatten(0, 1))


def test_seqused_moves_the_diagonal_and_unused_keys_are_never_read(place):
    used_q, used_k = [15, 0, 35, 2], [30, 3, 11, 0]
    inputs, spans = packed(place, grad=True), integers(place, CU_Q, CU_K, used_q, used_k)
    for x in inputs[1:]:
        x.detach()[48:] = math.nan
    out, lse = v3.flash_attn_varlen_func(
        *inputs, *spans[:2], 35, 30, *spans[2:], causal=True, return_attn_probs=True
    )
    expected, expected_lse = of_packed(*inputs, used_q, used_k, causal=True)
    assert_gradients(out, expected, inputs)
    assert_close(lse, expected_lse)


def test_a_seqused_beyond_its_sequence_is_a_bad_index(place):
    cu_q, cu_k, used = integers(place, CU_Q, CU_K, [30, 7, 26, 0])

    def call():
        inputs = packed(place, grad=True)
        return v3.flash_attn_varlen_func(*inputs, cu_q, cu_k, 35, 30, None, used, causal=True)

    if place == "cuda":
        assert call()[20:].isnan().all() and call()[:20].isfinite().all()
    else:
        with pytest.raises(ValueError, match="never decrease"):
            call()


def test_a_side_with_no_offsets_is_a_batch(place):
    inputs, (used_q, used_k) = batch(place, grad=True), integers(place, [40, 9], [12, 30])
    out, lse = v4.flash_attn_varlen_func(*inputs, seqused_q=used_q, seqused_k=used_k, causal=True)
    flat = (x.flatten(0, 1) for x in inputs)
    expected = of_packed(*flat, [40, 9], [12, 30], [0, 40, 80], [0, 30, 60], causal=True)
    assert_gradients(out, expected[0].unflatten(0, (2, 40)), inputs)
    assert_close(lse, expected[1].unflatten(1, (2, 40)).transpose(0, 1))


def test_varlen_on_pages(place):
    q, k, v = normal(place, (60, 4, 16), (8, 16, 2, 16), (8, 16, 2, 16))
    cu_q, cu_k, table = integers(place, CU_Q, CU_K, [[7, 1], [2, 0], [5, 4], [3, 6]])
    rows, spans = [x[table.long()].flatten(0, 2) for x in (k, v)], (CU_Q, range(0, 129, 32))
    found = flash_attn.flash_attn_varlen_func(q, k, v, cu_q, cu_k, 35, 30, block_table=table)
    assert_close(found, of_packed(q, *rows, None, [30, 7, 25, 0], *spans)[0])
    (used,) = integers(place, [9, 0, 30, 5])
    out, lse = v4.flash_attn_varlen_func(q, k, v, None, cu_q, seqused_q=used, page_table=table)
    assert lse is None
    assert_close(out, of_packed(q, *rows, [9, 0, 30, 5], None, *spans)[0])


def test_attention_chunk(place):
    q, k, v = batch(place, keys=53)
    assert_close(v3.flash_attn_func(q, k, v, attention_chunk=12), of_batch(q, k, v, chunk=12)[0])
    inputs, offsets = packed(place), integers(place, CU_Q, CU_K)
    found = v3.flash_attn_varlen_func(*inputs, *offsets, 35, 30, causal=True, attention_chunk=8)
    assert_close(found, of_packed(*inputs, causal=True, chunk=8)[0])


def test_qv_and_a_sink(place):
    (q, k, v), (qv, sink) = batch(place), normal(place, (2, 40, 4, 16), (4,))
    out, lse = v4.flash_attn_func(q, k, v, qv, learnable_sink=sink, return_lse=True)
    for b in range(2):
        expected, expected_lse = attention(q[b], k[b], v[b], qv=qv[b], sink=sink)
        assert_close(out[b], expected)
        assert_close(lse[b], expected_lse.T)


def test_the_two_passes_serve_a_ring_and_partial_results_combine(place):
    q, k, v = inputs = batch(place, keys=60, grad=True)
    blocks, plain = [(k[:, s], v[:, s]) for s in (slice(30), slice(30, 60))], (0.0, 0.25, False)
    plain += (-1, -1, 0.0, None, False)
    outs, lses, _, _ = zip(
        *(two_passes._flash_attn_forward(q, *block, *plain) for block in blocks), strict=True
    )
    out, lse = v3.flash_attn_combine(torch.stack(outs), torch.stack(lses).transpose(2, 3))
    expected, (dout,) = of_batch(*inputs)[0], normal(place, out.shape)
    assert_close(out, expected)
    grads = [[torch.empty_like(x) for x in (q, *block)] for block in blocks]
    for block, own in zip(blocks, grads, strict=True):
        two_passes._flash_attn_backward(dout, q, *block, out, lse.transpose(1, 2), *own, *plain)
    dq, dk, dv = zip(*grads, strict=True)
    wanted = torch.autograd.grad(expected, inputs, dout.double())
    for ours, theirs in zip((sum(dq), torch.cat(dk, 1), torch.cat(dv, 1)), wanted, strict=True):
        assert_close(ours, theirs)


def test_one_graph_under_torch_compile(place):
    inputs, spans = packed(place, grad=True), integers(place, CU_Q, CU_K, [30, 3, 11, 0])

    @torch.compile(fullgraph=True, backend="aot_eager")
    def both(q, k, v, cu_q, cu_k, used):
        whole = flash_attn.flash_attn_varlen_func(q, k, v, cu_q, cu_k, 35, 30, causal=True)
        return whole + v3.flash_attn_varlen_func(
            q, k, v, cu_q, cu_k, 35, 30, None, used, None, True
        )

    parts = (of_packed(*inputs, None, x, causal=True)[0] for x in (None, [30, 3, 11, 0]))
    assert_gradients(both(*inputs, *spans), sum(parts), inputs)


def test_padding_comes_off_and_goes_back():
    x = torch.arange(24.0).reshape(2, 4, 3).requires_grad_()
    mask, unused = torch.tensor([[[0, 1, 1, 0], [1, 1, 1, 0]], [[0, 0, 0, 1], [0, 0, 0, 0]]])
    tokens, indices, offsets, longest, used = bert_padding.unpad_input(x, mask, unused)
    assert indices.tolist() == [1, 2, 3, 4, 5, 6] and (longest, used.tolist()) == (3, [2, 3])
    assert offsets.tolist() == [0, 3, 6] and offsets.dtype == used.dtype == torch.int32
    padded, kept = bert_padding.pad_input(tokens, indices, 2, 4), (mask + unused)[..., None]
    assert padded.equal(x * kept) and (torch.autograd.grad(padded.sum(), x)[0] == kept).all()
    lengths = torch.tensor([[1, 2, 0, 0], [4, 0, 0, 0]])
    _, indices, offsets, longest = bert_padding.unpad_input_for_concatenated_sequences(x, lengths)
    assert (indices.tolist(), offsets.tolist(), longest) == ([0, 1, 2, 4, 5, 6, 7], [0, 1, 3, 7], 4)


ANY = torch.ones(1)
CUTE = ["score_mod", "score_mod_bwd", "mask_mod", "gather_kv_indices", "block_sparse_tensors"]


@pytest.mark.parametrize(
    ("function", "options"),
    [
        (flash_attn.flash_attn_func, {"return_attn_probs": True, "dropout_p": 0.1}),
        (v3.flash_attn_with_kvcache, {"qv": ANY}),
        *((f, {x: ANY}) for f, x in itertools.product(map(vars(v4).get, v4.__all__), CUTE)),
        (v4.flash_attn_func, {"block_sparse_tensors_bwd": ANY}),
        (v4.flash_attn_func, {"window_size": (-1, 5)}),
    ],
)
def test_what_cannot_be_honoured_is_named(function, options):
    with pytest.raises(NotImplementedError, match=f"honour {next(iter(options))}:"):
        function(*batch("cpu"), **options)


def test_bad_input_is_named():
    q, k, v = batch("cpu")
    for call, message in [
        (lambda: flash_attn.flash_attn_func(q[0], k, v), r"q must be \[batch, length"),
        (lambda: flash_attn.flash_attn_func(q, k, v, window_size=3), "window_size must be"),
        (lambda: flash_attn.flash_attn_qkvpacked_func(q), r"qkv must be \[batch, length, 3"),
        (lambda: v3.flash_attn_qkvpacked_func(q, num_heads_q=1), "num_heads_q must"),
        (lambda: v3.flash_attn_func(q, k, v, attention_chunk=-1), "attention_chunk must"),
        (lambda: v3.flash_attn_func(q, k, v, qv=k), "qv must be like q"),
        (lambda: v4.flash_attn_varlen_func(q, k, v, seqused_q=ANY), "seqused_q must be a tensor"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            call()


FINDS_ATTNC = """
import importlib.metadata as metadata, flash_attn, flash_attn.cute, flash_attn_interface
import attnc.flash_attn as ours
from flash_attn.bert_padding import pad_input, unpad_input
from flash_attn.flash_attn_interface import _wrapped_flash_attn_backward
assert all(getattr(flash_attn, x) is getattr(ours, x) for x in ours.__all__ if "attn" in x)
assert flash_attn_interface.flash_attn_func is ours.v3.flash_attn_func
assert flash_attn.cute.flash_attn_func is ours.v4.flash_attn_func
found = metadata.distribution("flash_attn")
assert (found.name, found.version) == ("flash-attn", flash_attn.__version__ + "+attnc")
assert "flash_attn" in found.read_text("top_level.txt").split()
"""


def test_the_distribution_named_flash_attn_gives_attnc(tmp_path):
    pytest.importorskip("lit", reason="the test extra is not installed, so pip may be offline")
    source, site = shutil.copytree(ROOT / "compat/flash-attn", tmp_path / "own"), tmp_path / "site"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (site, ROOT)))}
    for command in (["-m", "pip", "install", "-q", "--target", site, source], ["-c", FINDS_ATTNC]):
        done = subprocess.run(
            [sys.executable, *command], env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
