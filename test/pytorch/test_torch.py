"""Calls on torch tensors take part in autograd, torch.func, autocast and the compilers.

The kernels' own numbers are tested in `numbers/`. Tests here share a few kinds of call, because
each kind's backward pass takes seconds to compile.
"""

import functools
import io
import runpy

import numpy as np
import pytest
from support import ROOT

import attnc
from attnc.calls import attention, variants
from attnc.frontend.tracing.variants import Recipe

torch = pytest.importorskip("torch")

from torch._subclasses.fake_tensor import FakeTensorMode  # noqa: E402
from torch.utils import flop_counter  # noqa: E402
from torch.utils._python_dispatch import TorchDispatchMode  # noqa: E402
from torch.utils.checkpoint import checkpoint  # noqa: E402
from torch.utils.flop_counter import FlopCounterMode  # noqa: E402

sdpa = functools.partial(attnc.scaled_dot_product_attention, is_causal=True)
torch_sdpa = functools.partial(torch.nn.functional.scaled_dot_product_attention, is_causal=True)
assert_close = torch.testing.assert_close


def qkv(place="cpu", length=20, dtype=torch.float32, batch=2):
    values = torch.randn(3, batch, 4, length, 16, generator=torch.Generator().manual_seed(length))
    return [x.to(place, dtype).requires_grad_() for x in values]


def with_gradients(function, inputs, parameters=()):
    """The results, then the gradients of a random sum of them."""
    results = function(*inputs)
    results = results if isinstance(results, tuple) else (results,)
    random = torch.Generator().manual_seed(0)
    weights = [torch.randn(x.shape, generator=random).to(x) for x in results]
    return *results, *torch.autograd.grad(results, [*inputs, *parameters], weights)


def compiled(function, **options):
    torch._dynamo.reset()
    return torch.compile(function, **{"fullgraph": True, "backend": "aot_eager", **options})


class Calls(TorchDispatchMode):
    """Keeps the arguments of each of attnc's operators that runs."""

    def __init__(self):
        super().__init__()
        self.seen = {}

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if op.namespace == "attnc":
            self.seen[op] = args
        return op(*args, **(kwargs or {}))


class Learned(torch.nn.Module):
    """Every kind of array that can get a gradient, in float64."""

    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        shapes = {"bias": (1, 6), "sinks": (2,), "slopes": (2,), "table": (2, 5), "heat": ()}
        for name, shape in shapes.items():
            setattr(self, name, torch.nn.Parameter(torch.rand(shape, dtype=torch.float64) + 0.5))
        self.register_buffer("document", torch.tensor([0, 0, 0, 0, 1, 1]))
        self.reach = 2

    def inputs(self):
        shapes = [(1, 2, 6, 4), (1, 1, 6, 4), (1, 1, 6, 4)]
        return [torch.randn(shape).to(self.bias).requires_grad_() for shape in shapes]

    def score_mod(self, score, b, h, q_idx, kv_idx):
        score *= self.heat
        return score + self.table.exp()[h, (q_idx - kv_idx).clamp(-2, 2) + 2].to(score.dtype)

    def mask_mod(self, b, h, q_idx, kv_idx):
        is_apart = self.document[q_idx] != self.document[kv_idx]
        return ~is_apart & (abs(q_idx - kv_idx) <= self.reach)

    def forward(self, query, key, value):
        arrays = {"mask": self.bias, "sinks": self.sinks, "alibi_slopes": self.slopes}
        functions = {"score_mod": self.score_mod, "mask_mod": self.mask_mod}
        return attnc.attention(query, key, value, **arrays, **functions, return_lse=True)


def test_gradients_are_pytorchs(place):
    assert_close(with_gradients(sdpa, qkv(place)), with_gradients(torch_sdpa, qkv(place)))


def test_gradcheck_of_every_kind_of_array(place):
    module = Learned().to(place)
    names = [name for name, _ in module.named_parameters()]

    def function(*arrays):
        parameters = dict(zip(names, arrays[3:], strict=True))
        results = torch.func.functional_call(module, parameters, arrays[:3])
        return torch.cat([x.flatten() for x in results])

    assert torch.autograd.gradcheck(function, [*module.inputs(), *module.parameters()])


