"""`attnc.fused_attention` on torch tensors: gradients, the compilers, and split heads."""

import numpy as np
import pytest
from block_reference import INFERENCE, arguments, assert_close, paddle_case, reference, widened
from support import BF16, F16, F32, F64, normal

import attnc

torch = pytest.importorskip("torch")
dist = pytest.importorskip("torch.distributed")

from ring_support import World  # noqa: E402


def tensors(given, place="cpu"):
    """Those of floats require grad."""

    def tensor(x):
        if x.dtype.kind in "biu":
            return torch.from_numpy(x).to(place)
        return torch.tensor(x.astype(F64)).to(place, getattr(torch, x.dtype.name)).requires_grad_()

    return {name: tensor(x) if isinstance(x, np.ndarray) else x for name, x in given.items()}


def differentiated(block, given, d_results):
    """The results and the gradients, in float64."""
    results = block(**given)
    results = [results] if torch.is_tensor(results) else results
    leaves = {name: x for name, x in given.items() if getattr(x, "requires_grad", False)}
    seeds = [torch.tensor(d.astype(F64)).to(x) for x, d in zip(results, d_results, strict=False)]
    gradients = torch.autograd.grad(results[: len(seeds)], list(leaves.values()), seeds)
    names = [*("out", "new_cache")[: len(results)], *(f"d_{name}" for name in leaves)]
    pairs = zip(names, (*results, *gradients), strict=True)
    return {name: x.detach().double().cpu().numpy() for name, x in pairs}


def random_gradients(given):
    shapes = [x.shape for x in reference(**widened(given))]
    return [normal(20 + i, *shape, dtype=given["x"].dtype) for i, shape in enumerate(shapes)]


def exact(given):
    block = lambda **own: reference(**own, xp=torch)  # noqa: E731
    return differentiated(block, tensors(widened(given)), random_gradients(given))


def assert_all_close(found, expected, dtype):
    assert found.keys() == expected.keys()
    for name, own in found.items():
        assert_close(own, expected[name], dtype, name, slack=2 if name.startswith("d_") else 1)


CASES = {
    "defaults": lambda: arguments(2, 150, 2, 64, BF16) | {"seed": 1},
    "everything": lambda: (
        arguments(2, 21, 3, 8, F64, pre=True, past=30)
        | {"attn_mask": normal(8, 3, 1, 51, dtype=F64), "mode": "downscale_in_infer", "seed": 2}
    ),
    "no norm": lambda: (
        {
            name: x
            for name, x in arguments(3, 90, 3, 40, F16, transposed=True).items()
            if "ln" not in name
        }
        | {"ln_scale": np.empty(0, int), "attn_mask": np.tri(90, dtype=np.uint8)}
        | INFERENCE
    ),
    "one token": lambda: arguments(5, 1, 2, 16, past=40) | {"add_residual": False} | INFERENCE,
    "wide": lambda: arguments(2, 600, 4, 128, BF16, pre=True) | INFERENCE,
}


@pytest.mark.parametrize("name", CASES)
def test_gradients(place, name):
    given = CASES[name]()
    found = differentiated(attnc.fused_attention, tensors(given, place), random_gradients(given))
    assert_all_close(found, exact(given), given["x"].dtype)


@pytest.mark.parametrize("name", ["pre_norm_cache", "post_norm"])
def test_gradients_of_paddles_own_steps(name):
    given, paddles = paddle_case(name)
    d_out = paddles.pop("d_out")
    assert_all_close(differentiated(attnc.fused_attention, tensors(given), [d_out]), paddles, F32)


def test_no_tokens_give_zero_gradients(place):
    given = arguments(0, 150, 2, 64, BF16) | {"seed": 1}
    found = differentiated(attnc.fused_attention, tensors(given, place), [given["x"]])
    assert found["d_qkv_weight"].size and not any(x.any() for x in found.values())


def test_one_graph_of_any_length(place):
    compiled = torch.compile(
        attnc.fused_attention, backend="aot_eager", fullgraph=True, dynamic=True
    )
    for length in (150, 77):
        given = arguments(2, length, 2, 64, BF16) | {"seed": 1}
        both = (
            differentiated(block, tensors(given, place), random_gradients(given))
            for block in (compiled, attnc.fused_attention)
        )
        assert_all_close(*both, BF16)


def test_the_seed_comes_from_torchs_generator(place):
    given = tensors(arguments(2, 150, 2, 64, BF16), place)

    def run(seed):
        torch.manual_seed(seed)
        return attnc.fused_attention(**given)

    assert torch.equal(run(0), run(0)) and not torch.equal(run(0), run(1))


def test_autocast(place):
    narrow = tensors(CASES["defaults"](), place)
    wide = {name: narrow[name].float() for name in ("x", "qkv_weight", "linear_weight")}
    with torch.autocast(place, torch.bfloat16):
        assert torch.equal(attnc.fused_attention(**narrow | wide), attnc.fused_attention(**narrow))


