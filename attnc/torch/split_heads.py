"""Ranks that split the heads of a fused block first compare their calls."""

from __future__ import annotations

from typing import Any

import torch

from attnc.calls import block_shapes, plain_values
from attnc.calls.block import Named
from attnc.frontend.block import Options
from attnc.torch.block_ops import checked_examples
from attnc.torch.group.agreement import agreement
from attnc.torch.group.transport import transport_for

_SHARED = ("x", "norm_scale", "norm_bias", "linear_bias")  # Each rank has the whole of these.


def agree(asked: Options, inputs: Named, seed: Any, group: Any) -> tuple[Options, int]:
    """The options with this rank's place among the heads, and the seed that all will use."""
    transport = transport_for(group, inputs["x"])
    with agreement(transport, "fused_attention") as agreed:
        given = checked_examples(asked, inputs, is_split=True)
        sizes = block_shapes.sizes_of({name: x.shape for name, x in given.items()}, asked)
        if isinstance(inputs["x"], torch.Tensor):
            transport.check(inputs["x"].device)
        if seed is not None:
            seed = plain_values.seed_word(seed.item() if hasattr(seed, "__dlpack__") else seed)
        agreed.facts |= asked._replace(num_heads=None)._asdict()
        agreed.facts |= {"the seed": seed, "the head dim": sizes["d"], "the keys": sizes["k"]}
        described = {name: f"{x.dtype}{list(x.shape)}" for name, x in given.items()}
        for name in _SHARED:  # Those that need gradients decide whether the backward pass reduces.
            is_recorded = getattr(inputs.get(name), "requires_grad", 0) and torch.is_grad_enabled()
            fact = described.get(name, "none") + " that requires grad" * bool(is_recorded)
            agreed.facts[block_shapes.label(name, asked)] = fact
        if seed is None:
            seed = int(torch.randint(2**63 - 1, (), device="cpu")) if asked.needs_seed else 0
        agreed.offer = [sizes["h"], seed]
    heads, seeds = zip(*agreed.offers, strict=True)
    if sum(heads) * sizes["d"] != sizes["e"]:
        raise ValueError(
            f"the ranks have {' + '.join(map(str, heads))} heads of dim {sizes['d']}, which must "
            f"make the width of x, {sizes['e']}"
        )
    return asked._replace(head_range=(sum(heads[: transport.rank]), sum(heads))), seeds[0]