def test_a_loss_on_the_lse_alone():
    module = Learned()
    inputs = [*module.inputs(), *module.parameters()]
    out, lse = module(*inputs[:3])
    alone = torch.autograd.grad(lse.sum(), inputs, retain_graph=True)
    assert_close(alone, torch.autograd.grad(lse.sum() + 0 * out.sum(), inputs))
    assert alone[0].abs().sum() > 0


def test_tensors_in_the_same_memory_are_captured_apart():
    """Or else one would get the other's gradient."""
    table = torch.ones(4, requires_grad=True)
    tables = [table.detach(), table]
    recipe = Recipe(score_mod=lambda s, b, h, q, k: s * tables[0][h] + tables[1][h])
    _, captured = variants.trace(recipe, qkv()[0])
    assert [x.requires_grad for x in captured.values()] == [False, True]


def test_arrays_of_other_libraries_beside_tensors_that_require_grad():
    module = Learned()
    inputs, parameters = module.inputs(), list(module.parameters())
    expected = with_gradients(module, inputs, parameters)
    document = module.document.numpy()
    del module.document
    module.document = document
    assert_close(with_gradients(module, inputs, parameters), expected, rtol=0, atol=0)
    with pytest.raises(ValueError, match="key requires grad, but gradients flow only"):
        attnc.attention(inputs[0].detach().numpy(), *inputs[1:])


def test_opcheck(place):
    inputs = qkv(place, dtype=torch.float64)
    with Calls() as calls:
        with_gradients(functools.partial(sdpa, dropout_p=0.3), qkv(place))
        attnc.merge(inputs[:2], [x[..., 0] for x in inputs[1:]])
    assert len(calls.seen) == 3
    for op, (arrays, text) in calls.seen.items():
        is_differentiable = op is not torch.ops.attnc.attention_backward.default
        arrays = [
            x.detach().requires_grad_(is_differentiable and x.is_floating_point()) for x in arrays
        ]
        assert set(torch.library.opcheck(op, (arrays, text)).values()) == {"SUCCESS"}


SHAPES = [
    ([(5, 8), (7, 8), (7, 3)], {}),
    ([(5, 8), (2, 7, 8), (3, 1, 7, 3)], {}),
    ([(1, 1, 5, 8), (2, 4, 7, 8), (4, 7, 3)], {}),
    ([(2, 6, 5, 8), (1, 2, 7, 8), (7, 3)], {}),
    ([(2, 5, 6, 8), (7, 2, 8), (7, 3, 3)], {"layout": "BSHD"}),
    ([(2, 5, 48), (2, 7, 16), (1, 7, 6)], {"layout": "BSH", "num_heads": 6}),
    (
        [(9, 6, 8), (7, 2, 8), (7, 2, 3)],
        {"layout": "THD", "cu_seqlens_q": [3], "cu_seqlens_k": [3]},
    ),
    ([(2, 6, 1, 8), (9, 2, 16, 8), (9, 2, 16, 3)], {"kv_lens": [2], "block_table": [2, 4]}),
    (
        [(5, 6, 8), (9, 16, 2, 8), (9, 16, 2, 3)],
        {"layout": "THD", "cu_seqlens_q": [3], "kv_lens": [2], "block_table": [2, 4]},
    ),
]


@pytest.mark.parametrize(("shapes", "options"), SHAPES)
def test_results_without_data_have_the_kernels_shapes(shapes, options):
    def call(device):
        given = {
            name: torch.zeros(x, dtype=torch.int32, device=device) if isinstance(x, list) else x
            for name, x in options.items()
        }
        arrays = [torch.zeros(shape, dtype=torch.bfloat16, device=device) for shape in shapes]
        return attnc.attention(*arrays, **given, return_lse=True)

    real, (out, lse) = call("cpu"), call("meta")
    assert [out.shape, lse.shape] == [x.shape for x in real]
    assert (out.dtype, lse.dtype) == (torch.bfloat16, torch.float32)


