"""How an op's operands of 8 bits, and their scales, reach the matmuls."""

from __future__ import annotations

from attnc.dialects import attn, sched
from attnc.dialects.indexed import K1, K2, N
from attnc.ir import types
from attnc.targets import Cpu, Target


def multiplies_8_bits(op: attn.AttentionLike, target: Target) -> bool:
    """Whether a kernel can take the op's query and keys of 8 bits as they are.

    Its values must have 16 bits, or be e4m3 like them.
    """
    query, key, value = (types.element(x.value.type) for x in op.inputs[:3])
    if isinstance(target, Cpu) or op.deterministic or query != key or not has_plain_heads(op):
        return False
    has_instruction = any(x.element == str(query) for x in target.instructions)
    is_alike = types.is_half(value) or value == query == types.e4m3()
    return has_instruction and is_alike and not op.is_scaled_by_key("value")


def has_plain_heads(op: attn.AttentionLike) -> bool:
    """Whether each head dim is its operands' last axis, and takes one tile of one warp's."""
    fits = all(0 < (op.static_extent(dim) or 0) <= sched.MOST_COLUMNS for dim in (K1, N))
    return fits and all(x.axes[-1] in (K1, N) for x in op.inputs[:3])


def has_row_of_scales(op: attn.AttentionLike) -> bool:
    """Whether a step's `k_scale` is an aligned row of its array, which is copied like any tile."""
    is_row = any(x.role == "k_scale" and x.axes[-2:] == (None, K2) for x in op.inputs)
    return is_row and not (op.offsets or op.is_split or op.key_indices)


def gathers_scales(op: attn.AttentionLike) -> bool:
    is_by_key = op.is_scaled_by_key("key") and not has_row_of_scales(op)
    return is_by_key or op.is_scaled_by_key("value")


def converts_in_a_warpgroup(op: attn.AttentionLike) -> bool:
    """Whether one of its own widens, or transposes values while the producer's gathers."""
    has_gathers = op.is_split or op.has("paged") or op.key_indices or gathers_scales(op)
    return bool(widened_roles(op) or (types.is_quantized(op.value.type) and has_gathers))


def widened_roles(op: attn.AttentionLike) -> list[str]:
    """Which of key and value are widened from 8 bits."""
    roles = () if types.is_quantized(op.query.type) else ("key", "value")
    return [role for role in roles if types.is_quantized(getattr(op, role).type)]
