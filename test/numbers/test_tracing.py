"""What Python may stand in a score or mask function, and what happens to what it captures."""

import collections
import dataclasses
import functools
import math

import numpy as np
import pytest
from support import F32, F64, assert_attention, normal, qkv

import attnc
from attnc.calls import jit

INPUTS = qkv(40, 50, 16, dtype=F32)
GRID = np.indices((2, 3, 40, 50))
BIAS, LONG_ROWS = normal(3, 3, 50, dtype=F32), np.ones((3, 65))


def assert_adds(function, bias, target="cpu"):
    found = attnc.attention(*INPUTS, score_mod=lambda s, *at: s + function(*at), target=target)
    assert_attention(found, *INPUTS, mask=np.asarray(bias, F64) + np.zeros(GRID[0].shape))


EXPRESSIONS = {
    "division": lambda b, h, q, k: (
        (q - k) // -7 / 4 + (q - k) % 5 + (q - k) / (h + 9) % 1.5 * 0 + 7 // (b + 2)
    ),
    "powers": lambda b, h, q, k: (
        2.0**-h + ((k - 25) / 20) ** 3 + (q / 9) ** 0.5 + (h + 1.0) ** -2 + (h - 1.5) ** b
    ),
    "bits": lambda b, h, q, k: (
        ((q ^ k) & 3) + (k >> 4) + (1 << h) + (~q & 1) + ((q > k) ^ (b == 1))
    ),
    "numpy": lambda b, h, q, k: (
        np.sign(q - k) + np.maximum(k, 45) - np.minimum(q, 2.5) + np.logical_and(q, k > 3)
    ),
    "reals": lambda b, h, q, k: (
        np.sin(q) * np.cos(k) + np.log1p(k) + np.sqrt(q) + np.tanh(k / 9 - 2) + np.floor(k / -8)
    ),
    "casts": lambda b, h, q, k: (
        (k * 0.3).astype(np.int32) + (k > q).astype(np.float32) + np.abs(b - h)
    ),
    "narrow types": lambda b, h, q, k: (
        (k * 9).astype("i1") / 64 + (k - q).astype("u1") / 64 + ((q > k) + (k > 5)).astype("f4")
    ),
}


@pytest.mark.parametrize("name", EXPRESSIONS)
def test_expressions_mean_what_they_do_in_numpy(target, name):
    assert_adds(EXPRESSIONS[name], EXPRESSIONS[name](*GRID), target)


class Holder:
    def __init__(self):
        self.tables = {"bias": [BIAS]}

    def __call__(self, b, h, q, k):
        return self.tables["bias"][0][h][k]


def helper(h, k, table):
    return table[h, k]


@pytest.mark.parametrize(
    "function",
    [
        lambda b, h, q, k: BIAS[h, k],
        lambda b, h, q, k, table=BIAS: (2 * table.T)[k, h] / 2,
        lambda b, h, q, k, read=functools.partial(helper, table=BIAS): read(h, k),  # noqa: B008
        Holder(),
        Holder().__call__,
    ],
    ids=["global", "default", "partial", "object", "method"],
)
def test_ways_to_reach_an_array(function):
    assert_adds(function, BIAS[:, None])


def test_new_arrays_do_not_recompile_and_new_numbers_are_not_stale():
    def function(b, h, q, k):
        return table[k] * factor

    counts = []
    for size, factor in ((50, 2.0), (70, 2.0), (70, 3.0)):
        table = normal(size, size, dtype=F32)
        assert_adds(function, table[:50] * factor)
        counts.append(len(jit._programs))
    assert counts[0] == counts[1]


class Settings:
    factor = 1.0


SCALES = np.float32([1.0])


@pytest.mark.parametrize(
    "function",
    [
        lambda b, h, q, k: BIAS[h, k] * Settings.factor,
        lambda b, h, q, k: BIAS[h, k] * float(SCALES[0]),
        lambda b, h, q, k: BIAS[h, k] * (3.0 if SCALES == 3 else 1.0),
        lambda b, h, q, k: (BIAS * SCALES)[h, k],
    ],
    ids=["attribute", "element", "comparison", "derived"],
)
def test_numbers_that_are_reached_indirectly_are_not_stale(function):
    for factor in (1.0, 3.0, 1.0):
        Settings.factor = SCALES[0] = factor
        assert_adds(function, BIAS[:, None] * factor)


def test_an_attribute_with_the_name_of_a_global_is_not_stale():
    def holder():
        pass

    for factor in (1.0, 3.0):
        holder.max = factor
        assert_adds(lambda b, h, q, k: BIAS[h, k] * holder.max, BIAS[:, None] * factor)
    for fields, factor in (("max min", 1.0), ("min max", 3.0)):
        pair = collections.namedtuple("Pair", fields)(1.0, 3.0)
        assert_adds(lambda b, h, q, k, p=pair: BIAS[h, k] * p.max, BIAS[:, None] * factor)


def test_arrays_in_slots_and_in_a_defaultdict():
    slotted = dataclasses.make_dataclass("Slotted", ["table"], slots=True, frozen=True)(BIAS)
    assert_adds(lambda b, h, q, k: slotted.table[h, k], BIAS[:, None])
    tables = collections.defaultdict(lambda: 3.0, bias=BIAS)
    assert_adds(lambda b, h, q, k: tables["bias"][h, k] * tables["factor"], BIAS[:, None] * 3)


def test_an_unchanged_function_is_not_traced_again(monkeypatch):
    def function(score, b, h, q, k):
        return score + np.tanh(BIAS[h, k])

    expected = attnc.attention(*INPUTS, score_mod=function)
    monkeypatch.delattr("attnc.frontend.tracing.variants.trace")
    np.testing.assert_array_equal(attnc.attention(*INPUTS, score_mod=function), expected)