def test_fake_tensors_get_the_usual_errors():
    with FakeTensorMode(), pytest.raises(ValueError, match="must have one head dim, got 8 and 4"):
        attnc.attention(torch.ones(5, 8), torch.ones(5, 4), torch.ones(5, 4))


def test_inductor_with_dynamic_shapes(place):
    function = compiled(lambda *x: sdpa(*x), backend="inductor", dynamic=True)
    with torch._dynamo.config.patch(error_on_recompile=True):
        for inputs in (qkv(place, 20, batch=2), qkv(place, 37, batch=3)):
            assert_close(with_gradients(function, inputs), with_gradients(torch_sdpa, inputs))


def test_compiled_functions_capture_parameters_and_follow_numbers(place):
    module = Learned().to(place)
    function, inputs, parameters = compiled(module), module.inputs(), list(module.parameters())
    assert_close(*(with_gradients(f, inputs, parameters) for f in (function, module)))
    module.reach = 0
    assert_close(function(*inputs), module(*inputs))


def operators(score, b, h, q, k):
    x = abs(h - q) + (+k) - (3 - q) * (2 / (k + 1)) + 7 // (k + 1) + 7 % (q + 1) + -q // 2 % 3
    x += 2**h + (1 << h) + (q >> 1) + (q ^ k) + (q | 1) + (k & 2) + score**2
    x /= 2 + torch.where((q < k) | (q >= 5) & ~(q == k), score.tanh(), score.where(k > 99, 0.5))
    x -= torch.nn.functional.relu(q - k) * q.new_ones((), dtype=torch.bool).to(k.device)
    return (x.clamp(min=-1.0) + torch.div(k, 2, rounding_mode="floor") + (q != k) + (k <= 4)) / 9


def test_every_operator_means_the_same_when_compiled():
    query, key, value = (x.detach() for x in qkv())
    found = compiled(lambda *x: attnc.attention(*x, score_mod=operators))(query, key, value)
    grid = torch.meshgrid(*map(torch.arange, (2, 4, 20, 20)), indexing="ij")
    assert_close(found, operators(query @ key.mT / 4, *grid).softmax(-1) @ value)


def test_functions_that_dynamo_cannot_follow_are_left_to_python():
    inputs = [x.detach() for x in qkv()]

    def with_mask(mask_mod):
        return lambda *x: 2 * attnc.attention(*x, mask_mod=mask_mod)

    numpy = with_mask(lambda b, h, q, k: np.less_equal(k, q))
    assert_close(compiled(numpy, fullgraph=False)(*inputs), 2 * torch_sdpa(*inputs))
    with pytest.raises(Exception, match="must use torch's functions and tensors"):
        compiled(numpy)(*inputs)
    with pytest.raises(TypeError, match="the truth of a traced value is not known"):
        compiled(with_mask(lambda b, h, q, k: q < 3 or k < 3), fullgraph=False)(*inputs)
    with pytest.raises(Exception, match="the function 'atan' is not supported"):
        compiled(with_mask(lambda b, h, q, k: q.atan() > 0))(*inputs)


def test_an_exported_program_is_saved_and_trains():
    module, file = Learned(), io.BytesIO()
    inputs = module.inputs()
    torch.export.save(torch.export.export(module, tuple(inputs)), file)
    loaded = torch.export.load(io.BytesIO(file.getvalue())).module()
    assert_close(*(with_gradients(f, inputs, f.parameters()) for f in (loaded, module)))


def test_autocast(place):
    inputs = qkv(place)
    rounded = [x.detach().bfloat16().requires_grad_() for x in inputs]
    expected = with_gradients(sdpa, rounded)
    for function in (sdpa, functools.partial(attnc.attention, causal=True)):
        found = with_gradients(torch.autocast(place, torch.bfloat16)(function), inputs)
        assert_close(found, (expected[0], *(x.float() for x in expected[1:])), rtol=0, atol=0)


