"""`attnc.torch.flex_attention` means what PyTorch's does when that is compiled."""

import inspect

import pytest

torch = pytest.importorskip("torch")

from drop_in_support import assert_close, compiled, exact, qkv, with_gradients  # noqa: E402
from torch.nn.attention import flex_attention as theirs  # noqa: E402
from torch.nn.attention.flex_attention import AuxRequest, BlockMask  # noqa: E402

from attnc.calls import attention, variants  # noqa: E402
from attnc.calls.block_kinds import kinds_of_blocks  # noqa: E402
from attnc.torch import flex_attention  # noqa: E402
from attnc.torch.flex import masks  # noqa: E402

BLOCK, QUERIES, KEYS = (16, 32), 40, 150


def causal(b, h, q_idx, kv_idx):
    return q_idx >= kv_idx


def even(b, h, q_idx, kv_idx):
    return (q_idx + kv_idx) % 2 == 0


def values_of(mask_mod, queries, keys):
    zero = torch.tensor(0)
    found = mask_mod(zero, zero, torch.arange(queries)[:, None], torch.arange(keys))
    return found.expand(queries, keys)


def random_kinds(seed=0, shape=(2, 4, 3, 5)):
    return torch.randint(3, shape, generator=torch.Generator().manual_seed(seed))


def by_hand(kinds, place, mask_mod=even, lengths=(QUERIES, KEYS)):
    """A BlockMask with 1 for partial and 2 for full, and the pairs that it leaves visible."""
    found = []
    for is_listed in (kinds == 1, kinds == 2):
        counts = is_listed.sum(-1)
        indices = is_listed.int().argsort(stable=True).flip(-1)  # The listed ones, last first.
        indices[torch.arange(kinds.shape[-1]) >= counts[..., None]] = -7
        found += [counts.int().to(place), indices.int().to(place)]
    mask = BlockMask.from_kv_blocks(*found, BLOCK, mask_mod, lengths, compute_q_blocks=False)
    pairs = kinds.repeat_interleave(BLOCK[0], -2).repeat_interleave(BLOCK[1], -1)
    pairs = pairs[..., : lengths[0], : lengths[1]]
    return mask, (pairs == 2) | (pairs == 1) & values_of(mask_mod, *lengths)


def with_lse(*inputs, **options):
    out, aux = flex_attention(*inputs, **options, return_aux=AuxRequest(lse=True))
    assert aux.max_scores is None
    return out, aux.lse


def test_the_signature_is_pytorchs():
    ours, wanted = (
        [(x.name, x.kind, x.default) for x in inspect.signature(function).parameters.values()]
        for function in (flex_attention, theirs.flex_attention)
    )
    assert ours == wanted


@pytest.mark.parametrize("wrap", [lambda function: function, compiled], ids=["eager", "compiled"])
def test_lists_made_by_hand_are_obeyed_in_training(place, wrap):
    inputs = qkv(place, QUERIES, KEYS, key_heads=2)
    bias = torch.linspace(-1, 1, KEYS, device=place, requires_grad=True)

    def biased(score, b, h, q_idx, kv_idx):
        return score + bias[kv_idx]

    @wrap
    def attend(query, key, value, mask):
        return with_lse(query, key, value, biased, mask, enable_gqa=True)

    for seed in range(2):
        kinds = random_kinds(seed)
        kinds[..., 2] = 1  # No row is empty.
        mask, visible = by_hand(kinds, place)
        assert_close(
            with_gradients(lambda *x: attend(*x, mask), inputs, [bias]),  # noqa: B023
            with_gradients(lambda *x: exact(*x, visible, bias.add), inputs, [bias]),  # noqa: B023
        )


