"""What flash-attn's functions mean, in float64, for one sequence at a time."""

import math

import torch
from sdpa_cases import TOLERANCE


def attention(q, k, v, causal=False, window=(-1, -1), softcap=0, slopes=None, chunk=0, **more):
    """Out and lse, for [length, heads, dim]. `more` may have scale, sink and qv."""
    group = q.shape[1] // k.shape[1]
    q, k, v = q.double(), *(x.double().repeat_interleave(group, 1) for x in (k, v))
    scores, dim = torch.einsum("ihd,jhd->hij", q, k), q.shape[-1]
    if "qv" in more:
        scores = scores + torch.einsum("ihd,jhd->hij", more["qv"].double(), v)
        dim += v.shape[-1]
    scores = scores * more.get("scale", dim**-0.5)
    scores = softcap * (scores / softcap).tanh() if softcap else scores
    key = torch.arange(len(k), device=q.device)
    diagonal = torch.arange(len(q), device=q.device)[:, None] + len(k) - len(q)
    if slopes is not None:
        scores = scores - slopes.double()[:, None, None] * (diagonal - key).abs()
    left, right = (math.inf if side < 0 else side for side in window)
    is_seen = (key - diagonal >= -left) & (key - diagonal <= (0 if causal else right))
    if chunk:
        is_seen &= key // chunk == diagonal // chunk
    weights = scores.exp() * is_seen
    total = weights.sum(-1) + (more["sink"].double().exp()[:, None] if "sink" in more else 0)
    weights = weights / torch.where(total == 0, 1, total)[..., None]
    return torch.einsum("hij,jhd->ihd", weights, v), total.detach().log()


def rotary(x, cos, sin, positions, interleaved):
    """Each pair of dims is a complex number, and is multiplied by that of its position."""
    half = cos.shape[1]
    parts = [slice(0, half), slice(half, 2 * half)]
    real, imaginary = [slice(i, 2 * half, 2) for i in (0, 1)] if interleaved else parts
    factors = torch.complex(cos.double(), sin.double())[positions][:, None]
    turned = torch.complex(x[..., real].double(), x[..., imaginary].double()) * factors
    result = x.clone()
    result[..., real], result[..., imaginary] = turned.real, turned.imag
    return result


def assert_close(found, expected, like=None):
    """To the precision of `like`'s dtype, or by default of its own."""
    tolerance = TOLERANCE[str((found if like is None else like).dtype).removeprefix("torch.")]
    torch.testing.assert_close(found.double(), expected.double(), rtol=tolerance, atol=tolerance)


def normal(place, *shapes, dtype=torch.float32, grad=False):
    generator = torch.Generator().manual_seed(sum(map(math.prod, shapes)))
    drawn = (torch.randn(shape, generator=generator) for shape in shapes)
    return [x.to(place, dtype).requires_grad_(grad) for x in drawn]


def integers(place, *lists):
    return [torch.tensor(x, dtype=torch.int32, device=place) for x in lists]
