"""Runs attention-gym's masks and score functions through attnc.torch.flex_attention.

    pip install attn-gym
    python tools/check_attention_gym.py

The result and the gradients are compared with those of the whole matrix of scores in f64.
"""

from __future__ import annotations

import sys
from typing import Any

import torch
from attn_gym import masks, mods
from torch.nn.attention.flex_attention import create_block_mask, create_mask

from attnc.torch import flex_attention

PLACE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH, HEADS, LENGTH, DIM = 2, 4, 256, 32


def mask_functions() -> dict[str, Any]:
    offsets, tensor = torch.tensor([0, 50, 60, 200, LENGTH]), torch.tensor
    tree = masks.build_tree_ancestor_matrix([-1, *(i // 2 for i in range(LENGTH - 1))], PLACE)
    chosen = torch.rand(BATCH, HEADS, 8, 8).argsort()[..., :3]
    intervals = tensor([[0, 90], [70, 256], [0, 256], [200, 210]])
    return {
        "causal": masks.causal_mask,
        "batchify": masks.batchify_mask_mod(masks.causal_mask, 64),
        "block diffusion": masks.generate_block_diffusion_mask(LENGTH // 2, 8),
        "dilated window": masks.generate_dilated_sliding_window(40, 3),
        "documents": masks.generate_doc_mask_mod(masks.causal_mask, offsets),
        "packed documents": masks.generate_packed_causal_doc_mask_mod(offsets),
        "flamingo": masks.generate_vision_cross_attention_mask_mod(intervals, 64),
        "global window": masks.generate_global_sliding_window(20, torch.rand(LENGTH) < 0.05),
        "tree": masks.generate_jetspec_tree_causal_mask_mod(0, tree),
        "tree training": masks.generate_jetspec_training_mask_mod(64, 16),
        "natten": masks.generate_natten(16, 16, 5, 5),
        "tiled natten": masks.generate_tiled_natten(16, 16, 5, 5, 4, 4),
        "morton natten": masks.generate_morton_natten(16, 16, 5, 5),
        "prefix": masks.generate_prefix_lm_mask(70),
        "shared prefix": masks.generate_shared_prefix_mask_mod(offsets, tensor([0, 0, 0, 3])),
        "window": masks.generate_sliding_window(50),
        "tiles in 2-D": masks.generate_sta_mask_mod_2d((16, 16), (12, 12), (4, 4)),
        "tiles in 3-D": masks.generate_sta_mask_mod_3d((4, 8, 8), (2, 6, 6), (2, 2, 2)),
        "spatial heads": masks.generate_spatial_head_mask_mod(16, 6, 40, 2, True, 16),
        "temporal heads": masks.generate_temporal_head_mask_mod(16, 6, 40, 2),
        "video tiles": masks.generate_vsa_mask_mod(chosen, 32, torch.randint(1, 33, (8,))),
    }


def score_functions() -> dict[str, Any]:
    pairs, ropes = (BATCH, LENGTH, LENGTH), torch.randn(2, BATCH, HEADS, LENGTH, 16)
    paths = torch.randint(5, (*pairs, 3)), torch.randint(4, pairs)
    return {
        "activation": mods.generate_activation_score_mod(),
        "alibi": mods.generate_alibi_bias(HEADS),
        "spatial bias": mods.generate_graphormer_spatial_bias(torch.randn(HEADS, 4), paths[1]),
        "edge bias": mods.generate_graphormer_edge_bias(torch.randn(HEADS, 3, 5), *paths),
        "latent rope": mods.generate_mla_rope_score_mod(*ropes, HEADS, 0.25),
        "sandwich": mods.generate_sandwich_bias(HEADS, LENGTH, device=PLACE),
        "soft cap": mods.generate_tanh_softcap(2),
        "approximate soft cap": mods.generate_tanh_softcap(2, approx=True),
    }


def plain(q: Any, k: Any, v: Any, score_mod: Any = None, mask_mod: Any = None) -> torch.Tensor:
    scores = q.double() @ k.double().mT / DIM**0.5
    if score_mod is not None:
        for axis in reversed(range(4)):
            score_mod = torch.vmap(score_mod, (0, *(0 if i == axis else None for i in range(4))))
        scores = score_mod(scores, *map(torch.arange, scores.shape))
    if mask_mod is not None:
        scores = scores.where(create_mask(mask_mod, *scores.shape, PLACE), -1e300)
    return (scores.softmax(-1) * (scores > -1e300) @ v.double()).float()


def check(score_mod: Any = None, mask_mod: Any = None) -> None:
    *inputs, d_out = (torch.randn(BATCH, HEADS, LENGTH, DIM, requires_grad=True) for _ in range(4))
    blocks = mask_mod and create_block_mask(mask_mod, BATCH, HEADS, LENGTH, LENGTH, PLACE, 64)
    outs = flex_attention(*inputs, score_mod, blocks), plain(*inputs, score_mod, mask_mod)
    ours, theirs = ((x, *torch.autograd.grad(x, inputs, d_out)) for x in outs)
    torch.testing.assert_close(ours, theirs, rtol=1e-4, atol=1e-4)


def main() -> int:
    torch.manual_seed(0)
    torch.set_default_device(PLACE)
    cases = {name: {"mask_mod": x} for name, x in mask_functions().items()}
    cases |= {name: {"score_mod": x} for name, x in score_functions().items()}
    passed = 0
    for name, options in cases.items():
        try:
            check(**options)
            passed += 1
        except Exception as failure:
            print(f"{name}: {type(failure).__name__}: {failure}", flush=True)
    print(f"{passed} of {len(cases)} match")
    return int(passed < len(cases))


if __name__ == "__main__":
    sys.exit(main())
