"""scaled_dot_product_attention on DTensors, in two processes on gloo."""

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("torch.distributed.tensor")

from drop_in_support import assert_close, exact_causal, qkv, with_gradients  # noqa: E402
from ring_support import World  # noqa: E402
from torch.distributed.device_mesh import init_device_mesh  # noqa: E402
from torch.distributed.tensor import DTensor, Replicate, Shard  # noqa: E402
from torch.distributed.tensor.experimental import context_parallel  # noqa: E402

import attnc.torch  # noqa: E402


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with World(2, tmp_path_factory.mktemp("world")) as started:
        yield started


def spread(tensor, dim):
    whole = DTensor.from_local(tensor, init_device_mesh("cpu", (2,)), [Replicate()])
    return whole if dim is None else whole.redistribute(placements=[Shard(dim)])


def check_on_rank(dims, result_dim, sizes):
    def attend(*inputs):
        with attnc.torch.activate():
            out = torch.nn.functional.scaled_dot_product_attention(
                *map(spread, inputs, dims), is_causal=True, enable_gqa=True
            )
        assert out.placements == (Replicate() if result_dim is None else Shard(result_dim),)
        return out.full_tensor()

    inputs = qkv(**sizes)
    assert_close(with_gradients(attend, inputs), with_gradients(exact_causal, inputs))


@pytest.mark.parametrize(
    ("dims", "result_dim", "sizes"),
    [
        ((0, 0, 0), 0, {"batch": 5}),
        ((1, 0, None), 1, {}),
        ((1, None, None), 1, {"key_heads": 1}),
        ((3, 3, 3), None, {}),
        ((2, 2, 2), 2, {"key_heads": 2}),
    ],
    ids=["batch", "heads", "one key head", "head dim", "sequence"],
)
def test_results_and_gradients(world, dims, result_dim, sizes):
    assert world.run(check_on_rank, dims, result_dim, sizes) == [None, None]


def refusals_on_rank():
    inputs = [x.detach() for x in qkv()]
    query, key, value = (spread(x, 2) for x in inputs)
    with pytest.raises(TypeError, match="key must be a DTensor"):
        attnc.scaled_dot_product_attention(query, inputs[1], value)
    with pytest.raises(ValueError, match="attn_mask cannot be used"):
        attnc.scaled_dot_product_attention(query, key, value, spread(torch.zeros(40, 40), None))
    with (
        attnc.torch.activate(),
        context_parallel(query.device_mesh, buffers=inputs, buffer_seq_dims=[2] * 3),
        pytest.raises(NotImplementedError, match="context_parallel"),
    ):
        torch.nn.functional.scaled_dot_product_attention(*inputs, is_causal=True)


def test_what_cannot_be_honoured_is_named(world):
    assert world.run(refusals_on_rank) == [None, None]