def test_vmap(place):
    given = tensors(CASES["defaults"](), place)
    inputs = torch.stack([given["x"], -given["x"]])
    mapped = torch.vmap(lambda x: attnc.fused_attention(**given | {"x": x}))(inputs)
    assert torch.equal(mapped[1], attnc.fused_attention(**given | {"x": inputs[1]}))


def test_a_second_derivative_is_refused(place):
    given = tensors(CASES["defaults"](), place)
    leaves = [x for x in given.values() if torch.is_tensor(x)]
    d_x, *_ = torch.autograd.grad(attnc.fused_attention(**given).sum(), leaves, create_graph=True)
    with pytest.raises(NotImplementedError, match="no second derivative"):
        d_x.sum().backward()


def test_no_width_gives_a_mask_zero_gradients():
    shapes = [(2, 3, 0), (3, 2, 0, 0), (0, 0), (3, 3)]
    *arrays, mask = (torch.ones(shape, requires_grad=True) for shape in shapes)
    attnc.fused_attention(*arrays, attn_mask=mask).sum().backward()
    assert torch.equal(mask.grad, torch.zeros(3, 3))


def test_a_gradient_is_not_dropped_beside_numpy():
    given = arguments(1, 3, 2, 8)
    with pytest.raises(ValueError, match="qkv_weight requires grad"):
        attnc.fused_attention(**given | {"qkv_weight": tensors(given)["qkv_weight"]})


# Heads on several ranks.

HEAD_AXES = {"qkv_weight": 1, "qkv_bias": 1, "linear_weight": 0, "cache_kv": 2, "new_cache": 2}
HEADS, DIM = 3, 8


def part(named, rank, size):
    """With two ranks, the first has two heads and the second has one."""
    heads = np.array_split(np.arange(HEADS), size)[rank]

    def cut(name, x):
        if name == "linear_weight":
            return x.reshape(HEADS, DIM, -1)[heads].reshape(-1, x.shape[-1])
        return x.take(heads, HEAD_AXES[name]) if name in HEAD_AXES else x

    return {name: cut(name.removeprefix("d_"), x) for name, x in named.items()}


def own_part(given):
    return part(given, dist.get_rank(), dist.get_world_size()) | {"group": dist.group.WORLD}


def rank_results(given, place):
    """With the shapes that were summed over the ranks."""
    all_reduce, summed = dist.all_reduce, []
    dist.all_reduce = lambda x, **options: summed.append(x.shape) or all_reduce(x, **options)
    try:
        seeds = own_part(dict(zip(("out", "new_cache"), random_gradients(given), strict=False)))
        del seeds["group"]
        own = tensors(own_part(given), place)
        return differentiated(attnc.fused_attention, own, list(seeds.values())), summed
    finally:
        dist.all_reduce = all_reduce


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with World(2, tmp_path_factory.mktemp("pair")) as world:
        yield world


def assert_ranks_match(world, given, place="cpu"):
    answers, expected = world.run(rank_results, given, place), exact(given)
    for rank, answer in enumerate(answers):
        if isinstance(answer, Exception):
            raise answer
        assert_all_close(answer[0], part(expected, rank, len(answers)), given["x"].dtype)
        assert answer[1] == [given["x"].shape] * 2  # One all-reduce each way.
        assert (answer[0]["out"] == answers[0][0]["out"]).all()


@pytest.mark.parametrize("form", [{"pre": True}, {"past": 5}], ids=["pre", "post"])
def test_split_heads_match_the_whole_block(pair, form):
    assert_ranks_match(pair, arguments(2, 19, HEADS, DIM, **form) | {"seed": 9})


@pytest.mark.gpu
def test_split_heads_on_a_gpu(pair):
    assert_ranks_match(pair, arguments(2, 99, HEADS, DIM, BF16) | {"seed": 9}, "cuda")


def rank_output(changes, as_tensors=True):
    torch.manual_seed(dist.get_rank())
    given = own_part(arguments(2, 19, HEADS, DIM, pre=True)) | changes[dist.get_rank()]
    out = attnc.fused_attention(**(tensors(given) if as_tensors else given))
    return out.detach().numpy() if as_tensors else out


@pytest.mark.parametrize("as_tensors", [True, False])
def test_ranks_with_no_seed_drop_alike(pair, as_tensors):
    first, second = pair.run(rank_output, [{}, {}], as_tensors)
    assert np.isfinite(first).all() and (first == second).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": normal(0, 2, 20, 24, dtype=F32)}, "disagree on"),
        ({"dropout_rate": 0.1}, "disagree on dropout_p"),
        ({"seed": 1}, "disagree on the seed"),
        ({"linear_bias": None}, "disagree on linear_bias"),
        ({"linear_weight": normal(0, 24, 24, dtype=F32)}, "linear_weight must have the shape"),
        (part(arguments(2, 19, HEADS, DIM, pre=True), 0, 2), "the ranks have 2 + 2 heads"),
    ],
)
def test_every_rank_hears_of_a_bad_call(pair, change, message):
    for answer in pair.run(rank_output, [{}, change]):
        assert isinstance(answer, ValueError) and message in str(answer)
