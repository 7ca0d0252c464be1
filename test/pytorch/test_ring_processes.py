"""Ring attention in real processes, on gloo."""

import functools
import itertools
import os
import subprocess
import sys
from datetime import timedelta

import pytest
from support import ROOT

import attnc

torch = pytest.importorskip("torch")
dist = pytest.importorskip("torch.distributed")

from ring_support import (  # noqa: E402
    World,
    assert_all_close,
    differentiated,
    exact,
    in_ring,
    random_inputs,
)

from attnc.torch.group.simulation import simulate  # noqa: E402

LENGTH = 24 * 13  # Shards of any ring here end within a tile.


@pytest.fixture(scope="module")
def world_of(tmp_path_factory):
    worlds = {}

    def world(size):
        if size not in worlds:
            worlds[size] = World(size, tmp_path_factory.mktemp("world"))
        return worlds[size]

    yield world
    for started in worlds.values():
        started.__exit__()


@functools.cache
def compile_once(causal):
    """Into the disk cache, where the ranks find it."""
    simulate(2, lambda group: in_ring(group, random_inputs(8), causal=causal))


def rank_results(causal, order, members=None, place="cpu"):
    group = None if members is None else dist.new_group(members)
    found = in_ring(group, random_inputs(LENGTH, place=place), order=order, causal=causal)
    return [x.cpu().numpy() for x in found]


def assert_right(answers, causal):
    expected = exact(random_inputs(LENGTH), causal=causal)
    for answer in answers:
        if isinstance(answer, Exception):
            raise answer
        assert_all_close(map(torch.from_numpy, answer), expected)


@pytest.mark.parametrize("causal", [True, False])
def test_results_and_gradients_match_one_process(world_of, causal):
    compile_once(causal)
    inputs = random_inputs(LENGTH)
    alone = differentiated(attnc.attention, inputs, causal=causal)
    for size, order in itertools.product([2, 3, 4], ["contiguous", "zigzag"]):
        answers = world_of(size).run(rank_results, causal, order)
        assert_right(answers, causal)
        assert_all_close(map(torch.from_numpy, answers[0]), alone)


@pytest.mark.gpu
def test_gloo_carries_gpu_tensors_through_the_host(world_of):
    assert_right(world_of(2).run(rank_results, True, "zigzag", None, "cuda"), True)


@pytest.mark.parametrize("members", [[1, 3], [0, 2, 3], [2]])
def test_a_subgroup_is_a_ring_of_its_own(world_of, members):
    compile_once(True)
    answers = world_of(4).run(rank_results, True, "zigzag", members)
    assert_right([answers[rank] for rank in members], True)
    for rank in set(range(4)) - set(members):
        assert str(answers[rank]) == f"this process, rank {rank}, is not in the group"


def call_with_odd_rank(odd):
    """Rank 1 has other inputs or options."""
    own = dict(odd) if dist.get_rank() == 1 else {}
    q, k, v, *_ = random_inputs(own.pop("length", 8), dtype=own.pop("dtype", torch.float32))
    k.requires_grad_(own.pop("learns", False))
    attnc.ring_attention(own.pop("query", q), k, v, **{"causal": True} | own)


ODD_RANKS = [
    (
        {"length": 10},
        "on query: rank 0 has float32[2, 4, 8, 16] on cpu, and rank 1 has float32[2, 4, 10",
    ),
    ({"dtype": torch.float16}, "rank 1 has float16"),
    ({"learns": True}, "on key: rank 0 has float32[2, 2, 8, 16] on cpu, and rank 1 has float32"),
    ({"causal": False}, "on causal: rank 0 has True, and rank 1 has False"),
    ({"order": "zigzag"}, "on order"),
    ({"scale": 0.5}, "on scale"),
    ({"window": (3, 0)}, "on window"),
    ({"sinks": torch.zeros(4)}, "on the captured arrays"),
    ({"order": "spiral"}, "order must be one of"),
    ({"query": "text"}, "query must be a NumPy array or support DLPack"),
    ({"length": 7, "order": "zigzag"}, "query must have an even length"),
    ({"layout": "é" * 5000}, "layout must be one of"),
]


def test_ranks_that_disagree_all_get_an_error_and_can_go_on(world_of):
    for odd, message in ODD_RANKS:
        for answer in world_of(3).run(call_with_odd_rank, odd):
            assert isinstance(answer, ValueError | TypeError), odd
            assert message in str(answer)
    compile_once(True)
    assert_right(world_of(3).run(rank_results, True, "zigzag"), True)


def call_with_failing_rank(how):
    """Rank 2 stays away, or dies with a transfer under way."""
    rank_results(True, "zigzag")  # So that no rank is late for having to load its kernels.
    group = dist.new_group(timeout=timedelta(seconds=2))
    if dist.get_rank() == 2:
        if how == "stays away":
            return group.rank()
        start, sends = dist.batch_isend_irecv, itertools.count(1)
        last = {"dies going forward": 2, "dies going backward": 6}[how]
        dist.batch_isend_irecv = lambda both: start(both) if next(sends) < last else os._exit(1)
    return in_ring(group, random_inputs(LENGTH), order="zigzag", causal=True)


@pytest.mark.parametrize("how", ["stays away", "dies going forward", "dies going backward"])
def test_a_lost_rank_gives_the_others_an_error(tmp_path, how):
    compile_once(True)
    with World(4, tmp_path) as world:
        answers = world.run(call_with_failing_rank, how)
    lost = answers.pop(2)
    assert lost == 2 if how == "stays away" else isinstance(lost, EOFError)
    for answer in answers:
        assert isinstance(answer, RuntimeError)
        assert "lost another" in str(answer)


def test_without_a_process_group_the_error_says_what_to_do():
    with pytest.raises(RuntimeError, match="torchrun"):
        attnc.ring_attention(*random_inputs(8)[:3])
    with pytest.raises(TypeError, match="group must be a process group or None, got str"):
        attnc.ring_attention(*random_inputs(8)[:3], group="world")


def test_the_example_under_torchrun_learns_as_one_process_does():
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    done = subprocess.run(
        [*command, ROOT / "examples/ring_attention.py"],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    rows = [line.split()[1:] for line in done.stdout.partition("one process\n")[2].splitlines()]
    split, whole = ([float(x) for x in column] for column in zip(*rows, strict=True))
    assert split == pytest.approx(whole, rel=1e-3)
    assert split[-1] < split[0] * 0.8
