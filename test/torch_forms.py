"""Attention as people write it in PyTorch, and the means to export it."""

import math

import torch
import torch.nn.functional as F
from torch.export import Dim
from torch_mlir import fx

sdpa = F.scaled_dot_product_attention
KEPT = {"decomposition_table": {}, "backend_legal_ops": ["aten.scaled_dot_product_attention"]}


class Function(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def export(function, *inputs, dynamic=False, **options):
    """With `dynamic`, each axis whose size is 3, 37 or 45 may have any size."""
    shapes = [{i: Dim.AUTO for i, n in enumerate(x.shape) if n in (3, 37, 45)} for x in inputs]
    with torch.no_grad():
        return fx.export_and_import(
            Function(function).eval(),
            *inputs,
            dynamic_shapes=(tuple(shapes),) if dynamic else None,
            **options,
        )


def inputs(names, dtype=torch.float32, batch=3, queries=37, keys=45):
    """One array for each word of `names`. Every query has a key that it may see."""
    torch.manual_seed(0)
    first = torch.arange(keys) == 0
    made = {
        "q": lambda: torch.randn(batch, 4, queries, 16),
        "k": lambda: torch.randn(batch, 4, keys, 16),
        "k2": lambda: torch.randn(batch, 2, keys, 16),
        "k1": lambda: torch.randn(batch, 1, keys, 16),
        "v": lambda: torch.randn(batch, 4, keys, 24),
        "x": lambda: torch.randn(batch, queries, 64),
        "y": lambda: torch.randn(batch, keys, 64),
        "bias": lambda: torch.randn(1, 4, queries, keys),
        "slopes": lambda: torch.rand(4),
        "keep": lambda: (torch.rand(batch, 1, queries, keys) > 0.4) | first,
        "pad": lambda: (torch.rand(batch, keys) > 0.4) | first,
        "lengths": lambda: torch.randint(1, keys + 1, (batch,)),
    }
    arrays = [made[name]() for name in names.split()]
    return [x.to(dtype) if x.is_floating_point() else x for x in arrays]


def scores(q, k):
    return q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])


def distance(q, k):
    return torch.arange(q.shape[-2])[:, None] - torch.arange(k.shape[-2])


def heads(x, count=4):
    return x.view(x.shape[0], x.shape[1], count, -1)


def repeat_heads(x, times):
    batch, count, length, dim = x.shape
    spread = x[:, :, None].expand(batch, count, times, length, dim)
    return spread.reshape(batch, count * times, length, dim)


def by_hand(q, k, v):
    s = scores(q, k)
    weights = torch.exp(s - s.amax(-1, keepdim=True))
    return weights / weights.sum(-1, keepdim=True) @ v


def divided_late(q, k, v):
    s = scores(q, k)
    weights = torch.exp(s - s.amax(-1, keepdim=True))
    return (weights @ v) / weights.sum(-1, keepdim=True)


def merged_heads(x, y):
    q, k = (heads(t).transpose(1, 2).reshape(-1, t.shape[1], 16) for t in (x, y))
    out = torch.bmm(torch.bmm(q * 0.25, k.transpose(1, 2)).softmax(-1), k)
    return out.view(x.shape[0], 4, -1, 16).transpose(1, 2).reshape(x.shape)


def einsum_bshd(x, y):
    weights = (torch.einsum("bqhd,bkhd->bhqk", heads(x), heads(y)) * 0.25).softmax(-1)
    return torch.einsum("bhqk,bkhd->bqhd", weights, heads(y))


def einsum_grouped(q, k, v):
    q = q.view(q.shape[0], 2, 2, *q.shape[2:])
    weights = (torch.einsum("bgrqd,bgkd->bgrqk", q, k) / 4).softmax(-1)
    return torch.einsum("bgrqk,bgkd->bgrqd", weights, v)


def triangle(q, k):
    return torch.ones(q.shape[-2], k.shape[-2], dtype=torch.bool).tril()


def lowest(x):
    return torch.finfo(x.dtype).min