def test_build_takes_captured_arrays_as_arguments():
    sinks = np.float32([0, 1, 2])
    options = {"sinks": sinks, "score_mod": lambda s, b, h, q, k: s + BIAS[h, k]}
    compiled = attnc.compile(str(attnc.build(*INPUTS, **options)))
    np.testing.assert_array_equal(
        compiled(*INPUTS, sinks, BIAS), attnc.attention(*INPUTS, **options)
    )


def test_functions_written_for_flex_attention(place):
    torch = pytest.importorskip("torch")
    from torch.nn.attention.flex_attention import and_masks, noop_mask, or_masks

    document, offset = torch.arange(60, device=place) // 17, torch.tensor(4, device=place)

    def neighbourhood(b, h, q_idx, kv_idx):
        return ((q_idx // 8).clamp(1, 3) - kv_idx // 8).abs() <= 1

    def score_mod(score, b, h, q_idx, kv_idx):
        slope = torch.exp2(-((h + 1) * 8.0 / 3))
        bias = torch.where(q_idx > kv_idx, (kv_idx - q_idx) * slope, torch.tensor(0.5))
        return 2 * torch.tanh(score / 2) + bias.to(score.dtype)

    same = and_masks(
        noop_mask, neighbourhood, lambda b, h, q, k: document[q + offset] == document[k]
    )
    mask_mod = or_masks(same, lambda b, h, q, k: torch.abs(q - k) < 2)
    q, k, v = (torch.from_numpy(x).to(place) for x in INPUTS)
    found = attnc.attention(q, k, v, score_mod=score_mod, mask_mod=mask_mod)
    grid = torch.from_numpy(GRID).to(place)
    scores = score_mod(q.double() @ k.double().mT / 4, *grid)
    expected = scores.masked_fill(~mask_mod(*grid), -torch.inf).softmax(-1) @ v.double()
    torch.testing.assert_close(found.double(), expected, atol=1e-5, rtol=0)


def test_jax_arrays_can_be_captured():
    table = pytest.importorskip("jax").device_put(
        BIAS, pytest.importorskip("jax").devices("cpu")[0]
    )
    assert_adds(lambda b, h, q, k: table[h, k], BIAS[:, None])


def branches(score, b, h, q, k):
    if q > k:
        return score
    return 0


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (branches, r"test_tracing.py:\d+: the truth .* where\(condition, a, b\).*\n    if q > k:"),
        (lambda s, b, h, q, k: math.exp(s), "not math's"),
        (lambda s, b, h, q, k: np.arctan(s), "'arctan' is not supported"),
        (lambda s, b, h, q, k: s + BIAS[h, k / 2], "an index must be an integer"),
        (lambda s, b, h, q, k: s + BIAS[h, :], "with no slices"),
        (lambda s, b, h, q, k: s + BIAS, "down to one element"),
        (lambda s, b, h, q, k: s + [1, 2][h], "not a Python number"),
        (lambda s, b, h, q, k: s & q, "need bools or integers"),
        (lambda s, b, h, q, k: np.add(s, 1, out=s), "`out` is not supported"),
        (lambda s, b, h, q, k: np.add(s, 1, where=q > k), "'add' got an unexpected keyword"),
        (lambda s, b, h, q, k: np.add.outer(s, s), "'add.outer' is not supported"),
        (lambda s, b, h, q, k: np.max(s, 0), "one score at a time"),
        (lambda s, b, h, q, k: BIAS.fill(0), "read-only"),
        (lambda s, b, h, q, k: BIAS.__setitem__((h, k), s), "cannot write"),
        (lambda s, b, h, q, k: q.__iadd__(0.5), "float64 does not go into int64"),
        (lambda s, b, h, q, k: s * {0: 2.0}.get(h, 1.0), "not a Python number"),
        (lambda s, b, h, q, k: q.astype("u1") + 300, "300 does not fit in uint8"),
        (lambda s, b, h, q, k: (h + 1) ** -2, "no negative power"),
        (lambda s, b, h, q, k: LONG_ROWS[h].sum(), "one row of up to 64"),
        (lambda s, b, h, q, k: None, "it returned None"),
        (lambda s, q, k: s, "takes 3 positional arguments but 5"),
    ],
)
def test_what_cannot_be_traced(function, message):
    with pytest.raises(TypeError, match=f"score_mod cannot be traced.*{message}"):
        attnc.attention(*INPUTS, score_mod=function)


CU = np.int32([0, 2])
PACKED = {"query": INPUTS[0][0], "key": INPUTS[0][0], "value": INPUTS[0][0], "layout": "THD"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mask_mod": lambda b, h, q, k: q - k}, "mask_mod must return a bool"),
        ({"mask_mod": 3}, "mask_mod must be a function"),
        ({"window": (-1, 0)}, r"window must be \(left, right\)"),
        ({"softcap": 0}, "softcap must be positive"),
        ({"sinks": np.ones(4, F32)}, r"sinks must have the shape \(3,\), got \(4,\)"),
        ({"alibi_slopes": np.ones(3, int)}, "alibi_slopes must be floats"),
        ({"cu_seqlens_q": CU}, "must be given together"),
        ({**PACKED, "cu_seqlens_q": CU, "cu_seqlens_k": CU[:1]}, r"shape \[sequences \+ 1\]"),
        ({**PACKED, "cu_seqlens_q": CU, "cu_seqlens_k": CU * 1.0}, "must be int32 or int64"),
        ({**PACKED, "cu_seqlens_q": CU, "cu_seqlens_k": CU.copy(), "causal": True}, "same array"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        attnc.attention(**dict(zip(("query", "key", "value"), INPUTS, strict=True)) | options)