def test_dropout_follows_the_seed_through_checkpoints_and_compiling(place):
    def run(function, seed=1):
        torch.manual_seed(seed)
        inputs = qkv(place)
        out = function(*inputs)
        out.square().sum().backward()
        return [out, *(x.grad for x in inputs)]

    def dropped(*inputs):
        return sdpa(*inputs, dropout_p=0.3)

    expected = run(dropped)
    assert not torch.equal(run(dropped, seed=2)[0], expected[0])
    for reentrant in (True, False):
        found = run(functools.partial(checkpoint, dropped, use_reentrant=reentrant))
        assert_close(found, expected, rtol=0, atol=0)
    recomputed = run(compiled(lambda *x: checkpoint(dropped, *x, use_reentrant=False)))
    if place == "cpu":  # On a GPU, torch gives a compiled checkpoint a generator of its own.
        assert_close(recomputed, expected, rtol=0, atol=0)
    with torch.no_grad():
        assert not torch.equal(dropped(*qkv(place)), dropped(*qkv(place)))
    # The output is linear in the values, if the backward pass drops what the forward did.
    for out, *_, d_value in (expected, recomputed):
        products = d_value * qkv(place)[2], 2 * out.square()
        assert_close(*(x.double().sum() for x in products), rtol=1e-5, atol=0)


@pytest.mark.parametrize("budget", [0, 0.05])
def test_dropout_is_the_same_in_a_backward_pass_that_recomputes_all(place, budget):
    inputs = qkv(place)
    function = compiled(functools.partial(sdpa, dropout_p=0.3))
    with torch._functorch.config.patch(activation_memory_budget=budget):
        out = function(*inputs)
        (d_value,) = torch.autograd.grad(out.square().sum(), inputs[2])
    assert_close((d_value * inputs[2]).sum(), 2 * out.square().sum(), rtol=1e-4, atol=0)


def test_new_numbers_compile_the_graph_only_twice(place):
    def attend(n):
        return attnc.attention(*inputs, causal="top_left", scale=1 / n, dropout_p=n / 20, seed=n)

    inputs, function = qkv(place), compiled(attend)
    for n in range(2, 14):
        with torch._dynamo.config.patch(error_on_recompile=n > 3):
            found = with_gradients(lambda *_, n=n: function(n), inputs)
        assert_close(found, with_gradients(lambda *_, n=n: attend(n), inputs), rtol=0, atol=0)


@pytest.mark.parametrize("mode", [None, pytest.param("reduce-overhead", marks=pytest.mark.gpu)])
def test_a_scale_in_a_tensor_is_read_at_each_run(mode):
    inputs, scale = [x.detach() for x in qkv("cuda" if mode else "cpu")], torch.tensor(0.0)
    options = {"backend": "inductor", "mode": mode} if mode else {}
    function = compiled(lambda *x: sdpa(*x, scale=scale) * 2, **options)
    for value in (0.5, 0.25, 0.125, 1.0, 0.75):
        scale.fill_(value)
        torch.compiler.cudagraph_mark_step_begin()
        assert_close(function(*inputs), torch_sdpa(*inputs, scale=value) * 2)


def test_dynamo_does_not_walk_the_imported_modules():
    """It imports some as it goes, and would then fail because the dict has changed."""
    inputs, number = [x.detach() for x in qkv("cpu")], torch.tensor(0.5)
    options = {"scale": number, "score_mod": lambda score, *_: score * number}
    explained = torch._dynamo.explain(lambda *x: attnc.attention(*x, **options))(*inputs)
    assert explained.graph_count == 1
    assert not [guard.name for guard in explained.out_guards if ".modules" in guard.name]


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 2, 1, 3), (2, 0, 1, 3), (1, 0, 2, 3)])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_the_result_has_torchs_strides(place, order, dtype):
    back = [order.index(axis) for axis in range(4)]
    inputs = [x.permute(order).contiguous().permute(back) for x in qkv(place, dtype=dtype)]
    expected = torch_sdpa(*inputs)
    for function in (sdpa, torch.no_grad()(sdpa), compiled(sdpa)):
        found = function(*inputs)
        assert found.stride() == expected.stride()
        assert_close(found, expected, **({"atol": 0.02, "rtol": 0} if dtype.itemsize == 2 else {}))