# Name -> its inputs, and the function.
FORMS = {
    "sdpa": ("q k v", sdpa),
    "sdpa_causal": ("q k v", lambda q, k, v: sdpa(q, k, v, is_causal=True)),
    "sdpa_grouped": ("q k2 k2", lambda q, k, v: sdpa(q, k, v, is_causal=True, enable_gqa=True)),
    "sdpa_bool": ("q k v keep", sdpa),
    "sdpa_bias": ("q k v bias", lambda q, k, v, bias: sdpa(q, k, v, bias, scale=-0.3)),
    "sdpa_padded": ("q k v pad", lambda q, k, v, pad: sdpa(q, k, v, pad[:, None, None])),
    "sdpa_rank2": ("q k v", lambda q, k, v: sdpa(q[0, 0], k[0, 0], v[0, 0])),
    "sdpa_one_query": ("q k v", lambda q, k, v: sdpa(q[:, :, :1], k, v)),
    "sdpa_bshd": ("x y", lambda x, y: sdpa(*(heads(t).transpose(1, 2) for t in (x, y, y)))),
    "plain": ("q k v", lambda q, k, v: scores(q, k).softmax(-1) @ v),
    "scaled_key": ("q k v", lambda q, k, v: (q @ (0.25 * k).mT).softmax(-1) @ v),
    "one_key_head": ("q k1 k1", lambda q, k, v: scores(q, k).softmax(-1) @ v),
    "repeated_heads": (
        "q k2 k2",
        lambda q, k, v: scores(q, repeat_heads(k, 2)).softmax(-1) @ repeat_heads(v, 2),
    ),
    "interleaved_heads": (
        "q k2 k2",
        lambda q, k, v: sdpa(q, k.repeat_interleave(2, 1), v.repeat_interleave(2, 1)),
    ),
    "tiled_heads": ("q k2 k2", lambda q, k, v: sdpa(q, k.repeat(1, 2, 1, 1), v.repeat(1, 2, 1, 1))),
    "masked_fill": (
        "q k v",
        lambda q, k, v: scores(q, k).masked_fill(~triangle(q, k), -math.inf).softmax(-1) @ v,
    ),
    "filled_finite": (
        "q k v keep",
        lambda q, k, v, keep: scores(q, k).masked_fill(keep == 0, -1e4).softmax(-1) @ v,
    ),
    "where_lowest": (
        "q k v",
        lambda q, k, v: torch.where(triangle(q, k), scores(q, k), lowest(q)).softmax(-1) @ v,
    ),
    "added_triangle": (
        "q k v",
        lambda q, k, v: (
            (
                scores(q, k)
                + torch.full((q.shape[2], k.shape[2]), -math.inf, dtype=q.dtype).triu(1)
            ).softmax(-1)
            @ v
        ),
    ),
    "added_padding": (
        "q k v pad",
        lambda q, k, v, pad: (
            (scores(q, k) + (1 - pad[:, None, None].to(q.dtype)) * lowest(q)).softmax(-1) @ v
        ),
    ),
    "mask_then_scale": (
        "q k v keep",
        lambda q, k, v, keep: ((q @ k.mT).masked_fill(~keep, -math.inf) / 4).softmax(-1) @ v,
    ),
    "window": (
        "q k v",
        lambda q, k, v: sdpa(q, k, v, (distance(q, k) >= 0) & (distance(q, k) < 9)),
    ),
    "lengths": (
        "q k v lengths",
        lambda q, k, v, n: sdpa(q, k, v, torch.arange(k.shape[2]) < n[:, None, None, None]),
    ),
    "causal_and_padded": (
        "q k v pad",
        lambda q, k, v, pad: sdpa(q, k, v, triangle(q, k) & pad[:, None, None]),
    ),
    "softcap": ("q k v", lambda q, k, v: (2 * torch.tanh(scores(q, k) / 2)).softmax(-1) @ v),
    "alibi": (
        "q k v slopes",
        lambda q, k, v, slopes: (
            (scores(q, k) - slopes[:, None, None] * distance(q, k).abs()).softmax(-1) @ v
        ),
    ),
    "bias_and_mask": (
        "q k v bias keep",
        lambda q, k, v, bias, keep: (
            (scores(q, k) + bias).masked_fill(~keep, -math.inf).softmax(-1) @ v
        ),
    ),
    "learned_scale": (
        "q k v slopes",
        lambda q, k, v, scale: (q @ k.mT * scale[:, None, None]).softmax(-1) @ v,
    ),
    "softmax_in_f32": (
        "q k v",
        lambda q, k, v: scores(q, k).softmax(-1, dtype=torch.float32).to(q.dtype) @ v,
    ),
    "transposed": ("q k v", lambda q, k, v: (v.mT @ scores(k, q).softmax(-2)).mT),
    "by_hand": ("q k v", by_hand),
    "divided_late": ("q k v", divided_late),
    "merged_heads": ("x y", merged_heads),
    "einsum_bshd": ("x y", einsum_bshd),
    "einsum_grouped": ("q k2 k2", einsum_grouped),
    "baddbmm": (
        "q k v bias",
        lambda q, k, v, bias: torch.baddbmm(bias[0], q[0], k[0].mT, alpha=0.25).softmax(-1) @ v[0],
    ),
}
