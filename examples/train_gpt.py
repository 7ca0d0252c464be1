"""Trains a small GPT twice from the same start, with attnc's attention and with PyTorch's.

    python examples/train_gpt.py [--device cuda] [--steps 200]

The task is to repeat a random string, which a model cannot learn without attention.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable

import torch
from torch import Tensor, nn

import attnc

SYMBOLS, LENGTH, WIDTH, HEADS, LAYERS, BATCH = 16, 20, 64, 4, 2, 16
Attention = Callable[..., Tensor]


class Block(nn.Module):
    def __init__(self, attention: Attention) -> None:
        super().__init__()
        self.attention = attention
        self.to_heads = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.from_heads = nn.Linear(WIDTH, WIDTH)
        self.mlp = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = self.to_heads(x).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        heads = self.attention(query, key, value, is_causal=True)
        x = x + self.from_heads(heads.transpose(1, 2).flatten(2))
        return x + self.mlp(x)


class GPT(nn.Module):
    def __init__(self, attention: Attention) -> None:
        super().__init__()
        self.symbols = nn.Embedding(SYMBOLS, WIDTH)
        self.positions = nn.Parameter(torch.randn(2 * LENGTH, WIDTH))
        self.blocks = nn.Sequential(*(Block(attention) for _ in range(LAYERS)))
        self.to_logits = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, SYMBOLS))

    def forward(self, text: Tensor) -> Tensor:
        return self.to_logits(self.blocks(self.symbols(text) + self.positions))


def train(attention: Attention, steps: int, device: str) -> list[float]:
    """The loss at each step."""
    torch.manual_seed(0)
    model, losses = GPT(attention).to(device), []
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3)
    for _ in range(steps):
        string = torch.randint(SYMBOLS, (BATCH, LENGTH)).to(device)
        guesses = model(string.repeat(1, 2))[:, LENGTH - 1 : -1]
        loss = nn.functional.cross_entropy(guesses.flatten(0, 1), string.flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--steps", type=int, default=200)
    options = parser.parse_args()
    ours = train(attnc.scaled_dot_product_attention, options.steps, options.device)
    theirs = train(nn.functional.scaled_dot_product_attention, options.steps, options.device)
    print("step     attnc   PyTorch")
    for step, (a, b) in enumerate(zip(ours, theirs, strict=True), 1):
        if step == 1 or step % 20 == 0:
            print(f"{step:4} {a:9.5f} {b:9.5f}")


if __name__ == "__main__":
    main()