def test_flops_are_counted_as_torchs_kernels_count_them():
    inputs = qkv()
    with FlopCounterMode(display=False) as counter:
        out = sdpa(*inputs)
        forward = counter.get_total_flops()
        out.sum().backward()
    shapes = [x.shape for x in inputs]
    assert forward == flop_counter.sdpa_flop_count(*shapes)
    backward = flop_counter.sdpa_backward_flop_count(out.shape, *shapes)
    assert counter.get_total_flops() == forward + backward


def test_tensors_that_were_made_in_inference_mode_serve_in_training():
    query, key, value = qkv()
    with torch.inference_mode():
        mask, frozen = torch.ones(20, 20, dtype=torch.bool).tril().expand(2, 4, -1, -1), key.clone()
    found = with_gradients(lambda q, v: attnc.attention(q, frozen, v, mask=mask), [query, value])
    assert_close(found, with_gradients(lambda q, v: torch_sdpa(q, key, v), [query, value]))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("queries", [1, 40])
def test_a_huge_sink_takes_all_the_weight(place, dtype, queries):
    query, key, value = qkv(place, 40, dtype)
    sinks = torch.tensor([1e9, 1e30, 2.5e38, 3.4e38], device=place, requires_grad=True)
    out, lse = attnc.attention(query[:, :, :queries], key, value, sinks=sinks, return_lse=True)
    assert not out.any()
    assert_close(lse, sinks[:, None].expand_as(lse))
    *others, d_sinks = torch.autograd.grad(out.sum() + lse.sum(), [query, key, value, sinks])
    assert not any(x.any() for x in others)
    assert_close(d_sinks, torch.full_like(sinks, 2 * queries))


def test_a_given_seed_is_a_value_of_the_graph():
    def dropped(seed):
        return attnc.attention(*inputs, causal="top_left", dropout_p=0.3, seed=seed)

    inputs, function = qkv(), compiled(dropped, dynamic=True)
    with torch._dynamo.config.patch(error_on_recompile=True):
        for seed in (5, 6):
            assert torch.equal(function(seed), dropped(seed))
    assert not torch.equal(dropped(5), dropped(6))


@pytest.mark.gpu
def test_a_cuda_graph_of_a_training_step_draws_new_dropout():
    inputs, side = qkv("cuda"), torch.cuda.Stream()

    def step():
        out = sdpa(*inputs, dropout_p=0.3)
        return out.detach(), torch.autograd.grad(out.square().sum(), inputs)[2]

    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        step()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=side):
        out, d_value = step()
    outs = []
    for seed in (1, 2, 1):
        torch.manual_seed(seed)
        graph.replay()
        outs.append(out.clone())
        assert_close((d_value * inputs[2]).sum(), 2 * out.square().sum(), rtol=1e-4, atol=0)
    assert [torch.equal(outs[0], other) for other in outs[1:]] == [False, True]


@pytest.mark.gpu
def test_the_compilers_own_cuda_graphs():
    function = compiled(lambda *x: sdpa(*x), backend="inductor", mode="reduce-overhead")
    for scale in (1, 2, 3, 4):  # The first calls warm up and record.
        inputs = [(x.detach() / scale).requires_grad_() for x in qkv("cuda")]
        torch.compiler.cudagraph_mark_step_begin()
        assert_close(with_gradients(function, inputs), with_gradients(torch_sdpa, inputs))


@pytest.mark.gpu
def test_a_learned_number_on_the_host_beside_gpu_tensors():
    module = Learned().cuda()
    inputs = module.inputs()
    expected = with_gradients(module, inputs, module.parameters())
    module.heat = torch.nn.Parameter(module.heat.detach().cpu())
    assert_close(with_gradients(module, inputs, module.parameters()), expected, check_device=False)


def test_torchs_deterministic_mode_asks_for_deterministic_kernels(monkeypatch):
    monkeypatch.setattr(attention.dispatcher, "try_run", lambda spec, *_: [spec.deterministic])
    inputs = [x.detach() for x in qkv()]
    assert not sdpa(*inputs)
    torch.use_deterministic_algorithms(True)
    try:
        assert sdpa(*inputs)
    finally:
        torch.use_deterministic_algorithms(False)