@torch.no_grad()
@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_lists_that_change_in_place_are_read_again(place, mode):
    inputs = qkv(place, QUERIES, KEYS)
    with mode():
        (mask, visible), (other, later) = (by_hand(random_kinds(x), place) for x in (0, 1))
        assert_close(with_lse(*inputs, block_mask=mask), exact(*inputs, visible))
        for name in ("kv_num_blocks", "kv_indices", "full_kv_num_blocks", "full_kv_indices"):
            getattr(mask, name).data.copy_(getattr(other, name))  # It counts no change.
        assert_close(with_lse(*inputs, block_mask=mask), exact(*inputs, later))


@torch.no_grad()
def test_on_the_cpu_a_causal_mask_runs_the_kernel_of_its_function_alone(monkeypatch):
    inputs = [x.transpose(1, 2).contiguous().transpose(1, 2) for x in qkv("cpu", 70)]
    mask = theirs.create_block_mask(causal, None, None, 70, 70, "cpu", BLOCK)
    expected = exact(*inputs, values_of(causal, 70, 70))
    calls, attend = [], attention.attend
    monkeypatch.setattr(attention, "attend", lambda *call: calls.append(call) or attend(*call))
    found = flex_attention(*inputs, None, mask, None, False, True, {"BLOCK_M": 32})
    assert_close(found, expected)
    assert found[0].stride() == inputs[0].stride()
    alone, _ = variants.trace(variants.recipe(False, mask_mod=causal), inputs[0])
    assert [call[0].variant for call in calls] == [alone]


@torch.no_grad()
def test_a_full_block_overrules_a_causal_function(place):
    inputs = qkv(place, QUERIES, KEYS)
    kinds = torch.tensor([[1, 0, 0, 2, 0], [1, 0, 0, 0, 0], [2, 1, 0, 0, 0]])
    mask, visible = by_hand(kinds, place, causal)
    assert_close(flex_attention(*inputs, block_mask=mask), exact(*inputs, visible)[0])


LINEAR = {
    "causal": causal,
    "window": theirs.and_masks(causal, lambda b, h, i, j: i - j < 33),
    "slope": lambda b, h, i, j: (2 * i + 31 > j) & (j * 3 <= 290),
    "none": theirs.noop_mask,
}


@pytest.mark.parametrize("name", LINEAR)
def test_only_conditions_that_the_blocks_agree_with_become_bounds(name):
    tape = variants.trace(variants.recipe(False, mask_mod=LINEAR[name]), qkv()[0])[0].mask
    grid, alone = masks.Grid(BLOCK, (100, KEYS)), values_of(LINEAR[name], 100, KEYS)
    made = theirs.create_block_mask(LINEAR[name], None, None, 100, KEYS, "cpu", BLOCK)
    listed = [made.kv_num_blocks, made.kv_indices, made.full_kv_num_blocks, made.full_kv_indices]
    kinds = kinds_of_blocks(listed, 1, 1, *made.kv_indices.shape[2:])[..., :-1].contiguous()
    assert masks.agreeing_bounds(tape, grid, kinds.numpy()) is None
    for block in range(kinds.numel()):
        for kind in range(3):
            edited = kinds.clone()
            edited.view(-1)[block] = kind
            visible = by_hand(edited, "cpu", LINEAR[name], (100, KEYS))[1]
            is_alone = masks.agreeing_bounds(tape, grid, edited.numpy()) is None
            assert is_alone == bool((visible == alone).all())


@torch.no_grad()
def test_no_block_mask(place):
    inputs = qkv(place)
    out, aux = flex_attention(*inputs, return_aux=AuxRequest())
    assert aux == (None, None)
    assert_close(out, exact(*inputs)[0])


