"""Attention as people write it, exported with torch-mlir's defaults, beside PyTorch in float64."""

import math
import tracemalloc

import pytest

import attnc

pytest.importorskip("torch_mlir")
torch = pytest.importorskip("torch")

from torch_forms import FORMS, KEPT, export, inputs, lowest, scores, sdpa, triangle  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning")

# These take their masks, or a part of them, from positions alone.
BY_POSITION = ("sdpa_causal", "sdpa_grouped", "masked_fill", "where_lowest", "added_triangle")
BY_POSITION += ("window", "causal_and_padded")
# These give an op of a kind that the corpus or another form runs, so they are not compiled.
NOT_RUN = ("sdpa", "sdpa_causal", "sdpa_grouped", "sdpa_bool", "sdpa_padded", "sdpa_bshd", "plain")
NOT_RUN += ("sdpa_rank2", "one_key_head", "interleaved_heads", "masked_fill", "added_triangle")
NOT_RUN += ("softmax_in_f32", "by_hand", "causal_and_padded", "merged_heads")
VARIANTS = ("static", "dynamic", "bf16")


def check(function, exported, arrays, fused=1):
    graph = str(attnc.lower(exported, until="graph"))
    assert graph.count('"attn.attention"') == fused
    found = attnc.compile(graph)(*arrays)
    expected = function(*(x.double() if x.is_floating_point() else x for x in arrays))
    tolerance = 1e-5
    if arrays[0].dtype == torch.bfloat16:  # At most twice the error of PyTorch in that type.
        tolerance = 2 * float((function(*arrays) - expected).abs().max())
    torch.testing.assert_close(
        found, expected, rtol=0, atol=tolerance, equal_nan=True, check_dtype=False
    )
    return graph


@pytest.mark.parametrize(
    ("name", "variant"), [(name, VARIANTS[i % 3]) for i, name in enumerate(FORMS)]
)
def test_form(name, variant):
    names, function = FORMS[name]
    arrays = inputs(names, torch.bfloat16 if variant == "bf16" else torch.float32)
    exported = export(function, *arrays, dynamic=variant == "dynamic")
    if variant == "dynamic":
        arrays = inputs(names, batch=2, queries=150, keys=170)
    if name in NOT_RUN:
        graph = str(attnc.lower(exported, until="graph"))
        assert graph.count('"attn.attention"') == 1
    else:
        graph = check(function, exported, arrays)
    assert "mask_fn" in graph or name not in BY_POSITION
    if not {"keep", "bias"} & set(names.split()):
        assert "37x45" not in graph
    if variant == "bf16":
        assert "xf32>" not in graph.partition('"attn.attention"')[2].partition(", f32")[0]


def hidden(q, k, keep, value=-math.inf):
    return scores(q, k).masked_fill(~keep, value)


@pytest.mark.parametrize(
    "function",
    [
        lambda q, k, v, keep: hidden(q, k, keep).softmax(-1) @ v,
        lambda q, k, v, keep: hidden(q, k, keep).softmax(-1).masked_fill(~keep, 0) @ v,
        lambda q, k, v, keep: hidden(q, k, keep & triangle(q, k), lowest(q)).softmax(-1) @ v,
    ],
    ids=["nan", "zeros", "mean"],
)
def test_a_row_with_no_visible_key_gives_what_it_did(function):
    arrays = inputs("q k v keep")
    arrays[3][:, :, 5] = False
    check(function, export(function, *arrays), arrays)


def test_kept_op_with_its_mask_and_layout_folded():
    def function(q, k, v, pad):
        keep = triangle(q, k) & pad[:, None, None]
        return sdpa(q, k.repeat_interleave(2, 1), v.repeat_interleave(2, 1), keep).transpose(1, 2)

    arrays = inputs("q k2 k2 pad")
    assert "linalg." not in check(function, export(function, *arrays, **KEPT), arrays)


def with_probabilities(q, k, v):
    weights = scores(q, k).softmax(-1)
    return weights @ v, weights


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (with_probabilities, "probabilities are used elsewhere, by 'func.return'"),
        (lambda q, k, v: scores(q, q).softmax(-2) @ q, "not just the softmax of the scores along"),
    ],
    ids=["returned", "along-queries"],
)
def test_what_is_not_fused_still_runs_and_says_why(function, reason, caplog):
    arrays = inputs("q k v")
    check(function, export(function, *arrays), arrays, fused=0)
    assert reason in caplog.text


def test_nothing_of_the_scores_size_is_allocated():
    names, function = FORMS["sdpa_causal"]
    compiled = attnc.compile(export(function, *inputs(names), dynamic=True))
    arrays = [x.numpy() for x in inputs(names, batch=1, queries=2048, keys=2048)]
    tracemalloc.start()
    result = compiled(*arrays)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.nbytes <= peak < 2048 * 2048


def test_ops_that_torch_mlir_lowers_wrongly():
    layer = torch.nn.Sequential(torch.nn.Linear(64, 8), torch.nn.GELU("tanh"))
    compiled = attnc.compile(export(layer, *inputs("x"), dynamic=True))
    with torch.no_grad():
        (x,) = inputs("x", batch=5, queries=70)
        torch.testing.assert_close(compiled(x), layer(x), rtol=0, atol=2e-6)


def test_stable_sort():
    x = torch.randint(5, (37, 3)).float()
    compiled = attnc.compile(export(lambda x: torch.sort(x, dim=0, stable=True), x))
    torch.testing.assert_close(compiled(x), tuple(torch.sort(x, dim=0, stable=True)))