def test_per_sample_gradients_with_torch_func():
    query, key, value = (x.detach() for x in qkv())
    queries = torch.stack([query, query.flip(2), 2 * query], dim=1)

    def per_sample(attend):
        gradient = torch.func.grad(lambda *x: attend(*x).square().sum(), argnums=(0, 1, 2))
        return torch.vmap(gradient, in_dims=(1, None, None))(queries, key, value)

    with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
        assert_close(per_sample(sdpa), per_sample(torch_sdpa), rtol=1e-4, atol=1e-4)
    with pytest.raises(Exception, match="cannot differentiate attnc inside one graph"):
        compiled(torch.func.grad(lambda x: sdpa(x, key, value).sum()))(query)
    with pytest.raises(TypeError, match=r"for batched gradients, use torch\.func"):
        torch.autograd.grad(sdpa(*(inputs := qkv())), inputs, query[None], is_grads_batched=True)


def test_no_gradient_is_silently_dropped():
    query, key, value = inputs = qkv()
    first = torch.autograd.grad(sdpa(*inputs).sum(), inputs, create_graph=True)
    with pytest.raises(NotImplementedError, match="no second derivative"):
        (first[0].square().sum() + query.sum()).backward()
    with pytest.raises(ValueError, match="out cannot be used with a tensor that requires grad"):
        attnc.attention(*inputs, causal=True, out=torch.empty_like(query))
    with pytest.raises(TypeError, match="to learn one, capture it in a score_mod"):
        sdpa(*inputs, scale=torch.ones((), requires_grad=True))
    out = sdpa(query, copy := key.clone(), value)
    copy.zero_()
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        out.sum().backward()


@pytest.mark.parametrize("layout", ["BHSD", "BSH"])
def test_gradcheck_of_merge(layout, place):
    torch.manual_seed(0)
    outs = torch.randn((2, 1, 2, 3, 16) if layout == "BHSD" else (2, 1, 3, 32)).double().to(place)
    lses = torch.randn(2, 1, 2, 3).double().to(place)
    merge = functools.partial(attnc.merge, layout=layout)
    inputs = outs.requires_grad_(), lses.requires_grad_()
    assert torch.autograd.gradcheck(merge, inputs, fast_mode=True)
    assert torch.autograd.gradgradcheck(merge, inputs, fast_mode=True)


def test_empty_parts_of_a_merge_get_no_gradient():
    outs, lses = torch.randn(2, 1, 2, 3, 16).double(), torch.randn(2, 1, 2, 3).double()
    outs[1], lses[1], lses[0, ..., 0] = torch.nan, -torch.inf, -torch.inf
    out, _ = attnc.merge(outs.requires_grad_(), lses.requires_grad_())
    out.sum().backward()
    assert torch.equal(outs.grad, lses.isfinite()[..., None].expand_as(outs).double())
    assert torch.equal(lses.grad, torch.zeros_like(lses))


def test_the_examples_loss_follows_pytorchs(place):
    train = runpy.run_path(str(ROOT / "examples/train_gpt.py"))["train"]
    ours = train(attnc.scaled_dot_product_attention, 200, place)
    assert_close(ours, train(torch_sdpa, 200, place), rtol=1e-3, atol=0)
    assert ours[-1] < ours[0] / 20


@pytest.mark.gpu
@pytest.mark.parametrize("deterministic", [False, True])
def test_backward_passes_on_several_streams_do_not_wait_for_each_other(deterministic):
    """Each has only a part of the card, and its tasks wait for others."""
    query, key, value, d_out = torch.randn(4, 1, 6, 4000, 128, device="cuda").bfloat16()
    leaves = [x.requires_grad_() for x in (query, key, value)]

    def gradients():
        out = attnc.attention(*leaves, causal=True, deterministic=deterministic)
        return torch.autograd.grad(out, leaves, d_out)

    expected, found = gradients(), []
    torch.cuda.synchronize()
    for stream in [torch.cuda.Stream() for _ in range(4)] * 5:
        with torch.cuda.stream(stream):
            found.append(gradients())
    torch.cuda.synchronize()
    for own in found:
        assert all(map(torch.equal, own[not deterministic :], expected[not deterministic :]))
        torch.testing.assert_close(own[0], expected[0], rtol=2**-7, atol=1e-6)  # One rounding.