@torch.no_grad()
@pytest.mark.parametrize(("count", "listed"), [(6, [0]), (-1, [0]), (1, [-1]), (2, [3, 3])])
def test_bad_lists_raise_on_the_host_and_give_nan_on_a_gpu(place, count, listed):
    inputs, (mask, _) = qkv(place, QUERIES, KEYS), by_hand(random_kinds(), place)
    mask.kv_num_blocks[0, 0, 0], mask.full_kv_num_blocks[0, 0, 0] = count, 0
    mask.kv_indices[0, 0, 0] = torch.tensor([*listed, 1, 2, 3, 4][:5])
    for _ in range(2):
        if place == "cuda":
            is_nan = with_lse(*inputs, block_mask=mask)[0].isnan()
            assert is_nan[0, 0, : BLOCK[0]].all()
            assert not is_nan[:, :, BLOCK[0] :].any()
        else:
            with pytest.raises(ValueError, match="block_mask lists a block twice"):
                with_lse(*inputs, block_mask=mask)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_the_maxima_of_the_scores(dtype, place):
    inputs = [x.detach().to(dtype).requires_grad_() for x in qkv(place, QUERIES, KEYS)]
    kinds, offsets = random_kinds(), torch.tensor([0, -3e38, 1e30, 7], device=place)
    kinds[0, 0, 0] = 0
    mask, visible = by_hand(kinds, place)
    request = AuxRequest(max_scores=True)
    _, aux = flex_attention(
        *inputs, lambda s, b, h, i, j: s + offsets[h], mask, 0.25, return_aux=request
    )
    scores = (inputs[0].double() @ inputs[1].double().mT) / 4 + offsets[:, None, None]
    expected = scores.masked_fill(~visible.to(place), -torch.inf).amax(-1)
    assert aux.lse is None and not aux.max_scores.requires_grad
    torch.testing.assert_close(aux.max_scores, expected.float())


def test_what_cannot_be_honoured_is_named():
    inputs, mask = qkv("cpu", QUERIES, KEYS), by_hand(random_kinds(), "cpu")[0]
    few_heads, few_rows = (random_kinds(shape=x) for x in ((2, 2, 3, 5), (2, 4, 2, 5)))
    for options, message in [
        ({"return_aux": AuxRequest(), "return_lse": True}, "return_lse cannot be used"),
        ({"return_aux": True}, "must be an AuxRequest"),
        ({"kernel_options": 3}, "kernel_options must be a dict"),
        ({"block_mask": causal}, "must be a BlockMask"),
        ({"block_mask": by_hand(few_heads, "cpu")[0]}, "4 heads"),
        ({"block_mask": by_hand(few_rows, "cpu", lengths=(32, KEYS))[0]}, "made for 32 queries"),
        ({"block_mask": mask.to("meta")}, "is on meta"),
        ({"block_mask": mask[:, :, 0]}, "sliced BlockMask"),
    ]:
        with pytest.raises((TypeError, ValueError, RuntimeError), match=message):
            flex_attention(*inputs, **options)
    with pytest.raises(ValueError, match=r"query must be \[batch, heads, length, dim\]"):
        flex_attention(*(x[0] for x in inputs))
    with pytest.raises(ValueError, match="enable_gqa"):
        flex_attention(*qkv("cpu", QUERIES, KEYS, key_heads=2), block_mask=mask)


@pytest.mark.gpu
@torch.no_grad()
def test_a_new_block_mask_does_not_wait_for_the_gpu():
    inputs = qkv("cuda", QUERIES, KEYS)
    (first, _), (mask, visible) = (by_hand(random_kinds(x), "cuda") for x in (0, 1))
    with_lse(*inputs, block_mask=first)
    torch.cuda.set_sync_debug_mode("error")
    try:
        found = with_lse(*inputs, block_mask=mask)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert_close(found, exact(*inputs, visible))


@pytest.mark.gpu
@torch.no_grad()
def test_a_cuda_graph_reads_the_lists_at_each_replay():
    inputs = qkv("cuda", QUERIES, KEYS)
    (mask, _), (other, later) = (by_hand(random_kinds(x), "cuda") for x in (0, 1))
    with_lse(*inputs, block_mask=mask)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        found = with_lse(*inputs, block_mask=mask)
    for name in ("kv_num_blocks", "kv_indices", "full_kv_num_blocks", "full_kv_indices"):
        getattr(mask, name).copy_(getattr(other, name))
    graph.replay()
    assert_close(found, exact(*inputs, later))
