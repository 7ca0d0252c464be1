"""Runs a model of timm, of diffusers and of Flax with attnc and without, forward and backward.

    pip install timm diffusers flax
    python tools/check_model_libraries.py [timm] [diffusers] [flax]

The weights are random, in f32. It prints the largest relative difference among the result and the
gradients.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch

import attnc.torch

PLACE = "cuda" if torch.cuda.is_available() else "cpu"


def difference(ours: Iterable[Any], theirs: Iterable[Any]) -> float:
    pairs = [(np.asarray(a), np.asarray(b)) for a, b in zip(ours, theirs, strict=True)]
    floor = 1e-4 * max(abs(b).max() for _, b in pairs)  # A key's bias has no true gradient.
    return max(abs(a - b).max() / max(abs(b).max(), floor) for a, b in pairs)


def activated(model: Any, run: Callable[[], torch.Tensor]) -> float:
    def step() -> list[torch.Tensor]:
        out = run()
        gradients = torch.autograd.grad(out.square().sum(), model.parameters(), allow_unused=True)
        return [x.detach().cpu() for x in (out, *gradients) if x is not None]

    with attnc.torch.activate(), torch.profiler.profile() as profile:
        ours = step()
    if any("::_scaled_dot_product" in event.name for event in profile.events()):
        raise SystemExit("PyTorch's attention ran")
    return difference(ours, step())


def with_timm() -> float:
    import timm

    model = timm.create_model("vit_tiny_patch16_224", depth=3).to(PLACE)
    pixels = torch.randn(2, 3, 224, 224, device=PLACE)
    return activated(model, lambda: model(pixels))


def with_diffusers() -> float:
    from diffusers import FluxTransformer2DModel

    sizes = {"attention_head_dim": 32, "num_attention_heads": 4, "axes_dims_rope": (8, 12, 12)}
    sizes |= {"joint_attention_dim": 32, "pooled_projection_dim": 32}
    model = FluxTransformer2DModel(num_layers=1, num_single_layers=1, **sizes).to(PLACE)
    shapes = (2, 200, 64), (2, 20, 32), (2, 32), (2,), (200, 3), (20, 3)
    inputs = [torch.rand(shape, device=PLACE) for shape in shapes]
    return activated(model, lambda: model(*inputs).sample)


def with_flax() -> float:
    import jax
    from flax import linen

    from attnc.jax import dot_product_attention

    def attend(query: Any, key: Any, value: Any, mask: Any) -> Any:
        return dot_product_attention(query, key, value, mask=mask.astype(bool))

    def step(attention: Any) -> list[Any]:
        layer = linen.MultiHeadDotProductAttention(4, attention_fn=attention)
        x = jax.random.normal(jax.random.key(0), (2, 100, 64))
        mask = linen.make_causal_mask(x[..., 0])
        weights = layer.init(jax.random.key(1), x, mask=mask)
        loss = jax.value_and_grad(lambda w: (layer.apply(w, x, mask=mask) ** 2).mean())
        return jax.tree.leaves(jax.jit(loss)(weights))

    with jax.default_matmul_precision("highest"):
        return difference(step(attend), step(linen.dot_product_attention))


def main(names: list[str]) -> int:
    torch.manual_seed(0)
    torch.backends.cudnn.allow_tf32 = False
    checks, worst = {"timm": with_timm, "diffusers": with_diffusers, "flax": with_flax}, []
    for name in names or checks:
        worst.append(checks[name]())
        print(f"{name}: {worst[-1]:.1e}", flush=True)
    return int(not all(x < 1e-3 for x in worst))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
