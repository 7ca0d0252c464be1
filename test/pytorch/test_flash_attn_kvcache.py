"""`flash_attn_with_kvcache`: what it writes, what it attends to, and what bad indices do."""

import math

import pytest

torch = pytest.importorskip("torch")
from flash_reference import assert_close, attention, integers, normal, rotary  # noqa: E402

from attnc.flash_attn import flash_attn_with_kvcache, v3  # noqa: E402

TABLE = [[6, 1, 3], [0, 7, 4]]
on_gpu = pytest.mark.gpu


def step(place, rows=2, slots=45, new=3, dim=16, heads=4, dtype=torch.float32, **indices):
    """The arguments for two sequences, with rotary on 12 of every 16 dims."""
    cache, fresh = (rows, slots, 2, dim), (2, new, 2, dim)
    data = normal(place, (2, new, heads, dim), cache, cache, fresh, fresh, dtype=dtype)
    (angles,) = normal(place, (2 * slots + 16, dim * 3 // 8))
    given = dict(zip(("q", "k_cache", "v_cache", "k", "v"), data, strict=True))
    given |= {"rotary_cos": angles.cos().to(dtype), "rotary_sin": angles.sin().to(dtype)}
    indices = {"cache_seqlens": [42, 15]} | indices
    return given | dict(zip(indices, integers(place, *indices.values()), strict=True))


def expected_of(given, interleaved=True, sequences=(0, 1), **options):
    """Out and lse for each sequence, and the two caches after the step."""
    caches, results = [given[name].clone() for name in ("k_cache", "v_cache")], []
    table = given.get("block_table", given.get("page_table"))

    def entry(name, b, default):
        return int(given[name][b]) if name in given else default

    def own(name, b, offsets):
        return given[name][slice(*given[offsets][b : b + 2]) if offsets in given else b]

    for b in sequences:
        q, start = own("q", b, "cu_seqlens_q"), entry("cache_seqlens", b, None)
        k, v = (own(name, b, "cu_seqlens_k_new") for name in "kv")
        if "rotary_cos" in given:
            tables, first = (given["rotary_cos"], given["rotary_sin"]), start
            first = entry("rotary_seqlens", b, first)
            k = rotary(k, *tables, first + torch.arange(len(k)), interleaved)
            q = rotary(q, *tables, first + torch.arange(len(q)) * bool(options), interleaved)
        row, size = entry("cache_batch_idx", b, b), caches[0].shape[1]
        keys = torch.arange(start + len(k), device=q.device)
        at = (keys * 0 + row, keys) if table is None else (table[row, keys // size], keys % size)
        for cache, fresh in zip(caches, (k, v), strict=True):
            cache[at[0][start:], at[1][start:]] = fresh
        pad = entry("cache_leftpad", b, 0)
        results.append(attention(q, *(cache[at][pad:] for cache in caches), **options))
    return *zip(*results, strict=True), caches


def assert_caches(given, expected):
    assert_close(given["k_cache"], expected[0])
    assert given["v_cache"].equal(expected[1])


def assert_step(given, interleaved=True, causal=False, function=flash_attn_with_kvcache):
    outs, _, caches = expected_of(given, interleaved, **({"causal": True} if causal else {}))
    before = given["cache_seqlens"].clone()
    found = function(**given, causal=causal, rotary_interleaved=interleaved)
    assert_caches(given, caches)
    assert_close(found, torch.stack(outs))
    assert given["cache_seqlens"].equal(before)


@pytest.mark.parametrize(("interleaved", "causal"), [(True, True), (False, False)])
def test_append_with_rotary(place, interleaved, causal):
    assert_step(step(place), interleaved, causal)
    assert_step(step(place, rows=3, new=2, heads=18), interleaved, causal)


def test_append_across_pages(place):
    assert_step(step(place, rows=8, slots=16, block_table=TABLE), causal=True)


def test_rows_of_the_cache_and_left_padding(place):
    assert_step(step(place, rows=5, cache_batch_idx=[4, 1], cache_leftpad=[37, 0]), causal=True)


def test_a_plain_append_of_16_bits_into_views_of_one_tensor(place):
    given = step(place, new=1, dim=40, dtype=torch.bfloat16)
    del given["rotary_cos"], given["rotary_sin"]
    both = torch.stack([given["k_cache"], given["v_cache"]], 2)
    given["k_cache"], given["v_cache"] = both.unbind(2)
    assert_step(given)


@on_gpu
@pytest.mark.parametrize(
    "options",
    [
        {"dim": 128, "new": 1, "heads": 32, "slots": 3000, "cache_seqlens": [2999, 700]},
        {"dim": 128, "new": 1, "rows": 3, "slots": 3000, "cache_batch_idx": [2, 0]},
        {"dim": 64, "new": 200, "rows": 3, "slots": 339, "cache_batch_idx": [2, 0]},
        {"dim": 64, "new": 1, "rows": 8, "slots": 16, "block_table": TABLE},
        {"dim": 64, "cache_leftpad": [37, 0]},
        {"dim": 59},
    ],
    ids=["long", "rows", "prefill", "pages", "leftpad", "unaligned"],
)
def test_in_16_bits_on_a_gpu(options):
    assert_step(step("cuda", dtype=torch.bfloat16, **options), interleaved=False, causal=True)


def test_reading_alone_with_an_int_or_no_length(place):
    given = step(place)
    q, k, v = given["q"], given["k_cache"], given["v_cache"]
    for length in (20, None):
        found = flash_attn_with_kvcache(q, k, v, cache_seqlens=length)
        assert_close(found[1], attention(q[1], k[1, :length], v[1, :length])[0])
    out, lse = flash_attn_with_kvcache(q, k, v, cache_seqlens=0, return_softmax_lse=True)
    assert lse.shape == (2, 4, 3) and (lse == math.inf).all() and not out.any()


def test_a_mixed_batch(place):
    spans = {"cu_seqlens_q": [0, 1, 6], "cu_seqlens_k_new": [0, 2, 6], "rotary_seqlens": [7, 40]}
    pages = {"rows": 8, "slots": 16, "page_table": TABLE, "cache_batch_idx": [1, 0]}
    given = step(place, cache_leftpad=[3, 5], **pages, **spans)
    given |= {name: given[name].flatten(0, 1) for name in "qkv"}
    outs, lses, caches = expected_of(given, causal=True, chunk=8)
    out, lse, *_ = v3.flash_attn_with_kvcache(
        **given, causal=True, attention_chunk=8, return_softmax_lse=True
    )
    assert_caches(given, caches)
    assert_close(out, torch.cat(outs))
    assert_close(lse, torch.cat(lses, 1))


ROWS = {"rows": 5, "cache_batch_idx": [4, 1], "cache_leftpad": [0, 0]}
PAGES = {"rows": 8, "slots": 16, "block_table": TABLE}


@pytest.mark.parametrize(
    ("options", "name", "bad"),
    [
        ({}, "cache_seqlens", 43),
        ({}, "cache_seqlens", -1),
        ({}, "cache_seqlens", 2**31 - 1),
        ({}, "cache_seqlens", 2**32 + 5),
        ({}, "rotary_cos", 44),
        (ROWS, "cache_batch_idx", 5),
        (ROWS, "cache_batch_idx", -1),
        (ROWS, "cache_leftpad", -1),
        (ROWS, "cache_leftpad", 46),
        (PAGES, "cache_seqlens", 46),
        (PAGES, "block_table", 8),
        (PAGES, "block_table", -1),
    ],
)
def test_a_sequence_with_a_bad_index_writes_nothing(place, options, name, bad):
    given = step(place, **options)
    if name == "rotary_cos":
        given |= {x: given[x][:bad] for x in ("rotary_cos", "rotary_sin")}
    else:
        given[name] = given[name].long() if bad >= 2**31 else given[name]
        given[name][0] = bad
    (out,), _, caches = expected_of(given, sequences=[1], causal=True)
    if place == "cuda":
        found = flash_attn_with_kvcache(**given, causal=True)
        assert found[0].isnan().all()
        assert_close(found[1], out)
    else:
        with pytest.raises(ValueError, match="page table" if name == "block_table" else name):
            flash_attn_with_kvcache(**given, causal=True)
    assert_caches(given, caches)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x: {"v": None}, "k cannot be given without v"),
        (lambda x: {"cache_seqlens": None}, "without cache_seqlens"),
        (lambda x: {"k": None, "v": None}, "rotary_cos cannot be given without k"),
        (lambda x: {"k": x["k"].half()}, "k must have the dtype of k_cache"),
        (lambda x: {"v": x["v"][:, :2]}, "k and v disagree on new keys"),
        (lambda x: {"cache_seqlens": x["cache_seqlens"][:1]}, "cache_seqlens must have"),
        (lambda x: {"cache_leftpad": torch.zeros(2)}, "cache_leftpad must be int32 or int64"),
        (lambda x: dict.fromkeys(["rotary_cos", "rotary_sin"], torch.ones(50, 9)), "at most half"),
        (lambda x: {"k_cache": x["k_cache"][:1]}, "too few for a batch of 2"),
        (lambda x: {"v_cache": x["v_cache"][:1].expand(2, -1, -1, -1)}, "cannot be broadcast"),
    ],
)
def test_bad_input_is_named(change, message):
    given = step("cpu")
    with pytest.raises((TypeError, ValueError), match=message):
        flash_attn_with_kvcache(**given | change(given))


def test_it_runs_with_grad_enabled_and_its_backward_pass_raises(place):
    given = step(place)
    given["k"].requires_grad_()
    out = flash_attn_with_kvcache(**given, causal=True)
    with pytest.raises(NotImplementedError, match="no backward pass"):
        out.sum().backward()


def test_one_graph_under_torch_compile(place):
    compiled = torch.compile(flash_attn_with_kvcache, fullgraph=True, backend="aot_eager")
    assert_step(step(place, rows=8, slots=16, block_table=TABLE), causal=True, function=compiled)


@on_gpu
def test_a_cuda_graph_follows_the_lengths():
    given = step("cuda", new=1, dim=64, rows=8, slots=16, dtype=torch.bfloat16, block_table=TABLE)
    flash_attn_with_kvcache(**given, causal=True, rotary_interleaved=False)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        out = flash_attn_with_kvcache(**given, causal=True, rotary_interleaved=False)
    for _ in range(3):
        given["cache_seqlens"] += 1
        outs, _, caches = expected_of(given, interleaved=False, causal=True)
        graph.replay()
        assert_caches(given, caches)
        assert_close(out, torch.stack(outs))
