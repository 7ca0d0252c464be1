"""What a rank does in the tests of ring attention, and real processes to do it in."""

import multiprocessing
import os
from datetime import timedelta

import torch
import torch.distributed as dist

import attnc

_PATIENCE = 300  # Seconds, for a machine that is busy compiling.


def random_inputs(length, dim=16, *, keys=None, value_dim=None, dtype=torch.float32, place="cpu"):
    """Four query heads on two key heads, then the gradients of the result and of the lse."""
    generator, keys = torch.Generator().manual_seed(0), length if keys is None else keys
    shapes = [(4, length, dim), (2, keys, dim), (2, keys, value_dim or dim)]
    shapes += [(4, length, value_dim or dim), (4, length)]
    *tensors, d_lse = (torch.randn(2, *shape, generator=generator) for shape in shapes)
    wide = torch.promote_types(dtype, torch.float32)
    return [*(x.to(place, dtype) for x in tensors), d_lse.to(place, wide)]


def differentiated(attend, inputs, captured=(), **options):
    """The result, the lse, and the gradients of query, key, value and what is `captured`."""
    leaves = [x.detach().requires_grad_() for x in inputs[:3]]
    results = attend(*leaves, return_lse=True, **options)
    gradients = torch.autograd.grad(results[: len(inputs) - 3], [*leaves, *captured], inputs[3:])
    return [x.detach() for x in (*results, *gradients)]


def in_ring(group, inputs, captured=(), order="contiguous", **options):
    """As `differentiated`, of whole inputs and results. Captured arrays get only a rank's part."""
    where, axis = {"group": group, "order": order}, 1 if "layout" in options else 2
    shards = [attnc.ring_shard(x, 2 if i == 4 else axis, **where) for i, x in enumerate(inputs)]
    found = differentiated(attnc.ring_attention, shards, captured, **where, **options)
    wholes = [attnc.ring_gather(x, 2 if i == 1 else axis, **where) for i, x in enumerate(found[:5])]
    return wholes + found[5:]


def in_float64(query, key, value, *, return_lse, causal=False):
    q, k, v = (
        x.double().repeat_interleave(query.shape[1] // x.shape[1], 1) for x in (query, key, value)
    )
    scores = q @ k.mT * q.shape[-1] ** -0.5
    if causal:
        scores = scores.masked_fill(torch.ones_like(scores, dtype=bool).triu(1), -torch.inf)
    return scores.softmax(-1) @ v, scores.logsumexp(-1)


def exact(inputs, **options):
    return differentiated(in_float64, [x.double() for x in inputs], **options)


def assert_all_close(found, expected, tolerance=2e-5):
    for own, wanted in zip(found, expected, strict=True):
        torch.testing.assert_close(own, wanted.to(own), rtol=tolerance, atol=tolerance)


def _serve(rank, size, store, cache, connection):
    os.environ.update(GLOO_SOCKET_IFNAME="lo", ATTNC_CACHE_DIR=cache)
    torch.set_num_threads(1)
    patience = timedelta(seconds=_PATIENCE)
    dist.init_process_group("gloo", f"file://{store}", patience, size, rank)
    while True:
        work, arguments = connection.recv()
        try:
            connection.send(work(*arguments))
        except Exception as failure:
            connection.send(failure)


class World:
    """Processes on gloo, which wait to be told what to call."""

    def __init__(self, size, folder):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["attnc.torch.ring"])
        self.connections, self.processes = [], []
        for rank in range(size):
            ours, theirs = context.Pipe()
            arguments = (rank, size, folder / "store", os.environ["ATTNC_CACHE_DIR"], theirs)
            self.processes.append(context.Process(target=_serve, args=arguments, daemon=True))
            self.processes[-1].start()
            self.connections.append(ours)
            theirs.close()

    def run(self, work, *arguments):
        """What each rank returns or raises; an EOFError for one that has ended."""
        for connection in self.connections:
            connection.send((work, arguments))
        return [self._answer(connection) for connection in self.connections]

    def _answer(self, connection):
        assert connection.poll(_PATIENCE), "a rank hangs"
        try:
            return connection.recv()
        except EOFError as failure:
            return failure

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.join()
