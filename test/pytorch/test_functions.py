"""What functions do through torch means the same eagerly and compiled, or is refused in both."""

import re

import pytest
import torch
from torch.utils.checkpoint import checkpoint

import attnc
from attnc.calls import variants
from attnc.calls.description import from_text
from attnc.frontend.tracing.variants import Recipe

F, assert_close = torch.nn.functional, torch.testing.assert_close
TABLE, POINTS = torch.linspace(-1, 1, 20), torch.linspace(-1, 2, 60).sin().view(20, 3)
COUNT, EMBEDDING = torch.zeros(()), torch.nn.Embedding(20, 2)


def qkv(place="cpu", dtype=torch.float32):
    values = torch.randn(3, 1, 2, 20, 16, generator=torch.Generator().manual_seed(0))
    return [x.to(place, dtype).requires_grad_() for x in values]


def plain(query, key, value, score_mod):
    h, i, j = torch.meshgrid(
        *(torch.arange(n, device=query.device) for n in (2, 20, 20)), indexing="ij"
    )
    return score_mod(query @ key.mT / 4, 0, h.clone(), i.clone(), j.clone()).softmax(-1) @ value


def assert_as_in_torch(attend, score_mod, inputs, learned=()):
    results = attend(*inputs), plain(*inputs, score_mod)
    gradients = (
        torch.autograd.grad(x.square().sum(), [*inputs, *learned], materialize_grads=True)
        for x in results
    )
    assert_close(*results, atol=2e-5, rtol=0)
    assert_close(*gradients, atol=2e-4, rtol=1e-4)


def compiled(function, **options):
    torch._dynamo.reset()
    return torch.compile(function, **{"fullgraph": True, "backend": "aot_eager", **options})


def activations(s, b, h, i, j):
    smooth = F.silu(s) + F.gelu(s) + F.softplus(s) + F.leaky_relu(s) + torch.erf(s)
    return (smooth + s.detach() + torch.tan((i - j).to(s.dtype) / 64)).masked_fill(
        j > i, -torch.inf
    )


def gated(s, b, h, i, j):
    with torch.no_grad():
        gate = torch.sigmoid(s)
        gate *= 2
        same = s.float()
    with torch.inference_mode():
        shift = abs(s)
    return same * gate + shift


def in_place(s, b, h, i, j):
    keep, alias = i >= j, s
    keep.logical_and_(i - j < 5)
    size = abs(i)
    alias *= 2
    size.add_(j % 2)
    i += 1
    F.relu(s, inplace=True)
    return (s + size + i * j / 99).masked_fill_(~keep, torch.finfo(s.dtype).min)


def rows(s, b, h, i, j):
    points = POINTS.to(s.device)
    (x, _, _), (_, y, _) = points[i].unbind(-1), points[j].unbind(-1) if j.ndim else points[j]
    distance = torch.linalg.norm(points[i] - points[j], dim=-1)
    steps = torch.arange(points[j].shape[-1], device=j.device)
    return s * x + y - distance + (points[j][..., :2] * steps[1:]).sum(-1) + abs(points[j]).amax(-1)


FUNCTIONS = [activations, gated, in_place, rows]


@pytest.mark.parametrize("score_mod", FUNCTIONS)
def test_values_and_gradients(place, score_mod):
    assert_as_in_torch(lambda *x: attnc.attention(*x, score_mod=score_mod), score_mod, qkv(place))


def operators(s, b, h, i, j):
    x = abs(h - i) + (+j) - (3 - i) * (2 / (j + 1)) + 7 // (j + 1) + 7 % (i + 1) + -i // 2 % 3
    x += 2**h + (1 << h) + (i >> 1) + (i ^ j) + (1 | i) + (j & 2) + s**2 + COUNT - s
    x /= 2 + torch.where((i < j) | (i >= 5) & ~(i == j), s.tanh(), COUNT.where(j > 99, s))
    x -= torch.special.expit(s.data) * i.new_ones((), dtype=torch.bool).to(j.device) + (
        TABLE[0] < s
    )
    x = x + torch.nn.ReLU6()(s) * TABLE.type_as(s)[j] + F.sigmoid(s) * F.tanh(s)
    return x.half().type_as(s) + EMBEDDING(abs(i - j))[h] + POINTS[i] @ POINTS[j] + sum(POINTS[j])


