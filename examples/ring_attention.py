"""Trains an attention layer on a sequence that is split among processes, and on the whole of it.

    torchrun --nproc-per-node 2 examples/ring_attention.py [--device cuda]

Each rank holds a shard of the tokens and a copy of the weights, whose gradients the ranks add up.
"""

from __future__ import annotations

import argparse
import functools
import os
from collections.abc import Callable

import torch
import torch.distributed as dist

# The optimizer would import this later. Its default arguments would then keep the process group's
# threads alive, and one of those can abort the process as it exits.
import torch.distributed.nn
from torch import Tensor, nn

import attnc

CHUNK, WIDTH, HEADS, STEPS = 128, 64, 4, 5


def train(attention: Callable[..., Tensor], x: Tensor, y: Tensor, is_split: bool) -> list[float]:
    torch.manual_seed(1)
    to_heads = nn.Linear(WIDTH, 3 * WIDTH).to(x.device)
    optimizer, losses = torch.optim.SGD(to_heads.parameters(), lr=1e-4), []
    for _ in range(STEPS):
        optimizer.zero_grad()
        out = attention(*to_heads(x).chunk(3, -1), causal=True, layout="BSH", num_heads=HEADS)
        loss = (out - y).square().sum()
        loss.backward()
        if is_split:
            for tensor in (loss.detach(), *(weight.grad for weight in to_heads.parameters())):
                dist.all_reduce(tensor)
        optimizer.step()
        losses.append(loss.item())
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    device = parser.parse_args().device
    if device == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("nccl" if device == "cuda" else "gloo")

    torch.manual_seed(0)
    x = torch.randn(1, 2 * CHUNK * dist.get_world_size(), WIDTH).to(device)
    y = x.cumsum(1) / torch.arange(1, x.shape[1] + 1, device=device)[:, None]  # The running mean.
    shards = [attnc.ring_shard(whole, 1, order="zigzag") for whole in (x, y)]
    split = train(functools.partial(attnc.ring_attention, order="zigzag"), *shards, is_split=True)

    if dist.get_rank() == 0:
        print(f"step  {dist.get_world_size()} ranks  one process")
        for step, losses in enumerate(zip(split, train(attnc.attention, x, y, False), strict=True)):
            print(f"{step:4}  {losses[0]:7.2f}  {losses[1]:11.2f}")
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