@pytest.mark.parametrize("score_mod", [*FUNCTIONS, operators])
def test_compiling_gives_the_same_tape(score_mod):
    def backend(graph, _):
        (call,) = (x for x in graph.graph.nodes if "attnc" in str(x.target))
        found.append(from_text(call.args[1]).spec.variant)
        return lambda *_: [torch.zeros(())] * len(graph.graph.output_node().args[0])

    found, inputs = [], qkv()
    compiled(lambda *x: attnc.attention(*x, score_mod=score_mod), backend=backend)(*inputs)
    expected = variants.trace(Recipe(score_mod=score_mod), inputs[0])[0]
    assert len(found) == 1 and spelled(found[0].score) == spelled(expected.score)


def spelled(tape):
    """The result as one formula, whatever the order of the steps or of operands that commute."""
    keys = []
    for name, kind, operands, detail in tape:
        own = [keys[i] for i in operands]
        name, own = ("lt", own[::-1]) if name == "gt" else (name, own)
        own = sorted(own) if name in ("add", "mul", "and", "or", "xor") else own
        keys.append(hash((name, kind, *own, None if name == "load" else detail)))
    return keys[-1]


def test_gradients_at_corners_are_torchs(place):
    """Parameters that start at zero sit on them."""
    corners = [
        *(torch.relu, torch.abs, F.leaky_relu, F.elu, F.selu, F.logsigmoid, torch.sigmoid, F.relu6),
        lambda x: x.clamp(min=0),
        lambda x: x.clamp(-1, 0),
        lambda x: torch.clamp(x - 1, x, 2 * x),
        lambda x: torch.maximum(x, 3 * x),
        lambda x: (
            F.hardtanh(x + 1) + F.hardswish(x + 3) + F.hardswish(x - 3) + F.hardsigmoid(x + 3)
        ),
        lambda x: x ** (x + 2) + (x + 1) ** x + x**0 + torch.logaddexp(x, 3 * x),
    ]
    zeros = torch.zeros(len(corners), 2, device=place, requires_grad=True)
    points = torch.zeros(20, 3, device=place, requires_grad=True)

    def score_mod(s, b, h, i, j):
        slope = sum(corner(zeros[n, h]) for n, corner in enumerate(corners)) / 50
        return s - slope * abs(i - j) + (points[i] - points[j]).norm(dim=-1) + points[j].amax(-1)

    def attend(*inputs):
        return attnc.attention(*inputs, score_mod=score_mod)

    assert_as_in_torch(attend, score_mod, qkv(place), [zeros, points])


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float64], ids=str)
def test_dtypes_and_devices_are_real(place, dtype):
    def score_mod(s, b, h, i, j):
        seen.extend([s.dtype, i.dtype, (i / 2).dtype, (s * i).dtype, (i > j).dtype, s.device])
        return s

    seen, (query, *_), wide = [], qkv(place, dtype), torch.promote_types(dtype, torch.float32)
    variants.trace(Recipe(score_mod=score_mod), query)
    assert seen == [wide, torch.int64, torch.float32, wide, torch.bool, query.device]


def test_a_call_under_no_grad_does_not_spoil_a_later_one():
    def score_mod(s, b, h, i, j):
        return s * s.sigmoid()

    def attend(*inputs):
        return attnc.attention(*inputs, score_mod=score_mod)

    with torch.no_grad():
        attend(*qkv())
    assert_as_in_torch(attend, score_mod, qkv())


class Reverse(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x

    @staticmethod
    def backward(ctx, gradient):
        return -gradient


def stores(s, b, h, i, j):
    TABLE[j] = s  # Refused.


def stores_a_number(s, b, h, i, j):
    TABLE[0] = 1  # Refused.


def counts(s, b, h, i, j, count=COUNT):
    count += 1  # Refused.


def counts_scores(s, b, h, i, j, count=COUNT):
    count += s  # Refused.


def changes_a_row(s, b, h, i, j):
    POINTS[i].mul_(2)  # Refused.


def changes_a_view(s, b, h, i, j):
    s.detach().mul_(2)
    return s + 1  # Refused.


def changes_without_gradient(s, b, h, i, j):
    with torch.no_grad():
        s.clamp_(-1, 1)  # Refused.


def gives_out(s, b, h, i, j):
    torch.tanh(s, out=s)  # Refused.


def autocasts(s, b, h, i, j):
    with torch.autocast("cpu"):
        return POINTS[i] @ POINTS[j]  # Refused.


def sums_scores(s, b, h, i, j):
    return s - s.mean()  # Refused.


def is_random(s, b, h, i, j):
    return torch.rand_like(s)  # Refused.


def has_another_keyword(s, b, h, i, j):
    return POINTS[i].sum(dtype=torch.half)  # Refused.


def divides_by_zero(s, b, h, i, j):
    return i // 0  # Refused.


def has_a_negative_power(s, b, h, i, j):
    return 2**-h  # Refused.


def reverses(s, b, h, i, j):
    return Reverse.apply(s)  # Refused.


REFUSED = {
    **dict.fromkeys(
        [stores, stores_a_number, counts, counts_scores, changes_a_row], "cannot write"
    ),
    changes_a_view: "may share its memory",
    changes_without_gradient: "under torch.no_grad",
    gives_out: "`out` is not supported",
    autocasts: "autocast",
    sums_scores: "one score at a time",
    is_random: "'rand_like' is not supported",
    has_another_keyword: "keyword argument 'dtype'",
    divides_by_zero: "divided by zero",
    has_a_negative_power: "no negative power",
}


@pytest.mark.parametrize("mode", ["eager", "compiled", "in one graph"])
@pytest.mark.parametrize("score_mod", REFUSED)
def test_what_is_not_modelled_is_refused_with_its_line(score_mod, mode):
    def attend(*inputs):
        return attnc.attention(*inputs, score_mod=score_mod)

    attend = attend if mode == "eager" else compiled(attend, fullgraph=mode != "compiled")
    line = rf"test_functions.py:\d+: .*{re.escape(REFUSED[score_mod])}.*\n.*# Refused"
    with pytest.raises(TypeError, match=f"score_mod cannot be traced at .*{line}"):
        attend(*qkv())
    assert COUNT == 0 and TABLE[0] == -1


def test_an_autograd_function_is_refused():
    def attend(*inputs):
        return attnc.attention(*inputs, score_mod=reverses)

    for function in (attend, compiled(attend, fullgraph=False)):
        with pytest.raises(
            TypeError, match=r"an autograd.Function is not supported.*\n.*# Refused"
        ):
            function(*qkv())
    with pytest.raises(TypeError, match="is not supported"):
        compiled(attend)(*qkv())


@pytest.mark.parametrize("around", ["checkpoint", "cond", "both"])
def test_functions_inside_a_compiled_checkpoint_or_cond(place, around):
    table = TABLE.to(place, copy=True).requires_grad_()

    def score_mod(s, b, h, i, j):
        return s + table[abs(i - j)]

    def block(*inputs):
        return attnc.attention(*inputs, score_mod=score_mod, mask_mod=lambda b, h, i, j: i >= j)

    def checkpointed(*inputs):
        return checkpoint(block, *inputs, use_reentrant=False)

    def chosen(*inputs):
        inner = block if around == "cond" else checkpointed
        return torch.cond(inputs[0].square().sum() > 0, inner, lambda q, k, v: q + k * v, inputs)

    def masked(s, b, h, i, j):
        return score_mod(s, b, h, i, j).masked_fill(j > i, -torch.inf)

    attend = compiled(checkpointed if around == "checkpoint" else chosen)
    assert_as_in_torch(attend, masked, [x.clone() for x in qkv(place)], [table])


def test_rows_leave_the_lengths_of_a_graph_dynamic():
    def attend(query, points):
        return attnc.attention(
            query, query, query, score_mod=lambda s, b, h, i, j: points[i] @ points[j]
        )

    function = compiled(attend, dynamic=True)
    with torch._dynamo.config.patch(error_on_recompile=True):
        for length in (70, 90):
            query, points = torch.randn(1, 2, length, 16), torch.randn(length, 3)
            assert_close(function(query, points), (points @ points.T).softmax(-1) @ query)
